// Joining the objects of several inputs into one that can be linked, with one note of metadata for all their kernels.
#ifndef AMDGPU_OBJECT_JOIN_H
#define AMDGPU_OBJECT_JOIN_H

#include "amdgpu/object/metadata/notes.h"
#include "mc/merge.h"

// It starts with only the merger's object set.
typedef struct amdgpu_joiner {
    mc_merger merger;
    amdgpu_platform platform;
    const char *first_name;
    metadata_node *metadata;
    map kernels, notes; // that have been kept: by their symbols, and by their contents
} amdgpu_joiner;

// Both report errors and return.
void amdgpu_join(amdgpu_joiner *j, const mc_object *part, const amdgpu_platform *platform, const char *name);
void amdgpu_finish_joining(amdgpu_joiner *j, buffer *scratch);

#endif
