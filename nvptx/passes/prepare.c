// The rewrites that come before a function leaves SSA form.
#include "nvptx/lower/function.h"

#include "mir/flow/ssa.h"

typedef struct forwarder {
    mir_function *function;
    const mir_value *values;
    const uint32_t *origins;
    bool *escapes; // by origin
} forwarder;

static const uint32_t address_carriers = 1u << MIR_ROLE_COPY | 1u << NVPTX_ROLE_LOCAL_CAST;

// The parameter whose address the register holds, or NULL.
static const mir_operand *parameter_in(const forwarder *w, uint32_t reg) {
    const mir_instr *definition = w->values[w->origins[reg]].definition;
    bool is_address = definition && mir_role_of(w->function, definition) == NVPTX_ROLE_PARAMETER_ADDRESS;
    return is_address && definition->operands[1].kind == MIR_OPERAND_EXTERNAL ? &definition->operands[1] : NULL;
}

// The address of a load that could as well be from the parameter space, or NULL.
static mir_operand *plain_load_address(const forwarder *w, mir_instr *instr) {
    if (mir_role_of(w->function, instr) != NVPTX_ROLE_LOAD)
        return NULL;
    mir_operand *address = &instr->operands[instr->operand_count - 2];
    return address->kind == MIR_OPERAND_VIRTUAL && address[NVPTX_LOAD_ORDERING].integer == 0 ? address : NULL;
}

static void find_escapes(const forwarder *w, mir_instr *instr) {
    unsigned role = mir_role_of(w->function, instr);
    bool passes_on = address_carriers >> role & 1 && mir_is_virtual_def(instr->operands) &&
                     w->values[instr->operands->reg].definition;
    if (role == MIR_ROLE_DEBUG || passes_on)
        return;
    for (const mir_operand *operand = instr->operands; operand != instr->operands + instr->operand_count; operand++)
        if (mir_is_virtual_use(operand) && operand != plain_load_address(w, instr))
            w->escapes[w->origins[operand->reg]] = true;
}

static bool is_forwarded(const forwarder *w, uint32_t reg) {
    return parameter_in(w, reg) && !w->escapes[w->origins[reg]];
}

// Taking the address of a device function's by-value parameter makes ptxas copy it to the stack. Where the address is
// only ever loaded from, the loads can name the parameter, and the address is not needed.
static void forward_parameters(mir_function *function) {
    forwarder w = {function, mir_find_values(function), NULL,
                   arena_array(function->arena, bool, function->registers.count)};
    w.origins = mir_find_origins(function, w.values, address_carriers);
    mir_for_each_block (block, function)
        mir_for_each_instr (instr, block)
            find_escapes(&w, instr);

    mir_for_each_block (block, function) {
        mir_for_each_instr (instr, block) {
            mir_operand *address = plain_load_address(&w, instr);
            if (address && is_forwarded(&w, address->reg)) {
                *address = *parameter_in(&w, address->reg);
                address[NVPTX_LOAD_SPACE].integer = NVPTX_SPACE_PARAMETER;
            }
        }
    }
    VECTOR(mir_instr *) unneeded = {0};
    for (uint32_t reg = 0; reg < function->registers.count; reg++)
        if (is_forwarded(&w, reg))
            vector_push(function->arena, &unneeded, w.values[reg].definition);
    vector_for_each (instr, &unneeded)
        mir_discard(*instr);
}

void nvptx_prepare(lower_function *f) {
    if (f->mir->is_ssa && mir_has_role(f->mir, NVPTX_ROLE_PARAMETER_ADDRESS))
        forward_parameters(f->mir);
    if (f->mir->has_image_handles)
        nvptx_resolve_image_handles(f);
    nvptx_lower_frame(f);
}
