// Each allocation fails in turn: the status says so, nothing leaks, and the context then does the same work properly.
//
// Memory comes in a few large chunks. So each job is run with several amounts of padding first, which moves the moment
// at which a chunk runs out through all of the work.
#include <glob.h>
#include <stdlib.h>

#include "tests/common/lowering.h"
#include "tests/common/system.h"

enum { FIRST_CHUNK_SIZE = 32 << 10 };

typedef struct allocator {
    long until_failure; // just one fails
    long blocks;
} allocator;

static void *allocate(void *user, void *block, size_t size) {
    allocator *a = user;
    if (size == 0) {
        a->blocks--;
        free(block);
        return NULL;
    }
    if (a->until_failure-- == 0)
        return NULL;
    a->blocks += !block;
    return realloc(block, size);
}

typedef struct job {
    mcl_status (*run)(mcl_context *context, const struct job *j, mcl_output *output);
    mcl_format format;
    const char *input, *padding;
    mcl_status status;
} job;

// Gives whether the job came to the allocation that fails.
static bool check_failure(const job *j, long number, const mcl_output *wanted) {
    allocator a = {number, 0};
    mcl_context *context = mcl_create_context(allocate, &a);
    assert_int_equal(context == NULL, number == 0);
    if (!context)
        return true;
    mcl_output output;
    mcl_status status = j->run(context, j, &output);
    bool has_failed = a.until_failure < 0;
    if (has_failed) {
        assert_int_equal(status, MCL_OUT_OF_MEMORY);
        assert_int_equal(output.size, 0);
        assert_non_null(strstr(mcl_log(context), "error: out of memory"));
        status = j->run(context, j, &output);
    }
    assert_int_equal(status, j->status);
    assert_string_equal(output.data, wanted->data);
    mcl_destroy_context(context);
    assert_int_equal(a.blocks, 0);
    return has_failed;
}

static void check_job(job j, size_t stride) {
    mcl_context *plain = context_with("");
    const char *padding = j.padding = text_repeat("x", FIRST_CHUNK_SIZE);
    mcl_output wanted;
    assert_int_equal(j.run(plain, &j, &wanted), j.status);
    for (size_t skipped = 0; skipped <= FIRST_CHUNK_SIZE; skipped += stride) {
        j.padding = padding + skipped;
        long number = 0;
        while (check_failure(&j, number, &wanted))
            number++;
        assert_true(number >= 2);
    }
    mcl_destroy_context(plain);
}

// The input's name is the padding.
static mcl_status lower_input(mcl_context *context, const job *j, mcl_output *output) {
    return mcl_lower(context, j->padding, j->input, strlen(j->input), j->format, output);
}

TEST(lowering_text) {
    glob_t found;
    assert_int_equal(glob("tests/golden/*.mir", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        check_job((job){lower_input, i % 2 ? MCL_MIR : MCL_ASSEMBLY, .input = file_read(found.gl_pathv[i])}, 1024);
    globfree(&found);
    check_job((job){lower_input, .input = MIR_CODE("NOPE" NL "%0:b64 = MOV_B64_sym &x"), .status = MCL_BAD_INPUT}, 256);
}

// The input is an opcode that takes two registers, and the padding an attribute that is then replaced.
static mcl_status build(mcl_context *context, const job *j, mcl_output *output) {
    mcl_builder *b = mcl_begin_module(context);
    mcl_value callee = mcl_function(b, "callee", MCL_U32, (mcl_type[]){MCL_U32, MCL_BYTES(6, 2)}, 2);
    mcl_set_attribute(b, callee, "padding", j->padding);
    mcl_set_attribute(b, callee, "padding", "");
    mcl_value table = mcl_variable(b, "table", MCL_SPACE_GLOBAL, 4, 4, "abc"),
              photo = mcl_image(b, "photo", MCL_TEXTURE);
    mcl_kernel(b, "k", (mcl_type[]){MCL_U32}, 1);
    mcl_set_line(b, "a.py", 1, 1);
    mcl_value entry = mcl_current_block(b), loop = mcl_new_block(b), done = mcl_new_block(b);
    mcl_branch(b, loop);

    mcl_set_block(b, loop);
    mcl_value phi = mcl_phi(b, MCL_U32), width = MCL_OP(b, "TXQ_WIDTH_I", photo), result = mcl_register(b, MCL_U32);
    mcl_value arguments[] = {MCL_OP(b, j->input, phi, width), mcl_stack(b, 6, 2)};
    mcl_value called = mcl_call_indirect(b, callee, mcl_address(b, callee), arguments, 2);
    mcl_inline_assembly(b, "not.b32 $0, $1;", (mcl_value[]){result, called}, 1, 2);
    mcl_phi_input(b, phi, mcl_int(0), entry);
    mcl_phi_input(b, phi, result, loop);
    mcl_branch_if(b, mcl_compare(b, MCL_U32, MCL_LT, result, mcl_parameter(b, 0)), loop, done);

    mcl_set_block(b, done);
    mcl_store(b, MCL_U32, MCL_SPACE_GLOBAL, table, 0, phi);
    mcl_return(b, mcl_none());
    return mcl_finish_module(b, j->format, output);
}

TEST(building) {
    check_job((job){build, MCL_ASSEMBLY, .input = "ADD32rr"}, 32);
    check_job((job){build, MCL_MIR, .input = "ADD32rr"}, 256);
    check_job((job){build, MCL_ASSEMBLY, .input = "ADD64rr", .status = MCL_BAD_INPUT}, 256);
}

static void ignore_opcode(void *user, const mcl_opcode_info *opcode) {
    (void)user, (void)opcode;
}

static mcl_status list_opcodes(mcl_context *context, const job *j, mcl_output *output) {
    (void)j;
    *output = (mcl_output){"", 0};
    return mcl_list_opcodes(context, ignore_opcode, NULL);
}

TEST(listing_opcodes) {
    check_job((job){.run = list_opcodes}, FIRST_CHUNK_SIZE + 1);
}

TEST(a_warm_context_allocates_nothing) {
    allocator a = {-1, 0};
    mcl_context *context = mcl_create_context(allocate, &a);
    const job j = {build, MCL_ASSEMBLY, "ADD32rr", "", MCL_OK};
    mcl_output output;
    assert_int_equal(build(context, &j, &output), MCL_OK);
    a.until_failure = 0;
    for (int i = 0; i < 100; i++)
        assert_int_equal(build(context, &j, &output), MCL_OK);
    mcl_destroy_context(context);
}

RUN_TESTS(cmocka_unit_test(lowering_text), cmocka_unit_test(building), cmocka_unit_test(listing_opcodes),
          cmocka_unit_test(a_warm_context_allocates_nothing))
