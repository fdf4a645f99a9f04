/* Odds for a person: the dice and their modifiers, then each outcome. */
#include "common/narration.h"
#include "common/terminal.h"
#include "console.h"

#include <inttypes.h>

enum {
    SUMMARY_INDENT = 10,
    LONGEST_DENOMINATOR = 100000 /* past this a fraction tells a person nothing */
};

static void print_outcome(const hm_odds *odds, int32_t index)
{
    hm_outcome outcome = {.size = sizeof outcome};
    text line = {0};
    require(hm_odds_get(&outcome, odds, index));
    text_add(&line, "  %5.1f%%  ", 100.0 * (double)outcome.numerator / (double)outcome.denominator);
    TEXT_WRITE(&line, hm_odds_summary, odds, index);
    if (outcome.exact && outcome.denominator > 1 && outcome.denominator < LONGEST_DENOMINATOR)
        text_add(&line, " (%" PRIu64 "/%" PRIu64 ")", outcome.numerator, outcome.denominator);
    print_wrapped(text_string(&line), SUMMARY_INDENT);
    text_free(&line);
}

void show_odds(console *c, const char *action)
{
    game *g = c->game;
    hm_error error = {.size = sizeof error};
    if (game_find_odds(g, c->viewer, action, HM_ODDS_ONE_PHASE, &error) != HM_OK) {
        explain_refusal(&error);
        return;
    }
    text factors = {0};
    if (hm_odds_factors(g->events, g->odds) == HM_OK)
        write_narration(&factors, g->events, g->state);
    tell_news(&factors);
    text_free(&factors);
    for (int32_t i = 0; i < hm_odds_count(g->odds); i++)
        print_outcome(g->odds, i);
}
