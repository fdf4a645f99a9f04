/* Loading a scenario that was named on the command line. */
#ifndef EXAMPLES_COMMON_LOAD_H
#define EXAMPLES_COMMON_LOAD_H

#include "common/overrides.h"

/* Takes the next argument as the scenario's name. A second name, or none, is bad usage. */
void take_scenario(arguments *args, const char **name);
void require_scenario(const char *name);

/* Writes `file:line:column: message` to standard error. */
void report_error(const hm_error *error);

/* Returns NULL after reporting every problem. `changes` may be NULL. */
hm_scenario *load_scenario(const char *name, const overrides *changes);

#endif
