/** @file
 * Tallies: what a batch of matches came to.
 *
 * Every figure is a sum, a least or a greatest over the games. So they may be added in any order,
 * and parts of a batch that were played on different machines merge to just what the whole gives.
 */
#ifndef HORSEMUSKET_TALLY_H
#define HORSEMUSKET_TALLY_H

#include "base.h"
#include "match.h"
#include "message.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The results of some games of one scenario between the same players. */
typedef struct hm_tally hm_tally;

/** Limits. */
enum {
    HM_MAX_SHARDS = 1000000 /**< The most parts of a batch. */
};

/** Which batch a tally is of. It is only reported, and compared when parts are merged. Pass NULL
 *  for the defaults; every field may be left zero. */
typedef struct hm_tally_options {
    uint32_t size;  /**< `sizeof` this struct. */
    int32_t swap;   /**< 1 if the players change seats from game to game. */
    uint64_t seed;  /**< From which the games' seeds are drawn. */
    uint64_t games; /**< How many are planned, over all parts. */
    int32_t shard;  /**< Which part this is, from 1; or 0 for the whole. */
    int32_t shards; /**< How many parts there are; or 0 for the whole. */
} hm_tally_options;

/** Makes an empty tally for matches with the scenario and the players of @p model. */
HM_API hm_status hm_tally_new(hm_tally **tally, const hm_match *model,
                              const hm_tally_options *options);

/** Frees a tally. */
HM_API void hm_tally_free(hm_tally *tally);

/** Adds a match that is over, as game @p number of the batch. After ::HM_ERROR_MEMORY, here or in
 *  a merge, the rows may count some of what was to be added. */
HM_API hm_status hm_tally_add(hm_tally *tally, const hm_match *match, uint64_t number);

/** Adds what hm_tally_json() wrote of one part of a batch. Begin with a NULL tally, which the first
 *  part makes. ::HM_ERROR_INVALID if the text is no part, is of another batch, or has been added.
 */
HM_API hm_status hm_tally_merge(hm_tally **tally, const char *bytes, int32_t length,
                                hm_error *error);

/** A tally's figures. Its texts are lent by the tally. */
typedef struct hm_tally_info {
    uint32_t size;                     /**< `sizeof` this struct. */
    int32_t side_count;                /**< How much of each list is filled. */
    const char *scenario;              /**< Its name. */
    const char *sides[HM_MAX_SIDES];   /**< Their names, then NULL. */
    const char *players[HM_MAX_SIDES]; /**< Their names in the order given, then NULL. */
    uint64_t fingerprint;              /**< The scenario's. */
    uint64_t seed;                     /**< The batch's. */
    uint64_t planned;                  /**< The batch's `games`. */
    int32_t swap;                      /**< The batch's. */
    int32_t shard;                     /**< The batch's; 0 after a merge. */
    int32_t shards;                    /**< The batch's. */
    int32_t missing;                   /**< The first part still to be merged, or 0. */
    uint64_t games;                    /**< How many have been added. */
    uint64_t wins[HM_MAX_SIDES];       /**< By player. */
    uint64_t side_wins[HM_MAX_SIDES];  /**< By side. */
    uint64_t draws;                    /**< Games that no side won. */
    uint64_t first_mover_wins;         /**< Games won by the side that moved first. */
    uint64_t decisions;                /**< Actions by players, in all. */
    uint64_t turns;                    /**< The sum of the games' lengths in turns. */
    uint64_t squared_turns;            /**< The sum of their squares. */
    uint64_t shortest;                 /**< The least of them. */
    uint64_t longest;                  /**< The greatest. */
    uint64_t digest;                   /**< A hash of every game's number and last position. */
} hm_tally_info;

/** Fetches those figures. */
HM_API hm_status hm_tally_describe(hm_tally_info *info, const hm_tally *tally);

/** How often games ended in one way, or how one side's units of one type fared. */
typedef struct hm_tally_row {
    uint32_t size;    /**< `sizeof` this struct. */
    int32_t side;     /**< ::HM_NOBODY for an ending. */
    const char *name; /**< The ending's key, or the type. Lent by the tally. */
    uint64_t count;   /**< Of games, or of units fielded. */
    uint64_t lost;    /**< Of those units. */
} hm_tally_row;

/** Fetches a row. They are in order of side and name, so the endings come first. Past the last it
 *  gives ::HM_ERROR_ARGUMENT. */
HM_API hm_status hm_tally_get(hm_tally_row *row, const hm_tally *tally, int32_t index);

/** Writes a tally as a JSON object, with the keys that docs/balance.md lists. */
HM_API int32_t hm_tally_json(char *buffer, int32_t capacity, const hm_tally *tally);

/** A share of some games, from 0 to 1, with Wilson's 95% interval. */
typedef struct hm_share {
    uint32_t size; /**< `sizeof` this struct. */
    double mean;   /**< The share that was seen; 0 of no games. */
    double low;    /**< The least that the true share is likely to be. */
    double high;   /**< The greatest. */
} hm_share;

/** Works one out. @p halves is twice the successes, so that a draw can count as half a win. */
HM_API hm_status hm_share_get(hm_share *share, uint64_t halves, uint64_t games);

#ifdef __cplusplus
}
#endif
#endif
