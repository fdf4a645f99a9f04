/* The targets `scenario` and `save`. Both take any file, and differ in what they start from. */
#include "stage.h"

#include "load/bundle.h"
#include "record/record.h"

#include <string.h>

enum {
    SAVED_STEPS = 8
};

static void hear_problem(void *context, const hm_error *problem)
{
    inspect_refusal(context, problem);
}

static void run_file(trial *t, const char *bytes, size_t length)
{
    hm_load_options options = {sizeof options, .report = hear_problem, .context = t};
    hm_record *record = NULL;
    if (hm_record_parse(&record, bytes, (int32_t)length, &options, &t->error) == HM_OK) {
        inspect_record(t, record);
        try_state(t, record->state);
        hm_record_free(record);
    } else if (insist(t, t->error.status != HM_ERROR_MEMORY, "a file exhausts the memory") &&
               strcmp(t->error.message.key, "scenario.wrong-kind") == 0) {
        hm_check_bytes(NULL, bytes, (int32_t)length, &options, NULL); /* an army, or data */
    }
}

/* A scenario's own text has all its data in it, so that types and tables are mutated too. */
static void sow_scenarios(sower *take)
{
    for (int i = 0; staged_name(i); i++)
        take(scrap, (size_t)hm_scenario_text(scrap, sizeof scrap, stage(i, 0)->scenario));
    for (int i = 0; i < hm_bundle_size; i++)
        if (!strstr(hm_bundle[i].path, "/armies/") || strstr(hm_bundle[i].path, "france"))
            take((const char *)hm_bundle[i].bytes, hm_bundle[i].length);
}

static void sow_record(sower *take, const hm_record *record)
{
    take(scrap, (size_t)hm_record_text(scrap, sizeof scrap, record));
}

static void play_record(hm_record *record, hm_rng *rng)
{
    hm_action action;
    hm_record *subgame = NULL;
    for (int i = 0; i < SAVED_STEPS && likely_action(&action, record->state, rng); i++) {
        must(hm_record_apply(record, &action, NULL, NULL));
        if (hm_record_subgame(&subgame, record, NULL) == HM_OK) {
            play_record(subgame, rng);
            return;
        }
    }
    hm_record_undo(record);
}

static void sow_saves(sower *take)
{
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    for (int i = 0; staged_name(i); i++)
        for (int number = 0; number < STAGES; number += strchr(staged_name(i), '/') ? 5 : 1) {
            hm_record *record = hm_record_from(stage(i, number)), *view = NULL;
            must(hm_record_set_seed(record, hm_rng_next(&rng)));
            must(hm_record_set_notes(record, "players: greedy"));
            play_record(record, &rng);
            sow_record(take, record);
            must(hm_record_view(&view, record, number % 2));
            if (hm_is_view(view->state))
                sow_record(take, view);
            hm_record_free(view);
            hm_record_free(record);
        }
}

const fuzz_target scenario_target = {"scenario", run_file, mutate_yaml, sow_scenarios};
const fuzz_target save_target = {"save", run_file, mutate_yaml, sow_saves};
