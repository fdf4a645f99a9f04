/* Replays, with every check and without libFuzzer, the inputs named on the command line. A file's
 * name starts with its target's, and one with none, such as a seed, is a scenario. */
#include "targets.h"

#include "support/game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ROUNDS = 4,
    NAME_BYTES = 16
};

static const fuzz_target *target_of(const char *path)
{
    const char *file = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    char name[NAME_BYTES];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(file, "-"), file);
    return fuzz_target_named(name) ? fuzz_target_named(name) : &scenario_target;
}

static void input_has_no_fault(void **path)
{
    static char bytes[TEXT_BYTES];
    FILE *file = fopen(*path, "rb");
    assert_non_null(file);
    size_t length = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    for (int round = 0; round < ROUNDS; round++) {
        trial t;
        begin_trial(&t, bytes, length, round);
        t.is_thorough = true;
        target_of(*path)->run(&t, bytes, length);
        if (t.fault[0])
            fail_msg("%s", t.fault);
    }
}

int main(int argc, char **argv)
{
    int failures = argc < 2;
    for (int i = 1; i < argc; i++) {
        const struct CMUnitTest test[] = {{argv[i], input_has_no_fault, .initial_state = argv[i]}};
        failures += cmocka_run_group_tests(test, NULL, NULL);
    }
    return failures > 0;
}
