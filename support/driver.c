// What drivers share: the kinds of input, included files and statistics.
#include "support/driver.h"

bool driver_is_bundle(slice bytes) {
    enum { HEADER_SIZE = 32 };
    return (slice_starts(bytes, DRIVER_BUNDLE_MAGIC) || slice_starts(bytes, DRIVER_COMPRESSED_BUNDLE_MAGIC)) &&
           memchr(bytes.data, '\0', MIN(bytes.size, HEADER_SIZE));
}

driver_input driver_kind_of_binary(slice bytes) {
    if (slice_starts(bytes, "\177ELF") || driver_is_bundle(bytes))
        return DRIVER_INPUT_ELF;
    bool is_spirv = slice_starts(bytes, "\x03\x02\x23\x07") || slice_starts(bytes, "\x07\x23\x02\x03");
    return is_spirv ? DRIVER_INPUT_SPIRV : DRIVER_INPUT_COUNT;
}

slice driver_without_byte_order_mark(slice text) {
    const slice mark = SLICE("\xEF\xBB\xBF");
    return slice_has_prefix(text, mark) ? slice_drop(text, mark.size) : text;
}

// Without a byte-order mark, wide text shows by the NULs that pad its first ASCII characters.
bool driver_check_encoding(slice text, diag *d) {
    const char *p = text.data;
    bool is_padded = text.size >= 4 && !p[0] != !p[1] && !p[0] == !p[2] && !p[1] == !p[3];
    bool is_utf32 = slice_starts(text, "\xFF\xFE\0\0") || slice_starts(text, "\0\0\xFE\xFF");
    if (!is_padded && !is_utf32 && !slice_starts(text, "\xFF\xFE") && !slice_starts(text, "\xFE\xFF"))
        return true;
    const char *encoding = is_utf32 ? "UTF-32" : !is_padded ? "UTF-16" : p[0] ? "UTF-16LE" : "UTF-16BE";
    diag_error(d, (slice){p, 0}, "this file is %s, and must be UTF-8; convert it with: iconv -f %s -t UTF-8 FILE",
               encoding, encoding);
    return false;
}

slice driver_prepare_text(slice bytes, arena *a) {
    bytes = driver_without_byte_order_mark(bytes);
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
    source->is_users = slice_end(source->text) == slice_end(contents);
    if (is_text)
        diag_add_source(job->diag, source);
    return !is_text || driver_check_encoding(source->text, job->diag) ? source : NULL;
}

void driver_add_kernel(driver_job *job, slice name, const driver_figure *figures, uint32_t count) {
    if (!job->options.wants_statistics)
        return;
    driver_figure *copy = arena_array(job->arena, driver_figure, count);
    memcpy(copy, figures, count * sizeof *copy);
    driver_kernel kernel = {arena_copy(job->arena, name), copy, count, .file = 0};
    vector_push(job->arena, &job->kernels, kernel);
}

void driver_add_argument(driver_job *job, uint64_t offset, uint64_t size) {
    if (job->options.wants_statistics)
        vector_push(job->arena, &vector_last(&job->kernels).arguments,
                    (driver_argument){(uint32_t)offset, (uint32_t)size});
}

driver_job driver_job_for(const driver_job *whole, const driver_file *file, pool *lender, diag *d) {
    return (driver_job){file->kind,
                        whole->format,
                        file->name,
                        file->input,
                        .files = file,
                        .file_count = 1,
                        .options = whole->options,
                        .heap = lender->heap,
                        .arena = pool_arena(lender),
                        .pool = lender,
                        .diag = d,
                        .output = pool_buffer(lender),
                        .find_include = whole->find_include,
                        .include_user = whole->include_user};
}

void driver_take_kernels(driver_job *job, const driver_job *from, uint32_t file) {
    vector_for_each (kernel, &from->kernels) {
        driver_add_kernel(job, kernel->name, kernel->figures, kernel->figure_count);
        vector_last(&job->kernels).file = file;
        vector_for_each (argument, &kernel->arguments)
            driver_add_argument(job, argument->offset, argument->size);
    }
}
