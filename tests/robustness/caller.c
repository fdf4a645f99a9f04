#include "robustness/caller.h"

#include "base/hash.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void copy_record(caller *c)
{
    assert_int_equal(hm_record_new(&c->own.record, c->in->scenario), HM_OK);
    for (int32_t step = 0; step < c->in->step; step++) {
        hm_action action;
        assert_int_equal(hm_record_action(&action, c->in->record, step), HM_OK);
        assert_int_equal(hm_record_apply(c->own.record, &action, c->own.events, NULL), HM_OK);
    }
}

caller *new_caller(const position *in, const char *name)
{
    caller *c = calloc(1, sizeof *c);
    c->in = in;
    c->most_items = INT32_MAX;
    snprintf(c->path, sizeof c->path, "robustness-%s.yaml", name);
    hm_rng_seed(&c->own.rng, 1);
    assert_int_equal(hm_state_new(&c->own.state, in->scenario), HM_OK);
    assert_int_equal(hm_events_new(&c->own.events, in->scenario), HM_OK);
    assert_int_equal(hm_odds_new(&c->own.odds, in->scenario), HM_OK);
    assert_int_equal(hm_bot_new(&c->own.bot, in->scenario, "search:50", NULL), HM_OK);
    copy_record(c);
    return c;
}

void free_caller(caller *c)
{
    remove(c->path);
    hm_state_free(c->own.state);
    hm_events_free(c->own.events);
    hm_odds_free(c->own.odds);
    hm_bot_free(c->own.bot);
    hm_record_free(c->own.record);
    free(c);
}

uint64_t digest_of(const caller *c)
{
    hm_record_info record = {0};
    hm_hint hint = {0};
    char event[512] = "";
    hm_record_describe(&record, c->own.record);
    hm_bot_hint(&hint, c->own.bot, 0);
    hm_event_json(event, sizeof event, c->own.events, 0, c->in->state);
    const uint64_t parts[] = {hm_state_hash(c->own.state),
                              hm_state_hash(hm_record_state(c->own.record)),
                              record.flags,
                              record.step,
                              record.last,
                              record.seed,
                              hm_events_count(c->own.events),
                              hint.trials,
                              hint.action.verb,
                              hint.action.unit,
                              c->own.rng.state[0]};
    uint64_t digest = hm_hash_text(hm_hash_text(HM_HASH_START, record.notes), event);
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        digest = hm_hash_number(digest, parts[i]);
    return digest;
}

/* The bytes are all alike if they equal themselves shifted by one. */
bool is_untouched(const void *bytes, size_t length)
{
    const unsigned char *first = bytes;
    return length == 0 || (*first == UNTOUCHED && memcmp(first, first + 1, length - 1) == 0);
}

void fail_call(const caller *c, int64_t result, const char *fault)
{
    if (c->spoilt)
        print_error("With %s %s:\n", c->spoilt, c->how);
    fail_msg("%s: %s gave %lld, and %s", c->in->name, c->call, (long long)result, fault);
}

void expect_failure(const caller *c, int64_t result, int64_t expected)
{
    static const char no_handles[sizeof c->made];
    const size_t size_bytes = sizeof(uint32_t);
    if (result != expected)
        fail_call(c, result, "that is not the right failure");
    if (c->has_error && (c->error.status != result || hm_error_text(NULL, 0, &c->error) <= 0))
        fail_call(c, result, "its error does not say so");
    if (memcmp((const char *)&c->made, no_handles, sizeof no_handles) != 0)
        fail_call(c, result, "the new handle is not NULL");
    const bool is_emptied = c->may_empty && result == HM_ERROR_MEMORY && !*(const char *)&c->out;
    if (!(is_emptied || is_untouched(&c->out, sizeof c->out)) ||
        !is_untouched((const char *)c->sized + size_bytes, sizeof c->sized - size_bytes))
        fail_call(c, result, "it wrote to an output");
    if (digest_of(c) != c->digest_before)
        fail_call(c, result, "it changed a handle");
}

void expect_success(const caller *c, int64_t result)
{
    if (result < 0 || result == c->refusal)
        fail_call(c, result, "it should have worked");
}
