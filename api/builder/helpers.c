// The helpers that choose opcodes and modes: addresses, loads, stores, comparisons and branches.
#include "api/builder/builder.h"

mir_operand builder_typed_operand(mcl_builder *b, builder_type type, mcl_value value) {
    builder_current(b);
    mir_operand operand = builder_operand(b, value);
    bool is_float = operand.kind == MIR_OPERAND_FLOAT;
    if (operand.kind != MIR_OPERAND_VIRTUAL &&
        (type.is_float ? !is_float || operand.format != type.format : operand.kind != MIR_OPERAND_INTEGER))
        builder_fail(b, "expected a register, or a constant that is %s",
                     type.is_float ? "a float of the same type" : "an integer");
    return operand;
}

mir_operand builder_extend(mcl_builder *b, builder_type type, mir_operand operand) {
    if (operand.kind == MIR_OPERAND_INTEGER)
        return mir_integer(type.is_signed ? number_sign_extend(operand.bits, type.bits)
                                          : (int64_t)number_low_bits(operand.bits, type.bits));
    unsigned from_byte = type.is_signed ? NVPTX_CVT_s32_s8 : NVPTX_CVT_u32_u8;
    unsigned from_half = type.is_signed ? NVPTX_CVT_s32_s16 : NVPTX_CVT_u32_u16;
    return builder_operand(b, builder_emit(b, type.bits == 8 ? from_byte : from_half, operand));
}

// Picks from the 16-, 32- and 64-bit forms of an opcode.
static unsigned by_class(mcl_builder *b, builder_type type, unsigned narrow, unsigned middle, unsigned wide) {
    if (type.class_index == NVPTX_ClassB1 || type.class_index == NVPTX_ClassB128)
        builder_fail(b, "loads, stores and comparisons take types of 8 to 64 bits");
    return type.class_index == NVPTX_ClassB16 ? narrow : type.class_index == NVPTX_ClassB32 ? middle : wide;
}

mcl_value builder_load(mcl_builder *b, builder_type type, mcl_space space, mir_operand address, int32_t offset) {
    mir_instr *load =
        builder_start(b, by_class(b, type, NVPTX_LD_i16, NVPTX_LD_i32, NVPTX_LD_i64), BUILDER_LOAD_SOURCES);
    int kind = type.bits == 8 && type.is_signed ? MCL_LOAD_SIGNED : MCL_LOAD_UNTYPED;
    builder_set_load(builder_sources(load), space, kind, type.bits, address, offset);
    return builder_add_result(b, load);
}

void builder_store(mcl_builder *b, builder_type type, mcl_space space, mir_operand address, int32_t offset,
                   mir_operand value) {
    mir_instr *store =
        builder_start(b, by_class(b, type, NVPTX_ST_i16, NVPTX_ST_i32, NVPTX_ST_i64), BUILDER_STORE_SOURCES);
    builder_set_store(builder_sources(store), value, space, type.bits, address, offset);
}

mcl_value builder_general_load(mcl_builder *b, mcl_type type, mcl_space space, mcl_value address, int32_t offset) {
    BUILDER_ENTER(b, mcl_none());
    builder_current(b);
    return builder_load(b, builder_scalar(b, type), space, builder_operand(b, address), offset);
}

void builder_general_store(mcl_builder *b, mcl_type type, mcl_space space, mcl_value address, int32_t offset,
                           mcl_value value) {
    BUILDER_ENTER(b, BUILDER_NOTHING);
    builder_type scalar = builder_scalar(b, type);
    mir_operand stored = builder_typed_operand(b, scalar, value);
    builder_store(b, scalar, space, builder_operand(b, address), offset, stored);
}

mcl_value mcl_address(mcl_builder *builder, mcl_value global) {
    BUILDER_ENTER(builder, mcl_none());
    builder_current(builder);
    builder_global(builder, global);
    return builder_emit(builder, builder->has_wide_pointers ? NVPTX_MOV_B64_sym : NVPTX_MOV_B32_sym,
                        builder_operand(builder, global));
}

static mcl_value add_stack_object(mcl_builder *b, uint64_t size, uint32_t alignment) {
    mir_function *function = builder_current(b);
    builder_check_alignment(b, alignment);
    if (size > INT32_MAX)
        builder_fail(b, "a stack object has less than 2 GiB");
    mir_operand object = {.kind = MIR_OPERAND_STACK, .stack_object = function->stack_objects.count};
    vector_push(function->arena, &function->stack_objects,
                (mir_stack_object){.size = size, .alignment = alignment, .lacks_offset = true});
    return builder_emit(b, b->has_wide_pointers ? NVPTX_LEA_ADDRi64 : NVPTX_LEA_ADDRi, object, mir_integer(0));
}

mcl_value mcl_stack(mcl_builder *builder, uint64_t size, uint32_t alignment) {
    BUILDER_ENTER(builder, mcl_none());
    return add_stack_object(builder, size, alignment);
}

static mcl_value add_comparison(mcl_builder *b, builder_type type, mcl_comparison comparison, mcl_value left,
                                mcl_value right) {
    static const uint16_t float_opcodes[] = {[IEEE_HALF] = NVPTX_SETP_f16rr,
                                             [IEEE_BFLOAT] = NVPTX_SETP_bf16rr,
                                             [IEEE_SINGLE] = NVPTX_SETP_f32rr,
                                             [IEEE_DOUBLE] = NVPTX_SETP_f64rr};
    unsigned opcode = type.is_float ? float_opcodes[type.format]
                                    : by_class(b, type, NVPTX_SETP_i16rr, NVPTX_SETP_i32rr, NVPTX_SETP_i64rr);
    int64_t mode = comparison;
    if (!type.is_float && !type.is_signed && comparison >= MCL_LT && comparison <= MCL_GE)
        mode += MCL_LTU - MCL_LT;
    else if (!type.is_float && (comparison == MCL_EQU || comparison == MCL_NEU))
        mode -= MCL_EQU - MCL_EQ;
    mir_operand first = builder_typed_operand(b, type, left), second = builder_typed_operand(b, type, right);
    if (type.bits == 8) { // the upper half of its register may hold anything
        first = builder_extend(b, type, first);
        second = builder_extend(b, type, second);
        opcode = NVPTX_SETP_i32rr;
    }
    return builder_emit(b, opcode, first, second, mir_integer(mode));
}

mcl_value mcl_compare(mcl_builder *builder, mcl_type type, mcl_comparison comparison, mcl_value left, mcl_value right) {
    BUILDER_ENTER(builder, mcl_none());
    return add_comparison(builder, builder_scalar(builder, type), comparison, left, right);
}

void mcl_branch(mcl_builder *builder, mcl_value block) {
    BUILDER_ENTER(builder, BUILDER_NOTHING);
    builder_current(builder);
    builder_emit(builder, NVPTX_GOTO, builder_operand(builder, block));
}

void mcl_branch_if(mcl_builder *builder, mcl_value predicate, mcl_value if_true, mcl_value if_false) {
    BUILDER_ENTER(builder, BUILDER_NOTHING);
    builder_current(builder);
    builder_emit(builder, NVPTX_CBranch, builder_operand(builder, predicate), builder_operand(builder, if_true));
    builder_emit(builder, NVPTX_GOTO, builder_operand(builder, if_false));
}
