/* Listing, checking and applying actions, and rolling dice. */
#include "base/messages.h"
#include "base/sized.h"
#include "engine/messages.h"
#include "engine/pick.h"
#include "engine/step.h"

#include <string.h>

/* A view can speak only for its own side, and for the dice. */
static bool is_beyond_view(const hm_state *state)
{
    return hm_is_view(state) && state->to_act >= 0 && state->to_act != state->viewer;
}

int32_t hm_legal(hm_action *actions, int32_t capacity, const hm_state *state)
{
    if (!hm_is_buffer(actions, capacity) || !state)
        return HM_ERROR_ARGUMENT;
    if (is_beyond_view(state))
        return HM_ERROR_SECRET;
    hm_list list = hm_list_on(actions, capacity, state->to_act);
    hm_list_legal(state, &list);
    return list.count;
}

int32_t hm_legal_for(hm_action *actions, int32_t capacity, const hm_state *state, int32_t unit,
                     int32_t verb)
{
    if (!hm_is_buffer(actions, capacity) || !state || unit < HM_NONE ||
        unit >= state->scenario->unit_count || verb < HM_NONE ||
        verb >= state->scenario->verb_count)
        return HM_ERROR_ARGUMENT;
    if (is_beyond_view(state))
        return HM_ERROR_SECRET;
    return hm_list_only(actions, capacity, state, unit, verb);
}

static hm_status judge(const hm_state *state, const hm_action *action, hm_error *error)
{
    hm_raw_message why;
    if (hm_judge(state, action, &why))
        return HM_OK;
    return hm_fail_in(state->scenario, error,
                      why.says == NO_MEMORY ? HM_ERROR_MEMORY : HM_ERROR_ILLEGAL, &why);
}

hm_status hm_check(const hm_state *state, const hm_action *action, hm_error *error)
{
    if (!state || !action)
        return hm_fail_argument(error, state ? "action" : "state");
    if (hm_is_view(state) &&
        (action->actor == HM_UMPIRE || (is_beyond_view(state) && action->actor == state->to_act)))
        return hm_fail_for_secret(state, error);
    return judge(state, action, error);
}

hm_status hm_apply(hm_state *next, const hm_state *state, const hm_action *action,
                   hm_events *events, hm_error *error)
{
    if (!state || !action)
        return hm_fail_argument(error, state ? "action" : "state");
    if (!next || next->scenario != state->scenario)
        return hm_fail_argument(error, "next");
    if (events && events->scenario != state->scenario)
        return hm_fail_argument(error, "events");
    if (hm_is_view(state))
        return hm_fail_for_secret(state, error);
    hm_status status = judge(state, action, error);
    if (status != HM_OK)
        return status;
    if (next != state)
        memcpy(next, state, state->scenario->state_bytes);
    if (events)
        hm_log_clear(events);
    hm_step(next, action, events);
    return HM_OK;
}

hm_status hm_roll(hm_action *action, const hm_state *state, hm_rng *rng)
{
    if (!action || !state || !rng)
        return HM_ERROR_ARGUMENT;
    if (state->to_act != HM_DICE)
        return HM_ERROR_UNAVAILABLE;
    hm_pick_action(action, state, rng);
    return HM_OK;
}

hm_status hm_pick(hm_action *action, const hm_state *state, hm_rng *rng)
{
    if (!action || !state || !rng)
        return HM_ERROR_ARGUMENT;
    if (hm_is_over(state))
        return HM_ERROR_UNAVAILABLE;
    if (is_beyond_view(state))
        return HM_ERROR_SECRET;
    hm_pick_action(action, state, rng);
    return HM_OK;
}

hm_status hm_play_out(uint64_t *decisions, hm_state *state, hm_rng *rng)
{
    if (!state || !rng)
        return HM_ERROR_ARGUMENT;
    if (hm_is_view(state))
        return HM_ERROR_SECRET;
    uint64_t count = 0;
    while (!hm_is_over(state)) {
        hm_action action;
        count += state->to_act != HM_DICE;
        hm_pick_action(&action, state, rng);
        hm_step(state, &action, NULL);
    }
    if (decisions)
        *decisions = count;
    return HM_OK;
}

hm_status hm_roll_factors(hm_events *events, const hm_state *state)
{
    if (!events || !state || events->scenario != state->scenario)
        return HM_ERROR_ARGUMENT;
    if (state->to_act != HM_DICE)
        return HM_ERROR_UNAVAILABLE;
    if (!hm_is_witness(hm_question_of(state).witnesses, state->viewer))
        return HM_ERROR_SECRET;
    hm_log_clear(events);
    if (state->scenario->rules->factors)
        state->scenario->rules->factors(state, events);
    return HM_OK;
}
