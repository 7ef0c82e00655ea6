// A list for each kind of thing, which is lent from its start.
#include "support/memory/pool.h"

struct pool_entry {
    pool_entry *next;
    buffer buffer;
    arena arena;
    pool pool;
    char padding[CACHE_LINE]; // neighbours may be in use on different threads
};

static pool_entry *lend(pool *p, pool_list *list) {
    pool_entry **next = list->last_lent ? &list->last_lent->next : &list->first;
    if (!*next) {
        pool_entry *entry = heap_resize(p->heap, NULL, sizeof *entry);
        *entry = (pool_entry){0};
        *next = entry;
    }
    pool_entry *entry = list->last_lent = *next;
    entry->buffer.heap = entry->arena.heap = p->heap;
    return entry;
}

buffer *pool_buffer(pool *p) {
    buffer *b = &lend(p, &p->buffers)->buffer;
    b->size = 0;
    return b;
}

arena *pool_arena(pool *p) {
    arena *a = &lend(p, &p->arenas)->arena;
    arena_reset(a);
    return a;
}

pool *pool_nested(pool *p, heap *h) {
    pool *nested = &lend(p, &p->pools)->pool;
    nested->heap = h;
    pool_reset(nested);
    return nested;
}

static void free_list(pool *p, pool_list *list) {
    for (pool_entry *entry = list->first, *next; entry; entry = next) {
        next = entry->next;
        entry->buffer.heap = entry->arena.heap = entry->pool.heap = p->heap;
        pool_free(&entry->pool);
        buffer_free(&entry->buffer);
        arena_free(&entry->arena);
        heap_free(p->heap, entry);
    }
    *list = (pool_list){0};
}

void pool_free(pool *p) {
    free_list(p, &p->buffers);
    free_list(p, &p->arenas);
    free_list(p, &p->pools);
}
