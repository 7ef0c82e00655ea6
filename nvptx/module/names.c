// Names in the output. Every global gets a legal one of its own, and no local name hides a global.
#include "nvptx/module/module.h"

// What LLVM puts in place of a character that PTX doesn't allow.
#define REPLACEMENT "_$_"

bool nvptx_is_identifier(slice name) {
    if (!name.size || ascii_is_digit(name.data[0]) || (name.size == 1 && !ascii_is(name.data[0], ASCII_LETTER)))
        return false;
    return slice_is_all(name, ASCII_WORD | ASCII_DOLLAR);
}

// Block labels start with "$L_"; ptxas has its own use for the others.
static bool is_reserved(slice name) {
    return slice_starts(name, "$L_") || slice_is(name, "WARP_SZ") || slice_is(name, "function_name") ||
           slice_is(name, "inlined_at") || slice_is(name, "A7");
}

static bool is_taken(const lower_job *job, slice name) {
    return map_get(&job->module->ir->named_globals, name) || map_get(&nvptx_module_of(job)->new_names, name);
}

static slice legalised(const lower_job *job, slice name) {
    buffer *text = job->frame;
    size_t start = text->size;
    for (size_t i = 0; i < name.size; i++) {
        if (ascii_is(name.data[i], ASCII_WORD | ASCII_DOLLAR))
            buffer_char(text, name.data[i]);
        else
            buffer_literal(text, REPLACEMENT);
    }
    slice replaced = slice_drop(buffer_slice(text), start);
    text->size = start;
    return arena_concat(job->module->arena,
                        nvptx_is_identifier(replaced) && !is_reserved(replaced) ? SLICE("") : SLICE(REPLACEMENT),
                        replaced);
}

static void give_new_name(lower_job *job, const ir_global *global, slice wanted) {
    arena *a = job->module->arena;
    slice name = wanted;
    for (uint32_t suffix = global->index; is_taken(job, name); suffix += job->module->ir->globals.count)
        name = arena_printf(a, "%.*s$%u", SLICE_ARG(wanted), suffix);
    *map_slot(&nvptx_module_of(job)->new_names, a, name) = &job->symbols[global->index];
    job->symbols[global->index].name = name;
}

static void name_if_unnamed(lower_job *job, const ir_global *global) {
    if (global->is_unnamed && !nvptx_name_of(job, global).size)
        give_new_name(job, global,
                      arena_printf(job->module->arena, "__unnamed_%u", ++nvptx_module_of(job)->unnamed_count));
}

// In the order in which llc first needs each name.
static void name_unnamed_globals(lower_job *job) {
    const mir_module *module = job->module;
    if (module->definitions.count)
        name_if_unnamed(job, module->definitions.items[0].global);
    vector_for_each (global, &module->ir->globals)
        if (nvptx_needs_declaration(job, *global))
            name_if_unnamed(job, *global);
    nvptx_visit_variables(job, name_if_unnamed);
    vector_for_each (definition, &module->definitions) {
        name_if_unnamed(job, definition->global);
        vector_for_each (use, &definition->global->uses)
            name_if_unnamed(job, use->global);
    }
    vector_for_each (global, &module->ir->globals)
        name_if_unnamed(job, *global);
}

uint64_t nvptx_hash_exports(const ir_module *module) {
    uint64_t hash = 0;
    vector_for_each (global, &module->globals)
        if ((*global)->linkage == IR_LINKAGE_EXTERNAL && (*global)->is_defined)
            hash += hash_slice((*global)->name);
    return hash;
}

// Only a visible variable can be declared ahead. A local one that must be gets a suffix which is this module's own.
static void name_exposed_variables(lower_job *job) {
    uint64_t hash = nvptx_hash_exports(job->module->ir);
    vector_for_each (global, &job->module->ir->globals)
        if (nvptx_global_of(job, *global)->is_declared_ahead && ir_is_local(*global))
            give_new_name(job, *global,
                          arena_printf(job->module->arena, "%.*s$%llx", SLICE_ARG(nvptx_name_of(job, *global)),
                                       (unsigned long long)hash));
}

static bool is_like_local_name(slice name) {
    char last = slice_end(name)[-1];
    return (ascii_is_digit(last) || last == 'g') &&
           (slice_starts(name, "param") || slice_starts(name, "prototype_") || slice_starts(name, "__local_depot") ||
            slice_find(name, SLICE("retval")) || slice_find(name, SLICE("_param_")) ||
            slice_find(name, SLICE("_vararg")));
}

void nvptx_name_globals(lower_job *job) {
    const mir_module *module = job->module;
    bool exposes_any = false;
    vector_for_each (entry, &module->ir->globals) {
        ir_global *global = *entry;
        exposes_any |= nvptx_global_of(job, global)->is_declared_ahead;
        if (global->is_unnamed)
            continue;
        slice name = ir_symbol_name(global);
        if (ir_is_reserved_name(global->name)) {
            job->symbols[global->index].name = SLICE(REPLACEMENT); // it is never declared, so a use is an error
        } else if (nvptx_is_identifier(global->name) && !is_reserved(global->name)) {
            job->symbols[global->index].name = global->name;
        } else {
            give_new_name(job, global, legalised(job, name));
            if (!slice_equal(name, nvptx_name_of(job, global)) && !ir_is_local(global) &&
                !slice_starts(global->name, "nvvm."))
                diag_warning(module->diag, global->where, "'%.*s' is not a name that PTX allows, so it becomes '%.*s'",
                             DIAG_ARG(global->name), DIAG_ARG(nvptx_name_of(job, global)));
        }
        nvptx_module_of(job)->may_shadow |= is_like_local_name(nvptx_name_of(job, global));
    }
    if (map_first(&module->ir->unnamed_globals))
        name_unnamed_globals(job);
    if (exposes_any)
        name_exposed_variables(job);
}

// Makes the name that starts at `start` and ends the buffer differ from every global's.
static void avoid_globals(const lower_job *job, buffer *out, size_t start) {
    while (UNLIKELY(nvptx_module_of(job)->may_shadow) && is_taken(job, slice_drop(buffer_slice(out), start)))
        buffer_char(out, '$');
}

slice nvptx_local_name(const lower_job *job, slice name, arena *a) {
    while (UNLIKELY(nvptx_module_of(job)->may_shadow) && is_taken(job, name))
        name = arena_concat(a, name, SLICE("$"));
    return name;
}

void nvptx_write_local_name(const lower_job *job, buffer *out, slice stem, uint64_t number) {
    size_t start = out->size;
    buffer_write(out, stem);
    buffer_unsigned(out, number);
    avoid_globals(job, out, start);
}

void nvptx_write_parameter_name(const lower_job *job, buffer *out, const ir_global *function, uint32_t index) {
    size_t start = out->size;
    buffer_write(out, nvptx_name_of(job, function));
    if (index < function->parameter_count) {
        buffer_literal(out, "_param_");
        buffer_unsigned(out, index);
    } else {
        buffer_literal(out, "_vararg");
    }
    avoid_globals(job, out, start);
}
