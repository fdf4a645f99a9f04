#include "common/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

char *text_end(const text *t)
{
    return t->bytes ? t->bytes + t->length : NULL;
}

bool text_took(text *t, int32_t length)
{
    if (require(length) < t->capacity - t->length) {
        t->length += length;
        return true;
    }
    if (length >= (INT32_MAX / 2) - t->length)
        require(HM_ERROR_MEMORY);
    t->capacity = 2 * (t->length + length + 1);
    t->bytes = reallocate(t->bytes, (size_t)t->capacity, 1);
    return false;
}

void text_add(text *t, const char *format, ...)
{
    int length = 0;
    do {
        va_list values;
        va_start(values, format);
        length = vsnprintf(text_end(t), (size_t)(t->capacity - t->length), format, values);
        va_end(values);
    } while (!text_took(t, length));
}

const char *text_string(const text *t)
{
    return t->bytes ? t->bytes : "";
}

void text_cut(text *t, int32_t length)
{
    if (length < t->length) {
        t->length = length;
        t->bytes[length] = '\0';
    }
}

void text_free(text *t)
{
    free(t->bytes);
    *t = (text){0};
}
