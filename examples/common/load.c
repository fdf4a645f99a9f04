#include "common/load.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char **settings;
static int setting_count;
static bool hides_secrets;

static void check_settings(const char *const *list, int count)
{
    hm_error error = {.size = sizeof error};
    if (hm_overrides_text(NULL, 0, list, count, &error) < 0)
        fail_usage("%s", LOCAL_TEXT_OF(hm_error_text_in, &error));
}

/* The list keeps the text's bytes. */
static void keep_setting(text setting)
{
    settings = (const char **)reallocate((void *)settings, (size_t)++setting_count, sizeof(char *));
    settings[setting_count - 1] = setting.bytes;
    check_settings(settings, setting_count);
}

static void take_within(const char *parent, const char *setting)
{
    text whole = {0};
    check_settings(&setting, 1);
    text_add(&whole, "%s%s", parent, setting);
    keep_setting(whole);
}

void take_setting(const char *setting)
{
    take_within("", setting);
}

void take_rules_option(const char *setting)
{
    take_within("options.", setting);
}

/* An empty name leaves that side's army alone. */
void take_armies(const char *names)
{
    for (int side = 0, length = 0; *names; side++, names += length + (names[length] == ',')) {
        text name = {0}, setting = {0};
        length = (int)strcspn(names, ",");
        if (length == 0)
            continue;
        text_add(&name, "%.*s", length, names);
        text_add(&setting, "sides.%d.army=%s", side, TEXT_OF(hm_string_json, name.bytes));
        text_free(&name);
        keep_setting(setting);
    }
}

const char *sole_operand(const program_option *options, const char *kind)
{
    const char *name = next_operand(options), *other = next_operand(options);
    if (other)
        fail_usage("name one %s, not both '%s' and '%s'", kind, name, other);
    return name;
}

void require_scenario(const char *name)
{
    if (!name)
        fail_usage("name a scenario: a path, or one that 'hm-check --list' prints");
}

void report_error(const hm_error *error)
{
    fprintf(stderr, "%s\n", LOCAL_TEXT_OF(hm_error_text_in, error));
    fflush(stderr);
}

void hide_secrets_from(const char *view)
{
    hides_secrets = view && strcasecmp(view, "umpire") != 0;
}

static bool is_in_play(const char *path)
{
    static const char *const keys[] = {"position", "start",   "actions", "undone",
                                       "earlier",  "journal", "subgame", "seed"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        if (strncmp(path, keys[i], strlen(keys[i])) == 0)
            return true;
    return false;
}

static void report_problem(void *count, const hm_error *problem)
{
    *(int *)count += problem->status != HM_OK;
    if (hides_secrets && is_in_play(problem->path))
        fprintf(stderr, "%s: the save is damaged; --view umpire says how, and may show secrets\n",
                problem->file);
    else
        report_error(problem);
    fflush(stderr);
}

hm_load_options reporting_options(int *problems)
{
    return (hm_load_options){sizeof(hm_load_options), .report = report_problem, .context = problems,
                             .flags = HM_LOAD_WARNINGS};
}

text settings_as_yaml(void)
{
    text yaml = {0};
    if (setting_count > 0)
        TEXT_WRITE(&yaml, hm_overrides_text, settings, setting_count, NULL);
    return yaml;
}

/* Loads whichever of the two is wanted. */
static void load(hm_scenario **scenario, hm_record **record, const char *name)
{
    int problems = 0;
    text yaml = settings_as_yaml();
    hm_load_options options = reporting_options(&problems);
    hm_error error = {.size = sizeof error};
    options.overrides = yaml.bytes;
    hm_status status = record ? hm_record_load(record, name, &options, &error)
                              : hm_scenario_load(scenario, name, &options, &error);
    if (status != HM_OK && problems == 0)
        report_error(&error);
    text_free(&yaml);
}

hm_scenario *load_scenario(const char *name, const char *armies)
{
    hm_scenario *scenario = NULL;
    int lasting = setting_count;
    take_armies(armies);
    load(&scenario, NULL, name);
    while (setting_count > lasting)
        free((void *)settings[--setting_count]);
    return scenario;
}

hm_record *open_record(const char *name)
{
    hm_record *record = NULL;
    load(NULL, &record, name);
    return record;
}

hm_record_info describe_record(const hm_record *record)
{
    hm_record_info info = {.size = sizeof info};
    require(hm_record_describe(&info, record));
    return info;
}
