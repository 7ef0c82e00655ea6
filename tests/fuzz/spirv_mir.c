// SPIR-V MIR, ours and llc's: whatever is accepted must give the same binary by way of printed MIR.
// Seeds: tests/spirv/golden/*.mir
// Needs: spirv
#include "tests/fuzz/common/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *features = size % 2 ? "+SPV_KHR_no_integer_wrap_decoration,+SPV_INTEL_kernel_attributes" : "";
    const char *const options[] = {"target", "spirv", "input", "mir", "error-limit", "1", "features", features, NULL};
    mcl_context *direct = fuzz_context(options), *other = fuzz_context(options);
    fuzz_lower_both_ways(direct, other, data, size, MCL_OBJECT);
    mcl_destroy_context(direct);
    mcl_destroy_context(other);
    return 0;
}
