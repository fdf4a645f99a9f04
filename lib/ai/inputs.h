/* A row of inputs to a network. It tells of an army, then of one of its units and that unit's
 * outlook, and then of one action. A position is valued from rows that end before the action. */
#ifndef HM_AI_INPUTS_H
#define HM_AI_INPUTS_H

#include "ai/outlook.h"

enum {
    HM_PHASE_INPUTS = 10,
    HM_VERB_INPUTS = 20,
    HM_CHOICE_INPUTS = 4
};

enum {
    HM_IN_BIAS,
    HM_IN_TO_ACT,
    HM_IN_LATE, /* rises over the last dozen turns */
    HM_IN_LAST_TURNS,
    HM_IN_STRENGTH, /* the share of it that is left */
    HM_IN_ENEMY_STRENGTH,
    HM_IN_ODDS,
    HM_IN_SIZE,
    HM_IN_VERDICT, /* if time were called now */
    HM_IN_LATE_VERDICT,
    HM_IN_SCORE,
    HM_IN_TO_TAKE,
    HM_IN_TO_KEEP,
    HM_IN_CLOSING, /* on a goal */
    HM_IN_ENEMY_CLOSING,
    HM_IN_TIME_LEFT,
    HM_IN_TO_COME, /* the share of its strength that is off the table */
    HM_IN_ENEMY_TO_COME,
    HM_IN_LOSSES,       /* by how many whole units it has lost fewer */
    HM_IN_CLOSE_SCORE,  /* the lead again, on the scale of the least award */
    HM_IN_FINAL_SCORE,  /* and if each side kept its ground to the end */
    HM_IN_BEST_TO_TAKE, /* a goal's worth */
    HM_IN_BEST_TO_KEEP,
    HM_IN_SCORE_TO_WIN,
    HM_IN_ENEMY_SCORE_TO_WIN,
    HM_IN_FIRE, /* that it could bring to bear in its next turn */
    HM_IN_ENEMY_FIRE,
    HM_IN_GATHERED, /* the strength that is near a goal that it could take */
    HM_IN_ENEMY_GATHERED,
    HM_IN_ARMY_TRAITS,
    HM_IN_PHASES = HM_IN_ARMY_TRAITS + HM_TRAITS,

    HM_IN_UNIT = HM_IN_PHASES + HM_PHASE_INPUTS,
    HM_IN_ARMS = HM_IN_UNIT,
    HM_IN_WORTH = HM_IN_ARMS + HM_ARM_COMMAND + 1,
    HM_IN_TIME, /* it could reach a goal before the end */
    HM_IN_OUTLOOK,

    HM_IN_ACTION = HM_IN_OUTLOOK + HM_OUTLOOK,
    HM_IN_CHANGE = HM_IN_ACTION,            /* in the unit's outlook */
    HM_IN_ACTS = HM_IN_CHANGE + HM_OUTLOOK, /* it is not a pass */
    HM_IN_GAIN,
    HM_IN_LOSS,
    HM_IN_MERIT,
    HM_IN_DISTANCE,
    HM_IN_ADVANCES, /* along its route, however little */
    HM_IN_TARGET_HEALTH,
    HM_IN_TARGET_MENACE,
    HM_IN_TARGET_PRESSURE,
    HM_IN_TARGET_CLOSING,
    HM_IN_ACTION_TRAITS,
    HM_IN_VERBS = HM_IN_ACTION_TRAITS + HM_TRAITS,
    HM_IN_CHOICES = HM_IN_VERBS + HM_VERB_INPUTS,
    HM_INPUTS = HM_IN_CHOICES + HM_CHOICE_INPUTS
};

/* Each is in HM_ONE, and most lie between -1 and 1. */
typedef struct hm_inputs {
    int8_t values[HM_INPUTS];
} hm_inputs;

/* Each of these fills its own part of the row. The side must have been looked over. */
void hm_put_army_inputs(hm_inputs *row, hm_survey *survey, int side);
void hm_put_unit_inputs(hm_inputs *row, hm_survey *survey, int unit);
void hm_put_action_inputs(hm_inputs *row, hm_survey *survey, const hm_action *action);

/* The unit in play that an action's row tells of, or HM_NONE. */
int hm_subject_of(const hm_survey *survey, const hm_action *action);

#endif
