// What the parts of the reader of function bodies share. Bodies are nearly all of a module's text, so they are read
// straight from the characters, with no tokens between. What a body shares with the top level (compound types,
// constant expressions, attributes, metadata) is handed over to the parser that reads tokens.
//
// The cursor always stands at the start of a token. It never passes the body's '}', which the skim has found.
#ifndef IR_TEXT_BODY_H
#define IR_TEXT_BODY_H

#include "ir/build.h"
#include "ir/text/words.h"

// Values and blocks share their names and numbers, and either may be used before it is defined.
typedef struct ll_local {
    ir_value *value;
    ir_block *block;
} ll_local;

typedef struct ll_body {
    const char *at, *end; // the cursor, and the end of the module's text
    const ll_tables *tables;
    ir_function *function;
    ir_builder builder;
    uintptr_t position_origin; // the address that position 0 stands for

    ll_local *numbered; // the first `numbered_count`; higher numbers are kept as names are
    uint32_t numbered_count, next_number;
    struct ll_named_local **named; // open-addressed, and at most a quarter full
    uint32_t named_count, named_mask;
    uint32_t awaited_count; // of the locals that have been used and are not yet defined

    // Where lists of unknown length are gathered.
    VECTOR(ir_value *) operands;
    ir_blocks blocks;
    VECTOR(ir_parameter) attributes;

    ll_parser parser;
} ll_body;

static inline uint32_t ll_position_of(const ll_body *r, const char *at) {
    return (uint32_t)((uintptr_t)at - r->position_origin);
}

// Puts the cursor at the first token from `end` on.
static ALWAYS_INLINE void ll_move_past(ll_body *r, const char *end) {
    if (*end == ' ')
        end++;
    r->at = ll_starts_space(*end) ? ll_skip_space(end, r->end) : end;
}

// The end of a label, or of a local's name after its sigil. Either may be in quotes.
static inline const char *ll_local_end(const ll_body *r, const char *name) {
    return *name == '"' ? ll_string_end(name, r->function->diag) : ll_name_end(name, r->end);
}

// Gives the parser, with the token at the cursor. ll_take_back moves the cursor to wherever that has got to.
static inline ll_parser *ll_hand_over(ll_body *r) {
    ll_resume(&r->parser, r->at);
    return &r->parser;
}

static inline void ll_take_back(ll_body *r) {
    r->at = r->parser.token.text.data;
}

static ALWAYS_INLINE bool ll_take_char(ll_body *r, char punctuation) {
    if (*r->at != punctuation)
        return false;
    ll_move_past(r, r->at + 1);
    return true;
}

static ALWAYS_INLINE void ll_need_char(ll_body *r, char punctuation) {
    if (UNLIKELY(!ll_take_char(r, punctuation)))
        ll_expect(ll_hand_over(r), punctuation);
}

static ALWAYS_INLINE bool ll_is_at_slice(const ll_body *r, slice word) {
    return slice_has_prefix(slice_between(r->at, r->end), word) && !ascii_is(r->at[word.size], ASCII_WORD);
}

static ALWAYS_INLINE bool ll_take_slice(ll_body *r, slice word) {
    if (!ll_is_at_slice(r, word))
        return false;
    ll_move_past(r, r->at + word.size);
    return true;
}

#define ll_is_at(r, literal) ll_is_at_slice(r, SLICE(literal))
#define ll_take_word(r, literal) ll_take_slice(r, SLICE(literal))

// The word at the cursor, whose kind is LL_NO_WORD if the table lacks it.
static ALWAYS_INLINE const ll_word *ll_peek_word(const ll_body *r, const char **end) {
    const ll_word *word = ll_word_at(r->tables, r->at, r->end);
    *end = r->at + word->size;
    return word;
}

// Takes the word at the cursor and gives it, if it is of that kind; otherwise NULL.
const ll_word *ll_take_kind(ll_body *r, ll_word_kind kind);

static ALWAYS_INLINE uint32_t ll_take_flags(ll_body *r) {
    uint32_t flags = 0;
    for (const ll_word *word; r->tables->flag_starts[ll_hash_start(r->at)] && (word = ll_take_kind(r, LL_FLAG));)
        flags |= word->value;
    return flags;
}

// So many digits always fit 63 bits.
enum { LL_SAFE_DIGITS = 18 };

// Gives the end of the decimal digits at `at`. Their value is right if there are at most LL_SAFE_DIGITS.
static ALWAYS_INLINE const char *ll_digits(const char *at, uint64_t *value) {
    uint64_t total = 0;
    for (uint64_t digit; (digit = (uint64_t)(uint8_t)*at - '0') < 10; at++)
        total = 10 * total + digit;
    *value = total;
    return at;
}

static inline void ll_push_operand(ll_body *r, ir_value *operand) {
    vector_push(r->function->arena, &r->operands, operand);
}

// An instruction with the operands that have been gathered.
static inline ir_value *ll_make_instruction(ll_body *r, ir_op op, const ir_type *type) {
    ir_value *value = ir_draft(&r->builder, op, type, r->operands.items, r->operands.count);
    r->operands.count = 0;
    return value;
}

// locals.c. An entry stays where it is.

void ll_define_arguments(ll_body *r, const ir_global *source);

// The local whose name starts at `name`, after any sigil, if that is not just a low number. Moves the cursor past it.
ll_local *ll_take_named_local(ll_body *r, const char *name, bool is_definition);

// The local if that is just a low number, with the end of its name; otherwise NULL.
static ALWAYS_INLINE ll_local *ll_find_numbered(const ll_body *r, const char *name, const char **end) {
    uint64_t number;
    *end = ll_digits(name, &number);
    bool is_low = (size_t)(*end - name - 1) < LL_SAFE_DIGITS && number < r->numbered_count;
    return LIKELY(is_low && !ascii_is(**end, ASCII_NAME)) ? &r->numbered[number] : NULL;
}

// Takes any name. The definition of a numbered local sets the number that the next unnamed one gets.
static ALWAYS_INLINE ll_local *ll_take_local(ll_body *r, const char *name, bool is_definition) {
    const char *end;
    ll_local *entry = ll_find_numbered(r, name, &end);
    if (!entry)
        return ll_take_named_local(r, name, is_definition);
    if (is_definition)
        r->next_number = (uint32_t)(entry - r->numbered) + 1;
    ll_move_past(r, end);
    return entry;
}

ll_local *ll_next_unnamed(ll_body *r);

// `where` is the definition, or for the last the use that is at fault.
void ll_settle_forward(ll_body *r, const ll_local *entry, ir_value *value, const char *where);
ir_block *ll_define_block(ll_body *r, ll_local *entry, const char *where);
ir_value *ll_use_local(ll_body *r, ll_local *entry, const ir_type *type, const char *where);

static inline void ll_define_value(ll_body *r, ll_local *entry, ir_value *value, const char *where) {
    if (UNLIKELY(entry->value || entry->block))
        ll_settle_forward(r, entry, value, where);
    entry->value = value;
}

// Takes a block's name.
ir_block *ll_read_block_name(ll_body *r);

void ll_check_all_defined(ll_body *r);

// operands.c

ir_type *ll_read_type(ll_body *r);

// The same, but NULL unless the type starts as a usual scalar or a vector of them. The cursor then stays.
ir_type *ll_take_usual_type(ll_body *r);

ir_value *ll_read_value(ll_body *r, ir_type *type);

// A type and a value.
static inline ir_value *ll_read_operand(ll_body *r) {
    return ll_read_value(r, ll_read_type(r));
}

// calls.c

// After the word that starts the call, and its flags. NULL for a call that is left out.
ir_value *ll_read_call(ll_body *r);

#endif
