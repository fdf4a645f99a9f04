/* The public calls for a unit's card. */
#include "battle/card.h"

#include "base/language.h"
#include "base/sized.h"
#include "scenario/titles.h"

hm_status hm_stat_get(hm_stat *stat, hm_events *modifiers, const hm_state *state, int32_t unit,
                      int32_t nth)
{
    if (!state || unit < 0 || unit >= state->scenario->unit_count ||
        (modifiers && modifiers->scenario != state->scenario))
        return HM_ERROR_ARGUMENT;
    const hm_pose pose = hm_pose_of(state, unit);
    if (pose.status == HM_UNIT_HIDDEN)
        return HM_ERROR_SECRET;
    const hm_battle *battle = hm_battle_of(state);
    if (pose.type == HM_NONE || !battle || !battle->rules.fill_card)
        return HM_ERROR_UNAVAILABLE;
    const hm_stat found = hm_stat_of(state, unit, nth, NULL);
    const hm_status status = found.name ? HM_EXPORT(stat, &found) : HM_ERROR_ARGUMENT;
    if (status == HM_OK && modifiers) {
        hm_log_clear(modifiers);
        hm_stat_of(state, unit, nth, modifiers);
    }
    return status;
}

int32_t hm_title(char *buffer, int32_t capacity, const hm_scenario *scenario, const char *section,
                 const char *keyword, const hm_language *language)
{
    if (!hm_is_buffer(buffer, capacity) || !hm_is_language(language) || !scenario || !section ||
        !keyword)
        return HM_ERROR_ARGUMENT;
    hm_writer writer = hm_writer_on(buffer, capacity);
    hm_put_title(&writer, hm_get(hm_get(hm_get(scenario->tree, "data"), section), keyword), keyword,
                 language);
    return hm_writer_end(&writer);
}
