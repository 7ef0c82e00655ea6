// The IR's tokens, and the small steps of parsing that everything else is made of.
#include "ir/text/parser.h"

#include "support/number.h"

const char *ll_string_end(const char *quote, diag *d) {
    const char *p = quote + 1;
    while (*p != '"' && *p != '\n')
        p++;
    if (*p != '"')
        diag_fail(d, slice_between(quote, p), "this string has no closing quote on its line");
    return p + 1;
}

slice ll_unescape(slice text, arena *a) {
    if (!memchr(text.data, '\\', text.size))
        return text;
    char *begin = arena_alloc(a, text.size), *out = begin;
    for (const char *p = text.data, *end = slice_end(text); p < end; p++) {
        uint64_t byte;
        if (*p == '\\' && end - p > 2 && number_parse((slice){p + 1, 2}, 16, &byte)) {
            *out++ = (char)byte;
            p += 2;
        } else {
            *out++ = *p;
            p += *p == '\\' && end - p > 1 && p[1] == '\\';
        }
    }
    return slice_between(begin, out);
}

const uint8_t ll_characters[UINT8_MAX + 1] = {
    [' '] = LL_STARTS_SPACE, ['\t'] = LL_STARTS_SPACE, ['\r'] = LL_STARTS_SPACE, ['\n'] = LL_STARTS_SPACE,
    [';'] = LL_STARTS_SPACE, ['('] = LL_EXTENDS_TYPE,  ['*'] = LL_EXTENDS_TYPE,  ['a'] = LL_EXTENDS_TYPE,
};

SCAN_DEFINE(scan_past_gap, ((c == ' ') | (c == '\n')) == 0)

const char *ll_skip_space(const char *p, const char *end) {
    const slice indent = SLICE("\n  "); // as LLVM prints the start of an instruction
    if (slice_has_prefix(slice_between(p, end), indent) && !ll_starts_space(p[indent.size]))
        return p + indent.size;
    while ((p = scan_past_gap(p, end)) != end && ll_starts_space(*p))
        p = *p == ';' ? ll_line_end(p, end) : p + 1;
    return p;
}

// By a token's first character: its kind, unless that is the character itself, and the classes of its others.
typedef struct token_start {
    uint16_t kind;
    uint8_t rest;
    bool is_special; // there may be more to it
} token_start;

enum { NUMBER_REST = ASCII_WORD | ASCII_DOT, SPACE = LL_GROUP + 1 };

// clang-format off
__extension__ static const token_start token_starts[UINT8_MAX + 1] = {
    ['a' ... 'z'] = {LL_WORD, .rest = ASCII_WORD}, ['A' ... 'Z'] = {LL_WORD, .rest = ASCII_WORD},
    ['_'] = {LL_WORD, .rest = ASCII_WORD}, ['0' ... '9'] = {LL_NUMBER, .rest = NUMBER_REST},
    ['-'] = {.is_special = true}, ['+'] = {.is_special = true},
    ['%'] = {LL_LOCAL, .rest = ASCII_NAME}, ['@'] = {LL_GLOBAL, .rest = ASCII_NAME},
    ['$'] = {LL_COMDAT, .rest = ASCII_NAME}, ['#'] = {LL_GROUP, .rest = ASCII_NAME},
    ['!'] = {LL_METADATA, ASCII_NAME, true}, ['"'] = {LL_STRING, 0, true},
    [' '] = {.kind = SPACE}, ['\t'] = {.kind = SPACE}, ['\r'] = {.kind = SPACE}, ['\n'] = {.kind = SPACE},
    [';'] = {.kind = SPACE},
};
// clang-format on

SCAN_DEFINE(scan_past_number, (LL_IS_IN_WORD(c) | (c == '.')) == 0)

const char *ll_number_end(const char *start, const char *limit) {
    const char *end = scan_past_number(start + 1, limit);
    return (*end == '+' || *end == '-') && ascii_lower(end[-1]) == 'e' ? ascii_skip(end + 1, ASCII_DIGIT) : end;
}

// Strings, quoted and escaped names, a sigil on its own, and the signs of numbers.
static NOINLINE void finish_token(ll_parser *p) {
    const char *start = p->token.text.data, *end = p->p;
    int *kind = &p->token.kind;
    if ((*kind == '-' || *kind == '+') && ascii_is_digit(*end))
        *kind = LL_NUMBER;
    if (*kind == LL_NUMBER)
        end = ll_number_end(start, p->end);
    else if (*kind == LL_STRING)
        end = ll_string_end(start, p->diag);
    else if (*kind >= LL_GLOBAL && end == start + 1 && *kind != LL_METADATA && *end == '"')
        end = ll_string_end(end, p->diag);
    else if (*kind >= LL_GLOBAL && end == start + 1)
        *kind = (uint8_t)*start;
    while (*kind == LL_METADATA && *end == '\\') // these names have escapes, but no quotes
        end = ascii_skip(end + 1, ASCII_NAME);
    p->token.text = slice_between(start, p->p = end);
}

static ALWAYS_INLINE void take_token(ll_parser *p, const char *start, token_start facts) {
    const char *end = p->p = ascii_skip(start + 1, facts.rest);
    p->token = (ll_token){facts.kind ? facts.kind : (uint8_t)*start, slice_between(start, end)};
    if (UNLIKELY(facts.is_special | (*end == '-') | (*end == '+') | ((facts.kind >= LL_GLOBAL) & (end == start + 1))))
        finish_token(p);
}

static NOINLINE void advance_past_space(ll_parser *p) {
    const char *start = ll_skip_space(p->p, p->end);
    if (start == p->end)
        p->token = (ll_token){LL_END, {p->p, 0}};
    else
        take_token(p, start, token_starts[(uint8_t)*start]);
}

// The text ends in a newline, which no token takes.
void ll_advance(ll_parser *p) {
    const char *start = p->previous_end = p->p;
    start += start != p->end && *start == ' ';
    if (start == p->end || token_starts[(uint8_t)*start].kind == SPACE)
        advance_past_space(p);
    else
        take_token(p, start, token_starts[(uint8_t)*start]);
}

void ll_resume(ll_parser *p, const char *where) {
    p->p = where;
    ll_advance(p);
}

_Noreturn void ll_fail_expected(ll_parser *p, const char *what) {
    if (p->token.kind == LL_END)
        diag_fail(p->diag, p->token.text, "expected %s, but the text ends here", what);
    diag_fail(p->diag, p->token.text, "expected %s, not '%.*s'", what, DIAG_ARG(p->token.text));
}

void ll_expect(ll_parser *p, char punctuation) {
    if (!ll_accept(p, punctuation))
        ll_fail_expected(p, (char[]){'\'', punctuation, '\'', '\0'});
}

bool ll_list_goes_on(ll_parser *p, char closer) {
    if (ll_accept(p, ','))
        return true;
    if (!ll_accept(p, closer))
        diag_fail(p->diag, p->token.text, "expected ',' or '%c'", closer);
    return false;
}

uint64_t ll_unsigned(ll_parser *p, uint64_t max) {
    uint64_t value;
    if (!number_parse(p->token.text, 10, &value) || value > max)
        diag_fail(p->diag, p->token.text, "expected a number from 0 to %llu", (unsigned long long)max);
    ll_advance(p);
    return value;
}

uint32_t ll_alignment(ll_parser *p) {
    slice where = p->token.text;
    uint64_t alignment = ll_unsigned(p, IR_LARGEST_ALIGNMENT);
    if (!number_is_power_of_two(alignment))
        diag_fail(p->diag, where, "an alignment is a power of two");
    return (uint32_t)alignment;
}

static slice unquote(ll_parser *p, slice quoted) {
    return ll_unescape((slice){quoted.data + 1, quoted.size - 2}, p->arena);
}

slice ll_string(ll_parser *p) {
    slice text = p->token.text;
    if (!ll_accept(p, LL_STRING))
        ll_fail_expected(p, "a string");
    return unquote(p, text);
}

slice ll_name(ll_parser *p, slice token) {
    slice name = slice_drop(token, 1);
    return name.data[0] == '"' ? unquote(p, name) : name;
}

uint32_t ll_id(ll_parser *p, slice token) {
    uint64_t id;
    if (!number_parse(slice_drop(token, 1), 10, &id) || id > UINT32_MAX)
        diag_fail(p->diag, token, "expected a 32-bit number after '%c'", token.data[0]);
    return (uint32_t)id;
}

void ll_skip(ll_parser *p) {
    slice first = p->token.text;
    int64_t depth = 0;
    do {
        int kind = p->token.kind;
        if (kind == LL_END && depth)
            diag_fail(p->diag, first, "this '%c' is never closed", first.data[0]);
        depth += (kind == '(' || kind == '[' || kind == '{') - (kind == ')' || kind == ']' || kind == '}');
        if (kind == LL_END || depth < 0)
            ll_fail_expected(p, "a value");
        ll_advance(p);
    } while (depth);
}

void ll_enter(ll_parser *p) {
    if (++p->depth > IR_DEEPEST_NESTING)
        diag_fail(p->diag, p->token.text, "this is nested more than %d deep", IR_DEEPEST_NESTING);
}

void *ll_take_items(ll_parser *p, const void *items, uint32_t *count, uint32_t start, size_t item_size) {
    size_t size = (*count - start) * item_size;
    *count = start;
    return size ? memcpy(arena_alloc(p->arena, size), (const char *)items + start * item_size, size) : NULL;
}
