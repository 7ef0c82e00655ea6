// Computing a value once. A pass offers its pure instructions in the order of the blocks, and gets back any earlier one
// that is the same and can stand for it.
#ifndef SELECT_IMPROVE_REUSE_H
#define SELECT_IMPROVE_REUSE_H

#include "select/select.h"
#include "support/table/hash.h"

// An open-addressed set of the instructions so far. One that its equal can't stand for takes the place of that.
typedef struct select_known {
    ir_value **slots;
    uint32_t mask, room;
    bool has_hoisted; // and so the pass must end with select_move_hoisted
} select_known;

// The slots are zeroed, and their count is a power of two.
static inline select_known select_no_known(ir_value **slots, uint32_t count) {
    return (select_known){slots, count - 1, .room = count / 3 * 2};
}

static inline uint64_t select_key_of(const ir_value *operand) {
    if (operand->op == IR_ADDRESS)
        return (operand->symbol->global ? operand->symbol->global->index : 0) + (uint64_t)operand->symbol->offset;
    return operand->op == IR_NUMBER ? operand->bits : operand->op == IR_UNDEFINED ? 0 : operand->id;
}

// `key` tells instructions apart that have the same operands.
static ALWAYS_INLINE size_t select_first_slot(const select_known *known, const ir_value *value, uint64_t key) {
    for (ir_value *const *operand = value->operands, *const *end = operand + value->operand_count; operand != end;
         operand++)
        key = key * HASH_MULTIPLIER + select_key_of(*operand);
    return hash_to_bits(key ^ key >> 32, 32) & known->mask;
}

static inline ir_value *select_remember(select_known *known, ir_value *value, size_t slot) {
    if (known->room) {
        known->room--;
        known->slots[slot] = value;
    }
    return NULL;
}

ir_value *select_search_known(ir_builder *b, select_known *known, ir_value *value, size_t slot);

// These two give NULL unless another value can stand for this one.
static ALWAYS_INLINE ir_value *select_reuse(ir_builder *b, select_known *known, ir_value *value) {
    size_t slot = select_first_slot(known, value, value->op + (value->op == IR_MATCHED ? value->pattern->opcode : 0));
    return known->slots[slot] ? select_search_known(b, known, value, slot) : select_remember(known, value, slot);
}

ir_value *select_reuse_assembly(ir_builder *b, select_known *known, ir_value *assembly);

void select_move_hoisted(ir_function *function);

#endif
