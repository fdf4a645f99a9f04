#include "common/input.h"

#include "common/program.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

static const char spaces[] = " \t\r";

static void trim(char *bytes)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    const char *start = bytes;
    if (strncmp(start, byte_order_mark, strlen(byte_order_mark)) == 0)
        start += strlen(byte_order_mark);
    start += strspn(start, spaces);
    size_t length = strlen(start);
    while (length > 0 && strchr(spaces, start[length - 1]))
        length--;
    memmove(bytes, start, length);
    bytes[length] = '\0';
}

bool read_line(input_line *line)
{
    size_t length = 0;
    int c = getchar();
    bool has_line = c != EOF;
    line->fault_key = line->fault = NULL;
    for (; c != EOF && c != '\n'; c = getchar()) {
        if (length == LONGEST_LINE) {
            line->fault_key = "play.line-too-long";
            line->fault = "that line is too long to be an action";
        } else if (c == '\0') {
            line->fault_key = "play.line-not-text";
            line->fault = "that line holds a NUL byte; input must be UTF-8 text";
        } else {
            line->bytes[length++] = (char)c;
        }
    }
    if (ferror(stdin))
        fail("cannot read the input: %s", strerror(errno));
    line->bytes[length] = '\0';
    trim(line->bytes);
    return has_line;
}

static const char *after_letters(const char *given, const char *word)
{
    for (; *word; given++, word++)
        if (tolower((unsigned char)*given) != tolower((unsigned char)*word))
            return NULL;
    return given;
}

bool is_word(const char *given, const char *word)
{
    const char *rest = after_letters(given, word);
    return rest && !*rest;
}

const char *after_word(const char *line, const char *word)
{
    const char *rest = after_letters(line, word);
    return rest && (!*rest || strchr(spaces, *rest)) ? rest + strspn(rest, spaces) : NULL;
}
