// Metadata trees: YAML and MessagePack, each way.
#include "emit/metadata/document.h"

#include "tests/common/check.h"

static heap memory;
static arena nodes = {.heap = &memory};

static void keep_message(void *user, const diag_message *message) {
    *(const char **)user = text_format("%u:%u: %s", message->line, message->column, message->text);
}

// NULL with a message if the text is refused.
static metadata_node *read_yaml(const char *text, const char **message) {
    jmp_buf recover;
    diag_source source = {.name = "in", .text = slice_of(text)};
    diag d = {.report = keep_message, .user = (void *)message, .recover = &recover};
    diag_add_source(&d, &source);
    if (setjmp(recover))
        return NULL;
    return metadata_read_yaml(source.text, &nodes, &d);
}

static slice packed(const metadata_node *root) {
    buffer out = {.heap = &memory};
    metadata_pack(&out, root, &nodes);
    slice bytes = arena_copy(&nodes, buffer_slice(&out));
    buffer_free(&out);
    return bytes;
}

static const char *hex_of(slice bytes) {
    char *hex = test_keep(2 * bytes.size + NUMBER_MAX_LENGTH);
    for (size_t i = 0; i < bytes.size; i++)
        *number_write_hex(hex + 2 * i, (uint8_t)bytes.data[i], 2, NUMBER_LOWER) = 0;
    return hex;
}

static const char *yaml_of(const metadata_node *root) {
    buffer out = {.heap = &memory};
    metadata_write_yaml(&out, root, (metadata_style){0}, &nodes);
    const char *text = text_format("%.*s", SLICE_ARG(buffer_slice(&out)));
    buffer_free(&out);
    return text;
}

static const char *outcome_of(const char *yaml) {
    const char *message = "";
    const metadata_node *root = read_yaml(text_format("%s\n", yaml), &message);
    return root ? hex_of(packed(root)) : message;
}

TEST(scalars_take_the_first_kind_that_fits) {
    static const char *const cases[][2] = {
        {"0", "00"},
        {"0x80", "cc80"},
        {"014", "0c"},
        {"0o14", "0c"},
        {"0b1100", "0c"},
        {"'12'", "a23132"},
        {"-33", "d0df"},
        {"-0", "00"},
        {"18446744073709551615", "cfffffffffffffffff"},
        {"-9223372036854775808", "d38000000000000000"},
        {"-9223372036854775809", "cadf000000"},
        {"1.5", "ca3fc00000"},
        {"1e300", "cb7e37e43c8800759c"},
        {"true", "c3"},
        {"True", "a454727565"},
        {"inf", "a3696e66"},
        {"''", "a0"},
        {"!str 12", "a23132"},
        {"!!str y", "a179"},
        {"!int 7", "07"},
        {"!bool false", "c2"},
        {"!float 2", "ca40000000"},
        {"!float -inf", "cbfff0000000000000"},
        {"!nil ''", "c0"},
        {"", "c0"},
        {"{b: , a: [], 2: {}, -1: x}", "84ffa1780280a16190a162c0"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_same_text(outcome_of(cases[i][0]), cases[i][1], cases[i][0]);
}

TEST(mistakes_in_yaml_have_a_place) {
    assert_contains(outcome_of("a: 1\nb: 2\na: 3"), "3:1: the key 'a' is given twice");
    assert_contains(outcome_of("16: 1\n0x10: 2"), "2:1: the key '0x10' is given twice");
    assert_contains(outcome_of("a: !text x"), "1:4: unknown tag '!text'");
    assert_contains(outcome_of("a: !int x"), "1:9: this value doesn't suit its tag, !int");
    assert_contains(outcome_of("a: !int'1'"), "expected a space after the tag");
    assert_contains(outcome_of("a: &x 1"), "1:4: expected a plain or quoted value");
    assert_contains(outcome_of("a: 1\n---\nb: 2"), "a second YAML document");
    assert_contains(outcome_of(text_repeat("[", 100000)), "1:33: lists and mappings nest at most 32 deep");
}

TEST(damaged_messagepack_is_refused) {
    const struct {
        slice bytes;
        const char *fault;
    } cases[] = {
        {SLICE(""), "is cut short"},
        {SLICE("\x92\x01"), "is cut short"},
        {SLICE("\xDD\xFF\xFF\xFF\xFF\x01"), "is cut short"},
        {SLICE("\xDB\xFF\xFF\xFF\xFFx"), "is cut short"},
        {SLICE("\x01\x02"), "has bytes after its end"},
        {SLICE("\xC1"), "is not MessagePack"},
        {SLICE("\xC4\x01x"), "has binary data"},
        {SLICE("\xD4\x01x"), "has an extension type"},
        {SLICE("\x81\x90\x01"), "neither a string nor an integer"},
        {SLICE("\x82\x01\x01\xD0\x01\x02"), "the same key twice"},
        {slice_of(text_repeat("\x91", 1000)), "nested too deeply"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *fault = "";
        assert_null(metadata_unpack(cases[i].bytes, &nodes, &fault));
        assert_contains(fault, cases[i].fault);
    }
}

TEST(yaml_is_written_in_order_and_safely) {
    const char *message = "";
    const metadata_node *root = read_yaml("z: [[1, 2], {k: !str n, j: 'a;b'}]\n.a_long_key_of_a_map: {}\n", &message);
    assert_same_text(yaml_of(root),
                     "---\n"
                     ".a_long_key_of_a_map: {}\n"
                     "z:\n"
                     "  - - 1\n"
                     "    - 2\n"
                     "  - j:               \"a;b\"\n"
                     "    k:               n\n"
                     "...\n",
                     "the YAML");
}

static slice random_text(uint64_t *seed) {
    static const char pieces[][7] = {"a",  "n",  "1", "0x", "-",  ".", " ",   ":",   "#",        "'",    "\"",
                                     "\\", "\n", "[", ",",  "e5", "!", "inf", "...", "\xC3\xA9", "true", "---"};
    const char *text = "";
    for (uint32_t count = random_below(seed, 4); count > 0; count--)
        text = text_format("%s%s", text, pieces[random_below(seed, COUNT_OF(pieces))]);
    return slice_of(text);
}

static metadata_node *random_node(uint64_t *seed, unsigned depth) {
    metadata_node *node = metadata_new(&nodes, random_below(seed, depth ? METADATA_MAP + 1 : METADATA_ARRAY));
    if (node->kind <= METADATA_UNSIGNED)
        return metadata_signed(&nodes, (int64_t)random_next(seed) >> random_below(seed, 64));
    if (node->kind == METADATA_BOOLEAN)
        node->number = random_below(seed, 2);
    if (node->kind == METADATA_FLOAT)
        memcpy(&node->number, &(double){random_below(seed, 1000) / 8.0 - 60}, sizeof(double));
    if (node->kind == METADATA_STRING)
        node->text = random_text(seed);
    uint32_t count = node->kind < METADATA_ARRAY ? 0 : random_below(seed, depth == 1 ? 60 : 4);
    for (; count > 0; count--) {
        metadata_node *item = random_node(seed, depth - 1), *key = arena_new(&nodes, metadata_node);
        *key = metadata_infer(random_text(seed));
        key->kind = key->kind <= METADATA_UNSIGNED ? key->kind : METADATA_STRING;
        if (node->kind == METADATA_ARRAY)
            metadata_append(&nodes, node, item);
        else
            *metadata_slot(&nodes, node, key) = item;
    }
    return node;
}

TEST(random_trees_come_back_from_both_formats) {
    for (uint64_t i = 0, seed = 1; i < 1500; i++) {
        const char *fault = "", *message = "";
        slice bytes = packed(random_node(&seed, 3));
        const metadata_node *unpacked = metadata_unpack(bytes, &nodes, &fault);
        require(unpacked, "%s %s", hex_of(bytes), fault);
        const char *yaml = yaml_of(unpacked);
        const metadata_node *reread = read_yaml(yaml, &message);
        require(reread, "%s\n%s", message, yaml);
        assert_same_text(hex_of(packed(reread)), hex_of(bytes), yaml);
        arena_reset(&nodes);
    }
}

RUN_TESTS(cmocka_unit_test(scalars_take_the_first_kind_that_fits), cmocka_unit_test(mistakes_in_yaml_have_a_place),
          cmocka_unit_test(damaged_messagepack_is_refused), cmocka_unit_test(yaml_is_written_in_order_and_safely),
          cmocka_unit_test(random_trees_come_back_from_both_formats))
