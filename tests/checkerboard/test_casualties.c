#include "checkerboard/position.h"

#define SPARE ", spare infantry h7"

static void all_dice_are_rolled_before_kills_and_then_retreats_are_chosen(void **fixture)
{
    game *g = position(fixture, "horse cavalry d4",
                       "p infantry d5, q infantry d5, r infantry d5" SPARE, "");
    play(g, "end; attack horse d5; roll 5");
    assert_to_act(g, "dice");
    play(g, "roll 6");
    assert_to_act(g, "Red");
    assert_refused(g, "retreat p", "checkerboard.no-such-result");
    assert_refused(g, "remove spare", "checkerboard.not-under-attack");
    assert_refused(g, "end", "checkerboard.results-first");
    play(g, "remove q; retreat r");
    assert_gone(g, "q");
    assert_at(g, "r", "d7");
    assert_at(g, "p", "d5");
    assert_to_act(g, "Blue");
}

static void the_last_piece_in_a_square_is_not_asked_about(void **fixture)
{
    game *g = position(fixture, "horse cavalry d4", "p infantry d5, q infantry d5", "");
    play(g, "end; attack horse d5; roll 6; roll 5; remove p");
    assert_at(g, "q", "d7");
}

static void excess_results_are_lost_and_the_order_of_the_dice_is_forgotten(void **fixture)
{
    game *a = position(fixture, "horse cavalry d4", "p infantry d5" SPARE, "");
    game *b = position(fixture, "horse cavalry d4", "p infantry d5" SPARE, "");
    play(a, "end; attack horse d5; roll 5; roll 6");
    play(b, "end; attack horse d5; roll 6; roll 1");
    assert_gone(a, "p");
    assert_true(hm_state_hash(a->state) == hm_state_hash(b->state));
}

static game *repulse(void **fixture, const char *blue, const char *red, const char *more)
{
    game *g = position(fixture, blue, red, more);
    play(g, "end; attack foot d5; roll 5");
    return g;
}

static void a_piece_in_the_last_two_rows_retreats_off_the_board(void **fixture)
{
    game *g = position(fixture, "p infantry c6, q infantry e5",
                       "second infantry c7, third infantry e6", "");
    play(g, "end; attack p c7; roll 5");
    assert_told(g, "checkerboard.lost-off-board");
    play(g, "attack q e6; roll 5");
    assert_at(g, "third", "e8");
}

static void an_enemy_in_either_square_behind_cuts_off_a_retreat(void **fixture)
{
    assert_gone(repulse(fixture, "foot infantry d4, p infantry d6", "foe infantry d5" SPARE, ""),
                "foe");
    assert_gone(repulse(fixture, "foot infantry d4, p infantry d7", "foe infantry d5" SPARE, ""),
                "foe");
}

static void a_full_square_is_fatal_at_the_end_but_not_on_the_way(void **fixture)
{
    game *g =
        repulse(fixture, "foot infantry d4",
                "foe infantry d5, p infantry d7, q infantry d7, r infantry d7, s infantry d7", "");
    assert_told(g, "checkerboard.lost-no-room");
    g = repulse(fixture, "foot infantry d4",
                "foe infantry d5, p infantry d6, q infantry d6, r infantry d6, s infantry d6", "");
    assert_at(g, "foe", "d7");
}

static void cavalry_retreating_into_or_through_woods_is_removed(void **fixture)
{
    assert_gone(
        repulse(fixture, "foot infantry d4", "foe cavalry d5" SPARE, "terrain: {woods: d7}"),
        "foe");
    assert_gone(
        repulse(fixture, "foot infantry d4", "foe cavalry d5" SPARE, "terrain: {woods: d6}"),
        "foe");
    assert_at(repulse(fixture, "foot infantry d4", "foe infantry d5", "terrain: {woods: d6}"),
              "foe", "d7");
}

static void a_stream_does_not_stop_a_retreat_but_a_river_does(void **fixture)
{
    assert_at(repulse(fixture, "foot infantry d4", "foe infantry d5", "terrain: {stream: d6}"),
              "foe", "d7");
    assert_gone(
        repulse(fixture, "foot infantry d4", "foe infantry d5" SPARE, "terrain: {river: d6}"),
        "foe");
}

static void a_retreat_is_toward_the_owners_edge_wherever_the_attack_came_from(void **fixture)
{
    assert_at(repulse(fixture, "foot infantry c5", "foe infantry d5", ""), "foe", "d7");
}

static void a_gun_that_retreated_may_still_move_or_fire_in_its_turn(void **fixture)
{
    game *g = repulse(fixture, "foot infantry d4", "gun artillery d5", "");
    play(g, "end");
    assert_legal(g, "move gun d6");
    play(g, "end");
    assert_legal(g, "attack gun d4");
}

static void napoleonic_russians_retreat_one_square(void **fixture)
{
    game *g = period_position(fixture, "napoleonic", "france", "foot infantry d6", "russia",
                              "foe infantry d7", "");
    play(g, "end; attack foot d7; roll 5");
    assert_at(g, "foe", "d8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(all_dice_are_rolled_before_kills_and_then_retreats_are_chosen),
        GAME_TEST(the_last_piece_in_a_square_is_not_asked_about),
        GAME_TEST(excess_results_are_lost_and_the_order_of_the_dice_is_forgotten),
        GAME_TEST(a_piece_in_the_last_two_rows_retreats_off_the_board),
        GAME_TEST(an_enemy_in_either_square_behind_cuts_off_a_retreat),
        GAME_TEST(a_full_square_is_fatal_at_the_end_but_not_on_the_way),
        GAME_TEST(cavalry_retreating_into_or_through_woods_is_removed),
        GAME_TEST(a_stream_does_not_stop_a_retreat_but_a_river_does),
        GAME_TEST(a_retreat_is_toward_the_owners_edge_wherever_the_attack_came_from),
        GAME_TEST(a_gun_that_retreated_may_still_move_or_fire_in_its_turn),
        GAME_TEST(napoleonic_russians_retreat_one_square),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
