/* Small checkerboard positions. Blue sits in the south with its headquarters in a1, and moves
 * first; Red sits in the north with its headquarters in h8. */
#ifndef HM_TESTS_CHECKERBOARD_POSITION_H
#define HM_TESTS_CHECKERBOARD_POSITION_H

#include "support/game.h"

/* Each army is pieces with commas between: "ID TYPE SQUARE", or "ID TYPE SQUARE QUALITY". `more`
 * is any further keys of the scenario, as flow-style YAML. */
game *position(void **fixture, const char *blue, const char *red, const char *more);

/* The same between two nations of a period. */
game *period_position(void **fixture, const char *period, const char *blue_nation, const char *blue,
                      const char *red_nation, const char *red, const char *more);

/* Writes such an army as the YAML list that `units` takes. */
const char *units_from(char *yaml, size_t capacity, const char *pieces);

#endif
