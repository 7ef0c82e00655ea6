// What the text and bitcode readers share: the checks that make a body safe for the passes. Errors go to ir_fail.
#ifndef IR_VERIFY_H
#define IR_VERIFY_H

#include "ir/fold.h"

#define IR_HAS_NO_UNWINDING                                                                                            \
    "has no counterpart on a GPU, which neither unwinds nor jumps to addresses; compile without exceptions and "       \
    "computed gotos"

// The most scalars in one value, all of which become registers.
enum { IR_MOST_SCALARS = 1 << 20 };

// Checks the types of an instruction whose operands are in place, and fills in its alignment if that is 0, and its type
// unless it is a cast, a load, a PHI, an alloca, a call or a va_arg.
void ir_check_instruction(ir_builder *b, ir_value *value);

// For a reader: checks an instruction, and appends it to the block unless it folds to a number.
static inline void ir_admit_instruction(ir_builder *b, ir_block *block, ir_value *value) {
    ir_check_instruction(b, value);
    if (ir_may_fold(b->function, value))
        ir_fold(b, value);
    if (value->op != IR_NUMBER)
        ir_append(block, value);
    ir_note_op(b->function, value->op);
}

// Gives a call its `call`, and makes one of a function named llvm.* an intrinsic. False if it is to be left out, since
// it only describes variables to a debugger.
bool ir_settle_call(ir_value *value, ir_call *call);

static inline bool ir_matters_to_a_call(const ir_parameter *attributes) {
    return attributes->by_value || attributes->alignment || attributes->stack_alignment ||
           attributes->flags & (IR_PARAMETER_SIGN_EXTENDED | IR_PARAMETER_ZERO_EXTENDED);
}

static inline uint32_t ir_flags_of_call(const ir_attributes *attributes) {
    return (attributes->is_noinline ? IR_NO_INLINE : 0) | (attributes->is_always_inlined ? IR_ALWAYS_INLINE : 0) |
           (attributes->is_noreturn ? IR_NO_RETURN : 0) | (attributes->touches_no_memory ? IR_TOUCHES_NO_MEMORY : 0);
}

// The scope of that name, as in syncscope("block").
ir_scope ir_scope_named(ir_function *function, const ir_value *at, slice name);

// One ordering that is as strong as both of a cmpxchg's.
ir_ordering ir_join_orderings(ir_ordering success, ir_ordering failure);

// For a function whose blocks all end in terminators. Resolves forward references, drops blocks that can't be reached,
// aligns PHIs with their predecessors, and checks that each definition dominates its uses. Where branches were folded,
// it also joins the blocks that now run in a row.
void ir_verify(ir_function *function);

#endif
