#include "protocol.h"

#include "common/input.h"

#include <horsemusket/render.h>

#include <stdio.h>

void write_json_news(text *news, const hm_events *events, const hm_state *state)
{
    for (int32_t i = 0; i < hm_events_count(events); i++) {
        text_add(news, "%s", news->length > 0 ? "," : "");
        TEXT_WRITE(news, hm_event_json, events, i, state);
    }
}

static int viewer_of(const game *g)
{
    if (g->fixed_viewer != HM_NOBODY)
        return g->fixed_viewer;
    return hm_to_act(g->state) >= 0 ? hm_to_act(g->state) : HM_SPECTATOR;
}

/* What has come of the last line, which may have led into a sub-game or out of one. */
typedef struct reply {
    text events;
    text answer; /* the members that depend on the line, each after a comma */
} reply;

static void gather_events(reply *r, game *g, int viewer)
{
    const text *news = game_news(g, viewer);
    text_add(&r->events, "%s%s", r->events.length > 0 && news->length > 0 ? "," : "",
             text_string(news));
    game_forget_news(g);
}

static void print_reply(reply *r, game *g)
{
    text position = {0};
    gather_events(r, g, viewer_of(g));
    const hm_state *view = game_view(g, viewer_of(g));
    int count = game_list_legal(g, view);
    TEXT_WRITE(&position, hm_state_json, view, g->legal, count);
    text_cut(&position, position.length - 1); /* opens the object again */
    printf("%s,\"in_subgame\":%s,\"events\":[%s]%s}\n", text_string(&position),
           g->outer ? "true" : "false", text_string(&r->events), text_string(&r->answer));
    text_free(&position);
    text_cut(&r->events, 0);
    text_cut(&r->answer, 0);
    flush_output();
}

static void answer_status(text *answer, hm_status status, const hm_error *error)
{
    text_add(answer, ",\"error\":%s", status == HM_OK ? "null" : "");
    if (status != HM_OK)
        TEXT_WRITE(answer, hm_error_json, error);
}

static void answer_fault(text *answer, const char *key, const char *message, hm_status status)
{
    text_add(answer, ",\"error\":{\"rule\":\"%s\",\"message\":\"%s\",\"args\":{},\"status\":%d}",
             key, message, (int)status);
}

static void answer_odds(text *answer, game *g, const char *action)
{
    hm_error error = {.size = sizeof error};
    hm_status status = game_find_odds(g, viewer_of(g), action, 0, &error);
    answer_status(answer, status, &error);
    if (status != HM_OK)
        return;
    text_add(answer, ",\"odds\":");
    TEXT_WRITE(answer, hm_odds_json, g->odds);
}

static void answer_undo(text *answer, game *g)
{
    int32_t crossed = 0;
    if (!game_undo(g, &crossed)) {
        answer_fault(answer, "play.nothing-to-undo", "there is nothing to undo",
                     HM_ERROR_UNAVAILABLE);
        return;
    }
    answer_status(answer, HM_OK, NULL);
    text_add(answer, ",\"crossed\":{\"die\":%s,\"secret\":%s}",
             crossed & HM_CROSSES_DIE ? "true" : "false",
             crossed & HM_CROSSES_SECRET ? "true" : "false");
}

static void answer_redo(text *answer, game *g)
{
    if (game_redo(g))
        answer_status(answer, HM_OK, NULL);
    else
        answer_fault(answer, "play.nothing-to-redo", "there is nothing to redo",
                     HM_ERROR_UNAVAILABLE);
}

static void answer_line(text *answer, game *g, const input_line *line)
{
    hm_error error = {.size = sizeof error};
    if (line->fault)
        answer_fault(answer, line->fault_key, line->fault, HM_ERROR_INVALID);
    else if (after_word(line->bytes, "odds"))
        answer_odds(answer, g, after_word(line->bytes, "odds"));
    else if (is_word(line->bytes, "undo"))
        answer_undo(answer, g);
    else if (is_word(line->bytes, "redo"))
        answer_redo(answer, g);
    else
        answer_status(answer, game_apply_text(g, line->bytes, &error), &error);
}

/* Plays until a line is needed or the outermost game ends, and returns the game that stands so. */
static game *play_on(reply *r, game *g)
{
    for (;;) {
        if (game_is_over(g) && g->outer) {
            gather_events(r, g, game_onlooker(g));
            g = game_leave(g);
        } else if (game_awaits_subgame(g)) {
            gather_events(r, g, game_onlooker(g));
            g = game_enter(g);
            game_forget_news(g);
        } else if (!game_is_over(g) && !game_awaits_input(g)) {
            game_play_step(g, NULL);
        } else {
            return g;
        }
    }
}

void run_protocol(game *g)
{
    input_line line;
    reply r = {0};
    game_forget_news(g);
    answer_status(&r.answer, HM_OK, NULL);
    for (;;) {
        g = play_on(&r, g);
        print_reply(&r, g);
        if (!read_line(&line))
            break;
        answer_line(&r.answer, g, &line);
    }
    while (g->outer) {
        game *inner = g;
        g = g->outer;
        game_free(inner);
    }
    text_free(&r.events);
    text_free(&r.answer);
}
