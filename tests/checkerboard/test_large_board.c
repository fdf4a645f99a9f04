/* The list of attacks passes over pieces by sets of squares that wrap round every eight ranks and
 * files. That may neither hide a target nor invent one. */
#include "checkerboard/position.h"

#define LARGE "board: {columns: 16, rows: 16}"

static void a_target_beyond_the_eighth_rank_or_file_is_listed(void **fixture)
{
    game *g = position(fixture, "north artillery c7, east artillery g12",
                       "one infantry c11, two infantry k12", LARGE);
    play(g, "end");
    assert_int_equal(count_listed(g, "attack north c11"), 1);
    assert_int_equal(count_listed(g, "attack east k12"), 1);
}

static void an_enemy_eight_squares_beyond_a_square_in_range_is_not(void **fixture)
{
    game *g = position(fixture, "p infantry c3", "near infantry d3, far infantry c12", LARGE);
    play(g, "end");
    assert_int_equal(count_listed(g, "attack p d3"), 1);
    assert_int_equal(count_listed(g, "attack p c12"), 0);
    assert_int_equal(count_listed(g, "attack p c4"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_target_beyond_the_eighth_rank_or_file_is_listed),
        GAME_TEST(an_enemy_eight_squares_beyond_a_square_in_range_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
