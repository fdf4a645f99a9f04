#include "geometry/shape.h"

#include "geometry/angle.h"

static hm_shape boxed(hm_shape shape)
{
    const hm_point *points = hm_shape_points(&shape);
    hm_box box = {points[0], points[0]};
    for (int i = 1; i < shape.count; i++) {
        box.low = (hm_point){hm_min(box.low.x, points[i].x), hm_min(box.low.y, points[i].y)};
        box.high = (hm_point){hm_max(box.high.x, points[i].x), hm_max(box.high.y, points[i].y)};
    }
    const hm_point margin = {shape.radius, shape.radius};
    shape.box = (hm_box){hm_minus(box.low, margin), hm_plus(box.high, margin)};
    return shape;
}

hm_shape hm_disc(hm_point centre, int32_t radius)
{
    return boxed((hm_shape){.kind = HM_SHAPE_DISC, .count = 1, .radius = radius, .own = {centre}});
}

hm_shape hm_polygon(const hm_point *points, int count)
{
    return boxed((hm_shape){.kind = HM_SHAPE_POLYGON, .count = count, .borrowed = points});
}

hm_shape hm_band(const hm_point *points, int count, int32_t width)
{
    return boxed((hm_shape){.kind = HM_SHAPE_BAND,
                            .count = count,
                            .radius = width / 2,
                            .width = width,
                            .borrowed = points});
}

void hm_shape_outline(hm_points *out, const hm_shape *shape)
{
    const hm_point *points = hm_shape_points(shape);
    if (shape->kind == HM_SHAPE_DISC) {
        for (int i = 0; i < HM_DISC_SIDES; i++)
            hm_points_add(out,
                          hm_point_at(points[0], i * HM_FULL_TURN / HM_DISC_SIDES, shape->radius));
        return;
    }
    for (int i = 0; i < shape->count; i++)
        hm_points_add(out, points[i]);
}

/* The middle of the westernmost stretch of the polygon at half its height. */
static hm_point polygon_anchor(const hm_shape *shape)
{
    const hm_point *points = hm_shape_points(shape);
    const int32_t y = (shape->box.low.y + shape->box.high.y) / 2;
    int32_t first = shape->box.high.x;
    int32_t second = first;
    for (int i = 0; i < shape->count; i++) {
        const hm_point a = points[i];
        const hm_point b = points[(i + 1) % shape->count];
        if ((a.y > y) == (b.y > y))
            continue;
        const int32_t x = a.x + hm_scale(hm_minus(b, a), hm_abs(y - a.y), hm_abs(b.y - a.y)).x;
        second = hm_min(second, hm_max(first, x));
        first = hm_min(first, x);
    }
    return (hm_point){(first + second) / 2, y};
}

hm_point hm_shape_anchor(const hm_shape *shape)
{
    if (shape->kind == HM_SHAPE_POLYGON)
        return polygon_anchor(shape);
    const hm_point *points = hm_shape_points(shape);
    const hm_point a = points[(shape->count - 1) / 2];
    return hm_plus(a, hm_scale(hm_minus(points[shape->count / 2], a), 1, 2));
}
