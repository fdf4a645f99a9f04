/* The search: a race between a few candidate actions, of which the first is greedy's choice.
 *
 * In each heat every runner is played out under the same luck. The slower half drop out as the
 * budget goes, and greedy's choice stands unless another has beaten it by more than chance would.
 * Where a rule set can `ponder`, the searching side's greedy choices go by that and not by `rate`.
 */
#ifndef HM_BOTS_SEARCH_H
#define HM_BOTS_SEARCH_H

#include "bots/playout.h"

#include <horsemusket/bot.h>

enum {
    HM_MAX_CANDIDATES = 12
};

typedef struct hm_candidate {
    hm_action action;
    bool is_running;
    int value; /* in the heat under way */
    int heats;
    int64_t gains, squared_gains; /* over greedy's choice, summed over its heats */
} hm_candidate;

typedef struct hm_search {
    const hm_state *view;
    hm_menu *menu;
    hm_playout line;
    hm_candidate candidates[HM_MAX_CANDIDATES];
    int count;
    int runner; /* the candidate that the line is of, or HM_NONE once the search is over */
    int entrants;
    uint64_t seed;
    int64_t budget, spent;
} hm_search;

/* Takes the candidates from the menu, which is rated, with greedy's choice at `first`. */
void hm_search_begin(hm_search *search, int first, uint64_t seed);

/* Gives the most work that can be left, and 0 once the search is over. */
int32_t hm_search_continue(hm_search *search, int32_t work);

/* `rank` is below the count. */
hm_hint hm_search_hint(const hm_search *search, int rank);

#endif
