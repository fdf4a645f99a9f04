/* The artillery phase. */
#include "operational/position.h"

static void a_gun_fires_once_for_one_point_from_the_common_pool(void **fixture)
{
    game *g = gunfire(fixture, "gun artillery d1, inf regular e4", "foe regular d5", "");
    assert_phase(g, "artillery");
    assert_asked(g, "operational.ask-gunfire");
    assert_refused(g, "fire inf foe", "operational.not-a-gun");
    assert_refused(g, "activate inf", "operational.wrong-phase");
    play(g, "fire gun foe; roll 1; roll 1");
    assert_refused(g, "fire gun foe", "operational.gun-fired");
    play(g, "end");
    assert_phase(g, "orders");
    assert_points(g, "Blue", "10");
}

static void a_gun_that_fired_neither_moves_nor_turns(void **fixture)
{
    game *g = gunfire(fixture, "gun artillery d1", "foe regular d5", "");
    play(g, "fire gun foe; roll 1; roll 1; end");
    assert_refused(g, "activate gun", "operational.gun-fired");
    assert_refused(g, "face gun e", "operational.gun-fired");
    next_turn(g);
    assert_legal(g, "fire gun foe");
}

static void a_gun_that_held_its_fire_may_move_but_not_fire_later(void **fixture)
{
    game *g = orders(fixture, "gun artillery d1", "foe regular d5", "");
    play(g, "activate gun; move gun d2");
    assert_refused(g, "fire gun foe", "operational.guns-fire-first");
}

static void guns_need_points(void **fixture)
{
    game *g = deployed(fixture, "one artillery c1, two artillery d1, three artillery e1",
                       "foe regular d5", "");
    play(g, "roll 1; roll 1; roll 6; roll 6; first Red");
    play(g, "fire one foe; roll 1; roll 1; fire two foe; roll 1; roll 1");
    assert_refused(g, "fire three foe", "operational.too-few-points");
    play(g, "end");
    assert_to_act(g, "Red");
}

static void a_doomed_battery_still_fires(void **fixture)
{
    game *g = gunfire(fixture, "gun artillery d1",
                      "doomed artillery d5 s disordered, other regular h9", "");
    play(g, "fire gun doomed; roll 6; roll 6; end");
    assert_at(g, "doomed", "d5");
    play(g, "fire doomed gun; roll 3; roll 4");
    assert_in_order(g, "gun");
    play(g, "end");
    assert_gone(g, "doomed");
    assert_disordered(g, "gun");
}

static void a_hit_does_not_spoil_the_reply(void **fixture)
{
    game *g = gunfire(fixture, "gun artillery d1", "foe artillery d5", "");
    play(g, "fire gun foe; roll 3; roll 4; end; fire foe gun");
    assert_int_equal(modifier_rolled(g), +1);
}

static void results_apply_in_firing_order(void **fixture)
{
    static const char guns[] = "one artillery d1, two artillery e1, three artillery c1";
    static const char foes[] = "foe regular d5, other regular h9";
    game *g = gunfire(fixture, guns, foes, "");
    play(g, "fire one foe; roll 3; roll 3; fire two foe; roll 5; roll 4");
    play(g, "fire three foe; roll 6; roll 6; end");
    assert_gone(g, "foe");
    assert_int_equal(count_told(g, "operational.eliminated"), 1);

    g = gunfire(fixture, guns, foes, "");
    play(g, "fire two foe; roll 5; roll 4; fire one foe; roll 3; roll 3; end");
    assert_phase(g, "artillery-results");
    assert_to_act(g, "Red");
    assert_refused(g, "retreat foe e5", "operational.not-farther");
    play(g, "retreat foe d6; retreat foe d7");
    assert_disordered(g, "foe");
    assert_phase(g, "orders");
    assert_to_act(g, "Blue");
}

static void a_commander_declares_his_evasion_and_steps_with_the_results(void **fixture)
{
    game *g = gunfire(fixture, "gun artillery d1", "gen commander d5, foe regular f5", "");
    play(g, "fire gun gen; evade gen");
    assert_at(g, "gen", "d5");
    play(g, "fire gun foe");
    assert_int_equal(modifier_rolled(g), 1 + 1);
    assert_points(g, "Blue", "10");
    play(g, "end; retreat gen d6");
    assert_disordered(g, "foe");
}

static void a_commander_whose_way_has_since_closed_stays_unharmed(void **fixture)
{
    game *g = gunfire(fixture, "one artillery a4, two artillery b4",
                      "gen commander a9, foe regular b8 s disordered", "");
    play(g, "fire two foe; roll 4; roll 4; fire one gen; evade gen; decline; end; retreat foe b9");
    assert_told(g, "operational.hemmed-in");
    assert_at(g, "gen", "a9");
}

static void a_draw_among_the_legal_actions_fires_a_gun_as_often_as_it_ends(void **fixture)
{
    game *g = gunfire(fixture, "gun artillery d2", "foe regular d6", "");
    const int fire = hm_verb_find(g->scenario, "fire");
    hm_action action;
    hm_rng rng;
    int shots = 0;
    hm_rng_seed(&rng, 1);
    for (int i = 0; i < 400; i++) {
        assert_int_equal(hm_pick(&action, g->state, &rng), HM_OK);
        shots += action.verb == fire;
    }
    assert_in_range(shots, 160, 240); /* four deviations */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_gun_fires_once_for_one_point_from_the_common_pool),
        GAME_TEST(a_gun_that_fired_neither_moves_nor_turns),
        GAME_TEST(a_gun_that_held_its_fire_may_move_but_not_fire_later),
        GAME_TEST(guns_need_points),
        GAME_TEST(a_doomed_battery_still_fires),
        GAME_TEST(a_hit_does_not_spoil_the_reply),
        GAME_TEST(results_apply_in_firing_order),
        GAME_TEST(a_commander_declares_his_evasion_and_steps_with_the_results),
        GAME_TEST(a_commander_whose_way_has_since_closed_stays_unharmed),
        GAME_TEST(a_draw_among_the_legal_actions_fires_a_gun_as_often_as_it_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
