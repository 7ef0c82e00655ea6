// Offload bundles: plain, compressed in each version and with each method, and in a host's file.
#include <stdio.h>
#include <zlib.h>
#include <zstd.h>

#include "tests/amdgpu/asm/files.h"

enum { ROOM = 1 << 16, ALIGNMENT = 4096 };
enum { ZLIB, ZSTD };

#define HIP "hipv4-amdgcn-amd-amdhsa--"

typedef struct file {
    char data[ROOM];
    size_t size;
} file;

static void put(file *f, uint64_t value, unsigned size) {
    mc_store(f->data + f->size, value, size);
    f->size += size;
}

static void put_bytes(file *f, slice bytes) {
    memcpy(f->data + f->size, bytes.data, bytes.size);
    f->size += bytes.size;
}

static slice bytes_of(const file *f) {
    return (slice){f->data, f->size};
}

// Entry i holds "s_sleep first + i", and the host's comes before them.
static slice bundle(const char *targets, unsigned first) {
    file *f = test_keep(sizeof *f), *contents = test_keep(sizeof *f);
    put_bytes(f, SLICE("__CLANG_OFFLOAD_BUNDLE__"));
    put(f, text_count(targets, "gfx") + 1, 8);
    put(f, ALIGNMENT, 8);
    put(f, 0, 8);
    put(f, strlen("host-x86_64"), 8);
    put_bytes(f, SLICE("host-x86_64"));
    for (slice list = slice_of(targets); list.size; first++) {
        slice target = slice_split(&list, ' ');
        const char *source =
            text_format(".amdgcn_target \"amdgcn-amd-amdhsa--%.*s\"\ns_sleep %u\n", SLICE_ARG(target), first);
        slice code = make(slice_of(source), "input=asm", MCL_CODE_OBJECT).bytes;
        put(f, ALIGNMENT + contents->size, 8);
        put(f, code.size, 8);
        put(f, strlen(HIP) + target.size, 8);
        put_bytes(f, SLICE(HIP));
        put_bytes(f, target);
        put_bytes(contents, code);
    }
    f->size = ALIGNMENT;
    put_bytes(f, bytes_of(contents));
    return bytes_of(f);
}

static slice compressed(slice plain, unsigned version, unsigned method) {
    file *f = test_keep(sizeof *f), *packed = test_keep(sizeof *f);
    uLong size = ROOM;
    if (method == ZLIB)
        assert_int_equal(compress((Bytef *)packed->data, &size, (const Bytef *)plain.data, plain.size), Z_OK);
    packed->size = method == ZLIB ? size : ZSTD_compress(packed->data, ROOM, plain.data, plain.size, 1);
    unsigned width = version == 3 ? 8 : 4;
    put_bytes(f, SLICE("CCOB"));
    put(f, version, 2);
    put(f, method, 2);
    put(f, 16 + 2 * width + packed->size, version >= 2 ? width : 0);
    put(f, plain.size, width);
    put(f, 0, 8);
    put_bytes(f, bytes_of(packed));
    return bytes_of(f);
}

// An object for x86-64 with these bundles in its .hip_fatbin.
static slice host_file(slice first, slice second) {
    enum { MACHINE_OFFSET = 18, X86_64 = 62 };
    const char *source = ".section .hip_fatbin,\"a\"\n";
    for (slice *each = (slice[]){first, second, {0}}; each->size; each++) {
        char *escaped = test_keep(4 * each->size + 1);
        for (size_t i = 0; i < each->size; i++)
            snprintf(escaped + 4 * i, sizeof "\\xff", "\\x%02x", (uint8_t)each->data[i]);
        source = text_format("%s.ascii \"%s\"\n.p2align 12\n", source, escaped);
    }
    slice object = object_of(source);
    ((char *)object.data)[MACHINE_OFFSET] = X86_64;
    return object;
}

static lowering list(slice input, const char *options) {
    return lower_bytes(input.data, input.size, text_format("input=elf %s", options), MCL_ASSEMBLY);
}

TEST(the_only_code_object_needs_no_option) {
    slice plain = bundle("gfx942", 1);
    assert_contains(list(plain, "").output, "s_sleep 1");
    for (unsigned version = 1; version <= 3; version++)
        for (unsigned method = ZLIB; method <= ZSTD; method++)
            assert_string_equal(list(compressed(plain, version, method), "").output, list(plain, "").output);
}

TEST(the_cpu_and_its_features_choose) {
    slice input = bundle("gfx1100 gfx942:xnack+ gfx942:xnack-", 1);
    assert_contains(list(input, "").log, "has code for gfx1100, gfx942:xnack+, gfx942:xnack-; choose one with --cpu");
    assert_contains(list(input, "cpu=gfx1100").output, "s_sleep 1");
    assert_contains(list(input, "cpu=gfx942").log, "choose one");
    assert_contains(list(input, "cpu=gfx942 features=-xnack").output, "s_sleep 3");
    assert_contains(list(input, "entry=2").output, "s_sleep 2");
    assert_contains(list(input, "cpu=gfx900").log, "has code for gfx1100");
    assert_contains(list(input, "entry=4").log, "has no entry 4");
}

static void note_entry(void *user, const mcl_bundle_entry *entry) {
    *(const char **)user = text_format("%s%u=%s ", *(const char **)user, entry->number, entry->id + strlen(HIP));
}

TEST(a_host_file_has_a_bundle_for_each_source) {
    slice input = host_file(compressed(bundle("gfx90a gfx942", 1), 1, ZSTD), bundle("gfx90a gfx942", 3));
    const char *entries = "", *listing = list(input, "cpu=gfx942").output;
    mcl_context *context = context_with("");
    assert_int_equal(mcl_list_bundle(context, &(mcl_file){NULL, input.data, input.size}, note_entry, &entries), MCL_OK);
    assert_int_equal(mcl_list_bundle(context, &(mcl_file){NULL, "CCOB", 4}, note_entry, &entries), MCL_BAD_INPUT);
    mcl_destroy_context(context);
    assert_string_equal(entries, "1=gfx90a 2=gfx942 3=gfx90a 4=gfx942 ");
    assert_contains(listing, "s_sleep 2");
    assert_contains(listing, "s_sleep 4");
    assert_lacks(listing, "gfx90a");

    assert_contains(make(input, "input=elf cpu=gfx942", MCL_CODE_OBJECT).log, "has 2 code objects for gfx942");
    assert_contains(list(make(input, "input=elf entry=3", MCL_CODE_OBJECT).bytes, "").output, "s_sleep 3");
}

TEST(a_bundle_that_is_cut_short_is_refused) {
    slice plain = bundle("gfx942", 1), forms[] = {plain, compressed(plain, 2, ZLIB), compressed(plain, 3, ZSTD)};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        for (size_t size = 32; size < forms[i].size; size += 37)
            assert_contains(list((slice){forms[i].data, size}, "").log, "has been cut short");
}

RUN_TESTS(cmocka_unit_test(the_only_code_object_needs_no_option), cmocka_unit_test(the_cpu_and_its_features_choose),
          cmocka_unit_test(a_host_file_has_a_bundle_for_each_source),
          cmocka_unit_test(a_bundle_that_is_cut_short_is_refused))
