/* The notation of calls.c. Each argument is wrapped in a macro that knows its bad values, and gives
 * one of them when the caller's `spoiling` comes round to it. */
#ifndef HM_TESTS_ROBUSTNESS_ATTEMPT_H
#define HM_TESTS_ROBUSTNESS_ATTEMPT_H

#include "robustness/caller.h"

void begin_attempt(caller *c, const char *call, int64_t refusal);
bool end_attempt(caller *c, int64_t result);

/* A call that returns `refusal` for a bad argument; and one that returns a status or a count. */
#define CALL_OR(refusal, call) ATTEMPT(#call, refusal, call)
#define CALL(call) ATTEMPT(#call, HM_ERROR_ARGUMENT, call)

/* A call that may find nothing to do in this rule set or position. */
#define MAYBE(call) ATTEMPT(#call, HM_ERROR_ARGUMENT, unless_unavailable(call))

#define ATTEMPT(text, refusal, call)                                                               \
    do                                                                                             \
        begin_attempt(c, text, refusal);                                                           \
    while (end_attempt(c, (int64_t)(call)))

static inline int32_t unless_unavailable(int32_t result)
{
    return result == HM_ERROR_UNAVAILABLE ? HM_OK : result;
}

bool spoils(caller *c, const char *argument, const char *how);
int32_t index_below(caller *c, const char *argument, int32_t good, int32_t count);
int32_t viewer_of(caller *c);
int32_t length_of(caller *c, int32_t good);
int32_t capacity_for(caller *c, size_t item_bytes);
void *sized_output(caller *c, size_t size);
const void *sized_input(caller *c, const void *good, size_t size);
const void *sized_options(caller *c, const void *good, size_t size, size_t least);

#define NEEDED(pointer) (spoils(c, #pointer, "null") ? NULL : (pointer))
#define INDEX(good, count) index_below(c, #count, good, count)
#define VIEWER viewer_of(c)

/* A handle that must be of the same scenario as the call's others. */
#define MATCHING(handle) (spoils(c, #handle, "foreign") ? c->stranger->handle : c->handle)
#define PAIRED(handle) (spoils(c, #handle, "null") ? NULL : MATCHING(handle))

/* Each of these is two arguments. */
#define BYTES(type, from) (const type *)NEEDED((from).bytes), length_of(c, (from).length)
#define BUFFER(type) (type *)NEEDED(c->out.buffer), capacity_for(c, sizeof(type))
#define BUFFER_OR_EMPTY (c->may_empty = true, (char *)NEEDED(c->out.buffer)), capacity_for(c, 1)

#define FILLED(type) ((type *)sized_output(c, sizeof(type)))
#define SIZED(good) sized_input(c, good, sizeof *(good))
#define OPTIONS(good) sized_options(c, good, sizeof *(good), sizeof *(good))
#define FLAGS(type, good)                                                                          \
    OPTIONS(&(type){.flags = spoils(c, "flags", "unknown") ? 1U << 31 : (good)})
#define ACTION NEEDED(&c->out.action)
#define WHY (c->has_error = true, &c->error)

/* The handle starts as rubbish, which a failure must turn to NULL. */
#define NEW(handle)                                                                                \
    (spoils(c, #handle, "null") ? NULL : (c->made.handle = (void *)c, &c->made.handle))

#endif
