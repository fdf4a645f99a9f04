/* A roll-off: each side rolls a d6 in turn, and those who tie for the highest roll again. */
#ifndef HM_ENGINE_ROLLOFF_H
#define HM_ENGINE_ROLLOFF_H

#include "engine/rules.h"

/* Part of a rule set's state. The sets of sides are bits, and all is zero outside a roll-off. */
typedef struct hm_rolloff {
    int8_t waiting, leading, best;
} hm_rolloff;

/* The block that describes one, at that offset in the state. */
hm_block hm_rolloff_block(size_t offset);

/* Starts one among all the sides, and awaits its first die. */
void hm_rolloff_begin(hm_state *state, hm_rolloff *rolloff);

/* Takes a die. Gives the winner, or HM_NOBODY while more dice are due. */
int hm_rolloff_take(hm_rolloff *rolloff, int face, hm_events *log);

void hm_rolloff_ask(const hm_rolloff *rolloff, hm_question *question);

/* For `verify`: whether it agrees with the state, given whether one should be under way. */
bool hm_rolloff_is_sound(const hm_state *state, const hm_rolloff *rolloff, bool is_under_way);

#endif
