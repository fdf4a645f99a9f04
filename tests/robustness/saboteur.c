#include "robustness/saboteur.h"

#include "base/hash.h"
#include "base/memory.h"

#include <stdlib.h>

enum {
    SLOTS = 1 << 18 /* far more than there are ways to ask */
};

static heap *replacement;
static bool is_armed, has_refused, tells_paths_apart;

static void *new_block(size_t bytes)
{
    return replacement ? replacement->allocator.allocate(replacement, bytes) : malloc(bytes);
}

static void free_block(void *block)
{
    if (replacement)
        replacement->allocator.release(replacement, block);
    else
        free(block);
}

void *take_piece(hm_arena *arena, size_t count, size_t size);
char *take_text(hm_arena *arena, const char *text, size_t length);

#define malloc new_block
#define free free_block
#define hm_arena_take take_piece
#define hm_arena_text take_text
#include "base/memory.c" /* NOLINT(bugprone-suspicious-include) */
#undef hm_arena_take
#undef hm_arena_text

/* The depth of the stack stands for the way by which a caller was reached. */
static bool refuses_piece(hm_arena *arena, const void *caller, const void *frame)
{
    static uint64_t refused[SLOTS];
    const uint64_t key =
        hm_hash_number((uintptr_t)caller, tells_paths_apart ? (uintptr_t)frame : 0);
    size_t slot = hm_scramble(key) % SLOTS;
    while (is_armed && refused[slot] != 0 && refused[slot] != key)
        slot = (slot + 1) % SLOTS;
    if (!is_armed || refused[slot] == key)
        return false;
    refused[slot] = key;
    is_armed = false;
    has_refused = arena->exhausted = true;
    return true;
}

#define REFUSES(arena) refuses_piece(arena, __builtin_return_address(0), __builtin_frame_address(0))

void *hm_arena_take(hm_arena *arena, size_t count, size_t size)
{
    return REFUSES(arena) ? NULL : take_piece(arena, count, size);
}

char *hm_arena_text(hm_arena *arena, const char *text, size_t length)
{
    return REFUSES(arena) ? NULL : take_text(arena, text, length);
}

void replace_malloc(heap *h)
{
    replacement = h;
}

void refuse_a_new_piece(void)
{
    tells_paths_apart = getenv("HM_EVERY_PATH") != NULL;
    is_armed = true;
    has_refused = false;
}

bool spare_pieces(void)
{
    is_armed = false;
    return has_refused;
}
