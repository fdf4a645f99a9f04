/* What the bots make of a position. The player `search:1` plays by `ponder`, and looks no further.
 */
#ifndef HM_TESTS_SUPPORT_ADVICE_H
#define HM_TESTS_SUPPORT_ADVICE_H

#include "support/game.h"

hm_action advised_action(const game *g, const char *player);

/* The same as text, which is lent like any other of the game's. */
const char *advice(game *g, const char *player);

/* The rule set's evaluation, for a side. */
int evaluation(const game *g, int side);

#define assert_advice(g, player, text) assert_string_equal(advice(g, player), text)

#endif
