#include "checkerboard/position.h"

static void a_headquarters_held_by_infantry_through_the_defenders_turn_wins(void **fixture)
{
    game *g = position(fixture, "foot infantry h7", "foe infantry a8", "");
    play(g, "move foot h8; end");
    assert_told(g, "checkerboard.besieged");
    assert_to_act(g, "Red");
    play(g, "end");
    assert_result(g, "Blue", "checkerboard.headquarters-held");
    assert_int_equal(hm_legal(NULL, 0, g->state), 0);
    assert_refused(g, "end", "game.over");
}

static void a_headquarters_cleared_by_fire_may_be_entered_in_the_same_turn(void **fixture)
{
    game *g = position(fixture, "foot infantry h7", "guard infantry h8, foe infantry a8", "");
    play(g, "end; attack foot h8; roll 6; end; advance foot h8; end; end");
    assert_result(g, "Blue", "checkerboard.headquarters-held");
}

static void cavalry_and_guns_cannot_hold_a_headquarters_but_all_foot_can(void **fixture)
{
    game *g = position(fixture, "horse cavalry h8, gun artillery h8", "foe infantry a8", "");
    play(g, "end; end");
    assert_to_act(g, "Blue");
    g = position(fixture, "p warrior h8", "foe infantry a8", "");
    play(g, "end; end");
    assert_result(g, "Blue", "checkerboard.headquarters-held");
    g = period_position(fixture, "mexican-american", "united-states", "p light-cavalry h8",
                        "mexico", "foe infantry a8", "");
    play(g, "dismount p; end; end");
    assert_result(g, "Blue", "checkerboard.headquarters-held");
}

static void driving_the_infantry_out_retakes_a_headquarters(void **fixture)
{
    game *g = position(fixture, "foot infantry h7, horse cavalry h7", "foe infantry f8", "");
    play(g, "move foot h8; move horse h8; end; end; end; attack foe h8; roll 5; retreat foot; end");
    assert_to_act(g, "Blue");
    assert_at(g, "horse", "h8");
}

static void when_both_headquarters_fall_the_first_taken_decides(void **fixture)
{
    game *g = position(fixture, "foot infantry h7", "foe infantry a2", "");
    play(g, "move foot h8; end; move foe a1; end");
    assert_result(g, "Blue", "checkerboard.headquarters-held");
}

static void a_side_with_no_pieces_is_out_at_once(void **fixture)
{
    game *g = position(fixture, "foot infantry d4", "foe infantry d5", "");
    play(g, "end; attack foot d5; roll 6");
    assert_result(g, "Blue", "checkerboard.last-standing");
}

static void the_game_is_drawn_after_a_hundred_turns_each(void **fixture)
{
    game *g = position(fixture, "foot infantry b2", "foe infantry g7", "");
    for (int turn = 1; turn < 100; turn++)
        play(g, "end; end");
    play(g, "end");
    assert_to_act(g, "Red");
    play(g, "end");
    assert_result(g, "nobody", "checkerboard.turn-limit");
    assert_int_equal(hm_turn(g->state), 100);
}

static void under_the_option_a_side_may_withdraw_at_the_end_of_its_turn(void **fixture)
{
    game *g =
        position(fixture, "foot infantry b2", "foe infantry g7", "options: {withdrawal: true}");
    assert_refused(g, "withdraw", "checkerboard.wrong-phase");
    play(g, "end; end; end; withdraw");
    assert_result(g, "Blue", "checkerboard.withdrawal");
    assert_at(g, "foe", "g7");
}

static void under_the_option_a_side_that_has_lost_a_quarter_must_withdraw(void **fixture)
{
    game *four = position(fixture, "foot infantry d4",
                          "foe infantry d5, p infantry a8, q infantry a8, r infantry a8",
                          "options: {withdrawal: true}");
    game *five =
        position(fixture, "foot infantry d4",
                 "foe infantry d5, p infantry a8, q infantry a8, r infantry a8, s infantry a8",
                 "options: {withdrawal: true}");
    play(four, "end; attack foot d5; roll 6; end; end; end");
    play(five, "end; attack foot d5; roll 6; end; end; end");
    assert_result(four, "Blue", "checkerboard.withdrawal");
    assert_phase(five, "withdraw");
}

/* Blue in the south, Green in the north and Red in the west, listed out of their clockwise order.
 */
static game *three_sides(void **fixture, const char *first, const char *blue, const char *green,
                         const char *red)
{
    char blues[512], greens[512], reds[512];
    return begin(fixture,
                 "{format: 1, rules: checkerboard, first: %s, sides: ["
                 " {name: Blue, edge: south, headquarters: d1, units: %s},"
                 " {name: Green, edge: north, headquarters: d8, units: %s},"
                 " {name: Red, edge: west, headquarters: a4, units: %s}]}",
                 first, units_from(blues, sizeof blues, blue),
                 units_from(greens, sizeof greens, green), units_from(reds, sizeof reds, red));
}

static void the_highest_roller_starts_and_play_goes_clockwise(void **fixture)
{
    game *g = three_sides(fixture, "null", "p infantry f1", "q infantry e8", "r infantry a5");
    play(g, "roll 3; roll 5; roll 5");
    assert_told(g, "game.roll-off-tied");
    play(g, "roll 2; roll 1"); /* only Green and Red roll again */
    assert_to_act(g, "Green");
    play(g, "end");
    assert_to_act(g, "Blue");
    play(g, "end");
    assert_to_act(g, "Red");
    assert_int_equal(hm_turn(g->state), 1);
    play(g, "end");
    assert_int_equal(hm_turn(g->state), 2);
}

static void a_retreat_may_pass_a_third_side_but_not_end_on_it(void **fixture)
{
    game *g = three_sides(fixture, "Blue", "p infantry e4, q infantry e2",
                          "passed infantry d5, met infantry c3", "r infantry e5, s infantry e3");
    play(g, "end; attack p e5; roll 5; attack q e3; roll 5");
    assert_at(g, "r", "c5");
    assert_gone(g, "s");
}

static void a_beaten_side_leaves_the_board_and_the_rest_play_on(void **fixture)
{
    game *g = three_sides(fixture, "Blue", "p infantry b4", "q infantry e8", "r infantry h5");
    play(g, "move p a4; end; end");
    assert_told(g, "checkerboard.side-out");
    assert_gone(g, "r");
    assert_to_act(g, "Green");
    play(g, "end; end"); /* Green's turn and Blue's, and Red's seat is passed over */
    assert_to_act(g, "Green");
}

static void infantry_that_retreats_into_a_headquarters_has_not_held_it_for_a_turn(void **fixture)
{
    game *g = begin(fixture,
                    "{format: 1, rules: checkerboard, first: Blue, sides: ["
                    " {name: Blue, headquarters: d7, units: [{id: p, type: infantry, at: d4}]},"
                    " {name: Red, headquarters: h8, units: [{id: q, type: infantry, at: d5}]}]}");
    play(g, "end; attack p d5; roll 5; end");
    assert_at(g, "q", "d7");
    assert_to_act(g, "Red");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_headquarters_held_by_infantry_through_the_defenders_turn_wins),
        GAME_TEST(a_headquarters_cleared_by_fire_may_be_entered_in_the_same_turn),
        GAME_TEST(cavalry_and_guns_cannot_hold_a_headquarters_but_all_foot_can),
        GAME_TEST(driving_the_infantry_out_retakes_a_headquarters),
        GAME_TEST(when_both_headquarters_fall_the_first_taken_decides),
        GAME_TEST(a_side_with_no_pieces_is_out_at_once),
        GAME_TEST(the_game_is_drawn_after_a_hundred_turns_each),
        GAME_TEST(under_the_option_a_side_may_withdraw_at_the_end_of_its_turn),
        GAME_TEST(under_the_option_a_side_that_has_lost_a_quarter_must_withdraw),
        GAME_TEST(the_highest_roller_starts_and_play_goes_clockwise),
        GAME_TEST(a_retreat_may_pass_a_third_side_but_not_end_on_it),
        GAME_TEST(a_beaten_side_leaves_the_board_and_the_rest_play_on),
        GAME_TEST(infantry_that_retreats_into_a_headquarters_has_not_held_it_for_a_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
