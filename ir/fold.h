// Calls whose results a target knows, such as those of __nvvm_reflect. They are folded as a body is read, with what
// follows from them, since the side of a branch that they rule out may not be valid on this processor.
#ifndef IR_FOLD_H
#define IR_FOLD_H

#include "ir/build.h"

// `answer` gives false for any other call, and for one whose argument has yet to be read. Such a call, like one that
// was built and not read, is put to it again when it is selected.
typedef struct ir_oracle {
    bool (*answer)(const void *user, const ir_function *function, const ir_value *call, uint64_t *bits);
    const void *user;
} ir_oracle;

// For an instruction that has just been read and checked. A call that the oracle answers becomes a number, and so does
// what can be computed from one; a branch on one becomes a jump. Each is then marked `was_folded`.
void ir_fold(ir_builder *b, ir_value *value);

// Whether a call or an intrinsic is one to put to an oracle: it has one argument, for the name of what it asks.
static inline bool ir_is_query(const ir_value *call) {
    return call->operand_count == 1u + (call->op == IR_CALL);
}

static inline bool ir_may_fold(const ir_function *function, const ir_value *value) {
    if (value->op == IR_CALL || value->op == IR_INTRINSIC)
        return ir_is_query(value);
    return function->has_folded && value->operand_count &&
           (value->operands[0]->was_folded || value->operands[value->operand_count - 1]->was_folded);
}

#endif
