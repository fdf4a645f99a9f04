#include "common/terminal.h"
#include "common/screen.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    USUAL_COLUMNS = 80,
    STORY_INDENT = 7
};

static const char spaces[] = " \t\r";

bool read_line(input_line *line)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    size_t length = 0, mark = strlen(byte_order_mark);
    int c = next_input_byte();
    bool has_line = c != EOF;
    line->fault_key = line->fault = NULL;
    for (; c != EOF && c != '\n'; c = next_input_byte()) {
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
    while (length > 0 && strchr(spaces, line->bytes[length - 1]))
        length--;
    line->bytes[length] = '\0';
    const char *start = line->bytes + (strncmp(line->bytes, byte_order_mark, mark) == 0 ? mark : 0);
    start += strspn(start, spaces);
    memmove(line->bytes, start, strlen(start) + 1);
    return has_line;
}

const char *after_word(const char *line, const char *word)
{
    size_t length = strcspn(line, spaces);
    bool is_word = length == strlen(word) && strncasecmp(line, word, length) == 0;
    return is_word ? line + length + strspn(line + length, spaces) : NULL;
}

bool terminal_echoes(void)
{
    return is_terminal(stdin) && is_terminal(stdout);
}

static int terminal_columns(void)
{
    int width = screen_width();
    return width > 0 ? width : USUAL_COLUMNS;
}

void terminal_clear(void)
{
    if (screen_takes_ansi_codes())
        fputs("\x1b[H\x1b[2J\x1b[3J", stdout);
}

const char *terminal_board(const hm_state *view)
{
    const char *unwanted = getenv("NO_COLOR");
    bool has_colour = screen_takes_ansi_codes() && !(unwanted && unwanted[0]);
    hm_text_options options = {sizeof options, has_colour ? HM_TEXT_COLOUR : 0, terminal_columns()};
    return LOCAL_TEXT_OF(hm_state_text_in, view, &options);
}

int count_characters(const char *bytes, size_t length)
{
    int count = 0;
    for (size_t i = 0; i < length; i++)
        count += ((unsigned char)bytes[i] & 0xc0) != 0x80;
    return count;
}

void print_wrapped(int indent, const char *format, ...)
{
    int columns = terminal_columns(), column = 0;
    text line = {0};
    va_list values;
    va_start(values, format);
    text_add_list(&line, format, values);
    va_end(values);
    for (const char *words = line.bytes; *words;) {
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
    text_free(&line);
}

void print_story(const char *story)
{
    for (const char *end; (end = strchr(story, '\n')) != NULL; story = end + 1)
        print_wrapped(STORY_INDENT, "%.*s", (int)(end - story), story);
}

const hm_action *list_legal(int *count, const hm_state *view)
{
    static hm_action *legal;
    hm_scenario_info info = {.size = sizeof info};
    require(hm_scenario_describe(&info, hm_state_scenario(view)));
    legal = reallocate(legal, (size_t)info.legal_limit, sizeof *legal);
    *count = hm_legal(legal, info.legal_limit, view);
    *count = *count == HM_ERROR_SECRET ? 0 : require(*count);
    return legal;
}

void print_open_json(const hm_state *view)
{
    int count = 0;
    const hm_action *legal = list_legal(&count, view);
    const char *json = TEXT_OF(hm_state_json, view, legal, count);
    fwrite(json, 1, strlen(json) - 1, stdout);
}
