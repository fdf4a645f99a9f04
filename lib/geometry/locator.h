/* Finding the things in a part of the table without looking at them all.
 *
 * The table is cut into strips, both ways. For each cut, a state keeps the set of things that lie
 * west or south of it, so those within a box come from four sets, however many things there are.
 * The sets depend only on where things are now, and so equal positions stay equal bytes.
 *
 * A search gives ids in order: all that are in the place asked for, and some that are near it. */
#ifndef HM_GEOMETRY_LOCATOR_H
#define HM_GEOMETRY_LOCATOR_H

#include "geometry/edge.h"

#include <stddef.h>

enum {
    HM_LOCATOR_GROUPS = 6 /* a rule set says what each is, such as "the enemies of side 1" */
};

/* The part that a scenario keeps. */
typedef struct hm_locator {
    size_t offset, bytes;  /* of the sets, in a state; they are all zero while it holds nothing */
    int shelves;           /* each holds the sets for 64 ids */
    int columns, rows;     /* of strips */
    int32_t strip;         /* the breadth of one */
    int32_t neighbourhood; /* a distance within which a few dozen things are likely to be */
} hm_locator;

/* For ids below `count` on a table of that size. The caller reserves `bytes`, and sets `offset`. */
hm_locator hm_locator_for(hm_point size, int count);

/* Says where a thing now is, and which groups it is in, as bits. With none, it is taken away. */
void hm_locator_put(void *state, const hm_locator *locator, int id, hm_point at, unsigned groups);

/* Lists the members of a group that may be in a box, and returns how many. `found` has room for
 * every id. */
int hm_locate(int16_t *found, const void *state, const hm_locator *locator, int group, hm_box box);

/* The same for those that may be within `margin` of a line. */
int hm_locate_along(int16_t *found, const void *state, const hm_locator *locator, int group,
                    hm_edge line, int32_t margin);

/* For a search of ever larger boxes round a point, for the nearest thing of some kind. The first
 * reaches as far as `neighbourhood`. Given the least squared distance in one, or INT64_MAX, this
 * is how far the next must reach, or 0 if nothing outside could be as near. */
int32_t hm_locator_widen(const hm_locator *locator, int32_t reach, int64_t least);

#endif
