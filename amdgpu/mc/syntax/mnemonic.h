// From a mnemonic, with its suffix, to the opcodes that it may mean.
#ifndef AMDGPU_MC_SYNTAX_MNEMONIC_H
#define AMDGPU_MC_SYNTAX_MNEMONIC_H

#include "amdgpu/mc/syntax/text.h"

#define AMDGPU_VARIANT(variant) (1u << (variant))

// The variants that each suffix allows. "_e32" may also follow a mnemonic whose variants have none.
enum {
    AMDGPU_ANY_VARIANT = UINT16_MAX,
    AMDGPU_AS_E64 = AMDGPU_VARIANT(AMDGPU_E64),
    AMDGPU_AS_SDWA = AMDGPU_VARIANT(AMDGPU_SDWA),
    AMDGPU_AS_DPP = AMDGPU_VARIANT(AMDGPU_DPP) | AMDGPU_VARIANT(AMDGPU_DPP8),
    AMDGPU_AS_E64_DPP = AMDGPU_VARIANT(AMDGPU_E64_DPP) | AMDGPU_VARIANT(AMDGPU_E64_DPP8),
    AMDGPU_AS_E32 = AMDGPU_ANY_VARIANT & ~(AMDGPU_AS_E64 | AMDGPU_AS_SDWA | AMDGPU_AS_DPP | AMDGPU_AS_E64_DPP),
};

// A mnemonic's suffix, which may be empty.
typedef struct amdgpu_ending {
    unsigned size, variants;
} amdgpu_ending;

static ALWAYS_INLINE amdgpu_ending amdgpu_ending_of(slice mnemonic) {
    enum { SHORTEST = sizeof "_e32" - 1 };
    if (mnemonic.size <= SHORTEST)
        return (amdgpu_ending){0, AMDGPU_ANY_VARIANT};
    slice last = slice_drop(mnemonic, mnemonic.size - SHORTEST);
    if (slice_is(last, "_e32"))
        return (amdgpu_ending){SHORTEST, AMDGPU_AS_E32};
    if (slice_is(last, "_e64"))
        return (amdgpu_ending){SHORTEST, AMDGPU_AS_E64};
    if (slice_is(last, "_dpp") && slice_has_suffix(mnemonic, SLICE("_e64_dpp")))
        return (amdgpu_ending){2 * SHORTEST, AMDGPU_AS_E64_DPP};
    if (slice_is(last, "_dpp"))
        return (amdgpu_ending){SHORTEST, AMDGPU_AS_DPP};
    if (slice_is(last, "sdwa") && last.data[-1] == '_')
        return (amdgpu_ending){SHORTEST + 1, AMDGPU_AS_SDWA};
    return (amdgpu_ending){0, AMDGPU_ANY_VARIANT};
}

// The opcodes that a mnemonic may mean on a subtarget, to be gone through with amdgpu_next_form.
typedef struct amdgpu_choice {
    const amdgpu_subtarget *subtarget;
    const amdgpu_name *name; // NULL if no GPU has it
    const uint16_t *next;
    unsigned variants;
} amdgpu_choice;

static inline amdgpu_choice amdgpu_choose(const amdgpu_subtarget *subtarget, const amdgpu_name *name,
                                          unsigned variants) {
    unsigned first = name ? name->candidates[subtarget->generation] : 0;
    return (amdgpu_choice){subtarget, name, &amdgpu_candidates[first], variants};
}

static ALWAYS_INLINE amdgpu_choice amdgpu_look_up_exactly(const amdgpu_subtarget *subtarget, slice mnemonic) {
    amdgpu_ending ending = amdgpu_ending_of(mnemonic);
    mnemonic.size -= ending.size;
    return amdgpu_choose(subtarget, amdgpu_find_name(mnemonic), ending.variants);
}

COLD amdgpu_choice amdgpu_look_up_in_any_case(const amdgpu_subtarget *subtarget, slice mnemonic);

static ALWAYS_INLINE amdgpu_choice amdgpu_look_up(const amdgpu_subtarget *subtarget, slice mnemonic) {
    amdgpu_choice choice = amdgpu_look_up_exactly(subtarget, mnemonic);
    return LIKELY(choice.name) ? choice : amdgpu_look_up_in_any_case(subtarget, mnemonic);
}

// NULL after the last.
static inline const amdgpu_opcode *amdgpu_next_form(amdgpu_choice *c) {
    while (*c->next) {
        const amdgpu_opcode *opcode = &amdgpu_opcodes[*c->next++];
        if (!(AMDGPU_VARIANT(amdgpu_form_of(opcode)->variant) & c->variants) ||
            !amdgpu_meets(c->subtarget, opcode->properties))
            continue;
        if (!amdgpu_is(opcode, AMDGPU_NEEDS_OWN_NAME) || &amdgpu_names[opcode->name] == c->name)
            return opcode;
    }
    return NULL;
}

// Says why there is nothing to choose from.
COLD _Noreturn void amdgpu_fail_mnemonic(mc_parser *parser, slice mnemonic, amdgpu_choice choice);

#endif
