// Sources and the sections, symbols and relocations of their relocatable files.
#include "tests/amdgpu/asm/files.h"

static const struct {
    const char *source, *description;
} rows[] = {
    {".section .rodata.x\n.byte 1\n.bss\n.zero 5\n.long 0\n.section \"a b\", \"aw\", %nobits\n.p2align 3\n.zero 1\n"
     ".section .sun, #alloc, #execinstr\n.byte 2\n.section .plain-1\n.byte 3\n.ident \"a\"\n.ident \"b\"",
     "section .bss wa/1 9 zeros\n"
     "section .comment MS/1 0061006200\n"
     "section .plain-1 /1 03\n"
     "section .rodata.x a/1 01\n"
     "section .sun ax/1 02\n"
     "section a b wa/8 1 zeros\n"},

    {".data\n.byte 1\n.pushsection .rodata\n.byte 2\n.previous\n.byte 3\n.popsection\n.byte 4\n.previous\n.byte 5",
     "section .data wa/1 010304\n"
     "section .rodata a/1 02\n"
     "section .text ax/4 05\n"},

    {".section .x, \"aG\", @progbits, g, comdat\n.quad y\n.section .x, \"a\"\ny: .byte 1\n"
     ".section .x, \"a\", @progbits, unique, 1\n.byte 2\n.section .z, \"ao\", @progbits, y\n.byte 3\n"
     ".section .w, \"aG\", @progbits, g, comdat\n.byte 4",
     "relocation .x+0 R_AMDGPU_ABS64 .x+0\n"
     "section .w aG/1 04 in g,comdat\n"
     "section .x a/1 01\n"
     "section .x a/1 02\n"
     "section .x aG/1 0000000000000000 in g,comdat\n"
     "section .z ao/1 03 with .x\n"
     "symbol g local undefined+0 0\n"
     "symbol y local .x+0 0\n"},

    {".section .a, \"aG\", @progbits, .a, comdat\n.byte 1", "section .a aG/1 01 in .a,comdat\n"},

    {".globl f, n\n.weak w\n.protected f\n.hidden h\n.type f, @function\n.size f, .Lend - f\n"
     "f: s_endpgm\n.Lend:\nw = f + 4\nn = 3\nn = 4\nalias = elsewhere\n.file \"a.c\"\n.addrsig",
     "section .text ax/4 000081bf\n"
     "symbol elsewhere global undefined+0 0\n"
     "symbol f global function protected .text+0 4\n"
     "symbol h global hidden undefined+0 0\n"
     "symbol n global absolute+4 0\n"
     "symbol w weak function .text+4 4\n"},

    {".comm c, 8, 4\n.comm c, 8, 4\n.lcomm a, 1\n.local b\n.comm b, 4, 3\n.globl used\n.amdgpu_lds used, 16, 8\n"
     ".amdgpu_lds unused, 4",
     "section .bss wa/8 12 zeros\n"
     "symbol a local object .bss+0 1\n"
     "symbol b local object .bss+8 4\n"
     "symbol c global object common+16 8\n"
     "symbol used global object lds+8 16\n"},

    {".Lf: s_mov_b32 s0, x\ns_mov_b32 s0, x - 4\ns_mov_b32 s0, .Lf@rel32@lo + 4\ns_mov_b32 s0, (x + 1)@abs32@hi\n"
     "s_mov_b32 s0, x@GOTPCREL32@LO\ns_mov_b32 s0, SCRATCH_RSRC_DWORD0\ns_branch .Ld\n.data\n.Ld:",
     "relocation .text+12 R_AMDGPU_ABS32 x-4\n"
     "relocation .text+20 R_AMDGPU_REL32_LO .text+4\n"
     "relocation .text+28 R_AMDGPU_ABS32_HI x+1\n"
     "relocation .text+36 R_AMDGPU_GOTPCREL32_LO x+0\n"
     "relocation .text+4 R_AMDGPU_REL32 x+0\n"
     "relocation .text+44 R_AMDGPU_ABS32_LO SCRATCH_RSRC_DWORD0+0\n"
     "relocation .text+48 R_AMDGPU_REL16 .data+0\n"
     "section .text ax/4 ff0080be00000000ff0080be00000000ff0080be00000000ff0080be00000000ff0080be00000000"
     "ff0080be00000000ffff82bf\n"
     "symbol SCRATCH_RSRC_DWORD0 global undefined+0 0\n"
     "symbol x global undefined+0 0\n"},

    {".data\n.Ld: .long .later + 1, x - .\n.quad x@rel64 - .Ld, .Lalias\n.reloc 0, R_AMDGPU_NONE\n"
     ".reloc .Ld + 4, R_AMDGPU_ABS32, x + 2\n.Lalias = x + 3\n.section .later",
     "relocation .data+0 R_AMDGPU_ABS32 .later+1\n"
     "relocation .data+0 R_AMDGPU_NONE +0\n"
     "relocation .data+16 R_AMDGPU_ABS64 x+3\n"
     "relocation .data+4 R_AMDGPU_ABS32 x+2\n"
     "relocation .data+4 R_AMDGPU_REL32 x+0\n"
     "relocation .data+8 R_AMDGPU_REL64 x+8\n"
     "section .data wa/1 000000000000000000000000000000000000000000000000\n"
     "symbol x global undefined+0 0\n"},
};

static void check_rows(slice (*assemble)(const char *source)) {
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_same_text(describe(assemble(rows[i].source)), rows[i].description, rows[i].source);
}

TEST(sources_give_their_objects) {
    check_rows(object_of);
}

TEST(llvm_mc_agrees) {
    check_rows(llvm_object_of);
}

static slice written_again(const char *source) {
    made result = make(object_of(source), "", MCL_OBJECT);
    require(result.status == MCL_OK, "%s", result.log);
    return result.bytes;
}

TEST(an_object_that_is_read_is_written_the_same) {
    check_rows(written_again);
}

// With its section's name instead, a linker would make the slot for the section, and add the label's offset to the
// slot's address.
TEST(a_local_label_keeps_its_name_for_the_got) {
    const mc_object *object = read_object(object_of("s_nop 0\n.Lf: s_mov_b32 s0, .Lf@gotpcrel32@lo + 4"));
    const mc_relocation *relocation = mc_find_section(object, SLICE(".text"))->relocations.items;
    assert_true(slice_is(relocation->symbol->name, ".Lf"));
    assert_int_equal(relocation->addend, 4);
}

TEST(a_signature_that_is_set_again_keeps_its_name) {
    const char *source = ".section .a, \"aG\", @progbits, g, comdat\nx: g = x\n.byte g - x\ng = x + 1";
    assert_contains(describe(object_of(source)), "section .a aG/1 00 in g,comdat");
}

// Outside HSA, a file's relocations have no room for an addend.
TEST(addends_in_place) {
    const char *options = GFX900 " triple=amdgcn-amd-amdpal";
    const char *source = "s_mov_b32 s0, x@abs32@hi - 2\ns_branch .Ld\n.data\n.zero 12\n.Ld: .quad .Ld + 1";
    made result = make(slice_of(source), options, MCL_OBJECT);
    assert_contains(hex_of(result.bytes), "ff0080befeffffff020082bf");
    assert_contains(hex_of(result.bytes), "0000000000000000000000000d00000000000000");
    assert_same_text(describe(result.bytes), describe(object_of(source)), "what is read back");
    assert_contains(make(SLICE(".long x + (1 << 32)"), options, MCL_OBJECT).log,
                    "in.s:1:7: error: a relocation's addend");
}

TEST(rare_types_of_symbol_survive_a_listing) {
    slice object = object_of(".amdgpu_hsa_kernel k\nk: s_endpgm\n.data\n.type u, @gnu_unique_object\nu: .long 1");
    assert_contains(describe(object), "symbol u unique object");
    assert_contains(describe(object), "symbol k local other");
    assert_same_text(describe(object_of(make(object, "", MCL_ASSEMBLY).bytes.data)), describe(object), "the object");
}

RUN_TESTS(cmocka_unit_test(rare_types_of_symbol_survive_a_listing), cmocka_unit_test(addends_in_place),
          cmocka_unit_test(sources_give_their_objects), cmocka_unit_test(llvm_mc_agrees),
          cmocka_unit_test(an_object_that_is_read_is_written_the_same),
          cmocka_unit_test(a_local_label_keeps_its_name_for_the_got),
          cmocka_unit_test(a_signature_that_is_set_again_keeps_its_name))
