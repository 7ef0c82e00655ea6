// Handing a job to a driver, and what came of it to the user.
#include "api/context.h"

_Static_assert((int)MCL_ASSEMBLY == DRIVER_ASSEMBLY && (int)MCL_MIR == DRIVER_MIR && (int)MCL_OBJECT == DRIVER_OBJECT &&
                   (int)MCL_CODE_OBJECT == DRIVER_CODE_OBJECT,
               "one numbering");

static bool find_include(void *user, const char *name, const char *includer, const char **path, slice *contents) {
    const api_settings *settings = user;
    mcl_file file = {0};
    if (!settings->include(settings->include_user, name, includer, &file))
        return false;
    *path = file.path ? file.path : name;
    *contents = file.data ? (slice){file.data, file.size} : SLICE("");
    return true;
}

driver_job *api_begin_job(mcl_context *context, const driver *target, driver_input kind, mcl_format format) {
    pool_reset(&context->pool);
    context->output.size = 0;
    context->driver = target;
    context->job = (driver_job){.kind = kind,
                                .format = (driver_format)format,
                                .name = "<built>",
                                .options = context->settings.options,
                                .heap = &context->heap,
                                .arena = &context->arena,
                                .pool = &context->pool,
                                .diag = &context->diag,
                                .output = &context->output,
                                .find_include = context->settings.include ? find_include : NULL,
                                .include_user = &context->settings};
    return &context->job;
}

static void keep_file(mcl_context *context, driver_file *file) {
    // What one call wrote may be the next one's input, and must not be overwritten while it is read.
    if ((uintptr_t)file->input.data - (uintptr_t)context->output.data < context->output.capacity)
        file->input = arena_copy(&context->arena, file->input);
    file->name = arena_copy(&context->arena, slice_of(file->name)).data;
    if (api_is_text(file->kind, file->input)) {
        diag_source *source = arena_new(&context->arena, diag_source);
        *source = (diag_source){.name = file->name, .text = file->input};
        diag_add_source(&context->diag, source);
        if (!driver_check_encoding(file->input, &context->diag))
            diag_abandon(&context->diag);
    }
}

static void set_files(mcl_context *context, driver_file *files, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        keep_file(context, &files[i]);
    driver_job *job = &context->job;
    job->name = files->name;
    job->input = files->input;
    job->files = files;
    job->file_count = count;
}

void api_set_input(mcl_context *context, const char *name, slice input) {
    driver_file *file = arena_new(&context->arena, driver_file);
    *file = (driver_file){context->job.kind, name, input};
    set_files(context, file, 1);
}

static const mcl_kernel_info *publish_kernels(const driver_job *job) {
    mcl_kernel_info *kernels = arena_array(job->arena, mcl_kernel_info, job->kernels.count);
    for (uint32_t k = 0; k < job->kernels.count; k++) {
        const driver_kernel *kernel = &job->kernels.items[k];
        mcl_figure *figures = arena_array(job->arena, mcl_figure, kernel->figure_count);
        for (uint32_t i = 0; i < kernel->figure_count; i++)
            figures[i] = (mcl_figure){kernel->figures[i].name, kernel->figures[i].value};
        mcl_argument_info *arguments = arena_array(job->arena, mcl_argument_info, kernel->arguments.count);
        for (uint32_t i = 0; i < kernel->arguments.count; i++)
            arguments[i] = (mcl_argument_info){kernel->arguments.items[i].offset, kernel->arguments.items[i].size};
        kernels[k] = (mcl_kernel_info){kernel->name.data, figures,   kernel->figure_count,
                                       kernel->file,      arguments, kernel->arguments.count};
    }
    return kernels;
}

void api_do_job(mcl_context *context) {
    context->driver->run(&context->job);
    *buffer_reserve(&context->output, 1) = '\0';
    if (context->job.kernels.count && !context->diag.errors)
        context->kernels = publish_kernels(&context->job);
}

mcl_status api_hand_over(mcl_context *context, mcl_status status, mcl_output *output) {
    if (status != MCL_OK)
        context->output.size = context->job.origins.count = 0;
    *output = (mcl_output){status == MCL_OK ? context->output.data : "", context->output.size};
    return status;
}

typedef struct request {
    const mcl_file *inputs;
    size_t count;
    mcl_format format;
    mcl_status refusal;
} request;

static const driver *recognise(mcl_context *context, const mcl_file *input, driver_file *file) {
    file->name = input->path ? input->path : "<input>";
    file->input = input->data ? (slice){input->data, input->size} : SLICE("");
    return api_recognise(context, slice_of(file->name), &file->input, &file->kind);
}

// Recognises the inputs after the first, and checks that each can be linked with it.
static mcl_status check_link(mcl_context *context, const request *r, driver_file *files) {
    const driver *target = context->driver;
    for (size_t i = 0; i < r->count; i++) {
        const driver *own = i ? recognise(context, &r->inputs[i], &files[i]) : target;
        if (own != target)
            diag_error(&context->diag, DIAG_NOWHERE, "'%s' is for %s and '%s' for %s, so they can't be linked",
                       files->name, target->title, files[i].name, own->title);
        else if (!target->linked_formats[files[i].kind])
            diag_error(&context->diag, DIAG_NOWHERE,
                       "%s can't link '%s' with other inputs; for an output from each, use --output-dir=DIR",
                       target->title, files[i].name);
        else if ((unsigned)r->format >= DRIVER_FORMAT_COUNT ||
                 !(target->linked_formats[files[i].kind] & DRIVER_GIVES(r->format)))
            diag_error(&context->diag, DIAG_NOWHERE,
                       "several inputs can't be linked into this kind of output; leave out --emit, or for an output "
                       "from each use --output-dir=DIR");
        if (context->diag.errors)
            return MCL_BAD_USAGE;
    }
    return api_check_options(context, target);
}

static void serve(mcl_context *context, void *argument) {
    request *r = argument;
    if (!r->inputs || !r->count || r->count > INT32_MAX) {
        r->refusal = MCL_BAD_USAGE;
        diag_fail(&context->diag, DIAG_NOWHERE, "there must be from 1 to %d inputs", INT32_MAX);
    }
    driver_file *files = arena_array(&context->arena, driver_file, r->count);
    const driver *target = recognise(context, r->inputs, files);
    api_begin_job(context, target, files->kind, r->format);
    r->refusal =
        r->count > 1 ? check_link(context, r, files) : api_check_request(context, target, files->kind, r->format);
    if (r->refusal == MCL_OK) {
        set_files(context, files, (uint32_t)r->count);
        if (files->kind == DRIVER_INPUT_IR)
            api_offer_libraries(context);
        api_do_job(context);
    }
}

mcl_status mcl_link(mcl_context *context, const mcl_file *inputs, size_t count, mcl_format format, mcl_output *output) {
    api_reset(context);
    request r = {inputs, count, format, MCL_OK};
    mcl_status status = api_run(context, serve, &r);
    return api_hand_over(context, r.refusal ? r.refusal : status, output);
}

mcl_status mcl_lower(mcl_context *context, const char *name, const void *input, size_t size, mcl_format format,
                     mcl_output *output) {
    return mcl_link(context, &(mcl_file){name, input, size}, 1, format, output);
}

const char *mcl_last_target(const mcl_context *context) {
    return context->driver ? context->driver->name : "";
}

void mcl_list_kernels(const mcl_context *context, void (*visit)(void *user, const mcl_kernel_info *kernel),
                      void *user) {
    for (uint32_t i = 0; context->kernels && i < context->job.kernels.count; i++)
        visit(user, &context->kernels[i]);
}

// The place in the input of the last origin at or before the line's end.
static slice origin_of_line(const mcl_context *context, uint32_t line) {
    slice rest = buffer_slice(&context->output), where = DIAG_NOWHERE;
    for (uint32_t n = 0; n < line && rest.size; n++)
        slice_split(&rest, '\n');
    size_t end = context->output.size - rest.size;
    vector_for_each (origin, &context->job.origins)
        if (origin->offset < end)
            where = origin->where;
    return where;
}

void mcl_report_output_line(mcl_context *context, mcl_severity severity, uint32_t line, const char *message) {
    slice where = origin_of_line(context, line);
    if (severity == MCL_ERROR)
        diag_error(&context->diag, where, "%s", message);
    else if (severity == MCL_WARNING)
        diag_warning(&context->diag, where, "%s", message);
    else
        diag_remark(&context->diag, where, "%s", message);
}
