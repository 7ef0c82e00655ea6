// Types, values and records: what a TableGen file comes to. Values never change, so they are shared freely.
#ifndef TABLEGEN_VALUE_H
#define TABLEGEN_VALUE_H

#include "tablegen/context.h"

typedef enum tg_type_kind {
    TG_TYPE_BIT,
    TG_TYPE_BITS,
    TG_TYPE_INT,
    TG_TYPE_STRING,
    TG_TYPE_DAG,
    TG_TYPE_LIST,
    TG_TYPE_CLASS,
} tg_type_kind;

struct tg_type {
    tg_type_kind kind;
    uint32_t width;         // of bits
    const tg_type *element; // of a list
    const tg_symbol *class;
};

// One bit each, so that a set of kinds is a mask.
typedef enum tg_kind {
    TG_UNSET = 1 << 0,   // `?`
    TG_UNKNOWN = 1 << 1, // see tg_gap
    TG_INT = 1 << 2,     // a bit is the integer 0 or 1
    TG_STRING = 1 << 3,
    TG_BITS = 1 << 4,
    TG_LIST = 1 << 5,
    TG_DAG = 1 << 6,
    TG_RECORD = 1 << 7,
} tg_kind;

enum { TG_INT_BITS = 64, TG_WHOLE_FIELD = -1 };

// Why there is no value. An expression that can't be worked out, such as `!add(?, 1)` or an index past the end of a
// list, is an error only if its result reaches an ordinary field of a def. An unset bit that was read from a field
// has a gap too, since instruction encodings are written that way.
typedef struct tg_gap {
    slice text;  // the expression, or the name of the field
    slice where; // in the source
    const char *reason;
    bool is_field;
    int32_t bit; // of the field, or TG_WHOLE_FIELD
} tg_gap;

struct tg_value {
    uint8_t kind;
    bool is_code;      // a string that was written between [{ and }]
    uint16_t depth;    // of lists and dags inside each other
    uint32_t count;    // of items
    const tg_gap *gap; // its own, or that of the first unknown item inside it
    union {
        int64_t integer;
        slice text;
        tg_record *record;
        struct {
            const tg_value *const *items; // bits start at the lowest; a dag starts with its operator
            const tg_value *const *names; // of a dag's items: each a string, or unset
        };
    };
};

typedef struct tg_declaration {
    tg_symbol *name;
    const tg_type *type;
    bool may_be_unknown; // it has the keyword `field`
} tg_declaration;

struct tg_field {
    const tg_symbol *name;
    const tg_declaration *declaration;
    const tg_value *value;            // NULL until it has been worked out
    struct tg_assignment *assignment; // the last one; valid only while there is no value
};

// A def or a defm, and the defm that led to it.
typedef struct tg_origin {
    slice where;
    const struct tg_origin *outer;
} tg_origin;

struct tg_record {
    slice name;
    tg_value value; // refers to the record
    tg_origin origin;
    VECTOR(const tg_symbol *) classes; // each after its own superclasses, once for every path that reaches it
    tg_field *fields;
    uint32_t field_count;
    uint32_t index; // in tg_context.records
    bool is_anonymous;
    bool is_instance; // made by `Class<...>` in a value, and not by a def
};

extern const tg_value tg_unset, tg_false, tg_true;

static inline const tg_value *tg_bit(bool set) {
    return set ? &tg_true : &tg_false;
}

static inline bool tg_is_missing(const tg_value *value) {
    return value->kind & (TG_UNSET | TG_UNKNOWN);
}

const tg_value *tg_int(tg_context *c, int64_t integer);
const tg_value *tg_string(tg_context *c, slice text, bool is_code);
const tg_value *tg_missing(tg_context *c, tg_kind kind, tg_gap gap);
const tg_value *tg_bits_of_int(tg_context *c, int64_t integer, uint32_t width);

// Room for the items of bits, a list or a dag, which the caller fills.
const tg_value **tg_new_items(tg_context *c, size_t count);
const tg_value *tg_sequence(tg_context *c, tg_kind kind, const tg_value *const *items, uint32_t count);
const tg_value *tg_dag(tg_context *c, const tg_value *const *items, const tg_value *const *names, uint32_t count);

// False unless the value is an integer, or bits that are all set.
bool tg_to_integer(const tg_value *value, int64_t *integer);

// The value as one of that type, or NULL if it can't be one.
const tg_value *tg_convert(tg_context *c, const tg_value *value, const tg_type *type);

bool tg_is_a(const tg_record *record, const tg_symbol *class);

// NULL if the record has no such field.
tg_field *tg_find_field(const tg_record *record, const tg_symbol *name);

#endif
