// Metadata nodes: tuples, and of debug information what line tables need.
#ifndef MIR_METADATA_H
#define MIR_METADATA_H

#include "mir/constant.h"

typedef enum mir_node_kind {
    MIR_NODE_UNDEFINED, // mentioned, but not yet defined
    MIR_NODE_TUPLE,
    MIR_NODE_LOCATION,
    MIR_NODE_FILE,
    MIR_NODE_UNIT,
    MIR_NODE_SUBPROGRAM,
    MIR_NODE_BLOCK,      // a lexical block
    MIR_NODE_BLOCK_FILE, // its parent scope, continued in another file
    MIR_NODE_OTHER,
} mir_node_kind;

// At most one of the three is set.
typedef struct mir_node_operand {
    const struct mir_node *node;
    const mir_constant *constant;
    slice string;
} mir_node_operand;

typedef enum mir_emission {
    MIR_EMIT_NOTHING,
    MIR_EMIT_DIRECTIVES_ONLY,
    MIR_EMIT_LINE_TABLES,
    MIR_EMIT_FULL_DEBUG
} mir_emission;

typedef struct mir_node {
    mir_node_kind kind;
    bool is_numbered;
    uint32_t number;
    slice where; // "!7" at its definition or first mention; all of a node that is written in place
    union {
        VECTOR(mir_node_operand) operands; // a tuple's
        struct {
            uint32_t line, column; // a subprogram's line is that of its opening brace
            const struct mir_node *scope, *inlined_at, *file, *unit;
            mir_emission emission; // a unit's
        };
        struct {
            slice filename, directory;
            uint32_t file_index; // in mir_module.files
        };
    };
} mir_node;

// Safe for NULL.
static inline bool mir_node_is(const mir_node *node, mir_node_kind kind) {
    return node && node->kind == kind;
}

static inline bool mir_node_is_scope(const mir_node *node) {
    return mir_node_is(node, MIR_NODE_SUBPROGRAM) || mir_node_is(node, MIR_NODE_BLOCK) ||
           mir_node_is(node, MIR_NODE_BLOCK_FILE);
}

#endif
