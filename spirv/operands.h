// What an instruction's words mean. That depends on the words before them: an enumerant brings parameters, an extended
// instruction its own operands, and a number is as wide as its type.
#ifndef SPIRV_OPERANDS_H
#define SPIRV_OPERANDS_H

#include "spirv/module.h"

// One for each bit of a mask, and the same again for a parameter that is a mask.
enum { SPIRV_DEEPEST_LISTS = 2 * 32 };

// The operands that are still to come: the rest of one list, and then a stack of the lists that it interrupted.
typedef struct spirv_signature {
    const spirv_slot *next;
    unsigned depth;
    const spirv_slot *waiting[SPIRV_DEEPEST_LISTS];
} spirv_signature;

extern const spirv_slot spirv_raw_rest[];

static inline void spirv_expect_only(spirv_signature *signature, const spirv_slot *slots) {
    signature->next = slots;
    signature->depth = 0;
}

// NULL stands for an unknown opcode, all of whose words are raw.
static inline void spirv_open_signature(spirv_signature *signature, const spirv_entry *opcode) {
    spirv_expect_only(signature, opcode ? &spirv_slots[opcode->slots] : spirv_raw_rest);
}

// Raw words stand for all that was left.
static inline void spirv_close_signature(spirv_signature *signature) {
    spirv_expect_only(signature, &spirv_raw_rest[1]);
}

// The next operand that may come, or NULL.
static inline const spirv_slot *spirv_expected(spirv_signature *signature) {
    while (signature->next->kind == SPIRV_KIND_END) {
        if (!signature->depth)
            return NULL;
        signature->next = signature->waiting[--signature->depth];
    }
    return signature->next;
}

// Moves past the operand that spirv_expected gave.
static inline void spirv_advance(spirv_signature *signature) {
    unsigned quantity = signature->next->quantity;
    signature->next += quantity == SPIRV_ENDS_PAIR ? -1 : quantity != SPIRV_REPEATED;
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

static inline void spirv_open_cursor(spirv_cursor *cursor, const spirv_module *module,
                                     const spirv_instruction *instruction) {
    const uint32_t *words = spirv_words_at(module, instruction->start);
    cursor->module = module;
    cursor->start = instruction->start;
    cursor->next = words + 1;
    cursor->end = words + spirv_word_count_of(words[0]);
    spirv_open_signature(&cursor->signature, instruction->opcode);
}

static inline bool spirv_kind_is_id(unsigned kind) {
    return kind >= SPIRV_KIND_ID && kind <= SPIRV_KIND_RESULT;
}

// The general case of spirv_next_operand, with at least one word left.
bool spirv_take_operand(spirv_cursor *cursor, spirv_operand *operand);

// False after the last, and at words that fit no operand; then `next` is short of `end`.
static ALWAYS_INLINE bool spirv_next_operand(spirv_cursor *cursor, spirv_operand *operand) {
    if (cursor->next == cursor->end)
        return false;
    operand->kind = cursor->signature.next->kind;
    operand->words = cursor->next;
    operand->count = 1;
    if (UNLIKELY(!spirv_kind_is_id(operand->kind)))
        return spirv_take_operand(cursor, operand);
    spirv_advance(&cursor->signature);
    cursor->next++;
    return true;
}

static inline uint64_t spirv_number_bits(const spirv_operand *number) {
    return number->count > 1 ? (uint64_t)number->words[1] << 32 | number->words[0] : number->words[0];
}

#endif
