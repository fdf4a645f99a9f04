/* Playing many games between bots, and counting how they went. */
#ifndef HM_SIM_BATCH_H
#define HM_SIM_BATCH_H

#include "common/players.h"

typedef struct batch {
    const hm_scenario *scenario;
    lineup players;
    uint64_t games, seed;
    bool swap; /* the players move round one seat with each game */
} batch;

/* Every field is a sum over games, so tallies of any parts of a batch add up to the whole. */
typedef struct tally {
    uint64_t games, draws, decisions, turns, digest;
    uint64_t wins[HM_MAX_SIDES]; /* by player, not by seat */
} tally;

/* A game depends only on the batch's seed and its own number. */
tally play_batch(const batch *b);

void print_table(const batch *b, const tally *total);
void print_json(const batch *b, const tally *total);

#endif
