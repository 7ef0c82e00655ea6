// The IR module. The input is plain LLVM IR, which gets its indentation and a stub of machine code for each function
// here, so that no edit is wasted on YAML.
// Seeds: tests/golden/*.ll
// Needs: nvptx
#include "support/memory/buffer.h"
#include "tests/fuzz/common/fuzz.h"

static void write_stub(buffer *out, slice definition) {
    slice_split(&definition, '@');
    slice name = slice_split(&definition, '(');
    buffer_literal(out, "---\nname: ");
    buffer_write(out, name);
    buffer_literal(out, "\nbody: |\n  bb.0:\n    Return\n");
}

static void wrap(buffer *out, slice ir) {
    buffer_literal(out, "--- |\n");
    for (slice rest = ir; rest.size;) {
        buffer_literal(out, "  ");
        buffer_write(out, slice_split(&rest, '\n'));
        buffer_char(out, '\n');
    }
    buffer_literal(out, "...\n");
    for (slice rest = ir; rest.size;) {
        slice line = slice_split(&rest, '\n');
        if (slice_starts(line, "define "))
            write_stub(out, line);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    buffer mir = {.heap = &(heap){0}};
    wrap(&mir, (slice){(const char *)data, size});
    const char *unchecked = size % 2 ? "true" : "false";
    mcl_context *direct = FUZZ_CONTEXT("target", "nvptx", "cpu", "sm_90", "unchecked", unchecked, "statistics", "true");
    mcl_context *other = FUZZ_CONTEXT("target", "nvptx", "cpu", "sm_90", "unchecked", unchecked);
    fuzz_lower_both_ways(direct, other, mir.data, mir.size, MCL_ASSEMBLY);
    mcl_destroy_context(direct);
    mcl_destroy_context(other);
    buffer_free(&mir);
    return 0;
}
