/* How a unit is placed: what it could do and suffer, whom it is near, and how far it has to go. */
#ifndef HM_AI_OUTLOOK_H
#define HM_AI_OUTLOOK_H

#include "ai/survey.h"

enum {
    HM_OUT_HEALTH,
    HM_OUT_MOVE,
    HM_OUT_RANGE,
    HM_OUT_MERIT,
    HM_OUT_FIRE_NOW, /* the most harm that it could do to any one enemy */
    HM_OUT_FIRE_STANDING,
    HM_OUT_FIRE_MOVING,
    HM_OUT_SUPPORT,    /* the harm that others could do now to its best target */
    HM_OUT_DANGER_NOW, /* the harm that all its enemies could do to it */
    HM_OUT_DANGER_STANDING,
    HM_OUT_DANGER_MOVING,
    HM_OUT_DANGER_SHARED, /* if each spread that over all whom it threatens */
    HM_OUT_DANGER_ALONE,  /* from those that threaten nobody else */
    HM_OUT_ENEMIES,
    HM_OUT_FRIENDS,
    HM_OUT_NEAREST_ENEMY,
    HM_OUT_FACING_ENEMY,
    HM_OUT_BEHIND_ENEMY,
    HM_OUT_NEAR_COMMANDER,
    HM_OUT_FROM_CENTRE,
    HM_OUT_ROUTE, /* in turns: to a goal that it could take, or else what matters most */
    HM_OUT_ROUTE_TO_ENEMY,
    HM_OUT_ROUTE_TO_GUARD,
    HM_OUT_TAKING, /* it is on a goal */
    HM_OUT_KEEPING,
    HM_OUT_NEEDED,          /* nobody else keeps that goal, and somebody should */
    HM_OUT_FIRE_UNANSWERED, /* from where it stands, at one that could not reply */
    HM_OUT_DANGER_UNANSWERED,
    HM_OUT_DANGER_FROM_HORSE,
    HM_OUT_LATER_SUPPORT, /* what others could do in their next turn to its best target then */
    HM_OUT_TARGET_WEAKNESS,
    HM_OUT_OUTNUMBERED,
    HM_OUT_MASKS,   /* friends, by standing between them and the enemy */
    HM_OUT_URGENCY, /* the share of the turns left that its route would take */
    HM_OUT_GUARD_URGENCY,
    HM_OUT_NEAR_GOAL,
    HM_OUT_PRIZE, /* the worth of the goal that it is taking, or is needed on */
    HM_OUT_TRAITS,
    HM_OUTLOOK = HM_OUT_TRAITS + HM_TRAITS
};

/* A quarter of an ordinary unit is 1. */
static inline int hm_input_of_harm(int worth)
{
    return worth * 4 * HM_ONE / HM_WHOLE;
}

/* For a stance of a unit whose side has been looked over. Each is in HM_ONE. */
void hm_look_out(int16_t *outlook, hm_survey *survey, const hm_stance *stance);

/* The same for a unit as it stands. */
const int16_t *hm_outlook_of(hm_survey *survey, int unit);

/* From a unit as it stands to a goal that it could take, as hm_route_from() gives it. */
int hm_route_to_goal(hm_survey *survey, const hm_stance *stance);

/* The same as an input, which is 1 on such a goal and falls away toward 0. */
int hm_closing_of(hm_survey *survey, int unit);

#endif
