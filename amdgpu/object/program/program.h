// Describing lowered MIR to a runtime: for HSA, kernel descriptors and metadata; for PAL, its metadata; for other
// systems, the register settings in .AMDGPU.config.
#ifndef AMDGPU_OBJECT_PROGRAM_PROGRAM_H
#define AMDGPU_OBJECT_PROGRAM_PROGRAM_H

#include "amdgpu/object/platform.h"
#include "amdgpu/object/program/resources.h"
#include "mir/module.h"
#include "support/driver.h"

enum { AMDGPU_REGION_SPACE = 2, AMDGPU_LDS_SPACE = 3, AMDGPU_PRIVATE_SPACE = 5 };

// What a calling convention makes of a function. The hardware's stages are in the order of PAL's older keys.
typedef enum amdgpu_stage {
    AMDGPU_STAGE_LS,
    AMDGPU_STAGE_HS,
    AMDGPU_STAGE_ES,
    AMDGPU_STAGE_GS,
    AMDGPU_STAGE_VS,
    AMDGPU_STAGE_PS,
    AMDGPU_STAGE_CS,
    AMDGPU_STAGE_KERNEL,
    // Those that are called, but from other modules too
    AMDGPU_STAGE_CALLABLE,
    AMDGPU_STAGE_CHAIN,
    AMDGPU_STAGE_NONE,
} amdgpu_stage;

typedef struct amdgpu_routine {
    const ir_global *global;
    mc_symbol *symbol;          // defined, with its size, binding and visibility
    amdgpu_subtarget subtarget; // with the function's own features
    amdgpu_resources resources;
    amdgpu_stage stage;
} amdgpu_routine;

amdgpu_stage amdgpu_stage_of(const ir_global *function, const amdgpu_function_info *info);

// Whether the hardware starts it, as opposed to another function.
static inline bool amdgpu_is_entry(const amdgpu_routine *routine) {
    return routine->stage <= AMDGPU_STAGE_KERNEL || routine->resources.info.is_entry;
}

// The module flag amdhsa_code_object_version, or else the newest. A version that we don't write is an error.
uint32_t amdgpu_code_object_version(const mir_module *module, uint32_t otherwise);

// Call it once the code is in place and before any variable is, since descriptors come first in .rodata. `routines` are
// in the module's order. It also writes the ELF header, and gives the job its statistics. It reports errors, and may
// leave through diag_fail.
void amdgpu_describe_program(driver_job *job, mc_object *object, const amdgpu_platform *platform,
                             const mir_module *module, const amdgpu_routine *routines, uint32_t count);

#endif
