/* What the command line asks for. */
#ifndef HM_SIM_OPTIONS_H
#define HM_SIM_OPTIONS_H

#include "batch.h"
#include "common/overrides.h"

typedef struct options {
    const char **operands; /* the scenario, or under --merge the files */
    int operand_count;
    const char *players, *save, *round_robin;
    overrides changes;
    uint64_t games, game, seed, threads, shard, shards;
    bool has_seed, swap, json, csv, merge;
} options;

/* Exits on bad usage. */
options options_read(char **argv);
void options_free(options *chosen);

/* Loads the scenario as the options change it, and seats the players for all its games. False
 * after reporting its problems. */
bool batch_open(batch *b, const options *chosen);
void batch_close(batch *b);

/* Plays every pair of some armies against each other, and prints how they fared. False after
 * reporting a problem with one. */
bool play_round_robin(options *chosen);

#endif
