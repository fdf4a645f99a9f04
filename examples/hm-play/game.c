#include "game.h"

#include "common/input.h"
#include "common/load.h"

#include <stdlib.h>

static void seat_players(game *g)
{
    const char *names = g->settings.players;
    lineup_read(&g->players, names ? names : "greedy", g->info.side_count);
    if (!names) {
        text_cut(&g->players.names[0], 0);
        text_add(&g->players.names[0], "human");
    }
    for (int side = 0; side < g->players.count; side++) {
        const char *name = text_string(&g->players.names[side]);
        if (!is_word(name, "human"))
            g->bots[side] = make_bot(hm_state_scenario(g->state), name);
    }
}

game *game_begin(hm_record *record, const game_settings *settings)
{
    game *g = reallocate(NULL, 1, sizeof *g);
    *g = (game){.settings = *settings, .info = {.size = sizeof g->info}, .record = record};
    g->state = hm_record_state(record);
    const hm_scenario *scenario = hm_state_scenario(g->state);
    require(hm_scenario_describe(&g->info, scenario));
    require(hm_state_new(&g->view, scenario));
    require(hm_state_new(&g->past, scenario));
    require(hm_events_new(&g->events, scenario));
    require(hm_odds_new(&g->odds, scenario));
    g->legal = reallocate(NULL, (size_t)g->info.legal_limit, sizeof *g->legal);
    seat_players(g);
    g->fixed_viewer = settings->view ? find_viewer(g->state, settings->view) : HM_NOBODY;
    game_recall_told(g);
    return g;
}

void game_free(game *g)
{
    text_free(&g->news);
    for (int side = 0; side < HM_MAX_SIDES; side++)
        hm_bot_free(g->bots[side]);
    lineup_free(&g->players);
    free(g->legal);
    hm_odds_free(g->odds);
    hm_events_free(g->events);
    hm_state_free(g->past);
    hm_state_free(g->view);
    free(g);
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

int game_count_humans(const game *g)
{
    int count = 0;
    for (int side = 0; side < g->info.side_count; side++)
        count += game_is_human(g, side);
    return count;
}

const char *game_side_name(const game *g, int side)
{
    return actor_name(g->state, side);
}

/* With several people, anyone may be looking. Bots have no one to hide from. */
int game_onlooker(const game *g)
{
    if (g->fixed_viewer != HM_NOBODY)
        return g->fixed_viewer;
    for (int side = 0; game_count_humans(g) == 1 && side < g->info.side_count; side++)
        if (game_is_human(g, side))
            return side;
    return game_count_humans(g) == 0 ? HM_UMPIRE : HM_SPECTATOR;
}

bool game_is_typed(const game *g, int actor)
{
    return actor == HM_DICE ? g->settings.manual_dice : game_is_human(g, actor);
}

bool game_awaits_input(const game *g)
{
    return game_is_typed(g, hm_to_act(g->state));
}

static hm_status apply(game *g, const hm_action *action, hm_error *error)
{
    hm_status status = hm_record_apply(g->record, action, NULL, error);
    if (status == HM_OK)
        game_save(g);
    return status;
}

hm_status game_apply_text(game *g, const char *line, hm_error *error)
{
    hm_action action;
    hm_status status = hm_action_parse(&action, g->state, line, error);
    return status == HM_OK ? apply(g, &action, error) : status;
}

void game_play_step(game *g, hm_bot *stand_in)
{
    int actor = hm_to_act(g->state);
    hm_action action;
    hm_rng rng;
    require(hm_record_rng(&rng, g->record));
    if (actor == HM_DICE)
        require(hm_roll(&action, g->state, &rng));
    else
        require(hm_bot_choose(&action, g->bots[actor] ? g->bots[actor] : stand_in, g->state, &rng));
    require(apply(g, &action, NULL));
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

hm_status game_find_odds(game *g, int viewer, const char *action, uint32_t flags, hm_error *error)
{
    hm_odds_options options = {.size = sizeof options, .flags = flags};
    const hm_state *view = game_view(g, viewer);
    hm_action parsed;
    hm_status status = action[0] ? hm_action_parse(&parsed, view, action, error) : HM_OK;
    if (status != HM_OK)
        return status;
    return hm_odds_find(g->odds, view, action[0] ? &parsed : NULL, &options, error);
}

bool game_awaits_subgame(const game *g)
{
    return hm_subgame_text(NULL, 0, g->state) >= 0;
}

/* The side of the outer game that plays a side of the inner: its namesake, or else by order. */
static int outer_side(const game *g, const hm_state *inner, int side)
{
    int namesake = find_side(g->state, actor_name(inner, side));
    return namesake != HM_NOBODY ? namesake : side % g->info.side_count;
}

static _Noreturn void fail_subgame(const hm_error *error)
{
    report_error(error);
    fail("cannot play the game within this game");
}

game *game_enter(game *g)
{
    hm_record *record = NULL;
    hm_error error = {.size = sizeof error};
    if (hm_record_subgame(&record, g->record, &error) != HM_OK)
        fail_subgame(&error);
    if (!(describe_record(record).flags & HM_RECORD_SEEDED))
        require(hm_record_set_seed(record, describe_record(g->record).seed + 1));

    const hm_state *state = hm_record_state(record);
    game_settings settings = g->settings;
    text players = {0};
    hm_side side = {.size = sizeof side};
    settings.view = g->fixed_viewer >= 0 ? "spectator" : settings.view;
    for (int i = 0; hm_side_get(&side, state, i) == HM_OK; i++) {
        int played_by = outer_side(g, state, i);
        text_add(&players, "%s%s", i > 0 ? "," : "", text_string(&g->players.names[played_by]));
        settings.view = played_by == g->fixed_viewer ? side.name : settings.view;
    }
    settings.players = text_string(&players);
    game *inner = game_begin(record, &settings);
    inner->outer = g;
    inner->settings.players = NULL;
    text_free(&players);
    return inner;
}

game *game_leave(game *inner)
{
    game *g = inner->outer;
    hm_error error = {.size = sizeof error};
    game_free(inner);
    if (hm_record_report(g->record, &error) != HM_OK)
        fail_subgame(&error);
    game_save(g);
    return g;
}
