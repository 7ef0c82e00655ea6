// What is worked out for llc's MIR: merged declarations, the module's header, decorations and capabilities.
#include "tests/spirv/common.h"

#define KERNEL "target=spirv triple=spirv64"
#define SHADER "target=spirv triple=spirv1.6-unknown-vulkan"
#define KERNEL_F "define spir_kernel void @f()"
#define BODY " { ret void }"

static const char *assembly_of(const char *lines, const char *options) {
    return ptx_of(text_replace(LLC_FUNCTION("f", "~"), "~", lines), options);
}

TEST(the_triple_gives_the_version_and_the_models) {
    assert_contains(assembly_of("", "target=spirv"),
                    "spv1.4 OpCapability Addresses OpCapability Kernel OpCapability Linkage");
    assert_contains(assembly_of("", "triple=spirv32v1.2"), "Version: 1.2");
    assert_contains(assembly_of("", "triple=spirv32v1.2"), "Physical32 OpenCL OpSource OpenCL_CPP 100000");
    assert_contains(assembly_of("", SHADER), "OpMemoryModel Logical GLSL450 OpSource Unknown 0");
    assert_contains(mir_of(LLC_FUNCTION("f", ""), "triple=spirv64-amd-amdhsa"), "spirv: 1.6 generator: 0x0000FFFF");
    assert_contains(
        ptx_of(LLC_MODULE("define void @f() \"hlsl.shader\"=\"pixel\"" BODY, "OpEntryPoint 4, %0, 102"), KERNEL),
        "GLSL450 OpEntryPoint Fragment %4 \"f\" OpExecutionMode %4 OriginUpperLeft");
}

TEST(metadata) {
    const char *text = ptx_of(
        LLC_MODULE(KERNEL_F
                   " !work_group_size_hint !{i32 4} !max_work_group_size !{i32 1, i32 2, i32 3}" BODY "\n"
                   "  !spirv.MemoryModel = !{!{i32 1, i32 2}}\n"
                   "  !spirv.ExecutionMode = !{!{ptr @f, i32 4459, i32 16}}\n"
                   "  !opencl.ocl.version = !{!{i32 1, i32 2}}\n"
                   "  !opencl.used.extensions = !{!{!\"cl_a\"}, !{!\"cl_a\", !\"cl_b\"}}\n"
                   "  @text = private constant [3 x i8] c\"hi\\00\"\n"
                   "  @llvm.global.annotations = appending global [1 x {ptr, ptr}] [{ptr, ptr} {ptr @f, ptr @text}]",
                   LLC_KERNEL_ENTRY),
        KERNEL " features=+SPV_INTEL_kernel_attributes");
    assert_contains(text, "OpCapability DenormPreserve OpCapability KernelAttributesINTEL");
    assert_contains(text, "OpMemoryModel Physical32 OpenCL");
    assert_contains(
        text,
        "%5 DenormPreserve 16 OpExecutionMode %5 LocalSizeHint 4 1 1 OpExecutionMode %5 MaxWorkgroupSizeINTEL 1 2 3");
    assert_contains(text, "OpSourceExtension \"cl_a\" OpSourceExtension \"cl_b\" OpSource OpenCL_C 102000");
    assert_contains(text, "OpDecorate %5 UserSemantic \"hi\"");
    assert_lacks(text, "ContractionOff");
}

TEST(an_interface_has_only_inputs_and_outputs_before_1_4) {
    const char *lines = LLC_KERNEL_ENTRY NL "%4:type = OpTypePointer 5, %3" NL "%5:pid = OpVariable %4, 5" NL
                                            "%6:type = OpTypePointer 1, %3" NL "%7:pid = OpVariable %6, 1";
    assert_contains(assembly_of(lines, "triple=spirv64v1.3"), "\"f\" %8 OpExecutionMode");
    assert_contains(assembly_of(lines, "triple=spirv64v1.4"), "\"f\" %6 %8 OpExecutionMode");
}

TEST(declarations_merge_unless_their_decorations_or_names_differ) {
#define DECLARATIONS(id, name)                                                                                         \
    "%4:iid = OpSpecConstant %3, 9" NL "OpDecorate %4, 1, " id NL "%5:type = OpTypePointer 5, %3" NL                   \
    "%6:pid = OpVariable %5, 5" NL "OpName %6, " name
    const char *text = ptx_of(LLC_FUNCTION("f", DECLARATIONS("1", "97")) LLC_FUNCTION("g", DECLARATIONS("1", "98"))
                                  LLC_FUNCTION("h", DECLARATIONS("2", "97")),
                              KERNEL);
    assert_int_equal(text_count(text, "OpTypeInt"), 1);
    assert_int_equal(text_count(text, "OpSpecConstant"), 2);
    assert_int_equal(text_count(text, "SpecId"), 2);
    assert_int_equal(text_count(text, "OpVariable"), 2);
    assert_int_equal(text_count(text, "OpName"), 2);
}

TEST(llc_s_spellings) {
    const char *text =
        assembly_of("%4:type = UNKNOWN_type 21, 32, 1" NL "%5:iid(s64) = OpConstantI %4, -2" NL
                    "DBG_VALUE float 1.0, $noreg" NL "KILL %5" NL "OpExtension 67" NL "OpCapability 11" NL
                    "OpName %99, 97" NL "dead %6:iid = exact OpSDivS %4, killed %5, %5, debug-location !7" NL
                    "%7:fid = nofpexcept OpStrictFAddV %3, %5, %5 :: (load (s32))" NL
                    "%8:iid = OpSelectVIVCond %4, %5, %5, %5" NL "OpBranch %bb.2\n  bb.1:\n"
                    "  bb.2.a: b (address-taken): ; comment" NL "successors: %bb.1",
                    KERNEL);
    assert_contains(text, "OpCapability Int64");
    assert_contains(text, "OpName %12 \"a: b\" %2 = OpTypeVoid");
    assert_contains(text, "%5 = OpTypeInt 32 1 %6 = OpConstant %5 -2");
    assert_contains(
        text, "OpSDiv %5 %6 %6 %10 = OpFAdd %4 %6 %6 %11 = OpSelect %5 %6 %6 %6 OpBranch %12 %12 = OpLabel OpReturn");
}

TEST(a_phi_takes_its_type_through_other_phis) {
    assert_contains(assembly_of("%5:iid = PHI %6, %bb.0" NL "%6:iid = PHI %5, %bb.0, %7, %bb.0" NL
                                "%7:iid = PHI %7, %bb.0, %4, %bb.0" NL "%4:iid = OpUndef %3",
                                KERNEL),
                    "%8 = OpPhi %4 %9 %7 %9 = OpPhi %4 %8 %7 %10 %7 %10 = OpPhi %4 %10 %7 %5 %7");
}

TEST(flags_are_decorations_where_llc_makes_them_so) {
    const char *lines = "%4:iid = OpUndef %3" NL "%5:iid = nuw nsw OpIMulS %3, %4, %4" NL
                        "%6:iid = nuw nsw OpShiftLeftLogicalS %3, %4, %4" NL "%7:fid = nsz reassoc OpFDivS %3, %4, %4";
    assert_lacks(assembly_of(lines, KERNEL), "OpDecorate");
    assert_contains(assembly_of(lines, "triple=spirv64-unknown-opencl"),
                    "OpSource OpenCL_CPP 100000 OpDecorate %10 FPFastMathMode NSZ|Fast");
    const char *text = assembly_of(lines, "triple=spirv64v1.3 features=+SPV_KHR_no_integer_wrap_decoration");
    assert_contains(text, "OpExtension \"SPV_KHR_no_integer_wrap_decoration\"");
    assert_contains(text, "%8 NoSignedWrap OpDecorate %8 NoUnsignedWrap OpDecorate %9 NoSignedWrap %2 =");
    assert_lacks(assembly_of(lines, "triple=spirv64-amd-amdhsa features=-SPV_KHR_no_integer_wrap_decoration"), "Wrap");
}

#define VALUE_OF(type) "%4:type = " type NL "%5:iid = OpUndef %4" NL
#define IMAGE(dim_to_format) VALUE_OF("OpTypeImage %3, " dim_to_format)
#define INDEX(element, array, more)                                                                                    \
    "%4:type = " element NL "%5:type = " array NL "%6:type = OpTypePointer 0, %5" NL "%7:pid = OpVariable %6, 0" NL    \
    "%8:type = OpTypePointer 0, %4" NL "%9:iid = OpUndef %3" NL "%10:pid = OpAccessChain %8, %7, %9" NL more
#define SIZED "OpTypeArray %4, %9"

TEST(capabilities_and_extensions) {
    static const struct {
        const char *options, *lines, *needs;
    } rows[] = {
        {KERNEL, "%4:type = OpTypeInt 16, 0", "Int16"},
        {KERNEL, "%4:type = OpTypeInt 4, 0", "ArbitraryPrecisionIntegers"},
        {KERNEL, "%4:type = OpTypeFloat 16" NL "%5:type = OpTypePointer 8, %4", "Float16 Float16Buffer GenericPointer"},
        {KERNEL, "%4:type = OpTypeVector %3, 8", "Vector16"},
        {KERNEL, "%4:type = OpTypeSampler", "ImageBasic"},
        {KERNEL, IMAGE("0, 0, 0, 0, 0, 0, 2"), "Sampled1D ImageReadWrite"},
        {SHADER, IMAGE("0, 0, 0, 0, 2, 0"), "Image1D"},
        {SHADER, IMAGE("1, 0, 1, 1, 2, 0"), "StorageImageMultisample ImageMSArray"},
        {SHADER, IMAGE("3, 0, 1, 0, 1, 0"), "SampledCubeArray"},
        {SHADER, IMAGE("4, 0, 0, 0, 1, 0") "%6:vid = OpImageQuerySize %3, %5", "SampledRect ImageQuery"},
        {SHADER, IMAGE("1, 0, 0, 0, 2, 0") "%6:vid = OpImageRead %3, %5, %5", "StorageImageReadWithoutFormat"},
        {SHADER, IMAGE("1, 0, 0, 0, 2, 6") "OpImageWrite %5, %5, %5", "StorageImageExtendedFormats"},
        {SHADER, INDEX("OpTypeSampler", "OpTypeRuntimeArray %4", ""),
         "RuntimeDescriptorArray SampledImageArrayDynamicIndexing"},
        {SHADER, INDEX("OpTypeImage %3, 1, 0, 0, 0, 2, 0", SIZED, "OpDecorate %10, 5300"),
         "StorageImageArrayNonUniformIndexing ShaderNonUniform"},
        {SHADER, INDEX("OpTypeImage %3, 6, 0, 0, 0, 2, 0", SIZED, ""),
         "InputAttachment InputAttachmentArrayDynamicIndexing"},
        {SHADER, VALUE_OF("OpTypeVector %3, 4") "%6:iid = OpSDot %3, %5, %5", "DotProductInputAll DotProduct"},
        {KERNEL, "%5:iid = OpUndef %3" NL "%6:iid = OpUDot %3, %5, %5, 0",
         "DotProductInput4x8BitPacked DotProduct Linkage OpExtension \"SPV_KHR_integer_dot_product\""},
        {KERNEL, VALUE_OF("OpTypeInt 64, 0") "%6:iid = OpAtomicLoad %4, %5, %5, %5", "Int64 Int64Atomics"},
        {KERNEL, VALUE_OF("OpTypeFloat 64") "%6:fid = OpAtomicFMaxEXT %4, %5, %5, %5, %5",
         "Float64 AtomicFloat64MinMaxEXT"},
        {KERNEL, VALUE_OF("OpTypeFloat 32") "%6:fid = OpAtomicFAddEXT %4, %5, %5, %5, %5", "AtomicFloat32AddEXT"},
        {KERNEL, "%5:iid = OpUndef %3" NL "%6:iid = OpGroupAny %3, %5, %5", "Groups Linkage %1 ="},
        {KERNEL, "%5:iid = OpUndef %3" NL "%6:iid = OpBitReverse %3, %5", "BitInstructions"},
        {SHADER,
         "%5:iid = OpUndef %3" NL "%6:iid = OpGroupNonUniformIAdd %3, %5, 3, %5, %5" NL
         "%7:iid = OpGroupNonUniformIAdd %3, %5, 0, %5",
         "GroupNonUniformClustered GroupNonUniformArithmetic"},
        {SHADER, "%5:iid = OpUndef %3" NL "%6:iid = OpGroupNonUniformBallotBitCount %3, %5, 0, %5",
         "GroupNonUniformBallot Linkage"},
        {SHADER, "OpDecorate %0, 11, 4416", "GroupNonUniformBallot"},
        {KERNEL, "%5:iid = OpExtInst %1, 3, 0", "Linkage OpExtension \"SPV_KHR_non_semantic_info\""},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *base = strcmp(rows[i].options, SHADER) == 0 ? "Shader" : "Addresses Kernel";
        assert_contains(text_replace(assembly_of(rows[i].lines, rows[i].options), "OpCapability ", ""),
                        text_format("%s %s", base, rows[i].needs));
    }
}

RUN_TESTS(cmocka_unit_test(the_triple_gives_the_version_and_the_models), cmocka_unit_test(metadata),
          cmocka_unit_test(an_interface_has_only_inputs_and_outputs_before_1_4),
          cmocka_unit_test(declarations_merge_unless_their_decorations_or_names_differ),
          cmocka_unit_test(llc_s_spellings), cmocka_unit_test(a_phi_takes_its_type_through_other_phis),
          cmocka_unit_test(flags_are_decorations_where_llc_makes_them_so),
          cmocka_unit_test(capabilities_and_extensions))
