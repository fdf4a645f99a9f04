/* What a batch came to. Every count is a sum, a least or a greatest over its games, so the results
 * of its parts add up to those of the whole. */
#ifndef HM_SIM_RESULTS_H
#define HM_SIM_RESULTS_H

#include "batch.h"

enum {
    MOST_SHARDS = 1000000
};

/* Counts under a name: of an ending, in `count`; or of one side's units of a type. */
typedef struct heading {
    int side;
    text name;
    uint64_t count, lost;
} heading;

typedef struct headings {
    heading *items; /* in order of side and name */
    int count;
} headings;

/* Adds to the heading of that side and name, which is made if need be. */
void headings_add(headings *list, int side, const char *name, uint64_t count, uint64_t lost);

typedef struct results {
    /* Which batch it is. */
    text title;
    lineup players, sides;
    uint64_t fingerprint, seed, planned;
    bool swap;
    uint64_t shard, shards; /* both 0 for the whole */

    uint64_t games, draws, decisions, digest;
    uint64_t turns, squared_turns, shortest, longest;
    uint64_t wins[HM_MAX_SIDES], side_wins[HM_MAX_SIDES], first_mover_wins;
    headings endings, losses;
} results;

/* Describes a batch of which no game has been played. */
results results_begin(const batch *b);

void results_add_game(results *r, const batch *b, const played *game);
void results_add(results *whole, const results *part);
void results_free(results *r);

/* Reads the parts that --shard --json printed, one a line, from files or `-`. Fails unless they are
 * all the parts of one batch. */
results results_merge(const char *const *paths, int count);

void print_table(const results *r);
void print_json(const results *r);
void print_csv_header(int sides);
void print_csv_row(const batch *b, const played *game);

/* Wilson's 95% interval for a share of some games. */
typedef struct share {
    double mean, low, high;
} share;

share share_of(double successes, uint64_t games);

/* Adds a key to an open JSON object, or with NULL an item to a list, and a comma if one is due. */
void json_key(text *json, const char *key);
void json_count(text *json, const char *key, uint64_t count);
void json_string(text *json, const char *key, const char *string);
void json_share(text *json, const char *key, share s);

#endif
