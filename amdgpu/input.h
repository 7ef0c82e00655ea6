// From the inputs of a job to objects.
#ifndef AMDGPU_INPUT_H
#define AMDGPU_INPUT_H

#include "amdgpu/object/platform.h"
#include "support/driver.h"

// input.c

// Reports features that the GPU doesn't have.
void amdgpu_take_features(const driver_options *options, amdgpu_subtarget *subtarget, diag *d);

// Makes the job's one input into an object, and deals with its hazards. It is finished unless the diag has errors.
void amdgpu_make_object(driver_job *job, mc_object *object, amdgpu_platform *platform);

// unbundle.c

typedef VECTOR(driver_file) amdgpu_entries;

// The code objects that the options choose from the offload bundles in the job's input: one, or for a listing all those
// of one GPU. None if the input has no bundle. It ends in diag_fail if the options don't say enough.
amdgpu_entries amdgpu_unbundle(const driver_job *job);

// link.c

// Makes the objects of all the job's inputs, on threads, and joins them in their order.
void amdgpu_join_inputs(driver_job *job, mc_object *whole);

#endif
