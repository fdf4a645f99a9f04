#include "common/program.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *program_name = "";

/* Ends the program from the middle of its work. What it holds is left to the system, so the exit
 * handlers are skipped, among which a leak checker would count that as lost. */
static _Noreturn void leave(int status)
{
    fflush(NULL);
    _Exit(status);
}

arguments program_begin(const char *name, const char *help, char **argv)
{
    program_name = name;
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN);
#endif
    return (arguments){.next = *argv ? argv + 1 : argv, .help = help};
}

bool has_argument(arguments *args)
{
    if (*args->next && take_flag(args, "--"))
        args->only_operands = true;
    return *args->next != NULL;
}

bool take_flag(arguments *args, const char *option)
{
    if (args->only_operands || strcmp(*args->next, option) != 0)
        return false;
    args->next++;
    return true;
}

bool take_value(arguments *args, const char *option, const char **value)
{
    size_t length = strlen(option);
    if (take_flag(args, option)) {
        if (!*args->next)
            fail_usage("%s needs a value", option);
        *value = *args->next++;
        return true;
    }
    if (args->only_operands || strncmp(*args->next, option, length) != 0 ||
        (*args->next)[length] != '=')
        return false;
    *value = *args->next++ + length + 1;
    return true;
}

bool take_number(arguments *args, const char *option, uint64_t *value, uint64_t least,
                 uint64_t most)
{
    const char *digits = NULL;
    if (!take_value(args, option, &digits))
        return false;
    errno = 0;
    *value = strtoull(digits, NULL, 10);
    if (!digits[0] || digits[strspn(digits, "0123456789")] || errno || *value < least ||
        *value > most)
        fail_usage("%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", option,
                   least, most, digits);
    return true;
}

const char *take_operand(arguments *args)
{
    const char *word = *args->next;
    if (take_flag(args, "--help") || take_flag(args, "-h"))
        fputs(args->help, stdout);
    else if (take_flag(args, "--version"))
        printf("%s (libhorsemusket) %s\n", program_name, hm_version());
    else if (!args->only_operands && word[0] == '-' && word[1])
        fail_usage("unknown option '%s'", word);
    else
        return *args->next++;
    flush_output();
    leave(EXIT_SUCCESS);
}

PRINTF_LIKE(1, 0) static void write_message(const char *format, va_list values)
{
    fprintf(stderr, "%s: ", program_name);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
}

void tell(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    write_message(format, values);
    va_end(values);
}

void fail(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    write_message(format, values);
    va_end(values);
    leave(EXIT_BAD_INPUT);
}

void fail_usage(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    write_message(format, values);
    va_end(values);
    fprintf(stderr, "Try '%s --help'.\n", program_name);
    leave(EXIT_BAD_USAGE);
}

int32_t require(int32_t status)
{
    if (status == HM_ERROR_MEMORY)
        fail("out of memory");
    if (status < 0)
        fail("a call to the library failed with status %d, which is a defect", (int)status);
    return status;
}

void *reallocate(void *block, size_t count, size_t size)
{
    void *moved = count <= SIZE_MAX / size ? realloc(block, count > 0 ? count * size : 1) : NULL;
    if (!moved)
        fail("out of memory");
    return moved;
}

void flush_output(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return;
    if (errno == EPIPE)
        leave(EXIT_SUCCESS);
    fail("cannot write the output: %s", strerror(errno));
}
