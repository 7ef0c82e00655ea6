// Removing the copies that leaving SSA form has made, where both sides can be one register.
#ifndef MIR_FLOW_COALESCE_H
#define MIR_FLOW_COALESCE_H

#include "mir/function.h"

typedef VECTOR(mir_instr *) mir_copies;

// The function was in SSA form before it got these copies. Registers from `first_carrier` on are those in which the
// inputs of a PHI meet. Where not all of the copies can go, the earlier ones do.
void mir_coalesce(mir_function *function, mir_copies copies, uint32_t first_carrier);

#endif
