// Descriptors and metadata from MIR. The wanted values are those that llc 22 gives for the same functions.
#include "tests/amdgpu/object/objects.h"

#define HSA "input=mir triple=amdgcn-amd-amdhsa "
#define PAL "input=mir triple=amdgcn-amd-amdpal "
#define KERNEL "define amdgpu_kernel void @f"
#define BODY " { ret void }\n"
#define NO_HIDDEN " \"amdgpu-no-implicitarg-ptr\" "
#define VERSION(number) "!llvm.module.flags = !{!9}\n!9 = !{i32 1, !\"amdhsa_code_object_version\", i32 " #number "}\n"
#define PAL_3(minor) "!amdgpu.pal.metadata.msgpack = !{!9}\n!9 = !{!\"\\81\\AEamdpal.version\\92\\03\\0" #minor "\"}\n"

// The function is @f, and `info` is its machineFunctionInfo in one line.
static const char *module(const char *ir, const char *info) {
    return text_format("--- |\n  %s\n...\n---\nname: f\nmachineFunctionInfo: {%s}\nbody: |\n  bb.0:\n"
                       "    $vgpr2 = V_MOV_B32_e32 $sgpr4, implicit $exec\n    S_ENDPGM 0\n",
                       text_replace(ir, "\n", "\n  "), info);
}

// The listing, with the prefix of a descriptor's fields left out.
static const char *described(const char *ir, const char *info, const char *options) {
    return text_replace(output_of(slice_of(module(ir, info)), options, MCL_ASSEMBLY).data, ".amdhsa_", "");
}

TEST(explicit_arguments) {
    const char *text = described(
        KERNEL
        "(i8 %c, ptr addrspace(1) noalias readonly %in, ptr addrspace(3) align 8 %tile, "
        "ptr addrspace(4) byref([3 x i16]) align 32 %s, ptr addrspace(4) %picture, ptr addrspace(1) %p)" NO_HIDDEN
        "!kernel_arg_type !0 !kernel_arg_base_type !0 !kernel_arg_type_qual !1 !kernel_arg_access_qual !2" BODY
        "!0 = !{!\"char\", !\"float*\", !\"int*\", !\"struct s\", !\"image2d_t\", !\"int\"}\n"
        "!1 = !{!\"\", !\"restrict const\", !\"volatile\", !\"\", !\"\", !\"pipe\"}\n"
        "!2 = !{!\"none\", !\"none\", !\"none\", !\"none\", !\"write_only\", !\"read_only\"}\n",
        "", HSA "cpu=gfx900");
    assert_contains(text, ".args: - .name: c .offset: 0 .size: 1 .type_name: char .value_kind: by_value "
                          "- .actual_access: read_only .address_space: global .is_const: true .is_restrict: true "
                          ".name: in .offset: 8 .size: 8 .type_name: \"float*\" .value_kind: global_buffer "
                          "- .address_space: local .is_volatile: true .name: tile .offset: 16 .pointee_align: 8 "
                          ".size: 4 .type_name: \"int*\" .value_kind: dynamic_shared_pointer "
                          "- .name: s .offset: 32 .size: 6 .type_name: \"struct s\" .value_kind: by_value "
                          "- .access: write_only .name: picture .offset: 40 .size: 8 .type_name: image2d_t "
                          ".value_kind: image "
                          "- .access: read_only .is_pipe: true .name: p .offset: 48 .size: 8 .type_name: int "
                          ".value_kind: pipe .group_segment_fixed_size: 0 "
                          ".kernarg_segment_align: 32 .kernarg_segment_size: 56");
    assert_contains(text, "kernarg_size 56");
}

TEST(hidden_arguments) {
    const char *text = described(KERNEL "(i32 %x) \"amdgpu-no-default-queue\"" BODY VERSION(400), "", HSA "cpu=gfx900");
    assert_contains(text, "- .offset: 32 .size: 8 .value_kind: hidden_hostcall_buffer "
                          "- .offset: 40 .size: 8 .value_kind: hidden_none "
                          "- .offset: 48 .size: 8 .value_kind: hidden_completion_action");
    assert_contains(text, ".kernarg_segment_size: 64");
    assert_contains(text, "amdhsa.version: - 1 - 1");
    assert_lacks(text, ".uses_dynamic_stack");

    text = described(KERNEL "(ptr addrspace(3) %x) \"amdgpu-no-heap-ptr\"" BODY
                            "!llvm.printf.fmts = !{!0}\n!0 = !{!\"1:1:4:%d;\"}\n",
                     "argumentInfo: {queuePtr: {reg: $sgpr0_sgpr1}}", HSA "cpu=gfx900");
    assert_contains(text, "- .offset: 80 .size: 8 .value_kind: hidden_printf_buffer");
    assert_contains(text, "- .offset: 128 .size: 4 .value_kind: hidden_dynamic_lds_size "
                          "- .offset: 208 .size: 8 .value_kind: hidden_queue_ptr");
    assert_contains(text, "amdhsa.printf: - !str \"1:1:4:%d;\"");
    assert_lacks(text, "hidden_heap_v1");
}

TEST(what_the_front_end_says) {
    const char *text = described(
        "@handle = addrspace(1) global i64 0, section \".amdgpu.kernel.runtime.handle\"\n" KERNEL "()" NO_HIDDEN
        "\"uniform-work-group-size\"=\"true\" \"amdgpu-max-num-workgroups\"=\"0,2,4294967295\" \"device-init\" "
        "\"amdgpu-flat-work-group-size\"=\"64,128\" \"amdgpu-cluster-dims\"=\"2,2,1\" "
        "!reqd_work_group_size !0 !work_group_size_hint !0 !vec_type_hint !1 !associated !3" BODY
        "!opencl.ocl.version = !{!2}\n!0 = !{i32 64, i32 2, i32 1}\n!1 = !{<4 x i16> poison, i32 0}\n"
        "!2 = !{i32 2, i32 0}\n!3 = !{ptr addrspace(1) @handle}\n",
        "hasSpilledVGPRs: true", HSA "cpu=gfx1100");
    assert_contains(text, ".args: [] .cluster_dims: - 2 - 2 - 1 .device_enqueue_symbol: handle");
    assert_contains(text,
                    ".kind: init .language: \"OpenCL C\" .language_version: - 2 - 0 .max_flat_workgroup_size: 128 "
                    ".max_num_workgroups_y: 2 .name: f");
    assert_contains(text, ".reqd_workgroup_size: - 64 - 2 - 1 .sgpr_count: 5 .sgpr_spill_count: 0 .symbol: f.kd "
                          ".uniform_work_group_size: 1 .uses_dynamic_stack: false .vec_type_hint: ushort4 "
                          ".vgpr_count: 3 .wavefront_size: 32 .workgroup_processor_mode: 1 .workgroup_size_hint:");
}

TEST(inputs_and_modes) {
    const char *info = "ldsSize: 96, mode: {ieee: false, fp32-output-denormals: false}, argumentInfo: {"
                       "dispatchPtr: {reg: $sgpr0_sgpr1}, workGroupIDX: {reg: $sgpr14}, workGroupIDZ: {reg: $sgpr15}, "
                       "workItemIDY: {reg: $vgpr0, mask: 1047552}}";
    const char *text = described(KERNEL "()" BODY, info, HSA "cpu=gfx1100");
    assert_contains(text, "group_segment_fixed_size 96");
    assert_contains(text, "user_sgpr_count 14 user_sgpr_dispatch_ptr 1");
    assert_contains(text, "id_x 1 system_sgpr_workgroup_id_y 0 system_sgpr_workgroup_id_z 1 "
                          "system_sgpr_workgroup_info 0 system_vgpr_workitem_id 1");
    assert_contains(text, "float_denorm_mode_32 1 float_denorm_mode_16_64 3 dx10_clamp 1 ieee_mode 0");

    const char *printed = output_of(slice_of(module(KERNEL "()" BODY, info)), HSA "cpu=gfx1100", MCL_MIR).data;
    assert_contains(printed, "dispatchPtr: { reg: '$sgpr0_sgpr1' }");
    assert_true(slice_equal(object_of(printed, HSA "cpu=gfx1100"),
                            object_of(module(KERNEL "()" BODY, info), HSA "cpu=gfx1100")));

    text = described(KERNEL "() \"amdgpu-no-workgroup-id-y\" \"amdgpu-no-cluster-id-y\"" BODY, "", HSA "cpu=gfx1200");
    assert_contains(text, "user_sgpr_kernarg_segment_ptr 1");
    assert_contains(text, "id_x 1 system_sgpr_workgroup_id_y 0 system_sgpr_workgroup_id_z 1");
}

TEST(registers_are_padded_to_limit_waves) {
    static const char *const cases[][3] = {
        {"gfx900", "", "sgprs=9 vgprs=3 agprs=0 shared_bytes=0 stack_bytes=0 code_bytes=8 occupancy=10"},
        {"gfx900", "\"amdgpu-waves-per-eu\"=\"4,5\"", "sgprs=102 vgprs=41"},
        {"gfx900", "\"amdgpu-waves-per-eu\"=\"1,2\"", "sgprs=9 vgprs=3"}, // too few for 1024 work-items
        {"gfx90a", "\"amdgpu-waves-per-eu\"=\"1,2\" \"amdgpu-flat-work-group-size\"=\"1,256\"", "sgprs=102 vgprs=169"},
        {"gfx1030", "\"amdgpu-lds-size\"=\"40000\" \"amdgpu-flat-work-group-size\"=\"256,256\"", "sgprs=5 vgprs=145"},
        {"gfx1100", "\"amdgpu-waves-per-eu\"=\"8,9\"", "sgprs=5 vgprs=145"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *text = module(text_format(KERNEL "() %s" BODY, cases[i][1]), "");
        assert_contains(statistics_of(slice_of(text), text_format(HSA "cpu=%s", cases[i][0])), cases[i][2]);
    }
}

#define PIXEL "define amdgpu_ps void @f()" BODY
#define PIXEL_INFO "psInputAddr: 3, psInputEnable: 2, ldsSize: 1500, mode: {ieee: false}"

TEST(pal_2_in_both_formats) {
    assert_contains(described(PIXEL, PIXEL_INFO, PAL "cpu=gfx1100"),
                    ".ps: .entry_point: _amdgpu_ps_main .entry_point_symbol: f .scratch_memory_size: 0 "
                    ".sgpr_count: 0x5 .vgpr_count: 0x3 .registers: '0x2c0a (SPI_SHADER_PGM_RSRC1_PS)': 0x22f0000 "
                    "'0x2c0b (SPI_SHADER_PGM_RSRC2_PS)': 0x200 '0xa1b3 (SPI_PS_INPUT_ENA)': 0x2 "
                    "'0xa1b4 (SPI_PS_INPUT_ADDR)': 0x3 '0xa1b6 (SPI_PS_IN_CONTROL)': 0x8000");
    const char *text =
        described(PIXEL "!amdgpu.pal.metadata = !{!0}\n!0 = !{i32 11275, i32 64}\n", PIXEL_INFO, PAL "cpu=gfx900");
    assert_contains(text, "0x2c0b,0x340 ; SPI_SHADER_PGM_RSRC2_PS");
    assert_contains(text, "0x10000026,0x3");
    assert_contains(described("define amdgpu_gfx void @f()" BODY, "", PAL "cpu=gfx900"),
                    ".shader_functions: f: .backend_stack_size: 0 .lds_size: 0 .sgpr_count: 0x9");
}

TEST(pal_3_names_its_settings) {
    const char *text = described(PIXEL PAL_3(0), PIXEL_INFO, PAL "cpu=gfx1100");
    assert_contains(text, ".graphics_registers: .ps_extra_lds_size: 0x800 .spi_ps_input_addr:");
    assert_contains(text, ".persp_pull_model_ena: false .persp_sample_ena: true");
    assert_contains(text, ".forward_progress: true .ieee_mode: false .lds_size: 0x600 .mem_ordered: true");
    assert_lacks(text, "SPI_");
    text = described("define amdgpu_cs void @f()" BODY PAL_3(6),
                     "dynamicVGPRBlockSize: 16, scratchReservedForDynamicVGPRs: 448", PAL "cpu=gfx1200");
    assert_contains(text, ".compute_registers: .dynamic_vgpr_en: true");
    assert_contains(text, ".debug_mode: false .dynamic_vgpr_saved_count: 0x70 .entry_point_symbol: f .excp_en: 0");
}

TEST(mesa_gets_a_section) {
    slice object = object_of(module(PIXEL, PIXEL_INFO), "input=mir triple=amdgcn-mesa-mesa3d cpu=gfx900");
    static const uint32_t wanted[] = {0xB028, 0x40, 0x286E8, 0, 0xB02C, 0x300, 0x286CC, 2, 0x286D0, 3, 4, 0, 8, 0};
    assert_int_equal(section_of(object, ".AMDGPU.config").size, sizeof wanted);
    assert_memory_equal(section_of(object, ".AMDGPU.config").data, wanted, sizeof wanted);
    object = object_of(module(KERNEL "()" BODY, ""), "input=mir triple=amdgcn-- cpu=gfx900");
    assert_contains(listing_of(object), ".long 0x0000b848, 0x00af0040, 0x0000b84c");
}

TEST(what_cannot_be_launched_or_read) {
    static const char *const cases[][4] = {
        {HSA, KERNEL "()" BODY, "ldsSize: 65540",
         "2:29: error: 'f' needs 65540 bytes of LDS, but gfx900 gives at most 65536"},
        {HSA, KERNEL "()" BODY, "numKernargPreloadSGPRs: 2",
         "asks for user_sgpr_kernarg_preload_length, which gfx900 lacks"},
        {HSA, KERNEL "()" BODY, "numWaveDispatchSGPRs: 200", "can't be launched: its next_free_sgpr is 200"},
        {HSA, KERNEL "()" BODY, "ldsSise: 1", "unknown key 'ldsSise'; did you mean 'ldsSize'?"},
        {HSA, KERNEL "()" BODY, "ldsSize: 1, ldsSize: 2", "the key 'ldsSize' is given twice"},
        {HSA, KERNEL "()" BODY, "argumentInfo: {queuePtr: {reg: s4}}", "expected a register"},
        {HSA, KERNEL "()" BODY, "argumentInfo: {queuePtr: {reg: $sgpr300}}", "the SGPRs are $sgpr0 to $sgpr105"},
        {HSA, KERNEL "() \"amdgpu-waves-per-eu\"=\"x\"" BODY, "",
         "\"amdgpu-waves-per-eu\" takes 32-bit numbers, not 'x'"},
        {HSA, KERNEL "() \"amdgpu-flat-work-group-size\"=\"1\"" BODY, "", "takes 2 numbers"},
        {HSA, KERNEL "() !reqd_work_group_size !{i32 1}" BODY, "", "this node must have 3 integers"},
        {HSA, KERNEL "() !vec_type_hint !{}" BODY, "", "a vec_type_hint is a value and an integer"},
        {HSA, KERNEL "([5000000000 x i8] %big)" BODY, "", "the kernel's arguments are over 4 GiB"},
        {HSA, KERNEL "()" BODY VERSION(300), "", "amdhsa_code_object_version must be 400, 500 or 600"},
        {HSA, PIXEL, "", "amdhsa can't start an amdgpu_ps shader"},
        {PAL, PIXEL "!amdgpu.pal.metadata = !{!{i32 1}}\n", "", "must be pairs of 32-bit integers"},
        {PAL, PIXEL "!amdgpu.pal.metadata.msgpack = !{!{!\"\\81\"}}\n", "",
         "the PAL metadata in this node is cut short"},
        {"input=mir triple=amdgcn-mesa-mesa3d ", KERNEL "()" BODY, "", "a kernel for mesa3d needs the header"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(log_of(module(cases[i][1], cases[i][2]), text_format("%scpu=gfx900", cases[i][0])),
                        cases[i][3]);
}

RUN_TESTS(cmocka_unit_test(explicit_arguments), cmocka_unit_test(hidden_arguments),
          cmocka_unit_test(what_the_front_end_says), cmocka_unit_test(inputs_and_modes),
          cmocka_unit_test(registers_are_padded_to_limit_waves), cmocka_unit_test(pal_2_in_both_formats),
          cmocka_unit_test(pal_3_names_its_settings), cmocka_unit_test(mesa_gets_a_section),
          cmocka_unit_test(what_cannot_be_launched_or_read))
