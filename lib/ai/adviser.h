/* Rates actions and values positions: by networks in a battle, and by a rule set's own tactics in
 * any other game. */
#ifndef HM_AI_ADVISER_H
#define HM_AI_ADVISER_H

#include "ai/tactics.h"
#include "ai/weights.h"

typedef struct hm_adviser {
    const hm_tactics *tactics;
    hm_survey *survey; /* these two only with the tactics' estimates */
    hm_weights *weights;

    /* A trained player may wait for ever for a better chance. So if this is set, a side that must
     * attack and has long got nowhere takes more and more of greedy's advice. */
    bool grows_impatient;
    int impatience; /* in HM_WHOLE, when actions were last rated */
} hm_adviser;

/* It starts with the weights of `greedy`. False if there is no memory; close it either way. */
bool hm_adviser_open(hm_adviser *adviser, const hm_scenario *scenario, const hm_tactics *tactics);
void hm_adviser_close(hm_adviser *adviser, const hm_scenario *scenario);

/* Whether the policy network is what rates the actions in a state. */
bool hm_is_rated_by_net(const hm_adviser *adviser, const hm_state *state);

/* Scores the listed actions of the side to act; see hm_policy. */
void hm_advise(hm_adviser *adviser, const hm_state *state, const hm_action *actions, int count,
               int32_t *scores);

/* The same by the policy network, once the state's survey is taken. */
void hm_rate_by_net(hm_adviser *adviser, const hm_action *actions, int count, int32_t *scores);

/* How well a side stands, within HM_SURE_WIN either way. */
int hm_assess(hm_adviser *adviser, const hm_state *state, int side);

/* The value network is summed over these rows, each times a weight in HM_WHOLE. An army's own row
 * comes before those of its units, which begin as it does. */
typedef void hm_row_taker(void *context, const hm_inputs *row, int weight, bool is_army);
void hm_list_value_rows(hm_survey *survey, int side, hm_row_taker *take, void *context);

/* That sum, in HM_OUTPUT_ONE: what a side may still expect to add to its lead, and 1 for winning.
 */
int32_t hm_prospect_by(const hm_net *value, hm_survey *survey, int side);

#endif
