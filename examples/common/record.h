/* Opening a game that was named on the command line, and who is to view it. */
#ifndef EXAMPLES_COMMON_RECORD_H
#define EXAMPLES_COMMON_RECORD_H

#include "common/overrides.h"

#include <horsemusket/record.h>

/* Opens a save or a scenario. Returns NULL after reporting every problem. `changes` may be NULL. */
hm_record *open_record(const char *name, const overrides *changes);

hm_record_info describe_record(const hm_record *record);

/* A side's name, or "dice". */
const char *actor_name(const hm_state *state, int actor);

/* The side of that name, or HM_NOBODY. */
int find_side(const hm_state *state, const char *name);

/* The viewer that --view names. Any other name is bad usage. */
int find_viewer(const hm_state *state, const char *name);

#endif
