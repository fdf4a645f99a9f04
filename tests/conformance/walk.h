/* Seeded games of every bundled scenario, and of the toy, for checks that hold in any rule set.
 *
 * HM_ONLY=checkerboard/ in the environment keeps to the scenarios whose names start so, and
 * HM_GAMES=100 plays that many games of each in place of the usual few. HM_SCRIPTS=100
 * does the same for random scripts, and HM_SHOW_SCRIPTS=1 prints them. */
#ifndef HM_TESTS_CONFORMANCE_WALK_H
#define HM_TESTS_CONFORMANCE_WALK_H

#include "support/game.h"

/* One step of a game, after it was taken. */
typedef struct step {
    const char *name; /* of the scenario */
    const hm_scenario *scenario;
    hm_scenario_info info;
    int game, number;
    bool is_made_up; /* so it may end before there is anything to check */
    bool is_overdue; /* the game is well under way, and nothing in it has been checked yet */
    const hm_state *before, *after;
    const hm_action *legal; /* in `before` */
    int legal_count;
    hm_action action;
    const hm_events *events;
    hm_state *spare[3]; /* for the check's own use */
    hm_events *spare_events;
    hm_rng *rng; /* likewise; the game does not draw from it */
    void *context;
} step;

typedef struct walk {
    bool (*visit)(const step *s); /* says whether the step gave it anything to check */
    int every;             /* visit one step in this many, the last, and any overdue; 0 for all */
    const char *overrides; /* for loading each scenario */
    void *context;
    bool needs_secrets; /* so a scenario that has none may leave it nothing to check */
    bool only_secrets;  /* so such a scenario is not played at all */
} walk;

/* Plays each scenario to its end: even games at random, and odd ones mostly greedily, since random
 * players seldom come to grips. Fails if nothing was checked in some scenario. */
void walk_every_scenario(walk w);

/* The same for so many random scripts over one scenario of each rule set. Gives how many in all. */
int walk_random_scripts(walk w, int usual_count);

/* Fails the test, naming the scenario, the game, the step and its action. */
void fail_step(const step *s, const char *format, ...);

#define expect(s, condition) ((condition) ? (void)0 : fail_step(s, "%s", #condition))

/* Whether two states of a scenario are the same, byte for byte. */
bool same_bytes(const hm_state *a, const hm_state *b);

/* Any action of that verb that is well formed, for whoever may use it. */
hm_action any_action(const hm_state *state, int verb, hm_rng *rng);

#endif
