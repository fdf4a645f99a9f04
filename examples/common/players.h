/* Who plays, and where their chance comes from. */
#ifndef EXAMPLES_COMMON_PLAYERS_H
#define EXAMPLES_COMMON_PLAYERS_H

#include "common/text.h"

/* The names given to --players, one for each side. */
typedef struct lineup {
    int count;
    text names[HM_MAX_SIDES];
} lineup;

/* Reads `A,B`. A single name plays every side; any other number must be `sides`. */
void lineup_read(lineup *players, const char *list, int sides);
void lineup_free(lineup *players);

/* Makes the bot of that name. An unknown name is bad usage. */
hm_bot *make_bot(const hm_scenario *scenario, const char *name);

/* A seed that differs from run to run, and is short enough to type. */
uint64_t pick_seed(void);

/* Rolls the die that is due, or else asks the bot. Each step of a game has its own generator, so a
 * game goes on alike from any step, given only the seed and the step's number. */
hm_action choose_action(const hm_state *state, hm_bot *bot, uint64_t seed, uint64_t step);

#endif
