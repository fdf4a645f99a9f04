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

#ifdef __cplusplus
extern "C" {
#endif

/** A player with its working memory. One thread may use it at a time. */
typedef struct hm_bot hm_bot;

/** Makes a player for games of a scenario. `random` picks evenly from the legal list, and `greedy`
 *  takes the action that looks best at once. */
HM_API hm_status hm_bot_new(hm_bot **bot, const hm_scenario *scenario, const char *name,
                            hm_error *error);

/** Frees a player. */
HM_API void hm_bot_free(hm_bot *bot);

/** Chooses a legal action for the side to act. ::HM_ERROR_UNAVAILABLE if no side is to act. */
HM_API hm_status hm_bot_choose(hm_action *action, hm_bot *bot, const hm_state *state, hm_rng *rng);

#ifdef __cplusplus
}
#endif
#endif
