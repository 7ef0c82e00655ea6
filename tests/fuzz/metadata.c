// Metadata notes. Whatever MessagePack is accepted must come back the same from its YAML.
// Seeds: tests/fuzz/seeds/metadata/*.msgpack
// Needs: amdgpu
#include "amdgpu/object/metadata/pal.h"
#include "tests/fuzz/common/fuzz.h"

static void refuse(void *user, const diag_message *message) {
    fuzz_fail("%s\n%.*s", message->rendered, SLICE_ARG(buffer_slice(user)));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    heap memory = {0};
    arena a = {.heap = &memory};
    buffer yaml = {.heap = &memory}, first = yaml, second = yaml;
    const char *fault;
    metadata_node *root = metadata_unpack((slice){(const char *)data, size}, &a, &fault);
    if (root && metadata_survives_yaml(root)) {
        metadata_pack(&first, root, &a);
        metadata_write_yaml(&yaml, root, (metadata_style){.is_hexadecimal = size % 2}, &a);
        metadata_pack(&second, metadata_read_yaml(buffer_slice(&yaml), &a, &(diag){.report = refuse, .user = &yaml}),
                      &a);
        fuzz_require(slice_equal(buffer_slice(&first), buffer_slice(&second)), "this reads back as another tree:\n%.*s",
                     SLICE_ARG(buffer_slice(&yaml)));
    }
    if (root) {
        amdgpu_check_hsa_metadata(root, DIAG_NOWHERE, &(diag){0});
        amdgpu_pal_adopt_yaml(&(amdgpu_pal){.arena = &a}, root, DIAG_NOWHERE, &(diag){0});
    }
    buffer_free(&yaml);
    buffer_free(&first);
    buffer_free(&second);
    arena_free(&a);
    return 0;
}
