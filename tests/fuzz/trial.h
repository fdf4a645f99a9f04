/* What is asked of every position that the library accepts, wherever it came from. */
#ifndef HM_TESTS_FUZZ_TRIAL_H
#define HM_TESTS_FUZZ_TRIAL_H

#include "engine/rules.h"

#include <horsemusket/horsemusket.h>

enum {
    TEXT_BYTES = 1 << 22,
    FAULT_BYTES = 2048
};

typedef union any_state {
    hm_state state;
    unsigned char bytes[HM_MAX_STATE_BYTES];
} any_state;

/* The run of one input. It stops at its first fault. */
typedef struct trial {
    hm_rng rng;
    bool is_thorough; /* does every check, where a fuzzer has time for only a few each run */
    bool was_taken;   /* the library accepted the input, and so it got past the reader */
    hm_error error;
    char fault[FAULT_BYTES]; /* a line for its kind, and then the details; or empty */
} trial;

/* For output that is looked at once, if at all. */
extern char scrap[TEXT_BYTES];

/* Notes a fault unless the condition holds. Returns whether the trial goes on. */
bool insist(trial *t, bool condition, const char *fault);

/* The same for a call that was given `t->error`. */
bool insist_ok(trial *t, hm_status status, const char *fault);

/* True one time in `times`, and always in a thorough trial. */
bool now_and_then(trial *t, int times);

static inline int pick(hm_rng *rng, int count)
{
    return (int)hm_rng_below(rng, (uint32_t)count);
}

/* Ends the program if a call that can only run out of memory has. */
void must(hm_status status);

/* Lends the legal list until the next call. */
const hm_action *list_legal(int *count, const hm_state *state);

/* Applies an action that should be legal, and checks the state that it leaves. */
bool take_step(trial *t, hm_state *state, const hm_action *action, hm_events *events);

/* Inspects a state or a view, and plays on from it. */
void try_state(trial *t, const hm_state *accepted);

/* Describes, draws, views, encodes and saves a state or a view, and asks for odds and advice. */
void inspect(trial *t, const hm_state *state);

/* Whether the text just written to `scrap` is UTF-8 with no control code but the line break. */
bool is_printable(int32_t length);
bool is_json(int32_t length);

/* Cards, briefings, threats, routes, estimates, survivors or observations; and a game's history. */
void ask_a_question(trial *t, const hm_state *state);
void ask_of_record(trial *t, const hm_record *record);

void inspect_refusal(trial *t, const hm_error *error);
void inspect_action(trial *t, const hm_state *state, const hm_action *action);
void inspect_events(trial *t, const hm_state *state, const hm_events *events);
void inspect_record(trial *t, hm_record *record);

#endif
