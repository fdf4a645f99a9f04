/* Arcs of fire, and the faces of a base. */
#ifndef HM_GEOMETRY_ARC_H
#define HM_GEOMETRY_ARC_H

#include "geometry/angle.h"
#include "geometry/shape.h"

/* All the ground that lies within an angle to either side of a facing, at any distance. Its two
 * boundaries and its apex are in it. */
typedef struct hm_arc {
    hm_point apex;
    int32_t facing, half_angle;
    hm_point left, right; /* the directions of its boundaries */
} hm_arc;

/* `half_angle` is positive. HM_EIGHTH_TURN is 45 degrees each way, and HM_HALF_TURN all round. */
hm_arc hm_arc_of(hm_point apex, int32_t facing, int32_t half_angle);

bool hm_arc_holds(const hm_arc *arc, hm_point point);

/* Adds the outline of the arc out to a range, clockwise: a fan from the apex, or a circle. */
void hm_arc_outline(hm_points *out, const hm_arc *arc, int32_t range);

/* A rectangle's faces, as its own men would name them. hm_shape_edge() takes these too. */
enum {
    HM_FACE_FRONT = 0,
    HM_FACE_RIGHT,
    HM_FACE_REAR,
    HM_FACE_LEFT
};

/* The middle of one face. It lies exactly on the outline. */
static inline hm_point hm_face_centre(const hm_shape *rectangle, int face)
{
    const hm_edge edge = hm_shape_edge(rectangle, face);
    return (hm_point){(edge.from.x + edge.to.x) / 2, (edge.from.y + edge.to.y) / 2};
}

/* The face that a point is off. The ground is divided by a line at 45 degrees from each corner, and
 * a point on such a line is off the face that is farther forward. */
int hm_face_towards(const hm_shape *rectangle, hm_point point);

#endif
