// A growing array in an arena. A zeroed vector is empty. Growing moves the items.
#ifndef SUPPORT_MEMORY_VECTOR_H
#define SUPPORT_MEMORY_VECTOR_H

#include "support/memory/arena.h"

// NOLINTBEGIN(bugprone-macro-parentheses): types and declarators can't be put in parentheses
#define VECTOR(type)                                                                                                   \
    struct {                                                                                                           \
        type *items;                                                                                                   \
        uint32_t count, capacity;                                                                                      \
    }

// Declares `item` as a pointer to each item in turn. The vector must not grow meanwhile.
#define vector_for_each(item, v)                                                                                       \
    for (__typeof__(*(v)->items) *item = (v)->items; item && item < (v)->items + (v)->count; item++)
// NOLINTEND(bugprone-macro-parentheses)

// Makes room for `total` items in all.
#define vector_reserve(a, v, total)                                                                                    \
    (UNLIKELY((total) > (v)->capacity)                                                                                 \
         ? (void)((v)->items = vector_grow(a, (v)->items, (v)->count, &(v)->capacity, total, sizeof *(v)->items))      \
         : (void)0)

// The item's expression must not touch the vector.
#define vector_push(a, v, ...)                                                                                         \
    (vector_reserve(a, v, (size_t)(v)->count + 1), (void)((v)->items[(v)->count++] = (__VA_ARGS__)))

#define vector_last(v) ((v)->items[(v)->count - 1])
#define vector_pop(v) ((v)->items[--(v)->count])

__attribute__((returns_nonnull)) void *vector_grow(arena *a, const void *items, uint32_t count, uint32_t *capacity,
                                                   size_t total, size_t item_size);

#endif
