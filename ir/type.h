// LLVM's types, as far as sizes and signatures need them, and the data layout that gives the sizes.
#ifndef IR_TYPE_H
#define IR_TYPE_H

#include "support/diag.h"
#include "support/ieee.h"
#include "support/memory/vector.h"

enum {
    IR_DEEPEST_NESTING = 256, // of types, constants and metadata, which are walked recursively
    IR_WIDEST_INTEGER = 1 << 16,
};

#define IR_LARGEST_OBJECT ((uint64_t)1 << 56)
#define IR_LARGEST_ALIGNMENT ((uint64_t)1 << 31)

typedef enum ir_type_kind {
    IR_TYPE_VOID,
    IR_TYPE_INTEGER,
    IR_TYPE_FLOAT,
    IR_TYPE_WIDE_FLOAT, // fp128 and the like, which only ever are bytes in memory
    IR_TYPE_POINTER,
    IR_TYPE_ARRAY,
    IR_TYPE_VECTOR,
    IR_TYPE_STRUCT,
    IR_TYPE_UNSIZED, // opaque structs, functions, labels, tokens, metadata, target types
} ir_type_kind;

// The types that may fit one register, as numbers for tables. A pointer has that of the integer which is as wide.
typedef enum ir_simple {
    IR_NOT_SIMPLE,
    IR_I1,
    IR_I8,
    IR_I16,
    IR_I32,
    IR_I64,
    IR_I128,
    IR_F16, // the floats are in the order of ieee_format
    IR_BF16,
    IR_F32,
    IR_F64,
    IR_V2F16,
    IR_V2BF16,
    IR_V2I16,
    IR_V4I8,
    IR_V2F32,
    IR_SIMPLE_COUNT
} ir_simple;

typedef struct ir_type {
    ir_type_kind kind;
    uint32_t bits;           // of a number; of a pointer, once it is laid out
    ieee_format format;      // of a float
    uint32_t address_space;  // of a pointer
    uint64_t count;          // of elements or members
    struct ir_type *element; // also what a pointer points to, where old IR says so
    struct ir_type **members;
    bool is_packed;
    bool is_function, is_variadic; // an unsized type whose `element` is the result and whose members are the parameters
    slice name;                    // of a named struct

    // Set by ir_lay_out.
    bool is_laid_out;
    uint8_t simple;      // an ir_simple
    uint32_t height;     // how deeply types nest inside this one
    uint64_t store_size; // the bytes that a value covers
    uint64_t size;       // the same, rounded up to the alignment: the stride in an array
    uint32_t alignment, preferred_alignment;
    uint64_t *offsets; // of the members
} ir_type;

// By ir_simple, and aligned to their sizes. The first is void.
extern const ir_type ir_simple_types[IR_SIMPLE_COUNT];

#define ir_void (&ir_simple_types[IR_NOT_SIMPLE])
#define ir_i1 (&ir_simple_types[IR_I1])
#define ir_i8 (&ir_simple_types[IR_I8])
#define ir_i16 (&ir_simple_types[IR_I16])
#define ir_i32 (&ir_simple_types[IR_I32])
#define ir_i64 (&ir_simple_types[IR_I64])
#define ir_f32 (&ir_simple_types[IR_F32])
#define ir_f64 (&ir_simple_types[IR_F64])

ir_simple ir_simple_integer(uint32_t bits);

// One entry of a data layout string, such as i64:64 or p3:32:32.
typedef struct ir_layout_entry {
    char kind;    // 'i', 'f', 'v', 'p' or 'a'
    uint32_t key; // a width in bits, or a pointer's address space
    uint32_t pointer_bits;
    uint32_t alignment, preferred_alignment;
} ir_layout_entry;

typedef struct ir_layout {
    const ir_layout_entry *entries; // on top of LLVM's defaults; a later one wins
    size_t count;
} ir_layout;

// `where` is the place for errors.
ir_layout ir_parse_layout(slice text, slice where, arena *a, diag *d);

uint32_t ir_pointer_bits(const ir_layout *layout, uint32_t address_space);

// Works out the sizes of a type and of those inside it. Gives NULL, or what is wrong, to follow "this type ...".
const char *ir_lay_out(ir_type *type, const ir_layout *layout, arena *a);

bool ir_distinct_types_equal(const ir_type *a, const ir_type *b);

static inline bool ir_types_equal(const ir_type *a, const ir_type *b) {
    return a == b || ir_distinct_types_equal(a, b);
}

// The same, but for the names of structs, which differ between modules. Both types are laid out, or void.
bool ir_types_match(const ir_type *a, const ir_type *b);

static inline bool ir_type_has_elements(const ir_type *type) {
    return type->kind == IR_TYPE_ARRAY || type->kind == IR_TYPE_VECTOR || type->kind == IR_TYPE_STRUCT;
}

static inline ir_type *ir_element_type(const ir_type *type, uint64_t index) {
    return type->kind == IR_TYPE_STRUCT ? type->members[index] : type->element;
}

// The type of a vector's lanes. Any other type is its own one lane.
static inline const ir_type *ir_lane_type(const ir_type *type) {
    return type->kind == IR_TYPE_VECTOR ? type->element : type;
}

static inline bool ir_is_aggregate(const ir_type *type) {
    return type->kind == IR_TYPE_ARRAY || type->kind == IR_TYPE_STRUCT;
}

// The bits of a scalar, or of all the lanes of a vector.
static inline uint64_t ir_total_bits(const ir_type *type) {
    return type->kind == IR_TYPE_VECTOR ? type->count * type->element->bits : type->bits;
}

#endif
