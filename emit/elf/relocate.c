// Linking relocations. A distance is filled in now. An address is known only once the file is loaded, so a pointer, and
// each slot of the GOT, gets a patch for the loader.
#include <inttypes.h>

#include "emit/elf/linker.h"

typedef struct site {
    const mc_section *section;
    const mc_relocation *relocation;
    const mc_relocation_rule *rule;
    const elf_placement *place, *target; // of the section and of the symbol
} site;

typedef void visitor(elf_linker *l, const site *s);

static void visit_relocations(elf_linker *l, visitor *visit) {
    static const elf_placement zero = {0};
    vector_for_each (section, &l->object->sections) {
        site s = {.section = *section, .place = elf_placement_of(l, (*section)->symbol)};
        for (uint32_t i = 0; s.place->output && i < s.section->relocations.count; i++) {
            s.relocation = &s.section->relocations.items[i];
            s.rule = mc_find_rule(l->object->target, s.relocation->type);
            s.target = s.relocation->symbol ? elf_placement_of(l, s.relocation->symbol) : &zero;
            if (s.rule->size)
                visit(l, &s);
        }
    }
}

// Whether the loader looks the symbol up by its name. ROCr takes one that has no type for another object's, and fails
// on any that it doesn't find. So an untyped symbol that is defined here is bound here, and an undefined weak one is 0.
static bool is_looked_up(const mc_symbol *symbol, const elf_placement *target) {
    return target->is_exported && symbol->visibility == MC_DEFAULT &&
           (target->is_undefined ? symbol->binding != MC_WEAK : symbol->type != MC_TYPE_NONE);
}

static bool needs_patch(const mc_symbol *symbol, const elf_placement *target) {
    return target->output || is_looked_up(symbol, target);
}

static bool is_loaded(const site *s) {
    return s->place->output->header.flags & MC_SECTION_ALLOC;
}

static bool is_pointer(const site *s) {
    return is_loaded(s) && s->rule->base == MC_FROM_ZERO && s->rule->size == ELF_POINTER;
}

static COLD void refuse(const elf_linker *l, const site *s, const char *reason) {
    const mc_symbol *symbol = s->relocation->symbol;
    slice name = symbol ? symbol->name : SLICE("0");
    if (symbol && !name.size && symbol->section)
        name = symbol->section->name;
    if (s->relocation->where.data)
        diag_error(l->object->diag, s->relocation->where, "can't link: '%.*s' %s", DIAG_ARG(name), reason);
    else
        diag_error(l->object->diag, DIAG_NOWHERE, "can't link %.*s+0x%" PRIx32 ": '%.*s' %s",
                   DIAG_ARG(s->section->name), s->relocation->offset, DIAG_ARG(name), reason);
    mc_note_callers(l->object, s->relocation->caller);
}

// Why a relocation in a section that is loaded can't be linked, or NULL.
static const char *obstacle(const site *s) {
    const mc_symbol *symbol = s->relocation->symbol;
    if (!symbol)
        return s->rule->base == MC_FROM_ZERO ? NULL : "is a plain number, so its distance is not known";
    if (symbol->definition == MC_TARGET_COMMON)
        return "is in memory that no linker lays out; give it an address with '.set'";
    bool goes_through_pointer = is_pointer(s) || s->rule->base == MC_FROM_PLACE_TO_GOT;
    bool is_optional = is_looked_up(symbol, s->target) || symbol->binding == MC_WEAK;
    if (s->target->is_undefined && !(goes_through_pointer && is_optional))
        return "is not defined";
    if (s->rule->base == MC_FROM_PLACE && !s->target->output)
        return "is a plain number, so its distance is not known";
    if (s->rule->base == MC_FROM_ZERO && !is_pointer(s) && s->target->output)
        return "has an address that only the loader knows, and that patches only 64-bit pointers; use its distance";
    if (is_pointer(s) && needs_patch(symbol, s->target) && !(s->place->output->header.flags & MC_SECTION_WRITE))
        return "has an address that only the loader knows, and this section is read-only; use .data.rel.ro";
    return NULL;
}

static void plan(elf_linker *l, const site *s) {
    const mc_symbol *symbol = s->relocation->symbol;
    bool uses_got = s->rule->base == MC_FROM_PLACE_TO_GOT;
    const char *reason = is_loaded(s) || uses_got ? obstacle(s) : NULL;
    if (reason) {
        refuse(l, s, reason);
    } else if (uses_got && symbol && !s->target->got_number) {
        vector_push(l->file.arena, &l->got_symbols, symbol);
        elf_placement_of(l, symbol)->got_number = l->got_symbols.count;
        l->patch_count += needs_patch(symbol, s->target);
    } else if (is_pointer(s)) {
        l->patch_count += needs_patch(symbol, s->target);
    }
}

void elf_plan_relocations(elf_linker *l) {
    visit_relocations(l, plan);
}

static void write_pointer(elf_linker *l, const elf_output *output, uint64_t offset, const mc_symbol *symbol,
                          const elf_placement *target, int64_t addend) {
    uint64_t value = elf_address_of(target) + (uint64_t)addend;
    if (!needs_patch(symbol, target)) {
        bytes_store_64(elf_bytes_of(l, output) + offset, value);
        return;
    }
    const mc_object_target *machine = l->object->target;
    elf_relocation patch = {output->header.address + offset, machine->rebase_relocation, 0, (int64_t)value};
    if (is_looked_up(symbol, target))
        patch = (elf_relocation){patch.offset, machine->pointer_relocation, target->dynamic_number, addend};
    char *entry = elf_bytes_of(l, l->patches) + l->patch_count++ * sizeof patch;
    elf_copy(entry, &patch, sizeof patch, ELF_RELOCATION_LAYOUT);
}

static bool is_in_reach(const mc_relocation_rule *rule, int64_t value) {
    if (rule->is_truncated)
        return true;
    if (rule->base == MC_FROM_ZERO)
        return mc_fits(value, rule->size);
    return value == number_sign_extend((uint64_t)value, 8 * rule->size);
}

static void apply(elf_linker *l, const site *s) {
    const elf_output *output = s->place->output;
    uint64_t offset = s->place->offset + s->relocation->offset;
    if (is_pointer(s)) {
        write_pointer(l, output, offset, s->relocation->symbol, s->target, s->relocation->addend);
        return;
    }
    uint64_t address = elf_address_of(s->target);
    if (s->rule->base == MC_FROM_PLACE_TO_GOT)
        address = l->got->header.address + (uint64_t)(s->target->got_number - 1) * ELF_POINTER;
    if (s->rule->base != MC_FROM_ZERO)
        address -= output->header.address + offset;
    address += (uint64_t)s->relocation->addend + (uint64_t)(int64_t)s->rule->bias;
    int64_t value = (int64_t)address >> s->rule->shift;
    if (!is_in_reach(s->rule, value))
        refuse(l, s, "is too far away for this field");
    mc_store(elf_bytes_of(l, output) + offset, (uint64_t)value, s->rule->size);
}

void elf_relocate(elf_linker *l) {
    l->patch_count = 0;
    for (uint32_t i = 0; i < l->got_symbols.count; i++) {
        const mc_symbol *symbol = l->got_symbols.items[i];
        write_pointer(l, l->got, (uint64_t)i * ELF_POINTER, symbol, elf_placement_of(l, symbol), 0);
    }
    visit_relocations(l, apply);
}
