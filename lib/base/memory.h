/* Memory from the host's allocator: single blocks, and arenas that are freed all at once. */
#ifndef HM_BASE_MEMORY_H
#define HM_BASE_MEMORY_H

#include <horsemusket/base.h>

#include <stdbool.h>
#include <stddef.h>

/* Copies the host's allocator, or gives malloc's for NULL. False if the host's is incomplete. */
bool hm_allocator_adopt(hm_allocator *allocator, const hm_allocator *hosts);

/* A zeroed block for `count` items, or NULL. */
void *hm_allocate(const hm_allocator *allocator, size_t count, size_t size);
void hm_release(const hm_allocator *allocator, void *block);

typedef struct hm_chunk hm_chunk;

/* Zero it and set `allocator` to begin. */
typedef struct hm_arena {
    hm_allocator allocator;
    hm_chunk *chunks;
    bool exhausted; /* some allocation has failed, so whatever was being built is incomplete */
} hm_arena;

/* A zeroed block for `count` items, which may be 0; or NULL. */
void *hm_arena_take(hm_arena *arena, size_t count, size_t size);
char *hm_arena_text(hm_arena *arena, const char *text, size_t length);
void hm_arena_free(hm_arena *arena);

#define HM_NEW(arena, type, count) ((type *)hm_arena_take(arena, (size_t)(count), sizeof(type)))

#endif
