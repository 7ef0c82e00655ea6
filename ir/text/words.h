// The words of instructions: operations, flags, predicates, orderings and constants.
#ifndef IR_TEXT_WORDS_H
#define IR_TEXT_WORDS_H

#include "ir/text/parser.h"

typedef enum ll_word_kind {
    LL_NO_WORD,
    LL_OPERATION,
    LL_FLAG,
    LL_PREDICATE,
    LL_ORDERING,
    LL_CONSTANT,
    LL_HINT, // an attribute that has no arguments, and means nothing to us
    LL_UNSUPPORTED
} ll_word_kind;

// Its value is an ir_op, an instruction's flags or an ir_ordering. A constant has the ir_op of its leaf. A predicate
// has the operation for floats in the second byte, and that for integers in the first; either may be 0.
typedef struct ll_word {
    char text[SCAN_WIDTH]; // padded with zeros
    uint8_t kind;
    uint32_t value;
} ll_word;

// The first is no word.
extern const ll_word ll_words[];

void ll_index_words(ll_tables *tables);

static inline size_t ll_first_slot_of(const char *padded) {
    return hash_to_bits(bytes_load_64(padded), LL_WORD_SLOT_BITS);
}

static inline uint8_t ll_hash_start(const char *at) {
    return (uint8_t)(at[0] * 8 + at[1]);
}

// The word that starts at `at`, or the table's first entry. With `*size` a caller can go on without waiting for the
// table.
static ALWAYS_INLINE const ll_word *ll_word_at(const ll_tables *tables, const char *at, const char *end, size_t *size) {
    scan_bytes c = scan_load_before(at, end);
    *size = (unsigned)__builtin_ctz(~scan_bits(LL_IS_IN_WORD(c)));
    c &= scan_keep_first(*size, 0);
    for (size_t slot = ll_first_slot_of((const char *)&c);; slot++) {
        uint8_t index = tables->words[slot % COUNT_OF(tables->words)];
        if (scan_all(scan_load(ll_words[index].text) == c) || !index)
            return &ll_words[index];
    }
}

static inline const ll_word *ll_find_word(const ll_parser *p) {
    return ll_word_at(p->tables, p->token.text.data, p->end, &(size_t){0});
}

// The comparison that a word stands for, or 0.
static inline ir_op ll_comparison_of(const ll_word *word, bool is_float) {
    return word->kind == LL_PREDICATE ? (uint8_t)(word->value >> (is_float ? 8 : 0)) : 0;
}

// These take their words.
ir_op ll_predicate(ll_parser *p, bool is_float);
ir_update ll_update(ll_parser *p);

COLD _Noreturn void ll_fail_unknown_instruction(ll_parser *p);

#endif
