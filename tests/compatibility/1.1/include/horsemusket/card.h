/** @file
 * What a unit's card shows: its figures as they are now, and the names that a person reads.
 */
#ifndef HORSEMUSKET_CARD_H
#define HORSEMUSKET_CARD_H

#include "base.h"
#include "event.h"
#include "language.h"
#include "message.h"

#ifdef __cplusplus
extern "C" {
#endif

/** One figure of a unit. */
typedef struct hm_stat {
    uint32_t size; /**< `sizeof` this struct. */
    /** ::HM_VALUE_NUMBER, ::HM_VALUE_SIGNED for what is added to a roll, or ::HM_VALUE_LENGTH. A
     *  distance on a grid or map is a number. */
    int32_t type;
    const char *name; /**< A keyword, such as `move`. Lasts for ever. */
    int32_t base;     /**< What an ordinary unit of its type has. */
    int32_t value;    /**< What play would use now. Off the table, that is the base. */
} hm_stat;

/** Fetches figure number @p nth of a unit. The first two are always `move` and `range`, and past
 *  the last it gives ::HM_ERROR_ARGUMENT. @p modifiers, which may be NULL, is overwritten with an
 *  event for each cause of a difference: their `value`s lead from the base to the figure. What
 *  depends on the target is left out, and hm_odds_factors() has it.
 *
 *  ::HM_ERROR_SECRET for a unit that the view hides; ::HM_ERROR_UNAVAILABLE for an unused id. */
HM_API hm_status hm_stat_get(hm_stat *stat, hm_events *modifiers, const hm_state *state,
                             int32_t unit, int32_t nth);

/** Writes what a person reads for a @p keyword of a @p section of the scenario's data, such as
 *  `types`, `terrain`, `qualities` or `nations`. That is the entry's `name`. With no such name,
 *  entry or section, it is the keyword in plain words: `horse-archers` gives `Horse archers`.
 *  A `name` that the bundled data does not have is never translated. */
HM_API int32_t hm_title(char *buffer, int32_t capacity, const hm_scenario *scenario,
                        const char *section, const char *keyword, const hm_language *language);

/** Writes a unit's card as a JSON object: `unit`, `type`, `type_name`, and `stats`, a list of
 *  objects with `name`, `title`, `base`, `value` and `modifiers`. It fails as hm_stat_get() does,
 *  and takes memory from the scenario's allocator while it works. */
HM_API int32_t hm_card_json(char *buffer, int32_t capacity, const hm_state *state, int32_t unit);

#ifdef __cplusplus
}
#endif
#endif
