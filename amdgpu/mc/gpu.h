// The GPUs that we know, and the subtarget: one of them with its features settled.
#ifndef AMDGPU_MC_GPU_H
#define AMDGPU_MC_GPU_H

#include <stdint.h>

#include "amdgpu/mc/names.h"
#include "support/diag.h"

#define AMDGPU_BIT(feature) ((uint64_t)1 << (feature))

// td/gpus.td explains the members.
typedef struct amdgpu_gpu {
    char name[16], other_names[32], family[8];
    uint64_t features; // without any flag
    uint8_t generation, major, minor, stepping, elf_machine, generic_version;

    uint8_t sgprs, first_ttmp, constant_bus, longest_nop, listed_addresses;
    uint16_t vmcnt_bits, expcnt_bits, lgkmcnt_bits;

    uint8_t waves, sgpr_granule, vgpr_granule, scratch_size_bits, instruction_line;
    uint16_t sgpr_file, vgpr_file, vgprs, lds_granule, scratch_granule;
    uint32_t lds;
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
