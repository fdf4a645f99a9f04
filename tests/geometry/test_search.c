#include "geometry/reference.h"

typedef struct threshold {
    int32_t last;
    int *tests;
} threshold;

static bool is_under(const void *context, int32_t distance)
{
    const threshold *t = context;
    ++*t->tests;
    return distance <= t->last;
}

static void any_guess_finds_the_boundary_and_a_right_one_takes_two_tests(void **state)
{
    (void)state;
    for (int32_t last = 0; last < 40; last++) {
        for (int32_t guess = -3; guess < 45; guess++) {
            int tests = 0;
            assert_int_equal(hm_last_holding(0, 40, guess, is_under, &(threshold){last, &tests}),
                             last);
            assert_in_range(tests, 1, guess == last ? 2 : 11);
        }
    }
}

static bool is_in_a_stretch(const void *context, int32_t distance)
{
    (void)context;
    return distance <= 12 || (distance >= 345 && distance <= 678) || distance >= 999;
}

static void stretches_have_exact_ends_and_count_what_does_not_fit(void **state)
{
    (void)state;
    const int32_t expected[] = {0, 12, 345, 678, 999, 1003};
    int32_t distances[HM_COUNT(expected)];
    assert_int_equal(hm_stretches_where(distances, 6, 1003, 100, is_in_a_stretch, NULL), 6);
    assert_memory_equal(distances, expected, sizeof expected);
    assert_int_equal(hm_stretches_where(NULL, 0, 900, 100, is_in_a_stretch, NULL), 4);
    assert_int_equal(hm_stretches_where(NULL, 0, 0, 100, is_in_a_stretch, NULL), 2);
}

static int32_t short_to_the_east(const void *context, int32_t bearing)
{
    (void)context;
    return bearing > 62 * HM_DEGREE && bearing < 118 * HM_DEGREE ? HM_INCH : 6 * HM_INCH;
}

static void a_reach_outline_follows_a_shadow_closely(void **state)
{
    (void)state;
    hm_point points[100];
    hm_points out = {points, HM_COUNT(points), 0};
    int corner = 0;
    hm_outline_by_bearing(&out, at(0, 0), short_to_the_east, NULL);
    assert_in_range(out.count, 72, HM_COUNT(points));
    assert_int_equal(hm_polygon_fault(&corner, points, out.count), HM_POLYGON_VALID);
    const hm_shape outline = hm_polygon(points, out.count);
    for (int32_t bearing = HM_DEGREE / 2; bearing < HM_FULL_TURN; bearing += HM_DEGREE)
        assert_int_equal(hm_contains(&outline, hm_point_at(at(0, 0), bearing, 5 * HM_INCH)),
                         short_to_the_east(NULL, bearing) > HM_INCH);
}

static bool is_outside(const void *shape, hm_point point)
{
    return !hm_contains(shape, point);
}

static bool is_inside(const void *shape, hm_point point)
{
    return hm_contains(shape, point);
}

static void an_allowed_point_is_kept_and_a_far_one_is_drawn_in(void **state)
{
    (void)state;
    const hm_shape none = {0};
    hm_point found;
    assert_true(hm_nearest_allowed(&found, at(301, 402), at(0, 0), 1000, is_outside, &none));
    assert_point(found, 301, 402);
    assert_true(hm_nearest_allowed(&found, at(3000, 4000), at(0, 0), 1000, is_outside, &none));
    assert_point(found, 600, 800);
    assert_true(
        hm_nearest_allowed(&found, at(INT32_MIN, 500), at(0, 500), 1000, is_outside, &none));
    assert_point(found, -1000, 500);
    assert_false(hm_nearest_allowed(&found, at(3, 4), at(0, 0), 1000, is_inside, &none));
}

static void the_nearest_allowed_point_is_found_to_a_tenth_of_a_millimetre(void **state)
{
    (void)state;
    hm_rng rng = seeded(1);
    for (int trial = 0; trial < 200; trial++) {
        const hm_point centre = random_point(&rng, -4 * HM_INCH, 4 * HM_INCH);
        const int32_t facing = random_between(&rng, 0, HM_FULL_TURN);
        const hm_shape ground = trial % 2 ? hm_rectangle(centre, facing, 4 * HM_INCH, 2 * HM_INCH)
                                          : hm_disc(centre, HM_INCH);
        const hm_point wanted = random_point(&rng, -14 * HM_INCH, 14 * HM_INCH);
        hm_point found;
        assert_true(hm_nearest_allowed(&found, wanted, at(0, 0), 9 * HM_INCH, is_inside, &ground));
        assert_true(hm_contains(&ground, found));
        assert_in_range(hm_distance(found, wanted) - hm_point_gap(&ground, wanted), 0,
                        HM_MILLIMETRE / 10);
    }
}

static void a_point_dropped_on_an_obstacle_moves_to_its_nearest_side(void **state)
{
    (void)state;
    const hm_shape base = hm_rectangle(at(0, 5 * HM_INCH), 0, 4 * HM_INCH, HM_INCH);
    hm_point found;
    assert_true(hm_nearest_allowed(&found, at(HM_INCH, 21 * HM_INCH / 4), at(0, 0), 9 * HM_INCH,
                                   is_outside, &base));
    assert_false(hm_contains(&base, found));
    assert_true(hm_points_within(found, at(HM_INCH, 11 * HM_INCH / 2), HM_MILLIMETRE / 2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_guess_finds_the_boundary_and_a_right_one_takes_two_tests),
        cmocka_unit_test(stretches_have_exact_ends_and_count_what_does_not_fit),
        cmocka_unit_test(a_reach_outline_follows_a_shadow_closely),
        cmocka_unit_test(an_allowed_point_is_kept_and_a_far_one_is_drawn_in),
        cmocka_unit_test(the_nearest_allowed_point_is_found_to_a_tenth_of_a_millimetre),
        cmocka_unit_test(a_point_dropped_on_an_obstacle_moves_to_its_nearest_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
