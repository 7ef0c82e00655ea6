// What the parts of the parser share.
#ifndef TABLEGEN_SYNTAX_PARSER_H
#define TABLEGEN_SYNTAX_PARSER_H

#include "tablegen/syntax/lexer.h"
#include "tablegen/syntax/tree.h"

// A local name.
typedef struct tg_binding {
    const tg_symbol *name;
    const tg_expr *meaning;
    bool uses_name; // it is NAME, or a defvar that mentions NAME
} tg_binding;

// The class or def whose body is being read.
typedef struct tg_open_record {
    tg_block *body;          // so far; it tells which fields there are
    uint32_t first_binding;  // the bindings from here on hide fields, and fields hide the ones before
    uint32_t ancestor_count; // by every path
    const tg_symbol *name;   // by which a def can refer to itself, if any
} tg_open_record;

typedef struct tg_parser {
    tg_context *context;
    tg_lexer lexer;
    tg_token previous, token, next;
    VECTOR(tg_binding) bindings; // the innermost is last
    uint32_t scope_start;        // the first binding of the innermost scope
    uint32_t scope_depth;        // 0 where a defvar is global
    tg_block lets;               // of the `let ... in` statements around this place
    tg_block *block;             // collects statements that run later; NULL where they run at once
    tg_open_record *record;
    bool in_multiclass;
    bool saw_name;       // NAME has been mentioned since this was cleared
    uint32_t slot_count; // of the open class, multiclass or top-level statement
    uint32_t nesting;
} tg_parser;

// Tokens (parser.c).

tg_token tg_advance(tg_parser *p);
bool tg_accept(tg_parser *p, int kind);
_Noreturn void tg_fail_expected(tg_parser *p, const char *what);
void tg_expect(tg_parser *p, char mark);
tg_token tg_expect_name(tg_parser *p, const char *what);

// The text from `first` to the last token that was taken.
slice tg_span_from(const tg_parser *p, tg_token first);

// Every cycle of the parser's calls goes through these, so that no input overflows the stack.
void tg_nest(tg_parser *p);
void tg_unnest(tg_parser *p);

// Names (scope.c).

// Returns what tg_close_scope needs to get back to the scope around it.
uint32_t tg_open_scope(tg_parser *p);
void tg_close_scope(tg_parser *p, uint32_t outer);

// Fails if the innermost scope has the name already.
void tg_require_unbound(tg_parser *p, tg_token name);

void tg_bind(tg_parser *p, tg_token name, const tg_expr *meaning, bool uses_name);

// Binds the name to a new slot, and returns that.
uint32_t tg_bind_slot(tg_parser *p, tg_token name, const tg_type *type, bool uses_name);

// What a name stands for here. Both give NULL if they don't know it.
tg_expr *tg_find_local(tg_parser *p, tg_token name);
tg_expr *tg_find_global(tg_parser *p, tg_token name);

const tg_declaration *tg_find_declaration(const tg_block *body, const tg_symbol *name);

typedef enum tg_namespace { TG_VALUE_NAMES, TG_CLASS_NAMES, TG_MULTICLASS_NAMES, TG_FIELD_NAMES } tg_namespace;

_Noreturn void tg_fail_unknown(tg_parser *p, tg_token name, tg_namespace names);

// Types (parse_type.c).

const tg_type *tg_parse_type(tg_parser *p);

// Values (parse_value.c and parse_call.c).

tg_expr *tg_new_expr(tg_parser *p, tg_expr_kind kind, slice where);
tg_expr *tg_literal(tg_parser *p, const tg_value *value, slice where);
void tg_add_operand(tg_parser *p, tg_expr *expr, tg_expr *operand);

tg_expr *tg_parse_value(tg_parser *p);

// A literal or a global is converted at once, so that a wrong one is an error even if nothing asks for it.
tg_expr *tg_parse_typed_value(tg_parser *p, const tg_type *type);

// The name of a def or a defm, in which a word that is no local variable stands for itself.
tg_expr *tg_parse_record_name(tg_parser *p);

// Integers and ranges between commas, up to and including the mark `closing`.
tg_expr *tg_parse_indices(tg_parser *p, char closing);

// A value, or a range such as `0...3`.
tg_expr *tg_parse_range(tg_parser *p);

tg_expr *tg_parse_operator(tg_parser *p);

// The arguments, if any, after the name of a class or a multiclass.
const tg_reference *tg_parse_arguments(tg_parser *p, tg_token name, const tg_template *template);

// Records (parse_record.c).

tg_statement *tg_new_statement(tg_parser *p, tg_statement_kind kind, slice where);

// These start after their keyword.
const tg_statement *tg_parse_let_item(tg_parser *p);
const tg_statement *tg_parse_defvar(tg_parser *p);
const tg_statement *tg_parse_assert(tg_parser *p);
const tg_statement *tg_parse_dump(tg_parser *p);

// `: Class<...>, ...` and then a body, for a class or a def.
void tg_parse_record(tg_parser *p, tg_open_record *record);

const tg_statement *tg_parse_superclass(tg_parser *p);

// Definitions (parse_definition.c). These start after their keyword too.

void tg_parse_class(tg_parser *p);
void tg_parse_multiclass(tg_parser *p);
const tg_statement *tg_parse_def(tg_parser *p);
const tg_statement *tg_parse_defm(tg_parser *p);

// Statements (parse_statement.c).

// Reads one statement, or several in braces, into `block`.
void tg_parse_block(tg_parser *p, tg_block *block);

#endif
