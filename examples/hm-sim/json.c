/* Results for a script, on one line. merge.c reads them back. */
#include "results.h"

#include <horsemusket/render.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

void json_key(text *json, const char *key)
{
    if (!strchr("{[", json->bytes[json->length - 1]))
        text_add(json, ",");
    if (key) {
        TEXT_WRITE(json, hm_string_json, key);
        text_add(json, ":");
    }
}

void json_count(text *json, const char *key, uint64_t count)
{
    json_key(json, key);
    text_add(json, "%" PRIu64, count);
}

void json_string(text *json, const char *key, const char *string)
{
    json_key(json, key);
    TEXT_WRITE(json, hm_string_json, string);
}

void json_share(text *json, const char *key, share s)
{
    json_key(json, key);
    text_add(json, "{\"share\":%.4f,\"low\":%.4f,\"high\":%.4f}", s.mean, s.low, s.high);
}

static void write_names(text *json, const char *key, const lineup *names)
{
    text_add(json, ",\"%s\":[", key);
    for (int i = 0; i < names->count; i++)
        json_string(json, NULL, text_string(&names->names[i]));
    text_add(json, "]");
}

static void write_wins(text *json, const char *prefix, const uint64_t *wins, const results *r)
{
    text_add(json, ",\"%swins\":[", prefix);
    for (int i = 0; i < r->sides.count; i++)
        json_count(json, NULL, wins[i]);
    text_add(json, "],\"%swin_shares\":[", prefix);
    for (int i = 0; i < r->sides.count; i++)
        json_share(json, NULL, share_of((double)wins[i], r->games));
    text_add(json, "]");
}

static void write_headings(text *json, const results *r)
{
    text_add(json, ",\"endings\":{");
    for (int i = 0; i < r->endings.count; i++)
        json_count(json, text_string(&r->endings.items[i].name), r->endings.items[i].count);
    text_add(json, "},\"losses\":[");
    for (int i = 0; i < r->losses.count; i++) {
        const heading *h = &r->losses.items[i];
        json_key(json, NULL);
        text_add(json, "{\"side\":%d", h->side);
        json_string(json, "type", text_string(&h->name));
        json_count(json, "fielded", h->count);
        json_count(json, "lost", h->lost);
        text_add(json, "}");
    }
    text_add(json, "]");
}

void print_json(const results *r)
{
    text json = {0};
    text_add(&json, "{");
    json_string(&json, "scenario", text_string(&r->title));
    json_count(&json, "games", r->games);
    json_count(&json, "planned", r->planned);
    write_names(&json, "players", &r->players);
    write_wins(&json, "", r->wins, r);
    json_count(&json, "draws", r->draws);
    write_names(&json, "sides", &r->sides);
    write_wins(&json, "side_", r->side_wins, r);
    json_count(&json, "first_mover_wins", r->first_mover_wins);
    json_share(&json, "first_mover_share",
               share_of((double)r->first_mover_wins, r->games - r->draws));
    json_count(&json, "decisions", r->decisions);
    json_count(&json, "turns", r->turns);
    json_count(&json, "squared_turns", r->squared_turns);
    json_count(&json, "shortest", r->shortest);
    json_count(&json, "longest", r->longest);
    write_headings(&json, r);
    if (r->shards > 0) {
        json_count(&json, "shard", r->shard);
        json_count(&json, "shards", r->shards);
    }
    printf("%s,\"swap\":%s,\"seed\":\"%" PRIu64 "\",\"fingerprint\":\"%016" PRIx64
           "\",\"digest\":\"%016" PRIx64 "\"}\n",
           text_string(&json), r->swap ? "true" : "false", r->seed, r->fingerprint, r->digest);
    text_free(&json);
}
