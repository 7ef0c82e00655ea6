// Where all memory comes from. Allocation never returns failure: it jumps to `exhausted`, which is safe because
// every block belongs to an arena or a buffer whose owner outlives the jump.
#ifndef SUPPORT_MEMORY_HEAP_H
#define SUPPORT_MEMORY_HEAP_H

#include <setjmp.h>
#include <stddef.h>

typedef struct heap {
    // As realloc, and as free when `size` is 0. NULL stands for the C library's.
    void *(*reallocate)(void *user, void *block, size_t size);
    void *user;
    jmp_buf *exhausted;
} heap;

// Allocates, or resizes `block`. On failure `block` is left as it was.
void *heap_resize(heap *h, void *block, size_t size);

// The same, but gives NULL on failure and doesn't jump.
void *heap_try_resize(const heap *h, void *block, size_t size);

void heap_free(const heap *h, void *block);

_Noreturn void heap_give_up(heap *h);

#endif
