/** @file
 * Threats: which enemies could attack a unit in their next turn, and with what odds.
 *
 * Each is found by playing that enemy's move and attack on a copy of the position, and then every
 * face of the dice. Each enemy is taken alone, with a fresh turn, and everything else stays where
 * it is. docs/queries.md says where that falls short of a whole turn.
 */
#ifndef HORSEMUSKET_THREAT_H
#define HORSEMUSKET_THREAT_H

#include "base.h"
#include "message.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The answer to the last question, with the memory to work out another. */
typedef struct hm_threats hm_threats;

/** Makes an empty one for games of a scenario. ::HM_ERROR_UNAVAILABLE if its rules have no attacks.
 */
HM_API hm_status hm_threats_new(hm_threats **threats, const hm_scenario *scenario);

/** Frees one. */
HM_API void hm_threats_free(hm_threats *threats);

/** Parts of a question. */
enum {
    HM_THREATS_ELSEWHERE = 1, /**< Suppose the unit to be in `place`, or on the plane at `at`. */
    HM_THREATS_FACING = 2     /**< Suppose it to have `facing`. */
};

/** Who is threatened. A unit that is supposed elsewhere faces the nearest enemy, unless told. */
typedef struct hm_threat_query {
    uint32_t size;    /**< `sizeof` this struct. */
    uint32_t flags;   /**< `HM_THREATS_` bits. */
    const char *type; /**< NULL to ask of `unit`; else of an ordinary unit of that type. */
    int32_t unit;     /**< Without a `type`: a unit that is in play or waiting. */
    int32_t side;     /**< With a `type`: whose it would be. */
    int32_t place;    /**< See ::HM_THREATS_ELSEWHERE, which a unit off the table needs. */
    hm_point at;      /**< Likewise. */
    int32_t facing;   /**< See ::HM_THREATS_FACING. */
    int32_t spacing;  /**< Of a survey of the plane; 0 for a tenth of the table's longer side. */
    int32_t reserved; /**< Zero. */
} hm_threat_query;

/** Finds the enemies that could attack, and returns how many there are. ::HM_ERROR_ILLEGAL, with
 *  the rule, if the unit could not stand there; ::HM_ERROR_SECRET for another's view. After a
 *  failure the answer is empty. */
HM_API int32_t hm_threats_find(hm_threats *threats, const hm_state *state,
                               const hm_threat_query *query, hm_error *error);

/** Chances here are rounded to millionths. */
enum {
    HM_CERTAIN = 1000000 /**< The chance of what must happen. */
};

/** What a threat rests on. */
enum {
    HM_THREAT_NEEDS_LUCK = 1, /**< The enemy must first roll a certain event. */
    HM_THREAT_GUESSED = 2     /**< The view hides the enemy, so where it stands is a guess. */
};

/** One enemy's most harmful attack. Its chances suppose that the attack is made. */
typedef struct hm_threat {
    uint32_t size;  /**< `sizeof` this struct. */
    uint32_t flags; /**< `HM_THREAT_` bits. */
    int32_t unit;   /**< The enemy. */
    int32_t verb;   /**< With which it would attack. */
    int32_t place;  /**< From which it would, or ::HM_NONE on the plane. */
    hm_point at;    /**< The same as a point. */
    int32_t harm;   /**< The chance of a hit, disorder, a retreat or worse; ::HM_NONE if unknown. */
    int32_t loss;   /**< The chance that the unit is destroyed; likewise. */
} hm_threat;

/** Fetches one that hm_threats_find() found. The most harmful come first. */
HM_API hm_status hm_threats_get(hm_threat *threat, const hm_threats *threats, int32_t index);

/** Asks the same of the whole table, and returns how many spots there are: every place in order, or
 *  on the plane the centres of squares `spacing` wide, in rows from the south-west. It fails as
 *  hm_threats_find() does, and with ::HM_ERROR_BUDGET for over 65,536 spots. */
HM_API int32_t hm_threats_survey(hm_threats *threats, const hm_state *state,
                                 const hm_threat_query *query, hm_error *error);

/** The danger at one spot. A survey takes each enemy's simplest attack, not its most harmful. */
typedef struct hm_danger {
    uint32_t size; /**< `sizeof` this struct. */
    int32_t place; /**< The spot, or ::HM_NONE on the plane. */
    hm_point at;   /**< Its centre. */
    int32_t width; /**< On the plane, of its square; else 0. */
    /** How many could attack there; ::HM_NONE if the unit could not stand there. */
    int32_t enemies;
    int32_t unit; /**< The most harmful of them, or ::HM_NONE. */
    int32_t harm; /**< Its chance of doing harm; 0 with no enemy. */
} hm_danger;

/** Fetches a spot that hm_threats_survey() found. */
HM_API hm_status hm_threats_danger(hm_danger *danger, const hm_threats *threats, int32_t index);

/** Writes the last answer as a JSON list, of threats or of spots. @p state lends the names. */
HM_API int32_t hm_threats_json(char *buffer, int32_t capacity, const hm_threats *threats,
                               const hm_state *state);

#ifdef __cplusplus
}
#endif
#endif
