// .amdhsa_kernel blocks: their bytes, symbols, errors and warnings, and the ELF header.
#include "support/bytes.h"
#include "tests/amdgpu/object/objects.h"

#define COUNTS "next_free_vgpr 8, next_free_sgpr 8"

// Its fields have ", " between them, and the first is on the block's second line.
static const char *block(const char *name, const char *fields) {
    return text_format(".amdhsa_kernel %s\n.amdhsa_%s\n.end_amdhsa_kernel\n", name,
                       text_replace(fields, ", ", "\n.amdhsa_"));
}

static const char *kernel(const char *code, const char *fields) {
    return text_format(".globl k\nk:\n%s\ns_endpgm\n.rodata\n.p2align 6\n%s", code, block("k", fields));
}

// The three sizes, RSRC3, RSRC1, RSRC2 and the properties.
static const char *words_of(slice object) {
    const char *bytes = section_of(object, ".rodata").data;
    return text_format("%x %x %x %x %x %x %x", bytes_load_32(bytes), bytes_load_32(bytes + 4), bytes_load_32(bytes + 8),
                       bytes_load_32(bytes + 44), bytes_load_32(bytes + 48), bytes_load_32(bytes + 52),
                       bytes_load_32(bytes + 56));
}

// The words are those that llvm-mc 22 gives.
TEST(every_field_has_its_bits) {
    static const char *const cases[][3] = {
        {"cpu=gfx900", "next_free_vgpr 0, next_free_sgpr 0", "0 0 0 0 ac0000 80 0"},
        {"cpu=gfx900 features=-xnack",
         "next_free_vgpr 256, next_free_sgpr 102, reserve_flat_scratch 0, group_segment_fixed_size 1, "
         "private_segment_fixed_size 2, kernarg_size 3, ieee_mode 0",
         "1 2 3 0 2c033f 80 0"},
        {"cpu=gfx906",
         "next_free_vgpr 9, next_free_sgpr 27, user_sgpr_private_segment_buffer 1, user_sgpr_dispatch_ptr 1, "
         "user_sgpr_queue_ptr 1, user_sgpr_kernarg_segment_ptr 1, user_sgpr_dispatch_id 1, "
         "user_sgpr_flat_scratch_init 1, user_sgpr_private_segment_size 1, "
         "system_sgpr_private_segment_wavefront_offset 1",
         "0 0 0 0 ac0102 9f 7f"},
        {"cpu=gfx908 features=-xnack",
         "next_free_vgpr 5, next_free_sgpr 8, reserve_vcc 0, reserve_flat_scratch 0, float_round_mode_32 1, "
         "float_round_mode_16_64 2, float_denorm_mode_32 3, float_denorm_mode_16_64 0, dx10_clamp 0, "
         "fp16_overflow 1",
         "0 0 0 0 4839001 80 0"},
        {"cpu=gfx90a features=+tgsplit",
         "next_free_vgpr 512, next_free_sgpr 13, accum_offset 256, user_sgpr_kernarg_preload_length 3, "
         "user_sgpr_kernarg_preload_offset 2, user_sgpr_count 9",
         "0 0 0 1003f ac00bf 92 1030000"},
        {"cpu=gfx942",
         "next_free_vgpr 9, next_free_sgpr 11, accum_offset 8, reserve_vcc 0, enable_private_segment 1, "
         "uses_dynamic_stack 1, system_sgpr_workgroup_id_x 0, system_sgpr_workgroup_id_z 1, "
         "system_sgpr_workgroup_info 1, system_vgpr_workitem_id 2",
         "0 0 0 1 ac0081 1601 800"},
        {"cpu=gfx1030",
         "next_free_vgpr 17, next_free_sgpr 100, exception_fp_ieee_invalid_op 1, exception_fp_ieee_div_zero 1, "
         "exception_fp_ieee_underflow 1, exception_int_div_zero 1",
         "0 0 0 0 e0ac0002 55000080 400"},
        {"cpu=gfx1100 features=+wavefrontsize64,+cumode",
         "next_free_vgpr 17, next_free_sgpr 1, shared_vgpr_count 3, inst_pref_size 63, memory_ordered 0, "
         "exception_fp_denorm_src 1, exception_fp_ieee_overflow 1, exception_fp_ieee_inexact 1",
         "0 0 0 3f3 80ac0004 2a000080 0"},
        {"cpu=gfx1201",
         "next_free_vgpr 256, next_free_sgpr 1, inst_pref_size 255, round_robin_scheduling 1, "
         "forward_progress 0, system_sgpr_workgroup_id_y 1",
         "0 0 0 ff0 602c001f 180 400"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        slice object = object_of(kernel("", cases[i][1]), cases[i][0]);
        assert_same_text(words_of(object), cases[i][2], cases[i][1]);
        assert_contains(assert_round_trip(object), ".amdhsa_kernel k");
    }
}

TEST(values_may_be_set_later) {
    const char *late = kernel("", "next_free_vgpr max(a,3), next_free_sgpr b+1, user_sgpr_queue_ptr c");
    const char *early = kernel("", "next_free_vgpr 41, next_free_sgpr 83, user_sgpr_queue_ptr 1");
    assert_string_equal(words_of(object_of(text_format("%s.set a, 41\n.set b, 2*a\nc = 1\n", late), "cpu=gfx900")),
                        words_of(object_of(early, "cpu=gfx900")));
    assert_contains(log_of(block("k", "next_free_vgpr 1, next_free_sgpr never"), "cpu=gfx900"),
                    "in:3:24: error: '.amdhsa_next_free_sgpr' must be a number");
    assert_contains(log_of(text_format("%sbig = 2\n", block("k", COUNTS ", ieee_mode big")), "cpu=gfx900"),
                    "in:4:19: error: '.amdhsa_ieee_mode' is 2, but must be from 0 to 1");
}

TEST(a_late_error_shows_the_macro_call) {
    const char *text =
        text_format(".macro describe n\n%s.endm\ndescribe 300\n", block("k", "next_free_vgpr \\n, next_free_sgpr 1"));
    assert_contains(log_of(text, "cpu=gfx900"), "in:7:1: note: ");
}

TEST(preloaded_arguments_count_as_sgprs) {
    const char *fields = "next_free_vgpr 0, next_free_sgpr 0, accum_offset 4, user_sgpr_kernarg_preload_length 9";
    slice object = object_of(kernel("", fields), "cpu=gfx942");
    assert_string_equal(words_of(object), "0 0 0 0 ac0040 92 90000");
    assert_contains(assert_round_trip(object), ".amdhsa_next_free_sgpr 10");
}

TEST(the_symbol_follows_its_kernel) {
    const char *facts = facts_of(object_of(kernel("", COUNTS), "cpu=gfx900"));
    assert_contains(facts, "symbol k info 10 other 3 at .text+0");
    assert_contains(facts, "symbol k.kd info 11 other 0 at .rodata+0 size 64");
    assert_contains(facts, "relocation .rodata+16 type 5 to k+16");
    slice hidden = object_of(text_format(".weak h\n.hidden h\nh: l: s_endpgm\n.rodata\n%s%s%s", block("h", COUNTS),
                                         block("l", COUNTS), block("elsewhere", COUNTS)),
                             "cpu=gfx900");
    assert_contains(facts_of(hidden), "symbol h.kd info 21 other 2");
    assert_contains(facts_of(hidden), "symbol l.kd info 1 other 0");
    assert_contains(facts_of(hidden), "symbol elsewhere.kd info 11 other 0");
    assert_int_equal(text_count(assert_round_trip(hidden), ".amdhsa_kernel"), 3);
}

TEST(one_mistake_gets_one_error) {
    static const char *const cases[][3] = {
        {"gfx900", "next_free_vgpr 1", "1:1: error: this kernel needs '.amdhsa_next_free_sgpr'"},
        {"gfx90a", COUNTS, "1:1: error: this kernel needs '.amdhsa_accum_offset'"},
        {"gfx900", "next_free_vgrp 1, next_free_sgpr 1", "descriptor; did you mean '.amdhsa_next_free_vgpr'?"},
        {"gfx900", COUNTS ", next_free_vgpr 8", "4:1: error: '.amdhsa_next_free_vgpr' is given twice"},
        {"gfx900", "next_free_vgpr 1 +, next_free_sgpr 1", "in:2:"},
        {"gfx900", "next_free_vgpr 257, next_free_sgpr 1",
         "2:24: error: '.amdhsa_next_free_vgpr' is 257, but gfx900 has 256"},
        {"gfx900", "next_free_vgpr 1, next_free_sgpr 103", "is 103, but gfx900 has 102 SGPRs"},
        {"gfx900", COUNTS ", kernarg_size -1", "is -1, but must be from 0 to 4294967295"},
        {"gfx900", COUNTS ", reserve_xnack_mask 0", "must be 1, to agree with the target's xnack setting"},
        {"gfx900", COUNTS ", user_sgpr_queue_ptr 1, user_sgpr_count 1",
         "is 1, but the user SGPRs that are enabled take 2"},
        {"gfx900", COUNTS ", wavefront_size32 1", "gfx900 has no '.amdhsa_wavefront_size32', which is only for gfx10"},
        {"gfx900", COUNTS ", accum_offset 4", "which is only for gfx90a"},
        {"gfx1030", COUNTS ", inst_pref_size 1", "which is only for gfx11 and later"},
        {"gfx1100", COUNTS ", inst_pref_size 64", "must be from 0 to 63"},
        {"gfx1100", COUNTS ", reserve_flat_scratch 1", "GPUs whose kernels set up flat scratch"},
        {"gfx1200", COUNTS ", ieee_mode 1", "GPUs before gfx12"},
        {"gfx90a", COUNTS ", accum_offset 6", "must be a multiple of 4 from 4 to 256"},
        {"gfx90a", COUNTS ", accum_offset 12", "is 12, which is past the 8 registers of next_free_vgpr"},
        {"gfx942", COUNTS ", accum_offset 4, user_sgpr_kernarg_preload_length 17", "there are 16 user SGPRs"},
        {"gfx942", COUNTS ", accum_offset 4, kernarg_size 8, user_sgpr_kernarg_preload_length 3", "reaches byte 12"},
        {"gfx1030", COUNTS ", shared_vgpr_count 1", "must be 0 in wave32"},
        {"gfx1030", "next_free_vgpr 250, next_free_sgpr 1, wavefront_size32 0, shared_vgpr_count 1", "is over 256"},
        {"gfx900 triple=amdgcn-amd-amdpal", COUNTS, "'.amdhsa_kernel' needs the triple amdgcn-amd-amdhsa"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *log = log_of(block("k", cases[i][1]), text_format("cpu=%s", cases[i][0]));
        assert_contains(log, cases[i][2]);
        require(text_count(log, "error:") == 1, "%s", log);
    }
}

TEST(a_block_must_be_whole) {
    const char *gpu = "cpu=gfx900";
    assert_contains(log_of(".amdhsa_kernel k\n.amdhsa_next_free_vgpr 1\n", gpu),
                    "in:1:1: error: this .amdhsa_kernel has no .end_amdhsa_kernel");
    assert_contains(log_of(".amdhsa_kernel k\ns_endpgm\n", gpu), "in:2:1: error: expected a field of the descriptor");
    assert_contains(log_of(".amdhsa_ieee_mode 1\n", gpu), "'.amdhsa_ieee_mode' belongs after .amdhsa_kernel");
    assert_contains(log_of(text_repeat(block("k", COUNTS), 2), gpu), "in:5:16: error: ");
    assert_contains(log_of(".amd_kernel_code_t\n", gpu), "is from code object version 2");
}

TEST(registers_past_the_descriptor_get_a_warning) {
    static const char *const cases[][4] = {
        {"gfx900", "v_mov_b32 v7, s7", COUNTS, ""},
        {"gfx900", "v_mov_b32 v8, 0", COUNTS,
         "7:16: warning: the kernel 'k' uses v8, but its descriptor gives it only 8 VGPRs"},
        {"gfx900", "s_mov_b64 s[16:17], vcc", COUNTS, "uses s17, but its descriptor gives it only 16 SGPRs"},
        {"gfx1030", "s_mov_b32 s99, 0", COUNTS, ""},
        {"gfx908", "v_accvgpr_write_b32 a8, 0", COUNTS, "uses a8, but its descriptor gives it only 8 AGPRs"},
        {"gfx90a", "v_accvgpr_write_b32 a3, v3", COUNTS ", accum_offset 4", ""},
        {"gfx90a", "v_accvgpr_write_b32 a4, 0", COUNTS ", accum_offset 4", "only 4 AGPRs"},
        {"gfx90a", "v_mov_b32 v4, 0", COUNTS ", accum_offset 4", ""},
        {"gfx900", "s_endpgm\n.type f,@function\nf: v_mov_b32 v99, 0", COUNTS, ""},
        {"gfx900", "s_endpgm\n.size k, 4\nv_mov_b32 v99, 0", COUNTS, ""},
        {"gfx900", "s_endpgm\nloop: v_mov_b32 v99, 0", COUNTS, "uses v99"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *log = log_of(kernel(cases[i][1], cases[i][2]), text_format("cpu=%s", cases[i][0]));
        assert_contains(log, cases[i][3]);
        require(text_count(log, "warning:") == (*cases[i][3] != 0), "%s: %s", cases[i][1], log);
    }
}

TEST(the_header_names_the_target) {
    static const char *const cases[][3] = {
        {"", "cpu=gfx906", "abi 64 version 4 flags 52f"},
        {".amdhsa_code_object_version 4", "cpu=gfx90a features=+xnack,-sramecc", "abi 64 version 2 flags b3f"},
        {".amdhsa_code_object_version 5", "cpu=gfx1100", "abi 64 version 3 flags 41"},
        {"", "cpu=gfx11-generic", "abi 64 version 4 flags 1000054"},
        {"", "cpu=gfx906 triple=amdgcn-amd-amdpal", "abi 65 version 0 flags 32f"},
        {"", "cpu=gfx906 triple=amdgcn-mesa-mesa3d features=-xnack,-sramecc", "abi 66 version 0 flags 2f"},
        {"", "cpu=gfx900 triple=amdgcn--", "abi 0 version 0 flags 12c"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        slice object = object_of(text_format("%s\ns_endpgm\n", cases[i][0]), cases[i][1]);
        assert_contains(facts_of(object), text_format("header %s section", cases[i][2]));
        assert_round_trip(object);
    }
    assert_contains(log_of(".amdhsa_code_object_version 3\n", "cpu=gfx900"), "1:29: error: the code object version");
    assert_contains(log_of(".amdhsa_code_object_version 5\n", "cpu=gfx11-generic"), "needs code object version 6");
}

RUN_TESTS(cmocka_unit_test(every_field_has_its_bits), cmocka_unit_test(values_may_be_set_later),
          cmocka_unit_test(a_late_error_shows_the_macro_call), cmocka_unit_test(preloaded_arguments_count_as_sgprs),
          cmocka_unit_test(the_symbol_follows_its_kernel), cmocka_unit_test(one_mistake_gets_one_error),
          cmocka_unit_test(a_block_must_be_whole), cmocka_unit_test(registers_past_the_descriptor_get_a_warning),
          cmocka_unit_test(the_header_names_the_target))
