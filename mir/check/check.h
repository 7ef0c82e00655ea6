// Checking functions against their target's description.
#ifndef MIR_CHECK_CHECK_H
#define MIR_CHECK_CHECK_H

#include "mir/check/gate.h"
#include "mir/function.h"

// Checks each instruction, and in the same pass fills in what function.h says that it sets. Whatever the gate says,
// it holds instructions to the shape that later passes rely on; operand types and requirements only if the gate is
// checked, and then also the rules of SSA form where the function is in it. After an error the function is marked as
// damaged.
void mir_check(mir_function *function, mir_gate *gate);

#endif
