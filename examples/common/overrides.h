/* Changing a scenario from the command line, through hm_load_options.overrides. */
#ifndef EXAMPLES_COMMON_OVERRIDES_H
#define EXAMPLES_COMMON_OVERRIDES_H

#include "common/text.h"

#define OVERRIDES_HELP                                                                             \
    "  --armies A,B         give the sides these armies, as napoleonic/russia or a path\n"         \
    "  --option NAME=VALUE  set one of the rules' options, as canister=true\n"                     \
    "  --set KEY=VALUE      set any key of the scenario, as sides.0.name=France\n"

typedef struct override {
    text key;   /* its parts joined by dots */
    text value; /* YAML */
} override;

/* Zero it to begin. */
typedef struct overrides {
    override *items; /* in order of key */
    int count;
} overrides;

/* Takes the next argument if it is one of the options in OVERRIDES_HELP. */
bool take_override(arguments *args, overrides *list);

/* Adds them all to a text, as one YAML document. */
void overrides_write(text *yaml, const overrides *list);

void overrides_free(overrides *list);

#endif
