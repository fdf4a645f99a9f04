#include "base/memory.h"

#include "base/sized.h"

#include <stdlib.h>
#include <string.h>

/* AddressSanitizer is told of an arena's pieces, or it would see no overrun from one to the next.
 */
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define WATCHES_PIECES
#endif
#endif
#if defined(WATCHES_PIECES) || defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
#define GAP_BYTES 16
#else
#define ASAN_POISON_MEMORY_REGION(start, bytes) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, bytes) ((void)0)
#define GAP_BYTES 0
#endif

enum {
    CHUNK_BYTES = 16384,
    ALIGNMENT = 8
};

struct hm_chunk {
    hm_chunk *next;
    size_t used, capacity;
    _Alignas(8) unsigned char bytes[];
};

static void *allocate_from_heap(void *context, uint64_t bytes)
{
    (void)context;
    return malloc((size_t)bytes);
}

static void release_to_heap(void *context, void *block)
{
    (void)context;
    free(block);
}

bool hm_allocator_adopt(hm_allocator *allocator, const hm_allocator *hosts)
{
    if (!hosts) {
        *allocator = (hm_allocator){sizeof *allocator, allocate_from_heap, release_to_heap, NULL};
        return true;
    }
    return HM_IMPORT(allocator, hosts) == HM_OK && allocator->allocate && allocator->release;
}

static bool is_too_large(size_t count, size_t size)
{
    return size != 0 && count > SIZE_MAX / 2 / size;
}

void *hm_allocate(const hm_allocator *allocator, size_t count, size_t size)
{
    if (is_too_large(count, size))
        return NULL;
    size_t bytes = count * size > 0 ? count * size : 1;
    void *block = allocator->allocate(allocator->context, bytes);
    return block ? memset(block, 0, bytes) : NULL;
}

void hm_release(const hm_allocator *allocator, void *block)
{
    if (block)
        allocator->release(allocator->context, block);
}

/* A large request gets a chunk of its own behind the first, whose free space stays in use. */
static hm_chunk *add_chunk(hm_arena *arena, size_t bytes)
{
    bool is_large = bytes > CHUNK_BYTES / 4;
    size_t capacity = is_large ? bytes : CHUNK_BYTES;
    hm_chunk *chunk = hm_allocate(&arena->allocator, 1, sizeof *chunk + capacity);
    if (!chunk)
        return NULL;
    hm_chunk **link = is_large && arena->chunks ? &arena->chunks->next : &arena->chunks;
    chunk->capacity = capacity;
    chunk->next = *link;
    *link = chunk;
    ASAN_POISON_MEMORY_REGION(chunk->bytes, capacity);
    return chunk;
}

void *hm_arena_take(hm_arena *arena, size_t count, size_t size)
{
    hm_chunk *chunk = is_too_large(count, size) ? NULL : arena->chunks;
    size_t bytes = (count * size + GAP_BYTES + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!is_too_large(count, size) && (!chunk || chunk->capacity - chunk->used < bytes))
        chunk = add_chunk(arena, bytes);
    if (!chunk) {
        arena->exhausted = true;
        return NULL;
    }
    ASAN_UNPOISON_MEMORY_REGION(chunk->bytes + chunk->used, count * size);
    chunk->used += bytes;
    return chunk->bytes + chunk->used - bytes;
}

char *hm_arena_text(hm_arena *arena, const char *text, size_t length)
{
    char *copy = hm_arena_take(arena, length + 1, 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

void hm_arena_free(hm_arena *arena)
{
    while (arena->chunks) {
        hm_chunk *chunk = arena->chunks;
        arena->chunks = chunk->next;
        ASAN_UNPOISON_MEMORY_REGION(chunk->bytes, chunk->capacity);
        hm_release(&arena->allocator, chunk);
    }
}
