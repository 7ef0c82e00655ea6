// Contexts, their memory and their diagnostics.
#include "api/context.h"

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
    context->arena.heap = context->pool.heap = context->output.heap = h;
    context->settings = (api_settings){.input = DRIVER_INPUT_COUNT,
                                       .error_limit = API_ERROR_LIMIT,
                                       .options = {SLICE(""), SLICE(""), SLICE(""), .threads = 1, .is_checked = true},
                                       .features.heap = h,
                                       .reflections.heap = h,
                                       .library_arena.heap = h,
                                       .symbol_arena.heap = h};
    context->builder.context = context;
    context->builder.owner_count = (uint32_t)hash_to_bits((uintptr_t)context, 31);
    mcl_set_diagnostic_handler(context, NULL, NULL);
    api_reset(context);
    return context;
}

void mcl_destroy_context(mcl_context *context) {
    if (!context)
        return;
    arena_free(&context->arena);
    pool_free(&context->pool);
    buffer_free(&context->output);
    buffer_free(&context->settings.features);
    buffer_free(&context->settings.reflections);
    arena_free(&context->settings.library_arena);
    arena_free(&context->settings.symbol_arena);
    heap memory = context->heap;
    heap_free(&memory, context);
}

void api_reset(mcl_context *context) {
    arena_reset(&context->arena);
    context->diag = (diag){.report = pass_on,
                           .user = context,
                           .error_limit = context->settings.error_limit,
                           .warnings = context->settings.warnings};
    context->log_size = 0;
    context->job.origins.count = 0;
    context->kernels = NULL;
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
