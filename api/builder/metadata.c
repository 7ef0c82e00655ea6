// The metadata of a built module: annotations, and what source lines need.
#include "api/builder/builder.h"

enum { MODULE_FLAG_WARNING = 2, DEBUG_INFO_VERSION = 3 };

static ir_node *add_node(mcl_builder *b, ir_node_kind kind) {
    mir_module *module = b->module;
    ir_node *node = arena_new(module->arena, ir_node);
    *node = (ir_node){.kind = kind, .is_numbered = true, .number = module->ir->built_nodes.count};
    vector_push(module->arena, &module->ir->built_nodes, node);
    return node;
}

static void add_to_named_node(mcl_builder *b, slice name, const ir_node *node) {
    arena *a = b->module->arena;
    void **slot = map_slot(&b->module->ir->named_nodes, a, name);
    if (!*slot)
        *slot = arena_new(a, ir_node);
    ir_node *list = *slot;
    list->kind = IR_NODE_TUPLE;
    vector_push(a, &list->operands, (ir_node_operand){.node = node});
}

static ir_constant integer_constant(mcl_builder *b, uint64_t value) {
    return (ir_constant){.kind = IR_CONSTANT_NUMBER, .type = builder_parameter(b, MCL_U32).type, .word = value};
}

// Annotations and module flags both are !{first, !"key", i32 value}.
static void add_entry(mcl_builder *b, slice list, ir_constant first, slice key, uint64_t value) {
    arena *a = b->module->arena;
    ir_constant *constants = arena_array(a, ir_constant, 2);
    constants[0] = first;
    constants[1] = integer_constant(b, value);
    ir_node *tuple = add_node(b, IR_NODE_TUPLE);
    vector_push(a, &tuple->operands, (ir_node_operand){.constant = &constants[0]});
    vector_push(a, &tuple->operands, (ir_node_operand){.string = key});
    vector_push(a, &tuple->operands, (ir_node_operand){.constant = &constants[1]});
    add_to_named_node(b, list, tuple);
}

void builder_annotate(mcl_builder *b, ir_global *global, slice key) {
    ir_type *pointer = builder_new_type(b, (ir_type){.kind = IR_TYPE_POINTER, .address_space = global->address_space});
    add_entry(b, SLICE("nvvm.annotations"),
              (ir_constant){.kind = IR_CONSTANT_GLOBAL, .type = pointer, .global = global}, key, 1);
}

static const ir_node *file_node(mcl_builder *b, slice path) {
    ir_node *file = map_get(&b->files, path);
    if (file)
        return file;
    file = add_node(b, IR_NODE_FILE);
    file->path = arena_copy(b->module->arena, path);
    *map_slot(&b->files, b->module->arena, file->path) = file;
    return file;
}

static const ir_node *unit_node(mcl_builder *b, const ir_node *file) {
    if (!b->unit) {
        b->unit = add_node(b, IR_NODE_UNIT);
        b->unit->file = file;
        b->unit->emission = IR_EMIT_DIRECTIVES_ONLY;
        add_to_named_node(b, SLICE("llvm.dbg.cu"), b->unit);
        add_entry(b, SLICE("llvm.module.flags"), integer_constant(b, MODULE_FLAG_WARNING), SLICE("Debug Info Version"),
                  DEBUG_INFO_VERSION);
    }
    return b->unit;
}

// The function's first line makes its subprogram; a line in another file gets a scope inside that.
static const ir_node *scope_for(mcl_builder *b, const ir_node *file, uint32_t line) {
    ir_global *function = b->body.function->global;
    if (b->body.scope && b->body.scope->file == file)
        return b->body.scope;
    if (function->subprogram && function->subprogram->file == file)
        return function->subprogram;
    const ir_node *unit = unit_node(b, file);
    ir_node *scope = add_node(b, function->subprogram ? IR_NODE_BLOCK_FILE : IR_NODE_SUBPROGRAM);
    scope->file = file;
    if (function->subprogram) {
        scope->scope = function->subprogram;
    } else {
        scope->line = line;
        scope->unit = unit;
        b->body.function->subprogram = function->subprogram = scope;
    }
    return scope;
}

static void set_line(mcl_builder *b, const char *file, uint32_t line, uint32_t column) {
    mir_function *function = builder_current(b);
    b->body.location = 0;
    if (!line)
        return;
    if (!file)
        builder_fail(b, "a source line needs its file's name");
    b->body.scope = scope_for(b, file_node(b, slice_of(file)), line);
    ir_node *location = arena_new(function->arena, ir_node);
    location->kind = IR_NODE_LOCATION;
    location->line = line;
    location->column = column <= UINT16_MAX ? column : 0; // as LLVM has it: unknown
    location->scope = b->body.scope;
    vector_push(function->arena, &function->locations, location);
    vector_push(function->arena, &b->module->ir->built_places, location);
    b->body.location = function->locations.count;
}

void mcl_set_line(mcl_builder *builder, const char *file, uint32_t line, uint32_t column) {
    BUILDER_ENTER(builder, BUILDER_NOTHING);
    set_line(builder, file, line, column);
}
