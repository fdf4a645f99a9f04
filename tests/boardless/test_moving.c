#include "boardless/table.h"

#include <string.h>

#define FAR_FOE PIECE(foe, infantry, 23, 17)
#define STREAM "{type: stream, line: [[0, 12], [24, 12]], width: 2}"
#define RIVER "{type: river, line: [[0, 12], [24, 12]], width: 4}"
#define BRIDGE "{type: bridge, at: [12, 12]}"

static void four_dice_say_how_many_pieces_may_move(void **fixture)
{
    game *g = begin(fixture, TABLE, "null", PIECE(a, infantry, 6, 6), "null", FAR_FOE, "");
    play(g, "roll 2; roll 6; roll 3");
    assert_to_act(g, "dice");
    play(g, "roll 4");
    assert_attribute(g, NULL, "moves-left", "15");
    assert_to_act(g, "Blue");
}

static void confederates_and_napoleonic_french_roll_five(void **fixture)
{
    static const struct {
        const char *nation, *period;
        int dice;
    } cases[] = {{"confederacy", "period: american-civil-war", 5},
                 {"france", "period: napoleonic", 5},
                 {"britain", "period: napoleonic", 4},
                 {"france", "period: french-and-indian", 4}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++)
        assert_int_equal(roll_ones(begin(fixture, TABLE, cases[i].nation, PIECE(a, infantry, 6, 6),
                                         "null", FAR_FOE, cases[i].period)),
                         cases[i].dice);
}

static void each_piece_moves_once_and_no_more_pieces_than_the_dice(void **fixture)
{
    game *g = on_table(fixture,
                       PIECE(a, infantry, 6, 6) PIECE(b, infantry, 8, 6) PIECE(c, infantry, 10, 6)
                           PIECE(d, infantry, 12, 6) PIECE(e, infantry, 14, 6),
                       FAR_FOE, "");
    play(g, "move a 6 7");
    assert_refused(g, "move a 6 8", "checkerboard.already-moved");
    assert_refused(g, "move foe 23 16", "checkerboard.not-yours");
    play(g, "move b 8 7; move c 10 7; move d 12 7");
    assert_refused(g, "move e 14 7", "boardless.no-moves-left");
    assert_int_equal(count_listed(g, "move"), 0);
}

static void a_move_is_measured_exactly_in_any_direction(void **fixture)
{
    game *g =
        on_table(fixture, PIECE(a, infantry, 10, 6) PIECE(b, "light-cavalry", 16, 1), FAR_FOE, "");
    assert_legal(g, "move a 12.4 9.2"); /* 2.4, 3.2, 4 */
    const char *why = assert_refused(g, "move a 10 10.01", "boardless.too-far");
    assert_non_null(strstr(why, "moves 4in"));
    assert_non_null(strstr(why, "4.01"));
    assert_refused(g, "move a 12.4 9.2001", "boardless.too-far");
    assert_refused(g, "move a 10 6", "boardless.same-point");
    assert_refused(g, "move b 16 -0.1", "boardless.off-table");
    assert_refused(g, "move b 16 13.1", "boardless.too-far");
    play(g, "move a 10.25 7.5; move b 16 13");
    assert_stands(g, "a", 10.25, 7.5);
}

static void a_piece_passes_friends_but_not_enemies_and_overlaps_neither(void **fixture)
{
    game *g = on_table(fixture, PIECE(a, cavalry, 10, 8) PIECE(b, infantry, 10, 10),
                       PIECE(foe, infantry, 12, 8) PIECE(other, infantry, 7, 9), "");
    assert_legal(g, "move a 10 11");
    assert_refused(g, "move a 10 10.9", "boardless.overlap");
    assert_refused(g, "move a 14 8", "boardless.way-blocked");
    assert_legal(g, "move a 4 8"); /* brushing the other */
    assert_refused(g, "move a 4 8.01", "boardless.way-blocked");
}

static void horse_cannot_enter_or_cross_woods_but_foot_can(void **fixture)
{
    game *g = on_table(fixture, PIECE(horse, cavalry, 12, 9) PIECE(foot, infantry, 14, 9), FAR_FOE,
                       "terrain: [{type: woods, at: [12, 12]}]");
    assert_refused(g, "move horse 12 11", "boardless.barred");
    assert_refused(g, "move horse 12 16", "boardless.barred");
    assert_legal(g, "move horse 12 9.9");
    assert_legal(g, "move foot 12 12");
}

static void a_move_ends_within_an_inch_of_entering_a_stream(void **fixture)
{
    game *g = on_table(fixture, PIECE(a, cavalry, 6, 9), FAR_FOE, "terrain: [" STREAM "]");
    assert_refused(g, "move a 6 13.1", "boardless.must-stop");
    assert_refused(g, "move a 6 12.01", "boardless.must-stop");
    assert_refused(g, "move a 12 11.5", "boardless.must-stop"); /* 1.3 inches of wading */
    assert_legal(g, "move a 6 12");
    play(g, "move a 6 11.5");
    pass_turn(g);
    pass_turn(g);
    assert_legal(g, "move a 6 19.5");
    assert_legal(g, "move a 14 11.5");
}

static void a_piece_that_steps_off_a_bridge_stops_in_the_stream(void **fixture)
{
    game *g =
        on_table(fixture, PIECE(a, cavalry, 12, 12), FAR_FOE, "terrain: [" STREAM "," BRIDGE "]");
    assert_legal(g, "move a 14.9 12");
    assert_refused(g, "move a 15.1 12", "boardless.must-stop");
}

static void a_piece_that_leaves_a_winding_stream_stops_on_meeting_it_again(void **fixture)
{
    game *g =
        on_table(fixture, PIECE(a, cavalry, 8, 10), FAR_FOE,
                 "terrain: [{type: stream, line: [[8, 6], [8, 16], [12, 16], [12, 6]], width: 1}]");
    assert_legal(g, "move a 12 10");
    assert_refused(g, "move a 13 10", "boardless.must-stop");
}

static void a_bridge_cancels_four_inches_of_water(void **fixture)
{
    const char *const waters[][2] = {{"terrain: [" RIVER "," BRIDGE "]", "boardless.barred"},
                                     {"terrain: [" BRIDGE "," STREAM "]", "boardless.must-stop"}};
    for (int i = 0; i < 2; i++) {
        game *g = on_table(fixture, PIECE(on, cavalry, 10.1, 9) PIECE(off, cavalry, 14.1, 9),
                           FAR_FOE, waters[i][0]);
        assert_legal(g, "move on 10.1 16");
        assert_refused(g, "move off 14.1 16", waters[i][1]);
        assert_refused(g, "move on 9.8 16", waters[i][1]);
    }
}

/* A straight stream is judged by a shorter road than one with a bend, however slight. */
static void a_stream_is_the_same_however_many_points_draw_it(void **fixture)
{
    const char *const pieces = PIECE(a, cavalry, 9, 9.3) PIECE(b, cavalry, 15, 12.2);
    game *straight = on_table(fixture, pieces, FAR_FOE, "terrain: [" STREAM "]");
    game *jointed =
        on_table(fixture, pieces, FAR_FOE,
                 "terrain: [{type: stream, line: [[0, 12], [11, 12], [24, 12]], width: 2}]");
    hm_action move = action_from(straight, "move a 9 10");
    int refused = 0;
    for (move.unit = 0; move.unit < 2; move.unit++)
        for (move.point.x = inches(6); move.point.x < inches(18); move.point.x += inches(0.37))
            for (move.point.y = inches(10); move.point.y < inches(14);
                 move.point.y += inches(0.23)) {
                hm_status status = hm_check(straight->state, &move, NULL);
                assert_int_equal(hm_check(jointed->state, &move, NULL), status);
                refused += status != HM_OK;
            }
    assert_true(refused > 0);
}

static void a_slanting_move_must_keep_to_the_bridge_from_bank_to_bank(void **fixture)
{
    game *g = on_table(fixture, PIECE(a, "light-cavalry", 9, 8), FAR_FOE,
                       "terrain: [" RIVER "," BRIDGE "]");
    assert_legal(g, "move a 13.08 16");                       /* x is 10.02 at the near bank */
    assert_refused(g, "move a 12.92 16", "boardless.barred"); /* 9.98 there */
    assert_legal(g, "move a 15.64 16");                       /* 13.98 at the far bank */
    assert_refused(g, "move a 15.7 16", "boardless.barred");  /* 14.025 there */
}

static void a_headquarters_holds_four_pieces_of_one_side(void **fixture)
{
    game *g =
        on_table(fixture,
                 PIECE(a, infantry, 1, 1) PIECE(b, infantry, 3, 1) PIECE(c, infantry, 1, 3)
                     PIECE(d, infantry, 3, 3) PIECE(e, cavalry, 6, 2) PIECE(f, cavalry, 18, 21),
                 PIECE(foe, infantry, 22, 23.5), "");
    assert_refused(g, "move e 2 2", "boardless.headquarters-full");
    assert_legal(g, "move a 2 2");
    assert_legal(g, "move e 0.1 0.1");
    assert_refused(g, "move f 21 21", "boardless.headquarters-occupied");
    assert_refused(g, "move f 24 21", "boardless.headquarters-occupied");
}

static void dismounting_is_a_move_unless_it_follows_one(void **fixture)
{
    game *g =
        between_nations(fixture, "united-states",
                        PIECE(a, "light-cavalry", 6, 6) PIECE(b, "light-cavalry", 8, 6)
                            PIECE(c, infantry, 10, 6) PIECE(d, cavalry, 16, 6),
                        "mexico", FAR_FOE,
                        "period: mexican-american, data: {terrain: {bog: {barred-to: infantry}}},"
                        "terrain: [{type: bog, at: [16, 6]}]");
    assert_refused(g, "dismount c", "checkerboard.not-a-dragoon");
    assert_refused(g, "dismount d", "boardless.cannot-dismount-here");
    play(g, "dismount a; move b 8 12; dismount b");
    assert_attribute(g, NULL, "moves-left", "2");
    assert_string_equal(unit_named(g, "b").type, "infantry");
    assert_refused(g, "move a 6 7", "checkerboard.already-moved");
}

static void the_list_goes_forward_back_into_cover_and_into_range(void **fixture)
{
    game *g = on_table(fixture, PIECE(a, infantry, 12, 8), PIECE(foe, infantry, 22, 8),
                       "terrain: [{type: town, at: [9, 8]}]");
    assert_int_equal(count_listed(g, "move a 12,12"), 1);
    assert_int_equal(count_listed(g, "move a 12,4"), 1);
    assert_int_equal(count_listed(g, "move a 14.1,8"), 1);
    assert_int_equal(count_listed(g, "move a 8.2,7.2"), 1);
}

static void an_interface_gets_the_reach_and_the_nearest_legal_move(void **fixture)
{
    game *g = on_table(fixture, PIECE(a, infantry, 12, 8), PIECE(foe, infantry, 12, 11), "");
    hm_point outline[512];
    assert_in_range(hm_reach_outline(outline, 512, g->state, 0), 72, 512);
    assert_int_equal(outline[0].y, inches(10));
    assert_int_equal(hm_reach_outline(outline, 512, g->state, 1), 0);
    assert_true(hm_fire_outline(outline, 512, g->state, 0) > 0);
    assert_int_equal(outline[0].y, inches(16));
    hm_action wanted = action_from(g, "move a 20 8"), found;
    assert_int_equal(hm_nearest(&found, g->state, &wanted, NULL), HM_OK);
    assert_int_equal(found.point.x, inches(16));
    assert_int_equal(found.point.y, inches(8));
}

/* The first way passes 2.5 inches from the centre of the headquarters, and the second 1.8. */
static void a_move_may_pass_close_by_a_headquarters_that_it_could_not_cross(void **fixture)
{
    game *g = on_table(fixture, PIECE(a, cavalry, 18, 22.5) PIECE(b, cavalry, 19, 22.5),
                       PIECE(foe, infantry, 22, 22), "");
    assert_legal(g, "move a 22.5 18");
    assert_refused(g, "move b 22.5 19", "boardless.headquarters-occupied");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(four_dice_say_how_many_pieces_may_move),
        GAME_TEST(confederates_and_napoleonic_french_roll_five),
        GAME_TEST(each_piece_moves_once_and_no_more_pieces_than_the_dice),
        GAME_TEST(a_move_is_measured_exactly_in_any_direction),
        GAME_TEST(a_piece_passes_friends_but_not_enemies_and_overlaps_neither),
        GAME_TEST(horse_cannot_enter_or_cross_woods_but_foot_can),
        GAME_TEST(a_move_ends_within_an_inch_of_entering_a_stream),
        GAME_TEST(a_piece_that_steps_off_a_bridge_stops_in_the_stream),
        GAME_TEST(a_piece_that_leaves_a_winding_stream_stops_on_meeting_it_again),
        GAME_TEST(a_bridge_cancels_four_inches_of_water),
        GAME_TEST(a_stream_is_the_same_however_many_points_draw_it),
        GAME_TEST(a_slanting_move_must_keep_to_the_bridge_from_bank_to_bank),
        GAME_TEST(a_headquarters_holds_four_pieces_of_one_side),
        GAME_TEST(dismounting_is_a_move_unless_it_follows_one),
        GAME_TEST(the_list_goes_forward_back_into_cover_and_into_range),
        GAME_TEST(an_interface_gets_the_reach_and_the_nearest_legal_move),
        GAME_TEST(a_move_may_pass_close_by_a_headquarters_that_it_could_not_cross),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
