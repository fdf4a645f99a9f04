#include "lobby.h"

#include <stdlib.h>
#include <string.h>

enum {
    LIST_WIDTH = 300,
    EDGE = 32,
    KINDS = 4
};

static const struct {
    const char *name, *help;
} kinds[KINDS] = {{"human", "You play this side"},
                  {"random", "A bot that picks any legal action"},
                  {"greedy", "A bot that takes what looks best at once"},
                  {"search", "A bot that looks ahead"}};

static hm_catalog_entry entry_of(const lobby *l, int32_t index)
{
    hm_catalog_entry entry = {.size = sizeof entry};
    require(hm_catalog_get(&entry, l->catalog, "scenarios", index));
    return entry;
}

const char *lobby_scenario(const lobby *l)
{
    return entry_of(l, l->scenario).name;
}

void lobby_write_players(text *list, const lobby *l)
{
    for (int side = 0; side < l->preview.info.side_count; side++)
        text_add(list, "%s%s", side ? "," : "", kinds[l->players[side]].name);
}

static void choose_scenario(lobby *l, int32_t index)
{
    l->scenario = index;
    hm_record *record = NULL;
    require(hm_record_load(&record, lobby_scenario(l), NULL, NULL));
    require(hm_record_set_seed(record, 0));
    lineup people;
    lineup_read(&people, "human", HM_MAX_SIDES);
    game_end(&l->preview);
    game_begin(&l->preview, record, &people, NULL);
    l->preview.legal_count = 0;
}

static void choose_rule_set(lobby *l, int32_t index)
{
    l->rule_set = index;
    hm_catalog_free(l->catalog);
    require(hm_catalog_load(&l->catalog, hm_rule_set_name(index), NULL, NULL));
    int32_t first = hm_catalog_count(l->catalog, "scenarios") - 1;
    while (first > 0 && !strstr(entry_of(l, first).name, "/basic"))
        first--;
    choose_scenario(l, first);
}

static double put_players(lobby *l, const input *in, box area)
{
    for (int side = 0; side < l->preview.info.side_count; side++) {
        hm_side facts = game_side(&l->preview, side);
        fill_box((box){area.x, area.y + 8, 14, 14}, 3, facts.colour);
        draw_text((spot){area.x + 22, area.y + GAP}, area.w, BODY, CHALK, facts.name);
        flow row = {.area = {area.x + 150, area.y, area.w - 150, 0}};
        for (int kind = 0; kind < KINDS; kind++)
            if (flow_button(in, &row, l->players[side] == kind ? LIT : PLAIN, kinds[kind].name,
                            kinds[kind].help))
                l->players[side] = kind;
        area.y += row.area.h;
    }
    return area.y;
}

lobby_choice lobby_frame(lobby *l, const input *in, box window, bool can_resume)
{
    if (!l->catalog) {
        *l = (lobby){.players = {0, 2, 2, 2}};
        choose_rule_set(l, 0);
    }
    draw_text((spot){EDGE, 20}, window.w, TITLE, CHALK, "Choose a battle");
    flow tabs = {.area = {EDGE, 76, window.w - 2 * EDGE, 0}};
    for (int32_t i = 0; hm_rule_set_name(i); i++)
        if (flow_button(in, &tabs, i == l->rule_set ? LIT : PLAIN, hm_rule_set_name(i), NULL))
            choose_rule_set(l, i);

    flow list = {.area = {EDGE, tabs.area.y + tabs.area.h + MARGIN, LIST_WIDTH, 0}};
    for (int32_t i = 0; i < hm_catalog_count(l->catalog, "scenarios"); i++)
        if (button(in, flow_next(&list, LIST_WIDTH), i == l->scenario ? LIT : PLAIN,
                   entry_of(l, i).title))
            choose_scenario(l, i);

    box card = {LIST_WIDTH + EDGE + 20, list.area.y, window.w - LIST_WIDTH - 2 * EDGE - 20,
                window.h - list.area.y - EDGE};
    fill_box(card, 8, PANEL);
    box inner = {card.x + 26, card.y + 20, card.w - 52, 0};
    const hm_scenario_info *info = &l->preview.info;
    inner.y += draw_text((spot){inner.x, inner.y}, inner.w, HEADING, CHALK, info->name);
    inner.y +=
        draw_text((spot){inner.x, inner.y}, inner.w, BODY, MUTED, info->description) + MARGIN;
    double bottom = put_players(l, in, inner);
    table_lay_out(&l->table, &l->preview, (box){card.x, bottom, card.w, card.y + card.h - bottom});
    draw_ground(&l->table);
    draw_units(&l->table, HM_NONE);
    canvas_clip(window);

    box start = {EDGE, window.h - EDGE - 44, LIST_WIDTH, 44};
    bool started = button(in, start, LIT, "Start");
    start.y -= start.h + GAP;
    if (can_resume && button(in, start, PLAIN, "Back to the game in progress"))
        return RESUME;
    return started ? START : STAY;
}

void lobby_free(lobby *l)
{
    hm_catalog_free(l->catalog);
    game_end(&l->preview);
    free(l->table.counters);
}
