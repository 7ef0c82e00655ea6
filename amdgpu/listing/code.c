// Writing code. An instruction that isn't valid, or whose relocation no operand can ask for, is written as data, all of
// it, so that its later words are never taken for instructions.
#include "amdgpu/listing/lister.h"

#include "amdgpu/asm/object.h"
#include "amdgpu/mc/syntax.h"

enum { SHORTEST_FILL = 16 }; // words

// An instruction that the assembler would object to is left as data, so that the listing assembles.
bool list_decode(const lister *l, const mc_section *section, uint64_t offset, uint64_t end, list_instruction *found) {
    const amdgpu_subtarget *subtarget = &l->platform->subtarget;
    uint32_t index = list_index_at(&section->hints, offset);
    uint32_t hint = index < section->hints.count ? section->hints.items[index].value : 0;
    slice bytes = {section->data + offset, end - offset};
    found->inst.operands = found->operands;
    bool is_valid = amdgpu_decode(subtarget, bytes, hint, &found->inst, &found->enc);
    found->size = is_valid ? (size_t)LIST_WORD * found->enc.word_count
                           : MIN(amdgpu_instruction_size(subtarget, bytes), bytes.size);
    return is_valid && !(found->enc.objection && l->job->options.is_checked);
}

bool list_branch_target(const lister *l, const list_section *s, uint64_t offset, const mc_inst *inst,
                        uint64_t *target) {
    int32_t distance;
    if (!amdgpu_branch_distance(inst, &distance))
        return false;
    *target = offset + (uint64_t)(int64_t)distance;
    bool was_number = l->job->kind == DRIVER_INPUT_ASSEMBLY && l->job->options.hazards != DRIVER_FIX_HAZARDS &&
                      list_index_at(&s->section->fixups, offset) == s->section->fixups.count;
    return *target <= s->section->size && !was_number;
}

static const list_reference *reference_before(const list_section *s, uint32_t index, uint64_t end) {
    bool has_one = index < s->references.count && s->references.items[index].relocation.offset < end;
    return has_one ? &s->references.items[index] : NULL;
}

// Whether an assembler would take a symbol for the literal: it takes none inside neg, abs or sext.
static bool literal_may_be_symbol(const amdgpu_subtarget *subtarget, const mc_inst *inst) {
    const amdgpu_opcode *const halves[] = {amdgpu_opcode_of(inst), amdgpu_partner_of(inst)};
    const mc_operand *value = inst->operands;
    unsigned readers = 0;
    for (size_t half = 0; half < COUNT_OF(halves) && halves[half]; half++) {
        const amdgpu_operand *operand = amdgpu_operands_of(halves[half]);
        for (unsigned i = amdgpu_form_of(halves[half])->operand_count; i > 0; i--, operand++, value++) {
            if (!amdgpu_is_literal(subtarget, halves[0], operand, value))
                continue;
            if (!amdgpu_can_wait_for_symbol(subtarget, halves[0], operand) ||
                value->flags & ~(AMDGPU_WITH_LIT | AMDGPU_WITH_LIT64))
                return false;
            readers++;
        }
    }
    return readers == 1; // two operands can share a number, but not a symbol
}

// Whether an operand can stand for the reference.
static bool takes_reference(const lister *l, const list_section *s, uint64_t offset, const list_instruction *found,
                            const list_reference *reference) {
    uint64_t at = reference->relocation.offset;
    if (reference->relocation.type == R_AMDGPU_REL16) {
        // An assembler takes a branch only to a label that is defined, and leaves one for the linker going to itself.
        const mc_symbol *symbol = reference->relocation.symbol;
        int32_t distance;
        bool is_to_label = symbol && symbol->definition == MC_LABEL && !reference->relocation.addend;
        return at == offset && is_to_label && amdgpu_branch_distance(&found->inst, &distance) && distance == 0;
    }
    bool is_at_literal =
        found->enc.literal_words && at == offset + found->size - (uint64_t)LIST_WORD * found->enc.literal_words;
    return is_at_literal && literal_may_be_symbol(&l->platform->subtarget, &found->inst) &&
           list_reference_size(reference) && (reference->is_recovered || !bytes_load_32(s->section->data + at));
}

static bool write_instruction(lister *l, list_section *s, uint64_t offset, const list_instruction *found) {
    const mc_inst *inst = &found->inst;
    uint64_t end = offset + found->size, target;
    const list_reference *reference = reference_before(s, s->next_reference, end);
    slice expression = {0};
    if (reference) {
        bool is_alone = !reference_before(s, s->next_reference + 1, end);
        if (is_alone && takes_reference(l, s, offset, found, reference))
            expression = list_expression(l, s, reference, true);
        if (!expression.size)
            return false;
        s->next_reference++;
    } else if (list_branch_target(l, s, offset, inst, &target) && list_find_label(l, s->section, target)) {
        expression = list_name(l, list_find_label(l, s->section, target));
    }
    buffer_char(l->out, '\t');
    amdgpu_print_instruction(&l->platform->subtarget, inst, expression, l->out);
    for (uint64_t at = offset; l->job->options.shows_encoding && at < end; at++)
        buffer_printf(l->out, "%s0x%02x%s", at == offset ? " ; encoding: [" : ",", (uint8_t)s->section->data[at],
                      at + 1 == end ? "]" : "");
    buffer_char(l->out, '\n');
    return true;
}

// Code ends in a long run of one instruction, which keeps the prefetcher from reading past it.
static uint64_t start_of_fill(const list_section *s, uint64_t offset, uint64_t end) {
    const char *data = s->section->data;
    uint64_t start = end;
    if (s->section->rows.count)
        offset = MIN(MAX(offset, vector_last(&s->section->rows).offset + (uint64_t)LIST_WORD), end);
    if (end != s->section->size || end % LIST_WORD || reference_before(s, s->next_reference, end))
        return end;
    while (start - offset >= LIST_WORD &&
           bytes_load_32(data + start - LIST_WORD) == bytes_load_32(data + end - LIST_WORD))
        start -= LIST_WORD;
    return end - start >= SHORTEST_FILL * LIST_WORD ? start : end;
}

// Data that reaches `next` goes on to the end of any reference that starts in it.
static uint64_t end_of_datum(const list_section *s, uint64_t next, uint64_t end) {
    for (uint32_t i = s->next_reference; reference_before(s, i, next); i++)
        next = MAX(next, s->references.items[i].relocation.offset + list_reference_size(&s->references.items[i]));
    return MIN(next, end);
}

void list_write_code(lister *l, list_section *s, uint64_t offset, uint64_t end) {
    uint64_t fill = l->job->options.shows_encoding ? end : start_of_fill(s, offset, end);
    while (offset < fill) {
        list_write_rows(l, s, offset);
        list_instruction found;
        found.size = LIST_WORD - offset % LIST_WORD;
        bool is_valid = offset % LIST_WORD == 0 && list_decode(l, s->section, offset, fill, &found);
        uint64_t next = offset + found.size;
        if (!is_valid)
            next = end_of_datum(s, next, fill);
        if (!is_valid || !write_instruction(l, s, offset, &found))
            list_write_data(l, s, offset, next);
        offset = next;
    }
    if (fill < end)
        buffer_printf(l->out, "\t.fill %llu, 4, 0x%08x\n", (unsigned long long)(end - fill) / LIST_WORD,
                      bytes_load_32(s->section->data + fill));
}
