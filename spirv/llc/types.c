// The types that llc's MIR doesn't give: a PHI's is that of the values that flow into it.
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

void llc_settle_types(llc_function *f) {
    enum { FIRST_INPUT = 2 };
    vector_for_each (each, &f->instructions)
        for (uint32_t i = FIRST_INPUT; is_untyped_phi(*each) && i < (*each)->operand_count; i += 2)
            learn_from((*each)->result, (*each)->operands[i].value);
    vector_for_each (each, &f->instructions)
        if (is_untyped_phi(*each) && !((*each)->operands[0].value = root_of((*each)->result)->type))
            spirv_fail(f->owner->module, (*each)->position, "no value with a type flows into this PHI");
}
