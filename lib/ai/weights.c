#include "ai/weights.h"

#include "load/document.h"
#include "load/messages.h"
#include "load/read.h"

#include <string.h>

enum {
    PER_CENT = 100
};

/* Greedy's weights, in hundredths. */
static const int16_t preferences[HM_INPUTS] = {[HM_IN_CHANGE + HM_OUT_ROUTE] = -170,
                                               [HM_IN_CHANGE + HM_OUT_TAKING] = 300,
                                               [HM_IN_CHANGE + HM_OUT_NEEDED] = 800,
                                               [HM_IN_CHANGE + HM_OUT_FIRE_NOW] = 300,
                                               [HM_IN_CHANGE + HM_OUT_FIRE_STANDING] = 100,
                                               [HM_IN_CHANGE + HM_OUT_FIRE_MOVING] = 30,
                                               [HM_IN_CHANGE + HM_OUT_DANGER_NOW] = -40,
                                               [HM_IN_CHANGE + HM_OUT_DANGER_SHARED] = -25,
                                               [HM_IN_CHANGE + HM_OUT_FACING_ENEMY] = 60,
                                               [HM_IN_CHANGE + HM_OUT_FRIENDS] = 10,
                                               [HM_IN_CHANGE + HM_OUT_MERIT] = 100,
                                               [HM_IN_ACTS] = -10,
                                               [HM_IN_GAIN] = 400,
                                               [HM_IN_LOSS] = -400,
                                               [HM_IN_MERIT] = 50,
                                               [HM_IN_DISTANCE] = -5,
                                               [HM_IN_ADVANCES] = 50,
                                               [HM_IN_TARGET_CLOSING] = 100};

int32_t hm_greedy_rating(const hm_inputs *row)
{
    int32_t sum = 0;
    for (int i = HM_IN_ACTION; i < HM_INPUTS; i++)
        sum += row->values[i] * preferences[i];
    return sum * (HM_OUTPUT_ONE / HM_ONE) / PER_CENT;
}

void hm_set_greedy_weights(hm_weights *weights)
{
    memset(weights, 0, sizeof *weights);
    for (int i = 0; i < HM_INPUTS; i++)
        weights->policy.direct[i] = (int16_t)(preferences[i] * HM_WEIGHT_ONE / PER_CENT);
}

/* Names ---------------------------------------------------------------------------------------- */

static const char *const of_army[HM_IN_ARMY_TRAITS] = {
    "bias",           "to-act",       "late",          "last-turns",    "strength",
    "enemy-strength", "odds",         "size",          "verdict",       "late-verdict",
    "score",          "to-take",      "to-keep",       "closing",       "enemy-closing",
    "time-left",      "to-come",      "enemy-to-come", "losses",        "close-score",
    "final-score",    "best-to-take", "best-to-keep",  "score-to-win",  "enemy-score-to-win",
    "fire",           "enemy-fire",   "gathered",      "enemy-gathered"};

static const char *const of_unit[HM_IN_OUTLOOK - HM_IN_UNIT] = {"infantry",  "cavalry", "artillery",
                                                                "commander", "worth",   "in-time"};

static const char *const of_outlook[HM_OUT_TRAITS] = {"health",
                                                      "move",
                                                      "range",
                                                      "merit",
                                                      "fire-now",
                                                      "fire-standing",
                                                      "fire-moving",
                                                      "support",
                                                      "danger-now",
                                                      "danger-standing",
                                                      "danger-moving",
                                                      "danger-shared",
                                                      "danger-alone",
                                                      "enemies",
                                                      "friends",
                                                      "nearest-enemy",
                                                      "facing-enemy",
                                                      "behind-enemy",
                                                      "near-commander",
                                                      "from-centre",
                                                      "route",
                                                      "route-to-enemy",
                                                      "route-to-guard",
                                                      "taking",
                                                      "keeping",
                                                      "needed",
                                                      "fire-unanswered",
                                                      "danger-unanswered",
                                                      "danger-from-horse",
                                                      "later-support",
                                                      "target-weakness",
                                                      "outnumbered",
                                                      "masks",
                                                      "urgency",
                                                      "guard-urgency",
                                                      "near-goal",
                                                      "prize"};

static const char *const of_action[HM_IN_ACTION_TRAITS - HM_IN_ACTS] = {
    "acts",     "gain",          "loss",          "merit",           "distance",
    "advances", "target-health", "target-menace", "target-pressure", "target-closing"};

void hm_put_input_name(hm_writer *writer, const hm_tactics *tactics, int input)
{
    static const char *const choices[HM_CHOICE_INPUTS] = {"1", "2", "3", "4"};
    const hm_estimates *own = tactics->estimates;
    const hm_rules *rules = tactics->rules;
    const char *verbs[HM_VERB_INPUTS];
    const int verb_count = hm_min(rules->verb_count - HM_OWN_VERBS, HM_VERB_INPUTS);
    for (int i = 0; i < verb_count; i++)
        verbs[i] = rules->verbs[HM_OWN_VERBS + i].name;
    const struct {
        int first;
        const char *prefix;
        hm_words names;
    } parts[] = {{HM_IN_CHOICES, "choice-", HM_WORDS(choices)},
                 {HM_IN_VERBS, "verb-", {verbs, verb_count}},
                 {HM_IN_ACTION_TRAITS, "action-", own->action_traits},
                 {HM_IN_ACTS, "action-", HM_WORDS(of_action)},
                 {HM_IN_CHANGE + HM_OUT_TRAITS, "change-", own->unit_traits},
                 {HM_IN_CHANGE, "change-", HM_WORDS(of_outlook)},
                 {HM_IN_OUTLOOK + HM_OUT_TRAITS, "unit-", own->unit_traits},
                 {HM_IN_OUTLOOK, "unit-", HM_WORDS(of_outlook)},
                 {HM_IN_UNIT, "unit-", HM_WORDS(of_unit)},
                 {HM_IN_PHASES, "phase-", rules->phases},
                 {HM_IN_ARMY_TRAITS, "army-", own->army_traits},
                 {0, "army-", HM_WORDS(of_army)}};
    int part = 0;
    while (input < parts[part].first)
        part++;
    if (input - parts[part].first >= parts[part].names.count)
        return;
    hm_put(writer, parts[part].prefix);
    hm_put(writer, parts[part].names.items[input - parts[part].first]);
}

/* The file ------------------------------------------------------------------------------------- */

typedef struct reading {
    hm_weights weights;
    char names[HM_INPUTS][HM_MAX_NAME];
    const char *words[HM_INPUTS];
} reading;

static int16_t read_weight(hm_loader *loader, const hm_node *node)
{
    return (int16_t)hm_read_int(loader, node, -HM_MOST_WEIGHT, HM_MOST_WEIGHT, 0);
}

/* An input has its direct weight, and after that any that it has in the hidden layer. */
static void read_net(hm_net *net, hm_loader *loader, const hm_node *node, hm_words names)
{
    if (!hm_expect_keys(loader, node, "inputs output"))
        return;
    const hm_node *inputs = hm_get(node, "inputs"), *output = hm_get(node, "output");
    const int hidden = hm_read_list(loader, output, HM_HIDDEN);
    for (int h = 0; h < hidden; h++)
        net->output[h] = read_weight(loader, output->items[h]);
    for (int i = 0, count = hm_read_map(loader, inputs, HM_INPUTS); i < count; i++) {
        const hm_node *entry = hm_entry(inputs, i);
        const int input = hm_read_key(loader, entry, names, "input");
        const int length = input < 0 ? 0 : hm_read_items(loader, entry, 1 + hidden);
        for (int k = 0; k < length; k++)
            *(k == 0 ? &net->direct[input] : &net->hidden[input][k - 1]) =
                read_weight(loader, hm_item(entry, k));
    }
    net->has_hidden = output != NULL;
}

static void read_weights(reading *r, hm_loader *loader, const hm_node *document,
                         const hm_tactics *tactics)
{
    for (int i = 0; i < HM_INPUTS; i++) {
        hm_writer writer = hm_writer_on(r->names[i], sizeof r->names[i]);
        hm_put_input_name(&writer, tactics, i);
        hm_writer_end(&writer);
        r->words[i] = r->names[i];
    }
    hm_set_greedy_weights(&r->weights);
    if (!hm_check_format(loader, document) ||
        !hm_expect_keys(loader, document, "format rules recipe policy value"))
        return;
    const hm_node *rules = hm_need(loader, document, "rules");
    const char *name = hm_read_text(loader, rules, tactics->rules->name);
    if (!hm_same_word(name, tactics->rules->name)) {
        HM_PROBLEM(loader, rules, WEIGHTS_FOR_OTHER_RULES, .words = {name, tactics->rules->name});
        return;
    }
    read_net(&r->weights.policy, loader, hm_need(loader, document, "policy"),
             (hm_words){r->words, HM_INPUTS});
    read_net(&r->weights.value, loader, hm_get(document, "value"),
             (hm_words){r->words, HM_IN_ACTION});
}

const char *hm_check_weights(hm_loader *loader, const hm_node *document)
{
    const hm_tactics *tactics = hm_read_trained_rules(loader, hm_need(loader, document, "rules"));
    reading *r = tactics ? HM_NEW(&loader->arena, reading, 1) : NULL;
    if (r)
        read_weights(r, loader, document, tactics);
    return tactics ? tactics->rules->name : "";
}

static const hm_node *open_weights(hm_loader *loader, const hm_tactics *tactics, const char *path)
{
    if (path)
        return hm_parse_file(loader, path, NULL);
    char name[2 * HM_MAX_NAME];
    hm_writer writer = hm_writer_on(name, sizeof name);
    hm_put(&writer, tactics->rules->name);
    hm_put(&writer, "/weights.yaml");
    hm_writer_end(&writer);
    const hm_bundled_file *file = hm_bundled_at(name);
    return file ? hm_parse_bundled(loader, file) : NULL;
}

hm_status hm_load_weights(hm_weights *weights, const hm_tactics *tactics, const char *path,
                          const hm_load_options *options, hm_error *error)
{
    hm_loader loader;
    hm_status status = hm_loader_begin(&loader, options, error);
    if (status != HM_OK)
        return status;
    loader.may_open_files = true;
    const hm_node *document = open_weights(&loader, tactics, path);
    reading *r = document ? HM_NEW(&loader.arena, reading, 1) : NULL;
    if (r)
        read_weights(r, &loader, document, tactics);
    status = hm_loader_verdict(&loader);
    if (r && status == HM_OK)
        *weights = r->weights;
    hm_arena_free(&loader.arena);
    return status;
}
