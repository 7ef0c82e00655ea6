// Metadata nodes: tuples, and of debug information what line tables need.
#ifndef IR_METADATA_H
#define IR_METADATA_H

#include "ir/constant.h"

typedef enum ir_node_kind {
    IR_NODE_UNDEFINED, // mentioned, but not yet defined
    IR_NODE_TUPLE,
    IR_NODE_LOCATION,
    IR_NODE_FILE,
    IR_NODE_UNIT,
    IR_NODE_SUBPROGRAM,
    IR_NODE_BLOCK,      // a lexical block
    IR_NODE_BLOCK_FILE, // its parent scope, continued in another file
    IR_NODE_OTHER,
} ir_node_kind;

// At most one of the three is set.
typedef struct ir_node_operand {
    const struct ir_node *node;
    const ir_constant *constant;
    slice string;
} ir_node_operand;

typedef enum ir_emission {
    IR_EMIT_NOTHING,
    IR_EMIT_DIRECTIVES_ONLY,
    IR_EMIT_LINE_TABLES,
    IR_EMIT_FULL_DEBUG
} ir_emission;

typedef struct ir_node {
    ir_node_kind kind;
    bool is_numbered;
    uint32_t number;
    slice where; // "!7" at its definition or first mention; all of a node that is written in place
    union {
        VECTOR(ir_node_operand) operands; // a tuple's
        struct {
            uint32_t line, column; // a subprogram's line is that of its opening brace
            const struct ir_node *scope, *inlined_at, *file, *unit;
            slice name;           // a subprogram's, for the linker if it has one
            ir_emission emission; // a unit's
        };
        slice path; // a file's
    };
} ir_node;

// Safe for NULL.
static inline bool ir_node_is(const ir_node *node, ir_node_kind kind) {
    return node && node->kind == kind;
}

static inline bool ir_node_is_scope(const ir_node *node) {
    return ir_node_is(node, IR_NODE_SUBPROGRAM) || ir_node_is(node, IR_NODE_BLOCK) ||
           ir_node_is(node, IR_NODE_BLOCK_FILE);
}

// Whether it is a subprogram whose unit asks for a line table. Safe for NULL.
static inline bool ir_wants_lines(const ir_node *subprogram) {
    return ir_node_is(subprogram, IR_NODE_SUBPROGRAM) && ir_node_is(subprogram->unit, IR_NODE_UNIT) &&
           subprogram->unit->emission != IR_EMIT_NOTHING;
}

// Whether a node that is an !llvm.loop has a hint against unrolling. Safe for NULL.
bool ir_forbids_unrolling(const ir_node *loop);

#endif
