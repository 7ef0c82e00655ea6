// What metadata nodes mean.
#include "ir/metadata.h"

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
