// Our YAML reader against libyaml, on the golden files and on seeded random documents.
#include <glob.h>
#include <yaml.h>

#include "tests/common/system.h"
#include "tests/unit/support/yaml_outline.h"

// libyaml's view, in the form of outline_yaml

static const char *outline_node(yaml_document_t *document, int index, bool wanted_keys_only) {
    const yaml_node_t *node = yaml_document_get_node(document, index);
    const char *inside = "";
    if (node->type == YAML_SCALAR_NODE) {
        const char *value = (const char *)node->data.scalar.value;
        return node->data.scalar.style == YAML_LITERAL_SCALAR_STYLE ? text_format("|%s|", text_squeeze(value))
                                                                    : text_format("<%s>", value);
    }
    if (node->type == YAML_SEQUENCE_NODE) {
        for (const int *item = node->data.sequence.items.start; item != node->data.sequence.items.top; item++)
            inside = text_format("%s%s", inside, outline_node(document, *item, false));
        return text_format("[%s]", inside);
    }
    for (const yaml_node_pair_t *pair = node->data.mapping.pairs.start; pair != node->data.mapping.pairs.top; pair++) {
        const char *key = outline_node(document, pair->key, false);
        if (!wanted_keys_only || key[1] == 'w')
            inside = text_format("%s%s%s", inside, key, outline_node(document, pair->value, false));
    }
    return text_format("{%s}", inside);
}

static void assert_agreement(const char *text, yaml_skipper *skipper) {
    yaml_parser_t parser;
    assert_true(yaml_parser_initialize(&parser));
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, strlen(text));
    const char *theirs = "";
    for (bool has_root = true; has_root;) {
        yaml_document_t document;
        require(yaml_parser_load(&parser, &document), "libyaml refuses this: %s\n%s", parser.problem, text);
        has_root = yaml_document_get_root_node(&document);
        if (has_root)
            theirs = text_format("%s%s%s", theirs, *theirs ? "\n" : "", outline_node(&document, 1, skipper));
        yaml_document_delete(&document);
    }
    yaml_parser_delete(&parser);
    assert_same_text(outline_wanted_keys(text, skipper), theirs, text_format("the outline of\n%s", text));
}

// Random documents. There are few words, some the start of others, so that runs often repeat and often nearly do.

#define PICK(seed, ...)                                                                                                \
    ((const char *const[]){                                                                                            \
        __VA_ARGS__})[random_below(seed, sizeof((const char *const[]){__VA_ARGS__}) / sizeof(char *))]

static const char *random_key(uint64_t *seed) {
    return PICK(seed, "a", "a", "b", "w", "'a b'", "\"w: x\"");
}

static const char *random_flow(uint64_t *seed, int indent, unsigned depth, bool is_mapping) {
    const char *text = is_mapping ? "{" : "[";
    for (unsigned i = 0, count = random_below(seed, 4); i < count; i++) {
        const char *gap = PICK(seed, " ", " ", " ", "", text_format(" # c\n%*s", indent + 1, ""));
        const char *key = is_mapping ? text_format("%s: ", random_key(seed)) : "";
        const char *value = depth && random_below(seed, 4) == 0
                                ? random_flow(seed, indent, depth - 1, random_below(seed, 2))
                                : PICK(seed, "1", "1", "12", "1 2", "''", "'''}'", "\"\\\\\\e,\"", "-1", "a#b");
        text = text_format("%s%s%s%s%s", text, i ? "," : "", gap, key, value);
    }
    return text_format("%s%s%c", text, PICK(seed, "", " "), is_mapping ? '}' : ']');
}

static const char *random_block(uint64_t *seed, int indent, unsigned depth, bool is_mapping);

// From after a colon or a dash to the end of the value's last line.
static const char *random_value(uint64_t *seed, int indent, unsigned depth, bool is_in_mapping) {
    const char *end = PICK(seed, "\n", "\n", "\n", "  \n", " # w: c\n", "\n\n", "\n# c\n");
    switch (random_below(seed, depth ? 10 : 6)) {
    case 0:
        return end;
    case 1:
        return text_format(" %s%s", random_flow(seed, indent, 1, random_below(seed, 2)), end);
    case 6:
        return text_format(" |\n%*s# x\n\n%*s  w: [\n", indent + 1, "", indent + 1, "");
    case 7:
        return text_format("%s%s", end, random_block(seed, indent + 2, depth - 1, true));
    case 8:
        return text_format("%s%s", end, random_block(seed, indent + (is_in_mapping ? 0 : 3), depth - 1, false));
    default:
        return text_format(" %s%s", PICK(seed, "1", "1", "1", "12", "1, 2]", "a:b", "'# '", "\"\\u2028\""), end);
    }
}

static const char *random_block(uint64_t *seed, int indent, unsigned depth, bool is_mapping) {
    const char *text = "";
    for (unsigned count = 1 + random_below(seed, 4); count > 0; count--) {
        const char *lead = is_mapping ? text_format("%s:", random_key(seed)) : "-";
        text = text_format("%s%*s%s%s", text, indent, "", lead, random_value(seed, indent, depth, is_mapping));
    }
    return text;
}

static const char *random_document(uint64_t *seed) {
    int indent = random_below(seed, 4) ? 0 : 2;
    const char *text = random_below(seed, 3) ? random_block(seed, indent, 2, true)
                                             : text_format("%s\n", random_flow(seed, 0, 2, true));
    return random_below(seed, 8) ? text : text_replace(text, "\n", "\r\n");
}

TEST(golden_files) {
    glob_t found;
    assert_int_equal(glob("tests/golden/*.mir", 0, NULL, &found), 0);
    for (char **path = found.gl_pathv; *path; path++)
        assert_agreement(file_read(*path), NULL);
    globfree(&found);
}

TEST(random_documents) {
    uint64_t seed = 1;
    for (int i = 0; i < 4000; i++)
        assert_agreement(random_document(&seed), NULL);
}

TEST(skipping_runs_changes_nothing_that_is_read) {
    uint64_t seed = 2;
    yaml_skipper skipper = {0};
    for (int i = 0; i < 6000; i++) {
        const char *document = random_document(&seed);
        assert_agreement(document, &skipper);
        assert_agreement(text_replace(document, "12", "1"), &skipper);
    }
    assert_true(skipper.shortcuts > 500);
}

RUN_TESTS(cmocka_unit_test(golden_files), cmocka_unit_test(random_documents),
          cmocka_unit_test(skipping_runs_changes_nothing_that_is_read))
