#include "boardless/table.h"

#define OPEN(more)                                                                                 \
    "{format: 1, rules: boardless, sides: [{name: Blue, units: [{id: a, type: cavalry}, {id: b, "  \
    "type: infantry}]},"                                                                           \
    " {name: Red, units: [{id: foe, type: infantry}]}], " more "}"
#define ONE_EACH(more)                                                                             \
    TABLE, "null", PIECE(a, infantry, 8, 8), "null", PIECE(foe, infantry, 20, 16), more

static void terrain_goes_in_ones_own_half_clear_of_the_camp_and_of_other_terrain(void **fixture)
{
    game *g = begin(fixture, OPEN("allotment: {woods: 2}"));
    assert_refused(g, "terrain woods 12 5.9", "boardless.outside-set-up");
    assert_refused(g, "terrain woods 12 10.1", "boardless.outside-set-up");
    assert_refused(g, "terrain hill 12 8", "checkerboard.no-such-terrain-left");
    play(g, "terrain woods 12 10; terrain woods 12 14");
    assert_refused(g, "terrain woods 15.9 10", "boardless.overlaps-terrain");
    play(g, "terrain woods 16 10; terrain woods 2 18");
    assert_phase(g, "headquarters");
}

static void terrain_keeps_off_what_the_scenario_has_placed(void **fixture)
{
    game *g = begin(fixture, "{format: 1, rules: boardless, allotment: {woods: 1}, sides: ["
                             "{headquarters: [4, 4], units: [" PIECE(
                                 a, cavalry, 12, 8) "]}, {army: basic/small}]}");
    assert_refused(g, "terrain woods 4 7", "boardless.overlaps-headquarters");
    assert_refused(g, "terrain woods 13 8", "boardless.terrain-on-piece");
}

static void headquarters_and_pieces_start_within_four_inches_of_the_edge(void **fixture)
{
    game *g = begin(fixture, OPEN(""));
    assert_refused(g, "headquarters 12 4.1", "boardless.outside-set-up");
    play(g, "headquarters 12 4; headquarters 12 22");
    assert_refused(g, "place a 6 4.1", "boardless.outside-set-up");
    hm_action wanted = action_from(g, "place a 6 15"), found;
    assert_int_equal(hm_nearest(&found, g->state, &wanted, NULL), HM_OK);
    assert_int_equal(found.point.y, inches(4));
    play(g, "place a 6 4");
    assert_refused(g, "place b 6.5 4", "boardless.overlap");
    play(g, "place b 7 4; place foe 3 20; roll 2; roll 5");
    roll_ones(g);
    assert_to_act(g, "Red");
}

static void a_headquarters_cannot_be_pitched_over_two_sides(void **fixture)
{
    game *g =
        begin(fixture, "{format: 1, rules: boardless, sides: [{units: [" PIECE(
                           a, infantry, 11, 2) "]}, {units: [" PIECE(foe, infantry, 13, 2) "]}]}");
    assert_refused(g, "headquarters 12 2", "boardless.bad-headquarters");
}

static void a_side_buys_no_more_than_thirty_two_pieces(void **fixture)
{
    game *g = begin_bundled(fixture, "boardless/points");
    for (int i = 0; i < 32; i++) {
        assert_to_act(g, "Blue");
        play(g, "buy infantry militia");
    }
    assert_to_act(g, "Red");
}

static void a_piece_with_no_room_left_in_camp_is_left_behind(void **fixture)
{
    game *g = begin(
        fixture,
        "{format: 1, rules: boardless, terrain: [{type: woods, polygon: "
        "[[1.2, 0], [20, 0], [20, 5], [1.2, 5]]}], sides: [{headquarters: [22, 2], units: [" PIECE(
            w, infantry, 21, 1) PIECE(x, infantry, 23, 1) PIECE(y, infantry, 21, 3)
            PIECE(z, infantry, 23,
                  3) "{id: a, type: cavalry}, {id: b, type: cavalry}, {id: c, type: cavalry}]},"
                     " {headquarters: [12, 22], units: [" PIECE(foe, infantry, 12, 20) "]}]}");
    play(g, "place a 0.7 1.1; place b 0.7 2.9");
    assert_told(g, "checkerboard.left-behind");
    assert_int_equal(unit_named(g, "c").status, HM_UNIT_LEFT);
}

static void with_three_sides_play_goes_clockwise_and_a_loser_leaves_the_table(void **fixture)
{
    game *g = begin(fixture,
                    "{format: 1, rules: boardless, first: Blue, sides: ["
                    "{name: Blue, edge: south, headquarters: [12, 2], units: [" PIECE(
                        a, infantry, 2,
                        12) "]},"
                            "{name: Green, edge: north, headquarters: [12, 22], units: [" PIECE(
                                b, infantry, 12,
                                20) "]},"
                                    "{name: Red, edge: west, headquarters: [2, 12], units: [" PIECE(
                                        c, infantry, 20, 12) "]}]}");
    roll_ones(g);
    pass_turn(g);
    assert_to_act(g, "Red");
    pass_turn(g);
    assert_gone(g, "c");
    assert_to_act(g, "Green");
}

static void a_scenario_is_refused_for_what_could_not_be_on_the_table(void **fixture)
{
    assert_problem(fixture, "boardless.table-too-small", ONE_EACH("data: {square: 7}"));
    assert_problem(fixture, "boardless.terrain-overlaps",
                   ONE_EACH("terrain: [{type: hill, at: [12, 12]}, {type: woods, at: [15, 12]}]"));
    assert_problem(fixture, "boardless.overlaps-terrain",
                   ONE_EACH("terrain: [{type: hill, at: [5, 2]}]"));
    assert_problem(fixture, "boardless.overhangs", ONE_EACH("table: {width: 23}"));
    assert_problem(fixture, "boardless.barred", ONE_EACH("terrain: [{type: river, at: [8, 8]}]"));
    assert_problem(fixture, "boardless.no-site",
                   OPEN("terrain: [{type: rough, line: [[0, 2], [24, 2]], width: 1}]"));
    assert_problem(fixture, "boardless.army-does-not-fit", TABLE, "null",
                   "{type: infantry, count: 97}", "null", PIECE(foe, infantry, 20, 16), "");
}

static void the_umpire_may_put_a_piece_only_where_it_could_stand(void **fixture)
{
    game *g = begin(fixture, ONE_EACH("umpire: true"));
    assert_refused(g, "umpire-place a 20 16.5", "boardless.overlap");
    play(g, "umpire-add Blue cavalry 12 12; umpire-remove a");
    assert_stands(g, "extra1", 12, 12);
    play(g, "umpire-remove extra1");
    assert_result(g, "Red", "checkerboard.last-standing");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(terrain_goes_in_ones_own_half_clear_of_the_camp_and_of_other_terrain),
        GAME_TEST(terrain_keeps_off_what_the_scenario_has_placed),
        GAME_TEST(headquarters_and_pieces_start_within_four_inches_of_the_edge),
        GAME_TEST(a_headquarters_cannot_be_pitched_over_two_sides),
        GAME_TEST(a_side_buys_no_more_than_thirty_two_pieces),
        GAME_TEST(a_piece_with_no_room_left_in_camp_is_left_behind),
        GAME_TEST(with_three_sides_play_goes_clockwise_and_a_loser_leaves_the_table),
        GAME_TEST(a_scenario_is_refused_for_what_could_not_be_on_the_table),
        GAME_TEST(the_umpire_may_put_a_piece_only_where_it_could_stand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
