// A damaged ELF file is an error that names the file, and never a crash.
#include "emit/elf/format.h"
#include "tests/amdgpu/asm/files.h"
#include "tests/common/system.h"

static const char *sample(void) {
    return file_read("tests/amdgpu/asm/sample.s");
}

static char *copy_of(slice file) {
    return memcpy(test_keep(file.size), file.data, file.size);
}

static void assert_refused(slice file, size_t offset, uint64_t value, unsigned size, const char *words) {
    char *damaged = copy_of(file);
    mc_store(damaged + offset, value, size);
    made result = make((slice){damaged, file.size}, "target=amdgpu input=elf", MCL_ASSEMBLY);
    assert_int_equal(result.status, MCL_BAD_INPUT);
    assert_contains(result.log, "error: in.s: ");
    assert_contains(result.log, words);
}

// Where the header of the first section of a type is.
static size_t header_of(slice file, uint32_t type) {
    size_t offset = bytes_load_64(file.data + offsetof(elf_header, sections));
    while (bytes_load_32(file.data + offset + offsetof(elf_section, type)) != type)
        offset += sizeof(elf_section);
    return offset;
}

static size_t contents_of(slice file, uint32_t type) {
    return bytes_load_64(file.data + header_of(file, type) + offsetof(elf_section, offset));
}

#define REFUSED(start, record, field, value, words)                                                                    \
    assert_refused(file, (start) + offsetof(record, field), value, sizeof((record){0}).field, words)

TEST(the_header) {
    slice file = object_of(sample());
    REFUSED(0, elf_header, magic, 0, "not an ELF file");
    REFUSED(0, elf_header, word_class, 1, "not a 64-bit little-endian");
    REFUSED(0, elf_header, machine, 62, "it is for machine 62");
    REFUSED(0, elf_header, type, 2, "neither a relocatable file nor a shared object");
    REFUSED(0, elf_header, section_count, 0, "no table of sections");
    REFUSED(0, elf_header, sections, UINT64_MAX - 8, "lies outside the file");
    REFUSED(0, elf_header, names, 999, "refers to section 999");
}

TEST(sections) {
    slice file = object_of(sample());
    size_t text = header_of(file, MC_SECTION_BYTES), relocations = header_of(file, ELF_RELA);
    REFUSED(text, elf_section, size, 1 << 20, "lies outside the file");
    REFUSED(text, elf_section, alignment, 3, "impossible alignment");
    REFUSED(text, elf_section, name, 1 << 20, "has no name at offset");
    REFUSED(relocations, elf_section, size, 25, "whole number of entries");
    REFUSED(relocations, elf_section, link, 1, "which is missing");
}

TEST(symbols_and_relocations) {
    slice file = object_of(".globl a\n.data\na: .quad a");
    size_t symbol = contents_of(file, ELF_SYMTAB) + sizeof(elf_symbol), relocation = contents_of(file, ELF_RELA);
    REFUSED(symbol, elf_symbol, section, 999, "refers to section 999");
    REFUSED(symbol, elf_symbol, section, ELF_COMMON, "impossible alignment or size");
    REFUSED(symbol, elf_symbol, info, 0x50, "unknown binding 5");
    REFUSED(symbol, elf_symbol, name, 0, "a global symbol has no name");
    REFUSED(relocation, elf_relocation, symbol, 2, "symbol 2, which is missing");
    REFUSED(relocation, elf_relocation, type, 12, "unknown type 12");
    REFUSED(relocation, elf_relocation, offset, 1, "outside the bytes of '.data'");

    file = code_object_of(".data\na: .quad a");
    REFUSED(contents_of(file, ELF_RELA), elf_relocation, addend, 1, "0x1, which is in no section");
}

TEST(a_section_is_left_out_only_of_a_listing) {
    slice file = object_of("s_endpgm");
    char *changed = copy_of(file);
    mc_store(changed + header_of(file, MC_SECTION_BYTES) + offsetof(elf_section, type), 0x1234, sizeof(uint32_t));
    made result = make((slice){changed, file.size}, "", MCL_ASSEMBLY);
    assert_contains(make((slice){changed, file.size}, "", MCL_CODE_OBJECT).log,
                    "error: in.s: the output would lack '.text'");
    assert_int_equal(result.status, MCL_OK);
    assert_contains(result.log, "'.text' has the unknown type 0x1234, and is left out");
}

static mcl_status lower_quietly(mcl_context *context, const char *bytes, size_t size, mcl_format format) {
    mcl_output output;
    mcl_status status = mcl_lower(context, "in", bytes, size, format, &output);
    assert_true(status == MCL_OK || (status == MCL_BAD_INPUT && strstr(mcl_log(context), "error: ")));
    return status;
}

static void damage_each_byte(slice file, mcl_format format) {
    mcl_context *context = context_with("target=amdgpu input=elf");
    char *damaged = copy_of(file);
    uint64_t seed = 1;
    for (size_t i = 0; i < file.size; i++) {
        damaged[i] = (char)random_next(&seed);
        lower_quietly(context, damaged, file.size, format);
        damaged[i] = file.data[i];
        assert_int_equal(lower_quietly(context, damaged, i, format), MCL_BAD_INPUT);
    }
    assert_int_equal(lower_quietly(context, damaged, file.size, format), MCL_OK);
    mcl_destroy_context(context);
}

TEST(any_byte_may_be_wrong_or_the_last) {
    damage_each_byte(object_of(sample()), MCL_OBJECT);
    damage_each_byte(object_of(sample()), MCL_CODE_OBJECT);
    damage_each_byte(code_object_of(sample()), MCL_ASSEMBLY);
}

RUN_TESTS(cmocka_unit_test(the_header), cmocka_unit_test(sections), cmocka_unit_test(symbols_and_relocations),
          cmocka_unit_test(a_section_is_left_out_only_of_a_listing),
          cmocka_unit_test(any_byte_may_be_wrong_or_the_last))
