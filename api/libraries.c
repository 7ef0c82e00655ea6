// Libraries of IR. Each is indexed once, when it is added; a job reads only the functions that it needs.
#include "api/context.h"

static void add_source(mcl_context *context, arena *a, const char *name, slice text) {
    diag_source *source = arena_new(a, diag_source);
    *source = (diag_source){.name = name, .text = text};
    diag_add_source(&context->diag, source);
}

void api_offer_libraries(mcl_context *context) {
    const api_settings *s = &context->settings;
    context->job.libraries = s->libraries.items;
    context->job.library_count = s->libraries.count;
    vector_for_each (library, &s->libraries)
        if ((*library)->text.size)
            add_source(context, &context->arena, (*library)->name, (*library)->text);
}

static void add_library(mcl_context *context, void *argument) {
    const mcl_file *file = argument;
    api_settings *s = &context->settings;
    arena *a = &s->library_arena;
    const char *name = arena_copy(a, slice_of(file->path ? file->path : "<library>")).data;
    slice input = arena_copy(a, file->data ? (slice){file->data, file->size} : SLICE(""));
    const driver *const *target = api_drivers;
    while (*target && !(*target)->formats[DRIVER_INPUT_IR])
        target++;
    if (!*target)
        diag_fail(&context->diag, DIAG_NOWHERE, "%s: no target of this build takes LLVM IR", name);
    if (!ir_is_bitcode(input)) {
        input = driver_prepare_text(input, a);
        add_source(context, a, name, input);
        if (!driver_check_encoding(input, &context->diag))
            return;
    }
    ir_module *library = ir_read_module(name, input, a, &context->diag);
    ir_lay_out_module(library, (*target)->mir->default_layout(library->triple));
    vector_push(a, &s->libraries, library);
}

mcl_status mcl_add_library(mcl_context *context, const mcl_file *library) {
    api_reset(context);
    if (library)
        return api_run(context, add_library, (void *)library);
    arena_reset(&context->settings.library_arena);
    memset(&context->settings.libraries, 0, sizeof context->settings.libraries);
    return MCL_OK;
}
