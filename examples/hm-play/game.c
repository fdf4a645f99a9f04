#include "game.h"

#include "input.h"

#include <stdlib.h>
#include <string.h>

static void seat_players(game *g, const hm_scenario *scenario)
{
    lineup players;
    lineup_read(&players, g->settings.players ? g->settings.players : "greedy", g->info.side_count);
    for (int side = g->settings.players ? 0 : 1; side < players.count; side++) {
        const char *name = text_string(&players.names[side]);
        if (!is_word(name, "human"))
            g->bots[side] = make_bot(scenario, name);
    }
    lineup_free(&players);
}

static int find_viewer(const game *g, const char *name)
{
    for (int side = 0; side < g->info.side_count; side++)
        if (is_word(name, game_side_name(g, side)))
            return side;
    if (is_word(name, "spectator"))
        return HM_SPECTATOR;
    if (is_word(name, "umpire"))
        return HM_UMPIRE;
    text sides = {0};
    for (int side = 0; side < g->info.side_count; side++)
        text_add(&sides, "%s, ", game_side_name(g, side));
    fail_usage("--view takes %sspectator or umpire, not '%s'", text_string(&sides), name);
}

void game_begin(game *g, const hm_scenario *scenario, const game_settings *settings)
{
    *g = (game){.settings = *settings, .info = {.size = sizeof g->info}};
    require(hm_scenario_describe(&g->info, scenario));
    require(hm_state_new(&g->state, scenario));
    require(hm_state_new(&g->view, scenario));
    require(hm_events_new(&g->events, scenario));
    require(hm_events_new(&g->seen, scenario));
    g->legal = reallocate(NULL, (size_t)g->info.legal_limit, sizeof *g->legal);
    seat_players(g, scenario);
    g->fixed_viewer = settings->view ? find_viewer(g, settings->view) : HM_NOBODY;
}

void game_free(game *g)
{
    for (int i = 0; i < VIEWERS; i++)
        text_free(&g->news[i]);
    for (int side = 0; side < HM_MAX_SIDES; side++)
        hm_bot_free(g->bots[side]);
    free(g->legal);
    hm_events_free(g->seen);
    hm_events_free(g->events);
    hm_state_free(g->view);
    hm_state_free(g->state);
}

bool game_is_over(const game *g)
{
    return hm_to_act(g->state) == HM_NOBODY;
}

bool game_has_secrets(const game *g)
{
    return (g->info.flags & HM_SCENARIO_SECRETS) != 0;
}

bool game_is_human(const game *g, int side)
{
    return side >= 0 && side < g->info.side_count && !g->bots[side];
}

const char *game_side_name(const game *g, int side)
{
    hm_side found = {.size = sizeof found};
    return hm_side_get(&found, g->state, side) == HM_OK ? found.name : "dice";
}

bool game_awaits_input(const game *g)
{
    int actor = hm_to_act(g->state);
    return actor == HM_DICE ? g->settings.manual_dice : game_is_human(g, actor);
}

/* Without secrets all viewers know the same, so they share one text. */
text *game_news(game *g, int viewer)
{
    return &g->news[(game_has_secrets(g) ? viewer : HM_UMPIRE) - FIRST_VIEWER];
}

/* Who will be looking when the news is told is not known yet, so it is kept for each of them. */
static void spread_news(game *g)
{
    for (int viewer = FIRST_VIEWER; viewer < g->info.side_count; viewer++) {
        bool has_own_news = game_has_secrets(g) && (viewer == HM_SPECTATOR || viewer >= 0);
        if (viewer != HM_UMPIRE && !has_own_news)
            continue;
        require(hm_events_view(g->seen, g->events, viewer));
        g->settings.write_news(game_news(g, viewer), g->seen, g->state);
    }
}

hm_status game_apply(game *g, const hm_action *action, hm_error *error)
{
    hm_status status = hm_apply(g->state, g->state, action, g->events, error);
    if (status == HM_OK) {
        g->step++;
        spread_news(g);
    }
    return status;
}

hm_status game_apply_text(game *g, const char *line, hm_error *error)
{
    hm_action action;
    hm_status status = hm_action_parse(&action, g->state, line, error);
    return status == HM_OK ? game_apply(g, &action, error) : status;
}

void game_play_step(game *g, hm_bot *stand_in)
{
    int actor = hm_to_act(g->state);
    hm_bot *bot = actor >= 0 && g->bots[actor] ? g->bots[actor] : stand_in;
    hm_action action = choose_action(g->state, bot, g->settings.seed, g->step);
    require(game_apply(g, &action, NULL));
}

const hm_state *game_view(game *g, int viewer)
{
    require(hm_state_view(g->view, g->state, viewer));
    return g->view;
}

int game_list_legal(game *g, const hm_state *view)
{
    int32_t count = hm_legal(g->legal, g->info.legal_limit, view);
    return count == HM_ERROR_SECRET ? 0 : require(count);
}
