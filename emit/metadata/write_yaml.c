// Metadata as YAML, in the layout of LLVM's listings. It reads back to the same tree, here and in LLVM's assembler.
#include "emit/metadata/document.h"

#include <assert.h>

enum { INDENT = 2, VALUE_COLUMN = 17, DELETE = 0x7F };

#define DOUBLE_SIGN (UINT64_C(1) << 63)
#define DOUBLE_INFINITY UINT64_C(0x7FF0000000000000)
#define DOUBLE_PLAIN_NAN UINT64_C(0x7FF8000000000000)

typedef struct writer {
    buffer *out;
    metadata_style style;
    arena *arena;
} writer;

static void write_spaces(writer *w, size_t count) {
    memset(buffer_reserve(w->out, count), ' ', count);
    w->out->size += count;
}

static bool needs_quotes(slice text) {
    if (!text.size || text.data[0] == '-' || slice_starts(text, "...") || slice_starts(text, ".end_"))
        return true;
    for (size_t i = 0; i < text.size; i++)
        if (!ascii_is(text.data[i], ASCII_NAME))
            return true;
    return false;
}

// Only double quotes keep an assembler from seeing a comment in the text.
static void write_text(writer *w, slice text) {
    if (!needs_quotes(text)) {
        buffer_write(w->out, text);
        return;
    }
    buffer_char(w->out, '"');
    for (size_t i = 0; i < text.size; i++) {
        uint8_t c = (uint8_t)text.data[i];
        if (c < ' ' || c == DELETE)
            buffer_printf(w->out, "\\x%02X", c);
        else if (c == '"' || c == '\\')
            buffer_printf(w->out, "\\%c", c);
        else
            buffer_char(w->out, (char)c);
    }
    buffer_char(w->out, '"');
}

static bool starts_in_any_case(slice text, slice word) {
    for (size_t i = 0; i < word.size; i++)
        if (i == text.size || ascii_lower(text.data[i]) != word.data[i])
            return false;
    return true;
}

// LLVM takes for a float whatever strtod does.
static bool needs_tag(slice text) {
    if (!text.size || metadata_infer(text).kind != METADATA_STRING)
        return true;
    char first = text.data[0];
    bool is_like_number = ascii_is_digit(first) || ascii_is_space(first) || first == '+' || first == '-' ||
                          (first == '.' && text.size > 1 && ascii_is_digit(text.data[1]));
    slice infinity = text.size == strlen("inf") ? SLICE("inf") : SLICE("infinity");
    return is_like_number || starts_in_any_case(text, SLICE("nan")) || starts_in_any_case(text, infinity);
}

static void write_float(writer *w, uint64_t bits) {
    double value;
    memcpy(&value, &bits, sizeof value);
    size_t start = w->out->size;
    buffer_printf(w->out, "!float %.17e", value);
    char *comma = memchr(w->out->data + start, ',', w->out->size - start); // in some locales
    if (comma)
        *comma = '.';
}

static void write_natural(writer *w, uint64_t value) {
    if (w->style.is_hexadecimal && value) {
        buffer_literal(w->out, "0x");
        buffer_hex(w->out, value, 1, NUMBER_LOWER);
    } else {
        buffer_unsigned(w->out, value);
    }
}

// Anything that fits on the line of its key or dash.
static void write_leaf(writer *w, const metadata_node *node) {
    switch (node->kind) {
    case METADATA_NEGATIVE:
        buffer_signed(w->out, (int64_t)node->number);
        break;
    case METADATA_UNSIGNED:
        write_natural(w, node->number);
        break;
    case METADATA_NIL:
        buffer_literal(w->out, "!nil \"\"");
        break;
    case METADATA_BOOLEAN:
        buffer_string(w->out, node->number ? "true" : "false");
        break;
    case METADATA_FLOAT:
        write_float(w, node->number);
        break;
    case METADATA_STRING:
        if (needs_tag(node->text))
            buffer_literal(w->out, "!str ");
        write_text(w, node->text);
        break;
    case METADATA_ARRAY:
        buffer_literal(w->out, "[]");
        break;
    case METADATA_MAP:
        buffer_literal(w->out, "{}");
        break;
    case METADATA_PACKED:
        assert(!"a packed part has no YAML");
    }
}

static void write_key(writer *w, const metadata_node *parent, const metadata_node *key) {
    bool may_have_name = key->kind == METADATA_UNSIGNED && parent == w->style.named_map;
    slice name = may_have_name ? w->style.name_key(key->number, w->arena) : (slice){0};
    if (name.size)
        buffer_printf(w->out, "'0x%llx (%.*s)'", (unsigned long long)key->number, SLICE_ARG(name));
    else if (key->kind == METADATA_STRING)
        write_text(w, key->text);
    else
        write_leaf(w, key);
    buffer_char(w->out, ':');
}

static bool is_leaf(const metadata_node *node) {
    if (node->kind == METADATA_ARRAY)
        return !node->items.count;
    return node->kind != METADATA_MAP || !node->entries.count;
}

static void write_node(writer *w, const metadata_node *node, size_t indent);

static void write_entry(writer *w, const metadata_node *parent, const metadata_entry *entry, size_t indent) {
    size_t start = w->out->size;
    write_key(w, parent, entry->key);
    size_t width = w->out->size - start;
    if (is_leaf(entry->value)) {
        write_spaces(w, width < VALUE_COLUMN ? VALUE_COLUMN - width : 1);
    } else {
        buffer_char(w->out, '\n');
        write_spaces(w, indent + INDENT);
    }
    write_node(w, entry->value, indent + INDENT);
}

// The first line has been indented already.
static void write_node(writer *w, const metadata_node *node, size_t indent) {
    if (is_leaf(node)) {
        write_leaf(w, node);
        buffer_char(w->out, '\n');
    } else if (node->kind == METADATA_ARRAY) {
        for (uint32_t i = 0; i < node->items.count; i++) {
            write_spaces(w, i ? indent : 0);
            buffer_literal(w->out, "- ");
            write_node(w, node->items.items[i], indent + INDENT);
        }
    } else {
        const metadata_entry *entries = metadata_sorted(w->arena, node);
        for (uint32_t i = 0; i < node->entries.count; i++) {
            write_spaces(w, i ? indent : 0);
            write_entry(w, node, &entries[i], indent);
        }
    }
}

static bool is_spelt_as_integer(slice text) {
    metadata_kind kind = metadata_infer(text).kind;
    return kind == METADATA_NEGATIVE || kind == METADATA_UNSIGNED;
}

bool metadata_survives_yaml(const metadata_node *root) {
    if (root->kind == METADATA_FLOAT) {
        uint64_t magnitude = root->number & ~DOUBLE_SIGN;
        return magnitude > DOUBLE_INFINITY ? magnitude == DOUBLE_PLAIN_NAN : metadata_packs_exactly(root->number);
    }
    for (uint32_t i = 0; root->kind == METADATA_ARRAY && i < root->items.count; i++)
        if (!metadata_survives_yaml(root->items.items[i]))
            return false;
    for (uint32_t i = 0; root->kind == METADATA_MAP && i < root->entries.count; i++) {
        const metadata_entry *entry = &root->entries.items[i];
        if (entry->key->kind == METADATA_STRING && is_spelt_as_integer(entry->key->text))
            return false;
        if (!metadata_survives_yaml(entry->value))
            return false;
    }
    return true;
}

void metadata_write_yaml(buffer *out, const metadata_node *root, metadata_style style, arena *a) {
    buffer_literal(out, "---\n");
    write_node(&(writer){out, style, a}, root, 0);
    buffer_literal(out, "...\n");
}
