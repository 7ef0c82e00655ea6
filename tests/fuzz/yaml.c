// The YAML reader against libyaml. Either may refuse more than the other, but what both accept they must read alike.
// Seeds: tests/fuzz/seeds/metadata/*.yaml tests/golden/bare.mir
// Needs: yaml
#include <yaml.h>

#include "support/driver.h"
#include "support/memory/buffer.h"
#include "support/text/yaml.h"
#include "tests/fuzz/common/fuzz.h"

enum { DEEPEST_NESTING = 30 };

// Both write an outline such as {<a>[<1><2>]}. A literal block is only a '|', as our reader leaves it indented.

static void outline_scalar(buffer *out, slice text) {
    buffer_char(out, '<');
    buffer_write(out, text);
    buffer_char(out, '>');
}

static void outline_node(buffer *out, yaml_reader *y, const yaml_collection *parent, unsigned depth) {
    yaml_kind kind = yaml_tag(y, parent).size ? YAML_SCALAR : yaml_peek(y, parent);
    if (depth > DEEPEST_NESTING)
        diag_fail(y->diag, DIAG_NOWHERE, "too deep");
    if (kind == YAML_LITERAL) {
        yaml_literal(y, parent);
        buffer_char(out, '|');
    } else if (kind == YAML_SEQUENCE) {
        buffer_char(out, '[');
        for (yaml_collection list = yaml_open_sequence(y, parent); yaml_next_item(y, &list);)
            outline_node(out, y, &list, depth + 1);
        buffer_char(out, ']');
    } else if (kind == YAML_MAPPING) {
        buffer_char(out, '{');
        yaml_collection mapping = yaml_open_mapping(y, parent);
        for (slice key; yaml_next_key(y, &mapping, &key);) {
            outline_scalar(out, key);
            outline_node(out, y, &mapping, depth + 1);
        }
        buffer_char(out, '}');
    } else {
        outline_scalar(out, yaml_scalar(y, parent, NULL));
    }
}

static bool outline_ours(buffer *out, slice *text, arena *a) {
    jmp_buf recover;
    diag d = {.recover = &recover};
    if (setjmp(recover))
        return false;
    for (yaml_document document; yaml_next_document(text, &document);) {
        yaml_reader y = yaml_open_document(document, &d, a);
        outline_node(out, &y, YAML_ROOT, 0);
        yaml_close_document(&y);
    }
    return true;
}

static void outline_event(buffer *out, const yaml_event_t *event) {
    static const char marks[] = {
        [YAML_ALIAS_EVENT] = '*',        [YAML_SCALAR_EVENT] = '|',        [YAML_SEQUENCE_START_EVENT] = '[',
        [YAML_SEQUENCE_END_EVENT] = ']', [YAML_MAPPING_START_EVENT] = '{', [YAML_MAPPING_END_EVENT] = '}'};
    if (event->type == YAML_SCALAR_EVENT && event->data.scalar.style != YAML_LITERAL_SCALAR_STYLE)
        outline_scalar(out, (slice){(const char *)event->data.scalar.value, event->data.scalar.length});
    else if (marks[event->type])
        buffer_char(out, marks[event->type]);
}

static bool outline_theirs(buffer *out, slice text) {
    yaml_parser_t parser;
    fuzz_require(yaml_parser_initialize(&parser), "libyaml has no memory");
    yaml_parser_set_input_string(&parser, (const unsigned char *)text.data, text.size);
    bool has_ended = false;
    for (yaml_event_t event; !has_ended && yaml_parser_parse(&parser, &event); yaml_event_delete(&event)) {
        outline_event(out, &event);
        has_ended = event.type == YAML_STREAM_END_EVENT;
    }
    yaml_parser_delete(&parser);
    return has_ended;
}

// libyaml follows YAML 1.1, in which a lone carriage return and three other characters end a line too. It also skips a
// byte-order mark on any line, and reads UTF-16.
static bool is_only_of_yaml_1_1(slice text) {
    static const char oddities[][4] = {"\xC2\x85", "\xE2\x80\xA8", "\xE2\x80\xA9", "\xEF\xBB\xBF", "\xFF", "\xFE"};
    for (size_t i = 0; i < COUNT_OF(oddities); i++)
        if (slice_find(text, slice_of(oddities[i])))
            return true;
    for (size_t i = 0; i < text.size; i++)
        if (text.data[i] == '\r' && text.data[i + 1] != '\n')
            return true;
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    heap memory = {0};
    arena a = {.heap = &memory};
    buffer ours = {.heap = &memory}, theirs = ours;
    slice text = driver_prepare_text((slice){(const char *)data, size}, &a), rest = text;
    if (outline_ours(&ours, &rest, &a) && !is_only_of_yaml_1_1(text) && outline_theirs(&theirs, text))
        fuzz_require(slice_equal(buffer_slice(&ours), buffer_slice(&theirs)), "we read\n%.*s\nand libyaml\n%.*s",
                     SLICE_ARG(buffer_slice(&ours)), SLICE_ARG(buffer_slice(&theirs)));
    buffer_free(&ours);
    buffer_free(&theirs);
    arena_free(&a);
    return 0;
}
