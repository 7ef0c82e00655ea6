// What a code object is for: a triple, a GPU with its features, and a version of the format. The target ID spells the
// first two, as in "amdgcn-amd-amdhsa--gfx90a:xnack+", and the ELF header numbers all three.
#ifndef AMDGPU_OBJECT_PLATFORM_H
#define AMDGPU_OBJECT_PLATFORM_H

#include "amdgpu/mc/gpu.h"
#include "mc/object.h"

enum {
    AMDGPU_OLDEST_CODE_OBJECT = 4,
    AMDGPU_CODE_OBJECT_5 = 5, // has other hidden arguments, and dynamic stacks
    AMDGPU_CODE_OBJECT_6 = 6, // has generic GPUs, and clusters
    AMDGPU_NEWEST_CODE_OBJECT = AMDGPU_CODE_OBJECT_6,
};

typedef enum amdgpu_system { AMDGPU_NO_SYSTEM, AMDGPU_HSA, AMDGPU_PAL, AMDGPU_MESA } amdgpu_system;

typedef struct amdgpu_platform {
    slice triple;
    amdgpu_system system;
    amdgpu_subtarget subtarget;
    uint32_t version; // of the code object; it counts only for HSA
} amdgpu_platform;

// With the newest version.
amdgpu_platform amdgpu_make_platform(slice triple, amdgpu_subtarget subtarget);

slice amdgpu_target_id(const amdgpu_platform *platform, arena *a);

// The parts of a target ID. `settings` is what follows the GPU's name, without its first colon. False if it isn't one.
bool amdgpu_split_target_id(slice id, slice *triple, slice *gpu, slice *settings);

// Applies settings like "sramecc-:xnack+". Gives what is wrong, or NULL.
const char *amdgpu_apply_settings(amdgpu_subtarget *subtarget, slice settings);

// Sets the flags, the OS ABI and its version. It reports a generic GPU in a version that is too old for it.
void amdgpu_write_header(mc_object *object, const amdgpu_platform *platform);

// What an object from a file says of itself: in its header, its ISA note, and for the wave size its first descriptor.
// False after reporting a GPU or a version that we don't know.
bool amdgpu_read_platform(const mc_object *object, amdgpu_platform *platform);

#endif
