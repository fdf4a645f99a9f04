/* hm_nearest_allowed(): rings of tries find some allowed ground, and the best try is then slid and
 * swung towards the wanted point. */
#include "geometry/search.h"

#include "geometry/angle.h"

enum {
    SPOKES = 32,
    SPOKE_ANGLE = HM_FULL_TURN / SPOKES,
    ORIGIN_RINGS = 8,
    FIRST_RING_PARTS =
        256,        /* the first ring round the wanted point is one such part of the reach */
    MOST_SWINGS = 8 /* by one angle */
};

typedef struct hunt {
    hm_point wanted, origin;
    int32_t reach;
    hm_point_test *allowed;
    const void *context;
    hm_point best;
    int64_t best_squared; /* INT64_MAX until a point is allowed */
} hunt;

static hm_point in_reach(const hunt *h, hm_point point)
{
    return hm_point_towards(h->origin, point, h->reach);
}

/* Keeps a point if it is nearer than the best so far, and allowed. */
static bool try_point(hunt *h, hm_point point)
{
    const hm_point candidate = in_reach(h, point);
    const int64_t squared = hm_distance_squared(candidate, h->wanted);
    if (squared >= h->best_squared || !h->allowed(h->context, candidate))
        return false;
    h->best = candidate;
    h->best_squared = squared;
    return true;
}

/* Moves the best point straight towards the wanted one, as far as is allowed. */
static void slide(hunt *h)
{
    int32_t stride = hm_distance(h->best, h->wanted);
    while (stride > 1) {
        stride = (stride + 1) / 2;
        try_point(h, hm_point_towards(h->best, h->wanted, stride));
    }
}

/* The first spoke lies on the line from the origin to the wanted point. */
static void try_ring(hunt *h, hm_point centre, int32_t radius)
{
    const int32_t first = hm_bearing_to(h->origin, h->wanted);
    for (int i = 0; i < SPOKES; i++)
        try_point(h, hm_point_at(centre, first + (i * SPOKE_ANGLE), radius));
}

/* Tries a little nearer to the wanted point, and round it by an angle from the best so far. */
static bool swing(hunt *h, int32_t angle)
{
    const int32_t bearing = hm_bearing_to(h->wanted, h->best) + angle;
    const int32_t distance = hm_distance_floor(h->wanted, h->best) - 1;
    if (!try_point(h, hm_point_at(h->wanted, bearing, distance)))
        return false;
    slide(h);
    return true;
}

static void refine(hunt *h)
{
    slide(h);
    for (int32_t angle = SPOKE_ANGLE; angle > 0; angle /= 2)
        for (int i = 0; i < MOST_SWINGS; i++)
            if (!swing(h, angle) && !swing(h, -angle))
                break;
}

/* A point far off the table is drawn in, keeping its bearing from the origin. */
static hm_point drawn_in(hm_point point, hm_point origin)
{
    while (!hm_in_bounds(point))
        point = (hm_point){origin.x + (int32_t)(((int64_t)point.x - origin.x) / 2),
                           origin.y + (int32_t)(((int64_t)point.y - origin.y) / 2)};
    return point;
}

bool hm_nearest_allowed(hm_point *found, hm_point wanted, hm_point origin, int32_t reach,
                        hm_point_test *allowed, const void *context)
{
    hunt h = {drawn_in(wanted, origin), origin, reach, allowed, context, origin, INT64_MAX};
    if (!try_point(&h, h.wanted)) {
        const hm_point aim = in_reach(&h, h.wanted);
        for (int32_t radius = (reach / FIRST_RING_PARTS) + 2; radius < 2 * reach;
             radius += radius / 2)
            try_ring(&h, aim, radius);
        for (int ring = ORIGIN_RINGS; ring > 0; ring--)
            try_ring(&h, origin, reach * ring / ORIGIN_RINGS);
        try_point(&h, origin);
        if (h.best_squared == INT64_MAX)
            return false;
        refine(&h);
    }
    *found = h.best;
    return true;
}
