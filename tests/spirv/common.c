// Making and comparing binaries, and asking SPIRV-Tools about them.
#include "tests/spirv/common.h"

#include <stdio.h>

#include "support/bytes.h"

enum { VERSION_1_5 = 0x00010500, HEADER_SIZE = HEADER_WORDS * sizeof(uint32_t), LARGEST_FILE = 1 << 16 };

binary module_of(uint32_t bound, const uint32_t *words, size_t count) {
    const uint32_t header[HEADER_WORDS] = {MAGIC, VERSION_1_5, 0, bound, 0};
    char *bytes = test_keep(HEADER_SIZE + count * sizeof *words);
    for (size_t i = 0; i < HEADER_WORDS + count; i++)
        bytes_store_32(bytes + i * sizeof *words, i < HEADER_WORDS ? header[i] : words[i - HEADER_WORDS]);
    return (binary){bytes, HEADER_SIZE + count * sizeof *words};
}

binary binary_file(const char *path) {
    FILE *file = fopen(path, "rb");
    require(file, "cannot read %s", path);
    char *bytes = test_keep(LARGEST_FILE);
    size_t size = fread(bytes, 1, LARGEST_FILE, file);
    fclose(file);
    require(size < LARGEST_FILE, "%s is too large", path);
    return (binary){bytes, size};
}

binary binary_of(const char *mir, const char *options) {
    mcl_context *context = context_with(text_format("target=spirv %s", options));
    mcl_output output;
    require(mcl_lower(context, "in.mir", mir, strlen(mir), MCL_OBJECT, &output) == MCL_OK, "%.4000s\nfails with:\n%s",
            mir, mcl_log(context));
    binary kept = {memcpy(test_keep(output.size), output.data, output.size), output.size};
    mcl_destroy_context(context);
    return kept;
}

const char *text_of(binary module, mcl_format format) {
    lowering result = lower_bytes(module.data, module.size, "input=spirv", format);
    require(result.status == MCL_OK, "%s", result.log);
    return result.output;
}

void assert_same_binary(binary found, binary wanted) {
    assert_int_equal(found.size, wanted.size);
    assert_memory_equal(found.data, wanted.data, wanted.size);
}

uint32_t last_word_of(const char *mir) {
    binary module = binary_of(mir, "");
    return bytes_load_32(module.data + module.size - sizeof(uint32_t));
}

static bool has_tools(void) {
    bool is_found = shell_run("command -v spirv-as && command -v spirv-val").status == 0;
    if (!is_found)
        test_lacks("SPIRV-Tools");
    return is_found;
}

static void assert_runs(const char *command) {
    shell_result result = shell_run(command);
    require(result.status == 0, "%s:\n%s%s", command, result.out, result.err);
}

void assert_reassembles(binary module) {
    if (!has_tools())
        return;
    const char *text = text_of(module, MCL_ASSEMBLY), *command = strstr(text, "spirv-as");
    require(command, "the assembly doesn't say how to assemble it");
    file_write(scratch_path("in.spvasm"), text);
    assert_runs(text_format("%.*s in.spvasm -o out.spv", (int)strcspn(command, "\n"), command));
    binary again = binary_file(scratch_path("out.spv"));
    assert_same_binary((binary){again.data + HEADER_SIZE, again.size - HEADER_SIZE},
                       (binary){module.data + HEADER_SIZE, module.size - HEADER_SIZE});
}

void assert_valid(binary module) {
    if (!has_tools())
        return;
    FILE *file = fopen(scratch_path("in.spv"), "wb");
    require(file, "cannot write the module");
    assert_int_equal(fwrite(module.data, 1, module.size, file), module.size);
    assert_int_equal(fclose(file), 0);
    assert_runs("spirv-val in.spv");
}
