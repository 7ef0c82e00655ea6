// AMDGPU MIR, as it is after register allocation, to a code object.
#ifndef AMDGPU_LOWER_LOWER_H
#define AMDGPU_LOWER_LOWER_H

#include "amdgpu/object/platform.h"
#include "mir/target.h"
#include "support/driver.h"

extern const mir_target amdgpu_mir_target;

// For MIR that names no triple.
bool amdgpu_recognises_mir(slice text);

// Makes the job's input or built module into `object`, which is finished unless the job's diag has errors. Where the
// job wants MIR, this also writes its output.
void amdgpu_lower(driver_job *job, mc_object *object, amdgpu_platform *platform);

#endif
