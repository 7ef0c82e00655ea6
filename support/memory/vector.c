// Growing a vector.
#include "support/memory/vector.h"

enum { FIRST_CAPACITY = 4 };

void *vector_grow(arena *a, const void *items, uint32_t count, uint32_t *capacity, size_t total, size_t item_size) {
    size_t doubled = *capacity ? (size_t)*capacity * 2 : FIRST_CAPACITY;
    size_t grown = MAX(doubled, total);
    if (grown > UINT32_MAX || grown > SIZE_MAX / item_size)
        heap_give_up(a->heap);
    void *moved = arena_alloc(a, grown * item_size);
    if (count)
        memcpy(moved, items, count * item_size);
    *capacity = (uint32_t)grown;
    return moved;
}
