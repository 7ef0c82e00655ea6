// Making and searching metadata. A map keeps its entries in the order they came, and is sorted only to be written.
#include "emit/metadata/document.h"

#include "support/table/map.h"
#include "support/table/sort.h"

enum { LARGEST_UNINDEXED_MAP = 32 };

// From a key to its position. Each kind of key has a table.
typedef struct metadata_index {
    map negatives, naturals, strings;
} metadata_index;

metadata_node *metadata_new(arena *a, metadata_kind kind) {
    metadata_node *node = arena_new(a, metadata_node);
    node->kind = kind;
    return node;
}

static metadata_node *new_number(arena *a, metadata_kind kind, uint64_t number) {
    metadata_node *node = metadata_new(a, kind);
    node->number = number;
    return node;
}

metadata_node *metadata_unsigned(arena *a, uint64_t value) {
    return new_number(a, METADATA_UNSIGNED, value);
}

metadata_node *metadata_signed(arena *a, int64_t value) {
    return new_number(a, value < 0 ? METADATA_NEGATIVE : METADATA_UNSIGNED, (uint64_t)value);
}

metadata_node *metadata_boolean(arena *a, bool value) {
    return new_number(a, METADATA_BOOLEAN, value);
}

metadata_node *metadata_string(arena *a, slice text) {
    metadata_node *node = metadata_new(a, METADATA_STRING);
    node->text = text;
    return node;
}

static slice key_bytes(const metadata_node *key) {
    return key->kind == METADATA_STRING ? key->text : (slice){(const char *)&key->number, sizeof key->number};
}

static map *table_for(metadata_index *index, const metadata_node *key) {
    if (key->kind == METADATA_STRING)
        return &index->strings;
    return key->kind == METADATA_NEGATIVE ? &index->negatives : &index->naturals;
}

// The number of entries if the key has none.
static uint32_t position_of(const metadata_node *node, const metadata_node *key) {
    slice bytes = key_bytes(key);
    if (node->index) {
        const uint32_t *position = map_get(table_for(node->index, key), bytes);
        return position ? *position : node->entries.count;
    }
    uint32_t position = 0;
    for (; position < node->entries.count; position++) {
        const metadata_node *other = node->entries.items[position].key;
        if (other->kind == key->kind && slice_equal(key_bytes(other), bytes))
            break;
    }
    return position;
}

static void index_entry(arena *a, metadata_node *node, uint32_t position) {
    const metadata_node *key = node->entries.items[position].key;
    uint32_t *kept = arena_new(a, uint32_t);
    *kept = position;
    *map_slot(table_for(node->index, key), a, key_bytes(key)) = kept;
}

metadata_node *metadata_get(const metadata_node *node, const char *key) {
    if (!metadata_is(node, METADATA_MAP))
        return NULL;
    uint32_t position = position_of(node, &(metadata_node){.kind = METADATA_STRING, .text = slice_of(key)});
    return position < node->entries.count ? node->entries.items[position].value : NULL;
}

metadata_node **metadata_slot(arena *a, metadata_node *node, metadata_node *key) {
    uint32_t position = position_of(node, key);
    if (position < node->entries.count)
        return &node->entries.items[position].value;
    vector_push(a, &node->entries, (metadata_entry){key, NULL});
    if (node->index) {
        index_entry(a, node, position);
    } else if (node->entries.count > LARGEST_UNINDEXED_MAP) {
        node->index = arena_new(a, metadata_index);
        for (uint32_t i = 0; i < node->entries.count; i++)
            index_entry(a, node, i);
    }
    return &vector_last(&node->entries).value;
}

void metadata_set(arena *a, metadata_node *node, const char *key, metadata_node *value) {
    *metadata_slot(a, node, metadata_string(a, slice_of(key))) = value;
}

static bool entry_precedes(const void *first, const void *second) {
    const metadata_node *a = ((const metadata_entry *)first)->key, *b = ((const metadata_entry *)second)->key;
    if (a->kind != b->kind)
        return a->kind < b->kind;
    return a->kind == METADATA_STRING ? slice_compare(a->text, b->text) < 0 : a->number < b->number;
}

const metadata_entry *metadata_sorted(arena *a, const metadata_node *node) {
    metadata_entry *entries = arena_array(a, metadata_entry, node->entries.count);
    for (uint32_t i = 0; i < node->entries.count; i++)
        entries[i] = node->entries.items[i];
    sort_items(a, entries, node->entries.count, sizeof *entries, entry_precedes);
    return entries;
}
