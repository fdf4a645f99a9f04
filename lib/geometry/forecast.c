/* Everything is turned into the frame of the move: x ahead, and y to the left. Taking a corner of
 * the mover from an end of an edge then gives a shift at which the two would meet. Those shifts
 * bound a convex figure, and the stretch is where the x axis passes within reach of it. */
#include "geometry/forecast.h"

#include "geometry/angle.h"

typedef struct frame {
    hm_point origin;
    hm_point heading; /* HM_UNIT_LENGTH long */
    int32_t reach;    /* the length and both radii */
    int count;        /* of the mover's corners */
    hm_point corners[HM_CORNERS];
    hm_point margins[HM_CORNERS]; /* of the sides that start at them */
} frame;

static hm_point in_frame(const frame *f, hm_point point)
{
    const hm_point vector = hm_minus(point, f->origin);
    return (hm_point){(int32_t)(hm_dot(f->heading, vector) / HM_UNIT_LENGTH),
                      (int32_t)(hm_cross(f->heading, vector) / HM_UNIT_LENGTH)};
}

/* A vector square to an edge, as long as the reach. */
static hm_point margin_of(const frame *f, hm_edge edge)
{
    if (f->reach == 0 || hm_same_point(edge.from, edge.to))
        return (hm_point){0, 0};
    return hm_scale(hm_turned_right(hm_edge_vector(edge)), f->reach,
                    hm_distance(edge.from, edge.to));
}

static frame frame_of(const hm_course *course, const hm_shape *mover, int32_t reach)
{
    const hm_point vector = hm_minus(course->to, course->from);
    frame f = {.origin = course->from,
               .heading = hm_scale(vector, HM_UNIT_LENGTH, hm_max(course->length, 1)),
               .reach = reach,
               .count = hm_min(mover->count, HM_CORNERS)};
    for (int i = 0; i < f.count; i++)
        f.corners[i] = in_frame(&f, mover->own[i]);
    for (int i = 0; i < f.count; i++)
        f.margins[i] = margin_of(&f, (hm_edge){f.corners[i], f.corners[(i + 1) % f.count]});
    return f;
}

static void include(hm_stretch *stretch, int32_t distance)
{
    *stretch = (hm_stretch){hm_min(stretch->first, distance), hm_max(stretch->last, distance)};
}

static inline void include_crossing(hm_stretch *stretch, hm_point from, hm_point to)
{
    if (from.y != to.y && hm_min(from.y, to.y) <= 0 && hm_max(from.y, to.y) >= 0)
        include(stretch, from.x + (int32_t)((int64_t)(to.x - from.x) * from.y / (from.y - to.y)));
}

static inline void include_side(hm_stretch *stretch, hm_point from, hm_point to, hm_point margin)
{
    include_crossing(stretch, hm_plus(from, margin), hm_plus(to, margin));
    if (!hm_same_point(margin, (hm_point){0, 0}))
        include_crossing(stretch, hm_minus(from, margin), hm_minus(to, margin));
}

static inline void include_circle(hm_stretch *stretch, hm_point centre, int32_t radius)
{
    if (hm_abs(centre.y) > radius)
        return;
    const int32_t half_chord = hm_root_floor((int64_t)(radius - centre.y) * (radius + centre.y));
    include(stretch, centre.x - half_chord);
    include(stretch, centre.x + half_chord);
}

/* It ends before it starts if the mover never comes within reach. */
static hm_stretch stretch_beside(const frame *f, hm_edge edge)
{
    const hm_point ends[] = {in_frame(f, edge.from), in_frame(f, edge.to)};
    const hm_point margin = margin_of(f, (hm_edge){ends[0], ends[1]});
    hm_stretch stretch = {INT32_MAX, INT32_MIN};
    for (int i = 0; i < f->count; i++) {
        const hm_point corner = f->corners[i];
        const hm_point next = f->corners[(i + 1) % f->count];
        include_side(&stretch, hm_minus(ends[0], corner), hm_minus(ends[1], corner), margin);
        for (int end = 0; end < HM_COUNT(ends); end++) {
            const hm_point shift = hm_minus(ends[end], corner);
            include_circle(&stretch, shift, f->reach);
            include_side(&stretch, shift, hm_minus(ends[end], next), f->margins[i]);
        }
    }
    return stretch;
}

hm_stretch hm_forecast(const hm_course *course, int32_t after, const hm_shape *mover,
                       const hm_shape *shape, int32_t length)
{
    const frame f = frame_of(course, mover, length + mover->radius + shape->radius);
    const hm_box ground = hm_box_swept(&mover->box, hm_minus(course->to, course->from));
    hm_stretch ahead = {course->length, after};
    for (int i = 0; i < shape->count; i++) {
        const hm_edge edge = hm_shape_edge(shape, i);
        if (!hm_edge_near_box(edge, &ground, length + shape->radius))
            continue;
        const hm_stretch beside = stretch_beside(&f, edge);
        if (beside.last > after)
            ahead.first = hm_min(ahead.first, beside.first);
        if (beside.first <= after)
            ahead.last = hm_clamp(beside.last, ahead.last, course->length);
    }
    return ahead;
}
