/* Angles: hundredths of a degree, clockwise from north.
 *
 * Every direction comes from one table of sines. Quarter turns are exact, and turning by a quarter
 * or mirroring in an axis or a diagonal does exactly the same to every result. */
#ifndef HM_GEOMETRY_ANGLE_H
#define HM_GEOMETRY_ANGLE_H

#include "geometry/point.h"

enum {
    HM_EIGHTH_TURN = HM_FULL_TURN / 8,
    HM_QUARTER_TURN = HM_FULL_TURN / 4,
    HM_HALF_TURN = HM_FULL_TURN / 2,
    HM_UNIT_LENGTH = 1 << 30
};

/* The same bearing, from 0 up to a full turn. Every call here takes any angle. */
static inline int32_t hm_angle_wrap(int32_t angle)
{
    const int32_t rest = angle % HM_FULL_TURN;
    return rest < 0 ? rest + HM_FULL_TURN : rest;
}

/* A vector HM_UNIT_LENGTH long: x is the bearing's sine and y its cosine. */
hm_point hm_direction(int32_t bearing);

/* The point at a bearing and distance, each coordinate rounded. A negative distance goes back. */
hm_point hm_point_at(hm_point from, int32_t bearing, int32_t distance);

#endif
