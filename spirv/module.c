// Adding instructions to a module, putting them in order, and reporting errors at them.
#include "spirv/module.h"

#include <stdio.h>

enum {
    LONGEST_MESSAGE = 512,
    LAST_RESULT_INDEX = 2, // a result is an instruction's first operand, or its second after a type
};

static PRINTF_LIKE(4, 5) void report(diag *d, diag_severity severity, slice where, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diag_report(d, severity, where, format, arguments);
    va_end(arguments);
}

void spirv_report(const spirv_module *module, diag_severity severity, uint32_t position, const char *format, ...) {
    char text[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (module->text.data) {
        const char *start = module->text.data + position;
        slice token = slice_between(start, ascii_skip(start + (*start != '\n'), ASCII_NAME));
        report(module->diag, severity, token, "%s", text);
    } else {
        report(module->diag, severity, DIAG_NOWHERE, "%s: word %u: %s", module->name, position, text);
    }
}

bool spirv_parse_version(slice text, uint32_t *version) {
    uint64_t minor;
    if (!slice_is(slice_split(&text, '.'), "1") || !number_parse(text, 10, &minor) || minor > UINT8_MAX)
        return false;
    *version = spirv_version(1, (unsigned)minor);
    return true;
}

const uint32_t *spirv_find(const spirv_module *module, uint32_t id, SpvOp opcode, unsigned least_words) {
    const spirv_definition *definition = spirv_definition_of(module, id);
    if (!definition || !spirv_is(definition->opcode, opcode))
        return NULL;
    const uint32_t *words = spirv_words_at(module, definition->start);
    return spirv_word_count_of(words[0]) >= least_words ? words : NULL;
}

uint32_t spirv_type_of(const spirv_module *module, uint32_t id) {
    const spirv_definition *definition = spirv_definition_of(module, id);
    bool has_type = definition && definition->opcode && spirv_has_result_type(definition->opcode);
    return has_type ? spirv_words_at(module, definition->start)[1] : 0;
}

// Strings

size_t spirv_string_length(const uint32_t *words, size_t count) {
    size_t length = 0;
    while (length < count * sizeof *words && spirv_string_byte(words, length))
        length++;
    return length;
}

slice spirv_copy_string(const uint32_t *words, size_t count, arena *a) {
    size_t length = spirv_string_length(words, count);
    char *text = arena_array(a, char, length + 1);
    for (size_t i = 0; i < length; i++)
        text[i] = spirv_string_byte(words, i);
    return (slice){text, length};
}

void spirv_put_string(spirv_module *module, slice text) {
    for (; text.size >= sizeof(uint32_t); text = slice_drop(text, sizeof(uint32_t)))
        spirv_put(module, bytes_load_32(text.data));
    uint32_t last = 0;
    for (size_t i = 0; i < text.size; i++)
        last |= (uint32_t)(uint8_t)text.data[i] << i * 8;
    spirv_put(module, last);
}

// Instructions

static void define(spirv_module *module, uint32_t id, const spirv_instruction *instruction) {
    if (id == 0 || id > SPIRV_LARGEST_ID)
        spirv_fail(module, instruction->position, "%%%u cannot be an id: they run from 1 to %u", id, SPIRV_LARGEST_ID);
    void **slot = id_table_slot(&module->definitions, module->arena, id);
    const spirv_definition *first = *slot;
    if (first && first->opcode) {
        spirv_error(module, instruction->position, "%%%u is defined twice", id);
        spirv_report(module, DIAG_NOTE, first->position, "the first definition is here");
        diag_abandon(module->diag);
    }
    spirv_definition *definition = *slot = arena_alloc(module->arena, sizeof *definition);
    *definition = (spirv_definition){
        .opcode = instruction->opcode, .start = instruction->start, .position = instruction->position};
    module->largest_id = MAX(module->largest_id, id);
    if (spirv_is(instruction->opcode, SpvOpExtInstImport)) {
        enum { NAME = 2 };
        const uint32_t *words = spirv_words_at(module, instruction->start);
        slice name = spirv_copy_string(words + NAME, spirv_word_count_of(words[0]) - NAME, module->arena);
        definition->set = (uint8_t)spirv_find_set(name);
    }
}

// Nothing says whether an unknown instruction has a result, so each word that could be one is let pass as an id.
static void define_possible_results(spirv_module *module, const spirv_instruction *instruction) {
    const uint32_t *words = spirv_words_at(module, instruction->start);
    for (uint32_t i = 1; i < spirv_word_count_of(words[0]) && i <= LAST_RESULT_INDEX; i++) {
        if (words[i] == 0 || words[i] >= module->bound || spirv_definition_of(module, words[i]))
            continue;
        spirv_definition *definition = arena_new(module->arena, spirv_definition);
        *id_table_slot(&module->definitions, module->arena, words[i]) = definition;
    }
}

const spirv_instruction *spirv_add(spirv_module *module, uint32_t start, uint32_t position, spirv_section section) {
    const uint32_t *words = spirv_words_at(module, start);
    const spirv_entry *opcode = spirv_find_value(SPIRV_KIND_OPCODE, spirv_opcode_of(words[0]));
    spirv_instruction instruction = {opcode, start, position, (uint8_t)section};
    if (opcode) {
        unsigned result = spirv_result_index(opcode);
        if (result && result < spirv_word_count_of(words[0]))
            define(module, words[result], &instruction);
        if (opcode->section != SPIRV_SECTION_ANY)
            instruction.section = opcode->section;
        else if (spirv_has_result_type(opcode))
            instruction.section = (uint8_t)MAX(section, SPIRV_SECTION_GLOBALS);
    } else {
        define_possible_results(module, &instruction);
    }
    vector_push(module->arena, &module->instructions, instruction);
    return &vector_last(&module->instructions);
}

void spirv_end(spirv_module *module, uint32_t start, uint32_t position, spirv_section section) {
    uint32_t count = spirv_word_total(module) - start;
    if (count > SPIRV_LONGEST_INSTRUCTION)
        spirv_fail(module, position, "this instruction has %u words, and SPIR-V allows %d", count,
                   SPIRV_LONGEST_INSTRUCTION);
    if (module->words->size > SPIRV_LARGEST_INPUT)
        spirv_fail(module, position, "the module has grown past 4 GiB");
    *spirv_words_at(module, start) |= count << SpvWordCountShift;
    spirv_add(module, start, position, section);
}

// Order

typedef struct function_walk {
    spirv_module *module;
    spirv_instruction *after_last; // what follows the last function goes with the next
    const spirv_instruction *open; // the OpFunction that has not ended yet
    bool has_blocks;
} function_walk;

static void end_function(function_walk *walk, spirv_instruction *end) {
    for (spirv_instruction *i = walk->after_last; !walk->has_blocks && i <= end; i++)
        if (i->section == SPIRV_SECTION_FUNCTIONS)
            i->section = SPIRV_SECTION_DECLARATIONS;
    *walk = (function_walk){.module = walk->module, .after_last = end + 1};
}

static _Noreturn void fail_unended(const function_walk *walk) {
    spirv_fail(walk->module, walk->open->position, "this function has no OpFunctionEnd");
}

// Outside functions only OpSwitch is refused: its operands depend on what comes before it, which sorting may change.
static bool is_misplaced(const function_walk *walk, const spirv_instruction *instruction) {
    if (instruction->section == SPIRV_SECTION_FUNCTIONS)
        return !walk->has_blocks;
    return instruction->opcode->value == SpvOpSwitch;
}

static void visit(function_walk *walk, spirv_instruction *instruction) {
    const spirv_entry *opcode = instruction->opcode;
    switch (opcode->value) {
    case SpvOpFunction:
        if (walk->open)
            fail_unended(walk);
        if (instruction->section != SPIRV_SECTION_FUNCTIONS)
            spirv_fail(walk->module, instruction->position, "a function goes in a document of its own, under 'body:'");
        walk->open = instruction;
        break;
    case SpvOpFunctionParameter:
    case SpvOpLabel:
    case SpvOpFunctionEnd:
        if (!walk->open)
            spirv_fail(walk->module, instruction->position, "Op%.*s is not in a function", SPIRV_NAME_ARG(opcode));
        if (opcode->value == SpvOpFunctionParameter && walk->has_blocks)
            spirv_fail(walk->module, instruction->position, "parameters come before a function's first block");
        walk->has_blocks |= opcode->value == SpvOpLabel;
        if (opcode->value == SpvOpFunctionEnd)
            end_function(walk, instruction);
        break;
    case SpvOpLine:
    case SpvOpNoLine:
    case SpvOpExtInst: // a non-semantic one may be anywhere
        break;
    default:
        if (is_misplaced(walk, instruction))
            spirv_fail(walk->module, instruction->position, "Op%.*s is not in a %s", SPIRV_NAME_ARG(opcode),
                       walk->open ? "block" : "function");
    }
}

static void find_declarations(spirv_module *module) {
    function_walk walk = {.module = module, .after_last = module->instructions.items};
    vector_for_each (instruction, &module->instructions)
        if (instruction->opcode)
            visit(&walk, instruction);
    if (walk.open)
        fail_unended(&walk);
}

void spirv_arrange(spirv_module *module) {
    find_declarations(module);

    uint32_t next[SPIRV_SECTION_COUNT + 1] = {0};
    bool is_sorted = true;
    vector_for_each (instruction, &module->instructions) {
        next[instruction->section + 1]++;
        is_sorted &= instruction == module->instructions.items || instruction[-1].section <= instruction->section;
    }
    if (is_sorted)
        return;
    for (unsigned section = 1; section < SPIRV_SECTION_COUNT; section++)
        next[section] += next[section - 1];
    spirv_instruction *sorted = arena_array(module->arena, spirv_instruction, module->instructions.count);
    vector_for_each (instruction, &module->instructions)
        sorted[next[instruction->section]++] = *instruction;
    module->instructions.items = sorted;
    module->instructions.capacity = module->instructions.count;
}
