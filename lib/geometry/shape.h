/* Shapes on the free-measure table. gap.h measures between them. */
#ifndef HM_GEOMETRY_SHAPE_H
#define HM_GEOMETRY_SHAPE_H

#include "base/sized.h"
#include "geometry/edge.h"
#include "geometry/point.h"

enum {
    HM_SHAPE_NONE = 0, /* a zeroed shape, which touches nothing */
    HM_SHAPE_DISC,
    HM_SHAPE_POLYGON,
    HM_SHAPE_BAND
};

enum {
    HM_CORNERS = 4,
    HM_OWN_POINTS = 6, /* the corners of a swept rectangle */
    HM_DISC_SIDES = 32 /* in a disc's outline */
};

/* All the ground within `radius` of a core: a point, a line of points, or a filled polygon. It is a
 * plain value, and may be copied freely. Make one with the functions below. */
typedef struct hm_shape {
    int kind;
    int count;                   /* of the core's points */
    int32_t radius;              /* of a disc; half a band's width, rounded down; else 0 */
    int32_t width;               /* of a band; else 0 */
    int32_t facing;              /* of a rectangle; else 0 */
    bool clockwise;              /* which way a polygon runs */
    hm_box box;                  /* the least that holds the shape */
    const hm_point *borrowed;    /* the core's points, or NULL if they are in `own` */
    hm_point own[HM_OWN_POINTS]; /* always convex and clockwise */
} hm_shape;

/* A radius of 0 makes a point. */
hm_shape hm_disc(hm_point centre, int32_t radius);

/* A polygon must pass hm_polygon_fault(). It may be concave, and may run either way round. The
 * points must outlast the shape. */
hm_shape hm_polygon(const hm_point *points, int count);

/* A band has round ends and bends. The points, one at least, must outlast the shape. */
hm_shape hm_band(const hm_point *points, int count, int32_t width);

/* A straight band with no width, such as a line of fire. */
hm_shape hm_segment(hm_point from, hm_point to);

/* A unit's base, as a polygon that holds its own corners: front left, front right, rear right, rear
 * left. Width and depth are 2 at least, and lose an odd micrometre. The offsets to the front and to
 * the side are each rounded once, so a base has the same outline wherever it stands. */
hm_shape hm_rectangle(hm_point centre, int32_t facing, int32_t width, int32_t depth);

/* A `mover` is a disc or a rectangle. This is one after a move by a vector. */
hm_shape hm_shifted(const hm_shape *mover, hm_point by);

/* All the ground that it covers on the way, both ends included. Make this once for a move, and ask
 * hm_overlap() or hm_closer_than() of each obstacle. */
hm_shape hm_swept(const hm_shape *mover, hm_point by);

/* Whether all of a shape is on a table of that size. It may touch the edge. */
static inline bool hm_on_table(const hm_shape *shape, hm_point size)
{
    return shape->box.low.x >= 0 && shape->box.low.y >= 0 && shape->box.high.x <= size.x &&
           shape->box.high.y <= size.y;
}

/* Adds a polygon's corners, a band's centre line, or a disc as a polygon. */
void hm_shape_outline(hm_points *out, const hm_shape *shape);

/* A point in the shape, for a label. */
hm_point hm_shape_anchor(const hm_shape *shape);

static inline const hm_point *hm_shape_points(const hm_shape *shape)
{
    return shape->borrowed ? shape->borrowed : shape->own;
}

/* The core's edge that starts at one of its points. Only a polygon closes, so the last edge of any
 * other shape is a point. */
static inline hm_edge hm_shape_edge(const hm_shape *shape, int index)
{
    const hm_point *points = hm_shape_points(shape);
    if (index + 1 < shape->count)
        return (hm_edge){points[index], points[index + 1]};
    return (hm_edge){points[index], points[shape->kind == HM_SHAPE_POLYGON ? 0 : index]};
}

#endif
