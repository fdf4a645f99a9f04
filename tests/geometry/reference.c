#include "geometry/reference.h"

#define PI 3.14159265358979323846

hm_rng seeded(uint64_t seed)
{
    hm_rng rng;
    hm_rng_seed(&rng, seed);
    return rng;
}

int32_t random_between(hm_rng *rng, int32_t low, int32_t high)
{
    return low + (int32_t)hm_rng_below(rng, (uint32_t)(high - low + 1));
}

hm_point random_point(hm_rng *rng, int32_t low, int32_t high)
{
    const int32_t x = random_between(rng, low, high);
    return at(x, random_between(rng, low, high));
}

sketch random_sketch(hm_rng *rng, int32_t size)
{
    static const int kinds[] = {HM_SHAPE_DISC, HM_SHAPE_BAND, HM_SHAPE_POLYGON, HM_SHAPE_POLYGON};
    sketch drawn = {.kind = kinds[random_between(rng, 0, HM_COUNT(kinds) - 1)], .count = 1};
    if (drawn.kind == HM_SHAPE_POLYGON)
        drawn.count = random_between(rng, 3, MOST_POINTS);
    else
        drawn.radius = random_between(rng, 0, size / 4);
    if (drawn.kind == HM_SHAPE_BAND)
        drawn.count = random_between(rng, 1, 4);
    int corner = 0;
    do {
        for (int i = 0; i < drawn.count; i++)
            drawn.points[i] = random_point(rng, 0, size);
    } while (drawn.kind == HM_SHAPE_POLYGON &&
             hm_polygon_fault(&corner, drawn.points, drawn.count));
    return drawn;
}

hm_point enlarged_point(hm_point point)
{
    return at((point.x * LARGEST_SCALE) - HM_MAX_TABLE, (point.y * LARGEST_SCALE) - HM_MAX_TABLE);
}

sketch enlarged(sketch small)
{
    small.radius *= LARGEST_SCALE;
    for (int i = 0; i < small.count; i++)
        small.points[i] = enlarged_point(small.points[i]);
    return small;
}

hm_shape shape_of(const sketch *drawn)
{
    if (drawn->kind == HM_SHAPE_DISC)
        return hm_disc(drawn->points[0], drawn->radius);
    if (drawn->kind == HM_SHAPE_POLYGON)
        return hm_polygon(drawn->points, drawn->count);
    if (drawn->count == 2 && drawn->radius == 0)
        return hm_segment(drawn->points[0], drawn->points[1]);
    return hm_band(drawn->points, drawn->count, 2 * drawn->radius);
}

hm_shape random_mover(hm_rng *rng, hm_point centre, int32_t size)
{
    const int32_t width = random_between(rng, 2, size);
    const int32_t depth = random_between(rng, 2, size);
    if (random_between(rng, 0, 2) == 0)
        return hm_disc(centre, (width / 2) - 1);
    return hm_rectangle(centre, random_between(rng, 0, HM_FULL_TURN - 1), width, depth);
}

double plain_root(double square)
{
    if (square <= 0)
        return 0;
    double root = square + 1;
    for (;;) {
        const double better = (root + (square / root)) / 2;
        if (better >= root)
            return root;
        root = better;
    }
}

double plain_sine(int32_t angle)
{
    const double radians = (angle % HM_FULL_TURN) * PI / HM_HALF_TURN;
    double sum = 0;
    double term = radians;
    for (int power = 1; power < 50; power += 2) {
        sum += term;
        term *= -radians * radians / ((power + 1) * (power + 2));
    }
    return sum;
}

typedef struct spot {
    double x, y;
} spot;

typedef struct line {
    spot from, to;
} line;

static double least(double a, double b)
{
    return a < b ? a : b;
}

static line line_of(const hm_shape *shape, int index)
{
    const hm_point *points = hm_shape_points(shape);
    const int next = shape->kind == HM_SHAPE_POLYGON ? (index + 1) % shape->count
                                                     : hm_min(index + 1, shape->count - 1);
    return (line){{points[index].x, points[index].y}, {points[next].x, points[next].y}};
}

static spot along(line l, double part)
{
    return (spot){l.from.x + (part * (l.to.x - l.from.x)), l.from.y + (part * (l.to.y - l.from.y))};
}

static double squared_to_line(line l, spot p)
{
    const spot v = {l.to.x - l.from.x, l.to.y - l.from.y};
    const double whole = (v.x * v.x) + (v.y * v.y);
    const double part = (v.x * (p.x - l.from.x)) + (v.y * (p.y - l.from.y));
    const spot nearest = along(l, part <= 0 ? 0 : least(part / whole, 1));
    return ((nearest.x - p.x) * (nearest.x - p.x)) + ((nearest.y - p.y) * (nearest.y - p.y));
}

static double squared_to_edges(const hm_shape *shape, spot p)
{
    double squared = 1e30;
    for (int i = 0; i < shape->count; i++)
        squared = least(squared, squared_to_line(line_of(shape, i), p));
    return squared;
}

/* How far along `a` the endless line through `b` cuts it, or -1 if they are parallel. */
static double cut(line a, line b)
{
    const spot v = {b.to.x - b.from.x, b.to.y - b.from.y};
    const double start = (v.x * (a.from.y - b.from.y)) - (v.y * (a.from.x - b.from.x));
    const double end = (v.x * (a.to.y - b.from.y)) - (v.y * (a.to.x - b.from.x));
    return start == end ? -1 : start / (start - end);
}

static bool is_part(double part)
{
    return part >= 0 && part <= 1;
}

static bool is_inside(const hm_shape *shape, spot p)
{
    if (shape->kind != HM_SHAPE_POLYGON || squared_to_edges(shape, p) < TOLERANCE * TOLERANCE)
        return false;
    int below = 0;
    for (int i = 0; i < shape->count; i++) {
        const line l = line_of(shape, i);
        if ((l.from.x < p.x) != (l.to.x < p.x))
            below += along(l, (p.x - l.from.x) / (l.to.x - l.from.x)).y < p.y;
    }
    return below % 2 == 1;
}

static double squared_from_corners(const hm_shape *a, const hm_shape *b)
{
    double squared = 1e30;
    for (int i = 0; i < a->count; i++) {
        const line l = line_of(a, i);
        squared = is_inside(b, l.from) ? 0 : least(squared, squared_to_edges(b, l.from));
        for (int j = 0; j < b->count; j++)
            if (is_part(cut(l, line_of(b, j))) && is_part(cut(line_of(b, j), l)))
                return 0;
    }
    return squared;
}

double plain_gap(const hm_shape *a, const hm_shape *b)
{
    const double squared = least(squared_from_corners(a, b), squared_from_corners(b, a));
    return plain_root(squared) - a->radius - b->radius;
}

/* Whether a spot on a's edge is inside b, or has ground just beside it that is inside both. */
static bool is_common(const hm_shape *a, const hm_shape *b, spot p)
{
    static const spot nudges[] = {{1e-5, 3.7e-6}, {-1e-5, -3.7e-6}};
    for (int i = 0; i < HM_COUNT(nudges); i++) {
        const spot beside = {p.x + nudges[i].x, p.y + nudges[i].y};
        if (is_inside(a, beside) && is_inside(b, beside))
            return true;
    }
    return is_inside(b, p);
}

/* Cuts each edge of a wherever a side of b might, and tries the middle of every piece. */
static bool reaches_into(const hm_shape *a, const hm_shape *b)
{
    for (int i = 0; i < a->count; i++) {
        const line l = line_of(a, i);
        double cuts[MOST_POINTS + 2] = {0, 1};
        int count = 2;
        for (int j = 0; j < b->count; j++)
            if (is_part(cut(l, line_of(b, j))))
                cuts[count++] = cut(l, line_of(b, j));
        for (int j = 0; j < count; j++)
            for (int k = 0; k < j; k++)
                if (is_common(a, b, along(l, (cuts[j] + cuts[k]) / 2)))
                    return true;
    }
    return false;
}

bool plain_overlap(const hm_shape *a, const hm_shape *b)
{
    if (a->radius + b->radius > 0)
        return plain_gap(a, b) < -TOLERANCE;
    return reaches_into(a, b) || reaches_into(b, a);
}
