// memcpy, memmove and memset, as loads and stores: all of them for a small constant size, and otherwise in loops.
#include "select/select.h"

enum { MOST_UNROLLED_PIECES = 32, WIDEST_STEP = 16 };

// Copies the bytes from `start` to `end`, which is a multiple of `step` after it.
static void copy_in_loop(ir_builder *b, const ir_value *copy, ir_value *start, ir_value *end, uint32_t step,
                         bool is_backwards) {
    ir_value *has_work = start == end ? ir_number(b->function, ir_i1, 0) : ir_binary(b, IR_NE, start, end);
    if (ir_is_number(has_work, 0))
        return;
    ir_block *after = has_work->op == IR_NUMBER ? NULL : ir_begin_if(b, has_work), *loop = ir_begin_loop(b);
    ir_value *reached = ir_phi(b, start->type);
    reached->operands[0] = is_backwards ? end : start;
    reached->operands[1] = ir_with_number(b, is_backwards ? IR_SUB : IR_ADD, reached, step);

    uint32_t size = MIN(step, sizeof(uint64_t));
    ir_value *offsets[WIDEST_STEP / sizeof(uint64_t)], *pieces[COUNT_OF(offsets)];
    for (uint32_t i = 0; i < step / size; i++) {
        offsets[i] = ir_with_number(b, IR_ADD, is_backwards ? reached->operands[1] : reached, (uint64_t)i * size);
        pieces[i] = ir_read_for_copy(b, copy, offsets[i], i ? size : step, ir_integer_type(b, 8 * size));
    }
    for (uint32_t i = 0; i < step / size; i++)
        ir_write_for_copy(b, copy, offsets[i], i ? size : step, pieces[i]);
    ir_repeat_while(b, ir_binary(b, IR_NE, reached->operands[1], is_backwards ? start : end), loop);
    if (after)
        ir_continue_in(b, after);
}

static void copy_in_order(ir_builder *b, const ir_value *copy, bool is_backwards) {
    uint32_t step = MIN(copy->access.alignment, WIDEST_STEP);
    ir_value *size = copy->operands[2], *bulk = ir_with_number(b, IR_AND, size, -(uint64_t)step);
    if (is_backwards)
        copy_in_loop(b, copy, bulk, size, 1, true);
    copy_in_loop(b, copy, ir_number(b->function, size->type, 0), bulk, step, is_backwards);
    if (!is_backwards)
        copy_in_loop(b, copy, bulk, size, 1, false);
}

static ir_value *generic_address(ir_builder *b, ir_value *pointer) {
    bool is_generic = pointer->type->address_space == SELECT_GENERIC_SPACE;
    return is_generic ? pointer : ir_cast(b, IR_ADDRSPACECAST, pointer, ir_pointer_type(b, SELECT_GENERIC_SPACE));
}

static ir_value *expand_copy(ir_builder *b, ir_value *copy) {
    if (copy->op < IR_MEMCPY || copy->op > IR_MEMSET)
        return NULL;
    ir_value *to = copy->operands[0], *from = copy->operands[1], *size = copy->operands[2];
    if (size->op == IR_NUMBER && size->bits <= MOST_UNROLLED_PIECES * MIN(copy->access.alignment, sizeof(uint64_t))) {
        ir_unroll_copy(b, copy, NULL, 0);
        return copy;
    }
    if (copy->op != IR_MEMMOVE || from->type->address_space == select_of(b)->target->launch_space) {
        copy_in_order(b, copy, false);
        return copy;
    }
    if (to->type->address_space != from->type->address_space) {
        to = generic_address(b, to);
        from = generic_address(b, from);
    }
    ir_block *ways[] = {ir_add_block(b), ir_add_block(b)}, *after = ir_add_block(b);
    ir_branch(b, ir_binary(b, IR_ULE, to, from), ways[0], ways[1]);
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        b->block = ways[i];
        copy_in_order(b, copy, i);
        ir_continue_in(b, after);
    }
    return copy;
}

void select_expand_copies(selector *s) {
    const ir_function *function = s->builder.function;
    if (ir_has_op(function, IR_MEMCPY) || ir_has_op(function, IR_MEMMOVE) || ir_has_op(function, IR_MEMSET))
        ir_rewrite(&s->builder, expand_copy, NULL);
}
