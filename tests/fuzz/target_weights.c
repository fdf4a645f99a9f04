/* The target `weights`: a file of them is offered to a bot of each rule set, which then decides. */
#include "stage.h"

#include "load/bundle.h"

#include <stdio.h>
#include <string.h>

typedef struct offer {
    trial *trial;
    const char *bytes;
    size_t length;
} offer;

static void hear_problem(void *context, const hm_error *problem)
{
    inspect_refusal(((offer *)context)->trial, problem);
}

static hm_status read_file(void *context, const char *path, const char **bytes, int32_t *length)
{
    const offer *file = context;
    (void)path;
    *bytes = file->bytes;
    *length = (int32_t)file->length;
    return HM_OK;
}

static hm_action choice_of(trial *t, hm_bot *bot, const hm_state *state)
{
    hm_action action = {0};
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    if (insist(t, hm_bot_choose(&action, bot, state, &rng) == HM_OK, "a bot has no action"))
        insist_ok(t, hm_check(state, &action, &t->error), "a bot's action is refused");
    return action;
}

/* Weights that are taken must give a legal action, and others must leave the choice as it was. */
static void try_weights(offer *file, const hm_state *state)
{
    trial *t = file->trial;
    const hm_load_options options = {sizeof options, .read = read_file, .report = hear_problem,
                                     .context = file};
    hm_bot *bot = NULL;
    must(hm_bot_new(&bot, state->scenario, "search:2000", NULL));
    const bool compares = now_and_then(t, 8);
    const hm_action before = compares ? choice_of(t, bot, state) : (hm_action){0};
    const hm_status status = hm_bot_load_weights(bot, "weights.yaml", &options, &t->error);
    insist(t, status != HM_ERROR_MEMORY, "a file exhausts the memory");
    t->was_taken |= status == HM_OK;
    const hm_action after = compares || status == HM_OK ? choice_of(t, bot, state) : before;
    insist(t, status == HM_OK || memcmp(&before, &after, sizeof after) == 0,
           "weights that were refused changed a choice");
    hm_bot_free(bot);
}

static bool mentions(const offer *file, const char *word)
{
    for (size_t at = 0; at + strlen(word) <= file->length; at++)
        if (memcmp(file->bytes + at, word, strlen(word)) == 0)
            return true;
    return false;
}

/* A file goes to the rule sets that it names, and now and then to the others. */
static void run_weights(trial *t, const char *bytes, size_t length)
{
    offer file = {t, bytes, length};
    for (int i = 0; is_small(i); i++) {
        if (!mentions(&file, staged_name(i)) && !now_and_then(t, 8))
            continue;
        const hm_state *state = stage(i, pick(&t->rng, STAGES));
        if (state->to_act >= 0)
            try_weights(&file, state);
    }
}

static void sow_weights(sower *take)
{
    for (int i = 0; hm_rule_set_name(i); i++)
        take(scrap, (size_t)snprintf(scrap, sizeof scrap,
                                     "format: 1\nrules: %s\npolicy:\n  output: [8191, -3]\n"
                                     "  inputs: {army-bias: [0, 256, 9], action-gain: -8191}\n"
                                     "value:\n  inputs: {unit-health: 256}\n",
                                     hm_rule_set_name(i)));
    for (int i = 0; i < hm_bundle_size; i++)
        if (strstr(hm_bundle[i].path, "/weights.yaml"))
            take((const char *)hm_bundle[i].bytes, hm_bundle[i].length);
}

static void offer_weights(const char *bytes, size_t length, hm_load_options options)
{
    hm_check_bytes(NULL, bytes, (int32_t)length, &options, NULL);
}

static bool mutate_weights(input *in, hm_rng *rng)
{
    return mutate_yaml(in, rng, offer_weights);
}

const fuzz_target weights_target = {"weights", run_weights, mutate_weights, sow_weights};
