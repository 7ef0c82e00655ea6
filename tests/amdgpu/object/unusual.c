// Objects that no compiler writes. Each is listed exactly, or gets a warning that names what is lost.
#include "tests/amdgpu/object/objects.h"

#define GPU "cpu=gfx900"

static const char source[] = ".globl f\n.type f,@function\nf: s_endpgm\n.size f, 4\n"
                             ".data\n.globl x\nx: .quad outside\nnear: .long 7\n.set n, 5\n.comm c, 8, 3\n"
                             ".section .part,\"aG\",@progbits,x,comdat\n.long 1\n";

static slice sample(void) {
    return object_of(source, GPU);
}

static void assert_warned(slice object, const char *warning) {
    const char *log = log_of_listing(object);
    assert_contains(log, text_format("warning: in: %s", warning));
    require(text_count(log, "warning:") == 1, "%s", log);
}

static void rename_in(slice object, const char *name, size_t index, char to) {
    slice names = section_of(object, ".strtab");
    ((char *)slice_find(names, (slice){name, strlen(name) + 1}))[index] = to;
}

TEST(headers) {
    slice object = sample();
    assert_string_equal(log_of_listing(object), "");
    file_header_of(object)->e_flags |= 1 << 16;
    assert_warned(object, "its header has the flags 0x1012c, but the listing gives 0x12c");

    object = object_of("s_endpgm\n", GPU " triple=amdgcn-amd-amdpal");
    file_header_of(object)->e_ident[EI_OSABI] = 9;
    assert_warned(object, "its header has version 0 of the ABI 9, but the listing gives version 0 of 0");
}

TEST(sections_that_can_be_said) {
    slice object = sample();
    section_header_of(object, ".text")->sh_flags |= SHF_WRITE;
    assert_contains(assert_round_trip(object), ".section .text,\"axw\",@progbits,unique,");

    object = sample();
    rename_in(object, ".part", 2, '\xE4');
    assert_contains(assert_round_trip(object), ".section \".p\xE4rt\"");
}

TEST(sections_that_cannot) {
    slice object = sample();
    section_header_of(object, ".data")->sh_flags = SHF_ALLOC | SHF_OS_NONCONFORMING;
    assert_warned(object, "the section '.data' has the flags 0x102, but its listing gives 0x3");

    object = sample();
    section_header_of(object, ".data")->sh_flags |= SHF_GROUP;
    assert_warned(object, "'.data' has the flags 0x203, which are taken as 0x3");

    object = sample();
    section_header_of(object, ".data")->sh_entsize = 4;
    assert_warned(object, "the section '.data' has the entry size 0x4, but its listing gives 0x0");

    object = sample();
    section_header_of(object, ".text")->sh_addralign = 1;
    assert_warned(object, "the section '.text' has the alignment 0x1, but its listing gives 0x4");

    object = sample();
    rename_in(object, ".part", 2, '\1');
    assert_contains(log_of_listing(object), "is called 'unnamed.2' in the listing");

    object = sample();
    *(char *)section_of(object, ".group").data = 3;
    assert_warned(object, "the group 'x' has unknown flags");
}

TEST(symbols_that_can_be_said) {
    assert_contains(assert_round_trip(object_of(".set .dotted, 3\n", GPU)), ".set .dotted, 3");

    // It must not take the type and the size of the label that it is set from.
    slice object = object_of(".type t,@object\nt: .long 1\n.size t, 4\nstray:\n", GPU);
    symbol_entry_of(object, "stray")->st_value = 100;
    assert_contains(assert_round_trip(object), ".set stray, .L0_0+100");

    const char *ordered = "s_nop 0\n.Lhere: s_endpgm\n.section .notes,\"ao\",@progbits,.Lhere\n.long 1\n";
    assert_contains(output_of(slice_of(ordered), GPU, MCL_ASSEMBLY).data, ".Lhere: s_endpgm");
}

TEST(symbols_that_cannot) {
    slice object = sample();
    symbol_entry_of(object, "x")->st_other = 0x10;
    assert_warned(object, "the symbol 'x' has unknown bits beside its visibility");

    object = sample();
    symbol_entry_of(object, "c")->st_info = ELF64_ST_INFO(STB_GLOBAL, STT_FUNC);
    assert_warned(object, "no directive gives the symbol 'c' its type, 2");

    object = sample();
    symbol_entry_of(object, "outside")->st_info = ELF64_ST_INFO(STB_LOCAL, STT_NOTYPE);
    assert_warned(object, "the symbol 'outside' is local but has no place, and is taken as global");

    object = sample();
    symbol_entry_of(object, "near")->st_shndx = file_header_of(object)->e_shstrndx;
    assert_warned(object, "the symbol 'near' is not in code or data, and is left out");

    object = sample();
    const Elf64_Shdr *headers = (const Elf64_Shdr *)(object.data + file_header_of(object)->e_shoff);
    symbol_entry_of(object, "near")->st_shndx = (Elf64_Half)(section_header_of(object, ".group") - headers);
    assert_warned(object, "the symbol 'near' is not in code or data, and is left out");

    object = sample();
    symbol_entry_of(object, "near")->st_name = symbol_entry_of(object, "x")->st_name;
    assert_warned(object, "the symbol 'x' is called 'x.0' in the listing");
    assert_contains(listing_of(object), ".globl x x: .quad outside");
}

TEST(the_loaders_symbols_must_agree) {
    slice linked = linked_of(source, GPU);
    symbol_entry_of(linked, "f")->st_size = 2;
    assert_warned(linked, "the loader's table of symbols disagrees with the other about 'f'");

    linked = linked_of(source, GPU);
    symbol_entry_of(linked, "near")->st_info = ELF64_ST_INFO(STB_GLOBAL, STT_NOTYPE);
    assert_warned(linked, "the loader's table of symbols lacks 'near'");
}

TEST(relocations_that_no_expression_gives) {
    static const char *const cases[][2] = {
        {".data\nx: .reloc ., R_AMDGPU_REL32, x\n.long 0", ".reloc .+0, R_AMDGPU_REL32, x+0"},
        {"x: .reloc .+4, R_AMDGPU_REL32, x\n.long 0xbe8000ff, 0", ".reloc .+0, R_AMDGPU_REL32, x+0"},
        {"x: .reloc ., R_AMDGPU_REL16, x\ns_branch -1", ".reloc .+0, R_AMDGPU_REL16, x+0"},
        {".globl x\nx: .reloc ., R_AMDGPU_REL16, x\ns_branch 5", ".long 0xbf820005"},
        {".globl x\nx: .reloc ., R_AMDGPU_REL16, x+8\ns_branch -1", ".reloc .+0, R_AMDGPU_REL16, x+8"},
        {".reloc .+4, R_AMDGPU_ABS32_LO, x\n.long 0xbe8001ff, 0", ".long 0xbe8001ff .long x@abs32@lo"}, // s_mov_b64
        {".reloc .+4, R_AMDGPU_ABS32_LO, x\n.long 0x8600ffff, 0", ".long 0x8600ffff .long x@abs32@lo"}, // both sources
        {".data\n.reloc ., R_AMDGPU_ABS32, SCRATCH_RSRC_DWORD0\n.long 0", "R_AMDGPU_ABS32, SCRATCH_RSRC_DWORD0+0"},
        {"s_endpgm\n.reloc ., R_AMDGPU_NONE, x", "s_endpgm .reloc .+0, R_AMDGPU_NONE, x+0"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(assert_round_trip(object_of(text_format("%s\n", cases[i][0]), GPU)), cases[i][1]);

    slice object = sample();
    symbol_entry_of(object, "outside")->st_shndx = SHN_ABS;
    assert_warned(object, "the relocation at .data+0x0 is to the constant 'outside'");

    object = sample();
    section_header_of(object, ".rela.data")->sh_info = 0;
    assert_warned(object, "the relocations in section 3 are not for code or data");

    object = object_of(".reloc ., R_AMDGPU_ABS32, y\n.long x\n", GPU " triple=amdgcn-amd-amdpal");
    assert_warned(object, "two relocations keep their addends at .text+0x0");

    object = object_of(".long near\n.data\n.globl near\nnear:\n", GPU " triple=amdgcn-amd-amdpal");
    *symbol_entry_of(object, "near") = (Elf64_Sym){.st_shndx = 1, .st_value = UINT64_C(1) << 40};
    assert_warned(object, "the relocation at .text+0x0 is to a label that is too far away for an assembler");
}

TEST(a_descriptor_that_points_nowhere) {
    const char *text =
        "k: s_endpgm\n.rodata\n.type k.kd,@object\nk.kd: .quad 0, 0, 1 << 40\n.zero 40\n.size k.kd, 64\n";
    assert_warned(linked_of(text, GPU), "the address made at .rodata+0x10 is in no section");
}

// A PAL note with one pipeline, which has the registers and the other entry that are given in MessagePack.
static slice pal_note(const char *registers, const char *entry) {
    const char *text =
        text_format(".section .note,\"\",@note\n.p2align 2\n.long 7, 2f-1f, 32\n.ascii \"AMDGPU\\0\\0\"\n"
                    "1: .ascii \"\\x81\\xb0\", \"amdpal.pipelines\\x91\\x82\\xaa.registers%s%s\"\n"
                    "2: .p2align 2\n",
                    registers, entry);
    return object_of(text, GPU " triple=amdgcn-amd-amdpal");
}

TEST(metadata_that_yaml_would_change_stays_data) {
    static const char *const cases[][2] = {
        {"\\x80", "\\xa1x\\xcb\\x3f\\xb9\\x99\\x99\\x99\\x99\\x99\\x9a"}, // 0.1, as a double
        {"\\x80", "\\xa1x\\x81\\xa1\\x37\\x01"},                          // the string "7" as a key
        {"\\x81\\xa4\\x37(x)\\x01", "\\xa1x\\x01"},                       // a string as a register
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_lacks(assert_round_trip(pal_note(cases[i][0], cases[i][1])), "amdgpu_pal_metadata");
}

TEST(only_registers_get_names) {
    slice object = pal_note("\\x81\\xcd\\x2c\\x0a\\x01", "\\xa1x\\x81\\xcd\\x2c\\x0a\\x02");
    assert_contains(assert_round_trip(object), "'0x2c0a (SPI_SHADER_PGM_RSRC1_PS)': 0x1 x: 0x2c0a: 0x2");
}

RUN_TESTS(cmocka_unit_test(headers), cmocka_unit_test(sections_that_can_be_said),
          cmocka_unit_test(sections_that_cannot), cmocka_unit_test(symbols_that_can_be_said),
          cmocka_unit_test(symbols_that_cannot), cmocka_unit_test(the_loaders_symbols_must_agree),
          cmocka_unit_test(relocations_that_no_expression_gives), cmocka_unit_test(a_descriptor_that_points_nowhere),
          cmocka_unit_test(metadata_that_yaml_would_change_stays_data), cmocka_unit_test(only_registers_get_names))
