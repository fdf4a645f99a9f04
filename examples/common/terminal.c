#include "common/terminal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <io.h>
#define isatty _isatty
#else
#include <sys/ioctl.h>
#include <unistd.h>
#endif

enum {
    INPUT = 0,
    OUTPUT = 1,
    USUAL_COLUMNS = 80
};

static bool takes_ansi_codes(void)
{
    const char *term = getenv("TERM");
    return isatty(OUTPUT) && term && strcmp(term, "dumb") != 0;
}

bool terminal_echoes(void)
{
    return isatty(INPUT) && isatty(OUTPUT);
}

bool terminal_has_colour(void)
{
    const char *unwanted = getenv("NO_COLOR");
    return takes_ansi_codes() && !(unwanted && unwanted[0]);
}

int terminal_columns(void)
{
#ifdef TIOCGWINSZ
    struct winsize size;
    if (ioctl(OUTPUT, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
        return size.ws_col;
#endif
    return USUAL_COLUMNS;
}

void terminal_clear(void)
{
    if (takes_ansi_codes())
        fputs("\x1b[H\x1b[2J\x1b[3J", stdout);
}

static int count_characters(const char *bytes, size_t length)
{
    int count = 0;
    for (size_t i = 0; i < length; i++)
        count += ((unsigned char)bytes[i] & 0xc0) != 0x80;
    return count;
}

void print_wrapped(const char *words, int indent)
{
    int columns = terminal_columns(), column = 0;
    while (*words) {
        size_t gap = strspn(words, " ");
        size_t length = gap + strcspn(words + gap, " ");
        if (column > indent && column + count_characters(words, length) >= columns) {
            printf("\n%*s", indent, "");
            column = indent;
            words += gap;
            length -= gap;
        }
        fwrite(words, 1, length, stdout);
        column += count_characters(words, length);
        words += length;
    }
    putchar('\n');
}
