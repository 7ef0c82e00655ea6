// Reading at the cursor: comments, names, strings, and the lines of a directive that has several.
#include "mc/asm/state.h"

enum { OCTAL_ESCAPE_DIGITS = 3 };

// After the comment whose "/*" is at `p`; NULL if it doesn't end.
static const char *end_of_block_comment(const mc_assembler *as, const char *p) {
    const char *close = slice_find(slice_between(p + 2, slice_end(as->frame->text)), SLICE("*/"));
    return close ? close + 2 : NULL;
}

static const char *last_newline(const mc_assembler *as) {
    return slice_end(as->frame->text) - 1;
}

static bool starts_line_comment(const char *p) {
    return p[0] == ';' || (p[0] == '/' && p[1] == '/');
}

void mc_skip_block_comments(mc_parser *parser) {
    const mc_assembler *as = mc_assembler_of(parser);
    while (parser->p[0] == '/' && parser->p[1] == '*') {
        const char *start = parser->p, *end = end_of_block_comment(as, start);
        parser->p = end ? ascii_skip(end, ASCII_BLANK) : last_newline(as);
        if (!end)
            mc_fail(parser, (slice){start, 2}, "this comment has no end");
    }
}

const char *mc_end_of_string(const char *p) {
    for (p++; *p != '"'; p++) {
        p += *p == '\\';
        if (*p == '\n')
            return NULL;
    }
    return p + 1;
}

const char *mc_end_of_character(const char *p) {
    if (*p != '\'')
        return NULL;
    p += p[1] == '\\' ? 2 : 1;
    return *p != '\n' && p[1] == '\'' ? p + 2 : NULL;
}

const char *mc_step_over(const char *p) {
    if (*p == '"')
        return mc_end_of_string(p);
    const char *end = mc_end_of_character(p);
    return end ? end : p + 1;
}

// Where the statement's newline or line comment is.
static const char *end_of_code(const mc_assembler *as, const char *p) {
    while (*p != '\n' && !starts_line_comment(p)) {
        const char *next = mc_step_over(p);
        if (!next)
            return mc_end_of_line(as, p);
        if (p[0] == '/' && p[1] == '*' && !(next = end_of_block_comment(as, p)))
            return last_newline(as);
        p = next;
    }
    return p;
}

const char *mc_end_of_statement(const mc_assembler *as, const char *p) {
    const char *newline = mc_end_of_line(as, p);
    return memchr(p, '/', (size_t)(newline - p)) ? mc_end_of_line(as, end_of_code(as, p)) : newline;
}

slice mc_take_rest(mc_assembler *as) {
    mc_skip_blanks(&as->parser);
    const char *start = as->parser.p;
    as->parser.p = end_of_code(as, start);
    return slice_trim(mc_since(as, start));
}

static bool next_line(mc_assembler *as) {
    mc_parser *parser = &as->parser;
    parser->p = *parser->p == '#' ? mc_end_of_line(as, parser->p) : mc_end_of_statement(as, parser->p);
    if (parser->p == last_newline(as))
        return false;
    parser->p++;
    mc_skip_blanks(parser);
    return true;
}

bool mc_next_word(mc_assembler *as, slice *word) {
    while (next_line(as)) {
        *word = slice_between(as->parser.p, mc_end_of_name(as, as->parser.p));
        if (word->size)
            return true;
    }
    return false;
}

bool mc_next_statement(mc_parser *parser) {
    mc_expect_end(parser);
    while (next_line(mc_assembler_of(parser)))
        if (!mc_at_statement_end(parser) && *parser->p != '#')
            return true;
    return false;
}

void mc_expect_end(mc_parser *parser) {
    if (!mc_at_statement_end(parser))
        mc_fail_expected(parser, "the end of the line");
}

slice mc_accept_name(mc_parser *parser) {
    mc_skip_blanks(parser);
    const char *start = parser->p;
    if (ascii_is(*start, MC_NAME_CHARACTERS & ~ASCII_DIGIT))
        parser->p = mc_end_of_name(mc_assembler_of(parser), start);
    return slice_between(start, parser->p);
}

// What is between the quotes, as it is written.
static slice parse_quoted(mc_parser *parser) {
    const char *start = parser->p, *end = mc_end_of_string(start);
    if (!end)
        mc_fail(parser, (slice){start, 1}, "this string doesn't end on its line");
    parser->p = end;
    return slice_between(start + 1, end - 1);
}

// In a name, a backslash only protects a quote or another backslash.
static slice unescape_name(mc_parser *parser, slice name) {
    char *text = arena_alloc(parser->object->arena, name.size), *out = text;
    for (const char *p = name.data; p < slice_end(name); p++) {
        p += p[0] == '\\' && (p[1] == '"' || p[1] == '\\');
        *out++ = *p;
    }
    return slice_between(text, out);
}

slice mc_parse_name(mc_parser *parser, const char *what) {
    slice name = mc_accept_name(parser);
    if (name.size)
        return name;
    if (*parser->p != '"')
        mc_fail_expected(parser, what);
    name = parse_quoted(parser);
    if (!name.size || memchr(name.data, '\0', name.size))
        mc_fail(parser, name, "a name can't be empty or hold a NUL");
    return memchr(name.data, '\\', name.size) ? unescape_name(parser, name) : name;
}

// `*cursor` is after the backslash.
static char parse_escape(mc_parser *parser, const char **cursor) {
    static const char letters[] = "bfnrt\"\\", meanings[] = "\b\f\n\r\t\"\\";
    const char *start = *cursor, *p = start, *letter = *p ? strchr(letters, *p) : NULL;
    unsigned value = 0;
    if (letter) {
        value = (unsigned)meanings[letter - letters];
        p++;
    } else if (ascii_lower(*p) == 'x' && ascii_hex_value(p[1]) >= 0) {
        for (p++; ascii_hex_value(*p) >= 0; p++)
            value = (uint8_t)(value * 16 + (unsigned)ascii_hex_value(*p));
    } else {
        for (; p < start + OCTAL_ESCAPE_DIGITS && *p >= '0' && *p <= '7'; p++)
            value = value * 8 + (unsigned)(*p - '0');
    }
    if (p == start || value > UINT8_MAX)
        mc_fail(parser, slice_between(start - 1, MAX(p, start + 1)), "this escape stands for no byte");
    *cursor = p;
    return (char)value;
}

slice mc_parse_string(mc_parser *parser) {
    mc_skip_blanks(parser);
    if (*parser->p != '"')
        mc_fail_expected(parser, "a string in quotes");
    slice written = parse_quoted(parser);
    if (!memchr(written.data, '\\', written.size))
        return mc_keep(parser, written);
    char *text = arena_alloc(parser->object->arena, written.size), *out = text;
    for (const char *p = written.data; p < slice_end(written);) {
        char c = *p++;
        *out++ = c == '\\' ? parse_escape(parser, &p) : c;
    }
    return slice_between(text, out);
}

slice mc_keep(mc_parser *parser, slice text) {
    const mc_frame *frame = mc_assembler_of(parser)->frame;
    return !frame || frame->kind == MC_FRAME_FILE ? text : arena_copy(parser->object->arena, text);
}
