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
    uint8_t size, kind;
    uint32_t value;
} ll_word;

// The first is no word.
extern const ll_word ll_words[];

void ll_index_words(ll_tables *tables);

// A hash of the small letters and underscores that the text starts with, eight at most. The multiplier was found by
// trial, as one with which no two words share a slot; ll_index_words asserts that.
static inline size_t ll_slot_of(const char *text) {
    uint64_t bytes = bytes_load_64(text);
    uint64_t others = (~(bytes + BYTES_OF(0x80 - '_')) | (bytes + BYTES_OF(0x80 - '{'))) & BYTES_OF(0x80);
    uint64_t first = bytes & ((others >> 7) - 1) & ~(others >> 7);
    return (size_t)(first * UINT64_C(0xDCB284F8B6FEBC3B) >> (64 - LL_WORD_SLOT_BITS));
}

static inline uint8_t ll_hash_start(const char *at) {
    return (uint8_t)(at[0] * 8 + at[1]);
}

// The word that the text starts with, or the table's first entry. A vector's worth of it must be there.
static ALWAYS_INLINE const ll_word *ll_match_word(const ll_tables *tables, const char *text) {
    const ll_word *word = &ll_words[tables->words[ll_slot_of(text)]];
    unsigned same = (unsigned)__builtin_ctz(~scan_bits(scan_load(word->text) == scan_load(text)));
    return LIKELY(same >= word->size && !ascii_is(text[word->size], ASCII_WORD)) ? word : ll_words;
}

COLD const ll_word *ll_match_last_word(const ll_tables *tables, const char *at, const char *end);

static ALWAYS_INLINE const ll_word *ll_word_at(const ll_tables *tables, const char *at, const char *end) {
    return LIKELY(end - at >= SCAN_WIDTH) ? ll_match_word(tables, at) : ll_match_last_word(tables, at, end);
}

static inline const ll_word *ll_find_word(const ll_parser *p) {
    return ll_word_at(p->tables, p->token.text.data, p->end);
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
