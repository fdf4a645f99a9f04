#include "geometry/edge.h"

/* Whether the edge is nearest to a point at one of its ends, and if so which. */
static inline bool nearest_at_end(hm_point *end, hm_edge edge, hm_point point)
{
    const bool before = hm_dot(hm_edge_vector(edge), hm_minus(point, edge.from)) <= 0;
    *end = before ? edge.from : edge.to;
    return before || hm_dot(hm_edge_vector(edge), hm_minus(point, edge.to)) >= 0;
}

int hm_edge_compare(hm_edge edge, hm_point point, int32_t length)
{
    const int64_t limit = (int64_t)length * length;
    hm_point end;
    if (nearest_at_end(&end, edge, point))
        return hm_compare(hm_distance_squared(end, point), limit);
    const int64_t offset = hm_edge_offset(edge, point);
    const int64_t size = offset < 0 ? -offset : offset;
    return hm_compare_products(size, size, limit, hm_distance_squared(edge.from, edge.to));
}

int64_t hm_edge_distance_squared(hm_edge edge, hm_point point)
{
    hm_point end;
    if (nearest_at_end(&end, edge, point))
        return hm_distance_squared(end, point);
    const int64_t offset = hm_edge_offset(edge, point);
    return hm_ratio_ceiling(offset, offset, hm_distance_squared(edge.from, edge.to));
}

hm_point hm_edge_nearest(hm_edge edge, hm_point point)
{
    hm_point end;
    if (nearest_at_end(&end, edge, point))
        return end;
    const hm_point vector = hm_edge_vector(edge);
    const int64_t part = hm_dot(vector, hm_minus(point, edge.from));
    const int64_t whole = hm_dot(vector, vector);
    return hm_plus(edge.from, (hm_point){(int32_t)hm_ratio_rounded(vector.x, part, whole),
                                         (int32_t)hm_ratio_rounded(vector.y, part, whole)});
}
