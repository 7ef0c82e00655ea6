// A stable sort in n log n steps. qsort is neither stable nor content with our memory.
#ifndef SUPPORT_TABLE_SORT_H
#define SUPPORT_TABLE_SORT_H

#include "support/memory/arena.h"

// It takes as much again from the arena, unless the items are in order already.
void sort_items(arena *a, void *items, size_t count, size_t item_size, bool (*precedes)(const void *, const void *));

#define sort_vector(a, v, precedes) sort_items(a, (v)->items, (v)->count, sizeof *(v)->items, precedes)

#endif
