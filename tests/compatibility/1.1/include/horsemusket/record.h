/** @file
 * The record of a game: undo, redo and seeking, a side's view of it, and saves.
 *
 * Steps are counted from the start of the game: step n is the position after n actions, dice
 * included. docs/records.md describes the file.
 */
#ifndef HORSEMUSKET_RECORD_H
#define HORSEMUSKET_RECORD_H

#include "action.h"
#include "base.h"
#include "dice.h"
#include "event.h"
#include "message.h"
#include "scenario.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A game's actions, and a present position among them. */
typedef struct hm_record hm_record;

/** Begins a record at the scenario's opening position. */
HM_API hm_status hm_record_new(hm_record **record, const hm_scenario *scenario);

/** Frees a record. It does nothing to one that hm_record_subgame() has lent. */
HM_API void hm_record_free(hm_record *record);

/** Lends the present position, or NULL for NULL. It is the same handle for as long as the record
 *  lasts, and changes as the record does. */
HM_API const hm_state *hm_record_state(const hm_record *record);

/** What a record holds. */
enum {
    HM_RECORD_SEEDED = 1,       /**< It has a seed. */
    HM_RECORD_LOADED = 2,       /**< It was read from a save. */
    HM_RECORD_SUBGAME = 4,      /**< It holds the game that its present position awaits. */
    HM_RECORD_GUARDED_UNDO = 8, /**< It does not go back past a die or a revealed secret. */
    HM_RECORD_NO_UNDO = 16,     /**< It does not go back at all. */
    /** A die depends on the turn and on whose roll it is, and not on the steps before it. */
    HM_RECORD_KEYED_DICE = 32
};

/** Where a record stands. */
typedef struct hm_record_info {
    uint32_t size;     /**< `sizeof` this struct. */
    uint32_t flags;    /**< `HM_RECORD_` bits. */
    int32_t first;     /**< The earliest step: 0, unless a save's history stopped replaying. */
    int32_t step;      /**< The present step. */
    int32_t last;      /**< The latest step, which is past the present one after an undo. */
    const char *notes; /**< The host's notes, or empty. Lent until they are next set. */
    uint64_t seed;     /**< The seed, or 0. */
} hm_record_info;

/** Fetches those facts. */
HM_API hm_status hm_record_describe(hm_record_info *info, const hm_record *record);

/** Gives a record a seed, which its saves keep. */
HM_API hm_status hm_record_set_seed(hm_record *record, uint64_t seed);

/** Sets the terms of play, which saves keep and a game within the game inherits: at most one of
 *  ::HM_RECORD_GUARDED_UNDO and ::HM_RECORD_NO_UNDO, with or without ::HM_RECORD_KEYED_DICE. A
 *  record begins with none. */
HM_API hm_status hm_record_set_policy(hm_record *record, uint32_t flags);

/** Starts the generator for the next action, which is the seed's stream of the present step, or
 *  under ::HM_RECORD_KEYED_DICE that of the die that is due. Give it to hm_roll() or
 *  hm_bot_choose(), and a resumed game goes on as the unbroken one would. ::HM_ERROR_UNAVAILABLE
 *  without a seed. */
HM_API hm_status hm_record_rng(hm_rng *rng, const hm_record *record);

/** Copies text of the host's own, such as who is playing, to be kept in saves. It must be UTF-8
 *  with no control code but line breaks. */
HM_API hm_status hm_record_set_notes(hm_record *record, const char *notes);

/** @name Playing and going back
 *  @{ */

/** As hm_apply(), on the present position. Whatever could have been redone is forgotten. */
HM_API hm_status hm_record_apply(hm_record *record, const hm_action *action, hm_events *events,
                                 hm_error *error);

/** Gives the number that ties an action to the position that @p viewer sees. It is the hash of that
 *  view, unless the viewer has already seen an action taken from the same view; then it is a new
 *  number each time. Steps that are hidden from the viewer do not change it. */
HM_API hm_status hm_record_stamp(uint64_t *stamp, const hm_record *record, int32_t viewer);

/** ::HM_OK if that is still the viewer's stamp, and otherwise ::HM_ERROR_ILLEGAL. Ask before
 *  applying an action that came with one, and a doubled click or a resent packet does nothing. */
HM_API hm_status hm_record_check_stamp(const hm_record *record, int32_t viewer, uint64_t stamp,
                                       hm_error *error);

/** Goes back one step, as hm_record_seek() would. ::HM_ERROR_UNAVAILABLE at the first. */
HM_API hm_status hm_record_undo(hm_record *record);

/** Goes forward one step, and tells @p events, which may be NULL. ::HM_ERROR_UNAVAILABLE at the
 *  last. */
HM_API hm_status hm_record_redo(hm_record *record, hm_events *events);

/** Goes to any step from the first to the last. However long the game, this replays at most 64
 *  actions, and allocates nothing, besides what hm_record_crossings() needs under
 *  ::HM_RECORD_GUARDED_UNDO. ::HM_ERROR_ILLEGAL if the record's policy forbids it. */
HM_API hm_status hm_record_seek(hm_record *record, int32_t step);

/** Says whether hm_record_seek() would go to @p step, and if not, why. */
HM_API hm_status hm_record_check_seek(const hm_record *record, int32_t step, hm_error *error);

/** Fetches the action that was taken at @p step, and led to the next. */
HM_API hm_status hm_record_action(hm_action *action, const hm_record *record, int32_t step);

/** Overwrites @p state with the position at @p step, and @p events with those of the action that
 *  led to it, without moving the record. Either may be NULL. */
HM_API hm_status hm_record_recall(hm_state *state, hm_events *events, const hm_record *record,
                                  int32_t step);

/** What going back would take back that the players cannot forget. */
enum {
    HM_CROSSES_DIE = 1,   /**< A die was rolled. */
    HM_CROSSES_SECRET = 2 /**< A side learnt something that had been hidden from it. */
};

/** The `HM_CROSSES_` bits of the actions between an earlier @p step and the present one, or a
 *  negative ::hm_status. */
HM_API int32_t hm_record_crossings(const hm_record *record, int32_t step);

/** Makes a new record of what @p viewer may know, up to the present step. It never has the seed,
 *  the notes, a sub-game or another side's standing orders.
 *
 *  In a game with secrets a side's or a spectator's holds the present view and the actions that the
 *  viewer witnessed, numbered afresh. It can be read and saved, but a call that would have to
 *  replay it gives ::HM_ERROR_SECRET. */
HM_API hm_status hm_record_view(hm_record **view, const hm_record *record, int32_t viewer);

/** @}
 *  @name What has happened
 *  @{ */

/** How a unit left play. Its status says whether it was lost, or left unharmed. */
typedef struct hm_loss {
    uint32_t size;     /**< `sizeof` this struct. */
    int32_t turn;      /**< When, or ::HM_NONE if the record cannot be replayed that far back. */
    hm_message reason; /**< Why: the event that removed it, or a plain one if that is not known. */
    int32_t located;   /**< 1 if the viewer knows where it last stood, as the next three give it. */
    int32_t place;     /**< Its last place, or ::HM_NONE. */
    hm_point at;       /**< Its last centre. */
    int32_t facing;    /**< Its last facing, or ::HM_NONE. */
    int32_t reserved;  /**< Zero. */
} hm_loss;

/** Fetches what @p viewer knows of how a unit left play. ::HM_ERROR_UNAVAILABLE if it has not, and
 *  ::HM_ERROR_SECRET if it is hidden. */
HM_API hm_status hm_record_loss(hm_loss *loss, const hm_record *record, int32_t viewer,
                                int32_t unit);

/** Overwrites @p events with a summary of what @p viewer has seen up to the present step: for each
 *  side its losses and attacks, and then what each of its units did, and how it left play. This
 *  replays the whole record. docs/queries.md lists the messages. */
HM_API hm_status hm_record_summary(hm_events *events, const hm_record *record, int32_t viewer);

/** @}
 *  @name Standing orders
 *  @{ */

/** Replaces a side's standing orders, by which a match answers for it when a person would otherwise
 *  be interrupted. Each line is `always|never|bot|ask DECISION [for UNIT]`, such as
 *  `never evade for hussars` or `bot any`. They are saved with the record, and undo leaves them.
 *  An error has the line at fault, and changes nothing. */
HM_API hm_status hm_record_set_orders(hm_record *record, int32_t side, const char *text,
                                      hm_error *error);

/** Writes a side's standing orders, one to a line. */
HM_API int32_t hm_record_orders(char *buffer, int32_t capacity, const hm_record *record,
                                int32_t side);

/** Decision @p index of those that standing orders can name under a scenario's rules, or NULL past
 *  the last. The first is `any`. */
HM_API const char *hm_decision_name(const hm_scenario *scenario, int32_t index);

/** @}
 *  @name A game within the game
 *  @{ */

/** Lends the record of the game that the present position awaits (see hm_subgame_text()), and
 *  begins it if need be, with a seed drawn from this record's. It is saved with this record, and
 *  lasts until an action or a report is next applied to this one, or another such game is begun.
 *  ::HM_ERROR_UNAVAILABLE if none is awaited. */
HM_API hm_status hm_record_subgame(hm_record **subgame, hm_record *record, hm_error *error);

/** Once that game is over, applies all the actions that report it, and frees its record.
 *  hm_record_recall() gives their events. */
HM_API hm_status hm_record_report(hm_record *record, hm_error *error);

/** @}
 *  @name Saves
 *  @{ */

/** Writes a save as YAML. ::HM_ERROR_BUDGET if it would be too large to load again. */
HM_API int32_t hm_record_text(char *buffer, int32_t capacity, const hm_record *record);

/** Writes a save to a file. Whatever goes wrong, the file is either the old one or the new. */
HM_API hm_status hm_record_save(const hm_record *record, const char *path, hm_error *error);

/** As hm_record_save(), for a host that saves to one path after every action. Past 2,000 steps it
 *  adds only what has changed to the end of the file, so the cost does not grow with the game. Call
 *  hm_record_save() on leaving, to store the last position itself. */
HM_API hm_status hm_record_keep(hm_record *record, const char *path, hm_error *error);

/** Resumes the save at a path, or begins a record of the scenario at that path or of that bundled
 *  name. A save reads no other file, and takes no `overrides`. */
HM_API hm_status hm_record_load(hm_record **record, const char *name,
                                const hm_load_options *options, hm_error *error);

/** The same from @p length bytes of memory, under the terms of hm_scenario_parse(). */
HM_API hm_status hm_record_parse(hm_record **record, const char *bytes, int32_t length,
                                 const hm_load_options *options, hm_error *error);

/** Says whether the actions of the save that was loaded led to its stored position. If not, the
 *  record began afresh from that position, and this gives ::HM_ERROR_INVALID with the first step
 *  that disagrees. @p agreed, which may be NULL, is lent a record of the steps before that one, or
 *  @p record itself if all is well. */
HM_API hm_status hm_record_verify(const hm_record **agreed, const hm_record *record,
                                  hm_error *error);

/** The same, with an error that @p viewer may be shown. That of hm_record_verify() quotes an action
 *  or a value, which may be a secret. */
HM_API hm_status hm_record_verify_for(const hm_record *record, int32_t viewer, hm_error *error);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
