// Metadata from YAML. Plain scalars get the kinds that LLVM's assembler gives them, and quoted ones stay strings.
#include "emit/metadata/document.h"

#include "support/ieee.h"
#include "support/text/yaml.h"

static bool parse_natural(slice text, uint64_t *value) {
    if (text.size < 2 || text.data[0] != '0')
        return number_parse(text, 10, value);
    switch (ascii_lower(text.data[1])) {
    case 'x':
        return number_parse(slice_drop(text, 2), 16, value);
    case 'o':
        return number_parse(slice_drop(text, 2), 8, value);
    case 'b':
        return number_parse(slice_drop(text, 2), 2, value);
    default:
        return number_parse(text, 8, value);
    }
}

static bool parse_integer(metadata_node *node) {
    bool is_negative = slice_starts(node->text, "-");
    uint64_t magnitude;
    if (!parse_natural(slice_drop(node->text, is_negative), &magnitude) ||
        (is_negative && magnitude > (uint64_t)INT64_MAX + 1))
        return false;
    node->kind = is_negative && magnitude ? METADATA_NEGATIVE : METADATA_UNSIGNED;
    node->number = is_negative ? -magnitude : magnitude;
    return true;
}

static bool parse_boolean(metadata_node *node) {
    if (!slice_is(node->text, "true") && !slice_is(node->text, "false"))
        return false;
    node->kind = METADATA_BOOLEAN;
    node->number = slice_is(node->text, "true");
    return true;
}

static bool parse_float(metadata_node *node) {
    if (!ieee_parse_decimal(node->text, &node->number))
        return false;
    node->kind = METADATA_FLOAT;
    return true;
}

// Infinities and NaNs are floats only after a tag: without one, "inf" is more likely a name.
static bool parse_special_float(metadata_node *node) {
    static const struct {
        char name[8];
        uint64_t bits;
    } specials[] = {{"inf", 0x7FF0000000000000},
                    {"-inf", 0xFFF0000000000000},
                    {"nan", 0x7FF8000000000000},
                    {"-nan", 0xFFF8000000000000}};
    for (size_t i = 0; i < COUNT_OF(specials); i++) {
        if (slice_equal(node->text, slice_of(specials[i].name))) {
            node->kind = METADATA_FLOAT;
            node->number = specials[i].bits;
            return true;
        }
    }
    return false;
}

metadata_node metadata_infer(slice text) {
    metadata_node node = {.kind = METADATA_STRING, .text = text};
    if (text.size && !parse_integer(&node) && !parse_boolean(&node))
        parse_float(&node);
    return node;
}

static void apply_tag(yaml_reader *y, slice tag, metadata_node *node) {
    bool fits = true;
    if (slice_is(tag, "!int"))
        fits = parse_integer(node);
    else if (slice_is(tag, "!bool"))
        fits = parse_boolean(node);
    else if (slice_is(tag, "!float"))
        fits = parse_float(node) || parse_special_float(node);
    else if (slice_is(tag, "!nil"))
        node->kind = METADATA_NIL;
    else if (!slice_is(tag, "!str") && !slice_is(tag, "!!str"))
        diag_fail(y->diag, tag, "unknown tag '%.*s'; the tags are !str, !int, !bool, !float and !nil", DIAG_ARG(tag));
    if (!fits)
        diag_fail(y->diag, node->where, "this value doesn't suit its tag, %.*s", DIAG_ARG(tag));
}

static metadata_node *read_scalar(yaml_reader *y, const yaml_collection *parent, slice tag) {
    slice where, text = yaml_scalar(y, parent, &where);
    metadata_node *node = metadata_string(y->arena, text);
    bool is_quoted = where.size && strchr("\"'", where.data[0]);
    if (!tag.size && !is_quoted)
        *node = where.size ? metadata_infer(text) : (metadata_node){.kind = METADATA_NIL};
    node->where = where;
    if (tag.size)
        apply_tag(y, tag, node);
    return node;
}

static metadata_node *read_node(yaml_reader *y, const yaml_collection *parent);

static metadata_node *read_array(yaml_reader *y, const yaml_collection *parent) {
    metadata_node *array = metadata_new(y->arena, METADATA_ARRAY);
    array->where = (slice){y->p, 1};
    for (yaml_collection list = yaml_open_sequence(y, parent); yaml_next_item(y, &list);)
        metadata_append(y->arena, array, read_node(y, &list));
    return array;
}

static metadata_node *read_map(yaml_reader *y, const yaml_collection *parent) {
    metadata_node *node = metadata_new(y->arena, METADATA_MAP);
    node->where = (slice){y->p, 1};
    yaml_collection mapping = yaml_open_mapping(y, parent);
    for (slice text; yaml_next_key(y, &mapping, &text);) {
        metadata_node *key = metadata_string(y->arena, text);
        parse_integer(key);
        bool is_as_written = text.data >= y->line && text.data < y->p;
        key->where = is_as_written ? text : (slice){y->p - 1, 1};
        metadata_node *value = read_node(y, &mapping), **slot = metadata_slot(y->arena, node, key);
        if (*slot)
            diag_fail(y->diag, key->where, "the key '%.*s' is given twice", DIAG_ARG(text));
        *slot = value;
    }
    return node;
}

static metadata_node *read_node(yaml_reader *y, const yaml_collection *parent) {
    slice tag = yaml_tag(y, parent);
    yaml_kind kind = tag.size ? YAML_SCALAR : yaml_peek(y, parent);
    if (kind != YAML_MAPPING && kind != YAML_SEQUENCE)
        return read_scalar(y, parent, tag);
    if (++y->depth > METADATA_DEEPEST_NESTING)
        diag_fail(y->diag, (slice){y->p, 1}, "lists and mappings nest at most %d deep", METADATA_DEEPEST_NESTING);
    metadata_node *node = kind == YAML_MAPPING ? read_map(y, parent) : read_array(y, parent);
    y->depth--;
    return node;
}

metadata_node *metadata_read_yaml(slice text, arena *a, diag *d) {
    yaml_document document, second;
    if (!yaml_next_document(&text, &document) || !slice_trim(document.text).size)
        return metadata_new(a, METADATA_NIL);
    yaml_reader y = yaml_open_document(document, d, a);
    metadata_node *root = read_node(&y, YAML_ROOT);
    yaml_close_document(&y);
    if (yaml_next_document(&text, &second))
        diag_fail(d, second.text, "a second YAML document starts here; the metadata is one");
    return root;
}
