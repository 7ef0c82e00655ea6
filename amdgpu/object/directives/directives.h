// The directives that describe code to a runtime: .amdhsa_code_object_version, .amdhsa_kernel, .amdgpu_metadata,
// .amd_amdgpu_isa, and PAL's metadata in both formats.
#ifndef AMDGPU_OBJECT_DIRECTIVES_DIRECTIVES_H
#define AMDGPU_OBJECT_DIRECTIVES_DIRECTIVES_H

#include "amdgpu/object/platform.h"
#include "amdgpu/object/survey.h"
#include "mc/asm/parser.h"

// Start with `(amdgpu_directives){.job = job, .platform = platform}`. The platform must have its GPU by the first call.
typedef struct amdgpu_directives {
    driver_job *job;
    amdgpu_platform *platform;
    amdgpu_register_ends named; // in the whole file
    VECTOR(struct amdgpu_kernel_block *) kernels;
    struct amdgpu_pal *pal;
    buffer *scratch;
    bool is_in_kernel_block; // after an error in one, the assembler hands over the rest of its lines
} amdgpu_directives;

// The cursor is just after `name`. False if that is not one of these directives.
bool amdgpu_read_directive(amdgpu_directives *state, mc_parser *parser, slice name);

// At the end of the input, before mc_object_finish: writes the descriptors, PAL's note and the ELF header.
void amdgpu_finish_directives(amdgpu_directives *state, mc_object *object);

// Within this folder: the block after the word .amdhsa_kernel, and the bytes of all such blocks.
void amdgpu_read_kernel_block(amdgpu_directives *state, mc_parser *parser, slice opening);
void amdgpu_finish_kernel_blocks(const amdgpu_directives *state, mc_object *object);

static inline void amdgpu_skip_statement(mc_parser *parser) {
    while (*parser->p != '\n')
        parser->p++;
}

#endif
