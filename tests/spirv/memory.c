// Memory: each allocation fails in turn, huge ids cost nothing, and long chains take linear room and no stack.
#include <stdio.h>
#include <stdlib.h>

#include "tests/spirv/common.h"

enum { FIRST_CHUNK_SIZE = 32 << 10, PADDING_STEP = 1024, LINE_SIZE = 96 };

typedef struct ledger {
    long until_failure; // negative once one has failed, or if none is to
    long open_blocks;
    size_t total_size;
} ledger;

static void *allocate(void *user, void *block, size_t size) {
    ledger *book = user;
    if (size && book->until_failure-- == 0)
        return NULL;
    book->open_blocks += (size != 0) - (block != NULL);
    book->total_size += size;
    if (size)
        return realloc(block, size);
    free(block);
    return NULL;
}

// The name is kept in the same chunks as all else, so its length moves the moment at which a chunk runs out.
static void fail_each_allocation(binary input, const char *name, mcl_format format) {
    for (long number = 1, is_done = false; !is_done; number++) {
        ledger book = {.until_failure = number};
        mcl_context *context = mcl_create_context(allocate, &book);
        mcl_output output;
        mcl_status status = mcl_lower(context, name, input.data, input.size, format, &output);
        is_done = book.until_failure >= 0;
        assert_int_equal(status, is_done ? MCL_OK : MCL_OUT_OF_MEMORY);
        book.until_failure = -1;
        assert_int_equal(mcl_lower(context, name, input.data, input.size, format, &output), MCL_OK);
        mcl_destroy_context(context);
        assert_int_equal(book.open_blocks, 0);
    }
}

TEST(each_allocation_fails_in_turn) {
    static const char *const files[] = {"fragment.spv", "fragment.mir", "kernels.llc.mir"};
    static const mcl_format formats[] = {MCL_MIR, MCL_ASSEMBLY, MCL_OBJECT};
    const char *padding = text_repeat("x", FIRST_CHUNK_SIZE);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        binary input = binary_file(text_format("tests/spirv/golden/%s", files[i]));
        for (size_t step = 0; step * PADDING_STEP < FIRST_CHUNK_SIZE; step++)
            fail_each_allocation(input, padding + step * PADDING_STEP, formats[step % COUNT_OF(formats)]);
    }
}

static size_t memory_for(binary input) {
    ledger book = {.until_failure = -1};
    mcl_context *context = mcl_create_context(allocate, &book);
    mcl_output output;
    assert_int_equal(mcl_set_option(context, "target", "spirv"), MCL_OK);
    require(mcl_lower(context, "in", input.data, input.size, MCL_MIR, &output) == MCL_OK, "%s", mcl_log(context));
    mcl_destroy_context(context);
    return book.total_size;
}

static size_t memory_for_text(const char *text) {
    return memory_for((binary){text, strlen(text)});
}

TEST(huge_ids_cost_nothing) {
    enum { TYPE_VOID = 19, SMALL = 256 << 10 };
    assert_in_range(memory_for(MODULE_OF(UINT32_MAX, FIRST_WORD(TYPE_VOID, 2), UINT32_MAX - 1)), 1, SMALL);
    assert_in_range(memory_for_text(OWN_GLOBALS("%4294967294 = OpTypeVoid")), 1, SMALL);
    assert_in_range(memory_for_text(LLC_FUNCTION("f", "%4000000000:iid = OpUndef %3\n  bb.4000000000:")), 1, SMALL);
}

// Each link is `opcode`, with the register that the next line defines as an operand.
static const char *chain_of(const char *opcode, const char *more, const char *last, unsigned length) {
    enum { FIRST = 10 };
    char *lines = test_keep((size_t)(length + 1) * LINE_SIZE), *end = lines;
    for (unsigned i = FIRST; i < FIRST + length; i++)
        end += sprintf(end, "%%%u = %s %%%u%s" NL, i, opcode, i + 1, more);
    sprintf(end, "%%%u = %s", FIRST + length, last);
    return text_replace(LLC_FUNCTION("f", "~"), "~", lines);
}

static void check_chain(const char *opcode, const char *more, const char *last) {
    enum { SHORT = 3000, TIMES = 10 };
    size_t small = memory_for_text(chain_of(opcode, more, last, SHORT));
    assert_in_range(memory_for_text(chain_of(opcode, more, last, SHORT * TIMES)), small, small * TIMES * 2);
}

TEST(long_chains) {
    check_chain("OpTypePointer 5,", "", "OpTypeBool");
    check_chain("PHI", ", %bb.0", "OpUndef %3");
}

RUN_TESTS(cmocka_unit_test(each_allocation_fails_in_turn), cmocka_unit_test(huge_ids_cost_nothing),
          cmocka_unit_test(long_chains))
