// Choosing the target and the kind of input, and what assembly needs from the user. This takes all three targets.
#include "tests/common/lowering.h"

#define GPU ".amdgcn_target \"amdgcn-amd-amdhsa--gfx942\"\n"
#define ASSEMBLY GPU "s_endpgm\n"
#define MIR_FOR(triple) MIR_IR("target triple = \"" triple "\"\n  " VOID_F) MIR_CODE("")

static mcl_output output;

static mcl_status lower_as(mcl_context *context, const char *name, const char *text) {
    return mcl_lower(context, name, text, strlen(text), MCL_ASSEMBLY, &output);
}

TEST(the_target_comes_from_the_options_or_else_the_input) {
    static const char *const rows[][4] = {
        {"", "a.mir", MIR_CODE(""), "nvptx"},
        {"", "a.s", MIR_FOR("nvptx64-nvidia-cuda"), "nvptx"},
        {"", "-", MIR_FOR("amdgcn-amd-amdhsa"), "amdgpu"},
        {"", "-", MIR_FOR("spirv64-unknown-unknown"), "spirv"},
        {"", "-", "# target triple = \"amdgcn\"\n" MIR_CODE(""), "nvptx"},
        {"", "-", "name: f\nbody: |\n  bb.0:\n    Return", "nvptx"},
        {"", "-", "\xEF\xBB\xBF; a comment\n\n" ASSEMBLY, "amdgpu"},
        {"", "-", "start:\n  s_endpgm", "amdgpu"},
        {"", "-", "count = 4", "amdgpu"},
        {"", "-", "v_nop", "amdgpu"},
        {"", "a.s", "", "amdgpu"},
        {"", "a.spv", "text", "spirv"},
        {"", "a.hsaco", "text", "amdgpu"},
        {"", "-", "\177ELF", "amdgpu"},
        {"", "-", "\x07\x23\x02\x03", "spirv"},
        {"input=asm", "a.mir", MIR_CODE(""), "amdgpu"},
        {"cpu=gfx942", "a.mir", MIR_CODE(""), "amdgpu"},
        {"triple=spirv32", "a.mir", MIR_CODE(""), "spirv"},
        {"target=nvptx", "a.mir", MIR_FOR("amdgcn-amd-amdhsa"), "nvptx"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        mcl_context *context = context_with(rows[i][0]);
        assert_string_equal(mcl_last_target(context), "");
        lower_as(context, rows[i][1], rows[i][2]);
        require(strcmp(mcl_last_target(context), rows[i][3]) == 0, "%s\nis taken for %s", rows[i][2],
                mcl_last_target(context));
        mcl_destroy_context(context);
    }
}

TEST(what_no_target_takes_is_named) {
    static const char *const rows[][4] = {
        {"", "a.s", "// by llc\n.version 7.0\n", "this is already PTX"},
        {"input=mir", "-", "source_filename = \"a.c\"", "this is LLVM IR"},
        {"", "-", "__global__ void k() {}", "this is source code"},
        {"", "a.cubin", "\177ELF", "such as a cubin"},
        {"cpu=sm_80", "-", "\177ELF", "this is an ELF file"},
        {"target=nvptx", "a.s", ASSEMBLY, "this input is assembly, which NVPTX doesn't take"},
        {"target=amdgpu input=spirv", "-", "", "this input is a SPIR-V binary, which AMDGPU doesn't take"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        mcl_context *context = context_with(rows[i][0]);
        assert_int_equal(lower_as(context, rows[i][1], rows[i][2]), MCL_BAD_INPUT);
        assert_contains(mcl_log(context), rows[i][3]);
        mcl_destroy_context(context);
    }
}

TEST(options_of_different_targets_are_bad_usage) {
    static const char *const rows[][2] = {
        {"target=nvptx triple=amdgcn", "the triple 'amdgcn' is not for NVPTX; try 'nvptx64-nvidia-cuda'"},
        {"triple=nvptx64 cpu=gfx942", "NVPTX has no CPU 'gfx942' note: it has sm_20, sm_21"},
        {"target=spirv cpu=sm_80", "SPIR-V has no CPUs to choose from"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        lowering result = lower_text(MIR_CODE(""), rows[i][0]);
        assert_int_equal(result.status, MCL_BAD_USAGE);
        assert_contains(result.log, rows[i][1]);
    }
    mcl_context *context = context_with("");
    assert_int_equal(mcl_set_option(context, "cpu", "gfx304"), MCL_BAD_USAGE);
    assert_contains(mcl_log(context), "AMDGPU has no CPU 'gfx304'");
    assert_contains(mcl_log(context), "gfx942");
    assert_int_equal(mcl_set_option(context, "cpu", "znver4"), MCL_BAD_USAGE);
    assert_contains(mcl_log(context), "no target has the CPU 'znver4'");
    mcl_destroy_context(context);
}

TEST(an_output_can_be_the_next_input) {
    mcl_context *context = context_with("");
    assert_int_equal(mcl_lower(context, "a", ASSEMBLY, strlen(ASSEMBLY), MCL_OBJECT, &output), MCL_OK);
    assert_int_equal(mcl_lower(context, "b", output.data, output.size, MCL_CODE_OBJECT, &output), MCL_OK);
    assert_int_equal(mcl_lower(context, "c", output.data, output.size, MCL_ASSEMBLY, &output), MCL_OK);
    assert_contains(output.data, "s_endpgm");
    mcl_destroy_context(context);
}

TEST(symbols_last_until_they_are_forgotten) {
    const char *text = GPU "s_nop A + b.$\n";
    mcl_context *context = context_with("");
    assert_int_equal(mcl_define_symbol(context, "A", 100), MCL_OK);
    assert_int_equal(mcl_define_symbol(context, "b.$", -2), MCL_OK);
    assert_int_equal(mcl_define_symbol(context, "A", 7), MCL_OK);
    assert_int_equal(mcl_define_symbol(context, "1 x", 0), MCL_BAD_USAGE);
    assert_contains(mcl_log(context), "'1 x' is not a symbol's name");
    for (int i = 0; i < 2; i++) {
        assert_int_equal(lower_as(context, "a.s", text), MCL_OK);
        assert_contains(output.data, "s_nop 5");
    }
    assert_int_equal(mcl_define_symbol(context, NULL, 0), MCL_OK);
    assert_int_equal(lower_as(context, "a.s", text), MCL_BAD_INPUT);
    mcl_destroy_context(context);
}

static int find_file(void *includers, const char *name, const char *includer, mcl_file *file) {
    static const char outer[] = "s_nop 1\n.include \"inner\"", inner[] = "\n.ifdef BAD\ns_nope\n.endif\ns_nop 2";
    *(const char **)includers = text_format("%s%s ", *(const char **)includers, includer);
    if (strcmp(name, "outer") == 0)
        *file = (mcl_file){"lib/outer.s", outer, strlen(outer)};
    else if (strcmp(name, "inner") == 0)
        *file = (mcl_file){NULL, inner, strlen(inner)};
    return file->data != NULL;
}

TEST(included_files_come_from_the_handler) {
    const char *text = GPU ".include \"outer\"\n", *includers = "";
    mcl_context *context = context_with("");
    assert_int_equal(lower_as(context, "a.s", text), MCL_BAD_INPUT);
    assert_contains(mcl_log(context), "can't include 'outer': the program gave mclower no way to read files");

    mcl_set_include_handler(context, find_file, (void *)&includers);
    assert_int_equal(lower_as(context, "a.s", text), MCL_OK);
    assert_contains(output.data, "s_nop 1 s_nop 2");
    assert_string_equal(includers, "a.s lib/outer.s ");
    assert_int_equal(lower_as(context, "a.s", GPU ".include \"other\""), MCL_BAD_INPUT);
    assert_contains(mcl_log(context), "a.s:2:10: error: can't find or read 'other'");
    mcl_define_symbol(context, "BAD", 1);
    assert_int_equal(lower_as(context, "a.s", text), MCL_BAD_INPUT);
    assert_contains(mcl_log(context), "inner:3:1: error:");
    mcl_destroy_context(context);
}

TEST(the_nvptx_helpers_refuse_an_amdgpu_module) {
    mcl_context *context = context_with("cpu=gfx942");
    for (int call = 0; call < 8; call++) {
        mcl_builder *b = mcl_begin_module(context);
        mcl_kernel(b, "k", (mcl_type[]){MCL_U32}, 1);
        switch (call) {
        case 0:
            MCL_OP(b, "S_NOP", mcl_int(1));
            break;
        case 1:
            mcl_instruction(b, 0, NULL, 0);
            break;
        case 2:
            mcl_phi(b, MCL_U32);
            break;
        case 3:
            mcl_parameter(b, 0);
            break;
        case 4:
            mcl_load(b, MCL_U32, MCL_SPACE_GLOBAL, mcl_int(0), 0);
            break;
        case 5:
            mcl_inline_assembly(b, "s_nop 0", NULL, 0, 0);
            break;
        case 6:
            mcl_image(b, "picture", MCL_TEXTURE);
            break;
        default:
            mcl_return(b, mcl_none());
        }
        assert_int_equal(mcl_finish_module(b, MCL_OBJECT, &output), MCL_BAD_INPUT);
        assert_contains(mcl_log(context), "NVPTX");
    }
    mcl_set_option(context, "target", "spirv");
    assert_int_equal(mcl_finish_module(mcl_begin_module(context), MCL_OBJECT, &output), MCL_BAD_INPUT);
    assert_contains(mcl_log(context), "the builder can't make SPIR-V modules");
    mcl_destroy_context(context);
}

static void note_target(void *seen, const mcl_cpu_info *cpu) {
    if (!strstr(*(const char **)seen, cpu->target))
        *(const char **)seen = text_format("%s%s ", *(const char **)seen, cpu->target);
}

TEST(lists_follow_the_options) {
    static const char *const rows[][2] = {{"", "nvptx amdgpu "}, {"triple=amdgcn", "amdgpu "}, {"target=spirv", ""}};
    assert_string_equal(mcl_targets(), "nvptx amdgpu spirv");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *seen = "";
        mcl_context *context = context_with(rows[i][0]);
        mcl_list_cpus(context, note_target, (void *)&seen);
        assert_string_equal(seen, rows[i][1]);
        mcl_destroy_context(context);
    }
}

RUN_TESTS(cmocka_unit_test(the_target_comes_from_the_options_or_else_the_input),
          cmocka_unit_test(what_no_target_takes_is_named), cmocka_unit_test(options_of_different_targets_are_bad_usage),
          cmocka_unit_test(an_output_can_be_the_next_input), cmocka_unit_test(symbols_last_until_they_are_forgotten),
          cmocka_unit_test(included_files_come_from_the_handler),
          cmocka_unit_test(the_nvptx_helpers_refuse_an_amdgpu_module), cmocka_unit_test(lists_follow_the_options))
