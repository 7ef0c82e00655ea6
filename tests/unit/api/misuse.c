// Wrong builder calls: each fails the module with one message, later calls do nothing, and the context lives on.
#include "tests/common/lowering.h"

static mcl_context *context;
static mcl_builder *b;
static mcl_value kernel, variable, function, word;
static mcl_output output;

// All tests share one context, so each also shows that the failures before it have left nothing behind.
static mcl_builder *begin_module(void) {
    if (!context)
        context = context_with("");
    return mcl_begin_module(context);
}

static void begin_kernel(void) {
    b = begin_module();
    variable = mcl_variable(b, "v", MCL_SPACE_GLOBAL, 4, 4, NULL);
    function = mcl_function(b, "g", MCL_U32, (mcl_type[]){MCL_F32}, 1);
    kernel = mcl_kernel(b, "k", (mcl_type[]){MCL_U32}, 1);
    word = mcl_parameter(b, 0);
}

static void assert_module_fails(const char *words) {
    mcl_return(b, mcl_none());
    require(mcl_finish_module(b, MCL_ASSEMBLY, &output) == MCL_BAD_INPUT, "there is no error '%s'", words);
    assert_contains(mcl_log(context), words);
    require(text_count(mcl_log(context), "error: ") == 1, "there are several errors:\n%s", mcl_log(context));
    assert_string_equal(output.data, "");

    begin_kernel();
    mcl_return(b, mcl_none());
    assert_int_equal(mcl_finish_module(b, MCL_ASSEMBLY, &output), MCL_OK);
}

// The calls are made in the entry block of a kernel.
#define assert_refused(calls, words) (begin_kernel(), (void)(calls), assert_module_fails(words))

TEST(globals) {
    assert_refused(mcl_variable(b, "g", MCL_SPACE_GLOBAL, 1, 1, NULL), "'@g' is defined twice");
    assert_refused(mcl_variable(b, NULL, MCL_SPACE_GLOBAL, 1, 1, NULL), "a global needs a name");
    assert_refused(mcl_image(b, "llvm.used", MCL_TEXTURE), "doesn't start with 'llvm.'");
    assert_refused(mcl_image(b, "t", (mcl_image_kind)3), "expected MCL_TEXTURE");
    assert_refused(mcl_variable(b, "w", MCL_SPACE_GLOBAL, 1, 0, NULL), "an alignment is a power of two, not 0");
    assert_refused(mcl_variable(b, "w", MCL_SPACE_GLOBAL, UINT64_MAX, 1, NULL), "is too large");
    assert_refused(mcl_variable(b, "w", MCL_SPACE_SHARED, 1, 1, "x"), "without an initial value in the shared one");
    assert_refused(mcl_variable(b, "w", MCL_SPACE_LOCAL, 1, 1, NULL), "in the global or the constant space");
    assert_refused(mcl_set_attribute(b, kernel, "key", NULL), "an attribute has a key and a value");
    assert_refused(mcl_set_attribute(b, variable, "key", ""), "'v' is not a function");
    assert_refused(mcl_address(b, word), "expected a global of this module");
}

TEST(signatures_and_calls) {
    assert_refused(mcl_function(b, "h", MCL_VOID, NULL, 1), "a function has a list of at most");
    assert_refused(mcl_function(b, "h", MCL_BYTES(8, 8), NULL, 0), "a scalar result or none");
    assert_refused(mcl_function(b, "h", MCL_PRED, NULL, 0), "can't be MCL_PRED");
    assert_refused(mcl_function(b, "h", MCL_VOID, (mcl_type[]){MCL_VOID}, 1), "expected a scalar type");
    assert_refused(mcl_function(b, "h", MCL_VOID, (mcl_type[]){MCL_BYTES(0, 4)}, 1), "MCL_BYTES takes a size");
    assert_refused(mcl_function(b, "h", MCL_VOID, (mcl_type[]){MCL_BYTES(65544, 4)}, 1), "MCL_BYTES takes a size");
    assert_refused(mcl_function(b, "h", MCL_VOID, (mcl_type[]){MCL_BYTES(8, 260)}, 1), "MCL_BYTES takes a size");
    assert_refused(mcl_function(b, "h", MCL_VOID, (mcl_type[]){MCL_BYTES(6, 3)}, 1), "a power of two, not 3");
    assert_refused(mcl_parameter(b, 1), "in 'k', block 0: there is no parameter 1: the function has 1");
    assert_refused(mcl_call(b, function, NULL, 0), "'g' takes 1 argument");
    assert_refused(mcl_call(b, function, (mcl_value[]){mcl_int(1)}, 1), "a float of the same type");
    assert_refused(mcl_call_indirect(b, function, function, &word, 1), "an indirect call takes a register");
    assert_refused(mcl_return(b, word), "the function returns void");
    assert_refused((mcl_return(b, mcl_none()), mcl_begin_body(b, function)), "the function returns a value");
    assert_refused((mcl_return(b, mcl_none()), mcl_begin_body(b, kernel)), "'k' already has a body");
}

TEST(instructions) {
    mcl_value one = mcl_int(1);
    assert_refused(MCL_OP(b, "ADD32r", word, word), "unknown opcode 'ADD32r'; did you mean 'ADD32r");
    assert_refused(mcl_find_opcode(b, NULL), "unknown opcode ''");
    assert_refused(mcl_op(b, 1 << 20, NULL, 0), "expected an opcode from mcl_find_opcode");
    assert_refused(MCL_OP(b, "PHI"), "see mcl_phi");
    assert_refused(MCL_OP(b, "I32toV2I16", word), "use mcl_instruction");
    assert_refused(MCL_OP(b, "COPY", word), "use mcl_instruction");
    assert_refused(mcl_instruction(b, mcl_find_opcode(b, "I32toV2I16"), &word, 1), "has 2 results, which come first");
    assert_refused(mcl_instruction(b, mcl_find_opcode(b, "MOV_B32_i"), &one, 1), "a result is a register");
    assert_refused(mcl_inline_assembly(b, NULL, NULL, 0, 0), "inline assembly has a text");
    assert_refused(mcl_inline_assembly(b, "", &word, 2, 1), "of which the results are the first");
    assert_refused(mcl_register(b, 99), "expected a scalar type such as MCL_U32, not 99");
    assert_refused(mcl_load(b, MCL_PRED, MCL_SPACE_GLOBAL, variable, 0), "types of 8 to 64 bits");
    assert_refused(mcl_store(b, MCL_U32, MCL_SPACE_GLOBAL, variable, 0, mcl_f32(1)), "a constant that is an integer");
    assert_refused(mcl_compare(b, MCL_F32, MCL_EQ, word, mcl_f64(1)), "a float of the same type");
    assert_refused(mcl_stack(b, (uint64_t)1 << 31, 1), "less than 2 GiB");
    assert_refused(mcl_set_line(b, NULL, 1, 1), "needs its file's name");
}

TEST(blocks_and_phis) {
    assert_refused(mcl_set_block(b, word), "expected a block");
    assert_refused(mcl_new_block(b), "block 1: the block was made, but never became the current one");
    assert_refused(mcl_set_block(b, mcl_new_block(b)), "block 0: the block doesn't end in a branch");
    assert_refused((mcl_phi(b, MCL_U32), mcl_phi_input(b, word, word, mcl_current_block(b))), "expected a PHI");
    assert_refused(mcl_phi_input(b, mcl_phi(b, MCL_B128), mcl_int(0), mcl_current_block(b)), "takes only registers");
}

TEST(values_from_elsewhere) {
    begin_kernel();
    mcl_value old_word = word, old_variable = variable, old_block = mcl_current_block(b);
    assert_refused(MCL_OP(b, "ADD32rr", old_word, word), "a register or a block of another function");
    assert_refused(mcl_branch(b, old_block), "a register or a block of another function");
    assert_refused(mcl_address(b, old_variable), "expected a global of this module");
    assert_refused((mcl_return(b, mcl_none()), mcl_begin_body(b, function), mcl_return(b, word)), "another function");
}

TEST(the_checker_s_errors_show_a_line_of_the_module_s_mir) {
    assert_refused(MCL_OP(b, "ADD64rr", mcl_int(1), word), "not a b32 register %1:b64 = ADD64rr 1, %0 ^~");
    assert_refused(MCL_OP(b, "ADD32rr", word), "<built>:");
    assert_refused(MCL_OP(b, "ADD32rr", word, mcl_none()), "not $noreg");
    assert_refused(MCL_OP(b, "ADD32rr", word, mcl_register(b, MCL_U32)), "no instruction defines '%1'");
    assert_refused((MCL_OP(b, "WGMMA_FENCE_SYNC_ALIGNED"), MCL_OP(b, "tcgen05_wait_ld")), "needs sm_100a");
    assert_refused(mcl_compare(b, MCL_S32, MCL_NAN, word, word), "13 is not valid as an integer comparison");
    assert_refused(mcl_store(b, MCL_U32, MCL_SPACE_CONST, variable, 0, word), "the const space is read-only");
    assert_refused(mcl_call(b, kernel, &word, 1), "only a device function can be called");
    assert_refused(mcl_phi(b, MCL_U32), "the entry block can't have a PHI");
    assert_refused(mcl_inline_assembly(b, "$1", &word, 0, 1), "'$1' in this assembly has no operand");
    assert_refused(mcl_set_attribute(b, kernel, "nvvm.maxntid", "many"), "takes up to three numbers");
    assert_refused(mcl_image(b, "s", MCL_SAMPLER), "a sampler needs the independent texture mode");
}

TEST(a_warning_before_an_error_is_given_once) {
    begin_kernel();
    mcl_variable(b, "a.b", MCL_SPACE_GLOBAL, 1, 1, NULL);
    MCL_OP(b, "ADD32rr", word);
    mcl_return(b, mcl_none());
    assert_int_equal(mcl_finish_module(b, MCL_ASSEMBLY, &output), MCL_BAD_INPUT);
    assert_int_equal(text_count(mcl_log(context), "warning: "), 1);
}

TEST(calls_out_of_order) {
    b = begin_module();
    assert_int_equal(mcl_new_block(b).kind, MCL_VALUE_NONE);
    assert_int_equal(mcl_kernel(b, "k", NULL, 0).kind, MCL_VALUE_NONE);
    assert_module_fails("there is no current function");

    assert_int_equal(mcl_kernel(b, "late", NULL, 0).kind, MCL_VALUE_NONE);
    assert_int_equal(mcl_finish_module(b, MCL_ASSEMBLY, &output), MCL_BAD_USAGE);
    assert_contains(mcl_log(context), "no module is being built");

    begin_kernel();
    assert_int_equal(mcl_lower(context, "", MIR_CODE(""), strlen(MIR_CODE("")), MCL_ASSEMBLY, &output), MCL_OK);
    mcl_return(b, mcl_none());
    assert_int_equal(mcl_finish_module(b, MCL_ASSEMBLY, &output), MCL_BAD_USAGE);
}

TEST(a_bad_option_does_not_fail_the_module_being_built) {
    begin_kernel();
    assert_int_equal(mcl_set_option(context, "cpu", "none"), MCL_BAD_USAGE);
    mcl_return(b, mcl_none());
    assert_int_equal(mcl_finish_module(b, MCL_ASSEMBLY, &output), MCL_OK);
}

RUN_TESTS(cmocka_unit_test(globals), cmocka_unit_test(signatures_and_calls), cmocka_unit_test(instructions),
          cmocka_unit_test(blocks_and_phis), cmocka_unit_test(values_from_elsewhere),
          cmocka_unit_test(the_checker_s_errors_show_a_line_of_the_module_s_mir),
          cmocka_unit_test(a_warning_before_an_error_is_given_once), cmocka_unit_test(calls_out_of_order),
          cmocka_unit_test(a_bad_option_does_not_fail_the_module_being_built))
