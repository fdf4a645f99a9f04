/* The target `journal`: the entries that hm_record_keep() adds to a long game's file, here after
 * the save of a stage. */
#include "stage.h"

#include "record/save.h"

#include <stdio.h>
#include <string.h>

enum {
    SEEDED_ENTRIES = 6,
    LINE_BYTES = 320
};

static hm_status open_journal(hm_record **record, const char *bytes, size_t length,
                              const hm_load_options *options, hm_error *error)
{
    static const char heading[] = "journal: |\n";
    static char file[TEXT_BYTES];
    size_t start = 0;
    const hm_state *staged = read_stage(&start, bytes, length);
    hm_record *saved = staged ? hm_record_from(staged) : NULL;
    if (!saved)
        return HM_ERROR_UNAVAILABLE;
    input in = {file, (size_t)hm_record_text(file, sizeof file, saved), sizeof file};
    hm_record_free(saved);
    splice(&in, in.length, 0, heading, strlen(heading));
    splice(&in, in.length, 0, bytes + start, length - start);
    return hm_record_parse(record, file, (int32_t)in.length, options, error);
}

static void run_journal(trial *t, const char *bytes, size_t length)
{
    const hm_load_options options = listening_options(t);
    hm_record *record = NULL;
    const hm_status status = open_journal(&record, bytes, length, &options, &t->error);
    t->was_taken = status == HM_OK;
    if (status == HM_OK)
        inspect_record(t, record);
    else if (status != HM_ERROR_UNAVAILABLE)
        try_opened(t, status, NULL);
    hm_record_free(record);
}

/* An action's entry starts with a check of the position that it leads to, which no mutation of the
 * bytes would guess. */
static bool add_entry(input *in, hm_rng *rng)
{
    char line[LINE_BYTES], text[LINE_BYTES / 2];
    hm_record *record = NULL;
    hm_action action;
    if (open_journal(&record, in->bytes, in->length, NULL, NULL) != HM_OK)
        return false;
    const int kind = pick(rng, 6);
    if (kind > 1 && likely_action(&action, record->state, rng) &&
        hm_record_apply(record, &action, NULL, NULL) == HM_OK) {
        hm_action_text(text, sizeof text, record->state->scenario, &action);
        snprintf(line, sizeof line, "  %0*x %s;\n", HM_CHECK_DIGITS,
                 (unsigned)record->steps[record->done - 1].check, text);
    } else if (kind == 0) {
        snprintf(line, sizeof line, "  notes Caf%%c3%%a9%%0a%%3b %d;\n", record->done);
    } else {
        snprintf(line, sizeof line, "  seek %d;\n", pick(rng, record->count + 1));
    }
    hm_record_free(record);
    return splice(in, in->length, 0, line, strlen(line));
}

static bool mutate_journal(input *in, hm_rng *rng)
{
    const int kind = pick(rng, 4);
    return kind < 2 ? add_entry(in, rng) : kind == 2 && mutate_yaml(in, rng, NULL);
}

static void sow_journals(sower *take)
{
    static char bytes[TEXT_BYTES];
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    for (int i = 0; is_small(i); i++) {
        input in = {bytes, 0, sizeof bytes};
        write_stage(&in, i, 2);
        for (int k = 0; k < SEEDED_ENTRIES; k++)
            add_entry(&in, &rng);
        take(in.bytes, in.length);
    }
}

const fuzz_target journal_target = {"journal", run_journal, mutate_journal, sow_journals};
