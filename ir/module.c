// A module's tables of globals and files.
#include "ir/module.h"

#include <stdio.h>

#include "support/text/ascii.h"
#include "support/text/suggest.h"

enum { LONGEST_MESSAGE = 768 };

const ir_attributes ir_no_attributes = {0};

ir_module *ir_create_module(arena *a, diag *d) {
    ir_module *module = arena_new(a, ir_module);
    module->arena = a;
    module->diag = d;
    return module;
}

ir_global *ir_mention_global(ir_module *module, slice name, bool is_unnamed, slice where) {
    map *globals = is_unnamed ? &module->unnamed_globals : &module->named_globals;
    ir_global *global = map_get(globals, name);
    if (global)
        return global;
    name = arena_copy(module->arena, name); // just before the global, so that the two come into the cache together
    global = arena_alloc(module->arena, sizeof *global);
    *global = (ir_global){
        .name = name, .is_unnamed = is_unnamed, .where = where, .module = module, .attributes = &ir_no_attributes};
    return *map_slot(globals, module->arena, name) = global;
}

void ir_define_global(ir_module *module, ir_global *global, ir_global_kind kind, slice where) {
    if (global->kind != IR_GLOBAL_UNDEFINED) {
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

ir_global *ir_find_global(const ir_module *module, slice name, bool is_unnamed) {
    ir_global *global = map_get(is_unnamed ? &module->unnamed_globals : &module->named_globals, name);
    return global && global->kind != IR_GLOBAL_UNDEFINED ? global : NULL;
}

_Noreturn void ir_fail_unknown_global(const ir_module *module, diag *d, slice name, slice where) {
    suggestion near = {.wanted = name};
    vector_for_each (global, &module->globals)
        suggest_offer(&near, (*global)->name);
    diag_fail(d, where, "'@%.*s' is not defined in the IR module%s", DIAG_ARG(name), suggest_text(&near, "@"));
}

// A type that can't be laid out is an error only for whoever needs its size.
static void lay_out_parameter(ir_module *module, const ir_parameter *parameter) {
    ir_lay_out(parameter->type, &module->layout, module->arena);
    if (parameter->by_value)
        ir_lay_out(parameter->by_value, &module->layout, module->arena);
    if (parameter->by_reference)
        ir_lay_out(parameter->by_reference, &module->layout, module->arena);
}

void ir_lay_out_module(ir_module *module, ir_layout fallback) {
    module->layout = module->layout_text.size
                         ? ir_parse_layout(module->layout_text, module->layout_where, module->arena, module->diag)
                         : fallback;
    // One that fails is left unsized, so that the threads which read bodies never try again.
    vector_for_each (type, &module->shared_types)
        if (ir_lay_out(*type, &module->layout, module->arena) && module->has_bodies && ir_type_has_elements(*type))
            (*type)->kind = IR_TYPE_UNSIZED;
    vector_for_each (entry, &module->globals) {
        ir_global *global = *entry;
        if (global->kind == IR_GLOBAL_FUNCTION) {
            lay_out_parameter(module, &global->result);
            for (uint32_t i = 0; i < global->parameter_count; i++)
                lay_out_parameter(module, &global->parameters[i]);
        } else if (global->kind == IR_GLOBAL_VARIABLE) {
            const char *fault = ir_lay_out(global->type, &module->layout, module->arena);
            if (fault && global->is_defined)
                diag_fail(module->diag, global->where, "the type of '@%.*s' %s", DIAG_ARG(global->name), fault);
        }
    }
}

const ir_attribute *ir_find_attribute(const ir_attributes *attributes, slice key) {
    vector_for_each (attribute, &attributes->strings)
        if (slice_equal(attribute->key, key))
            return attribute;
    return NULL;
}

const ir_attribute *ir_find_attribute_word(const ir_attributes *attributes, slice word) {
    vector_for_each (attribute, &attributes->words)
        if (slice_equal(attribute->key, word))
            return attribute;
    return NULL;
}

const ir_node *ir_find_attachment(const ir_global *global, slice name) {
    vector_for_each (attachment, &global->attachments)
        if (slice_equal(attachment->name, name))
            return attachment->node;
    return NULL;
}

bool ir_has_fixed_address(const ir_global *global, uint64_t *address) {
    const ir_node *range = ir_find_attachment(global, SLICE("absolute_symbol"));
    if (!ir_node_is(range, IR_NODE_TUPLE) || range->operands.count != 2)
        return false;
    const ir_constant *first = range->operands.items[0].constant, *end = range->operands.items[1].constant;
    if (!first || !end || first->kind != IR_CONSTANT_NUMBER || end->kind != IR_CONSTANT_NUMBER)
        return false;
    *address = *ir_constant_words(first);
    return *ir_constant_words(end) == *address + 1;
}

void ir_note_attribute_word(ir_attributes *attributes, slice word, slice value) {
    attributes->is_noreturn |= slice_is(word, "noreturn");
    attributes->is_noinline |= slice_is(word, "noinline");
    attributes->is_always_inlined |= slice_is(word, "alwaysinline");
    attributes->touches_no_memory |=
        slice_is(word, "readnone") || (slice_is(word, "memory") && slice_is(value, "(none)"));
}

void ir_add_attributes(arena *a, ir_attributes *to, const ir_attributes *from) {
    vector_for_each (attribute, &from->strings)
        vector_push(a, &to->strings, *attribute);
    vector_for_each (attribute, &from->words) {
        vector_push(a, &to->words, *attribute);
        ir_note_attribute_word(to, attribute->key, attribute->value);
    }
}

ir_global *ir_own_global(const ir_module *module, ir_global *global) {
    vector_for_each (link, &module->links)
        if (link->module == global->module && link->globals[global->index])
            return link->globals[global->index];
    return global;
}

static slice place_of(const ir_module *module, const ir_node *location) {
    size_t size = MAX(location->column, 1);
    char *blanks = memset(arena_alloc(module->arena, size + 1), ' ', size);
    blanks[size] = '\n';
    diag_source *source = arena_new(module->arena, diag_source);
    *source = (diag_source){arena_copy(module->arena, location->scope->file->path).data,
                            {blanks, size + 1},
                            .is_unseen = true,
                            .lines_before = location->line - 1};
    diag_add_source(module->diag, source);
    return (slice){blanks + size - 1, 1};
}

slice ir_token_at(const ir_module *module, uint32_t position) {
    if (position && position <= module->built_places.count)
        return place_of(module, module->built_places.items[position - 1]);
    slice text = module->text;
    uint32_t offset = position;
    vector_for_each (link, &module->links)
        if (position >= link->position_base) {
            text = link->module->text;
            offset = position - link->position_base;
        }
    if (offset >= text.size)
        return DIAG_NOWHERE;
    const char *start = text.data + offset;
    return slice_between(start, *start == '\n' ? start : ascii_skip(start + 1, ASCII_NAME));
}

void ir_report(const ir_global *function, diag *d, uint32_t position, const char *format, va_list arguments) {
    slice where = ir_token_at(function->module, position);
    const ir_module *source = function->origin ? function->origin->module : function->module;
    if (where.data || !source->bitcode) {
        diag_report(d, DIAG_ERROR, where, format, arguments);
        return;
    }
    char text[LONGEST_MESSAGE];
    vsnprintf(text, sizeof text, format, arguments);
    diag_error(d, where, "%s: in '@%.*s', instruction %u: %s", source->name, DIAG_ARG(function->name),
               position & ~IR_IN_BITCODE, text);
}
