/* The rule sets that are built in, and loading a scenario by any of them. */
#ifndef HM_GAME_REGISTRY_H
#define HM_GAME_REGISTRY_H

#include "engine/rules.h"
#include "load/resolve.h"

enum {
    HM_MAX_RULE_SETS = 32
};

typedef struct hm_registry {
    const hm_rules *const *rule_sets;
    int count;
} hm_registry;

extern const hm_registry hm_built_in;

/* Resolves a document's references, and finds the rule set that it names. NULL after a problem. */
const hm_node *hm_resolve(hm_loader *loader, const hm_registry *registry, const hm_node *document,
                          const hm_rules **rules);

/* Resolves and builds a scenario, which takes the loader's arena over. NULL after a problem. */
hm_scenario *hm_scenario_from(hm_loader *loader, const hm_registry *registry,
                              const hm_node *document);

/* What a document is, as hm_kind_of has it; but one that only lacks its sides is a scenario. */
hm_file_kind hm_kind_meant(hm_loader *loader, const hm_node *document);

/* Parses text from memory under the name that the options give it. */
const hm_node *hm_parse_memory(hm_loader *loader, const char *bytes, int32_t length);

/* hm_scenario_parse with other rule sets than the built-in ones. */
hm_status hm_scenario_parse_by(hm_scenario **scenario, const hm_registry *registry,
                               const char *bytes, int32_t length, const hm_load_options *options,
                               hm_error *error);

#endif
