// What the parts of the IR reader share: tokens with one of lookahead, and each other's entry points.
#ifndef IR_TEXT_PARSER_H
#define IR_TEXT_PARSER_H

#include "ir/function.h"
#include "ir/text/text.h"
#include "support/table/hash.h"
#include "support/text/ascii.h"
#include "support/text/scan.h"

// Punctuation is its own character.
enum {
    LL_END = 256,
    LL_WORD,
    LL_NUMBER,
    LL_STRING,
    LL_GLOBAL,   // @name
    LL_LOCAL,    // %name
    LL_METADATA, // !name
    LL_COMDAT,   // $name
    LL_GROUP,    // #7
};

typedef struct ll_token {
    int kind;
    slice text; // as written, with its sigil and quotes
} ll_token;

// A function whose attributes are in groups, which are defined further on.
typedef struct ll_group_use {
    ir_global *function;
    ir_attributes *group;
} ll_group_use;

enum { LL_CACHED_WIDTHS = 129, LL_CACHED_SPACES = 8, LL_TYPE_WORDS = 13 };

enum { LL_WORD_SLOT_BITS = 10, LL_SEQUENCE_SLOT_BITS = 7, LL_RECENT_SEQUENCES = 16 };

// Places among the usual types: void and the scalars have that of their ir_simple, and `ptr` comes after them.
enum { LL_USUAL_POINTER = IR_F64 + 1, LL_USUAL_TYPES };

// What reading a module leaves for reading its functions' bodies.
typedef struct ll_tables {
    ir_type *integers[LL_CACHED_WIDTHS];
    ir_type *pointers[LL_CACHED_SPACES];
    ir_type *by_word[LL_TYPE_WORDS];
    ir_type *usual_types[LL_USUAL_TYPES];
    ir_type *sequences[1 << LL_SEQUENCE_SLOT_BITS]; // by hash: vectors and arrays that the top level names
    uint8_t keywords[UINT8_MAX + 1];                // by hash: 1 + the index of one that the top level has used
    map named_types;
    id_table groups;
    uint8_t words[1 << LL_WORD_SLOT_BITS]; // by hash: an index in ll_words
    bool flag_starts[UINT8_MAX + 1];       // by the hash of two characters: whether a flag may start with them
} ll_tables;

typedef struct ll_parser {
    ir_module *module;
    bool is_read_only; // the module and the tables are complete, and must stay as they are; types come laid out
    arena *arena;
    diag *diag;

    const char *p, *end;
    ll_token token;
    const char *previous_end;
    unsigned depth;

    ll_tables *tables;
    ir_type *recent_sequences[LL_RECENT_SEQUENCES]; // by hash: those that the tables lack
    VECTOR(ll_group_use) group_uses;
    VECTOR(ir_node *) mentioned_nodes; // those mentioned before their definitions
    // Stacks on which lists are gathered, before each is copied to memory of its own size.
    VECTOR(ir_parameter) parameters;
    VECTOR(ir_constant) constants;
    ir_uses uses;
} ll_parser;

// lexer.c

// For a byte or a vector of them, as ASCII_WORD and ASCII_NAME.
#define LL_IS_IN_WORD(c)                                                                                               \
    (SCAN_IS_WITHIN((__typeof__(c))((c) | ' '), 'a', 'z') | SCAN_IS_WITHIN(c, '0', '9') | ((c) == '_'))
#define LL_IS_IN_NAME(c) (LL_IS_IN_WORD(c) | SCAN_IS_WITHIN(c, '-', '.') | ((c) == '$'))

SCAN_DEFINE(ll_name_end, LL_IS_IN_NAME(c) == 0)

// As for LLVM, a carriage return ends a line, and so a comment, even with no line feed after it.
SCAN_DEFINE(ll_line_end, (c == '\n') | (c == '\r'))

// What a character may be, where a token ends or starts.
enum {
    LL_STARTS_SPACE = 1 << 0, // or a comment
    LL_EXTENDS_TYPE = 1 << 1, // to a function's or a pointer's, as '(', '*' and "addrspace" do
};

extern const uint8_t ll_characters[UINT8_MAX + 1];

static inline bool ll_starts_space(char c) {
    return ll_characters[(uint8_t)c] & LL_STARTS_SPACE;
}

// The start of the next token, or `end`.
const char *ll_skip_space(const char *p, const char *end);

// The end of the token for a number that starts with a digit, or with a sign and a digit.
const char *ll_number_end(const char *start, const char *limit);

void ll_advance(ll_parser *p);

// Goes on reading at `where`.
void ll_resume(ll_parser *p, const char *where);

COLD _Noreturn void ll_fail_expected(ll_parser *p, const char *what);

static inline bool ll_accept(ll_parser *p, int kind) {
    if (p->token.kind != kind)
        return false;
    ll_advance(p);
    return true;
}

static inline bool ll_accept_slice(ll_parser *p, slice word) {
    return slice_equal(p->token.text, word) && ll_accept(p, LL_WORD);
}

static inline bool ll_is_on_new_line(const ll_parser *p) {
    return ll_line_end(p->previous_end, p->token.text.data) != p->token.text.data;
}

#define ll_at_word(p, literal) slice_is((p)->token.text, literal)
#define ll_accept_word(p, literal) ll_accept_slice(p, SLICE(literal))

void ll_expect(ll_parser *p, char punctuation);

// After an item of a list: true if a comma follows, false after taking the closing bracket.
bool ll_list_goes_on(ll_parser *p, char closer);

uint64_t ll_unsigned(ll_parser *p, uint64_t max);
uint32_t ll_alignment(ll_parser *p);
slice ll_string(ll_parser *p);

// The name in a token that has a sigil.
slice ll_name(ll_parser *p, slice token);

// The number in a token like !7 or #7.
uint32_t ll_id(ll_parser *p, slice token);

// Takes one token, or if that is an opening bracket, everything up to its partner.
void ll_skip(ll_parser *p);

// Brackets around each recursive step.
void ll_enter(ll_parser *p);

static inline void ll_leave(ll_parser *p) {
    p->depth--;
}

// Pops a stack down to `start`, and gives a copy of what was above that.
#define ll_take(p, stack, start) ll_take_items(p, (stack)->items, &(stack)->count, start, sizeof *(stack)->items)
void *ll_take_items(ll_parser *p, const void *items, uint32_t *count, uint32_t start, size_t item_size);

// types.c

bool ll_at_type(const ll_parser *p);
ir_type *ll_type(ll_parser *p);
void ll_type_definition(ll_parser *p);

static inline bool ll_is_sequence_of(const ir_type *type, ir_type_kind kind, uint64_t count, const ir_type *element) {
    return type && type->element == element && type->count == count && type->kind == kind;
}

// For one that is not at its place among the tables' `sequences`.
ir_type *ll_add_sequence(ll_parser *p, ir_type_kind kind, uint64_t count, ir_type *element, size_t place);

// A vector or an array. Code on vectors names the same few types again and again.
static inline ir_type *ll_sequence_of(ll_parser *p, ir_type_kind kind, uint64_t count, ir_type *element) {
    size_t place = hash_to_bits((uintptr_t)element + (count << 32), LL_SEQUENCE_SLOT_BITS);
    ir_type *known = p->tables->sequences[place];
    return LIKELY(ll_is_sequence_of(known, kind, count, element)) ? known
                                                                  : ll_add_sequence(p, kind, count, element, place);
}

// Makes the usual scalar types, and lists all that function bodies may share for ir_lay_out_module.
void ll_share_types(ll_parser *p);

// "addrspace(N)", or 0 if that doesn't come next.
uint32_t ll_address_space(ll_parser *p);

// constants.c

// A type and a value. The globals in it are pushed on `uses`.
ir_constant ll_constant(ll_parser *p);
ir_constant ll_value(ll_parser *p, ir_type *type);

// The bits of a float that is written as a number: exactly in hexadecimal, or else to the nearest.
uint64_t ll_nearest_float(slice text, ieee_format format, diag *d);

// Whether the token is a word that starts a value, as opposed to an attribute.
bool ll_at_value_word(const ll_parser *p);

// attributes.c

// Takes the words before a global's type.
void ll_global_prefix(ll_parser *p, ir_global *global);
void ll_parameter_attributes(ll_parser *p, ir_parameter *parameter);

// After the word "comdat".
void ll_comdat(ll_parser *p, ir_global *global);

// Takes everything between a function's parameters and its body.
void ll_function_suffix(ll_parser *p, ir_global *function);
void ll_attribute_group(ll_parser *p);
void ll_resolve_attribute_groups(ll_parser *p);

// metadata.c

ir_node *ll_node(ll_parser *p);
void ll_metadata_definition(ll_parser *p);

// skim.c

ir_global *ll_mention_global(ll_parser *p, slice token);

// At a function's '{': finds its end, and unless the body is to be read later the globals that it uses.
void ll_skim_body(ll_parser *p, ir_global *function);

#endif
