/* What a person can type. To add a command, add a row to `commands`. */
#include "console.h"
#include "inquiries.h"
#include "orders.h"
#include "route.h"
#include "summary.h"

#include <stdio.h>
#include <string.h>

enum {
    HELP_COLUMN = 28
};

/* It is run by whichever function it has: the second takes the words that follow its name. */
typedef struct command {
    const char *name, *usage, *help;
    void (*run)(console *c);
    void (*run_on)(console *c, const char *rest);
} command;

static void run_help(console *c, const char *rest);

static void run_auto(console *c)
{
    const hm_state *state = c->game->state;
    if (hm_to_act(state) == HM_DICE)
        game_step(c->game);
    else
        c->delegated[hm_to_act(state)] = (delegation){hm_phase(state), hm_turn(state)};
}

static void run_undo(console *c)
{
    hm_error error = {.size = sizeof error};
    int32_t crossed = game_go_to(c->game, hm_match_undo_step(c->game->match), &error);
    if (crossed == HM_ERROR_ILLEGAL) {
        explain_refusal(&error);
        return;
    }
    if (crossed < 0) {
        puts("There is nothing to undo.");
        return;
    }
    memset(c->delegated, 0, sizeof c->delegated);
    printf("Undone.%s%s\n", crossed & HM_CROSSES_DIE ? " That took back a die." : "",
           crossed & HM_CROSSES_SECRET ? " A secret had been revealed." : "");
}

static void run_redo(console *c)
{
    if (game_go_to(c->game, hm_match_redo_step(c->game->match), NULL) < 0)
        puts("There is nothing to redo.");
}

static void run_briefing(console *c, const char *unit)
{
    if (!game_brief(c->game, c->viewer, unit))
        puts("No unit has that id. The ids are listed under the board.");
    else if (hm_events_count(c->game->events) == 0)
        puts(unit[0] ? "No house rule bears on it now." : "This scenario keeps no score.");
    else
        print_story(LOCAL_TEXT_OF(hm_events_story, c->game->events));
}

static void run_quit(console *c)
{
    c->quitting = true;
}

static const command commands[] = {
    {"moves", "moves [UNIT]", "list the legal actions, or one unit's", NULL, list_moves},
    {"odds", "odds [ACTION]", "show the odds of an action, or of this roll", NULL, show_odds},
    {"briefing", "briefing [UNIT]", "show the ways to score, or the house rules on a unit", NULL,
     run_briefing},
    {"route", "route UNIT PLACE", "show a unit's way to a far place or point", NULL, show_route},
    {"go", "go UNIT PLACE", "take this turn's part of that way", NULL, follow_route},
    {"card", "card UNIT", "show a unit's figures, and what has made them so", NULL, show_card},
    {"threats", "threats UNIT [PLACE]", "show who could attack a unit or a type, here or there",
     NULL, show_threats},
    {"danger", "danger UNIT", "show where on the table it could be attacked", NULL, show_danger},
    {"catalog", "catalog [SECTION]", "list the scenario's types, terrain or options", NULL,
     show_catalog},
    {"score", "score", "show the score, and how each side may still win", show_score, NULL},
    {"summary", "summary", "show what each side and unit has done", show_summary, NULL},
    {"orders", "orders [ORDER]", "list your standing orders, or leave one", NULL, run_orders},
    {"undo", "undo", "go back to the last thing that was typed", run_undo, NULL},
    {"redo", "redo", "go forward again", run_redo, NULL},
    {"auto", "auto", "let the computer play this phase, or roll this die", run_auto, NULL},
    {"board", "board", "show the table again", show_board, NULL},
    {"help", "help", "show this", NULL, run_help},
    {"quit", "quit", "leave the game", run_quit, NULL},
};

static const command *const commands_end = commands + (sizeof commands / sizeof *commands);

static void print_help_line(const char *mark, const char *usage, const char *help)
{
    print_wrapped(HELP_COLUMN, "%s %-*s  %s", mark, HELP_COLUMN - 4, usage, help);
}

/* Lists the words that a parameter can be, unless the usage spells them out. */
static void print_verb_words(const hm_scenario *scenario, int32_t verb, int32_t role,
                             const char *usage)
{
    const char *first = hm_verb_word(scenario, verb, role, 0);
    const char *spelt = first ? strstr(usage, first) : NULL;
    if (!first || (spelt && spelt[strlen(first)] == '|'))
        return;
    text words = {0};
    for (int32_t i = 0; hm_verb_word(scenario, verb, role, i); i++)
        text_add(&words, "%s%s", i > 0 ? ", " : "One of: ", hm_verb_word(scenario, verb, role, i));
    print_help_line(" ", "", text_string(&words));
    text_free(&words);
}

static void run_help(console *c, const char *rest)
{
    (void)rest;
    game *g = c->game;
    const hm_scenario *scenario = hm_state_scenario(g->state);
    int count = 0;
    const hm_action *legal = list_legal(&count, game_view(g, c->viewer));
    hm_verb verb = {.size = sizeof verb};
    puts("Actions (* can be taken now):");
    for (int32_t index = 0; hm_verb_get(&verb, scenario, index) == HM_OK; index++) {
        if ((verb.intent == HM_INTENT_UMPIRE && !(g->info.flags & HM_SCENARIO_UMPIRED)) ||
            (verb.intent == HM_INTENT_ROLL && !g->manual_dice))
            continue;
        bool is_listed = false;
        for (int i = 0; i < count; i++)
            is_listed = is_listed || legal[i].verb == index;
        print_help_line(is_listed ? "*" : " ", verb.usage, verb.help);
        for (int32_t i = 0; i < verb.role_count; i++)
            print_verb_words(scenario, index, verb.roles[i], verb.usage);
    }
    puts("Commands:");
    for (const command *each = commands; each < commands_end; each++)
        print_help_line(" ", each->usage, each->help);
}

/* At a die, its face alone will do. */
static void spell_out(text *action, const game *g, const char *line)
{
    hm_verb verb = {.size = sizeof verb};
    if (hm_to_act(g->state) == HM_DICE && !line[strspn(line, "0123456789")])
        for (int32_t i = 0; hm_verb_get(&verb, hm_state_scenario(g->state), i) == HM_OK; i++)
            if (verb.intent == HM_INTENT_ROLL && action->length == 0)
                text_add(action, "%s ", verb.name);
    text_add(action, "%s", line);
}

void explain_refusal(const hm_error *error)
{
    print_wrapped(2, "%s: %s [%s]",
                  error->status == HM_ERROR_INVALID ? "Not understood" : "Refused",
                  LOCAL_TEXT_OF(hm_message_text_in, &error->message), error->message.key);
}

void obey(console *c, const char *line)
{
    if (!line[0])
        return;
    for (const command *each = commands; each < commands_end; each++) {
        const char *rest = after_word(line, each->name);
        if (!rest || (rest[0] && !each->run_on))
            continue;
        if (each->run_on)
            each->run_on(c, rest);
        else
            each->run(c);
        return;
    }
    text action = {0};
    hm_error error = {.size = sizeof error};
    spell_out(&action, c->game, line);
    if (game_apply_text(c->game, text_string(&action), &error) != HM_OK)
        explain_refusal(&error);
    text_free(&action);
}
