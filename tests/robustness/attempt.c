#include "robustness/attempt.h"

#include <string.h>

void begin_attempt(caller *c, const char *call, int64_t refusal)
{
    c->call = call;
    c->refusal = refusal;
    c->offered = 0;
    c->spoilt = c->how = NULL;
    c->has_error = c->may_empty = false;
    c->room = 0;
    c->error = (hm_error){0};
    memset(&c->out, UNTOUCHED, sizeof c->out);
    memset(c->sized, UNTOUCHED, sizeof c->sized);
    c->digest_before = digest_of(c);
    if (c->prepare)
        c->prepare(c);
}

bool end_attempt(caller *c, int64_t result)
{
    bool is_wanted_again = c->judge(c, result);
    hm_scenario_free(c->made.scenario);
    hm_catalog_free(c->made.catalog);
    hm_state_free(c->made.state);
    hm_events_free(c->made.events);
    hm_odds_free(c->made.odds);
    hm_bot_free(c->made.bot);
    hm_record_free(c->made.record);
    hm_match_free(c->made.match);
    hm_tally_free(c->made.tally);
    hm_env_free(c->made.env);
    hm_threats_free(c->made.threats);
    memset(&c->made, 0, sizeof c->made);
    return is_wanted_again;
}

bool spoils(caller *c, const char *argument, const char *how)
{
    if (++c->offered != c->spoiling)
        return false;
    c->spoilt = argument;
    c->how = how;
    return true;
}

static int32_t between(caller *c, const char *argument, int32_t good, int32_t low, int32_t end)
{
    if (spoils(c, argument, "one too low"))
        return low - 1;
    if (spoils(c, argument, "one too high"))
        return end;
    if (spoils(c, argument, "INT32_MIN"))
        return INT32_MIN;
    return spoils(c, argument, "INT32_MAX") ? INT32_MAX : good;
}

int32_t index_below(caller *c, const char *argument, int32_t good, int32_t count)
{
    return between(c, argument, good, 0, count);
}

int32_t viewer_of(caller *c)
{
    if (spoils(c, "viewer", "nobody"))
        return HM_NOBODY;
    if (spoils(c, "viewer", "the dice"))
        return HM_DICE;
    return between(c, "viewer", 0, HM_SPECTATOR, c->in->info.side_count);
}

int32_t length_of(caller *c, int32_t good)
{
    if (spoils(c, "length", "-1"))
        return -1;
    return spoils(c, "length", "INT32_MIN") ? INT32_MIN : good;
}

int32_t capacity_for(caller *c, size_t item_bytes)
{
    int32_t items = (int32_t)(BUFFER_BYTES / item_bytes);
    items = items < c->most_items ? items : c->most_items;
    c->room = (size_t)items * item_bytes;
    return length_of(c, items);
}

static void *with_size(caller *c, void *sized, size_t size, size_t least)
{
    uint32_t stated = (uint32_t)size;
    if (spoils(c, "size", "1"))
        stated = 1;
    if (spoils(c, "size", "one too low"))
        stated = (uint32_t)least - 1;
    return memcpy(sized, &stated, sizeof stated);
}

void *sized_output(caller *c, size_t size)
{
    return spoils(c, "output", "null") ? NULL : with_size(c, c->sized, size, size);
}

const void *sized_input(caller *c, const void *good, size_t size)
{
    return with_size(c, memcpy(c->given, good, size), size, size);
}

const void *sized_options(caller *c, const void *good, size_t size, size_t least)
{
    if (!spoils(c, "options", "from a later version"))
        return with_size(c, memcpy(c->given, good, size), size, least);
    uint32_t stated = (uint32_t)(size + sizeof(uint64_t));
    memset(c->given, UNTOUCHED, stated);
    memcpy(c->given, good, size);
    return memcpy(c->given, &stated, sizeof stated);
}
