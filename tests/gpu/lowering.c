// From a case to its PTX, and the pieces that many built kernels have.
#include "tests/gpu/gpu.h"

#include <stdio.h>

enum { LARGEST_MIR = 1 << 14, CPU_NAME_SIZE = 16 };

static mcl_status lower_file(mcl_context *context, const char *path, mcl_output *ptx) {
    char text[LARGEST_MIR];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(text, 1, sizeof text, file);
    fclose(file);
    assert_in_range(size, 1, sizeof text - 1);
    return mcl_lower(context, path, text, size, MCL_ASSEMBLY, ptx);
}

static mcl_status lower_built(mcl_context *context, const gpu_case *test, mcl_output *ptx) {
    mcl_builder *builder = mcl_begin_module(context);
    test->build(builder, test->kernel);
    return mcl_finish_module(builder, MCL_ASSEMBLY, ptx);
}

char *gpu_lower(const gpu_case *test, int capability) {
    char cpu[CPU_NAME_SIZE], entry[FILENAME_MAX];
    snprintf(cpu, sizeof cpu, "sm_%d", capability);
    snprintf(entry, sizeof entry, ".entry %s(", test->kernel);
    mcl_context *context = mcl_create_context(NULL, NULL);
    assert_non_null(context);

    mcl_output ptx = {"", 0};
    mcl_status status = mcl_set_option(context, "cpu", cpu);
    if (status == MCL_OK)
        status = test->mir_path ? lower_file(context, test->mir_path, &ptx) : lower_built(context, test, &ptx);
    assert_string_equal(mcl_log(context), "");
    assert_int_equal(status, MCL_OK);
    assert_non_null(strstr(ptx.data, entry));

    char *copy = strdup(ptx.data);
    mcl_destroy_context(context);
    assert_non_null(copy);
    return copy;
}

mcl_value gpu_thread_index(mcl_builder *b) {
    mcl_value block = MCL_OP(b, "INT_PTX_SREG_CTAID_x");
    mcl_value block_size = MCL_OP(b, "INT_PTX_SREG_NTID_x");
    return MCL_OP(b, "MAD_LO_S32rrr", block, block_size, MCL_OP(b, "INT_PTX_SREG_TID_x"));
}

mcl_value gpu_element(mcl_builder *b, uint32_t parameter, mcl_value index, size_t element_size) {
    mcl_value array = MCL_OP(b, "cvta_to_global_64", mcl_parameter(b, parameter));
    return MCL_OP(b, "MAD_WIDE_U32rir", index, mcl_int((int64_t)element_size), array);
}
