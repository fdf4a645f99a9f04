#include "model.h"

#include <stddef.h>

static hm_state model;

hm_point inches(int x, int y)
{
    return (hm_point){x * HM_INCH, y * HM_INCH};
}

hm_state *model_table(int layout, int width, int height)
{
    model = (hm_state){.table = {.layout = layout,
                                 .width = width * HM_INCH,
                                 .depth = height * HM_INCH,
                                 .side_count = 2,
                                 .length_unit = HM_INCH,
                                 .length_name = "in"},
                       .sides = {{.name = "Blue", .nation = "", .colour = 0x0000ff},
                                 {.name = "Red", .nation = "", .colour = 0xff0000}}};
    return &model;
}

hm_state *model_grid(int layout, int columns, int rows)
{
    static const char *const names[4][4] = {{"a1", "b1", "c1", "d1"},
                                            {"a2", "b2", "c2", "d2"},
                                            {"a3", "b3", "c3", "d3"},
                                            {"a4", "b4", "c4", "d4"}};
    model_table(layout, columns, rows);
    model.table.columns = columns;
    model.table.rows = rows;
    for (int i = 0; i < columns * rows; i++) {
        model_place(names[i / columns][i % columns], inches(i % columns, i / columns));
        model.places[i].column = i % columns;
        model.places[i].row = i / columns;
    }
    return &model;
}

int model_place(const char *name, hm_point at)
{
    model.places[model.table.place_count] = (hm_place){.name = name, .at = at};
    return model.table.place_count++;
}

int model_unit(const char *name, int side, int place)
{
    model.units[model.table.unit_count] = (hm_unit){.status = HM_UNIT_IN_PLAY,
                                                    .name = name,
                                                    .type = "infantry",
                                                    .symbol = "I",
                                                    .side = side,
                                                    .place = place,
                                                    .facing = HM_NONE};
    return model.table.unit_count++;
}

int model_feature(int form, const char *type, const char *symbol, int place)
{
    model.features[model.table.feature_count] = (hm_feature){
        .form = form, .type = type, .symbol = symbol, .side = HM_NOBODY, .place = place};
    return model.table.feature_count++;
}

void model_link(const char *type, int from, int to)
{
    model.links[model.table.link_count++] = (hm_link){.type = type, .from = from, .to = to};
}

void model_attribute(int object, int index, hm_attribute attribute)
{
    model.details[model.detail_count++] = (model_detail){object, index, attribute, NULL, 0};
}

void model_outline(int object, int index, const hm_point *outline, int corners)
{
    model.details[model.detail_count++] = (model_detail){object, index, {0}, outline, corners};
}

const char *model_text(int columns, uint32_t flags)
{
    static char text[1 << 15];
    hm_text_options options = {sizeof options, flags, columns};
    return hm_state_text(text, sizeof text, &model, &options) > 0 ? text : "";
}

int32_t hm_turn(const hm_state *state)
{
    (void)state;
    return 2;
}

const char *hm_phase(const hm_state *state)
{
    (void)state;
    return "move";
}

hm_status hm_table_get(hm_table *table, const hm_state *state)
{
    *table = state->table;
    return HM_OK;
}

#define GETTER(function, type, item, list, count)                                                  \
    hm_status function(struct type *(item), const hm_state *state, int32_t index)                  \
    {                                                                                              \
        if (index < 0 || index >= state->table.count)                                              \
            return HM_ERROR_ARGUMENT;                                                              \
        *(item) = state->list[index];                                                              \
        return HM_OK;                                                                              \
    }

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
GETTER(hm_side_get, hm_side, side, sides, side_count)
GETTER(hm_unit_get, hm_unit, unit, units, unit_count)
GETTER(hm_place_get, hm_place, place, places, place_count)
GETTER(hm_link_get, hm_link, link, links, link_count)
GETTER(hm_feature_get, hm_feature, feature, features, feature_count)
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

int32_t hm_outline(hm_point *points, int32_t capacity, const hm_state *state, int32_t object,
                   int32_t index)
{
    for (const model_detail *d = state->details; d < state->details + state->detail_count; d++)
        if (d->outline && d->object == object && d->index == index) {
            for (int i = 0; i < d->corners && i < capacity; i++)
                points[i] = d->outline[i];
            return d->corners;
        }
    return 0;
}

hm_status hm_attribute_get(hm_attribute *attribute, const hm_state *state, int32_t object,
                           int32_t index, int32_t nth)
{
    for (const model_detail *d = state->details; d < state->details + state->detail_count; d++)
        if (!d->outline && d->object == object && d->index == index && nth-- == 0) {
            *attribute = d->attribute;
            return HM_OK;
        }
    return HM_ERROR_ARGUMENT;
}

int32_t hm_attribute_count(const hm_state *state, int32_t object, int32_t index)
{
    hm_attribute attribute;
    int32_t count = 0;
    while (hm_attribute_get(&attribute, state, object, index, count) == HM_OK)
        count++;
    return count;
}
