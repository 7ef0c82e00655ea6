// A merge sort, from the bottom up.
#include "support/table/sort.h"

typedef struct sorter {
    size_t item_size;
    bool (*precedes)(const void *, const void *);
} sorter;

static void merge(const sorter *s, char *to, const char *left, const char *middle, const char *end) {
    const char *right = middle;
    for (; left < middle && right < end; to += s->item_size) {
        const char **next = s->precedes(right, left) ? &right : &left;
        memcpy(to, *next, s->item_size);
        *next += s->item_size;
    }
    memcpy(to, left, (size_t)(middle - left));
    memcpy(to + (middle - left), right, (size_t)(end - right));
}

void sort_items(arena *a, void *items, size_t count, size_t item_size, bool (*precedes)(const void *, const void *)) {
    char *from = items;
    size_t size = count * item_size, ordered = item_size;
    while (ordered < size && !precedes(from + ordered, from + ordered - item_size))
        ordered += item_size;
    if (ordered >= size)
        return;
    char *to = arena_alloc(a, size);
    for (size_t run = item_size; run < size; run *= 2) {
        for (size_t i = 0; i < size; i += 2 * run)
            merge(&(sorter){item_size, precedes}, to + i, from + i, from + MIN(i + run, size),
                  from + MIN(i + 2 * run, size));
        char *merged = to;
        to = from;
        from = merged;
    }
    if (from != items)
        memcpy(items, from, size);
}
