// What a target's instructions and directives see of the assembler: a cursor in the current statement, and routines
// that read at it. There are no tokens. Macros are already expanded, and a '\n' always lies ahead, so a scan that stops
// at one needs no bounds check. Each routine that reads something first skips the blanks before it.
//
// The text of an expansion is reused once it has been read. Keep a name with mc_keep, and a place with mc_place.
#ifndef MC_ASM_PARSER_H
#define MC_ASM_PARSER_H

#include "mc/object.h"
#include "support/text/ascii.h"

typedef struct mc_parser {
    const char *p;
    mc_object *object;
    mc_section *section; // where bytes go
    void *target_state;
    bool is_nested; // the text isn't the input's own, so mc_place and mc_keep_caller have work to do
} mc_parser;

// What a name holds. It doesn't start with a digit, and after its start it may also hold a '?'.
enum { MC_NAME_CHARACTERS = ASCII_WORD | ASCII_DOT | ASCII_DOLLAR };

static inline bool mc_continues_name(char c) {
    return ascii_is(c, MC_NAME_CHARACTERS) || c == '?';
}

// Passes over what is left of a name.
static inline const char *mc_skip_name(const char *p) {
    p = ascii_skip(p, MC_NAME_CHARACTERS);
    while (UNLIKELY(*p == '?'))
        p = ascii_skip(p + 1, MC_NAME_CHARACTERS);
    return p;
}

// A value that is known now, or else an expression, which lives as long as the object.
typedef struct mc_number {
    int64_t value;
    const mc_expr *expr; // NULL when the value is known
} mc_number;

// Reports an error, with the chain of macros that led to it. mc_fail then goes on with the next line.
COLD _Noreturn void mc_fail(mc_parser *parser, slice where, const char *format, ...) PRINTF_LIKE(3, 4);
COLD void mc_error(mc_parser *parser, slice where, const char *format, ...) PRINTF_LIKE(3, 4);
COLD void mc_warn(mc_parser *parser, slice where, const char *format, ...) PRINTF_LIKE(3, 4);

// For what makes the rest pointless, such as a limit: reports an error and ends the assembly.
COLD _Noreturn void mc_give_up(mc_parser *parser, slice where, const char *format, ...) PRINTF_LIKE(3, 4);

// The same for an error that has been reported.
COLD _Noreturn void mc_abandon(mc_parser *parser);

// The name, number or single character at the cursor, to point a message at.
slice mc_here(const mc_parser *parser);

// Fails with "expected WHAT, found ...".
COLD _Noreturn void mc_fail_expected(mc_parser *parser, const char *what);

// The cursor is at "/*". Moves past the comment, and any blanks and such comments after it.
void mc_skip_block_comments(mc_parser *parser);

static inline void mc_skip_blanks(mc_parser *parser) {
    const char *p = parser->p = ascii_skip(parser->p, ASCII_BLANK);
    if (UNLIKELY(p[0] == '/') && p[1] == '*')
        mc_skip_block_comments(parser);
}

// Skips blanks; then whether the line ends there, or a comment takes the rest of it.
static inline bool mc_at_statement_end(mc_parser *parser) {
    mc_skip_blanks(parser);
    const char *p = parser->p;
    return p[0] == '\n' || p[0] == ';' || (p[0] == '/' && p[1] == '/');
}

// Steps over `c`, which is no '/', if it comes next.
static inline bool mc_accept(mc_parser *parser, char c) {
    if (*parser->p != c)
        mc_skip_blanks(parser);
    if (*parser->p != c)
        return false;
    parser->p++;
    return true;
}

static inline void mc_expect(mc_parser *parser, char c) {
    if (UNLIKELY(!mc_accept(parser, c)))
        mc_fail_expected(parser, (const char[]){'\'', c, '\'', '\0'});
}

// Fails unless the statement ends here. The assembler does this itself after a target's hook returns.
void mc_expect_end(mc_parser *parser);

// Whether `text` is the lower-case `word`, in any mix of cases.
static inline bool mc_is_spelled(slice text, const char *word) {
    size_t same = 0;
    while (same < text.size && word[same] && ascii_lower(text.data[same]) == word[same])
        same++;
    return same == text.size && !word[same];
}

// Copies a name in lower case, and fills the rest of `room` with NULs. False if that leaves room for none.
static inline bool mc_lower_name(slice name, char *lower, size_t room) {
    if (name.size >= room)
        return false;
    memset(lower, 0, room);
    for (size_t i = 0; i < name.size; i++)
        lower[i] = ascii_lower(name.data[i]);
    return true;
}

// The name that comes next; empty, with only blanks skipped, if there is none.
slice mc_accept_name(mc_parser *parser);

// A name, with or without quotes. `what` is for the message if there is none.
slice mc_parse_name(mc_parser *parser, const char *what);

// The symbol that such a name stands for; it is added if it is new.
mc_symbol *mc_symbol_for(mc_parser *parser, slice name);
mc_symbol *mc_parse_symbol(mc_parser *parser);

// A string in quotes, with its escapes undone. It lives as long as the object.
slice mc_parse_string(mc_parser *parser);

// Most numbers are plain decimal or hexadecimal ones, too short to overflow. Gives the end of such digits, whatever
// follows them, or NULL. `start` is at a digit.
static ALWAYS_INLINE const char *mc_scan_plain_integer(const char *start, int64_t *value) {
    enum { SAFE_DECIMAL_DIGITS = 19, SAFE_HEX_DIGITS = 16 };
    const char *p = start;
    uint64_t total = 0;
    if (p[0] == '0' && p[1] == 'x') {
        for (p += 2; ascii_hex_value(*p) >= 0; p++)
            total = total * 16 + (unsigned)ascii_hex_value(*p);
        *value = (int64_t)total;
        return p > start + 2 && p - start <= 2 + SAFE_HEX_DIGITS ? p : NULL;
    }
    for (; ascii_is_digit(*p); p++)
        total = total * 10 + (unsigned)(*p - '0');
    *value = (int64_t)total;
    return p == start + 1 || (*start != '0' && p - start <= SAFE_DECIMAL_DIGITS) ? p : NULL;
}

// Reads a number with a point or an exponent and no sign, if one comes next, as the bits of its double.
bool mc_accept_float(mc_parser *parser, uint64_t *bits);

// Allocates nothing for numbers and for symbols that stand for numbers. A label, and so the distance between two, gives
// an expression. A number with a point or an exponent gives the bits of its double.
mc_number mc_parse_expression(mc_parser *parser);

// The same with no binary operator outside parentheses, as between the bars of |x|.
mc_number mc_parse_primary(mc_parser *parser);

// Fails unless the value is known now, as the distance between two earlier labels is.
int64_t mc_parse_absolute(mc_parser *parser);

// The same within a range, and for a power of two. `what` is for the message.
int64_t mc_parse_in_range(mc_parser *parser, const char *what, int64_t least, int64_t most);
uint32_t mc_parse_alignment(mc_parser *parser);

// Text that lives as long as the object.
slice mc_keep(mc_parser *parser, slice text);

// A place that the diag knows, for a message after this statement: in an expansion, that of the macro's own text.
slice mc_place(mc_parser *parser, slice where);

// What led to this statement, for mc_note_callers after such a message.
uint32_t mc_keep_caller(mc_parser *parser);

// For a directive of several lines: checks that this statement has ended, and moves to the start of the next that isn't
// empty. False at the end of the file or of the macro.
bool mc_next_statement(mc_parser *parser);

// The lines after this statement, up to the one that starts with the directive `end`; the cursor is left after that
// word. Fails at `opening` if there is none. The text lives as long as the object, and the diag knows its places.
slice mc_take_block(mc_parser *parser, slice opening, const char *end);

// Fails if the current section holds only zeros, or can't grow by that much.
COLD void mc_check_room(mc_parser *parser, slice where, uint64_t size);

// Adds bytes to the current section for the caller to write, or fails in the same way.
static inline char *mc_emit(mc_parser *parser, slice where, uint64_t size) {
    if (UNLIKELY(mc_must_grow(parser->section, size)))
        mc_check_room(parser, where, size);
    return mc_extend(parser->object, parser->section, size);
}

// Asks for the bytes at `offset` in the current section to get the expression's value.
void mc_emit_fixup(mc_parser *parser, slice where, uint64_t offset, unsigned kind, const mc_expr *expr);

// Defines a label at the end of the current section. Fails if the symbol is defined already.
void mc_emit_label(mc_parser *parser, slice where, mc_symbol *symbol);

#endif
