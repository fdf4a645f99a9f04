/** @file
 * Computer players.
 *
 * A bot looks only at its own side's view, whatever state it is handed, and keeps nothing from one
 * decision to the next. The same view and generator give the same choice on every platform.
 */
#ifndef HORSEMUSKET_BOT_H
#define HORSEMUSKET_BOT_H

#include "action.h"
#include "base.h"
#include "dice.h"
#include "message.h"
#include "scenario.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A player with its working memory. One thread may use it at a time. */
typedef struct hm_bot hm_bot;

/** Makes a player for games of a scenario. `random` picks evenly from the legal list, and `greedy`
 *  takes the action that looks best at once. `search` is trained, and looks ahead within a budget
 *  of work for each decision; `search:quick` has a fifth of it, `search:deep` five times it, and
 *  `search:N` has N. `easy` and `fair` are for beginners, and make a person's mistakes.
 *  Nothing is allocated to make a decision. */
HM_API hm_status hm_bot_new(hm_bot **bot, const hm_scenario *scenario, const char *name,
                            hm_error *error);

/** Gives a player the weights in a file, as trained for a mod, and ends any decision under way. A
 *  failure changes nothing. @p options, which may be NULL, say how the file is read and who hears
 *  of its problems. ::HM_ERROR_UNAVAILABLE for `random`, and in the raid. */
HM_API hm_status hm_bot_load_weights(hm_bot *bot, const char *path, const hm_load_options *options,
                                     hm_error *error);

/** Frees a player. */
HM_API void hm_bot_free(hm_bot *bot);

/** Chooses a legal action for the side to act. ::HM_ERROR_UNAVAILABLE if no side is to act. It is
 *  hm_bot_start(), hm_bot_think() to the end, and the first hint. */
HM_API hm_status hm_bot_choose(hm_action *action, hm_bot *bot, const hm_state *state, hm_rng *rng);

/** Begins a decision, giving up any other. The bot needs neither @p state nor @p rng afterwards. */
HM_API hm_status hm_bot_start(hm_bot *bot, const hm_state *state, hm_rng *rng);

/** Does about @p work more of the budget. Returns how much is left at most, and 0 once the bot has
 *  decided. How the work is sliced makes no difference to the choice. */
HM_API int32_t hm_bot_think(hm_bot *bot, int32_t work);

/** An action that a bot has in mind. */
typedef struct hm_hint {
    uint32_t size;    /**< `sizeof` this struct. */
    int32_t trials;   /**< How many lines of play its gain rests on. */
    int32_t gain;     /**< Its mean gain there over the best rated action; a win is 10,000. */
    hm_action action; /**< Legal in the state that the decision began from. */
} hm_hint;

/** Fetches a hint, or gives ::HM_ERROR_UNAVAILABLE past the last. The best comes first: from
 *  hm_bot_start() on, hint 0 is what the bot would play if it had to stop. */
HM_API hm_status hm_bot_hint(hm_hint *hint, const hm_bot *bot, int32_t index);

#ifdef __cplusplus
}
#endif
#endif
