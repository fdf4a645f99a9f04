#include "engine/state_map.h"

#include "base/integer.h"
#include "engine/rules.h"

#include <string.h>

/* Members are aligned, so each lies whole in one word, as a lane of 8, 16 or 32 bits. */
typedef uint64_t word;

/* The field that a byte is part of. Block 0 also stands for the bytes that are in no field. */
typedef struct owner {
    uint16_t block, field, index;
} owner;

struct hm_state_map {
    /* Three states, which hold for each lane its sign bit, and its least and greatest value. */
    hm_state *signs, *lowest, *highest;
    owner *owners; /* of each byte; only in a game with secrets */
};

static word word_at(const hm_state *state, size_t offset)
{
    word value;
    memcpy(&value, (const char *)state + offset, sizeof value);
    return value;
}

static void map_value(hm_state_map *map, const hm_scenario *scenario, const hm_cursor *at)
{
    int32_t most = INT32_MAX >> (8 * (sizeof(int32_t) - at->field->bytes)), least = -most - 1;
    hm_range range = hm_field_range(scenario, at->field);
    hm_set_value(map->signs, at, least);
    hm_set_value(map->lowest, at, hm_clamp(range.low, least, most));
    hm_set_value(map->highest, at, hm_clamp(range.high, least, most));
    for (size_t i = 0; map->owners && i < at->field->bytes; i++)
        map->owners[hm_offset_of(at) + i] =
            (owner){(uint16_t)(at->block - scenario->blocks),
                    (uint16_t)(at->field - at->block->fields), (uint16_t)at->index};
}

const hm_state_map *hm_map_state(hm_arena *arena, const hm_scenario *scenario)
{
    size_t bytes = scenario->state_bytes;
    hm_state_map *map = HM_NEW(arena, hm_state_map, 1);
    if (!map)
        return NULL;
    map->signs = hm_arena_take(arena, 1, bytes);
    map->lowest = hm_arena_take(arena, 1, bytes);
    map->highest = hm_arena_take(arena, 1, bytes);
    map->owners = scenario->rules->may_know ? HM_NEW(arena, owner, bytes) : NULL;
    if (arena->exhausted)
        return NULL;

    /* A byte that is in no field is a lane that may hold anything. */
    memset(map->signs, (uint8_t)INT8_MIN, bytes);
    memset(map->lowest, (uint8_t)INT8_MIN, bytes);
    memset(map->highest, INT8_MAX, bytes);
    for (hm_cursor at = {0}; hm_next_value(scenario, &at);)
        map_value(map, scenario, &at);
    return map;
}

/* Sets the sign bit of each lane in which a < b; its other bits mean nothing. */
static word lanes_less(word a, word b, word signs)
{
    /* With a's sign bit set and b's cleared, no lane borrows from the next, and each keeps that bit
     * unless a is less in the bits below it. Those decide only where the signs agree. */
    word less_below = ~((a | signs) - (b & ~signs));
    return (a & ~b) | (~(a ^ b) & less_below);
}

bool hm_is_within_bounds(const hm_state *state)
{
    const hm_state_map *map = state->scenario->state_map;
    word strays = 0;
    for (size_t at = 0; at < state->scenario->state_bytes; at += sizeof(word)) {
        word value = word_at(state, at), signs = word_at(map->signs, at);
        strays |= signs & (lanes_less(value, word_at(map->lowest, at), signs) |
                           lanes_less(word_at(map->highest, at), value, signs));
    }
    return strays == 0;
}

static bool may_know_byte(const hm_state *state, int viewer, size_t offset)
{
    const hm_scenario *scenario = state->scenario;
    owner of = scenario->state_map->owners[offset];
    const hm_block *block = &scenario->blocks[of.block];
    return of.block > 0 &&
           scenario->rules->may_know(state, viewer, block, of.index, &block->fields[of.field]);
}

void hm_copy_known_fields(hm_state *view, const hm_state *state, int viewer)
{
    const unsigned char *from = (const unsigned char *)state;
    unsigned char *to = (unsigned char *)view;
    for (size_t at = 0, end = state->scenario->state_bytes; at < end; at += sizeof(word)) {
        if (word_at(view, at) == word_at(state, at))
            continue;
        for (size_t byte = at; byte < at + sizeof(word); byte++)
            if (to[byte] != from[byte] && may_know_byte(state, viewer, byte))
                to[byte] = from[byte];
    }
}
