// Rewrites that look at an instruction together with those that give its operands: constants move out of addresses to
// where an access can take them, products fuse with sums where the flags allow, and what has been computed is reused.
#include "select/select.h"
#include "support/table/hash.h"

enum { DEEPEST_OFFSET = 4 };

// An open-addressed set of the pure instructions so far. One that comes later takes the place of its equal.
typedef struct combiner {
    ir_value **known;
    uint32_t mask, room;
} combiner;

// Addresses

static uint64_t signed_bits(const ir_value *number) {
    return (uint64_t)number_sign_extend(number->bits, number->type->bits);
}

static bool adds_number(const ir_value *x, uint32_t no_wrap) {
    bool adds = x->op == IR_ADD ? (x->flags & no_wrap) == no_wrap : x->op == IR_OR && x->flags & IR_DISJOINT;
    return adds && x->operands[1]->op == IR_NUMBER;
}

// An extension distributes over a sum that doesn't wrap.
static ir_value *peel_extension(ir_builder *b, ir_value *x, uint64_t *constant) {
    const ir_value *sum = x->operands[0];
    bool is_signed = x->op == IR_SEXT || (x->flags & IR_NOT_NEGATIVE && !adds_number(sum, IR_NO_UNSIGNED_WRAP));
    if (!adds_number(sum, is_signed ? IR_NO_SIGNED_WRAP : IR_NO_UNSIGNED_WRAP))
        return x;
    *constant = is_signed ? signed_bits(sum->operands[1]) : sum->operands[1]->bits;
    ir_value *extension = ir_draft(b, is_signed ? IR_SEXT : IR_ZEXT, x->type, sum->operands, 1);
    return ir_emit(b, extension);
}

// Gives an offset without the constant that is added somewhere inside it. `*constant` starts as 0.
static ir_value *peel(ir_builder *b, ir_value *x, uint64_t *constant, unsigned depth) {
    if (x->op == IR_SEXT || x->op == IR_ZEXT)
        return peel_extension(b, x, constant);
    bool is_sum = x->op == IR_ADD || (x->op == IR_OR && x->flags & IR_DISJOINT);
    bool is_scaled = (x->op == IR_MUL || x->op == IR_SHL) && x->operands[1]->op == IR_NUMBER;
    if (depth == DEEPEST_OFFSET || !(is_sum || is_scaled))
        return x;
    ir_value *y = x->operands[1], *first = peel(b, x->operands[0], constant, depth + 1);
    if (is_scaled) {
        *constant *= x->op == IR_MUL ? y->bits : (uint64_t)1 << y->bits % 64;
        return first == x->operands[0] ? x : ir_binary(b, x->op, first, y);
    }
    uint64_t own = y->op == IR_NUMBER ? y->bits : 0;
    ir_value *second = y->op == IR_NUMBER ? NULL : peel(b, y, &own, depth + 1);
    *constant += own;
    return !second ? first : first == x->operands[0] && second == y ? x : ir_binary(b, IR_ADD, first, second);
}

static ir_value *combine_address(ir_builder *b, ir_value *value) {
    if (value->operands[1]->op == IR_NUMBER)
        return NULL;
    int64_t outer;
    uint64_t inner = 0;
    ir_value *base = ir_split_offset(value->operands[0], &outer), *offset = peel(b, value->operands[1], &inner, 0);
    if (base->op == IR_ADDRESS && base->symbol->offset) {
        outer = base->symbol->offset;
        base = ir_address(b->function, base->type, (ir_symbol){base->symbol->global, base->symbol->name, 0});
    }
    int64_t total = number_sign_extend(inner + (uint64_t)outer, offset->type->bits);
    if ((base == value->operands[0] && offset == value->operands[1]) || total != (int32_t)total)
        return NULL;
    return ir_offset_pointer(b, ir_binary(b, IR_PTRADD, base, offset), total);
}

// Floats

static bool is_fusable(const ir_value *x) {
    return x->op == IR_FMUL && x->flags & IR_ALLOW_CONTRACTION;
}

static ir_value *fuse(ir_builder *b, const ir_value *sum) {
    ir_value *x = sum->operands[0], *y = sum->operands[1];
    if (!(sum->flags & IR_ALLOW_CONTRACTION) || !(is_fusable(x) || is_fusable(y)) ||
        !select_find(select_of(b), IR_FMA, sum->type, sum->type, 0))
        return NULL;
    bool is_first = is_fusable(x) && !(is_fusable(y) && y->uses < x->uses), subtracts = sum->op == IR_FSUB;
    ir_value *const *factors = (is_first ? x : y)->operands;
    ir_value *factor = subtracts && !is_first ? ir_unary(b, IR_FNEG, factors[0]) : factors[0];
    ir_value *addend = !is_first ? x : subtracts ? ir_unary(b, IR_FNEG, y) : y;
    return ir_build(b, IR_FMA, sum->type, IR_VALUES(factor, factors[1], addend));
}

static ir_value *as_operation(ir_builder *b, const ir_value *model, ir_op op, ir_value *const *operands,
                              uint32_t count) {
    if (!select_find(select_of(b), op, model->type, operands[0]->type, model->flags))
        return NULL;
    ir_value *draft = ir_redraft(b, model, model->type, operands, count);
    draft->op = (uint8_t)op;
    return ir_emit(b, draft);
}

static ir_value *combine_division(ir_builder *b, const ir_value *value) {
    ir_value *y = value->operands[1], *result = NULL;
    if (!ir_is_number(value->operands[0], ir_float(b, value->type, 1)->bits))
        return NULL;
    if (y->op == IR_SQRT && y->flags & IR_APPROXIMATE)
        result = as_operation(b, value, IR_RECIPROCAL_SQRT, y->operands, 1);
    return result ? result : as_operation(b, value, IR_RECIPROCAL, &y, 1);
}

static ir_value *combine_pack(ir_builder *b, const ir_value *value) {
    const ir_value *low = value->operands[0], *high = value->operands[1];
    if (low->op != IR_FPTRUNC || high->op != IR_FPTRUNC || low->operands[0]->type->simple != IR_F32 ||
        high->operands[0]->type->simple != IR_F32)
        return NULL;
    return as_operation(b, value, IR_PACK, IR_VALUES(low->operands[0], high->operands[0]));
}

// Reuse

static uint64_t key_of(const ir_value *operand) {
    if (operand->op == IR_ADDRESS)
        return (operand->symbol->global ? operand->symbol->global->index : 0) + (uint64_t)operand->symbol->offset;
    return operand->op == IR_NUMBER ? operand->bits : operand->id;
}

static bool is_same_operand(const ir_value *x, const ir_value *y) {
    if (x == y || x->op != y->op || !ir_types_equal(x->type, y->type))
        return x == y;
    if (x->op == IR_ADDRESS)
        return x->symbol->global == y->symbol->global && x->symbol->offset == y->symbol->offset &&
               slice_equal(x->symbol->name, y->symbol->name);
    return x->op == IR_NUMBER && x->bits == y->bits;
}

static bool is_same(const ir_value *x, const ir_value *y) {
    if (x->op != y->op || x->bits != y->bits || x->flags != y->flags || x->operand_count != y->operand_count)
        return false;
    for (uint32_t i = 0; i < x->operand_count; i++)
        if (!is_same_operand(x->operands[i], y->operands[i]))
            return false;
    return ir_types_equal(x->type, y->type);
}

static ir_value *reuse(ir_builder *b, ir_value *value) {
    combiner *c = b->user;
    uint64_t hash = value->op + (value->op == IR_MATCHED ? value->pattern->opcode : 0);
    for (uint32_t i = 0; i < value->operand_count; i++)
        hash = hash_mix(hash, key_of(value->operands[i]));
    size_t place = hash_to_bits(hash, 32) & c->mask;
    while (c->known[place] && !is_same(c->known[place], value))
        place = (place + 1) & c->mask;
    ir_value *earlier = c->known[place];
    if (earlier && (earlier->block == b->block ||
                    graph_dominates(ir_dominators(b->function), earlier->block->index, b->block->index)))
        return earlier;
    if (earlier || c->room) {
        c->room -= !earlier;
        c->known[place] = value;
    }
    return NULL;
}

static ir_value *combine(ir_builder *b, ir_value *value) {
    ir_value *result = NULL;
    if (ir_has_trait(value, IR_IS_ORDERED) || value->flags & IR_HAS_EFFECTS)
        return NULL;
    if (value->op == IR_PTRADD)
        result = combine_address(b, value);
    else if (value->op == IR_FADD || value->op == IR_FSUB)
        result = fuse(b, value);
    else if (value->op == IR_FDIV)
        result = combine_division(b, value);
    else if (value->op == IR_PACK)
        result = combine_pack(b, value);
    return result ? result : reuse(b, value);
}

void select_combine(selector *s) {
    ir_function *function = s->builder.function;
    uint32_t size = (uint32_t)number_power_of_two_above(function->value_count + function->value_count / 2 + 2);
    combiner c = {arena_array(function->arena, ir_value *, size), size - 1, size / 3 * 2};
    select_rewrite(s, combine, &c);
}
