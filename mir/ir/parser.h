// What the parts of the IR reader share: tokens with one of lookahead, and each other's entry points.
#ifndef MIR_IR_PARSER_H
#define MIR_IR_PARSER_H

#include "mir/ir/ir.h"
#include "support/text/ascii.h"

// Punctuation is its own character.
enum {
    IR_END = 256,
    IR_WORD,
    IR_NUMBER,
    IR_STRING,
    IR_GLOBAL,   // @name
    IR_LOCAL,    // %name
    IR_METADATA, // !name
    IR_COMDAT,   // $name
    IR_GROUP,    // #7
};

typedef struct ir_token {
    int kind;
    slice text; // as written, with its sigil and quotes
} ir_token;

// A function whose attributes are in groups, which are defined further on.
typedef struct ir_group_use {
    mir_global *function;
    mir_attributes *group;
} ir_group_use;

enum { IR_CACHED_WIDTHS = 129, IR_CACHED_SPACES = 8, IR_TYPE_WORDS = 13, IR_RECENT_KEYWORDS = 64 };

typedef struct ir_parser {
    mir_module *module;
    bool is_read_only; // the module is complete, and must stay as it is
    arena *arena;
    diag *diag;

    const char *p, *end;
    ir_token token;
    const char *previous_end;
    unsigned depth;

    struct ir_type_cache *types;
    uint8_t recent_keywords[IR_RECENT_KEYWORDS]; // by hash
    id_table groups;
    VECTOR(ir_group_use) group_uses;
    VECTOR(mir_node *) mentioned_nodes; // those mentioned before their definitions
    // Stacks on which lists are gathered, before each is copied to memory of its own size.
    VECTOR(mir_parameter) parameters;
    VECTOR(mir_constant) constants;
    mir_uses uses;
} ir_parser;

typedef struct ir_type_cache {
    mir_type *integers[IR_CACHED_WIDTHS];
    mir_type *pointers[IR_CACHED_SPACES];
    mir_type *by_word[IR_TYPE_WORDS];
    map by_name;
} ir_type_cache;

// lexer.c

void ir_advance(ir_parser *p);

// Goes on reading at `where`.
void ir_resume(ir_parser *p, const char *where);

COLD _Noreturn void ir_fail_expected(ir_parser *p, const char *what);

static inline bool ir_accept(ir_parser *p, int kind) {
    if (p->token.kind != kind)
        return false;
    ir_advance(p);
    return true;
}

static inline bool ir_accept_slice(ir_parser *p, slice word) {
    return slice_equal(p->token.text, word) && ir_accept(p, IR_WORD);
}

#define ir_at_word(p, literal) slice_is((p)->token.text, literal)
#define ir_accept_word(p, literal) ir_accept_slice(p, SLICE(literal))

void ir_expect(ir_parser *p, char punctuation);

// After an item of a list: true if a comma follows, false after taking the closing bracket.
bool ir_list_goes_on(ir_parser *p, char closer);

uint64_t ir_unsigned(ir_parser *p, uint64_t max);
uint32_t ir_alignment(ir_parser *p);
slice ir_string(ir_parser *p);

// The name in a token that has a sigil.
slice ir_name(ir_parser *p, slice token);

// The number in a token like !7 or #7.
uint32_t ir_id(ir_parser *p, slice token);

// Takes one token, or if that is an opening bracket, everything up to its partner.
void ir_skip(ir_parser *p);

// Brackets around each recursive step.
void ir_enter(ir_parser *p);

static inline void ir_leave(ir_parser *p) {
    p->depth--;
}

// Pops a stack down to `start`, and gives a copy of what was above that.
#define ir_take(p, stack, start) ir_take_items(p, (stack)->items, &(stack)->count, start, sizeof *(stack)->items)
void *ir_take_items(ir_parser *p, const void *items, uint32_t *count, uint32_t start, size_t item_size);

// types.c

bool ir_at_type(const ir_parser *p);
mir_type *ir_type(ir_parser *p);
void ir_type_definition(ir_parser *p);

// "addrspace(N)", or 0 if that doesn't come next.
uint32_t ir_address_space(ir_parser *p);

// constants.c

// A type and a value. The globals in it are pushed on `uses`.
mir_constant ir_constant(ir_parser *p);
mir_constant ir_value(ir_parser *p, mir_type *type);

// attributes.c

// Takes the words before a global's type.
void ir_global_prefix(ir_parser *p, mir_global *global);
void ir_parameter_attributes(ir_parser *p, mir_parameter *parameter);

// After the word "comdat".
void ir_comdat(ir_parser *p, mir_global *global);

// Takes everything between a function's parameters and its body.
void ir_function_suffix(ir_parser *p, mir_global *function);
void ir_attribute_group(ir_parser *p);
void ir_resolve_attribute_groups(ir_parser *p);

// metadata.c

mir_node *ir_node(ir_parser *p);
void ir_metadata_definition(ir_parser *p);

// body.c

mir_global *ir_mention_global(ir_parser *p, slice token);

// At a function's '{': finds its end, and the globals that it uses.
void ir_skim_body(ir_parser *p, mir_global *function);

#endif
