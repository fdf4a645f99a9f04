/* A unit's card as JSON. */
#include "render/json/card.h"

#include <horsemusket/card.h>
#include <horsemusket/state.h>

enum {
    TITLE_BYTES = 512 /* more than the longest name that a file may give */
};

static void write_title(hm_json *json, const char *key, const char *section, const char *keyword)
{
    char title[TITLE_BYTES];
    hm_title(title, sizeof title, hm_state_scenario(json->state), section, keyword, NULL);
    hm_json_string(json, key, title);
}

static void write_figure(hm_json *json, const char *key, const hm_stat *stat, int32_t value)
{
    hm_json_decimal(json, key, value, stat->type == HM_VALUE_LENGTH ? json->table.length_unit : 1);
}

void hm_json_stats(hm_json *json, int unit, const char *type)
{
    hm_stat stat = {.size = sizeof stat};
    write_title(json, "type_name", "types", type);
    hm_json_open(json, "stats", '{');
    for (int nth = 0; hm_stat_get(&stat, NULL, json->state, unit, nth) == HM_OK; nth++)
        write_figure(json, stat.name, &stat, stat.value);
    hm_json_close(json, '}');
}

static void write_stat(hm_json *json, const hm_stat *stat, const hm_events *modifiers)
{
    hm_event event = {.size = sizeof event};
    hm_json_open(json, NULL, '{');
    hm_json_string(json, "name", stat->name);
    write_title(json, "title", "stats", stat->name);
    write_figure(json, "base", stat, stat->base);
    write_figure(json, "value", stat, stat->value);
    hm_json_open(json, "modifiers", '[');
    for (int i = 0; hm_events_get(&event, modifiers, i) == HM_OK; i++) {
        hm_json_open(json, NULL, '{');
        write_figure(json, "change", stat, event.value);
        hm_json_message(json, "key", "message", &event.message);
        hm_json_close(json, '}');
    }
    hm_json_close(json, ']');
    hm_json_close(json, '}');
}

int32_t hm_card_json(char *buffer, int32_t capacity, const hm_state *state, int32_t unit)
{
    hm_json json;
    hm_events *modifiers = NULL;
    hm_unit shown = {.size = sizeof shown};
    hm_stat stat = {.size = sizeof stat};
    if (!hm_json_begin(&json, buffer, capacity, state))
        return HM_ERROR_ARGUMENT;
    hm_status status = hm_stat_get(&stat, NULL, state, unit, 0);
    status = status ? status : hm_events_new(&modifiers, hm_state_scenario(state));
    if (status != HM_OK)
        return status;
    hm_unit_get(&shown, state, unit);
    hm_json_open(&json, NULL, '{');
    hm_json_string(&json, "unit", shown.name);
    hm_json_string(&json, "type", shown.type);
    write_title(&json, "type_name", "types", shown.type);
    hm_json_open(&json, "stats", '[');
    for (int nth = 0; hm_stat_get(&stat, modifiers, state, unit, nth) == HM_OK; nth++)
        write_stat(&json, &stat, modifiers);
    hm_json_close(&json, ']');
    hm_json_close(&json, '}');
    hm_events_free(modifiers);
    return hm_writer_end(&json.writer);
}
