#include "geometry/arc.h"

#include "geometry/gap.h"

enum {
    OUTLINE_STEP = 5 * HM_DEGREE /* at most, between the points of an outline */
};

hm_arc hm_arc_of(hm_point apex, int32_t facing, int32_t half_angle)
{
    const int32_t ahead = hm_angle_wrap(facing);
    const int32_t half = hm_min(half_angle, HM_HALF_TURN);
    return (hm_arc){apex, ahead, half, hm_direction(ahead - half), hm_direction(ahead + half)};
}

bool hm_arc_holds(const hm_arc *arc, hm_point point)
{
    const hm_point line = hm_minus(point, arc->apex);
    const bool inside_left = hm_cross(arc->left, line) <= 0;
    const bool inside_right = hm_cross(arc->right, line) >= 0;
    if (arc->half_angle <= HM_QUARTER_TURN)
        return inside_left && inside_right;
    return inside_left || inside_right;
}

void hm_arc_outline(hm_points *out, const hm_arc *arc, int32_t range)
{
    const int32_t whole = 2 * arc->half_angle;
    const int32_t left = arc->facing - arc->half_angle;
    const int steps = (whole + OUTLINE_STEP - 1) / OUTLINE_STEP;
    for (int i = 0; i < steps; i++)
        hm_points_add(out, hm_point_at(arc->apex, left + (whole * i / steps), range));
    if (whole < HM_FULL_TURN) {
        hm_points_add(out, hm_point_at(arc->apex, left + whole, range));
        hm_points_add(out, arc->apex);
    }
}

int hm_face_towards(const hm_shape *rectangle, hm_point point)
{
    const hm_point ahead = hm_direction(rectangle->facing);
    const hm_point right = hm_turned_right(ahead);
    const hm_point *corners = rectangle->own;
    /* Each is how far the point has passed one corner's dividing line, going clockwise. */
    const int64_t past_front_left = hm_dot(hm_minus(point, corners[0]), hm_plus(ahead, right));
    const int64_t past_front_right = hm_dot(hm_minus(point, corners[1]), hm_minus(right, ahead));
    const int64_t past_rear_right = -hm_dot(hm_minus(point, corners[2]), hm_plus(ahead, right));
    const int64_t past_rear_left = hm_dot(hm_minus(point, corners[3]), hm_minus(ahead, right));
    const hm_point from_centre = hm_plus(hm_minus(point, corners[0]), hm_minus(point, corners[2]));
    const bool in_front_half = hm_dot(from_centre, ahead) >= 0;
    if (in_front_half && past_front_left >= 0 && past_front_right <= 0)
        return HM_FACE_FRONT;
    if (!in_front_half && past_rear_right > 0 && past_rear_left < 0)
        return HM_FACE_REAR;
    return hm_dot(from_centre, right) >= 0 ? HM_FACE_RIGHT : HM_FACE_LEFT;
}
