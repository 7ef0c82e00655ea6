// Adding instructions to a function, and rewriting all of one.
//
// A pass rebuilds each block: every instruction in turn is simplified and then offered to the pass's hook, which either
// keeps it or builds something in its place. What the hook builds is simplified and offered to it again, so an
// expansion may be written with operations that need expanding themselves.
#ifndef IR_BUILD_H
#define IR_BUILD_H

#include "ir/function.h"

typedef struct ir_builder ir_builder;

// Gives NULL to have `value` appended as it now is, or else the value that stands for it. For an instruction that has
// no result, that is any value.
typedef ir_value *ir_hook(ir_builder *b, ir_value *value);

struct ir_builder {
    ir_function *function;
    ir_block *block; // instructions go at its end
    ir_hook *hook;   // may be NULL
    void *user;
    uint32_t position; // what new instructions get: those of the one that is being rewritten
    const ir_node *location;
    bool has_changed_cfg;
};

// Lets the builder add to the end of the entry block. Gives its terminator, which the caller keeps again afterwards.
ir_value *ir_open_entry(ir_builder *b);

// An instruction in no block, at the builder's place in the source. `operands` may be NULL, to be filled in later.
static inline ir_value *ir_draft(ir_builder *b, ir_op op, const ir_type *type, ir_value *const *operands,
                                 uint32_t count) {
    ir_value *value = ir_create_value(b->function, op, type, count);
    value->position = b->position;
    value->location = b->location;
    for (uint32_t i = 0; operands && i < count; i++)
        value->operands[i] = operands[i];
    return value;
}

// A copy of an instruction in no block, with another type and other operands.
static inline ir_value *ir_redraft(ir_builder *b, const ir_value *model, const ir_type *type, ir_value *const *operands,
                                   uint32_t count) {
    ir_value *value = ir_draft(b, model->op, type, operands, count);
    value->flags = model->flags;
    value->access = model->access;
    value->bits = model->bits;
    return value;
}

// A value that is simpler and the same, or NULL. It may also change the draft into a usual form.
ir_value *ir_simplify(ir_builder *b, ir_value *draft);

// Simplifies a draft, offers it to the hook, and appends it unless something has taken its place. Gives what stands for
// it.
ir_value *ir_emit(ir_builder *b, ir_value *draft);

// Adds a draft as it is. A PHI goes first, since the expansion of another may have come before it.
static inline ir_value *ir_keep(ir_builder *b, ir_value *draft) {
    if (draft->op == IR_PHI && b->block->last && b->block->last->op != IR_PHI)
        ir_prepend(b->block, draft);
    else
        ir_append(b->block, draft);
    return draft;
}

// The loop of a pass. It takes the builder's hook as an argument too, so that each pass has a copy with its hook
// inside.

static ALWAYS_INLINE ir_value *ir_emit_with(ir_builder *b, ir_value *draft, ir_hook *hook) {
    ir_value *result = NULL;
    if (!draft->is_simplified) {
        result = ir_simplify(b, draft);
        draft->is_simplified = draft->op != IR_PHI; // which may lose operands with its predecessors
    }
    if (!result && hook)
        result = hook(b, draft);
    return result ? result : ir_keep(b, draft);
}

// A block comes after those that dominate it. A PHI is offered before its operands have been rewritten.
static ALWAYS_INLINE void ir_rewrite_block(ir_builder *b, ir_block *block, ir_hook *hook) {
    ir_value *value = block->first;
    block->first = block->last = NULL;
    b->block = block;
    for (ir_value *next; value; value = next) {
        next = value->next;
        b->position = value->position;
        b->location = value->location;
        ir_resolve_operands(value);
        ir_value *result = ir_emit_with(b, value, hook);
        if (result != value)
            ir_replace(value, result);
    }
}

// All the blocks, in reverse postorder, with a builder that is set up afresh for its function.
static ALWAYS_INLINE void ir_rewrite_blocks(ir_builder *b, ir_hook *hook, void *user) {
    ir_function *function = b->function;
    *b = (ir_builder){function, .hook = hook, .user = user};
    for (uint32_t i = 0, count = function->blocks.count; i < count; i++)
        ir_rewrite_block(b, function->blocks.items[i], hook);
}

// A PHI's operand may be replaced after a walk has passed the PHI.
void ir_resolve_phis(const ir_function *function);

// After the last block.
void ir_finish_rewrite(ir_builder *b);

static ALWAYS_INLINE void ir_rewrite(ir_builder *b, ir_hook *hook, void *user) {
    ir_rewrite_blocks(b, hook, user);
    ir_finish_rewrite(b);
}

typedef VECTOR(ir_value *) ir_values;

static inline ir_value **ir_value_array(const ir_builder *b, size_t count) {
    return arena_alloc(b->function->arena, count * sizeof(ir_value *));
}

// The two arguments that stand for a list of values, as in ir_build(b, IR_FMA, type, IR_VALUES(x, y, z)).
#define IR_VALUES(...) (ir_value *[]){__VA_ARGS__}, sizeof((ir_value *[]){__VA_ARGS__}) / sizeof(ir_value *)

// These all draft and emit.
ir_value *ir_build(ir_builder *b, ir_op op, const ir_type *type, ir_value *const *operands, uint32_t count);
ir_value *ir_unary(ir_builder *b, ir_op op, ir_value *x);
ir_value *ir_binary(ir_builder *b, ir_op op, ir_value *x, ir_value *y); // or a comparison
ir_value *ir_with_number(ir_builder *b, ir_op op, ir_value *x, uint64_t y);
ir_value *ir_not(ir_builder *b, ir_value *x);
ir_value *ir_select(ir_builder *b, ir_value *condition, ir_value *if_true, ir_value *if_false);
ir_value *ir_cast(ir_builder *b, ir_op op, ir_value *x, const ir_type *type);
ir_value *ir_resize(ir_builder *b, ir_value *integer, const ir_type *type, bool is_signed); // cuts or extends
ir_value *ir_add_bytes(ir_builder *b, ir_value *pointer, ir_value *bytes, uint32_t flags);  // keeps IR_IN_BOUNDS
ir_value *ir_offset_pointer(ir_builder *b, ir_value *pointer, int64_t bytes);
ir_value *ir_load(ir_builder *b, const ir_type *type, ir_value *pointer, uint32_t alignment);
ir_value *ir_store(ir_builder *b, ir_value *value, ir_value *pointer, uint32_t alignment);
ir_value *ir_alloca(ir_builder *b, const ir_type *type, uint32_t alignment); // a part of the frame
ir_value *ir_copy_memory(ir_builder *b, ir_value *to, ir_value *from, uint64_t size, uint32_t alignment);
ir_value *ir_result(ir_builder *b, ir_value *tuple, uint32_t index, const ir_type *type);
ir_value *ir_member(ir_builder *b, ir_value *whole, uint32_t index); // of a vector or an aggregate
ir_value *ir_with_member(ir_builder *b, ir_value *whole, uint32_t index, ir_value *member);

// `flags` say whether it has effects.
ir_value *ir_machine(ir_builder *b, unsigned opcode, uint32_t flags, const ir_type *type, ir_value *const *sources,
                     uint32_t count);

// Every bit set, and only the sign bit, in an integer of any width or in each lane.
ir_value *ir_all_ones(ir_builder *b, const ir_type *type);
ir_value *ir_sign_bit(ir_builder *b, const ir_type *type);

// The float of that type which is nearest to `value`.
ir_value *ir_float(ir_builder *b, const ir_type *type, double value);

// Types, laid out. A shaped type is `lane` if `shape` is a scalar, and else a vector of as many lanes.
const ir_type *ir_integer_type(ir_builder *b, uint32_t bits);
const ir_type *ir_pointer_type(ir_builder *b, uint32_t address_space);
const ir_type *ir_vector_type(ir_builder *b, const ir_type *lane, uint64_t count);
const ir_type *ir_shaped_type(ir_builder *b, const ir_type *shape, const ir_type *lane);
const ir_type *ir_struct_type(ir_builder *b, const ir_type *const *members, uint32_t count);

// Control flow inside an expansion. The rest of the block that is being rewritten goes on in the builder's last block.
ir_block *ir_add_block(ir_builder *b);
void ir_jump(ir_builder *b, ir_block *target);
void ir_branch(ir_builder *b, ir_value *condition, ir_block *if_true, ir_block *if_false);

// A PHI of the builder's block with two operands, to be set by the caller. They come from the first two blocks that
// branch to it, in that order. It is not offered to the hook.
ir_value *ir_phi(ir_builder *b, const ir_type *type);

// What is built next runs only if the condition holds. Gives the block to continue in afterwards, whose PHIs have the
// operand for a false condition first.
ir_block *ir_begin_if(ir_builder *b, ir_value *condition);
void ir_continue_in(ir_builder *b, ir_block *block);

// What is built between these two runs at least once. The loop's PHIs have the operand for the first turn first.
ir_block *ir_begin_loop(ir_builder *b);
void ir_repeat_while(ir_builder *b, ir_value *condition, ir_block *loop);

// Drops the instructions that nothing needs, and counts the uses of the rest.
void ir_remove_dead_code(ir_function *function);

#endif
