/* Scripts made at random, with every key, that load whatever they then do. */
#ifndef HM_TESTS_SUPPORT_RANDOM_SCRIPT_H
#define HM_TESTS_SUPPORT_RANDOM_SCRIPT_H

#include <horsemusket/horsemusket.h>

#include <stdbool.h>

enum {
    MOST_SCRIPT_BYTES = 1 << 16
};

/* Whether each side has units of known types, for a script to speak of. */
bool can_be_scripted(const hm_scenario *base);

/* Adds to the end of `yaml` a script, house rules and options for a game of so many turns. They can
 * be the `overrides` of `base`, or follow a line that extends it. A generator gives the same text
 * under every compiler. */
void add_random_script(char yaml[MOST_SCRIPT_BYTES], const hm_scenario *base, int turns,
                       hm_rng *rng);

#endif
