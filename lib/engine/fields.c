#include "engine/fields.h"

#include "base/integer.h"
#include "engine/scenario.h"
#include "engine/state.h"

#include <string.h>

static const hm_field step_fields[] = {
    HM_FIELD(hm_state, viewer, "viewer", HM_VALUE_SIDE, .low = HM_SPECTATOR),
    HM_FIELD(hm_state, to_act, "to-act", HM_VALUE_SIDE, .low = HM_DICE),
    HM_FIELD(hm_state, phase, "phase", HM_VALUE_WORD, .words = HM_WORDS_PHASES),
    HM_FIELD(hm_state, turn, "turn", HM_VALUE_NUMBER, .high = HM_MAX_TURNS),
    HM_FIELD(hm_state, faces, "faces", HM_VALUE_NUMBER, .high = HM_MAX_FACES),
    HM_FIELD(hm_state, winner, "winner", HM_VALUE_SIDE),
    HM_FIELD(hm_state, ending, "ending", HM_VALUE_WORD, .words = HM_WORDS_ENDINGS, .low = HM_NONE),
};

const hm_block hm_step_block = {"step", HM_OBJECT_GAME, step_fields, HM_COUNT(step_fields), 1, 0,
                                0};

bool hm_next_record(const hm_scenario *scenario, hm_cursor *at)
{
    if (at->block) {
        at->field = at->block->fields;
        if (++at->index < at->block->count)
            return true;
    }
    const hm_block *block = at->block ? at->block + 1 : scenario->blocks;
    const hm_block *end = scenario->blocks + scenario->block_count;
    while (block < end && block->count == 0)
        block++;
    if (block == end)
        return false;
    *at = (hm_cursor){block, block->fields, 0, 0};
    return true;
}

void hm_set_value(hm_state *state, const hm_cursor *at, int32_t value)
{
    void *member = (char *)state + hm_offset_of(at);
    if (at->field->bytes == sizeof(int8_t))
        *(int8_t *)member = (int8_t)value;
    else if (at->field->bytes == sizeof(int16_t))
        *(int16_t *)member = (int16_t)value;
    else
        *(int32_t *)member = value;
}

hm_range hm_field_range(const hm_scenario *scenario, const hm_field *field)
{
    switch (field->type) {
    case HM_VALUE_FLAG:
        return (hm_range){0, 1};
    case HM_VALUE_WORD:
        return (hm_range){field->low, scenario->words[field->words].count - 1};
    case HM_VALUE_SIDE:
        return (hm_range){hm_min(field->low, HM_NOBODY), scenario->side_count - 1};
    case HM_VALUE_UNIT:
        return (hm_range){HM_NONE, scenario->unit_count - 1};
    case HM_VALUE_PLACE:
        return (hm_range){HM_NONE, scenario->place_count - 1};
    case HM_VALUE_ANGLE:
        return (hm_range){field->low, HM_FULL_TURN - 1};
    default:
        return (hm_range){field->low, field->high};
    }
}

int32_t hm_ordinary_value(const hm_field *field)
{
    switch (field->type) {
    case HM_VALUE_SIDE:
    case HM_VALUE_UNIT:
    case HM_VALUE_PLACE:
        return HM_NONE;
    case HM_VALUE_FLAG:
    case HM_VALUE_WORD:
    case HM_VALUE_ANGLE:
        return field->low;
    default:
        return hm_clamp(0, field->low, field->high);
    }
}

bool hm_find_attribute(hm_cursor *at, const hm_scenario *scenario, int object, int index,
                       const char *name)
{
    for (int b = 0; b < scenario->block_count; b++) {
        const hm_block *block = &scenario->blocks[b];
        if (block->object != object || index >= block->count)
            continue;
        for (const hm_field *f = block->fields; f < block->fields + block->field_count; f++)
            if ((f->flags & HM_SHOWN) && hm_same_word(f->name, name)) {
                *at = (hm_cursor){block, f, index, 0};
                return true;
            }
    }
    return false;
}

void hm_clear_state(hm_state *state, const hm_scenario *scenario)
{
    memcpy(state, scenario->blank, scenario->state_bytes);
}
