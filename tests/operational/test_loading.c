/* Scenarios and data: maps, forces, and each problem that they can have. */
#include "operational/position.h"

#include <stdio.h>
#include <string.h>

#define HEAD "format: 1\nrules: operational\n"
#define NO_UNITS "sides: [{units: []}, {units: []}]\n"

static const char *terrain_in(game *g, const char *tile)
{
    hm_feature feature = {0};
    for (int i = 0; hm_feature_get(&feature, g->state, i) == HM_OK; i++)
        if (feature.place == hm_place_find(g->scenario, tile))
            return feature.type;
    return "open";
}

static void assert_board(game *g, int layout, int columns, int rows)
{
    hm_table table = {0};
    assert_int_equal(hm_table_get(&table, g->state), HM_OK);
    assert_int_equal(table.layout, layout);
    assert_int_equal(table.columns, columns);
    assert_int_equal(table.rows, rows);
}

static game *refused(void **fixture, const char *key, const char *keys)
{
    return assert_problem(fixture, key, HEAD NO_UNITS "%s\n", keys);
}

static void a_map_is_drawn_from_north_to_south_as_text_or_as_a_list(void **fixture)
{
    static const char *const maps[] = {"|\n  & . .\n\n   . ^ #\n", "['&..', '.^#']"};
    for (int i = 0; i < 2; i++) {
        game *g = begin(fixture, HEAD NO_UNITS "terrain: {town: c2}\nmap: %s", maps[i]);
        assert_board(g, HM_TABLE_HEXES, 3, 2);
        assert_string_equal(terrain_in(g, "a2"), "forest");
        assert_string_equal(terrain_in(g, "a1"), "open");
        assert_string_equal(terrain_in(g, "b1"), "hill");
        assert_string_equal(terrain_in(g, "c1"), "town");
        assert_string_equal(terrain_in(g, "c2"), "town");
    }
}

static void a_scenario_may_bring_its_own_terrain_and_types(void **fixture)
{
    game *g = orders(fixture, "inf grenadier a1", "foe regular b3",
                     "map: ['..', '≈.', '..'], data: {terrain: {marsh: {symbol: ≈, cost: 3}},"
                     " types: {grenadier: {arm: infantry, move: 3}}}");
    play(g, "activate inf; move inf a2");
    assert_int_equal(count_listed(g, "move"), 0);
}

static void the_bundled_boards_have_their_sizes(void **fixture)
{
    assert_board(begin_bundled(fixture, "operational/hex"), HM_TABLE_HEXES, 8, 9);
    assert_board(begin_bundled(fixture, "operational/square"), HM_TABLE_SQUARES, 8, 9);
    assert_board(begin_bundled(fixture, "operational/crossroads"), HM_TABLE_HEXES, 9, 12);
    game *g =
        orders(fixture, "cav cavalry bl64", "foe regular a1", "board: {columns: 64, rows: 64}");
    play(g, "activate cav; move cav bj62");
}

static void units_face_away_from_their_edge(void **fixture)
{
    game *g = begin(fixture, HEAD "grid: squares\nsides: ["
                                  "{edge: west, units: [{id: inf, type: regular, at: a1}]},"
                                  "{units: [{id: foe, type: regular, at: h1}]}]");
    assert_facing(g, "inf", 90);
    assert_facing(g, "foe", 270);
}

static void a_faulty_map_is_refused(void **fixture)
{
    char wide[128];
    (void)snprintf(wide, sizeof wide, "map: '%065d'", 0);
    assert_string_equal(
        refused(fixture, "operational.ragged-map", "map: ['...', '..']")->error.path, "map[1]");
    assert_non_null(
        strstr(refused(fixture, "operational.unknown-symbol", "map: ['.x', '..']")->text,
               "'x', which the map shows in b2"));
    refused(fixture, "operational.wrong-map-depth", "map: ['..']\nboard: {rows: 2}");
    refused(fixture, "operational.bad-map-size", wide);
    refused(fixture, "operational.bad-map-size", "map: []");
    refused(fixture, "load.out-of-range", "board: {columns: 65}");
    refused(fixture, "operational.terrain-twice", "terrain: {hill: a1, town: a1}");
    refused(fixture, "scenario.not-on-grid", "terrain: {hill: z1}");
    refused(fixture, "operational.objective-twice", "objectives: [a1, {at: a1}]");
}

static void faulty_data_is_refused(void **fixture)
{
    refused(fixture, "operational.mounting-arm",
            "data: {types: {artillery: {mounts-as: cavalry}}}");
    refused(fixture, "operational.results-overlap", "data: {results: {total: {from: 7}}}");
    refused(fixture, "operational.no-lowest-result", "data: {results: {failure: {from: 2}}}");
    refused(fixture, "operational.result-harms-both",
            "data: {results: {failure: {ordered: retreat}}}");
    refused(fixture, "load.out-of-range", "data: {terrain: {hill: {cost: 0}}}");
    refused(fixture, "load.unknown-near", "data: {modifiers: {melee: {flanc: 1}}}");
    refused(fixture, "load.missing-key", "data: {options: {turn-limit: null}}");
}

static void assert_army_refused(void **fixture, const char *key, const char *path, const char *unit,
                                const char *regiments)
{
    game *g =
        assert_problem(fixture, key,
                       HEAD "terrain: {town: h1}\nsides: [{regiments: [%s], units: ["
                            "{id: one, type: regular, at: a1}, {id: two, type: regular, at: b1},"
                            "{id: third, %s}]}, {units: [{id: foe, type: regular, at: h9}]}]",
                       regiments, unit);
    assert_string_equal(g->error.path, path);
}

static void a_faulty_unit_is_refused_at_its_own_key(void **fixture)
{
    assert_army_refused(fixture, "operational.tile-taken", "sides[0].units[2].at",
                        "type: regular, at: a1", "");
    assert_army_refused(fixture, "operational.no-halt", "sides[0].units[2].at",
                        "type: cavalry, at: h1", "");
    assert_army_refused(fixture, "game.no-such-facing", "sides[0].units[2].facing",
                        "type: regular, at: c1, facing: east", "");
    assert_army_refused(fixture, "load.missing-key", "sides[0].units[2]", "at: c1", "");
}

static void a_regiment_is_two_regular_battalions_of_one_side(void **fixture)
{
    static const char regular[] = "type: regular, at: c1";
    assert_army_refused(fixture, "operational.regiment-type", "sides[0].regiments[0][1]",
                        "type: militia, at: c1", "[one, third]");
    assert_army_refused(fixture, "operational.regiment-size", "sides[0].regiments[0]", regular,
                        "[one, two, third]");
    assert_army_refused(fixture, "operational.regiment-size", "sides[0].regiments[0]", regular,
                        "[one, one]");
    assert_army_refused(fixture, "operational.regiment-twice", "sides[0].regiments[1][0]", regular,
                        "[one, two], [two, third]");
    assert_army_refused(fixture, "operational.not-yours", "sides[0].regiments[0][1]", regular,
                        "[one, foe]");
}

static void count_problem(void *context, const hm_error *problem)
{
    (void)problem;
    ++*(int *)context;
}

static int count_problems(const char *keys)
{
    char yaml[1024];
    hm_scenario *scenario = NULL;
    int count = 0;
    const hm_load_options options = {.report = count_problem, .context = &count};
    const int length = snprintf(yaml, sizeof yaml, HEAD NO_UNITS "%s\n", keys);
    hm_scenario_parse(&scenario, yaml, length, &options, NULL);
    hm_scenario_free(scenario);
    return count;
}

static void one_slip_is_one_problem(void **fixture)
{
    (void)fixture;
    assert_int_equal(count_problems("map: [{a: b}]"), 1);
    assert_int_equal(count_problems("map: []"), 1);
    assert_int_equal(count_problems("roads: [{through: [a1, a3], widht: 2}]"), 1);
    assert_int_equal(count_problems("rivers: [{banks: [[a4, h4], [a5, h5]], widht: 2}]"), 1);
    assert_int_equal(count_problems("data: {attack: {opposed-par: -1}}"), 1);
    assert_int_equal(count_problems("data: {attack: {opposed-par: 0}}"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_map_is_drawn_from_north_to_south_as_text_or_as_a_list),
        GAME_TEST(a_scenario_may_bring_its_own_terrain_and_types),
        GAME_TEST(the_bundled_boards_have_their_sizes),
        GAME_TEST(units_face_away_from_their_edge),
        GAME_TEST(a_faulty_map_is_refused),
        GAME_TEST(faulty_data_is_refused),
        GAME_TEST(a_faulty_unit_is_refused_at_its_own_key),
        GAME_TEST(a_regiment_is_two_regular_battalions_of_one_side),
        GAME_TEST(one_slip_is_one_problem),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
