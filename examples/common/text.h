/* Text that grows, to hold whatever the library writes. Zero one to begin. */
#ifndef EXAMPLES_COMMON_TEXT_H
#define EXAMPLES_COMMON_TEXT_H

#include "common/program.h"

typedef struct text {
    char *bytes;
    int32_t length, capacity;
} text;

/* Adds what a library function writes: TEXT_WRITE(&line, hm_message_text, &event.message). */
#define TEXT_WRITE(t, function, ...)                                                               \
    do {                                                                                           \
    } while (!text_took(t, function(text_end(t), (t)->capacity - (t)->length, __VA_ARGS__)))

PRINTF_LIKE(2, 3) void text_add(text *t, const char *format, ...);

/* Never NULL. */
const char *text_string(const text *t);

/* Keeps only the first `length` bytes. */
void text_cut(text *t, int32_t length);

void text_free(text *t);

/* For TEXT_WRITE: where to write; and whether `length` bytes fitted there, making room if not. */
char *text_end(const text *t);
bool text_took(text *t, int32_t length);

#endif
