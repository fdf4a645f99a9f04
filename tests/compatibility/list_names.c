/* Prints the promised names that the library can list, as lines of `LIST <tab> SUBJECT <tab> NAME`
 * in any order and with repeats. names.py gathers them. */
#include "must.h"

#include <stdbool.h>
#include <string.h>

#define COUNT(array) (int32_t)(sizeof(array) / sizeof *(array))

static void list_messages(void)
{
    hm_phrase phrase = {.size = sizeof phrase};
    for (int32_t i = 0; i < hm_phrase_count(); i++) {
        MUST(hm_phrase_get(&phrase, i));
        printf("messages\t%s\t%s\n", phrase.key, phrase.use);
        /* A host may fetch an argument by its number, so that is promised too. */
        const char *arg = phrase.args;
        for (int number = 0; *arg; number++) {
            int length = (int)strcspn(arg, " ");
            printf("messages\t%s\t%d=%.*s\n", phrase.key, number, length, arg);
            arg += length + (arg[length] == ' ');
        }
    }
}

static void list_verbs(const hm_scenario *scenario, const char *rules)
{
    hm_verb verb = {.size = sizeof verb};
    for (int32_t v = 0; v < hm_verb_count(scenario); v++) {
        MUST(hm_verb_get(&verb, scenario, v));
        printf("verbs\t%s %s\t%s\n", rules, verb.name, verb.usage);
        for (int32_t r = 0; r < verb.role_count; r++) {
            const char *word;
            printf("verbs\t%s %s\t%d=role-%d\n", rules, verb.name, (int)r, (int)verb.roles[r]);
            /* The umpire's words are the scenario's sides, types and attributes. */
            for (int32_t w = 0; verb.intent != HM_INTENT_UMPIRE &&
                                (word = hm_verb_word(scenario, v, verb.roles[r], w));
                 w++)
                printf("verbs\t%s %s\t%d=%s\n", rules, verb.name, (int)r, word);
        }
    }
}

static void list_attributes(const hm_scenario *scenario, const char *rules)
{
    static const char *const objects[] = {"game", "side", "unit", "place"};
    hm_state *state;
    hm_attribute attribute = {.size = sizeof attribute};
    MUST(hm_state_new(&state, scenario));
    for (int32_t object = 0; object < COUNT(objects); object++)
        for (int32_t n = 0; hm_attribute_get(&attribute, state, object, 0, n) == HM_OK; n++)
            printf("attributes\t%s %s\t%s=type-%d\n", rules, objects[object], attribute.name,
                   (int)attribute.type);
    hm_state_free(state);
}

static void list_scenarios(void)
{
    const hm_load_options umpired = {.size = sizeof umpired, .overrides = "{umpire: true}"};
    for (int32_t i = 0; i < hm_bundled_count(); i++) {
        char name[128];
        hm_scenario *scenario;
        hm_scenario_info info = {.size = sizeof info};
        MUST(hm_bundled_name(name, sizeof name, i));
        MUST(hm_scenario_load(&scenario, name, &umpired, &error));
        MUST(hm_scenario_describe(&info, scenario));
        list_verbs(scenario, info.rules);
        list_attributes(scenario, info.rules);
        for (int32_t d = 0; hm_decision_name(scenario, d); d++)
            printf("decisions\t%s\t%s\n", info.rules, hm_decision_name(scenario, d));
        hm_scenario_free(scenario);
    }
}

/* With a `period`, only what that adds to `base`. */
static void list_section(const hm_catalog *catalog, const hm_catalog *base, const char *rules,
                         const char *period, const char *section)
{
    hm_catalog_entry entry = {.size = sizeof entry}, other = {.size = sizeof other};
    for (int32_t i = 0; hm_catalog_get(&entry, catalog, section, i) == HM_OK; i++) {
        bool is_new = true;
        for (int32_t k = 0; base && hm_catalog_get(&other, base, section, k) == HM_OK; k++)
            is_new = is_new && strcmp(entry.name, other.name) != 0;
        if (is_new)
            printf("bundled\t%s %s%s%s\t%s\n", rules, section, base ? " of " : "", period,
                   entry.name);
    }
}

static void list_bundled(const char *rules)
{
    static const char *const sections[] = {"scenarios", "periods", "armies", "types",
                                           "terrain",   "nations", "options"};
    hm_catalog *catalog, *of_period;
    MUST(hm_catalog_load(&catalog, rules, NULL, &error));
    for (int32_t s = 0; s < COUNT(sections); s++)
        list_section(catalog, NULL, rules, "", sections[s]);
    hm_catalog_entry period = {.size = sizeof period};
    for (int32_t i = 0; hm_catalog_get(&period, catalog, "periods", i) == HM_OK; i++) {
        char overrides[128];
        snprintf(overrides, sizeof overrides, "{period: %s}", period.name);
        const hm_load_options options = {.size = sizeof options, .overrides = overrides};
        MUST(hm_catalog_load(&of_period, rules, &options, &error));
        for (int32_t s = 0; s < COUNT(sections); s++)
            list_section(of_period, catalog, rules, period.name, sections[s]);
        hm_catalog_free(of_period);
    }
    hm_catalog_free(catalog);
}

int main(void)
{
    list_messages();
    list_scenarios();
    for (int32_t i = 0; hm_rule_set_name(i); i++)
        list_bundled(hm_rule_set_name(i));
    return 0;
}
