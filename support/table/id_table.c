// Growing a table of numbers.
#include "support/table/id_table.h"

enum { FIRST_COUNT = 64 };

static slice key_of(const uint32_t *id) {
    return (slice){(const char *)id, sizeof *id};
}

void *id_table_get_sparse(const id_table *table, uint32_t id) {
    return map_get(&table->sparse, key_of(&id));
}

void **id_table_add(id_table *table, arena *a, uint32_t id) {
    if (id >= table->dense_limit)
        return map_slot(&table->sparse, a, arena_copy(a, key_of(&id)));

    size_t count = MIN(2 * (size_t)id + FIRST_COUNT, table->dense_limit);
    vector_reserve(a, &table->dense, count);
    memset(table->dense.items + table->dense.count, 0, (count - table->dense.count) * sizeof(void *));
    table->dense.count = (uint32_t)count;
    return &table->dense.items[id];
}
