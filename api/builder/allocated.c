// Code whose registers are already allocated. The lowering checks the instructions.
#include "api/builder/builder.h"

enum { GLOBAL_SPACE = 1 };

static const mir_allocated_syntax *syntax_of(mcl_builder *b) {
    if (!b->module->target->allocated)
        builder_fail(b, "%s has no physical registers; use mcl_op and mcl_instruction", b->module->target->name);
    return b->module->target->allocated;
}

static mir_function *current_function(mcl_builder *b) {
    syntax_of(b);
    return builder_current(b);
}

void builder_make_allocated_kernel(mcl_builder *b, ir_global *kernel) {
    kernel->convention = SLICE("amdgpu_kernel");
    for (uint32_t i = 0; i < kernel->parameter_count; i++)
        if (kernel->parameters[i].type->kind == IR_TYPE_POINTER)
            kernel->parameters[i].type =
                builder_new_type(b, (ir_type){.kind = IR_TYPE_POINTER, .address_space = GLOBAL_SPACE});
}

// Operands

static mcl_value find_register(mcl_builder *b, slice name) {
    uint32_t reg;
    if (!syntax_of(b)->find_register(name, &reg))
        builder_fail(b, "%s has no register '%.*s'", b->module->target->name, DIAG_ARG(name));
    return (mcl_value){MCL_VALUE_PHYSICAL, b->owner, reg};
}

mcl_value mcl_physical(mcl_builder *builder, const char *name) {
    BUILDER_ENTER(builder, mcl_none());
    return find_register(builder, slice_of(name ? name : ""));
}

static mcl_value add_symbol(mcl_builder *b, mcl_value global, slice flag, int64_t offset) {
    mir_symbol *symbol = arena_new(b->module->arena, mir_symbol);
    symbol->global = builder_global(b, global);
    symbol->name = symbol->global->name;
    symbol->offset = offset;
    if (!(symbol->flag = mir_find_symbol_flag(syntax_of(b), flag)))
        builder_fail(b, "%s has no target flag '%.*s'", b->module->target->name, DIAG_ARG(flag));
    vector_push(b->module->arena, &b->symbols, symbol);
    return (mcl_value){MCL_VALUE_SYMBOL, b->owner, b->symbols.count - 1};
}

mcl_value mcl_symbol(mcl_builder *builder, mcl_value global, const char *flag, int64_t offset) {
    BUILDER_ENTER(builder, mcl_none());
    return add_symbol(builder, global, slice_of(flag ? flag : ""), offset);
}

static mir_operand operand_of(mcl_builder *b, mcl_value value) {
    if (value.kind == MCL_VALUE_PHYSICAL && value.owner == b->owner)
        return (mir_operand){.kind = MIR_OPERAND_PHYSICAL, .reg = (uint32_t)value.bits};
    if (value.kind == MCL_VALUE_SYMBOL && value.owner == b->owner && (uint64_t)value.bits < b->symbols.count)
        return (mir_operand){.kind = MIR_OPERAND_GLOBAL, .symbol = b->symbols.items[value.bits]};
    if (value.kind == MCL_VALUE_INTEGER || builder_is_float(value))
        return mir_integer(value.bits);
    if (value.kind != MCL_VALUE_BLOCK && value.kind != MCL_VALUE_GLOBAL)
        builder_fail(b, "an operand is a constant, a block, or a physical register or a symbol of this module");
    return builder_operand(b, value);
}

// Instructions

static uint16_t opcode_of(mcl_builder *b, slice name) {
    const mir_tables *tables = b->module->target->tables;
    int opcode = mir_find_name(tables, &tables->opcode_names, name);
    if (opcode == MIR_NOT_FOUND)
        builder_fail_unknown_opcode(b, name);
    return (uint16_t)opcode;
}

static void add_instruction(mcl_builder *b, slice name, const mcl_value *operands, size_t result_count, size_t count) {
    mir_function *function = current_function(b);
    if (count > BUILDER_MOST_OPERANDS || result_count > MIN(count, UINT8_MAX) || (count && !operands))
        builder_fail(b, "an instruction has at most %d operands, of which the results are the first",
                     BUILDER_MOST_OPERANDS);
    mir_instr *instr = arena_alloc(function->arena, sizeof *instr + count * sizeof(mir_operand));
    *instr = (mir_instr){
        .operand_count = (uint32_t)count, .opcode = opcode_of(b, name), .result_count = (uint8_t)result_count};
    for (size_t i = 0; i < count; i++) {
        instr->operands[i] = operand_of(b, operands[i]);
        if (i < result_count && instr->operands[i].kind != MIR_OPERAND_PHYSICAL)
            builder_fail(b, "a result is a register from mcl_physical");
        instr->operands[i].flags = i < result_count ? MIR_OPERAND_IS_DEF : 0;
    }
    mir_append(b->body.block, instr);
}

void mcl_allocated(mcl_builder *builder, const char *opcode, const mcl_value *operands, size_t result_count,
                   size_t count) {
    BUILDER_ENTER(builder, BUILDER_NOTHING);
    add_instruction(builder, slice_of(opcode ? opcode : ""), operands, result_count, count);
}

// The function

static void describe_function(mcl_builder *b, uint64_t stack_size, slice info) {
    mir_function *function = current_function(b);
    if (stack_size > IR_LARGEST_OBJECT)
        builder_fail(b, "a frame of %llu bytes is too large", (unsigned long long)stack_size);
    function->stack_size = stack_size;
    slice text = arena_concat(function->arena, info, SLICE("\n"));
    yaml_document document;
    if (!yaml_next_document(&text, &document))
        return;
    yaml_reader y = yaml_open_document(document, function->diag, function->arena);
    syntax_of(b)->read_function_info(function, &y, YAML_ROOT);
    yaml_close_document(&y);
}

void mcl_describe_function(mcl_builder *builder, uint64_t stack_size, const char *info) {
    BUILDER_ENTER(builder, BUILDER_NOTHING);
    describe_function(builder, stack_size, slice_of(info ? info : ""));
}
