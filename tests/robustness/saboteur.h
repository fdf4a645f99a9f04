/* Reaches the allocations that no host's allocator sees. A test that calls these is linked with a
 * copy of lib/base/memory.c that obeys them, in place of the library's. */
#ifndef HM_TESTS_ROBUSTNESS_SABOTEUR_H
#define HM_TESTS_ROBUSTNESS_SABOTEUR_H

#include "robustness/heap.h"

/* Calls that are given no allocator use this one, until it is NULL again. */
void replace_malloc(heap *h);

/* Arenas refuse one piece: the next that is asked for by code that has never been refused. With
 * HM_EVERY_PATH set, code that is reached by another way counts as new, which takes far longer. */
void refuse_a_new_piece(void);

/* Ends that, and says whether one was refused. */
bool spare_pieces(void);

#endif
