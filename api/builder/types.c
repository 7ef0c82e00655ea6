// The public types, as registers and as the IR's types.
#include "api/builder/builder.h"

enum { LARGEST_BYTES_ALIGNMENT = 128 };

builder_type builder_scalar(mcl_builder *b, mcl_type type) {
    static const builder_type scalars[] = {
        [MCL_PRED] = {1, NVPTX_ClassB1, false, false, 0},
        [MCL_S8] = {8, NVPTX_ClassB16, true, false, 0},
        [MCL_U8] = {8, NVPTX_ClassB16, false, false, 0},
        [MCL_S16] = {16, NVPTX_ClassB16, true, false, 0},
        [MCL_U16] = {16, NVPTX_ClassB16, false, false, 0},
        [MCL_S32] = {32, NVPTX_ClassB32, true, false, 0},
        [MCL_U32] = {32, NVPTX_ClassB32, false, false, 0},
        [MCL_S64] = {64, NVPTX_ClassB64, true, false, 0},
        [MCL_U64] = {64, NVPTX_ClassB64, false, false, 0},
        [MCL_F16] = {16, NVPTX_ClassB16, false, true, IEEE_HALF},
        [MCL_BF16] = {16, NVPTX_ClassB16, false, true, IEEE_BFLOAT},
        [MCL_F32] = {32, NVPTX_ClassB32, false, true, IEEE_SINGLE},
        [MCL_F64] = {64, NVPTX_ClassB64, false, true, IEEE_DOUBLE},
        [MCL_B128] = {128, NVPTX_ClassB128, false, false, 0},
    };
    if (type == MCL_PTR)
        type = b->has_wide_pointers ? MCL_U64 : MCL_U32;
    if (UNLIKELY(type == MCL_VOID || type >= COUNT_OF(scalars)))
        builder_fail(b, "expected a scalar type such as MCL_U32, not %u", type);
    return scalars[type];
}

ir_type *builder_new_type(mcl_builder *b, ir_type type) {
    ir_type *copy = arena_alloc(b->module->arena, sizeof *copy);
    *copy = type;
    return copy;
}

ir_type *builder_byte_array(mcl_builder *b, uint64_t size) {
    ir_type *byte = builder_new_type(b, (ir_type){.kind = IR_TYPE_INTEGER, .bits = 8});
    return builder_new_type(b, (ir_type){.kind = IR_TYPE_ARRAY, .count = size, .element = byte});
}

void builder_check_alignment(mcl_builder *b, uint32_t alignment) {
    if (!number_is_power_of_two(alignment))
        builder_fail(b, "an alignment is a power of two, not %u", alignment);
}

ir_parameter builder_parameter(mcl_builder *b, mcl_type type) {
    if (builder_is_bytes(type)) {
        if (!builder_bytes_size(type) || type & UINT8_MAX)
            builder_fail(b, "MCL_BYTES takes a size from 1 to 65535 and an alignment of at most %d",
                         LARGEST_BYTES_ALIGNMENT);
        builder_check_alignment(b, builder_bytes_alignment(type));
        return (ir_parameter){.type = builder_byte_array(b, builder_bytes_size(type)),
                              .stack_alignment = builder_bytes_alignment(type)};
    }
    if (type == MCL_PRED || type == MCL_B128)
        builder_fail(b, "a parameter or result can't be MCL_PRED or MCL_B128; use MCL_U8, or two of MCL_U64");
    builder_type scalar = builder_scalar(b, type);
    ir_type_kind kind = type == MCL_PTR ? IR_TYPE_POINTER : scalar.is_float ? IR_TYPE_FLOAT : IR_TYPE_INTEGER;
    // A scalar is aligned to its size in every layout that a built module can have.
    uint32_t size = scalar.bits / 8;
    return (ir_parameter){.type = builder_new_type(b, (ir_type){.kind = kind,
                                                                .bits = scalar.bits,
                                                                .format = scalar.format,
                                                                .is_laid_out = true,
                                                                .store_size = size,
                                                                .size = size,
                                                                .alignment = size,
                                                                .preferred_alignment = size})};
}
