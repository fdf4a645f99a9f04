#include "boardless/table.h"

#include <stdio.h>

static hm_status check_list(hm_file_info *info, hm_error *error, const char *keys)
{
    char yaml[256];
    int length = snprintf(yaml, sizeof yaml, "{format: 1, kind: army, rules: boardless, %s}", keys);
    return hm_check_bytes(info, yaml, length, NULL, error);
}

static void a_list_is_priced_as_on_the_board(void **fixture)
{
    hm_file_info info = {0};
    hm_error error = {0};
    (void)fixture;
    assert_int_equal(check_list(&info, &error, "pieces: {infantry: {guard: 2}, light-cavalry: 1}"),
                     HM_OK);
    assert_string_equal(info.rules, "boardless");
    assert_int_equal(info.pieces, 3);
    assert_int_equal(info.points, 3 + 3 + 5);
    assert_int_equal(check_list(&info, &error, "points: 11, pieces: {artillery: 3}"),
                     HM_ERROR_INVALID);
    assert_string_equal(error.message.key, "checkerboard.over-points");
    assert_int_equal(info.points, 12);
    assert_int_equal(info.limit, 11);
}

static void a_list_holds_as_many_pieces_as_a_side_may_buy(void **fixture)
{
    hm_file_info info = {0};
    hm_error error = {0};
    (void)fixture;
    assert_int_equal(check_list(&info, &error, "pieces: {infantry: 32}"), HM_OK);
    assert_int_equal(check_list(&info, &error, "pieces: {infantry: 33}"), HM_ERROR_INVALID);
    assert_string_equal(error.message.key, "checkerboard.army-too-large");
    assert_int_equal(
        check_list(&info, &error, "data: {most-bought: {two-sides: 33}}, pieces: {infantry: 33}"),
        HM_OK);
}

static void a_period_written_for_the_board_is_played_without_it(void **fixture)
{
    game *g = begin(fixture, "{format: 1, rules: boardless, period: american-civil-war,"
                             " allotment: {}, first: Grey, sides: ["
                             " {name: Grey, army: american-civil-war/confederacy},"
                             " {army: american-civil-war/union}]}");
    hm_action action;
    while (hm_to_act(g->state) != HM_DICE) {
        hm_legal(&action, 1, g->state);
        assert_int_equal(hm_apply(g->state, g->state, &action, NULL, NULL), HM_OK);
    }
    assert_int_equal(roll_ones(g), 5);
    assert_to_act(g, "Grey");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_is_priced_as_on_the_board),
        cmocka_unit_test(a_list_holds_as_many_pieces_as_a_side_may_buy),
        GAME_TEST(a_period_written_for_the_board_is_played_without_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
