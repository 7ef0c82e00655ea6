// What drivers share: included files and statistics.
#include "support/driver.h"

slice driver_prepare_text(slice bytes, arena *a) {
    if (slice_starts(bytes, "\xEF\xBB\xBF"))
        bytes = slice_drop(bytes, 3);
    return bytes.size && slice_end(bytes)[-1] == '\n' ? bytes : arena_concat(a, bytes, SLICE("\n"));
}

const diag_source *driver_include(driver_job *job, slice name, slice where, bool is_text) {
    if (!job->find_include) {
        diag_error(job->diag, where, "can't include '%.*s': the program gave mclower no way to read files",
                   DIAG_ARG(name));
        return NULL;
    }
    const diag_source *includer = diag_source_of(job->diag, where.data);
    const char *wanted = arena_copy(job->arena, name).data, *path = wanted;
    slice contents = SLICE("");
    if (strlen(wanted) != name.size ||
        !job->find_include(job->include_user, wanted, includer ? includer->name : job->name, &path, &contents)) {
        diag_error(job->diag, where, "can't find or read '%.*s'; -I adds a folder to look in", DIAG_ARG(name));
        return NULL;
    }
    diag_source *source = arena_new(job->arena, diag_source);
    source->name = arena_copy(job->arena, slice_of(path)).data;
    source->text = is_text ? driver_prepare_text(contents, job->arena) : contents;
    if (is_text)
        diag_add_source(job->diag, source);
    return source;
}

void driver_add_kernel(driver_job *job, slice name, const driver_figure *figures, uint32_t count) {
    if (!job->options.wants_statistics)
        return;
    driver_figure *copy = arena_array(job->arena, driver_figure, count);
    memcpy(copy, figures, count * sizeof *copy);
    driver_kernel kernel = {arena_copy(job->arena, name), copy, count};
    vector_push(job->arena, &job->kernels, kernel);
}
