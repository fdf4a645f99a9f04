/* One line of play, taken a step at a time as far as a horizon. It follows the leading branch of
 * each fork for as long as it is in the tree, and the best rated actions after that.
 *
 * Lines of the same `luck` get the same guess at the secrets, and a unit's nth deed gets the same
 * dice in each, whenever it comes. So they differ by what was chosen far more than by chance. */
#ifndef HM_BOTS_PLAYOUT_H
#define HM_BOTS_PLAYOUT_H

#include "bots/menu.h"
#include "bots/tree.h"

enum {
    HM_DEED_COUNTERS = 256
};

typedef struct hm_playout {
    hm_state *state;
    hm_menu *menu;
    int searcher, last_turn;
    int64_t work; /* of every line since it was aimed */

    hm_branch *branch; /* the last taken; NULL once the line has left the tree */
    int steps;
    uint64_t luck;
    uint64_t deed; /* names the last action, until its first die is rolled */
    bool is_rolling;
    hm_rng dice;
    uint8_t deeds[HM_DEED_COUNTERS]; /* how often each has had dice, by a hash of its name */
} hm_playout;

/* Takes the searching side and the horizon from the root of a search. */
void hm_playout_aim(hm_playout *line, const hm_state *root);

void hm_playout_begin(hm_playout *line, const hm_state *view, uint64_t luck);
void hm_playout_take(hm_playout *line, hm_branch *branch);
void hm_playout_step(hm_playout *line);

/* Whether it has come out of its branch's chance node, to a decision that the tree may hold. */
bool hm_playout_is_at_fork(const hm_playout *line);

/* The hash of what the searching side sees. */
uint64_t hm_playout_sight(hm_playout *line);

/* Fills the menu for `state`, which is the line's own or a view of it, and gives the best rated. */
int hm_playout_weigh(hm_playout *line, const hm_state *state);

bool hm_playout_is_over(const hm_playout *line);

/* How a side then stands, within HM_SURE_WIN either way. */
int hm_playout_value(const hm_playout *line, int side);

#endif
