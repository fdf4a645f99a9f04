#include "game.h"

#include "common/load.h"
#include "common/players.h"
#include "common/policy.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum {
    SLICE_OF_WORK = 50
};

hm_side game_side(const game *g, int32_t side)
{
    hm_side found = {.size = sizeof found, .name = "", .colour = 0x808080};
    hm_side_get(&found, g->view, side);
    return found;
}

hm_unit game_unit(const game *g, int32_t unit)
{
    hm_unit found = {.size = sizeof found, .name = "", .side = HM_NOBODY, .facing = HM_NONE};
    hm_unit_get(&found, g->view, unit);
    return found;
}

hm_place game_place(const game *g, int32_t place)
{
    hm_place found = {.size = sizeof found, .name = ""};
    hm_place_get(&found, g->view, place);
    return found;
}

hm_verb game_verb(const game *g, int32_t verb)
{
    hm_verb found = {.size = sizeof found, .name = ""};
    hm_verb_get(&found, g->scenario, verb);
    return found;
}

static void leave_record(game *g)
{
    hm_state_free(g->view);
    hm_events_free(g->events);
    hm_odds_free(g->odds);
    hm_threats_free(g->threats);
    hm_threats_free(g->survey);
    hm_events_free(g->summary);
    hm_events_free(g->route.legs);
    free(g->legal);
    free(g->decisions);
    memset(&g->record, 0, sizeof *g - offsetof(game, record));
}

static void enter_record(game *g)
{
    hm_match_info seating = describe_match(g->match);
    g->record = hm_match_record(g->match, seating.depth);
    g->scenario = hm_state_scenario(hm_match_state(g->match));
    g->humans = seating.humans;
    g->viewer = g->humans ? g_bit_nth_lsf(g->humans, -1) : HM_UMPIRE;
    g->delegated.side = HM_NOBODY;
    g->narrated = INT32_MAX;
    g->info.size = sizeof g->info;
    require(hm_scenario_describe(&g->info, g->scenario));
    require(hm_state_new(&g->view, g->scenario));
    require(hm_events_new(&g->events, g->scenario));
    require(hm_odds_new(&g->odds, g->scenario));
    require(hm_threats_new(&g->threats, g->scenario));
    require(hm_threats_new(&g->survey, g->scenario));
    require(hm_events_new(&g->summary, g->scenario));
    require(hm_events_new(&g->route.legs, g->scenario));
    g->legal = reallocate(NULL, (size_t)g->info.legal_limit, sizeof *g->legal);
}

/* All of the set-up counts as one phase. */
static bool is_delegated_phase(const game *g, const hm_state *state)
{
    return hm_turn(state) == g->delegated.turn &&
           (hm_turn(state) == 0 || strcmp(hm_phase(state), g->delegated.phase) == 0);
}

/* The record's policy has its say, but even under a free one no secret is taken back. */
static const char *find_undo_obstacle(const game *g)
{
    bool has_secrets = g->info.flags & HM_SCENARIO_SECRETS;
    if (g->decision_count == 0)
        return "There is nothing to take back";
    if (has_secrets && game_is_busy(g))
        return "A bot is acting in secret";
    int32_t step = g->decisions[g->decision_count - 1];
    hm_error error = {.size = sizeof error};
    if (hm_record_check_seek(g->record, step, &error) != HM_OK)
        return LOCAL_TEXT_OF(hm_message_text_in, &error.message);
    return has_secrets && (require(hm_record_crossings(g->record, step)) & HM_CROSSES_SECRET)
               ? "A secret has come out since the last decision"
               : "";
}

/* Rolls dice and goes into a battle, but leaves bots to think and a finished battle on show. */
static void run_to_decision(game *g)
{
    for (int32_t next;
         (next = hm_match_awaits(g->match)) == HM_AWAITS_DIE || next == HM_AWAITS_SUBGAME;) {
        if (next == HM_AWAITS_SUBGAME)
            leave_record(g);
        require(hm_match_step(g->match, NULL, NULL));
    }
    if (!g->record)
        enter_record(g);
}

/* Carries the game on, and brings all that is shown up to date. */
static void settle(game *g)
{
    run_to_decision(g);
    const hm_state *state = hm_match_state(g->match);
    if (g->delegated.side != HM_NOBODY && !is_delegated_phase(g, state))
        g->delegated.side = HM_NOBODY;

    int32_t actor = hm_to_act(state);
    bool asks_person = actor >= 0 && !game_is_busy(g);
    bool changes_hands = asks_person && actor != g->viewer;
    if (changes_hands) {
        g->viewer = actor;
        g->curtained = (g->info.flags & HM_SCENARIO_SECRETS) != 0;
    }
    require(hm_state_view(g->view, state, g->viewer));
    g->legal_count = asks_person ? require(hm_legal(g->legal, g->info.legal_limit, g->view)) : 0;
    narrate(g, changes_hands && g->curtained);
    g_strlcpy(g->undo_obstacle, find_undo_obstacle(g), sizeof g->undo_obstacle);
    require(hm_record_stamp(&g->stamp, g->record, g->viewer));
    g->surveyed = g->route.wanted.verb = HM_NONE;
    g->changed = true;

    hm_error error = {.size = sizeof error};
    if (g->save_file && !game_is_busy(g) &&
        hm_record_keep(hm_match_record(g->match, 0), g->save_file, &error) != HM_OK)
        report_error(&error);
}

void game_begin(game *g, const char *name, terms wanted)
{
    hm_record *record = open_record(name);
    if (!record)
        exit(EXIT_BAD_INPUT);
    if (hm_state_viewer(hm_record_state(record)) != HM_UMPIRE)
        fail("'%s' holds only one side's view of a game, which cannot be played on", name);
    set_policy(record, wanted.undo, wanted.dice, wanted.seed, false);
    if (wanted.seed || !(describe_record(record).flags & HM_RECORD_SEEDED))
        require(hm_record_set_seed(record, wanted.seed ? *wanted.seed : pick_seed()));
    game_end(g);
    g->match = resume_match(record, wanted.players, 0);
    g->save_file = wanted.save_file;
    settle(g);
}

void game_end(game *g)
{
    leave_record(g);
    hm_match_free(g_steal_pointer(&g->match));
}

bool game_is_busy(const game *g)
{
    int32_t next = hm_match_awaits(g->match);
    return next == HM_AWAITS_BOT || next == HM_AWAITS_ORDERS ||
           (next == HM_AWAITS_HOST && hm_to_act(hm_match_state(g->match)) == g->delegated.side);
}

bool game_think(game *g)
{
    if (require(hm_match_think(g->match, SLICE_OF_WORK)) > 0)
        return false;
    require(hm_match_step(g->match, NULL, NULL));
    settle(g);
    return true;
}

static void note_decision(game *g)
{
    g->decisions = reallocate(g->decisions, (size_t)g->decision_count + 1, sizeof *g->decisions);
    g->decisions[g->decision_count++] = describe_record(g->record).step;
}

void game_play(game *g, const hm_action *action)
{
    note_decision(g);
    require(hm_match_apply(g->match, action, NULL, NULL));
    settle(g);
}

/* Where there are places a turn's march may be several actions, which one undo takes back. */
void game_follow_route(game *g)
{
    const hm_action wanted = g->route.wanted;
    const int32_t turn = hm_turn(g->view), depth = describe_match(g->match).depth;
    hm_action next = g->route.first;
    note_decision(g);
    do {
        require(hm_match_apply(g->match, &next, NULL, NULL));
        settle(g);
    } while (!(g->info.flags & HM_SCENARIO_SAMPLED) && describe_match(g->match).depth == depth &&
             hm_turn(g->view) == turn && g->legal_count > 0 &&
             hm_route(&next, NULL, g->view, &wanted, NULL) > 0 && next.actor == wanted.actor);
}

void game_set_orders(game *g, const char *lines)
{
    hm_error error = {.size = sizeof error};
    if (hm_record_set_orders(g->record, g->viewer, lines, &error) != HM_OK)
        report_error(&error);
    settle(g);
}

void game_delegate(game *g)
{
    note_decision(g);
    g->delegated.side = hm_to_act(g->view);
    g->delegated.turn = hm_turn(g->view);
    g->delegated.phase = hm_phase(g->view);
    settle(g);
}

void game_undo(game *g)
{
    require(hm_record_seek(g->record, g->decisions[--g->decision_count]));
    g->delegated.side = HM_NOBODY;
    settle(g);
}

void game_report(game *g)
{
    leave_record(g);
    require(hm_match_step(g->match, NULL, NULL));
    settle(g);
}
