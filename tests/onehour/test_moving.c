#include "onehour/field.h"

#include <stdio.h>

#define RIVER "{type: river, line: [[0, 12], [36, 12]], width: 2}"
#define STREAM "{type: stream, line: [[0, 12], [36, 12]], width: 2}"
#define OVER(type) "{type: " type ", line: [[18, 11], [18, 13]], width: 2}"
#define TOWN "{type: town, polygon: [[14, 8], [22, 8], [22, 12], [14, 12]]}"
#define WOODS(south)                                                                               \
    "{type: woods, polygon: [[14, " #south "], [22, " #south "], [22, 18], [14, 18]]}"

static void a_unit_moves_once_to_any_point_and_facing(void **fixture)
{
    game *g = at_move(fixture, "inf infantry 10,4 0", FAR_RED, "");
    play(g, "move inf 10.25,7.5 37");
    assert_stands(g, "inf", 1025, 750, 37);
    assert_refused(g, "move inf 10,9", "onehour.no-action-left");
    assert_refused(g, "turn inf 0", "onehour.no-action-left");
}

static void a_move_a_hair_too_long_is_refused_with_both_distances(void **fixture)
{
    game *g = at_move(fixture, "inf infantry 10,4 0", FAR_RED, "");
    assert_legal(g, "move inf 15.4,11.2"); /* 5.4 and 7.2 make 9 */
    assert_string_equal(assert_refused(g, "move inf 10,13.00004", "onehour.too-far"),
                        "inf moves 9in, and that is 9.00004in away");
}

static void each_type_has_its_allowance(void **fixture)
{
    static const struct {
        const char *unit;
        int inches;
    } cases[] = {{"u infantry 10,4 0", 9},    {"u infantry 10,4 0 attributes: {bases-lost: 1}", 6},
                 {"u skirmishers 10,4 0", 9}, {"u cavalry 10,4 0 attributes: {bases-lost: 1}", 12},
                 {"u artillery 10,4 0", 6},   {"u commander 10,4 0; inf infantry 30,4 0", 12}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        game *g = at_move(fixture, cases[i].unit, FAR_RED, "");
        char move[64];
        (void)snprintf(move, sizeof move, "move u 10,%d", 4 + cases[i].inches);
        assert_legal(g, move);
        (void)snprintf(move, sizeof move, "move u 10,%d.01", 4 + cases[i].inches);
        assert_refused(g, move, "onehour.too-far");
    }
}

static void orders_go_to_ones_own_units_in_their_phase(void **fixture)
{
    game *g = at_event(fixture, "inf infantry 10,4 0 | reserves: [{id: late, type: cavalry}]",
                       FAR_RED, "");
    play(g, "roll 3");
    assert_refused(g, "move far 33,30", "onehour.not-yours");
    assert_refused(g, "move late 20,4", "onehour.not-on-table");
    assert_refused(g, "shoot inf far", "onehour.wrong-phase");
    assert_refused(g, "move inf 10,4 0", "onehour.no-change");
    assert_refused(g, "move inf 1.99,4", "onehour.off-table");
    assert_legal(g, "move inf 2,0.5");
}

static void only_skirmishers_pass_through_or_are_passed_through(void **fixture)
{
    game *g = at_move(fixture,
                      "a infantry 5,4 0; b infantry 5,7 0; c infantry 15,4 0; d skirmishers 15,7 0",
                      FAR_RED, "");
    assert_refused(g, "move a 5,10", "onehour.way-blocked");
    assert_legal(g, "move c 15,10");
    assert_legal(g, "move d 15,1");
    assert_refused(g, "move c 15,6.01", "onehour.occupied");
    assert_legal(g, "move c 15,6");
}

static void a_unit_pivots_first_to_pass_a_gap(void **fixture)
{
    /* The gap is from x = 17 to 19. A base facing east is 1 inch across it. */
    game *g =
        at_move(fixture, "u infantry 18,5 0; a infantry 15,8 0; b infantry 21,8 0", FAR_RED, "");
    assert_legal(g, "move u 18,12 90");
    assert_legal(g, "move u 18,12 0");
    g = at_move(fixture, "u infantry 18,5 0; a infantry 15.51,8 0; b infantry 20.49,8 0", FAR_RED,
                "");
    assert_refused(g, "move u 18,12 0", "onehour.way-blocked");
}

static void units_keep_an_inch_from_the_enemy_all_the_way(void **fixture)
{
    game *g = at_move(fixture, "inf infantry 18,10 0", "foe infantry 18,15 180", "");
    assert_legal(g, "move inf 18,13");
    assert_string_equal(assert_refused(g, "move inf 18,13.25", "onehour.too-close"),
                        "inf must keep 1in from foe, and would come within 0.75in");
    g = at_move(fixture, "gun artillery 21.75,12 0", "foe infantry 18,15 180", "");
    assert_refused(g, "move gun 21.75,18", "onehour.too-close");
}

static void a_unit_within_an_inch_may_only_draw_clear(void **fixture)
{
    game *g = at_move(fixture, "inf infantry 18,10 0", "foe infantry 18,11 180", "");
    assert_refused(g, "move inf 18,9.5", "onehour.too-close");
    assert_refused(g, "move inf 18,15", "onehour.way-blocked");
    assert_legal(g, "move inf 18,9");
    assert_legal(g, "move inf 21,5 45");
}

static void terrain_admits_only_some_troops(void **fixture)
{
    static const char *const types[] = {"infantry", "skirmishers", "cavalry", "artillery",
                                        "commander"};
    static const struct {
        const char *terrain, *admits; /* a letter for each type: yes, no, or only in passing */
    } cases[] = {{BLOCK("woods", 12, 16), "nynnn"},     {BLOCK("town", 12, 16), "yyppp"},
                 {BLOCK("difficult", 12, 16), "yynnn"}, {BLOCK("marsh", 12, 16), "nnnnn"},
                 {BLOCK("lake", 12, 16), "nnnnn"},      {BLOCK("hill", 12, 16), "yyyyy"}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++)
        for (size_t type = 0; type < sizeof types / sizeof types[0]; type++) {
            char army[96];
            (void)snprintf(army, sizeof army, "u %s 18,11 0; other infantry 3,3 0", types[type]);
            game *g = at_move(fixture, army, FAR_RED, cases[i].terrain);
            const char admits = cases[i].admits[type];
            if (admits == 'y')
                assert_legal(g, "move u 18,14");
            else
                assert_refused(g, "move u 18,14",
                               admits == 'n' ? "onehour.barred" : "onehour.no-halt");
            if (admits == 'n')
                assert_refused(g, "move u 18,17", "onehour.barred");
            else
                assert_legal(g, "move u 18,17");
        }
}

static void a_stream_is_crossed_from_bank_to_bank(void **fixture)
{
    /* The banks are at y = 11 and 13. */
    game *g = at_move(fixture, "a infantry 5,10.5 0; b infantry 15,10 0", FAR_RED,
                      "terrain: [" STREAM "]");
    assert_refused(g, "move a 5,12", "onehour.water");
    assert_refused(g, "move a 5,13.6", "onehour.past-far-bank");
    assert_refused(g, "move b 15,13.5", "onehour.not-at-bank");
    assert_int_equal(count_listed(g, "move a 5,13.5 0"), 1);
    play(g, "move a 5,13.5; move b 15,10.5");
    assert_int_equal(count_told(g, "onehour.crossed"), 1);
}

static void a_river_is_crossed_only_at_a_bridge_or_ford(void **fixture)
{
    static const char *const rivers[] = {"terrain: [" RIVER ", " OVER("bridge") "]",
                                         "terrain: [" RIVER ", " OVER("ford") "]"};
    for (int i = 0; i < 2; i++) {
        game *g =
            at_move(fixture, "a infantry 5,10.5 0; gun artillery 18,10 0", FAR_RED, rivers[i]);
        assert_refused(g, "move a 5,13.5", "onehour.no-crossing");
        assert_legal(g, "move gun 18,14");
    }
}

static void guns_cross_a_stream_by_a_bridge_alone(void **fixture)
{
    game *g = at_move(fixture, "gun artillery 18,10 0", FAR_RED,
                      "terrain: [" STREAM ", " OVER("ford") "]");
    assert_refused(g, "move gun 18,14", "onehour.no-crossing");
    g = at_move(fixture, "gun artillery 18,10 0", FAR_RED,
                "terrain: [" STREAM ", " OVER("bridge") "]");
    assert_legal(g, "move gun 18,14");
}

static void leaving_cover_tests_resolve_at_once(void **fixture)
{
    game *g = at_move(
        fixture,
        "inf infantry 18,13 0 attributes: {hits: 5}; sk skirmishers 18,15 0 attributes: {hits: 4}",
        FAR_RED, BLOCK("town", 12, 16));
    play(g, "move inf 18,8; move sk 18,20");
    assert_attribute(g, "inf", "bases-lost", "1");
    assert_hits(g, "inf", 1);
    assert_gone(g, "sk");
}

static void a_commander_blocks_nothing_and_gives_way(void **fixture)
{
    game *g = at_move(fixture, "inf infantry 18,4 0", "chief commander 18,10 180; " FAR_RED, "");
    assert_legal(g, "move inf 18,13");
    play(g, "move inf 18,10");
    assert_stands(g, "chief", 1800, 1200, 180); /* his rear edge is then an inch from its front */
}

static void a_commander_with_nowhere_to_go_quits_the_field(void **fixture)
{
    game *g = at_move(fixture, "inf infantry 18,4 0", "chief commander 18,10 180; " FAR_RED,
                      "data: {types: {commander: {move: 1}}}");
    play(g, "move inf 18,10");
    assert_int_equal(unit_named(g, "chief").status, HM_UNIT_LEFT);
}

static void forming_and_leaving_square_each_take_a_move(void **fixture)
{
    game *g = at_move(fixture, "inf infantry 18,10 0", FAR_RED, "");
    assert_refused(g, "line inf", "onehour.not-in-square");
    play(g, "square inf");
    assert_refused(g, "line inf", "onehour.no-action-left");
    play(g, "end; roll 6; end; roll 6");
    assert_refused(g, "move inf 18,11", "onehour.in-square");
    assert_refused(g, "turn inf 90", "onehour.in-square");
    play(g, "line inf");
    assert_attribute(g, "inf", "square", "no");
    assert_refused(g, "move inf 18,11", "onehour.no-action-left");
}

static void a_square_needs_two_bases_of_infantry_in_the_open(void **fixture)
{
    game *g = at_move(
        fixture,
        "weak infantry 5,4 0 attributes: {bases-lost: 1}; cav cavalry 15,4 0; inf infantry 18,14 0",
        FAR_RED, BLOCK("difficult", 12, 16));
    assert_refused(g, "square weak", "onehour.cannot-form-square");
    assert_refused(g, "square cav", "onehour.cannot-form-square");
    assert_refused(g, "square inf", "onehour.square-needs-open");
    assert_legal(at_move(fixture, "inf infantry 18,14 0", FAR_RED, BLOCK("hill", 12, 16)),
                 "square inf");
}

static void a_crossing_keeps_to_its_bridge_at_both_banks(void **fixture)
{
    /* The bridge covers x from 17 to 19, and the banks are at y = 11 and 13. These moves meet them
     * a sixth and five sixths of the way: at x = 17 and 19, at 17.1 and 19.5, and at 16 and 20. */
    static const char river[] =
        "terrain: [" RIVER ", {type: bridge, polygon: [[17, 11], [19, 11], [19, 13], [17, 13]]}]";
    game *g = at_move(fixture, "a infantry 16.5,10.5 0", FAR_RED, river);
    assert_legal(g, "move a 19.5,13.5");
    assert_refused(g, "move a 20.1,13.5", "onehour.off-the-crossing");
    g = at_move(fixture, "a infantry 15,10.5 0", FAR_RED, river);
    assert_refused(g, "move a 21,13.5", "onehour.off-the-crossing");
}

static void a_dash_from_cover_to_cover_tests_resolve_if_it_crosses_the_open(void **fixture)
{
    static const char weary[] = "sk skirmishers 18,10 0 attributes: {hits: 4}; inf infantry 3,3 0";
    game *g = at_move(fixture, weary, FAR_RED, "terrain: [" TOWN ", " WOODS(12) "]");
    play(g, "move sk 19,16");
    assert_stands(g, "sk", 1900, 1600, 0);
    g = at_move(fixture, weary, FAR_RED, "terrain: [" TOWN ", " WOODS(12.1) "]");
    play(g, "move sk 19,16");
    assert_gone(g, "sk");
}

static void a_base_of_foot_is_four_inches_by_one(void **fixture)
{
    game *g = at_move(fixture, "foot infantry 18,10 0", FAR_RED, "");
    hm_point corners[4];
    assert_string_equal(prompt_of(g).message.key, "onehour.ask-move");
    assert_int_equal(hm_outline(corners, 4, g->state, HM_OBJECT_UNIT, 0), 4);
    for (int i = 0; i < 4; i++) {
        assert_true(corners[i].x == spot(1600, 0).x || corners[i].x == spot(2000, 0).x);
        assert_true(corners[i].y == spot(0, 950).y || corners[i].y == spot(0, 1050).y);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_unit_moves_once_to_any_point_and_facing),
        GAME_TEST(a_move_a_hair_too_long_is_refused_with_both_distances),
        GAME_TEST(each_type_has_its_allowance),
        GAME_TEST(orders_go_to_ones_own_units_in_their_phase),
        GAME_TEST(only_skirmishers_pass_through_or_are_passed_through),
        GAME_TEST(a_unit_pivots_first_to_pass_a_gap),
        GAME_TEST(units_keep_an_inch_from_the_enemy_all_the_way),
        GAME_TEST(a_unit_within_an_inch_may_only_draw_clear),
        GAME_TEST(terrain_admits_only_some_troops),
        GAME_TEST(a_stream_is_crossed_from_bank_to_bank),
        GAME_TEST(a_river_is_crossed_only_at_a_bridge_or_ford),
        GAME_TEST(guns_cross_a_stream_by_a_bridge_alone),
        GAME_TEST(leaving_cover_tests_resolve_at_once),
        GAME_TEST(a_commander_blocks_nothing_and_gives_way),
        GAME_TEST(a_commander_with_nowhere_to_go_quits_the_field),
        GAME_TEST(forming_and_leaving_square_each_take_a_move),
        GAME_TEST(a_square_needs_two_bases_of_infantry_in_the_open),
        GAME_TEST(a_crossing_keeps_to_its_bridge_at_both_banks),
        GAME_TEST(a_dash_from_cover_to_cover_tests_resolve_if_it_crosses_the_open),
        GAME_TEST(a_base_of_foot_is_four_inches_by_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
