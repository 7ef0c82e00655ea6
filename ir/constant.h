// Constants: the initialisers of variables, and the values in metadata.
#ifndef IR_CONSTANT_H
#define IR_CONSTANT_H

#include "ir/type.h"

typedef enum ir_constant_kind {
    IR_CONSTANT_ZERO,      // null, zeroinitializer
    IR_CONSTANT_UNDEFINED, // undef, poison
    IR_CONSTANT_NUMBER,    // an integer or a float
    IR_CONSTANT_BYTES,     // an array of i8
    IR_CONSTANT_AGGREGATE, // the operands are its elements
    IR_CONSTANT_SPLAT,     // a vector with its one operand in every element
    IR_CONSTANT_GLOBAL,
    // Expressions
    IR_CONSTANT_ELEMENT_POINTER, // the operands are a pointer and indices
    IR_CONSTANT_ADDRESS_SPACE_CAST,
    IR_CONSTANT_CAST, // bitcast, ptrtoint, inttoptr, trunc: the same bits, cut or extended with zeros
    IR_CONSTANT_ADD,
    IR_CONSTANT_SUBTRACT,
    IR_CONSTANT_MULTIPLY,
    IR_CONSTANT_XOR,
    IR_CONSTANT_OPERATION, // any other instruction, `op`, as older IR has them
    IR_CONSTANT_OTHER,     // blockaddress and the like, which no GPU can load
} ir_constant_kind;

typedef struct ir_constant {
    ir_constant_kind kind : 8;
    uint8_t op; // an ir_op
    uint32_t operand_count;
    ir_type *type;
    const char *where; // in the input; NULL if it was built
    union {
        uint64_t word;         // a number of up to 64 bits, extended with zeros
        const uint64_t *words; // a wider one, least significant first
        const uint8_t *bytes;
        struct ir_global *global;
        struct {
            const struct ir_constant *operands;
            ir_type *indexed_type; // of an element pointer
        };
    };
} ir_constant;

static inline const uint64_t *ir_constant_words(const ir_constant *number) {
    return number->type->bits <= 64 ? &number->word : number->words;
}

#endif
