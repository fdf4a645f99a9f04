/* The entry for libFuzzer, which tests/fuzz/run starts with these in its environment:
 *
 *     HM_FUZZ_TARGET   the target's name; without one, it lists them
 *     HM_FUZZ_SEEDS    a folder to write its seeds into
 *     HM_FUZZ_FAULTS   a folder for one input of each kind of fault, after which the run goes on
 *
 * Without the last a fault aborts, as libFuzzer expects when it replays or minimises an input. */
#include "targets.h"

#include "base/hash.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    MOST_SECONDS = 4, /* of processor time for an input, with the sanitizers' tenfold cost */
    ONE_IN_FOR_BYTES = 8,
    PATH_BYTES = 4096
};

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t length, size_t room);
void __ubsan_on_report(void); /* NOLINT: the sanitizer's name for it */

static const fuzz_target *target;
static trial running;
static long tried, taken;

/* UBSan tells of each place once, and goes on. This makes that a fault of the input. */
void __ubsan_on_report(void) /* NOLINT */
{
    static int count;
    snprintf(running.fault, sizeof running.fault, "undefined behaviour, report %d\n", ++count);
}

static void write_file(const char *folder, uint64_t name, const char *bytes, size_t length)
{
    char path[PATH_BYTES];
    snprintf(path, sizeof path, "%s/%s-%08x", folder, target->name, (unsigned)name);
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, length, file) != length || fclose(file) != 0) {
        perror(path);
        exit(2);
    }
}

static void write_seed(const char *bytes, size_t length)
{
    static uint64_t count;
    write_file(getenv("HM_FUZZ_SEEDS"), count++, bytes, length);
}

static void print_counts(void)
{
    fprintf(stderr, "counted: %ld inputs, %ld accepted\n", tried, taken);
}

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    const char *name = getenv("HM_FUZZ_TARGET");
    (void)argc;
    (void)argv;
    target = name ? fuzz_target_named(name) : NULL;
    if (!target) {
        for (int i = 0; fuzz_targets[i]; i++)
            puts(fuzz_targets[i]->name);
        if (name)
            fprintf(stderr, "HM_FUZZ_TARGET is '%s', which is none of these\n", name);
        exit(name ? 2 : 0);
    }
    if (getenv("HM_FUZZ_SEEDS"))
        target->sow(write_seed);
    return atexit(print_counts);
}

static void report(const char *fault, const char *bytes, size_t length)
{
    const char *folder = getenv("HM_FUZZ_FAULTS");
    uint64_t kind = HM_HASH_START;
    for (const char *c = fault; *c && *c != '\n'; c++)
        kind = hm_hash_number(kind, (unsigned char)*c);
    fprintf(stderr, "fault %s-%08x: %s\n", target->name, (unsigned)kind, fault);
    if (!folder)
        abort();
    write_file(folder, kind, bytes, length);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    clock_t start = clock();
    begin_trial(&running, (const char *)bytes, length, 0);
    target->run(&running, (const char *)bytes, length);
    tried++;
    taken += running.was_taken;
    if (!insist(&running, clock() - start < MOST_SECONDS * CLOCKS_PER_SEC,
                "an input takes seconds"))
        report(running.fault, (const char *)bytes, length);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed)
{
    input in = {(char *)bytes, length, room};
    hm_rng rng;
    hm_rng_seed(&rng, seed);
    if (pick(&rng, ONE_IN_FOR_BYTES) > 0 && target->mutate(&in, &rng))
        return in.length;
    return LLVMFuzzerMutate(bytes, in.length, room);
}
