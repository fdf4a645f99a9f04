/* A field's value as text, and back. */
#include "base/integer.h"
#include "engine/fields.h"
#include "engine/scenario.h"

void hm_put_field_value(hm_writer *writer, const hm_scenario *scenario, const hm_field *field,
                        int32_t value)
{
    bool may_be_none = field->type == HM_VALUE_WORD || field->type == HM_VALUE_ANGLE;
    if (may_be_none && value == HM_NONE)
        hm_put(writer, "none");
    else if (field->type == HM_VALUE_WORD)
        hm_put(writer, scenario->words[field->words].items[value]);
    else
        hm_put_value(writer, field->type, value, &scenario->names);
}

static bool parse_name(int64_t *value, hm_words words, const char *text)
{
    *value = hm_word_find(words, text);
    return *value >= 0 || hm_same_word(text, "none");
}

static bool parse_side(int64_t *value, const hm_scenario *scenario, const char *text)
{
    int other = hm_word_find(hm_other_actors, text);
    *value = other >= 0 ? HM_NOBODY - other : hm_word_find(scenario->names.sides, text);
    return other >= 0 || *value >= 0;
}

static bool parse_flag(int64_t *value, const char *text)
{
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    int word = hm_word_find(HM_WORDS(words), text);
    *value = word % 2;
    return word >= 0;
}

bool hm_parse_facing(int32_t *facing, const hm_scenario *scenario, const char *text)
{
    static const char *const compass[] = {
        "n",     "ne",         "e",    "se",         "s",     "sw",         "w",    "nw",
        "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"};
    enum {
        POINTS = 8
    };
    int64_t angle = 0;
    int point = hm_word_find(HM_WORDS(compass), text);
    for (int i = 0; point >= 0 && i < scenario->names.bearing_count; i++)
        if (hm_same_word(scenario->names.bearings[i].name, compass[point % POINTS])) {
            *facing =
                scenario->names.bearings[i].angle; /* on hexes, north-east is not 45 degrees */
            return true;
        }
    if (point >= 0)
        angle = point % POINTS * (int64_t)(HM_FULL_TURN / POINTS);
    else if (!hm_parse_angle(&angle, text))
        return false;
    *facing = (int32_t)((angle % HM_FULL_TURN + HM_FULL_TURN) % HM_FULL_TURN);
    return true;
}

static bool parse_unchecked(int64_t *value, const hm_scenario *scenario, const hm_field *field,
                            const char *text)
{
    bool is_whole = false;
    int32_t facing = HM_NONE;
    switch (field->type) {
    case HM_VALUE_FLAG:
        return parse_flag(value, text);
    case HM_VALUE_WORD:
        return parse_name(value, scenario->words[field->words], text);
    case HM_VALUE_SIDE:
        return parse_side(value, scenario, text);
    case HM_VALUE_UNIT:
        return parse_name(value, scenario->names.units, text);
    case HM_VALUE_PLACE:
        return parse_name(value, scenario->names.places, text);
    case HM_VALUE_LENGTH:
        return hm_parse_length(value, text, scenario->names.length_unit);
    case HM_VALUE_ANGLE:
        if (!hm_same_word(text, "none") && !hm_parse_facing(&facing, scenario, text))
            return false;
        *value = facing;
        return true;
    default:
        return hm_parse_decimal(value, &is_whole, text, 1) && is_whole;
    }
}

bool hm_parse_field_value(int32_t *value, const hm_scenario *scenario, const hm_field *field,
                          const char *text)
{
    int64_t parsed = 0;
    hm_range range = hm_field_range(scenario, field);
    if (!parse_unchecked(&parsed, scenario, field, text) || parsed < range.low ||
        parsed > range.high)
        return false;
    *value = (int32_t)parsed;
    return true;
}

static void put_word_list(hm_writer *writer, hm_words words)
{
    enum {
        MOST_SHOWN = 12
    };
    for (int i = 0; i < hm_min(words.count, MOST_SHOWN); i++) {
        hm_put(writer, i > 0 ? ", " : "");
        hm_put(writer, words.items[i]);
    }
    hm_put(writer, words.count > MOST_SHOWN ? ", ..." : "");
}

void hm_put_field_range(hm_writer *writer, const hm_scenario *scenario, const hm_field *field)
{
    static const char *const kinds[] = {[HM_VALUE_FLAG] = "yes or no",
                                        [HM_VALUE_SIDE] = "a side",
                                        [HM_VALUE_UNIT] = "a unit",
                                        [HM_VALUE_PLACE] = "a place",
                                        [HM_VALUE_ANGLE] = "a facing"};
    if (field->type == HM_VALUE_WORD) {
        hm_put(writer, "one of ");
        put_word_list(writer, scenario->words[field->words]);
    } else if (kinds[field->type]) {
        hm_put(writer, kinds[field->type]);
    } else {
        hm_put(writer, field->type == HM_VALUE_LENGTH ? "a length from " : "a whole number from ");
        hm_put_field_value(writer, scenario, field, field->low);
        hm_put(writer, " to ");
        hm_put_field_value(writer, scenario, field, field->high);
    }
}
