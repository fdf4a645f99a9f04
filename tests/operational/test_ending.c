/* Losses, objectives, the turn limit, and the umpire's part in them. */
#include "operational/position.h"

#include <string.h>

static const char *holder_of(game *g, const char *tile)
{
    hm_feature feature = {0};
    hm_side side = {0};
    for (int i = 0; hm_feature_get(&feature, g->state, i) == HM_OK; i++)
        if (feature.place == hm_place_find(g->scenario, tile) &&
            strcmp(feature.type, "objective") == 0)
            return hm_side_get(&side, g->state, feature.side) == HM_OK ? side.name : "nobody";
    return "no objective";
}

static void a_side_loses_with_more_than_half_its_combat_units(void **fixture)
{
    game *g = orders(fixture, "one regular a4, two regular c4",
                     "foe regular a5 s disordered, last regular c5 s disordered,"
                     "gen commander h9, aide commander g9",
                     "");
    play(g, "activate one; fire one foe; roll 6; roll 6");
    assert_to_act(g, "Blue");
    play(g, "activate two; melee two last; roll 6; roll 6");
    assert_result(g, "Blue", "operational.army-broken");
}

static void armies_that_break_in_one_artillery_phase_are_judged_on_points(void **fixture)
{
    game *g =
        gunfire(fixture, "gun artillery d1 n disordered", "foe artillery d5 s disordered", "");
    play(g, "fire gun foe; roll 6; roll 6; end; fire foe gun; roll 6; roll 6; end");
    assert_result(g, "nobody", "operational.drawn");
}

static void twenty_bloodless_turns_are_a_draw(void **fixture)
{
    game *g = orders(fixture, "inf regular a1", "foe regular h9", "");
    for (int turn = 1; turn < 20; turn++)
        next_turn(g);
    play(g, "end; end");
    assert_result(g, "nobody", "operational.drawn");
}

static void at_the_limit_objectives_count_before_losses(void **fixture)
{
    static const char blue[] = "inf regular a4",
                      red[] = "foe regular a5 s disordered, other regular h9";
    static const char turn[] = "activate inf; fire inf foe; roll 6; roll 6; end; end";
    game *g = orders(fixture, blue, red, "options: {turn-limit: 1}");
    play(g, turn);
    assert_result(g, "Blue", "operational.fewer-losses");
    g = orders(fixture, blue, red, "options: {turn-limit: 1}, objectives: [h9]");
    play(g, turn);
    assert_result(g, "Red", "operational.more-objectives");
}

static void an_objective_belongs_to_the_last_combat_unit_that_stopped_in_it(void **fixture)
{
    game *g = orders(fixture, "cav cavalry a1, gen commander c1", "foe regular h9",
                     "objectives: [a2, {at: a3, name: the mill, holder: Red}, c2]");
    assert_string_equal(holder_of(g, "a3"), "Red");
    play(g, "activate gen; move gen c2; activate cav; move cav a3; move cav a4");
    assert_int_equal(count_told(g, "operational.objective-taken"), 1);
    assert_string_equal(holder_of(g, "a3"), "Blue");
    assert_string_equal(holder_of(g, "a2"), "nobody");
    assert_string_equal(holder_of(g, "c2"), "nobody");
}

static void enough_objectives_win_at_the_end_of_a_turn(void **fixture)
{
    game *g = begin(fixture, "{format: 1, rules: operational, objectives: [a1, a2], sides: ["
                             "{objectives-to-win: 2, units: [{id: inf, type: regular, at: a1}]},"
                             "{units: [{type: regular, at: h9}]}]}");
    next_turn(g);
    next_turn(g);
    play(g, "activate inf; move inf a2; end");
    assert_to_act(g, "Red");
    play(g, "end");
    assert_result(g, "Blue", "operational.objectives-won");
}

static void the_umpire_may_add_place_and_remove_units(void **fixture)
{
    game *g = orders(fixture, "inf regular d4", "foe regular h9",
                     "umpire: true, objectives: [b2], terrain: {forest: a2}");
    assert_refused(g, "umpire-add Blue cavalry a2 n", "operational.barred");
    assert_refused(g, "umpire-place foe d4 n", "operational.tile-taken");
    play(g, "umpire-add Blue commander d3 e; activate inf; umpire-place inf b2 w");
    assert_points(g, "Blue", "10");
    assert_facing(g, "inf", 270);
    assert_string_equal(holder_of(g, "b2"), "Blue");
    assert_refused(g, "move inf b3", "operational.activation-over");
    play(g, "umpire-remove foe");
    assert_result(g, "Blue", "operational.army-broken");
}

static void the_umpire_cannot_take_a_unit_out_of_an_attack(void **fixture)
{
    game *g = orders(fixture, "inf regular d4", "foe regular d5", "umpire: true");
    play(g, "activate inf; fire inf foe; roll 1");
    assert_refused(g, "umpire-remove foe", "state.contradiction");
    assert_refused(g, "umpire-remove inf", "state.contradiction");
    play(g, "umpire-end Red");
    assert_result(g, "Red", "umpire.awarded");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_side_loses_with_more_than_half_its_combat_units),
        GAME_TEST(armies_that_break_in_one_artillery_phase_are_judged_on_points),
        GAME_TEST(twenty_bloodless_turns_are_a_draw),
        GAME_TEST(at_the_limit_objectives_count_before_losses),
        GAME_TEST(an_objective_belongs_to_the_last_combat_unit_that_stopped_in_it),
        GAME_TEST(enough_objectives_win_at_the_end_of_a_turn),
        GAME_TEST(the_umpire_may_add_place_and_remove_units),
        GAME_TEST(the_umpire_cannot_take_a_unit_out_of_an_attack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
