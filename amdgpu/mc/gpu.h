// The GPUs that we know, and the subtarget: one of them with its features settled.
#ifndef AMDGPU_MC_GPU_H
#define AMDGPU_MC_GPU_H

#include <stdint.h>

#include "amdgpu/mc/names.h"
#include "support/diag.h"

#define AMDGPU_BIT(feature) ((uint64_t)1 << (feature))

typedef struct amdgpu_gpu {
    char name[16];
    uint8_t generation;
    uint8_t major, minor, stepping;
    uint8_t elf_machine;     // EF_AMDGPU_MACH_*
    uint8_t generic_version; // 0 unless it stands for a family, as gfx11-generic does
    uint64_t features;       // without any flag
} amdgpu_gpu;

// A target feature of the code object, numbered as its ELF flags have it.
typedef enum amdgpu_setting { AMDGPU_UNSUPPORTED, AMDGPU_ANY, AMDGPU_OFF, AMDGPU_ON } amdgpu_setting;

typedef struct amdgpu_subtarget {
    const amdgpu_gpu *gpu;
    amdgpu_generation generation;
    uint64_t features;
    amdgpu_setting xnack, sramecc;
} amdgpu_subtarget;

extern const amdgpu_gpu amdgpu_gpus[];
extern const uint32_t amdgpu_gpu_count;

// Both give NULL for one that we don't know.
const amdgpu_gpu *amdgpu_find_gpu(slice name);
const amdgpu_gpu *amdgpu_find_elf_machine(unsigned elf_machine);

// Reports an unknown GPU, with the list of those that we know.
void amdgpu_report_unknown_gpu(diag *d, slice where, slice name);

amdgpu_subtarget amdgpu_default_subtarget(const amdgpu_gpu *gpu);

// Applies a list like "+wavefrontsize64,-xnack". Features that only steer code generation are passed over.
// Gives what is wrong, or NULL.
const char *amdgpu_apply_features(amdgpu_subtarget *subtarget, slice features);

static inline bool amdgpu_has(const amdgpu_subtarget *subtarget, amdgpu_feature feature) {
    return subtarget->features & AMDGPU_BIT(feature);
}

#endif
