// The YAML reader. Between calls `p` is just after a token, or at the start of one.
#include "support/text/yaml.h"

#include "support/number.h"
#include "support/text/scan.h"

enum { DEEPEST_NESTING = 64, MARKER_SIZE = 3 };

SCAN_DEFINE_FAR(scan_line_at_margin, (c == '\n') & (next > ' '), SCAN_EVERY_MATCH)
SCAN_DEFINE_FAR(scan_past_keys, (c == '\n') & (next <= '.'), SCAN_EVERY_MATCH) // a marker is not above '.'
SCAN_DEFINE(scan_block_plain, (c == '\n') | ((c == ':') & (next <= ' ')) | ((c <= ' ') & (next == '#')))
SCAN_DEFINE(scan_flow_plain, (c == '\n') | ((c == ':') & (next <= ' ')) | ((c <= ' ') & (next == '#')) | (c == ',') |
                                 ((c | 0x20) == '}') | ((c | 0x20) == '{')) // 0x20 turns brackets into braces

// Documents

static bool is_marker(const char *line, const char *end, char c) {
    return end - line > MARKER_SIZE && line[0] == c && line[1] == c && line[2] == c && ascii_is_space(line[3]);
}

// The document that starts at `p` and runs to the next marker.
static yaml_document document_at(const char *start, const char *end) {
    const char *p = start, *last_margin = start;
    while ((p = scan_line_at_margin(p, end)) != end && !is_marker(++p, end, '-') && !is_marker(p, end, '.'))
        last_margin = p = scan_past_keys(p, end);
    return (yaml_document){slice_between(start, p), last_margin};
}

bool yaml_next_document(slice *stream, yaml_document *document) {
    const char *p = stream->data, *end = slice_end(*stream);
    for (; p != end; p = scan_newline(p, end) + 1) {
        char first = *ascii_skip(p + (is_marker(p, end, '.') ? MARKER_SIZE : 0), ASCII_BLANK);
        if (first != '\n' && first != '#' && !slice_starts(slice_between(p, end), "%YAML "))
            break;
    }
    if (p == end)
        return false;
    p += is_marker(p, end, '-') ? MARKER_SIZE : 0;
    *document = document_at(p, end);
    *stream = slice_between(slice_end(document->text), end);
    return true;
}

yaml_reader yaml_open_document(yaml_document document, diag *d, arena *a) {
    slice text = document.text;
    const char *first = text.size ? ascii_skip(text.data, ASCII_BLANK) : text.data;
    return (yaml_reader){first, slice_end(text), text.data, first, document.last_margin, d, a, 0};
}

// Space between tokens

static slice rest_of_line(const yaml_reader *y, const char *p) {
    return p == y->end ? (slice){p - 1, 1} : slice_between(p, scan_newline(p, y->end));
}

static _Noreturn void fail(yaml_reader *y, const char *message) {
    slice line = rest_of_line(y, y->p);
    if (slice_starts(line, "<<<<<<<") || slice_starts(line, "=======") || slice_starts(line, ">>>>>>>"))
        diag_fail(y->diag, line, "a merge conflict marker is left in the file");
    diag_fail(y->diag, line, "%s", message);
}

static void skip_lines(yaml_reader *y) {
    const char *p = y->p;
    do {
        y->line = p = (*p == '\n' ? p : scan_newline(p, y->end)) + 1;
        if (p == y->end)
            break;
        p = ascii_skip(p, ASCII_BLANK);
    } while (*p == '\n' || *p == '#');
    y->p = y->line_first = p;
}

// Moves to the next token, or to the end.
static inline void skip_space(yaml_reader *y) {
    if (y->p == y->end)
        return;
    y->p = ascii_skip(y->p, ASCII_BLANK);
    if (*y->p == '\n' || *y->p == '#')
        skip_lines(y);
}

static int column(const yaml_reader *y) {
    return y->p == y->end ? -1 : (int)(y->p - y->line);
}

static bool at_dash(const yaml_reader *y) {
    return y->p[0] == '-' && ascii_is_space(y->p[1]);
}

static _Noreturn void fail_unclosed(yaml_reader *y, const yaml_collection *flow) {
    char closer = flow->is_sequence ? ']' : '}';
    if (y->p == y->end || y->p == y->line_first)
        diag_fail(y->diag, (slice){flow->start, 1}, "this '%c' has no closing '%c'", *flow->start, closer);
    diag_fail(y->diag, (slice){y->p, 1}, "expected ',' or '%c'", closer);
}

// Moves to the value of the parent's entry; false if it is null.
static inline bool seek_value(yaml_reader *y, const yaml_collection *parent) {
    skip_space(y);
    if (parent->is_flow) {
        if (y->p == y->end)
            fail_unclosed(y, parent);
        return *y->p != ',' && *y->p != '}' && *y->p != ']';
    }
    if (y->p != y->line_first || column(y) > parent->indent)
        return true;
    return y->p != y->end && column(y) == parent->indent && !parent->is_sequence && at_dash(y);
}

void yaml_close_document(yaml_reader *y) {
    skip_space(y);
    if (y->p != y->end)
        fail(y, "this line doesn't belong to anything above it; is its indentation right?");
}

// Scalars

static const char *quoted_end(yaml_reader *y) {
    char quote = *y->p;
    for (const char *p = y->p + 1; *p != '\n'; p++) {
        if (quote == '"' ? *p == '\\' && p[1] != '\n' : *p == '\'' && p[1] == '\'')
            p++;
        else if (*p == quote)
            return p + 1;
    }
    fail(y, "this string has no closing quote on its line");
}

static char *write_utf8(char *out, uint64_t code) {
    static const uint8_t leaders[] = {0x00, 0xC0, 0xE0, 0xF0};
    int continuations = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(leaders[continuations] | code >> 6 * continuations);
    while (continuations--)
        *out++ = (char)(0x80 | (code >> 6 * continuations & 0x3F));
    return out;
}

// Decodes the escape that starts `*text`. No escape is shorter than two thirds of what it stands for.
static char *write_escape(yaml_reader *y, char *out, slice *text) {
    static const char letters[] = "0abtnvfre \"/\\N_LP";
    static const uint16_t codes[] = {0, 7, 8, 9, 10, 11, 12, 13, 27, ' ', '"', '/', '\\', 0x85, 0xA0, 0x2028, 0x2029};
    char letter = text->data[1];
    const char *known = memchr(letters, letter, sizeof letters - 1);
    size_t digits = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
    uint64_t code = known ? codes[known - letters] : 0;
    if (!known &&
        (text->size < 2 + digits || !number_parse((slice){text->data + 2, digits}, 16, &code) || code > 0x10FFFF))
        diag_fail(y->diag, (slice){text->data, 2}, "this is not one of YAML's escapes");
    *text = slice_drop(*text, 2 + digits);
    return write_utf8(out, code);
}

static slice unquote(yaml_reader *y, slice written) {
    char escape = written.data[0] == '"' ? '\\' : '\'';
    slice text = {written.data + 1, written.size - 2};
    if (!memchr(text.data, escape, text.size))
        return text;
    char *begin = arena_alloc(y->arena, 2 * text.size), *out = begin;
    while (text.size) {
        if (text.data[0] == '\\' && escape == '\\') {
            out = write_escape(y, out, &text);
        } else {
            *out++ = text.data[0];
            text = slice_drop(text, text.data[0] == escape ? 2 : 1);
        }
    }
    return slice_between(begin, out);
}

static inline bool is_quote(char c) {
    return c == '\'' || c == '"';
}

// The scalar at `p` as it is written.
static inline slice scalar_token(yaml_reader *y, bool in_flow) {
    if (UNLIKELY(!ascii_is(*y->p, ASCII_WORD))) {
        if (is_quote(*y->p))
            return slice_between(y->p, quoted_end(y));
        bool is_indicator = (*y->p == '-' || *y->p == '?' || *y->p == ':') && ascii_is_space(y->p[1]);
        if (is_indicator || strchr(in_flow ? "[]{},|>&*!%@`?:" : "[]{},|>&*!%@`", *y->p))
            fail(y, "expected a plain or quoted value here");
    }
    const char *end = in_flow ? scan_flow_plain(y->p, y->end) : scan_block_plain(y->p, y->end);
    while (end > y->p && ascii_is(end[-1], ASCII_BLANK))
        end--;
    return slice_between(y->p, end);
}

static inline slice take_scalar(yaml_reader *y, slice written) {
    y->p = slice_end(written);
    return is_quote(written.data[0]) ? unquote(y, written) : written;
}

slice yaml_tag(yaml_reader *y, const yaml_collection *parent) {
    if (!seek_value(y, parent) || *y->p != '!')
        return (slice){0};
    slice tag = slice_between(y->p, ascii_skip(y->p + 1 + (y->p[1] == '!'), ASCII_NAME));
    y->p = slice_end(tag);
    if (!ascii_is_space(*y->p))
        fail(y, "expected a space after the tag");
    return tag;
}

slice yaml_scalar(yaml_reader *y, const yaml_collection *parent, slice *where) {
    slice nothing = {y->p - 1, 0};
    slice written = seek_value(y, parent) ? scalar_token(y, parent->is_flow) : nothing;
    if (where)
        *where = written;
    return written.size ? take_scalar(y, written) : written;
}

uint64_t yaml_unsigned(yaml_reader *y, const yaml_collection *parent, uint64_t max) {
    slice where, text = yaml_scalar(y, parent, &where);
    uint64_t value;
    bool is_hex = slice_starts(text, "0x");
    if (!number_parse(slice_drop(text, is_hex ? 2 : 0), is_hex ? 16 : 10, &value) || value > max)
        diag_fail(y->diag, where, "expected a number from 0 to %llu", (unsigned long long)max);
    return value;
}

int64_t yaml_signed(yaml_reader *y, const yaml_collection *parent) {
    slice where, text = yaml_scalar(y, parent, &where);
    uint64_t magnitude;
    bool is_negative = slice_starts(text, "-");
    if (!number_parse(slice_drop(text, is_negative), 10, &magnitude) || magnitude > INT64_MAX)
        diag_fail(y->diag, where, "expected a 64-bit integer");
    return is_negative ? -(int64_t)magnitude : (int64_t)magnitude;
}

bool yaml_boolean(yaml_reader *y, const yaml_collection *parent) {
    slice where, text = yaml_scalar(y, parent, &where);
    if (slice_is(text, "true") || slice_is(text, "True") || slice_is(text, "TRUE"))
        return true;
    if (!slice_is(text, "false") && !slice_is(text, "False") && !slice_is(text, "FALSE"))
        diag_fail(y->diag, where, "expected true or false");
    return false;
}

// The start of the first line after `newline` that has content at `indent` or to the left of it.
static const char *literal_end(const yaml_reader *y, const char *newline, int indent) {
    if (indent <= 0 && newline >= y->last_margin)
        return y->end;
    if (indent <= 0) {
        newline = scan_line_at_margin(newline, y->end);
        return newline + (newline != y->end);
    }
    for (const char *line = newline + 1; line != y->end; line = scan_newline(line, y->end) + 1) {
        const char *first = ascii_skip(line, ASCII_BLANK);
        if (*first != '\n' && first - line <= indent)
            return line;
    }
    return y->end;
}

slice yaml_literal(yaml_reader *y, const yaml_collection *parent) {
    if (!seek_value(y, parent))
        return (slice){y->p, 0};
    if (*y->p != '|')
        fail(y, "expected '|', and the text on the lines below it");
    y->p = ascii_skip(y->p + 1 + strspn(y->p + 1, "+-123456789"), ASCII_BLANK);
    if (*y->p != '\n' && *y->p != '#')
        fail(y, "the text after '|' starts on the next line");
    const char *newline = scan_newline(y->p, y->end);
    slice text = slice_between(newline + 1, literal_end(y, newline, parent->indent));
    y->p = slice_end(text) - 1;
    return text;
}

// Collections

// A block mapping can start only on a line of its own, or after a dash.
static bool at_block_key(yaml_reader *y, const yaml_collection *parent) {
    if (parent->is_flow || (y->p != y->line_first && !parent->is_sequence))
        return false;
    const char *after = ascii_skip(slice_end(scalar_token(y, false)), ASCII_BLANK);
    return after[0] == ':' && ascii_is_space(after[1]);
}

yaml_kind yaml_peek(yaml_reader *y, const yaml_collection *parent) {
    if (!seek_value(y, parent))
        return YAML_NULL;
    if (*y->p == '{')
        return YAML_MAPPING;
    if (*y->p == '[' || (!parent->is_flow && at_dash(y) && (y->p == y->line_first || parent->is_sequence)))
        return YAML_SEQUENCE;
    if (*y->p == '|' && !parent->is_flow)
        return YAML_LITERAL;
    return at_block_key(y, parent) ? YAML_MAPPING : YAML_SCALAR;
}

static yaml_collection open_collection(yaml_reader *y, const yaml_collection *parent, yaml_kind wanted) {
    yaml_kind kind = yaml_peek(y, parent);
    if (kind == YAML_NULL)
        return (yaml_collection){0};
    if (kind != wanted)
        fail(y, wanted == YAML_MAPPING ? "expected 'key: value' pairs here" : "expected a list here");
    yaml_collection c = {y->p, column(y), *y->p == '{' || *y->p == '[', wanted == YAML_SEQUENCE, false};
    y->p += c.is_flow;
    return c;
}

yaml_collection yaml_open_mapping(yaml_reader *y, const yaml_collection *parent) {
    return open_collection(y, parent, YAML_MAPPING);
}

yaml_collection yaml_open_sequence(yaml_reader *y, const yaml_collection *parent) {
    return open_collection(y, parent, YAML_SEQUENCE);
}

static inline bool next_flow_entry(yaml_reader *y, yaml_collection *c) {
    skip_space(y);
    bool is_separated = !c->has_entries;
    if (y->p != y->end && *y->p == ',' && c->has_entries) {
        y->p++;
        skip_space(y);
        is_separated = true;
    }
    if (y->p != y->end && *y->p == (c->is_sequence ? ']' : '}')) {
        y->p++;
        return false;
    }
    if (y->p == y->end || !is_separated)
        fail_unclosed(y, c);
    return c->has_entries = true;
}

static inline bool next_block_entry(yaml_reader *y, yaml_collection *c) {
    skip_space(y);
    if (y->p == c->start)
        return true;
    if (y->p != y->line_first)
        fail(y, "expected the end of the line");
    if (column(y) > c->indent)
        fail(y, "this line is indented more than the entries before it");
    return column(y) == c->indent;
}

bool yaml_next_key(yaml_reader *y, yaml_collection *mapping, slice *key) {
    if (!mapping->start || !(mapping->is_flow ? next_flow_entry(y, mapping) : next_block_entry(y, mapping)))
        return false;
    slice written = scalar_token(y, mapping->is_flow);
    const char *colon = ascii_skip(slice_end(written), ASCII_BLANK);
    if (*colon != ':' || !written.size)
        fail(y, "expected 'key: value'");
    *key = take_scalar(y, written);
    y->p = colon + 1;
    return true;
}

bool yaml_next_item(yaml_reader *y, yaml_collection *sequence) {
    if (sequence->is_flow)
        return next_flow_entry(y, sequence);
    if (!sequence->start || !next_block_entry(y, sequence) || !at_dash(y))
        return false;
    y->p++;
    return true;
}

void yaml_skip(yaml_reader *y, const yaml_collection *parent) {
    yaml_kind kind = yaml_peek(y, parent);
    if (kind == YAML_SCALAR) {
        y->p = slice_end(scalar_token(y, parent->is_flow));
    } else if (kind == YAML_LITERAL) {
        yaml_literal(y, parent);
    } else if (kind != YAML_NULL) {
        if (++y->depth > DEEPEST_NESTING)
            fail(y, "lists and mappings are nested too deeply here");
        yaml_collection c = open_collection(y, parent, kind);
        for (slice key; c.is_sequence ? yaml_next_item(y, &c) : yaml_next_key(y, &c, &key);)
            yaml_skip(y, &c);
        y->depth--;
    }
}

void yaml_skip_recording(yaml_reader *y, const yaml_collection *mapping, const char *start, yaml_run *run) {
    yaml_kind kind = yaml_peek(y, mapping);
    bool is_closed = kind == YAML_SCALAR || (kind != YAML_NULL && (*y->p == '[' || *y->p == '{'));
    yaml_skip(y, mapping);
    if (!is_closed)
        return; // the lines below could add to it
    const char *after = ascii_skip(y->p, ASCII_BLANK);
    if (mapping->is_flow ? *after == ',' || *after == '}' : *after == '\n')
        *run = (yaml_run){slice_between(start, after + 1), mapping->is_flow ? -1 : mapping->indent};
}

bool yaml_skip_run(yaml_reader *y, yaml_collection *mapping, const yaml_run *run) {
    if (!run->text.size || !mapping->start || run->indent != (mapping->is_flow ? -1 : mapping->indent))
        return false;
    bool starts_with_key = !mapping->is_flow && !ascii_is_space(run->text.data[0]);
    bool is_at_key = y->p == mapping->start || (y->p == y->line_first && column(y) == mapping->indent);
    if ((starts_with_key && !is_at_key) || !slice_has_prefix(slice_between(y->p, y->end), run->text))
        return false;
    y->p += run->text.size - 1;
    mapping->has_entries = true;
    return true;
}
