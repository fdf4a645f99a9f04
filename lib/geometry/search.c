#include "geometry/search.h"

#include "geometry/angle.h"

int32_t hm_last_holding(int32_t good, int32_t bad, int32_t guess, hm_distance_test *holds,
                        const void *context)
{
    /* Strides double away from the guess, until they overshoot what is left to bisect. */
    bool striding = guess != HM_NONE;
    int32_t next = hm_clamp(guess, good + 1, bad - 1);
    int32_t stride = 1;
    while (bad - good > 1) {
        striding = striding && next > good && next < bad;
        const int32_t probe = striding ? next : good + ((bad - good) / 2);
        const bool held = holds(context, probe);
        if (held)
            good = probe;
        else
            bad = probe;
        if (striding) {
            next = held ? probe + stride : probe - stride;
            stride *= 2;
        }
    }
    return good;
}

typedef struct run {
    hm_distance_test *holds;
    const void *context;
    bool inside;
} run;

static bool run_goes_on(const void *context, int32_t distance)
{
    const run *r = context;
    return r->holds(r->context, distance) == r->inside;
}

static int add_distance(int32_t *distances, int capacity, int count, int32_t distance)
{
    if (count < capacity)
        distances[count] = distance;
    return count + 1;
}

int hm_stretches_where(int32_t *distances, int capacity, int32_t length, int32_t step,
                       hm_distance_test *holds, const void *context)
{
    run r = {holds, context, holds(context, 0)};
    int count = r.inside ? add_distance(distances, capacity, 0, 0) : 0;
    for (int32_t here = 0; here < length;) {
        const int32_t next = here + hm_clamp(step, 1, length - here);
        if (!run_goes_on(&r, next)) {
            const int32_t last = hm_last_holding(here, next, HM_NONE, run_goes_on, &r);
            count = add_distance(distances, capacity, count, r.inside ? last : last + 1);
            r.inside = !r.inside;
        }
        here = next;
    }
    return r.inside ? add_distance(distances, capacity, count, length) : count;
}

enum {
    COARSE_STEP = 5 * HM_DEGREE,
    FINE_STEP = HM_DEGREE / 4,
    JUMP_PARTS = 8 /* two reaches that differ by more than one such part have a jump between */
};

typedef struct spoke {
    int32_t bearing, reach;
} spoke;

static bool jumps(spoke a, spoke b)
{
    return hm_abs(a.reach - b.reach) > hm_max(a.reach, b.reach) / JUMP_PARTS;
}

void hm_outline_by_bearing(hm_points *out, hm_point centre, hm_bearing_reach *reach,
                           const void *context)
{
    spoke last = {0, reach(context, 0)};
    while (last.bearing < HM_FULL_TURN) {
        hm_points_add(out, hm_point_at_most(centre, last.bearing, last.reach));
        spoke next = last;
        int32_t step = COARSE_STEP - (last.bearing % COARSE_STEP);
        do {
            next.bearing = last.bearing + step;
            next.reach = reach(context, hm_angle_wrap(next.bearing));
            step /= 2;
        } while (step >= FINE_STEP && jumps(last, next));
        last = next;
    }
}
