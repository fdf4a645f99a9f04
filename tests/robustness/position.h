/* A game under way, with one of everything that a public call can read. Nothing here is changed
 * once it is made, so threads may share it. */
#ifndef HM_TESTS_ROBUSTNESS_POSITION_H
#define HM_TESTS_ROBUSTNESS_POSITION_H

#include "support/game.h"

typedef struct blob {
    char *bytes;
    int32_t length;
} blob;

typedef struct position {
    char name[512];
    hm_load_options options;
    hm_scenario *scenario;
    hm_scenario_info info;
    hm_catalog *catalog;

    hm_record *record;
    int32_t step;
    const hm_state *state; /* the record's, in which a side is to act */
    hm_state *view;        /* that side's */
    hm_state *rolling, *finished;
    hm_table table;
    int32_t unit; /* in play */

    hm_action action; /* legal in `state` */
    hm_events *events;
    hm_odds *odds; /* of `rolling` */
    hm_error error;
    blob action_text, action_bytes, state_bytes, scenario_text, save;
} position;

/* There is one for each rule set, and then a campaign that awaits a battle. */
int position_count(void);

/* `allocator` may be NULL. */
void open_position(position *p, int index, const hm_allocator *allocator);

/* The same for any scenario. One whose battles are games of their own is played up to the first. */
void open_position_of(position *p, const char *name, const char *overrides,
                      const hm_allocator *allocator);
void close_position(position *p);

/* The random player's choice, or a roll of the die. It asserts nothing, so any thread may call. */
hm_action random_action(const hm_state *state, hm_rng *rng);

#endif
