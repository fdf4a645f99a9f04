/* hm-check: says what is wrong with files, prices armies, and lists the bundled scenarios. */
#include "common/load.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char help[] =
    "Usage: hm-check FILE...\n"
    "       hm-check --list\n"
    "Checks scenarios, army lists, data files, weights and saves, each a path or a\n"
    "bundled name, and prices the armies. Every problem is written to standard error\n"
    "as file:line:column: message.\n"
    "\n"
    "  --list     print the names of the bundled scenarios, one a line\n"
    "  --help     print this\n"
    "  --version  print the version\n"
    "\n"
    "Exit status: 0 if all are sound, 1 if any is not, 2 for bad usage.\n";

static void describe(const char *name, const hm_file_info *info, bool is_sound)
{
    bool is_army = strcmp(info->kind, "army") == 0;
    if (!is_sound && !(is_army && info->pieces > 0))
        return;
    printf("%s: %s: %s %s", name, is_sound ? "ok" : "not ok", info->rules, info->kind);
    if (is_army)
        printf(", %d pieces, %d points", (int)info->pieces, (int)info->points);
    if (info->limit > 0)
        printf(" of %d", (int)info->limit);
    putchar('\n');
    fflush(stdout); /* keeps its place among the problems of other files */
}

/* A save is sound if it opens, and its history still leads to its position. */
static hm_status check_save(hm_file_info *info, const char *name, const hm_load_options *options,
                            hm_error *error)
{
    hm_record *record = NULL;
    hm_scenario_info scenario = {.size = sizeof scenario};
    hm_status status = hm_record_load(&record, name, options, error);
    if (status != HM_OK)
        return status;
    require(hm_scenario_describe(&scenario, hm_state_scenario(hm_record_state(record))));
    info->rules = scenario.rules;
    status = hm_record_verify(NULL, record, error);
    hm_record_free(record);
    return status;
}

static bool check(const char *name)
{
    int problems = 0;
    hm_load_options options = reporting_options(&problems);
    hm_file_info info = {.size = sizeof info, .kind = ""};
    hm_error error = {.size = sizeof error};
    hm_status status = hm_check_file(&info, name, &options, &error);
    if (status == HM_ERROR_UNAVAILABLE)
        status = check_save(&info, name, &options, &error);
    if (status != HM_OK && problems == 0)
        report_error(&error);
    describe(name, &info, status == HM_OK);
    return status == HM_OK;
}

int main(int argc, char **argv)
{
    const char **files = (const char **)reallocate(NULL, (size_t)argc + 1, sizeof *files);
    int count = 0;
    bool list = false, sound = true;
    const program_option options[] = {{"list", .is_given = &list}, {0}};
    program_begin("hm-check", help, argc, argv);
    while ((files[count] = next_operand(options)) != NULL)
        count++;
    if (list == (count > 0))
        fail_usage(list ? "--list takes no file" : "name a file to check, or give --list");

    for (int32_t i = 0; list && i < hm_bundled_count(); i++)
        puts(TEXT_OF(hm_bundled_name, i));
    for (int i = 0; i < count; i++)
        sound = check(files[i]) && sound;
    free((void *)files);
    if (!sound)
        return EXIT_BAD_INPUT;
    flush_output();
    return EXIT_SUCCESS;
}
