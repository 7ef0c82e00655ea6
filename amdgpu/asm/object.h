// AMDGPU's part of an object: its fixups, the specifiers after a symbol, and the relocations that they ask for.
#ifndef AMDGPU_ASM_OBJECT_H
#define AMDGPU_ASM_OBJECT_H

#include "amdgpu/mc/inst.h"
#include "mc/object.h"
#include "support/driver.h"

// A fixup's offset is that of the word that it changes. They are in the order of the words of their literals.
typedef enum amdgpu_object_fixup {
    // The low half of a branch: the distance in words from the end of the instruction to the expression.
    AMDGPU_OBJECT_BRANCH = MC_FIXUP_FIRST_OF_TARGET,
    // An instruction's literal word. It is relative to its own address if it has a symbol that is neither @abs nor in a
    // difference.
    AMDGPU_OBJECT_LITERAL,
    AMDGPU_OBJECT_WIDE_LITERAL, // the same in two words
} amdgpu_object_fixup;

// The variants of mc_reference.
typedef enum amdgpu_specifier {
    AMDGPU_AT_GOTPCREL = MC_VARIANT_FIRST_OF_TARGET,
    AMDGPU_AT_GOTPCREL32_LO,
    AMDGPU_AT_GOTPCREL32_HI,
    AMDGPU_AT_REL32_LO,
    AMDGPU_AT_REL32_HI,
    AMDGPU_AT_REL64,
    AMDGPU_AT_GOTPCREL64, // only MIR tells it from AMDGPU_AT_GOTPCREL
    AMDGPU_AT_ABS32_LO,
    AMDGPU_AT_ABS32_HI,
    AMDGPU_AT_ABS64,
} amdgpu_specifier;

typedef enum amdgpu_relocation {
    R_AMDGPU_NONE,
    R_AMDGPU_ABS32_LO,
    R_AMDGPU_ABS32_HI,
    R_AMDGPU_ABS64,
    R_AMDGPU_REL32,
    R_AMDGPU_REL64,
    R_AMDGPU_ABS32,
    R_AMDGPU_GOTPCREL,
    R_AMDGPU_GOTPCREL32_LO,
    R_AMDGPU_GOTPCREL32_HI,
    R_AMDGPU_REL32_LO,
    R_AMDGPU_REL32_HI,
    R_AMDGPU_RELATIVE64 = 13,
    R_AMDGPU_REL16,
} amdgpu_relocation;

// The one that is spelled like "@rel32@lo", in either case; or MC_VARIANT_NONE.
unsigned amdgpu_find_specifier(slice text);

// What follows a symbol to ask for the relocation, such as "@rel32@lo"; "" where a bare symbol does.
const char *amdgpu_relocation_specifier(uint32_t type);

// Such as "R_AMDGPU_REL32", as .reloc takes it; NULL for an unknown type.
const char *amdgpu_relocation_name(uint32_t type);

extern const mc_object_target amdgpu_object_target;

static inline uint8_t amdgpu_fixup_of(const amdgpu_encoded *enc) {
    return (uint8_t)(AMDGPU_OBJECT_BRANCH + enc->literal_words);
}

// Only a listing reads what amdgpu_hint gives, and fixing hazards may go through one.
static inline bool amdgpu_needs_hints(const driver_job *job) {
    return job->format == DRIVER_ASSEMBLY || job->options.hazards == DRIVER_FIX_HAZARDS;
}

#endif
