// The binary form: five words of header and then the instructions, in either byte order.
#include "spirv/module.h"

enum { MAGIC, VERSION, GENERATOR, BOUND, SCHEMA, HEADER_WORDS };

static void swap_bytes(char *words, size_t size) {
    for (char *end = words + size; words != end; words += sizeof(uint32_t))
        bytes_store_32(words, __builtin_bswap32(bytes_load_32(words)));
}

static void read_words(spirv_module *module, slice bytes) {
    uint32_t magic = bytes.size >= sizeof magic ? bytes_load_32(bytes.data) : SpvMagicNumber;
    module->is_big_endian = magic == __builtin_bswap32(SpvMagicNumber);
    if (magic != SpvMagicNumber && !module->is_big_endian)
        spirv_fail(module, MAGIC, "this is not SPIR-V: the magic number is 0x%08X, not 0x%08X", magic, SpvMagicNumber);
    if (bytes.size > SPIRV_LARGEST_INPUT)
        spirv_fail(module, MAGIC, "the input is larger than 4 GiB");
    uint32_t count = (uint32_t)(bytes.size / sizeof(uint32_t));
    if (count < HEADER_WORDS)
        spirv_fail(module, count, "the file ends inside the header, which has %d words", HEADER_WORDS);
    if (bytes.size % sizeof(uint32_t))
        spirv_fail(module, count, "the file ends inside this word: its size, %zu, is not a multiple of 4", bytes.size);
    buffer_write(module->words, bytes);
    if (module->is_big_endian != BYTES_ARE_SWAPPED)
        swap_bytes(module->words->data, bytes.size);
}

static void read_header(spirv_module *module) {
    const uint32_t *header = spirv_words_at(module, 0);
    module->version = header[VERSION];
    module->generator = header[GENERATOR];
    module->bound = header[BOUND];
    module->schema = header[SCHEMA];
    if (module->version != spirv_version(1, spirv_minor_version(module->version)))
        spirv_fail(module, VERSION, "0x%08X is not a version of SPIR-V 1", module->version);
}

// The section of an instruction that is not tied to one, given the furthest so far.
static spirv_section section_after(spirv_section furthest, uint32_t opcode) {
    if (opcode == SpvOpFunction)
        return SPIRV_SECTION_FUNCTIONS;
    return opcode == SpvOpLine || opcode == SpvOpNoLine ? MAX(furthest, SPIRV_SECTION_GLOBALS) : furthest;
}

// Fails unless the word counts lead exactly to the end.
static uint32_t count_instructions(const spirv_module *module) {
    uint32_t instructions = 0;
    for (uint32_t start = HEADER_WORDS, total = spirv_word_total(module); start < total; instructions++) {
        uint32_t count = spirv_word_count_of(*spirv_words_at(module, start));
        if (count == 0)
            spirv_fail(module, start, "this instruction has a word count of 0");
        if (count > total - start)
            spirv_fail(module, start, "the last instruction is cut off: it has %u words, and the file holds only %u",
                       count, total - start);
        start += count;
    }
    return instructions;
}

void spirv_read_binary(spirv_module *module, slice bytes) {
    read_words(module, bytes);
    read_header(module);
    uint32_t count = count_instructions(module);
    vector_reserve(module->arena, &module->instructions, count);
    spirv_section furthest = SPIRV_SECTION_CAPABILITIES;
    bool has_warned = false;
    for (uint32_t i = 0, start = HEADER_WORDS; i < count; i++) {
        uint32_t first = *spirv_words_at(module, start);
        const spirv_instruction *added =
            spirv_add(module, start, start, section_after(furthest, spirv_opcode_of(first)));
        if (module->largest_id >= module->bound && module->largest_id)
            spirv_fail(module, start, "%%%u is not below the header's bound, %u", module->largest_id, module->bound);
        if (added->section < furthest && !has_warned) {
            spirv_report(module, DIAG_WARNING, start, "Op%.*s is out of the specification's order, and is moved",
                         SPIRV_NAME_ARG(added->opcode));
            has_warned = true;
        }
        furthest = MAX(furthest, added->section);
        start += spirv_word_count_of(first);
    }
}

void spirv_write_binary(const spirv_module *module, buffer *out) {
    const uint32_t header[HEADER_WORDS] = {[MAGIC] = SpvMagicNumber,
                                           [VERSION] = module->version,
                                           [GENERATOR] = module->generator,
                                           [BOUND] = spirv_bound(module),
                                           [SCHEMA] = module->schema};
    size_t start = out->size;
    buffer_reserve(out, sizeof header + module->words->size);
    buffer_write(out, (slice){(const char *)header, sizeof header});
    vector_for_each (instruction, &module->instructions) {
        const uint32_t *words = spirv_words_at(module, instruction->start);
        buffer_write(out, (slice){(const char *)words, spirv_word_count_of(words[0]) * sizeof *words});
    }
    if (module->is_big_endian != BYTES_ARE_SWAPPED)
        swap_bytes(out->data + start, out->size - start);
}
