/* One game of a batch. */
#include "batch.h"
#include "console.h"

#include <string.h>

bots bots_make(const batch *b)
{
    bots team = {{0}};
    for (int i = 0; i < b->players.count; i++)
        team.of[i] = make_bot(b->scenario, text_string(&b->players.names[i]));
    return team;
}

void bots_free(bots *team)
{
    for (int i = 0; i < HM_MAX_SIDES; i++)
        hm_bot_free(team->of[i]);
}

int player_in_seat(const batch *b, uint64_t number, int side)
{
    return (int)(((uint64_t)side + (b->swap ? number - 1 : 0)) % (uint64_t)b->players.count);
}

static void take_recorded_step(played *game, hm_record *record, const bots *by_side)
{
    const hm_state *state = hm_record_state(record);
    int actor = hm_to_act(state);
    hm_action action;
    hm_rng rng;
    require(hm_record_rng(&rng, record));
    require(actor == HM_DICE ? hm_roll(&action, state, &rng)
                             : hm_bot_choose(&action, by_side->of[actor], state, &rng));
    require(hm_record_apply(record, &action, NULL, NULL));
    game->decisions += actor != HM_DICE;
}

/* The side of a campaign that has this side's name in one of its battles, or else its index. */
static int side_in_campaign(const hm_state *campaign, const hm_side *side, int index)
{
    hm_side other = {.size = sizeof other};
    for (int i = 0; hm_side_get(&other, campaign, i) == HM_OK; i++)
        if (strcmp(other.name, side->name) == 0)
            return i;
    return index;
}

static void play_subgame(played *game, const batch *b, hm_record *record)
{
    hm_record *inner = NULL;
    hm_side side = {.size = sizeof side};
    bots by_side = {{0}};
    require(hm_record_subgame(&inner, record, NULL));
    const hm_state *state = hm_record_state(inner);
    for (int i = 0; hm_side_get(&side, state, i) == HM_OK; i++) {
        int seat = side_in_campaign(hm_record_state(record), &side, i);
        const text *name = &b->players.names[player_in_seat(b, game->number, seat)];
        by_side.of[i] = make_bot(hm_state_scenario(state), text_string(name));
    }
    while (hm_to_act(state) != HM_NOBODY && !is_interrupted())
        take_recorded_step(game, inner, &by_side);
    bots_free(&by_side);
    if (hm_to_act(state) == HM_NOBODY)
        require(hm_record_report(record, NULL));
}

static bots seat_bots(const batch *b, const bots *team, uint64_t number)
{
    bots by_side = {{0}};
    for (int side = 0; side < b->players.count; side++)
        by_side.of[side] = team->of[player_in_seat(b, number, side)];
    return by_side;
}

/* Readies a game, and gives its seed. */
static uint64_t begin_game(played *game, const batch *b)
{
    hm_rng seeds;
    hm_rng_seed_stream(&seeds, b->seed, game->number);
    game->decisions = 0;
    game->first_mover = HM_NOBODY;
    return hm_rng_next(&seeds);
}

static void note_first_mover(played *game, const hm_state *state)
{
    if (game->first_mover == HM_NOBODY && hm_turn(state) > 0 && hm_to_act(state) != HM_DICE)
        game->first_mover = hm_to_act(state);
}

static bool awaits_subgame(const hm_state *state)
{
    return hm_subgame_text(NULL, 0, state) >= 0;
}

hm_record *record_game(played *game, const batch *b, const bots *team)
{
    hm_record *record = NULL;
    bots by_side = seat_bots(b, team, game->number);
    require(hm_record_new(&record, b->scenario));
    require(hm_record_set_seed(record, begin_game(game, b)));
    const hm_state *state = hm_record_state(record);
    while (hm_to_act(state) != HM_NOBODY && !is_interrupted()) {
        note_first_mover(game, state);
        if (awaits_subgame(state))
            play_subgame(game, b, record);
        else
            take_recorded_step(game, record, &by_side);
    }
    require(hm_state_copy(game->end, state));
    return record;
}

/* Keeping a record takes longer than playing, so it is done without one until a game within the
 * game calls for it. Then the same game is played again from the start. */
void play_game(played *game, const batch *b, const bots *team)
{
    hm_state *state = game->end;
    bots by_side = seat_bots(b, team, game->number);
    uint64_t seed = begin_game(game, b);
    require(hm_state_copy(state, b->opening));
    for (uint64_t step = 0; hm_to_act(state) != HM_NOBODY && !is_interrupted(); step++) {
        int actor = hm_to_act(state);
        if (awaits_subgame(state)) {
            hm_record_free(record_game(game, b, team));
            return;
        }
        note_first_mover(game, state);
        hm_action action =
            choose_action(state, actor == HM_DICE ? NULL : by_side.of[actor], seed, step);
        require(hm_apply(state, state, &action, NULL, NULL));
        game->decisions += actor != HM_DICE;
    }
}
