#include "odds/asking.h"

#include <inttypes.h>
#include <stdio.h>

hm_odds *odds_of(game *g, const char *action, uint32_t flags)
{
    hm_odds *odds = NULL;
    hm_action parsed = action ? action_from(g, action) : (hm_action){0};
    assert_int_equal(hm_odds_new(&odds, g->scenario), HM_OK);
    assert_int_equal(hm_odds_find(odds, g->state, action ? &parsed : NULL,
                                  &(hm_odds_options){.flags = flags}, NULL),
                     HM_OK);
    return odds;
}

void assert_odds(game *g, const char *action, const char *expected)
{
    hm_odds *odds = odds_of(g, action, 0);
    hm_outcome outcome = {0};
    char lines[4096] = "";
    size_t length = 0;
    for (int i = 0; hm_odds_get(&outcome, odds, i) == HM_OK && length < sizeof lines; i++) {
        hm_odds_summary(g->text, sizeof g->text, odds, i);
        length +=
            snprintf(lines + length, sizeof lines - length, "%s%" PRIu64 "/%" PRIu64 " %s\n",
                     outcome.exact ? "" : "~", outcome.numerator, outcome.denominator, g->text);
    }
    hm_odds_free(odds);
    assert_string_equal(lines, expected);
}
