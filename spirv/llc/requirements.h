// What the two halves of working out capabilities share: requirements.c follows the grammar, and rules.c has what the
// specification says only in words.
#ifndef SPIRV_LLC_REQUIREMENTS_H
#define SPIRV_LLC_REQUIREMENTS_H

#include "spirv/llc/llc.h"

enum { LLC_MOST_OWN_CAPABILITIES = 8 };

typedef struct llc_requirements {
    llc_module *owner;
    const spirv_module *module;
    bool *is_declared; // for each entry of the kind Capability
    VECTOR(uint32_t) capabilities;
    map extensions;
    id_table non_uniform; // the ids with that decoration

    // The instruction at hand, and the first few capabilities that it has asked for.
    uint32_t position;
    uint32_t own[LLC_MOST_OWN_CAPABILITIES], own_count;
} llc_requirements;

void llc_require(llc_requirements *r, uint32_t capability);
void llc_require_extension(llc_requirements *r, slice name);

// Requires what an instruction needs because of its types and literals.
void llc_apply_rules(llc_requirements *r, const spirv_entry *opcode, const uint32_t *words);

#endif
