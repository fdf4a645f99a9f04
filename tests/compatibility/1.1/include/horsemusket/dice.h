/** @file
 * Dice, and play at random.
 *
 * A state holds no generator. When a die is due, hm_to_act() is ::HM_DICE and the legal actions are
 * its faces, all equally likely. Take one from hm_roll(), from a real die or from a server.
 */
#ifndef HORSEMUSKET_DICE_H
#define HORSEMUSKET_DICE_H

#include "action.h"
#include "base.h"
#include "event.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A seeded generator (xoshiro256**) that gives the same numbers on every platform. It is not
 *  cryptographic. Its layout is frozen; copy it to save it. */
typedef struct hm_rng {
    uint64_t state[4]; /**< Private. */
} hm_rng;

/** Starts a generator. The same as stream 0 of hm_rng_seed_stream(). */
HM_API void hm_rng_seed(hm_rng *rng, uint64_t seed);

/** Starts one of many unrelated generators under a seed: one for each game of a batch, say. */
HM_API void hm_rng_seed_stream(hm_rng *rng, uint64_t seed, uint64_t stream);

/** The next 64 random bits. */
HM_API uint64_t hm_rng_next(hm_rng *rng);

/** A number from 0 to @p bound - 1, without bias; 0 if @p bound is 0. */
HM_API uint32_t hm_rng_below(hm_rng *rng, uint32_t bound);

/** Rolls the die that is due, giving the action to apply. ::HM_ERROR_UNAVAILABLE if none is. */
HM_API hm_status hm_roll(hm_action *action, const hm_state *state, hm_rng *rng);

/** Draws one of hm_legal()'s actions, each as likely as any other, mostly without making the list.
 *  A die that is due is rolled. ::HM_ERROR_UNAVAILABLE if the game is over. */
HM_API hm_status hm_pick(hm_action *action, const hm_state *state, hm_rng *rng);

/** Plays @p state to the end of its game, exactly as hm_pick() and hm_apply() in turn would, but
 *  faster. @p decisions, which may be NULL, gets the number of actions that were not dice. Nothing
 *  is allocated. A view gives ::HM_ERROR_SECRET; hm_state_guess() makes a whole state of one. */
HM_API hm_status hm_play_out(uint64_t *decisions, hm_state *state, hm_rng *rng);

/** Empties @p events and fills it with the dice and modifiers of the roll in progress, one event
 *  for each line of a tooltip. ::HM_ERROR_UNAVAILABLE if no die is due. */
HM_API hm_status hm_roll_factors(hm_events *events, const hm_state *state);

#ifdef __cplusplus
}
#endif
#endif
