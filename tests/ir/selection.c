// What running a kernel can't show: which instructions are chosen, and which must not be.
#include "tests/ir/ir.h"

TEST(a_space_is_followed_through_loops_but_not_past_a_doubt) {
    const char *ptx = selected(
        "@tile = internal addrspace(3) global [64 x i32] undef\n" KERNEL(
            "ptr %g, i1 %c", "%s = addrspacecast ptr addrspace(3) @tile to ptr\n br label %loop\nloop:\n"
                             "%p = phi ptr [%s, %0], [%next, %loop]\n %x = load i32, ptr %p\n store i32 %x, ptr %g\n"
                             "%next = getelementptr i32, ptr %p, i32 1\n br i1 %c, label %loop, label %out\nout:\n"
                             "%either = select i1 %c, ptr %g, ptr %p\n store i16 1, ptr %either\n"
                             "%maybe = select i1 %c, ptr null, ptr %p\n store i8 1, ptr %maybe"),
        "");
    assert_contains(ptx, "ld.shared.b32");
    assert_contains(ptx, "st.global.b32");
    assert_contains(ptx, "st.b16");
    assert_contains(ptx, "st.b8");
}

#define COPY_ONE "%x = load i32, ptr %in\n store i32 %x, ptr %out"

TEST(only_what_cannot_change_is_loaded_through_the_cache) {
    assert_contains(selected(KERNEL("ptr noalias readonly %in, ptr %out", COPY_ONE), ""), "ld.global.nc.b32");
    assert_lacks(selected(KERNEL("ptr readonly %in, ptr %out", COPY_ONE), ""), ".nc");
    assert_lacks(selected(KERNEL("ptr noalias readonly %in, ptr %out", COPY_ONE), "optimise=0"), "global");
}

#define COPY_TWO(alignment)                                                                                            \
    "%x = load i32, ptr %in, align " alignment "\n store i32 %x, ptr %out, align 4\n"                                  \
    "%second = getelementptr i32, ptr %in, i32 1\n %y = load i32, ptr %second\n store i32 %y, ptr %out, align 4"

TEST(accesses_are_joined_where_alignment_and_aliasing_allow) {
    assert_contains(selected(KERNEL("ptr noalias %in, ptr %out", COPY_TWO("8")), ""), "ld.global.v2.b32");
    assert_lacks(selected(KERNEL("ptr noalias %in, ptr %out", COPY_TWO("4")), ""), ".v2");
    assert_lacks(selected(KERNEL("ptr %in, ptr %out", COPY_TWO("8")), ""), ".v2");
}

TEST(a_joined_store_has_literals_of_one_kind) {
    const char *ir = KERNEL("ptr %p", "store i32 7, ptr %p, align 8\n %q = getelementptr i32, ptr %p, i32 1\n"
                                      "store float 1.0, ptr %q");
    assert_contains(selected(ir, ""), "{7, 1065353216};");
}

#define TILE "@tile = internal addrspace(3) global [256 x i8] undef, align 128\n"
#define MMA(form, b, rest)                                                                                             \
    TILE KERNEL("ptr addrspace(6) %d, i64 %a", "call void @llvm.nvvm.tcgen05.mma.shared" form                          \
                                               "(ptr addrspace(6) %d, i64 %a, i64 " b ", i32 0, i1 true, " rest ")")

TEST(a_constant_goes_into_a_register_where_ptxas_takes_none) {
    const char *zeroed =
        TILE KERNEL("", "call void @llvm.nvvm.st.bulk.shared.cta(ptr addrspace(3) @tile, i64 64, i64 0)");
    assert_contains(selected(zeroed, "cpu=sm_100a"), "st.bulk.shared::cta \t[%rd");
    const char *masked = MMA(".disable_output_lane.cg1", "%a", "<4 x i32> zeroinitializer, i32 0, i32 0");
    assert_contains(selected(masked, "cpu=sm_100a"), ", {%r");
    const char *described = MMA("", "ptrtoint (ptr addrspace(3) @tile to i64)", "i32 0, i32 1, i32 0");
    assert_contains(selected(described, "cpu=sm_100a"), ", tile;");
}

#define INDEXED(flag)                                                                                                  \
    KERNEL("ptr %p, i32 %i",                                                                                           \
           "%j = add " flag " i32 %i, 3\n %q = getelementptr i32, ptr %p, i32 %j\n store i32 0, ptr %q")

TEST(a_constant_leaves_an_index_that_cannot_wrap) {
    assert_contains(selected(INDEXED("nsw"), ""), "+12], 0;");
    assert_lacks(selected(INDEXED(""), ""), "+12]");
}

#define BY_VALUE(attributes, use)                                                                                      \
    "declare void @g(ptr)\n" KERNEL("ptr byval([9 x i32]) " attributes " %a, i32 %i, ptr %out",                        \
                                    "%p = getelementptr i32, ptr %a, i32 %i\n" use)

TEST(a_kernels_parameter_is_copied_only_if_it_may_be_written) {
    assert_lacks(selected(BY_VALUE("", "%x = load i32, ptr %p\n store i32 %x, ptr %out"), ""), "depot");
    assert_contains(ptx_of(BY_VALUE("", "call void @g(ptr %p)"), ""), "depot");
    assert_contains(ptx_of(BY_VALUE("\"nvvm.grid_constant\"", "call void @g(ptr %p)"), ""), "cvta.param");
}

TEST(allocas_that_never_escape_become_values) {
    const char *ir = FUNCTION(
        "i32", "i64 %x",
        "%s = alloca {i32, i32}\n store i64 %x, ptr %s\n %p = getelementptr i8, ptr %s, i32 4\n %r = load i32, ptr %p");
    assert_lacks(selected(ir, ""), "depot");
    assert_contains(selected(ir, "optimise=0"), "depot");
}

#define MULTIPLY_ADD(flag)                                                                                             \
    FUNCTION("float", "float %x", "%p = fmul " flag " float %x, %x\n %r = fadd " flag " float %p, %x")

TEST(contraction_follows_the_flags_and_the_option) {
    assert_contains(selected(MULTIPLY_ADD(""), ""), "mul.rn.f32 %r2, %r1, %r1; add.rn.f32");
    assert_contains(selected(MULTIPLY_ADD("contract"), ""), "fma.rn.f32");
    assert_contains(selected(MULTIPLY_ADD(""), "fp-contract=fast"), "fma.rn.f32");
    assert_contains(selected(MULTIPLY_ADD("contract"), "fp-contract=off"), "mul.rn.f32 %r2, %r1, %r1; add.rn.f32");
}

#define DIVIDE(attributes, flag)                                                                                       \
    "define float @f(float %x, float %y) " attributes " {\n %r = fdiv " flag " float %x, %y\n ret float %r\n}"

TEST(precision_and_subnormals_follow_flags_attributes_and_options) {
    assert_contains(selected(DIVIDE("", ""), ""), "div.rn.f32");
    assert_contains(selected(DIVIDE("", "afn"), ""), "div.approx.f32");
    assert_contains(selected(DIVIDE("", ""), "f32-division=2ulp f32-flush=true"), "div.full.ftz.f32");
    assert_contains(selected(DIVIDE("\"denormal-fp-math-f32\"=\"preserve-sign,preserve-sign\"", ""), ""), "div.rn.ftz");
    assert_contains(selected(DIVIDE("\"denormal-fp-math-f32\"=\"ieee\"", ""), "f32-flush=true"), "div.rn.f32");
    assert_contains(selected(DIVIDE("denormal_fpenv(float: preservesign)", ""), ""), "div.rn.ftz");
}

#define UPDATE(space, rest) FUNCTION("i32", "ptr " space " %p", "%r = atomicrmw add ptr " space " %p, i32 1 " rest)

TEST(orderings_and_scopes_are_kept) {
    assert_contains(selected(UPDATE("", "syncscope(\"block\") acq_rel"), ""), "atom.acq_rel.cta.add.u32");
    assert_contains(selected(UPDATE("", "seq_cst"), ""), "fence.sc.sys; atom.acquire.sys.add.u32");
    assert_contains(selected(UPDATE("", "seq_cst"), "cuda-atomics=true"), "; atom.relaxed.gpu.add.u32");
    assert_contains(selected(UPDATE("addrspace(3)", "seq_cst"), "cpu=sm_80"), "fence.sc.cta; atom.acquire.cta.shared");
    assert_contains(selected(UPDATE("", "acq_rel"), "cpu=sm_60"),
                    "membar.sys; atom.sys.add.u32 %r1, [%rd1], 1; membar.sys;");
    assert_lacks(selected(UPDATE("addrspace(5)", "seq_cst"), ""), "atom");
}

#define REFLECTING(name)                                                                                               \
    "@name = private constant [12 x i8] c\"" name "\\00\"\n declare i32 @__nvvm_reflect(ptr)\n" KERNEL(                \
        "",                                                                                                            \
        "%arch = call i32 @__nvvm_reflect(ptr @name)\n %is_new = icmp uge i32 %arch, 900\n"                            \
        "br i1 %is_new, label %new, label %out\nnew:\n call void @llvm.nvvm.fence.sc.cluster()\n br label %out\nout:")

TEST(the_side_that_reflection_rules_out_is_not_selected) {
    assert_lacks(selected(REFLECTING("__CUDA_ARCH"), "cpu=sm_80 optimise=0"), "fence");
    assert_contains(selected(REFLECTING("__CUDA_ARCH"), "cpu=sm_90"), "fence.sc.cluster");
    assert_contains(selected(REFLECTING("OUR_OWN_KEY"), "cpu=sm_90 reflect=OUR_OWN_KEY=901"), "fence.sc.cluster");
}

#define GUARDED(code)                                                                                                  \
    "@name = private constant [12 x i8] c\"__CUDA_ARCH\\00\"\n declare i32 @__nvvm_reflect(ptr)\n" KERNEL(             \
        "i1 %c, ptr %p", code "\nnew:\n call void @llvm.nvvm.fence.sc.cluster()\n br label %out\nout:")
#define ASK "%arch = call i32 @__nvvm_reflect(ptr @name)\n"
#define BRANCH_ON_ARCH "%is_new = icmp ult i32 899, %arch\n br i1 %is_new, label %new, label %out\n"

TEST(reflection_decides_a_branch_however_it_gets_there) {
    static const char *const modules[] = {
        GUARDED(ASK "switch i32 %arch, label %out [i32 900, label %new]"),
        GUARDED(ASK "%major = udiv i32 %arch, 100\n %is_new = icmp eq i32 %major, 9\n"
                    "%both = and i1 %c, %is_new\n br i1 %both, label %new, label %out"),
        GUARDED("br label %ask\ntest:\n" BRANCH_ON_ARCH "ask:\n" ASK "br label %test"),
        GUARDED("br label %cast\nask:\n %arch = call i32 @__nvvm_reflect(ptr %text)\n" BRANCH_ON_ARCH
                "cast:\n %text = getelementptr i8, ptr @name, i32 0\n br label %ask"),
        GUARDED(ASK BRANCH_ON_ARCH "dead:\n br label %new"),
    };
    for (size_t i = 0; i < sizeof modules / sizeof *modules; i++) {
        assert_lacks(selected(modules[i], "cpu=sm_80"), "fence");
        assert_contains(selected(modules[i], "cpu=sm_90"), "fence.sc.cluster");
    }
}

TEST(numbers_need_not_be_small_or_in_a_row) {
    const char *ptx = selected(KERNEL("ptr %0", "%4000000000 = load i32, ptr %0\n add i32 %4000000000, 5\n"
                                                "%\"4000000001\" = add i32 %4000000001, 7\n br label %70000\n"
                                                "70000:\n store i32 %\"4000000001\", ptr %0"),
                               "");
    assert_contains(ptx, "add.s32 %r2, %r1, 12; st.global.b32 [%rd2], %r2;");
}

TEST(older_and_newer_spellings_are_read) {
    const char *ptx = selected(
        "define void @\"k\"(float addrspace(1)* %\".1\") {\n call void @llvm.nvvm.barrier0()\n"
        "%\".2\" = call float @llvm.nvvm.atomic.load.add.f32.p1f32(float addrspace(1)* %\".1\", float f0x3FB8AA3B)\n"
        "store float +inf, float addrspace(1)* %\".1\"\n ret void\n}\n"
        "!nvvm.annotations = !{!0}\n!0 = !{void (float addrspace(1)*)* @\"k\", !\"kernel\", i32 1}",
        "");
    assert_contains(ptx, ".entry k(");
    assert_contains(
        ptx, "bar.sync 0; atom.relaxed.gpu.global.add.f32 %r1, [%rd1], 0f3FB8AA3B; st.global.b32 [%rd1], 0f7F800000;");
}

TEST(a_loop_branches_back_on_its_condition_and_keeps_its_hint) {
    const char *ptx =
        selected(KERNEL("ptr %p",
                        "br label %loop\nloop:\n %ends = load volatile i1, ptr %p\n"
                        "br i1 %ends, label %out, label %loop, !llvm.loop !0\nout:") "!0 = distinct !{!0, !1}\n!1 = "
                                                                                     "!{!\"llvm.loop.unroll.disable\"}",
                 "");
    assert_contains(ptx, "$L__BB0_1: .pragma \"nounroll\";");
    assert_contains(ptx, "@!%p1 bra $L__BB0_1; ret;");
}

TEST(what_cannot_be_reached_exits) {
    assert_contains(
        selected(KERNEL("i1 %c", "br i1 %c, label %bad, label %out\nbad:\n call void @llvm.trap()\n unreachable\nout:"),
                 ""),
        "trap; exit;");
}

TEST(inlined_code_says_where_it_was_called) {
    const char *ptx = selected("define internal void @g(ptr %p) alwaysinline !dbg !3 {\n store i8 1, ptr %p, !dbg "
                               "!DILocation(line: 21, column: 2, scope: !3)\n ret void\n}\n"
                               "define ptx_kernel void @k(ptr %p) !dbg !2 {\n call void @g(ptr %p), !dbg "
                               "!DILocation(line: 7, column: 4, scope: !2)\n ret void\n}\n"
                               "!0 = !DIFile(filename: \"k.cu\", directory: \"\")\n!1 = distinct !DICompileUnit(file: "
                               "!0, emissionKind: LineTablesOnly)\n"
                               "!2 = distinct !DISubprogram(name: \"k\", file: !0, scopeLine: 6, unit: !1)\n"
                               "!3 = distinct !DISubprogram(name: \"g\", file: !0, scopeLine: 20, unit: !1)",
                               "");
    assert_contains(ptx, ".loc 1 21 2, function_name $L__info_string1, inlined_at 1 7 4 st.global.b8");
    assert_lacks(ptx, ".func");
}

bool lowering_takes_ir = true;

TEST(blocks_that_reflection_leaves_in_a_row_become_one) {
    const char *ptx = selected(
        GUARDED(ASK "%is_old = icmp ult i32 %arch, 900\n br i1 %is_old, label %old, label %new\nold:\n br label %rest\n"
                    "rest:\n %x = phi i32 [7, %old]\n %slot = alloca i32\n store volatile i32 %x, ptr %slot\n"
                    "br label %out"),
        "cpu=sm_80");
    assert_contains(ptx, "], 7;");
    assert_contains(ptx, "__local_depot");
    assert_lacks(ptx, "bra");
}

#define LOOP_WITH(use)                                                                                                 \
    KERNEL("ptr %p, i1 %c", "br label %loop\nloop:\n %a = phi i32 [1, %0], [%b, %loop]\n"                              \
                            "%b = phi i32 [2, %0], [%product, %loop]\n %mixed = xor i32 %a, 77\n"                      \
                            "%product = mul i32 %mixed, %mixed\n" use "br i1 %c, label %loop, label %out\nout:")

TEST(what_a_loop_carries_stays_only_if_something_needs_it) {
    const char *needed = selected(LOOP_WITH("store i32 %a, ptr %p\n"), "");
    assert_contains(needed, "xor.b32");
    assert_contains(needed, "mul.lo.s32");
    const char *dead = selected(LOOP_WITH("store i32 0, ptr %p\n"), "");
    assert_lacks(dead, "xor");
    assert_lacks(dead, "mul");
}

#define INSIDE_TILE(index) "ptr getelementptr (i32, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 " index ")"

TEST(generic_pointers_into_a_variable_share_its_cast) {
    const char *ptx =
        selected("@tile = internal addrspace(3) global [64 x i32] undef\n declare void @g(ptr, ptr)\n" KERNEL(
                     "", "call void @g(" INSIDE_TILE("1") ", " INSIDE_TILE("5") ")"),
                 "");
    assert_lacks(strstr(ptx, "cvta.shared") + 1, "cvta.shared");
    assert_contains(ptx, ", 4;");
    assert_contains(ptx, ", 20;");
}

TEST(a_type_is_not_taken_for_one_that_it_starts_with) {
    static const struct {
        const char *type, *slot;
    } rows[] = {
        {"i1", ".b32 f_param_0"},
        {"i128", "f_param_0[16]"},
        {"i160", "f_param_0[32]"},
        {"<12 x i8>", "f_param_0[16]"},
        {"<128 x i8>", "f_param_0[128]"},
        {"ptr addrspace(3)", ".b64 f_param_0"},
        {"i8 addrspace(3)*", ".b64 f_param_0"},
        {"<2 x ptr addrspace(1)>", "f_param_0[16]"},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        const char *type = rows[i].type; // its last mention is at the very end of the text
        const char *ir =
            text_format("define %s @f(%s %%x) {\n%%y = freeze %s %%x\nret %s %%y}", type, type, type, type);
        assert_contains(ptx_of(ir, ""), rows[i].slot);
    }
}

TEST(any_line_end_ends_a_comment) {
    const char *ir = "; A module\ndeclare void @g()\ndeclare void @h()\n" KERNEL(
        "ptr %p",
        "; a } here closes nothing\n call void @g() ; \"nor does {\n store i32 7, ptr %p ; }\n call void @h()");
    const char *wanted = ptx_of(ir, "");
    assert_contains(wanted, "], 7;");
    for (size_t period = 1; period <= 3; period++) {
        char *other = (char *)text_format("%s", ir);
        size_t count = 0;
        for (char *end = other; (end = strchr(end, '\n')); end++)
            *end = count++ % period ? '\n' : '\r';
        assert_same_text(ptx_of(other, "input=ir"), wanted, "the PTX with carriage returns");
    }
}

RUN_TESTS(cmocka_unit_test(a_space_is_followed_through_loops_but_not_past_a_doubt),
          cmocka_unit_test(only_what_cannot_change_is_loaded_through_the_cache),
          cmocka_unit_test(accesses_are_joined_where_alignment_and_aliasing_allow),
          cmocka_unit_test(a_joined_store_has_literals_of_one_kind),
          cmocka_unit_test(a_constant_goes_into_a_register_where_ptxas_takes_none),
          cmocka_unit_test(a_constant_leaves_an_index_that_cannot_wrap),
          cmocka_unit_test(a_kernels_parameter_is_copied_only_if_it_may_be_written),
          cmocka_unit_test(allocas_that_never_escape_become_values),
          cmocka_unit_test(contraction_follows_the_flags_and_the_option),
          cmocka_unit_test(precision_and_subnormals_follow_flags_attributes_and_options),
          cmocka_unit_test(orderings_and_scopes_are_kept),
          cmocka_unit_test(the_side_that_reflection_rules_out_is_not_selected),
          cmocka_unit_test(reflection_decides_a_branch_however_it_gets_there),
          cmocka_unit_test(numbers_need_not_be_small_or_in_a_row), cmocka_unit_test(older_and_newer_spellings_are_read),
          cmocka_unit_test(a_loop_branches_back_on_its_condition_and_keeps_its_hint),
          cmocka_unit_test(what_cannot_be_reached_exits), cmocka_unit_test(inlined_code_says_where_it_was_called),
          cmocka_unit_test(blocks_that_reflection_leaves_in_a_row_become_one),
          cmocka_unit_test(what_a_loop_carries_stays_only_if_something_needs_it),
          cmocka_unit_test(generic_pointers_into_a_variable_share_its_cast),
          cmocka_unit_test(a_type_is_not_taken_for_one_that_it_starts_with),
          cmocka_unit_test(any_line_end_ends_a_comment))
