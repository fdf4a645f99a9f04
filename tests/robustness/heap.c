#include "robustness/heap.h"

#include <stdlib.h>

bool refuses(heap *h)
{
    if (h->countdown == 0 || --h->countdown > 0)
        return false;
    h->has_refused = true;
    return true;
}

/* The count is relaxed, or it would order the threads and hide races from ThreadSanitizer. */
static void *allocate(void *context, uint64_t bytes)
{
    heap *h = context;
    if (refuses(h))
        return NULL;
    atomic_fetch_add_explicit(&h->live, 1, memory_order_relaxed);
    return malloc((size_t)bytes);
}

static void release(void *context, void *block)
{
    atomic_fetch_sub_explicit(&((heap *)context)->live, 1, memory_order_relaxed);
    free(block);
}

void open_heap(heap *h)
{
    *h = (heap){.allocator = {sizeof h->allocator, allocate, release, h}};
}

void refuse_allocation(heap *h, int nth)
{
    h->countdown = nth;
    h->has_refused = false;
}
