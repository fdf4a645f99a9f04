/* A wide table for worked examples. Blue faces north and has the initiative; Red faces south. */
#ifndef HM_TESTS_CROSSFIRE_FIELD_H
#define HM_TESTS_CROSSFIRE_FIELD_H

#include "support/game.h"

#define MM HM_MILLIMETRE

/* A battalion whose front runs from (920, 1020) to (1080, 1020), and enemies for it: one just at
 * short range, and one in contact. */
#define FOOT "{id: foot, type: battalion, at: [1000, 1000]}"
#define FOE "{id: foe, type: battalion, at: [1000, 1120]}"
#define FOE_IN_CONTACT "{id: foe, type: battalion, at: [1000, 1040]}"

/* `keys` are more of the scenario's, each followed by a comma. Each side also has four battalions
 * in the western corners, of no brigade, so that a loss or two does not break it. */
game *field(void **fixture, const char *keys, const char *blue, const char *red);

/* Rolls some dice, of which the first are hits. */
void cast(game *g, int hits, int dice);

/* The same, and asserts that they were the last. */
void cast_all(game *g, int hits, int dice);

/* Asserts where a unit's centre is, in whole millimetres. */
void assert_centre(game *g, const char *unit, int x, int y);

#endif
