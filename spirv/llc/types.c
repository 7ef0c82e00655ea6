// The types that llc's MIR doesn't give. A PHI's is that of the values that flow into it. A function's type, where llc
// has lost it (see check.c), is that of its result and its parameters.
#include "spirv/llc/llc.h"

static bool is_untyped_phi(const llc_instruction *instruction) {
    return instruction && instruction->opcode == SpvOpPhi && !instruction->operands[0].value;
}

// PHIs that feed each other have one type, so they are joined in a set, whose root holds it.
static llc_value *root_of(llc_value *phi) {
    while (phi->same_type_as) {
        if (phi->same_type_as->same_type_as)
            phi->same_type_as = phi->same_type_as->same_type_as;
        phi = phi->same_type_as;
    }
    return phi;
}

static void learn_from(llc_value *phi, llc_value *input) {
    const llc_instruction *definition = input ? input->definition : NULL;
    llc_value *root = root_of(phi);
    if (is_untyped_phi(definition)) {
        llc_value *other = root_of(input);
        if (other != root) {
            other->same_type_as = root;
            root->type = root->type ? root->type : other->type;
        }
    } else if (!root->type && definition && definition->entry && spirv_has_result_type(definition->entry)) {
        root->type = definition->operands[0].value;
    }
}

static void settle_phis(const llc_function *f) {
    enum { FIRST_INPUT = 2 };
    vector_for_each (each, &f->instructions)
        for (uint32_t i = FIRST_INPUT; is_untyped_phi(*each) && i < (*each)->operand_count; i += 2)
            learn_from((*each)->result, (*each)->operands[i].value);
    vector_for_each (each, &f->instructions) {
        const llc_instruction *phi = *each;
        if (!is_untyped_phi(phi))
            continue;
        phi->operands[0].value = root_of(phi->result)->type;
        if (!phi->operands[0].value)
            spirv_fail(f->owner->module, phi->position, "no value with a type flows into this PHI");
    }
}

enum { RESULT_TYPE, RESULT, CONTROL, FUNCTION_TYPE, FUNCTION_OPERANDS };

static bool lacks_function_type(const llc_instruction *instruction) {
    if (instruction->opcode != SpvOpFunction || instruction->operand_count != FUNCTION_OPERANDS)
        return false;
    const llc_value *type = instruction->operands[FUNCTION_TYPE].value;
    return type && (!type->definition || type->definition->opcode != SpvOpTypeFunction);
}

static void remake_function_type(llc_function *f, uint32_t index) {
    llc_instruction *function = f->instructions.items[index], *type = arena_new(f->arena, llc_instruction);
    llc_operand *given = &function->operands[FUNCTION_TYPE];
    spirv_report(f->owner->module, DIAG_WARNING, given->position,
                 "this is not a function type, so that of the result and the parameters is used");
    llc_explain_damage(f->owner);
    given->value = arena_new(f->arena, llc_value);
    given->value->definition = type;

    VECTOR(llc_operand) operands = {0};
    vector_push(f->arena, &operands, *given);
    vector_push(f->arena, &operands, function->operands[RESULT_TYPE]);
    while (++index < f->instructions.count && f->instructions.items[index]->opcode != SpvOpFunction)
        if (f->instructions.items[index]->opcode == SpvOpFunctionParameter)
            vector_push(f->arena, &operands, f->instructions.items[index]->operands[RESULT_TYPE]);
    *type = (llc_instruction){.entry = spirv_find_value(SPIRV_KIND_OPCODE, SpvOpTypeFunction),
                              .opcode = SpvOpTypeFunction,
                              .position = function->position,
                              .operand_count = operands.count,
                              .operands = operands.items,
                              .result = given->value};
    vector_push(f->arena, &f->instructions, type);
}

void llc_settle_types(llc_function *f) {
    settle_phis(f);
    for (uint32_t i = 0; i < f->instructions.count; i++)
        if (lacks_function_type(f->instructions.items[i]))
            remake_function_type(f, i);
}
