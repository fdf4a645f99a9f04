/* Where a mover meets a shape is first estimated, and then settled by the exact tests of gap.h, so
 * that a distance found here can never disagree with the judgement of the move. */
#include "geometry/course.h"

#include "geometry/angle.h"
#include "geometry/forecast.h"
#include "geometry/gap.h"
#include "geometry/search.h"

hm_course hm_course_between(hm_point from, hm_point to)
{
    return (hm_course){from, to, hm_distance(from, to)};
}

hm_course hm_course_along(hm_point from, int32_t bearing, int32_t distance)
{
    return (hm_course){from, hm_point_at_most(from, bearing, distance), distance};
}

/* How far along a course one coordinate changes by no more than the room on that side. */
static int32_t room_on_axis(int32_t length, int32_t change, int32_t below, int32_t above)
{
    const int32_t room = change < 0 ? below : above;
    return hm_abs(change) <= room ? length : (int32_t)((int64_t)room * length / hm_abs(change));
}

int32_t hm_course_room(const hm_course *course, const hm_shape *mover, hm_point size)
{
    if (!hm_on_table(mover, size))
        return 0;
    const hm_point change = hm_minus(course->to, course->from);
    const hm_point above = hm_minus(size, mover->box.high);
    return hm_min(room_on_axis(course->length, change.x, mover->box.low.x, above.x),
                  room_on_axis(course->length, change.y, mover->box.low.y, above.y));
}

typedef struct encounter {
    const hm_course *course;
    const hm_shape *mover, *shape;
    int32_t length;
} encounter;

static bool is_clear_up_to(const void *context, int32_t distance)
{
    const encounter *e = context;
    const hm_shape swept = hm_swept(e->mover, hm_course_shift(e->course, distance));
    return !hm_closer_than(&swept, e->shape, e->length);
}

int32_t hm_course_limit(const hm_course *course, int32_t limit, const hm_shape *mover,
                        const hm_shape *obstacle, int32_t clearance)
{
    const hm_box ground = hm_box_swept(&mover->box, hm_minus(course->to, course->from));
    if (!hm_boxes_within(&ground, &obstacle->box, clearance))
        return limit;
    const encounter e = {course, mover, obstacle, clearance};
    if (limit == 0 || is_clear_up_to(&e, limit))
        return limit;
    if (hm_closer_than(mover, obstacle, clearance))
        return 0;
    const int32_t guess = hm_forecast(course, -1, mover, obstacle, clearance).first;
    return hm_last_holding(0, limit, guess, is_clear_up_to, &e);
}

static bool is_near_at(const void *context, int32_t distance)
{
    const encounter *e = context;
    const hm_shape moved = hm_shifted(e->mover, hm_course_shift(e->course, distance));
    return hm_within(&moved, e->shape, e->length);
}

static bool is_far_at(const void *context, int32_t distance)
{
    return !is_near_at(context, distance);
}

/* The end of the run of distances, from `start`, at which a test holds. It is tried wherever a
 * change is forecast and half way there, since an estimate may fall on either side of the change.
 */
static int32_t end_of_run(const encounter *e, int32_t start, hm_distance_test *holds)
{
    int32_t good = start;
    while (good < e->course->length) {
        const hm_stretch ahead = hm_forecast(e->course, good, e->mover, e->shape, e->length);
        const int32_t next = ahead.first > good ? ahead.first : ahead.last;
        const int32_t middle = good + ((next - good) / 2);
        if (!holds(e, middle))
            return hm_last_holding(good, middle, good, holds, e);
        if (!holds(e, next))
            return hm_last_holding(middle, next, next, holds, e);
        good = next;
    }
    return good;
}

/* Rounded points wobble about the true line, so at a shallow angle the test can change several
 * times at one boundary. A mover has only left a shape once it is a hair clear. This is the last
 * distance before that. */
static int32_t end_of_wobble(const encounter *e, int32_t start)
{
    const encounter loose = {e->course, e->mover, e->shape, e->length + HM_HAIR};
    return end_of_run(&loose, start, is_near_at);
}

bool hm_course_passes(hm_stretch *stretch, const hm_course *course, int32_t start,
                      const hm_shape *mover, const hm_shape *shape, int32_t length)
{
    const hm_shape swept = hm_swept(mover, hm_minus(course->to, course->from));
    if (start > course->length || !hm_within(&swept, shape, length + HM_HAIR))
        return false;
    const encounter e = {course, mover, shape, length};
    int32_t first = start;
    if (is_far_at(&e, start)) {
        const bool just_left = start > 0 && is_near_at(&e, start - 1);
        const int32_t clear = just_left ? end_of_wobble(&e, start) : start;
        first = end_of_run(&e, clear, is_far_at) + 1;
    }
    if (first > course->length)
        return false;
    const int32_t end = end_of_wobble(&e, first);
    *stretch = (hm_stretch){
        first, is_near_at(&e, end) ? end : hm_last_holding(first, end, end, is_near_at, &e)};
    return true;
}
