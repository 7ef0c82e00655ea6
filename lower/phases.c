// Running the phases.
#include "lower/lower.h"

#include "lower/selection.h"
#include "mir/check/check.h"
#include "mir/flow/ssa.h"
#include "mir/print/print.h"
#include "mir/read/read.h"

static mir_function *code_of(const lower_job *job, lower_worker *worker, const mir_definition *definition) {
    if (definition->built)
        return definition->body ? job->target->select(job, definition, NULL, NULL) : definition->built;
    if (!job->module->ir->has_bodies)
        return mir_read_function(job->module, definition, worker->memory, worker->function_arena, worker->diag);
    mir_function *function = job->target->select(job, definition, worker->function_arena, worker->diag);
    if (job->options.wants_mir)
        lower_number_locations(function);
    return function;
}

static void lower_definition(void *user, lower_worker *worker, uint32_t number) {
    const lower_job *job = user;
    const mir_definition *definition = &job->module->definitions.items[number];
    lower_fragment *fragment = &job->fragments[number];
    *fragment = (lower_fragment){.function = definition->global, .text = worker->output, .begin = worker->output->size};

    mir_function *function = code_of(job, worker, definition);
    mir_gate gate = job->gate;
    lower_function f = {job,
                        function,
                        number,
                        fragment,
                        worker,
                        worker->summary_arena,
                        .writer = {job->target->mc, worker->output, number},
                        .gate = &gate};
    mir_check(function, &gate);
    if (job->options.wants_mir && !function->is_damaged)
        mir_print_function(function, job->printed);
    if (!function->is_damaged && !job->target->mir->allocated) {
        job->target->prepare(&f);
        mir_leave_ssa(function);
    }
    job->target->lower(&f);
    fragment->end = worker->output->size;
    if (mir_gates_differ(&gate, &job->gate))
        fragment->gate = memcpy(arena_new(worker->summary_arena, mir_gate), &gate, sizeof gate);
}

static void finish(lower_job *job) {
    mir_module *module = job->module;
    for (uint32_t i = 0; i < module->definitions.count; i++)
        if (job->fragments[i].gate)
            mir_merge_gate(&job->gate, module->diag, job->fragments[i].gate);
    if (module->ir->has_bodies)
        lower_settle_ir(job);

    // The output is finished even when MIR is wanted, so that both have the same errors.
    job->target->finish(job);
    if (job->options.wants_mir) {
        buffer *output = job->host->output;
        output->size = job->host->origins.count = 0;
        mir_print_module(module, output);
        buffer_write(output, buffer_slice(job->printed));
    }
}

static mir_module *read_module(const lower_target *target, driver_job *host) {
    if (host->kind == DRIVER_INPUT_IR)
        return lower_read_ir(target, host);
    mir_module *module = mir_create_module(target->mir, host->arena, host->diag);
    module->ir->text = host->input;
    mir_read_index(module);
    return module;
}

void lower_run(const lower_target *target, driver_job *host, void *state) {
    mir_module *module = host->built ? host->built : read_module(target, host);
    lower_job job = {target, module, host, .options.wants_mir = host->format == DRIVER_MIR, .state = state};
    target->choose_subtarget(&job);
    bool is_ir = module->ir->has_bodies;
    if (is_ir)
        lower_link_ir(&job);
    job.symbols = arena_array(module->arena, mc_symbol, module->ir->globals.count);
    job.fragments =
        arena_array(module->arena, lower_fragment, is_ir ? module->ir->globals.count : module->definitions.count);
    job.frame = pool_buffer(host->pool);
    job.printed = job.options.wants_mir ? pool_buffer(host->pool) : NULL;

    target->begin(&job);
    for (uint32_t first = 0, end; first < (end = module->definitions.count) && !module->diag->errors; first = end) {
        lower_each_definition(host, module, first, target->output_percent, lower_definition, &job);
        if (is_ir)
            lower_add_demanded(&job, first);
    }
    if (!module->diag->errors)
        finish(&job);
}

void lower_warn_of_variables(const lower_job *job) {
    slice where = job->module->ir->variable_where;
    if (where.data && !job->options.wants_mir)
        diag_warning(job->module->diag, where, "debug information about variables is left out; source lines are kept");
}
