// Noticing MIR that llc has damaged. With -stop-after, llc 22 frees each function before it makes the next, yet keeps
// its table of that function's types. If a later function lands at the same address, it gets the stale registers in
// place of types of its own. Nothing records what they should have been, but they seldom fit where they are.
// The flag in the note below does nothing for SPIR-V but put a module pass before the printer, which keeps all the
// functions alive together.
#include "spirv/llc/llc.h"

enum { RESULT_TYPE = 1, FIRST_OPERAND = 3 };
enum { FUNCTION_TYPE = 4, RETURN_TYPE = 2, FIRST_PARAMETER = 3 };
enum { POINTEE = 3, POINTER_WORDS = 4 };

void llc_explain_damage(const llc_module *m) {
    if (m->ir->definitions.count > 1)
        diag_note(m->module->diag, DIAG_NOWHERE,
                  "llc 22 can mix up the types of different functions when it stops to print MIR; it doesn't if it is "
                  "also given -partition-static-data-sections");
}

typedef struct type_check {
    const spirv_module *module;
    const spirv_instruction *instruction;
    const uint32_t *signature; // the type of the function at hand
    uint32_t next_parameter;   // the word of the signature that has its type
    bool has_doubts;
} type_check;

static bool is_type(const type_check *c, uint32_t id) {
    const spirv_definition *definition = spirv_definition_of(c->module, id);
    return !definition || !definition->opcode || spirv_declares_type(definition->opcode);
}

static void refuse_unless(const type_check *c, bool holds, const char *fault) {
    if (!holds)
        spirv_error(c->module, c->instruction->position, "%s", fault);
}

// llc also writes such code when it has deduced a pointer's type wrongly, and some drivers take it.
static void doubt_unless(type_check *c, bool holds, const char *fault) {
    if (!holds && !c->has_doubts)
        spirv_report(c->module, DIAG_WARNING, c->instruction->position, "%s", fault);
    c->has_doubts |= !holds;
}

static void check_parts(const type_check *c, const uint32_t *words, uint32_t first, uint32_t end) {
    bool are_types = true;
    for (uint32_t i = first; i < end; i++)
        are_types &= is_type(c, words[i]);
    refuse_unless(c, are_types, "this type is made of something that is not a type");
}

static void check_declaration(const type_check *c, const uint32_t *words) {
    uint32_t type = words[RESULT_TYPE];
    switch (spirv_opcode_of(words[0])) {
    case SpvOpTypeVector:
    case SpvOpTypeArray:
    case SpvOpTypeRuntimeArray:
    case SpvOpTypeImage:
    case SpvOpTypeSampledImage:
        check_parts(c, words, 2, 3);
        break;
    case SpvOpTypePointer:
        check_parts(c, words, POINTEE, POINTER_WORDS);
        break;
    case SpvOpTypeStruct:
    case SpvOpTypeFunction:
        check_parts(c, words, 2, spirv_word_count_of(words[0]));
        break;
    case SpvOpConstant:
        refuse_unless(c, spirv_find(c->module, type, SpvOpTypeInt, 0) || spirv_find(c->module, type, SpvOpTypeFloat, 0),
                      "the type of this constant is not a number");
        break;
    default:
        break;
    }
}

static bool points_to(const type_check *c, uint32_t pointer, uint32_t type) {
    const uint32_t *words = spirv_find(c->module, spirv_type_of(c->module, pointer), SpvOpTypePointer, POINTER_WORDS);
    return words && words[POINTEE] == type;
}

static bool are_integers(const type_check *c, const uint32_t *words, uint32_t first) {
    for (uint32_t i = first; i < spirv_word_count_of(words[0]); i++)
        if (!spirv_find(c->module, spirv_type_of(c->module, words[i]), SpvOpTypeInt, 0))
            return false;
    return true;
}

static bool fits_callee(const type_check *c, const uint32_t *call) {
    enum { CALLEE = FIRST_OPERAND, FIRST_ARGUMENT };
    const uint32_t *callee = spirv_find(c->module, call[CALLEE], SpvOpFunction, FUNCTION_TYPE + 1);
    const uint32_t *signature =
        callee ? spirv_find(c->module, callee[FUNCTION_TYPE], SpvOpTypeFunction, FIRST_PARAMETER) : NULL;
    uint32_t count = spirv_word_count_of(call[0]) - FIRST_ARGUMENT;
    bool fits = signature && signature[RETURN_TYPE] == call[RESULT_TYPE] &&
                spirv_word_count_of(signature[0]) - FIRST_PARAMETER == count;
    for (uint32_t i = 0; fits && i < count; i++)
        fits = signature[FIRST_PARAMETER + i] == spirv_type_of(c->module, call[FIRST_ARGUMENT + i]);
    return fits;
}

static void check_header(type_check *c, const uint32_t *words) {
    uint32_t opcode = spirv_opcode_of(words[0]);
    if (opcode == SpvOpFunction) {
        c->signature = spirv_find(c->module, words[FUNCTION_TYPE], SpvOpTypeFunction, FIRST_PARAMETER);
        c->next_parameter = FIRST_PARAMETER;
        refuse_unless(c, c->signature && c->signature[RETURN_TYPE] == words[RESULT_TYPE],
                      "this function doesn't have its function type's result");
    } else if (c->signature) {
        bool has_more = c->next_parameter < spirv_word_count_of(c->signature[0]);
        if (opcode == SpvOpFunctionEnd)
            refuse_unless(c, !has_more, "this function has fewer parameters than its function type");
        else
            refuse_unless(c, has_more && c->signature[c->next_parameter++] == words[RESULT_TYPE],
                          "this parameter is not as its function's type says");
    }
}

static void check_code(type_check *c, const uint32_t *words) {
    switch (spirv_opcode_of(words[0])) {
    case SpvOpFunction:
    case SpvOpFunctionParameter:
    case SpvOpFunctionEnd:
        check_header(c, words);
        break;
    case SpvOpReturnValue:
        doubt_unless(c, !c->signature || c->signature[RETURN_TYPE] == spirv_type_of(c->module, words[1]),
                     "this value doesn't have the function's result type");
        break;
    case SpvOpFunctionCall:
        doubt_unless(c, fits_callee(c, words), "this call doesn't have the types of the function that it calls");
        break;
    case SpvOpLoad:
        doubt_unless(c, points_to(c, words[FIRST_OPERAND], words[RESULT_TYPE]),
                     "this load's pointer is to another type");
        break;
    case SpvOpStore:
        doubt_unless(c, points_to(c, words[1], spirv_type_of(c->module, words[2])),
                     "this store's pointer is to another type");
        break;
    case SpvOpAccessChain:
    case SpvOpInBoundsAccessChain:
    case SpvOpPtrAccessChain:
    case SpvOpInBoundsPtrAccessChain:
        refuse_unless(c, are_integers(c, words, FIRST_OPERAND + 1), "an index here is not an integer");
        break;
    default:
        break;
    }
}

void llc_check_types(const llc_module *m) {
    diag *d = m->module->diag;
    type_check c = {.module = m->module};
    spirv_check(m->module);
    vector_for_each (instruction, &m->module->instructions) {
        const uint32_t *words = spirv_words_at(m->module, instruction->start);
        c.instruction = instruction;
        if (d->errors)
            break;
        if (instruction->opcode && instruction->section == SPIRV_SECTION_GLOBALS)
            check_declaration(&c, words);
        else if (instruction->opcode)
            check_code(&c, words);
    }
    if (d->errors || c.has_doubts)
        llc_explain_damage(m);
    if (d->errors)
        diag_abandon(d);
}
