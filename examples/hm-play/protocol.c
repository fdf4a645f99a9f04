#include "protocol.h"

#include "input.h"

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

/* `answer` holds the members that depend on the line, each after a comma. */
static void print_reply(game *g, const text *answer)
{
    text position = {0};
    const hm_state *view = game_view(g, viewer_of(g));
    int count = game_list_legal(g, view);
    TEXT_WRITE(&position, hm_state_json, view, g->legal, count);
    text_cut(&position, position.length - 1); /* opens the object again */
    printf("%s,\"events\":[%s]%s}\n", text_string(&position),
           text_string(game_news(g, viewer_of(g))), text_string(answer));
    text_free(&position);
    for (int i = 0; i < VIEWERS; i++)
        text_cut(&g->news[i], 0);
    flush_output();
}

static void answer_line(text *answer, game *g, const input_line *line)
{
    hm_error error = {.size = sizeof error};
    text_add(answer, ",\"error\":");
    if (line->fault)
        text_add(answer, "{\"rule\":\"%s\",\"message\":\"%s\",\"args\":{},\"status\":%d}",
                 line->fault_key, line->fault, HM_ERROR_INVALID);
    else if (game_apply_text(g, line->bytes, &error) != HM_OK)
        TEXT_WRITE(answer, hm_error_json, &error);
    else
        text_add(answer, "null");
}

void run_protocol(game *g)
{
    input_line line;
    text answer = {0};
    text_add(&answer, ",\"error\":null");
    for (;;) {
        while (!game_is_over(g) && !game_awaits_input(g))
            game_play_step(g, NULL);
        print_reply(g, &answer);
        if (!read_line(&line))
            break;
        text_cut(&answer, 0);
        answer_line(&answer, g, &line);
    }
    text_free(&answer);
}
