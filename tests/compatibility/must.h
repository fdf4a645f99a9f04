/* For the tools here, to which any failure is the end. */
#ifndef HM_TESTS_MUST_H
#define HM_TESTS_MUST_H

#include <horsemusket/horsemusket.h>

#include <stdio.h>
#include <stdlib.h>

/* For any call to write to. */
static hm_error error = {.size = sizeof error};

static inline int32_t must(int32_t result, const char *call)
{
    char text[1024];
    if (result >= 0)
        return result;
    hm_error_text(text, sizeof text, &error);
    fprintf(stderr, "%s gave %d: %s\n", call, (int)result, error.status == result ? text : "");
    exit(1);
}
#define MUST(call) must(call, #call)

#endif
