// Reading and linking IR, and following what its functions demand.
#include "lower/selection.h"

#include "ir/link.h"
#include "ir/read.h"

mir_module *lower_read_ir(const lower_target *target, driver_job *host) {
    mir_module *module = arena_new(host->arena, mir_module);
    ir_module *ir = ir_read_module(host->name, host->input, host->arena, host->diag);
    *module = (mir_module){ir, target->mir, host->arena, .diag = host->diag};
    ir_node *mark = *map_slot(&ir->named_nodes, host->arena, SLICE(IR_SELECTED_MARK)) = arena_new(host->arena, ir_node);
    mark->kind = IR_NODE_TUPLE;
    if (host->options.selection.has_short_pointers) {
        bool is_narrow = target->pointer_bits(host->options.triple.size ? host->options.triple : ir->triple) == 32;
        slice layout = ir->layout_text.size ? ir->layout_text : SLICE("e-i64:64-i128:128-v16:16-v32:32");
        if (!is_narrow)
            ir->layout_text = arena_printf(host->arena, "%.*s-%s", SLICE_ARG(layout), target->short_pointers);
    }
    return module;
}

static void check_triple(const lower_job *job, const ir_module *other) {
    if (other->triple.size && !job->target->pointer_bits(other->triple))
        diag_fail(job->module->diag, DIAG_NOWHERE, "%s is for '%.*s', which is not %s", other->name,
                  DIAG_ARG(other->triple), job->target->mir->name);
}

// As in nvcc's and llc's code, the further arguments lie in the caller's memory, and a last parameter points to them.
static void give_list(ir_module *module, ir_global *function) {
    ir_parameter *parameters = arena_array(module->arena, ir_parameter, function->parameter_count + 1);
    for (uint32_t i = 0; i < function->parameter_count; i++)
        parameters[i] = function->parameters[i];
    ir_type *pointer = arena_new(module->arena, ir_type);
    pointer->kind = IR_TYPE_POINTER;
    ir_lay_out(pointer, &module->layout, module->arena);
    parameters[function->parameter_count++] = (ir_parameter){pointer, .where = function->where};
    function->parameters = parameters;
    function->is_variadic = false;
    function->takes_list = true;
}

static void define(lower_job *job, ir_global *function) {
    function->has_machine_code = true;
    vector_push(job->module->arena, &job->module->definitions, (mir_definition){.global = function});
}

// A variable's initialiser demands what it mentions.
static void demand(lower_job *job, const ir_uses *uses) {
    ir_uses pending = {0};
    for (;; uses = &vector_pop(&pending).global->uses) {
        vector_for_each (use, uses) {
            if (!use->global->is_on_demand || job->is_demanded[use->global->index])
                continue;
            job->is_demanded[use->global->index] = true;
            if (use->global->kind == IR_GLOBAL_FUNCTION)
                define(job, use->global);
            else
                vector_push(job->module->arena, &pending, *use);
        }
        if (!pending.count)
            return;
    }
}

static void list_function(lower_job *job, ir_global *function) {
    if (function->is_variadic && !function->is_kernel && !ir_is_reserved_name(function->name))
        give_list(job->module->ir, function);
    if (!function->is_defined)
        return;
    bool is_spare = function->linkage == IR_LINKAGE_AVAILABLE_EXTERNALLY;
    function->linkage = is_spare ? IR_LINKAGE_INTERNAL : function->linkage;
    function->is_on_demand |= is_spare || (ir_is_local(function) && function->attributes->is_always_inlined);
    function->is_on_demand &= !function->is_kernel;
    if (!function->is_on_demand)
        define(job, function);
}

void lower_link_ir(lower_job *job) {
    driver_job *host = job->host;
    ir_module *module = job->module->ir;
    for (const driver_file *file = host->files + 1; file < host->files + host->file_count; file++) {
        ir_module *other = ir_read_module(file->name, file->input, host->arena, host->diag);
        check_triple(job, other);
        ir_lay_out_module(other, module->layout);
        ir_link_module(module, other);
    }
    job->target->complete_ir(job);
    for (uint32_t i = 0; i < host->library_count; i++)
        check_triple(job, host->libraries[i]);
    if (host->library_count)
        ir_link_libraries(module, host->libraries, host->library_count, pool_arena(host->pool));

    job->is_demanded = arena_array(host->arena, bool, module->globals.count);
    vector_reserve(host->arena, &job->module->definitions, module->globals.count);
    vector_for_each (global, &module->globals)
        if ((*global)->kind == IR_GLOBAL_FUNCTION)
            list_function(job, *global);
    vector_for_each (global, &module->globals)
        if (!(*global)->is_on_demand)
            demand(job, &(*global)->uses);
}

void lower_add_demanded(lower_job *job, uint32_t first) {
    for (uint32_t i = first, count = job->module->definitions.count; i < count; i++)
        demand(job, &job->fragments[i].uses);
}

static void record(ir_module *module, const char *key, slice value) {
    vector_push(module->arena, &module->built_attributes.strings, (ir_attribute){slice_of(key), .value = value});
}

void lower_settle_ir(lower_job *job) {
    ir_module *module = job->module->ir;
    vector_for_each (global, &module->globals)
        if ((*global)->is_on_demand && !job->is_demanded[(*global)->index])
            (*global)->kind = IR_GLOBAL_UNDEFINED;
    const mir_target *target = job->target->mir;
    module->triple = job->options.triple.size ? job->options.triple : slice_of(job->target->default_triple);
    record(module, "target-cpu", mir_text(target->tables, mir_gate_processor(&job->gate)->name));
    record(module, "target-features",
           job->gate.is_fixed ? arena_printf(module->arena, "+%s%u", target->version_feature, job->gate.range.lowest)
                              : SLICE(""));
}

// Each function gets copies of its own, since some nodes last no longer than it does, and others are a library's.
typedef struct numberer {
    ir_module *module;
    arena *arena;
    map copies; // by the nodes' addresses
} numberer;

static void replace_by_copy(numberer *n, const ir_node **node) {
    if (!*node || (*node)->kind < IR_NODE_LOCATION || (*node)->kind == IR_NODE_OTHER) {
        *node = NULL;
        return;
    }
    ir_node **copy = (ir_node **)map_slot(&n->copies, n->arena,
                                          arena_copy(n->arena, (slice){(const char *)node, sizeof(ir_node *)}));
    if (!*copy) {
        *(*copy = arena_new(n->module->arena, ir_node)) = **node;
        (*copy)->is_numbered = true;
        (*copy)->number = n->module->built_nodes.count;
        vector_push(n->module->arena, &n->module->built_nodes, *copy);
    }
    *node = *copy;
}

void lower_number_locations(mir_function *function) {
    numberer n = {function->module->ir, .arena = function->arena};
    uint32_t next = n.module->built_nodes.count;
    replace_by_copy(&n, &function->subprogram);
    function->global->subprogram = function->subprogram;
    vector_for_each (location, &function->locations)
        replace_by_copy(&n, location);
    for (; next < n.module->built_nodes.count; next++) {
        ir_node *node = n.module->built_nodes.items[next];
        const ir_node **links[] = {&node->scope, &node->inlined_at, &node->file, &node->unit};
        for (size_t i = 0; i < COUNT_OF(links) && node->kind != IR_NODE_FILE; i++)
            replace_by_copy(&n, links[i]);
    }
}
