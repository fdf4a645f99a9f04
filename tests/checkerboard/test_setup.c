#include "checkerboard/position.h"
#include "engine/rules.h"

#include <string.h>

#define SIDES(blue, red)                                                                           \
    "{format: 1, rules: checkerboard, sides: [{name: Blue, " blue "}, {name: Red, " red "}]"
#define LONE "army: {pieces: {infantry: 1}}"

static void the_basic_game_opens_with_headquarters_then_pieces_on_the_baseline(void **fixture)
{
    game *g = begin_bundled(fixture, "checkerboard/basic");
    assert_int_equal(count_listed(g, "headquarters"), 8);
    assert_refused(g, "headquarters d2", "checkerboard.outside-set-up");
    assert_refused(g, "end", "checkerboard.wrong-phase");
    play(g, "headquarters d1; headquarters e8");
    assert_int_equal(count_listed(g, "place inf"), 16 * 8);
    assert_int_equal(count_listed(g, "place cav"), 6 * 8);
    assert_int_equal(count_listed(g, "place gun"), 4 * 8);
    assert_refused(g, "place inf1 d2", "checkerboard.outside-set-up");
    assert_refused(g, "place inf17 d1", "checkerboard.not-yours");
    play(g, "place inf1 d1; place inf2 d1; place cav1 d1; place gun1 d1");
    assert_refused(g, "place inf3 d1", "checkerboard.square-full");
    assert_refused(g, "place inf1 e1", "checkerboard.already-placed");
}

static void the_higher_roll_moves_first_and_ties_are_rolled_again(void **fixture)
{
    game *g = begin(fixture, SIDES(LONE, LONE) "}");
    play(g, "headquarters a1; headquarters a8; place inf1 a1; place inf2 a8; roll 4; roll 4");
    assert_to_act(g, "dice");
    play(g, "roll 2; roll 3");
    assert_to_act(g, "Red");
    assert_phase(g, "move");
}

static void three_or_four_sides_set_up_in_the_middle_four_squares(void **fixture)
{
    game *g = begin_bundled(fixture, "checkerboard/four-players");
    assert_int_equal(count_listed(g, "headquarters"), 4);
    assert_refused(g, "headquarters b1", "checkerboard.outside-set-up");
    play(g, "headquarters c1; headquarters a6; headquarters f8; headquarters h3");
    assert_int_equal(count_listed(g, "place"), (8 + 3 + 2) * 4);
}

static void terrain_is_placed_in_turn_in_ones_own_half_off_the_baselines(void **fixture)
{
    game *g = begin(fixture, SIDES(LONE, LONE) ", allotment: standard}");
    assert_int_equal(count_listed(g, "terrain"), 3 * 24);
    assert_refused(g, "terrain hill d5", "checkerboard.not-own-half");
    assert_refused(g, "terrain hill d1", "checkerboard.terrain-on-baseline");
    assert_refused(g, "terrain stream d3", "checkerboard.no-such-terrain-left");
    play(g, "terrain town d4; terrain town d5");
    assert_refused(g, "terrain hill d4", "checkerboard.terrain-there");
    assert_refused(g, "terrain town c4", "checkerboard.no-such-terrain-left");
    play(g, "terrain woods a2; terrain woods a7; terrain woods b2; terrain woods b7");
    play(g, "terrain hill e2; terrain hill e7; terrain hill f2; terrain hill f7");
    play(g, "terrain hill g2; terrain hill g7; terrain hill h2; terrain hill h7");
    assert_phase(g, "headquarters");
}

static void terrain_cannot_go_under_a_piece_that_it_would_bar(void **fixture)
{
    game *g =
        begin(fixture, SIDES("units: [{type: cavalry, at: d3}]", LONE) ", allotment: standard}");
    assert_refused(g, "terrain woods d3", "checkerboard.terrain-on-piece");
    assert_legal(g, "terrain hill d3");
}

static void terrain_with_no_place_left_is_forfeited(void **fixture)
{
    game *g =
        begin(fixture, SIDES(LONE, LONE) ", board: {columns: 4, rows: 4}, allotment: {hill: 3},"
                                         " terrain: {stream: [a2, b2, c2]}}");
    play(g, "terrain hill d2; terrain hill a3");
    assert_told(g, "checkerboard.terrain-forfeited");
    play(g, "terrain hill b3; terrain hill c3");
    assert_phase(g, "headquarters");
}

static void a_period_brings_its_terrain_only_where_the_scenario_has_none(void **fixture)
{
    assert_phase(begin(fixture, SIDES(LONE, LONE) ", period: napoleonic}"), "terrain");
    assert_phase(begin(fixture, SIDES(LONE, LONE) ", period: napoleonic, terrain: {}}"),
                 "headquarters");
}

static void a_placement_that_would_strand_another_piece_is_refused(void **fixture)
{
    game *g = begin(fixture, SIDES("headquarters: a1, army: {pieces: {infantry: 1, cavalry: 4}}",
                                   "headquarters: a4, " LONE) ", board: {columns: 4, rows: 4},"
                                                              " terrain: {woods: [a1, b1, c1]}}");
    assert_refused(g, "place inf1 d1", "checkerboard.no-room");
    assert_refused(g, "place cav1 a1", "checkerboard.barred");
    assert_legal(g, "place inf1 a1");
}

static void a_headquarters_cannot_be_in_a_river(void **fixture)
{
    game *g = begin(fixture, SIDES(LONE, LONE) ", terrain: {river: a1}}");
    assert_refused(g, "headquarters a1", "checkerboard.bad-headquarters");
}

static int price_of(void **fixture, const char *list, const char *purchase)
{
    game *g = begin(fixture, SIDES("points: 50", LONE) ", options: {price-list: %s}}", list);
    hm_attribute points = {0};
    play(g, purchase);
    assert_int_equal(hm_attribute_find(&points, g->state, HM_OBJECT_SIDE, 0, "points"), HM_OK);
    return 50 - points.number;
}

static void pieces_cost_what_the_two_price_lists_say(void **fixture)
{
    static const struct {
        const char *purchase;
        int simple, quality;
    } prices[] = {
        {"buy infantry regular", 2, 2},        {"buy cavalry regular", 4, 4},
        {"buy artillery regular", 4, 4},       {"buy light-infantry regular", 4, 3},
        {"buy light-cavalry regular", 4, 5},   {"buy light-artillery regular", 4, 5},
        {"buy warrior regular", 2, 2},         {"buy infantry guard", 0, 3},
        {"buy cavalry guard", 0, 5},           {"buy artillery guard", 0, 5},
        {"buy infantry militia", 0, 1},        {"buy cavalry militia", 0, 3},
        {"buy artillery militia", 0, 3},       {"buy light-infantry guard", 0, 4},
        {"buy light-cavalry guard", 0, 6},     {"buy light-artillery guard", 0, 6},
        {"buy light-infantry militia", 0, 2},  {"buy light-cavalry militia", 0, 4},
        {"buy light-artillery militia", 0, 4},
    };
    game *simple = begin(fixture, SIDES("points: 50", LONE) ", options: {price-list: simple}}");
    for (size_t i = 0; i < sizeof prices / sizeof *prices; i++) {
        assert_int_equal(price_of(fixture, "quality", prices[i].purchase), prices[i].quality);
        if (prices[i].simple > 0)
            assert_int_equal(price_of(fixture, "simple", prices[i].purchase), prices[i].simple);
        else
            assert_refused(simple, prices[i].purchase, "checkerboard.not-sold");
    }
}

static void buying_stops_at_the_points_or_when_the_buyer_says(void **fixture)
{
    game *g = begin(fixture, SIDES("", "") ", points: 7}");
    assert_refused(g, "end", "checkerboard.nothing-bought");
    play(g, "buy cavalry guard");
    assert_refused(g, "buy cavalry militia", "checkerboard.too-dear");
    play(g, "buy infantry regular");
    assert_to_act(g, "Red");
    play(g, "buy warrior regular; end");
    assert_phase(g, "headquarters");
    assert_string_equal(unit_named(g, "unit1").type, "cavalry");
}

static void no_more_is_bought_than_the_baseline_holds(void **fixture)
{
    game *g = begin_bundled(fixture, "checkerboard/points");
    for (int i = 0; i < 32; i++) {
        assert_to_act(g, "Blue");
        play(g, "buy infantry militia");
    }
    assert_to_act(g, "Red");
}

static void a_scenario_that_breaks_the_rules_is_refused_at_the_fault(void **fixture)
{
    game *g = assert_problem(
        fixture, "checkerboard.barred",
        SIDES(LONE,
              "units: [{type: infantry}, {type: cavalry, at: c5}]") ", terrain: {woods: c5}}");
    assert_string_equal(g->error.path, "sides[1].units[1].at");
    assert_problem(fixture, "checkerboard.square-full",
                   SIDES("units: [{type: infantry, count: 5, at: c3}]", LONE) "}");
    assert_problem(
        fixture, "checkerboard.enemy-there",
        SIDES("units: [{type: infantry, at: c3}]", "units: [{type: infantry, at: c3}]") "}");
    g = assert_problem(fixture, "checkerboard.over-points",
                       SIDES("army: basic/standard, points: 70", LONE) "}");
    assert_non_null(strstr(g->text, "72 points, which is 2 over the limit of 70"));
    assert_problem(fixture, "checkerboard.army-does-not-fit",
                   SIDES("army: {pieces: {infantry: 33}}", LONE) "}");
    assert_problem(fixture, "checkerboard.army-does-not-fit",
                   SIDES("army: {pieces: {cavalry: 29}}", LONE) ", terrain: {woods: a1}}");
    assert_problem(fixture, "checkerboard.no-army", SIDES("", LONE) "}");
    assert_problem(fixture, "checkerboard.buys-nothing",
                   SIDES("points: 1", LONE) ", options: {price-list: simple}}");
    assert_problem(fixture, "checkerboard.not-sold",
                   SIDES("points: 9, army: {pieces: {infantry: {guard: 1}}}",
                         LONE) ", options: {price-list: simple}}");
    assert_problem(fixture, "checkerboard.id-for-many",
                   SIDES("units: [{id: x, type: infantry, count: 2}]", LONE) "}");
    assert_problem(fixture, "checkerboard.edges-not-opposite",
                   SIDES("edge: south, " LONE, "edge: west, " LONE) "}");
    assert_problem(fixture, "checkerboard.water-allotted",
                   SIDES(LONE, LONE) ", allotment: {river: 1}}");
    assert_problem(fixture, "checkerboard.terrain-there",
                   SIDES(LONE, LONE) ", terrain: {hill: d4, woods: d4}}");
    assert_problem(fixture, "checkerboard.bad-headquarters",
                   SIDES("headquarters: d4, " LONE, "headquarters: d4, " LONE) "}");
    assert_problem(fixture, "checkerboard.no-site",
                   SIDES("units: [{type: infantry, at: a2}]",
                         LONE) ", board: {columns: 4}, terrain: {river: [a1, b1, c1, d1]}}");
    assert_problem(fixture, "checkerboard.board-too-small",
                   "{extends: checkerboard/three-players, board: {rows: 5}}");
    assert_problem(fixture, "checkerboard.dismounts-twice",
                   SIDES(LONE, LONE) ", data: {types: {cavalry: {dismounts-as: cavalry}}}}");
    assert_problem(fixture, "load.out-of-range", SIDES(LONE, LONE) ", board: {rows: 17}}");
    assert_problem(fixture, "scenario.not-on-grid", SIDES(LONE, LONE) ", terrain: {hill: i9}}");
}

static void a_position_that_is_besieged_during_set_up_is_unsound(void **fixture)
{
    game *g = begin_bundled(fixture, "checkerboard/basic");
    hm_cursor besieged;
    assert_true(hm_find_attribute(&besieged, g->scenario, HM_OBJECT_SIDE, 0, "besieged"));
    hm_set_value(g->state, &besieged, 1);
    assert_int_equal(hm_state_verify(g->state, NULL), HM_ERROR_INVALID);
}

static void the_largest_board_has_sixteen_files(void **fixture)
{
    game *g = begin(fixture, SIDES(LONE, LONE) ", board: {columns: 16, rows: 16}}");
    assert_int_equal(count_listed(g, "headquarters"), 16);
    play(g, "headquarters p1; headquarters p16");
}

/* Of 9 rows, four are a side's and one is its baseline; of 12 columns, six and one. */
static void a_half_is_measured_from_the_sides_own_edge_on_a_board_that_is_not_square(void **fixture)
{
    static const char yaml[] =
        "{format: 1, rules: checkerboard, board: {columns: 12, rows: 9}, allotment: {hill: 1},"
        " sides: [{edge: %s, units: [{type: infantry}]}, {edge: %s, units: [{type: infantry}]}]}";
    game *g = begin(fixture, yaml, "south", "north");
    assert_int_equal(count_listed(g, "terrain"), 3 * 12);
    play(g, "terrain hill a4");
    assert_int_equal(count_listed(g, "terrain"), 3 * 12);
    assert_refused(g, "terrain hill a5", "checkerboard.not-own-half");
    g = begin(fixture, yaml, "west", "east");
    assert_int_equal(count_listed(g, "terrain"), 5 * 9);
    play(g, "terrain hill f1");
    assert_int_equal(count_listed(g, "terrain"), 5 * 9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_basic_game_opens_with_headquarters_then_pieces_on_the_baseline),
        GAME_TEST(the_higher_roll_moves_first_and_ties_are_rolled_again),
        GAME_TEST(three_or_four_sides_set_up_in_the_middle_four_squares),
        GAME_TEST(terrain_is_placed_in_turn_in_ones_own_half_off_the_baselines),
        GAME_TEST(terrain_cannot_go_under_a_piece_that_it_would_bar),
        GAME_TEST(terrain_with_no_place_left_is_forfeited),
        GAME_TEST(a_period_brings_its_terrain_only_where_the_scenario_has_none),
        GAME_TEST(a_placement_that_would_strand_another_piece_is_refused),
        GAME_TEST(a_headquarters_cannot_be_in_a_river),
        GAME_TEST(pieces_cost_what_the_two_price_lists_say),
        GAME_TEST(buying_stops_at_the_points_or_when_the_buyer_says),
        GAME_TEST(no_more_is_bought_than_the_baseline_holds),
        GAME_TEST(a_scenario_that_breaks_the_rules_is_refused_at_the_fault),
        GAME_TEST(a_position_that_is_besieged_during_set_up_is_unsound),
        GAME_TEST(the_largest_board_has_sixteen_files),
        GAME_TEST(a_half_is_measured_from_the_sides_own_edge_on_a_board_that_is_not_square),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
