// The listing: a finished object as assembly, which assembles to the same object here and in llvm-mc.
#ifndef AMDGPU_LISTING_LISTING_H
#define AMDGPU_LISTING_LISTING_H

#include "amdgpu/object/platform.h"
#include "support/driver.h"

// No directive sets the wave size or true16. If they aren't the GPU's defaults, the listing's first line is this and
// then a list as --features takes it.
#define AMDGPU_FEATURES_COMMENT "; features: "

// Writes to the job's output. If the job's input is assembly, a branch that was written as a number stays one. The
// object gains the temporary labels that the listing needs. What assembly has no way to say gets a warning.
// `moves_code` says that the listing will be assembled with instructions added.
void amdgpu_write_listing(driver_job *job, mc_object *object, const amdgpu_platform *platform, bool moves_code);

#endif
