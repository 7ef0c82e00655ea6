// Lowering in a context that lasts for one call.
#include "tests/common/lowering.h"

#include <stdlib.h>

mcl_context *context_with(const char *options) {
    mcl_context *context = mcl_create_context(NULL, NULL);
    require(context, "there is no memory for a context");
    char *rest = NULL;
    for (char *name = strtok_r(text_format("%s", options), "=", &rest); name; name = strtok_r(NULL, "=", &rest))
        require(mcl_set_option(context, name, strtok_r(NULL, " ", &rest)) == MCL_OK, "%s", mcl_log(context));
    return context;
}

static lowering keep_result(mcl_context *context, mcl_status status, const mcl_output *output) {
    lowering result = {status, text_format("%s", output->data), text_format("%s", mcl_log(context))};
    mcl_destroy_context(context);
    assert_int_equal(strlen(result.output), output->size);
    assert_int_equal(status == MCL_OK, output->size > 0);
    return result;
}

__attribute__((weak)) bool lowering_takes_ir;

lowering lower_bytes(const void *input, size_t size, const char *options, mcl_format format) {
    mcl_context *context = context_with(options);
    if (lowering_takes_ir && size && *(const char *)input != '-')
        mcl_set_option(context, "input", "ir");

    // A block of the exact size, so that a sanitizer sees any read past the end.
    char *copy = malloc(size ? size : 1);
    require(copy, "there is no memory for the input");
    mcl_output output;
    mcl_status status = mcl_lower(context, "in.mir", memcpy(copy, input, size), size, format, &output);
    free(copy);
    return keep_result(context, status, &output);
}

static const char *output_of(lowering result, const char *input) {
    require(result.status == MCL_OK, "%.4000s\nfails with:\n%s", input, result.log);
    return result.output;
}

const char *ptx_of(const char *input, const char *options) {
    return output_of(lower_text(input, options), input);
}

const char *mir_of(const char *input, const char *options) {
    return output_of(lower_bytes(input, strlen(input), options, MCL_MIR), input);
}

lowering lower_built(void (*build)(mcl_builder *b), const char *options, mcl_format format) {
    mcl_context *context = context_with(options);
    mcl_builder *b = mcl_begin_module(context);
    build(b);
    mcl_output output;
    mcl_status status = mcl_finish_module(b, format, &output);
    return keep_result(context, status, &output);
}

const char *ptx_of_built(void (*build)(mcl_builder *b), const char *options) {
    const char *ptx = output_of(lower_built(build, options, MCL_ASSEMBLY), "the built module");
    const char *mir = output_of(lower_built(build, options, MCL_MIR), "the built module");
    assert_same_text(ptx_of(mir, ""), ptx, "the PTX by way of MIR");
    return ptx;
}
