/* Playing many games between bots. A game depends only on the batch's seed and its own number. */
#ifndef HM_SIM_BATCH_H
#define HM_SIM_BATCH_H

#include "common/players.h"

#include <horsemusket/record.h>

typedef struct batch {
    hm_scenario *scenario;
    hm_state *opening;
    lineup players;
    uint64_t seed;
    uint64_t first, stride, games; /* the games are numbered first, first + stride, and so on */
    bool swap;                     /* the players move round one seat with each game */
    int threads;
} batch;

/* How one game went. */
typedef struct played {
    uint64_t number, decisions;
    int first_mover; /* the first side to decide anything after set-up, or HM_NOBODY */
    hm_state *end;
} played;

/* A bot for each player, for one thread. */
typedef struct bots {
    hm_bot *of[HM_MAX_SIDES];
} bots;

bots bots_make(const batch *b);
void bots_free(bots *team);

/* Which of the players has that side in that game. */
int player_in_seat(const batch *b, uint64_t number, int side);

/* These play game `game->number`, and fill in the rest. After an interrupt it may not be over. */
void play_game(played *game, const batch *b, const bots *team);
hm_record *record_game(played *game, const batch *b, const bots *team);

/* Plays the games on several threads, and shows them to `take` one at a time, in order. If it is
 * interrupted, those shown are the first so many. */
void play_batch(const batch *b, void (*take)(void *context, const played *game), void *context);

/* One for each core. */
int usual_threads(void);

#endif
