// The directives that describe code to a runtime: .amdhsa_code_object_version, .amdhsa_kernel, .amdgpu_metadata,
// .amd_amdgpu_isa, and PAL's metadata in both formats.
#ifndef AMDGPU_OBJECT_DIRECTIVES_H
#define AMDGPU_OBJECT_DIRECTIVES_H

#include "amdgpu/isa/inst.h"
#include "amdgpu/object/platform.h"
#include "mc/asm/parser.h"
#include "support/driver.h"

// One past the highest register of each kind.
typedef struct amdgpu_register_ends {
    uint16_t sgprs, vgprs, agprs;
} amdgpu_register_ends;

// Start with `(amdgpu_directives){.job = job, .platform = platform}`. The platform must have its GPU by the first call.
typedef struct amdgpu_directives {
    driver_job *job;
    amdgpu_platform *platform;
    amdgpu_register_ends named; // in the whole file
    VECTOR(struct amdgpu_kernel_block *) kernels;
    struct amdgpu_pal *pal;
} amdgpu_directives;

static inline void amdgpu_count_registers(amdgpu_register_ends *ends, const amdgpu_inst *inst) {
    ends->sgprs = MAX(ends->sgprs, inst->sgpr_end);
    ends->vgprs = MAX(ends->vgprs, inst->vgpr_end);
    ends->agprs = MAX(ends->agprs, inst->agpr_end);
}

// The cursor is just after `name`. False if that is not one of these directives.
bool amdgpu_read_directive(amdgpu_directives *state, mc_parser *parser, slice name);

// At the end of the input, before mc_object_finish: writes the descriptors, PAL's note and the ELF header.
void amdgpu_finish_directives(amdgpu_directives *state, mc_object *object);

// After mc_object_finish, if all went well: warns of each kernel whose code names more registers than its descriptor
// declares, and gives the job its statistics.
void amdgpu_review_kernels(const amdgpu_directives *state, const mc_object *object);

#endif
