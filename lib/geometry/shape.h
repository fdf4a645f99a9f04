/* Shapes on the free-measure table. */
#ifndef HM_GEOMETRY_SHAPE_H
#define HM_GEOMETRY_SHAPE_H

#include "base/sized.h"
#include "geometry/point.h"

enum {
    HM_SHAPE_NONE = 0,
    HM_SHAPE_DISC,
    HM_SHAPE_POLYGON,
    HM_SHAPE_BAND
};

enum {
    HM_CORNERS = 4,
    HM_DISC_SIDES = 32 /* in a disc's outline */
};

/* All the ground within `radius` of a core: a point, a line of points, or a filled polygon. It is a
 * plain value, and may be copied freely. Make one with the functions below. */
typedef struct hm_shape {
    int kind;
    int count;                /* of the core's points */
    int32_t radius;           /* of a disc; half a band's width, rounded down; else 0 */
    int32_t width;            /* of a band; else 0 */
    hm_box box;               /* holds all of the shape */
    const hm_point *borrowed; /* the core's points, or NULL if they are in `own` */
    hm_point own[HM_CORNERS];
} hm_shape;

static inline const hm_point *hm_shape_points(const hm_shape *shape)
{
    return shape->borrowed ? shape->borrowed : shape->own;
}

hm_shape hm_disc(hm_point centre, int32_t radius);

/* A polygon may be concave, and may run either way round. The points must outlast the shape. */
hm_shape hm_polygon(const hm_point *points, int count);

/* A band has round ends and bends. The points, one at least, must outlast the shape. */
hm_shape hm_band(const hm_point *points, int count, int32_t width);

/* Adds a polygon's corners, a band's centre line, or a disc as a polygon. */
void hm_shape_outline(hm_points *out, const hm_shape *shape);

/* A point in the shape, for a label. */
hm_point hm_shape_anchor(const hm_shape *shape);

#endif
