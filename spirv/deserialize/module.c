// Printing a module's structure. MIR has one YAML document for the header and the sections, and one for each function.
#include "spirv/deserialize/deserialize.h"
#include "spirv/serialize/serialize.h"

enum { TEXT_FOR_EACH_BYTE = 2 }; // about

static void print_version(const spirv_module *module, buffer *out) {
    buffer_printf(out, "%u.%u\n", spirv_major_version(module->version), spirv_minor_version(module->version));
}

// MIR

static bool has_unknown_opcodes(const spirv_module *module) {
    vector_for_each (instruction, &module->instructions)
        if (!instruction->opcode)
            return true;
    return false;
}

static void print_mir_header(const spirv_module *module, buffer *out) {
    buffer_literal(out, "---\nspirv: ");
    print_version(module, out);
    if (module->generator)
        buffer_printf(out, "generator: 0x%08X\n", module->generator);
    if (spirv_bound(module) != module->largest_id + 1 || has_unknown_opcodes(module))
        buffer_printf(out, "bound: %u\n", spirv_bound(module));
    if (module->schema)
        buffer_printf(out, "schema: %u\n", module->schema);
    if (module->is_big_endian)
        buffer_literal(out, "byteOrder: big\n");
}

static const spirv_instruction *print_sections(const spirv_module *module, const spirv_instruction *end, buffer *out) {
    const spirv_instruction *first = module->instructions.items, *i = first;
    for (; i != end && i->section < SPIRV_SECTION_DECLARATIONS; i++) {
        if (i == first || i[-1].section != i->section)
            buffer_printf(out, "%s: |\n", spirv_section_keys[i->section]);
        buffer_literal(out, "  ");
        spirv_print_instruction(module, i, SPIRV_SYNTAX_MIR, out);
    }
    return i;
}

// What stands between two functions goes with the second, and what follows the last has a document to itself.
static const spirv_instruction *print_function(const spirv_module *module, const spirv_instruction *i,
                                               const spirv_instruction *end, buffer *out) {
    buffer_literal(out, "---\nbody: |\n");
    for (bool is_in_block = false, has_ended = false; i != end && !has_ended; i++) {
        bool is_label = spirv_is(i->opcode, SpvOpLabel);
        has_ended = spirv_is(i->opcode, SpvOpFunctionEnd);
        buffer_write(out, is_in_block && !is_label && !has_ended ? SLICE("    ") : SLICE("  "));
        spirv_print_instruction(module, i, SPIRV_SYNTAX_MIR, out);
        is_in_block |= is_label;
    }
    buffer_literal(out, "...\n");
    return i;
}

void spirv_print_mir(const spirv_module *module, buffer *out) {
    buffer_reserve(out, module->words->size * TEXT_FOR_EACH_BYTE);
    print_mir_header(module, out);
    const spirv_instruction *next = module->instructions.items, *end = next ? next + module->instructions.count : NULL;
    next = print_sections(module, end, out);
    buffer_literal(out, "...\n");
    while (next != end)
        next = print_function(module, next, end, out);
}

// Assembly

// Whether spirv-as would take a "!word" on the next line for a further operand of this instruction.
static bool takes_more_words(const spirv_module *module, const spirv_instruction *instruction, buffer *out) {
    spirv_cursor cursor;
    spirv_open_cursor(&cursor, module, instruction);
    for (spirv_operand operand; spirv_next_operand(&cursor, &operand);)
        continue;
    size_t start = out->size;
    spirv_print_instruction(module, instruction, SPIRV_SYNTAX_ASSEMBLY, out);
    bool has_words = slice_find(slice_drop(buffer_slice(out), start), SLICE(" !"));
    out->size = start;
    return has_words || spirv_expected(&cursor.signature);
}

// spirv-as refuses to import a set that it doesn't know, unless that is non-semantic.
static bool is_unknown(const spirv_module *module, const spirv_instruction *instruction) {
    enum { IMPORT_RESULT = 1, EXTENDED_SET = 3 };
    const uint32_t *words = spirv_words_at(module, instruction->start);
    if (spirv_is(instruction->opcode, SpvOpExtInstImport))
        return spirv_set_of(module, words[IMPORT_RESULT]) == SPIRV_KIND_UNKNOWN_SET;
    if (spirv_is(instruction->opcode, SpvOpExtInst))
        return spirv_set_of(module, words[EXTENDED_SET]) == SPIRV_KIND_UNKNOWN_SET;
    return !instruction->opcode;
}

// Unknown instructions are written as words, and so are those before them that would otherwise swallow them.
static const bool *choose_words(const spirv_module *module, buffer *out) {
    const spirv_instruction *instructions = module->instructions.items;
    bool *as_words = arena_array(module->arena, bool, module->instructions.count + 1);
    for (uint32_t i = module->instructions.count; i--;)
        as_words[i] = is_unknown(module, &instructions[i]) ||
                      (as_words[i + 1] && takes_more_words(module, &instructions[i], out));
    return as_words;
}

void spirv_print_assembly(const spirv_module *module, buffer *out) {
    const bool *as_words = choose_words(module, out);
    buffer_reserve(out, module->words->size * TEXT_FOR_EACH_BYTE);
    buffer_literal(out, "; SPIR-V\n; Version: ");
    print_version(module, out);
    buffer_literal(out, "; Assemble with: spirv-as --preserve-numeric-ids --target-env spv");
    print_version(module, out);

    bool is_in_block = false;
    vector_for_each (instruction, &module->instructions) {
        bool is_label = spirv_is(instruction->opcode, SpvOpLabel);
        is_in_block &= !spirv_is(instruction->opcode, SpvOpFunctionEnd);
        if (spirv_is(instruction->opcode, SpvOpFunction))
            buffer_char(out, '\n');
        else if (is_in_block && !is_label)
            buffer_literal(out, "  ");
        spirv_print_instruction(module, instruction, *as_words++ ? SPIRV_SYNTAX_WORDS : SPIRV_SYNTAX_ASSEMBLY, out);
        is_in_block |= is_label;
    }
}
