// Allocation through the user's function or the C library's.
#include "support/memory/heap.h"

#include <assert.h>
#include <stdlib.h>

void *heap_try_resize(const heap *h, void *block, size_t size) {
    assert(size > 0);
    return h->reallocate ? h->reallocate(h->user, block, size) : realloc(block, size);
}

void *heap_resize(heap *h, void *block, size_t size) {
    void *resized = heap_try_resize(h, block, size);
    if (!resized)
        heap_give_up(h);
    return resized;
}

void heap_free(const heap *h, void *block) {
    if (!h->reallocate)
        free(block);
    else if (block)
        h->reallocate(h->user, block, 0);
}

_Noreturn void heap_give_up(heap *h) {
    assert(h->exhausted);
    longjmp(*h->exhausted, 1);
}
