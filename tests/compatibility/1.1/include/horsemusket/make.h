/** @file
 * New battles on demand: country, two armies and a mission, all drawn from a seed.
 */
#ifndef HORSEMUSKET_MAKE_H
#define HORSEMUSKET_MAKE_H

#include "base.h"
#include "message.h"
#include "scenario.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Which battle to make. Pass NULL for the defaults; every field may be left zero. */
typedef struct hm_make_options {
    uint32_t size; /**< `sizeof` this struct. */
    /** What each army may cost, on average: a mission gives the attacker the larger share. 0 means
     *  what is usual in the rule set. */
    int32_t points;
    uint64_t seed; /**< Decides all that the other fields do not. */
    /** `meeting`, `ridge`, `crossing`, `rearguard` or `breakthrough`. NULL draws one by lot. */
    const char *mission;
    const char *period; /**< A bundled period, whose nations then meet; or NULL. */
    /** The allocator, and who hears of problems. Its `overrides` are laid over the rule set's
     *  `skirmish.yaml`, as `{missions: {ridge: {turns: 10}}}`. */
    const hm_load_options *load;
} hm_make_options;

/** Writes a new scenario for a rule set, ready for hm_scenario_parse(). In one version of the
 *  library, the same arguments give the same text on every platform. ::HM_ERROR_UNAVAILABLE if the
 *  rule set is not one of battles, and ::HM_ERROR_INVALID for a name that is unknown or points
 *  that are out of range. */
HM_API int32_t hm_scenario_make(char *buffer, int32_t capacity, const char *rules,
                                const hm_make_options *options, hm_error *error);

#ifdef __cplusplus
}
#endif
#endif
