// LLVM IR, as text or as bitcode, all the way to PTX: directly, and by way of printed MIR.
// Seeds: tests/golden/*.ll tests/ir/modules/*.ll tests/fuzz/seeds/bitcode/*.bc
// Needs: nvptx
#include "tests/fuzz/common/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *level = size % 4 ? "2" : "0", *cpu = size % 3 ? "sm_90" : "sm_75";
    mcl_context *direct = FUZZ_CONTEXT("cpu", cpu, "optimise", level);
    mcl_context *other = FUZZ_CONTEXT("cpu", cpu, "optimise", level);
    fuzz_lower_both_ways(direct, other, data, size, MCL_ASSEMBLY);
    mcl_destroy_context(direct);
    mcl_destroy_context(other);
    return 0;
}
