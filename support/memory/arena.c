// The arena's chunks: a list whose sizes grow up to a limit, walked again from its head after a reset.
#include "support/memory/arena.h"

#include <stdarg.h>
#include <stdio.h>

enum { FIRST_CHUNK_SIZE = 32 << 10, LARGEST_ORDINARY_CHUNK = 256 << 10 };

struct arena_chunk {
    arena_chunk *next;
    size_t size;
    char bytes[];
};

static arena_chunk *new_chunk(arena *a, size_t needed) {
    size_t ordinary =
        a->current ? MIN(a->current->size + a->current->size / 2, LARGEST_ORDINARY_CHUNK) : FIRST_CHUNK_SIZE;
    size_t size = MAX(needed, ordinary & -(size_t)ARENA_ALIGNMENT);
    arena_chunk *chunk = heap_resize(a->heap, NULL, sizeof *chunk + size);
    chunk->size = size;
    ASAN_POISON_MEMORY_REGION(chunk->bytes, size);
    return chunk;
}

static void free_chunk(arena *a, arena_chunk *chunk) {
    ASAN_UNPOISON_MEMORY_REGION(chunk->bytes, chunk->size);
    heap_free(a->heap, chunk);
}

void arena_refill(arena *a, size_t size) {
    if (size > SIZE_MAX / 4)
        heap_give_up(a->heap);
    size_t needed = (size + ARENA_RED_ZONE + ARENA_ALIGNMENT) & -(size_t)ARENA_ALIGNMENT;
    if (needed <= a->gap_room) {
        a->next = a->gap;
        a->room = a->gap_room;
        a->gap_room = 0;
        return;
    }
    if (a->room > a->gap_room) {
        a->gap = a->next;
        a->gap_room = a->room;
    }
    arena_chunk **link = a->current ? &a->current->next : &a->first;
    arena_chunk *spare = *link;
    if (!spare || spare->size < needed) {
        // A spare that is too small is replaced, so that a reused arena stays as large as its largest use.
        *link = new_chunk(a, needed);
        (*link)->next = spare ? spare->next : NULL;
        if (spare)
            free_chunk(a, spare);
    }
    a->current = *link;
    a->next = a->current->bytes;
    a->room = a->current->size;
}

slice arena_concat(arena *a, slice first, slice second) {
    size_t size = first.size + second.size;
    char *text = arena_alloc(a, size + 1);
    if (first.size)
        memcpy(text, first.data, first.size);
    if (second.size)
        memcpy(text + first.size, second.data, second.size);
    text[size] = '\0';
    return (slice){text, size};
}

slice arena_copy(arena *a, slice text) {
    return arena_concat(a, text, SLICE(""));
}

slice arena_printf(arena *a, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0)
        heap_give_up(a->heap);

    char *text = arena_alloc(a, (size_t)length + 1);
    va_start(arguments, format);
    vsnprintf(text, (size_t)length + 1, format, arguments);
    va_end(arguments);
    return (slice){text, (size_t)length};
}

void arena_reset(arena *a) {
    if (!a->current)
        return;
    for (arena_chunk *chunk = a->first; chunk != a->current->next; chunk = chunk->next)
        ASAN_POISON_MEMORY_REGION(chunk->bytes, chunk->size);
    a->current = a->first;
    a->next = a->first->bytes;
    a->room = a->first->size;
    a->gap_room = 0;
}

void arena_free(arena *a) {
    while (a->first) {
        arena_chunk *chunk = a->first;
        a->first = chunk->next;
        free_chunk(a, chunk);
    }
    *a = (arena){.heap = a->heap};
}
