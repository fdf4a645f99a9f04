/* hm-check: says what is wrong with scenario files, and lists the bundled ones. */
#include "common/load.h"

#include <stdio.h>
#include <stdlib.h>

static const char help[] =
    "Usage: hm-check FILE...\n"
    "       hm-check --list\n"
    "Checks scenarios, each a path or a bundled name. Every problem is written to\n"
    "standard error as file:line:column: message.\n"
    "\n"
    "  --list     print the names of the bundled scenarios, one a line\n"
    "  --help     print this\n"
    "  --version  print the version\n"
    "\n"
    "Exit status: 0 if all are sound, 1 if any is not, 2 for bad usage.\n";

static void list_bundled(void)
{
    text name = {0};
    for (int32_t i = 0; i < hm_bundled_count(); i++) {
        text_cut(&name, 0);
        TEXT_WRITE(&name, hm_bundled_name, i);
        puts(text_string(&name));
    }
    text_free(&name);
}

static bool check(const char *name)
{
    hm_scenario *scenario = load_scenario(name, NULL);
    if (!scenario)
        return false;
    hm_scenario_info info = {.size = sizeof info};
    require(hm_scenario_describe(&info, scenario));
    printf("%s: ok: %s (%s)\n", name, info.name, info.rules);
    fflush(stdout); /* keeps its place among the problems of other files */
    hm_scenario_free(scenario);
    return true;
}

int main(int argc, char **argv)
{
    arguments args = program_begin("hm-check", help, argv);
    const char **files = reallocate(NULL, (size_t)argc, sizeof *files);
    int count = 0;
    bool list = false;
    while (has_argument(&args)) {
        if (take_flag(&args, "--list"))
            list = true;
        else
            files[count++] = take_operand(&args);
    }
    if (list == (count > 0))
        fail_usage(list ? "--list takes no file" : "name a file to check, or give --list");

    bool sound = true;
    if (list)
        list_bundled();
    for (int i = 0; i < count; i++)
        sound = check(files[i]) && sound;
    free((void *)files);
    if (!sound)
        return EXIT_BAD_INPUT;
    flush_output();
    return EXIT_SUCCESS;
}
