/** @file
 * Learning: positions and actions as arrays of integers, and many games stepped in one call.
 *
 * An **observation** is what one viewer may know of a state. It is three arrays end to end: values
 * of the game, a row for each unit, and planes with a cell for each place. An action is a number,
 * its **index**, and a **mask** marks the legal ones. Shapes are fixed by the scenario, and every
 * array is contiguous, with the last index varying fastest.
 */
#ifndef HORSEMUSKET_LEARN_H
#define HORSEMUSKET_LEARN_H

#include "action.h"
#include "base.h"
#include "message.h"

#ifdef __cplusplus
extern "C" {
#endif

/** An environment: a scenario's shapes, a batch of its games, and working memory. One thread may
 *  use it at a time, so give each thread its own. Nothing is allocated after it is made. */
typedef struct hm_env hm_env;

/** Makes one, and resets it with seed 0. With no @p games it still describes a host's states. */
HM_API hm_status hm_env_new(hm_env **env, const hm_scenario *scenario, int32_t games);

/** Frees an environment. */
HM_API void hm_env_free(hm_env *env);

/** The sizes of an environment's arrays. */
typedef struct hm_env_info {
    uint32_t size;        /**< `sizeof` this struct. */
    int32_t games;        /**< In the batch. */
    int32_t sides;        /**< Of a game. */
    int32_t observation;  /**< Its length: `values + units * unit_columns + planes * places`. */
    int32_t values;       /**< Of the game and its sides, which come first. */
    int32_t units;        /**< Rows, by unit id, which come next. */
    int32_t unit_columns; /**< In each of those rows. */
    int32_t planes;       /**< Which come last; 0 in free measure. */
    int32_t places;       /**< In a plane. On a grid they are rows of columns, as in ::hm_table. */
    int32_t actions;      /**< How many indexes there are, and so the length of a mask. */
    int32_t fixed;        /**< 1 if an index is always the same action, as on grids and maps; 0 if
                               it is a position in the legal list. */
    int32_t features;     /**< Of each listed action. The first is its index. */
} hm_env_info;

/** Fetches the sizes. */
HM_API hm_status hm_env_describe(hm_env_info *info, const hm_env *env);

/** The lists of names. */
enum {
    HM_ENV_VALUES = 0,       /**< Such as `step.turn`. */
    HM_ENV_UNIT_COLUMNS = 1, /**< Such as `units.type`. */
    HM_ENV_PLANES = 2,       /**< Such as `squares.terrain=woods`. */
    HM_ENV_FEATURES = 3      /**< Such as `target-type`. */
};

/** A name from one of those lists, lent by the environment; NULL past the last. */
HM_API const char *hm_env_name(const hm_env *env, int32_t list, int32_t index);

/** Writes the observation of any viewer that hm_state_view() accepts, and returns its length. */
HM_API int32_t hm_env_observe(int16_t *observation, int32_t capacity, hm_env *env,
                              const hm_state *state, int32_t viewer);

/** Writes 1 at the index of each of hm_legal()'s actions and 0 elsewhere, and returns the mask's
 *  length. It is all 0 unless a side is to act. */
HM_API int32_t hm_env_mask(uint8_t *mask, int32_t capacity, hm_env *env, const hm_state *state);

/** Writes a row of features for each of those actions, in their order, and returns the length of
 *  all the rows. That and @p capacity count integers. */
HM_API int32_t hm_env_features(int32_t *features, int32_t capacity, hm_env *env,
                               const hm_state *state);

/** The index of a side's action. ::HM_ERROR_UNAVAILABLE if it has none: a die, an umpire's edit, or
 *  in free measure an action that is not listed. */
HM_API int32_t hm_env_index(hm_env *env, const hm_state *state, const hm_action *action);

/** Gives the action with an index, legal or not, for the side to act. ::HM_ERROR_UNAVAILABLE if no
 *  side is to act, or in free measure if the list is not so long. */
HM_API hm_status hm_env_action(hm_action *action, hm_env *env, const hm_state *state,
                               int32_t index);

/** Flags for ::hm_env_arrays. */
enum {
    /** A promise that the caller never writes to `observations` or `masks`. A step that is given
     *  the same ones as the call before then writes only what has changed, which is faster. */
    HM_ENV_IN_PLACE = 1
};

/** The caller's arrays, each with a row for every game of the batch. Any may be NULL. */
typedef struct hm_env_arrays {
    uint32_t size;         /**< `sizeof` this struct. */
    uint32_t flags;        /**< ::HM_ENV_IN_PLACE, or 0. */
    int32_t *actors;       /**< `[games]`: the side to act. */
    int16_t *observations; /**< `[games][observation]`: that side's. */
    uint8_t *masks;        /**< `[games][actions]`. */
    int32_t *listed;       /**< `[games]`: how many actions are legal. */
    int32_t *features;     /**< `[games][feature_rows][features]`; rows left over are 0. */
    uint8_t *done;         /**< `[games]`: 1 if the game ended, so that the rest is of the next. */
    int8_t *rewards;       /**< `[games][sides]`: then 1 for a win and -1 for a loss; else 0. */
    /** `[games][observation]`: written only where `done`, with the end of the game as the side that
     *  acted last sees it. */
    int16_t *endings;
    int32_t feature_rows; /**< How many listed actions of a game `features` has room for. */
    int32_t reserved;     /**< Zero. */
} hm_env_arrays;

/** Starts every game, now and whenever it has ended, from @p start, or from the opening if that is
 *  NULL. It rolls dice until a side is to act, and fills @p arrays. Game n takes its dice from
 *  stream `first_stream + n` of @p seed, so how a batch is divided among threads changes nothing.
 *
 *  If dice alone end a game, its actor is ::HM_NOBODY, and the next step ignores its action. */
HM_API hm_status hm_env_reset(const hm_env_arrays *arrays, hm_env *env, const hm_state *start,
                              uint64_t seed, uint64_t first_stream);

/** Plays in each game the action whose index is in @p actions, rolls the dice that follow, starts
 *  afresh those that have ended, and fills @p arrays. If any action is not legal, it gives
 *  ::HM_ERROR_ILLEGAL and no game moves. */
HM_API hm_status hm_env_step(const hm_env_arrays *arrays, hm_env *env, const int32_t *actions,
                             hm_error *error);

/** Lends the whole state of a game, which each step changes; NULL if there is no such game. */
HM_API const hm_state *hm_env_state(const hm_env *env, int32_t game);

#ifdef __cplusplus
}
#endif
#endif
