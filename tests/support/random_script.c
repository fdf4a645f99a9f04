/* No statement here draws twice, since C leaves the order of a call's arguments to the compiler. */
#include "support/random_script.h"

#include "base/integer.h"
#include "battle/units.h"
#include "scenario/builder.h"
#include "support/game.h"

#include <stdio.h>
#include <string.h>

enum {
    ZONES = 4,
    FLAGS = 3,
    MOST_TRIGGERS = 12,
    MOST_HOUSE_RULES = 12,
    SCORINGS = 4,
    MOST_ADDED = 20, /* to a roll */
    ONE_IN_FOR_AN_EXTREME = 8
};

typedef struct author {
    char *text;
    int length;
    const hm_scenario *base;
    int turns;
    hm_rng *rng;
} author;

static void put(author *a, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    a->length += vsnprintf(a->text + a->length, MOST_SCRIPT_BYTES - a->length, format, values);
    va_end(values);
    assert_in_range(a->length, 0, MOST_SCRIPT_BYTES - 1);
}

static int any(author *a, int count)
{
    return (int)hm_rng_below(a->rng, count);
}

static int between(author *a, int low, int high)
{
    return low + any(a, high - low + 1);
}

/* Mostly a number of the usual range, and now and then a bound of the widest, or any within it. */
static int mostly(author *a, hm_range usual, hm_range widest)
{
    if (any(a, ONE_IN_FOR_AN_EXTREME) > 0)
        return hm_clamp(between(a, usual.low, usual.high), widest.low, widest.high);
    if (any(a, 2))
        return any(a, 2) ? widest.low : widest.high;
    return between(a, widest.low, widest.high);
}

static const char *any_word(author *a, int vocabulary)
{
    return hm_word(a->base, vocabulary, any(a, a->base->words[vocabulary].count));
}

static bool is_grid(const author *a)
{
    return a->base->grid.columns > 0;
}

static bool has_secrets(const author *a)
{
    return a->base->rules->may_know != NULL;
}

static bool is_known_unit_of(const hm_scenario *base, int unit, int side)
{
    return base->units[unit].type != HM_NONE &&
           (side == HM_NOBODY || base->units[unit].side == side);
}

bool can_be_scripted(const hm_scenario *base)
{
    unsigned sides = 0;
    for (int unit = 0; unit < base->unit_count; unit++)
        sides |= is_known_unit_of(base, unit, HM_NOBODY) ? hm_only(base->units[unit].side) : 0;
    return sides == hm_only(base->side_count) - 1;
}

static int any_unit_of(author *a, int side)
{
    for (;;) {
        const int unit = any(a, a->base->unit_count);
        if (is_known_unit_of(a->base, unit, side))
            return unit;
    }
}

static void put_distance(author *a)
{
    if (a->base->place_count > 0)
        put(a, "%d", any(a, is_grid(a) ? 4 : 2));
    else
        put(a, "%dmm", any(a, 300));
}

static bool any_attribute(hm_cursor *at, author *a, int object, int index, unsigned barred)
{
    const char *names[HM_MAX_ATTRIBUTES];
    const int count = hm_list_attributes(names, a->base, object, barred);
    return count > 0 && hm_find_attribute(at, a->base, object, index, names[any(a, count)]);
}

static int32_t any_value(author *a, const hm_field *field)
{
    const hm_range range = hm_field_range(a->base, field);
    return mostly(a, (hm_range){range.low, hm_min(range.high, range.low + 4)}, range);
}

static void put_attribute(author *a, const hm_field *field, int32_t value)
{
    char text[HM_MAX_NAME];
    hm_writer writer = hm_writer_on(text, sizeof text);
    hm_put_field_value(&writer, a->base, field, value);
    hm_writer_end(&writer);
    put(a, "attributes: {%s: \"%s\"}", field->name, text);
}

/* A selector must be able to match, so of what lasts it asks for the unit's own value. */
static void put_test(author *a, int unit)
{
    hm_cursor at;
    any_attribute(&at, a, HM_OBJECT_UNIT, unit, 0);
    put_attribute(a, at.field,
                  at.field->flags & HM_LASTING ? hm_value_at(a->base->opening, &at)
                                               : any_value(a, at.field));
}

/* It starts from what one unit is, so that it could match somebody. */
static void put_selector(author *a, int side, bool may_ask_nearness)
{
    const int unit = any_unit_of(a, side);
    const hm_unit_entry *entry = &a->base->units[unit];
    const char *const keys[] = {"id", "side", "type", "arm"};
    const char *const values[] = {a->base->names.units.items[unit],
                                  hm_word(a->base, HM_WORDS_SIDES, entry->side),
                                  hm_word(a->base, HM_WORDS_TYPES, entry->type),
                                  hm_arm_names.items[a->base->types[entry->type].arm]};
    const int key = any(a, HM_COUNT(keys)), more = any(a, 10);
    put(a, "{%s: \"%s\", ", keys[key], values[key]);
    if (more < 2) {
        put(a, more == 0 ? "in: z%d" : "not: {in: z%d}", any(a, ZONES));
    } else if (more == 2) {
        put_test(a, unit);
    } else if (more == 3 && !has_secrets(a)) {
        put(a, "terrain: [open, %s]", any_word(a, HM_WORDS_TERRAIN));
    } else if (more == 4 && may_ask_nearness) {
        put(a, "near: {units: ");
        put_selector(a, HM_NOBODY, false);
        put(a, ", within: ");
        put_distance(a);
        put(a, "}");
    }
    put(a, "}");
}

static void put_condition(author *a, int depth)
{
    static const char *const joins[] = {"all", "any", "not"};
    const char *bound = any(a, 3) ? "at-least" : "at-most";
    const int kind = any(a, depth > 0 ? 8 : 7);
    switch (kind) {
    case 0:
        put(a, "{turn: %d}", between(a, 1, a->turns));
        break;
    case 1:
        put(a, "{turn: {from: %d, ", between(a, 1, 3));
        put(a, "every: %d}}", between(a, 1, 2));
        break;
    case 2:
    case 3:
        put(a, "{%s: %d, %s: ", bound, any(a, 3), kind == 2 ? "count" : "lost");
        put_selector(a, HM_NOBODY, true);
        put(a, "}");
        break;
    case 4:
        put(a, "{score: \"%s\", ", any_word(a, HM_WORDS_SIDES));
        put(a, "%s: %d}", bound, any(a, 6));
        break;
    case 5:
        put(a, "{holds: z%d, ", any(a, ZONES));
        put(a, "side: \"%s\"}", any_word(a, HM_WORDS_SIDES));
        break;
    case 6:
        put(a, "{flag: f%d}", any(a, FLAGS));
        break;
    default:
        put(a, "{%s: [", joins[any(a, HM_COUNT(joins))]);
        put_condition(a, depth - 1);
        put(a, ", ");
        put_condition(a, depth - 1);
        put(a, "]}");
    }
}

/* Of the game, a side or some units; the last where the others have nothing to set. */
static void put_setting(author *a, int object)
{
    hm_cursor at;
    if (!any_attribute(&at, a, object, 0, HM_READ_ONLY)) {
        put_setting(a, HM_OBJECT_UNIT);
        return;
    }
    put(a, "{set: {");
    if (at.field->type == HM_VALUE_NUMBER && any(a, 2))
        put(a, "attributes: {%s: {add: %d}}", at.field->name, between(a, -2, 2));
    else
        put_attribute(a, at.field, any_value(a, at.field));
    if (object == HM_OBJECT_SIDE) {
        put(a, ", side: \"%s\"", any_word(a, HM_WORDS_SIDES));
    } else if (object == HM_OBJECT_UNIT) {
        put(a, ", units: ");
        put_selector(a, HM_NOBODY, true);
    }
    put(a, "}}");
}

static void put_effect(author *a)
{
    const int kind = any(a, 44);
    if (kind < 5 && !has_secrets(a)) {
        put(a, "{arrive: {tag: late}}");
    } else if (kind < 7) {
        put(a, "{withdraw: {id: \"%s\"}}", a->base->names.units.items[any_unit_of(a, HM_NOBODY)]);
    } else if (kind < 8) {
        put(a, "{withdraw: ");
        put_selector(a, HM_NOBODY, true);
        put(a, "}");
    } else if (kind < 18) {
        put_setting(a, HM_OBJECT_UNIT);
    } else if (kind < 22) {
        put_setting(a, kind < 20 ? HM_OBJECT_SIDE : HM_OBJECT_GAME);
    } else if (kind < 30) {
        put(a, "{%s: f%d}", kind < 26 ? "flag" : "clear", any(a, FLAGS));
    } else if (kind < 36) {
        put(a, "{score: {side: \"%s\", ", any_word(a, HM_WORDS_SIDES));
        put(a, "points: %d}}", between(a, -1, 3));
    } else if (kind < 40 && a->base->battle->rules.change_terrain) {
        const hm_words others = a->base->battle->rules.other_terrain;
        const int other = any(a, others.count + 4);
        put(a, "{terrain: {zone: z%d, ", any(a, ZONES));
        put(a, "type: %s}}",
            other < others.count    ? others.items[other]
            : other == others.count ? "open"
                                    : any_word(a, HM_WORDS_TERRAIN));
    } else {
        put(a, "{say: Hear ye}");
    }
}

static void put_moment(author *a)
{
    static const char *const moments[] = {"turn-start", "turn-end", "any-time"};
    put(a, "  - {at: %s, ", moments[any(a, HM_COUNT(moments))]);
}

static void put_triggers(author *a)
{
    put(a, "triggers:\n  - {when: {turn: 2}, do: [{flag: f0}, {flag: f1}, {flag: f2}]}\n");
    put_moment(a);
    put(a, "when: {turn: %d}, chance: {needed: 6}, do: {end: {winner: \"%s\"}}}\n",
        hm_max(a->turns - 1, 1), any_word(a, HM_WORDS_WINNERS));
    for (int i = between(a, MOST_TRIGGERS / 3, MOST_TRIGGERS); i > 0; i--) {
        put_moment(a);
        put(a, "repeat: %s, when: ", any(a, 3) ? "no" : "yes");
        put_condition(a, 2);
        if (any(a, 3) == 0)
            put(a, ", chance: {faces: %d, needed: 2}", between(a, 2, 4));
        put(a, ", do: [");
        for (int count = between(a, 1, 3); count > 0; count--) {
            put_effect(a);
            put(a, ", ");
        }
        put(a, "]}\n");
    }
}

static void put_rule_on_figure(author *a, const hm_figure *figure)
{
    const int scale = figure->unit ? HM_MILLIMETRE : 1, one = hm_max(figure->unit / scale, 1);
    const int low = (figure->low + scale - 1) / scale, high = figure->high / scale;
    const bool adds = any(a, 3);
    const int value = adds
                          ? mostly(a, (hm_range){-one, 2 * one}, (hm_range){low - high, high - low})
                          : mostly(a, (hm_range){0, 3 * one}, (hm_range){low, high});
    put(a, "stat: %s, %s: %d%s, units: ", figure->name, adds ? "add" : "set", value,
        figure->unit ? "mm" : "");
}

static void put_rule_on_roll(author *a)
{
    static const char *const rolls[] = {"attack", "fire", "melee"};
    const hm_words own = a->base->battle->rules.own_rolls;
    const hm_range widest = {-MOST_ADDED, MOST_ADDED};
    const int roll = any(a, HM_COUNT(rolls) + own.count);
    put(a, "roll: %s, ", roll < own.count ? own.items[roll] : rolls[roll - own.count]);
    put(a, "add: %d, ", mostly(a, (hm_range){-3, 3}, widest));
    put(a, "dice: %d, ", mostly(a, (hm_range){-2, 2}, widest));
    if (roll >= own.count && any(a, 2)) {
        put(a, "distance: ");
        put_distance(a);
        put(a, ", ");
    }
    put(a, "%s: ", roll < own.count || any(a, 2) ? "units" : "target");
}

static void put_house_rules(author *a)
{
    const hm_figure *figures = a->base->battle->rules.figures;
    int figure_count = 0;
    while (figure_count < HM_MAX_FIGURES && figures[figure_count].name)
        figure_count++;
    put(a, "house-rules:\n");
    for (int i = between(a, MOST_HOUSE_RULES / 3, MOST_HOUSE_RULES); i > 0; i--) {
        put(a, "  - {name: Rule %d, ", i);
        if (any(a, 5) < 2)
            put_rule_on_figure(a, &figures[any(a, figure_count)]);
        else
            put_rule_on_roll(a);
        put_selector(a, HM_NOBODY, true);
        if (any(a, 2)) {
            put(a, ", when: ");
            put_condition(a, 1);
        }
        put(a, "}\n");
    }
}

static void put_zones(author *a)
{
    const hm_scenario *base = a->base;
    put(a, "zones:\n");
    for (int zone = 0; zone < ZONES; zone++) {
        put(a, "  z%d: ", zone);
        if (base->place_count == 0) {
            put(a, "{at: [%dmm, ", any(a, base->size.x / HM_MILLIMETRE));
            put(a, "%dmm], ", any(a, base->size.y / HM_MILLIMETRE));
            put(a, "diameter: %dmm}\n", between(a, 50, 350));
            continue;
        }
        const char *one = base->names.places.items[any(a, base->place_count)];
        const char *other = base->names.places.items[any(a, base->place_count)];
        put(a, is_grid(a) && zone > 0 ? "{from: %s, to: %s}\n" : "[\"%s\", \"%s\"]\n", one, other);
    }
}

static void put_scoring(author *a)
{
    put(a, "victory: {score: %d, ", between(a, 20, 120));
    put(a, "margin: %d, ", any(a, 4));
    put(a, "standard: %s}\nscoring:\n", any(a, 3) ? "yes" : "no");
    for (int i = 0; i < SCORINGS; i++) {
        const int side = any(a, a->base->side_count), way = any(a, 5);
        put(a, "  - {side: \"%s\", points: %d, ", hm_word(a->base, HM_WORDS_SIDES, side),
            between(a, 1, 3));
        if (way < 2) {
            put(a, "holds: z%d, each: %s", any(a, ZONES), way == 0 ? "turn" : "game");
        } else {
            put(a, way < 4 ? "destroys: " : "zone: z0, exits: ");
            put_selector(a, way < 4 ? (side + 1) % a->base->side_count : side, true);
        }
        put(a, "}\n");
    }
}

static const char *first_foot_of(const hm_scenario *base, int side)
{
    int unit = 0;
    while (unit + 1 < base->unit_count &&
           !(is_known_unit_of(base, unit, side) &&
             base->types[base->units[unit].type].arm == HM_ARM_INFANTRY))
        unit++;
    return hm_word(base, HM_WORDS_TYPES, hm_max(base->units[unit].type, 0));
}

/* Each side's last listing comes late. A side that has only an army list gets one more unit of
 * foot, and the points for it. */
static void put_latecomers(author *a)
{
    put(a, "sides:\n");
    for (int side = 0; side < a->base->side_count; side++) {
        const hm_node *units = hm_get(a->base->sides[side].node, "units");
        const char *when = side == 0 ? "later" : "{turn: 3}";
        if (units)
            put(a, "  %d: {units: {%d: {tags: late, arrives: %s}}}\n", side, units->count - 1,
                when);
        else
            put(a,
                "  %d: {points: 999, units: [{type: %s, id: late%d, tags: late, arrives: %s}]}\n",
                side, first_foot_of(a->base, side), side, when);
    }
}

/* Each option that is on or off is tossed for, and so are those that have another way to fight. */
static void put_options(author *a)
{
    static const char *const others[][2] = {{"close-combat", "attrition"}, {"battles", "reported"}};
    const hm_node *options = hm_get(hm_get(a->base->tree, "data"), "options");
    put(a, "options: {turn-limit: %d", a->turns);
    for (int i = 0; options && i < options->entry_count; i++) {
        const hm_node *option = options->entries[i];
        if (strcmp(option->text, "true") == 0 || strcmp(option->text, "false") == 0)
            put(a, ", %s: %s", option->name, any(a, 2) ? "yes" : "no");
    }
    for (int i = 0; i < HM_COUNT(others); i++)
        if (hm_get(options, others[i][0]) && any(a, 3) == 0)
            put(a, ", %s: %s", others[i][0], others[i][1]);
    put(a, "}\n");
}

void add_random_script(char yaml[MOST_SCRIPT_BYTES], const hm_scenario *base, int turns,
                       hm_rng *rng)
{
    author a = {.length = (int)strlen(yaml), .base = base, .turns = turns, .rng = rng};
    a.text = yaml;
    put_options(&a);
    put_zones(&a);
    put_triggers(&a);
    put_scoring(&a);
    if (!has_secrets(&a)) {
        put_house_rules(&a);
        put_latecomers(&a);
    }
}
