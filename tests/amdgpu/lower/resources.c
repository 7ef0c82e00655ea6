// What a kernel's metadata says that it needs, from its own code and along the call graph.
#include <stdio.h>

#include "tests/amdgpu/lower/listing.h"

#define CALL(callee) "$sgpr30_sgpr31 = SI_CALL $sgpr16_sgpr17, " callee ", csr_amdgpu" NL
#define LEAF(name) "\n  define void @" name "() norecurse { ret void }"
#define RECURSIVE(name) "\n  define void @" name "() { ret void }"
#define FRAMED(name, frame, code) "---\nname: " name "\nframeInfo: { " frame " }\nbody: |\n  bb.0:\n    " code "\n"
#define VERSION_4 "\n  !llvm.module.flags = !{!0}\n  !0 = !{i32 1, !\"amdhsa_code_object_version\", i32 400}"

static const char *lower_documents(const char *const *documents) {
    const char *input = *documents;
    while (*++documents)
        input = text_format("%s%s", input, *documents);
    return listing_of(input, "cpu=gfx908 features=-xnack");
}

#define LOWERED(...) lower_documents((const char *const[]){__VA_ARGS__, NULL})

TEST(registers_come_from_the_code) {
    const char *listing =
        LOWERED(MIR_IR(KERNEL_K), MIR_FUNCTION("k", "$vgpr40_vgpr41 = V_LSHLREV_B64_e64 1, $sgpr20_sgpr21" NL
                                                    "$agpr9 = V_ACCVGPR_WRITE_B32_e64 0" NL "S_ENDPGM 0"));
    assert_contains(listing, ".vgpr_count: 42");
    assert_contains(listing, ".sgpr_count: 22");
    assert_contains(listing, ".agpr_count: 10");
}

TEST(vcc_counts_without_its_implicit_operand) {
    assert_contains(LOWERED(MIR_IR(KERNEL_K), MIR_FUNCTION("k", "V_CMP_EQ_U32_e32 $sgpr9, $vgpr0" NL "S_ENDPGM 0")),
                    ".sgpr_count: 12");
}

TEST(callees_add_their_registers_and_the_deepest_stack) {
    const char *listing =
        LOWERED(MIR_IR(KERNEL_K LEAF("a") LEAF("b") LEAF("c") LEAF("unused")),
                FRAMED("k", "stackSize: 4", CALL("@a") CALL("@c") "S_ENDPGM 0"),
                FRAMED("a", "stackSize: 16", CALL("@b") RETURN),
                FRAMED("b", "stackSize: 32", "$vgpr50 = V_MOV_B32_e32 0" NL RETURN),
                FRAMED("c", "stackSize: 40", RETURN), FRAMED("unused", "", "$vgpr99 = V_MOV_B32_e32 0" NL RETURN));
    assert_contains(listing, ".vgpr_count: 51");
    assert_contains(listing, ".private_segment_fixed_size: 52");
    assert_contains(listing, ".uses_dynamic_stack: false");
}

TEST(a_call_goes_through_an_alias) {
    const char *listing = LOWERED(MIR_IR(KERNEL_K LEAF("a") "\n  @other = alias void (), ptr @a"),
                                  MIR_FUNCTION("k", CALL("@other") "S_ENDPGM 0"), FRAMED("a", "stackSize: 16", RETURN));
    assert_contains(listing, ".private_segment_fixed_size: 16");
    assert_contains(listing, ".uses_dynamic_stack: false");
}

TEST(an_indirect_call_may_reach_any_function) {
    const char *functions =
        MIR_FUNCTION("k", CALL("0") "S_ENDPGM 0") MIR_FUNCTION("a", "$vgpr70 = V_MOV_B32_e32 0" NL RETURN);
    const char *listing = LOWERED(text_format(MIR_IR(KERNEL_K LEAF("a")) "%s", functions));
    assert_contains(listing, ".vgpr_count: 71");
    assert_contains(listing, ".uses_dynamic_stack: true");
    assert_contains(LOWERED(text_format(MIR_IR(KERNEL_K LEAF("a") VERSION_4) "%s", functions)),
                    ".private_segment_fixed_size: 16384");
}

TEST(a_cycle_is_counted_once) {
    const char *listing =
        LOWERED(MIR_IR(KERNEL_K RECURSIVE("a") RECURSIVE("b") RECURSIVE("c")),
                FRAMED("c", "stackSize: 64", CALL("@a") "$vgpr33 = V_MOV_B32_e32 0" NL RETURN),
                FRAMED("b", "stackSize: 32", CALL("@c") RETURN),
                FRAMED("a", "stackSize: 16", CALL("@b") CALL("@a") RETURN), MIR_FUNCTION("k", CALL("@b") "S_ENDPGM 0"));
    assert_contains(listing, ".vgpr_count: 34");
    assert_contains(listing, ".private_segment_fixed_size: 112");
    assert_contains(listing, ".uses_dynamic_stack: true");
}

TEST(a_frame_that_is_realigned_or_grows) {
    assert_contains(LOWERED(MIR_IR(KERNEL_K LEAF("a")), MIR_FUNCTION("k", CALL("@a") "S_ENDPGM 0"),
                            FRAMED("a", "stackSize: 128, maxAlignment: 64", RETURN)),
                    ".private_segment_fixed_size: 192");
    const char *growing =
        MIR_IR(KERNEL_K) "---\nname: k\nstack: [{ id: 0, type: variable-sized }]\nbody: |\n  bb.0:\n    S_ENDPGM 0\n";
    assert_contains(LOWERED(mir_of(growing, "cpu=gfx908")), ".uses_dynamic_stack: true");
}

TEST(flat_scratch_takes_sgprs_only_where_it_is_set_up) {
    const char *shader = MIR_IR("define amdgpu_cs void @k() \"target-features\"=\"+enable-flat-scratch\" { ret void }")
        MIR_FUNCTION("k", "$vgpr0 = SCRATCH_LOAD_DWORD_SADDR $sgpr9, 0, 0, implicit $flat_scr" NL "S_ENDPGM 0");
    assert_contains(listing_of(shader, "cpu=gfx900 triple=amdgcn-amd-amdpal features=-xnack"), ".sgpr_count: 0x10");
    assert_contains(listing_of(shader, "cpu=gfx900 triple=amdgcn-amd-amdpal features=-xnack,-enable-flat-scratch"),
                    ".sgpr_count: 0xa");
}

// Nothing recurses on the depth of calls, and closing the chain into a ring costs no more than a search of it.
TEST(a_long_chain_of_calls) {
    enum { LENGTH = 10000, ROOM = 300 };
    for (int is_ring = 0; is_ring < 2; is_ring++) {
        char *input = test_keep((size_t)(LENGTH + 2) * ROOM), *end = input;
        end += sprintf(end, "--- |\n  " KERNEL_K);
        for (int i = 0; i < LENGTH; i++)
            end += sprintf(end, LEAF("f%d"), i);
        end += sprintf(end, "\n...\n" MIR_FUNCTION("k", CALL("@f0") "S_ENDPGM 0"));
        for (int i = 0; i < LENGTH; i++)
            end += sprintf(end, FRAMED("f%d", "stackSize: 4", CALL("@f%d") RETURN), i,
                           i + 1 < LENGTH ? i + 1
                           : is_ring      ? 0
                                          : i);
        assert_non_null(strstr(LOWERED(input), ".private_segment_fixed_size: 40000"));
    }
}

RUN_TESTS(cmocka_unit_test(registers_come_from_the_code), cmocka_unit_test(vcc_counts_without_its_implicit_operand),
          cmocka_unit_test(callees_add_their_registers_and_the_deepest_stack),
          cmocka_unit_test(a_call_goes_through_an_alias), cmocka_unit_test(an_indirect_call_may_reach_any_function),
          cmocka_unit_test(a_cycle_is_counted_once), cmocka_unit_test(a_frame_that_is_realigned_or_grows),
          cmocka_unit_test(flat_scratch_takes_sgprs_only_where_it_is_set_up), cmocka_unit_test(a_long_chain_of_calls))
