/* Positions that no play could reach, as a damaged save might hold them. */
#ifndef HM_TESTS_SUPPORT_TAMPER_H
#define HM_TESTS_SUPPORT_TAMPER_H

#include "support/game.h"

/* Asserts that the position is unsound with one value changed, and that the field `blamed` is said
 * to be at fault. `path` is "BLOCK.FIELD" as a save has them. The game is left as it was. */
void assert_contradiction(game *g, const char *path, int index, int value, const char *blamed);

#endif
