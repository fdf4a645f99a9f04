/* One line of play from a candidate action, taken a step at a time. The policy completes the plan
 * that the action begins: all that its side does until a die is due or another side is to act. The
 * line goes on for some more such plans, and is then valued over the dice that are due.
 *
 * Lines of the same seed have common random numbers: the same guess at the secrets, and the same
 * dice for a unit's nth action, whenever it comes. So they differ by what was chosen far more than
 * by chance. */
#ifndef HM_AI_ROLLOUT_H
#define HM_AI_ROLLOUT_H

#include "ai/action_list.h"
#include "ai/expectation.h"

enum {
    HM_ACTION_COUNTERS = 256
};

typedef struct hm_rollout {
    hm_state *state, *spare;
    hm_action_list *legal;
    int searcher;
    int64_t work, work_before; /* of every line from this root, and of those before this one */

    int plans_left, steps;
    bool is_listed; /* the actions of the present position are in `legal`, and yet to be rated */
    bool is_over;
    int32_t value; /* to the searching side, once the line is over; a win is HM_SURE_WIN */

    uint64_t seed;
    uint64_t action_key;              /* names the last action */
    int actor;                        /* of that */
    uint8_t uses[HM_ACTION_COUNTERS]; /* how often each has had dice, by a hash of its name */

    bool is_sampling; /* the dice that end a plan */
    hm_sample sample;
    hm_rng dice, sampled_dice;
} hm_rollout;

void hm_rollout_begin(hm_rollout *rollout, const hm_state *view, const hm_action *action, int plans,
                      uint64_t seed);

/* It lists the actions, or rates them, or values one position, at most. */
void hm_rollout_step(hm_rollout *rollout);

#endif
