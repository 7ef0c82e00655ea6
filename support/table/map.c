// The map on top of uthash, with our hash and with its memory in the arena named `a`.
#include "support/table/map.h"

#include "support/table/hash.h"

#define uthash_fatal(message) heap_give_up(a->heap)
#define uthash_malloc(size) arena_alloc(a, size)
#define uthash_free(block, size) ((void)0)
#include <uthash.h>

struct map_entry {
    void *value;
    UT_hash_handle hh;
};

static const char *key_bytes(slice key) {
    return key.size ? key.data : "";
}

static map_entry *find(const map *m, slice key, uint32_t hash) {
    map_entry *entry;
    HASH_FIND_BYHASHVALUE(hh, m->head, key_bytes(key), key.size, hash, entry);
    return entry;
}

void *map_get(const map *m, slice key) {
    const map_entry *entry = m->head ? find(m, key, hash_slice(key)) : NULL;
    return entry ? entry->value : NULL;
}

// uthash waits for a chain of ten, and in a large table each link is a cache miss.
static void keep_chains_short(UT_hash_table *table, arena *a) {
    if (table->num_items > table->num_buckets)
        HASH_EXPAND_BUCKETS(hh, table, ); // no flag for lack of memory, which jumps
}

void **map_slot(map *m, arena *a, slice key) {
    uint32_t hash = hash_slice(key);
    map_entry *entry = find(m, key, hash);
    if (!entry) {
        entry = arena_new(a, map_entry);
        HASH_ADD_KEYPTR_BYHASHVALUE(hh, m->head, key_bytes(key), (unsigned)key.size, hash, entry);
        keep_chains_short(m->head->hh.tbl, a);
    }
    return &entry->value;
}

size_t map_count(const map *m) {
    return HASH_COUNT(m->head);
}

const map_entry *map_first(const map *m) {
    return m->head;
}

const map_entry *map_next(const map_entry *entry) {
    return entry->hh.next;
}

slice map_key(const map_entry *entry) {
    return (slice){entry->hh.key, entry->hh.keylen};
}

void *map_value(const map_entry *entry) {
    return entry->value;
}
