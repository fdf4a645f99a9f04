/* The questions of a host's interface, which any position or record that was accepted must bear. */
#include "stage.h"

#include "battle/units.h"
#include "record/record.h"

#include <string.h>

enum {
    GUESSES = 2,
    MOST_PAGE_STEPS = 12 /* since a page has a picture for each */
};

static int any_unit(trial *t, const hm_state *state)
{
    return pick(&t->rng, state->scenario->unit_count);
}

static int any_side(trial *t, const hm_state *state)
{
    return pick(&t->rng, state->scenario->side_count);
}

static hm_point any_point(trial *t, const hm_state *state)
{
    const int x = pick(&t->rng, state->scenario->size.x + 1);
    return (hm_point){x, pick(&t->rng, state->scenario->size.y + 1)};
}

static void ask_for_card(trial *t, const hm_state *state, hm_events *events)
{
    const int unit = any_unit(t, state);
    const int32_t length = hm_card_json(scrap, sizeof scrap, state, unit);
    hm_stat_get(&(hm_stat){0}, events, state, unit, pick(&t->rng, 2));
    insist(t, length == HM_ERROR_SECRET || length == HM_ERROR_UNAVAILABLE || is_json(length),
           "a unit has no card");
}

static void ask_for_briefing(trial *t, const hm_state *state, hm_events *events)
{
    const int object = pick(&t->rng, HM_OBJECT_UNIT + 1);
    const int index = object == HM_OBJECT_UNIT   ? any_unit(t, state)
                      : object == HM_OBJECT_SIDE ? any_side(t, state)
                                                 : 0;
    insist(t, hm_briefing(events, state, object, index) == HM_OK, "there is no briefing");
}

static void ask_for_route(trial *t, const hm_state *state, hm_events *events)
{
    const hm_scenario *scenario = state->scenario;
    hm_action wanted = {.verb = hm_verb_find(scenario, "move"), .unit = any_unit(t, state)}, first;
    if (scenario->place_count > 0)
        wanted.place = pick(&t->rng, scenario->place_count);
    else
        wanted.point = any_point(t, state);
    if (hm_route(&first, events, state, &wanted, &t->error) < 0)
        inspect_refusal(t, &t->error);
    else if (first.actor != HM_NOBODY)
        insist_ok(t, hm_check(state, &first, &t->error), "a route begins with an illegal action");
}

static void ask_for_threats(trial *t, const hm_state *state, hm_events *events)
{
    const hm_scenario *scenario = state->scenario;
    hm_threat_query query = {sizeof query, .unit = any_unit(t, state)};
    hm_threats *threats = NULL;
    (void)events;
    query.flags = pick(&t->rng, 2) ? HM_THREATS_ELSEWHERE : 0;
    query.side = any_side(t, state);
    query.place = pick(&t->rng, scenario->place_count);
    query.at = any_point(t, state);
    query.spacing = scenario->size.x / 2;
    if (pick(&t->rng, 4) == 0)
        query.type =
            hm_word(scenario, HM_WORDS_TYPES, pick(&t->rng, scenario->words[HM_WORDS_TYPES].count));
    must(hm_threats_new(&threats, scenario));
    if ((pick(&t->rng, 4) ? hm_threats_find : hm_threats_survey)(threats, state, &query,
                                                                 &t->error) < 0)
        inspect_refusal(t, &t->error);
    insist(t, is_printable(hm_threats_json(scrap, sizeof scrap, threats, state)),
           "threats have no JSON");
    hm_threats_free(threats);
}

/* What is drawn must be legal, and a view must be able to estimate it. */
static void ask_for_draw(trial *t, const hm_state *state, hm_events *events)
{
    const hm_odds_options options = {sizeof options, .guesses = GUESSES};
    hm_odds *odds = NULL;
    hm_action action;
    if (state->to_act < 0 || hm_pick(&action, state, &t->rng) != HM_OK ||
        !insist_ok(t, hm_check(state, &action, &t->error), "a drawn action is refused") ||
        !hm_is_view(state))
        return;
    must(hm_odds_new(&odds, state->scenario));
    const hm_status status = hm_odds_find(odds, state, &action, &options, &t->error);
    if (status != HM_ERROR_BUDGET && insist_ok(t, status, "a legal action has no estimate"))
        hm_odds_factors(events, odds);
    hm_odds_free(odds);
}

static void ask_for_survivors(trial *t, const hm_state *state, hm_events *events)
{
    const int32_t length = hm_survivors_text(scrap, sizeof scrap, state, any_side(t, state));
    (void)events;
    insist(t, length == HM_ERROR_SECRET || length == HM_ERROR_UNAVAILABLE || is_json(length),
           "the survivors are not YAML");
}

static void ask_for_observation(trial *t, const hm_state *state, hm_events *events)
{
    hm_env *env = NULL;
    hm_action action, again;
    (void)events;
    if (hm_env_new(&env, state->scenario, 0) != HM_OK)
        return; /* a table may have too many actions to number */
    const int viewer = hm_is_view(state) ? state->viewer : any_side(t, state);
    static int16_t observation[TEXT_BYTES / sizeof(int16_t)];
    insist(t, hm_env_observe(observation, HM_COUNT(observation), env, state, viewer) > 0,
           "a state has no observation");
    if (state->to_act >= 0 && hm_pick(&action, state, &t->rng) == HM_OK) {
        const int32_t index = hm_env_index(env, state, &action);
        hm_env_mask((uint8_t *)scrap, sizeof scrap, env, state);
        insist(t,
               index >= 0 && (index >= TEXT_BYTES || scrap[index] == 1) &&
                   hm_env_action(&again, env, state, index) == HM_OK &&
                   memcmp(&again, &action, sizeof again) == 0,
               "a listed action is not found by its index");
    }
    hm_env_free(env);
}

void ask_a_question(trial *t, const hm_state *state)
{
    static void (*const questions[])(trial *, const hm_state *, hm_events *) = {
        ask_for_card, ask_for_briefing,  ask_for_route,      ask_for_threats,
        ask_for_draw, ask_for_survivors, ask_for_observation};
    const int chosen = pick(&t->rng, HM_COUNT(questions));
    hm_events *events = NULL;
    must(hm_events_new(&events, state->scenario));
    for (int i = 0; i < HM_COUNT(questions); i++)
        if (i == chosen || t->is_thorough) {
            questions[i](t, state, events);
            insist(t, !events->overflowed, "an answer has more events than the buffer holds");
            inspect_events(t, state, events);
        }
    hm_events_free(events);
}

void ask_of_record(trial *t, const hm_record *record)
{
    const hm_state *state = record->state;
    const int viewer = hm_is_view(state) ? state->viewer : any_side(t, state);
    hm_events *events = NULL;
    uint64_t stamp = 0;
    must(hm_events_new(&events, state->scenario));
    insist(t, hm_record_summary(events, record, viewer) == HM_OK && !events->overflowed,
           "a record has no summary");
    inspect_events(t, state, events);
    hm_events_free(events);
    insist(t, is_printable(hm_record_losses_json(scrap, sizeof scrap, record, viewer)),
           "a record's losses have no JSON");
    const int32_t told =
        hm_record_story(scrap, sizeof scrap, record, viewer, record->earlier_count, NULL);
    insist(t, told == 0 || is_printable(told), "a record has no story");
    if (hm_record_stamp(&stamp, record, viewer) == HM_OK)
        insist_ok(t, hm_record_check_stamp(record, viewer, stamp, &t->error), "a stamp is refused");
    if (record->done <= MOST_PAGE_STEPS && now_and_then(t, 8))
        insist(t, is_printable(hm_record_html(scrap, sizeof scrap, record, viewer, NULL)),
               "a record has no page");
}
