/* Everything that a host might ask about a position. The dearer a check, the rarer it is. */
#include "stage.h"

#include "ai/adviser.h"
#include "engine/messages.h"
#include "load/loader.h"
#include "record/record.h"

#include <stdlib.h>
#include <string.h>

enum {
    ODDS_BUDGET = 400,
    SUBGAME_STEPS = 100,
    MOST_POINTS = 8 /* too few, so that the cutting short is tried as well */
};

static bool are_same(const hm_state *a, const hm_state *b)
{
    return memcmp(a, b, a->scenario->state_bytes) == 0;
}

bool is_printable(int32_t length)
{
    for (const char *next = scrap; length > 0 && *next;) {
        int32_t code = hm_utf8_next(&next);
        if (code == HM_NOT_UTF8 || (code != '\n' && hm_is_control(code)))
            return false;
    }
    return length > 0;
}

bool is_json(int32_t length)
{
    hm_loader loader;
    if (!is_printable(length) || length >= TEXT_BYTES)
        return length >= TEXT_BYTES;
    must(hm_loader_begin(&loader, NULL, NULL));
    bool parses = hm_parse_yaml(&loader, scrap, (size_t)length, "") != NULL;
    hm_arena_free(&loader.arena);
    return parses;
}

void inspect_refusal(trial *t, const hm_error *error)
{
    insist(t, is_printable(hm_error_text(scrap, sizeof scrap, error)), "an error is unprintable");
    if (now_and_then(t, 16))
        insist(t, is_json(hm_error_json(scrap, sizeof scrap, error)), "an error has no JSON");
}

void inspect_action(trial *t, const hm_state *state, const hm_action *action)
{
    hm_action again;
    uint8_t bytes[HM_MAX_ACTION_BYTES];
    int32_t length = hm_action_encode(bytes, sizeof bytes, state->scenario, action);
    if (insist_ok(t, hm_action_decode(&again, state->scenario, bytes, length, &t->error),
                  "an encoded action is refused"))
        insist(t, memcmp(&again, action, sizeof again) == 0, "an action decodes as another");
    hm_action_text(scrap, sizeof scrap, state->scenario, action);
    if (insist_ok(t, hm_action_parse(&again, state, scrap, &t->error),
                  "an action's text is refused"))
        insist(t, memcmp(&again, action, sizeof again) == 0, "an action reads back as another");
}

void inspect_events(trial *t, const hm_state *state, const hm_events *events)
{
    for (int i = 0; i < hm_events_count(events); i++)
        insist(t, is_printable(hm_event_json(scrap, sizeof scrap, events, i, state)),
               "an event has no JSON");
    if (now_and_then(t, 60))
        insist(t, is_printable(hm_state_svg(scrap, sizeof scrap, state, events, NULL)),
               "a step has no picture");
}

static void check_text(trial *t, const hm_state *state)
{
    hm_text_options options = {sizeof options, (uint32_t)pick(&t->rng, 2), pick(&t->rng, 200)};
    int32_t length = hm_state_text(scrap, sizeof scrap, state, &options);
    insist(t, options.flags ? length > 0 : is_printable(length), "a state has no text");
}

static void check_json(trial *t, const hm_state *state)
{
    insist(t, is_json(hm_state_json(scrap, sizeof scrap, state, NULL, 0)), "a state has no JSON");
}

static void check_picture(trial *t, const hm_state *state)
{
    hm_svg_options options = {sizeof options, (uint32_t)pick(&t->rng, 2), NULL};
    insist(t, is_printable(hm_state_svg(scrap, sizeof scrap, state, NULL, &options)),
           "a state has no picture");
}

static void check_prompt(trial *t, const hm_state *state)
{
    hm_prompt prompt = {.size = sizeof prompt};
    hm_result result = {.size = sizeof result};
    hm_events *factors = NULL;
    insist(t, (hm_prompt_get(&prompt, state) == HM_OK) != (hm_result_get(&result, state) == HM_OK),
           "a state has not just one of a prompt and a result");
    must(hm_events_new(&factors, state->scenario));
    if (hm_roll_factors(factors, state) == HM_OK)
        inspect_events(t, state, factors);
    hm_events_free(factors);
}

static void check_space(trial *t, const hm_state *state)
{
    const hm_scenario *scenario = state->scenario;
    hm_point points[MOST_POINTS];
    hm_sight sight = {.size = sizeof sight};
    int unit = pick(&t->rng, scenario->unit_count), x = pick(&t->rng, scenario->size.x + 1);
    hm_path(points, MOST_POINTS, state);
    hm_fire_outline(points, MOST_POINTS, state, unit);
    hm_sight_get(&sight, state, unit, x, pick(&t->rng, scenario->size.y + 1));
    if (now_and_then(t, 4))
        hm_reach_outline(points, MOST_POINTS, state, unit);
}

static void check_encoding(trial *t, const hm_state *state)
{
    any_state again;
    hm_clear_state(&again.state, state->scenario);
    int32_t length = hm_state_encode((uint8_t *)scrap, sizeof scrap, state);
    if (insist_ok(t, hm_state_decode(&again.state, (uint8_t *)scrap, length, &t->error),
                  "an encoded state is refused"))
        insist(t, are_same(&again.state, state), "a state decodes as other bytes");
}

static void check_view(trial *t, const hm_state *state)
{
    any_state view;
    int viewer = pick(&t->rng, state->scenario->side_count + 1);
    if (hm_is_view(state) || !state->scenario->rules->may_know)
        return;
    hm_clear_state(&view.state, state->scenario);
    must(hm_state_view(&view.state, state,
                       viewer < state->scenario->side_count ? viewer : HM_SPECTATOR));
    if (!insist_ok(t, hm_state_verify(&view.state, &t->error), "a view is unsound"))
        return;
    inspect(t, &view.state);
    must(hm_state_guess(&view.state, &view.state, &t->rng));
    insist_ok(t, hm_state_verify(&view.state, &t->error), "a guess is unsound");
}

static void check_odds(trial *t, const hm_state *state)
{
    hm_odds *odds = NULL;
    hm_odds_options options = {
        .size = sizeof options, .flags = (uint32_t)pick(&t->rng, 2), .budget = ODDS_BUDGET};
    int count = 0;
    const hm_action *legal = list_legal(&count, state);
    if (count <= 0 || hm_is_view(state))
        return;
    const hm_action *action = state->to_act == HM_DICE ? NULL : &legal[pick(&t->rng, count)];
    must(hm_odds_new(&odds, state->scenario));
    hm_status status = hm_odds_find(odds, state, action, &options, &t->error);
    if (status != HM_ERROR_BUDGET && insist_ok(t, status, "a legal action has no odds"))
        insist(t, hm_odds_count(odds) > 0 && hm_odds_json(scrap, sizeof scrap, odds) > 0,
               "odds have no outcome");
    hm_odds_free(odds);
}

static void check_search(trial *t, const hm_state *state)
{
    hm_bot *bot = NULL;
    hm_action action;
    if (state->to_act < 0 || (hm_is_view(state) && state->viewer != state->to_act))
        return;
    must(hm_bot_new(&bot, state->scenario, "search:200", NULL));
    if (insist(t, hm_bot_choose(&action, bot, state, &t->rng) == HM_OK, "the search has no action"))
        insist_ok(t, hm_check(state, &action, &t->error), "the search's action is refused");
    hm_bot_free(bot);
}

static void check_evaluation(trial *t, const hm_state *state)
{
    int side = pick(&t->rng, state->scenario->side_count);
    hm_adviser adviser;
    if (hm_is_view(state) || hm_is_over(state))
        return;
    const bool opens = hm_adviser_open(&adviser, state->scenario, hm_tactics_for(state->scenario));
    must(opens ? HM_OK : HM_ERROR_MEMORY);
    insist(t, abs(hm_assess(&adviser, state, side)) <= HM_SURE_WIN,
           "an evaluation is out of bounds");
    hm_adviser_close(&adviser, state->scenario);
}

static void check_saved(trial *t, const hm_record *record)
{
    hm_record *again = NULL;
    int32_t length = hm_record_text(scrap, sizeof scrap, record);
    if (length > 0 && length < TEXT_BYTES &&
        insist_ok(t, hm_record_parse(&again, scrap, length, NULL, &t->error), "a save is refused"))
        insist(t,
               hm_state_hash(again->state) == hm_state_hash(record->state) &&
                   again->state->scenario->fingerprint == record->state->scenario->fingerprint &&
                   again->count == record->count && !again->agreed,
               "a save opens as another game");
    hm_record_free(again);
}

static void check_save(trial *t, const hm_state *state)
{
    hm_record *record = hm_record_from(state);
    must(record ? HM_OK : HM_ERROR_MEMORY);
    check_saved(t, record);
    hm_record_free(record);
}

/* The game is played a little way, and then awarded to anyone. */
static void check_subgame(trial *t, const hm_state *state)
{
    hm_action action;
    if (hm_subgame_text(NULL, 0, state) < 0)
        return;
    hm_record *record = hm_record_from(state), *subgame = NULL;
    if (insist_ok(t, hm_record_subgame(&subgame, record, &t->error), "a sub-game does not load")) {
        for (int steps = pick(&t->rng, SUBGAME_STEPS);
             steps > 0 && likely_action(&action, subgame->state, &t->rng); steps--)
            must(hm_record_apply(subgame, &action, NULL, NULL));
        if (now_and_then(t, 8))
            check_saved(t, record);
        if (!hm_is_over(subgame->state))
            hm_finish(subgame->state, pick(&t->rng, 3) - 1, UMPIRE_AWARDED, NULL);
        if (insist_ok(t, hm_record_report(record, &t->error), "a sub-game cannot be reported"))
            insist_ok(t, hm_state_verify(record->state, &t->error), "a report is unsound");
    }
    hm_record_free(record);
}

void inspect(trial *t, const hm_state *state)
{
    static const struct {
        void (*check)(trial *t, const hm_state *state);
        int one_in;
    } checks[] = {{check_prompt, 1},   {check_subgame, 2}, {check_evaluation, 6},
                  {check_encoding, 2}, {check_view, 2},    {check_space, 4},
                  {check_odds, 6},     {check_text, 16},   {check_json, 24},
                  {check_picture, 24}, {check_search, 24}, {check_save, 24},
                  {ask_a_question, 6}};
    for (size_t i = 0; i < sizeof checks / sizeof *checks; i++)
        if (now_and_then(t, checks[i].one_in))
            checks[i].check(t, state);
}

void inspect_record(trial *t, hm_record *record)
{
    hm_record *other = NULL;
    hm_record_info info = {.size = sizeof info};
    must(hm_record_describe(&info, record));
    if (info.flags & HM_RECORD_LOADED && now_and_then(t, 3))
        check_saved(t, record);
    if (now_and_then(t, 8) && hm_record_view(&other, record, pick(&t->rng, 2)) == HM_OK) {
        check_saved(t, other);
        hm_record_free(other);
    }
    if (hm_record_subgame(&other, record, NULL) == HM_OK) {
        try_state(t, other->state);
        hm_record_report(record, NULL);
        must(hm_record_describe(&info, record));
    }
    if (now_and_then(t, 8))
        ask_of_record(t, record);
    uint64_t hash = hm_state_hash(record->state);
    int step = info.first + pick(&t->rng, info.last - info.first + 1);
    hm_record_crossings(record, step);
    if (hm_record_seek(record, step) == HM_OK)
        insist(t, hm_record_go(record, info.step) == HM_OK && hm_state_hash(record->state) == hash,
               "seeking away and back gives another position");
}
