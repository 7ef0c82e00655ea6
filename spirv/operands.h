// What an instruction's words mean. That depends on the words before them: an enumerant brings parameters, an extended
// instruction its own operands, and a number is as wide as its type.
#ifndef SPIRV_OPERANDS_H
#define SPIRV_OPERANDS_H

#include "spirv/module.h"

// The instruction's own list, one for each bit of a mask, and the same again for a parameter that is a mask.
enum { SPIRV_DEEPEST_LISTS = 1 + 2 * 32 };

// The operands that are still to come: a stack of lists, of which the top one goes first.
typedef struct spirv_signature {
    unsigned depth;
    const spirv_slot *lists[SPIRV_DEEPEST_LISTS];
} spirv_signature;

// NULL stands for an unknown opcode, all of whose words are raw.
void spirv_open_signature(spirv_signature *signature, const spirv_entry *opcode);

// The next operand that may come, or NULL.
static inline const spirv_slot *spirv_expected(spirv_signature *signature) {
    for (; signature->depth; signature->depth--)
        if (signature->lists[signature->depth - 1]->kind != SPIRV_KIND_END)
            return signature->lists[signature->depth - 1];
    return NULL;
}

// Moves past the operand that spirv_expected gave.
static inline void spirv_advance(spirv_signature *signature) {
    const spirv_slot **top = &signature->lists[signature->depth - 1];
    *top += (*top)->quantity == SPIRV_ENDS_PAIR ? -1 : (*top)->quantity != SPIRV_REPEATED;
}

// The first operand that must still come, or NULL.
const spirv_slot *spirv_missing(const spirv_signature *signature);

// Expects what a value of a kind with entries brings with it. After one that the grammar lacks, the rest may be raw.
void spirv_follow(spirv_signature *signature, unsigned kind, uint32_t value);

// The kind of the instructions in the set that an id imports.
unsigned spirv_set_of(const spirv_module *module, uint32_t id);

typedef struct spirv_number_type {
    uint8_t bits; // 0 for a type whose values can only be given as raw words
    bool is_float, is_signed;
} spirv_number_type;

// The type of a FLOAT, NUMBER or CASE operand of the instruction at `start`. Only what was added before it counts.
spirv_number_type spirv_number_type_of(const spirv_module *module, uint32_t start, unsigned kind);

// A number's bits as words: the low word first, and a narrow one extended by its sign or with zeros.
static inline uint64_t spirv_extend(uint64_t bits, spirv_number_type type) {
    uint64_t extended =
        type.is_signed ? (uint64_t)number_sign_extend(bits, type.bits) : number_low_bits(bits, type.bits);
    return type.bits <= 32 ? (uint32_t)extended : extended;
}

// Walking over the operands of an instruction that is complete.

typedef struct spirv_operand {
    unsigned kind; // never EXTENDED, for which it is the set; RAW for whatever would not come back as the same words
    const uint32_t *words;
    uint32_t count;
    spirv_number_type type; // of a FLOAT, NUMBER or CASE
} spirv_operand;

typedef struct spirv_cursor {
    const spirv_module *module;
    uint32_t start;
    const uint32_t *next, *end;
    spirv_signature signature;
} spirv_cursor;

void spirv_open_cursor(spirv_cursor *cursor, const spirv_module *module, const spirv_instruction *instruction);

// False after the last, and at words that fit no operand; then `next` is short of `end`.
bool spirv_next_operand(spirv_cursor *cursor, spirv_operand *operand);

static inline uint64_t spirv_number_bits(const spirv_operand *number) {
    return number->count > 1 ? (uint64_t)number->words[1] << 32 | number->words[0] : number->words[0];
}

static inline bool spirv_kind_is_id(unsigned kind) {
    return kind >= SPIRV_KIND_ID && kind <= SPIRV_KIND_RESULT;
}

#endif
