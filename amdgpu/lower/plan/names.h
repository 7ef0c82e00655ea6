// Taking LLVM's name for an opcode apart. BUFFER_LOAD_DWORD_TFE_OFFEN_exact is of the family BUFFER, and has the stem
// "buffer_load_dword" and three suffixes. The stem is nearly always a mnemonic, or an alias of one.
#ifndef AMDGPU_LOWER_PLAN_NAMES_H
#define AMDGPU_LOWER_PLAN_NAMES_H

#include "amdgpu/mc/inst.h"

typedef enum amdgpu_family {
    AMDGPU_NO_FAMILY,
    AMDGPU_SCALAR_FAMILY,
    AMDGPU_VECTOR_FAMILY,
    AMDGPU_DS_FAMILY,
    AMDGPU_FLAT_FAMILY, // with GLOBAL and SCRATCH
    AMDGPU_BUFFER_FAMILY,
    AMDGPU_IMAGE_FAMILY,
    AMDGPU_EXPORT_FAMILY,
} amdgpu_family;

// What the suffixes say. Many say nothing that the encoding needs.
enum {
    AMDGPU_SAYS_E32 = 1 << 0,
    AMDGPU_SAYS_E64 = 1 << 1,
    AMDGPU_SAYS_DPP = 1 << 2,
    AMDGPU_SAYS_DPP8 = 1 << 3,
    AMDGPU_SAYS_SDWA = 1 << 4,
    AMDGPU_SAYS_TRUE16 = 1 << 5, // 16-bit values are in halves of registers
    AMDGPU_SAYS_FAKE16 = 1 << 6, // they are in whole ones, on a GPU that could name halves
    AMDGPU_SAYS_OP_SEL = 1 << 7,
    AMDGPU_SAYS_NO_SDST = 1 << 8,
    AMDGPU_SAYS_TIED = 1 << 9, // the last source is the result
    AMDGPU_SAYS_GFX9 = 1 << 10,
    AMDGPU_SAYS_GFX10 = 1 << 11,
    AMDGPU_SAYS_GFX11 = 1 << 12,
    AMDGPU_SAYS_GFX12 = 1 << 13,
    AMDGPU_SAYS_GFX90A = 1 << 14,
    AMDGPU_SAYS_RETURN = 1 << 15,
    AMDGPU_SAYS_NO_RETURN = 1 << 16,
    AMDGPU_SAYS_IMM = 1 << 17,
    AMDGPU_SAYS_SGPR = 1 << 18,
    AMDGPU_SAYS_M0 = 1 << 19,
    AMDGPU_SAYS_SADDR = 1 << 20,
    AMDGPU_SAYS_NO_VADDR = 1 << 21,
    AMDGPU_SAYS_OFFEN = 1 << 22,
    AMDGPU_SAYS_IDXEN = 1 << 23,
    AMDGPU_SAYS_TFE = 1 << 24,
    AMDGPU_SAYS_LDS = 1 << 25,
    AMDGPU_SAYS_DONE = 1 << 26,
    AMDGPU_SAYS_ROW = 1 << 27,
    AMDGPU_SAYS_BOTH_ADDRESSES = 1 << 28,
    AMDGPU_SAYS_IN_REGISTERS = 1 << 29, // an interpolation whose attribute has been loaded
};

enum { AMDGPU_LONGEST_STEM = 96 };

typedef struct amdgpu_name_parts {
    amdgpu_family family;
    uint32_t says;
    slice suffixes; // as they are written
    size_t stem_size;
    char stem[AMDGPU_LONGEST_STEM]; // in lower case, with room left for a few more letters
} amdgpu_name_parts;

// A name that can't be an opcode's is of no family.
amdgpu_name_parts amdgpu_split_name(slice name);

static inline slice amdgpu_stem_of(const amdgpu_name_parts *parts) {
    return (slice){parts->stem, parts->stem_size};
}

// The instruction set's opcode for the stem, or NULL.
const amdgpu_opcode *amdgpu_opcode_for(const amdgpu_subtarget *subtarget, const amdgpu_name_parts *parts,
                                       amdgpu_variant variant);

// Whether the stem means something on any GPU.
bool amdgpu_is_known_stem(const amdgpu_name_parts *parts);

// Whether the stem fits a pattern, in which '*' stands for any text.
bool amdgpu_stem_is(const amdgpu_name_parts *parts, const char *pattern);

#endif
