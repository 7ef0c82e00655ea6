// The symbol and the section of each global.
#include "amdgpu/lower/module.h"

static slice name_of(amdgpu_module *m, const mir_global *global) {
    arena *a = m->object->arena;
    slice name = global->is_unnamed ? arena_printf(a, "__unnamed_%u", ++m->unnamed_count) : mir_symbol_name(global);
    bool is_verbatim = !global->is_unnamed && name.size != global->name.size;
    return global->linkage == MIR_LINKAGE_PRIVATE && !is_verbatim ? arena_concat(a, SLICE(".L"), name) : name;
}

static mc_binding binding_of(const mir_global *global) {
    if (mir_is_local(global))
        return MC_LOCAL;
    return global->linkage == MIR_LINKAGE_WEAK || global->linkage == MIR_LINKAGE_EXTERN_WEAK ? MC_WEAK : MC_GLOBAL;
}

mc_symbol *amdgpu_symbol_of(amdgpu_module *m, const mir_global *global) {
    static const uint8_t visibilities[] = {[MIR_VISIBILITY_DEFAULT] = MC_DEFAULT,
                                           [MIR_VISIBILITY_HIDDEN] = MC_HIDDEN,
                                           [MIR_VISIBILITY_PROTECTED] = MC_PROTECTED};
    mc_symbol *symbol = &m->symbols[global->index];
    if (symbol->name.data)
        return symbol;
    if (global->kind == MIR_GLOBAL_FUNCTION && mir_is_local(global) && !global->has_machine_code)
        diag_error(m->mir->diag, global->where, "'@%.*s' is used, but the file has no machine code for it",
                   DIAG_ARG(global->name));
    slice name = name_of(m, global);
    *symbol = (mc_symbol){
        .name = name,
        .binding = (uint8_t)binding_of(global),
        .visibility = visibilities[global->visibility],
        .has_binding = !mir_is_local(global),
        .is_temporary = slice_starts(name, ".L"),
    };
    mc_adopt_symbol(m->object, symbol);
    return symbol;
}

// A declaration that nothing uses matters only for what it says beyond its name.
static bool needs_symbol(const amdgpu_module *m, const mir_global *global) {
    if (global->kind == MIR_GLOBAL_VARIABLE && global->address_space == AMDGPU_LDS_SPACE)
        return (amdgpu_linker_places_lds(m) && !mir_is_local(global)) || global->linkage == MIR_LINKAGE_EXTERN_WEAK;
    if (!global->is_defined)
        return global->linkage == MIR_LINKAGE_EXTERN_WEAK || global->visibility != MIR_VISIBILITY_DEFAULT;
    if (global->kind == MIR_GLOBAL_FUNCTION)
        return global->has_machine_code;
    return amdgpu_is_data(global);
}

static void declare(amdgpu_module *m, const mir_global *global) {
    if (global && !global->is_unnamed)
        amdgpu_symbol_of(m, global);
}

void amdgpu_declare_symbols(amdgpu_module *m) {
    uint64_t address;
    vector_for_each (global, &m->mir->globals) {
        if (needs_symbol(m, *global))
            declare(m, *global);
        if (amdgpu_is_data(*global))
            vector_for_each (use, &(*global)->uses)
                declare(m, mir_has_fixed_address(use->global, &address) ? NULL : use->global);
    }
    for (uint32_t i = 0; i < m->mir->definitions.count; i++)
        vector_for_each (mention, &m->fragments[i].mentions)
            declare(m, mention->global);
}

// Whether the name is `base`, or that and a dot and more.
static bool is_of_family(slice name, slice base) {
    return slice_has_prefix(name, base) && (name.size == base.size || name.data[base.size] == '.');
}

// Some names fix a section's type, whatever is put in it.
static amdgpu_section_kind named_kind(slice name, amdgpu_section_kind usual) {
    static const struct {
        char base[16];
        uint32_t type;
    } families[] = {{".init_array", MC_SECTION_INIT_ARRAY},
                    {".fini_array", MC_SECTION_FINI_ARRAY},
                    {".preinit_array", MC_SECTION_PREINIT_ARRAY}};
    amdgpu_section_kind kind = {name, slice_starts(name, ".note") ? MC_SECTION_NOTES : MC_SECTION_BYTES,
                                usual.flags & ~(uint32_t)MC_SECTION_MERGE, 0};
    for (size_t i = 0; i < COUNT_OF(families); i++)
        if (is_of_family(name, slice_of(families[i].base)))
            kind.type = families[i].type;
    if (is_of_family(name, SLICE(".bss")) || is_of_family(name, SLICE(".sbss")))
        return (amdgpu_section_kind){name, MC_SECTION_ZEROS, MC_SECTION_ALLOC | MC_SECTION_WRITE, 0};
    if (slice_starts(name, ".AMDGPU.comment."))
        kind.flags = 0;
    return kind;
}

mc_section *amdgpu_section_for(amdgpu_module *m, const mir_global *global, amdgpu_section_kind kind) {
    mc_object *object = m->object;
    if (global->section.size)
        kind = named_kind(global->section, kind);
    else if (global->comdat.size) // so that a linker can drop just this
        kind.name = arena_concat(object->arena, arena_concat(object->arena, kind.name, SLICE(".")),
                                 amdgpu_symbol_of(m, global)->name);

    mc_section *section = global->comdat.size ? NULL : mc_find_section(object, kind.name);
    if (section && !(section->flags & MC_SECTION_GROUP))
        return section;
    section = mc_add_section(object, kind.name, kind.type, kind.flags | (global->comdat.size ? MC_SECTION_GROUP : 0));
    section->entry_size = kind.entry_size;
    if (global->comdat.size) {
        const mir_global *leader = mir_find_global(m->mir, global->comdat, false);
        section->group = leader ? amdgpu_symbol_of(m, leader) : mc_symbol_named(object, global->comdat);
        section->is_comdat = true;
    }
    return section;
}
