// Lends buffers and arenas for the length of one job. The pool outlives every jump out of the job, so what it lends
// never leaks, and the next job gets the same memory again. `(pool){.heap = h}` is an empty pool.
#ifndef SUPPORT_MEMORY_POOL_H
#define SUPPORT_MEMORY_POOL_H

#include "support/memory/arena.h"
#include "support/memory/buffer.h"

typedef struct pool_entry pool_entry;

typedef struct pool_list {
    pool_entry *first, *last_lent;
} pool_list;

typedef struct pool {
    heap *heap;
    pool_list buffers, arenas, pools;
} pool;

// Both give an empty one on the pool's heap. Its address is good until the pool is reset.
buffer *pool_buffer(pool *p);
arena *pool_arena(pool *p);

// An empty pool that lends on another heap, which must have the same allocator behind it.
pool *pool_nested(pool *p, heap *h);

// Takes back all that was lent, and keeps its memory.
static inline void pool_reset(pool *p) {
    p->buffers.last_lent = p->arenas.last_lent = p->pools.last_lent = NULL;
}

void pool_free(pool *p);

#endif
