#include "game/registry.h"

#include "base/integer.h"

#define HM_RULE_SET(name) extern const hm_rules hm_##name##_rules;
#include "rule_sets.def"
#undef HM_RULE_SET

static const hm_rules *const rule_sets[] = {
#define HM_RULE_SET(name) &hm_##name##_rules,
#include "rule_sets.def"
#undef HM_RULE_SET
    NULL};

_Static_assert(HM_COUNT(rule_sets) <= HM_MAX_RULE_SETS, "there is room for these and one more");

const hm_registry hm_built_in = {rule_sets, HM_COUNT(rule_sets) - 1};
