/* Wide numbers, held to the laws of arithmetic. */
#include "odds/natural.h"
#include "support/game.h"

/* Limbs of all zeroes and all ones are where carries and borrows go wrong. */
static hm_natural any_natural(hm_rng *rng, int length)
{
    hm_natural n = {.length = length};
    for (int i = 0; i < length; i++) {
        const uint32_t kinds[] = {0, 1, UINT32_MAX, (uint32_t)hm_rng_next(rng)};
        uint32_t least = i == length - 1;
        n.limbs[i] = kinds[least + hm_rng_below(rng, 4 - least)];
    }
    return n;
}

static void assert_same(const hm_natural *a, const hm_natural *b)
{
    assert_int_equal(a->length, b->length);
    assert_memory_equal(a->limbs, b->limbs, a->length * sizeof a->limbs[0]);
}

static void division_undoes_multiplication(void **fixture)
{
    hm_rng rng;
    (void)fixture;
    hm_rng_seed(&rng, 1);
    for (int trial = 0; trial < 2000; trial++) {
        hm_natural quotient = any_natural(&rng, trial % 18);
        hm_natural divisor = any_natural(&rng, 1 + trial % 17);
        hm_natural rest = any_natural(&rng, (int)hm_rng_below(&rng, divisor.length));
        hm_natural n = rest, found;
        hm_natural_add_product(&n, &quotient, &divisor);
        hm_natural_divide(&n, &found, &divisor);
        assert_same(&n, &quotient);
        assert_same(&found, &rest);
    }
}

/* Neighbouring numbers have no factor in common. */
static void reducing_takes_out_the_whole_common_factor(void **fixture)
{
    hm_rng rng;
    (void)fixture;
    hm_rng_seed(&rng, 2);
    for (int trial = 0; trial < 500; trial++) {
        hm_natural low = any_natural(&rng, trial % 16), high = {1, {1}};
        hm_natural factor = any_natural(&rng, 1 + trial % 15);
        hm_natural_add(&high, &low);
        hm_natural a = low, b = high;
        hm_natural_multiply(&a, &factor);
        hm_natural_multiply(&b, &factor);
        hm_natural_reduce(&a, &b);
        assert_same(&a, &low);
        assert_same(&b, &high);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(division_undoes_multiplication),
        cmocka_unit_test(reducing_takes_out_the_whole_common_factor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
