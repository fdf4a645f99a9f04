/** @file
 * Actions: listing, checking and applying them, their text, and the verbs that they are made of.
 */
#ifndef HORSEMUSKET_ACTION_H
#define HORSEMUSKET_ACTION_H

#include "base.h"
#include "event.h"
#include "message.h"

#ifdef __cplusplus
extern "C" {
#endif

/** One step of a game. The verb says which fields it uses, and all others must be zero. The layout
 *  is frozen and has no padding, so actions can be compared and copied as bytes. */
typedef struct hm_action {
    int32_t actor;       /**< A side, ::HM_DICE or ::HM_UMPIRE. */
    int32_t verb;        /**< An index among the scenario's verbs; see hm_verb_find(). */
    int32_t unit;        /**< ::HM_ROLE_UNIT. */
    int32_t target;      /**< ::HM_ROLE_TARGET. */
    int32_t place;       /**< ::HM_ROLE_PLACE. */
    hm_point point;      /**< ::HM_ROLE_POINT. */
    int32_t facing;      /**< ::HM_ROLE_FACING. */
    int32_t distance;    /**< ::HM_ROLE_DISTANCE. */
    int32_t count;       /**< ::HM_ROLE_COUNT. */
    int32_t choice;      /**< ::HM_ROLE_CHOICE. */
    int32_t variant;     /**< ::HM_ROLE_VARIANT. */
    int32_t reserved[4]; /**< Zero. */
} hm_action;

/** Lists the legal actions, in a fixed order, and returns how many there are. There is at least one
 *  until the game is over. Under ::HM_SCENARIO_SAMPLED the list is a useful sample, which may have
 *  no move at all for a unit that is well placed; hm_nearest() says whether it could move. */
HM_API int32_t hm_legal(hm_action *actions, int32_t capacity, const hm_state *state);

/** Lists just those of hm_legal()'s actions that have @p unit in the role ::HM_ROLE_UNIT, and that
 *  verb, in the same order and for less work. Either may be ::HM_NONE, for any. */
HM_API int32_t hm_legal_for(hm_action *actions, int32_t capacity, const hm_state *state,
                            int32_t unit, int32_t verb);

/** Returns ::HM_OK if the action is legal, and otherwise ::HM_ERROR_ILLEGAL with the rule. */
HM_API hm_status hm_check(const hm_state *state, const hm_action *action, hm_error *error);

/** Checks an action, then writes the state after it to @p next, which may be @p state itself.
 *  @p events, which may be NULL, is emptied and told what happened. Nothing is allocated,
 *  but for a copy on which to try an umpire's edit of a state of over 34 KiB. */
HM_API hm_status hm_apply(hm_state *next, const hm_state *state, const hm_action *action,
                          hm_events *events, hm_error *error);

/** Writes an action as text, such as `move gun1 d4`, which hm_action_parse() reads back exactly. */
HM_API int32_t hm_action_text(char *buffer, int32_t capacity, const hm_scenario *scenario,
                              const hm_action *action);

/** Reads an action for whoever is to act in @p state, without judging whether it is legal. Letter
 *  case is free, lengths may carry `in`, `mm` or `cm`, and a facing that is left out is the unit's
 *  present one. `resign` and the verbs of a draw may name their side, as in `resign Red`; read from
 *  a side's view, they are otherwise that side's. */
HM_API hm_status hm_action_parse(hm_action *action, const hm_state *state, const char *text,
                                 hm_error *error);

/** The parts that a verb's parameters play. Each has its own field in ::hm_action. */
enum {
    HM_ROLE_NONE = 0,     /**< No parameter. */
    HM_ROLE_UNIT = 1,     /**< The unit that acts, or that is chosen. */
    HM_ROLE_TARGET = 2,   /**< The unit acted upon. */
    HM_ROLE_PLACE = 3,    /**< A square, a hex or a box on a map. */
    HM_ROLE_POINT = 4,    /**< A point on the table. */
    HM_ROLE_FACING = 5,   /**< The way that the unit is to face. */
    HM_ROLE_DISTANCE = 6, /**< A point on the path that hm_path() gives, as a length along it. */
    HM_ROLE_COUNT = 7,    /**< A number, such as the face of a die. */
    HM_ROLE_CHOICE = 8,   /**< One of the words that hm_verb_word() gives. */
    HM_ROLE_VARIANT = 9   /**< A second such word. */
};

/** What a verb is for, so that an interface can give it a gesture and a colour. */
enum {
    HM_INTENT_OTHER = 0,  /**< Best offered as a button or in a menu. */
    HM_INTENT_MOVE = 1,   /**< Puts or moves something at a place or point. */
    HM_INTENT_ATTACK = 2, /**< Harms a target or a place. */
    HM_INTENT_PASS = 3,   /**< Ends a phase, or declines. */
    HM_INTENT_ROLL = 4,   /**< Gives the face of a die. */
    HM_INTENT_UMPIRE = 5, /**< Edits the position. Never listed. */
    HM_INTENT_RESIGN = 6  /**< Gives up, or deals with a draw, at any step. Never listed. */
};

/** A kind of action. */
typedef struct hm_verb {
    uint32_t size;      /**< `sizeof` this struct. */
    int32_t intent;     /**< An `HM_INTENT_` constant. */
    const char *name;   /**< The first word of the action's text. */
    const char *usage;  /**< The text's form, such as `move UNIT PLACE`. */
    const char *help;   /**< One line of English. */
    int32_t role_count; /**< How many parameters it has. */
    int32_t roles[9];   /**< Their `HM_ROLE_` constants, in the order of the text. */
} hm_verb;

/** How many verbs the scenario has. */
HM_API int32_t hm_verb_count(const hm_scenario *scenario);

/** Fetches one of them. */
HM_API hm_status hm_verb_get(hm_verb *verb, const hm_scenario *scenario, int32_t index);

/** The index of the verb of that name, or ::HM_NONE. */
HM_API int32_t hm_verb_find(const hm_scenario *scenario, const char *name);

/** Word @p index of a verb's ::HM_ROLE_CHOICE or ::HM_ROLE_VARIANT, or NULL past the last. */
HM_API const char *hm_verb_word(const hm_scenario *scenario, int32_t verb, int32_t role,
                                int32_t index);

#ifdef __cplusplus
}
#endif
#endif
