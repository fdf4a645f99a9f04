/* Where a mover meets a shape is first estimated, and then settled by the exact tests of gap.h, so
 * that a distance found here can never disagree with the judgement of the move. */
#include "geometry/course.h"

#include "geometry/angle.h"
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

/* The least distance after `after` at which a point of one core is `reach` from an edge of the
 * other. Only at such a distance can the shapes come near or part. */
typedef struct forecast {
    hm_point heading; /* HM_UNIT_LENGTH long */
    int32_t reach, after, next;
} forecast;

static void consider(forecast *f, int32_t distance)
{
    if (distance > f->after && distance < f->next)
        f->next = distance;
}

/* A vector in the frame of the move: x ahead, and y to the left. */
static hm_point in_frame(const forecast *f, hm_point vector)
{
    return (hm_point){(int32_t)(hm_dot(f->heading, vector) / HM_UNIT_LENGTH),
                      (int32_t)(hm_cross(f->heading, vector) / HM_UNIT_LENGTH)};
}

/* Where a point that moves from the origin along x crosses an edge. */
static void consider_edge(forecast *f, hm_point from, hm_point vector)
{
    const int32_t end = from.y + vector.y;
    if (vector.y != 0 && hm_min(from.y, end) <= 0 && hm_max(from.y, end) >= 0)
        consider(f, from.x - (int32_t)((int64_t)vector.x * from.y / vector.y));
}

/* Where it crosses the circle of the reach round a corner. */
static void consider_corner(forecast *f, hm_point corner)
{
    if (hm_abs(corner.y) > f->reach)
        return;
    const int32_t half_chord =
        hm_root_floor(((int64_t)f->reach * f->reach) - ((int64_t)corner.y * corner.y));
    consider(f, corner.x - half_chord);
    consider(f, corner.x + half_chord);
}

static void consider_cores(forecast *f, const hm_shape *moving, const hm_shape *still)
{
    for (int i = 0; i < still->count; i++) {
        const hm_edge edge = hm_shape_edge(still, i);
        const hm_point vector = in_frame(f, hm_edge_vector(edge));
        const int32_t length = f->reach > 0 ? hm_root_ceiling(hm_dot(vector, vector)) : 0;
        const hm_point aside = hm_scale(hm_turned_right(vector), f->reach, hm_max(length, 1));
        for (int j = 0; j < moving->count; j++) {
            const hm_point from = in_frame(f, hm_minus(edge.from, hm_shape_points(moving)[j]));
            consider_corner(f, from);
            consider_edge(f, hm_plus(from, aside), vector);
            if (f->reach > 0)
                consider_edge(f, hm_minus(from, aside), vector);
        }
    }
}

/* An estimate of the next distance at which anything can change; at most the course's length. */
static int32_t next_turning_point(const encounter *e, int32_t after)
{
    const hm_point vector = hm_minus(e->course->to, e->course->from);
    forecast f = {.heading = hm_scale(vector, HM_UNIT_LENGTH, hm_max(e->course->length, 1)),
                  .reach = e->length + e->mover->radius + e->shape->radius,
                  .after = after,
                  .next = e->course->length};
    consider_cores(&f, e->mover, e->shape);
    if (e->mover->count > 1) {
        f.heading = (hm_point){-f.heading.x, -f.heading.y};
        consider_cores(&f, e->shape, e->mover);
    }
    return f.next;
}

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
    return hm_last_holding(0, limit, next_turning_point(&e, -HM_HAIR), is_clear_up_to, &e);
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

/* The end of the run of distances, from `start`, at which a test holds. It is tried at each turning
 * point and half way to it, since an estimate may fall on either side of the change. */
static int32_t end_of_run(const encounter *e, int32_t start, hm_distance_test *holds)
{
    int32_t good = start;
    while (good < e->course->length) {
        const int32_t next = next_turning_point(e, good);
        const int32_t middle = good + ((next - good) / 2);
        if (!holds(e, middle))
            return hm_last_holding(good, middle, good, holds, e);
        if (!holds(e, next))
            return hm_last_holding(middle, next, next, holds, e);
        good = next;
    }
    return good;
}

bool hm_course_passes(hm_stretch *stretch, const hm_course *course, int32_t start,
                      const hm_shape *mover, const hm_shape *shape, int32_t length)
{
    const hm_shape swept = hm_swept(mover, hm_minus(course->to, course->from));
    if (start > course->length || !hm_within(&swept, shape, length + HM_HAIR))
        return false;
    const encounter e = {course, mover, shape, length};
    const int32_t first = is_near_at(&e, start) ? start : end_of_run(&e, start, is_far_at) + 1;
    if (first > course->length)
        return false;
    *stretch = (hm_stretch){first, end_of_run(&e, first, is_near_at)};
    return true;
}
