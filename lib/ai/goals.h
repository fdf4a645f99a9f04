/* What each side is fighting for, as the scenario has it, and the routes that lead there. */
#ifndef HM_AI_GOALS_H
#define HM_AI_GOALS_H

#include "ai/stance.h"
#include "battle/script/script.h"

/* From the objectives, the scoring, the triggers that end the game or score, and the rule book. */
void hm_find_goals(hm_goal_list *list, const hm_state *state, const hm_estimates *estimates);

/* An objective that is worth holding to a side. */
hm_goal hm_goal_of_objective(const hm_state *state, int objective, int side);

/* How often a way of scoring for a zone would yet pay a side that held it to the end. */
static inline int hm_payments_left(const hm_state *state, const hm_scoring *s)
{
    return s->kind == HM_FOR_HOLDING_AT_END ? 1 : hm_battle_of(state)->turn_limit - state->turn + 1;
}

/* On the plane. */
static inline const hm_shape *hm_area_of(const hm_goal *goal)
{
    return goal->zone ? &goal->zone->shape : &goal->area;
}

bool hm_is_on_goal(const hm_goal *goal, int place, hm_point at);

#endif
