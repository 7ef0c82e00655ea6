// Integers that don't fill their registers, and the operations on integers that take several instructions.
#include "select/legalise/legalise.h"

// Narrow integers

static const ir_type *container_of(const ir_type *type) {
    return &ir_simple_types[select_container(type)];
}

ir_value *select_any_extend(ir_builder *b, ir_value *x, const ir_type *type) {
    if (x->op == IR_TRUNC)
        return select_any_extend(b, x->operands[0], type);
    return ir_resize(b, ir_cast(b, IR_BITCAST, x, container_of(x->type)), type, false);
}

// A load that nothing else uses extends as it loads. Expansions may use a value more often than was counted.
static ir_value *extend_load(ir_builder *b, const ir_value *extension, ir_value *load) {
    if (!select_of(b)->has_counted_uses || load->type->bits > 16 || load->op != IR_LOAD || load->uses != 1 ||
        !extension->block || load->access.size || load->access.alignment < load->type->store_size ||
        select_is_narrow(extension->type))
        return NULL;
    load->access.size = (uint8_t)load->type->store_size;
    load->flags |= extension->op == IR_SEXT ? IR_SIGN_EXTENDS : 0;
    load->type = extension->type;
    load->uses = 0;
    return load;
}

static NOINLINE ir_value *extend_narrow(ir_builder *b, const ir_value *extension, ir_value *x) {
    const ir_type *type = extension->type, *container = container_of(type);
    bool is_signed = extension->op == IR_SEXT;
    if (x->type->bits == 1)
        return ir_select(b, x, ir_number(b->function, type, is_signed ? UINT64_MAX : 1),
                         ir_number(b->function, type, 0));
    ir_value *result = extend_load(b, extension, x);
    if (result)
        return result;
    result = select_any_extend(b, x, container);
    uint32_t gap = container->bits - x->type->bits;
    if (is_signed)
        result = ir_with_number(b, IR_ASHR, ir_with_number(b, IR_SHL, result, gap), gap);
    else if (x->op != IR_LOAD) // which fills its register with zeros
        result = ir_with_number(b, IR_AND, result, number_low_bits(UINT64_MAX, x->type->bits));
    return ir_resize(b, result, type, false);
}

static const ir_type *promoted(const ir_type *type) {
    return !select_is_narrow(type) ? type : type->bits < 32 ? ir_i32 : ir_i64;
}

// This is the only use that `user` makes of `x`, so it counts as that does; see extend_load.
static ir_value *extend_operand(ir_builder *b, const ir_value *user, ir_value *x, const ir_type *type, bool is_signed) {
    if (x->type->bits == type->bits)
        return x;
    ir_value *extension = ir_draft(b, is_signed ? IR_SEXT : IR_ZEXT, type, &x, 1);
    extension->block = user->block;
    return ir_emit(b, extension);
}

static NOINLINE ir_value *promote(ir_builder *b, const ir_value *value) {
    ir_op op = value->op;
    bool is_signed = op == IR_SDIV || op == IR_SREM || op == IR_ASHR || (op >= IR_SGT && op <= IR_SLE) ||
                     op == IR_SMIN || op == IR_SMAX || op == IR_ABS || op == IR_SITOFP;
    const ir_type *type = ir_is_comparison(op) ? value->type : promoted(value->type);
    ir_value *draft = ir_redraft(b, value, type, value->operands, value->operand_count);
    draft->flags |= op == IR_ABS ? IR_NO_SIGNED_WRAP : 0;
    if (op == IR_UDIV || op == IR_UREM)
        draft->dividend_bits = value->type->bits;
    for (uint32_t i = 0; i < value->operand_count; i++) {
        ir_value *x = value->operands[i];
        draft->operands[i] = extend_operand(b, value, x, promoted(x->type), is_signed && !(op == IR_ASHR && i));
    }
    return ir_resize(b, ir_emit(b, draft), value->type, false);
}

static NOINLINE ir_value *select_truth(ir_builder *b, ir_value *condition, ir_value *if_true, ir_value *if_false) {
    if (ir_is_number(if_true, 1))
        return ir_binary(b, IR_OR, condition, if_false);
    ir_value *otherwise = ir_not(b, condition);
    if (ir_is_number(if_false, 1))
        return ir_binary(b, IR_OR, otherwise, if_true);
    otherwise = ir_binary(b, IR_AND, otherwise, if_false);
    return ir_binary(b, IR_OR, ir_binary(b, IR_AND, condition, if_true), otherwise);
}

static NOINLINE ir_value *truncate(ir_builder *b, ir_value *x, const ir_type *type) {
    if (type->bits == 1)
        return ir_with_number(b, IR_NE, ir_with_number(b, IR_AND, select_any_extend(b, x, promoted(x->type)), 1), 0);
    return select_container(type) == select_container(x->type) ? ir_cast(b, IR_BITCAST, x, type) : NULL;
}

ir_value *select_legalise_narrow(ir_builder *b, ir_value *value) {
    ir_value *x = value->operands[0];
    bool is_truth = x->type->bits == 1;
    switch (value->op) {
    case IR_ADD:
    case IR_SUB:
    case IR_MUL:
        return is_truth ? ir_binary(b, value->op == IR_MUL ? IR_AND : IR_XOR, x, value->operands[1]) : NULL;
    case IR_SHL:
        return is_truth ? x : NULL;
    case IR_SELECT:
        return value->type->bits == 1 ? select_truth(b, x, value->operands[1], value->operands[2]) : NULL;
    case IR_TRUNC:
        return truncate(b, x, value->type);
    case IR_ZEXT:
    case IR_SEXT:
        return select_is_narrow(x->type) ? extend_narrow(b, value, x) : NULL;
    case IR_EQ:
    case IR_NE:
        if (!is_truth)
            return select_is_narrow(x->type) ? promote(b, value) : NULL;
        x = ir_binary(b, IR_XOR, x, value->operands[1]);
        return value->op == IR_EQ ? ir_not(b, x) : x;
    case IR_UITOFP:
    case IR_SITOFP: // an expansion has less to do while it can see how short the integer is
        if (x->type->bits < 16 && !select_find(select_of(b), value->op, value->type, ir_i32, value->flags))
            return select_expand_float(b, value);
        return promote(b, value);
    case IR_FPTOUI:
    case IR_FPTOSI:
        return promote(b, value);
    case IR_FSHL:
    case IR_FSHR:
    case IR_CTTZ:
    case IR_FPTOUI_SAT:
    case IR_FPTOSI_SAT:
        return select_expand_integer(b, value);
    default: {
        bool ignores_garbage = value->op == IR_PACK || (value->op >= IR_AND && value->op <= IR_XOR);
        bool is_later = value->op == IR_CTLZ || value->op == IR_BSWAP || value->op == IR_BITREVERSE;
        return ignores_garbage || is_later || !select_is_narrow(x->type) ? NULL : promote(b, value);
    }
    }
}

// Any width

static ir_value *funnel_shift(ir_builder *b, const ir_value *value) {
    ir_value *high = value->operands[0], *low = value->operands[1];
    uint32_t width = value->type->bits;
    bool is_left = value->op == IR_FSHL, is_masked = number_is_power_of_two(width);
    ir_value *amount = value->operands[2];
    if (amount->op == IR_NUMBER) {
        uint64_t left = is_left ? amount->bits % width : width - amount->bits % width;
        if (left % width == 0)
            return is_left ? high : low;
        high = ir_with_number(b, IR_SHL, high, left);
        return ir_binary(b, IR_OR, high, ir_with_number(b, IR_LSHR, low, width - left));
    }
    if (width == 1)
        return is_left ? high : low;
    // The other side moves in two steps, since an amount of 0 would have it move by the whole width.
    amount = ir_with_number(b, is_masked ? IR_AND : IR_UREM, amount, width - is_masked);
    ir_value *rest = ir_binary(b, IR_SUB, ir_number(b->function, amount->type, width - 1), amount);
    high = ir_binary(b, IR_SHL, ir_with_number(b, IR_SHL, high, !is_left), is_left ? amount : rest);
    low = ir_binary(b, IR_LSHR, ir_with_number(b, IR_LSHR, low, is_left), is_left ? rest : amount);
    return ir_binary(b, IR_OR, high, low);
}

static double power_of_two(uint32_t exponent) {
    double result = 1;
    while (exponent--)
        result *= 2;
    return result;
}

static ir_value *saturating_conversion(ir_builder *b, const ir_value *value) {
    const ir_type *type = value->type;
    bool is_signed = value->op == IR_FPTOSI_SAT;
    ir_value *x = value->operands[0];
    x = x->type->bits < 32 ? select_resize_float(b, x, ir_f32) : x;
    double bound = power_of_two(type->bits - is_signed);
    ir_value *zero = ir_number(b->function, type, 0), *lowest = is_signed ? ir_sign_bit(b, type) : zero;
    ir_value *result = ir_cast(b, is_signed ? IR_FPTOSI : IR_FPTOUI, x, type), *highest = ir_not(b, lowest);
    result = ir_select(b, ir_binary(b, IR_FOGE, x, ir_float(b, x->type, bound)), highest, result);
    result = ir_select(b, ir_binary(b, IR_FULE, x, ir_float(b, x->type, is_signed ? -bound : 0)), lowest, result);
    return is_signed ? ir_select(b, ir_binary(b, IR_FUNO, x, x), zero, result) : result;
}

ir_value *select_expand_integer(ir_builder *b, ir_value *value) {
    static const uint8_t choosers[] = {IR_SLT, IR_SGT, IR_ULT, IR_UGT};
    ir_value *x = value->operands[0];
    switch (value->op) {
    case IR_SMIN:
    case IR_SMAX:
    case IR_UMIN:
    case IR_UMAX:
        return ir_select(b, ir_binary(b, choosers[value->op - IR_SMIN], x, value->operands[1]), x, value->operands[1]);
    case IR_ABS:
        return ir_binary(b, IR_SMAX, x, ir_binary(b, IR_SUB, ir_number(b->function, x->type, 0), x));
    case IR_CTTZ: {
        ir_value *below = ir_binary(b, IR_ADD, x, ir_all_ones(b, x->type));
        return ir_unary(b, IR_CTPOP, ir_binary(b, IR_AND, below, ir_not(b, x)));
    }
    case IR_FSHL:
    case IR_FSHR:
        return funnel_shift(b, value);
    case IR_FPTOUI_SAT:
    case IR_FPTOSI_SAT:
        return saturating_conversion(b, value);
    default:
        return NULL;
    }
}

// Up to 64 bits

// The instructions take 32 or 64 bits, and give 32.
static NOINLINE ir_value *count_bits(ir_builder *b, const ir_value *value, ir_value *x) {
    if (value->type->simple == IR_I32)
        return NULL;
    const ir_type *type = x->type->bits < 32 ? ir_i32 : ir_i64;
    ir_value *count = ir_build(b, value->op, ir_i32, IR_VALUES(ir_resize(b, x, type, false)));
    count = ir_with_number(b, IR_SUB, count, value->op == IR_CTLZ ? type->bits - x->type->bits : 0);
    return ir_resize(b, count, value->type, false);
}

static NOINLINE ir_value *reverse(ir_builder *b, const ir_value *value, ir_value *x) {
    if (x->type->simple == IR_I64 && value->op == IR_BSWAP) {
        ir_value *high = ir_unary(b, IR_BSWAP, ir_gather(b, &x, 0, ir_i32));
        return ir_build(b, IR_PACK, ir_i64, IR_VALUES(ir_unary(b, IR_BSWAP, ir_gather(b, &x, 32, ir_i32)), high));
    }
    if (x->type->bits == 1 || x->type->bits % 32 == 0)
        return x->type->bits == 1 ? x : NULL;
    const ir_type *type = x->type->bits < 32 ? ir_i32 : ir_i64;
    ir_value *reversed = ir_unary(b, value->op, select_any_extend(b, x, type));
    return ir_gather(b, &reversed, type->bits - x->type->bits, x->type);
}

// Three of the four words take part, and a funnel shift of each pair of neighbours gives a half of the result.
static NOINLINE ir_value *funnel_by_words(ir_builder *b, const ir_value *value) {
    ir_value *high = value->operands[0], *low = value->operands[1];
    ir_value *words[4] = {ir_gather(b, &low, 0, ir_i32)};
    words[1] = ir_gather(b, &low, 32, ir_i32);
    words[2] = high == low ? words[0] : ir_gather(b, &high, 0, ir_i32);
    words[3] = high == low ? words[1] : ir_gather(b, &high, 32, ir_i32);

    bool is_left = value->op == IR_FSHL;
    ir_value *amount = ir_resize(b, value->operands[2], ir_i32, false);
    ir_value *takes_upper = ir_with_number(b, is_left ? IR_EQ : IR_NE, ir_with_number(b, IR_AND, amount, 32), 0);
    for (uint32_t i = 0; i < 3; i++)
        words[i] = ir_select(b, takes_upper, words[i + 1], words[i]);
    bool moves_whole_words = amount->op == IR_NUMBER && amount->bits % 32 == 0;
    for (uint32_t i = 0; i < 2; i++)
        words[i] = moves_whole_words ? words[i + is_left]
                                     : ir_build(b, value->op, ir_i32, IR_VALUES(words[i + 1], words[i], amount));
    return ir_build(b, IR_PACK, value->type, words, 2);
}

// What a factor is in half as many bits, or NULL.
static ir_value *half_of(ir_builder *b, ir_value *x, const ir_type *half, bool is_signed) {
    if (x->op == IR_NUMBER) {
        uint64_t low = number_low_bits(x->bits, half->bits);
        uint64_t extended = is_signed ? (uint64_t)number_sign_extend(low, half->bits) : low;
        return number_low_bits(extended, x->type->bits) == x->bits ? ir_number(b->function, half, low) : NULL;
    }
    bool is_extension = x->op == (is_signed ? IR_SEXT : IR_ZEXT) || (x->op == IR_ZEXT && x->flags & IR_NOT_NEGATIVE);
    return is_extension && x->operands[0]->type->bits == half->bits ? x->operands[0] : NULL;
}

static ir_value *widening_product(ir_builder *b, ir_value *x, ir_value *y) {
    if (x->type->bits != 64 || select_of(b)->options->only_selects)
        return NULL;
    for (unsigned is_signed = 0; is_signed < 2; is_signed++) {
        ir_value *first = half_of(b, x, ir_i32, is_signed), *second = first ? half_of(b, y, ir_i32, is_signed) : NULL;
        if (second)
            return ir_build(b, is_signed ? IR_SMUL_WIDE : IR_UMUL_WIDE, x->type, IR_VALUES(first, second));
    }
    return NULL;
}

static NOINLINE ir_value *multiply(ir_builder *b, ir_value *x, ir_value *y) {
    ir_value *result = widening_product(b, x, y);
    if (!result && y->op == IR_NUMBER && number_is_power_of_two(y->bits))
        return ir_with_number(b, IR_SHL, x, (uint64_t)__builtin_ctzll(y->bits));
    return result;
}

// The amount has 32 bits, whatever is shifted.
static NOINLINE ir_value *shift(ir_builder *b, ir_value *value, ir_value *x, ir_value *y) {
    bool may_widen =
        value->op == IR_SHL && y->op == IR_NUMBER && y->bits < 32 && (x->op == IR_ZEXT || x->op == IR_SEXT);
    ir_value *result =
        may_widen ? widening_product(b, x, ir_number(b->function, x->type, (uint64_t)1 << y->bits)) : NULL;
    if (!result)
        value->operands[1] =
            y->op == IR_NUMBER ? ir_number(b->function, ir_i32, y->bits) : ir_resize(b, y, ir_i32, false);
    return result;
}

ir_value *select_legalise_integer(ir_builder *b, ir_value *value) {
    ir_value *x = value->operands[0], *y = value->operands[value->operand_count - 1];
    switch (value->op) {
    case IR_MUL:
        return multiply(b, x, y);
    case IR_SHL:
    case IR_LSHR:
    case IR_ASHR:
        return x->type->simple == IR_I32 && y->type->simple == IR_I32 ? NULL : shift(b, value, x, y);
    case IR_UDIV:
    case IR_SDIV:
    case IR_UREM:
    case IR_SREM:
        return select_legalise_division(b, value);
    case IR_ZEXT:
    case IR_SEXT:
        return extend_load(b, value, x);
    case IR_CTPOP:
    case IR_CTLZ:
        return count_bits(b, value, x);
    case IR_BSWAP:
    case IR_BITREVERSE:
        return reverse(b, value, x);
    case IR_FSHL:
    case IR_FSHR:
        return x->type->simple == IR_I64 ? funnel_by_words(b, value) : NULL;
    default:
        return NULL;
    }
}
