// Rewrites that look at an instruction together with those that give its operands: constants move out of addresses to
// where an access can take them, products fuse with sums where the flags allow, and what has been computed is reused.
#include "select/improve/reuse.h"

enum { DEEPEST_OFFSET = 6, SMALL = 1 << 30 };

typedef struct combiner {
    select_known known;
    uint32_t *limits; // by id, as far as `last_id`: a number that an integer is below, or 0
    uint32_t last_id;
} combiner;

// Addresses

static uint64_t signed_bits(const ir_value *number) {
    return (uint64_t)number_sign_extend(number->bits, number->type->bits);
}

static ir_value *peel(ir_builder *b, ir_value *x, uint32_t no_wrap, const ir_type *type, uint64_t *constant,
                      unsigned depth);

// A sum that doesn't wrap as unsigned still doesn't with a constant less. A signed one might, so there the extension
// moves down to the terms.
static ir_value *peel_extension(ir_builder *b, ir_value *x, uint64_t *constant, unsigned depth) {
    ir_value *narrow = x->operands[0];
    ir_value *rest = x->op == IR_ZEXT ? peel(b, narrow, IR_NO_UNSIGNED_WRAP, narrow->type, constant, depth) : NULL;
    if (rest)
        return ir_cast(b, IR_ZEXT, rest, x->type);
    return x->op == IR_SEXT || x->flags & IR_NOT_NEGATIVE ? peel(b, narrow, IR_NO_SIGNED_WRAP, x->type, constant, depth)
                                                          : NULL;
}

// Gives `x` in that type, without the constant that is added somewhere inside it; or NULL if there is none. Only
// operations with the flag `no_wrap`, if that isn't 0, are looked into. `*constant` starts as 0.
static ir_value *peel(ir_builder *b, ir_value *x, uint32_t no_wrap, const ir_type *type, uint64_t *constant,
                      unsigned depth) {
    if ((x->op == IR_SEXT || x->op == IR_ZEXT) && !no_wrap)
        return peel_extension(b, x, constant, depth);
    bool is_exact = (x->flags & no_wrap) == no_wrap;
    bool is_sum = x->op == IR_ADD ? is_exact : x->op == IR_OR && x->flags & IR_DISJOINT;
    bool is_scaled = (x->op == IR_MUL || x->op == IR_SHL) && is_exact && x->operands[1]->op == IR_NUMBER;
    if (depth == DEEPEST_OFFSET || !(is_sum || is_scaled))
        return NULL;
    ir_value *y = x->operands[1], *first = peel(b, x->operands[0], no_wrap, type, constant, depth + 1), *second = NULL;
    uint64_t own = y->op != IR_NUMBER ? 0 : no_wrap == IR_NO_UNSIGNED_WRAP ? y->bits : signed_bits(y);
    if (is_scaled) {
        own = x->op == IR_MUL ? own : (uint64_t)1 << own % 64;
        *constant *= own;
        return first ? ir_with_number(b, IR_MUL, first, own) : NULL;
    }
    second = y->op == IR_NUMBER ? ir_number(b->function, type, 0) : peel(b, y, no_wrap, type, &own, depth + 1);
    *constant += own;
    if (!first && !second)
        return NULL;
    first = first ? first : ir_resize(b, x->operands[0], type, true);
    return ir_binary(b, IR_ADD, first, second ? second : ir_resize(b, y, type, true));
}

// No object outside the global space has 2^30 bytes. An index that stays in bounds there is too small to have wrapped
// when a small constant was added, whatever the flags of that sum.
static ir_value *peel_small_index(ir_builder *b, const ir_value *address, uint64_t *constant) {
    uint32_t space = address->type->address_space;
    if (!(address->flags & IR_IN_BOUNDS) || space == SELECT_GENERIC_SPACE ||
        space == select_of(b)->target->global_space)
        return NULL;
    const ir_value *index = address->operands[1];
    bool is_scaled = index->op == IR_MUL && index->operands[1]->op == IR_NUMBER;
    uint64_t scale = is_scaled ? index->operands[1]->bits : 1, own = 0;
    index = is_scaled ? index->operands[0] : index;
    if ((index->op != IR_ZEXT && index->op != IR_SEXT) || index->operands[0]->type->simple != IR_I32 || scale >= SMALL)
        return NULL;
    ir_value *rest = peel(b, index->operands[0], 0, ir_i32, &own, 0);
    if (!rest || (int32_t)own <= -SMALL || (int32_t)own >= SMALL)
        return NULL;
    *constant = (uint64_t)(int32_t)own * scale;
    return ir_with_number(b, IR_MUL, ir_cast(b, IR_SEXT, rest, index->type), scale);
}

static ir_value *without_offset(ir_builder *b, const ir_value *address) {
    return ir_address(b->function, address->type, (ir_symbol){address->symbol->global, address->symbol->name, 0});
}

static ir_value *combine_address(ir_builder *b, ir_value *value) {
    if (value->operands[1]->op == IR_NUMBER)
        return NULL;
    int64_t outer;
    uint64_t inner = 0;
    ir_value *base = ir_split_offset(value->operands[0], &outer),
             *offset = peel(b, value->operands[1], 0, value->operands[1]->type, &inner, 0);
    offset = offset ? offset : peel_small_index(b, value, &inner);
    offset = offset ? offset : value->operands[1];
    value->flags = 0; // so that equal addresses are found to be equal
    if (base->op == IR_ADDRESS && base->symbol->offset) {
        outer = base->symbol->offset;
        base = without_offset(b, base);
    }
    int64_t total = number_sign_extend(inner + (uint64_t)outer, offset->type->bits);
    if ((base == value->operands[0] && offset == value->operands[1]) || total != (int32_t)total)
        return NULL;
    return ir_offset_pointer(b, ir_binary(b, IR_PTRADD, base, offset), total);
}

// Generic pointers into one variable share the cast of its address, unless that is global and so costs nothing. No
// other base will do, since it might lie outside its space, where a cast means nothing.
static ir_value *combine_cast(ir_builder *b, ir_value *cast) {
    const ir_value *address = cast->operands[0];
    if (cast->type->address_space != SELECT_GENERIC_SPACE || address->op != IR_ADDRESS || !address->symbol->offset ||
        address->type->address_space == select_of(b)->target->global_space)
        return NULL;
    ir_value *start = ir_cast(b, IR_ADDRSPACECAST, without_offset(b, address), cast->type);
    return ir_offset_pointer(b, start, address->symbol->offset);
}

// Integers

#define NO_LIMIT ((uint64_t)1 << 31)

static uint64_t limit_of(const combiner *c, const ir_value *x) {
    if (x->op == IR_NUMBER)
        return MIN(x->bits, NO_LIMIT - 1) + 1;
    return x->id <= c->last_id && c->limits[x->id] ? c->limits[x->id] : NO_LIMIT;
}

static uint64_t find_limit(const combiner *c, const ir_value *value) {
    if (value->op == IR_MATCHED)
        return value->pattern->limit ? value->pattern->limit : NO_LIMIT;
    const ir_value *x = value->operands[0], *y = value->operands[value->operand_count - 1];
    uint64_t first = limit_of(c, x), second = limit_of(c, y);
    switch (value->op) {
    case IR_ADD:
    case IR_OR:
    case IR_XOR:
        return first + second - 1;
    case IR_MUL:
        return (first - 1) * (second - 1) + 1;
    case IR_SHL:
        return second <= 32 ? ((first - 1) << (second - 1)) + 1 : NO_LIMIT;
    case IR_LSHR:
        return y->op == IR_NUMBER && y->bits < 32 ? (((first < NO_LIMIT ? first : 2 * NO_LIMIT) - 1) >> y->bits) + 1
                                                  : first;
    case IR_AND:
    case IR_UMIN:
    case IR_UREM:
        return MIN(first, second);
    case IR_UDIV:
        return first;
    case IR_ZEXT:
        return (uint64_t)1 << x->type->bits;
    default:
        return NO_LIMIT;
    }
}

// Thread numbers are small, so much of what is computed from them can't wrap, though the IR doesn't say so.
static void note_limit(const combiner *c, ir_value *value) {
    uint64_t limit =
        value->id <= c->last_id && (value->operand_count || value->op == IR_MATCHED) ? find_limit(c, value) : NO_LIMIT;
    if (limit >= NO_LIMIT)
        return;
    c->limits[value->id] = (uint32_t)limit;
    if (value->op == IR_ADD || value->op == IR_MUL || value->op == IR_SHL)
        value->flags |= IR_NO_SIGNED_WRAP | IR_NO_UNSIGNED_WRAP;
}

// A short dividend has a shorter reciprocal.
static ir_value *note_dividend(ir_builder *b, ir_value *division) {
    uint64_t limit = division->type->simple == IR_I32 ? limit_of(b->user, division->operands[0]) : NO_LIMIT;
    division->dividend_bits = limit < NO_LIMIT ? 64 - (uint32_t)__builtin_clzll(limit) : 0;
    return NULL;
}

// A test of x & (c << n) is one of (x >> n) & c, whose shift other tests can share.
static ir_value *combine_bit_test(ir_builder *b, ir_value *test) {
    const ir_value *masked = test->operands[0];
    for (uint32_t i = 0; i < 2 && masked->op == IR_AND && masked->uses == 1 && ir_is_number(test->operands[1], 0);
         i++) {
        const ir_value *mask = masked->operands[i];
        if (mask->op == IR_SHL && mask->operands[0]->op == IR_NUMBER && mask->uses == 1) {
            ir_value *moved = ir_binary(b, IR_LSHR, masked->operands[!i], mask->operands[1]);
            return ir_binary(b, test->op, ir_binary(b, IR_AND, moved, mask->operands[0]), test->operands[1]);
        }
    }
    return NULL;
}

// Floats

static bool is_fusable(const ir_value *x) {
    return x->op == IR_FMUL && x->flags & IR_ALLOW_CONTRACTION;
}

static ir_value *fuse(ir_builder *b, ir_value *sum) {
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

static ir_value *combine_division(ir_builder *b, ir_value *value) {
    ir_value *y = value->operands[1], *result = NULL;
    if (!ir_is_number(value->operands[0], ir_float(b, value->type, 1)->bits))
        return NULL;
    if (y->op == IR_SQRT && y->flags & IR_APPROXIMATE)
        result = as_operation(b, value, IR_RECIPROCAL_SQRT, y->operands, 1);
    return result ? result : as_operation(b, value, IR_RECIPROCAL, &y, 1);
}

static ir_value *combine_pack(ir_builder *b, ir_value *value) {
    const ir_value *low = value->operands[0], *high = value->operands[1];
    if (low->op != IR_FPTRUNC || high->op != IR_FPTRUNC || low->operands[0]->type->simple != IR_F32 ||
        high->operands[0]->type->simple != IR_F32)
        return NULL;
    return as_operation(b, value, IR_ROUND_PAIR, IR_VALUES(low->operands[0], high->operands[0]));
}

// The pass

static ir_hook *const combiners[IR_OP_COUNT] = {
    [IR_PTRADD] = combine_address,
    [IR_UDIV] = note_dividend,
    [IR_UREM] = note_dividend,
    [IR_FADD] = fuse,
    [IR_FSUB] = fuse,
    [IR_EQ] = combine_bit_test,
    [IR_NE] = combine_bit_test,
    [IR_FDIV] = combine_division,
    [IR_PACK] = combine_pack,
    [IR_ADDRSPACECAST] = combine_cast,
};

static ALWAYS_INLINE ir_value *combine(ir_builder *b, ir_value *value) {
    combiner *c = b->user;
    if (value->flags & IR_HAS_EFFECTS)
        return NULL;
    if (ir_has_trait(value, IR_IS_ORDERED))
        return value->op == IR_ASSEMBLY ? select_reuse_assembly(b, &c->known, value) : NULL;
    if (value->type->simple == IR_I32 && value->type->kind == IR_TYPE_INTEGER)
        note_limit(c, value);
    ir_value *result = combiners[value->op] ? combiners[value->op](b, value) : NULL;
    return result ? result : select_reuse(b, &c->known, value);
}

void select_combine(selector *s) {
    ir_function *function = s->builder.function;
    uint32_t size = (uint32_t)number_power_of_two_above(function->value_count + function->value_count / 2 + 2);
    ir_value **slots = ir_zeroed_scratch(function, size * (sizeof(ir_value *) + sizeof(uint32_t)));
    combiner c = {select_no_known(slots, size), (uint32_t *)(slots + size), size - 1};
    ir_rewrite_blocks(&s->builder, combine, &c);
    if (c.known.has_hoisted)
        select_move_hoisted(function);
    ir_finish_rewrite(&s->builder);
}
