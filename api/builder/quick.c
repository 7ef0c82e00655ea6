// The three calls that make nearly all instructions. Each first tries a way that can't fail, and so needs no setjmp,
// and leaves whatever is unusual to the general one. That saves 13% of the instructions executed in building and
// lowering a kernel of a thousand.
#include "api/builder/builder.h"

enum { MOST_QUICK_OPERANDS = 16 };

// The current function, if an instruction and its result can be added without allocating.
static ALWAYS_INLINE mir_function *function_with_room(const mcl_builder *b) {
    const size_t room = sizeof(mir_instr) + MOST_QUICK_OPERANDS * sizeof(mir_operand) + ARENA_RED_ZONE;
    mir_function *function = b->body.function;
    bool has_room = b->status == MCL_OK && b->has_virtual_registers && function && function->arena->room > room &&
                    function->registers.count < function->registers.capacity;
    return LIKELY(has_room) ? function : NULL;
}

static ALWAYS_INLINE mir_instr *start(const mcl_builder *b, arena *a, unsigned opcode, uint32_t count,
                                      unsigned result_count) {
    mir_instr *instr = arena_take(a, sizeof *instr + count * sizeof(mir_operand));
    *instr = (mir_instr){.location = b->body.location,
                         .operand_count = count,
                         .opcode = (uint16_t)opcode,
                         .result_count = (uint8_t)result_count};
    return instr;
}

static ALWAYS_INLINE mcl_value define(const mcl_builder *b, mir_function *function, mir_instr *instr,
                                      unsigned class_index) {
    uint32_t reg = function->registers.count++;
    function->registers.items[reg] =
        (mir_register){.class_index = (uint8_t)class_index, .mentions = 1 << MIR_OPERAND_IS_DEF};
    instr->operands[0] = mir_def_of(reg);
    return builder_register_value(b, reg);
}

static ALWAYS_INLINE bool set_source(const mcl_builder *b, mir_operand *operand, const mcl_value *value) {
    if (LIKELY(builder_is_own_register(b, *value)))
        *operand = mir_use_of((uint32_t)value->bits);
    else if (value->kind == MCL_VALUE_INTEGER)
        *operand = mir_integer(value->bits);
    else if (builder_is_float(*value))
        *operand = builder_float(*value);
    else
        return false;
    return true;
}

mcl_value mcl_op(mcl_builder *builder, mcl_opcode opcode, const mcl_value *sources, size_t count) {
    mir_function *function = function_with_room(builder);
    if (UNLIKELY(!function || (uint32_t)opcode >= function->tables->opcode_count))
        return builder_general_op(builder, opcode, sources, count);
    const mir_opcode *description = &function->tables->opcodes[opcode];
    uint32_t total = description->operand_count;
    if (UNLIKELY(description->result_count != 1 || description->role || description->flags & MIR_IS_VARIADIC ||
                 count >= total || total > MOST_QUICK_OPERANDS))
        return builder_general_op(builder, opcode, sources, count);

    const mir_operand_type *types = function->tables->operand_types;
    const uint16_t *list = &function->tables->operand_lists[description->first_operand];
    mir_instr *instr = start(builder, function->arena, (unsigned)opcode, total, 1);
    for (size_t i = 0; i < count; i++)
        if (UNLIKELY(!set_source(builder, &instr->operands[1 + i], &sources[i])))
            return builder_general_op(builder, opcode, sources, count);
    for (size_t i = 1 + count; i < total; i++) {
        if (UNLIKELY(!types[list[i]].field_count))
            return builder_general_op(builder, opcode, sources, count);
        instr->operands[i] = mir_integer(0);
    }
    mir_append(builder->body.block, instr);
    return define(builder, function, instr, (unsigned)__builtin_ctz(types[list[0]].classes));
}

// The width of a type that fills a register of 32 or 64 bits, or else 0.
static ALWAYS_INLINE unsigned word_width(mcl_type type) {
    if (type == MCL_S32 || type == MCL_U32 || type == MCL_F32)
        return 32;
    return type == MCL_S64 || type == MCL_U64 || type == MCL_F64 ? 64 : 0;
}

mcl_value mcl_load(mcl_builder *builder, mcl_type type, mcl_space space, mcl_value address, int32_t offset) {
    mir_function *function = function_with_room(builder);
    unsigned bits = word_width(type);
    if (UNLIKELY(!function || !bits || !builder_is_own_register(builder, address)))
        return builder_general_load(builder, type, space, address, offset);
    mir_instr *load =
        start(builder, function->arena, bits == 32 ? NVPTX_LD_i32 : NVPTX_LD_i64, 1 + BUILDER_LOAD_SOURCES, 1);
    builder_set_load(load->operands + 1, space, MCL_LOAD_UNTYPED, bits, mir_use_of((uint32_t)address.bits), offset);
    mir_append(builder->body.block, load);
    return define(builder, function, load, bits == 32 ? NVPTX_ClassB32 : NVPTX_ClassB64);
}

void mcl_store(mcl_builder *builder, mcl_type type, mcl_space space, mcl_value address, int32_t offset,
               mcl_value value) {
    mir_function *function = function_with_room(builder);
    unsigned bits = word_width(type);
    if (UNLIKELY(!function || !bits || !builder_is_own_register(builder, address) ||
                 !builder_is_own_register(builder, value))) {
        builder_general_store(builder, type, space, address, offset, value);
        return;
    }
    mir_instr *store =
        start(builder, function->arena, bits == 32 ? NVPTX_ST_i32 : NVPTX_ST_i64, BUILDER_STORE_SOURCES, 0);
    builder_set_store(store->operands, mir_use_of((uint32_t)value.bits), space, bits,
                      mir_use_of((uint32_t)address.bits), offset);
    mir_append(builder->body.block, store);
}
