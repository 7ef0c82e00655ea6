// Contexts for fuzz targets, and the promises that hold for any input.
#include "tests/fuzz/common/fuzz.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { LARGEST_BLOCK = 256 << 20 };

_Noreturn void fuzz_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    abort();
}

void *fuzz_allocate(void *user, void *block, size_t size) {
    (void)user;
    if (size)
        return size <= LARGEST_BLOCK ? realloc(block, size) : NULL;
    free(block);
    return NULL;
}

mcl_context *fuzz_context(const char *const *options) {
    mcl_context *context = mcl_create_context(fuzz_allocate, NULL);
    fuzz_require(context, "no memory for a context");
    for (; *options; options += 2)
        fuzz_require(mcl_set_option(context, options[0], options[1]) == MCL_OK, "%s", mcl_log(context));
    return context;
}

static void count_error(void *errors, const mcl_diagnostic *diagnostic) {
    fuzz_require(*diagnostic->message && strstr(diagnostic->rendered, diagnostic->message),
                 "a message is empty or cut");
    fuzz_require(!diagnostic->file || (diagnostic->line && diagnostic->column), "a place is not counted from 1");
    *(unsigned *)errors += diagnostic->severity == MCL_ERROR;
}

mcl_status fuzz_lower(mcl_context *context, const void *data, size_t size, mcl_format format, mcl_output *output) {
    unsigned errors = 0;
    mcl_set_diagnostic_handler(context, count_error, &errors);
    mcl_status status = mcl_lower(context, "input", data, size, format, output);
    mcl_set_diagnostic_handler(context, NULL, NULL);
    fuzz_require((status == MCL_OK) == (errors == 0), "the status is %d after %u errors", (int)status, errors);
    fuzz_require(status == MCL_OK || !output->size, "a failure has output");
    return status;
}

void fuzz_lower_both_ways(mcl_context *direct, mcl_context *other, const void *data, size_t size, mcl_format format) {
    mcl_output wanted, mir, found;
    if (fuzz_lower(direct, data, size, format, &wanted) != MCL_OK)
        return;
    mcl_status status = mcl_lower(other, "input", data, size, MCL_MIR, &mir);
    if (status == MCL_OK)
        status = mcl_lower(other, "printed.mir", mir.data, mir.size, format, &found);
    if (status == MCL_OUT_OF_MEMORY)
        return;
    fuzz_require(status == MCL_OK, "the input lowers, but not by way of printed MIR:\n%s", mcl_log(other));
    fuzz_require(found.size == wanted.size && memcmp(found.data, wanted.data, found.size) == 0,
                 "the output differs by way of printed MIR");
}
