// AMDGPU ELF files: any bytes are listed, written again and linked, or refused; and what is written can be read.
// An input that starts with ';' is assembly, which is made into a file first and then patched by the bytes after its
// NUL, three at a time: an offset and a value. So the seeds are text, and most inputs get past the header.
// Seeds: tests/amdgpu/asm/*.s tests/bench/*.s
// Needs: amdgpu
#include <stdlib.h>
#include <string.h>

#include "tests/fuzz/common/fuzz.h"

enum { PATCH_SIZE = 3, LARGEST_FILE = 1 << 16 };

static void read_file(const void *data, size_t size) {
    static const mcl_format formats[] = {MCL_ASSEMBLY, MCL_OBJECT, MCL_CODE_OBJECT};
    mcl_context *first = FUZZ_CONTEXT("input", "elf", "statistics", "true"), *second = FUZZ_CONTEXT("input", "elf");
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        mcl_output output, listing;
        if (fuzz_lower(first, data, size, formats[i], &output) == MCL_OK && formats[i] != MCL_ASSEMBLY)
            fuzz_lower(second, output.data, output.size, MCL_ASSEMBLY, &listing);
    }
    mcl_destroy_context(first);
    mcl_destroy_context(second);
}

static void read_patched(const mcl_output *file, const uint8_t *patches, size_t size) {
    uint8_t *bytes = malloc(file->size);
    fuzz_require(bytes, "there is no memory for the file");
    memcpy(bytes, file->data, file->size);
    for (; size >= PATCH_SIZE; patches += PATCH_SIZE, size -= PATCH_SIZE)
        bytes[(size_t)(patches[0] << 8 | patches[1]) % file->size] = patches[2];
    read_file(bytes, file->size);
    free(bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!size || data[0] != ';') {
        read_file(data, size);
        return 0;
    }
    const uint8_t *end = memchr(data, '\0', size);
    size_t text_size = end ? (size_t)(end - data) : size;
    mcl_context *assembler = FUZZ_CONTEXT("input", "asm");
    mcl_output file;
    mcl_status status = fuzz_lower(assembler, data, text_size, size % 2 ? MCL_OBJECT : MCL_CODE_OBJECT, &file);
    if (status == MCL_OK && file.size <= LARGEST_FILE)
        read_patched(&file, data + text_size, size - text_size);
    mcl_destroy_context(assembler);
    return 0;
}
