#include "common/load.h"

#include <stdio.h>

void take_scenario(arguments *args, const char **name)
{
    const char *operand = take_operand(args);
    if (*name)
        fail_usage("name one scenario, not both '%s' and '%s'", *name, operand);
    *name = operand;
}

void require_scenario(const char *name)
{
    if (!name)
        fail_usage("name a scenario: a path, or one that 'hm-check --list' prints");
}

void report_error(const hm_error *error)
{
    text line = {0};
    TEXT_WRITE(&line, hm_error_text, error);
    fprintf(stderr, "%s\n", text_string(&line));
    text_free(&line);
}

static void report_problem(void *count, const hm_error *problem)
{
    ++*(int *)count;
    report_error(problem);
}

hm_scenario *load_scenario(const char *name, const overrides *changes)
{
    text yaml = {0};
    if (changes)
        overrides_write(&yaml, changes);
    int problems = 0;
    hm_load_options options = {.size = sizeof options,
                               .report = report_problem,
                               .context = &problems,
                               .overrides = yaml.bytes};
    hm_scenario *scenario = NULL;
    hm_error error = {.size = sizeof error};
    if (hm_scenario_load(&scenario, name, &options, &error) != HM_OK && problems == 0)
        report_error(&error);
    text_free(&yaml);
    return scenario;
}
