/* A game within a game: handing out its scenario, and taking back its result. */
#include "base/sized.h"
#include "engine/messages.h"
#include "engine/rules.h"

/* A script may roll between two turns, while the rule book's last phase still stands. Only a side
 * can report, so nothing is awaited then. */
static bool may_await(const hm_state *state)
{
    return state->to_act >= 0;
}

int32_t hm_subgame_text(char *buffer, int32_t capacity, const hm_state *state)
{
    if (!hm_is_buffer(buffer, capacity) || !state)
        return HM_ERROR_ARGUMENT;
    const hm_rules *rules = state->scenario->rules;
    if (!rules->subgame || hm_is_over(state))
        return HM_ERROR_UNAVAILABLE;
    if (hm_is_view(state))
        return HM_ERROR_SECRET;
    hm_writer writer = hm_writer_on(buffer, capacity);
    return may_await(state) && rules->subgame(state, &writer) ? hm_writer_end(&writer)
                                                              : HM_ERROR_UNAVAILABLE;
}

hm_status hm_subgame_report(hm_action *action, const hm_state *state, const hm_state *finished,
                            hm_error *error)
{
    if (!action || !state || !finished)
        return hm_fail_argument(error, !action ? "action" : !state ? "state" : "finished");
    const hm_scenario *scenario = state->scenario;
    hm_status awaited = hm_subgame_text(NULL, 0, state);
    if (awaited == HM_ERROR_SECRET)
        return hm_fail_for_secret(state, error);
    if (!scenario->rules->report || !may_await(state))
        return HM_FAIL(error, HM_ERROR_UNAVAILABLE, NO_SUBGAME);
    if (!hm_is_over(finished))
        return HM_FAIL(error, HM_ERROR_ARGUMENT, SUBGAME_NOT_OVER);

    hm_action next = {.actor = state->to_act};
    hm_raw_message why = {0};
    if (scenario->rules->report(state, finished, &next, &why)) {
        *action = next;
        return HM_OK;
    }
    if (why.says)
        return hm_fail_in(scenario, error, HM_ERROR_ARGUMENT, &why);
    return HM_FAIL(error, HM_ERROR_UNAVAILABLE, NO_SUBGAME);
}
