/* A host that makes every public call, for a test to interfere with: calls.c lists the calls, and
 * the test's `judge` hears each result and may ask for the call again. */
#ifndef HM_TESTS_ROBUSTNESS_CALLER_H
#define HM_TESTS_ROBUSTNESS_CALLER_H

#include "robustness/position.h"

enum {
    BUFFER_BYTES = 1 << 15,
    UNTOUCHED = 0xa5 /* fills the outputs before each call */
};

typedef struct caller caller;

struct caller {
    /* Set by the test. */
    void (*prepare)(caller *c);               /* optional; runs just before each attempt */
    bool (*judge)(caller *c, int64_t result); /* true to attempt the same call again */
    void *context;
    int spoiling;           /* which of a call's bad arguments to pass, from 1; or 0 for none */
    const caller *stranger; /* the source of foreign handles */
    int32_t most_items;     /* the greatest capacity to admit to */

    /* The attempt in hand. */
    const char *call;
    int64_t refusal;          /* what it must return for a bad argument */
    int offered;              /* how many bad arguments it has had to offer */
    const char *spoilt, *how; /* the one that was passed, or NULL */
    bool has_error;           /* whether it was given `error` */
    bool may_empty;           /* whether it may leave an empty text if memory runs out */
    size_t room;              /* the bytes of `out.buffer` that it was offered */
    uint64_t digest_before;

    const position *in;
    char path[128];
    struct {
        hm_state *state;
        hm_events *events;
        hm_odds *odds;
        hm_bot *bot;
        hm_record *record;
        hm_rng rng;
    } own;
    struct {
        hm_scenario *scenario;
        hm_catalog *catalog;
        hm_state *state;
        hm_events *events;
        hm_odds *odds;
        hm_bot *bot;
        hm_record *record;
        hm_match *match;
        hm_tally *tally;
        hm_env *env;
        hm_threats *threats;
    } made; /* freed after each attempt */
    struct {
        uint64_t buffer[BUFFER_BYTES / sizeof(uint64_t)];
        hm_action action;
    } out;
    uint64_t sized[256]; /* for an output that starts with its size */
    uint64_t given[256]; /* for such an input */
    hm_error error;
};

/* `name` must be unique among running tests, as it names a file. */
caller *new_caller(const position *in, const char *name);
void free_caller(caller *c);

void make_every_call(caller *c);

/* Covers the caller's own handles, but for the odds, which a failure empties. */
uint64_t digest_of(const caller *c);

bool is_untouched(const void *bytes, size_t length);

/* Fails the test, naming the scenario, the call and its bad argument. */
void fail_call(const caller *c, int64_t result, const char *fault);

/* Asserts that an attempt gave `expected`, said so in its error, and changed nothing else. */
void expect_failure(const caller *c, int64_t result, int64_t expected);

/* Asserts that an attempt did what was asked. */
void expect_success(const caller *c, int64_t result);

#endif
