// Removing what nothing needs. Liveness spreads from the instructions that act, so dead cycles of PHIs go too. A use
// comes after its definition, except in a PHI, so one walk from the end settles all that no loop carries.
#include "ir/build.h"

static bool is_needed(const ir_value *value) {
    if (value->op == IR_LOAD)
        return value->flags & IR_VOLATILE || value->access.ordering > IR_UNORDERED;
    return ir_has_trait(value, IR_IS_NEEDED) || value->flags & IR_HAS_EFFECTS;
}

// Gives the end of the list. Only the instructions that act count as reached.
static ir_value **list_instructions(const ir_function *function, ir_value **list) {
    for (uint32_t i = 0; i < function->global->parameter_count; i++)
        function->arguments[i]->uses = 0;
    ir_for_each_block (block, function) {
        ir_for_each_value (value, block) {
            value->uses = 0;
            value->is_reached = is_needed(value);
            value->note = NULL;
            *list++ = value;
        }
    }
    return list;
}

// A PHI may reach values that the walk has passed as dead, and those others. Such a value has itself as its note, until
// the note links the work list.
static NOINLINE void reach_from_phi(ir_value *phi) {
    for (ir_value *value, *pending = phi; (value = pending);) {
        pending = value->note;
        value->note = NULL;
        for (uint32_t i = 0; i < value->operand_count; i++) {
            ir_value *operand = value->operands[i];
            if (!operand->is_reached && operand->note) {
                operand->note = pending;
                pending = operand;
            }
            operand->uses++;
            operand->is_reached = true;
        }
    }
}

// Gives the first entry that was passed as dead, or the end.
static ir_value **reach_operands(ir_value **list, ir_value **end) {
    ir_value **first_passed = end;
    while (end != list) {
        ir_value *value = *--end;
        if (UNLIKELY(!value->is_reached)) {
            value->note = value;
            first_passed = end;
        } else if (UNLIKELY(value->op == IR_PHI)) {
            reach_from_phi(value);
        } else {
            for (uint32_t i = 0, count = value->operand_count; i < count; i++) {
                value->operands[i]->uses++;
                value->operands[i]->is_reached = true;
            }
        }
    }
    return first_passed;
}

// A block's last instruction always stays.
static void unlink_unreached(ir_value **entry, ir_value **end) {
    for (; entry != end; entry++) {
        if (LIKELY((*entry)->is_reached))
            continue;
        ir_block *block = (*entry)->block;
        ir_value **link = block->first == *entry ? &block->first : &entry[-1]->next;
        while (!(*entry)->is_reached)
            (*entry++)->note = NULL;
        *link = *entry;
    }
}

void ir_remove_dead_code(ir_function *function) {
    ir_value **list = ir_scratch(function, function->value_count * sizeof(ir_value *));
    ir_value **end = list_instructions(function, list);
    unlink_unreached(reach_operands(list, end), end);
}
