/* One game of the soak, with every invariant checked after every step. */
#ifndef HM_TESTS_SOAK_GAME_H
#define HM_TESTS_SOAK_GAME_H

#include <horsemusket/horsemusket.h>

#include <stdbool.h>

/* All that the games of one scenario need. */
typedef struct table {
    hm_state *opening, *state, *spare;
    hm_events *events;
    hm_bot *greedy;
    hm_action *legal;
    int32_t legal_limit;
    bool prints_actions;
} table;

typedef struct outcome {
    const char *fault; /* NULL, or what was wrong with the last step; lent until the next game */
    long long steps, losses;
} outcome;

/* False if there is no memory. Clear it either way. */
bool lay_table(table *t, const hm_scenario *scenario);
void clear_table(table *t);

/* Leaves the last position in the table's `state`. The number decides the players and the dice. */
outcome play_game(table *t, long long number);

/* Lends an error's text until the next call. */
const char *text_of(const hm_error *error);

#endif
