// Matching a statement against the forms of its mnemonic.
#ifndef AMDGPU_MC_SYNTAX_FORMS_H
#define AMDGPU_MC_SYNTAX_FORMS_H

#include "amdgpu/mc/syntax/mnemonic.h"

// parse.c

// Why a form doesn't fit.
typedef struct amdgpu_misfit {
    enum {
        AMDGPU_BAD_OPERAND,
        AMDGPU_MISSING_OPERAND,
        AMDGPU_MISSING_MODIFIER,
        AMDGPU_LEFT_OVER,
        AMDGPU_BAD_PARTNER,
        AMDGPU_BROKEN_RULE
    } kind;
    slice where;
    const char *reason;
    const amdgpu_operand *operand;
    const amdgpu_modifier *modifier;
} amdgpu_misfit;

typedef struct amdgpu_attempt {
    amdgpu_reader r;
    amdgpu_encoded *enc;
    slice mnemonic;
    const char *start; // of the operands
    amdgpu_misfit misfit;
    unsigned read;  // how many operands
    unsigned given; // a bit for each of the form's modifiers that has been read
    // Where each operand and modifier was written. Only misfit.c clears them first.
    slice places[AMDGPU_FIELD_COUNT];
} amdgpu_attempt;

// Reads the statement as this opcode; if that fails, sets the misfit. What the encoder refuses is an
// AMDGPU_BROKEN_RULE.
bool amdgpu_try_form(amdgpu_attempt *a, const amdgpu_opcode *opcode);

// misfit.c

// For a statement that fits none of the forms.
COLD _Noreturn void amdgpu_fail_forms(amdgpu_attempt *a, amdgpu_choice choice);

#endif
