// Registers, and instructions by opcode. What an instruction may hold is the checker's business, not the builder's.
#include "api/builder/builder.h"

#include "mir/inline_asm.h"

enum { HAS_SIDE_EFFECTS = 1 };

static mir_operand symbol_operand(mcl_builder *b, ir_global *global, slice name) {
    mir_symbol *symbol = arena_alloc(b->module->arena, sizeof *symbol);
    *symbol = (mir_symbol){.global = global, .name = name};
    return (mir_operand){.kind = global ? MIR_OPERAND_GLOBAL : MIR_OPERAND_EXTERNAL, .symbol = symbol};
}

mir_operand builder_external(mcl_builder *b, slice name) {
    return symbol_operand(b, NULL, name);
}

mir_operand builder_numbered_external(mcl_builder *b, slice name, slice stem, uint32_t number) {
    char *text = arena_alloc(b->module->arena, name.size + stem.size + NUMBER_MAX_LENGTH);
    memcpy(text, name.data, name.size);
    memcpy(text + name.size, stem.data, stem.size);
    return builder_external(b, slice_between(text, number_write_unsigned(text + name.size + stem.size, number)));
}

mir_operand builder_other_operand(mcl_builder *b, mcl_value value) {
    const builder_body *body = &b->body;
    bool is_own = value.owner == body->owner;
    if (builder_is_float(value))
        return builder_float(value);
    if (value.kind == MCL_VALUE_GLOBAL)
        return symbol_operand(b, builder_global(b, value), builder_global(b, value)->name);
    if (value.kind == MCL_VALUE_BLOCK && is_own && (uint64_t)value.bits < body->blocks.count)
        return (mir_operand){.kind = MIR_OPERAND_BLOCK, .block = body->blocks.items[value.bits]};
    if (value.kind == MCL_VALUE_PARAMETER && is_own)
        return builder_numbered_external(b, ir_symbol_name(body->function->global), SLICE("_param_"),
                                         (uint32_t)value.bits);
    if (value.kind == MCL_VALUE_NONE)
        return (mir_operand){.kind = MIR_OPERAND_NO_REGISTER};
    builder_fail(b, "an operand is a register or a block of another function or context");
}

// Appends an instruction whose first `given` operands the caller fills in. Modes after those are 0.
static inline mir_instr *start_instr(mcl_builder *b, unsigned opcode, uint32_t given) {
    mir_function *function = b->body.function;
    const mir_opcode *description = &function->tables->opcodes[opcode];
    uint32_t count = given;
    while (count < description->operand_count && mir_operand_type_of(function->tables, description, count)->field_count)
        count++;
    mir_instr *instr = mir_create_instr(function, opcode, count);
    instr->location = b->body.location;
    for (uint32_t i = given; i < count; i++)
        instr->operands[i] = mir_integer(0);
    mir_append(b->body.block, instr);
    return instr;
}

mcl_value builder_add_result(mcl_builder *b, mir_instr *instr) {
    mir_function *function = b->body.function;
    if (!instr->result_count)
        return mcl_none();
    unsigned classes = mir_operand_type_of(function->tables, mir_opcode_of(function, instr), 0)->classes;
    uint32_t reg = mir_add_register(function, (unsigned)__builtin_ctz(classes), 0);
    function->registers.items[reg].mentions = 1 << MIR_OPERAND_IS_DEF;
    instr->operands[0] = mir_def_of(reg);
    return builder_register_value(b, reg);
}

mir_instr *builder_start(mcl_builder *b, unsigned opcode, uint32_t count) {
    return start_instr(b, opcode, builder_current_virtual(b)->tables->opcodes[opcode].result_count + count);
}

static COLD mcl_opcode refuse_opcode(mcl_builder *b, slice name) {
    BUILDER_ENTER(b, MIR_NOT_FOUND);
    builder_fail_unknown_opcode(b, name);
}

mcl_opcode mcl_find_opcode(mcl_builder *builder, const char *name) {
    slice wanted = slice_of(name ? name : "");
    if (!builder->module)
        return refuse_opcode(builder, wanted);
    const mir_tables *tables = builder->target->mir->tables;
    int opcode = mir_find_name(tables, &tables->opcode_names, wanted);
    return opcode != MIR_NOT_FOUND ? opcode : refuse_opcode(builder, wanted);
}

static inline const mir_opcode *describe(mcl_builder *b, mcl_opcode opcode, size_t operand_count) {
    const mir_tables *tables = builder_current_virtual(b)->tables;
    if (UNLIKELY((uint32_t)opcode >= tables->opcode_count || operand_count > BUILDER_MOST_OPERANDS))
        builder_fail(b, "expected an opcode from mcl_find_opcode, and at most %d operands", BUILDER_MOST_OPERANDS);
    if (UNLIKELY(tables->opcodes[opcode].flags & MIR_IS_VARIADIC))
        builder_fail(b, "'%s' can't be made by opcode; see mcl_phi and mcl_inline_assembly",
                     mir_opcode_name(tables, (unsigned)opcode));
    return &tables->opcodes[opcode];
}

static NOINLINE mcl_value add_op(mcl_builder *b, mcl_opcode opcode, const mcl_value *sources, size_t count) {
    const mir_opcode *description = describe(b, opcode, count);
    uint32_t first = description->result_count;
    if (UNLIKELY(first > 1 || (first && description->role && description->role < MIR_ROLE_FIRST_OF_TARGET)))
        builder_fail(b, "'%s' doesn't have one result of a known width; use mcl_instruction",
                     mir_opcode_name(b->body.function->tables, (unsigned)opcode));
    mir_instr *instr = start_instr(b, (unsigned)opcode, first + (uint32_t)count);
    for (size_t i = 0; i < count; i++)
        instr->operands[first + i] = builder_operand(b, sources[i]);
    return builder_add_result(b, instr);
}

mcl_value builder_general_op(mcl_builder *b, mcl_opcode opcode, const mcl_value *sources, size_t count) {
    BUILDER_ENTER(b, mcl_none());
    return add_op(b, opcode, sources, count);
}

static mir_operand result_operand(mcl_builder *b, mcl_value value) {
    mir_operand result = builder_operand(b, value);
    if (result.kind != MIR_OPERAND_VIRTUAL)
        builder_fail(b, "a result is a register from mcl_register");
    mir_function *function = b->body.function;
    function->is_ssa &= !(function->registers.items[result.reg].mentions & MIR_IS_WRITTEN);
    function->registers.items[result.reg].mentions = 1 << MIR_OPERAND_IS_DEF;
    return mir_def_of(result.reg);
}

static void add_instruction(mcl_builder *b, mcl_opcode opcode, const mcl_value *operands, size_t count) {
    uint32_t results = describe(b, opcode, count)->result_count;
    if (count < results)
        builder_fail(b, "'%s' has %u results, which come first",
                     mir_opcode_name(b->body.function->tables, (unsigned)opcode), results);
    mir_instr *instr = start_instr(b, (unsigned)opcode, (uint32_t)count);
    for (size_t i = 0; i < count; i++)
        instr->operands[i] = i < results ? result_operand(b, operands[i]) : builder_operand(b, operands[i]);
}

void mcl_instruction(mcl_builder *builder, mcl_opcode opcode, const mcl_value *operands, size_t count) {
    BUILDER_ENTER(builder, BUILDER_NOTHING);
    add_instruction(builder, opcode, operands, count);
}

mcl_value mcl_register(mcl_builder *builder, mcl_type type) {
    BUILDER_ENTER(builder, mcl_none());
    return builder_register_value(
        builder, mir_add_register(builder_current_virtual(builder), builder_scalar(builder, type).class_index, 0));
}

static void add_assembly(mcl_builder *b, const char *text, const mcl_value *operands, size_t result_count,
                         size_t count) {
    builder_current_virtual(b);
    if (!text || result_count > count || count > BUILDER_MOST_OPERANDS)
        builder_fail(b, "inline assembly has a text, and at most %d operands of which the results are the first",
                     BUILDER_MOST_OPERANDS);
    mir_instr *instr = start_instr(b, MIR_OPCODE_INLINE_ASM, MIR_ASM_FIRST_GROUP + 2 * (uint32_t)count);
    instr->operands[MIR_ASM_TEXT] = builder_external(b, arena_copy(b->module->arena, slice_of(text)));
    instr->operands[MIR_ASM_FLAGS] = mir_integer(HAS_SIDE_EFFECTS);
    for (size_t i = 0; i < count; i++) {
        mir_operand *group = &instr->operands[MIR_ASM_FIRST_GROUP + 2 * i];
        group[1] = i < result_count ? result_operand(b, operands[i]) : builder_operand(b, operands[i]);
        mir_asm_kind kind = i < result_count                       ? MIR_ASM_DEF
                            : group[1].kind == MIR_OPERAND_VIRTUAL ? MIR_ASM_USE
                                                                   : MIR_ASM_IMMEDIATE;
        group[0] = mir_integer(kind | 1 << MIR_ASM_COUNT_SHIFT);
    }
}

void mcl_inline_assembly(mcl_builder *builder, const char *text, const mcl_value *operands, size_t result_count,
                         size_t count) {
    BUILDER_ENTER(builder, BUILDER_NOTHING);
    add_assembly(builder, text, operands, result_count, count);
}
