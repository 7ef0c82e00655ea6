// What every module must satisfy to be written: operands that fit the grammar, and ids that are defined. The rules of
// types and of control flow are a validator's business.
#include "spirv/operands.h"

// Where the line at `position` mentions the id, or failing that, `position` itself.
static uint32_t place_of_id(const spirv_module *module, uint32_t position, uint32_t id) {
    if (!module->text.data)
        return position;
    for (const char *p = module->text.data + position; *p != '\n'; p++) {
        if (*p != '%')
            continue;
        const char *digits = ascii_skip(p + 1, ASCII_LETTER | ASCII_DOT);
        uint64_t number;
        if (number_parse(slice_between(digits, ascii_skip(digits, ASCII_DIGIT)), 10, &number) && number == id)
            return (uint32_t)(p - module->text.data);
    }
    return position;
}

static bool check_id(const spirv_module *module, const spirv_instruction *instruction, const spirv_operand *operand) {
    uint32_t id = operand->words[0];
    const spirv_definition *definition = spirv_definition_of(module, id);
    if (UNLIKELY(!definition)) {
        spirv_error(module, place_of_id(module, instruction->position, id), "%%%u is never defined", id);
        return false;
    }
    if (UNLIKELY(operand->kind == SPIRV_KIND_RESULT_TYPE && definition->opcode &&
                 !spirv_declares_type(definition->opcode))) {
        spirv_error(module, place_of_id(module, instruction->position, id),
                    "the result type of Op%.*s is %%%u, which is an Op%.*s and not a type",
                    SPIRV_NAME_ARG(instruction->opcode), id, SPIRV_NAME_ARG(definition->opcode));
        return false;
    }
    return true;
}

static COLD void report_misfit(spirv_cursor *cursor, const spirv_instruction *instruction) {
    const spirv_module *module = cursor->module;
    const spirv_entry *opcode = instruction->opcode;
    const spirv_slot *expected = spirv_expected(&cursor->signature);
    long spare = cursor->end - cursor->next;
    if (!expected)
        spirv_error(
            module, instruction->position,
            "Op%.*s has %ld word%s more than its operands take in the grammar of SPIR-V %s; if a newer one adds "
            "operands, build with that SPIRV-Headers (MCLOWER_SPIRV_HEADERS)",
            SPIRV_NAME_ARG(opcode), spare, spare == 1 ? "" : "s", spirv_grammar_version);
    else if (spare)
        spirv_error(module, instruction->position, "Op%.*s ends inside its %s operand", SPIRV_NAME_ARG(opcode),
                    spirv_kind_name(expected->kind));
    else
        spirv_error(module, instruction->position, "Op%.*s has too few operands: its %s operand is missing",
                    SPIRV_NAME_ARG(opcode), spirv_kind_name(spirv_missing(&cursor->signature)->kind));
}

static bool check_operands(const spirv_module *module, const spirv_instruction *instruction) {
    spirv_cursor cursor;
    spirv_open_cursor(&cursor, module, instruction);
    for (spirv_operand operand; spirv_next_operand(&cursor, &operand);)
        if ((operand.kind == SPIRV_KIND_ID || operand.kind == SPIRV_KIND_RESULT_TYPE) &&
            !check_id(module, instruction, &operand))
            return false;
    if (UNLIKELY(cursor.next != cursor.end || spirv_missing(&cursor.signature))) {
        report_misfit(&cursor, instruction);
        return false;
    }
    return true;
}

static void note_name(const spirv_module *module, const spirv_instruction *instruction) {
    enum { TARGET = 1, NAME };
    spirv_definition *named = spirv_definition_of(module, spirv_words_at(module, instruction->start)[TARGET]);
    if (!named->name)
        named->name = instruction->start + NAME;
}

void spirv_check(spirv_module *module) {
    vector_for_each (instruction, &module->instructions) {
        if (diag_is_full(module->diag))
            return;
        if (check_operands(module, instruction) && spirv_is(instruction->opcode, SpvOpName))
            note_name(module, instruction);
    }
}
