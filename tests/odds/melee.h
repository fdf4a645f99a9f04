/* A rule set of nothing but dice, whose odds can be worked out on paper.
 *
 * On `charge`, Blue rolls its `dice` and then Red. Each die that shows its side's `needs` or more
 * moves the margin one that side's way, but never beyond `most`. With `lead`, rounds are fought
 * until a side is that far ahead, and wins. Without, one round is fought; and with `weather`, a die
 * for that then opens the next turn. */
#ifndef HM_TESTS_ODDS_MELEE_H
#define HM_TESTS_ODDS_MELEE_H

#include "support/game.h"

/* Starts a game whose options and sides have these keys. `allocator` may be NULL. */
game *begin_melee(void **fixture, const hm_allocator *allocator, const char *options,
                  const char *blue, const char *red);

#endif
