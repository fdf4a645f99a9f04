#include "geometry/reference.h"

static void a_charge_stops_in_contact_and_a_move_at_its_clearance(void **state)
{
    (void)state;
    const hm_shape base = hm_rectangle(at(0, 0), 0, 4 * HM_INCH, HM_INCH);
    const hm_shape enemy =
        hm_rectangle(at(HM_INCH, 8 * HM_INCH), HM_HALF_TURN, 4 * HM_INCH, HM_INCH);
    const hm_course course = hm_course_along(at(0, 0), 0, 12 * HM_INCH);
    assert_int_equal(hm_course_limit(&course, course.length, &base, &enemy, 0), 7 * HM_INCH);
    assert_int_equal(hm_course_limit(&course, course.length, &base, &enemy, HM_INCH), 6 * HM_INCH);
    assert_int_equal(hm_course_limit(&course, HM_INCH, &base, &enemy, 0), HM_INCH);
    assert_int_equal(hm_course_limit(&course, course.length, &base, &enemy, 8 * HM_INCH), 0);
}

static void a_base_may_slide_along_another_or_back_away(void **state)
{
    (void)state;
    const hm_shape base = hm_rectangle(at(0, 0), 0, 40, 10);
    const hm_shape friend = hm_shifted(&base, at(40, 0));
    const hm_course ahead = hm_course_between(at(0, 0), at(0, 100));
    const hm_course away = hm_course_between(at(0, 0), at(-60, 80));
    const hm_course into = hm_course_between(at(0, 0), at(100, 0));
    assert_int_equal(hm_course_limit(&ahead, 100, &base, &friend, 0), 100);
    assert_int_equal(hm_course_limit(&away, 100, &base, &friend, 0), 100);
    assert_int_equal(hm_course_limit(&into, 100, &base, &friend, 0), 0);
}

static void a_course_crosses_a_winding_stream_twice(void **state)
{
    (void)state;
    const hm_point bends[] = {{100, -50}, {100, 50}, {300, 50}, {300, -50}};
    const hm_shape stream = hm_band(bends, HM_COUNT(bends), 20);
    const hm_shape point = hm_disc(at(0, 0), 0);
    const hm_shape base = hm_rectangle(at(0, 0), HM_QUARTER_TURN, 40, 10);
    const hm_course course = hm_course_between(at(0, 0), at(305, 0));
    hm_stretch wet;
    assert_true(hm_course_passes(&wet, &course, 0, &point, &stream, 0));
    assert_point(at(wet.first, wet.last), 90, 110);
    assert_true(hm_course_passes(&wet, &course, 111, &point, &stream, 0));
    assert_point(at(wet.first, wet.last), 290, 305);
    assert_false(hm_course_passes(&wet, &course, 306, &point, &stream, 0));
    assert_true(hm_course_passes(&wet, &course, 0, &base, &stream, 0));
    assert_point(at(wet.first, wet.last), 85, 115);
}

static void a_stream_met_at_a_shallow_angle_is_crossed_just_once(void **state)
{
    (void)state;
    const hm_shape point = hm_disc(at(0, 0), 0);
    for (int32_t bearing = 0; bearing < HM_FULL_TURN; bearing += 37) {
        const hm_course course = hm_course_along(at(0, 0), bearing, 40 * HM_INCH);
        const hm_point ford = hm_course_point(&course, 20 * HM_INCH);
        const hm_point ends[] = {hm_point_at(ford, bearing + (5 * HM_DEGREE), 30 * HM_INCH),
                                 hm_point_at(ford, bearing + (5 * HM_DEGREE), -30 * HM_INCH)};
        const hm_shape stream = hm_band(ends, HM_COUNT(ends), HM_INCH);
        const int32_t across = (int32_t)(HM_INCH / plain_sine(5 * HM_DEGREE));
        hm_stretch wet;
        assert_true(hm_course_passes(&wet, &course, 0, &point, &stream, 0));
        assert_in_range(wet.last - wet.first, across - 30, across + 30);
        assert_false(hm_course_passes(&wet, &course, wet.last + 1, &point, &stream, 0));
    }
}

static void a_course_of_no_length_goes_nowhere(void **state)
{
    (void)state;
    const hm_shape disc = hm_disc(at(5, 5), 2);
    const hm_course course = hm_course_between(at(5, 5), at(5, 5));
    hm_stretch stretch;
    assert_point(hm_course_point(&course, 0), 5, 5);
    assert_int_equal(hm_course_room(&course, &disc, at(9, 9)), 0);
    assert_true(hm_course_passes(&stretch, &course, 0, &disc, &disc, 0));
    assert_int_equal(stretch.last, 0);
}

/* A mover on a random course, and a shape that may be in its way. */
typedef struct scene {
    hm_course course;
    hm_shape mover;
    sketch drawn;
    int32_t length;
} scene;

static scene random_scene(hm_rng *rng, int32_t size)
{
    const hm_point from = random_point(rng, -size / 2, size);
    scene s = {.course = hm_course_between(from, random_point(rng, 0, size))};
    s.mover = random_mover(rng, from, size / 5);
    s.drawn = random_sketch(rng, size);
    s.length = hm_max(random_between(rng, -size / 8, size / 8), 0);
    return s;
}

static hm_shape moved(const scene *s, int32_t distance)
{
    return hm_shifted(&s->mover, hm_course_shift(&s->course, distance));
}

static void a_limit_is_the_last_micrometre_that_is_clear(void **state)
{
    (void)state;
    hm_rng rng = seeded(1);
    int stopped = 0;
    for (int trial = 0; trial < 6000; trial++) {
        const scene s = random_scene(&rng, trial % 2 ? 20 * HM_INCH : 2 * HM_MAX_TABLE);
        const hm_shape obstacle = shape_of(&s.drawn);
        const int32_t limit =
            hm_course_limit(&s.course, s.course.length, &s.mover, &obstacle, s.length);
        if (hm_closer_than(&s.mover, &obstacle, s.length)) {
            assert_int_equal(limit, 0);
            continue;
        }
        const hm_shape swept = hm_swept(&s.mover, hm_course_shift(&s.course, limit));
        assert_false(hm_closer_than(&swept, &obstacle, s.length));
        if (limit == s.course.length)
            continue;
        const hm_shape farther = hm_swept(&s.mover, hm_course_shift(&s.course, limit + 1));
        const hm_shape end = moved(&s, limit);
        assert_true(hm_closer_than(&farther, &obstacle, s.length));
        assert_true(plain_gap(&end, &obstacle) < s.length + HM_HAIR);
        stopped++;
    }
    assert_true(stopped > 1000);
}

static void check_run(const scene *s, const hm_shape *shape, int32_t first, int32_t last, bool near)
{
    enum {
        SAMPLES = 8
    };
    for (int i = 0; i <= SAMPLES && first <= last; i++) {
        const hm_shape mover = moved(s, first + (int32_t)((int64_t)(last - first) * i / SAMPLES));
        const bool at_end = i == 0 || i == SAMPLES;
        if (near)
            assert_true(hm_within(&mover, shape, s->length + (at_end ? 0 : HM_HAIR)));
        else
            assert_false(at_end ? hm_within(&mover, shape, s->length)
                                : plain_gap(&mover, shape) < s->length - HM_HAIR ||
                                      hm_overlap(&mover, shape));
    }
}

static void stretches_divide_a_course_into_near_and_far(void **state)
{
    (void)state;
    hm_rng rng = seeded(2);
    int later = 0;
    for (int trial = 0; trial < 3000; trial++) {
        const scene s = random_scene(&rng, trial % 2 ? 20 * HM_INCH : 2 * HM_MAX_TABLE);
        const hm_shape shape = shape_of(&s.drawn);
        int32_t start = 0;
        hm_stretch stretch;
        while (hm_course_passes(&stretch, &s.course, start, &s.mover, &shape, s.length)) {
            check_run(&s, &shape, start, stretch.first - 1, false);
            check_run(&s, &shape, stretch.first, stretch.last, true);
            later += start > 0;
            start = stretch.last + 1;
        }
        check_run(&s, &shape, start, s.course.length, false);
    }
    assert_true(later > 20);
}

static void a_mover_stops_at_the_edge_of_the_table(void **state)
{
    (void)state;
    hm_rng rng = seeded(3);
    const hm_point size = at(HM_MAX_TABLE / 2, HM_MAX_TABLE / 3);
    for (int trial = 0; trial < 5000; trial++) {
        const scene s = random_scene(&rng, HM_MAX_TABLE / 2);
        const int32_t room = hm_course_room(&s.course, &s.mover, size);
        const hm_shape end = moved(&s, room);
        assert_int_equal(hm_on_table(&end, size), hm_on_table(&s.mover, size));
        if (room > 0 && room < s.course.length) {
            const hm_point spare = hm_minus(size, end.box.high);
            assert_in_range(hm_min(hm_min(spare.x, spare.y), hm_min(end.box.low.x, end.box.low.y)),
                            0, 1);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_charge_stops_in_contact_and_a_move_at_its_clearance),
        cmocka_unit_test(a_base_may_slide_along_another_or_back_away),
        cmocka_unit_test(a_course_crosses_a_winding_stream_twice),
        cmocka_unit_test(a_stream_met_at_a_shallow_angle_is_crossed_just_once),
        cmocka_unit_test(a_course_of_no_length_goes_nowhere),
        cmocka_unit_test(a_limit_is_the_last_micrometre_that_is_clear),
        cmocka_unit_test(stretches_divide_a_course_into_near_and_far),
        cmocka_unit_test(a_mover_stops_at_the_edge_of_the_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
