// How the hardware shares out registers and LDS, and so how many waves a SIMD can hold.
#ifndef AMDGPU_OBJECT_OCCUPANCY_H
#define AMDGPU_OBJECT_OCCUPANCY_H

#include "amdgpu/mc/gpu.h"

enum {
    AMDGPU_LARGEST_WORKGROUP = 1024,
    AMDGPU_ACCUM_GRANULE = 4, // where AGPRs share a file with VGPRs, they start at a multiple of this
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

// A wave's scratch memory comes in units of this many bytes.
static inline uint32_t amdgpu_scratch_granule(const amdgpu_subtarget *subtarget) {
    return subtarget->generation >= AMDGPU_GFX11 ? 256 : 1024;
}

// A work-group's LDS comes in units of this many bytes.
static inline uint32_t amdgpu_lds_granule(const amdgpu_subtarget *subtarget) {
    return amdgpu_has(subtarget, AMDGPU_CDNA4) ? 1280 : 512;
}

// The SGPRs that are set aside after the numbered ones.
uint32_t amdgpu_extra_sgprs(const amdgpu_subtarget *subtarget, bool vcc, bool flat_scratch, bool xnack_mask);

// What VGPRs and AGPRs take together.
uint64_t amdgpu_total_vgprs(const amdgpu_subtarget *subtarget, uint64_t vgprs, uint64_t agprs);

uint32_t amdgpu_addressable_sgprs(const amdgpu_subtarget *subtarget);
uint32_t amdgpu_addressable_vgprs(const amdgpu_subtarget *subtarget); // with the AGPRs, if they share a file
uint32_t amdgpu_addressable_lds(const amdgpu_subtarget *subtarget);   // the bytes that one work-group can have

// Waves on one SIMD: the most that it can hold at all, and with each thing that may limit them.
uint32_t amdgpu_most_waves(const amdgpu_subtarget *subtarget);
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
