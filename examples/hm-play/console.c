#include "console.h"

#include "brief.h"
#include "summary.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum {
    SHORT_NEWS = 10 /* lines that can follow the board without pushing it off the screen */
};

static bool seats_change(const game *g)
{
    return g->fixed_viewer == HM_NOBODY && g->has_secrets && g->humans > 1;
}

/* Lends, as TEXT_OF does, what the viewer has not been told yet. */
static const char *take_news(console *c)
{
    int32_t from = game_take_news(c->game, c->viewer);
    return LOCAL_TEXT_OF(hm_record_story, c->game->record, c->viewer, from);
}

/* Draws the board into c->drawn, and says whether that changed it. */
static bool redraw(console *c)
{
    const char *board = terminal_board(game_view(c->game, c->viewer));
    bool changed = strcmp(board, text_string(&c->drawn)) != 0;
    text_cut(&c->drawn, 0);
    text_add(&c->drawn, "%s", board);
    return changed;
}

void show_board(console *c)
{
    redraw(c);
    printf("\n%s", text_string(&c->drawn));
}

/* A little news goes next to the prompt, where it is seen; more goes above the board. */
static void bring_up_to_date(console *c)
{
    bool has_changed = redraw(c);
    const char *news = take_news(c);
    int lines = 0;
    for (const char *rest = news; *rest; rest++)
        lines += *rest == '\n';
    print_story(lines > SHORT_NEWS ? news : "");
    if (has_changed)
        printf("\n%s\n", text_string(&c->drawn));
    print_story(lines > SHORT_NEWS ? "" : news);
}

/* Reads a line after a prompt. From a file or pipe it is echoed, to make a readable transcript. */
static bool ask(console *c, input_line *line)
{
    flush_output();
    if (!read_line(line)) {
        putchar('\n');
        c->quitting = true;
    } else if (!terminal_echoes()) {
        for (const char *byte = line->bytes; *byte && !line->fault; byte++)
            putchar(*byte >= ' ' && *byte <= '~' ? *byte : '?');
        putchar('\n');
    }
    return !c->quitting;
}

/* Tells whoever is seated the last of their news, and wipes their secrets from the screen. */
static void leave_seat(console *c)
{
    input_line line;
    if (c->viewer < 0)
        return;
    print_story(take_news(c));
    printf("%s, press Enter to hide the screen. ", actor_name(c->game->state, c->viewer));
    if (!ask(c, &line))
        return;
    terminal_clear();
    c->viewer = HM_SPECTATOR;
}

static void change_seats(console *c, int side)
{
    input_line line;
    const char *name = actor_name(c->game->state, side);
    leave_seat(c);
    if (c->quitting)
        return;
    printf("Change seats. %s, press Enter when only you can see. ", name);
    if (!ask(c, &line))
        return;
    c->viewer = side;
    text_cut(&c->drawn, 0);
    const char *news = take_news(c);
    if (news[0])
        printf("\n%s, since you last looked:\n", name);
    print_story(news);
}

static void take_input(console *c)
{
    int actor = hm_to_act(c->game->state);
    if (actor >= 0 && actor != c->viewer && seats_change(c->game))
        change_seats(c, actor);
    if (c->quitting)
        return;
    input_line line;
    hm_prompt prompt = {.size = sizeof prompt};
    bring_up_to_date(c);
    if (!c->has_hinted)
        puts("Type `help` for the commands, or `auto` to have this phase played for you.");
    c->has_hinted = true;
    if (hm_prompt_get(&prompt, game_view(c->game, c->viewer)) == HM_OK)
        print_wrapped(2, "%s", LOCAL_TEXT_OF(hm_message_text_in, &prompt.message));
    printf("%s> ", actor_name(c->game->state, actor));
    if (!ask(c, &line))
        return;
    if (line.fault)
        printf("Refused: %s\n", line.fault);
    else
        obey(c, line.bytes);
}

/* Whether the stand-in acts next. A delegation lapses with its phase. */
static bool is_delegated(console *c)
{
    const hm_state *state = c->game->state;
    for (int side = 0; side < HM_MAX_SIDES; side++) {
        delegation *d = &c->delegated[side];
        if (d->phase && (d->turn != hm_turn(state) || strcmp(d->phase, hm_phase(state)) != 0))
            d->phase = NULL;
    }
    return hm_to_act(state) >= 0 && c->delegated[hm_to_act(state)].phase;
}

/* Where no person plays, the board is shown as each turn begins. */
static void play_step(console *c)
{
    game *g = c->game;
    int32_t turn = hm_turn(g->state);
    if (g->is_brief && turn > 0 && !text_string(&c->drawn)[0]) {
        show_board(c);
        putchar('\n');
    }
    game_step(g);
    const bool is_over = hm_to_act(g->state) == HM_NOBODY;
    if (g->humans > 0 || (!is_over && hm_turn(g->state) == turn))
        return;
    if (g->is_brief) {
        tell_in_brief(c, turn);
    } else if (!is_over) {
        print_story(take_news(c));
        show_board(c);
        putchar('\n');
    }
    flush_output();
}

static void print_introduction(game *g)
{
    printf("%s (%s rules)\n", g->info.name, g->info.rules);
    if (g->info.description[0])
        print_wrapped(0, "%s", g->info.description);
    if (game_brief(g, g->onlooker, ""))
        print_story(LOCAL_TEXT_OF(hm_events_story, g->events));
    for (int side = 0; side < g->info.side_count; side++)
        if (g->seating.humans == 1U << side)
            printf("You play %s.\n", actor_name(g->state, side));
}

static void print_ending(console *c, const hm_result *result)
{
    print_story(take_news(c));
    show_board(c);
    putchar('\n');
    if (!c->game->is_brief) {
        show_summary(c);
        putchar('\n');
    }
    show_score(c);
    const char *reason = LOCAL_TEXT_OF(hm_message_text_in, &result->reason);
    print_wrapped(2, "%s %c%s", c->game->outer ? "This battle is over." : "Game over.",
                  toupper((unsigned char)reason[0]), reason + 1);
}

static void play_subgame(console *c)
{
    if (seats_change(c->game))
        leave_seat(c);
    else if (!c->game->is_brief)
        print_story(take_news(c));
    if (c->quitting)
        return;
    putchar('\n');
    game *inner = game_step(c->game);
    c->quitting = !run_console(inner);
    if (c->quitting) {
        game_free(inner);
        return;
    }
    printf("\nBack to %s.\n", game_step(inner)->info.name);
    text_cut(&c->drawn, 0);
}

bool run_console(game *g)
{
    console c = {.game = g, .viewer = g->onlooker};
    hm_result result = {.size = sizeof result};
    print_introduction(g);
    while (!c.quitting && hm_result_get(&result, g->state) != HM_OK) {
        if (hm_match_awaits(g->match) == HM_AWAITS_SUBGAME)
            play_subgame(&c);
        else if (is_delegated(&c) || hm_match_awaits(g->match) != HM_AWAITS_HOST)
            play_step(&c);
        else
            take_input(&c);
    }
    if (!c.quitting)
        print_ending(&c, &result);
    text_free(&c.drawn);
    return !c.quitting;
}
