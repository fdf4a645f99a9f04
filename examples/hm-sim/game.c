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

static void take_step(played *game, hm_record *record, const bots *by_side)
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
        take_step(game, inner, &by_side);
    bots_free(&by_side);
    if (hm_to_act(state) == HM_NOBODY)
        require(hm_record_report(record, NULL));
}

hm_record *play_game(played *game, const batch *b, const bots *team)
{
    hm_record *record = NULL;
    bots by_side = {{0}};
    hm_rng seeds;
    for (int side = 0; side < b->players.count; side++)
        by_side.of[side] = team->of[player_in_seat(b, game->number, side)];
    hm_rng_seed_stream(&seeds, b->seed, game->number);
    require(hm_record_new(&record, b->scenario));
    require(hm_record_set_seed(record, hm_rng_next(&seeds)));
    game->decisions = 0;
    game->first_mover = HM_NOBODY;

    const hm_state *state = hm_record_state(record);
    while (hm_to_act(state) != HM_NOBODY) {
        if (is_interrupted()) {
            hm_record_free(record);
            return NULL;
        }
        if (game->first_mover == HM_NOBODY && hm_turn(state) > 0 && hm_to_act(state) != HM_DICE)
            game->first_mover = hm_to_act(state);
        if (hm_subgame_text(NULL, 0, state) >= 0)
            play_subgame(game, b, record);
        else
            take_step(game, record, &by_side);
    }
    require(hm_state_copy(game->end, state));
    return record;
}
