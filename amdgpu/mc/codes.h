// How registers are coded in fields, for the files that write and read operands.
#ifndef AMDGPU_MC_CODES_H
#define AMDGPU_MC_CODES_H

#include "amdgpu/mc/internal.h"

// An AGPR's code is a VGPR's with one more bit.
enum { AMDGPU_VGPR_BIT = 0x100, AMDGPU_AGPR_BIT = 0x200, AMDGPU_HIGH_HALF_BIT = 0x80, AMDGPU_SDWA_OWN_SDST = 0x80 };

// Without OP_SEL, the top bit of a VGPR's number picks the half.
static inline bool amdgpu_has_op_sel(const amdgpu_encoded *enc) {
    return amdgpu_has_field(enc->opcode, AMDGPU_OP_SEL);
}

static inline unsigned amdgpu_exchange_m0_and_null(const amdgpu_subtarget *subtarget, unsigned number) {
    return (number | 1) == AMDGPU_NULL && amdgpu_has(subtarget, AMDGPU_NULL_BEFORE_M0) ? number ^ 1 : number;
}

static inline unsigned amdgpu_no_saddr(const amdgpu_subtarget *subtarget) {
    return amdgpu_has(subtarget, AMDGPU_NULL_REGISTER) ? amdgpu_exchange_m0_and_null(subtarget, AMDGPU_NULL)
                                                       : AMDGPU_NO_SADDR;
}

#endif
