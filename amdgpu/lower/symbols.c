// The symbol and the section of each global.
#include "amdgpu/lower/module.h"

static slice name_of(amdgpu_module *m, const ir_global *global) {
    arena *a = m->object->arena;
    slice name = global->is_unnamed ? arena_printf(a, "__unnamed_%u", ++m->unnamed_count) : ir_symbol_name(global);
    bool is_verbatim = !global->is_unnamed && name.size != global->name.size;
    return global->linkage == IR_LINKAGE_PRIVATE && !is_verbatim ? arena_concat(a, SLICE(".L"), name) : name;
}

static mc_binding binding_of(const ir_global *global) {
    if (ir_is_local(global))
        return MC_LOCAL;
    return global->linkage == IR_LINKAGE_WEAK || global->linkage == IR_LINKAGE_EXTERN_WEAK ? MC_WEAK : MC_GLOBAL;
}

mc_symbol *amdgpu_symbol_of(amdgpu_module *m, const ir_global *global) {
    static const uint8_t visibilities[] = {[IR_VISIBILITY_DEFAULT] = MC_DEFAULT,
                                           [IR_VISIBILITY_HIDDEN] = MC_HIDDEN,
                                           [IR_VISIBILITY_PROTECTED] = MC_PROTECTED};
    mc_symbol *symbol = &m->symbols[global->index];
    if (symbol->name.data)
        return symbol;
    if (global->kind == IR_GLOBAL_FUNCTION && ir_is_local(global) && !global->has_machine_code)
        diag_error(m->mir->diag, global->where, "'@%.*s' is used, but the file has no machine code for it",
                   DIAG_ARG(global->name));
    slice name = name_of(m, global);
    *symbol = (mc_symbol){
        .name = name,
        .binding = (uint8_t)binding_of(global),
        .visibility = visibilities[global->visibility],
        .has_binding = !ir_is_local(global),
        .is_temporary = slice_starts(name, ".L"),
    };
    mc_adopt_symbol(m->object, symbol);
    return symbol;
}

mc_symbol *amdgpu_symbol_to_define(amdgpu_module *m, const ir_global *global) {
    mc_symbol *symbol = amdgpu_symbol_of(m, global);
    if (symbol->definition != MC_UNDEFINED)
        diag_fail(m->mir->diag, global->where, "inline assembly has already defined '%.*s'", DIAG_ARG(symbol->name));
    return symbol;
}

// A declaration that nothing uses matters only for what it says beyond its name.
static bool needs_symbol(const amdgpu_module *m, const ir_global *global) {
    if (global->kind == IR_GLOBAL_VARIABLE && global->address_space == AMDGPU_LDS_SPACE)
        return (amdgpu_linker_places_lds(m) && !ir_is_local(global)) || global->linkage == IR_LINKAGE_EXTERN_WEAK;
    if (!global->is_defined)
        return global->linkage == IR_LINKAGE_EXTERN_WEAK || global->visibility != IR_VISIBILITY_DEFAULT;
    if (global->kind == IR_GLOBAL_FUNCTION)
        return global->has_machine_code;
    return amdgpu_is_data(global);
}

static void declare(amdgpu_module *m, const ir_global *global) {
    if (global && !global->is_unnamed)
        amdgpu_symbol_of(m, global);
}

void amdgpu_declare_symbols(amdgpu_module *m) {
    uint64_t address;
    vector_for_each (global, &m->mir->ir->globals) {
        if (needs_symbol(m, *global))
            declare(m, *global);
        if (amdgpu_is_data(*global))
            vector_for_each (use, &(*global)->uses)
                declare(m, ir_has_fixed_address(use->global, &address) ? NULL : use->global);
    }
    for (uint32_t i = 0; i < m->mir->definitions.count; i++)
        vector_for_each (mention, &m->fragments[i].mentions)
            declare(m, mention->global);
}

// Some names fix a section's type, whatever is put in it.
static amdgpu_section_kind named_kind(slice name, amdgpu_section_kind usual) {
    if (mc_is_of_family(name, SLICE(".bss")) || mc_is_of_family(name, SLICE(".sbss")))
        return (amdgpu_section_kind){name, MC_SECTION_ZEROS, MC_SECTION_ALLOC | MC_SECTION_WRITE, 0};
    amdgpu_section_kind kind = {name, mc_type_of_name(name), usual.flags & ~(uint32_t)MC_SECTION_MERGE, 0};
    if (slice_starts(name, ".note"))
        kind.type = MC_SECTION_NOTES;
    if (slice_starts(name, ".AMDGPU.comment."))
        kind.flags = 0;
    return kind;
}

static mc_section *add_section(amdgpu_module *m, const ir_global *global, amdgpu_section_kind kind) {
    mc_object *object = m->object;
    if (object->sections.count >= MC_MOST_SECTIONS)
        diag_fail(m->mir->diag, global->where, "with '@%.*s', the object is past the limit of %d sections",
                  DIAG_ARG(global->name), MC_MOST_SECTIONS);
    mc_section *section = mc_add_section(object, kind.name, kind.type, kind.flags);
    section->entry_size = kind.entry_size;
    if (global->comdat.size) {
        const ir_global *leader = ir_find_global(m->mir->ir, global->comdat, false);
        section->flags |= MC_SECTION_GROUP;
        section->group = leader ? amdgpu_symbol_of(m, leader) : mc_symbol_named(object, global->comdat);
        section->is_comdat = true;
    }
    return section;
}

mc_section *amdgpu_section_for(amdgpu_module *m, const ir_global *global, amdgpu_section_kind kind) {
    arena *a = m->object->arena;
    if (global->section.size)
        kind = named_kind(global->section, kind);
    else if (global->comdat.size) // so that a linker can drop just this
        kind.name = arena_printf(a, "%.*s.%.*s", SLICE_ARG(kind.name), SLICE_ARG(amdgpu_symbol_of(m, global)->name));

    mc_section *first = mc_find_section(m->object, kind.name);
    if (first && !first->group && !global->comdat.size)
        return first;
    slice key = arena_concat(a, arena_concat(a, global->comdat, SLICE("\0")), kind.name);
    void **known = map_slot(&m->sections, a, key);
    if (!*known)
        *known = add_section(m, global, kind);
    return *known;
}

void amdgpu_fail_for_room(const amdgpu_module *m, const ir_global *global, const mc_section *section) {
    if (section->type == MC_SECTION_ZEROS)
        diag_fail(m->mir->diag, global->where, "with '@%.*s', the section '%.*s' is larger than the address space",
                  DIAG_ARG(global->name), DIAG_ARG(section->name));
    diag_fail(m->mir->diag, global->where,
              "with '@%.*s' in '%.*s', the object is past the limits of %d MiB in a section and %d MiB in all",
              DIAG_ARG(global->name), DIAG_ARG(section->name), MC_MOST_BYTES >> 20, MC_MOST_ROOM >> 20);
}
