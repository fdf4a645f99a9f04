/* Chooses among a few candidate actions by playing each out, in rounds.
 *
 * In the first round every candidate has a short line, which is then valued. After each round the
 * weaker half are dropped, and the lines of the rest go farther. The policy's own choice is never
 * dropped, as every other is measured against it, and the policy's ratings settle what the lines
 * leave close. The search ends when one candidate is clear of the rest, or the budget is spent. */
#ifndef HM_AI_SEARCH_H
#define HM_AI_SEARCH_H

#include "ai/rollout.h"

enum {
    HM_MAX_CANDIDATES = 12
};

typedef struct hm_candidate {
    hm_action action;
    int32_t rating; /* the policy's, less that of its own choice */
    bool is_dropped;
    int rounds, weight;           /* a longer line counts for more */
    int64_t gains, squared_gains; /* over the first candidate, by those weights */
} hm_candidate;

typedef struct hm_search {
    int64_t budget;
    const hm_state *root; /* the searching side's view */
    hm_rollout rollout;
    hm_candidate candidates[HM_MAX_CANDIDATES];
    int count;

    bool is_running;
    int current;      /* whose line is under way */
    int round, plans; /* in each of its lines */
    int32_t par;      /* the value of the first candidate's line in this round */
    uint64_t seed;
} hm_search;

/* Starts on the candidates, of which the first is the policy's choice. */
void hm_search_begin(hm_search *search, uint64_t seed);

/* Gives the most work that can be left, and 0 once the search is over. */
int32_t hm_search_continue(hm_search *search, int32_t work);

/* From 0 for the one that would be played. */
const hm_candidate *hm_search_ranked(const hm_search *search, int rank);

static inline int32_t hm_gain_of(const hm_candidate *c)
{
    return c->weight > 0 ? (int32_t)(c->gains / c->weight) : 0;
}

#endif
