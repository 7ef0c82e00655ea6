// The listing: it assembles to the object that it came from, and still means the same after an edit.
#include "tests/amdgpu/object/objects.h"

#define GPU "cpu=gfx900"

#define ADDRESS_OF(symbol, specifier)                                                                                  \
    "s_getpc_b64 s[4:5]\n"                                                                                             \
    "s_add_u32 s4, s4, " symbol "@" specifier "@lo+4\n"                                                                \
    "s_addc_u32 s5, s5, " symbol "@" specifier "@hi+12\n"

// clang-format off
static const char program[] =
    ".type helper,@function\n"
    "helper: s_waitcnt 0\nv_mov_b32 v0, 1\n"
    "s_setpc_b64 s[30:31]\n"
    ".size helper, .-helper\n"
    ".globl k\n.p2align 8\n.type k,@function\n"
    "k:\n"
    ADDRESS_OF("helper", "rel32")
    ADDRESS_OF("table", "rel32")
    ADDRESS_OF("counter", "gotpcrel32")
    ".Lloop: s_sleep 1\n"
    "s_cbranch_scc0 .Lloop\n"
    "s_getpc_b64 s[4:5]\n"
    ".Lhere: s_add_u32 s4, s4, (.Lloop-.Lhere)&0xffffffff\n"
    "s_addc_u32 s5, s5, (.Lloop-.Lhere)>>32\n"
    "s_endpgm\n"
    ".size k, .-k\n"
    ".rodata\n.p2align 6\n"
    ".amdhsa_kernel k\n.amdhsa_next_free_vgpr 1\n.amdhsa_next_free_sgpr 6\n.end_amdhsa_kernel\n"
    ".type table,@object\ntable: .long 1, 2, 3\n.size table, 12\n"
    ".data\n.p2align 3\n.globl counter\n.type counter,@object\ncounter: .quad table+4, counter\n.size counter, 16\n";
// clang-format on

static const char *edited(const char *text) {
    text = text_replace(text, "s_sleep 1\n", "s_sleep 1\ns_sleep 2\n");
    return text_replace(text, "helper:", "helper: s_sleep 3\n");
}

TEST(a_program_is_listed_by_label) {
    const char *listing = assert_round_trip(object_of(program, GPU));
    assert_contains(listing, ".size helper, .-helper .p2align 8 .globl k .type k,@function k: s_getpc_b64 s[4:5]");
    assert_contains(listing, "s_add_u32 s4, s4, helper@rel32@lo+4 s_addc_u32 s5, s5, helper@rel32@hi+12");
    assert_contains(listing, "counter@gotpcrel32@lo+4");
    assert_contains(listing, ".L0_13c: s_sleep 1 s_cbranch_scc0 .L0_13c");
    assert_contains(listing, "s_add_u32 s4, s4, (.L0_13c-.L0_148)&0xffffffff");
    assert_lacks(listing, "s_nop");
}

TEST(an_edited_listing_is_the_edited_program) {
    const char *wanted = facts_of(object_of(edited(program), GPU));
    assert_same_text(facts_of(object_of(edited(listing_of(object_of(program, GPU))), "")), wanted, "from the object");

    slice linked = linked_of(edited(program), GPU), again = linked_of(edited(listing_of(linked_of(program, GPU))), "");
    static const char sections[][10] = {".text", ".rodata", ".data", ".got", ".rela.dyn"};
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        assert_true(section_of(linked, sections[i]).size > 0);
        require(slice_equal(section_of(again, sections[i]), section_of(linked, sections[i])), "%s differs",
                sections[i]);
    }
}

// ld.lld leaves .rodata so, if any of its parts held strings.
TEST(linked_data_is_not_merged_again) {
    slice linked = linked_of(program, GPU);
    section_header_of(linked, ".rodata")->sh_flags |= SHF_MERGE | SHF_STRINGS;
    assert_contains(listing_of(linked), ".section .rodata,\"a\",@progbits .p2align 6");
    assert_contains(listing_of(linked), "table: .long 0x00000001");
}

TEST(assembly_keeps_its_own_labels_and_numbers) {
    const char *listing = output_of(SLICE(".Lback: s_branch 1\ns_branch .Lback\ns_endpgm\n"), GPU, MCL_ASSEMBLY).data;
    assert_contains(listing, ".Lback: s_branch 1 s_branch .Lback s_endpgm");
}

// Each comes back the same, and its listing has the second text.
static void assert_all_listed(const char *const (*cases)[2], size_t count) {
    for (size_t i = 0; i < count; i++)
        assert_contains(assert_round_trip(object_of(text_format("%s\n", cases[i][0]), GPU)), cases[i][1]);
}

TEST(code_that_is_not_all_instructions) {
    static const char *const cases[][2] = {
        {".long 0xffffffff\ns_endpgm", ".long 0xffffffff s_endpgm"},
        {"s_endpgm\n.byte 1, 2", "s_endpgm .byte 0x01, 0x02"},
        {".long 0xbe8000ff", ".long 0xbe8000ff"}, // its literal is missing
        {".long 0xbe8000ff\ninside: .long 0xbf810000", ".long 0xbe8000ff inside: s_endpgm"},
        {"s_branch 1\ns_mov_b32 s0, 0x12345\ns_branch 100", "s_branch 1 s_mov_b32 s0, 0x12345 s_branch 100"},
        {"s_endpgm\n.fill 20, 4, 0xbf800000", "s_endpgm .fill 20, 4, 0xbf800000"},
        {".type t,@object\nt: .long 0xbf810000\n.size t, 4\ns_endpgm", "t: .long 0xbf810000 .size t, .-t s_endpgm"},
        {"s_mov_b32 s0, far@abs32@lo\ns_mov_b32 s1, far-8", "s_mov_b32 s0, far@abs32@lo s_mov_b32 s1, far-8"},
        {"s_mov_b32 s0, far+-8\ns_mov_b32 s1, far-0", "s_mov_b32 s0, far+-8 s_mov_b32 s1, far-0"},
        {"s_branch far\n.section .other,\"ax\"\n.p2align 2\nfar: s_endpgm", "s_branch far"},
        {".reloc ., R_AMDGPU_REL16, far\ns_branch 0", ".reloc .+0, R_AMDGPU_REL16, far+0 .long 0xbf820000"},
        {".long 0xbe8000ff\n.quad far", ".long 0xbe8000ff .reloc .+0, R_AMDGPU_ABS64, far+0"},
        {"s_endpgm\n.quad far", "s_endpgm .quad far"},
    };
    assert_all_listed(cases, COUNT_OF(cases));
}

TEST(data_and_sections) {
    static const char *const cases[][2] = {
        {".data\n.byte 1\na: .fill 9, 1, 7\n.zero 100\n.byte 2", "a: .byte 0x07, 0x07, 0x07 .long 0x07070707"},
        {".data\n.long 1\n.zero 100\n.long 2\n.zero 60", ".zero 88 .long 0x00000002"},
        {".rodata\n.asciz \"a \\\"word\\\"\\n\"", ".asciz \"a \\\"word\\\"\\n\""},
        {".section .str,\"aMS\",@progbits,1\n.asciz \"a\", \"\\377\"",
         "\"aMS\",@progbits,1 .asciz \"a\" .asciz \"\\377\""},
        {".bss\n.p2align 4\n.zero 8\nb: .zero 9", "@nobits .p2align 4 .zero 8 b: .zero 9"},
        {".data\n.long x-., x, x@rel32@hi+3\n.quad x@rel64, .Ly\n.Ly:",
         ".long x-. .long x .long x@rel32@hi+3 .quad x@rel64"},
        {".data\n.reloc ., BFD_RELOC_32, x+1\n.long 5", ".reloc .+0, R_AMDGPU_ABS32, x+1 .long 0x00000005"},
        {".data\n.reloc ., R_AMDGPU_ABS32, x+1\n.long 5", ".reloc .+0, R_AMDGPU_ABS32, x+1 .long 0x00000005"},
        {".section .init_array,\"aw\",@init_array\n.quad f", "@init_array .quad f"},
        {".section .text.f,\"axG\",@progbits,f,comdat\n.weak f\nf: s_endpgm", "\"axG\",@progbits,\"f\",comdat"},
        {".section \"a b\",\"a\"\n.byte 1\n.section \"a b\",\"a\",@progbits,unique,1\n.byte 2", ",unique,"},
    };
    assert_all_listed(cases, COUNT_OF(cases));
}

TEST(symbols_of_every_kind) {
    static const char *const cases[][2] = {
        {".weak w\n.hidden w\n.globl g\n.protected g\n.type g,@function", ".weak w .hidden w"},
        {".comm c, 12, 4\n.globl shared\n.amdgpu_lds shared, 256, 16", ".amdgpu_lds shared, 256, 16"},
        {".globl n\n.set n, -5\nm = 7", ".globl n .set n, -5"},
        {"\"a b\": s_mov_b32 s0, \"v1\"@rel32@lo\n\"1st\":", "\"a b\": s_mov_b32 s0, \"v1\"@rel32@lo \"1st\":"},
        {"f: s_endpgm\n.size f, 100\n.set past, f+64", ".size f, 100"},
    };
    assert_all_listed(cases, COUNT_OF(cases));
}

TEST(a_descriptor_with_reserved_bits_stays_data) {
    const char *text = ".globl k, k.kd\n.protected k\nk: s_endpgm\n.rodata\n.p2align 6\n.type k.kd,@object\n"
                       "k.kd: .long 0, 0, 0, 1\n.quad k@rel64+16\n.zero 40\n.size k.kd, 64\n";
    assert_contains(assert_round_trip(object_of(text, GPU)), "0x00000001 .quad k@rel64+16 .zero 40");
    assert_contains(listing_of(linked_of(text, GPU)), ".quad k@rel64+16");
}

TEST(features_without_a_directive_head_the_listing) {
    const char *text = "k: v_cmp_eq_u32 vcc, 0, v0\n.rodata\n"
                       ".amdhsa_kernel k\n.amdhsa_next_free_vgpr 1\n.amdhsa_next_free_sgpr 0\n.end_amdhsa_kernel\n";
    const char *listing = assert_round_trip(object_of(text, "cpu=gfx1100 features=+wavefrontsize64"));
    assert_contains(listing, "; features: +wavefrontsize64 .amdgcn_target \"amdgcn-amd-amdhsa--gfx1100\"");
    assert_contains(listing, "v_cmp_eq_u32_e32 vcc, 0, v0");
}

RUN_TESTS(cmocka_unit_test(a_program_is_listed_by_label), cmocka_unit_test(an_edited_listing_is_the_edited_program),
          cmocka_unit_test(linked_data_is_not_merged_again),
          cmocka_unit_test(assembly_keeps_its_own_labels_and_numbers),
          cmocka_unit_test(code_that_is_not_all_instructions), cmocka_unit_test(data_and_sections),
          cmocka_unit_test(symbols_of_every_kind), cmocka_unit_test(a_descriptor_with_reserved_bits_stays_data),
          cmocka_unit_test(features_without_a_directive_head_the_listing))
