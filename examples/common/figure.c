#include "common/figure.h"

static void add_value(text *line, const hm_table *table, const hm_stat *stat, int32_t value)
{
    if (stat->type != HM_VALUE_LENGTH)
        text_add(line, stat->type == HM_VALUE_SIGNED ? "%+d" : "%d", (int)value);
    else if (value > table->width + table->depth)
        text_add(line, "the whole table");
    else
        text_add(line, "%g%s", (double)value / table->length_unit, table->length_name);
}

void add_figure(text *line, const hm_state *view, const hm_stat *stat, const hm_events *modifiers)
{
    hm_table table = {.size = sizeof table};
    hm_event event = {.size = sizeof event};
    require(hm_table_get(&table, view));
    add_value(line, &table, stat, stat->value);
    if (hm_events_count(modifiers) == 0)
        return;
    text_add(line, " (from ");
    add_value(line, &table, stat, stat->base);
    for (int32_t i = 0; hm_events_get(&event, modifiers, i) == HM_OK; i++)
        text_add(line, "; %s", LOCAL_TEXT_OF(hm_message_text_in, &event.message));
    text_add(line, ")");
}
