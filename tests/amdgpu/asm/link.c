// Linked files, loaded as a runtime loads them: through the segments and the dynamic section alone. The loader here
// has its own offsets and numbers, and also loads what ld.lld makes, so it shares no mistake with the linker.
#include "support/bytes.h"
#include "tests/amdgpu/asm/files.h"

enum { IMAGE_SIZE = 1 << 16, PAGE = 4096, SYMBOL_SIZE = 24, RELOCATION_SIZE = 24, SEGMENT_SIZE = 56, TAG_SIZE = 16 };
enum { PT_LOAD = 1, PT_DYNAMIC = 2, EXECUTE = 1, WRITE = 2, READ = 4, ABS64 = 3, RELATIVE64 = 13 };
enum {
    DT_HASH = 4,
    DT_STRTAB,
    DT_SYMTAB,
    DT_RELA,
    DT_RELASZ,
    DT_INIT_ARRAY = 25,
    DT_INIT_ARRAYSZ = 27,
    TAG_COUNT = 32
};

#define BASE UINT64_C(0x7F0000000000)
#define OUTSIDE UINT64_C(0x12340000) // the address of whatever the file doesn't define

typedef struct image {
    char bytes[IMAGE_SIZE];
    uint8_t permissions[IMAGE_SIZE / PAGE];
    uint64_t tags[TAG_COUNT];
} image;

static const char program[] = ".globl code, pointers, shared, own, bounds, far\n"
                              ".protected code, own, far\n"
                              ".globl secret\n"
                              ".hidden secret\n"
                              ".comm common, 64, 6\n"
                              ".p2align 8\n"
                              "code:\n"
                              "  s_mov_b32 s0, shared@gotpcrel32@lo\n"
                              "  s_mov_b32 s0, outside@gotpcrel32@lo\n"
                              "  s_mov_b32 s0, own@gotpcrel32@lo\n"
                              "  s_mov_b32 s0, secret@rel32@lo + 4\n"
                              "  s_mov_b32 s0, secret@rel32@hi\n"
                              "  s_branch far\n"
                              ".section .text.cold\n"
                              "far: s_endpgm\n"
                              ".section .rodata.secret\n"
                              "secret: .long 1, 77\n"
                              ".data\n"
                              ".p2align 3\n"
                              "pointers: .quad secret + 4, shared + 1, outside + 2, common, 5\n"
                              "bounds: .quad __init_array_start, __init_array_end\n"
                              ".type shared, @object\nshared: .long 0\n"
                              "own: .long 0\n"
                              ".section .init_array, \"aw\"\n.quad far\n"
                              ".section .init_array.7, \"aw\"\n.quad code\n";

static uint64_t wide_at(const image *m, uint64_t address) {
    assert_in_range(address, 0, IMAGE_SIZE - sizeof(uint64_t));
    return bytes_load_64(m->bytes + address);
}

static uint32_t word_at(const image *m, uint64_t address) {
    return (uint32_t)wide_at(m, address);
}

static void map_segment(image *m, slice file, const char *segment) {
    uint64_t offset = bytes_load_64(segment + 8), address = bytes_load_64(segment + 16);
    uint64_t size = bytes_load_64(segment + 32), end = address + bytes_load_64(segment + 40);
    if (bytes_load_32(segment) == PT_DYNAMIC) {
        for (; wide_at(m, address); address += TAG_SIZE)
            if (wide_at(m, address) < TAG_COUNT)
                m->tags[wide_at(m, address)] = wide_at(m, address + 8);
    } else if (bytes_load_32(segment) == PT_LOAD) {
        assert_true(offset % PAGE == address % PAGE && offset + size <= file.size && end <= IMAGE_SIZE);
        memcpy(m->bytes + address, file.data + offset, size);
        for (uint64_t page = address / PAGE; page * PAGE < end; page++) {
            assert_int_equal(m->permissions[page], 0);
            m->permissions[page] = (uint8_t)bytes_load_32(segment + 4);
        }
    }
}

static void patch(image *m, uint64_t entry) {
    uint64_t place = wide_at(m, entry), base = BASE;
    if (word_at(m, entry + 8) != RELATIVE64) {
        assert_int_equal(word_at(m, entry + 8), ABS64);
        uint64_t symbol = m->tags[DT_SYMTAB] + (uint64_t)word_at(m, entry + 12) * SYMBOL_SIZE;
        base = word_at(m, symbol + 4) >> 16 ? BASE + wide_at(m, symbol + 8) : OUTSIDE;
    }
    assert_int_equal(m->permissions[place / PAGE], READ | WRITE);
    bytes_store_64(m->bytes + place, base + wide_at(m, entry + 16));
}

static const image *load(slice file) {
    image *m = test_keep(sizeof *m);
    const char *segments = file.data + bytes_load_64(file.data + 32);
    for (size_t i = 0; i < (uint16_t)bytes_load_32(file.data + 56); i++)
        map_segment(m, file, segments + i * SEGMENT_SIZE);
    for (uint64_t offset = 0; offset < m->tags[DT_RELASZ]; offset += RELOCATION_SIZE)
        patch(m, m->tags[DT_RELA] + offset);
    return m;
}

// 0 if the hash table doesn't lead to it.
static uint64_t look_up(const image *m, const char *name) {
    uint32_t hash = 0;
    for (const char *p = name; *p; p++) {
        hash = (hash << 4) + (uint8_t)*p;
        hash = (hash ^ (hash & 0xF0000000) >> 24) & 0x0FFFFFFF;
    }
    uint64_t count = word_at(m, m->tags[DT_HASH]), buckets = m->tags[DT_HASH] + 8, chains = buckets + 4 * count;
    for (uint64_t i = word_at(m, buckets + hash % count * 4); i; i = word_at(m, chains + 4 * i)) {
        uint64_t symbol = m->tags[DT_SYMTAB] + i * SYMBOL_SIZE;
        if (strcmp(m->bytes + m->tags[DT_STRTAB] + word_at(m, symbol), name) == 0)
            return wide_at(m, symbol + 8);
    }
    return 0;
}

// Where the distance in the literal of the code's Nth instruction leads.
static uint64_t followed(const image *m, uint64_t instruction) {
    uint64_t literal = look_up(m, "code") + 8 * instruction + 4;
    return literal + (uint64_t)(int32_t)word_at(m, literal);
}

static void check_code(const image *m) {
    uint64_t code = look_up(m, "code"), branch = code + 40;
    assert_true(code && code % 256 == 0);
    assert_int_equal(m->permissions[code / PAGE], READ | EXECUTE);
    assert_int_equal(wide_at(m, followed(m, 0)), BASE + look_up(m, "shared"));
    assert_int_equal(wide_at(m, followed(m, 1)), OUTSIDE);
    assert_int_equal(wide_at(m, followed(m, 2)), BASE + look_up(m, "own"));
    assert_int_equal(word_at(m, followed(m, 3)), 77);
    assert_int_equal(m->permissions[followed(m, 3) / PAGE], READ);
    assert_int_equal(word_at(m, code + 36), UINT32_MAX);
    assert_int_equal(branch + 4 + 4 * (uint64_t)(int16_t)word_at(m, branch), look_up(m, "far"));
    assert_int_equal(look_up(m, "secret"), 0);
}

static void check_data(const image *m) {
    uint64_t pointers = look_up(m, "pointers"), common = look_up(m, "common"), array = m->tags[DT_INIT_ARRAY];
    assert_int_equal(word_at(m, wide_at(m, pointers) - BASE), 77);
    assert_int_equal(wide_at(m, pointers + 8), BASE + look_up(m, "shared") + 1);
    assert_int_equal(wide_at(m, pointers + 16), OUTSIDE + 2);
    assert_int_equal(wide_at(m, pointers + 24), BASE + common);
    assert_int_equal(wide_at(m, pointers + 32), 5);
    assert_true(common % 64 == 0 && m->permissions[(common + 63) / PAGE] == (READ | WRITE));

    assert_int_equal(m->tags[DT_INIT_ARRAYSZ], 16);
    assert_int_equal(wide_at(m, array), BASE + look_up(m, "code"));
    assert_int_equal(wide_at(m, array + 8), BASE + look_up(m, "far"));
    assert_int_equal(wide_at(m, look_up(m, "bounds")), BASE + array);
    assert_int_equal(wide_at(m, look_up(m, "bounds") + 8), BASE + array + 16);
}

static void check_program(slice file) {
    const image *m = load(file);
    check_code(m);
    check_data(m);
    const char *description = describe(file);
    assert_contains(description, "relocation .data+0 R_AMDGPU_ABS64 .rodata+4");
    assert_contains(description, "relocation .got+0 R_AMDGPU_ABS64 shared+0");
    assert_contains(description, "symbol secret local hidden .rodata+0 0");
    assert_int_equal(text_count(description, "symbol code "), 1);
}

TEST(a_program_loads) {
    check_program(code_object_of(program));
}

TEST(it_loads_the_same_when_ld_lld_links_it) {
    check_program(lld_code_object_of(program));
}

TEST(a_relocatable_file_links_to_the_same_bytes) {
    made linked = make(object_of(program), "", MCL_CODE_OBJECT);
    assert_int_equal(linked.status, MCL_OK);
    assert_same_text(hex_of(linked.bytes), hex_of(code_object_of(program)), "the linked file");
}

TEST(sections_that_are_not_loaded_get_plain_addresses) {
    slice file = code_object_of(".globl f\ns_nop 0\nf: s_endpgm\n.section .debug_info\n.quad f\n.long f + 1\n"
                                ".section .gone, \"e\"\n.long 1");
    uint64_t address = look_up(load(file), "f");
    const mc_object *object = read_object(file);
    const char *bytes = mc_find_section(object, SLICE(".debug_info"))->data;
    assert_int_equal(bytes_load_64(bytes), address);
    assert_int_equal(bytes_load_32(bytes + 8), address + 1);
    assert_null(mc_find_section(object, SLICE(".gone")));
}

TEST(what_a_file_cannot_link_is_named_by_its_offset) {
    assert_contains(make(object_of(".long 0, x - ."), "", MCL_CODE_OBJECT).log,
                    "error: can't link .text+0x4: 'x' is not defined");
    assert_contains(make(SLICE(".section .tbss\n.zero 4"), GFX900, MCL_CODE_OBJECT).log, "'.tbss' is thread-local");
    assert_contains(make(code_object_of("s_endpgm"), "", MCL_OBJECT).log, "in.s is already linked");
}

RUN_TESTS(cmocka_unit_test(a_program_loads), cmocka_unit_test(it_loads_the_same_when_ld_lld_links_it),
          cmocka_unit_test(a_relocatable_file_links_to_the_same_bytes),
          cmocka_unit_test(sections_that_are_not_loaded_get_plain_addresses),
          cmocka_unit_test(what_a_file_cannot_link_is_named_by_its_offset))
