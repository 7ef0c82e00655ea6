// Whole modules against the files in golden/, which update-golden remakes, and the example in the manual.
#include "tests/spirv/common.h"

static const char *golden(const char *name) {
    return file_read(text_format("tests/spirv/golden/%s", name));
}

TEST(a_binary_and_its_texts) {
    binary module = binary_file("tests/spirv/golden/fragment.spv");
    assert_same_text(text_of(module, MCL_MIR), golden("fragment.mir"), "fragment.mir");
    assert_same_text(text_of(module, MCL_ASSEMBLY), golden("fragment.out.spvasm"), "fragment.out.spvasm");
    assert_same_binary(binary_of(golden("fragment.mir"), ""), module);
    assert_reassembles(module);
}

TEST(modules_from_llc) {
    static const char *const names[] = {"kernels", "shader"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *input = golden(text_format("%s.llc.mir", names[i])), *own = golden(text_format("%s.mir", names[i]));
        assert_same_text(mir_of(input, ""), own, names[i]);
        binary module = binary_of(input, "");
        assert_same_binary(binary_of(own, ""), module);
        assert_valid(module);
        assert_reassembles(module);
    }
}

TEST(the_manual_s_example) {
    const char *start = strstr(file_read("docs/spirv.md"), "```yaml\n");
    require(start, "the manual has no example");
    start += strlen("```yaml\n");
    binary module = binary_of(text_format("%.*s", (int)strcspn(start, "`"), start), "");
    assert_contains(text_of(module, MCL_ASSEMBLY), "OpExecutionMode %9 LocalSize 64 1 1");
    assert_valid(module);
}

static void describe(void *text, const mcl_opcode_info *opcode) {
    if (strcmp(opcode->name, "OpSwitch") == 0 || strcmp(opcode->name, "OpSDot") == 0)
        *(char **)text = text_format("%s%s [%s] %s\n", *(char **)text, opcode->syntax, opcode->aliases, opcode->needs);
}

TEST(the_list_of_opcodes) {
    mcl_context *context = context_with("target=spirv");
    char *text = "";
    assert_int_equal(mcl_list_opcodes(context, describe, &text), MCL_OK);
    assert_contains(text, "OpSwitch %id, %id, case?, %id... [] SPIR-V 1.0");
    assert_contains(text, "%result = OpSDot %type, %id, %id, PackedVectorFormat? [OpSDotKHR] "
                          "SPIR-V 1.6 or SPV_KHR_integer_dot_product, with DotProduct");
    mcl_destroy_context(context);
}

RUN_TESTS(cmocka_unit_test(a_binary_and_its_texts), cmocka_unit_test(modules_from_llc),
          cmocka_unit_test(the_manual_s_example), cmocka_unit_test(the_list_of_opcodes))
