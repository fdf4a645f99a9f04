#include "common/record.h"

#include "common/input.h"
#include "common/load.h"

static void hear_problem(void *was_heard, const hm_error *problem)
{
    *(bool *)was_heard = true;
    report_error(problem);
}

hm_record *open_record(const char *name, const overrides *changes)
{
    text yaml = {0};
    bool was_heard = false;
    hm_load_options options = {sizeof options, .report = hear_problem, .context = &was_heard};
    hm_record *record = NULL;
    hm_error error = {.size = sizeof error};
    if (changes && changes->count > 0)
        overrides_write(&yaml, changes);
    options.overrides = yaml.bytes;
    if (hm_record_load(&record, name, &options, &error) != HM_OK && !was_heard)
        report_error(&error);
    text_free(&yaml);
    return record;
}

hm_record_info describe_record(const hm_record *record)
{
    hm_record_info info = {.size = sizeof info};
    require(hm_record_describe(&info, record));
    return info;
}

const char *actor_name(const hm_state *state, int actor)
{
    hm_side side = {.size = sizeof side};
    return hm_side_get(&side, state, actor) == HM_OK ? side.name : "dice";
}

int find_side(const hm_state *state, const char *name)
{
    hm_side side = {.size = sizeof side};
    for (int i = 0; hm_side_get(&side, state, i) == HM_OK; i++)
        if (is_word(name, side.name))
            return i;
    return HM_NOBODY;
}

int find_viewer(const hm_state *state, const char *name)
{
    if (find_side(state, name) != HM_NOBODY)
        return find_side(state, name);
    if (is_word(name, "spectator"))
        return HM_SPECTATOR;
    if (is_word(name, "umpire"))
        return HM_UMPIRE;
    text sides = {0};
    hm_side side = {.size = sizeof side};
    for (int i = 0; hm_side_get(&side, state, i) == HM_OK; i++)
        text_add(&sides, "%s, ", side.name);
    fail_usage("--view takes %sspectator or umpire, not '%s'", text_string(&sides), name);
}
