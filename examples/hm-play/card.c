/* `card UNIT`: a unit's figures, and what has made them so. */
#include "common/figure.h"
#include "inquiries.h"

#include <stdio.h>
#include <string.h>

enum {
    STAT_COLUMN = 16
};

/* The unit's id, or else a status. */
static int32_t find_carded(const hm_state *view, const char *name)
{
    hm_stat stat = {.size = sizeof stat};
    const int32_t unit = hm_unit_find(hm_state_scenario(view), name);
    const hm_status status = hm_stat_get(&stat, NULL, view, unit, 0);
    return status == HM_OK ? unit : status;
}

static void print_stat(const hm_state *view, const hm_stat *stat, const hm_events *modifiers)
{
    text line = {0};
    const char *title = LOCAL_TEXT_OF(hm_title, hm_state_scenario(view), "stats", stat->name);
    const int padding = STAT_COLUMN - 1 - count_characters(title, strlen(title));
    text_add(&line, "  %s %*s", title, padding > 0 ? padding : 0, "");
    add_figure(&line, view, stat, modifiers);
    print_wrapped(2 + STAT_COLUMN, "%s", text_string(&line));
    text_free(&line);
}

void show_card(console *c, const char *unit)
{
    const hm_state *view = game_view(c->game, c->viewer);
    const int32_t id = find_carded(view, unit);
    if (id < 0) {
        puts(id == HM_ERROR_SECRET ? "That unit is hidden from you."
                                   : "No unit has that id. The ids are listed under the board.");
        return;
    }
    hm_unit shown = {.size = sizeof shown};
    hm_stat stat = {.size = sizeof stat};
    require(hm_unit_get(&shown, view, id));
    const char *type = LOCAL_TEXT_OF(hm_title, hm_state_scenario(view), "types", shown.type);
    const bool has_own_title = shown.title[0] && strcmp(shown.title, type) != 0;
    print_wrapped(2, "%s: %s", has_own_title ? shown.title : shown.name, type);
    for (int32_t i = 0; hm_stat_get(&stat, c->game->events, view, id, i) == HM_OK; i++)
        print_stat(view, &stat, c->game->events);
}

void answer_card(text *answer, game *g, int viewer, const char *unit)
{
    const hm_state *view = game_view(g, viewer);
    const int32_t id = find_carded(view, unit);
    if (id == HM_ERROR_SECRET)
        refuse(answer, "play.hidden-unit", "that unit is hidden from this view", id);
    else if (id < 0)
        refuse(answer, "play.no-such-unit", "no unit has that id", HM_ERROR_INVALID);
    else
        text_add(answer, "null,\"card\":%s", TEXT_OF(hm_card_json, view, id));
}
