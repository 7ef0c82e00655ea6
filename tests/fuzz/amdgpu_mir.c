// AMDGPU MIR: whatever is accepted must lower to the same object by way of printed MIR, with the checker on or off.
// Seeds: tests/amdgpu/lower/golden/*.mir
// Needs: amdgpu
#include "tests/fuzz/common/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *unchecked = size % 2 ? "true" : "false";
    mcl_context *direct = FUZZ_CONTEXT("target", "amdgpu", "input", "mir", "unchecked", unchecked);
    mcl_context *other = FUZZ_CONTEXT("target", "amdgpu", "input", "mir", "unchecked", unchecked, "statistics", "true");
    fuzz_lower_both_ways(direct, other, data, size, MCL_OBJECT);
    mcl_destroy_context(direct);
    mcl_destroy_context(other);
    return 0;
}
