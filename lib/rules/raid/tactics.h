/* Advice for the bots. It is given from a view, so it rests on briefings and the order of battle.
 */
#ifndef HM_RULES_RAID_TACTICS_H
#define HM_RULES_RAID_TACTICS_H

#include "rules/raid/campaign.h"

/* Scores. `end` has 0, so the greedy player does all that is better than nothing, best first. */
enum {
    NEVER = -1000,
    UNWISE = -100,
    FAIR = 100,
    GOOD = 1000,
    URGENT = 2000
};

enum {
    PER_CENT = 100,
    DAYS_AHEAD = 3,      /* that the search plays out: enough for a pursuit to catch up */
    NO_PROSPECT = -10000 /* the least worth of a box */
};

/* What sets the search's judgement apart from the greedy player's. */
typedef struct doctrine {
    int danger_toll;     /* for a box whose holders cannot be brushed aside */
    int reach[BRANCHES]; /* links to the raiders within which to activate a regiment, or HM_NONE */
} doctrine;

extern const doctrine hm_raid_plain_doctrine;

/* What it is worth to a column to stand in each box, in victory points. */
typedef struct prospects {
    const doctrine *doctrine;
    int leader; /* or HM_NONE before any are worked out */
    column force;
    int worth[MAX_BOXES];
    int toll[MAX_BOXES]; /* for entering it */
    int extra_points;    /* that it should force today */
} prospects;

/* Lets each box's worth flow out along the ways that the column knows, less their tolls. */
void hm_raid_spread_worth(const campaign *c, prospects *p);

/* The best box to move to from `from`, or `from` itself if none is better. */
int hm_raid_best_step(const campaign *c, const prospects *p, int from);

/* The prospects of raiders of some strength at `at`, as the viewer can judge them. */
void hm_raid_raiders_prospects(const campaign *c, prospects *p, int at);

int hm_raid_rate_for_union(const campaign *c, prospects *p, const hm_action *action);
int hm_raid_rate_for_confederacy(const campaign *c, prospects *p, const hm_action *action);

int hm_raid_prize_at(const campaign *c, int at);

void hm_raid_rate(const hm_state *state, const hm_action *actions, int count, int32_t *scores);
void hm_raid_ponder(const hm_state *state, const hm_action *actions, int count, int32_t *scores);
int hm_raid_evaluate(const hm_state *state, int side);

#endif
