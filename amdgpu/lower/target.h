// The words of AMDGPU's MIR that are not opcodes: registers, the flags of symbols, and `machineFunctionInfo`.
#ifndef AMDGPU_LOWER_TARGET_H
#define AMDGPU_LOWER_TARGET_H

#include "amdgpu/mc/inst.h"
#include "amdgpu/object/program/resources.h"
#include "mir/function.h"

// MIR's registers that have no number of their own in an instruction, or not on every generation.
enum {
    AMDGPU_MIR_FLAT_SCRATCH = AMDGPU_FIRST_AGPR + 256,
    AMDGPU_MIR_XNACK_MASK = AMDGPU_MIR_FLAT_SCRATCH + 2,
    AMDGPU_MIR_SCC = AMDGPU_MIR_XNACK_MASK + 2,
    AMDGPU_MIR_MODE,
    AMDGPU_MIR_ASYNC_COUNT,
    AMDGPU_MIR_TENSOR_COUNT,
    AMDGPU_MIR_TTMP,
    AMDGPU_MIR_HIGH_VGPR = AMDGPU_MIR_TTMP + 16, // v256, which an instruction names as v0 after s_set_vgpr_msb
};

// Turns one of MIR's own registers into the instruction set's. False if the subtarget can't name it as an operand.
bool amdgpu_number_register(const amdgpu_subtarget *subtarget, mc_register *word);

// All zeros for a function that has no `machineFunctionInfo`.
const amdgpu_function_info *amdgpu_info_of(const mir_function *function);

#endif
