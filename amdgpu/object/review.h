// Whether a runtime can load the kernels of a finished object, launch them, and see them end.
#ifndef AMDGPU_OBJECT_REVIEW_H
#define AMDGPU_OBJECT_REVIEW_H

#include "amdgpu/object/platform.h"
#include "amdgpu/object/survey.h"

// For a code object, what is certain to fail is an error, unless checks are off. Any other output may yet be linked
// with what it lacks, so it only gets warnings about registers. No instruction names a register past `named`.
void amdgpu_review_kernels(const driver_job *job, const mc_object *object, const amdgpu_platform *platform,
                           amdgpu_register_ends named);

#endif
