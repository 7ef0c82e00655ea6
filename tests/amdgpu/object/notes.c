// HSA's and PAL's metadata in assembly.
#include "tests/amdgpu/object/objects.h"

#define HSA "cpu=gfx900"
#define PAL "cpu=gfx900 triple=amdgcn-amd-amdpal"

static const char hsa[] = ".amdgpu_metadata\n"
                          "amdhsa.version: [1, 2]\n"
                          "amdhsa.kernels:\n"
                          "  - .name: k\n"
                          "    .symbol: k.kd\n"
                          "    .kernarg_segment_size: 8\n"
                          "    .kernarg_segment_align: 8\n"
                          "    .group_segment_fixed_size: 0\n"
                          "    .private_segment_fixed_size: 0\n"
                          "    .wavefront_size: 64\n"
                          "    .sgpr_count: 8\n"
                          "    .vgpr_count: 4\n"
                          "    .max_flat_workgroup_size: 256\n"
                          "    .args:\n"
                          "      - {.size: 8, .offset: 0, .value_kind: global_buffer}\n"
                          ".end_amdgpu_metadata\n";

static const char *pal_yaml(const char *registers) {
    return text_format(".amdgpu_pal_metadata\namdpal.pipelines:\n  - .registers:\n      %s\n.end_amdgpu_pal_metadata\n",
                       text_replace(registers, "\n", "\n      "));
}

TEST(the_schema_names_the_key_and_the_line) {
    static const char *const cases[][3] = {
        {"    .symbol: k.kd\n", "", "4:5: error: this kernel needs the key '.symbol'"},
        {".sgpr_count", ".sgpr_cuont", "11:5: error: this kernel needs the key '.sgpr_count'; is '.sgpr_cuont' a"},
        {".size: 8, ", "", "15:9: error: this argument needs the key '.size'"},
        {"amdhsa.version: [1, 2]\n", "", "2:1: error: the metadata needs the key 'amdhsa.version'"},
        {"[1, 2]", "[1, 2, 3]", "2:17: error: 'amdhsa.version' must have 2 items, not 3"},
        {"[1, 2]", "1", "2:17: error: 'amdhsa.version' must be a list"},
        {"[1, 2]", "[1, x]", "2:21: error: each item of 'amdhsa.version' must be an integer"},
        {"256", "many", "13:31: error: '.max_flat_workgroup_size' must be an integer"},
        {".name: k", ".name: [k]", "4:12: error: '.name' must be a string"},
        {"global_buffer", "global_bufer",
         "15:45: error: '.value_kind' can't be 'global_bufer'; did you mean 'global_buffer'?"},
        {"global_buffer", "image, .access: all", "it is one of read_only, write_only, read_write"},
        {"global_buffer", "image, .is_const: 1", "'.is_const' must be true or false"},
        {"{.size: 8, .offset: 0, .value_kind: global_buffer}", "8", "each item of '.args' must be 'key: value' pairs"},
        {"    .vgpr_count", "     .vgpr_count", "12:6: error: this line is indented more"},
        {".name: k", ".name: k ; a comment\n    .name: again", "5:5: error: the key '.name' is given twice"},
        {".end_amdgpu_metadata\n", "", ".end_amdgpu_metadata"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *log = log_of(text_replace(hsa, cases[i][0], cases[i][1]), HSA);
        assert_contains(log, cases[i][2]);
        require(text_count(log, "error:") == 1, "%s", log);
    }
    assert_contains(log_of(".amdgpu_metadata\n.end_amdgpu_metadata\n", HSA), "1:1: error: the metadata needs the keys");
    assert_contains(log_of(hsa, PAL), "'.amdgpu_metadata' needs the triple amdgcn-amd-amdhsa");
}

TEST(names_are_strings_and_other_keys_are_kept) {
    const char *text = text_replace(hsa, ".size: 8", ".name: n, .type_name: 'a;b // c', .vendor: [1.5, -2], .size: 8");
    const char *listing = assert_round_trip(object_of(text_replace(text, "256", "256 // it's a comment"), HSA));
    assert_contains(listing, "- .name: n .offset: 0 .size: 8 .type_name: \"a;b // c\"");
    assert_contains(listing, ".vendor: - !float 1.50000000000000000e+00 - -2");
    assert_contains(listing, ".max_flat_workgroup_size: 256 .name: k");
}

TEST(pal_registers_carry_their_names) {
    slice object = object_of(pal_yaml("0x2c0a (SPI_SHADER_PGM_RSRC1_PS): 1\n'0x2d2b (stale)': 2\n0xa2bd: 3\n"
                                      "0x2d5c: 4\n0x2e13: 5\n0x2c46: 6\n7: 7"),
                             PAL);
    assert_contains(assert_round_trip(object), ".registers: 0x7: 0x7 '0x2c0a (SPI_SHADER_PGM_RSRC1_PS)': 0x1 "
                                               "'0x2c46 (SPI_SHADER_PGM_RSRC3_VS)': 0x6 "
                                               "'0x2d2b (SPI_SHADER_USER_DATA_HS_31)': 0x2 0x2d5c: 0x4 "
                                               "'0x2e13 (COMPUTE_PGM_RSRC2)': 0x5 "
                                               "'0xa2bd (VGT_STRMOUT_VTX_STRIDE_2)': 0x3 ...");
    static const char note[] = "\7\0\0\0\x24\0\0\0\x20\0\0\0AMDGPU\0\0"
                               "\x81\xB0"
                               "amdpal.pipelines\x91\x81\xAA.registers\x81\xCD\x2C\x0A\x01";
    slice section = section_of(object_of(pal_yaml("0x2c0a (any): 1"), PAL), ".note");
    assert_int_equal(section.size, sizeof note - 1);
    assert_memory_equal(section.data, note, section.size);
}

TEST(pal_pairs_add_up) {
    slice object = object_of(".amd_amdgpu_isa \"amdgcn-amd-amdpal--gfx900\"\n"
                             ".amd_amdgpu_pal_metadata 0x10000000, -1, 0x2c0a, 1\n"
                             ".amd_amdgpu_pal_metadata 0x2c0a, 1 << 8\n",
                             PAL);
    assert_contains(assert_round_trip(object), ".amd_amdgpu_isa \"amdgcn-amd-amdpal--gfx900\" "
                                               ".amd_amdgpu_pal_metadata 0x2c0a,0x101 ; SPI_SHADER_PGM_RSRC1_PS "
                                               ".amd_amdgpu_pal_metadata 0x10000000,0xffffffff");
    assert_contains(facts_of(object), "04000000100000000c000000414d44000a2c00000101000000000010ffffffff");
}

TEST(mistakes_in_pal_metadata) {
    assert_contains(log_of(pal_yaml("RSRC1: 1"), PAL), "4:7: error: a register goes by its number");
    assert_contains(log_of(pal_yaml("10: 1\n0xa (A): 2"), PAL), "5:7: error: the register 0xa is given twice");
    assert_contains(log_of(pal_yaml("- 1"), PAL), "4:7: error: '.registers' must be 'key: value' pairs");
    assert_contains(log_of(text_repeat(pal_yaml("1: 1"), 2), PAL), "6:1: error: this file has PAL metadata already");
    assert_contains(log_of(".amdgpu_pal_metadata\n[]\n.end_amdgpu_pal_metadata\n", PAL),
                    "2:1: error: PAL's metadata must");
    assert_contains(log_of(".amdgpu_pal_metadata\n.end_amdgpu_metadata\n", PAL), ".end_amdgpu_pal_metadata");
    assert_contains(log_of(".amd_amdgpu_pal_metadata 1, 2, 3\n", PAL), "expected ',' and the register's value");
    assert_contains(log_of(".amd_amdgpu_pal_metadata 1, 1 << 32\n", PAL), "1:29: error: this doesn't fit in 32 bits");
    assert_contains(log_of(".amd_amdgpu_pal_metadata 1, 2\n", HSA), "needs the triple amdgcn-amd-amdpal");
    assert_contains(log_of(".amd_amdgpu_isa \"gfx900\"\n", PAL), "the target is \"amdgcn-amd-amdpal--gfx900\"");
    assert_contains(log_of(".amd_amdgpu_isa \"gfx900\"\n", HSA), "is not for amdhsa");
}

TEST(notes_that_no_directive_gives_stay_data) {
    static const char *const notes[] = {
        ".long 4, 4, 99\n.asciz \"GNU\"\n.long 7",                      // unknown
        ".long 7, 1, 32\n.ascii \"AMDGPU\\0\\0\"\n.long 0x80",          // off the schema
        ".long 7, 1, 32\n.ascii \"AMDGPU\\0\\0\"\n.long 0xc1",          // not MessagePack
        ".long 4, 16, 12\n.asciz \"AMD\"\n.long 2, 0, 1, 0\n.long 1, 2" // cut short
    };
    for (size_t i = 0; i < COUNT_OF(notes); i++) {
        const char *text = text_format(".section .note,\"a\",@note\n.p2align 2\n%s\n", notes[i]);
        assert_contains(assert_round_trip(object_of(text, HSA)), ".section .note,\"a\",@note");
    }
}

RUN_TESTS(cmocka_unit_test(the_schema_names_the_key_and_the_line),
          cmocka_unit_test(names_are_strings_and_other_keys_are_kept),
          cmocka_unit_test(pal_registers_carry_their_names), cmocka_unit_test(pal_pairs_add_up),
          cmocka_unit_test(mistakes_in_pal_metadata), cmocka_unit_test(notes_that_no_directive_gives_stay_data))
