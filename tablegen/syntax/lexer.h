// Tokens. The lexer follows includes and obeys the preprocessor, so the parser sees neither.
#ifndef TABLEGEN_SYNTAX_LEXER_H
#define TABLEGEN_SYNTAX_LEXER_H

#include "tablegen/context.h"

// The kind of a punctuation mark is its character.
enum {
    TG_TOKEN_END = 0,
    TG_TOKEN_NAME = 256,
    TG_TOKEN_DAG_NAME, // $name
    TG_TOKEN_OPERATOR, // !name
    TG_TOKEN_LITERAL,  // a number, a string, code, `true` or `false`
    TG_TOKEN_ELLIPSIS,
    TG_KEYWORD_ASSERT,
    TG_KEYWORD_BIT,
    TG_KEYWORD_BITS,
    TG_KEYWORD_CLASS,
    TG_KEYWORD_CODE,
    TG_KEYWORD_DAG,
    TG_KEYWORD_DEF,
    TG_KEYWORD_DEFM,
    TG_KEYWORD_DEFSET,
    TG_KEYWORD_DEFTYPE,
    TG_KEYWORD_DEFVAR,
    TG_KEYWORD_DUMP,
    TG_KEYWORD_ELSE,
    TG_KEYWORD_FALSE,
    TG_KEYWORD_FIELD,
    TG_KEYWORD_FOREACH,
    TG_KEYWORD_IF,
    TG_KEYWORD_IN,
    TG_KEYWORD_INCLUDE,
    TG_KEYWORD_INT,
    TG_KEYWORD_LET,
    TG_KEYWORD_LIST,
    TG_KEYWORD_MULTICLASS,
    TG_KEYWORD_STRING,
    TG_KEYWORD_THEN,
    TG_KEYWORD_TRUE,
};

typedef struct tg_token {
    int kind;
    slice text;
    const diag_source *source;
    tg_symbol *name;       // of a name or a keyword
    const tg_value *value; // of a literal
} tg_token;

// An #ifdef or #ifndef whose #endif is still to come.
typedef struct tg_conditional {
    slice where;
    bool has_else;
} tg_conditional;

// A file that is being read.
typedef struct tg_input {
    const diag_source *source;
    const char *next;
    bool at_line_start; // only blanks and comments so far
    VECTOR(tg_conditional) conditionals;
} tg_input;

typedef struct tg_lexer {
    tg_context *context;
    tg_input input;
    VECTOR(tg_input) includers;
} tg_lexer;

void tg_lexer_init(tg_lexer *lexer, tg_context *c, const diag_source *source);
tg_token tg_lex(tg_lexer *lexer);

// Moves past blanks, comments, directives and the text that they exclude.
void tg_skip_to_token(tg_context *c, tg_input *input);

#endif
