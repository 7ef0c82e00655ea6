// Checking functions against their target's description.
#ifndef MIR_CHECK_H
#define MIR_CHECK_H

#include "mir/function.h"
#include "mir/gate.h"

// Checks each instruction, and in the same pass fills in what function.h says that it sets. Whatever the gate says,
// it holds instructions to the shape that later passes rely on; operand types and requirements only if the gate is
// checked. After an error the function is marked as damaged.
void mir_check(mir_function *function, mir_gate *gate);

// For an undamaged function in SSA form: one definition for each register, which dominates its uses; PHIs first in
// their block, with one input for each predecessor; branches last.
void mir_check_ssa(mir_function *function);

#endif
