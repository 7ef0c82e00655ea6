// SPIR-V binaries: whatever is accepted must give the same binary by way of its MIR.
// Seeds: tests/spirv/golden/*.spv
// Needs: spirv
#include <string.h>

#include "tests/fuzz/common/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    size -= size % sizeof(uint32_t); // or most edits would end at the first check
    mcl_context *binary = FUZZ_CONTEXT("input", "spirv"), *text = FUZZ_CONTEXT("target", "spirv");
    mcl_context *printer = FUZZ_CONTEXT("input", "spirv");
    mcl_output direct, mir, again;
    if (fuzz_lower(binary, data, size, MCL_OBJECT, &direct) == MCL_OK) {
        fuzz_require(fuzz_lower(printer, data, size, MCL_ASSEMBLY, &again) == MCL_OK, "%s", mcl_log(printer));
        fuzz_require(fuzz_lower(printer, data, size, MCL_MIR, &mir) == MCL_OK, "%s", mcl_log(printer));
        fuzz_require(fuzz_lower(text, mir.data, mir.size, MCL_OBJECT, &again) == MCL_OK, "%s", mcl_log(text));
        fuzz_require(direct.size == size && again.size == size && memcmp(direct.data, again.data, size) == 0,
                     "the binary is another by way of:\n%s", mir.data);
    }
    mcl_destroy_context(binary);
    mcl_destroy_context(text);
    mcl_destroy_context(printer);
    return 0;
}
