// Matching a statement against the forms of its mnemonic.
#ifndef AMDGPU_ISA_SYNTAX_FORMS_H
#define AMDGPU_ISA_SYNTAX_FORMS_H

#include "amdgpu/isa/syntax/text.h"

#define AMDGPU_VARIANT(variant) (1u << (variant))

// mnemonic.c

// The opcodes that a mnemonic may mean on a subtarget, to be gone through with amdgpu_next_form.
typedef struct amdgpu_choice {
    const amdgpu_subtarget *subtarget;
    const amdgpu_name *name; // NULL if no GPU has it
    const uint16_t *next;
    unsigned variants; // those that the suffix allows
    slice suffix;
} amdgpu_choice;

amdgpu_choice amdgpu_look_up(const amdgpu_subtarget *subtarget, slice mnemonic);

// NULL after the last.
static inline const amdgpu_opcode *amdgpu_next_form(amdgpu_choice *c) {
    while (*c->next) {
        const amdgpu_opcode *opcode = &amdgpu_opcodes[*c->next++];
        if (AMDGPU_VARIANT(amdgpu_form_of(opcode)->variant) & c->variants &&
            amdgpu_meets(c->subtarget, opcode->properties) &&
            (&amdgpu_names[opcode->name] == c->name || !amdgpu_is(opcode, AMDGPU_NEEDS_OWN_NAME)))
            return opcode;
    }
    return NULL;
}

// Says why there is nothing to choose from.
COLD _Noreturn void amdgpu_fail_mnemonic(mc_parser *parser, slice mnemonic, amdgpu_choice choice);

// parse.c

// Why a form doesn't fit.
typedef struct amdgpu_misfit {
    enum {
        AMDGPU_BAD_OPERAND,
        AMDGPU_MISSING_OPERAND,
        AMDGPU_MISSING_MODIFIER,
        AMDGPU_LEFT_OVER,
        AMDGPU_BROKEN_RULE
    } kind;
    slice where;
    const char *reason;
    const amdgpu_operand *operand;
    const amdgpu_modifier *modifier;
} amdgpu_misfit;

enum { AMDGPU_MOST_MODIFIERS = 16 };

typedef struct amdgpu_attempt {
    amdgpu_reader r;
    slice mnemonic;
    const char *start; // of the operands
    amdgpu_misfit misfit;
    // Where each operand and modifier was written.
    unsigned place_count;
    struct {
        const char *start, *end;
        amdgpu_field field;
    } places[AMDGPU_MOST_OPERANDS + AMDGPU_MOST_MODIFIERS];
} amdgpu_attempt;

// Reads the statement as this opcode; if that fails, sets the misfit.
bool amdgpu_try_form(amdgpu_attempt *a, const amdgpu_opcode *opcode, bool leaves_out_vcc);

// misfit.c

// For a statement that fits none of the forms.
COLD _Noreturn void amdgpu_fail_forms(amdgpu_attempt *a, amdgpu_choice choice);

#endif
