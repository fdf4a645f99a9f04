/* Odds for a person: the dice and their modifiers, then each outcome. */
#include "console.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    SUMMARY_INDENT = 10,
    LONGEST_DENOMINATOR = 100000 /* past this a fraction tells a person nothing */
};

void show_odds(console *c, const char *action)
{
    game *g = c->game;
    hm_outcome o = {.size = sizeof o};
    hm_error error = {.size = sizeof error};
    if (game_find_odds(g, c->viewer, action, HM_ODDS_ONE_PHASE, &error) != HM_OK) {
        explain_refusal(&error);
        return;
    }
    if (hm_odds_factors(g->events, g->odds) == HM_OK)
        print_story(LOCAL_TEXT_OF(hm_events_story, g->events));
    for (int32_t i = 0; hm_odds_get(&o, g->odds, i) == HM_OK; i++) {
        char fraction[64] = "";
        if (o.exact && o.denominator > 1 && o.denominator < LONGEST_DENOMINATOR)
            snprintf(fraction, sizeof fraction, " (%" PRIu64 "/%" PRIu64 ")", o.numerator,
                     o.denominator);
        print_wrapped(SUMMARY_INDENT, "  %5.1f%%  %s%s",
                      100.0 * (double)o.numerator / (double)o.denominator,
                      LOCAL_TEXT_OF(hm_odds_summary_in, g->odds, i), fraction);
    }
}
