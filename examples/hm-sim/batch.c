#include "batch.h"

static uint64_t mix(uint64_t value, uint64_t game)
{
    hm_rng rng;
    hm_rng_seed_stream(&rng, value, game);
    return hm_rng_next(&rng);
}

static int player_in_seat(const batch *b, uint64_t game, int seat)
{
    return (int)(((uint64_t)seat + (b->swap ? game : 0)) % (uint64_t)b->players.count);
}

static void play_game(tally *total, hm_state *state, const batch *b, hm_bot **bots, uint64_t game)
{
    uint64_t seed = mix(b->seed, game);
    for (uint64_t step = 0; hm_to_act(state) != HM_NOBODY; step++) {
        int actor = hm_to_act(state);
        hm_bot *bot = actor == HM_DICE ? NULL : bots[player_in_seat(b, game, actor)];
        hm_action action = choose_action(state, bot, seed, step);
        require(hm_apply(state, state, &action, NULL, NULL));
        total->decisions += actor != HM_DICE;
    }

    hm_result result = {.size = sizeof result};
    require(hm_result_get(&result, state));
    if (result.winner == HM_NOBODY)
        total->draws++;
    else
        total->wins[player_in_seat(b, game, result.winner)]++;
    total->games++;
    total->turns += (uint64_t)hm_turn(state);
    total->digest += mix(hm_state_hash(state), game);
}

tally play_batch(const batch *b)
{
    tally total = {0};
    hm_bot *bots[HM_MAX_SIDES] = {0};
    hm_state *opening = NULL, *state = NULL;
    for (int i = 0; i < b->players.count; i++)
        bots[i] = make_bot(b->scenario, text_string(&b->players.names[i]));
    require(hm_state_new(&opening, b->scenario));
    require(hm_state_new(&state, b->scenario));

    for (uint64_t game = 0; game < b->games; game++) {
        require(hm_state_copy(state, opening));
        play_game(&total, state, b, bots, game);
    }

    hm_state_free(state);
    hm_state_free(opening);
    for (int i = 0; i < b->players.count; i++)
        hm_bot_free(bots[i]);
    return total;
}
