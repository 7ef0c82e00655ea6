// A bump allocator. Nothing is freed singly: a reset takes everything back and keeps the chunks for reuse.
// `(arena){.heap = h}` is an empty arena.
#ifndef SUPPORT_MEMORY_ARENA_H
#define SUPPORT_MEMORY_ARENA_H

#include <stdint.h>

#include "support/compiler.h"
#include "support/memory/heap.h"
#include "support/text/slice.h"

#if HAS_ADDRESS_SANITIZER
#include <sanitizer/asan_interface.h>
enum { ARENA_RED_ZONE = 16 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
enum { ARENA_RED_ZONE = 0 };
#endif

enum { ARENA_ALIGNMENT = 8 };

typedef struct arena_chunk arena_chunk;

typedef struct arena {
    heap *heap;
    char *next;
    size_t room; // a multiple of ARENA_ALIGNMENT
    char *gap;   // what a large block left unused of an earlier chunk
    size_t gap_room;
    arena_chunk *first, *current;
} arena;

// Moves to a chunk that has room for `size` bytes.
void arena_refill(arena *a, size_t size);

// As arena_alloc, where it is known that `size` and a red zone are less than the room.
static inline void *arena_take(arena *a, size_t size) {
    char *block = a->next;
    size_t taken = (size + ARENA_RED_ZONE + ARENA_ALIGNMENT - 1) & -(size_t)ARENA_ALIGNMENT;
    a->next += taken;
    a->room -= taken;
    ASAN_UNPOISON_MEMORY_REGION(block, size);
    return block;
}

// Room for at most `size` bytes, of which an arena_take that follows keeps as many as were needed.
static inline void *arena_peek(arena *a, size_t size) {
    if (UNLIKELY(a->room <= size + ARENA_RED_ZONE))
        arena_refill(a, size);
    ASAN_UNPOISON_MEMORY_REGION(a->next, size);
    return a->next;
}

// Uninitialised memory; never NULL.
static inline void *arena_alloc(arena *a, size_t size) {
    if (UNLIKELY(size >= a->room || size + ARENA_RED_ZONE > a->room))
        arena_refill(a, size);
    return arena_take(a, size);
}

static inline void *arena_zeroed(arena *a, size_t count, size_t item_size) {
    size_t size;
    if (UNLIKELY(__builtin_mul_overflow(count, item_size, &size)))
        heap_give_up(a->heap);
    return memset(arena_alloc(a, size), 0, size);
}

// Both give zeroed memory.
#define arena_new(a, type) ((type *)arena_zeroed(a, 1, sizeof(type)))
#define arena_array(a, type, count) ((type *)arena_zeroed(a, count, sizeof(type)))

// These three put a NUL after the text, which its size doesn't count.
slice arena_copy(arena *a, slice text);
slice arena_concat(arena *a, slice first, slice second);
slice arena_printf(arena *a, const char *format, ...) PRINTF_LIKE(2, 3);

void arena_reset(arena *a);
void arena_free(arena *a);

#endif
