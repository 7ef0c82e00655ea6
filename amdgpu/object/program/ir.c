// Reading what the IR says of a function and of the module: conventions, attributes and metadata.
#include "amdgpu/object/program/launch.h"

enum { FLAG_NAME = 1, FLAG_VALUE = 2, VERSION_SCALE = 100 };

amdgpu_stage amdgpu_stage_of(const ir_global *function, const amdgpu_function_info *info) {
    static const struct {
        char convention[25];
        uint8_t stage;
    } stages[] = {
        {"amdgpu_kernel", AMDGPU_STAGE_KERNEL},  {"spir_kernel", AMDGPU_STAGE_KERNEL},
        {"amdgpu_cs", AMDGPU_STAGE_CS},          {"amdgpu_ps", AMDGPU_STAGE_PS},
        {"amdgpu_vs", AMDGPU_STAGE_VS},          {"amdgpu_gs", AMDGPU_STAGE_GS},
        {"amdgpu_es", AMDGPU_STAGE_ES},          {"amdgpu_hs", AMDGPU_STAGE_HS},
        {"amdgpu_ls", AMDGPU_STAGE_LS},          {"amdgpu_gfx", AMDGPU_STAGE_CALLABLE},
        {"amdgpu_cs_chain", AMDGPU_STAGE_CHAIN}, {"amdgpu_cs_chain_preserve", AMDGPU_STAGE_CHAIN},
    };
    slice convention = function->convention;
    for (size_t i = 0; convention.size && i < COUNT_OF(stages); i++)
        if (slice_equal(convention, slice_of(stages[i].convention)))
            return stages[i].stage;
    bool is_entry = function->is_kernel || info->is_entry; // as in MIR that has no IR
    return is_entry ? AMDGPU_STAGE_KERNEL : AMDGPU_STAGE_NONE;
}

slice amdgpu_name_of(const amdgpu_routine *routine) {
    return routine->global->is_unnamed ? SLICE("") : ir_symbol_name(routine->global);
}

const ir_attribute *amdgpu_attribute(const amdgpu_routine *routine, const char *key) {
    return ir_find_attribute(routine->global->attributes, slice_of(key));
}

bool amdgpu_read_attribute(const amdgpu_program *p, const amdgpu_routine *routine, const char *key, uint32_t *numbers,
                           unsigned least, unsigned most) {
    const ir_attribute *attribute = amdgpu_attribute(routine, key);
    if (!attribute)
        return false;
    slice rest = attribute->value;
    unsigned count = 0;
    for (; rest.size && count < most; count++) {
        metadata_node number = metadata_infer(slice_trim(slice_split(&rest, ',')));
        if (number.kind != METADATA_UNSIGNED || number.number > UINT32_MAX)
            diag_fail(p->diag, attribute->where, "\"%s\" takes 32-bit numbers, not '%.*s'", key, DIAG_ARG(number.text));
        numbers[count] = (uint32_t)number.number;
    }
    if (rest.size || count < least)
        diag_fail(p->diag, attribute->where, "\"%s\" takes %s%u number%s", key, least < most ? "up to " : "", most,
                  most == 1 ? "" : "s");
    return true;
}

ir_node_operand amdgpu_operand_at(const ir_node *node, uint32_t index) {
    bool has_it = ir_node_is(node, IR_NODE_TUPLE) && index < node->operands.count;
    return has_it ? node->operands.items[index] : (ir_node_operand){0};
}

bool amdgpu_integer_at(const ir_node *node, uint32_t index, uint64_t *value) {
    const ir_constant *constant = amdgpu_operand_at(node, index).constant;
    if (!constant || constant->type->kind != IR_TYPE_INTEGER ||
        (constant->kind != IR_CONSTANT_NUMBER && constant->kind != IR_CONSTANT_ZERO))
        return false;
    *value = constant->kind == IR_CONSTANT_NUMBER ? *ir_constant_words(constant) : 0;
    return true;
}

const ir_node *amdgpu_named_node(const mir_module *module, const char *name) {
    return map_get(&module->ir->named_nodes, slice_of(name));
}

uint32_t amdgpu_code_object_version(const mir_module *module, uint32_t otherwise) {
    const ir_node *flags = amdgpu_named_node(module, "llvm.module.flags");
    for (uint32_t i = 0; flags && i < flags->operands.count; i++) {
        const ir_node *flag = flags->operands.items[i].node;
        uint64_t value = 0;
        if (!slice_is(amdgpu_operand_at(flag, FLAG_NAME).string, "amdhsa_code_object_version"))
            continue;
        amdgpu_integer_at(flag, FLAG_VALUE, &value);
        if (value / VERSION_SCALE < AMDGPU_OLDEST_CODE_OBJECT || value / VERSION_SCALE > AMDGPU_NEWEST_CODE_OBJECT)
            diag_fail(module->diag, flag->where, "amdhsa_code_object_version must be 400, 500 or 600");
        return (uint32_t)(value / VERSION_SCALE);
    }
    return otherwise;
}
