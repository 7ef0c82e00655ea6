// A module's tables of globals and files.
#include "mir/module.h"

#include "support/text/ascii.h"
#include "support/text/suggest.h"

const mir_attributes mir_no_attributes = {0};

mir_module *mir_create_module(const mir_target *target, arena *a, diag *d) {
    mir_module *module = arena_new(a, mir_module);
    module->target = target;
    module->arena = a;
    module->diag = d;
    return module;
}

mir_global *mir_mention_global(mir_module *module, slice name, bool is_unnamed, slice where) {
    map *globals = is_unnamed ? &module->unnamed_globals : &module->named_globals;
    mir_global *global = map_get(globals, name);
    if (global)
        return global;
    name = arena_copy(module->arena, name); // just before the global, so that the two come into the cache together
    global = arena_alloc(module->arena, sizeof *global);
    *global = (mir_global){.name = name, .is_unnamed = is_unnamed, .where = where, .attributes = &mir_no_attributes};
    return *map_slot(globals, module->arena, name) = global;
}

void mir_define_global(mir_module *module, mir_global *global, mir_global_kind kind, slice where) {
    if (global->kind != MIR_GLOBAL_UNDEFINED) {
        diag_error(module->diag, where, "'@%.*s' is defined twice", DIAG_ARG(global->name));
        if (global->where.data)
            diag_note(module->diag, global->where, "the first definition is here");
        diag_abandon(module->diag);
    }
    global->kind = kind;
    global->where = where;
    global->index = module->globals.count;
    vector_push(module->arena, &module->globals, global);
}

mir_global *mir_find_global(const mir_module *module, slice name, bool is_unnamed) {
    mir_global *global = map_get(is_unnamed ? &module->unnamed_globals : &module->named_globals, name);
    return global && global->kind != MIR_GLOBAL_UNDEFINED ? global : NULL;
}

_Noreturn void mir_fail_unknown_global(const mir_module *module, diag *d, slice name, slice where) {
    suggestion near = {.wanted = name};
    vector_for_each (global, &module->globals)
        suggest_offer(&near, (*global)->name);
    diag_fail(d, where, "'@%.*s' is not defined in the IR module%s", DIAG_ARG(name), suggest_text(&near, "@"));
}

static bool is_absolute(slice path) {
    return slice_starts(path, "/") || (path.size > 2 && ascii_is(path.data[0], ASCII_LETTER) && path.data[1] == ':');
}

void mir_register_file(mir_module *module, mir_node *file) {
    slice path = file->filename;
    if (file->directory.size && !is_absolute(path)) {
        const char *separator = slice_end(file->directory)[-1] == '/' ? "" : "/";
        path = arena_concat(module->arena, arena_concat(module->arena, file->directory, slice_of(separator)), path);
    }
    void **first = map_slot(&module->file_indices, module->arena, path);
    if (*first) {
        file->file_index = ((const mir_node *)*first)->file_index;
        return;
    }
    *first = file;
    file->file_index = module->files.count;
    vector_push(module->arena, &module->files, path);
}

// A type that can't be laid out is an error only for whoever needs its size.
static void lay_out_parameter(mir_module *module, const mir_parameter *parameter) {
    mir_lay_out(parameter->type, &module->layout, module->arena);
    if (parameter->by_value)
        mir_lay_out(parameter->by_value, &module->layout, module->arena);
    if (parameter->by_reference)
        mir_lay_out(parameter->by_reference, &module->layout, module->arena);
}

void mir_lay_out_module(mir_module *module, slice triple) {
    module->layout = module->layout_text.size
                         ? mir_parse_layout(module->layout_text, module->layout_where, module->arena, module->diag)
                         : module->target->default_layout(triple);
    vector_for_each (type, &module->indexed_types)
        mir_lay_out(*type, &module->layout, module->arena);
    vector_for_each (entry, &module->globals) {
        mir_global *global = *entry;
        if (global->kind == MIR_GLOBAL_FUNCTION) {
            lay_out_parameter(module, &global->result);
            for (uint32_t i = 0; i < global->parameter_count; i++)
                lay_out_parameter(module, &global->parameters[i]);
        } else if (global->kind == MIR_GLOBAL_VARIABLE) {
            const char *fault = mir_lay_out(global->type, &module->layout, module->arena);
            if (fault && global->is_defined)
                diag_fail(module->diag, global->where, "the type of '@%.*s' %s", DIAG_ARG(global->name), fault);
        }
    }
}

const mir_attribute *mir_find_attribute(const mir_attributes *attributes, slice key) {
    vector_for_each (attribute, &attributes->strings)
        if (slice_equal(attribute->key, key))
            return attribute;
    return NULL;
}

const mir_attribute *mir_find_attribute_word(const mir_attributes *attributes, slice word) {
    vector_for_each (attribute, &attributes->words)
        if (slice_equal(attribute->key, word))
            return attribute;
    return NULL;
}

const mir_node *mir_find_attachment(const mir_global *global, slice name) {
    vector_for_each (attachment, &global->attachments)
        if (slice_equal(attachment->name, name))
            return attachment->node;
    return NULL;
}

bool mir_has_fixed_address(const mir_global *global, uint64_t *address) {
    const mir_node *range = mir_find_attachment(global, SLICE("absolute_symbol"));
    if (!mir_node_is(range, MIR_NODE_TUPLE) || range->operands.count != 2)
        return false;
    const mir_constant *first = range->operands.items[0].constant, *end = range->operands.items[1].constant;
    if (!first || !end || first->kind != MIR_CONSTANT_NUMBER || end->kind != MIR_CONSTANT_NUMBER)
        return false;
    *address = *mir_constant_words(first);
    return *mir_constant_words(end) == *address + 1;
}

slice mir_token_at(const mir_module *module, uint32_t position) {
    if (position >= module->text.size)
        return DIAG_NOWHERE;
    const char *start = module->text.data + position;
    return slice_between(start, *start == '\n' ? start : ascii_skip(start + 1, ASCII_NAME));
}
