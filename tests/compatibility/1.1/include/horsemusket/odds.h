/** @file
 * Odds: what may come of an action or a roll, and how likely each outcome is.
 *
 * They are found by taking the engine's own dice steps, every face of every die, so they cannot
 * disagree with play. Ways of rolling that lead to the same state are one outcome.
 *
 * A view that hides something gets an estimate instead, if the options give a number of `guesses`.
 */
#ifndef HORSEMUSKET_ODDS_H
#define HORSEMUSKET_ODDS_H

#include "action.h"
#include "base.h"
#include "event.h"
#include "language.h"
#include "message.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A list of outcomes, with the memory to work them out. Keep it: it allocates only for a question
 *  larger than any that it has answered. */
typedef struct hm_odds hm_odds;

/** Makes an empty list for games of a scenario. */
HM_API hm_status hm_odds_new(hm_odds **odds, const hm_scenario *scenario);

/** Frees a list. */
HM_API void hm_odds_free(hm_odds *odds);

/** Where else to stop. */
enum {
    /** At a die of a later phase or turn than the first die's, so that an attack which ends a turn
     *  is not multiplied by the rolls that open the next. */
    HM_ODDS_ONE_PHASE = 1
};

/** How to work out odds. Pass NULL for the defaults; every field may be left zero. */
typedef struct hm_odds_options {
    uint32_t size;  /**< `sizeof` this struct. */
    uint32_t flags; /**< `HM_ODDS_` bits. */
    int32_t budget; /**< The most steps of work, each about one face of a die; 0 for 250,000. */
    /** For a view of a game with secrets: how many guesses at them to estimate from, up to 100,000.
     *  0 refuses such a view. A whole state ignores it. Since 1.1, so `size` must be set. */
    int32_t guesses;
} hm_odds_options;

/** Fills @p odds with the outcomes of @p action, up to the next decision by a player or the end of
 *  the game. With a NULL action it gives those of the roll that is due. An action that leads to no
 *  die has one outcome.
 *
 *  An estimate plays each guess on to the end of the turn: the viewer passes wherever it may, and
 *  other choices are the `greedy` bot's. Its outcomes are the different courses that the viewer
 *  would see, the likeliest first. It depends on nothing but the view, the action and `guesses`.
 *
 *  It fails as hm_apply() does, so a view with no `guesses` may get ::HM_ERROR_SECRET; or with
 *  ::HM_ERROR_BUDGET; or with ::HM_ERROR_UNAVAILABLE if there is neither action nor roll. After a
 *  failure the list is empty. */
HM_API hm_status hm_odds_find(hm_odds *odds, const hm_state *state, const hm_action *action,
                              const hm_odds_options *options, hm_error *error);

/** How many outcomes there are. Those of low faces come first, on every platform. */
HM_API int32_t hm_odds_count(const hm_odds *odds);

/** How likely one outcome is. */
typedef struct hm_outcome {
    uint32_t size; /**< `sizeof` this struct. */
    /** 1 if the fraction is exact, and in its lowest terms. 0 if that would take more than 64 bits:
     *  the denominator is then 10^18, and the numerator is rounded, perhaps to 0. */
    int32_t exact;
    uint64_t numerator;   /**< Of the probability. */
    uint64_t denominator; /**< Of the probability. */
    /** 0, unless this is an estimate. It is then the denominator, the numerator counts the guesses
     *  that came to this outcome, and `exact` is 0. Since 1.1, so `size` must be set. */
    int32_t guesses;
    int32_t reserved; /**< Zero. */
} hm_outcome;

/** Fetches one. */
HM_API hm_status hm_odds_get(hm_outcome *outcome, const hm_odds *odds, int32_t index);

/** Writes one line of English that is true of every way of rolling an outcome. */
HM_API int32_t hm_odds_summary(char *buffer, int32_t capacity, const hm_odds *odds, int32_t index);

/** The same in a language. */
HM_API int32_t hm_odds_summary_in(char *buffer, int32_t capacity, const hm_odds *odds,
                                  int32_t index, const hm_language *language);

/** Empties @p events and fills it with the parts of that line, to translate or to draw. */
HM_API hm_status hm_odds_events(hm_events *events, const hm_odds *odds, int32_t index);

/** Overwrites @p state with the one that an outcome leaves; for an estimate, with the whole
 *  state that the first such guess left. */
HM_API hm_status hm_odds_state(hm_state *state, const hm_odds *odds, int32_t index);

/** Does what hm_roll_factors() would do at the first die. ::HM_ERROR_UNAVAILABLE without one.
 *  For an estimate it states what was assumed, and where the guesses put hidden units. */
HM_API hm_status hm_odds_factors(hm_events *events, const hm_odds *odds);

/** Writes the outcomes as a JSON list of objects, each with its `probability` (`"1/6"`), `exact`,
 *  `percent` and `summary`, and `"estimate": true` if it is one. */
HM_API int32_t hm_odds_json(char *buffer, int32_t capacity, const hm_odds *odds);

#ifdef __cplusplus
}
#endif
#endif
