/* An allocator that counts its blocks, and refuses one. Only one, so that a failure which the
 * library ignores shows as a success. */
#ifndef HM_TESTS_ROBUSTNESS_HEAP_H
#define HM_TESTS_ROBUSTNESS_HEAP_H

#include <horsemusket/base.h>

#include <stdatomic.h>
#include <stdbool.h>

typedef struct heap {
    hm_allocator allocator;
    atomic_int live;
    int countdown; /* to the allocation that is refused; 0 for none, as threads need */
    bool has_refused;
} heap;

void open_heap(heap *h);

/* Counts from 1. */
void refuse_allocation(heap *h, int nth);

/* Counts an allocation, and says whether it is the one to refuse. */
bool refuses(heap *h);

#endif
