/** @file
 * Actions and states as a few bytes, for a network.
 *
 * The bytes are the same on every platform, and a stranger's may be decoded safely. They hold only
 * between scenarios of one fingerprint, so use a save for anything that is to be kept.
 * docs/networking.md gives their layout, and two ways to play with them.
 */
#ifndef HORSEMUSKET_ENCODE_H
#define HORSEMUSKET_ENCODE_H

#include "action.h"
#include "base.h"
#include "message.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Limits. */
enum {
    HM_MAX_ACTION_BYTES = 64 /**< No encoded action is longer. */
};

/** Writes as much of an action as fits, and returns its whole length. */
HM_API int32_t hm_action_encode(uint8_t *bytes, int32_t capacity, const hm_scenario *scenario,
                                const hm_action *action);

/** Reads exactly @p length bytes as a well-formed action of the scenario. Whether it is legal, and
 *  whether its sender may speak for its `actor`, are still to be judged. */
HM_API hm_status hm_action_decode(hm_action *action, const hm_scenario *scenario,
                                  const uint8_t *bytes, int32_t length, hm_error *error);

/** Writes as much of a state or a view as fits, and returns its whole length. */
HM_API int32_t hm_state_encode(uint8_t *bytes, int32_t capacity, const hm_state *state);

/** Overwrites a state with the one in exactly @p length bytes, if that is sound. */
HM_API hm_status hm_state_decode(hm_state *state, const uint8_t *bytes, int32_t length,
                                 hm_error *error);

#ifdef __cplusplus
}
#endif
#endif
