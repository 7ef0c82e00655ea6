// How the hardware shares out registers and LDS, and so how many waves a SIMD can hold.
#ifndef AMDGPU_OBJECT_OCCUPANCY_H
#define AMDGPU_OBJECT_OCCUPANCY_H

#include "amdgpu/mc/gpu.h"

enum {
    AMDGPU_LARGEST_WORKGROUP = 1024,
    AMDGPU_FIXED_SGPR_COUNT = 96, // with AMDGPU_FIXED_SGPRS
    AMDGPU_ACCUM_GRANULE = 4,     // where AGPRs share a file with VGPRs, they start at a multiple of this
};

typedef struct amdgpu_range {
    uint32_t least, most;
} amdgpu_range;

static inline uint32_t amdgpu_wave_size(const amdgpu_subtarget *subtarget) {
    return amdgpu_has(subtarget, AMDGPU_WAVE32) ? 32 : 64;
}

static inline bool amdgpu_may_be_on(amdgpu_setting setting) {
    return setting == AMDGPU_ANY || setting == AMDGPU_ON;
}

static inline bool amdgpu_may_replay(const amdgpu_subtarget *subtarget) {
    return amdgpu_may_be_on(subtarget->xnack);
}

// Otherwise every wave has all of them.
static inline bool amdgpu_shares_out_sgprs(const amdgpu_subtarget *subtarget) {
    return subtarget->gpu->sgpr_file;
}

// The SGPRs that are set aside after the numbered ones.
uint32_t amdgpu_extra_sgprs(const amdgpu_subtarget *subtarget, bool vcc, bool flat_scratch, bool xnack_mask);

// What VGPRs and AGPRs take together.
uint64_t amdgpu_total_vgprs(const amdgpu_subtarget *subtarget, uint64_t vgprs, uint64_t agprs);

uint32_t amdgpu_addressable_sgprs(const amdgpu_subtarget *subtarget);

// Waves on one SIMD, with each thing that may limit them.
uint32_t amdgpu_waves_with_sgprs(const amdgpu_subtarget *subtarget, uint32_t sgprs);
uint32_t amdgpu_waves_with_vgprs(const amdgpu_subtarget *subtarget, uint32_t vgprs);
uint32_t amdgpu_waves_with_lds(const amdgpu_subtarget *subtarget, uint32_t lds_size, amdgpu_range workgroup_size);

// The fewest waves that each SIMD must hold for one work-group to run.
uint32_t amdgpu_waves_for_workgroup(const amdgpu_subtarget *subtarget, uint32_t workgroup_size);

static inline bool amdgpu_workgroup_fits(const amdgpu_subtarget *subtarget, uint32_t workgroup_size, uint32_t vgprs) {
    return amdgpu_waves_for_workgroup(subtarget, workgroup_size) <= amdgpu_waves_with_vgprs(subtarget, vgprs);
}

// The fewest registers that keep a SIMD to that many waves; 0 if no number does. `block_size` is that of dynamic VGPRs,
// or 0 without them.
uint32_t amdgpu_sgprs_to_limit_waves(const amdgpu_subtarget *subtarget, uint32_t waves, bool has_trap_handler);
uint32_t amdgpu_vgprs_to_limit_waves(const amdgpu_subtarget *subtarget, uint32_t waves, uint32_t block_size);

#endif
