/* An action's text, for the parts of the library that read or write many. */
#ifndef HM_GAME_ACTION_TEXT_H
#define HM_GAME_ACTION_TEXT_H

#include "engine/rules.h"

enum {
    HM_MAX_ACTION_TEXT = 512
};

/* The words that a role is chosen from; none for a role that is a number. */
hm_words hm_words_of_role(const hm_scenario *scenario, const hm_verb_rule *verb, int role);

#endif
