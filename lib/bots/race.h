/* A race decides one fork. In each heat every runner is played out under the same luck, and valued
 * for the side that chooses there. The slower half drop out as the race goes on, and the best rated
 * branch stands unless another has beaten it by more than chance would. */
#ifndef HM_BOTS_RACE_H
#define HM_BOTS_RACE_H

#include "bots/playout.h"

typedef struct hm_runner {
    hm_branch *branch;
    bool is_running;
    int value; /* in the heat under way */
    int heats;
    int64_t gains, squared_gains; /* over the first runner, summed over its heats */
} hm_runner;

typedef struct hm_race {
    hm_playout *line;
    const hm_state *view; /* at the fork */
    uint64_t seed;
    bool is_rematch;

    /* It runs for so many lines, unless the work runs out first. */
    int length;
    int64_t most_work;

    hm_runner runners[HM_MAX_BRANCHES];
    int count;
    int runner; /* whose line is under way, or HM_NONE once the race is over */
    int lines;
    int64_t work_before;
} hm_race;

/* The fork's first branch must enter first. The last to enter are left out if the race is short. */
void hm_race_enter(hm_race *race, hm_branch *branch);
void hm_race_begin(hm_race *race);

/* The caller stops when `most_work` is done, even in the middle of a line. */
void hm_race_step(hm_race *race);

static inline bool hm_race_is_over(const hm_race *race)
{
    return race->runner == HM_NONE;
}

/* Writes the standings into the fork. A rematch changes only those that it contradicts. */
void hm_race_publish(const hm_race *race);

#endif
