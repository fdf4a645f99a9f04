/* One line of play from the root of a search: a candidate action, and then greedy choices by every
 * side and a sample of the dice, as far as a horizon. It is taken a step at a time.
 *
 * Lines of the same `luck` get the same guess at the secrets, and a unit's nth deed gets the same
 * dice in each, whenever it comes. So they differ by what was chosen far more than by chance. */
#ifndef HM_BOTS_PLAYOUT_H
#define HM_BOTS_PLAYOUT_H

#include "bots/menu.h"

enum {
    HM_DEED_COUNTERS = 256
};

typedef struct hm_playout {
    hm_state *state;
    int side, last_turn, steps;
    uint64_t luck;
    uint64_t deed; /* names the last action, until its first die is rolled */
    bool is_rolling;
    hm_rng dice;
    uint8_t deeds[HM_DEED_COUNTERS]; /* how often each has had dice, by a hash of its name */
} hm_playout;

/* These two give the work that they did. */
int hm_playout_begin(hm_playout *line, const hm_state *view, const hm_action *candidate,
                     uint64_t luck);
int hm_playout_step(hm_playout *line, hm_menu *menu);

bool hm_playout_is_over(const hm_playout *line);

/* How the searching side then stands, within HM_SURE_WIN either way. */
int hm_playout_value(const hm_playout *line);

#endif
