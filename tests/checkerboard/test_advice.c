/* The advice that the bots get. */
#include "checkerboard/position.h"
#include "support/advice.h"

#include <string.h>

static void infantry_steps_into_the_enemy_headquarters(void **fixture)
{
    game *g = position(fixture, "a infantry h7", "foe infantry a8", "");
    assert_advice(g, "greedy", "move a h8");
}

static void the_guard_of_a_threatened_headquarters_stays_in_it(void **fixture)
{
    game *g = position(fixture, "a infantry a1", "foe infantry a3", "");
    assert_advice(g, "greedy", "end");
}

static void fire_goes_first_at_infantry_that_holds_the_headquarters(void **fixture)
{
    game *g = position(fixture, "a infantry b1", "holder infantry a1, gun artillery c1", "");
    play(g, "end");
    assert_advice(g, "greedy", "attack a a1");
}

static void an_army_is_bought_with_infantry_first(void **fixture)
{
    game *g =
        begin(fixture, "{format: 1, rules: checkerboard, sides: [{points: 40}, {points: 40}]}");
    assert_string_equal(prompt_of(g).message.key, "checkerboard.ask-buy");
    assert_non_null(strstr(advice(g, "greedy"), "infantry"));
}

static void pieces_and_a_safe_headquarters_raise_a_sides_standing(void **fixture)
{
    game *g = position(fixture, "a infantry f6", "foe infantry c3", "umpire: true");
    assert_int_equal(evaluation(g, 0), 0);
    play(g, "move a f7");
    int nearer = evaluation(g, 0);
    assert_int_equal(evaluation(g, 1), -nearer);
    play(g, "umpire-add Blue cavalry e1");
    assert_true(0 < nearer && nearer < evaluation(g, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(infantry_steps_into_the_enemy_headquarters),
        GAME_TEST(the_guard_of_a_threatened_headquarters_stays_in_it),
        GAME_TEST(fire_goes_first_at_infantry_that_holds_the_headquarters),
        GAME_TEST(an_army_is_bought_with_infantry_first),
        GAME_TEST(pieces_and_a_safe_headquarters_raise_a_sides_standing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
