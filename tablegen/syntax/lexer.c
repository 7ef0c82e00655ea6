// Cutting sources into tokens. Every source ends in a NUL, so looking one character ahead is always safe.
#include "tablegen/syntax/lexer.h"

#include "tablegen/files.h"
#include "tablegen/value.h"

enum { DEEPEST_INCLUDE = 200 };

// In the order of their tokens.
static const char *const keywords[] = {
    "assert",  "bit",    "bits", "class", "code",       "dag",    "def",     "defm", "defset",
    "deftype", "defvar", "dump", "else",  "false",      "field",  "foreach", "if",   "in",
    "include", "int",    "let",  "list",  "multiclass", "string", "then",    "true",
};

static tg_input start_of(const diag_source *source) {
    return (tg_input){.source = source, .next = source->text.data, .at_line_start = true};
}

void tg_lexer_init(tg_lexer *lexer, tg_context *c, const diag_source *source) {
    *lexer = (tg_lexer){.context = c, .input = start_of(source)};
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        tg_intern(c, slice_of(keywords[i]))->keyword = TG_KEYWORD_ASSERT + i;
}

static tg_token literal(const char *start, const char *end, const tg_value *value) {
    return (tg_token){.kind = TG_TOKEN_LITERAL, .text = slice_between(start, end), .value = value};
}

static tg_token lex_word(tg_context *c, const char *start) {
    slice text = slice_between(start, ascii_skip(start, ASCII_WORD));
    tg_symbol *name = tg_intern(c, text);
    if (name->keyword == TG_KEYWORD_TRUE || name->keyword == TG_KEYWORD_FALSE)
        return literal(start, slice_end(text), tg_bit(name->keyword == TG_KEYWORD_TRUE));
    return (tg_token){.kind = name->keyword ? name->keyword : TG_TOKEN_NAME, .text = text, .name = name};
}

static bool is_digit_in(char c, int base) {
    return ascii_hex_value(c) >= 0 && ascii_hex_value(c) < base;
}

static int base_of(const char *p) {
    if (p[0] == '0' && p[1] == 'x' && is_digit_in(p[2], 16))
        return 16;
    return p[0] == '0' && p[1] == 'b' && is_digit_in(p[2], 2) ? 2 : 10;
}

// A name may start with digits, as `8bit` does. A binary number is bits, as wide as it is written.
static tg_token lex_number(tg_context *c, const char *start) {
    int base = base_of(start);
    const char *digits = base == 10 ? start + !ascii_is_digit(*start) : start + strlen("0x");
    const char *end = digits;
    while (is_digit_in(*end, base))
        end++;
    if (digits == start && ascii_is(*end, ASCII_WORD))
        return lex_word(c, start);

    uint64_t magnitude;
    bool is_negative = *start == '-';
    if (!number_parse(slice_between(digits, end), base, &magnitude) || (is_negative && magnitude > (uint64_t)INT64_MIN))
        diag_fail(&c->diag, slice_between(start, end), "this number does not fit in 64 bits");
    int64_t integer = (int64_t)(is_negative ? -magnitude : magnitude);
    return literal(start, end, base == 2 ? tg_bits_of_int(c, integer, end - digits) : tg_int(c, integer));
}

static char unescape(tg_context *c, const char *backslash) {
    switch (backslash[1]) {
    case 'n':
        return '\n';
    case 't':
        return '\t';
    case '\\':
    case '\'':
    case '"':
        return backslash[1];
    default:
        diag_fail(&c->diag, (slice){backslash, 1}, "unknown escape; a string may hold \\\\, \\', \\\", \\t and \\n");
    }
}

static tg_token lex_string(tg_context *c, const char *start) {
    buffer *text = tg_begin_text(c);
    const char *p = start + 1;
    for (; *p != '"'; p++) {
        if (*p == '\0' || *p == '\n')
            diag_fail(&c->diag, slice_between(start, p), "this string does not end on its line");
        buffer_char(text, *p == '\\' ? unescape(c, p++) : *p);
    }
    return literal(start, p + 1, tg_string(c, tg_keep_text(c), false));
}

static tg_token lex_code(tg_context *c, slice rest) {
    const slice opening = {rest.data, strlen("[{")}, closing = SLICE("}]");
    const char *end = slice_find(slice_drop(rest, opening.size), closing);
    if (!end)
        diag_fail(&c->diag, opening, "this code has no '}]' to end it");
    return literal(rest.data, end + closing.size, tg_string(c, slice_between(slice_end(opening), end), true));
}

static tg_token lex_sigil_and_name(tg_context *c, const char *start) {
    if (!ascii_is(start[1], ASCII_LETTER | ASCII_UNDERSCORE))
        diag_fail(&c->diag, (slice){start, 1}, "expected a name after '%c'", *start);
    return (tg_token){.kind = *start == '$' ? TG_TOKEN_DAG_NAME : TG_TOKEN_OPERATOR,
                      .text = slice_between(start, ascii_skip(start + 1, ASCII_WORD))};
}

static tg_token lex_start_of(tg_context *c, slice rest) {
    const char *p = rest.data;
    if (rest.size == 0)
        return (tg_token){.kind = TG_TOKEN_END, .text = rest};
    if (ascii_is(*p, ASCII_LETTER | ASCII_UNDERSCORE))
        return lex_word(c, p);
    if (ascii_is_digit(*p) || ((*p == '-' || *p == '+') && ascii_is_digit(p[1])))
        return lex_number(c, p);
    if (*p == '"')
        return lex_string(c, p);
    if (*p == '$' || *p == '!')
        return lex_sigil_and_name(c, p);
    if (slice_starts(rest, "[{"))
        return lex_code(c, rest);
    if (slice_starts(rest, "..."))
        return (tg_token){.kind = TG_TOKEN_ELLIPSIS, .text = {p, strlen("...")}};
    if (!ascii_is_printable(*p))
        diag_fail(&c->diag, (slice){p, 1}, "the byte 0x%02X may only be in a string or a comment", (uint8_t)*p);
    if (!strchr("-+[]{}()<>:;,.=?#", *p))
        diag_fail(&c->diag, (slice){p, 1}, "this character has no meaning here");
    return (tg_token){.kind = *p, .text = {p, 1}};
}

static tg_token lex_in_file(tg_context *c, tg_input *input) {
    tg_skip_to_token(c, input);
    tg_token token = lex_start_of(c, slice_between(input->next, slice_end(input->source->text)));
    token.source = input->source;
    input->next = slice_end(token.text);
    return token;
}

static void enter_include(tg_lexer *lexer) {
    tg_context *c = lexer->context;
    tg_token path = lex_in_file(c, &lexer->input);
    if (!path.value || path.value->kind != TG_STRING)
        diag_fail(&c->diag, path.text, "expected the name of a file, in quotes");
    if (lexer->includers.count == DEEPEST_INCLUDE)
        diag_fail(&c->diag, path.text, "includes nest more than %d deep; does a file include itself?", DEEPEST_INCLUDE);
    vector_push(&c->arena, &lexer->includers, lexer->input);
    lexer->input = start_of(tg_read_include(c, path.value->text, path.text));
}

tg_token tg_lex(tg_lexer *lexer) {
    for (;;) {
        tg_token token = lex_in_file(lexer->context, &lexer->input);
        if (token.kind == TG_KEYWORD_INCLUDE)
            enter_include(lexer);
        else if (token.kind == TG_TOKEN_END && lexer->includers.count > 0)
            lexer->input = vector_pop(&lexer->includers);
        else
            return token;
    }
}
