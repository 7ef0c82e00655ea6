// Metadata to and from MessagePack, with msgpack-c. Its packer and its parser are both templates in its headers, which
// are filled in here. So they use our memory, and there is no library to link.
#include "emit/metadata/document.h"

#include <float.h>
#include <msgpack/pack.h>
#include <msgpack/unpack.h>
#include <msgpack/unpack_define.h>

#include "support/ieee.h"

_Static_assert(MSGPACK_EMBED_STACK_SIZE == METADATA_DEEPEST_NESTING, "what can be written can be read");

// Packing

static int write_bytes(void *out, const char *bytes, size_t size) {
    buffer_write(out, (slice){bytes, size});
    return 0;
}

static double double_of(uint64_t bits) {
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

// As in LLVM, a float is a single wherever a single has the range.
static bool packs_as_single(double value) {
    double magnitude = value < 0 ? -value : value;
    return magnitude >= FLT_MIN && magnitude <= FLT_MAX;
}

bool metadata_packs_exactly(uint64_t double_bits) {
    uint64_t single_bits;
    return !packs_as_single(double_of(double_bits)) || ieee_narrow(double_bits, IEEE_SINGLE, &single_bits);
}

static void pack_float(msgpack_packer *packer, double value) {
    if (packs_as_single(value))
        msgpack_pack_float(packer, (float)value);
    else
        msgpack_pack_double(packer, value);
}

static void pack(msgpack_packer *packer, const metadata_node *node, arena *a) {
    switch (node->kind) {
    case METADATA_NEGATIVE:
        msgpack_pack_int64(packer, (int64_t)node->number);
        break;
    case METADATA_UNSIGNED:
        msgpack_pack_uint64(packer, node->number);
        break;
    case METADATA_NIL:
        msgpack_pack_nil(packer);
        break;
    case METADATA_BOOLEAN:
        (node->number ? msgpack_pack_true : msgpack_pack_false)(packer);
        break;
    case METADATA_FLOAT:
        pack_float(packer, double_of(node->number));
        break;
    case METADATA_STRING:
        msgpack_pack_str(packer, node->text.size);
        msgpack_pack_str_body(packer, node->text.data, node->text.size);
        break;
    case METADATA_PACKED:
        buffer_write(packer->data, node->text);
        break;
    case METADATA_ARRAY:
        msgpack_pack_array(packer, node->items.count);
        vector_for_each (item, &node->items)
            pack(packer, *item, a);
        break;
    case METADATA_MAP:
        msgpack_pack_map(packer, node->entries.count);
        const metadata_entry *entries = metadata_sorted(a, node);
        for (uint32_t i = 0; i < node->entries.count; i++) {
            pack(packer, entries[i].key, a);
            pack(packer, entries[i].value, a);
        }
        break;
    }
}

void metadata_pack(buffer *out, const metadata_node *root, arena *a) {
    msgpack_packer packer;
    msgpack_packer_init(&packer, out, write_bytes);
    pack(&packer, root, a);
}

// Unpacking. The parser calls one of these for each thing that it meets, and stops if that gives less than zero.

typedef struct unpacker {
    arena *arena;
    const char *fault;
} unpacker;

typedef metadata_node *unpacked;

static int give(unpacked *result, metadata_node *node) {
    *result = node;
    return 0;
}

static int refuse(unpacker *u, const char *fault) {
    u->fault = fault;
    return MSGPACK_UNPACK_PARSE_ERROR;
}

static int on_uint64(unpacker *u, uint64_t value, unpacked *result) {
    return give(result, metadata_unsigned(u->arena, value));
}

static int on_int64(unpacker *u, int64_t value, unpacked *result) {
    return give(result, metadata_signed(u->arena, value));
}

static int on_double(unpacker *u, double value, unpacked *result) {
    *result = metadata_new(u->arena, METADATA_FLOAT);
    memcpy(&(*result)->number, &value, sizeof value);
    return 0;
}

static int on_str(unpacker *u, const char *document, const char *text, unsigned size, unpacked *result) {
    return give(result, metadata_string(u->arena, (slice){size ? text : document, size}));
}

static int on_array_item(unpacker *u, unpacked *array, unpacked item) {
    metadata_append(u->arena, *array, item);
    return 0;
}

static int on_map_item(unpacker *u, unpacked *node, unpacked key, unpacked value) {
    if (key->kind != METADATA_STRING && key->kind != METADATA_UNSIGNED && key->kind != METADATA_NEGATIVE)
        return refuse(u, "has a key that is neither a string nor an integer");
    metadata_node **slot = metadata_slot(u->arena, *node, key);
    return *slot ? refuse(u, "has the same key twice in a map") : give(slot, value);
}

// An array or a map grows as its items come, so a count that lies costs nothing.
#define on_array(u, count, result) give(result, metadata_new((u)->arena, METADATA_ARRAY))
#define on_map(u, count, result) give(result, metadata_new((u)->arena, METADATA_MAP))
#define on_root(u) NULL
#define on_nil(u, result) give(result, metadata_new((u)->arena, METADATA_NIL))
#define on_true(u, result) give(result, metadata_boolean((u)->arena, true))
#define on_false(u, result) give(result, metadata_boolean((u)->arena, false))
#define on_bin(u, document, bytes, size, result) refuse(u, "has binary data, which YAML can't spell")
#define on_ext(u, document, bytes, size, result) refuse(u, "has an extension type")
#define on_float on_double
#define on_uint8 on_uint64
#define on_uint16 on_uint64
#define on_uint32 on_uint64
#define on_int8 on_int64
#define on_int16 on_int64
#define on_int32 on_int64

// NOLINTBEGIN(bugprone-macro-parentheses): these make types and declarators
#define msgpack_unpack_struct(name) struct parser##name
#define msgpack_unpack_func(type, name) static inline type parser##name
#define msgpack_unpack_callback(name) on##name
#define msgpack_unpack_object unpacked
#define msgpack_unpack_user unpacker
// NOLINTEND(bugprone-macro-parentheses)
#include <msgpack/unpack_template.h>

metadata_node *metadata_unpack(slice bytes, arena *a, const char **fault) {
    struct parser_context parser = {.user = {a, "is not MessagePack"}};
    size_t used = 0;
    parser_init(&parser);
    int outcome = bytes.size ? parser_execute(&parser, bytes.data, bytes.size, &used) : 0;
    if (outcome > 0 && used == bytes.size)
        return parser_data(&parser);
    if (outcome >= 0)
        *fault = outcome ? "has bytes after its end" : "is cut short";
    else
        *fault = outcome == MSGPACK_UNPACK_NOMEM_ERROR ? "is nested too deeply" : parser.user.fault;
    return NULL;
}
