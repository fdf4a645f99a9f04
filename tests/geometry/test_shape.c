#include "geometry/reference.h"

#define FAULT(corner, ...)                                                                         \
    hm_polygon_fault(corner, (hm_point[]){__VA_ARGS__}, HM_COUNT(((hm_point[]){__VA_ARGS__})))

static void a_rectangle_lists_its_corners_from_the_front_left(void **state)
{
    (void)state;
    const hm_shape base = hm_rectangle(at(100, 200), 90 * HM_DEGREE, 40, 10);
    hm_point corners[HM_CORNERS];
    hm_points out = {corners, HM_CORNERS, 0};
    hm_shape_outline(&out, &base);
    assert_int_equal(out.count, 4);
    assert_point(corners[0], 105, 220);
    assert_point(corners[1], 105, 180);
    assert_point(corners[2], 95, 180);
    assert_point(corners[3], 95, 220);
    assert_true(hm_on_table(&base, at(105, 220)));
    assert_false(hm_on_table(&base, at(104, 220)));
    assert_false(hm_on_table(&base, at(105, 219)));
}

static void a_copy_of_a_rectangle_outlives_the_original(void **state)
{
    (void)state;
    hm_shape base = hm_rectangle(at(0, 0), 0, 40, 10);
    const hm_shape copy = base;
    base = hm_rectangle(at(500, 500), 0, 2, 2);
    assert_true(hm_contains(&copy, at(20, 5)));
    assert_false(hm_touch(&copy, &base));
}

static void discs_and_bands_have_outlines(void **state)
{
    (void)state;
    const hm_point stream[] = {{0, 0}, {10, 10}, {30, 0}};
    const hm_shape band = hm_band(stream, 3, 5);
    const hm_shape disc = hm_disc(at(0, 0), 1000);
    hm_point points[9];
    hm_points out = {points, HM_COUNT(points), 0};
    hm_shape_outline(&out, &disc);
    assert_int_equal(out.count, 32);
    assert_point(points[4], 707, 707);
    assert_point(points[8], 1000, 0);
    out.count = 0;
    hm_shape_outline(&out, &band);
    assert_int_equal(out.count, 3);
    assert_point(points[2], 30, 0);
    assert_int_equal(band.width, 5);
}

static void an_anchor_is_in_its_shape(void **state)
{
    (void)state;
    hm_rng rng = seeded(1);
    for (int trial = 0; trial < 3000; trial++) {
        const sketch drawn = enlarged(random_sketch(&rng, LATTICE));
        const hm_shape shape = shape_of(&drawn);
        assert_true(hm_contains(&shape, hm_shape_anchor(&shape)));
    }
}

static void a_faulty_polygon_names_its_fault_and_corner(void **state)
{
    (void)state;
    int corner = 0;
    assert_int_equal(FAULT(&corner, {0, 0}, {4, 0}), HM_POLYGON_TOO_FEW);
    assert_int_equal(FAULT(&corner, {0, 0}, {4, 4}, {2, 2}), HM_POLYGON_FLAT);
    assert_int_equal(FAULT(&corner, {0, 0}, {4, 0}, {4, 4}, {0, 0}), HM_POLYGON_REPEATS);
    assert_int_equal(corner, 3);
    assert_int_equal(FAULT(&corner, {0, 0}, {4, 0}, {0, 4}, {4, 4}), HM_POLYGON_MEETS_ITSELF);
    assert_int_equal(corner, 1);
}

static void a_polygon_may_not_even_touch_itself(void **state)
{
    (void)state;
    int corner = 0;
    assert_int_equal(FAULT(&corner, {0, 0}, {4, 0}, {4, 4}, {2, 0}, {0, 4}),
                     HM_POLYGON_MEETS_ITSELF);
    assert_int_equal(FAULT(&corner, {0, 0}, {6, 0}, {4, 0}, {4, 4}), HM_POLYGON_MEETS_ITSELF);
    assert_int_equal(FAULT(&corner, {0, 0}, {4, 0}, {4, 4}, {2, 1}, {0, 4}), HM_POLYGON_VALID);
    assert_int_equal(FAULT(&corner, {0, 0}, {2, 0}, {4, 0}, {4, 4}), HM_POLYGON_VALID);
}

/* A point is swept over just when its own path, run backwards, touches the mover. */
static void a_sweep_covers_what_the_mover_passes_over(void **state)
{
    (void)state;
    hm_rng rng = seeded(2);
    for (int trial = 0; trial < 40000; trial++) {
        const hm_shape mover = random_mover(&rng, at(0, 0), LATTICE);
        const hm_point by = random_point(&rng, -4, 4);
        const hm_point point = random_point(&rng, -6, 6);
        const hm_shape swept = hm_swept(&mover, by);
        const hm_shape path = hm_segment(point, hm_minus(point, by));
        assert_int_equal(hm_contains(&swept, point), plain_gap(&mover, &path) < TOLERANCE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rectangle_lists_its_corners_from_the_front_left),
        cmocka_unit_test(a_copy_of_a_rectangle_outlives_the_original),
        cmocka_unit_test(discs_and_bands_have_outlines),
        cmocka_unit_test(an_anchor_is_in_its_shape),
        cmocka_unit_test(a_faulty_polygon_names_its_fault_and_corner),
        cmocka_unit_test(a_polygon_may_not_even_touch_itself),
        cmocka_unit_test(a_sweep_covers_what_the_mover_passes_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
