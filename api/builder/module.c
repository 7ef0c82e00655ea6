// Beginning and finishing a module.
#include "api/builder/builder.h"

#include <stdio.h>

#include "mir/print/print.h"

enum { MESSAGE_SIZE = 512 };

void builder_note_failure(mcl_builder *b) {
    b->status = b->context->diag.errors ? MCL_BAD_INPUT : api_out_of_memory(b->context);
}

_Noreturn void builder_fail(mcl_builder *b, const char *format, ...) {
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (!b->body.function)
        diag_fail(&b->context->diag, DIAG_NOWHERE, "%s", message);
    if (b->body.location)
        diag_fail(&b->context->diag, ir_token_at(b->module->ir, builder_position(b, b->body.location)), "%s", message);
    diag_fail(&b->context->diag, DIAG_NOWHERE, "in '%.*s', block %u: %s", DIAG_ARG(b->body.function->global->name),
              b->body.block->number, message);
}

static NOINLINE void create_module(mcl_builder *b) {
    mcl_context *context = b->context;
    const driver *target = b->target = api_driver_of_options(context);
    if (!target)
        target = b->target = api_drivers[0];
    if (!target->mir)
        builder_fail(b, "the builder can't make %s modules", target->title);
    slice triple = context->settings.options.triple;
    b->module = mir_create_module(target->mir, &context->arena, &context->diag);
    b->module->ir->triple = triple.size ? arena_copy(&context->arena, triple) : slice_of(target->default_triple);
    b->has_virtual_registers = !target->mir->allocated;
    b->has_wide_pointers = !slice_starts(b->module->ir->triple, "nvptx-") && !slice_is(b->module->ir->triple, "nvptx");
}

static void begin_module(mcl_builder *b) {
    BUILDER_ENTER(b, BUILDER_NOTHING);
    create_module(b);
}

mcl_builder *mcl_begin_module(mcl_context *context) {
    api_reset(context);
    mcl_builder *b = &context->builder;
    *b = (mcl_builder){.context = context, .owner_count = b->owner_count + 1, .owner = b->owner_count + 1};
    context->heap.exhausted = context->diag.recover = &b->escape;
    begin_module(b);
    return b;
}

// Finishing

// So that the MIR lowers to the same output without options.
static void record_option(mir_module *module, slice key, slice value) {
    ir_attribute attribute = {key, arena_copy(module->arena, value), DIAG_NOWHERE};
    if (value.size)
        vector_push(module->arena, &module->ir->built_attributes.strings, attribute);
}

static void lower_built(mcl_context *context, void *argument) {
    const mcl_builder *b = &context->builder;
    driver_job *job = api_begin_job(context, b->target, DRIVER_INPUT_MIR, *(const mcl_format *)argument);
    job->built = b->module;
    if (job->format == DRIVER_MIR) {
        record_option(b->module, SLICE("target-cpu"), job->options.cpu);
        record_option(b->module, SLICE("target-features"), job->options.features);
    }
    api_do_job(context);
}

// A module without source lines has nothing for errors to point at. So it is printed, and lowered again from there.
static void lower_printed(mcl_context *context, void *argument) {
    const mir_module *module = context->builder.module;
    driver_job *job = api_begin_job(context, context->builder.target, DRIVER_INPUT_MIR, *(const mcl_format *)argument);
    buffer *text = pool_buffer(job->pool);
    mir_print_module(module, text);
    vector_for_each (definition, &module->definitions)
        mir_print_function(definition->built, text);
    api_set_input(context, job->name, buffer_slice(text));
    api_do_job(context);
}

static void end_last_body(mcl_builder *b) {
    BUILDER_ENTER(b, BUILDER_NOTHING);
    builder_end_body(b);
}

// The first lowering passes on only its warnings, and the second, if there is one, all but those.
typedef struct filter {
    diag plain;
    bool wants_warnings;
} filter;

static void report_some(void *user, const diag_message *message) {
    const filter *f = user;
    if ((message->severity == DIAG_WARNING) == f->wants_warnings)
        f->plain.report(f->plain.user, message);
}

static mcl_status lower_with_places(mcl_context *context, mcl_format format) {
    diag *d = &context->diag;
    filter some = {*d, true};
    d->report = report_some;
    d->user = &some;
    mcl_status status = api_run(context, lower_built, &format);
    bool has_errors = status == MCL_BAD_INPUT;
    some.wants_warnings = false;
    d->errors = 0;
    if (has_errors)
        status = api_run(context, lower_printed, &format);
    else if (status == MCL_OUT_OF_MEMORY)
        api_out_of_memory(context);
    d->report = some.plain.report;
    d->user = some.plain.user;
    if (!has_errors)
        return status;
    if (status == MCL_OK)
        diag_error(d, DIAG_NOWHERE, "the module has an error that its MIR doesn't show; this is a fault in mclower");
    return status == MCL_OK ? MCL_BAD_INPUT : status;
}

mcl_status mcl_finish_module(mcl_builder *builder, mcl_format format, mcl_output *output) {
    mcl_context *context = builder->context;
    if (!builder->module && builder->status == MCL_BAD_USAGE)
        diag_error(&context->diag, DIAG_NOWHERE, "no module is being built: call mcl_begin_module first");
    end_last_body(builder);
    mcl_status status =
        builder->status ? builder->status : api_check_request(context, builder->target, DRIVER_INPUT_MIR, format);
    if (status == MCL_OK && (builder->has_typed_bodies || builder->module->ir->built_places.count))
        status = api_run(context, lower_built, &format);
    else if (status == MCL_OK)
        status = lower_with_places(context, format);
    builder->status = MCL_BAD_USAGE;
    builder->module = NULL;
    return api_hand_over(context, status, output);
}
