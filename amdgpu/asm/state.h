// What the files of AMDGPU's side of the assembler share.
#ifndef AMDGPU_ASM_STATE_H
#define AMDGPU_ASM_STATE_H

#include "amdgpu/asm/assembler.h"
#include "amdgpu/object/directives/directives.h"
#include "mc/asm/assembler.h"

struct amdgpu_assembler {
    driver_job *job;
    mc_assembler *assembler;
    amdgpu_platform *platform;         // has no GPU until the options or the source name one
    const amdgpu_subtarget *subtarget; // that instructions are for; NULL until then
    amdgpu_directives directives;
    slice target_id; // of the first .amdgcn_target
    bool is_inline;
    const amdgpu_remedies *remedies;
    uint32_t *remedies_taken; // by section
    uint32_t added_since_pc;  // the bytes of the remedies since the last s_getpc_b64
    const map *padded;        // the branches that get an s_nop after them, by their sections and fixups

    // The predefined symbols that count registers. HSA has none for AGPRs.
    mc_symbol *sgpr_count, *vgpr_count, *agpr_count;
};

static inline amdgpu_assembler *amdgpu_assembler_of(mc_parser *parser) {
    return parser->target_state;
}

// target.c

// Settles the platform as far as the options and a first look at the input allow.
void amdgpu_choose_target(amdgpu_assembler *as);

// The cursor is after .amdgcn_target.
void amdgpu_read_target(amdgpu_assembler *as, slice directive);

// Ends the assembly if no GPU is known at `where`.
void amdgpu_require_gpu(amdgpu_assembler *as, slice where);

// symbols.c

void amdgpu_predefine_symbols(amdgpu_assembler *as);

// Whether a symbol that counts registers is plainly at `end` or above.
static inline bool amdgpu_count_covers(const mc_symbol *count, int64_t end) {
    return count->definition == MC_ABSOLUTE && !count->is_replaced && (int64_t)count->value >= end;
}

void amdgpu_update_counts(amdgpu_assembler *as, slice mnemonic, const amdgpu_encoded *enc);

// functions.c

const mc_function *amdgpu_find_function(mc_parser *parser, slice name);

#endif
