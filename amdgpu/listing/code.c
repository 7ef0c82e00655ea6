// Writing code. A word that isn't an instruction, or whose relocation no operand can ask for, is written as data.
#include "amdgpu/listing/lister.h"

#include "amdgpu/asm/object.h"
#include "amdgpu/mc/syntax.h"

enum { SHORTEST_FILL = 16 };   // words
enum { LITERAL_SOURCE = 255 }; // the number of the source that is the word after the instruction

bool list_decode(const lister *l, const mc_section *section, uint64_t offset, uint64_t end, amdgpu_inst *inst) {
    uint32_t index = list_index_at(&section->hints, offset);
    uint32_t hint = index < section->hints.count ? section->hints.items[index].value : 0;
    return end - offset >= LIST_WORD &&
           amdgpu_decode(&l->platform->subtarget, (slice){section->data + offset, end - offset}, hint, inst);
}

bool list_branch_target(const lister *l, const list_section *s, uint64_t offset, const amdgpu_inst *inst,
                        uint64_t *target) {
    int32_t distance;
    if (!amdgpu_branch_distance(inst, &distance))
        return false;
    *target = offset + (uint64_t)(int64_t)distance;
    bool was_number =
        l->job->kind == DRIVER_INPUT_ASSEMBLY && list_index_at(&s->section->fixups, offset) == s->section->fixups.count;
    return *target <= s->section->size && !was_number;
}

static const list_reference *reference_before(const list_section *s, uint32_t index, uint64_t end) {
    bool has_one = index < s->references.count && s->references.items[index].relocation.offset < end;
    return has_one ? &s->references.items[index] : NULL;
}

static bool reads_literal(const amdgpu_inst *inst, const amdgpu_operand *operand) {
    return operand->field == AMDGPU_LITERAL ||
           (operand->accepts & AMDGPU_TAKES_LITERAL && amdgpu_get(inst, operand->field) == LITERAL_SOURCE);
}

// An assembler takes no symbol for a 64-bit constant, for a 16-bit float, or inside neg, abs or sext.
static bool may_be_symbol(const lister *l, const amdgpu_inst *inst, const amdgpu_operand *operand) {
    bool is_wide = operand->type == AMDGPU_B64 || operand->type == AMDGPU_F64;
    bool is_short_float = operand->type == AMDGPU_F16 || operand->type == AMDGPU_BF16;
    unsigned modifiers = amdgpu_get_operand(&l->platform->subtarget, inst, operand).with & ~AMDGPU_WITH_LIT;
    return !is_wide && !is_short_float && !modifiers;
}

// Two operands can share a number, but not a symbol.
static bool literal_may_be_symbol(const lister *l, const amdgpu_inst *inst) {
    const amdgpu_opcode *const halves[] = {inst->opcode, inst->partner};
    unsigned readers = 0;
    for (size_t half = 0; half < COUNT_OF(halves) && halves[half]; half++) {
        const amdgpu_operand *operands = amdgpu_operands_of(halves[half]);
        for (unsigned i = 0; i < amdgpu_form_of(halves[half])->operand_count; i++) {
            if (!reads_literal(inst, &operands[i]))
                continue;
            if (!may_be_symbol(l, inst, &operands[i]))
                return false;
            readers++;
        }
    }
    return readers == 1;
}

// Whether an operand can stand for the reference.
static bool takes_reference(const lister *l, const list_section *s, uint64_t offset, const amdgpu_inst *inst,
                            const list_reference *reference) {
    uint64_t at = reference->relocation.offset;
    if (reference->relocation.type == R_AMDGPU_REL16) {
        // An assembler takes a branch only to a label that is defined, and leaves one for the linker going to itself.
        const mc_symbol *symbol = reference->relocation.symbol;
        int32_t distance;
        bool is_to_label = symbol && symbol->definition == MC_LABEL && !reference->relocation.addend;
        return at == offset && is_to_label && amdgpu_branch_distance(inst, &distance) && distance == 0;
    }
    bool is_at_literal = inst->has_literal && at == offset + LIST_WORD * (inst->word_count - 1u);
    return is_at_literal && literal_may_be_symbol(l, inst) && list_reference_size(reference) &&
           (reference->is_recovered || !bytes_load_32(s->section->data + at));
}

static bool write_instruction(lister *l, list_section *s, uint64_t offset, const amdgpu_inst *inst) {
    uint64_t end = offset + LIST_WORD * inst->word_count, target;
    const list_reference *reference = reference_before(s, s->next_reference, end);
    slice expression = {0};
    if (reference) {
        bool is_alone = !reference_before(s, s->next_reference + 1, end);
        if (is_alone && takes_reference(l, s, offset, inst, reference))
            expression = list_expression(l, s, reference, true);
        if (!expression.size)
            return false;
        s->next_reference++;
    } else if (list_branch_target(l, s, offset, inst, &target) && list_find_label(l, s->section, target)) {
        expression = list_name(l, list_find_label(l, s->section, target));
    }
    buffer_char(l->out, '\t');
    amdgpu_print_instruction(&l->platform->subtarget, inst, expression, l->out);
    buffer_char(l->out, '\n');
    return true;
}

// Code ends in a long run of one instruction, which keeps the prefetcher from reading past it.
static uint64_t start_of_fill(const list_section *s, uint64_t offset, uint64_t end) {
    const char *data = s->section->data;
    uint64_t start = end;
    if (end != s->section->size || end % LIST_WORD || reference_before(s, s->next_reference, end))
        return end;
    while (start - offset >= LIST_WORD &&
           bytes_load_32(data + start - LIST_WORD) == bytes_load_32(data + end - LIST_WORD))
        start -= LIST_WORD;
    return end - start >= SHORTEST_FILL * LIST_WORD ? start : end;
}

// The bytes from `offset` that have to be data: to the end of the word, or of a reference that starts in it.
static uint64_t end_of_datum(const list_section *s, uint64_t offset, uint64_t end) {
    uint64_t next = offset - offset % LIST_WORD + LIST_WORD;
    for (uint32_t i = s->next_reference; reference_before(s, i, next); i++)
        next = MAX(next, s->references.items[i].relocation.offset + list_reference_size(&s->references.items[i]));
    return MIN(next, end);
}

void list_write_code(lister *l, list_section *s, uint64_t offset, uint64_t end) {
    uint64_t fill = start_of_fill(s, offset, end);
    while (offset < fill) {
        amdgpu_inst inst;
        uint64_t next = end_of_datum(s, offset, fill);
        if (offset % LIST_WORD == 0 && list_decode(l, s->section, offset, fill, &inst)) {
            next = offset + LIST_WORD * inst.word_count;
            if (!write_instruction(l, s, offset, &inst))
                list_write_data(l, s, offset, next);
        } else {
            list_write_data(l, s, offset, next);
        }
        offset = next;
    }
    if (fill < end)
        buffer_printf(l->out, "\t.fill %llu, 4, 0x%08x\n", (unsigned long long)(end - fill) / LIST_WORD,
                      bytes_load_32(s->section->data + fill));
}
