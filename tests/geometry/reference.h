/* Slow, plain geometry in floating point to check the library's against, and random shapes.
 *
 * Most shapes are drawn on a small lattice, where touching and collinear cases are common and
 * floating point cannot mistake them. Scaled up to the largest table, they must be judged the same.
 */
#ifndef HM_TESTS_GEOMETRY_REFERENCE_H
#define HM_TESTS_GEOMETRY_REFERENCE_H

#include "geometry/plane.h"

#include <horsemusket/dice.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TOLERANCE 1e-7

enum {
    LATTICE = 8, /* coordinates run from 0 to this */
    LARGEST_SCALE = 3 * HM_MAX_TABLE / LATTICE,
    MOST_POINTS = 7
};

static inline hm_point at(int32_t x, int32_t y)
{
    return (hm_point){x, y};
}

#define assert_point(point, east, north)                                                           \
    do {                                                                                           \
        const hm_point actual = (point);                                                           \
        assert_int_equal(actual.x, east);                                                          \
        assert_int_equal(actual.y, north);                                                         \
    } while (0)

hm_rng seeded(uint64_t seed);

/* Both ends are included. */
int32_t random_between(hm_rng *rng, int32_t low, int32_t high);
hm_point random_point(hm_rng *rng, int32_t low, int32_t high);

/* What a shape is made from. */
typedef struct sketch {
    int kind, count;
    int32_t radius;
    hm_point points[MOST_POINTS];
} sketch;

/* A disc, a band or a valid polygon, with coordinates from 0 to `size`. */
sketch random_sketch(hm_rng *rng, int32_t size);

/* Stretches the lattice over all the ground that the library allows. */
hm_point enlarged_point(hm_point point);
sketch enlarged(sketch small);

/* The shape may borrow the sketch's points. */
hm_shape shape_of(const sketch *drawn);

/* A disc or a rectangle at any angle, no more than `size` across. */
hm_shape random_mover(hm_rng *rng, hm_point centre, int32_t size);

double plain_root(double square);
double plain_sine(int32_t angle);

/* The distance between two shapes' cores, less their radii: negative if those overlap. */
double plain_gap(const hm_shape *a, const hm_shape *b);

/* For shapes on the lattice only. */
bool plain_overlap(const hm_shape *a, const hm_shape *b);

#endif
