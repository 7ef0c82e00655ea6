// The fields of a kernel descriptor, from "Kernel Descriptor" in LLVM's AMDGPU guide.
#include "amdgpu/object/descriptor.h"

#include <stdio.h>

#include "amdgpu/asm/object.h"
#include "amdgpu/object/occupancy.h"
#include "support/number.h"

#define SUFFIX ".kd"

// Which GPUs have a field.
typedef enum audience {
    ALL,
    FROM_GFX8,
    FROM_GFX9,
    FROM_GFX10,
    PAIRED,
    GFX10_GFX11,
    GFX11,
    GFX12,
    BEFORE_GFX12,
    CDNA2,
    PRELOADING,
    NAMED_BARRIERS,
    ARCHITECTED,
    NOT_ARCHITECTED,
    OWN_FLAT_SCRATCH,
} audience;

#define WITH(feature) AMDGPU_BIT(AMDGPU_##feature)

static const struct {
    uint64_t needs, lacks;
    char description[84];
} audiences[] = {
    [FROM_GFX8] = {WITH(GCN3), 0, "gfx8 and later"},
    [FROM_GFX9] = {WITH(GCN5), 0, "gfx9 and later"},
    [FROM_GFX10] = {WITH(RDNA), 0, "gfx10 and later"},
    [PAIRED] = {WITH(PAIRED_UNITS), 0, "gfx10 and later, but for gfx1250 and gfx1251"},
    [GFX10_GFX11] = {WITH(RDNA), WITH(RDNA4), "gfx10 and gfx11"},
    [GFX11] = {WITH(RDNA3), WITH(RDNA4), "gfx11 and later"}, // the next row takes over
    [GFX12] = {WITH(RDNA4), 0, "gfx12"},
    [BEFORE_GFX12] = {0, WITH(RDNA4), "GPUs before gfx12"},
    [CDNA2] = {WITH(CDNA2), 0, "gfx90a, gfx942 and gfx950"},
    [PRELOADING] = {WITH(KERNARG_PRELOAD), 0, "gfx90a, gfx942, gfx950, gfx1250 and gfx1251"},
    [NAMED_BARRIERS] = {WITH(NAMED_BARRIERS), 0, "gfx1250 and gfx1251"},
    [ARCHITECTED] = {WITH(ARCHITECTED_FLAT_SCRATCH), 0,
                     "GPUs that set up flat scratch themselves: gfx942, gfx950, gfx11 and later"},
    [NOT_ARCHITECTED] = {0, WITH(ARCHITECTED_FLAT_SCRATCH),
                         "GPUs that don't set up flat scratch themselves: gfx600 to gfx90c, and gfx10"},
    [OWN_FLAT_SCRATCH] = {WITH(GCN2), WITH(ARCHITECTED_FLAT_SCRATCH),
                          "GPUs whose kernels set up flat scratch: gfx700 to gfx90c, and gfx10"},
};

enum {
    RSRC1 = AMDGPU_KD_AT_RSRC1,
    RSRC2 = AMDGPU_KD_AT_RSRC2,
    RSRC3 = AMDGPU_KD_AT_RSRC3,
    PROPERTIES = AMDGPU_KD_AT_PROPERTIES,
    DERIVED = UINT8_MAX, // not stored as it is
};

typedef struct row {
    char name[45];
    uint8_t word, shift, width;
    uint8_t audience;
    uint8_t initial;
    uint8_t user_sgprs; // for each unit of its value
} row;

// clang-format off
static const row rows[AMDGPU_KD_FIELD_COUNT] = {
    [AMDGPU_KD_GROUP_SIZE]             = {"group_segment_fixed_size", AMDGPU_KD_AT_GROUP_SIZE, 0, 32, ALL, 0, 0},
    [AMDGPU_KD_PRIVATE_SIZE]           = {"private_segment_fixed_size", AMDGPU_KD_AT_PRIVATE_SIZE, 0, 32, ALL, 0, 0},
    [AMDGPU_KD_KERNARG_SIZE]           = {"kernarg_size", AMDGPU_KD_AT_KERNARG_SIZE, 0, 32, ALL, 0, 0},
    [AMDGPU_KD_USER_SGPR_COUNT]        = {"user_sgpr_count", RSRC2, 1, 6, ALL, 0, 0},
    [AMDGPU_KD_PRIVATE_SEGMENT_BUFFER] = {"user_sgpr_private_segment_buffer", PROPERTIES, 0, 1, NOT_ARCHITECTED, 0, 4},
    [AMDGPU_KD_DISPATCH_PTR]           = {"user_sgpr_dispatch_ptr", PROPERTIES, 1, 1, ALL, 0, 2},
    [AMDGPU_KD_QUEUE_PTR]              = {"user_sgpr_queue_ptr", PROPERTIES, 2, 1, ALL, 0, 2},
    [AMDGPU_KD_KERNARG_SEGMENT_PTR]    = {"user_sgpr_kernarg_segment_ptr", PROPERTIES, 3, 1, ALL, 0, 2},
    [AMDGPU_KD_DISPATCH_ID]            = {"user_sgpr_dispatch_id", PROPERTIES, 4, 1, ALL, 0, 2},
    [AMDGPU_KD_FLAT_SCRATCH_INIT]      = {"user_sgpr_flat_scratch_init", PROPERTIES, 5, 1, NOT_ARCHITECTED, 0, 2},
    [AMDGPU_KD_PRELOAD_LENGTH]         = {"user_sgpr_kernarg_preload_length", PROPERTIES, 16, 7, PRELOADING, 0, 1},
    [AMDGPU_KD_PRELOAD_OFFSET]         = {"user_sgpr_kernarg_preload_offset", PROPERTIES, 23, 9, PRELOADING, 0, 0},
    [AMDGPU_KD_PRIVATE_SEGMENT_SIZE]   = {"user_sgpr_private_segment_size", PROPERTIES, 6, 1, ALL, 0, 1},
    [AMDGPU_KD_WAVE32]                 = {"wavefront_size32", PROPERTIES, 10, 1, FROM_GFX10, 0, 0},
    [AMDGPU_KD_DYNAMIC_STACK]          = {"uses_dynamic_stack", PROPERTIES, 11, 1, ALL, 0, 0},
    [AMDGPU_KD_WAVEFRONT_OFFSET]       = {"system_sgpr_private_segment_wavefront_offset", RSRC2, 0, 1, NOT_ARCHITECTED,
                                          0, 0},
    [AMDGPU_KD_PRIVATE_SEGMENT]        = {"enable_private_segment", RSRC2, 0, 1, ARCHITECTED, 0, 0},
    [AMDGPU_KD_WORKGROUP_ID_X]         = {"system_sgpr_workgroup_id_x", RSRC2, 7, 1, ALL, 1, 0},
    [AMDGPU_KD_WORKGROUP_ID_Y]         = {"system_sgpr_workgroup_id_y", RSRC2, 8, 1, ALL, 0, 0},
    [AMDGPU_KD_WORKGROUP_ID_Z]         = {"system_sgpr_workgroup_id_z", RSRC2, 9, 1, ALL, 0, 0},
    [AMDGPU_KD_WORKGROUP_INFO]         = {"system_sgpr_workgroup_info", RSRC2, 10, 1, ALL, 0, 0},
    [AMDGPU_KD_WORKITEM_ID]            = {"system_vgpr_workitem_id", RSRC2, 11, 2, ALL, 0, 0},
    [AMDGPU_KD_NEXT_FREE_VGPR]         = {"next_free_vgpr", DERIVED, 0, 32, ALL, 0, 0},
    [AMDGPU_KD_NEXT_FREE_SGPR]         = {"next_free_sgpr", DERIVED, 0, 32, ALL, 0, 0},
    [AMDGPU_KD_ACCUM_OFFSET]           = {"accum_offset", DERIVED, 0, 32, CDNA2, 0, 0},
    [AMDGPU_KD_RESERVE_VCC]            = {"reserve_vcc", DERIVED, 0, 1, ALL, 1, 0},
    [AMDGPU_KD_RESERVE_FLAT_SCRATCH]   = {"reserve_flat_scratch", DERIVED, 0, 1, OWN_FLAT_SCRATCH, 1, 0},
    [AMDGPU_KD_RESERVE_XNACK_MASK]     = {"reserve_xnack_mask", DERIVED, 0, 1, FROM_GFX8, 0, 0},
    [AMDGPU_KD_ROUND_MODE_32]          = {"float_round_mode_32", RSRC1, 12, 2, ALL, 0, 0},
    [AMDGPU_KD_ROUND_MODE_16_64]       = {"float_round_mode_16_64", RSRC1, 14, 2, ALL, 0, 0},
    [AMDGPU_KD_DENORM_MODE_32]         = {"float_denorm_mode_32", RSRC1, 16, 2, ALL, 0, 0},
    [AMDGPU_KD_DENORM_MODE_16_64]      = {"float_denorm_mode_16_64", RSRC1, 18, 2, ALL, 3, 0},
    [AMDGPU_KD_DX10_CLAMP]             = {"dx10_clamp", RSRC1, 21, 1, BEFORE_GFX12, 1, 0},
    [AMDGPU_KD_IEEE_MODE]              = {"ieee_mode", RSRC1, 23, 1, BEFORE_GFX12, 1, 0},
    [AMDGPU_KD_FP16_OVERFLOW]          = {"fp16_overflow", RSRC1, 26, 1, FROM_GFX9, 0, 0},
    [AMDGPU_KD_TG_SPLIT]               = {"tg_split", RSRC3, 16, 1, CDNA2, 0, 0},
    [AMDGPU_KD_WGP_MODE]               = {"workgroup_processor_mode", RSRC1, 29, 1, PAIRED, 0, 0},
    [AMDGPU_KD_MEMORY_ORDERED]         = {"memory_ordered", RSRC1, 30, 1, FROM_GFX10, 1, 0},
    [AMDGPU_KD_FORWARD_PROGRESS]       = {"forward_progress", RSRC1, 31, 1, FROM_GFX10, 1, 0},
    [AMDGPU_KD_SHARED_VGPR_COUNT]      = {"shared_vgpr_count", RSRC3, 0, 4, GFX10_GFX11, 0, 0},
    [AMDGPU_KD_PREFETCH_GFX11]         = {"inst_pref_size", RSRC3, 4, 6, GFX11, 0, 0},
    [AMDGPU_KD_PREFETCH_GFX12]         = {"inst_pref_size", RSRC3, 4, 8, GFX12, 0, 0},
    [AMDGPU_KD_NAMED_BARRIERS]         = {"named_barrier_count", RSRC3, 14, 3, NAMED_BARRIERS, 0, 0},
    [AMDGPU_KD_ROUND_ROBIN]            = {"round_robin_scheduling", RSRC1, 21, 1, GFX12, 0, 0},
    [AMDGPU_KD_TRAP_INVALID_OPERATION] = {"exception_fp_ieee_invalid_op", RSRC2, 24, 1, ALL, 0, 0},
    [AMDGPU_KD_TRAP_DENORMAL_SOURCE]   = {"exception_fp_denorm_src", RSRC2, 25, 1, ALL, 0, 0},
    [AMDGPU_KD_TRAP_DIVISION_BY_ZERO]  = {"exception_fp_ieee_div_zero", RSRC2, 26, 1, ALL, 0, 0},
    [AMDGPU_KD_TRAP_OVERFLOW]          = {"exception_fp_ieee_overflow", RSRC2, 27, 1, ALL, 0, 0},
    [AMDGPU_KD_TRAP_UNDERFLOW]         = {"exception_fp_ieee_underflow", RSRC2, 28, 1, ALL, 0, 0},
    [AMDGPU_KD_TRAP_INEXACT]           = {"exception_fp_ieee_inexact", RSRC2, 29, 1, ALL, 0, 0},
    [AMDGPU_KD_TRAP_INTEGER_DIVISION]  = {"exception_int_div_zero", RSRC2, 30, 1, ALL, 0, 0},
};
// clang-format on

// What the derived fields come down to. Each holds a count of granules, less one.
static const row vgpr_blocks = {.word = RSRC1, .shift = 0, .width = 6};
static const row sgpr_blocks = {.word = RSRC1, .shift = 6, .width = 4};
static const row accum_blocks = {.word = RSRC3, .shift = 0, .width = 6};

enum { SGPR_GRANULE = 8, MOST_ACCUM_OFFSET = 256, VGPR_BLOCKS_PER_SHARED = 2, DWORD = 4 };

const char *amdgpu_kd_name(amdgpu_kd_field field) {
    return rows[field].name;
}

const char *amdgpu_kd_lacks(const amdgpu_subtarget *subtarget, amdgpu_kd_field field) {
    uint64_t needs = audiences[rows[field].audience].needs, lacks = audiences[rows[field].audience].lacks;
    return (subtarget->features & (needs | lacks)) == needs ? NULL : audiences[rows[field].audience].description;
}

static int64_t most_of(const row *r) {
    return ((int64_t)1 << r->width) - 1;
}

int64_t amdgpu_kd_most(amdgpu_kd_field field) {
    return most_of(&rows[field]);
}

static void store(char *bytes, const row *r, int64_t value) {
    bytes_store_32(bytes + r->word, bytes_load_32(bytes + r->word) | (uint32_t)value << r->shift);
}

static int64_t load(const char *bytes, const row *r) {
    return bytes_load_32(bytes + r->word) >> r->shift & most_of(r);
}

amdgpu_descriptor amdgpu_default_descriptor(const amdgpu_subtarget *subtarget) {
    amdgpu_descriptor descriptor;
    for (amdgpu_kd_field field = 0; field < AMDGPU_KD_FIELD_COUNT; field++)
        descriptor.values[field] = amdgpu_kd_lacks(subtarget, field) ? 0 : rows[field].initial;
    // On GFX6 no field says so, and llvm-mc always sets aside room for the flat_scratch that it lacks.
    descriptor.values[AMDGPU_KD_RESERVE_FLAT_SCRATCH] |= !amdgpu_has(subtarget, AMDGPU_GCN2);
    descriptor.values[AMDGPU_KD_WAVE32] = amdgpu_has(subtarget, AMDGPU_WAVE32);
    descriptor.values[AMDGPU_KD_TG_SPLIT] = amdgpu_has(subtarget, AMDGPU_TG_SPLIT);
    descriptor.values[AMDGPU_KD_RESERVE_XNACK_MASK] = amdgpu_may_replay(subtarget);
    descriptor.values[AMDGPU_KD_WGP_MODE] =
        amdgpu_has(subtarget, AMDGPU_PAIRED_UNITS) && !amdgpu_has(subtarget, AMDGPU_CU_MODE);
    return descriptor;
}

int64_t amdgpu_implied_user_sgprs(const amdgpu_descriptor *descriptor) {
    int64_t count = 0;
    for (amdgpu_kd_field field = 0; field < AMDGPU_KD_FIELD_COUNT; field++)
        count += (descriptor->values[field] & most_of(&rows[field])) * rows[field].user_sgprs;
    return count;
}

void amdgpu_cover_preloads(amdgpu_descriptor *descriptor) {
    int64_t *values = descriptor->values;
    if (values[AMDGPU_KD_PRELOAD_LENGTH] && values[AMDGPU_KD_NEXT_FREE_SGPR] >= 0)
        values[AMDGPU_KD_NEXT_FREE_SGPR] = MAX(values[AMDGPU_KD_NEXT_FREE_SGPR], values[AMDGPU_KD_USER_SGPR_COUNT]);
}

static int64_t needed_sgprs(const amdgpu_subtarget *subtarget, const int64_t *values) {
    return values[AMDGPU_KD_NEXT_FREE_SGPR] + amdgpu_extra_sgprs(subtarget, values[AMDGPU_KD_RESERVE_VCC],
                                                                 values[AMDGPU_KD_RESERVE_FLAT_SCRATCH],
                                                                 values[AMDGPU_KD_RESERVE_XNACK_MASK]);
}

// On some GPUs the limit is on the numbered SGPRs together with those that are set aside.
static bool limits_all_sgprs(const amdgpu_subtarget *subtarget) {
    return !amdgpu_has(subtarget, AMDGPU_GCN3) || amdgpu_has(subtarget, AMDGPU_FIXED_SGPRS);
}

int64_t amdgpu_declared_sgprs(const amdgpu_subtarget *subtarget, const amdgpu_descriptor *descriptor) {
    return amdgpu_has(subtarget, AMDGPU_FIXED_SGPRS) ? AMDGPU_FIXED_SGPR_COUNT
                                                     : needed_sgprs(subtarget, descriptor->values);
}

static int64_t vgpr_granule(const amdgpu_subtarget *subtarget, const int64_t *values) {
    return (amdgpu_has(subtarget, AMDGPU_CDNA2) || values[AMDGPU_KD_WAVE32] ? 8 : 4)
           << amdgpu_has(subtarget, AMDGPU_HIGH_VGPRS);
}

static int64_t blocks_for(int64_t count, int64_t granule) {
    return (MAX(count, 1) - 1) / granule;
}

#define REFUSE(which, ...) (fault->field = (which), snprintf(fault->text, sizeof fault->text, __VA_ARGS__), false)

static bool check_registers(const amdgpu_subtarget *subtarget, const int64_t *values, amdgpu_kd_fault *fault) {
    long long vgprs = values[AMDGPU_KD_NEXT_FREE_VGPR], sgprs = values[AMDGPU_KD_NEXT_FREE_SGPR];
    long long accum = values[AMDGPU_KD_ACCUM_OFFSET], shared = values[AMDGPU_KD_SHARED_VGPR_COUNT];
    if (vgprs > subtarget->gpu->vgprs)
        return REFUSE(AMDGPU_KD_NEXT_FREE_VGPR, "is %lld, but %s has %u VGPRs", vgprs, subtarget->gpu->name,
                      subtarget->gpu->vgprs);
    long long most_sgprs = amdgpu_addressable_sgprs(subtarget) -
                           (limits_all_sgprs(subtarget) ? needed_sgprs(subtarget, values) - sgprs : 0);
    if (amdgpu_shares_out_sgprs(subtarget) && sgprs > most_sgprs)
        return REFUSE(AMDGPU_KD_NEXT_FREE_SGPR, "is %lld, but %s has %lld SGPRs", sgprs, subtarget->gpu->name,
                      most_sgprs);
    if (values[AMDGPU_KD_RESERVE_XNACK_MASK] != amdgpu_may_replay(subtarget))
        return REFUSE(AMDGPU_KD_RESERVE_XNACK_MASK, "must be %d, to agree with the target's xnack setting",
                      amdgpu_may_replay(subtarget));
    if (amdgpu_has(subtarget, AMDGPU_CDNA2)) {
        if (accum < AMDGPU_ACCUM_GRANULE || accum > MOST_ACCUM_OFFSET || accum % AMDGPU_ACCUM_GRANULE)
            return REFUSE(AMDGPU_KD_ACCUM_OFFSET, "is %lld, but must be a multiple of 4 from 4 to 256", accum);
        if (blocks_for(accum, AMDGPU_ACCUM_GRANULE) > blocks_for(vgprs, AMDGPU_ACCUM_GRANULE))
            return REFUSE(AMDGPU_KD_ACCUM_OFFSET, "is %lld, which is past the %lld registers of next_free_vgpr", accum,
                          vgprs);
    }
    if (!values[AMDGPU_KD_WAVE32] && amdgpu_has(subtarget, AMDGPU_ONLY_WAVE32))
        return REFUSE(AMDGPU_KD_WAVE32, "must be 1, since %s has no wave64", subtarget->gpu->name);
    if (shared && values[AMDGPU_KD_WAVE32])
        return REFUSE(AMDGPU_KD_SHARED_VGPR_COUNT, "must be 0 in wave32");
    if (shared * VGPR_BLOCKS_PER_SHARED + blocks_for(vgprs, vgpr_granule(subtarget, values)) > most_of(&vgpr_blocks))
        return REFUSE(AMDGPU_KD_SHARED_VGPR_COUNT, "is %lld blocks of 8, which with %lld other VGPRs is over 256",
                      shared, vgprs);
    return true;
}

static bool check_user_sgprs(const amdgpu_subtarget *subtarget, const amdgpu_descriptor *descriptor,
                             amdgpu_kd_fault *fault) {
    const int64_t *values = descriptor->values;
    long long count = values[AMDGPU_KD_USER_SGPR_COUNT], implied = amdgpu_implied_user_sgprs(descriptor);
    long long length = values[AMDGPU_KD_PRELOAD_LENGTH], size = values[AMDGPU_KD_KERNARG_SIZE];
    long long end = DWORD * (length + values[AMDGPU_KD_PRELOAD_OFFSET]);
    uint32_t most = amdgpu_most_user_sgprs(subtarget);
    if (length > most)
        return REFUSE(AMDGPU_KD_PRELOAD_LENGTH, "is %lld, but there are %u user SGPRs", length, most);
    if (count >= 2 * (long long)most) // the field has one bit fewer where there are only 16
        return REFUSE(AMDGPU_KD_USER_SGPR_COUNT, "is %lld, but must be from 0 to %u", count, 2 * most - 1);
    if (length && size && end > size)
        return REFUSE(AMDGPU_KD_PRELOAD_LENGTH, "reaches byte %lld, but kernarg_size is %lld", end, size);
    if (count < implied)
        return REFUSE(AMDGPU_KD_USER_SGPR_COUNT, "is %lld, but the user SGPRs that are enabled take %lld", count,
                      implied);
    return true;
}

bool amdgpu_encode_descriptor(const amdgpu_subtarget *subtarget, const amdgpu_descriptor *descriptor, char *bytes,
                              amdgpu_kd_fault *fault) {
    const int64_t *values = descriptor->values;
    memset(bytes, 0, AMDGPU_DESCRIPTOR_SIZE);
    for (amdgpu_kd_field field = 0; field < AMDGPU_KD_FIELD_COUNT; field++) {
        const row *r = &rows[field];
        if (amdgpu_kd_lacks(subtarget, field))
            continue;
        if (values[field] < 0 || values[field] > most_of(r))
            return REFUSE(field, "is %lld, but must be from 0 to %lld", (long long)values[field],
                          (long long)most_of(r));
        if (r->word != DERIVED)
            store(bytes, r, values[field]);
    }
    if (!check_registers(subtarget, values, fault) || !check_user_sgprs(subtarget, descriptor, fault))
        return false;
    store(bytes, &vgpr_blocks, blocks_for(values[AMDGPU_KD_NEXT_FREE_VGPR], vgpr_granule(subtarget, values)));
    if (amdgpu_shares_out_sgprs(subtarget))
        store(bytes, &sgpr_blocks, blocks_for(amdgpu_declared_sgprs(subtarget, descriptor), SGPR_GRANULE));
    if (amdgpu_has(subtarget, AMDGPU_CDNA2))
        store(bytes, &accum_blocks, blocks_for(values[AMDGPU_KD_ACCUM_OFFSET], AMDGPU_ACCUM_GRANULE));
    return true;
}

// The bytes hold only the sum of the numbered SGPRs and those set aside. A kernel that is edited may come to use VCC,
// so that is set aside if there is room.
static void share_out_sgprs(const amdgpu_subtarget *subtarget, int64_t total, int64_t *values) {
    bool xnack_mask = values[AMDGPU_KD_RESERVE_XNACK_MASK], flat_scratch = values[AMDGPU_KD_FLAT_SCRATCH_INIT];
    int64_t in_use = values[AMDGPU_KD_NEXT_FREE_SGPR], addressable = amdgpu_addressable_sgprs(subtarget);
    if (total - amdgpu_extra_sgprs(subtarget, true, flat_scratch, xnack_mask) < in_use)
        flat_scratch = false;
    if (total - SGPR_GRANULE >= addressable || !amdgpu_has(subtarget, AMDGPU_GCN2))
        flat_scratch = true;
    bool vcc = total - amdgpu_extra_sgprs(subtarget, true, flat_scratch, xnack_mask) >= in_use;
    values[AMDGPU_KD_RESERVE_VCC] = vcc;
    values[AMDGPU_KD_RESERVE_FLAT_SCRATCH] = flat_scratch;
    total -= amdgpu_extra_sgprs(subtarget, vcc, flat_scratch, xnack_mask);
    values[AMDGPU_KD_NEXT_FREE_SGPR] = MIN(total, addressable);
}

bool amdgpu_decode_descriptor(const amdgpu_subtarget *subtarget, const char *bytes, uint32_t sgprs_in_use,
                              amdgpu_descriptor *descriptor) {
    *descriptor = amdgpu_default_descriptor(subtarget);
    int64_t *values = descriptor->values;
    for (amdgpu_kd_field field = 0; field < AMDGPU_KD_FIELD_COUNT; field++)
        if (rows[field].word != DERIVED && !amdgpu_kd_lacks(subtarget, field))
            values[field] = load(bytes, &rows[field]);
    values[AMDGPU_KD_NEXT_FREE_VGPR] = (load(bytes, &vgpr_blocks) + 1) * vgpr_granule(subtarget, values);
    values[AMDGPU_KD_NEXT_FREE_SGPR] = sgprs_in_use;
    amdgpu_cover_preloads(descriptor);
    if (amdgpu_shares_out_sgprs(subtarget))
        share_out_sgprs(subtarget, (load(bytes, &sgpr_blocks) + 1) * SGPR_GRANULE, values);
    if (amdgpu_has(subtarget, AMDGPU_CDNA2))
        values[AMDGPU_KD_ACCUM_OFFSET] = (load(bytes, &accum_blocks) + 1) * AMDGPU_ACCUM_GRANULE;
    amdgpu_cover_preloads(descriptor); // if there was no room for them, the check below fails

    char again[AMDGPU_DESCRIPTOR_SIZE];
    if (!amdgpu_encode_descriptor(subtarget, descriptor, again, &(amdgpu_kd_fault){0}))
        return false;
    bytes_store_64(again + AMDGPU_KD_AT_ENTRY, bytes_load_64(bytes + AMDGPU_KD_AT_ENTRY));
    return memcmp(again, bytes, sizeof again) == 0;
}

amdgpu_subtarget amdgpu_subtarget_of_kernel(const amdgpu_subtarget *subtarget, const char *bytes) {
    amdgpu_subtarget result = *subtarget;
    if (!amdgpu_kd_lacks(subtarget, AMDGPU_KD_WAVE32)) {
        result.features &= ~(AMDGPU_BIT(AMDGPU_WAVE32) | AMDGPU_BIT(AMDGPU_WAVE64));
        result.features |= AMDGPU_BIT(load(bytes, &rows[AMDGPU_KD_WAVE32]) ? AMDGPU_WAVE32 : AMDGPU_WAVE64);
    }
    return result;
}

mc_symbol *amdgpu_descriptor_symbol(mc_object *object, mc_symbol *kernel) {
    mc_symbol *symbol = mc_symbol_named(object, arena_concat(object->arena, kernel->name, SLICE(SUFFIX)));
    bool is_global_by_default = !kernel->has_binding && kernel->binding == MC_LOCAL && mc_is_global(kernel);
    symbol->binding = is_global_by_default ? MC_GLOBAL : kernel->binding;
    symbol->has_binding = true;
    symbol->visibility = kernel->visibility;
    symbol->type = MC_TYPE_OBJECT;
    symbol->size = AMDGPU_DESCRIPTOR_SIZE;
    if (kernel->visibility == MC_DEFAULT)
        kernel->visibility = MC_PROTECTED;
    return symbol;
}

void amdgpu_point_descriptor(mc_object *object, const mc_symbol *descriptor, const mc_symbol *kernel, slice where) {
    const mc_expr *from_entry = mc_reference(object->arena, kernel, AMDGPU_AT_REL64);
    mc_fixup fixup = {mc_add(object->arena, from_entry, AMDGPU_KD_AT_ENTRY), where,
                      (uint32_t)descriptor->value + AMDGPU_KD_AT_ENTRY, .kind = MC_FIXUP_DATA_8};
    vector_push(object->arena, &descriptor->section->fixups, fixup);
}

slice amdgpu_kernel_name(const mc_symbol *descriptor) {
    return (slice){descriptor->name.data, descriptor->name.size - SLICE(SUFFIX).size};
}

const char *amdgpu_descriptor_bytes(const mc_symbol *symbol) {
    if (symbol->definition != MC_LABEL || symbol->type != MC_TYPE_OBJECT || symbol->size != AMDGPU_DESCRIPTOR_SIZE)
        return NULL;
    if (!slice_has_suffix(symbol->name, SLICE(SUFFIX)) || !amdgpu_kernel_name(symbol).size)
        return NULL;
    const mc_section *section = symbol->section;
    bool is_whole = section->data && symbol->value <= section->size && section->size - symbol->value >= symbol->size;
    return is_whole ? section->data + symbol->value : NULL;
}
