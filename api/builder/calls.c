// The PTX calling convention, from both sides: parameters, returns and calls. Between device functions an integer of
// under 32 bits travels extended to 32, and a 16-bit float as two bytes.
#include "api/builder/builder.h"

enum { WIDEST_COPY = 8 };

static const builder_signature *signature_of(const mcl_builder *b, const ir_global *function) {
    return &b->signatures.items[function->index];
}

static mcl_value load_parameter(mcl_builder *b, uint32_t index) {
    const ir_global *function = builder_current(b)->global;
    if (index >= function->parameter_count)
        builder_fail(b, "there is no parameter %u: the function has %u", index, function->parameter_count);
    mcl_type type = signature_of(b, function)->parameters[index];
    mcl_value parameter = {MCL_VALUE_PARAMETER, b->body.owner, index};
    return builder_is_bytes(type)
               ? parameter
               : builder_load(b, builder_scalar(b, type), MCL_SPACE_PARAM, builder_operand(b, parameter), 0);
}

mcl_value mcl_parameter(mcl_builder *builder, uint32_t index) {
    BUILDER_ENTER(builder, mcl_none());
    return load_parameter(builder, index);
}

static void pass_scalar(mcl_builder *b, mcl_type type, mir_operand place, mcl_value value) {
    builder_type scalar = builder_scalar(b, type);
    mir_operand operand = builder_typed_operand(b, scalar, value);
    if (scalar.bits < 32 && !scalar.is_float) {
        operand = builder_extend(b, scalar, operand);
        scalar = builder_scalar(b, MCL_U32);
    }
    builder_store(b, scalar, MCL_SPACE_PARAM, place, 0, operand);
}

// In the widest pieces that the alignment allows.
static void pass_bytes(mcl_builder *b, mcl_type type, mir_operand place, mcl_value source) {
    static const mcl_type pieces[WIDEST_COPY + 1] = {[1] = MCL_U8, [2] = MCL_U16, [4] = MCL_U32, [8] = MCL_U64};
    mcl_space space = source.kind == MCL_VALUE_PARAMETER ? MCL_SPACE_PARAM : MCL_SPACE_GENERIC;
    mir_operand address = builder_operand(b, source);
    uint32_t size = builder_bytes_size(type), step = MIN(builder_bytes_alignment(type), WIDEST_COPY);
    for (uint32_t offset = 0; offset < size; offset += step) {
        while (step > size - offset)
            step /= 2;
        builder_type piece = builder_scalar(b, pieces[step]);
        mcl_value loaded = builder_load(b, piece, space, address, (int32_t)offset);
        builder_store(b, piece, MCL_SPACE_PARAM, place, (int32_t)offset, builder_operand(b, loaded));
    }
}

static void add_return(mcl_builder *b, mcl_value value) {
    mcl_type result = signature_of(b, builder_current(b)->global)->result;
    if ((result == MCL_VOID) != (value.kind == MCL_VALUE_NONE))
        builder_fail(b, "the function returns %s", result == MCL_VOID ? "void, so its value is mcl_none()" : "a value");
    if (result != MCL_VOID)
        pass_scalar(b, result, builder_external(b, SLICE("func_retval0")), value);
    builder_append(b, NVPTX_Return, NULL, 0);
}

void mcl_return(mcl_builder *builder, mcl_value value) {
    BUILDER_ENTER(builder, BUILDER_NOTHING);
    add_return(builder, value);
}

// How a parameter is declared: as an array of bytes, or else as so many bits.
typedef struct slot {
    uint32_t size, alignment, bits;
} slot;

static slot slot_for(mcl_builder *b, mcl_type type) {
    if (builder_is_bytes(type))
        return (slot){builder_bytes_size(type), builder_bytes_alignment(type), 0};
    builder_type scalar = builder_scalar(b, type);
    return scalar.is_float && scalar.bits == 16 ? (slot){2, 2, 0} : (slot){0, 0, MAX(scalar.bits, 32)};
}

static void declare(mcl_builder *b, mcl_type type, mir_operand name) {
    slot s = slot_for(b, type);
    if (s.bits)
        builder_emit(b, NVPTX_DECLARE_PARAM_scalar, name, mir_integer(s.bits));
    else
        builder_emit(b, NVPTX_DECLARE_PARAM_array, name, mir_integer(s.alignment), mir_integer(s.size));
}

static void write_slot(mcl_builder *b, buffer *text, mcl_type type) {
    slot s = slot_for(b, type);
    if (s.bits)
        buffer_printf(text, ".param .b%u _", s.bits);
    else
        buffer_printf(text, ".param .align %u .b8 _[%u]", s.alignment, s.size);
}

static void add_prototype(mcl_builder *b, const ir_global *like, uint32_t number) {
    const builder_signature *signature = signature_of(b, like);
    buffer *text = &b->context->output;
    text->size = 0;
    buffer_printf(text, "prototype_%u : .callprototype (", number);
    if (signature->result != MCL_VOID)
        write_slot(b, text, signature->result);
    buffer_literal(text, ") _ (");
    for (uint32_t i = 0; i < like->parameter_count; i++) {
        buffer_string(text, i ? ", " : "");
        write_slot(b, text, signature->parameters[i]);
    }
    buffer_literal(text, ");");
    builder_emit(b, NVPTX_CALL_PROTOTYPE, builder_external(b, arena_copy(b->module->arena, buffer_slice(text))));
}

// `target` is the function itself, or a pointer to one like it.
static mcl_value add_call(mcl_builder *b, const ir_global *like, mcl_value target, const mcl_value *arguments,
                          size_t count) {
    builder_current(b);
    const builder_signature *signature = signature_of(b, like);
    if (count != like->parameter_count)
        builder_fail(b, "'%.*s' takes %u arguments, not %zu", DIAG_ARG(like->name), like->parameter_count, count);
    mir_operand number = mir_integer(b->body.call_count++), result = builder_external(b, SLICE("retval0"));
    mir_operand results = mir_integer(signature->result != MCL_VOID), callee = builder_operand(b, target);

    builder_emit(b, NVPTX_Callseq_Start, number, mir_integer(0));
    for (uint32_t i = 0; i < count; i++) {
        mir_operand name = builder_numbered_external(b, SLICE(""), SLICE("param"), i);
        declare(b, signature->parameters[i], name);
        (builder_is_bytes(signature->parameters[i]) ? pass_bytes : pass_scalar)(b, signature->parameters[i], name,
                                                                                arguments[i]);
    }
    if (results.integer)
        declare(b, signature->result, result);
    if (target.kind == MCL_VALUE_GLOBAL) {
        builder_emit(b, NVPTX_CALL_UNI, callee, results, mir_integer((int64_t)count));
    } else {
        add_prototype(b, like, (uint32_t)number.integer);
        builder_emit(b, NVPTX_CALL, callee, results, mir_integer((int64_t)count), number);
    }
    mcl_value value = results.integer
                          ? builder_load(b, builder_scalar(b, signature->result), MCL_SPACE_PARAM, result, 0)
                          : mcl_none();
    builder_emit(b, NVPTX_Callseq_End, number, mir_integer(0));
    return value;
}

mcl_value mcl_call(mcl_builder *builder, mcl_value function, const mcl_value *arguments, size_t count) {
    BUILDER_ENTER(builder, mcl_none());
    return add_call(builder, builder_function(builder, function), function, arguments, count);
}

mcl_value mcl_call_indirect(mcl_builder *builder, mcl_value like, mcl_value pointer, const mcl_value *arguments,
                            size_t count) {
    BUILDER_ENTER(builder, mcl_none());
    if (pointer.kind != MCL_VALUE_REGISTER)
        builder_fail(builder, "an indirect call takes a register with the function's address");
    return add_call(builder, builder_function(builder, like), pointer, arguments, count);
}
