/* Points, vectors and lengths: micrometres from the south-west corner, x east and y north.
 *
 * Nothing in this folder overflows while coordinates lie between -HM_MAX_TABLE and twice
 * HM_MAX_TABLE, and lengths, radii and widths are at most twice HM_MAX_TABLE. */
#ifndef HM_GEOMETRY_POINT_H
#define HM_GEOMETRY_POINT_H

#include "base/integer.h"

#include <horsemusket/base.h>

#include <stdbool.h>
#include <stdint.h>

enum {
    HM_MAX_TABLE = 10000 * HM_MILLIMETRE /* the longest side that a table may have */
};

static inline bool hm_same_point(hm_point a, hm_point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline hm_point hm_plus(hm_point a, hm_point b)
{
    return (hm_point){a.x + b.x, a.y + b.y};
}

static inline hm_point hm_minus(hm_point a, hm_point b)
{
    return (hm_point){a.x - b.x, a.y - b.y};
}

/* A vector times a fraction, each coordinate rounded. The denominator is positive. */
static inline hm_point hm_scale(hm_point vector, int32_t numerator, int32_t denominator)
{
    return (hm_point){(int32_t)hm_divide_rounded((int64_t)vector.x * numerator, denominator),
                      (int32_t)hm_divide_rounded((int64_t)vector.y * numerator, denominator)};
}

static inline int64_t hm_dot(hm_point a, hm_point b)
{
    return ((int64_t)a.x * b.x) + ((int64_t)a.y * b.y);
}

/* Positive if b points to the left of a, negative if to the right, and 0 if they are parallel. */
static inline int64_t hm_cross(hm_point a, hm_point b)
{
    return ((int64_t)a.x * b.y) - ((int64_t)a.y * b.x);
}

static inline int64_t hm_distance_squared(hm_point a, hm_point b)
{
    const hm_point between = hm_minus(a, b);
    return hm_dot(between, between);
}

/* An upright box, its edges included. */
typedef struct hm_box {
    hm_point low, high;
} hm_box;

#endif
