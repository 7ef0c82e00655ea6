// A tree of metadata, as a note holds it in MessagePack and as assembly spells it in YAML.
// A map's keys are strings or integers, and differ. Everything lives in an arena; strings are not copied.
#ifndef EMIT_METADATA_DOCUMENT_H
#define EMIT_METADATA_DOCUMENT_H

#include "support/diag.h"
#include "support/memory/buffer.h"
#include "support/memory/vector.h"

enum { METADATA_DEEPEST_NESTING = 32 };

typedef enum metadata_kind {
    METADATA_NEGATIVE, // an integer below zero
    METADATA_UNSIGNED,
    METADATA_NIL,
    METADATA_BOOLEAN,
    METADATA_FLOAT,
    METADATA_STRING,
    METADATA_ARRAY,
    METADATA_MAP,
    METADATA_PACKED, // a part that is MessagePack already, in `text`; a tree with one can only be packed
} metadata_kind;

typedef struct metadata_node metadata_node;

typedef struct metadata_entry {
    metadata_node *key, *value;
} metadata_entry;

struct metadata_node {
    metadata_kind kind;
    slice where; // in YAML, if it came from there
    union {
        struct {
            uint64_t number; // also a boolean, and the bits of a double
            slice text;      // a string; for any other scalar from YAML, its spelling
        };
        VECTOR(metadata_node *) items;
        struct {
            VECTOR(metadata_entry) entries;
            struct metadata_index *index; // of a large map
        };
    };
};

// An empty array or map, nil, or zero.
metadata_node *metadata_new(arena *a, metadata_kind kind);
metadata_node *metadata_unsigned(arena *a, uint64_t value);
metadata_node *metadata_signed(arena *a, int64_t value);
metadata_node *metadata_boolean(arena *a, bool value);
metadata_node *metadata_string(arena *a, slice text);

// Safe for NULL.
static inline bool metadata_is(const metadata_node *node, metadata_kind kind) {
    return node && node->kind == kind;
}

static inline void metadata_append(arena *a, metadata_node *array, metadata_node *item) {
    vector_push(a, &array->items, item);
}

// The value of a string key; NULL if there is none, or if `node` is NULL or not a map.
metadata_node *metadata_get(const metadata_node *node, const char *key);

static inline uint64_t metadata_number(const metadata_node *node, const char *key, uint64_t otherwise) {
    const metadata_node *value = metadata_get(node, key);
    return metadata_is(value, METADATA_UNSIGNED) ? value->number : otherwise;
}

// Where a key's value is kept, NULL for a new key. The caller fills it before the map is used again.
metadata_node **metadata_slot(arena *a, metadata_node *node, metadata_node *key);

void metadata_set(arena *a, metadata_node *node, const char *key, metadata_node *value);

static inline void metadata_set_unsigned(arena *a, metadata_node *node, const char *key, uint64_t value) {
    metadata_set(a, node, key, metadata_unsigned(a, value));
}

static inline void metadata_set_boolean(arena *a, metadata_node *node, const char *key, bool value) {
    metadata_set(a, node, key, metadata_boolean(a, value));
}

static inline void metadata_set_string(arena *a, metadata_node *node, const char *key, slice text) {
    metadata_set(a, node, key, metadata_string(a, text));
}

// A copy of a map's entries in the order that they are written in: integers, then strings.
const metadata_entry *metadata_sorted(arena *a, const metadata_node *node);

// MessagePack

void metadata_pack(buffer *out, const metadata_node *root, arena *a);

// Whether packing keeps the value of a float, given by its bits.
bool metadata_packs_exactly(uint64_t double_bits);

// NULL if `bytes` are not one whole document; then `*fault` says why, to follow "the metadata ...".
metadata_node *metadata_unpack(slice bytes, arena *a, const char **fault);

// YAML

// A scalar's kind is that of its tag (!int, !bool, !float, !nil, !str), or else a string if it is quoted, or else the
// first that its text can be. `text` is empty or ends in a newline. Errors go to diag_fail.
metadata_node *metadata_read_yaml(slice text, arena *a, diag *d);

// The scalar that `text` is when it has no tag.
metadata_node metadata_infer(slice text);

typedef struct metadata_style {
    bool is_hexadecimal;
    const metadata_node *named_map;            // may be NULL
    slice (*name_key)(uint64_t key, arena *a); // may give a name, to follow one of its integer keys in parentheses
} metadata_style;

// Whether the tree's YAML reads and packs to the same values. It doesn't for a string key that is spelt as a number,
// for a NaN with a payload, or for a double that packing rounds.
bool metadata_survives_yaml(const metadata_node *root);

// One document, from "---" to "...".
void metadata_write_yaml(buffer *out, const metadata_node *root, metadata_style style, arena *a);

#endif
