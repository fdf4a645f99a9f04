/* The cost of reaching a place, on every kind of table. */
#include "battle/detours.h"
#include "battle/field.h"
#include "battle/routes.h"
#include "support/game.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    TURN = HM_ROUTE_TURN
};

static uint16_t costs[HM_MAX_CELLS];

static int id_of(game *g, const char *unit)
{
    return hm_unit_find(g->scenario, unit);
}

static int cost_with(void *workspace, game *g, const char *unit, int goal)
{
    for (int node = 0; node < hm_route_nodes(g->scenario); node++)
        costs[node] = node == goal ? 0 : HM_NO_ROUTE;
    hm_route_fill(costs, workspace, g->state, hm_route_class(g->state, id_of(g, unit)));
    return hm_route_cost_of(costs, g->state, id_of(g, unit));
}

static int cost_to(game *g, const char *unit, int goal)
{
    void *workspace = calloc(1, hm_route_workspace(g->scenario));
    const int cost = cost_with(workspace, g, unit, goal);
    free(workspace);
    return cost;
}

static int place(const game *g, const char *name)
{
    return hm_place_find(g->scenario, name);
}

static int inches(const game *g, int x, int y)
{
    return hm_route_node_at(g->scenario, (hm_point){x * HM_INCH, y * HM_INCH});
}

/* A way along the lattice may be a tenth longer than the straight line, and starts and ends in a
 * cell rather than at a point. */
static void assert_about(int cost, int length, int move, int delay)
{
    const int exact = (length * TURN / move) + delay;
    assert_in_range(cost, exact * 92 / 100, exact * 115 / 100);
}

static void cavalry_goes_round_woods_that_infantry_goes_through(void **fixture)
{
    game *g = begin(fixture, CHECKERBOARD_GAP);
    assert_int_equal(cost_to(g, "u", place(g, "a5")), (7 + 2 + 7) * TURN / 2);
    assert_int_equal(cost_to(g, "foot", place(g, "b5")), 4 * TURN);
}

static void a_goal_that_cannot_be_entered_attracts_but_is_no_way_through(void **fixture)
{
    game *g = begin(fixture, CHECKERBOARD_GAP);
    assert_int_equal(cost_to(g, "u", place(g, "c4")), 3 * TURN / 2);
    g = begin(fixture, ONEHOUR_FIELD, "{type: woods, at: [28, 22], diameter: 10}");
    assert_about(cost_to(g, "u", inches(g, 28, 20)), 16, 12, 0);
}

static void a_gap_in_a_forest_is_found(void **fixture)
{
    game *g = begin(fixture, OPERATIONAL_GAP);
    const int step = cost_to(g, "u", place(g, "b2"));
    assert_int_equal(cost_to(g, "u", place(g, "b6")), (6 + 5 + 6) * step);
}

/* Cavalry moves 8 inches, and its way is 18 to the bridge, 3 over it and 18 back. */
static void a_boardless_river_is_crossed_by_its_bridge(void **fixture)
{
    game *g =
        begin(fixture, BOARDLESS_FIELD,
              "{type: river, line: [[0, 12], [24, 12]], width: 3}, {type: bridge, at: [3, 12]}");
    assert_about(cost_to(g, "u", inches(g, 20, 19)), 37, 8, 0);
    g = begin(fixture, BOARDLESS_FIELD, "{type: river, line: [[0, 12], [24, 12]], width: 3}");
    assert_int_equal(cost_to(g, "u", inches(g, 20, 19)), HM_NO_ROUTE);
}

static void a_bridge_narrower_than_a_cell_is_found_wherever_it_is(void **fixture)
{
    for (int i = 0; i < 20; i++) {
        char terrain[256];
        snprintf(terrain, sizeof terrain,
                 "{type: river, line: [[0, 16.%d], [36, 16.%d]], width: %s},"
                 "{type: bridge, line: [[4.%d, 13], [4.%d, 20]], width: 0.6}",
                 i * 3 % 10, i * 3 % 10, i < 10 ? "0.5" : "4", i % 10, i % 10);
        game *g = begin(fixture, ONEHOUR_FIELD, terrain);
        assert_about(cost_to(g, "u", inches(g, 28, 29)), 54, 12, TURN);
    }
}

/* A base is an inch deep, so side on it passes through 1.3 inches, but not through 0.9. */
static void a_gap_is_a_way_only_if_a_base_fits(void **fixture)
{
    for (int i = 0; i < 14; i++) {
        char terrain[256];
        const int west = 40 + i / 2, east = west + (i % 2 ? 13 : 9);
        snprintf(terrain, sizeof terrain,
                 "{type: woods, polygon: [[0, 14], [%d.%d, 14], [%d.%d, 20], [0, 20]]},"
                 "{type: woods, polygon: [[36, 14], [%d.%d, 14], [%d.%d, 20], [36, 20]]}",
                 west / 10, west % 10, west / 10, west % 10, east / 10, east % 10, east / 10,
                 east % 10);
        game *g = begin(fixture, ONEHOUR_FIELD, terrain);
        if (i % 2)
            assert_about(cost_to(g, "u", inches(g, 28, 30)), 25 + 6 + 25, 12, 0);
        else
            assert_int_equal(cost_to(g, "u", inches(g, 28, 30)), HM_NO_ROUTE);
    }
}

/* A squadron moves 160 mm, and its way is 760 to the wood's end, 140 along it and 760 back. */
static void horses_go_round_difficult_ground(void **fixture)
{
    game *g = begin(fixture, CROSSFIRE_FIELD,
                    "{type: woods, polygon: [[300, 350], [1200, 350], [1200, 450], [300, 450]]}");
    const hm_point goal = {1000 * HM_MILLIMETRE, 700 * HM_MILLIMETRE};
    assert_about(cost_to(g, "u", hm_route_node_at(g->scenario, goal)), 1660, 160, 0);
}

static void each_short_move_towards_a_goal_shows_a_gain(void **fixture)
{
    game *g = begin(fixture, ONEHOUR_FIELD, "");
    const int movement_class = hm_route_class(g->state, id_of(g, "u"));
    int last = cost_to(g, "u", inches(g, 6, 32));
    hm_point at = unit_named(g, "u").at;
    for (int move = 0; move < 130; move++) {
        at = hm_point_towards(at, (hm_point){6 * HM_INCH, 32 * HM_INCH}, HM_INCH / 4);
        const int cost = hm_route_cost_at(costs, g->state, movement_class, at);
        assert_in_range(last - cost, 1, TURN / 12);
        last = cost;
    }
}

static void a_kept_workspace_notices_that_a_script_has_changed_the_terrain(void **fixture)
{
    game *g = begin(
        fixture,
        "{format: 1, rules: boardless, first: Blue,"
        " terrain: [{type: river, line: [[0, 12], [24, 12]], width: 3}],"
        " zones: {site: {at: [20, 12], diameter: 4}},"
        " triggers: [{when: {turn: 2}, do: [{terrain: {zone: site, type: bridge}}]}], sides: ["
        "{name: Blue, headquarters: [12, 2], units: [{id: u, type: cavalry, at: [20, 5]}]},"
        "{name: Red, headquarters: [12, 22], units: [{type: infantry, at: [2, 23]}]}]}");
    void *workspace = calloc(1, hm_route_workspace(g->scenario));
    assert_int_equal(cost_with(workspace, g, "u", inches(g, 20, 21)), HM_NO_ROUTE);
    while (hm_turn(g->state) < 2)
        play(g, hm_to_act(g->state) == HM_DICE ? "roll 1" : "end");
    assert_about(cost_with(workspace, g, "u", inches(g, 20, 21)), 16, 8, 0);
    free(workspace);
}

static void every_raider_has_a_way_to_every_box(void **fixture)
{
    game *g = begin_bundled(fixture, "raid/horse-soldiers");
    const char *raider = g->scenario->names.units.items[0];
    const int start = hm_route_node_of(g->state, 0);
    for (int box = 0; box < hm_route_nodes(g->scenario); box++) {
        const int cost = cost_to(g, raider, box);
        assert_in_range(cost, box == start ? 0 : 1, box == start ? 0 : 20 * TURN);
    }
}

static void a_kept_workspace_notices_that_a_bridge_is_blown_or_a_forest_felled(void **fixture)
{
    static const char *const changes[] = {
        "rivers: [{banks: [[a4, h4], [a5, h5]]}], bridges: [[d4, d5]], zones: {site: [d4, d5]},"
        " triggers: [{when: {turn: 2}, do: {terrain: {zone: site, type: river}}}]",
        "terrain: {forest: [a5, b5, c5, d5, e5, f5, g5, h5]}, zones: {site: [d5]},"
        " triggers: [{when: {turn: 2}, do: {terrain: {zone: site, type: open}}}]"};
    for (int is_felled = 0; is_felled < 2; is_felled++) {
        game *g =
            begin(fixture,
                  "{format: 1, rules: operational, grid: squares, %s, sides: ["
                  "{units: [{id: u, type: cavalry, at: d3}]}, {units: [{type: regular, at: h9}]}]}",
                  changes[is_felled]);
        void *workspace = calloc(1, hm_route_workspace(g->scenario));
        const int before = cost_with(workspace, g, "u", place(g, "d7"));
        pass_until(g, 2);
        const int after = cost_with(workspace, g, "u", place(g, "d7"));
        free(workspace);
        assert_int_equal(before, is_felled ? HM_NO_ROUTE : TURN);
        assert_int_equal(after, is_felled ? TURN : HM_NO_ROUTE);
    }
}

static void a_point_between_boxes_or_off_the_board_is_at_the_nearest_place(void **fixture)
{
    game *g = begin_bundled(fixture, "raid/horse-soldiers");
    for (int box = 0; box < hm_route_nodes(g->scenario); box++)
        assert_int_equal(
            hm_route_node_at(g->scenario, hm_plus(g->scenario->places[box].at, (hm_point){9, -9})),
            box);
    g = begin(fixture, CHECKERBOARD_GAP);
    const hm_point far = hm_scale(g->scenario->size, 2, 1);
    assert_int_equal(hm_route_node_at(g->scenario, far), place(g, "h8"));
    assert_int_equal(hm_route_node_at(g->scenario, (hm_point){far.x, -1}), place(g, "h1"));
    assert_int_equal(hm_route_node_at(g->scenario, (hm_point){-1, far.y}), place(g, "a8"));
}

static void a_gap_between_an_obstacle_and_either_edge_is_found(void **fixture)
{
    for (int i = 0; i < 8; i++) {
        char terrain[256];
        const double gap = 1.1 + (0.025 * i), west = i % 2 ? gap : 0, east = i % 2 ? 36 : 36 - gap;
        snprintf(terrain, sizeof terrain,
                 "{type: woods, polygon: [[%g, 14], [%g, 14], [%g, 20], [%g, 20]]}", west, east,
                 east, west);
        game *g = begin(fixture, ONEHOUR_FIELD, terrain);
        assert_about(cost_to(g, "u", inches(g, 28, 30)), i % 2 ? 29 + 6 + 29 : 12 + 6 + 12, 12, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(cavalry_goes_round_woods_that_infantry_goes_through),
        GAME_TEST(a_goal_that_cannot_be_entered_attracts_but_is_no_way_through),
        GAME_TEST(a_gap_in_a_forest_is_found),
        GAME_TEST(a_boardless_river_is_crossed_by_its_bridge),
        GAME_TEST(a_bridge_narrower_than_a_cell_is_found_wherever_it_is),
        GAME_TEST(a_gap_is_a_way_only_if_a_base_fits),
        GAME_TEST(horses_go_round_difficult_ground),
        GAME_TEST(each_short_move_towards_a_goal_shows_a_gain),
        GAME_TEST(a_kept_workspace_notices_that_a_script_has_changed_the_terrain),
        GAME_TEST(every_raider_has_a_way_to_every_box),
        GAME_TEST(a_kept_workspace_notices_that_a_bridge_is_blown_or_a_forest_felled),
        GAME_TEST(a_point_between_boxes_or_off_the_board_is_at_the_nearest_place),
        GAME_TEST(a_gap_between_an_obstacle_and_either_edge_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
