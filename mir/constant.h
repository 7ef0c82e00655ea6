// Constants: the initialisers of variables, and the values in metadata.
#ifndef MIR_CONSTANT_H
#define MIR_CONSTANT_H

#include "mir/type.h"

typedef enum mir_constant_kind {
    MIR_CONSTANT_ZERO,      // null, zeroinitializer
    MIR_CONSTANT_UNDEFINED, // undef, poison
    MIR_CONSTANT_NUMBER,    // an integer or a float
    MIR_CONSTANT_BYTES,     // an array of i8
    MIR_CONSTANT_AGGREGATE, // the operands are its elements
    MIR_CONSTANT_SPLAT,     // a vector with its one operand in every element
    MIR_CONSTANT_GLOBAL,
    // Expressions
    MIR_CONSTANT_ELEMENT_POINTER, // the operands are a pointer and indices
    MIR_CONSTANT_ADDRESS_SPACE_CAST,
    MIR_CONSTANT_CAST, // bitcast, ptrtoint, inttoptr, trunc: the same bits, cut or extended with zeros
    MIR_CONSTANT_ADD,
    MIR_CONSTANT_SUBTRACT,
    MIR_CONSTANT_MULTIPLY,
    MIR_CONSTANT_XOR,
    MIR_CONSTANT_OTHER, // blockaddress and the like, which no GPU can load
} mir_constant_kind;

typedef struct mir_constant {
    mir_constant_kind kind;
    uint32_t operand_count;
    mir_type *type;
    const char *where; // in the input; NULL if it was built
    union {
        uint64_t word;         // a number of up to 64 bits, extended with zeros
        const uint64_t *words; // a wider one, least significant first
        const uint8_t *bytes;
        struct mir_global *global;
        struct {
            const struct mir_constant *operands;
            mir_type *indexed_type; // of an element pointer
        };
    };
} mir_constant;

static inline const uint64_t *mir_constant_words(const mir_constant *number) {
    return number->type->bits <= 64 ? &number->word : number->words;
}

#endif
