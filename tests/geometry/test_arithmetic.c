#include "geometry/reference.h"

/* A number of any size up to `bits`, often made of long runs of ones and zeros. */
static int64_t random_number(hm_rng *rng, int bits)
{
    uint64_t number = hm_rng_next(rng);
    if (random_between(rng, 0, 1))
        number = UINT64_MAX << random_between(rng, 0, 63);
    return (int64_t)(number >> random_between(rng, 64 - bits, 63));
}

/* a * b / divisor by doubling and adding, for b no greater than the divisor. */
static int64_t slow_ratio(int64_t *rest, int64_t a, int64_t b, int64_t divisor)
{
    int64_t quotient = 0;
    *rest = 0;
    for (int bit = 62; bit >= 0; bit--) {
        *rest = (2 * *rest) + ((a >> bit) & 1 ? b : 0);
        quotient = (2 * quotient) + (*rest / divisor);
        *rest %= divisor;
    }
    return quotient;
}

static void wide_products_divide_and_compare_exactly(void **state)
{
    (void)state;
    hm_rng rng = seeded(1);
    for (int trial = 0; trial < 50000; trial++) {
        const int64_t a = random_number(&rng, 62);
        const int64_t divisor = random_number(&rng, 61) + 1;
        const int64_t b = (int64_t)(hm_rng_next(&rng) % (uint64_t)(divisor + 1));
        int64_t rest = 0;
        const int64_t quotient = slow_ratio(&rest, a, b, divisor);
        assert_int_equal(hm_ratio_ceiling(a, b, divisor), quotient + (rest > 0));
        assert_int_equal(hm_ratio_rounded(a, b, divisor), quotient + (2 * rest >= divisor));
        assert_int_equal(hm_ratio_rounded(-a, b, divisor), -quotient - (2 * rest >= divisor));
        assert_int_equal(hm_compare_products(a, b, quotient, divisor), rest > 0);
        assert_int_equal(hm_compare_products(a, b, quotient + 1, divisor), -1);
    }
}

static void roots_are_exact_on_either_side_of_a_square(void **state)
{
    (void)state;
    hm_rng rng = seeded(2);
    assert_int_equal(hm_root_floor(0), 0);
    assert_int_equal(hm_root_ceiling(0), 0);
    for (int trial = 0; trial < 20000; trial++) {
        const int64_t root = random_number(&rng, 30) + 1;
        assert_int_equal(hm_root_floor(root * root), root);
        assert_int_equal(hm_root_floor((root * root) - 1), root - 1);
        assert_int_equal(hm_root_ceiling(root * root), root);
        assert_int_equal(hm_root_ceiling((root * root) + 1), root + 1);
    }
}

static void a_move_a_hair_too_long_is_visibly_over_its_limit(void **state)
{
    (void)state;
    const hm_point end = at(6 * HM_INCH, 1);
    assert_true(hm_points_within(at(0, 0), at(6 * HM_INCH, 0), 6 * HM_INCH));
    assert_false(hm_points_within(at(0, 0), end, 6 * HM_INCH));
    assert_int_equal(hm_distance(at(0, 0), end), (6 * HM_INCH) + 1);
    assert_int_equal(hm_distance_floor(at(0, 0), end), 6 * HM_INCH);
}

static void bounds_reach_one_table_beyond_each_edge(void **state)
{
    (void)state;
    assert_true(hm_in_bounds(at(-HM_MAX_TABLE, 2 * HM_MAX_TABLE)));
    assert_false(hm_in_bounds(at(-HM_MAX_TABLE - 1, 0)));
    assert_false(hm_in_bounds(at(0, (2 * HM_MAX_TABLE) + 1)));
    assert_false(hm_in_bounds(at(INT32_MAX, INT32_MIN)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wide_products_divide_and_compare_exactly),
        cmocka_unit_test(roots_are_exact_on_either_side_of_a_square),
        cmocka_unit_test(a_move_a_hair_too_long_is_visibly_over_its_limit),
        cmocka_unit_test(bounds_reach_one_table_beyond_each_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
