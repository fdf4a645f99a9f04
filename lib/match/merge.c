/* Reading back a part of a batch, and adding it to the rest. JSON is YAML, so the loader parses. */
#include "load/node.h"
#include "load/scalar.h"
#include "match/messages.h"
#include "match/tally.h"

#include <string.h>

typedef struct reader {
    const hm_node *root;
    const char *key;   /* the last that was looked for */
    const char *fault; /* the first that was missing or wrong, or NULL */
} reader;

static bool insist(reader *in, bool is_sound)
{
    in->fault = in->fault || is_sound ? in->fault : in->key;
    return is_sound;
}

static const hm_node *get(reader *in, const hm_node *map, const char *key)
{
    in->key = key;
    return hm_get(map, key);
}

static int count_items(reader *in, const hm_node *node, hm_node_kind kind)
{
    return insist(in, hm_is_kind(node, kind)) ? node->count : 0;
}

static const hm_node *item(reader *in, const char *key, int index)
{
    const hm_node *list = get(in, in->root, key);
    return index < count_items(in, list, HM_NODE_LIST) ? list->items[index] : NULL;
}

static const char *printable(reader *in, const char *text)
{
    for (const char *rest = text; *rest;)
        insist(in, !hm_is_control(hm_utf8_next(&rest)));
    return text;
}

static const char *text_of(reader *in, const hm_node *node)
{
    return insist(in, hm_is_kind(node, HM_NODE_SCALAR)) ? printable(in, node->text) : "";
}

static uint64_t number_of(reader *in, const hm_node *node, uint32_t base)
{
    const char *digits = text_of(in, node);
    uint64_t number = 0;
    do {
        uint32_t digit = 0;
        digits = hm_scan_hex(&digit, digits, 1);
        if (!insist(in, digits && digit < base && number <= (UINT64_MAX - digit) / base))
            return 0;
        number = number * base + digit;
    } while (*digits);
    return number;
}

static uint64_t count(reader *in, const hm_node *map, const char *key)
{
    return number_of(in, get(in, map, key), 10);
}

static void read_totals(hm_tally_info *t, reader *in, const hm_node *root)
{
    uint64_t shards = count(in, root, "shards"), shard = count(in, root, "shard");
    insist(in, shard >= 1 && shard <= shards && shards <= HM_MAX_SHARDS);
    t->shard = (int32_t)shard;
    t->shards = (int32_t)shards;
    t->scenario = text_of(in, get(in, root, "scenario"));
    t->fingerprint = number_of(in, get(in, root, "fingerprint"), 16);
    t->seed = count(in, root, "seed");
    t->planned = count(in, root, "planned");
    t->swap = strcmp(text_of(in, get(in, root, "swap")), "true") == 0;
    int sides = count_items(in, get(in, root, "sides"), HM_NODE_LIST);
    t->side_count = insist(in, sides <= HM_MAX_SIDES) ? sides : 0;
    uint64_t accounted = t->draws = count(in, root, "draws");
    for (int i = 0; i < t->side_count; i++) {
        t->sides[i] = text_of(in, item(in, "sides", i));
        t->players[i] = text_of(in, item(in, "players", i));
        accounted += t->wins[i] = number_of(in, item(in, "wins", i), 10);
        t->side_wins[i] = number_of(in, item(in, "side_wins", i), 10);
        insist(in, t->side_wins[i] <= t->planned);
    }
    t->games = count(in, root, "games");
    insist(in, t->games == accounted && t->games <= t->planned);
    t->first_mover_wins = count(in, root, "first_mover_wins");
    t->decisions = count(in, root, "decisions");
    t->turns = count(in, root, "turns");
    t->squared_turns = count(in, root, "squared_turns");
    t->shortest = count(in, root, "shortest");
    t->longest = count(in, root, "longest");
    t->digest = number_of(in, get(in, root, "digest"), 16);
}

/* Checks the rows, and if there is a tally adds them to it. False without memory. */
static bool read_rows(hm_tally *tally, reader *in, int sides)
{
    bool fits = true;
    const hm_node *endings = get(in, in->root, "endings");
    for (int i = 0; i < count_items(in, endings, HM_NODE_MAP); i++) {
        const hm_node *entry = endings->items[i];
        hm_tally_row row = {0, HM_NOBODY, printable(in, entry->key), number_of(in, entry, 10), 0};
        fits = fits && (!tally || hm_tally_count(tally, row));
    }
    const hm_node *losses = get(in, in->root, "losses");
    for (int i = 0; i < count_items(in, losses, HM_NODE_LIST); i++) {
        uint64_t side = count(in, losses->items[i], "side");
        hm_tally_row row = {.side = insist(in, side < (uint64_t)sides) ? (int32_t)side : 0};
        row.count = count(in, losses->items[i], "fielded");
        row.lost = count(in, losses->items[i], "lost");
        row.name = text_of(in, get(in, losses->items[i], "type"));
        fits = fits && (!tally || hm_tally_count(tally, row));
    }
    return fits;
}

static hm_status check_batch(const hm_tally *tally, const hm_tally_info *part, hm_error *error)
{
    const hm_tally_info *whole = &tally->totals;
    const char *choice = whole->seed != part->seed         ? "seed"
                         : whole->planned != part->planned ? "games"
                         : whole->swap != part->swap       ? "swap"
                                                           : NULL;
    if (whole->fingerprint != part->fingerprint || whole->side_count != part->side_count)
        return HM_FAIL(error, HM_ERROR_INVALID, TALLY_OTHER_BATCH, .words = {"scenario"});
    for (int i = 0; i < whole->side_count; i++)
        choice = strcmp(whole->players[i], part->players[i]) != 0 ? "players" : choice;
    if (choice)
        return HM_FAIL(error, HM_ERROR_INVALID, TALLY_OTHER_CHOICE, .words = {choice});
    if (whole->shards != part->shards)
        return HM_FAIL(error, HM_ERROR_INVALID, TALLY_OTHER_BATCH, .words = {"number of shards"});
    if (tally->has_shard[part->shard])
        return HM_FAIL(error, HM_ERROR_INVALID, TALLY_SHARD_TWICE,
                       .values = {part->shard, part->shards});
    return HM_OK;
}

static hm_status add_part(hm_tally **tally, reader *in, hm_loader *loader, hm_error *error)
{
    hm_tally_info part = {0};
    read_totals(&part, in, in->root);
    read_rows(NULL, in, part.side_count);
    if (in->fault)
        return HM_FAIL(error, HM_ERROR_INVALID, TALLY_BAD_KEY, .words = {in->fault});
    hm_status status = *tally ? check_batch(*tally, &part, error) : HM_OK;
    if (status != HM_OK)
        return status;

    hm_tally *whole = *tally ? *tally : hm_tally_from(&part, &loader->arena.allocator);
    if (whole && !*tally)
        whole->has_shard = HM_NEW(&whole->arena, bool, part.shards + 2);
    if (!whole || !whole->has_shard || !read_rows(whole, in, part.side_count)) {
        hm_tally_free(*tally ? NULL : whole);
        return hm_fail_memory(error);
    }
    if (*tally)
        hm_add_totals(&whole->totals, &part);
    whole->has_shard[0] = whole->has_shard[part.shard] = true;
    while (whole->has_shard[whole->totals.missing])
        whole->totals.missing++;
    whole->totals.missing %= part.shards + 1;
    whole->totals.shard = 0;
    *tally = whole;
    return HM_OK;
}

hm_status hm_tally_merge(hm_tally **tally, const char *bytes, int32_t length, hm_error *error)
{
    hm_loader loader;
    if (!tally || (*tally && !(*tally)->has_shard))
        return hm_fail_argument(error, "tally");
    if (!bytes || length < 0)
        return hm_fail_argument(error, bytes ? "length" : "bytes");
    hm_loader_begin(&loader, NULL, NULL);
    reader in = {.root = hm_parse_yaml(&loader, bytes, (size_t)length, "")};
    bool is_broken = !in.root && memchr(bytes, '{', (size_t)length);
    hm_status status = loader.arena.exhausted ? hm_fail_memory(error)
                       : is_broken            ? HM_FAIL(error, HM_ERROR_INVALID, TALLY_NOT_JSON)
                                              : add_part(tally, &in, &loader, error);
    hm_arena_free(&loader.arena);
    return status;
}
