// A table from strings to pointers, in an arena. A zeroed map is empty. Keys are not copied.
#ifndef SUPPORT_TABLE_MAP_H
#define SUPPORT_TABLE_MAP_H

#include "support/memory/arena.h"

typedef struct map_entry map_entry;

typedef struct map {
    map_entry *head;
} map;

// The key's value, or NULL.
void *map_get(const map *m, slice key);

// Where the key's value is kept. A new key is added with the value NULL. The place never moves.
void **map_slot(map *m, arena *a, slice key);

size_t map_count(const map *m);

// Entries in the order they were added; NULL after the last.
const map_entry *map_first(const map *m);
const map_entry *map_next(const map_entry *entry);
slice map_key(const map_entry *entry);
void *map_value(const map_entry *entry);

#endif
