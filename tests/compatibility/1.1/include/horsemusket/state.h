/** @file
 * States: making and copying them, whose decision it is, how the game ended, and views.
 */
#ifndef HORSEMUSKET_STATE_H
#define HORSEMUSKET_STATE_H

#include "action.h"
#include "base.h"
#include "dice.h"
#include "message.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Makes the scenario's opening position. */
HM_API hm_status hm_state_new(hm_state **state, const hm_scenario *scenario);

/** Makes a new state equal to @p source. */
HM_API hm_status hm_state_clone(hm_state **state, const hm_state *source);

/** Overwrites a state with another of the same scenario. It allocates nothing. */
HM_API hm_status hm_state_copy(hm_state *state, const hm_state *source);

/** Frees a state. */
HM_API void hm_state_free(hm_state *state);

/** Lends the state's scenario. */
HM_API const hm_scenario *hm_state_scenario(const hm_state *state);

/** A hash of the position that is the same on every platform; 0 for NULL. */
HM_API uint64_t hm_state_hash(const hm_state *state);

/** Checks a state against the invariants of its rules. No state that the library hands out fails
 *  this, so it serves tests and bug reports. */
HM_API hm_status hm_state_verify(const hm_state *state, hm_error *error);

/** Who must act next: a side, ::HM_DICE, or ::HM_NOBODY when the game is over. */
HM_API int32_t hm_to_act(const hm_state *state);

/** The number of the turn, from 1. It is 0 during set-up. */
HM_API int32_t hm_turn(const hm_state *state);

/** The name of the phase, such as `move`. */
HM_API const char *hm_phase(const hm_state *state);

/** The question that a state puts to a side or to the dice. */
typedef struct hm_prompt {
    uint32_t size;      /**< `sizeof` this struct. */
    int32_t actor;      /**< A side, or ::HM_DICE. */
    hm_message message; /**< What is to be decided, or what the roll is for. */
    int32_t subject;    /**< The unit that it is about, or ::HM_NONE. */
    int32_t faces;      /**< The faces of the die that is due, numbered from 1; else 0. */
    int32_t needed;     /**< The lowest face that has an effect, or 0 if no one face decides. */
    /** Who sees the answer: bit n for side n, and every bit if it is no secret. */
    uint32_t witnesses;
} hm_prompt;

/** Fetches the question. ::HM_ERROR_UNAVAILABLE once the game is over. */
HM_API hm_status hm_prompt_get(hm_prompt *prompt, const hm_state *state);

/** How a game ended. */
typedef struct hm_result {
    uint32_t size;     /**< `sizeof` this struct. */
    int32_t winner;    /**< A side, the first of any that win together; ::HM_NOBODY for a draw. */
    hm_message reason; /**< Why. */
} hm_result;

/** Fetches the result. ::HM_ERROR_UNAVAILABLE while the game goes on. */
HM_API hm_status hm_result_get(hm_result *result, const hm_state *state);

/** Overwrites @p view, which may be @p state itself, with what @p viewer may know of
 *  @p state. The viewer is a side, ::HM_SPECTATOR or ::HM_UMPIRE.
 *
 *  In a game without secrets a view is the state itself. Otherwise it can be described, hashed and
 *  drawn, and it lists and checks its own side's actions, but hm_apply() needs the whole state.
 *  The scenario is never a secret: whoever has a view can read all that its author wrote. */
HM_API hm_status hm_state_view(hm_state *view, const hm_state *state, int32_t viewer);

/** Whose view this is; ::HM_UMPIRE for a whole state. */
HM_API int32_t hm_state_viewer(const hm_state *state);

/** Overwrites @p state with a whole state that agrees with @p view, and whose secrets are drawn at
 *  random. A bot can play on from it without cheating. */
HM_API hm_status hm_state_guess(hm_state *state, const hm_state *view, hm_rng *rng);

/** Writes the scenario of the game within a game that this state is waiting for, such as a battle
 *  in a campaign. Play it like any other. ::HM_ERROR_UNAVAILABLE if none is awaited. */
HM_API int32_t hm_subgame_text(char *buffer, int32_t capacity, const hm_state *state);

/** Gives the next action that reports the end of that game, @p finished, to @p state. Apply it and
 *  call again, until ::HM_ERROR_UNAVAILABLE says that the report is complete. */
HM_API hm_status hm_subgame_report(hm_action *action, const hm_state *state,
                                   const hm_state *finished, hm_error *error);

#ifdef __cplusplus
}
#endif
#endif
