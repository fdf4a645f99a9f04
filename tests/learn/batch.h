/* An environment with every one of its arrays, and players that draw from its masks. */
#ifndef HM_TESTS_LEARN_BATCH_H
#define HM_TESTS_LEARN_BATCH_H

#include "support/game.h"

enum {
    DICE_SEED = 7,
    MOST_GAMES = 4,
    FEATURE_ROWS = 8
};

typedef struct batch {
    hm_env *env;
    hm_env_info shape;
    hm_env_arrays arrays;
    int32_t actors[MOST_GAMES], listed[MOST_GAMES], actions[MOST_GAMES];
    uint8_t done[MOST_GAMES];
    int8_t rewards[MOST_GAMES * HM_MAX_SIDES];
    hm_rng players[MOST_GAMES];
} batch;

/* Its games are those from `first` on, of one endless series. */
void open_batch(batch *b, const hm_scenario *scenario, int games, int first, uint32_t flags);
void close_batch(batch *b);

/* Draws a legal action for each game. It asserts nothing, so any thread may call. */
void draw_actions(batch *b);

int16_t *observation_of(const batch *b, int number);
uint8_t *mask_of(const batch *b, int number);

/* The index of a name in an HM_ENV_ list, or HM_NONE. */
int channel_named(const hm_env *env, int list, const char *name);

#endif
