/* The two boards that the grid tests are played on. */
#ifndef HM_TESTS_GEOMETRY_BOARDS_H
#define HM_TESTS_GEOMETRY_BOARDS_H

#include "geometry/grid.h"

enum {
    COLUMNS = 8,
    ROWS = 9,
    CELLS = COLUMNS * ROWS
};

static const hm_grid boards[] = {{HM_TABLE_SQUARES, COLUMNS, ROWS},
                                 {HM_TABLE_HEXES, COLUMNS, ROWS}};

#define SQUARES (&boards[0])
#define HEXES (&boards[1])

/* The cell with a name such as "d4". */
static inline int named(const char *name)
{
    return ((name[1] - '1') * COLUMNS) + (name[0] - 'a');
}

#endif
