#include "targets.h"

#include <horsemusket/horsemusket.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_SCENARIOS = 64,
    STAGES = 8,
    STEPS_A_STAGE = 45,
    PLAY_ON = 40,
    MOST_LISTED = 4096
};

static hm_error error;
static char text[1 << 20];

static void insist(int condition, const char *what)
{
    if (condition)
        return;
    hm_error_text(text, sizeof text, &error);
    fprintf(stderr, "fault: %s (the last error was: %s)\n", what, text);
    abort();
}

static void show(const hm_state *state)
{
    insist(hm_state_text(text, sizeof text, state, NULL) > 0, "a state has no text");
    insist(hm_state_json(text, sizeof text, state, NULL, 0) > 0, "a state has no JSON");
    insist(hm_state_svg(text, sizeof text, state, NULL, NULL) > 0, "a state has no picture");
}

static void apply(hm_state *state, const hm_action *action, hm_events *events)
{
    hm_event event = {0};
    insist(hm_apply(state, state, action, events, &error) == HM_OK, "a legal action is refused");
    insist(hm_state_verify(state, &error) == HM_OK, "a legal action leaves an unsound state");
    for (int i = 0; hm_events_get(&event, events, i) == HM_OK; i++)
        hm_message_text(text, sizeof text, &event.message);
}

/* Greedy and random players take turns, so that the one's advice and the other's whims are tried.
 */
static void play_on(hm_state *state, int steps, uint64_t seed)
{
    const hm_scenario *scenario = hm_state_scenario(state);
    hm_bot *bots[2] = {NULL, NULL};
    hm_events *events = NULL;
    hm_action action;
    hm_rng rng;
    hm_rng_seed(&rng, seed);
    if (hm_bot_new(&bots[0], scenario, "greedy", NULL) == HM_OK &&
        hm_bot_new(&bots[1], scenario, "random", NULL) == HM_OK &&
        hm_events_new(&events, scenario) == HM_OK)
        for (int step = 0; step < steps && hm_to_act(state) != HM_NOBODY; step++) {
            if (hm_roll(&action, state, &rng) != HM_OK)
                insist(hm_bot_choose(&action, bots[step % 3 == 0], state, &rng) == HM_OK,
                       "a dead end");
            apply(state, &action, events);
        }
    hm_events_free(events);
    hm_bot_free(bots[0]);
    hm_bot_free(bots[1]);
}

/* Whatever was accepted, a view too, must be fit to show and to play on from. */
static void try_state(const hm_state *accepted)
{
    hm_state *state = NULL;
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    show(accepted);
    hm_legal(NULL, 0, accepted);
    insist(hm_state_clone(&state, accepted) == HM_OK, "no memory");
    if (hm_state_viewer(state) == HM_UMPIRE)
        play_on(state, PLAY_ON, hm_state_hash(state));
    else
        hm_state_guess(state, accepted, &rng);
    hm_state_free(state);
}

/* A scenario opens as a record too, so this serves for both kinds of file. */
static void run_file(const uint8_t *bytes, size_t length)
{
    hm_record *record = NULL, *again = NULL;
    if (hm_record_parse(&record, (const char *)bytes, (int32_t)length, NULL, &error) != HM_OK) {
        insist(hm_error_text(text, sizeof text, &error) > 0, "a refusal has no cause");
        return;
    }
    try_state(hm_record_state(record));
    int32_t saved = hm_record_text(text, sizeof text, record);
    if (saved > 0 && saved < (int32_t)sizeof text) {
        insist(hm_record_parse(&again, text, saved, NULL, &error) == HM_OK, "a save does not open");
        insist(hm_state_hash(hm_record_state(again)) == hm_state_hash(hm_record_state(record)),
               "a save opens as another position");
    }
    hm_record_free(again);
    hm_record_free(record);
}

/* A bundled scenario with an umpire, some way into a game. These are made once, and kept. */
static const hm_state *stage(int index, int number)
{
    static hm_state *stages[MOST_SCENARIOS][STAGES];
    hm_state **row = stages[index % hm_bundled_count() % MOST_SCENARIOS];
    if (!row[0]) {
        hm_scenario *scenario = NULL;
        char name[128];
        hm_bundled_name(name, sizeof name, index % hm_bundled_count());
        insist(!hm_scenario_load(&scenario, name, &(hm_load_options){.overrides = "umpire: true"},
                                 &error) &&
                   !hm_state_new(&row[0], scenario),
               "a bundled scenario does not load");
        hm_scenario_free(scenario);
        for (int i = 1; i < STAGES; i++) {
            insist(hm_state_clone(&row[i], row[i - 1]) == HM_OK, "no memory");
            play_on(row[i], STEPS_A_STAGE, (uint64_t)i);
        }
    }
    return row[number % STAGES];
}

typedef void attempt(hm_state *state, const uint8_t *bytes, size_t length, hm_events *events);

static void run_from_stage(attempt *try, const uint8_t *bytes, size_t length)
{
    hm_state *state = NULL;
    hm_events *events = NULL;
    if (length < 2)
        return;
    insist(!hm_state_clone(&state, stage(bytes[0], bytes[1])) &&
               !hm_events_new(&events, hm_state_scenario(state)),
           "no memory");
    try(state, bytes + 2, length - 2, events);
    hm_events_free(events);
    hm_state_free(state);
}

static void try_encoding(hm_state *state, const uint8_t *bytes, size_t length, hm_events *events)
{
    hm_action action;
    (void)events;
    hm_action_decode(&action, hm_state_scenario(state), bytes, (int32_t)length, &error);
    if (hm_state_decode(state, bytes, (int32_t)length, &error) == HM_OK)
        try_state(state);
}

static void try_action(hm_state *state, const hm_action *action, hm_events *events)
{
    hm_action other;
    hm_path_stretches(NULL, 0, state, action);
    if (hm_nearest(&other, state, action, &error) != HM_OK)
        return;
    hm_action legal = other;
    insist(hm_action_text(text, sizeof text, hm_state_scenario(state), &legal) > 0 &&
               hm_action_parse(&other, state, text, &error) == HM_OK &&
               memcmp(&other, &legal, sizeof other) == 0,
           "a legal action's text does not read back");
    apply(state, &legal, events);
}

static void try_lines(hm_state *state, const uint8_t *bytes, size_t length, hm_events *events)
{
    char line[1024];
    hm_action action;
    for (size_t i = 0, used = 0; i <= length; i++) {
        if (i < length && bytes[i] != '\n' && used < sizeof line - 1) {
            line[used++] = (char)bytes[i];
            continue;
        }
        line[used] = '\0';
        used = 0;
        if (hm_action_parse(&action, state, line, &error) == HM_OK)
            try_action(state, &action, events);
    }
}

static void try_structs(hm_state *state, const uint8_t *bytes, size_t length, hm_events *events)
{
    hm_action action;
    for (size_t at = 0; at + sizeof action <= length; at += sizeof action)
        try_action(state, memcpy(&action, bytes + at, sizeof action), events);
}

static void run_state(const uint8_t *bytes, size_t length)
{
    run_from_stage(try_encoding, bytes, length);
}

static void run_text(const uint8_t *bytes, size_t length)
{
    run_from_stage(try_lines, bytes, length);
}

static void run_action(const uint8_t *bytes, size_t length)
{
    run_from_stage(try_structs, bytes, length);
}

const fuzz_target *fuzz_target_named(const char *name)
{
    static const fuzz_target targets[] = {{"scenario", run_file},
                                          {"save", run_file},
                                          {"state", run_state},
                                          {"text", run_text},
                                          {"action", run_action}};
    for (size_t i = 0; name && i < sizeof targets / sizeof *targets; i++)
        if (strcmp(name, targets[i].name) == 0)
            return &targets[i];
    return NULL;
}

static void write_some_play(FILE *out, const char *target, const hm_state *from, int steps)
{
    static hm_action legal[MOST_LISTED];
    const hm_scenario *scenario = hm_state_scenario(from);
    int is_save = strcmp(target, "save") == 0;
    hm_record *record = NULL;
    hm_state *state = NULL;
    insist(!hm_record_new(&record, scenario) &&
               !hm_state_clone(&state, is_save ? hm_record_state(record) : from),
           "no memory");
    for (int step = 0, count; step < steps && (count = hm_legal(legal, MOST_LISTED, state)) > 0;
         step++) {
        const hm_action *action = &legal[step * 7 % (count < MOST_LISTED ? count : MOST_LISTED)];
        hm_action_text(text, sizeof text, scenario, action);
        if (is_save)
            hm_record_apply(record, action, NULL, NULL);
        else if (strcmp(target, "text") == 0)
            fprintf(out, "%s\n", text);
        else
            fwrite(action, sizeof *action, 1, out);
        hm_apply(state, state, action, NULL, NULL);
    }
    if (is_save && hm_record_text(text, sizeof text, record) > 0)
        fputs(text, out);
    hm_state_free(state);
    hm_record_free(record);
}

static void write_seed(FILE *out, const char *target, int index, int number)
{
    const hm_state *state = stage(index, number);
    if (strcmp(target, "scenario") == 0) {
        hm_scenario_text(text, sizeof text, hm_state_scenario(state));
        fputs(text, out);
        return;
    }
    if (strcmp(target, "save") != 0)
        fprintf(out, "%c%c", index, number);
    if (strcmp(target, "state") == 0)
        fwrite(text, 1, (size_t)hm_state_encode((uint8_t *)text, sizeof text, state), out);
    else
        write_some_play(out, target, state, strcmp(target, "save") == 0 ? 12 * number : 6);
}

void fuzz_write_seeds(const char *name, const char *folder)
{
    for (int index = 0; index < hm_bundled_count(); index++)
        for (int number = 0; number < (strcmp(name, "scenario") == 0 ? 1 : STAGES); number++) {
            char path[4096];
            snprintf(path, sizeof path, "%s/seed-%d-%d", folder, index, number);
            FILE *out = fopen(path, "wb");
            insist(out != NULL, "a seed cannot be written");
            write_seed(out, name, index, number);
            fclose(out);
        }
}
