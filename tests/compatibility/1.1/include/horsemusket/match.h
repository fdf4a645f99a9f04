/** @file
 * A match: one game with its players and its dice, and the games within it.
 *
 * The host supplies what people decide. The match rolls the dice, asks the bots, and goes into a
 * campaign's battles and out again. Each step draws on the generator that hm_record_rng() would
 * give, so the same seed and the same people's actions make the same game, with or without a
 * record, however the calls are sliced.
 */
#ifndef HORSEMUSKET_MATCH_H
#define HORSEMUSKET_MATCH_H

#include "action.h"
#include "base.h"
#include "bot.h"
#include "event.h"
#include "message.h"
#include "record.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A game in progress, and who plays it. One thread may use it at a time. */
typedef struct hm_match hm_match;

/** Ways to play. */
enum {
    HM_MATCH_MANUAL_DICE = 1, /**< The host supplies each die, as it does a person's action. */
    HM_MATCH_BOTS_ONLY = 2    /**< `human` is refused as an unknown player. */
};

/** How to play. Pass NULL for the defaults; every field may be left zero. */
typedef struct hm_match_options {
    uint32_t size;  /**< `sizeof` this struct. */
    uint32_t flags; /**< `HM_MATCH_` bits. */
    /** `human` or a name for hm_bot_new(): one for each side with commas between, or one for all.
     *  NULL means `human`. In a game within the game each plays the side of the same name. */
    const char *players;
    uint64_t seed;     /**< For the dice and the bots, unless a record has its own. */
    uint64_t rotation; /**< Side 0 goes to the player so many places down the list, and so round. */
} hm_match_options;

/** Begins a match that keeps no history, and so costs little more than bare states do. */
HM_API hm_status hm_match_new(hm_match **match, const hm_scenario *scenario,
                              const hm_match_options *options, hm_error *error);

/** Begins a match from the present position of a record, which keeps its history for undo and
 *  saves. If it succeeds the record is the match's to free, and hm_match_record() lends it. */
HM_API hm_status hm_match_resume(hm_match **match, hm_record *record,
                                 const hm_match_options *options, hm_error *error);

/** Frees a match. */
HM_API void hm_match_free(hm_match *match);

/** Lends the whole position of the game in hand, or NULL for NULL. A game within the game has a
 *  handle and a scenario of its own, which last until it is reported. */
HM_API const hm_state *hm_match_state(const hm_match *match);

/** Lends the record of the outermost game for a @p depth of 0, of the game within it for 1, and so
 *  on; or NULL if there is none. Save the outermost, which holds the others. Only that of the game
 *  in hand may be sought in or played on. */
HM_API hm_record *hm_match_record(const hm_match *match, int32_t depth);

/** Where a match stands. */
typedef struct hm_match_info {
    uint32_t size;   /**< `sizeof` this struct. */
    int32_t depth;   /**< How many games lie around the game in hand. */
    uint32_t humans; /**< Bit n is set if a person plays its side n. */
    /** The first side of the outermost game to decide anything after set-up, or ::HM_NOBODY. */
    int32_t first_mover;
    uint64_t decisions;          /**< How many actions its players have taken, in all its games. */
    int32_t seats[HM_MAX_SIDES]; /**< For each side of the game in hand, its player's index. */
    /** The players' names in the order given, then empty. Lent by the match. */
    const char *players[HM_MAX_SIDES];
} hm_match_info;

/** Fetches those facts. */
HM_API hm_status hm_match_describe(hm_match_info *info, const hm_match *match);

/** What comes next in a match. */
enum {
    HM_AWAITS_NOTHING = 0, /**< The outermost game is over. */
    HM_AWAITS_HOST = 1,    /**< A person's action, or a manual die. */
    HM_AWAITS_BOT = 2,     /**< A bot's action. */
    HM_AWAITS_DIE = 3,     /**< A die that the match rolls. */
    HM_AWAITS_SUBGAME = 4, /**< Going into a game within the game in hand, new or saved. */
    HM_AWAITS_REPORT = 5,  /**< Reporting the game in hand, which is over, and leaving it. */
    HM_AWAITS_ORDERS = 6   /**< A person's action that hm_record_set_orders() has settled. */
};

/** An `HM_AWAITS_` constant. Whatever a later version adds is a case for hm_match_step(). */
HM_API int32_t hm_match_awaits(const hm_match *match);

/** As hm_apply(), on the game in hand. */
HM_API hm_status hm_match_apply(hm_match *match, const hm_action *action, hm_events *events,
                                hm_error *error);

/** Does the one thing that is awaited. Where that is the host, it rolls the die, or lets `greedy`
 *  stand in for the person. @p events may be NULL, and is otherwise for the game in hand; going
 *  into a game or out of one only empties it, and hm_record_recall() has the events of a report.
 *  ::HM_ERROR_UNAVAILABLE if nothing is awaited. */
HM_API hm_status hm_match_step(hm_match *match, hm_events *events, hm_error *error);

/** Takes steps until the host or nothing is awaited. A failure keeps the steps before it. */
HM_API hm_status hm_match_run(hm_match *match, hm_error *error);

/** As hm_bot_think(), for the bot or the stand-in of the side to act, so that a host can keep its
 *  frame rate. It plays nothing: hm_match_step() finishes the thought and acts on it. Returns 0 if
 *  there is no choice to think about. */
HM_API int32_t hm_match_think(hm_match *match, int32_t work);

/** As hm_bot_hint(), of that thought. ::HM_ERROR_UNAVAILABLE if none has begun in this position. */
HM_API hm_status hm_match_hint(hm_hint *hint, const hm_match *match, int32_t index);

/** Lends the bot that plays a side of the game in hand, or stands in for it, so that it can be
 *  given weights; NULL if there is no such side. It lasts as long as that game is in hand. This
 *  ends any thought that hm_match_think() began. */
HM_API hm_bot *hm_match_bot(hm_match *match, int32_t side);

/** Where an undo should go: the latest earlier step of the game in hand that awaited the host. Ask
 *  hm_record_crossings() about it, and go there by hm_record_seek(). ::HM_ERROR_UNAVAILABLE if
 *  there is none. */
HM_API int32_t hm_match_undo_step(const hm_match *match);

/** The same for a redo: the next such step, or else the last. */
HM_API int32_t hm_match_redo_step(const hm_match *match);

#ifdef __cplusplus
}
#endif
#endif
