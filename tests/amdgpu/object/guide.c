// The examples of docs/amdgpu.md, which the build cuts out of the page; and AMD's own reader, comgr, on their objects.
#include <dlfcn.h>

#include "tests/amdgpu/object/objects.h"

enum { SAXPY, PAL_YAML, PAL_PAIRS };

static const char *const examples[] = {
#include "guide.inc"
};

TEST(the_examples_assemble) {
    assert_int_equal(COUNT_OF(examples), PAL_PAIRS + 1);
    assert_string_equal(log_of(examples[SAXPY], ""), "");
    assert_contains(assert_round_trip(object_of(examples[SAXPY], "")), ".amdhsa_kernarg_size 24");
    assert_contains(assert_round_trip(object_of(examples[PAL_YAML], "")), "'0xa1b3 (SPI_PS_INPUT_ENA)': 0x1");
    assert_contains(assert_round_trip(object_of(examples[PAL_PAIRS], "")), "0xa1b3,0x1 ; SPI_PS_INPUT_ENA");
}

TEST(the_kernel_has_statistics) {
    const char *wanted = "saxpy sgprs=16 vgprs=3 agprs=0 shared_bytes=0 stack_bytes=0 code_bytes=80 occupancy=8\n";
    assert_string_equal(statistics_of(slice_of(examples[SAXPY]), ""), wanted);
    assert_string_equal(statistics_of(linked_of(examples[SAXPY], ""), ""), wanted);
}

// As much of amd_comgr.h as the test needs. Each function gives 0 for success.

typedef struct handle {
    uint64_t value;
} handle;

enum { RELOCATABLE = 7, EXECUTABLE = 8 };
enum { SYMBOL_TYPE = 2, SYMBOL_SIZE = 3 };
enum { TYPE_OBJECT = 1, TYPE_FUNCTION = 2, LONGEST_TEXT = 100 };

static struct {
    int (*create_data)(int kind, handle *data);
    int (*set_data)(handle data, size_t size, const char *bytes);
    int (*release_data)(handle data);
    int (*get_data_isa_name)(handle data, size_t *size, char *name);
    int (*get_data_metadata)(handle data, handle *node);
    int (*metadata_lookup)(handle node, const char *key, handle *value);
    int (*index_list_metadata)(handle node, size_t index, handle *value);
    int (*get_metadata_string)(handle node, size_t *size, char *text);
    int (*destroy_metadata)(handle node);
    int (*symbol_lookup)(handle data, const char *name, handle *symbol);
    int (*symbol_get_info)(handle symbol, int attribute, void *value);
} comgr;

static void load_function(void *library, const char *name, void *function) {
    void *address = dlsym(library, text_format("amd_comgr_%s", name));
    require(address, "comgr has no %s", name);
    memcpy(function, (const void *)&address, sizeof address);
}

#define LOAD(library, name) load_function(library, #name, (void *)&comgr.name)

static bool load_comgr(void) {
    void *library = dlopen("libamd_comgr.so.2", RTLD_NOW);
    if (!library && !(library = dlopen("libamd_comgr.so.3", RTLD_NOW)))
        return false;
    LOAD(library, create_data);
    LOAD(library, set_data);
    LOAD(library, release_data);
    LOAD(library, get_data_isa_name);
    LOAD(library, get_data_metadata);
    LOAD(library, metadata_lookup);
    LOAD(library, index_list_metadata);
    LOAD(library, get_metadata_string);
    LOAD(library, destroy_metadata);
    LOAD(library, symbol_lookup);
    LOAD(library, symbol_get_info);
    return true;
}

// The path has keys and one-digit indices, with spaces between them.
static const char *metadata_at(handle data, const char *path) {
    handle node, next;
    assert_int_equal(comgr.get_data_metadata(data, &node), 0);
    for (slice rest = slice_of(path); rest.size; node = next) {
        const char *step = text_format("%.*s", (int)strcspn(rest.data, " "), rest.data);
        slice_split(&rest, ' ');
        int status =
            step[1] ? comgr.metadata_lookup(node, step, &next) : comgr.index_list_metadata(node, *step - '0', &next);
        require(status == 0, "comgr finds no %s in %s", step, path);
        comgr.destroy_metadata(node);
    }
    size_t size;
    assert_int_equal(comgr.get_metadata_string(node, &size, NULL), 0);
    char *text = test_keep(size + 1);
    assert_int_equal(comgr.get_metadata_string(node, &size, text), 0);
    comgr.destroy_metadata(node);
    return text;
}

static void assert_symbol(handle data, const char *name, int wanted_type, uint64_t wanted_size) {
    handle symbol;
    int type;
    uint64_t size;
    assert_int_equal(comgr.symbol_lookup(data, name, &symbol), 0);
    assert_int_equal(comgr.symbol_get_info(symbol, SYMBOL_TYPE, &type), 0);
    assert_int_equal(comgr.symbol_get_info(symbol, SYMBOL_SIZE, &size), 0);
    assert_int_equal(type, wanted_type);
    assert_int_equal(size, wanted_size);
}

static handle data_of(slice object, int kind) {
    handle data;
    assert_int_equal(comgr.create_data(kind, &data), 0);
    assert_int_equal(comgr.set_data(data, object.size, object.data), 0);
    return data;
}

// comgr has no way to free a symbol.
const char *__lsan_default_suppressions(void); // NOLINT(bugprone-reserved-identifier)
__attribute__((visibility("default"))) const char *
__lsan_default_suppressions(void) { // NOLINT(bugprone-reserved-identifier)
    return "leak:libamd_comgr\n";
}

// The oldest comgr in use knows neither gfx942 nor code object version 6.
TEST(comgr_reads_metadata_and_symbols) {
    if (!load_comgr())
        skip_without("libamd_comgr");
    const char *text = text_replace(examples[SAXPY], "gfx942\"", "gfx90a:xnack-\"\n.amdhsa_code_object_version 4");
    for (int kind = RELOCATABLE; kind <= EXECUTABLE; kind++) {
        handle data = data_of(kind == EXECUTABLE ? linked_of(text, "") : object_of(text, ""), kind);
        char isa[LONGEST_TEXT] = "";
        size_t size;
        assert_int_equal(comgr.get_data_isa_name(data, &size, NULL), 0);
        assert_in_range(size, 1, sizeof isa);
        assert_int_equal(comgr.get_data_isa_name(data, &size, isa), 0);
        assert_string_equal(isa, "amdgcn-amd-amdhsa--gfx90a:xnack-");
        assert_string_equal(metadata_at(data, "amdhsa.kernels 0 .symbol"), "saxpy.kd");
        assert_string_equal(metadata_at(data, "amdhsa.kernels 0 .args 3 .offset"), "20");
        assert_symbol(data, "saxpy", TYPE_FUNCTION, 80);
        assert_symbol(data, "saxpy.kd", TYPE_OBJECT, 64);
        comgr.release_data(data);
    }
    handle data = data_of(object_of(examples[PAL_YAML], ""), RELOCATABLE);
    assert_string_equal(metadata_at(data, "amdpal.pipelines 0 .hardware_stages .ps .entry_point"), "main");
    comgr.release_data(data);
}

TEST(a_kernel_that_could_not_run_is_not_linked) {
    static const char *const rows[][3] = {
        {".p2align 8", ".p2align 2", "must start at a multiple of 256 bytes"},
        {".p2align 6", ".byte 0", "descriptor that is not aligned"},
        {".globl saxpy", "", "is not exported"},
        {".text", ".data", "is not executable"},
        {"s_endpgm", "s_nop 0", "has no way to end"},
        {".amdgcn.next_free_sgpr", "1\n.amdhsa_group_segment_fixed_size 65540",
         "a work-group on gfx942 can have 65536"},
        {".amdgcn.next_free_sgpr", "1\n.amdhsa_group_segment_fixed_size 4", ".group_segment_fixed_size is only 0"},
        {"saxpy.kd", "saxpy", "no descriptor has that name"},
        {".wavefront_size: 64", ".wavefront_size: 32", "runs in waves of 64"},
        {".kernarg_segment_size: 24", ".kernarg_segment_size: 20", "argument 4 end at byte 24"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *source = text_replace(examples[SAXPY], rows[i][0], rows[i][1]);
        lowering linked = lower_bytes(source, strlen(source), "input=asm", MCL_CODE_OBJECT);
        assert_int_equal(linked.status, MCL_BAD_INPUT);
        assert_contains(linked.log, rows[i][2]);
        slice object = object_of(source, "");
        assert_contains(lower_bytes(object.data, object.size, "input=elf", MCL_CODE_OBJECT).log, rows[i][2]);
    }
}

TEST(occupancy_goes_by_the_descriptor_and_the_granule_of_lds) {
    const char *source = text_replace(examples[SAXPY], ".amdgcn.next_free_vgpr", "512");
    assert_contains(statistics_of(slice_of(source), ""), "occupancy=1");
    source = text_replace(examples[SAXPY], ".amdgcn.next_free_vgpr", "8\n.amdhsa_group_segment_fixed_size 21800");
    assert_contains(statistics_of(slice_of(source), ""), "occupancy=2");
}

RUN_TESTS(cmocka_unit_test(the_examples_assemble), cmocka_unit_test(the_kernel_has_statistics),
          cmocka_unit_test(comgr_reads_metadata_and_symbols),
          cmocka_unit_test(a_kernel_that_could_not_run_is_not_linked),
          cmocka_unit_test(occupancy_goes_by_the_descriptor_and_the_granule_of_lds))
