#include "targets.h"

#include "base/hash.h"

#include <stdlib.h>
#include <string.h>

bool splice(input *in, size_t at, size_t removed, const char *bytes, size_t added)
{
    static char copy[TEXT_BYTES];
    if (in->length - removed + added > in->room || added > sizeof copy)
        return false;
    memcpy(copy, bytes, added);
    memmove(in->bytes + at + added, in->bytes + at + removed, in->length - at - removed);
    memcpy(in->bytes + at, copy, added);
    in->length = in->length - removed + added;
    return true;
}

const fuzz_target *const fuzz_targets[] = {
    &scenario_target, &save_target,    &state_target,    &text_target,     &action_target,
    &script_target,   &army_target,    &recipe_target,   &settings_target, &journal_target,
    &orders_target,   &weights_target, &language_target, &tally_target,    NULL};

const fuzz_target *fuzz_target_named(const char *name)
{
    const fuzz_target *const *target = fuzz_targets;
    while (*target && strcmp(name, (*target)->name) != 0)
        target++;
    return *target;
}

void begin_trial(trial *t, const char *bytes, size_t length, int round)
{
    uint64_t hash = HM_HASH_START;
    for (size_t i = 0; i < length; i++)
        hash = hm_hash_number(hash, (unsigned char)bytes[i]);
    *t = (trial){.error.size = sizeof t->error};
    hm_rng_seed_stream(&t->rng, hash, (uint64_t)round);
}

static void hear_problem(void *context, const hm_error *problem)
{
    inspect_refusal(context, problem);
}

hm_load_options listening_options(trial *t)
{
    return (hm_load_options){sizeof(hm_load_options), .report = hear_problem, .context = t,
                             .flags = HM_LOAD_WARNINGS};
}

void try_opened(trial *t, hm_status status, hm_record *record)
{
    if (status == HM_OK) {
        inspect_record(t, record);
        try_state(t, hm_record_state(record));
    } else if (insist(t, status != HM_ERROR_MEMORY, "a file exhausts the memory")) {
        inspect_refusal(t, &t->error);
    }
    hm_record_free(record);
}

/* The block is no larger than the text, so that reading past its end is seen. */
char *as_text(const char *bytes, size_t length)
{
    static char *text;
    free(text);
    text = calloc(length + 1, 1);
    must(text ? HM_OK : HM_ERROR_MEMORY);
    return memcpy(text, bytes, length);
}
