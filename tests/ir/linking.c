// Libraries, and several inputs as one module.
#include "tests/ir/ir.h"

static const char library[] = "@table = constant [2 x i32] [i32 5, i32 6]\n@spare = global i32 1\n"
                              "define i32 @small(i32 %x) {\n %r = add i32 %x, 77\n ret i32 %r\n}\n"
                              "define i32 @apart(i32 %x) noinline {\n %r = call i32 @helper(i32 %x)\n ret i32 %r\n}\n"
                              "define internal i32 @helper(i32 %x) noinline {\n"
                              "%p = getelementptr i32, ptr @table, i32 %x\n %r = load i32, ptr %p\n ret i32 %r\n}\n"
                              "define void @broken() {\n this is never read\n}\n";

#define CALLING(name)                                                                                                  \
    "declare i32 @" name "(i32)\n" KERNEL("ptr %p, i32 %x", "%r = call i32 @" name "(i32 %x)\n store i32 %r, ptr %p")

static mcl_file file_of(const char *name, const char *text) {
    return (mcl_file){name, text, strlen(text)};
}

static const char *linked(mcl_context *context, const mcl_file *files, size_t count) {
    mcl_output output;
    require(mcl_link(context, files, count, MCL_ASSEMBLY, &output) == MCL_OK, "%s", mcl_log(context));
    return text_format("%s", output.data);
}

TEST(a_library_gives_only_what_is_needed_to_each_module_in_turn) {
    mcl_context *context = context_with("");
    mcl_file given = file_of("library.ll", library), small = file_of("a.ll", CALLING("small")),
             apart = file_of("b.ll", CALLING("apart"));
    assert_int_equal(mcl_add_library(context, &given), MCL_OK);
    const char *ptx = linked(context, &small, 1);
    assert_contains(ptx, ", 77;");
    assert_lacks(ptx, ".func");
    assert_lacks(ptx, "table");

    ptx = linked(context, &apart, 1);
    assert_assembles(ptx);
    assert_contains(ptx, "table[8]");
    assert_lacks(ptx, ".visible .func");
    assert_lacks(ptx, "spare");

    assert_int_equal(mcl_add_library(context, NULL), MCL_OK);
    assert_contains(linked(context, &small, 1), ".extern .func");
    mcl_destroy_context(context);
}

TEST(an_error_in_a_library_is_at_its_own_line) {
    mcl_context *context = context_with("");
    mcl_file given = file_of("library.ll", library),
             user = file_of("a.ll", "declare void @broken()\n" KERNEL("", "call void @broken()"));
    mcl_output output;
    assert_int_equal(mcl_add_library(context, &given), MCL_OK);
    assert_int_equal(mcl_link(context, &user, 1, MCL_ASSEMBLY, &output), MCL_BAD_INPUT);
    assert_contains(mcl_log(context), "library.ll:17:2: error: unknown instruction 'this'");
    mcl_destroy_context(context);
}

TEST(several_inputs_are_one_module) {
    mcl_context *context = context_with("");
    mcl_file files[] = {
        file_of("a.ll", "@own = internal global i32 1\n" CALLING("f")),
        file_of("b.ll", "@own = internal global i32 2\n" FUNCTION("i32", "i32 %x", "%r = load i32, ptr @own"))};
    const char *ptx = linked(context, files, 2);
    assert_assembles(ptx);
    assert_contains(ptx, "own = 1;");
    assert_contains(ptx, "ld.global.b32 %r1, [own_");
    assert_lacks(ptx, ".extern");

    mcl_output output;
    files[0] = files[1];
    assert_int_equal(mcl_link(context, files, 2, MCL_ASSEMBLY, &output), MCL_BAD_INPUT);
    assert_contains(mcl_log(context), "'@f' is defined in two modules");
    mcl_destroy_context(context);
}

TEST(a_call_of_libdevice_names_the_option) {
    assert_contains(lower_text(CALLING("__nv_abs"), "").log,
                    "note: '__nv_abs' is not defined here; if it is libdevice's, add --link=libdevice");
}

bool lowering_takes_ir = true;

RUN_TESTS(cmocka_unit_test(a_library_gives_only_what_is_needed_to_each_module_in_turn),
          cmocka_unit_test(an_error_in_a_library_is_at_its_own_line), cmocka_unit_test(several_inputs_are_one_module),
          cmocka_unit_test(a_call_of_libdevice_names_the_option))
