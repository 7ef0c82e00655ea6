// Metadata: strings, constants and tuples whole, and from debug information the fields that line tables need.
#include "ir/bitcode/reader.h"

#include "support/text/path.h"

enum {
    STRING = 1,
    CONSTANT = 2,
    TUPLE = 3,
    NAME = 4,
    DISTINCT_TUPLE = 5,
    KIND = 6,
    LOCATION = 7,
    NAMED_TUPLE = 10,
    FILE_NODE = 16,
    UNIT = 20,
    SUBPROGRAM = 21,
    BLOCK = 22,
    BLOCK_FILE = 23,
    STRINGS = 35,
    ATTACHMENT = 36,
    INDEX_OFFSET = 38,
    INDEX = 39,
};

// Strings and constants come first, so whatever is mentioned before its record is a node. That waits in `awaited`.
typedef struct metadata_reader {
    bc_reader *r;
    id_table awaited;
} metadata_reader;

ir_node_operand bc_metadata_at(const bc_reader *r, uint64_t field) {
    if (field && field <= r->first_metadata)
        return r->tables->metadata.items[field - 1];
    return field && field - r->first_metadata <= r->metadata.count ? r->metadata.items[field - r->first_metadata - 1]
                                                                   : (ir_node_operand){0};
}

static ir_node *awaited_node(metadata_reader *m, uint64_t field) {
    void **slot = id_table_slot(&m->awaited, m->r->stream.arena, (uint32_t)(field - m->r->first_metadata));
    if (!*slot)
        *slot = arena_new(m->r->stream.arena, ir_node);
    return *slot;
}

static ir_node_operand operand_for(metadata_reader *m, uint64_t field) {
    bool is_later = field > (uint64_t)m->r->first_metadata + m->r->metadata.count;
    return is_later ? (ir_node_operand){.node = awaited_node(m, field)} : bc_metadata_at(m->r, field);
}

static ir_node_operand operand_at(metadata_reader *m, uint32_t index) {
    return operand_for(m, bc_field(&m->r->stream, index));
}

// The blob has the sizes, in chunks of six bits, and from an offset on the bytes.
static void read_strings(bc_reader *r) {
    bc_stream *s = &r->stream, sizes = *s;
    uint64_t count = bc_take(s), offset = bc_take(s);
    if (offset > s->blob.size)
        bc_fail(s, "the strings of metadata are cut short");
    sizes.bytes = (slice){s->blob.data, offset};
    sizes.bit = 0;
    for (slice rest = slice_drop(s->blob, offset); count--;) {
        uint64_t size = bc_read_chunked(&sizes, 6);
        if (size > rest.size)
            bc_fail(s, "the strings of metadata are cut short");
        vector_push(s->arena, &r->metadata, (ir_node_operand){.string = {rest.data, size}});
        rest = slice_drop(rest, size);
    }
}

static void read_tuple(metadata_reader *m, ir_node *node, bool has_plain_numbers) {
    bc_stream *s = &m->r->stream;
    node->kind = IR_NODE_TUPLE;
    while (bc_fields_left(s)) {
        ir_node_operand operand = operand_for(m, bc_take(s) + has_plain_numbers);
        vector_push(s->arena, &node->operands, operand);
    }
}

// LLVM 8 joined several fields into one, and says so in the first.
static void read_subprogram(metadata_reader *m, ir_node *node) {
    enum { HAS_JOINED_FLAGS = 1 << 2, SOURCE_NAME = 2, LINKAGE_NAME = 3, SOURCE = 4 };
    const bc_stream *s = &m->r->stream;
    bool is_joined = bc_field(s, 0) & HAS_JOINED_FLAGS;
    node->kind = IR_NODE_SUBPROGRAM;
    node->name = operand_at(m, bc_field(s, LINKAGE_NAME) ? LINKAGE_NAME : SOURCE_NAME).string;
    node->file = operand_at(m, SOURCE).node;
    node->line = (uint32_t)bc_field(s, is_joined ? 7 : 9);
    node->unit = operand_at(m, is_joined ? 12 : 15).node;
}

static void read_node(metadata_reader *m, ir_node *node) {
    static const uint8_t emissions[] = {IR_EMIT_NOTHING, IR_EMIT_FULL_DEBUG, IR_EMIT_LINE_TABLES,
                                        IR_EMIT_DIRECTIVES_ONLY};
    const bc_stream *s = &m->r->stream;
    switch (s->code) {
    case TUPLE:
    case DISTINCT_TUPLE:
        read_tuple(m, node, false);
        break;
    case LOCATION:
        node->kind = IR_NODE_LOCATION;
        node->line = (uint32_t)bc_field(s, 1);
        node->column = (uint16_t)bc_field(s, 2);
        node->scope = operand_for(m, bc_field(s, 3) + 1).node;
        node->inlined_at = operand_at(m, 4).node;
        break;
    case FILE_NODE:
        node->kind = IR_NODE_FILE;
        node->path = path_join(s->arena, operand_at(m, 2).string, operand_at(m, 1).string);
        break;
    case UNIT:
        node->kind = IR_NODE_UNIT;
        node->emission = emissions[bc_field(s, 8) % COUNT_OF(emissions)];
        break;
    case SUBPROGRAM:
        read_subprogram(m, node);
        break;
    case BLOCK:
    case BLOCK_FILE:
        node->kind = s->code == BLOCK ? IR_NODE_BLOCK : IR_NODE_BLOCK_FILE;
        node->scope = operand_at(m, 1).node;
        node->file = operand_at(m, 2).node;
        break;
    default:
        node->kind = IR_NODE_OTHER;
    }
}

void bc_read_metadata(bc_reader *r) {
    bc_stream *s = &r->stream;
    metadata_reader m = {r, id_table_for_text(r->is_in_function ? 0 : s->bytes.size)};
    slice name = {0};
    for (bc_block block = bc_enter(s, BC_METADATA_BLOCK); bc_next_record(s, &block);) {
        if (s->code == STRINGS) {
            read_strings(r);
        } else if (s->code == STRING) {
            vector_push(s->arena, &r->metadata, (ir_node_operand){.string = bc_take_text(s, s->fields.count)});
        } else if (s->code == NAME) {
            name = bc_take_text(s, s->fields.count);
        } else if (s->code == NAMED_TUPLE && !r->is_in_function) {
            read_tuple(&m, *map_slot(&r->module->named_nodes, s->arena, name) = arena_new(s->arena, ir_node), true);
        } else if (s->code == CONSTANT) {
            const bc_value *value = bc_find_value(r, bc_field(s, 1));
            vector_push(s->arena, &r->metadata, (ir_node_operand){.constant = value ? value->constant : NULL});
        } else if (s->code != KIND && s->code != ATTACHMENT && s->code != INDEX_OFFSET && s->code != INDEX) {
            ir_node *node = awaited_node(&m, (uint64_t)r->first_metadata + r->metadata.count + 1);
            read_node(&m, node);
            vector_push(s->arena, &r->metadata, (ir_node_operand){.node = node});
        }
    }
}
