/* Moving, turning, terrain, and dragoons. */
#include "operational/position.h"

#include <stdio.h>

static const char FAR_ENEMY[] = "foe regular h9";

/* One Blue unit called `unit`, already activated. */
static game *active(void **fixture, const char *type, const char *at, const char *more)
{
    char army[64];
    (void)snprintf(army, sizeof army, "unit %s %s", type, at);
    game *g = orders(fixture, army, "foe regular h9", more);
    play(g, "activate unit");
    return g;
}

static void each_type_moves_its_allowance(void **fixture)
{
    static const char *const slow[] = {"regular", "militia", "irregular", "foot-dragoons",
                                       "artillery"};
    static const char *const fast[] = {"dragoons", "cavalry", "commander"};
    for (int i = 0; i < 5; i++) {
        game *g = active(fixture, slow[i], "a1", "");
        assert_legal(g, "move unit a3");
        assert_refused(g, "move unit a4", "operational.too-far");
    }
    for (int i = 0; i < 3; i++) {
        game *g = active(fixture, fast[i], "a1", "");
        assert_legal(g, "move unit a5");
        assert_refused(g, "move unit a6", "operational.too-far");
    }
}

static void two_points_reach_twelve_squares_or_eighteen_hexes(void **fixture)
{
    game *g = active(fixture, "regular", "d4", "");
    assert_int_equal(count_listed(g, "move"), 4 + 8);
    assert_int_equal(count_listed(g, "face"), 3);
    assert_refused(g, "move unit d4", "operational.same-tile");
    g = active(fixture, "regular", "d4", "grid: hexes");
    assert_int_equal(count_listed(g, "move"), 6 + 12);
    assert_int_equal(count_listed(g, "face"), 5);
    assert_refused(g, "face unit e", "game.no-such-facing");
}

static void a_move_may_be_made_in_stages(void **fixture)
{
    game *g = active(fixture, "cavalry", "a1", "");
    play(g, "move unit b2; move unit b3");
    assert_legal(g, "move unit b4");
    assert_refused(g, "move unit b5", "operational.too-far");
}

static void no_unit_moves_into_or_through_another(void **fixture)
{
    game *g = orders(fixture, "cav cavalry a1, gen commander a2", FAR_ENEMY, "");
    play(g, "activate cav");
    assert_refused(g, "move cav a2", "operational.tile-taken");
    assert_refused(g, "move cav a4", "operational.too-far");
    play(g, "move cav a3");
    assert_int_equal(hm_events_path(NULL, 0, g->events, 0), 5); /* a1 b1 b2 b3 a3 */
}

static void forest_and_hill_cost_two_and_a_town_one(void **fixture)
{
    game *g = active(fixture, "regular", "d4", "terrain: {forest: d5, hill: e4, town: c4}");
    assert_legal(g, "move unit d5");
    assert_refused(g, "move unit d6", "operational.too-far");
    assert_legal(g, "move unit e4");
    assert_refused(g, "move unit f4", "operational.too-far");
    assert_legal(g, "move unit c4");
    assert_legal(g, "move unit b4");
}

static void irregulars_pay_one_for_any_terrain(void **fixture)
{
    game *g = active(fixture, "irregular", "d4", "terrain: {forest: d5, hill: d6}");
    assert_legal(g, "move unit d6");
}

static void only_infantry_enters_forest_or_stops_in_a_town(void **fixture)
{
    static const char *const types[] = {"cavalry", "dragoons", "artillery", "commander"};
    for (int i = 0; i < 4; i++) {
        game *g = active(fixture, types[i], "a1", "terrain: {forest: b1, town: a2}");
        assert_refused(g, "move unit b1", "operational.barred");
        assert_refused(g, "move unit a2", "operational.no-halt");
        assert_legal(g, "move unit a3");
        assert_legal(active(fixture, types[i], "a1", "terrain: {hill: a2}"), "move unit a2");
    }
}

static void turning_is_free_after_a_move(void **fixture)
{
    game *g = active(fixture, "regular", "d4", "");
    assert_refused(g, "face unit n", "operational.same-facing");
    play(g, "move unit d6; face unit s");
    assert_facing(g, "unit", 180);
    assert_refused(g, "face unit w", "operational.already-turned");
}

static void turning_alone_costs_what_the_tile_costs(void **fixture)
{
    game *g = orders(fixture, "inf regular d4", "foe regular e4", "");
    play(g, "activate inf; face inf e");
    assert_legal(g, "fire inf foe");

    g = orders(fixture, "inf regular d4", "foe regular e4", "terrain: {forest: d4}");
    play(g, "activate inf; face inf e");
    assert_refused(g, "fire inf foe", "operational.too-little-movement");

    g = orders(fixture, "inf irregular d4", "foe regular e4", "terrain: {forest: d4}");
    play(g, "activate inf; face inf e");
    assert_legal(g, "fire inf foe");
}

static void a_unit_that_turns_and_then_moves_pays_only_for_the_move(void **fixture)
{
    game *g = active(fixture, "regular", "d4", "");
    play(g, "face unit e");
    assert_asked(g, "operational.ask-turned");
    play(g, "move unit e4");
    assert_asked(g, "operational.ask-active");
    play(g, "move unit f4; face unit s");
    assert_int_equal(count_listed(g, "move"), 0);
}

static void a_charge_does_not_give_back_the_cost_of_a_turn(void **fixture)
{
    game *g = orders(fixture, "inf regular d4", "foe regular e4", "terrain: {hill: e4}");
    play(g, "activate inf; face inf e");
    assert_refused(g, "melee inf foe", "operational.too-little-movement");
}

static void dismounting_costs_a_point_and_leaves_the_allowance_of_foot(void **fixture)
{
    game *g = active(fixture, "dragoons", "d4", "");
    assert_refused(g, "mount unit", "operational.not-dragoons");
    play(g, "dismount unit");
    assert_string_equal(unit_named(g, "unit").type, "foot-dragoons");
    assert_int_equal(count_listed(g, "move"), 4);

    g = active(fixture, "dragoons", "d4", "");
    play(g, "move unit d7; dismount unit");
    assert_int_equal(count_listed(g, "move"), 0);

    g = active(fixture, "dragoons", "d4", "");
    play(g, "move unit d8");
    assert_refused(g, "dismount unit", "operational.too-little-movement");
}

static void mounting_costs_a_point_and_leaves_the_allowance_of_horse(void **fixture)
{
    game *g = active(fixture, "foot-dragoons", "a1", "");
    play(g, "mount unit");
    assert_legal(g, "move unit a4");
    assert_refused(g, "move unit a5", "operational.too-far");
    assert_refused(active(fixture, "cavalry", "a1", ""), "dismount unit",
                   "operational.not-dragoons");
}

static void dragoons_cannot_mount_in_forest_or_town(void **fixture)
{
    game *g = active(fixture, "foot-dragoons", "a1", "terrain: {forest: a1, town: a2}");
    assert_refused(g, "mount unit", "operational.cannot-mount-here");
    play(g, "move unit a2");
    assert_string_equal(assert_refused(g, "mount unit", "operational.cannot-mount-here"),
                        "unit cannot mount in town");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(each_type_moves_its_allowance),
        GAME_TEST(two_points_reach_twelve_squares_or_eighteen_hexes),
        GAME_TEST(a_move_may_be_made_in_stages),
        GAME_TEST(no_unit_moves_into_or_through_another),
        GAME_TEST(forest_and_hill_cost_two_and_a_town_one),
        GAME_TEST(irregulars_pay_one_for_any_terrain),
        GAME_TEST(only_infantry_enters_forest_or_stops_in_a_town),
        GAME_TEST(turning_is_free_after_a_move),
        GAME_TEST(turning_alone_costs_what_the_tile_costs),
        GAME_TEST(a_unit_that_turns_and_then_moves_pays_only_for_the_move),
        GAME_TEST(a_charge_does_not_give_back_the_cost_of_a_turn),
        GAME_TEST(dismounting_costs_a_point_and_leaves_the_allowance_of_foot),
        GAME_TEST(mounting_costs_a_point_and_leaves_the_allowance_of_horse),
        GAME_TEST(dragoons_cannot_mount_in_forest_or_town),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
