/* Quick geometry between two rectangular bases, for estimates that are made by the thousand. */
#ifndef HM_AI_BASES_H
#define HM_AI_BASES_H

#include "ai/stance.h"
#include "battle/plane/sight.h"

typedef struct hm_bearing_on {
    hm_edge line;   /* from the middle of the one's front to the other's nearest part */
    int32_t gap;    /* its length */
    bool is_ahead;  /* some of the other is within 45 degrees of the one's front */
    bool has_flank; /* the one's centre is not so of the other */
} hm_bearing_on;

static inline bool hm_is_in_arc(const hm_stance *own, hm_point point, int32_t leeway)
{
    const hm_point offset = hm_offset_from(own, point);
    const int32_t ahead = offset.y - (own->depth / 2) + leeway;
    return ahead >= 0 && hm_abs(offset.x) <= (own->width / 2) + ahead;
}

/* How far a base reaches from its centre along a vector, times that vector's length in HM_WHOLE. */
static inline int32_t hm_extent_along(const hm_stance *own, hm_point way)
{
    return (int32_t)((((int64_t)hm_abs((int32_t)hm_cross(own->front, way)) * own->width) +
                      ((int64_t)hm_abs((int32_t)hm_dot(own->front, way)) * own->depth)) /
                     2 / HM_WHOLE / HM_WHOLE);
}

static inline bool hm_has_ahead(const hm_stance *own, const hm_stance *other)
{
    const hm_point offset = hm_offset_from(own, other->at), front = own->front;
    const hm_point inward =
        offset.x < 0 ? (hm_point){-front.y, front.x} : (hm_point){front.y, -front.x};
    const int32_t ahead = offset.y - (own->depth / 2);
    return ahead + hm_extent_along(other, front) >= 0 &&
           hm_abs(offset.x) <=
               (own->width / 2) + ahead + hm_extent_along(other, hm_plus(front, inward));
}

static inline hm_bearing_on hm_bear_on(const hm_stance *own, const hm_stance *other)
{
    const hm_point muzzle = hm_point_off(own, (hm_point){0, own->depth / 2});
    const hm_point offset = hm_offset_from(other, muzzle);
    const hm_point nearest = {hm_clamp(offset.x, -other->width / 2, other->width / 2),
                              hm_clamp(offset.y, -other->depth / 2, other->depth / 2)};
    return (hm_bearing_on){{muzzle, hm_point_off(other, nearest)},
                           hm_distance_floor(offset, nearest),
                           hm_has_ahead(own, other),
                           !hm_is_in_arc(other, own->at, 0)};
}

/* Along a line from the one to the other; see hm_sightline. */
static inline bool hm_is_clear_along(const hm_state *state, hm_edge line, const hm_stance *own,
                                     const hm_stance *other, unsigned screens, int masks)
{
    const hm_sightline sight = {line,      own->unit,          other->unit,   own->at,
                                other->at, .screens = screens, .masks = masks};
    return hm_trace(state, &sight).object == HM_NONE;
}

#endif
