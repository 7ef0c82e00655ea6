// Memory runs out at each allocation in turn: the status says so, nothing leaks, and the context then works properly.
#include <stdlib.h>

#include "tests/amdgpu/asm/files.h"
#include "tests/common/system.h"

enum { CHUNK_SIZE = 32 << 10, STRIDE = 512 };

typedef struct budget {
    long allocations, live_blocks;
} budget;

// Once the budget is spent, every allocation fails.
static void *spend(void *user, void *block, size_t size) {
    budget *b = user;
    if (size && b->allocations-- <= 0)
        return NULL;
    b->live_blocks += (size != 0) - (block != NULL);
    if (size)
        return realloc(block, size);
    free(block);
    return NULL;
}

// True if the budget was enough.
static bool run_on_budget(long allocations, const char *name, slice input, mcl_format format, slice wanted) {
    budget b = {allocations, 0};
    mcl_context *context = mcl_create_context(spend, &b);
    assert_int_equal(mcl_set_option(context, "input", input.data[0] == '\x7F' ? "elf" : "asm"), MCL_OK);
    mcl_output output;
    mcl_status first = mcl_lower(context, name, input.data, input.size, format, &output);
    assert_int_equal(first, b.allocations < 0 ? MCL_OUT_OF_MEMORY : MCL_OK);
    b.allocations = INT32_MAX;
    assert_int_equal(mcl_lower(context, name, input.data, input.size, format, &output), MCL_OK);
    assert_true(slice_equal((slice){output.data, output.size}, wanted));
    mcl_destroy_context(context);
    assert_int_equal(b.live_blocks, 0);
    return first == MCL_OK;
}

static void check_each_failure(const char *name, slice input, mcl_format format) {
    made wanted = make(input, input.data[0] == '\x7F' ? "" : "input=asm", format);
    long allocations = 1;
    while (!run_on_budget(allocations, name, input, format, wanted.bytes))
        allocations++;
    assert_true(allocations > 2);
}

// Memory comes in chunks. Padding, which an arena has to hold, moves the moment at which one runs out through all of
// the work: for assembly it is a string with an escape, and for a file its name.
TEST(each_allocation_fails_in_turn) {
    const char *source = file_read("tests/amdgpu/asm/sample.s");
    slice object = object_of(source), linked = code_object_of(source);
    for (size_t size = 0; size < CHUNK_SIZE; size += STRIDE) {
        const char *padding = text_repeat("x", size);
        mcl_format format = size / STRIDE % 2 ? MCL_OBJECT : MCL_CODE_OBJECT;
        check_each_failure("in", slice_of(text_format(".ifeqs \"\\n%s\", \"\"\n.endif\n%s", padding, source)), format);
        check_each_failure(padding, object, format);
        check_each_failure(padding, linked, MCL_ASSEMBLY);
    }
}

RUN_TESTS(cmocka_unit_test(each_allocation_fails_in_turn))
