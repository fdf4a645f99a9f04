/* A position as the players see it: the armies, their goals, and who bears on whom. Its memory and
 * its work grow with the units, as each reckons with only the nearest of the others. */
#ifndef HM_AI_SURVEY_H
#define HM_AI_SURVEY_H

#include "ai/atlas.h"

enum {
    HM_NEAR_ENEMIES = 10,
    HM_NEAR_FRIENDS = 6,
    HM_MOST_OUTLOOK = 47
};

/* What two enemies could do to each other, as shares of each one's worth. */
typedef struct hm_encounter {
    hm_harm by, on; /* the unit whose encounter it is */
} hm_encounter;

typedef struct hm_surveyed {
    hm_stance stance;
    bool is_in_play;

    /* Units that are alike in every way, as in a stack, are reckoned once. */
    int original, copies;

    /* Once its side has been looked over: the nearest first. */
    int enemy_count, friend_count, commander;
    int16_t enemies[HM_NEAR_ENEMIES], friends[HM_NEAR_FRIENDS];
    hm_encounter encounters[HM_NEAR_ENEMIES];
    int bite; /* the most that it could do to one of those in its next turn */

    /* Once its enemies have been. */
    int threatened; /* how many of them it could harm in its next turn */
    int menace;     /* the most that it could do to one */
    int pressure;   /* all that they could do to it now */
    int impending;  /* and in their next turn */

    bool has_outlook, has_route;
    int route;
    int16_t outlook[HM_MOST_OUTLOOK];
} hm_surveyed;

/* In units of worth. */
typedef struct hm_army {
    int total, strength; /* as it began, and what is left of that */
    int present;         /* the part of its strength that is on the table */
    int losses;          /* in units */
    hm_point centre;
    int to_take, to_keep;           /* goals */
    int best_to_take, best_to_keep; /* their worth */
    bool is_looked_over;
} hm_army;

typedef struct hm_survey {
    const hm_estimates *estimates;
    uint64_t verbs_with_unit;
    hm_atlas atlas;
    hm_state *spare;

    const hm_state *state;
    int32_t pace;
    int turns_left;
    hm_army armies[HM_MOST_SIDES];
    hm_goal_list goals;
    bool has_verdict;
    int winner_at_time;
    int count;
    int16_t *ids; /* of the originals that are in play */
    hm_surveyed *units;
} hm_survey;

/* NULL if there is no memory. */
hm_survey *hm_survey_new(const hm_scenario *scenario, const hm_estimates *estimates);
void hm_survey_free(hm_survey *survey);

/* The state must stay as it is while the survey is used. */
void hm_take_survey(hm_survey *survey, const hm_state *state);

/* Finds what lies near each unit of a side, and what that could do to it. */
void hm_look_over(hm_survey *survey, int side);

/* The more of what an attacker could do in its next turn, by standing or by moving. */
static inline int hm_later(const hm_harm *harm)
{
    return hm_max(harm->standing, harm->moving);
}

/* With a unit's nearest enemies, were it to stand so. */
void hm_find_encounters(hm_encounter *encounters, const hm_survey *survey, const hm_stance *stance);

/* How an action would leave its unit, which is in play. False if just as it is. */
bool hm_stance_after(hm_stance *after, const hm_survey *survey, const hm_action *action);

/* The strongest of the other sides. */
int hm_rival_of(const hm_survey *survey, int side);

/* By how much a side has lost less than its rival, in `scale` for an army of their mean size. */
int hm_lead_of(const hm_survey *survey, int side, int scale);

/* 1 if the side would win were time called now, -1 if it would lose, and else 0. */
int hm_verdict_for(hm_survey *survey, int side);

#endif
