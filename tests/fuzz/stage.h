/* Stages: positions some way into games of the scenarios in seeds/ and of a few bundled ones, each
 * with an umpire. An input names one by a line such as `raid c`, where `a` is the opening. */
#ifndef HM_TESTS_FUZZ_STAGE_H
#define HM_TESTS_FUZZ_STAGE_H

#include "targets.h"

enum {
    STAGES = 16
};

/* NULL past the last. A name with no `/` is a file in seeds/, and `scripted/` lays a random script
 * over one. */
const char *staged_name(int scenario);

/* Whether it is a file in seeds/ as it stands. Those come first, one for each rule set. */
bool is_small(int scenario);

/* Steps through the stages that seeds start from, which are fewer in a large scenario:
 *
 *     for (int scenario = 0, number = -1; next_seed(&scenario, &number);) */
bool next_seed(int *scenario, int *number);

/* Lends a stage for ever. It is made when it is first asked for. */
const hm_state *stage(int scenario, int number);

/* Reads an input's first line, and gives its length. NULL if it names no stage. */
const hm_state *read_stage(size_t *line_length, const char *bytes, size_t length);

/* Gives an empty input the line that names a stage. */
void write_stage(input *in, int scenario, int number);

/* The action of a player who is mostly greedy, or the roll. False once the game is over. */
bool likely_action(hm_action *action, const hm_state *state, hm_rng *rng);

/* A number between the bounds, with a liking for them and for the neighbours of `present`. */
int32_t awkward_number(hm_rng *rng, int32_t present, int64_t low, int64_t high);

#endif
