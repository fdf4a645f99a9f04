#include "geometry/reference.h"

/* A U, open to the north: 30 wide and 20 deep, with a notch 10 wide and 10 deep. */
static const hm_point wood_corners[] = {{0, 0},   {30, 0},  {30, 20}, {20, 20},
                                        {20, 10}, {10, 10}, {10, 20}, {0, 20}};

static void bases_side_by_side_touch_but_do_not_overlap(void **state)
{
    (void)state;
    const hm_shape base = hm_rectangle(at(0, 0), 0, 40, 10);
    const hm_shape beside = hm_shifted(&base, at(40, 3));
    const hm_shape over = hm_shifted(&base, at(39, 3));
    const hm_shape apart = hm_shifted(&base, at(43, 14));
    assert_true(hm_touch(&base, &beside));
    assert_false(hm_overlap(&base, &beside));
    assert_true(hm_overlap(&base, &over));
    assert_int_equal(hm_gap(&base, &apart), 5);
    assert_true(hm_within(&base, &apart, 5));
    assert_false(hm_closer_than(&base, &apart, 5));
    assert_false(hm_in_contact(&base, &apart));
}

static void a_base_that_fills_a_notch_does_not_overlap(void **state)
{
    (void)state;
    const hm_shape wood = hm_polygon(wood_corners, HM_COUNT(wood_corners));
    const hm_shape base = hm_rectangle(at(15, 15), 0, 10, 10);
    assert_true(hm_touch(&wood, &base));
    assert_false(hm_overlap(&wood, &base));
    assert_true(hm_overlap(&wood, &wood));
    assert_false(hm_contains(&wood, at(15, 15)));
    assert_point(hm_nearest_point(&wood, at(18, 15)), 20, 15);
}

static void grazing_does_not_block_sight(void **state)
{
    (void)state;
    const hm_shape wood = hm_polygon(wood_corners, HM_COUNT(wood_corners));
    const hm_shape hill = hm_disc(at(0, 0), 10);
    assert_false(hm_blocks(&wood, at(-5, 20), at(35, 20)));
    assert_false(hm_blocks(&wood, at(-5, 5), at(5, -5)));
    assert_false(hm_blocks(&wood, at(10, 10), at(20, 20)));
    assert_true(hm_blocks(&wood, at(-5, -5), at(15, 15)));
    assert_true(hm_blocks(&wood, at(10, 10), at(25, 10)));
    assert_false(hm_blocks(&hill, at(-20, 10), at(20, 10)));
    assert_true(hm_blocks(&hill, at(-20, 10), at(20, 9)));
}

static void no_shape_touches_nothing(void **state)
{
    (void)state;
    const hm_shape none = {0};
    const hm_shape disc = hm_disc(at(0, 0), 10);
    assert_false(hm_within(&none, &disc, 10));
    assert_false(hm_overlap(&disc, &none));
    assert_false(hm_contains(&none, at(0, 0)));
    assert_false(hm_blocks(&none, at(-1, 0), at(1, 0)));
}

static void check_lengths(const hm_shape *a, const hm_shape *b, double gap, int32_t scale)
{
    for (int32_t length = 0; length <= 4; length++) {
        assert_int_equal(hm_within(a, b, length * scale), gap < length + TOLERANCE);
        if (length > 0)
            assert_int_equal(hm_closer_than(a, b, length * scale), gap < length - TOLERANCE);
    }
}

static void lattice_shapes_agree_with_the_reference_at_both_scales(void **state)
{
    (void)state;
    hm_rng rng = seeded(1);
    int touching = 0;
    for (int trial = 0; trial < 15000; trial++) {
        const int32_t size = trial % 2 ? LATTICE : 3;
        const sketch drawn = random_sketch(&rng, size);
        const sketch other = random_sketch(&rng, size);
        const sketch large[] = {enlarged(drawn), enlarged(other)};
        const hm_shape a = shape_of(&drawn);
        const hm_shape b = shape_of(&other);
        const hm_shape large_a = shape_of(&large[0]);
        const hm_shape large_b = shape_of(&large[1]);
        const double gap = plain_gap(&a, &b);
        const bool overlap = plain_overlap(&a, &b);
        check_lengths(&a, &b, gap, 1);
        check_lengths(&large_a, &large_b, gap, LARGEST_SCALE);
        assert_int_equal(hm_overlap(&a, &b), overlap);
        assert_int_equal(hm_overlap(&large_b, &large_a), overlap);
        touching += gap < TOLERANCE && !overlap;
    }
    assert_true(touching > 500);
}

static void swept_movers_agree_with_the_reference(void **state)
{
    (void)state;
    hm_rng rng = seeded(2);
    for (int trial = 0; trial < 10000; trial++) {
        const hm_shape mover = random_mover(&rng, random_point(&rng, 0, LATTICE), 5);
        const hm_shape swept = hm_swept(&mover, random_point(&rng, -2, 2));
        const sketch drawn = random_sketch(&rng, LATTICE);
        const hm_shape other = trial % 2 ? shape_of(&drawn) : random_mover(&rng, at(4, 4), 5);
        check_lengths(&swept, &other, plain_gap(&swept, &other), 1);
        assert_int_equal(hm_overlap(&swept, &other), plain_overlap(&swept, &other));
    }
}

static void sight_is_symmetric_and_agrees_with_the_reference(void **state)
{
    (void)state;
    hm_rng rng = seeded(3);
    for (int trial = 0; trial < 3000; trial++) {
        const sketch drawn = random_sketch(&rng, 5);
        const hm_shape shape = trial % 4 ? shape_of(&drawn) : random_mover(&rng, at(2, 3), 5);
        for (int i = 0; i < 10; i++) {
            const hm_point from = random_point(&rng, 0, 5);
            const hm_point to = random_point(&rng, 0, 5);
            const hm_shape line = hm_segment(from, to);
            const bool blocked = plain_overlap(&line, &shape);
            assert_int_equal(hm_blocks(&shape, from, to), blocked);
            assert_int_equal(hm_blocks(&shape, to, from), blocked);
        }
    }
}

static void gaps_on_the_largest_table_are_exact_to_the_micrometre(void **state)
{
    (void)state;
    hm_rng rng = seeded(4);
    for (int trial = 0; trial < 5000; trial++) {
        const sketch drawn = random_sketch(&rng, HM_MAX_TABLE);
        const hm_shape a = shape_of(&drawn);
        const hm_shape b =
            random_mover(&rng, random_point(&rng, -HM_MAX_TABLE, 2 * HM_MAX_TABLE), HM_MAX_TABLE);
        const double plain = plain_gap(&a, &b);
        const int32_t ceiling = hm_gap(&a, &b);
        const int32_t floor = hm_gap_floor(&a, &b);
        assert_true(ceiling > plain - TOLERANCE);
        assert_true(floor == 0 || floor < plain + TOLERANCE);
        assert_in_range(ceiling - floor, 0, 1);
        assert_true(hm_within(&a, &b, ceiling));
        assert_true(ceiling == 0 || !hm_within(&a, &b, ceiling - 1));
    }
}

static void a_point_is_measured_as_a_disc_of_no_radius(void **state)
{
    (void)state;
    hm_rng rng = seeded(5);
    for (int trial = 0; trial < 10000; trial++) {
        const int32_t size = trial % 2 ? LATTICE : 2 * HM_MAX_TABLE;
        const sketch drawn = random_sketch(&rng, size);
        const hm_shape shape = shape_of(&drawn);
        const hm_point point = random_point(&rng, 0, size);
        const hm_shape dot = hm_disc(point, 0);
        const int32_t gap = hm_point_gap(&shape, point);
        assert_int_equal(gap, hm_gap(&shape, &dot));
        assert_int_equal(hm_contains(&shape, point), plain_gap(&shape, &dot) < TOLERANCE);
        assert_true(hm_point_within(&shape, point, gap));
        assert_true(gap == 0 || !hm_point_within(&shape, point, gap - 1));
        const hm_point nearest = hm_nearest_point(&shape, point);
        assert_true(hm_point_within(&shape, nearest, 1));
        assert_true(hm_points_within(nearest, point, gap + HM_HAIR));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bases_side_by_side_touch_but_do_not_overlap),
        cmocka_unit_test(a_base_that_fills_a_notch_does_not_overlap),
        cmocka_unit_test(grazing_does_not_block_sight),
        cmocka_unit_test(no_shape_touches_nothing),
        cmocka_unit_test(lattice_shapes_agree_with_the_reference_at_both_scales),
        cmocka_unit_test(swept_movers_agree_with_the_reference),
        cmocka_unit_test(sight_is_symmetric_and_agrees_with_the_reference),
        cmocka_unit_test(gaps_on_the_largest_table_are_exact_to_the_micrometre),
        cmocka_unit_test(a_point_is_measured_as_a_disc_of_no_radius),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
