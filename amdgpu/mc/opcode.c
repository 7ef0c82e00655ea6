// Looking things up in the tables.
#include "amdgpu/mc/internal.h"
#include "support/table/hash.h"
#include "support/text/scan.h"

const amdgpu_name *amdgpu_find_name(slice mnemonic) {
    for (uint32_t slot = hash_slice(mnemonic);; slot++) {
        uint16_t index = amdgpu_name_slots[slot & amdgpu_name_mask];
        if (!index)
            return NULL;
        const amdgpu_name *name = &amdgpu_names[index];
        if (name->size == mnemonic.size && scan_equal(amdgpu_text + name->text, mnemonic.data, mnemonic.size))
            return name;
    }
}

const amdgpu_opcode *amdgpu_find_opcode(const amdgpu_subtarget *subtarget, slice mnemonic, amdgpu_variant variant) {
    const amdgpu_name *name = amdgpu_find_name(mnemonic);
    if (!name)
        return NULL;
    for (const uint16_t *each = &amdgpu_candidates[name->candidates[subtarget->generation]]; *each; each++) {
        const amdgpu_opcode *opcode = &amdgpu_opcodes[*each];
        if (amdgpu_form_of(opcode)->variant == variant && amdgpu_meets(subtarget, opcode->properties))
            return opcode;
    }
    return NULL;
}

const amdgpu_operand *amdgpu_find_operand(const amdgpu_opcode *opcode, amdgpu_field field) {
    const amdgpu_operand *operands = amdgpu_operands_of(opcode);
    for (unsigned i = 0; i < amdgpu_form_of(opcode)->operand_count; i++)
        if (operands[i].field == field)
            return &operands[i];
    return NULL;
}

const amdgpu_modifier *amdgpu_find_modifier(const amdgpu_opcode *opcode, amdgpu_field field) {
    const amdgpu_form *form = amdgpu_form_of(opcode);
    for (unsigned i = 0; i < form->modifier_count; i++)
        if (amdgpu_modifier_of(form, i)->field == field)
            return amdgpu_modifier_of(form, i);
    return NULL;
}

bool amdgpu_has_word(const amdgpu_subtarget *subtarget, const amdgpu_word *word) {
    return word->generations >> subtarget->generation & 1 && amdgpu_meets(subtarget, word->properties);
}

const amdgpu_word *amdgpu_find_word(const amdgpu_subtarget *subtarget, amdgpu_word_set set, slice text) {
    const amdgpu_word *elsewhere = NULL;
    for (unsigned i = amdgpu_word_ranges[set].first; i < amdgpu_word_ranges[set].end; i++) {
        if (!slice_equal(amdgpu_word_text(&amdgpu_words[i]), text))
            continue;
        if (amdgpu_has_word(subtarget, &amdgpu_words[i]))
            return &amdgpu_words[i];
        elsewhere = &amdgpu_words[i];
    }
    return elsewhere;
}

slice amdgpu_word_for(const amdgpu_subtarget *subtarget, amdgpu_word_set set, int64_t value) {
    for (unsigned i = amdgpu_word_ranges[set].first; i < amdgpu_word_ranges[set].end; i++)
        if (amdgpu_words[i].value == value && amdgpu_has_word(subtarget, &amdgpu_words[i]))
            return amdgpu_word_text(&amdgpu_words[i]);
    return SLICE("");
}

slice amdgpu_name_of_register(const amdgpu_subtarget *subtarget, amdgpu_register reg) {
    bool has_any_width = reg.number == AMDGPU_NULL || reg.number > AMDGPU_EXEC_HI;
    return amdgpu_word_for(subtarget, AMDGPU_REGISTERS, reg.number | (has_any_width ? 0 : reg.dwords << 8));
}
