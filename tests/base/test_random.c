#include "support/game.h"

static void the_generator_is_xoshiro256_star_star(void **fixture)
{
    /* From the state 1, 2, 3, 4 by hand: (2 * 5 << 7) * 9; then s[1] is 0; then it is 262149. */
    hm_rng rng = {{1, 2, 3, 4}};
    (void)fixture;
    assert_true(hm_rng_next(&rng) == 11520);
    assert_true(hm_rng_next(&rng) == 0);
    assert_true(hm_rng_next(&rng) == UINT64_C(262149) * 5 * 128 * 9);
}

static void seeds_and_streams_give_different_numbers_and_repeat_themselves(void **fixture)
{
    hm_rng a, b, c, d;
    (void)fixture;
    hm_rng_seed(&a, 7);
    hm_rng_seed_stream(&b, 7, 0);
    hm_rng_seed_stream(&c, 7, 1);
    hm_rng_seed_stream(&d, 8, 0);
    uint64_t first = hm_rng_next(&a);
    assert_true(first == hm_rng_next(&b));
    assert_true(first != hm_rng_next(&c));
    assert_true(first != hm_rng_next(&d));
}

static void a_generator_that_was_never_seeded_still_works(void **fixture)
{
    hm_rng rng = {{0}};
    (void)fixture;
    assert_in_range(hm_rng_below(&rng, 6), 0, 5);
    assert_true(hm_rng_next(&rng) != 0);
}

/* With this bound, scaling without rejection would give every third number twice its share. */
static void a_large_bound_has_no_bias(void **fixture)
{
    enum {
        DRAWS = 30000
    };
    int by_remainder[3] = {0};
    hm_rng rng;
    (void)fixture;
    hm_rng_seed(&rng, 1);
    for (int i = 0; i < DRAWS; i++)
        by_remainder[hm_rng_below(&rng, UINT32_C(3) << 30) % 3]++;
    for (int i = 0; i < 3; i++)
        assert_in_range(by_remainder[i], DRAWS / 3 - 400, DRAWS / 3 + 400); /* 5 deviations */
}

static void the_first_die_of_each_stream_is_fair(void **fixture)
{
    enum {
        DRAWS = 60000
    };
    int faces[6] = {0};
    hm_rng rng;
    (void)fixture;
    for (int stream = 0; stream < DRAWS; stream++) {
        hm_rng_seed_stream(&rng, 42, stream);
        faces[hm_rng_below(&rng, 6)]++;
    }
    for (int i = 0; i < 6; i++)
        assert_in_range(faces[i], DRAWS / 6 - 450, DRAWS / 6 + 450);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_generator_is_xoshiro256_star_star),
        GAME_TEST(seeds_and_streams_give_different_numbers_and_repeat_themselves),
        GAME_TEST(a_generator_that_was_never_seeded_still_works),
        GAME_TEST(a_large_bound_has_no_bias),
        GAME_TEST(the_first_die_of_each_stream_is_fair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
