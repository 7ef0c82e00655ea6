// The IR's tokens, and the small steps of parsing that everything else is made of.
#include "mir/ir/parser.h"

#include "support/number.h"
#include "support/text/scan.h"

const char *mir_ir_string_end(const char *quote, diag *d) {
    const char *p = quote + 1;
    while (*p != '"' && *p != '\n')
        p++;
    if (*p != '"')
        diag_fail(d, slice_between(quote, p), "this string has no closing quote on its line");
    return p + 1;
}

slice mir_ir_unescape(slice text, arena *a) {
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

static const char *skip_space(const char *p, const char *end) {
    for (; p != end; p++) {
        p = ascii_skip(p, ASCII_BLANK);
        if (*p == ';')
            p = scan_newline(p, end);
        if (*p != '\n')
            break;
    }
    return p;
}

static int sigil_kind(char sigil) {
    switch (sigil) {
    case '@':
        return IR_GLOBAL;
    case '%':
        return IR_LOCAL;
    case '!':
        return IR_METADATA;
    case '$':
        return IR_COMDAT;
    case '#':
        return IR_GROUP;
    default:
        return 0;
    }
}

static const char *number_end(const char *p) {
    p = ascii_skip(p + 1, ASCII_WORD | ASCII_DOT);
    bool has_signed_exponent = (*p == '+' || *p == '-') && ascii_lower(p[-1]) == 'e';
    return has_signed_exponent ? ascii_skip(p + 1, ASCII_DIGIT) : p;
}

void ir_advance(ir_parser *p) {
    p->previous_end = p->p;
    const char *start = skip_space(p->p, p->end), *end;
    int kind;
    if (start == p->end) {
        p->token = (ir_token){IR_END, {p->p, 0}};
        return;
    }
    if (ascii_is(*start, ASCII_LETTER | ASCII_UNDERSCORE)) {
        kind = IR_WORD;
        end = ascii_skip(start, ASCII_WORD);
    } else if (ascii_is_digit(*start) || ((*start == '-' || *start == '+') && ascii_is_digit(start[1]))) {
        kind = IR_NUMBER;
        end = number_end(start);
    } else if (*start == '"') {
        kind = IR_STRING;
        end = mir_ir_string_end(start, p->diag);
    } else if ((kind = sigil_kind(*start)) && ascii_is(start[1], ASCII_NAME)) {
        end = ascii_skip(start + 1, ASCII_NAME);
        while (kind == IR_METADATA && *end == '\\') // these names have escapes, but no quotes
            end = ascii_skip(end + 1, ASCII_NAME);
    } else if (kind && kind != IR_METADATA && start[1] == '"') {
        end = mir_ir_string_end(start + 1, p->diag);
    } else {
        kind = (uint8_t)*start;
        end = start + 1;
    }
    p->token = (ir_token){kind, slice_between(start, end)};
    p->p = end;
}

void ir_resume(ir_parser *p, const char *where) {
    p->p = where;
    ir_advance(p);
}

_Noreturn void ir_fail_expected(ir_parser *p, const char *what) {
    if (p->token.kind == IR_END)
        diag_fail(p->diag, p->token.text, "expected %s, but the text ends here", what);
    diag_fail(p->diag, p->token.text, "expected %s, not '%.*s'", what, DIAG_ARG(p->token.text));
}

void ir_expect(ir_parser *p, char punctuation) {
    if (!ir_accept(p, punctuation))
        ir_fail_expected(p, (char[]){'\'', punctuation, '\'', '\0'});
}

bool ir_list_goes_on(ir_parser *p, char closer) {
    if (ir_accept(p, ','))
        return true;
    if (!ir_accept(p, closer))
        diag_fail(p->diag, p->token.text, "expected ',' or '%c'", closer);
    return false;
}

uint64_t ir_unsigned(ir_parser *p, uint64_t max) {
    uint64_t value;
    if (!number_parse(p->token.text, 10, &value) || value > max)
        diag_fail(p->diag, p->token.text, "expected a number from 0 to %llu", (unsigned long long)max);
    ir_advance(p);
    return value;
}

uint32_t ir_alignment(ir_parser *p) {
    slice where = p->token.text;
    uint64_t alignment = ir_unsigned(p, MIR_LARGEST_ALIGNMENT);
    if (!number_is_power_of_two(alignment))
        diag_fail(p->diag, where, "an alignment is a power of two");
    return (uint32_t)alignment;
}

static slice unquote(ir_parser *p, slice quoted) {
    return mir_ir_unescape((slice){quoted.data + 1, quoted.size - 2}, p->arena);
}

slice ir_string(ir_parser *p) {
    slice text = p->token.text;
    if (!ir_accept(p, IR_STRING))
        ir_fail_expected(p, "a string");
    return unquote(p, text);
}

slice ir_name(ir_parser *p, slice token) {
    slice name = slice_drop(token, 1);
    return name.data[0] == '"' ? unquote(p, name) : name;
}

uint32_t ir_id(ir_parser *p, slice token) {
    uint64_t id;
    if (!number_parse(slice_drop(token, 1), 10, &id) || id > UINT32_MAX)
        diag_fail(p->diag, token, "expected a 32-bit number after '%c'", token.data[0]);
    return (uint32_t)id;
}

void ir_skip(ir_parser *p) {
    slice first = p->token.text;
    int64_t depth = 0;
    do {
        int kind = p->token.kind;
        if (kind == IR_END && depth)
            diag_fail(p->diag, first, "this '%c' is never closed", first.data[0]);
        depth += (kind == '(' || kind == '[' || kind == '{') - (kind == ')' || kind == ']' || kind == '}');
        if (kind == IR_END || depth < 0)
            ir_fail_expected(p, "a value");
        ir_advance(p);
    } while (depth);
}

void ir_enter(ir_parser *p) {
    if (++p->depth > MIR_DEEPEST_NESTING)
        diag_fail(p->diag, p->token.text, "this is nested more than %d deep", MIR_DEEPEST_NESTING);
}

void *ir_take_items(ir_parser *p, const void *items, uint32_t *count, uint32_t start, size_t item_size) {
    size_t size = (*count - start) * item_size;
    *count = start;
    return size ? memcpy(arena_alloc(p->arena, size), (const char *)items + start * item_size, size) : NULL;
}
