/* The soak's battles, each of which follows from its rule set and its number alone. */
#ifndef HM_TESTS_SOAK_BATTLES_H
#define HM_TESTS_SOAK_BATTLES_H

#include <horsemusket/horsemusket.h>

#include <stdbool.h>

enum {
    SOAK_SEED = 1815
};

/* What a rule set offers. */
typedef struct repertoire {
    const char *rules;
    hm_catalog *catalog;               /* the caller's to free; NULL after an error */
    int32_t least_points, most_points; /* of a made battle; 0 if there is no generator */
} repertoire;

repertoire find_repertoire(const char *rules, hm_error *error);

typedef struct battle {
    hm_scenario *scenario; /* the caller's to free; NULL after an error */
    bool is_made, is_scripted;
    char name[128];
} battle;

battle load_battle(const repertoire *r, long long number, hm_error *error);

#endif
