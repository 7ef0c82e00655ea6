// A kernel descriptor: the 64 bytes from which the command processor starts a kernel. It is handled as the fields of an
// .amdhsa_kernel block, one table row each, which the assembler, the lowering of MIR and the listing all share.
#ifndef AMDGPU_OBJECT_DESCRIPTOR_H
#define AMDGPU_OBJECT_DESCRIPTOR_H

#include "amdgpu/mc/gpu.h"
#include "mc/object.h"

enum {
    AMDGPU_DESCRIPTOR_SIZE = 64, // and its alignment
    AMDGPU_KERNEL_ALIGNMENT = 256,
    AMDGPU_SHARED_VGPR_BLOCK = 8, // what shared_vgpr_count counts
};

// Where its words are.
enum {
    AMDGPU_KD_AT_GROUP_SIZE = 0,
    AMDGPU_KD_AT_PRIVATE_SIZE = 4,
    AMDGPU_KD_AT_KERNARG_SIZE = 8,
    AMDGPU_KD_AT_ENTRY = 16, // 64 bits: the distance from the descriptor to the code
    AMDGPU_KD_AT_RSRC3 = 44,
    AMDGPU_KD_AT_RSRC1 = 48,
    AMDGPU_KD_AT_RSRC2 = 52,
    AMDGPU_KD_AT_PROPERTIES = 56,
};

// In the order of a listing.
typedef enum amdgpu_kd_field {
    AMDGPU_KD_GROUP_SIZE,
    AMDGPU_KD_PRIVATE_SIZE,
    AMDGPU_KD_KERNARG_SIZE,
    AMDGPU_KD_USER_SGPR_COUNT,
    AMDGPU_KD_PRIVATE_SEGMENT_BUFFER,
    AMDGPU_KD_DISPATCH_PTR,
    AMDGPU_KD_QUEUE_PTR,
    AMDGPU_KD_KERNARG_SEGMENT_PTR,
    AMDGPU_KD_DISPATCH_ID,
    AMDGPU_KD_FLAT_SCRATCH_INIT,
    AMDGPU_KD_PRELOAD_LENGTH,
    AMDGPU_KD_PRELOAD_OFFSET,
    AMDGPU_KD_PRIVATE_SEGMENT_SIZE,
    AMDGPU_KD_WAVE32,
    AMDGPU_KD_DYNAMIC_STACK,
    AMDGPU_KD_WAVEFRONT_OFFSET, // this and the next are one bit, under two names
    AMDGPU_KD_PRIVATE_SEGMENT,
    AMDGPU_KD_WORKGROUP_ID_X,
    AMDGPU_KD_WORKGROUP_ID_Y,
    AMDGPU_KD_WORKGROUP_ID_Z,
    AMDGPU_KD_WORKGROUP_INFO,
    AMDGPU_KD_WORKITEM_ID,
    AMDGPU_KD_NEXT_FREE_VGPR,
    AMDGPU_KD_NEXT_FREE_SGPR,
    AMDGPU_KD_ACCUM_OFFSET,
    AMDGPU_KD_RESERVE_VCC,
    AMDGPU_KD_RESERVE_FLAT_SCRATCH,
    AMDGPU_KD_RESERVE_XNACK_MASK,
    AMDGPU_KD_ROUND_MODE_32,
    AMDGPU_KD_ROUND_MODE_16_64,
    AMDGPU_KD_DENORM_MODE_32,
    AMDGPU_KD_DENORM_MODE_16_64,
    AMDGPU_KD_DX10_CLAMP,
    AMDGPU_KD_IEEE_MODE,
    AMDGPU_KD_FP16_OVERFLOW,
    AMDGPU_KD_TG_SPLIT,
    AMDGPU_KD_WGP_MODE,
    AMDGPU_KD_MEMORY_ORDERED,
    AMDGPU_KD_FORWARD_PROGRESS,
    AMDGPU_KD_SHARED_VGPR_COUNT,
    AMDGPU_KD_PREFETCH_GFX11,
    AMDGPU_KD_PREFETCH_GFX12,
    AMDGPU_KD_NAMED_BARRIERS,
    AMDGPU_KD_ROUND_ROBIN,
    AMDGPU_KD_TRAP_INVALID_OPERATION,
    AMDGPU_KD_TRAP_DENORMAL_SOURCE,
    AMDGPU_KD_TRAP_DIVISION_BY_ZERO,
    AMDGPU_KD_TRAP_OVERFLOW,
    AMDGPU_KD_TRAP_UNDERFLOW,
    AMDGPU_KD_TRAP_INEXACT,
    AMDGPU_KD_TRAP_INTEGER_DIVISION,
    AMDGPU_KD_FIELD_COUNT,
} amdgpu_kd_field;

// The value of a field that the GPU lacks doesn't count.
typedef struct amdgpu_descriptor {
    int64_t values[AMDGPU_KD_FIELD_COUNT];
} amdgpu_descriptor;

typedef struct amdgpu_kd_fault {
    amdgpu_kd_field field;
    char text[160]; // to follow the field's name
} amdgpu_kd_fault;

// Such as "next_free_vgpr", without ".amdhsa_".
const char *amdgpu_kd_name(amdgpu_kd_field field);

// NULL if the GPU has the field; or else the GPUs that do, to follow "is only for".
const char *amdgpu_kd_lacks(const amdgpu_subtarget *subtarget, amdgpu_kd_field field);

// The largest value that fits.
int64_t amdgpu_kd_most(amdgpu_kd_field field);

// As a block that gives no field would make it.
amdgpu_descriptor amdgpu_default_descriptor(const amdgpu_subtarget *subtarget);

static inline uint32_t amdgpu_most_user_sgprs(const amdgpu_subtarget *subtarget) {
    return amdgpu_has(subtarget, AMDGPU_MORE_USER_SGPRS) ? 32 : 16;
}

// The user SGPRs that its fields ask for.
int64_t amdgpu_implied_user_sgprs(const amdgpu_descriptor *descriptor);

// In a block that preloads arguments, next_free_sgpr is at least the number of user SGPRs.
void amdgpu_cover_preloads(amdgpu_descriptor *descriptor);

// With those that are set aside after the numbered ones.
int64_t amdgpu_declared_sgprs(const amdgpu_subtarget *subtarget, const amdgpu_descriptor *descriptor);

// Writes all of the bytes, with 0 for the entry. False if a value doesn't fit, or contradicts another.
bool amdgpu_encode_descriptor(const amdgpu_subtarget *subtarget, const amdgpu_descriptor *descriptor, char *bytes,
                              amdgpu_kd_fault *fault);

// Register counts come out rounded up; of the ways to share out the SGPRs it takes one that leaves `sgprs_in_use`
// numbered ones. False if no block gives these bytes, their entry aside; the values are then only the nearest.
bool amdgpu_decode_descriptor(const amdgpu_subtarget *subtarget, const char *bytes, uint32_t sgprs_in_use,
                              amdgpu_descriptor *descriptor);

// The subtarget with the wave size of the descriptor in `bytes`.
amdgpu_subtarget amdgpu_subtarget_of_kernel(const amdgpu_subtarget *subtarget, const char *bytes);

// The symbol NAME.kd, for the caller to define. It takes the kernel's binding and visibility, and the kernel becomes
// protected, so that the linker can fill in the entry.
mc_symbol *amdgpu_descriptor_symbol(mc_object *object, mc_symbol *kernel);

// Adds the fixup of the entry to a descriptor that has just been defined.
void amdgpu_point_descriptor(mc_object *object, const mc_symbol *descriptor, const mc_symbol *kernel, slice where);

// For a symbol NAME.kd that covers a descriptor, its bytes; otherwise NULL.
const char *amdgpu_descriptor_bytes(const mc_symbol *symbol);

// NAME, for such a symbol.
slice amdgpu_kernel_name(const mc_symbol *descriptor);

#endif
