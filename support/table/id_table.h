// A table from the numbers in a text (%7, bb.3, !12) to pointers. Numbers up to a limit in proportion to the text
// index an array; larger ones go to a map, so that a huge number costs no memory.
#ifndef SUPPORT_TABLE_ID_TABLE_H
#define SUPPORT_TABLE_ID_TABLE_H

#include "support/memory/vector.h"
#include "support/table/map.h"

typedef struct id_table {
    VECTOR(void *) dense;
    map sparse;
    size_t dense_limit;
} id_table;

static inline id_table id_table_for_text(size_t text_size) {
    return (id_table){.dense_limit = text_size / 4 + 256};
}

void *id_table_get_sparse(const id_table *table, uint32_t id);

// The number's value, or NULL.
static inline void *id_table_get(const id_table *table, uint32_t id) {
    return LIKELY(id < table->dense.count) ? table->dense.items[id] : id_table_get_sparse(table, id);
}

void **id_table_add(id_table *table, arena *a, uint32_t id);

// Where the number's value is kept, NULL at first. The place is good until the next call.
static inline void **id_table_slot(id_table *table, arena *a, uint32_t id) {
    return LIKELY(id < table->dense.count) ? &table->dense.items[id] : id_table_add(table, a, id);
}

#endif
