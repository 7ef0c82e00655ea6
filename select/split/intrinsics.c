// LLVM's own intrinsics, which become operations or are written in terms of them.
#include <stdlib.h>

#include "select/legalise/legalise.h"
#include "select/split/split.h"

typedef ir_value *expansion(ir_builder *b, ir_value *call, ir_op op);

// Signatures

static bool has_kind(const ir_type *type, ir_type_kind kind) {
    return ir_lane_type(type)->kind == kind ||
           (kind == IR_TYPE_FLOAT && ir_lane_type(type)->kind == IR_TYPE_WIDE_FLOAT);
}

static bool is_shaped_like(const ir_type *type, const ir_type *shape) {
    return (type->kind == IR_TYPE_VECTOR ? type->count : 0) == (shape->kind == IR_TYPE_VECTOR ? shape->count : 0);
}

static bool fits(const ir_value *value, char letter, const ir_type *overloaded) {
    const ir_type *type = value->type;
    switch (letter) {
    case 'I':
    case 'F':
    case 'T':
        return ir_types_equal(type, overloaded) && type->is_laid_out &&
               (letter == 'T' || has_kind(type, letter == 'I' ? IR_TYPE_INTEGER : IR_TYPE_FLOAT));
    case 'i':
    case 'f':
        return is_shaped_like(type, overloaded) && has_kind(type, letter == 'i' ? IR_TYPE_INTEGER : IR_TYPE_FLOAT);
    case 'e':
        return overloaded->kind == IR_TYPE_VECTOR && ir_types_equal(type, overloaded->element);
    case 'n':
    case 'k':
        return type->kind == IR_TYPE_INTEGER && (letter == 'n' || value->op == IR_NUMBER);
    case 'o':
        return type->kind == IR_TYPE_STRUCT && type->count == 2 && ir_types_equal(type->members[0], overloaded) &&
               is_shaped_like(type->members[1], overloaded) && ir_lane_type(type->members[1])->bits == 1;
    default:
        return letter == '*' || type->kind == (letter == 'p' ? IR_TYPE_POINTER : IR_TYPE_VOID);
    }
}

static COLD _Noreturn void fail_types(ir_builder *b, const ir_value *call) {
    select_fail(b, "'%.*s' doesn't take or give these types", DIAG_ARG(call->call->name));
}

void select_check_signature(ir_builder *b, const ir_value *call, const char *signature) {
    size_t count = strcspn(signature, "."), first = strcspn(signature, "IFT");
    if (signature[count] ? call->operand_count + 1 < count : call->operand_count + 1 != count)
        fail_types(b, call);
    const ir_type *overloaded = (first && first < count ? call->operands[first - 1] : call)->type;
    for (size_t i = 0; i < count; i++)
        if (!fits(i ? call->operands[i - 1] : call, signature[i], overloaded))
            fail_types(b, call);
}

// Those that say something only to an optimiser

static ir_value *first_argument(ir_builder *b, ir_value *call, ir_op op) {
    (void)b, (void)op;
    return call->operands[0];
}

static ir_value *zero(ir_builder *b, ir_value *call, ir_op op) {
    (void)op;
    return ir_number(b->function, call->type, 0);
}

static ir_value *unknown_size(ir_builder *b, ir_value *call, ir_op op) {
    return call->operands[1]->bits ? zero(b, call, op) : ir_all_ones(b, call->type);
}

// Arithmetic

static ir_value *with_flags(ir_builder *b, const ir_value *call, ir_op op, ir_value *const *operands, uint32_t count) {
    ir_value *draft = ir_draft(b, op, call->type, operands, count);
    draft->flags = call->flags & IR_FAST_MATH;
    return ir_emit(b, draft);
}

ir_value *select_as_operation(ir_builder *b, ir_value *call, ir_op op) {
    call->op = (uint8_t)op;
    call->call = NULL;
    call->flags &= IR_FAST_MATH;
    call->is_simplified = false;
    return ir_emit(b, call);
}

// The second argument allows poison for one value.
static ir_value *unary_operation(ir_builder *b, ir_value *call, ir_op op) {
    ir_value *draft = ir_draft(b, op, call->type, call->operands, 1);
    draft->flags = call->operands[1]->bits ? IR_NO_SIGNED_WRAP : 0;
    return ir_emit(b, draft);
}

static ir_value *swap_bytes(ir_builder *b, ir_value *call, ir_op op) {
    if (ir_lane_type(call->type)->bits % 16)
        fail_types(b, call);
    return select_as_operation(b, call, op);
}

static ir_value *multiply_add(ir_builder *b, ir_value *call, ir_op op) {
    if (select_of(b)->options->contraction != DRIVER_CONTRACT_NEVER)
        return select_as_operation(b, call, op);
    return ir_binary(b, IR_FADD, ir_binary(b, IR_FMUL, call->operands[0], call->operands[1]), call->operands[2]);
}

static ir_value *canonicalise(ir_builder *b, ir_value *call, ir_op op) {
    return ir_binary(b, op, call->operands[0], ir_float(b, call->type, 1));
}

static ir_value *round_to_integer(ir_builder *b, ir_value *call, ir_op op) {
    return ir_cast(b, IR_FPTOSI, ir_unary(b, op, call->operands[0]), call->type);
}

static ir_value *convert_half(ir_builder *b, ir_value *call, ir_op op) {
    const ir_type *half = &ir_simple_types[IR_F16];
    ir_value *x = call->operands[0];
    if ((op == IR_FPEXT ? x : call)->type->bits != half->bits)
        fail_types(b, call);
    return op == IR_FPEXT ? select_resize_float(b, ir_reinterpret(b, x, half), call->type)
                          : ir_as_integer(b, select_resize_float(b, x, half));
}

// By squaring, over the exponent's bits: all of them, unless it is a constant.
static ir_value *power(ir_builder *b, ir_value *call, ir_op op) {
    ir_value *factor = call->operands[0], *exponent = ir_resize(b, call->operands[1], ir_i32, true);
    ir_value *is_negative = ir_with_number(b, IR_SLT, exponent, 0), *one = ir_float(b, call->type, 1), *result = one;
    exponent = ir_select(b, is_negative, ir_binary(b, IR_SUB, ir_number(b->function, ir_i32, 0), exponent), exponent);
    for (uint64_t bit = 1; bit <= (exponent->op == IR_NUMBER ? exponent->bits : UINT32_MAX); bit *= 2) {
        ir_value *is_set = ir_with_number(b, IR_NE, ir_with_number(b, IR_AND, exponent, bit), 0);
        result =
            ir_select(b, is_set, result == one ? factor : with_flags(b, call, op, IR_VALUES(result, factor)), result);
        factor = with_flags(b, call, op, IR_VALUES(factor, factor));
    }
    return ir_select(b, is_negative, with_flags(b, call, IR_FDIV, IR_VALUES(one, result)), result);
}

static ir_value *classify(ir_builder *b, ir_value *call, ir_op op) {
    (void)op;
    if (ir_lane_type(call->type)->bits != 1 || ir_lane_type(call->operands[0]->type)->kind != IR_TYPE_FLOAT)
        fail_types(b, call);
    return select_classify(b, call->operands[0], (uint32_t)call->operands[1]->bits);
}

static ir_value *three_way_comparison(ir_builder *b, ir_value *call, ir_op op) {
    ir_value *x = call->operands[0], *y = call->operands[1];
    ir_value *above = ir_resize(b, ir_binary(b, op, x, y), call->type, false), *is_below = ir_binary(b, op, y, x);
    return ir_select(b, is_below, ir_all_ones(b, call->type), above);
}

// Overflow

static ir_value *overflows(ir_builder *b, ir_op op, bool is_signed, ir_value *x, ir_value *y, ir_value *result) {
    if (op == IR_MUL) {
        const ir_type *wide = ir_shaped_type(b, x->type, ir_integer_type(b, 2 * ir_lane_type(x->type)->bits));
        ir_value *factor = ir_resize(b, x, wide, is_signed);
        ir_value *product = ir_binary(b, op, factor, ir_resize(b, y, wide, is_signed));
        return ir_binary(b, IR_NE, product, ir_resize(b, ir_resize(b, product, x->type, false), wide, is_signed));
    }
    if (op == IR_SHL)
        return ir_binary(b, IR_NE, ir_binary(b, is_signed ? IR_ASHR : IR_LSHR, result, y), x);
    if (!is_signed)
        return ir_binary(b, IR_ULT, op == IR_ADD ? result : x, y);
    ir_value *has_fallen = ir_binary(b, IR_SLT, result, x);
    return ir_binary(b, IR_XOR, has_fallen, ir_with_number(b, op == IR_ADD ? IR_SLT : IR_SGT, y, 0));
}

static bool is_signed(const ir_value *call) {
    return call->call->name.data[strlen("llvm.")] == 's';
}

static ir_value *with_overflow(ir_builder *b, ir_value *call, ir_op op) {
    ir_value *x = call->operands[0], *y = call->operands[1], *both = select_new_parts(b, call->type);
    select_set_part(both, 0, ir_binary(b, op, x, y));
    select_set_part(both, 1, overflows(b, op, is_signed(call), x, y, both->operands[0]));
    return both;
}

static ir_value *saturate(ir_builder *b, ir_value *call, ir_op op) {
    ir_value *x = call->operands[0], *y = call->operands[1];
    if (!is_signed(call) && op != IR_SHL)
        return ir_binary(b, op, op == IR_ADD ? ir_binary(b, IR_UMIN, x, ir_not(b, y)) : ir_binary(b, IR_UMAX, x, y), y);
    ir_value *result = ir_binary(b, op, x, y), *limit = ir_all_ones(b, x->type);
    if (is_signed(call)) {
        ir_value *sign = ir_with_number(b, IR_ASHR, x, ir_lane_type(x->type)->bits - 1);
        limit = ir_binary(b, IR_XOR, sign, ir_with_number(b, IR_LSHR, limit, 1));
    }
    return ir_select(b, overflows(b, op, is_signed(call), x, y, result), limit, result);
}

// Vectors

static ir_value *reduce(ir_builder *b, ir_value *call, ir_op op) {
    ir_value *vector = call->operands[call->operand_count - 1];
    bool has_start = call->operand_count > 1;
    ir_value *result = has_start ? call->operands[0] : select_lane(b, vector, 0);
    for (uint32_t i = !has_start; i < vector->type->count; i++)
        result = with_flags(b, call, op, IR_VALUES(result, select_lane(b, vector, i)));
    return result;
}

// `op` is an extraction or an insertion of a run of lanes, or else stands for a reversal.
static ir_value *move_lanes(ir_builder *b, ir_value *call, ir_op op) {
    ir_value *whole = call->operands[0], *run = op == IR_INSERTELEMENT ? call->operands[1] : call;
    uint64_t start = op == IR_SHUFFLEVECTOR ? 0 : call->operands[call->operand_count - 1]->bits,
             count = call->type->count;
    if (whole->type->kind != IR_TYPE_VECTOR || run->type->kind != IR_TYPE_VECTOR ||
        !ir_types_equal(run->type->element, whole->type->element) || start > whole->type->count ||
        run->type->count > whole->type->count - start)
        fail_types(b, call);
    ir_value **lanes = ir_value_array(b, count);
    for (uint64_t i = 0; i < count; i++) {
        bool is_inserted = op == IR_INSERTELEMENT && i - start < run->type->count;
        uint64_t index = op == IR_SHUFFLEVECTOR ? count - 1 - i : op == IR_EXTRACTELEMENT ? start + i : i;
        lanes[i] = select_lane(b, is_inserted ? run : whole, (uint32_t)(is_inserted ? i - start : index));
    }
    return select_from_lanes(b, call->type, lanes);
}

// Memory

static uint32_t alignment_of(const ir_value *call, uint32_t argument) {
    return call->call->attributes ? MAX(call->call->attributes[argument + 1].alignment, 1) : 1;
}

static ir_value *copy(ir_builder *b, ir_value *call, ir_op op) {
    ir_value *source = op == IR_MEMSET ? ir_resize(b, call->operands[1], ir_i8, false) : call->operands[1];
    ir_value *size = ir_resize(b, call->operands[2], call->operands[2]->type->bits > 32 ? ir_i64 : ir_i32, false);
    ir_value *draft = ir_draft(b, op, ir_void, IR_VALUES(call->operands[0], source, size));
    draft->access.alignment = MIN(alignment_of(call, 0), alignment_of(call, op != IR_MEMSET));
    draft->flags = call->operands[3]->bits ? IR_VOLATILE : 0;
    ir_note_op(b->function, op);
    return ir_emit(b, draft);
}

static ir_value *mask_pointer(ir_builder *b, ir_value *call, ir_op op) {
    if (ir_lane_type(call->type)->kind != IR_TYPE_POINTER)
        fail_types(b, call);
    const ir_type *integer = ir_shaped_type(b, call->type, ir_integer_type(b, ir_lane_type(call->type)->bits));
    ir_value *address = ir_cast(b, IR_PTRTOINT, call->operands[0], integer);
    ir_value *masked = ir_binary(b, op, address, ir_resize(b, call->operands[1], integer, true));
    return ir_binary(b, IR_PTRADD, call->operands[0], ir_binary(b, IR_SUB, masked, address));
}

static ir_value *access_if(ir_builder *b, ir_op op, ir_value *condition, ir_value *lane, ir_value *pointer,
                           uint32_t alignment) {
    if (ir_is_number(condition, 0))
        return lane;
    ir_block *after = ir_begin_if(b, condition);
    ir_value *done = op == IR_LOAD ? ir_load(b, lane->type, pointer, alignment) : ir_store(b, lane, pointer, alignment);
    ir_continue_in(b, after);
    if (op == IR_STORE)
        return lane;
    ir_value *phi = select_new_phi(b, lane->type, 2);
    select_set_incoming(b, phi, 0, lane);
    select_set_incoming(b, phi, 1, done);
    return phi;
}

// A load or a gather is (pointers, mask, lanes to keep), and a store or a scatter (lanes, pointers, mask). Before
// LLVM 22 the alignment came after the pointers.
static ir_value *masked_access(ir_builder *b, ir_value *call, ir_op op) {
    uint32_t place = op == IR_STORE, is_old = call->operand_count > 3;
    ir_value *pointers = call->operands[place], *mask = call->operands[place + is_old + 1];
    ir_value *data = call->operands[op == IR_STORE ? 0 : call->operand_count - 1];
    bool is_scattered = pointers->type->kind == IR_TYPE_VECTOR;
    uint64_t alignment = is_old ? MAX(call->operands[place + 1]->bits, 1) : alignment_of(call, place);
    if (data->type->kind != IR_TYPE_VECTOR || data->type->element->bits % 8 ||
        !is_shaped_like(mask->type, data->type) || mask->type->element->bits != 1 ||
        ir_lane_type(pointers->type)->kind != IR_TYPE_POINTER ||
        (is_scattered && !is_shaped_like(pointers->type, data->type)) ||
        (op == IR_LOAD && !ir_types_equal(data->type, call->type)) || !number_is_power_of_two(alignment) ||
        alignment > IR_LARGEST_ALIGNMENT)
        fail_types(b, call);
    ir_value **lanes = ir_value_array(b, data->type->count);
    for (uint32_t i = 0; i < data->type->count; i++) {
        uint64_t offset = is_scattered ? 0 : i * data->type->element->store_size;
        ir_value *pointer =
            is_scattered ? select_lane(b, pointers, i) : ir_offset_pointer(b, pointers, (int64_t)offset);
        ir_value *lane = select_lane(b, data, i);
        lanes[i] =
            access_if(b, op, select_lane(b, mask, i), lane, pointer, ir_alignment_at((uint32_t)alignment, offset));
    }
    return select_from_lanes(b, data->type, lanes);
}

// The table

typedef struct intrinsic {
    char name[32], signature[7];
    uint8_t op;
    expansion *expand;
} intrinsic;

// In the order of the names.
static const intrinsic intrinsics[] = {
    {"abs", "IIk", IR_ABS, unary_operation},
    {"allow.runtime.check", "n.", 0, zero},
    {"allow.ubsan.check", "n.", 0, zero},
    {"annotation", "TT.", 0, first_argument},
    {"arithmetic.fence", "TT.", 0, first_argument},
    {"assume", "v.", 0, zero},
    {"bitreverse", "II", IR_BITREVERSE, select_as_operation},
    {"bswap", "II", IR_BSWAP, swap_bytes},
    {"canonicalize", "FF", IR_FMUL, canonicalise},
    {"ceil", "FF", IR_CEIL, select_as_operation},
    {"codeview.annotation", "v.", 0, zero},
    {"convert.from.fp16", "Fi", IR_FPEXT, convert_half},
    {"convert.to.fp16", "iF", IR_FPTRUNC, convert_half},
    {"copysign", "FFF", IR_COPYSIGN, select_as_operation},
    {"cos", "FF", IR_COS, select_as_operation},
    {"ctlz", "IIk", IR_CTLZ, unary_operation},
    {"ctpop", "II", IR_CTPOP, select_as_operation},
    {"cttz", "IIk", IR_CTTZ, unary_operation},
    {"donothing", "v.", 0, zero},
    {"exp2", "FF", IR_EXP2, select_as_operation},
    {"expect", "TT.", 0, first_argument},
    {"expect.with.probability", "TT.", 0, first_argument},
    {"fabs", "FF", IR_FABS, select_as_operation},
    {"fake.use", "v.", 0, zero},
    {"floor", "FF", IR_FLOOR, select_as_operation},
    {"fma", "FFFF", IR_FMA, select_as_operation},
    {"fmuladd", "FFFF", IR_FMA, multiply_add},
    {"fptosi.sat", "iF", IR_FPTOSI_SAT, select_as_operation},
    {"fptoui.sat", "iF", IR_FPTOUI_SAT, select_as_operation},
    {"fshl", "IIII", IR_FSHL, select_as_operation},
    {"fshr", "IIII", IR_FSHR, select_as_operation},
    {"invariant.end", "v.", 0, zero},
    {"invariant.start", "p.", 0, zero},
    {"is.constant", "n.", 0, zero},
    {"is.fpclass", "iFk", 0, classify},
    {"launder.invariant.group", "TT.", 0, first_argument},
    {"lifetime.end", "v.", 0, zero},
    {"lifetime.start", "v.", 0, zero},
    {"llrint", "iF", IR_RINT, round_to_integer},
    {"llround", "iF", IR_ROUND, round_to_integer},
    {"log2", "FF", IR_LOG2, select_as_operation},
    {"lrint", "iF", IR_RINT, round_to_integer},
    {"lround", "iF", IR_ROUND, round_to_integer},
    {"masked.gather", "T***.", IR_LOAD, masked_access},
    {"masked.load", "T***.", IR_LOAD, masked_access},
    {"masked.scatter", "v***.", IR_STORE, masked_access},
    {"masked.store", "v***.", IR_STORE, masked_access},
    {"maximum", "FFF", IR_MAXIMUM, select_as_operation},
    {"maximumnum", "FFF", IR_MAXNUM, select_as_operation},
    {"maxnum", "FFF", IR_MAXNUM, select_as_operation},
    {"memcpy", "vppnk", IR_MEMCPY, copy},
    {"memcpy.inline", "vppnk", IR_MEMCPY, copy},
    {"memmove", "vppnk", IR_MEMMOVE, copy},
    {"memset", "vpnnk", IR_MEMSET, copy},
    {"memset.inline", "vpnnk", IR_MEMSET, copy},
    {"minimum", "FFF", IR_MINIMUM, select_as_operation},
    {"minimumnum", "FFF", IR_MINNUM, select_as_operation},
    {"minnum", "FFF", IR_MINNUM, select_as_operation},
    {"nearbyint", "FF", IR_RINT, select_as_operation},
    {"noalias.scope.decl", "v.", 0, zero},
    {"objectsize", "npk.", 0, unknown_size},
    {"powi", "FFn", IR_FMUL, power},
    {"prefetch", "v.", 0, zero},
    {"pseudoprobe", "v.", 0, zero},
    {"ptr.annotation", "TT.", 0, first_argument},
    {"ptrmask", "TTi", IR_AND, mask_pointer},
    {"rint", "FF", IR_RINT, select_as_operation},
    {"round", "FF", IR_ROUND, select_as_operation},
    {"roundeven", "FF", IR_RINT, select_as_operation},
    {"sadd.sat", "III", IR_ADD, saturate},
    {"sadd.with.overflow", "oII", IR_ADD, with_overflow},
    {"scmp", "iII", IR_SGT, three_way_comparison},
    {"sideeffect", "v.", 0, zero},
    {"sin", "FF", IR_SIN, select_as_operation},
    {"smax", "III", IR_SMAX, select_as_operation},
    {"smin", "III", IR_SMIN, select_as_operation},
    {"smul.with.overflow", "oII", IR_MUL, with_overflow},
    {"sqrt", "FF", IR_SQRT, select_as_operation},
    {"ssa.copy", "TT.", 0, first_argument},
    {"sshl.sat", "III", IR_SHL, saturate},
    {"ssub.sat", "III", IR_SUB, saturate},
    {"ssub.with.overflow", "oII", IR_SUB, with_overflow},
    {"stackrestore", "vp", IR_STACKRESTORE, select_as_operation},
    {"stacksave", "p", IR_STACKSAVE, select_as_operation},
    {"strip.invariant.group", "TT.", 0, first_argument},
    {"tanh", "FF", IR_TANH, select_as_operation},
    {"threadlocal.address", "TT.", 0, first_argument},
    {"trunc", "FF", IR_FTRUNC, select_as_operation},
    {"uadd.sat", "III", IR_ADD, saturate},
    {"uadd.with.overflow", "oII", IR_ADD, with_overflow},
    {"ucmp", "iII", IR_UGT, three_way_comparison},
    {"umax", "III", IR_UMAX, select_as_operation},
    {"umin", "III", IR_UMIN, select_as_operation},
    {"umul.with.overflow", "oII", IR_MUL, with_overflow},
    {"ushl.sat", "III", IR_SHL, saturate},
    {"usub.sat", "III", IR_SUB, saturate},
    {"usub.with.overflow", "oII", IR_SUB, with_overflow},
    {"va_end", "v.", 0, zero},
    {"var.annotation", "v.", 0, zero},
    {"vector.extract", "**k", IR_EXTRACTELEMENT, move_lanes},
    {"vector.insert", "TT*k", IR_INSERTELEMENT, move_lanes},
    {"vector.reduce.add", "eI", IR_ADD, reduce},
    {"vector.reduce.and", "eI", IR_AND, reduce},
    {"vector.reduce.fadd", "eeF", IR_FADD, reduce},
    {"vector.reduce.fmax", "eF", IR_MAXNUM, reduce},
    {"vector.reduce.fmaximum", "eF", IR_MAXIMUM, reduce},
    {"vector.reduce.fmin", "eF", IR_MINNUM, reduce},
    {"vector.reduce.fminimum", "eF", IR_MINIMUM, reduce},
    {"vector.reduce.fmul", "eeF", IR_FMUL, reduce},
    {"vector.reduce.mul", "eI", IR_MUL, reduce},
    {"vector.reduce.or", "eI", IR_OR, reduce},
    {"vector.reduce.smax", "eI", IR_SMAX, reduce},
    {"vector.reduce.smin", "eI", IR_SMIN, reduce},
    {"vector.reduce.umax", "eI", IR_UMAX, reduce},
    {"vector.reduce.umin", "eI", IR_UMIN, reduce},
    {"vector.reduce.v2.fadd", "eeF", IR_FADD, reduce},
    {"vector.reduce.v2.fmul", "eeF", IR_FMUL, reduce},
    {"vector.reduce.xor", "eI", IR_XOR, reduce},
    {"vector.reverse", "TT", IR_SHUFFLEVECTOR, move_lanes},
};

static int compare_names(const void *name, const void *entry) {
    return slice_compare(*(const slice *)name, slice_of(((const intrinsic *)entry)->name));
}

ir_value *select_lower_intrinsic(ir_builder *b, ir_value *call) {
    ir_value *own = select_of(b)->target->split(b, call);
    if (own)
        return own;
    slice name = slice_drop(call->call->name, strlen("llvm."));
    name = slice_drop(name, slice_starts(name, "experimental.") ? strlen("experimental.") : 0);
    while (select_drop_overload(&name))
        continue;
    const intrinsic *known = bsearch(&name, intrinsics, COUNT_OF(intrinsics), sizeof *intrinsics, compare_names);
    if (!known)
        select_fail(b,
                    "'%.*s' is an intrinsic that we don't know, or that a GPU has no instruction for; for a function "
                    "of the C library, " SELECT_USE_LIBRARY,
                    DIAG_ARG(call->call->name));
    select_check_signature(b, call, known->signature);
    return known->expand(b, call, known->op);
}
