#include "geometry/point.h"

#include "geometry/arithmetic.h"

int32_t hm_distance(hm_point a, hm_point b)
{
    return hm_root_ceiling(hm_distance_squared(a, b));
}

int32_t hm_distance_floor(hm_point a, hm_point b)
{
    return hm_root_floor(hm_distance_squared(a, b));
}

hm_point hm_point_towards(hm_point from, hm_point to, int32_t distance)
{
    if (hm_points_within(from, to, distance))
        return to;
    const int32_t length = hm_distance(from, to);
    const hm_point point = hm_plus(from, hm_scale(hm_minus(to, from), distance, length));
    if (hm_points_within(from, point, distance))
        return point;
    return hm_plus(from, hm_scale(hm_minus(to, from), distance - 1, length));
}
