/* The moves that the legal list offers, out of all that could be made. */
#include "boardless/table.h"
#include "rules/boardless/sample.h"

#include <stdio.h>

#define FAR_FOE PIECE(foe, infantry, 12, 21)

static bool lists_move(game *g, double x, double y)
{
    hm_action legal[256];
    const int count = hm_legal(legal, 256, g->state), unit = hm_unit_find(g->scenario, "a");
    for (int i = 0; i < count; i++)
        if (legal[i].unit == unit && legal[i].point.x == inches(x) && legal[i].point.y == inches(y))
            return true;
    return false;
}

/* The last two are to just within 8 inches of the foe, and towards its headquarters. */
static void a_piece_in_the_open_is_offered_six_marches_and_two_approaches(void **fixture)
{
    game *g = on_table(fixture, PIECE(a, infantry, 12, 10), FAR_FOE, "");
    assert_true(lists_move(g, 12, 14) && lists_move(g, 12, 6));
    assert_true(lists_move(g, 9.2, 12.8) && lists_move(g, 14.8, 12.8));
    assert_true(lists_move(g, 8, 10) && lists_move(g, 16, 10));
    assert_true(lists_move(g, 12, 13.1));
    assert_int_equal(count_listed(g, "move a "), 8);
}

static void a_march_that_is_barred_is_offered_at_half_its_length(void **fixture)
{
    game *g = on_table(fixture,
                       PIECE(a, infantry, 12, 10) PIECE(b, infantry, 12, 14)
                           PIECE(c, infantry, 8, 10) PIECE(d, infantry, 14.8, 12.8),
                       FAR_FOE, "");
    assert_true(lists_move(g, 12, 12) && lists_move(g, 10, 10) && lists_move(g, 13.4, 11.4));
    assert_false(lists_move(g, 14, 10));
}

static void a_piece_that_is_in_range_is_offered_the_range_of_a_volley(void **fixture)
{
    game *g = on_table(fixture, PIECE(a, infantry, 12, 15), FAR_FOE, "");
    assert_true(lists_move(g, 12, 17.1));
}

static void a_wood_is_entered_at_whichever_of_its_four_places_is_free(void **fixture)
{
    for (int vacant = 0; vacant < 4; vacant++) {
        const double x[] = {11.2, 12.8, 11.2, 12.8}, y[] = {11.2, 11.2, 12.8, 12.8};
        char blue[512];
        int length = snprintf(blue, sizeof blue, PIECE(a, infantry, 12, 9.5));
        for (int i = 0; i < 4; i++)
            if (i != vacant)
                length += snprintf(blue + length, sizeof blue - length,
                                   "{type: infantry, at: [%g, %g]},", x[i], y[i]);
        game *g = on_table(fixture, blue, FAR_FOE, "terrain: [{type: woods, at: [12, 12]}]");
        assert_true(lists_move(g, x[vacant], y[vacant]));
    }
}

static void a_headquarters_is_offered_to_a_piece_beside_it_but_not_to_one_within(void **fixture)
{
    assert_true(lists_move(on_table(fixture, PIECE(a, infantry, 4.5, 2), FAR_FOE, ""), 1.2, 1.2));
    assert_false(lists_move(on_table(fixture, PIECE(a, infantry, 3.5, 2), FAR_FOE, ""), 1.2, 1.2));
}

static void a_stream_is_entered_by_half_a_piece_and_a_bridge_at_its_middle(void **fixture)
{
    game *g = on_table(fixture, PIECE(a, infantry, 12, 10), FAR_FOE,
                       "terrain: [{type: stream, line: [[0, 13.2], [24, 13.2]], width: 2},"
                       " {type: bridge, at: [14, 13.2]}]");
    assert_true(lists_move(g, 12, 12.7) && lists_move(g, 14, 13.2));
}

static void the_nearest_target_is_one_that_can_be_attacked_and_of_the_lower_side(void **fixture)
{
    game *g = begin(
        fixture,
        "{format: 1, rules: boardless, first: Blue, umpire: true, terrain: [{type: woods,"
        " at: [12, 15]}], sides: ["
        "{name: Blue, headquarters: [12, 2], units: [{type: cavalry, at: [12, 12]}]},"
        "{name: Red, headquarters: [12, 22], units: [{id: hid, type: infantry, at: [12, 21]}]},"
        "{name: Green, headquarters: [2, 12], units: [{id: west, type: infantry, at: [7, 12]}]}]}");
    const hm_point at = {inches(12), inches(12)};
    const battle *b = battle_of(g->state);
    const unsigned horse = type_of(b, &b->pieces[0])->arm_bit;
    assert_int_equal(hm_bl_nearest_target(b, 0, horse, at), hm_unit_find(g->scenario, "west"));
    play(g, "umpire-add Red infantry 17,12");
    assert_int_equal(hm_bl_nearest_target(b, 0, horse, at), hm_unit_find(g->scenario, "extra1"));
    play(g, "umpire-place hid 12,15");
    assert_int_equal(hm_bl_nearest_target(b, 0, horse, at), hm_unit_find(g->scenario, "extra1"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_piece_in_the_open_is_offered_six_marches_and_two_approaches),
        GAME_TEST(a_march_that_is_barred_is_offered_at_half_its_length),
        GAME_TEST(a_piece_that_is_in_range_is_offered_the_range_of_a_volley),
        GAME_TEST(a_wood_is_entered_at_whichever_of_its_four_places_is_free),
        GAME_TEST(a_headquarters_is_offered_to_a_piece_beside_it_but_not_to_one_within),
        GAME_TEST(a_stream_is_entered_by_half_a_piece_and_a_bridge_at_its_middle),
        GAME_TEST(the_nearest_target_is_one_that_can_be_attacked_and_of_the_lower_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
