/* A call that takes a viewer, or that serves the side to act, is given the whole game, as a server
 * would give it. One that shows what it is given gets the view, and a handle that has just answered
 * from the whole state, which must leave no trace. */
#include "conformance/dossier.h"

#include "battle/units.h"
#include "record/record.h"

#include <string.h>

enum {
    GUESSES = 2,
    SAMPLES = 4,
    ODDS_BUDGET = 200,
    MOST_POINTS = 256
};

static void note_bytes(dossier *d, const void *bytes, size_t length)
{
    assert_true(length < (size_t)(DOSSIER_BYTES - d->length));
    memcpy(d->bytes + d->length, bytes, length);
    d->length += (int32_t)length;
}

/* Notes a status or a count, and says whether it is an answer. */
static bool note(dossier *d, int32_t result)
{
    note_bytes(d, &result, sizeof result);
    d->has_answer |= result >= 0;
    return result >= 0;
}

static void note_written(dossier *d, int32_t length)
{
    assert_true(length < DOSSIER_BYTES - d->length);
    d->length += length > 0 ? length : 0;
    note(d, length);
}

#define WRITE(d, write, ...)                                                                       \
    note_written(d, write((d)->bytes + (d)->length, DOSSIER_BYTES - (d)->length, __VA_ARGS__))

/* For a struct of integers with no padding, which `call` fills as `out`. */
#define FETCH(d, type, call)                                                                       \
    do {                                                                                           \
        type out = {0};                                                                            \
        if (note(d, call))                                                                         \
            note_bytes(d, &out, sizeof out);                                                       \
    } while (0)

static const char *elide(void *context, const char *key, const char *english, uint32_t count)
{
    dossier *d = context;
    (void)english;
    d->rng.state[0] += strlen(key) + count; /* what a translator is asked could tell too */
    return "…";
}

#define LANGUAGE (&(hm_language){sizeof(hm_language), elide, d})

static void note_events(dossier *d)
{
    for (int i = 0; i < hm_events_count(d->events); i++)
        WRITE(d, hm_event_json, d->events, i, d->view);
    WRITE(d, hm_events_story, d->events, NULL);
}

static void note_error(dossier *d, int32_t result, const hm_error *error)
{
    if (note(d, result))
        return;
    WRITE(d, hm_error_json, error);
    WRITE(d, hm_error_text_in, error, LANGUAGE);
}

static int any(dossier *d, int count)
{
    return (int)hm_rng_below(&d->rng, count);
}

static int any_unit(dossier *d)
{
    return any(d, d->whole->scenario->unit_count);
}

static bool is_to_act(const dossier *d)
{
    return d->viewer >= 0 && d->viewer == d->whole->to_act;
}

static void ask_for_cards(dossier *d)
{
    for (int unit = 0; unit < d->whole->scenario->unit_count; unit++) {
        hm_stat stat = {0};
        WRITE(d, hm_card_json, d->view, unit);
        hm_stat_get(&stat, d->events, d->whole, unit, 0);
        if (note(d, hm_stat_get(&stat, d->events, d->view, unit, 0)) && note(d, stat.value))
            note_events(d);
    }
    for (int side = 0; side < d->whole->scenario->side_count; side++)
        WRITE(d, hm_survivors_text, d->view, side);
}

static void ask_for_briefings(dossier *d)
{
    const int counts[] = {[HM_OBJECT_GAME] = 1,
                          [HM_OBJECT_SIDE] = d->whole->scenario->side_count,
                          [HM_OBJECT_UNIT] = d->whole->scenario->unit_count};
    for (int object = 0; object < HM_COUNT(counts); object++)
        for (int i = 0; i < counts[object]; i++) {
            hm_briefing(d->events, d->whole, object, i);
            if (note(d, hm_briefing(d->events, d->view, object, i)))
                note_events(d);
        }
}

static void ask_for_routes(dossier *d)
{
    const hm_scenario *scenario = d->whole->scenario;
    for (int i = 0; i < SAMPLES; i++) {
        hm_action wanted = {.verb = hm_verb_find(scenario, "move"), .unit = any_unit(d)}, first;
        hm_error error = {0};
        wanted.place = any(d, scenario->place_count);
        hm_route(&first, d->events, d->whole, &wanted, NULL);
        const int32_t turns = hm_route(&first, d->events, d->view, &wanted, &error);
        note_error(d, turns, &error);
        if (turns >= 0) {
            note_bytes(d, &first, sizeof first);
            note_events(d);
        }
    }
}

static void ask_for_threats(dossier *d)
{
    hm_threats *threats = NULL;
    hm_threats_new(&threats, d->whole->scenario);
    for (int i = 0; threats && i < SAMPLES; i++) {
        hm_threat_query query = {sizeof query, i % 2 ? HM_THREATS_ELSEWHERE : 0,
                                 .unit = any_unit(d)};
        hm_error error = {0};
        query.place = any(d, d->whole->scenario->place_count);
        if (i > 0) {
            hm_threats_find(threats, d->whole, &query, NULL);
            note_error(d, hm_threats_find(threats, d->view, &query, &error), &error);
        } else {
            hm_threats_survey(threats, d->whole, &query, NULL);
            note_error(d, hm_threats_survey(threats, d->view, &query, &error), &error);
        }
        FETCH(d, hm_threat, hm_threats_get(&out, threats, 0));
        FETCH(d, hm_danger, hm_threats_danger(&out, threats, query.place));
        WRITE(d, hm_threats_json, threats, d->view);
    }
    hm_threats_free(threats);
}

static void ask_for_odds(dossier *d)
{
    const hm_odds_options options = {sizeof options, .budget = ODDS_BUDGET, .guesses = GUESSES};
    hm_odds *odds = NULL;
    hm_error error = {0};
    hm_action action;
    const hm_action *wanted = hm_pick(&action, d->view, &d->rng) == HM_OK ? &action : NULL;
    assert_int_equal(hm_odds_new(&odds, d->whole->scenario), HM_OK);
    hm_odds_find(odds, d->whole, wanted, &options, NULL);
    note_error(d, hm_odds_find(odds, d->view, wanted, &options, &error), &error);
    for (int i = 0; i < hm_odds_count(odds); i++) {
        WRITE(d, hm_odds_summary_in, odds, i, LANGUAGE);
        if (note(d, hm_odds_events(d->events, odds, i)))
            note_events(d);
    }
    if (hm_odds_count(odds) > 0)
        WRITE(d, hm_odds_json, odds);
    if (note(d, hm_odds_factors(d->events, odds)))
        note_events(d);
    if (note(d, hm_odds_state(d->view, odds, 0)))
        note_bytes(d, &(uint64_t){hm_state_hash(d->view)}, sizeof(uint64_t));
    hm_odds_free(odds);
}

static void ask_for_actions(dossier *d)
{
    const hm_scenario *scenario = d->whole->scenario;
    hm_action *legal = test_malloc((size_t)scenario->legal_limit * sizeof *legal);
    for (int i = 0; is_to_act(d) && i < SAMPLES; i++) {
        const int unit = i % 2 ? any_unit(d) : HM_NONE;
        const int32_t count = hm_legal_for(legal, scenario->legal_limit, d->whole, unit,
                                           any(d, scenario->verb_count));
        if (note(d, count))
            note_bytes(d, legal, (size_t)count * sizeof *legal);
        FETCH(d, hm_action, hm_pick(&out, d->whole, &d->rng));
    }
    test_free(legal);
}

/* A batch's arrays are those of the side to act. */
static void note_batch(dossier *d, hm_env *env, const hm_env_info *info)
{
    hm_env_arrays arrays = {sizeof arrays, .feature_rows = MOST_POINTS};
    const size_t observation = (size_t)info->observation * sizeof *arrays.observations;
    const size_t features = (size_t)MOST_POINTS * info->features * sizeof *arrays.features;
    arrays.observations = test_calloc(1, observation);
    arrays.features = test_calloc(1, features);
    arrays.masks = test_calloc(1, info->actions);
    note(d, hm_env_reset(&arrays, env, d->whole, 1, 0));
    note_bytes(d, arrays.observations, observation);
    note_bytes(d, arrays.features, features);
    note_bytes(d, arrays.masks, info->actions);
    hm_env_mask(arrays.masks, info->actions, env, d->whole);
    note_bytes(d, arrays.masks, info->actions);
    note(d, hm_env_features(arrays.features, MOST_POINTS * info->features, env, d->whole));
    note_bytes(d, arrays.features, features);
    test_free(arrays.masks);
    test_free(arrays.features);
    test_free(arrays.observations);
}

static void ask_for_observations(dossier *d)
{
    hm_env *env = NULL;
    hm_env_info info = {0};
    hm_action action;
    assert_int_equal(hm_env_new(&env, d->whole->scenario, 1), HM_OK);
    assert_int_equal(hm_env_describe(&info, env), HM_OK);
    int16_t *observation = test_calloc(info.observation, sizeof *observation);
    hm_env_observe(observation, info.observation, env, d->whole, HM_UMPIRE);
    note(d, hm_env_observe(observation, info.observation, env, d->whole, d->viewer));
    note_bytes(d, observation, (size_t)info.observation * sizeof *observation);
    if (is_to_act(d) && hm_pick(&action, d->view, &d->rng) == HM_OK) {
        note(d, hm_env_index(env, d->whole, &action));
        FETCH(d, hm_action, hm_env_action(&out, env, d->whole, any(d, info.actions)));
        note_batch(d, env, &info);
    }
    test_free(observation);
    hm_env_free(env);
}

/* A match's thought draws on its seed and its step, so here those are alike. */
static void ask_for_hints(dossier *d)
{
    static const char *const players[] = {"human", "easy", "fair", "search:300"};
    const hm_match_options options = {sizeof options,
                                      .players = players[any(d, HM_COUNT(players))]};
    hm_match *match = NULL;
    if (!is_to_act(d))
        return;
    hm_record *record = hm_record_from(d->whole);
    assert_int_equal(hm_record_set_orders(record, d->viewer, "bot any", NULL), HM_OK);
    assert_int_equal(hm_match_resume(&match, record, &options, NULL), HM_OK);
    note(d, hm_match_awaits(match));
    for (int slice = 0; slice < 2; slice++) {
        note(d, hm_match_think(match, 150));
        for (int i = 0; i < SAMPLES; i++)
            FETCH(d, hm_hint, hm_match_hint(&out, match, i));
    }
    hm_match_free(match);
}

static void ask_for_pictures(dossier *d)
{
    hm_prompt prompt = {0};
    WRITE(d, hm_state_text_in, d->view, NULL, LANGUAGE);
    WRITE(d, hm_state_svg_in, d->view, NULL, NULL, LANGUAGE);
    WRITE(d, hm_state_json, d->view, NULL, 0);
    if (hm_prompt_get(&prompt, d->view) == HM_OK)
        WRITE(d, hm_message_text_in, &prompt.message, LANGUAGE);
}

static void ask_for_stamp(dossier *d)
{
    hm_error error = {0};
    FETCH(d, uint64_t, hm_record_stamp(&out, d->record, d->viewer));
    note_error(d, hm_record_check_stamp(d->record, d->viewer, hm_state_hash(d->view), &error),
               &error);
    note_error(d, hm_record_verify_for(d->record, d->viewer, &error), &error);
}

static void ask_for_losses(dossier *d)
{
    WRITE(d, hm_record_losses_json, d->record, d->viewer);
    for (int i = 0; i < SAMPLES; i++) {
        hm_loss loss = {0};
        if (!note(d, hm_record_loss(&loss, d->record, d->viewer, any_unit(d))))
            continue;
        const int32_t parts[] = {loss.turn, loss.located, loss.place,
                                 loss.at.x, loss.at.y,    loss.facing};
        note_bytes(d, parts, sizeof parts);
        WRITE(d, hm_message_json, &loss.reason);
    }
}

static void ask_for_summary(dossier *d)
{
    if (note(d, hm_record_summary(d->events, d->record, d->viewer)))
        note_events(d);
}

static void ask_for_story(dossier *d)
{
    WRITE(d, hm_record_story, d->record, d->viewer, 0, NULL);
    WRITE(d, hm_record_story, d->record, d->viewer, 0, LANGUAGE);
    WRITE(d, hm_record_svg, d->record, d->viewer, NULL, NULL);
}

static void ask_for_page(dossier *d)
{
    WRITE(d, hm_record_html, d->record, d->viewer, NULL);
}

/* The save of a view is also all that hm_record_keep() writes of one. */
static void ask_for_own_record(dossier *d)
{
    hm_record *own = NULL;
    assert_int_equal(hm_record_view(&own, d->record, d->viewer), HM_OK);
    WRITE(d, hm_record_text, own);
    WRITE(d, hm_record_story, own, d->viewer, 0, NULL);
    for (int side = 0; side < d->whole->scenario->side_count; side++)
        WRITE(d, hm_record_orders, own, side);
    hm_record_free(own);
}

const question questions[QUESTIONS] = {
    {"cards", ask_for_cards, 2, true},
    {"briefings", ask_for_briefings, 1, false},
    {"routes", ask_for_routes, 1, true},
    {"threats", ask_for_threats, 2, true},
    {"odds", ask_for_odds, 3, true},
    {"actions", ask_for_actions, 1, false},
    {"observations", ask_for_observations, 1, true},
    {"hints", ask_for_hints, 2, false},
    {"pictures", ask_for_pictures, 4, true},
    {"stamp", ask_for_stamp, 1, true},
    {"losses", ask_for_losses, 1, false},
    {"summary", ask_for_summary, 1, true},
    {"story", ask_for_story, 2, true},
    {"page", ask_for_page, 8, true},
    {"own record", ask_for_own_record, 3, true},
};

void put_question(dossier *d, const question *q, const hm_record *record, int viewer, uint64_t seed)
{
    d->length = 0;
    d->has_answer = false;
    d->record = record;
    d->whole = record->state;
    d->viewer = viewer;
    hm_rng_seed(&d->rng, seed);
    assert_int_equal(hm_events_new(&d->events, d->whole->scenario), HM_OK);
    assert_int_equal(hm_state_clone(&d->view, d->whole), HM_OK);
    assert_int_equal(hm_state_view(d->view, d->whole, viewer), HM_OK);
    q->ask(d);
    note_bytes(d, &d->rng, sizeof d->rng);
    hm_state_free(d->view);
    hm_events_free(d->events);
}
