/* The actions open to a side, with a policy's score of each. */
#ifndef HM_AI_ACTION_LIST_H
#define HM_AI_ACTION_LIST_H

#include "ai/adviser.h"

/* Both arrays have room for hm_action_list_room(). */
typedef struct hm_action_list {
    hm_adviser *adviser;
    hm_action *actions;
    int32_t *scores;
    int count;
} hm_action_list;

/* The most actions that a player considers, which grows only in step with the units. */
int hm_action_list_room(const hm_scenario *scenario);

/* Lists the actions of the side to act. */
void hm_action_list_fill(hm_action_list *legal, const hm_state *state);

/* On the plane, a trained policy first adds moves that the list's sample left out. An untrained one
 * adds a few if it would otherwise pass, with a goal still to take. */
void hm_action_list_score(hm_action_list *legal, const hm_state *state);

/* Gives the index of any one of the best rated, evenly. */
int hm_action_list_pick_best(const hm_action_list *legal, hm_rng *rng);

typedef struct hm_rated {
    hm_action action;
    int32_t rating; /* its score, less that of the first; never above 0 */
} hm_rated;

/* Copies out the action at `first`, and then others that are well rated and unlike each other, up
 * to `most` in all. Gives how many. The scores are used up. */
int hm_action_list_shortlist(hm_rated *shortlist, int most, hm_action_list *legal,
                             const hm_state *state, int first);

#endif
