#include "geometry/reference.h"

static void exactly_45_degrees_is_in_arc(void **state)
{
    (void)state;
    const hm_arc north = hm_arc_of(at(0, 0), 0, HM_EIGHTH_TURN);
    const hm_arc south_east = hm_arc_of(at(0, 0), 135 * HM_DEGREE, HM_EIGHTH_TURN);
    assert_true(hm_arc_holds(&north, at(HM_MAX_TABLE, HM_MAX_TABLE)));
    assert_true(hm_arc_holds(&north, at(-HM_MAX_TABLE, HM_MAX_TABLE)));
    assert_false(hm_arc_holds(&north, at(HM_MAX_TABLE + 1, HM_MAX_TABLE)));
    assert_false(hm_arc_holds(&north, at(0, -1)));
    assert_true(hm_arc_holds(&south_east, at(HM_MAX_TABLE, 0)));
    assert_false(hm_arc_holds(&south_east, at(HM_MAX_TABLE, 1)));
}

static void an_arc_of_any_width_holds_the_bearings_within_it(void **state)
{
    (void)state;
    hm_rng rng = seeded(1);
    const hm_point apex = at(7, HM_MAX_TABLE);
    for (int trial = 0; trial < 20000; trial++) {
        const int32_t facing = random_between(&rng, -HM_FULL_TURN, HM_FULL_TURN);
        const int32_t half = trial % 4 ? random_between(&rng, 1, HM_HALF_TURN) : HM_HALF_TURN;
        const int32_t turn = random_between(&rng, -HM_HALF_TURN, HM_HALF_TURN);
        const hm_arc arc = hm_arc_of(apex, facing, half);
        if (hm_abs(turn) != half)
            assert_int_equal(hm_arc_holds(&arc, hm_point_at(apex, facing + turn, HM_MAX_TABLE)),
                             hm_abs(turn) < half);
    }
}

static void an_outline_is_a_fan_or_a_circle(void **state)
{
    (void)state;
    hm_point points[80];
    hm_points out = {points, HM_COUNT(points), 0};
    const hm_arc fan = hm_arc_of(at(10, 20), 45 * HM_DEGREE, HM_EIGHTH_TURN);
    hm_arc_outline(&out, &fan, 1000);
    assert_int_equal(out.count, 20);
    assert_point(points[0], 10, 1020);
    assert_point(points[18], 1010, 20);
    assert_point(points[19], 10, 20);

    const hm_arc all_round = hm_arc_of(at(0, 0), 0, HM_HALF_TURN);
    out.count = 0;
    hm_arc_outline(&out, &all_round, 1000);
    assert_int_equal(out.count, 72);
    assert_point(points[36], 0, 1000);
}

static void faces_divide_at_45_degrees_from_the_corners(void **state)
{
    (void)state;
    const hm_shape base = hm_rectangle(at(0, 0), 0, 40, 10);
    assert_int_equal(hm_face_towards(&base, at(30, 15)), HM_FACE_FRONT);
    assert_int_equal(hm_face_towards(&base, at(31, 15)), HM_FACE_RIGHT);
    assert_int_equal(hm_face_towards(&base, at(30, -15)), HM_FACE_RIGHT);
    assert_int_equal(hm_face_towards(&base, at(29, -15)), HM_FACE_REAR);
    assert_int_equal(hm_face_towards(&base, at(-29, -15)), HM_FACE_REAR);
    assert_int_equal(hm_face_towards(&base, at(-30, -15)), HM_FACE_LEFT);
    assert_int_equal(hm_face_towards(&base, at(-31, 15)), HM_FACE_LEFT);
    assert_int_equal(hm_face_towards(&base, at(-30, 15)), HM_FACE_FRONT);
    assert_point(hm_face_centre(&base, HM_FACE_FRONT), 0, 5);
    assert_point(hm_face_centre(&base, HM_FACE_LEFT), -20, 0);
}

static void faces_turn_with_the_base(void **state)
{
    (void)state;
    const hm_point centre = at(HM_MAX_TABLE, -HM_MAX_TABLE / 2);
    for (int32_t facing = 0; facing < HM_FULL_TURN; facing += 37) {
        const hm_shape base = hm_rectangle(centre, facing, 4 * HM_INCH, HM_INCH);
        for (int face = HM_FACE_FRONT; face <= HM_FACE_LEFT; face++) {
            const hm_point middle = hm_face_centre(&base, face);
            const hm_point off = hm_point_at(middle, facing + (face * HM_QUARTER_TURN), HM_INCH);
            assert_int_equal(hm_face_towards(&base, off), face);
            assert_true(hm_contains(&base, middle));
            assert_false(hm_blocks(&base, middle, off));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exactly_45_degrees_is_in_arc),
        cmocka_unit_test(an_arc_of_any_width_holds_the_bearings_within_it),
        cmocka_unit_test(an_outline_is_a_fan_or_a_circle),
        cmocka_unit_test(faces_divide_at_45_degrees_from_the_corners),
        cmocka_unit_test(faces_turn_with_the_base),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
