/* What every program does alike: reading its arguments, complaining, and ending. */
#ifndef EXAMPLES_COMMON_PROGRAM_H
#define EXAMPLES_COMMON_PROGRAM_H

#include <horsemusket/horsemusket.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __GNUC__
#define PRINTF_LIKE(pattern, first) __attribute__((format(printf, pattern, first)))
#else
#define PRINTF_LIKE(pattern, first)
#endif

enum {
    EXIT_BAD_INPUT = 1,
    EXIT_BAD_USAGE = 2
};

/* The arguments that are still to be read. */
typedef struct arguments {
    char **next;
    const char *help;
    bool only_operands; /* `--` has been passed */
} arguments;

arguments program_begin(const char *name, const char *help, char **argv);

bool has_argument(arguments *args);

/* Each of these takes the next argument if it is that option. A value may follow `=` or a space. */
bool take_flag(arguments *args, const char *option);
bool take_value(arguments *args, const char *option, const char **value);
bool take_number(arguments *args, const char *option, uint64_t *value, uint64_t least,
                 uint64_t most);

/* Takes an argument that no option claimed. `--help`, `--version` and a wrong option exit here. */
const char *take_operand(arguments *args);

/* These write `program: message` to standard error. */
PRINTF_LIKE(1, 2) void tell(const char *format, ...);
PRINTF_LIKE(1, 2) _Noreturn void fail(const char *format, ...);
PRINTF_LIKE(1, 2) _Noreturn void fail_usage(const char *format, ...);

/* Fails unless a call that only memory or a defect could stop has succeeded. Returns its value. */
int32_t require(int32_t status);

/* realloc for `count` items, failing if there is no memory. */
void *reallocate(void *block, size_t count, size_t size);

/* Flushes standard output. Exits quietly if its reader has gone, and fails on any other error. */
void flush_output(void);

#endif
