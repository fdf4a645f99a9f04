/* Lines from standard input. */
#ifndef EXAMPLES_COMMON_INPUT_H
#define EXAMPLES_COMMON_INPUT_H

#include <stdbool.h>

enum {
    LONGEST_LINE = 4096 /* bytes */
};

typedef struct input_line {
    char bytes[LONGEST_LINE + 1]; /* without its ending, or the spaces around it */
    const char *fault_key;        /* NULL unless the line cannot be used at all */
    const char *fault;
} input_line;

/* Reads one whole line, however long. False at the end of the input. */
bool read_line(input_line *line);

/* Whether two words are the same but for ASCII letter case. */
bool is_word(const char *given, const char *word);

/* If a line starts with that word, what follows it and its spaces; otherwise NULL. */
const char *after_word(const char *line, const char *word);

#endif
