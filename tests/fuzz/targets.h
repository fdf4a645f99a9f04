/* The library's doors, each as a function that takes any bytes. One that finds a fault aborts. */
#ifndef HM_TESTS_FUZZ_TARGETS_H
#define HM_TESTS_FUZZ_TARGETS_H

#include <stddef.h>
#include <stdint.h>

typedef struct fuzz_target {
    const char *name;
    void (*run)(const uint8_t *bytes, size_t length);
} fuzz_target;

/* `scenario` and `save` take a file. `state`, `text` and `action` take a byte that picks a bundled
 * scenario, a byte that says how far to play it first, and then an encoded state, lines of action
 * text, or action structs. NULL for any other name. */
const fuzz_target *fuzz_target_named(const char *name);

/* Writes sound inputs for a target into a folder, for the fuzzer to start from. */
void fuzz_write_seeds(const char *name, const char *folder);

#endif
