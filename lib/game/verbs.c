/* Describing a scenario's verbs. */
#include "base/sized.h"
#include "engine/rules.h"

static const hm_verb_entry *verb_at(const hm_scenario *scenario, int32_t index)
{
    return scenario && index >= 0 && index < scenario->verb_count ? &scenario->verbs[index] : NULL;
}

int32_t hm_verb_count(const hm_scenario *scenario)
{
    return scenario ? scenario->verb_count : HM_ERROR_ARGUMENT;
}

hm_status hm_verb_get(hm_verb *verb, const hm_scenario *scenario, int32_t index)
{
    const hm_verb_entry *entry = verb_at(scenario, index);
    if (!entry)
        return HM_ERROR_ARGUMENT;
    hm_verb full = {.intent = entry->rule.intent,
                    .name = entry->rule.name,
                    .usage = entry->usage,
                    .help = entry->rule.help,
                    .role_count = entry->role_count};
    for (int i = 0; i < entry->role_count; i++)
        full.roles[i] = entry->rule.roles[i];
    return HM_EXPORT(verb, &full);
}

int32_t hm_verb_find(const hm_scenario *scenario, const char *name)
{
    for (int i = 0; scenario && name && i < scenario->verb_count; i++)
        if (hm_same_word(scenario->verbs[i].rule.name, name))
            return i;
    return HM_NONE;
}

const char *hm_verb_word(const hm_scenario *scenario, int32_t verb, int32_t role, int32_t index)
{
    const hm_verb_entry *entry = verb_at(scenario, verb);
    if (!entry || (role != HM_ROLE_CHOICE && role != HM_ROLE_VARIANT) ||
        !hm_verb_has(&entry->rule, role))
        return NULL;
    hm_words words =
        scenario->words[role == HM_ROLE_CHOICE ? entry->rule.choices : entry->rule.variants];
    return index >= 0 && index < words.count ? words.items[index] : NULL;
}
