/* The entry for libFuzzer. HM_FUZZ_TARGET names the target, and HM_FUZZ_SEEDS a folder to seed. */
#include "targets.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static const fuzz_target *target;

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    const char *seeds = getenv("HM_FUZZ_SEEDS");
    (void)argc;
    (void)argv;
    target = fuzz_target_named(getenv("HM_FUZZ_TARGET"));
    if (!target) {
        fputs("HM_FUZZ_TARGET must be scenario, save, state, text or action\n", stderr);
        exit(2);
    }
    if (seeds)
        fuzz_write_seeds(target->name, seeds);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    target->run(bytes, length);
    return 0;
}
