/* Asking for odds in a test. */
#ifndef HM_TESTS_ODDS_ASKING_H
#define HM_TESTS_ODDS_ASKING_H

#include "support/game.h"

#include <horsemusket/odds.h>

/* The odds of an action, or for NULL of the roll that is due. The caller frees them. */
hm_odds *odds_of(game *g, const char *action, uint32_t flags);

/* Asserts what they are, as lines such as "1/6 hussar is lost\n"; `~` marks one not exact. */
void assert_odds(game *g, const char *action, const char *expected);

#endif
