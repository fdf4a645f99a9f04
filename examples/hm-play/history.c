/* What a game's record is used for: news, undo and redo, and saving. */
#include "game.h"
#include "notes.h"

#include <stdlib.h>

/* Without secrets all viewers know the same, so what one has been told they all have. */
static int32_t *told_to(game *g, int viewer)
{
    return &g->told[(game_has_secrets(g) ? viewer : HM_UMPIRE) - FIRST_VIEWER];
}

text *game_news(game *g, int viewer)
{
    int32_t *told = told_to(g, viewer), now = describe_record(g->record).step;
    text_cut(&g->news, 0);
    require(hm_record_recall(g->past, NULL, g->record, *told));
    for (; *told < now; ++*told) {
        hm_action action;
        require(hm_record_action(&action, g->record, *told));
        require(hm_apply(g->past, g->past, &action, g->events, NULL));
        require(hm_events_view(g->events, g->events, viewer));
        g->settings.write_news(&g->news, g->events, g->past);
    }
    return &g->news;
}

void game_forget_news(game *g)
{
    for (int i = 0; i < VIEWERS; i++)
        g->told[i] = describe_record(g->record).step;
}

void game_recall_told(game *g)
{
    hm_record_info info = describe_record(g->record);
    text list = {0};
    game_forget_news(g);
    char *next = notes_find(&list, g->record, "told") ? list.bytes : NULL;
    for (int i = 0; next && i < VIEWERS; i++) {
        long step = strtol(next, &next, 10);
        if (step >= info.first && step <= info.step)
            g->told[i] = (int32_t)step;
        next = *next == ',' ? next + 1 : NULL;
    }
    text_free(&list);
}

static void write_notes(const game *g)
{
    text line = {0};
    for (int side = 0; side < g->players.count; side++)
        text_add(&line, "%s%s", side > 0 ? "," : " players=", text_string(&g->players.names[side]));
    text_add(&line, " dice=%s", g->settings.manual_dice ? "manual" : "auto");
    for (int i = 0; i < g->info.side_count - FIRST_VIEWER; i++)
        text_add(&line, "%s%d", i > 0 ? "," : " told=", (int)g->told[i]);
    notes_write(g->record, text_string(&line));
    text_free(&line);
}

void game_save(game *g)
{
    hm_error error = {.size = sizeof error};
    if (!g->settings.save)
        return;
    write_notes(g);
    if (g->outer) {
        game_save(g->outer);
    } else if (hm_record_save(g->record, g->settings.save, &error) != HM_OK) {
        text cause = {0};
        TEXT_WRITE(&cause, hm_error_text, &error);
        fail("%s", text_string(&cause));
    }
}

/* The report of a sub-game is made for its side, and so is passed over. */
static bool needed_typing(game *g, int32_t step)
{
    require(hm_record_recall(g->past, NULL, g->record, step));
    return game_is_typed(g, hm_to_act(g->past)) && hm_subgame_text(NULL, 0, g->past) < 0;
}

static void go_to(game *g, int32_t step)
{
    require(hm_record_seek(g->record, step));
    for (int i = 0; i < VIEWERS; i++)
        g->told[i] = g->told[i] < step ? g->told[i] : step;
    game_save(g);
}

bool game_undo(game *g, int32_t *crossed)
{
    hm_record_info info = describe_record(g->record);
    int32_t step = info.step - 1;
    while (step >= info.first && !needed_typing(g, step))
        step--;
    if (step < info.first)
        return false;
    *crossed = require(hm_record_crossings(g->record, step));
    go_to(g, step);
    return true;
}

bool game_redo(game *g)
{
    hm_record_info info = describe_record(g->record);
    int32_t step = info.step + 1;
    if (info.step == info.last)
        return false;
    while (step < info.last && !needed_typing(g, step))
        step++;
    go_to(g, step);
    return true;
}
