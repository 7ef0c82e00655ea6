// The atomics that a target lacks, as loops around the compare-and-swap that it has. From here on a cmpxchg gives only
// the old value, and all atomics but additions of floats are on integers.
#include "select/split/split.h"

enum { SMALLEST_SWAP = 4 }; // in bytes

ir_value *select_updated(ir_builder *b, const ir_value *atomic, ir_value *old, ir_value *operand) {
    static const uint8_t operations[IR_UPDATE_COUNT] = {
        [IR_UPDATE_ADD] = IR_ADD,           [IR_UPDATE_SUB] = IR_SUB,
        [IR_UPDATE_AND] = IR_AND,           [IR_UPDATE_OR] = IR_OR,
        [IR_UPDATE_XOR] = IR_XOR,           [IR_UPDATE_MAX] = IR_SMAX,
        [IR_UPDATE_MIN] = IR_SMIN,          [IR_UPDATE_UMAX] = IR_UMAX,
        [IR_UPDATE_UMIN] = IR_UMIN,         [IR_UPDATE_FADD] = IR_FADD,
        [IR_UPDATE_FSUB] = IR_FSUB,         [IR_UPDATE_FMAX] = IR_MAXNUM,
        [IR_UPDATE_FMIN] = IR_MINNUM,       [IR_UPDATE_FMAXIMUM] = IR_MAXIMUM,
        [IR_UPDATE_FMINIMUM] = IR_MINIMUM,  [IR_UPDATE_FMAXIMUMNUM] = IR_MAXNUM,
        [IR_UPDATE_FMINIMUMNUM] = IR_MINNUM};
    ir_value *zero = ir_number(b->function, old->type, 0), *condition;
    switch (atomic->access.update) {
    case IR_UPDATE_XCHG:
        return operand;
    case IR_UPDATE_NAND:
        return ir_not(b, ir_binary(b, IR_AND, old, operand));
    case IR_UPDATE_UINC_WRAP:
        condition = ir_binary(b, IR_UGE, old, operand);
        return ir_select(b, condition, zero, ir_with_number(b, IR_ADD, old, 1));
    case IR_UPDATE_UDEC_WRAP:
        return ir_binary(b, IR_UMIN, ir_with_number(b, IR_SUB, old, 1), operand);
    case IR_UPDATE_USUB_COND:
    case IR_UPDATE_USUB_SAT:
        condition = ir_binary(b, IR_UGE, old, operand);
        return ir_select(b, condition, ir_binary(b, IR_SUB, old, operand),
                         atomic->access.update == IR_UPDATE_USUB_SAT ? zero : old);
    default:
        return ir_binary(b, operations[atomic->access.update], old, operand);
    }
}

// A cell is the aligned integer that is swapped, of which the value may be only a field.
typedef struct cell {
    ir_value *pointer, *shift, *mask;
    const ir_type *type, *field;
} cell;

static ir_value *in_place(ir_builder *b, const cell *c, ir_value *field) {
    return ir_binary(b, IR_SHL, ir_resize(b, ir_as_integer(b, field), c->type, false), c->shift);
}

static cell cell_of(ir_builder *b, const ir_value *atomic) {
    const ir_type *field = ir_integer_type(b, (uint32_t)ir_total_bits(atomic->type));
    cell c = {atomic->operands[0], ir_number(b->function, field, 0), NULL, field, field};
    if (field->store_size >= SMALLEST_SWAP)
        return c;
    uint64_t unknown = atomic->access.alignment >= SMALLEST_SWAP ? 0 : SMALLEST_SWAP - 1;
    ir_value *offset = ir_with_number(b, IR_AND, ir_as_integer(b, c.pointer), unknown);
    c.pointer =
        ir_binary(b, IR_PTRADD, c.pointer, ir_binary(b, IR_SUB, ir_number(b->function, offset->type, 0), offset));
    c.shift = ir_with_number(b, IR_SHL, ir_resize(b, offset, ir_i32, false), 3);
    c.type = ir_i32;
    c.mask = in_place(b, &c, ir_all_ones(b, field));
    return c;
}

static ir_value *field_of(ir_builder *b, const cell *c, ir_value *whole, const ir_type *type) {
    return ir_reinterpret(b, ir_resize(b, ir_binary(b, IR_LSHR, whole, c->shift), c->field, false), type);
}

// With two values it is a cmpxchg.
static ir_value *on_cell(ir_builder *b, const ir_value *model, const cell *c, ir_value *x, ir_value *y) {
    ir_value *draft = ir_redraft(b, model, c->type, (ir_value *[]){c->pointer, x, y}, y ? 3 : 2);
    draft->op = y ? IR_CMPXCHG : IR_ATOMICRMW;
    draft->access.alignment = (uint32_t)c->type->store_size;
    return ir_emit(b, draft);
}

// What the cell is to hold. A sum is right in place, since carries only go upwards.
static ir_value *updated_cell(ir_builder *b, const ir_value *atomic, const cell *c, ir_value *whole) {
    ir_value *old = field_of(b, c, whole, atomic->type), *x = atomic->operands[1], *bits;
    if (atomic->op == IR_CMPXCHG)
        bits = in_place(b, c, ir_select(b, ir_binary(b, IR_EQ, old, x), atomic->operands[2], old));
    else if (atomic->access.update == IR_UPDATE_ADD)
        bits = ir_binary(b, IR_ADD, whole, in_place(b, c, x));
    else
        bits = in_place(b, c, select_updated(b, atomic, old, x));
    return c->mask ? ir_binary(b, IR_XOR, whole, ir_binary(b, IR_AND, ir_binary(b, IR_XOR, whole, bits), c->mask))
                   : bits;
}

// The first guess may be stale or torn, since the swap checks it. Only what a swap gave is ever the result: a cmpxchg
// that is to fail swaps the cell with itself.
static ir_value *swap_until_done(ir_builder *b, const ir_value *atomic, const cell *c) {
    ir_value *guess = ir_load(b, c->type, c->pointer, (uint32_t)c->type->store_size);
    ir_block *loop = ir_begin_loop(b);
    ir_value *expected = select_new_phi(b, c->type, 2);
    ir_value *found = on_cell(b, atomic, c, expected, updated_cell(b, atomic, c, expected));
    select_set_incoming(b, expected, 0, guess);
    select_set_incoming(b, expected, 1, found);
    ir_repeat_while(b, ir_binary(b, IR_NE, found, expected), loop);
    return found;
}

static ir_value *expand(ir_builder *b, const ir_value *atomic) {
    cell c = cell_of(b, atomic);
    ir_update update = atomic->op == IR_CMPXCHG ? IR_UPDATE_XCHG : atomic->access.update;
    if (!c.mask || (update != IR_UPDATE_AND && update != IR_UPDATE_OR && update != IR_UPDATE_XOR))
        return field_of(b, &c, swap_until_done(b, atomic, &c), atomic->type);
    ir_value *bits = in_place(b, &c, atomic->operands[1]);
    bits = update == IR_UPDATE_AND ? ir_binary(b, IR_OR, bits, ir_not(b, c.mask)) : bits;
    return field_of(b, &c, on_cell(b, atomic, &c, bits, NULL), atomic->type);
}

static ir_value *on_integers(ir_builder *b, const ir_value *atomic, const ir_type *type) {
    ir_value *draft = ir_redraft(b, atomic, type, atomic->operands, atomic->operand_count);
    for (uint32_t i = 1; i < draft->operand_count; i++)
        draft->operands[i] = ir_as_integer(b, draft->operands[i]);
    draft->type = draft->operands[1]->type;
    return ir_reinterpret(b, ir_emit(b, draft), type);
}

static ir_value *with_success(ir_builder *b, const ir_value *swap) {
    ir_value *result = select_new_parts(b, swap->type), *old = on_integers(b, swap, swap->operands[1]->type);
    select_set_part(result, 0, old);
    select_set_part(result, 1, ir_binary(b, IR_EQ, old, swap->operands[1]));
    return result;
}

// A load is a swap that changes nothing, and a store an exchange.
static ir_value *as_update(ir_builder *b, ir_value *access) {
    ir_value *pointer = *ir_pointer_of(access);
    ir_value *x = access->op == IR_STORE ? access->operands[0] : ir_number(b->function, access->type, 0);
    ir_value *draft = ir_redraft(b, access, x->type, (ir_value *[]){pointer, x, x}, access->op == IR_STORE ? 2 : 3);
    draft->op = access->op == IR_STORE ? IR_ATOMICRMW : IR_CMPXCHG;
    draft->access.update = IR_UPDATE_XCHG;
    return ir_emit(b, draft);
}

ir_value *select_split_atomic(ir_builder *b, ir_value *atomic) {
    const selector *s = select_of(b);
    const ir_type *type = atomic->type;
    if (atomic->op == IR_LOAD || atomic->op == IR_STORE)
        return as_update(b, atomic);
    bool is_like_cuda = atomic->access.ordering == IR_SEQUENTIAL && atomic->access.scope == IR_SCOPE_SYSTEM;
    if (s->options->relaxes_atomics && is_like_cuda && atomic->block) {
        atomic->access.ordering = IR_MONOTONIC;
        atomic->access.scope = IR_SCOPE_DEVICE;
    }
    if (type->kind == IR_TYPE_STRUCT)
        return with_success(b, atomic);
    uint64_t bits = ir_total_bits(type);
    if (!number_is_power_of_two(bits) || bits < 8 || bits > 128 || atomic->access.alignment < bits / 8)
        select_fail(b, "an atomic access has 1, 2, 4, 8 or 16 bytes, and is aligned to that size");
    bool only_moves = atomic->op == IR_CMPXCHG || atomic->access.update == IR_UPDATE_XCHG;
    if (only_moves && type->kind != IR_TYPE_INTEGER)
        return on_integers(b, atomic, type);
    if (only_moves && select_is_split(type))
        return s->target->split(b, atomic);
    if (!only_moves && atomic->access.update == IR_UPDATE_SUB) {
        atomic->access.update = IR_UPDATE_ADD;
        atomic->operands[1] = ir_binary(b, IR_SUB, ir_number(b->function, type, 0), atomic->operands[1]);
    }
    bool is_native = atomic->op == IR_CMPXCHG ? type->store_size >= SMALLEST_SWAP : s->target->has_atomic(s, atomic);
    return is_native ? NULL : expand(b, atomic);
}
