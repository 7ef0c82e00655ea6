// The assembler with AMDGPU's instructions, directives, functions and predefined symbols.
#ifndef AMDGPU_ASM_ASSEMBLER_H
#define AMDGPU_ASM_ASSEMBLER_H

#include "amdgpu/hazards/hazards.h"
#include "amdgpu/object/platform.h"
#include "amdgpu/object/survey.h"

// Makes the job's input into `object`, which is finished unless the job's diag has errors. `remedies` may be NULL.
void amdgpu_assemble(driver_job *job, mc_object *object, amdgpu_platform *platform, const amdgpu_remedies *remedies);

// Whether the object has a branch that the GPU may take wrongly, which assembling its listing would mend.
bool amdgpu_has_unsafe_branch(mc_object *object, const amdgpu_subtarget *subtarget);

// For the inline assembly of a module. Macros, symbols and labels last from one piece to the next, so the pieces must
// come in order, on one thread.
typedef struct amdgpu_assembler amdgpu_assembler;

amdgpu_assembler *amdgpu_new_inline_assembler(driver_job *job, mc_object *object, amdgpu_platform *platform);

// Appends to `section` what `text` assembles to; the text may define labels and visit other sections. It needn't last
// or end in a newline. Errors are reported at `where`, with the line of the text in a note, and it returns after them.
// Gives the registers that it names.
amdgpu_register_ends amdgpu_assemble_inline(amdgpu_assembler *assembler, const amdgpu_subtarget *subtarget,
                                            mc_section *section, slice text, slice where);

// Before mc_object_finish: writes the descriptors and the PAL metadata that the pieces have declared, if any.
void amdgpu_finish_inline(amdgpu_assembler *assembler);

#endif
