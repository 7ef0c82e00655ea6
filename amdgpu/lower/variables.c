// The globals that are not code: variables in their sections, LDS symbols, lists of constructors, and aliases.
#include "amdgpu/lower/data.h"
#include "support/table/sort.h"

enum { USUAL_LDS_ALIGNMENT = 4, LARGE_VARIABLE = 16, LAST_PRIORITY = 65535, POINTER_SIZE = 8 };
enum { READ_ONLY = MC_SECTION_ALLOC, WRITABLE = MC_SECTION_ALLOC | MC_SECTION_WRITE };

static void add_used_symbols(amdgpu_module *m, const ir_global *global) {
    uint64_t address;
    vector_for_each (use, &global->uses)
        if (!ir_has_fixed_address(use->global, &address))
            amdgpu_symbol_of(m, use->global);
}

// Variables

static uint32_t alignment_of(const ir_global *variable) {
    const ir_type *type = variable->type;
    if (variable->alignment)
        return variable->section.size ? variable->alignment : MAX(variable->alignment, type->alignment);
    return type->store_size > LARGE_VARIABLE ? MAX(type->preferred_alignment, LARGE_VARIABLE)
                                             : type->preferred_alignment;
}

// The size of the characters, if the variable is an array of them with one zero, at its end; or else 0.
static uint32_t character_size(const ir_type *type, const amdgpu_datum *datum) {
    uint32_t bits = type->kind == IR_TYPE_ARRAY && type->element->kind == IR_TYPE_INTEGER ? type->element->bits : 0;
    if ((bits != 8 && bits != 16 && bits != 32) || !type->count)
        return 0;
    slice bytes = datum->runs.count ? datum->runs.items[0].bytes : SLICE(""); // such an array is never in several
    uint32_t size = bits / 8;
    uint64_t last = type->size - size;
    for (uint64_t start = 0; start < last; start += size) {
        bool is_zero = true;
        for (uint64_t i = start; i < MIN(start + size, bytes.size); i++)
            is_zero &= !bytes.data[i];
        if (is_zero)
            return 0;
    }
    return bytes.size <= last ? size : 0;
}

// A linker may merge constants whose addresses don't matter.
static amdgpu_section_kind constant_kind(arena *a, const ir_global *variable, const amdgpu_datum *datum) {
    uint64_t size = variable->type->size;
    bool may_merge = variable->has_no_identity && !variable->uses.count;
    uint32_t character = may_merge ? character_size(variable->type, datum) : 0;
    if (character)
        return (amdgpu_section_kind){arena_printf(a, ".rodata.str%u.%u", character, alignment_of(variable)),
                                     MC_SECTION_BYTES, READ_ONLY | MC_SECTION_MERGE | MC_SECTION_STRINGS, character};
    if (may_merge && (size == 4 || size == 8 || size == 16 || size == 32))
        return (amdgpu_section_kind){arena_printf(a, ".rodata.cst%u", (unsigned)size), MC_SECTION_BYTES,
                                     READ_ONLY | MC_SECTION_MERGE, (uint32_t)size};
    return (amdgpu_section_kind){SLICE(".rodata"), MC_SECTION_BYTES, READ_ONLY, 0};
}

// A distance between two addresses of this object is settled before it is loaded.
static bool needs_loader(const ir_global *variable, const amdgpu_datum *datum) {
    vector_for_each (use, &variable->uses)
        if (!ir_is_local(use->global) && !use->global->is_dso_local && use->global->visibility == IR_VISIBILITY_DEFAULT)
            return true;
    vector_for_each (fixup, &datum->fixups) {
        const mc_expr *base = fixup->expr;
        while (base->kind == MC_EXPR_ADD)
            base = base->base;
        if (base->kind != MC_EXPR_BINARY)
            return true;
    }
    return !datum->fixups.count; // llc doesn't look at whether an address is fixed
}

static amdgpu_section_kind kind_of(arena *a, const ir_global *variable, const amdgpu_datum *datum) {
    if (variable->is_constant && (!variable->uses.count || !needs_loader(variable, datum)))
        return constant_kind(a, variable, datum);
    if (!variable->is_constant && !variable->uses.count && !datum->runs.count && !datum->fixups.count)
        return (amdgpu_section_kind){SLICE(".bss"), MC_SECTION_ZEROS, WRITABLE, 0};
    return (amdgpu_section_kind){variable->is_constant ? SLICE(".data.rel.ro") : SLICE(".data"), MC_SECTION_BYTES,
                                 WRITABLE, 0};
}

static void place_variable(amdgpu_data *data, const ir_global *variable, mc_symbol *symbol) {
    amdgpu_module *m = data->module;
    add_used_symbols(m, variable);
    amdgpu_datum datum = amdgpu_evaluate_variable(m, variable);
    mc_section *section = amdgpu_section_for(m, variable, kind_of(m->object->arena, variable, &datum));
    if (section->type == MC_SECTION_ZEROS && ir_is_local(variable) && slice_is(section->name, ".bss"))
        symbol->size = datum.size = MAX(datum.size, 1); // as `.comm` has it
    datum.section = section;
    datum.alignment = alignment_of(variable);
    mc_define_label(symbol, section, amdgpu_place_datum(data, &datum));
}

static mc_symbol *object_symbol(amdgpu_module *m, const ir_global *variable) {
    mc_symbol *symbol = amdgpu_symbol_to_define(m, variable);
    symbol->type = MC_TYPE_OBJECT;
    symbol->size = variable->type->size;
    return symbol;
}

static void add_lds_variable(amdgpu_module *m, const ir_global *variable) {
    if (variable->initialiser && variable->initialiser->kind != IR_CONSTANT_UNDEFINED)
        diag_error(m->mir->diag, variable->where, "'@%.*s' is in LDS, which can't have an initial value",
                   DIAG_ARG(variable->name));
    // On any system llc lays out the local ones, unless it has left a reference.
    if (!amdgpu_linker_places_lds(m) || (ir_is_local(variable) && !m->symbols[variable->index].name.data))
        return;
    mc_symbol *symbol = object_symbol(m, variable);
    symbol->definition = MC_TARGET_COMMON;
    symbol->value = variable->alignment ? variable->alignment : USUAL_LDS_ALIGNMENT;
    symbol->binding = symbol->binding == MC_LOCAL ? MC_GLOBAL : symbol->binding;
}

static void add_variable(amdgpu_data *data, const ir_global *variable) {
    amdgpu_module *m = data->module;
    if (variable->is_thread_local)
        diag_error(m->mir->diag, variable->where, "'@%.*s' is thread-local, which no GPU's loader provides for",
                   DIAG_ARG(variable->name));
    mc_symbol *symbol = object_symbol(m, variable);
    if (variable->linkage != IR_LINKAGE_COMMON) {
        place_variable(data, variable, symbol);
        return;
    }
    if (alignment_of(variable) > MC_MOST_ALIGNMENT || symbol->size > MC_MOST_ZEROS)
        diag_error(m->mir->diag, variable->where, "'@%.*s' is too large, or aligned to more than %d MiB",
                   DIAG_ARG(variable->name), MC_MOST_ALIGNMENT >> 20);
    symbol->definition = MC_COMMON;
    symbol->value = alignment_of(variable);
    symbol->size = MAX(symbol->size, 1);
}

// llvm.global_ctors and llvm.global_dtors

typedef struct structor {
    uint32_t priority;
    const ir_global *function;
} structor;

static bool runs_earlier(const void *left, const void *right) {
    return ((const structor *)left)->priority < ((const structor *)right)->priority;
}

// Each entry of the list is a priority, a function, and data that we have no use for.
static void add_structors(amdgpu_data *data, const ir_global *list, const char *base, uint32_t type) {
    amdgpu_module *m = data->module;
    mc_object *object = m->object;
    const ir_constant *entries = list->initialiser;
    VECTOR(structor) structors = {0};
    for (uint32_t i = 0; entries->kind == IR_CONSTANT_AGGREGATE && i < entries->operand_count; i++) {
        const ir_constant *entry = &entries->operands[i];
        if (entry->kind != IR_CONSTANT_AGGREGATE || entry->operand_count < 2 ||
            entry->operands[1].kind == IR_CONSTANT_ZERO)
            break;
        if (entry->operands[0].kind != IR_CONSTANT_NUMBER || entry->operands[1].kind != IR_CONSTANT_GLOBAL)
            diag_fail(m->mir->diag, (slice){entry->where, 1}, "expected a priority and a function");
        uint32_t priority = (uint32_t)MIN(*ir_constant_words(&entry->operands[0]), LAST_PRIORITY);
        vector_push(object->arena, &structors, (structor){priority, entry->operands[1].global});
    }
    sort_vector(object->arena, &structors, runs_earlier);
    vector_for_each (entry, &structors) {
        slice name = entry->priority == LAST_PRIORITY ? slice_of(base)
                                                      : arena_printf(object->arena, "%s.%u", base, entry->priority);
        mc_section *section = mc_section_named(object, name, type, WRITABLE);
        const mc_expr *address = mc_reference(object->arena, amdgpu_symbol_of(m, entry->function), MC_VARIANT_NONE);
        amdgpu_datum pointer = {.global = list, .size = POINTER_SIZE, .alignment = POINTER_SIZE, .section = section};
        vector_push(object->arena, &pointer.fixups, (lower_fixup){0, POINTER_SIZE, address});
        amdgpu_place_datum(data, &pointer);
    }
}

// The rest

static void add_alias(amdgpu_module *m, const ir_global *alias) {
    lower_addresses addresses = amdgpu_addresses_in(m);
    mc_symbol *symbol = amdgpu_symbol_to_define(m, alias);
    add_used_symbols(m, alias);
    mc_define_variable(symbol, lower_initial_value(&addresses, alias, m->object->arena).expr);
    const ir_global *base = alias->uses.count ? alias->uses.items[0].global : NULL;
    if (alias->type->kind == IR_TYPE_UNSIZED || (base && base->kind == IR_GLOBAL_FUNCTION))
        symbol->type = MC_TYPE_FUNCTION;
    // Otherwise it has the size of what it stands for.
    if ((!base || base->linkage == IR_LINKAGE_PRIVATE) && !ir_lay_out(alias->type, &m->mir->ir->layout, m->mir->arena))
        symbol->size = alias->type->size;
}

static void add_global(amdgpu_data *data, const ir_global *global) {
    amdgpu_module *m = data->module;
    bool is_list = global->linkage == IR_LINKAGE_APPENDING && global->initialiser;
    if (global->kind == IR_GLOBAL_VARIABLE && global->address_space == AMDGPU_LDS_SPACE)
        add_lds_variable(m, global);
    else if (is_list && slice_is(global->name, "llvm.global_ctors"))
        add_structors(data, global, ".init_array", MC_SECTION_INIT_ARRAY);
    else if (is_list && slice_is(global->name, "llvm.global_dtors"))
        add_structors(data, global, ".fini_array", MC_SECTION_FINI_ARRAY);
    else if (amdgpu_is_data(global) && global->kind == IR_GLOBAL_ALIAS)
        add_alias(m, global);
    else if (amdgpu_is_data(global))
        add_variable(data, global);
}

void amdgpu_add_data(amdgpu_module *m) {
    amdgpu_data data = {.module = m};
    vector_for_each (global, &m->mir->ir->globals)
        add_global(&data, *global);
    amdgpu_write_data(&data);
}
