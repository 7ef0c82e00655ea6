// Typed values, and arithmetic on them.
#include "api/builder/typed.h"

builder_register *builder_register_of(mcl_builder *b, uint32_t reg) {
    while (b->body.registers.count <= reg)
        vector_push(b->module->arena, &b->body.registers, (builder_register){0});
    return &b->body.registers.items[reg];
}

static NOINLINE void begin_function(mcl_builder *b, ir_global *global) {
    mir_module *module = b->module;
    module->ir->layout = module->target->default_layout(module->ir->triple);
    b->body.typed.function = ir_create_function(global, 0, module->arena, module->diag);
    b->has_typed_bodies = true;
}

ir_builder *builder_begin_typed(mcl_builder *b) {
    mir_function *function = builder_current_virtual(b);
    builder_body *body = &b->body;
    if (!body->typed.function)
        begin_function(b, function->global);
    if (!builder_holds_run(body->block->last)) {
        mir_instr *holder = mir_create_instr(function, MIR_OPCODE_IMPLICIT_DEF, 1);
        holder->operands[0] = (mir_operand){MIR_OPERAND_METADATA, .integer = body->runs.count};
        mir_append(body->block, holder);
        ir_block *run = ir_create_block(body->typed.function, 0);
        run->index = UINT32_MAX; // what stays in it can't be reached
        vector_push(function->arena, &body->runs, run);
    }
    body->typed.block = body->runs.items[body->block->last->operands->integer];
    body->typed.position = builder_position(b, body->location);
    body->typed.location = body->location ? function->locations.items[body->location - 1] : NULL;
    return &body->typed;
}

const ir_type *builder_ir_type(mcl_builder *b, mcl_type type) {
    builder_type scalar = builder_scalar(b, type);
    if (type == MCL_B128)
        builder_fail(b, "MCL_B128 is only for instructions by opcode");
    if (type == MCL_PTR)
        return ir_pointer_type(&b->body.typed, MCL_SPACE_GENERIC);
    return &ir_simple_types[scalar.is_float ? IR_F16 + scalar.format : ir_simple_integer(scalar.bits)];
}

ir_value *builder_read_as(ir_builder *ir, ir_value *held, const ir_type *type) {
    return type->simple == IR_I8 ? ir_resize(ir, ir_as_integer(ir, held), type, false) : ir_reinterpret(ir, held, type);
}

static ir_value *constant_as(mcl_builder *b, const ir_type *type, mcl_value value) {
    ir_builder *ir = &b->body.typed;
    if (value.kind == MCL_VALUE_INTEGER)
        return type->kind == IR_TYPE_FLOAT ? ir_float(ir, type, (double)value.bits)
                                           : ir_number(ir->function, type, (uint64_t)value.bits);
    if (type->kind != IR_TYPE_FLOAT)
        builder_fail(b, "a float constant can't be an operand of an integer type");
    mir_operand given = builder_float(value);
    if (given.format == type->format)
        return ir_number(ir->function, type, given.bits);
    if (given.format < IEEE_SINGLE)
        builder_fail(b, "a constant of 16 bits must have the operation's own type");
    uint64_t bits;
    (void)ieee_round(given.format == IEEE_SINGLE ? ieee_widen_single((uint32_t)given.bits) : given.bits, type->format,
                     &bits);
    return ir_number(ir->function, type, bits);
}

static uint32_t register_for(mcl_builder *b, mcl_type type, mcl_value value) {
    if (!builder_is_own_register(b, value))
        builder_fail(b, "expected a constant, or a register of this function and this context");
    const mir_function *function = b->body.function;
    unsigned given = function->registers.items[value.bits].class_index, wanted = builder_scalar(b, type).class_index;
    if (given != wanted)
        builder_fail(b, "this operand has %u bits, and the type takes %u; mcl_convert changes a value's type",
                     function->tables->classes[given].width, function->tables->classes[wanted].width);
    return (uint32_t)value.bits;
}

ir_value *builder_typed(mcl_builder *b, mcl_type type, mcl_value value) {
    const ir_type *own = builder_ir_type(b, type);
    if (value.kind == MCL_VALUE_INTEGER || builder_is_float(value))
        return constant_as(b, own, value);
    uint32_t reg = register_for(b, type, value);
    ir_value *held = builder_register_of(b, reg)->value;
    if (held)
        return builder_read_as(&b->body.typed, held, own);
    ir_value *read = ir_keep(&b->body.typed, ir_draft(&b->body.typed, IR_FORWARD, own, NULL, 0));
    read->index = reg;
    return read;
}

static ir_value *fill_register(mcl_builder *b, mcl_type type, ir_value *value) {
    return value->type->simple == IR_I8 ? ir_resize(&b->body.typed, value, ir_i16, type == MCL_S8) : value;
}

mcl_value builder_give(mcl_builder *b, mcl_type type, ir_value *value) {
    uint32_t reg = mir_add_register(b->body.function, builder_scalar(b, type).class_index, 0);
    value = fill_register(b, type, value);
    builder_register_of(b, reg)->value = value;
    return builder_register_value(b, reg);
}

ir_value *builder_call_intrinsic(mcl_builder *b, slice name, const ir_type *type, ir_value *const *arguments,
                                 uint32_t count) {
    ir_call *call = arena_new(b->module->arena, ir_call);
    call->name = name;
    ir_value *value = ir_draft(&b->body.typed, IR_INTRINSIC, type, arguments, count);
    value->call = call;
    return ir_keep(&b->body.typed, value);
}

// Arithmetic

// The IR's operation for signed integers, for unsigned ones and for floats; 0 where there is none.
static const uint8_t operations[][3] = {
    [MCL_ADD] = {IR_ADD, IR_ADD, IR_FADD},
    [MCL_SUB] = {IR_SUB, IR_SUB, IR_FSUB},
    [MCL_MUL] = {IR_MUL, IR_MUL, IR_FMUL},
    [MCL_DIV] = {IR_SDIV, IR_UDIV, IR_FDIV},
    [MCL_REM] = {IR_SREM, IR_UREM, IR_FREM},
    [MCL_MIN] = {IR_SMIN, IR_UMIN, IR_MINNUM},
    [MCL_MAX] = {IR_SMAX, IR_UMAX, IR_MAXNUM},
    [MCL_AND] = {IR_AND, IR_AND},
    [MCL_OR] = {IR_OR, IR_OR},
    [MCL_XOR] = {IR_XOR, IR_XOR},
    [MCL_SHL] = {IR_SHL, IR_SHL},
    [MCL_SHR] = {IR_ASHR, IR_LSHR},
    [MCL_COPYSIGN] = {0, 0, IR_COPYSIGN},
    [MCL_COPY] = {IR_FREEZE, IR_FREEZE, IR_FREEZE},
    [MCL_NEG] = {IR_SUB, IR_SUB, IR_FNEG},
    [MCL_NOT] = {IR_XOR, IR_XOR},
    [MCL_ABS] = {IR_ABS, IR_FREEZE, IR_FABS},
    [MCL_SQRT] = {0, 0, IR_SQRT},
    [MCL_FLOOR] = {0, 0, IR_FLOOR},
    [MCL_CEIL] = {0, 0, IR_CEIL},
    [MCL_TRUNC] = {0, 0, IR_FTRUNC},
    [MCL_RINT] = {0, 0, IR_RINT},
    [MCL_ROUND] = {0, 0, IR_ROUND},
    [MCL_POPCOUNT] = {IR_CTPOP, IR_CTPOP},
    [MCL_LEADING_ZEROS] = {IR_CTLZ, IR_CTLZ},
    [MCL_TRAILING_ZEROS] = {IR_CTTZ, IR_CTTZ},
    [MCL_REVERSE_BITS] = {IR_BITREVERSE, IR_BITREVERSE},
    [MCL_FAST_SIN] = {0, 0, IR_SIN},
    [MCL_FAST_COS] = {0, 0, IR_COS},
    [MCL_FAST_TANH] = {0, 0, IR_TANH},
    [MCL_FAST_EXP2] = {0, 0, IR_EXP2},
    [MCL_FAST_LOG2] = {0, 0, IR_LOG2},
    [MCL_FMA] = {0, 0, IR_FMA},
    [MCL_SELECT] = {IR_SELECT, IR_SELECT, IR_SELECT},
};

static mcl_value compute(mcl_builder *b, mcl_operation operation, mcl_type type, const mcl_value *operands,
                         size_t count) {
    ir_builder *ir = builder_begin_typed(b);
    builder_type scalar = builder_scalar(b, type);
    ir_op op =
        (unsigned)operation < COUNT_OF(operations) ? operations[operation][scalar.is_float ? 2 : !scalar.is_signed] : 0;
    bool is_fast = operation >= MCL_FAST_SIN && operation <= MCL_FAST_LOG2;
    if (!op || (type == MCL_PTR && op != IR_SELECT && op != IR_FREEZE) || (is_fast && type == MCL_F64))
        builder_fail(b, "this operation is not for %s",
                     type == MCL_PTR    ? "pointers; see mcl_element"
                     : !scalar.is_float ? "integers"
                     : op               ? "floats of 64 bits"
                                        : "floats");
    uint32_t wanted = operation < MCL_COPY ? 2 : operation < MCL_FMA ? 1 : 3;
    if (count != wanted || !operands)
        builder_fail(b, "this operation takes %u operand%s", wanted, wanted == 1 ? "" : "s");
    ir_value *in[3];
    for (uint32_t i = 0; i < wanted; i++)
        in[i] = builder_typed(b, op == IR_SELECT && !i ? MCL_PRED : type, operands[i]);
    const ir_type *own = in[wanted - 1]->type;
    if (op == IR_FREEZE || operation == MCL_NOT)
        return builder_give(b, type, op == IR_FREEZE ? in[0] : ir_not(ir, in[0]));
    if (operation == MCL_NEG && !scalar.is_float)
        return builder_give(b, type, ir_binary(ir, op, ir_number(ir->function, own, 0), in[0]));
    ir_value *draft = ir_draft(ir, op, own, in, wanted);
    draft->flags = is_fast ? IR_APPROXIMATE : 0;
    return builder_give(b, type, ir_emit(ir, draft));
}

mcl_value mcl_compute(mcl_builder *builder, mcl_operation operation, mcl_type type, const mcl_value *operands,
                      size_t count) {
    BUILDER_ENTER(builder, mcl_none());
    return compute(builder, operation, type, operands, count);
}

static mcl_value test(mcl_builder *b, mcl_type type, mcl_comparison comparison, mcl_value left, mcl_value right) {
    static const uint8_t floats[] = {IR_FOEQ, IR_FONE, IR_FOLT, IR_FOLE, IR_FOGT, IR_FOGE, IR_FUEQ,
                                     IR_FUNE, IR_FULT, IR_FULE, IR_FUGT, IR_FUGE, IR_FORD, IR_FUNO};
    static const uint8_t integers[] = {IR_EQ, IR_NE, IR_SLT, IR_SLE, IR_SGT, IR_SGE,
                                       IR_EQ, IR_NE, IR_ULT, IR_ULE, IR_UGT, IR_UGE};
    ir_builder *ir = builder_begin_typed(b);
    builder_type scalar = builder_scalar(b, type);
    if ((unsigned)comparison >= (scalar.is_float ? COUNT_OF(floats) : COUNT_OF(integers)))
        builder_fail(b, "%d is not a comparison of this type", (int)comparison);
    ir_op op =
        scalar.is_float ? floats[comparison] : integers[scalar.is_signed ? comparison : MCL_EQU + comparison % MCL_EQU];
    ir_value *x = builder_typed(b, type, left), *y = builder_typed(b, type, right);
    return builder_give(b, MCL_PRED, ir_binary(ir, op, x, y));
}

mcl_value mcl_test(mcl_builder *builder, mcl_type type, mcl_comparison comparison, mcl_value left, mcl_value right) {
    BUILDER_ENTER(builder, mcl_none());
    return test(builder, type, comparison, left, right);
}

static ir_value *converted(mcl_builder *b, mcl_type to, mcl_type from, ir_value *x) {
    ir_builder *ir = &b->body.typed;
    builder_type source = builder_scalar(b, from), target = builder_scalar(b, to);
    const ir_type *type = builder_ir_type(b, to);
    x = source.is_float ? x : ir_as_integer(ir, x);
    if (to == MCL_PRED)
        return ir_with_number(ir, source.is_float ? IR_FUNE : IR_NE, x, 0);
    if (!target.is_float) {
        const ir_type *integer = ir_integer_type(ir, target.bits);
        return ir_reinterpret(ir,
                              source.is_float ? ir_cast(ir, target.is_signed ? IR_FPTOSI : IR_FPTOUI, x, integer)
                                              : ir_resize(ir, x, integer, source.is_signed),
                              type);
    }
    if (!source.is_float)
        return ir_cast(ir, source.is_signed ? IR_SITOFP : IR_UITOFP, x, type);
    if (to == from)
        return x;
    x = source.bits == target.bits ? ir_cast(ir, IR_FPEXT, x, ir_f32) : x;
    return ir_cast(ir, x->type->bits < target.bits ? IR_FPEXT : IR_FPTRUNC, x, type);
}

mcl_value mcl_convert(mcl_builder *builder, mcl_type to, mcl_type from, mcl_value value) {
    BUILDER_ENTER(builder, mcl_none());
    builder_begin_typed(builder);
    return builder_give(builder, to, converted(builder, to, from, builder_typed(builder, from, value)));
}

// Variables and arguments

static void assign(mcl_builder *b, mcl_type type, mcl_value variable, mcl_value value) {
    ir_builder *ir = builder_begin_typed(b);
    ir_value *x = fill_register(b, type, builder_typed(b, type, value));
    uint32_t reg = register_for(b, type, variable);
    if (builder_register_of(b, reg)->value)
        builder_fail(b, "a typed operation's result never changes; make a variable with mcl_register");
    builder_register_of(b, reg)->writes += 2;
    ir_keep(ir, ir_draft(ir, IR_FORWARD, ir_void, &x, 1))->index = reg;
}

void mcl_assign(mcl_builder *builder, mcl_type type, mcl_value variable, mcl_value value) {
    BUILDER_ENTER(builder, BUILDER_NOTHING);
    assign(builder, type, variable, value);
}

static mcl_value argument(mcl_builder *b, uint32_t index) {
    ir_function *function = builder_begin_typed(b)->function;
    const mcl_type *types = b->signatures.items[function->global->index].parameters;
    if (index >= function->global->parameter_count || builder_is_bytes(types[index]))
        builder_fail(b, "there is no scalar parameter %u; one of MCL_BYTES is read by mcl_parameter", index);
    function->arguments[index]->type = builder_ir_type(b, types[index]);
    return builder_give(b, types[index], function->arguments[index]);
}

mcl_value mcl_argument(mcl_builder *builder, uint32_t index) {
    BUILDER_ENTER(builder, mcl_none());
    return argument(builder, index);
}
