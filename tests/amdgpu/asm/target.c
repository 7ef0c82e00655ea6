// Where the triple, the GPU and its features come from, and the symbols and lists that depend on them.
#include "tests/amdgpu/asm/files.h"

#define TARGET(id) ".amdgcn_target \"amdgcn-amd-" id "\"\n"

enum { GFX900_FLAGS = 0x12C, GFX90A = 0x3F, XNACK_OFF = 0x200, XNACK_ON = 0x300, SRAMECC_ANY = 0x400 };
enum { HSA = 64, PAL = 65 };

static made assembled(const char *source, const char *options) {
    return make(slice_of(source), text_format("target=amdgpu input=asm %s", options), MCL_OBJECT);
}

static const mc_object *object_with(const char *source, const char *options) {
    made result = assembled(source, options);
    require(result.status == MCL_OK, "%s", result.log);
    return read_object(result.bytes);
}

static const char *text_with(const char *source, const char *options) {
    const mc_section *text = mc_find_section(object_with(source, options), SLICE(".text"));
    return hex_of((slice){text->data, text->size});
}

TEST(the_source_names_the_target) {
    assert_int_equal(object_with(TARGET("amdhsa--gfx90a:xnack+"), "")->flags, GFX90A | XNACK_ON | SRAMECC_ANY);
    assert_int_equal(object_with(TARGET("amdhsa--gfx90a:xnack+"), "cpu=gfx90a")->flags,
                     GFX90A | XNACK_ON | SRAMECC_ANY);
    assert_int_equal(object_with("", "cpu=gfx900")->os_abi, HSA);
    assert_int_equal(object_with("s_endpgm\n.amd_amdgpu_isa \"amdgcn-amd-amdpal--gfx900\"", "")->os_abi, PAL);
    assert_string_equal(text_with(".byte .amdgcn.gfx_generation_stepping\n" TARGET("amdhsa--gfx90a"), ""), "0a");
}

TEST(a_condition_may_choose_it) {
    const char *source = ".if 0\n" TARGET("amdhsa--gfx90a") ".else\n" TARGET("amdhsa--gfx900") ".endif\ns_endpgm";
    assert_int_equal(object_with(source, "")->flags, GFX900_FLAGS);
}

TEST(the_options_win) {
    const char *source = TARGET("amdhsa--gfx90a:xnack+");
    assert_int_equal(object_with(source, "features=-xnack")->flags, GFX90A | XNACK_OFF | SRAMECC_ANY);
    assert_int_equal(object_with(source, "triple=amdgcn-amd-amdpal")->os_abi, PAL);
    assert_int_equal(object_with(source, "cpu=gfx900")->flags, GFX900_FLAGS);
    assert_contains(assembled(source, "cpu=gfx900").log, "in.s:1:36: warning: the options choose gfx900");
    assert_contains(make(object_of(""), "cpu=gfx90a", MCL_OBJECT).log, "in.s is for gfx900, not for gfx90a");
}

TEST(a_listing_records_its_features) {
    const char *compare = TARGET("amdhsa--gfx1030") "v_cmp_eq_u32 vcc, 0, v0";
    assert_int_equal(assembled(compare, "").status, MCL_BAD_INPUT);
    assert_string_equal(text_with(text_format("; features: +wavefrontsize64\n%s", compare), ""), "8000847d");
}

static void assert_one_error(const char *source, const char *words) {
    const char *log = assembled(source, "").log;
    assert_contains(log, words);
    assert_int_equal(text_count(log, "error: "), 1);
}

TEST(a_target_that_is_missing_or_wrong) {
    assert_one_error("\ns_nop 0\ns_nop 0", "in.s:2:1: error: the GPU is not known");
    assert_one_error(".long 1", "in.s:1:1: error: the GPU is not known");
    assert_one_error(".long extrasgprs(1, 1, 1)", "in.s:1:7: error: the GPU is not known");
    assert_one_error(TARGET("amdhsa--gfx500") "s_nop 0", "gfx90a");
    assert_one_error(TARGET("amdhsa--gfx900:sramecc+"), "no sramecc setting");
    assert_one_error(".amdgcn_target \"gfx900\"", "expected a target such as");
    assert_one_error(TARGET("amdhsa--gfx900") TARGET("amdhsa--gfx906"), "in.s:2:17: error: an earlier");
}

TEST(registers_are_counted) {
    const char *counts = ".byte .amdgcn.next_free_vgpr, .amdgcn.next_free_sgpr\n";
    const char *source = text_format(".section x\nv_mov_b32 v3, s4\ns_mov_b64 vcc, ttmp[8:9]\n.text\n%s"
                                     ".amdgcn.next_free_vgpr = 0\n.section x\nv_mov_b32 v1, 0\n.text\n%s",
                                     counts, counts);
    assert_string_equal(text_with(source, "cpu=gfx900"), "04050205");
    assert_string_equal(text_with(".section x\nv_mov_b32 v3, s4\nv_accvgpr_write_b32 a5, 0\n.text\n"
                                  ".byte .kernel.sgpr_count, .kernel.vgpr_count, .kernel.agpr_count\n"
                                  ".byte .option.machine_version_major",
                                  "cpu=gfx90a triple=amdgcn-amd-amdpal"),
                        "050a0609");
    assert_contains(assembled(".amdgcn.next_free_vgpr = x\nv_mov_b32 v0, 0", "cpu=gfx900").log, "must be a number");
}

static void keep_opcode(void *user, const mcl_opcode_info *opcode) {
    const char **lines = user;
    if (strcmp(opcode->name, "s_and_not1_b32") == 0 || strcmp(opcode->name, "v_mfma_f32_4x4x1f32") == 0)
        *lines = text_format("%s%s (%s) on %s\n", *lines, opcode->name, opcode->aliases, opcode->needs);
}

TEST(opcodes_are_listed_for_a_gpu) {
    mcl_context *context = context_with("cpu=gfx1100");
    const char *lines = "";
    assert_int_equal(mcl_list_opcodes(context, keep_opcode, (void *)&lines), MCL_OK);
    mcl_destroy_context(context);
    assert_contains(lines, "s_and_not1_b32 (s_andn2_b32) on gfx1100");
    assert_int_equal(text_count(lines, "\n"), 1);
}

static void keep_pseudo(void *user, const mcl_opcode_info *opcode) {
    if (strcmp(opcode->name, "V_FMAC_F32_e32") == 0)
        *(const char **)user = text_format("%s on %s\n%s", opcode->syntax, opcode->needs, opcode->operands);
}

TEST(the_opcodes_of_mir_are_listed) {
    mcl_context *context = context_with("cpu=gfx1100");
    const char *entry = "";
    assert_int_equal(mcl_list_opcodes(context, keep_pseudo, (void *)&entry), MCL_OK);
    mcl_destroy_context(context);
    assert_contains(entry, "v_fmac_f32_e32 on gfx906");
    assert_contains(entry, "$3 (src2): a register, the same as $0");
}

TEST(a_form_that_does_not_fit_declares_no_symbol) {
    lowering result = lower_text("buffer_load_dword off, s[0:3], s0 lds\n", "cpu=gfx1030 input=asm");
    mcl_context *context = context_with("cpu=gfx1030 input=asm");
    mcl_output object;
    assert_int_equal(mcl_lower(context, "in.s", result.output, strlen(result.output), MCL_OBJECT, &object), MCL_OK);
    assert_null(slice_find((slice){object.data, object.size}, SLICE("lds")));
    mcl_destroy_context(context);
}

TEST(a_mask_that_does_not_fit_is_cut_only_unchecked) {
    const char *code = "v_mov_b32_dpp v0, v1 row_shr:1 row_mask:0x12\n";
    assert_contains(lower_text(code, "cpu=gfx942 input=asm").log, "row_mask must be from 0 to 15");
    assert_contains(lower_text(code, "cpu=gfx942 input=asm unchecked=true").output, "row_mask:0x2");
}

RUN_TESTS(cmocka_unit_test(the_source_names_the_target), cmocka_unit_test(a_condition_may_choose_it),
          cmocka_unit_test(the_options_win), cmocka_unit_test(a_listing_records_its_features),
          cmocka_unit_test(a_target_that_is_missing_or_wrong), cmocka_unit_test(registers_are_counted),
          cmocka_unit_test(opcodes_are_listed_for_a_gpu), cmocka_unit_test(the_opcodes_of_mir_are_listed),
          cmocka_unit_test(a_form_that_does_not_fit_declares_no_symbol),
          cmocka_unit_test(a_mask_that_does_not_fit_is_cut_only_unchecked))
