/* Sets of cells, in which those near to a cell are found at a cost that does not grow with the set.
 * A set is an array with one hm_grid_row for each row of the grid, all zero when it is empty. */
#ifndef HM_GEOMETRY_GRID_SET_H
#define HM_GEOMETRY_GRID_SET_H

#include "geometry/grid.h"

typedef uint64_t hm_grid_row; /* a bit for each column */

/* Adds a cell to a set, or takes it out. */
void hm_grid_mark(hm_grid_row *set, const hm_grid *grid, int cell, bool is_member);

/* Lists the members that are from 1 to `radius` steps from a cell, lowest first, and returns how
 * many there are. `cells` must have room for them all. */
int hm_grid_find_near(int16_t *cells, const hm_grid_row *set, const hm_grid *grid, int cell,
                      int radius);

#endif
