/* Victory, the umpire, and what a scenario may say. */
#include "onehour/field.h"

#define ONE_TURN "options: {turn-limit: 1}, objectives: [{name: mill, at: [18, 18], diameter: 4}]"
#define DOOMED "doomed skirmishers 5,30 180 attributes: {hits: 4}"
#define INF "inf infantry 18,10 0"

static void play_out(game *g)
{
    for (end_turn(g); hm_to_act(g->state) == HM_DICE; end_turn(g))
        play(g, "roll 3");
}

static void a_game_is_fifteen_turns_each_and_equal_losses_draw(void **fixture)
{
    game *g = at_move(fixture, INF, FAR_RED, "");
    for (int turns = 1; turns < 30; turns++)
        play(g, "end; roll 3");
    assert_to_act(g, "Red");
    play(g, "end");
    assert_result(g, "nobody", "onehour.equal-losses");
}

static void an_objective_is_held_by_touching_it_alone(void **fixture)
{
    static const char blue[] = "inf infantry 18,15.5 0; " DOOMED " | victory: {hold: mill}";
    game *g = at_move(fixture, blue, "chief commander 18,19 180; " FAR_RED, ONE_TURN);
    play_out(g);
    assert_result(g, "Blue", "onehour.objectives-held");
    g = at_move(fixture, blue, "foe infantry 18,20.5 180", ONE_TURN);
    play_out(g);
    assert_result(g, "Red", "onehour.fewer-losses");
}

static void destroying_enough_wins_at_once(void **fixture)
{
    game *g = at_move(fixture, INF " | victory: {destroy: 1}", DOOMED "; " FAR_RED, "");
    play(g, "end");
    assert_result(g, "Blue", "onehour.enemy-broken");
}

static void leaving_by_the_named_edge_wins_at_once(void **fixture)
{
    game *g = at_move(
        fixture,
        "a cavalry 5,23.5 0; b infantry 15,35.5 0; c infantry 25,26 0; chief commander 20,30 0"
        " | victory: {leave: {edge: north, units: 2}}",
        FAR_RED, "");
    assert_refused(g, "leave c", "onehour.too-far");
    play(g, "leave a; leave chief");
    assert_int_equal(unit_named(g, "a").status, HM_UNIT_LEFT);
    play(g, "leave b");
    assert_result(g, "Blue", "onehour.broke-through");
    assert_refused(at_move(fixture, INF, FAR_RED, ""), "leave inf", "onehour.no-exit");
}

static void a_side_with_no_fighting_unit_and_no_reserve_loses(void **fixture)
{
    game *g = at_move(fixture, INF, DOOMED "; chief commander 18,30 180", "");
    play(g, "end");
    assert_result(g, "Blue", "onehour.last-standing");
    g = at_move(fixture, INF, DOOMED " | reserves: [{type: cavalry}]", "");
    play(g, "end");
    assert_to_act(g, "dice");
}

static void the_umpire_may_edit_within_the_rules(void **fixture)
{
    game *g = at_event(fixture, INF "; chief commander 18,2 0", FAR_RED, "umpire: true");
    play(g, "umpire-add Red cavalry 5,30 180");
    assert_stands(g, "extra1", 500, 3000, 180);
    assert_refused(g, "umpire-place inf 5,30", "onehour.occupied");
    assert_refused(g, "umpire-set extra1 square yes", "state.unit-contradiction");
    assert_refused(g, "umpire-set inf bases-lost 2", "state.unit-contradiction");
    assert_refused(g, "umpire-set chief hits 1", "state.unit-contradiction");
    play(g, "roll 2; umpire-remove chief");
    assert_phase(g, "move");
    play(g, "umpire-remove inf");
    assert_result(g, "Red", "onehour.last-standing");
}

static void the_umpire_may_not_pull_a_charge_apart(void **fixture)
{
    game *g = at_charge(fixture, "cav cavalry 18,10 0", "foe infantry 18,20 180", "umpire: true");
    play(g, "charge cav foe");
    assert_refused(g, "umpire-remove cav", "state.contradiction");
    assert_refused(g, "umpire-remove foe", "state.contradiction");
    assert_refused(g, "umpire-place foe 18,30", "state.contradiction");
}

static void data_can_change_a_number_or_add_a_type(void **fixture)
{
    game *g = at_event(fixture, "u lancers 18,4 0", FAR_RED,
                       "first: Red, data: {events: [quiet], types: {lancers: {arm: cavalry, bases: "
                       "1, width: 60mm, depth: 40mm, move: 15}}}");
    assert_int_equal(count_listed(g, "roll"), 1);
    play(g, "roll 1");
    assert_to_act(g, "Red");
    play(g, "end; roll 1; move u 18,482.6mm");
    assert_stands(g, "u", 1800, 1900, 0);
}

static const char *path_of_problem(void **fixture, const char *key, const char *blue,
                                   const char *more)
{
    return assert_problem(fixture, key, "%s", field_yaml(blue, FAR_RED, more))->error.path;
}

static void a_faulty_scenario_is_refused_where_the_fault_is(void **fixture)
{
    assert_string_equal(
        path_of_problem(fixture, "onehour.occupied", INF "; b infantry 19,10 0", ""),
        "sides[0].units[1].at");
    assert_string_equal(path_of_problem(fixture, "onehour.barred", INF, BLOCK("woods", 8, 12)),
                        "sides[0].units[0].at");
    assert_string_equal(
        path_of_problem(fixture, "onehour.water-not-a-line", INF, BLOCK("river", 20, 22)),
        "terrain[0]");
    assert_string_equal(
        path_of_problem(fixture, "onehour.no-fighting-unit", "chief commander 5,5 0", ""),
        "sides[0]");
    assert_string_equal(path_of_problem(fixture, "onehour.no-events", INF, "data: {events: []}"),
                        "data.events");
}

static void no_two_objectives_share_a_name(void **fixture)
{
    assert_problem(fixture, "scenario.duplicate-name",
                   "{extends: onehour/bridge, objectives: ["
                   "{name: crossroads, at: [9, 9], diameter: 2}, {name: Crossroads, at: [5, 5], "
                   "diameter: 2}]}");
}

/* A skirmisher's one base bears 4 hits in the town, but not in the open beyond it. */
static void a_unit_that_falls_as_it_leaves_cover_has_not_marched_off(void **fixture)
{
    game *g = at_move(fixture,
                      "sk skirmishers 18,33 0 attributes: {hits: 4}; inf infantry 5,5 0"
                      " | victory: {leave: {edge: north, units: 1}}",
                      FAR_RED, BLOCK("town", 31, 34));
    play(g, "leave sk");
    assert_gone(g, "sk");
    assert_to_act(g, "Blue");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_game_is_fifteen_turns_each_and_equal_losses_draw),
        GAME_TEST(an_objective_is_held_by_touching_it_alone),
        GAME_TEST(destroying_enough_wins_at_once),
        GAME_TEST(leaving_by_the_named_edge_wins_at_once),
        GAME_TEST(a_side_with_no_fighting_unit_and_no_reserve_loses),
        GAME_TEST(the_umpire_may_edit_within_the_rules),
        GAME_TEST(the_umpire_may_not_pull_a_charge_apart),
        GAME_TEST(data_can_change_a_number_or_add_a_type),
        GAME_TEST(a_faulty_scenario_is_refused_where_the_fault_is),
        GAME_TEST(no_two_objectives_share_a_name),
        GAME_TEST(a_unit_that_falls_as_it_leaves_cover_has_not_marched_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
