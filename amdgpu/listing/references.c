// The first pass: which bytes stand for addresses. They are written by label, so that a listing can be edited without
// breaking them. That includes those whose relocation a linker has applied and dropped.
#include "amdgpu/listing/lister.h"

#include <assert.h>

#include "amdgpu/asm/object.h"
#include "amdgpu/object/descriptor.h"
#include "support/table/sort.h"

enum { LONGEST_SEQUENCE = 8 }; // instructions from s_getpc_b64 to the addition of the high half

// Expressions

unsigned list_reference_size(const list_reference *reference) {
    switch (reference->relocation.type) {
    case R_AMDGPU_ABS64:
    case R_AMDGPU_REL64:
        return 2 * LIST_WORD;
    case R_AMDGPU_REL32:
    case R_AMDGPU_ABS32:
        return LIST_WORD;
    default:
        return *amdgpu_relocation_specifier(reference->relocation.type) ? LIST_WORD : 0;
    }
}

// An assembler works out a distance within a section for itself, and chooses the relocation for Mesa's two symbols.
static bool bare_symbol_gives(const list_section *s, const mc_relocation *r, bool is_operand) {
    bool is_distance = r->type == R_AMDGPU_REL32 || r->type == R_AMDGPU_REL16;
    if (is_distance && r->symbol->section == s->section)
        return is_operand && mc_is_global(r->symbol);
    return !slice_starts(r->symbol->name, "SCRATCH_RSRC_DWORD");
}

slice list_expression(lister *l, const list_section *s, const list_reference *reference, bool is_operand) {
    const mc_relocation *r = &reference->relocation;
    const char *specifier = amdgpu_relocation_specifier(r->type);
    bool is_wide = list_reference_size(reference) > LIST_WORD;
    if (!r->symbol || (is_operand && is_wide) || (!*specifier && !bare_symbol_gives(s, r, is_operand)))
        return (slice){0};
    slice name = list_name(l, r->symbol);
    l->scratch->size = 0;
    if (reference->base) {
        buffer_printf(l->scratch, "(%.*s-%.*s)%s", SLICE_ARG(name), SLICE_ARG(list_name(l, reference->base)),
                      r->type == R_AMDGPU_REL32_LO ? "&0xffffffff" : ">>32");
        return buffer_slice(l->scratch);
    }
    buffer_write(l->scratch, name);
    buffer_string(l->scratch, specifier);
    // In an operand, a bare symbol is relative unless something is subtracted from it.
    if (is_operand && r->type == R_AMDGPU_ABS32)
        buffer_printf(l->scratch, "-%lld", (long long)-(uint64_t)r->addend);
    else if (r->addend)
        buffer_printf(l->scratch, is_operand && r->type == R_AMDGPU_REL32 ? "+%lld" : "%+lld", (long long)r->addend);
    if (r->type == R_AMDGPU_REL32 && !is_operand)
        buffer_literal(l->scratch, "-.");
    return buffer_slice(l->scratch);
}

// Relocations

static bool is_of_section(const mc_symbol *symbol) {
    return symbol && symbol->section && symbol == symbol->section->symbol;
}

// Makes a relocation against a section name a label. `bias` is the part of the addend that is no part of the place.
static void name_target(lister *l, mc_relocation *r, int64_t bias) {
    if (!is_of_section(r->symbol)) {
        if (r->symbol)
            list_mark_symbol(l, r->symbol);
        return;
    }
    const mc_section *section = r->symbol->section;
    uint64_t offset = (uint64_t)r->addend - (uint64_t)bias;
    if (offset > section->size)
        offset = 0;
    r->symbol = list_label_at(l, section, offset, l->object->was_linked);
    r->addend -= (int64_t)offset;
}

// Among the section's own relocations, which come first and in order.
static list_reference *relocation_at(const list_section *s, uint64_t offset) {
    uint32_t index = list_index_at(&s->section->relocations, offset);
    if (index == s->section->relocations.count)
        return NULL;
    assert(s->references.items);
    return &s->references.items[index];
}

// What a linker has resolved

// For an address in a linked object, a relocation of one of the two types. False if it lies in no section. An address
// at the end of one section and the start of the next is taken to be in the next.
static bool relocate_to(lister *l, uint64_t address, uint32_t direct, uint32_t through_table, mc_relocation *r) {
    const mc_section *section = elf_section_before(&l->loaded, address);
    if (!section || address - section->address > section->size)
        return false;
    uint64_t offset = address - section->address;
    list_reference *slot = slice_is(section->name, ".got") ? relocation_at(&l->sections[section->index], offset) : NULL;
    if (slot && through_table)
        name_target(l, &slot->relocation, 0);
    bool is_through_table = slot && through_table && slot->relocation.symbol && !slot->relocation.addend;
    r->symbol = is_through_table ? slot->relocation.symbol : list_label_at(l, section, offset, true);
    r->type = is_through_table ? through_table : direct;
    return true;
}

static void warn_of_stray_address(const lister *l, const list_section *s, uint64_t offset) {
    list_warn(l, "the address made at %.*s+0x%llx is in no section, so it is listed as a number",
              DIAG_ARG(s->section->name), (unsigned long long)offset);
}

static void recover_entry(lister *l, const mc_symbol *descriptor, const char *bytes) {
    list_section *s = &l->sections[descriptor->section->index];
    mc_relocation r = {.offset = (uint32_t)descriptor->value + AMDGPU_KD_AT_ENTRY, .addend = AMDGPU_KD_AT_ENTRY};
    list_reference *existing = relocation_at(s, r.offset);
    uint64_t address = s->section->address + descriptor->value + bytes_load_64(bytes + AMDGPU_KD_AT_ENTRY);
    const mc_symbol *kernel = amdgpu_kernel_of(l->object, descriptor);
    if (existing) {
        name_target(l, &existing->relocation, AMDGPU_KD_AT_ENTRY);
    } else if (l->object->was_linked && relocate_to(l, address, R_AMDGPU_REL64, R_AMDGPU_NONE, &r)) {
        if (kernel && kernel->definition == MC_LABEL && kernel->section->address + kernel->value == address)
            r.symbol = kernel;
        vector_push(l->arena, &s->references, (list_reference){r, NULL, true});
    } else if (l->object->was_linked) {
        warn_of_stray_address(l, s, r.offset);
    }
}

// Addresses that code works out from the program counter

// s_getpc_b64 s[N:N+1], then s_add_u32 and s_addc_u32 of a literal to each half.
typedef struct sequence {
    uint64_t base;        // the offset that s_getpc_b64 gives
    uint64_t literals[2]; // where they are
    uint16_t first_register;
    uint8_t found;    // how many of those
    uint8_t patience; // how many more instructions may belong to it
} sequence;

static bool is_named(const mc_inst *inst, slice name, slice name_on_gfx12) {
    slice mnemonic = amdgpu_mnemonic(amdgpu_opcode_of(inst));
    return slice_equal(mnemonic, name) || slice_equal(mnemonic, name_on_gfx12);
}

// UINT16_MAX for a constant.
static uint16_t register_in(const mc_inst *inst, amdgpu_field field) {
    const mc_operand *operand = amdgpu_operand_in(inst, field);
    return operand->kind == MC_OPERAND_REGISTER ? amdgpu_unpack_register(operand->reg).number : UINT16_MAX;
}

// True once the instruction completes the sequence.
static bool follow(sequence *q, const list_instruction *found, uint64_t end) {
    const mc_inst *inst = &found->inst;
    if (slice_is(amdgpu_mnemonic(amdgpu_opcode_of(inst)), "s_getpc_b64")) {
        *q = (sequence){.base = end, .first_register = register_in(inst, AMDGPU_SDST), .patience = LONGEST_SEQUENCE};
        return false;
    }
    if (!q->patience)
        return false;
    q->patience--;
    bool is_addition = q->found ? is_named(inst, SLICE("s_addc_u32"), SLICE("s_add_co_ci_u32"))
                                : is_named(inst, SLICE("s_add_u32"), SLICE("s_add_co_u32"));
    if (!is_addition || !found->enc.literal_words || register_in(inst, AMDGPU_SRC0) != q->first_register + q->found)
        return false;
    q->literals[q->found++] = end - LIST_WORD;
    if (q->found == COUNT_OF(q->literals))
        q->patience = 0;
    return q->found == COUNT_OF(q->literals);
}

// A linker takes each half from that half's own address, with an addend that makes up the difference.
static void recover_linked(lister *l, list_section *s, const sequence *q, uint64_t target) {
    static const uint8_t direct[] = {R_AMDGPU_REL32_LO, R_AMDGPU_REL32_HI};
    static const uint8_t through_table[] = {R_AMDGPU_GOTPCREL32_LO, R_AMDGPU_GOTPCREL32_HI};
    for (size_t half = 0; half < COUNT_OF(q->literals); half++) {
        mc_relocation r = {.offset = (uint32_t)q->literals[half], .addend = (int64_t)(q->literals[half] - q->base)};
        if (!relocate_to(l, s->section->address + target, direct[half], through_table[half], &r)) {
            warn_of_stray_address(l, s, q->base);
            return;
        }
        vector_push(l->arena, &s->references, (list_reference){r, NULL, true});
    }
}

static void recover_distance(lister *l, list_section *s, const sequence *q, uint64_t target) {
    const mc_symbol *base = list_label_at(l, s->section, q->base, false);
    const mc_symbol *label = list_label_at(l, s->section, target, false);
    for (size_t half = 0; half < COUNT_OF(q->literals); half++) {
        mc_relocation r = {label, .offset = (uint32_t)q->literals[half],
                           .type = half ? R_AMDGPU_REL32_HI : R_AMDGPU_REL32_LO};
        vector_push(l->arena, &s->references, (list_reference){r, base, true});
    }
}

static void recover_sequence(lister *l, list_section *s, const sequence *q) {
    list_reference *low = relocation_at(s, q->literals[0]), *high = relocation_at(s, q->literals[1]);
    if (low)
        name_target(l, &low->relocation, (int64_t)(q->literals[0] - q->base));
    if (high)
        name_target(l, &high->relocation, (int64_t)(q->literals[1] - q->base));
    if (low || high)
        return;
    const char *data = s->section->data;
    uint64_t distance = bytes_load_32(data + q->literals[0]) | (uint64_t)bytes_load_32(data + q->literals[1]) << 32;
    uint64_t target = q->base + distance;
    bool is_inside = target < s->section->size && target % LIST_WORD == 0 && s->starts[target / LIST_WORD];
    if (l->object->was_linked && (!is_inside || amdgpu_is_entry_point(&l->entry_points, s->section, target)))
        recover_linked(l, s, q, target);
    else if (is_inside)
        recover_distance(l, s, q, target);
}

// Code

static bool mark_precedes(const void *first, const void *second) {
    const list_mark *a = first, *b = second;
    return a->offset != b->offset ? a->offset < b->offset : a->is_end && !b->is_end;
}

static bool reference_precedes(const void *first, const void *second) {
    return ((const list_reference *)first)->relocation.offset < ((const list_reference *)second)->relocation.offset;
}

// Decoding starts afresh at each symbol. Targets get their labels once it is known where instructions start.
static void scan_code(lister *l, list_section *s) {
    VECTOR(uint64_t) targets = {0};
    VECTOR(sequence) sequences = {0};
    sequence q = {0};
    uint64_t size = s->section->size;
    s->starts = arena_array(l->arena, bool, size / LIST_WORD + 1);
    s->starts[size / LIST_WORD] = true;
    sort_vector(l->arena, &s->marks, mark_precedes);
    for (uint64_t offset = 0, mark = 0, target; offset + LIST_WORD <= size;) {
        while (mark < s->marks.count && s->marks.items[mark].offset <= offset)
            mark++;
        list_instruction found;
        s->starts[offset / LIST_WORD] = true;
        if (!list_decode(l, s->section, offset, mark < s->marks.count ? s->marks.items[mark].offset : size, &found)) {
            offset += (found.size + LIST_WORD - 1) / LIST_WORD * LIST_WORD;
            continue;
        }
        if (!relocation_at(s, offset) && list_branch_target(l, s, offset, &found.inst, &target))
            vector_push(l->arena, &targets, target);
        offset += found.size;
        if (follow(&q, &found, offset))
            vector_push(l->arena, &sequences, q);
    }
    vector_for_each (target, &targets)
        if (s->starts[*target / LIST_WORD])
            list_label_at(l, s->section, *target, false);
    vector_for_each (found, &sequences)
        recover_sequence(l, s, found);
}

// An assembler names a local label by its section, and so adds its offset to the addend, which may have to fit in
// place.
static bool outgrows_its_place(const mc_object *object, const mc_relocation *r) {
    const mc_relocation_rule *rule = mc_find_rule(object->target, r->type);
    if (!r->symbol || r->symbol->definition != MC_LABEL || mc_is_global(r->symbol) || !rule->size)
        return false;
    int64_t addend = (int64_t)(r->symbol->value + (uint64_t)r->addend + (uint64_t)(int64_t)rule->bias);
    return object->target->has_addends_in_place(object) &&
           !mc_fits(rule->is_branch ? addend >> rule->shift : addend, rule->size);
}

static void take_relocations(lister *l, list_section *s) {
    vector_for_each (r, &s->section->relocations) {
        vector_push(l->arena, &s->references, (list_reference){*r, NULL, false});
        if (r->symbol && r->symbol->definition == MC_ABSOLUTE)
            list_warn(l,
                      "the relocation at %.*s+0x%x is to the constant '%.*s', which an assembler will put in its place",
                      DIAG_ARG(s->section->name), r->offset, DIAG_ARG(r->symbol->name));
        if (outgrows_its_place(l->object, r))
            list_warn(l, "the relocation at %.*s+0x%x is to a label that is too far away for an assembler",
                      DIAG_ARG(s->section->name), r->offset);
    }
}

static void name_targets(lister *l, list_section *s) {
    vector_for_each (reference, &s->references)
        name_target(l, &reference->relocation, 0);
    const mc_symbol *partner = s->section->linked_to;
    if (is_of_section(partner))
        list_label_at(l, partner->section, 0, false);
    else if (partner)
        list_mark_symbol(l, partner);
}

void list_find_references(lister *l) {
    list_section *first = l->sections, *end = first + l->object->sections.count;
    for (list_section *s = first; s < end; s++)
        take_relocations(l, s);
    for (list_section *s = first; s < end; s++)
        if (list_is_code(s->section))
            scan_code(l, s);
    for (uint32_t i = 0; i < l->object->symbols.count; i++) {
        const mc_symbol *symbol = l->object->symbols.items[i];
        if (amdgpu_descriptor_bytes(symbol))
            recover_entry(l, symbol, amdgpu_descriptor_bytes(symbol));
    }
    for (list_section *s = first; s < end; s++)
        name_targets(l, s);
    for (list_section *s = first; s < end; s++) {
        sort_vector(l->arena, &s->marks, mark_precedes);
        sort_vector(l->arena, &s->references, reference_precedes);
    }
}
