// What metadata nodes mean.
#include "ir/metadata.h"

#include "support/text/ascii.h"

static bool is_absolute(slice path) {
    return slice_starts(path, "/") || (path.size > 2 && ascii_is(path.data[0], ASCII_LETTER) && path.data[1] == ':');
}

slice ir_join_path(arena *a, slice directory, slice name) {
    if (!directory.size || is_absolute(name))
        return name;
    return arena_concat(a, slice_end(directory)[-1] == '/' ? directory : arena_concat(a, directory, SLICE("/")), name);
}

static bool is_against_unrolling(const ir_node *hint) {
    if (!ir_node_is(hint, IR_NODE_TUPLE) || hint->operands.count == 0)
        return false;
    const ir_node_operand *operands = hint->operands.items;
    const ir_constant *count = hint->operands.count > 1 ? operands[1].constant : NULL;
    return slice_is(operands[0].string, "llvm.loop.unroll.disable") ||
           (slice_is(operands[0].string, "llvm.loop.unroll.count") && count && count->kind == IR_CONSTANT_NUMBER &&
            *ir_constant_words(count) == 1);
}

bool ir_forbids_unrolling(const ir_node *loop) {
    if (ir_node_is(loop, IR_NODE_TUPLE))
        vector_for_each (hint, &loop->operands)
            if (is_against_unrolling(hint->node))
                return true;
    return false;
}
