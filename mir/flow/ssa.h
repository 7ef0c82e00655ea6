// Working on SSA form, and leaving it. The function has been through mir_check, and is not damaged.
#ifndef MIR_FLOW_SSA_H
#define MIR_FLOW_SSA_H

#include "mir/function.h"

typedef struct mir_value {
    mir_instr *definition; // NULL unless there is exactly one
    uint32_t definition_count;
    uint32_t use_count; // descriptions of variables don't count
} mir_value;

// One entry for each register.
mir_value *mir_find_values(const mir_function *function);

// For each register, the one that its value first came from, by way of instructions whose role is in `roles` (bit n
// for role n) and whose first source is that value. A register that came by no such way is its own origin.
uint32_t *mir_find_origins(const mir_function *function, const mir_value *values, uint32_t roles);

// Replaces PHIs, and the ties between the operands of inline assembly, with copies.
void mir_leave_ssa(mir_function *function);

#endif
