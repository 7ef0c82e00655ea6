// AMDGPU assembly: whatever assembles must give a file that reads back, and linking and listing it must end in a result
// or an error.
// Seeds: tests/amdgpu/asm/*.s tests/bench/*.s tests/fuzz/seeds/assembly/*.s
// Needs: amdgpu
#include <string.h>

#include "tests/fuzz/common/fuzz.h"

// A few characters can ask for a large object, and listing it or counting its registers decodes every word.
enum { LARGEST_DECODED = 8 << 10 };

// Only "self", which is the input.
static int include(void *user, const char *name, const char *includer, mcl_file *file) {
    (void)includer;
    *file = *(const mcl_file *)user;
    return strcmp(name, "self") == 0;
}

static void read_back(mcl_output object) {
    mcl_context *reader = FUZZ_CONTEXT("input", "elf");
    mcl_output again;
    mcl_status status = fuzz_lower(reader, object.data, object.size, MCL_OBJECT, &again);
    fuzz_require(status != MCL_BAD_INPUT, "the object can't be read:\n%s", mcl_log(reader));
    mcl_destroy_context(reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const gpus[] = {"gfx900", "gfx942", "gfx1030", "gfx1100", "gfx1201"};
    // Most inputs are wrong on many lines, and a message may search thousands of names for a near one.
    mcl_context *assembler = FUZZ_CONTEXT("input", "asm", "error-limit", "2");
    mcl_set_include_handler(assembler, include, &(mcl_file){NULL, data, size});
    if (!size || data[0] != ';') // otherwise the source must name its GPU
        mcl_set_option(assembler, "cpu", gpus[size % (sizeof gpus / sizeof *gpus)]);

    mcl_output object;
    if (fuzz_lower(assembler, data, size, MCL_OBJECT, &object) == MCL_OK && object.size <= LARGEST_DECODED) {
        read_back(object);
        mcl_set_option(assembler, "statistics", "true");
        fuzz_lower(assembler, data, size, MCL_CODE_OBJECT, &object);
        mcl_set_option(assembler, "statistics", "false");
        fuzz_lower(assembler, data, size, MCL_ASSEMBLY, &object);
    }
    mcl_destroy_context(assembler);
    return 0;
}
