// The GPUs that we know, and the subtarget: one of them with its features settled.
#ifndef AMDGPU_MC_GPU_H
#define AMDGPU_MC_GPU_H

#include <stdint.h>

#include "support/diag.h"

// Each has encodings and opcode numbers of its own.
typedef enum amdgpu_generation {
    AMDGPU_GFX9,
    AMDGPU_GFX10,
    AMDGPU_GFX11,
    AMDGPU_GFX12,
    AMDGPU_GENERATION_COUNT,
} amdgpu_generation;

// td/gpus.td says what each means, which GPUs have it, and what --features calls it.
typedef enum amdgpu_feature {
    AMDGPU_WAVE32,
    AMDGPU_WAVE64,
    AMDGPU_TRUE16,
    AMDGPU_CU_MODE,
    AMDGPU_TG_SPLIT,
    AMDGPU_SUPPORTS_XNACK,
    AMDGPU_SUPPORTS_SRAMECC,
    AMDGPU_ARCHITECTED_FLAT_SCRATCH,
    AMDGPU_ARCHITECTED_SGPRS,
    AMDGPU_TRAP_HANDLER,
    AMDGPU_KERNARG_PRELOAD,
    AMDGPU_MORE_VGPRS,
    AMDGPU_CDNA1,
    AMDGPU_CDNA2,
    AMDGPU_CDNA3,
    AMDGPU_CDNA4,
    AMDGPU_MAD_MIX,
    AMDGPU_FMA_MIX,
    AMDGPU_DEEP_LEARNING,
    AMDGPU_FP8,
    AMDGPU_XF32,
    AMDGPU_SCALAR_FLOAT,
    AMDGPU_DPP_SCALAR_SRC1,
    AMDGPU_FEATURE_COUNT,
} amdgpu_feature;

#define AMDGPU_BIT(feature) ((uint32_t)1 << (feature))

typedef struct amdgpu_gpu {
    char name[16];
    uint8_t generation;
    uint8_t major, minor, stepping;
    uint8_t elf_machine;     // EF_AMDGPU_MACH_*
    uint8_t generic_version; // 0 unless it stands for a family, as gfx11-generic does
    uint32_t features;       // without any flag
} amdgpu_gpu;

// A target feature of the code object, numbered as its ELF flags have it.
typedef enum amdgpu_setting { AMDGPU_UNSUPPORTED, AMDGPU_ANY, AMDGPU_OFF, AMDGPU_ON } amdgpu_setting;

typedef struct amdgpu_subtarget {
    const amdgpu_gpu *gpu;
    amdgpu_generation generation;
    uint32_t features;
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
