// Removing what nothing needs. Liveness spreads from the instructions that act, so dead cycles of PHIs go too.
#include "ir/build.h"

static bool is_needed(const ir_value *value) {
    if (value->op == IR_LOAD)
        return value->flags & IR_VOLATILE || value->access.ordering > IR_UNORDERED;
    return ir_has_trait(value, IR_IS_NEEDED) || value->flags & IR_HAS_EFFECTS;
}

// Counts the uses that a live value makes, and those of each value that so comes alive. `note` links the work list.
static void count_uses(ir_value *root) {
    for (ir_value *value = root, *pending = NULL; value; value = pending) {
        pending = value->note;
        value->note = NULL;
        for (uint32_t i = 0; i < value->operand_count; i++) {
            ir_value *operand = value->operands[i];
            if (!operand->uses++ && operand->operand_count && !is_needed(operand)) {
                operand->note = pending;
                pending = operand;
            }
        }
    }
}

void ir_remove_dead_code(ir_function *function) {
    for (uint32_t i = 0; i < function->global->parameter_count; i++)
        function->arguments[i]->uses = 0;
    ir_for_each_block (block, function)
        ir_for_each_value (value, block)
            value->uses = 0;
    ir_for_each_block (block, function)
        ir_for_each_value (value, block)
            if (is_needed(value))
                count_uses(value);
    ir_for_each_block (block, function) {
        for (ir_value **link = &block->first; *link;)
            if ((*link)->uses || is_needed(*link))
                link = &(*link)->next;
            else
                *link = (*link)->next;
    }
}
