// Folding the calls that an oracle answers.
#include "ir/fold.h"

#include "support/number.h"

// In place, since the reader has yet to give it its name.
static void become_number(ir_function *function, ir_value *value, uint64_t bits) {
    value->op = IR_NUMBER;
    value->operand_count = value->flags = 0;
    value->bits = number_low_bits(bits, ir_lane_type(value->type)->bits);
    value->was_folded = function->has_folded = true;
}

// Simplifying other values may build instructions, which is not for a reader. Logic on truth values is the exception
// that is needed, as in `is_new && x > 0`.
static bool is_computable(const ir_value *value) {
    bool are_numbers = true;
    for (uint32_t i = 0; i < value->operand_count; i++)
        are_numbers &= value->operands[i]->op == IR_NUMBER;
    bool is_logic =
        value->op == IR_SELECT || ((value->op == IR_AND || value->op == IR_OR) && value->type->simple == IR_I1);
    return is_logic || (are_numbers && ir_has_trait(value, IR_IS_LANEWISE));
}

void ir_fold(ir_builder *b, ir_value *value) {
    const ir_oracle *oracle = b->function->oracle;
    uint64_t bits;
    if (value->op == IR_CALL || value->op == IR_INTRINSIC) {
        if (oracle && oracle->answer(oracle->user, b->function, value, &bits))
            become_number(b->function, value, bits);
    } else if (value->op == IR_BRANCH || value->op == IR_SWITCH) {
        ir_simplify(b, value);
        value->was_folded = value->op == IR_JUMP;
    } else if (is_computable(value)) {
        const ir_value *result = ir_simplify(b, value);
        if (result && result->op == IR_NUMBER)
            become_number(b->function, value, result->bits);
    }
}
