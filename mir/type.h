// LLVM's types, as far as sizes and signatures need them, and the data layout that gives the sizes.
#ifndef MIR_TYPE_H
#define MIR_TYPE_H

#include "support/diag.h"
#include "support/ieee.h"
#include "support/memory/vector.h"

enum {
    MIR_DEEPEST_NESTING = 256, // of types, constants and metadata, which are walked recursively
    MIR_WIDEST_INTEGER = 1 << 16,
};

#define MIR_LARGEST_OBJECT ((uint64_t)1 << 56)
#define MIR_LARGEST_ALIGNMENT ((uint64_t)1 << 31)

typedef enum mir_type_kind {
    MIR_TYPE_VOID,
    MIR_TYPE_INTEGER,
    MIR_TYPE_FLOAT,
    MIR_TYPE_WIDE_FLOAT, // fp128 and the like, which only ever are bytes in memory
    MIR_TYPE_POINTER,
    MIR_TYPE_ARRAY,
    MIR_TYPE_VECTOR,
    MIR_TYPE_STRUCT,
    MIR_TYPE_UNSIZED, // opaque structs, functions, labels, tokens, metadata, target types
} mir_type_kind;

typedef struct mir_type {
    mir_type_kind kind;
    uint32_t bits;          // of a number; of a pointer, once it is laid out
    ieee_format format;     // of a float
    uint32_t address_space; // of a pointer
    uint64_t count;         // of elements or members
    struct mir_type *element;
    struct mir_type **members;
    bool is_packed;
    slice name; // of a named struct

    // Set by mir_lay_out.
    bool is_laid_out;
    uint32_t height;     // how deeply types nest inside this one
    uint64_t store_size; // the bytes that a value covers
    uint64_t size;       // the same, rounded up to the alignment: the stride in an array
    uint32_t alignment, preferred_alignment;
    uint64_t *offsets; // of the members
} mir_type;

// One entry of a data layout string, such as i64:64 or p3:32:32.
typedef struct mir_layout_entry {
    char kind;    // 'i', 'f', 'v', 'p' or 'a'
    uint32_t key; // a width in bits, or a pointer's address space
    uint32_t pointer_bits;
    uint32_t alignment, preferred_alignment;
} mir_layout_entry;

typedef struct mir_layout {
    const mir_layout_entry *entries; // on top of LLVM's defaults; a later one wins
    size_t count;
} mir_layout;

// `where` is the place for errors.
mir_layout mir_parse_layout(slice text, slice where, arena *a, diag *d);

uint32_t mir_pointer_bits(const mir_layout *layout, uint32_t address_space);

// Works out the sizes of a type and of those inside it. Gives NULL, or what is wrong, to follow "this type ...".
const char *mir_lay_out(mir_type *type, const mir_layout *layout, arena *a);

bool mir_types_equal(const mir_type *a, const mir_type *b);

static inline bool mir_type_has_elements(const mir_type *type) {
    return type->kind == MIR_TYPE_ARRAY || type->kind == MIR_TYPE_VECTOR || type->kind == MIR_TYPE_STRUCT;
}

static inline mir_type *mir_element_type(const mir_type *type, uint64_t index) {
    return type->kind == MIR_TYPE_STRUCT ? type->members[index] : type->element;
}

#endif
