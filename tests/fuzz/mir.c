// NVPTX MIR: whatever is accepted must lower to the same PTX by way of printed MIR, with the checker on or off.
// Seeds: tests/golden/*.mir tests/gpu/*.mir examples/saxpy.mir
// Needs: nvptx
#include "tests/fuzz/common/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *unchecked = size % 2 ? "true" : "false";
    mcl_context *direct =
        FUZZ_CONTEXT("target", "nvptx", "unchecked", unchecked, "statistics", "true", "error-limit", "5");
    mcl_context *other = FUZZ_CONTEXT("unchecked", unchecked, "line-map", "true", "target", "nvptx");
    fuzz_lower_both_ways(direct, other, data, size, MCL_ASSEMBLY);
    mcl_destroy_context(direct);
    mcl_destroy_context(other);
    return 0;
}
