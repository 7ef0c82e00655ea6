// Contexts, diagnostics, and lowering from text.
#include "api/context.h"

#include "mir/read/read.h"

enum { ERROR_LIMIT = 50 };

_Static_assert((int)MCL_ERROR == DIAG_ERROR && (int)MCL_WARNING == DIAG_WARNING && (int)MCL_NOTE == DIAG_NOTE,
               "one numbering");

const char *mcl_version(void) {
    return MCL_VERSION;
}

static void append_to_log(void *user, const mcl_diagnostic *diagnostic) {
    mcl_context *context = user;
    size_t size = strlen(diagnostic->rendered);
    if (size < API_LOG_SIZE - context->log_size) {
        memcpy(context->log + context->log_size, diagnostic->rendered, size + 1);
        context->log_size += size;
    }
}

static void pass_on(void *user, const diag_message *message) {
    const mcl_context *context = user;
    mcl_diagnostic diagnostic = {(mcl_severity)message->severity,
                                 message->file,
                                 message->line,
                                 message->column,
                                 message->text,
                                 message->rendered};
    context->handler(context->handler_user, &diagnostic);
}

void mcl_set_diagnostic_handler(mcl_context *context, mcl_diagnostic_handler *handler, void *user) {
    context->handler = handler ? handler : append_to_log;
    context->handler_user = handler ? user : context;
}

const char *mcl_log(const mcl_context *context) {
    return context->log_size ? context->log : "";
}

mcl_context *mcl_create_context(mcl_allocator *allocate, void *user) {
    heap memory = {allocate, user, NULL};
    mcl_context *context = heap_try_resize(&memory, NULL, sizeof *context);
    if (!context)
        return NULL;
    memset(context, 0, offsetof(mcl_context, log));
    heap *h = &context->heap;
    *h = memory;
    context->arena.heap = h;
    context->workspace = (lower_workspace){{.heap = h}, {.heap = h}, {.heap = h}, {.heap = h}};
    context->options = (lower_options){.processor = MIR_NOT_FOUND, .is_checked = true};
    context->builder.context = context;
    mcl_set_diagnostic_handler(context, NULL, NULL);
    api_reset(context);
    return context;
}

void mcl_destroy_context(mcl_context *context) {
    if (!context)
        return;
    arena_free(&context->arena);
    arena_free(&context->workspace.function_arena);
    buffer_free(&context->workspace.frame);
    buffer_free(&context->workspace.scratch);
    buffer_free(&context->workspace.output);
    heap memory = context->heap;
    heap_free(&memory, context);
}

void api_reset(mcl_context *context) {
    arena_reset(&context->arena);
    context->diag = (diag){.report = pass_on, .user = context, .error_limit = ERROR_LIMIT};
    context->log_size = 0;
    context->job.origins.count = 0;
    context->builder.status = MCL_BAD_USAGE;
    context->builder.module = NULL;
}

mcl_status api_out_of_memory(mcl_context *context) {
    diag_error(&context->diag, DIAG_NOWHERE, "out of memory");
    return MCL_OUT_OF_MEMORY;
}

mcl_status api_run(mcl_context *context, void (*work)(mcl_context *context, void *argument), void *argument) {
    jmp_buf exhausted, failed;
    context->heap.exhausted = &exhausted;
    context->diag.recover = &failed;
    if (setjmp(exhausted))
        return api_out_of_memory(context);
    if (!setjmp(failed))
        work(context, argument);
    return context->diag.errors ? MCL_BAD_INPUT : MCL_OK;
}

void api_lower_module(mcl_context *context, mir_module *module, mcl_format format) {
    const lower_target *target = context->target ? context->target : api_target_for_triple(module->triple);
    context->job =
        (lower_job){target ? target : api_target(context), module, context->options, .workspace = &context->workspace};
    context->job.options.wants_mir = format == MCL_MIR;
    lower_run(&context->job);
    *buffer_reserve(&context->workspace.output, 1) = '\0';
}

void api_lower_text(mcl_context *context, const char *name, slice text, mcl_format format) {
    mir_module *module = mir_create_module(api_target(context)->mir, &context->arena, &context->diag);
    module->text = mir_prepare_text(text, &context->arena);
    context->source = (diag_source){.name = arena_copy(&context->arena, slice_of(name)).data, .text = module->text};
    diag_add_source(&context->diag, &context->source);
    mir_read_index(module);
    api_lower_module(context, module, format);
}

mcl_status api_hand_over(mcl_context *context, mcl_status status, mcl_output *output) {
    slice text = status == MCL_OK ? buffer_slice(&context->workspace.output) : SLICE("");
    context->output = text;
    *output = (mcl_output){text.data, text.size};
    return status;
}

typedef struct request {
    const char *name;
    slice text;
    mcl_format format;
} request;

static void serve(mcl_context *context, void *argument) {
    request *r = argument;
    // The MIR that one call wrote may be the next one's input, and must not be overwritten while it is read.
    const buffer *output = &context->workspace.output;
    if ((uintptr_t)r->text.data - (uintptr_t)output->data < output->capacity)
        r->text = arena_copy(&context->arena, r->text);
    api_lower_text(context, r->name, r->text, r->format);
}

mcl_status mcl_lower(mcl_context *context, const char *name, const void *input, size_t size, mcl_format format,
                     mcl_output *output) {
    api_reset(context);
    request r = {name ? name : "<input>", {input, input ? size : 0}, format};
    mcl_status status = api_check_options(context, format);
    return api_hand_over(context, status ? status : api_run(context, serve, &r), output);
}

// The place in the input of the last origin at or before the line's end.
static const char *origin_of_line(const mcl_context *context, uint32_t line) {
    slice rest = context->output;
    for (uint32_t n = 0; n < line && rest.size; n++)
        slice_split(&rest, '\n');
    size_t end = context->output.size - rest.size;
    const char *where = NULL;
    vector_for_each (origin, &context->job.origins)
        if (origin->offset < end)
            where = origin->where;
    return where;
}

void mcl_report_output_line(mcl_context *context, mcl_severity severity, uint32_t line, const char *message) {
    const char *origin = origin_of_line(context, line);
    slice where =
        origin ? mir_token_at(context->job.module, (uint32_t)(origin - context->job.module->text.data)) : DIAG_NOWHERE;
    if (severity == MCL_ERROR)
        diag_error(&context->diag, where, "%s", message);
    else if (severity == MCL_WARNING)
        diag_warning(&context->diag, where, "%s", message);
    else
        diag_note(&context->diag, where, "%s", message);
}
