// Describing lowered MIR to a runtime: for HSA, kernel descriptors and metadata; for PAL, its metadata; for other
// systems, the register settings in .AMDGPU.config.
#ifndef AMDGPU_OBJECT_PROGRAM_PROGRAM_H
#define AMDGPU_OBJECT_PROGRAM_PROGRAM_H

#include "amdgpu/object/platform.h"
#include "amdgpu/object/program/resources.h"
#include "mir/module.h"
#include "support/driver.h"

typedef struct amdgpu_routine {
    const mir_global *global;
    mc_symbol *symbol;          // defined, with its size, binding and visibility
    amdgpu_subtarget subtarget; // with the function's own features
    amdgpu_resources resources;
} amdgpu_routine;

// The module flag amdhsa_code_object_version, or else the newest. A version that we don't write is an error.
uint32_t amdgpu_code_object_version(const mir_module *module);

// Call it once the code is in place and before any variable is, since descriptors come first in .rodata. `routines` are
// in the module's order. It also writes the ELF header, and gives the job its statistics. It reports errors, and may
// leave through diag_fail.
void amdgpu_describe_program(driver_job *job, mc_object *object, const amdgpu_platform *platform,
                             const mir_module *module, const amdgpu_routine *routines, uint32_t count);

#endif
