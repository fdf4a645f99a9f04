#include "console.h"

#include "common/input.h"
#include "common/narration.h"
#include "common/terminal.h"

#include <horsemusket/render.h>

#include <stdio.h>
#include <string.h>

enum {
    SHORT_NEWS = 10 /* lines that can follow the board without pushing it off the screen */
};

static bool seats_change(const game *g)
{
    return g->fixed_viewer == HM_NOBODY && game_has_secrets(g) && game_count_humans(g) > 1;
}

/* Draws the board into c->drawn, and says whether that changed it. */
static bool redraw(console *c)
{
    hm_text_options options = {sizeof options, terminal_has_colour() ? HM_TEXT_COLOUR : 0,
                               terminal_columns()};
    text board = {0};
    TEXT_WRITE(&board, hm_state_text, game_view(c->game, c->viewer), &options);
    bool changed = strcmp(text_string(&board), text_string(&c->drawn)) != 0;
    text_free(&c->drawn);
    c->drawn = board;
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
    text *news = game_news(c->game, c->viewer);
    if (count_lines(news) > SHORT_NEWS)
        tell_news(news);
    if (redraw(c))
        printf("\n%s\n", text_string(&c->drawn));
    tell_news(news);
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
    tell_news(game_news(c->game, c->viewer));
    printf("%s, press Enter to hide the screen. ", game_side_name(c->game, c->viewer));
    if (!ask(c, &line))
        return;
    terminal_clear();
    c->viewer = HM_SPECTATOR;
}

static void change_seats(console *c, int side)
{
    input_line line;
    const char *name = game_side_name(c->game, side);
    leave_seat(c);
    if (c->quitting)
        return;
    printf("Change seats. %s, press Enter when only you can see. ", name);
    if (!ask(c, &line))
        return;
    c->viewer = side;
    text_cut(&c->drawn, 0);
    text *news = game_news(c->game, side);
    if (news->length > 0)
        printf("\n%s, since you last looked:\n", name);
    tell_news(news);
}

static void print_question(console *c)
{
    hm_prompt prompt = {.size = sizeof prompt};
    if (hm_prompt_get(&prompt, game_view(c->game, c->viewer)) == HM_OK) {
        text question = {0};
        TEXT_WRITE(&question, hm_message_text, &prompt.message);
        print_wrapped(text_string(&question), 2);
        text_free(&question);
    }
    printf("%s> ", game_side_name(c->game, hm_to_act(c->game->state)));
}

static void take_input(console *c)
{
    int actor = hm_to_act(c->game->state);
    if (actor >= 0 && actor != c->viewer && seats_change(c->game))
        change_seats(c, actor);
    if (c->quitting)
        return;
    input_line line;
    bring_up_to_date(c);
    if (!c->has_hinted)
        puts("Type `help` for the commands, or `auto` to have this phase played for you.");
    c->has_hinted = true;
    print_question(c);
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
    game_play_step(g, c->stand_in);
    if (game_count_humans(g) > 0 || game_is_over(g))
        return;
    if (hm_turn(g->state) != turn) {
        tell_news(game_news(g, c->viewer));
        show_board(c);
        putchar('\n');
        flush_output();
    }
}

static void print_introduction(const game *g)
{
    printf("%s (%s rules)\n", g->info.name, g->info.rules);
    if (g->info.description[0])
        print_wrapped(g->info.description, 0);
    for (int side = 0; side < g->info.side_count; side++)
        if (game_is_human(g, side) && game_count_humans(g) == 1)
            printf("You play %s.\n", game_side_name(g, side));
}

static void print_ending(console *c)
{
    hm_result result = {.size = sizeof result};
    text verdict = {0};
    require(hm_result_get(&result, c->game->state));
    tell_news(game_news(c->game, c->viewer));
    show_board(c);
    text_add(&verdict, "%s", c->game->outer ? "This battle is over. " : "Game over. ");
    int32_t start = verdict.length;
    TEXT_WRITE(&verdict, hm_message_text, &result.reason);
    if (verdict.bytes[start] >= 'a' && verdict.bytes[start] <= 'z') /* "a draw" */
        verdict.bytes[start] = (char)(verdict.bytes[start] - 'a' + 'A');
    putchar('\n');
    print_wrapped(text_string(&verdict), 2);
    text_free(&verdict);
}

static void play_subgame(console *c)
{
    game *g = c->game;
    if (seats_change(g))
        leave_seat(c);
    else
        tell_news(game_news(g, c->viewer));
    if (c->quitting)
        return;
    putchar('\n');
    game *inner = game_enter(g);
    c->quitting = !run_console(inner);
    if (c->quitting) {
        game_free(inner);
        return;
    }
    game_leave(inner);
    printf("\nBack to %s.\n", g->info.name);
    text_cut(&c->drawn, 0);
}

bool run_console(game *g)
{
    console c = {.game = g, .viewer = game_onlooker(g)};
    c.stand_in = make_bot(hm_state_scenario(g->state), "greedy");
    print_introduction(g);
    while (!c.quitting && !game_is_over(g)) {
        if (game_awaits_subgame(g))
            play_subgame(&c);
        else if (is_delegated(&c) || !game_awaits_input(g))
            play_step(&c);
        else
            take_input(&c);
    }
    if (game_is_over(g))
        print_ending(&c);
    hm_bot_free(c.stand_in);
    text_free(&c.drawn);
    return game_is_over(g);
}
