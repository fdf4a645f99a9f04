/* Text that grows, to hold whatever the library writes. Zero one to begin. */
#ifndef EXAMPLES_COMMON_TEXT_H
#define EXAMPLES_COMMON_TEXT_H

#include "common/language.h"
#include "common/program.h"

#include <stdarg.h>

typedef struct text {
    char *bytes;
    int32_t length, capacity;
} text;

/* Lends what a library function writes, until the next use: TEXT_OF(hm_message_text, &reason). */
#define TEXT_OF(function, ...)                                                                     \
    (text_fitted(function(lent_text.bytes, lent_text.capacity, __VA_ARGS__))                       \
         ? lent_text.bytes                                                                         \
         : (require(function(lent_text.bytes, lent_text.capacity, __VA_ARGS__)), lent_text.bytes))

/* The same in the user's language, for a function that takes one last. */
#define LOCAL_TEXT_OF(function, ...) TEXT_OF(function, __VA_ARGS__, user_language())

/* Adds what a function writes to a text. */
#define TEXT_WRITE(t, function, ...) text_add(t, "%s", TEXT_OF(function, __VA_ARGS__))

PRINTF_LIKE(2, 3) void text_add(text *t, const char *format, ...);
PRINTF_LIKE(2, 0) void text_add_list(text *t, const char *format, va_list values);

/* Never NULL. */
const char *text_string(const text *t);

/* Keeps only the first `length` bytes. */
void text_cut(text *t, int32_t length);

void text_free(text *t);

/* For TEXT_OF: where it writes; and whether `length` bytes fitted there, making room if not. */
extern text lent_text;
bool text_fitted(int32_t length);

#endif
