/* Initiative, the sequence of a turn, activation and rallying. */
#include "operational/position.h"

static const char FAR_ENEMY[] = "foe regular h9";

static void the_higher_roll_chooses_who_goes_first(void **fixture)
{
    game *g = deployed(fixture, "inf regular a1", FAR_ENEMY, "");
    assert_asked(g, "operational.ask-initiative-die");
    play(g, "roll 1; roll 3; roll 2; roll 6");
    assert_points(g, "Blue", "4");
    assert_points(g, "Red", "8");
    assert_to_act(g, "Red");
    assert_refused(g, "end", "operational.wrong-phase");
    play(g, "first Blue");
    assert_phase(g, "orders");
    assert_to_act(g, "Blue");
    assert_refused(g, "first Red", "operational.wrong-phase");
    assert_refused(g, "decline", "operational.not-asked");
}

static void a_tie_keeps_the_points_and_rolls_off_for_the_choice(void **fixture)
{
    game *g = deployed(fixture, "inf regular a1", FAR_ENEMY, "");
    play(g, "roll 3; roll 4; roll 5; roll 2; roll 2; roll 2");
    assert_asked(g, "game.roll-off");
    play(g, "roll 1; roll 6");
    assert_to_act(g, "Red");
    assert_points(g, "Blue", "7");
    assert_points(g, "Red", "7");
}

static void the_scenario_modifies_initiative_but_never_below_nothing(void **fixture)
{
    static const char yaml[] = "{format: 1, rules: operational, sides: ["
                               "{initiative: %d, units: [{type: regular, at: a1}]},"
                               "{initiative: %d, units: [{type: regular, at: h9}]}]}";
    game *g = begin(fixture, yaml, 2, 0);
    assert_int_equal(hm_roll_factors(g->events, g->state), HM_OK);
    assert_int_equal(hm_events_count(g->events), 2);
    play(g, "roll 3; roll 3; roll 3; roll 4");
    assert_points(g, "Blue", "8");
    assert_to_act(g, "Blue");

    g = begin(fixture, yaml, -5, -4);
    play(g, "roll 1; roll 1; roll 1; roll 1");
    assert_points(g, "Blue", "0");
    assert_points(g, "Red", "0");
    assert_to_act(g, "Red");
}

static void points_do_not_carry_over(void **fixture)
{
    game *g = orders(fixture, "inf regular a1", FAR_ENEMY, "");
    play(g, "activate inf; end");
    assert_to_act(g, "Red");
    assert_points(g, "Blue", "0");
    play(g, "end; roll 1; roll 2; roll 1; roll 1; first Blue");
    assert_int_equal(hm_turn(g->state), 2);
    assert_points(g, "Blue", "3");
    assert_legal(g, "activate inf");
}

static void activation_costs_one_within_two_tiles_of_a_commander_and_two_beyond(void **fixture)
{
    game *g = orders(fixture, "gen commander a1, near regular b2, far regular c2", FAR_ENEMY, "");
    play(g, "activate near");
    assert_points(g, "Blue", "10");
    play(g, "activate far");
    assert_points(g, "Blue", "8");
    play(g, "activate gen");
    assert_points(g, "Blue", "7");
}

static void an_enemy_commander_is_no_help(void **fixture)
{
    game *g = orders(fixture, "inf regular a1 n disordered", "gen commander a2", "");
    assert_refused(g, "rally inf", "operational.no-commander-near");
    play(g, "activate inf");
    assert_points(g, "Blue", "9");
}

static void a_side_cannot_spend_more_than_it_has(void **fixture)
{
    game *g = deployed(fixture, "one regular a1, two regular c1", FAR_ENEMY, "");
    play(g, "roll 1; roll 2; roll 1; roll 1; first Blue; activate one");
    assert_string_equal(assert_refused(g, "activate two", "operational.too-few-points"),
                        "that costs 2 initiative points for two, and Blue can spend 1");
}

static void a_unit_is_activated_once_and_the_next_order_ends_its_activation(void **fixture)
{
    game *g = orders(fixture, "one regular a1, two regular c1", FAR_ENEMY, "");
    assert_refused(g, "move one a2", "operational.not-active");
    assert_refused(g, "activate foe", "operational.not-yours");
    play(g, "activate one; move one a2");
    assert_int_equal(prompt_of(g).subject, hm_unit_find(g->scenario, "one"));
    play(g, "activate two");
    assert_refused(g, "move one a3", "operational.activation-over");
    assert_refused(g, "activate one", "operational.already-activated");
}

static void a_rally_costs_one_needs_seven_and_leaves_the_unit_free_to_act(void **fixture)
{
    game *g = orders(fixture, "gen commander a1, inf regular a3 n disordered", FAR_ENEMY, "");
    play(g, "rally inf; roll 3");
    assert_int_equal(prompt_of(g).needed, 4);
    assert_int_equal(hm_roll_factors(g->events, g->state), HM_OK);
    assert_int_equal(hm_events_count(g->events), 1);
    play(g, "roll 4");
    assert_in_order(g, "inf");
    assert_points(g, "Blue", "10");
    assert_refused(g, "rally inf", "operational.not-disordered");
    assert_legal(g, "activate inf");
}

static void a_unit_tries_to_rally_once_a_turn(void **fixture)
{
    game *g = orders(fixture, "gen commander a1, inf regular a3 n disordered", FAR_ENEMY, "");
    play(g, "rally inf; roll 3; roll 3");
    assert_disordered(g, "inf");
    assert_refused(g, "rally inf", "operational.already-tried-rally");
    next_turn(g);
    assert_legal(g, "rally inf");
}

static void a_rally_needs_a_commander_within_two_tiles(void **fixture)
{
    game *g = orders(fixture, "gen commander a1, inf regular a4 n disordered", FAR_ENEMY, "");
    assert_refused(g, "rally inf", "operational.no-commander-near");
    play(g, "activate gen; move gen a2");
    assert_legal(g, "rally inf");
}

static void a_score_below_nothing_is_told_when_it_becomes_no_points(void **fixture)
{
    game *g = begin(fixture, "{format: 1, rules: operational, sides: ["
                             "{name: Blue, initiative: -3, units: [{type: regular, at: a1}]},"
                             "{name: Red, units: [{type: regular, at: a9}]}]}");
    play(g, "roll 1; roll 1; roll 1");
    assert_points(g, "Blue", "-1");
    play(g, "roll 1");
    assert_points(g, "Blue", "0");
    assert_int_equal(count_told(g, "operational.below-nothing"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_higher_roll_chooses_who_goes_first),
        GAME_TEST(a_tie_keeps_the_points_and_rolls_off_for_the_choice),
        GAME_TEST(the_scenario_modifies_initiative_but_never_below_nothing),
        GAME_TEST(points_do_not_carry_over),
        GAME_TEST(activation_costs_one_within_two_tiles_of_a_commander_and_two_beyond),
        GAME_TEST(an_enemy_commander_is_no_help),
        GAME_TEST(a_side_cannot_spend_more_than_it_has),
        GAME_TEST(a_unit_is_activated_once_and_the_next_order_ends_its_activation),
        GAME_TEST(a_rally_costs_one_needs_seven_and_leaves_the_unit_free_to_act),
        GAME_TEST(a_unit_tries_to_rally_once_a_turn),
        GAME_TEST(a_rally_needs_a_commander_within_two_tiles),
        GAME_TEST(a_score_below_nothing_is_told_when_it_becomes_no_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
