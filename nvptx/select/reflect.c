// The answers of __nvvm_reflect, by which libraries ask for the GPU and for the options on floats.
#include "nvptx/select/select.h"

static bool is_reflection(const ir_value *call) {
    if (call->op == IR_INTRINSIC)
        return slice_starts(call->call->name, "llvm.nvvm.reflect");
    const ir_value *callee = call->operands[1];
    return callee->op == IR_ADDRESS && callee->symbol->global &&
           slice_starts(callee->symbol->global->name, "__nvvm_reflect");
}

static const ir_value *behind_casts(const ir_value *pointer) {
    while (pointer->operand_count &&
           (ir_is_cast(pointer->op) || pointer->op == IR_GETELEMENTPTR || pointer->op == IR_INTRINSIC))
        pointer = pointer->operands[0];
    return pointer;
}

// The string that a pointer is to; its `data` is NULL if that isn't known.
static slice string_at(const ir_module *module, const ir_value *pointer) {
    const ir_global *global = pointer->op == IR_ADDRESS ? pointer->symbol->global : NULL;
    for (const ir_constant *c = pointer->op == IR_CONSTANT ? pointer->constant : NULL; c;
         c = c->operand_count ? c->operands : NULL)
        global = c->kind == IR_CONSTANT_GLOBAL ? ir_own_global(module, c->global) : NULL;
    const ir_constant *text = global ? global->initialiser : NULL;
    if (!text || text->kind != IR_CONSTANT_BYTES)
        return (slice){NULL, 0};
    slice bytes = {(const char *)text->bytes, text->type->count};
    return slice_split(&bytes, '\0');
}

// !{i32 4, !"nvvm-reflect-ftz", i32 1}
static uint64_t module_flag(const ir_module *module, slice key, uint64_t otherwise) {
    const ir_node *flags = map_get(&module->named_nodes, SLICE("llvm.module.flags"));
    for (uint32_t i = 0; flags && i < flags->operands.count; i++) {
        const ir_node *flag = flags->operands.items[i].node;
        const ir_node_operand *parts =
            ir_node_is(flag, IR_NODE_TUPLE) && flag->operands.count == 3 ? flag->operands.items : NULL;
        if (parts && slice_equal(parts[1].string, key) && parts[2].constant)
            return parts[2].constant->kind == IR_CONSTANT_NUMBER ? *ir_constant_words(parts[2].constant) : 0;
    }
    return otherwise;
}

static uint64_t reflected(const selector *s, const ir_module *module, slice name) {
    uint64_t value = 0;
    if (slice_is(name, "__CUDA_ARCH"))
        value = 10 * (uint64_t)mir_gate_processor(s->gate)->number;
    else if (slice_is(name, "__CUDA_FTZ"))
        value = module_flag(module, SLICE("nvvm-reflect-ftz"), s->options->flushes);
    else if (slice_is(name, "__CUDA_PREC_SQRT"))
        value = module_flag(module, SLICE("nvvm-reflect-prec-sqrt"), 0);
    for (slice list = s->options->reflections; list.size;) {
        slice number = slice_split(&list, ',');
        if (slice_equal(slice_split(&number, '='), name))
            number_parse(number, 10, &value);
    }
    return value;
}

bool nvptx_reflect(const void *user, const ir_function *function, const ir_value *call, uint64_t *bits) {
    if (!is_reflection(call))
        return false;
    const ir_value *pointer = behind_casts(call->operands[0]);
    if (pointer->op == IR_FORWARD)
        return false;
    slice name = string_at(function->module, pointer);
    if (!name.data || call->type->kind != IR_TYPE_INTEGER)
        ir_fail(function, call, "__nvvm_reflect takes a constant string, and gives an integer");
    *bits = reflected(user, function->module, name);
    return true;
}
