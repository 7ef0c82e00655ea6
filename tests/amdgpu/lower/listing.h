// AMDGPU MIR to its listing, for tests.
#ifndef TESTS_AMDGPU_LOWER_LISTING_H
#define TESTS_AMDGPU_LOWER_LISTING_H

#include "tests/common/lowering.h"

#define KERNEL_K "define amdgpu_kernel void @k() { ret void }"
#define RETURN "S_SETPC_B64_return $sgpr30_sgpr31"

// An error fails the test.
static inline const char *listing_of(const char *input, const char *options) {
    lowering result = lower_text(input, text_format("target=amdgpu %s", options));
    require(result.status == MCL_OK, "%s", result.log);
    return result.output;
}

// The fields of an ELF header that say "a shared object for AMDGPU".
static inline void assert_is_code_object(mcl_context *context, mcl_status status, const mcl_output *output) {
    const size_t type_offset = 16;
    require(status == MCL_OK, "%s", mcl_log(context));
    assert_memory_equal(output->data, "\177ELF", 4);
    assert_memory_equal(output->data + type_offset, "\3\0\340\0", 4);
}

#endif
