/* What is known of the terminal, if there is one. */
#ifndef EXAMPLES_COMMON_TERMINAL_H
#define EXAMPLES_COMMON_TERMINAL_H

#include <stdbool.h>

/* Whether a person is typing, and so sees their own lines already. */
bool terminal_echoes(void);

/* Whether the output is a terminal that has colours, and NO_COLOR is unset or empty. */
bool terminal_has_colour(void);

int terminal_columns(void);

/* Wipes the screen and what has scrolled off it. It does nothing to a file or a pipe. */
void terminal_clear(void);

/* Prints words, breaking lines between them. Lines after the first are indented. */
void print_wrapped(const char *words, int indent);

#endif
