// Removing what nothing needs. Liveness spreads from the instructions that act, so dead cycles of PHIs go too.
#include "ir/build.h"

static bool is_needed(const ir_value *value) {
    if (value->op == IR_LOAD)
        return value->flags & IR_VOLATILE || value->access.ordering > IR_UNORDERED;
    return ir_has_trait(value, IR_IS_NEEDED) || value->flags & IR_HAS_EFFECTS;
}

// Gives the instructions that act, linked by their notes.
static ir_value *forget_uses(const ir_function *function) {
    for (uint32_t i = 0; i < function->global->parameter_count; i++)
        function->arguments[i]->uses = 0;
    ir_value *needed = NULL;
    ir_for_each_block (block, function) {
        ir_for_each_value (value, block) {
            value->uses = 0;
            value->is_live = is_needed(value);
            value->note = value->is_live ? needed : NULL;
            needed = value->is_live ? value : needed;
        }
    }
    return needed;
}

// Counts the uses that the live values make, and those of each value that so comes alive. `note` links the work list.
static void count_uses(ir_value *pending) {
    for (ir_value *value; (value = pending);) {
        pending = value->note;
        value->note = NULL;
        for (uint32_t i = 0; i < value->operand_count; i++) {
            ir_value *operand = value->operands[i];
            bool is_new = !operand->is_live & (operand->operand_count != 0);
            operand->uses++;
            operand->is_live = true;
            operand->note = is_new ? pending : operand->note;
            pending = is_new ? operand : pending;
        }
    }
}

void ir_remove_dead_code(ir_function *function) {
    count_uses(forget_uses(function));
    ir_for_each_block (block, function) {
        for (ir_value **link = &block->first; *link;)
            if ((*link)->is_live)
                link = &(*link)->next;
            else
                *link = (*link)->next;
    }
}
