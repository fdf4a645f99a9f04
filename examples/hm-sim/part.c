/* JSON is YAML, so libyaml does the parsing. */
#include "part.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

typedef struct reader {
    yaml_document_t document;
    const char *where;
    const char *key; /* the last that was looked for, to be blamed */
} reader;

static void insist(const reader *in, bool is_sound)
{
    if (!is_sound)
        fail("%s: not a part from --shard --json: '%s' is missing or wrong", in->where, in->key);
}

static const char *string_of(reader *in, const yaml_node_t *node)
{
    insist(in, node && node->type == YAML_SCALAR_NODE);
    const char *string = (const char *)node->data.scalar.value;
    for (const char *c = string; *c; c++)
        insist(in, (unsigned char)*c >= ' ');
    return string;
}

static uint64_t number_of(reader *in, const yaml_node_t *node, int base)
{
    const char *digits = string_of(in, node);
    char *end = NULL;
    errno = 0;
    uint64_t number = strtoull(digits, &end, base);
    insist(in, digits[0] >= '0' && end != digits && *end == '\0' && errno == 0);
    return number;
}

static yaml_node_t *node_at(reader *in, int index)
{
    return yaml_document_get_node(&in->document, index);
}

static int pair_count(reader *in, const yaml_node_t *map)
{
    insist(in, map && map->type == YAML_MAPPING_NODE);
    return (int)(map->data.mapping.pairs.top - map->data.mapping.pairs.start);
}

static int item_count(reader *in, const yaml_node_t *list)
{
    insist(in, list && list->type == YAML_SEQUENCE_NODE);
    return (int)(list->data.sequence.items.top - list->data.sequence.items.start);
}

static yaml_node_t *item(reader *in, const yaml_node_t *list, int index)
{
    insist(in, index < item_count(in, list));
    return node_at(in, list->data.sequence.items.start[index]);
}

static yaml_node_t *get(reader *in, const yaml_node_t *map, const char *key)
{
    in->key = key;
    for (int i = 0; i < pair_count(in, map); i++)
        if (strcmp(string_of(in, node_at(in, map->data.mapping.pairs.start[i].key)), key) == 0)
            return node_at(in, map->data.mapping.pairs.start[i].value);
    return NULL;
}

static uint64_t count(reader *in, const yaml_node_t *map, const char *key)
{
    return number_of(in, get(in, map, key), 10);
}

static void read_batch(results *r, reader *in, const yaml_node_t *root)
{
    r->shards = count(in, root, "shards");
    r->shard = count(in, root, "shard");
    insist(in, r->shard >= 1 && r->shard <= r->shards && r->shards <= MOST_SHARDS);
    text_add(&r->title, "%s", string_of(in, get(in, root, "scenario")));
    r->fingerprint = number_of(in, get(in, root, "fingerprint"), 16);
    r->seed = count(in, root, "seed");
    r->planned = count(in, root, "planned");
    r->swap = strcmp(string_of(in, get(in, root, "swap")), "true") == 0;
    r->players.count = r->sides.count = item_count(in, get(in, root, "sides"));
    insist(in, r->sides.count <= HM_MAX_SIDES);
    for (int i = 0; i < r->sides.count; i++) {
        text_add(&r->sides.names[i], "%s", string_of(in, item(in, get(in, root, "sides"), i)));
        text_add(&r->players.names[i], "%s", string_of(in, item(in, get(in, root, "players"), i)));
    }
}

static void read_counts(results *r, reader *in, const yaml_node_t *root)
{
    r->draws = count(in, root, "draws");
    uint64_t accounted = r->draws;
    for (int i = 0; i < r->sides.count; i++) {
        r->wins[i] = number_of(in, item(in, get(in, root, "wins"), i), 10);
        r->side_wins[i] = number_of(in, item(in, get(in, root, "side_wins"), i), 10);
        accounted += r->wins[i];
    }
    r->games = count(in, root, "games");
    insist(in, r->games == accounted && r->games <= r->planned);
    r->first_mover_wins = count(in, root, "first_mover_wins");
    r->decisions = count(in, root, "decisions");
    r->turns = count(in, root, "turns");
    r->squared_turns = count(in, root, "squared_turns");
    r->shortest = count(in, root, "shortest");
    r->longest = count(in, root, "longest");
    r->digest = number_of(in, get(in, root, "digest"), 16);
}

static void read_headings(results *r, reader *in, const yaml_node_t *root)
{
    const yaml_node_t *endings = get(in, root, "endings");
    for (int i = 0; i < pair_count(in, endings); i++) {
        yaml_node_pair_t pair = endings->data.mapping.pairs.start[i];
        headings_add(&r->endings, 0, string_of(in, node_at(in, pair.key)),
                     number_of(in, node_at(in, pair.value), 10), 0);
    }
    const yaml_node_t *losses = get(in, root, "losses");
    for (int i = 0; i < item_count(in, losses); i++) {
        const yaml_node_t *entry = item(in, losses, i);
        uint64_t side = count(in, entry, "side");
        insist(in, side < (uint64_t)r->sides.count);
        uint64_t fielded = count(in, entry, "fielded");
        uint64_t lost = count(in, entry, "lost");
        headings_add(&r->losses, (int)side, string_of(in, get(in, entry, "type")), fielded, lost);
    }
}

results part_read(const text *line, const char *where)
{
    reader in = {.where = where};
    results part = {0};
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser))
        require(HM_ERROR_MEMORY);
    yaml_parser_set_input_string(&parser, (const unsigned char *)line->bytes, (size_t)line->length);
    if (!yaml_parser_load(&parser, &in.document))
        fail("%s: not a part from --shard --json: it is cut short, or is not JSON", where);
    const yaml_node_t *root = yaml_document_get_root_node(&in.document);
    read_batch(&part, &in, root);
    read_counts(&part, &in, root);
    read_headings(&part, &in, root);
    yaml_document_delete(&in.document);
    yaml_parser_delete(&parser);
    return part;
}
