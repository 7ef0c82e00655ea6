// The sizes of the register files and of LDS, and the arithmetic of sharing them.
#include "amdgpu/object/occupancy.h"

#include "amdgpu/mc/inst.h"
#include "support/number.h"

enum {
    MOST_DYNAMIC_BLOCKS = 8,
    TRAP_HANDLER_SGPRS = 16,
    BARRIERS_PER_UNIT = 16,
};

static uint32_t divide_up(uint32_t value, uint32_t divisor) {
    return value / divisor + (value % divisor != 0);
}

static uint32_t round_down(uint32_t value, uint32_t granule) {
    return value - value % granule;
}

// Each is a pair, and lies below the next, which needs it set aside too. Before GFX8 there is no xnack_mask.
enum { PAIR = 2 };

uint32_t amdgpu_extra_sgprs(const amdgpu_subtarget *subtarget, bool vcc, bool flat_scratch, bool xnack_mask) {
    uint32_t to_flat_scratch = AMDGPU_VCC_LO + PAIR - subtarget->gpu->sgprs;
    if (amdgpu_shares_out_sgprs(subtarget) && (flat_scratch || amdgpu_has(subtarget, AMDGPU_ARCHITECTED_FLAT_SCRATCH)))
        return to_flat_scratch;
    if (amdgpu_shares_out_sgprs(subtarget) && xnack_mask)
        return 2 * PAIR;
    return vcc ? PAIR : 0;
}

uint64_t amdgpu_total_vgprs(const amdgpu_subtarget *subtarget, uint64_t vgprs, uint64_t agprs) {
    if (amdgpu_has(subtarget, AMDGPU_CDNA2) && agprs)
        return number_align_up(vgprs, AMDGPU_ACCUM_GRANULE) + agprs;
    return MAX(vgprs, agprs);
}

uint32_t amdgpu_addressable_sgprs(const amdgpu_subtarget *subtarget) {
    return amdgpu_has(subtarget, AMDGPU_FIXED_SGPRS) ? AMDGPU_FIXED_SGPR_COUNT : subtarget->gpu->sgprs;
}

// A SIMD's VGPRs for each lane, and how many are handed out at a time.
typedef struct vgpr_file {
    uint32_t size, granule;
} vgpr_file;

static vgpr_file vgpr_file_of(const amdgpu_subtarget *subtarget) {
    vgpr_file file = {subtarget->gpu->vgpr_file, subtarget->gpu->vgpr_granule};
    return amdgpu_has(subtarget, AMDGPU_WAVE32) ? (vgpr_file){2 * file.size, 2 * file.granule} : file;
}

static uint32_t waves_in_file(const amdgpu_subtarget *subtarget, vgpr_file file, uint32_t vgprs) {
    uint32_t waves = file.size / file.granule / divide_up(MAX(vgprs, 1), file.granule);
    return MIN(MAX(waves, 1), subtarget->gpu->waves);
}

uint32_t amdgpu_waves_with_vgprs(const amdgpu_subtarget *subtarget, uint32_t vgprs) {
    return waves_in_file(subtarget, vgpr_file_of(subtarget), vgprs);
}

uint32_t amdgpu_waves_with_sgprs(const amdgpu_subtarget *subtarget, uint32_t sgprs) {
    uint32_t most = subtarget->gpu->waves;
    return amdgpu_shares_out_sgprs(subtarget) ? MIN(most, MAX(subtarget->gpu->sgpr_file / MAX(sgprs, 1), 1)) : most;
}

// A work-group runs on one unit: a compute unit, or on RDNA a pair of them unless it is in CU mode.
static uint32_t compute_units(const amdgpu_subtarget *subtarget) {
    return amdgpu_has(subtarget, AMDGPU_PAIRED_UNITS) && !amdgpu_has(subtarget, AMDGPU_CU_MODE) ? 2 : 1;
}

static uint32_t simds_per_unit(const amdgpu_subtarget *subtarget) {
    return amdgpu_has(subtarget, AMDGPU_PAIRED_UNITS) ? 2 * compute_units(subtarget) : 4;
}

uint32_t amdgpu_waves_for_workgroup(const amdgpu_subtarget *subtarget, uint32_t workgroup_size) {
    return divide_up(divide_up(workgroup_size, amdgpu_wave_size(subtarget)), simds_per_unit(subtarget));
}

// How many work-groups of so many waves fit on a unit. One of a single wave needs no barrier.
static uint32_t groups_per_unit(const amdgpu_subtarget *subtarget, uint32_t waves, uint32_t lds_size) {
    uint32_t groups = subtarget->gpu->waves * simds_per_unit(subtarget) / waves;
    if (waves > 1)
        groups = MIN(groups, BARRIERS_PER_UNIT * compute_units(subtarget));
    return MIN(groups, subtarget->gpu->lds * compute_units(subtarget) / MAX(lds_size, 1));
}

// This is LLVM's estimate, which decides how many registers it pads a kernel to. It looks at the two ends of the range,
// and lets the smallest groups grow only while as many of them fit.
uint32_t amdgpu_waves_with_lds(const amdgpu_subtarget *subtarget, uint32_t lds_size, amdgpu_range workgroup_size) {
    uint32_t simds = simds_per_unit(subtarget), most = subtarget->gpu->waves;
    uint32_t small = divide_up(workgroup_size.least, amdgpu_wave_size(subtarget));
    uint32_t large = divide_up(workgroup_size.most, amdgpu_wave_size(subtarget));
    uint32_t small_groups = groups_per_unit(subtarget, small, lds_size);
    uint32_t waves = large * groups_per_unit(subtarget, large, lds_size);
    if (small * small_groups > waves)
        waves = small_groups * MIN(most * simds / small_groups, large);
    return MIN(MAX(divide_up(waves, simds), 1), most);
}

uint32_t amdgpu_sgprs_to_limit_waves(const amdgpu_subtarget *subtarget, uint32_t waves, bool has_trap_handler) {
    if (!amdgpu_shares_out_sgprs(subtarget) || waves >= subtarget->gpu->waves)
        return 0;
    uint32_t with_one_more = subtarget->gpu->sgpr_file / (waves + 1) - (has_trap_handler ? TRAP_HANDLER_SGPRS : 0);
    return MIN(round_down(with_one_more, subtarget->gpu->sgpr_granule) + 1, amdgpu_addressable_sgprs(subtarget));
}

uint32_t amdgpu_vgprs_to_limit_waves(const amdgpu_subtarget *subtarget, uint32_t waves, uint32_t block_size) {
    vgpr_file file = vgpr_file_of(subtarget);
    uint32_t addressable = subtarget->gpu->vgprs, most = subtarget->gpu->waves;
    if (block_size) {
        file.granule = block_size;
        addressable = MOST_DYNAMIC_BLOCKS * block_size;
    }
    waves = MAX(waves, waves_in_file(subtarget, file, addressable)); // no wave can take more than it can address
    uint32_t share = round_down(file.size / waves, file.granule);
    assert(most);
    if (waves >= most || share == round_down(file.size / most, file.granule))
        return 0;
    uint32_t with_one_more = round_down(file.size / (waves + 1), file.granule);
    return MIN(MIN(share - file.granule, with_one_more) + 1, addressable);
}
