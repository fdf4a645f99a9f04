/* What an attack may be expected to cost each of the two units, as a share of it. */
#ifndef HM_AI_OPERATIONAL_HARM_H
#define HM_AI_OPERATIONAL_HARM_H

#include "ai/stance.h"
#include "rules/operational/state.h"

enum {
    NOTE_POINTS,     /* of movement that it has left now, or HM_NONE if it cannot attack now */
    NOTE_TURNS_FREE, /* it has just moved, and may face whichever way suits */
    NOTE_COLUMN,     /* of the result table, as a defender */
    NOTE_BY_COMMANDER,
    NOTE_LAGS_BY /* of a commander: how many tiles he is from where he should be */
};

enum {
    CORNERED = COLUMNS /* is added to the column of a defender with no tile to retreat to */
};

/* The tactics' `prepare`. */
const void *hm_op_tabulate_harm(const hm_scenario *scenario, hm_arena *arena);

/* Of some EFFECT_ bits; and of an attack, by the sum of its modifiers. */
int hm_op_harm_of_effects(unsigned effects);
int hm_op_expected_harm(const battle *b, int modifier, int column);

/* The tiles that a unit could retreat to, were it to stand so and be attacked from a tile. */
int hm_op_ways_back(const battle *b, const hm_stance *own, int from);

void hm_op_estimate(hm_harm *harm, const hm_state *state, const hm_stance *attacker,
                    const hm_stance *target);

#endif
