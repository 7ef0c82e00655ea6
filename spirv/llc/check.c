// Refusing MIR whose types don't fit together, which llc prints in two ways. It may deduce a pointer's type wrongly.
// And with -stop-after, llc 22 frees each function before it makes the next, yet keeps its tables of that function's
// types: a later one that lands at the same address gets the stale types in place of its own. Nothing records what
// they should have been, but they seldom fit where they are.
#include "spirv/llc/layout.h"
#include "spirv/llc/llc.h"

void llc_explain_damage(llc_module *m) {
    if (m->ir->definitions.count > 1 && !m->has_explained_damage)
        diag_note(m->module->diag, DIAG_NOWHERE,
                  "llc 22 can mix up the types of different functions when it stops to print MIR; it doesn't if it is "
                  "also given " LLC_KEEP_FUNCTIONS);
    m->has_explained_damage = true;
}

_Noreturn void llc_abandon_damaged(llc_module *m) {
    llc_explain_damage(m);
    diag_abandon(m->module->diag);
}

typedef struct type_check {
    llc_module *owner;
    const spirv_module *module;
    uint32_t position;         // of the instruction at hand
    const uint32_t *signature; // the type of the function at hand
    uint32_t next_parameter;   // the word of the signature that has its type
} type_check;

static void require(const type_check *c, bool holds, const char *fault) {
    if (!holds) {
        spirv_error(c->module, c->position, "%s", fault);
        llc_abandon_damaged(c->owner);
    }
}

// Declarations

static bool is_type(const type_check *c, uint32_t id) {
    const spirv_definition *definition = spirv_definition_of(c->module, id);
    return !definition || !definition->opcode || spirv_declares_type(definition->opcode);
}

static bool is_scalar(const type_check *c, uint32_t type, SpvOp kind) {
    return spirv_find(c->module, type, kind, SCALAR_WORDS);
}

static void check_parts(const type_check *c, const uint32_t *words, uint32_t first, uint32_t end) {
    for (uint32_t i = first; i < end; i++)
        require(c, is_type(c, words[i]), "this type is made of something that is not a type");
}

static void check_declaration(const type_check *c, const uint32_t *words) {
    switch (spirv_opcode_of(words[0])) {
    case SpvOpTypeVector:
    case SpvOpTypeArray:
    case SpvOpTypeRuntimeArray:
    case SpvOpTypeImage:
    case SpvOpTypeSampledImage:
        check_parts(c, words, FIRST_PART, FIRST_PART + 1);
        break;
    case SpvOpTypePointer:
        check_parts(c, words, POINTEE, POINTER_WORDS);
        break;
    case SpvOpTypeStruct:
    case SpvOpTypeFunction:
        check_parts(c, words, FIRST_PART, spirv_word_count_of(words[0]));
        break;
    case SpvOpConstant:
        require(c, is_scalar(c, words[RESULT_TYPE], SpvOpTypeInt) || is_scalar(c, words[RESULT_TYPE], SpvOpTypeFloat),
                "the type of this constant is not a number");
        break;
    default:
        break;
    }
}

// Functions

static const uint32_t *signature_of(const type_check *c, const uint32_t *function) {
    return function ? spirv_find(c->module, function[FUNCTION_TYPE], SpvOpTypeFunction, FIRST_PARAMETER) : NULL;
}

static bool expects_parameter(const type_check *c) {
    return c->signature && c->next_parameter < spirv_word_count_of(c->signature[0]);
}

static void check_indices(const type_check *c, const uint32_t *chain) {
    enum { BASE = FIRST_OPERAND, FIRST_INDEX };
    for (uint32_t i = FIRST_INDEX; i < spirv_word_count_of(chain[0]); i++)
        require(c, is_scalar(c, spirv_type_of(c->module, chain[i]), SpvOpTypeInt), "an index here is not an integer");
}

static void check_code(type_check *c, const uint32_t *words) {
    switch (spirv_opcode_of(words[0])) {
    case SpvOpFunction:
        c->signature = signature_of(c, words);
        c->next_parameter = FIRST_PARAMETER;
        require(c, c->signature && c->signature[RETURN_TYPE] == words[RESULT_TYPE],
                "this function doesn't have its function type's result");
        break;
    case SpvOpFunctionParameter:
        require(c, expects_parameter(c) && c->signature[c->next_parameter] == words[RESULT_TYPE],
                "this parameter is not as its function's type says");
        c->next_parameter++;
        break;
    case SpvOpFunctionEnd:
        require(c, !expects_parameter(c), "this function has fewer parameters than its function type");
        break;
    case SpvOpAccessChain:
    case SpvOpInBoundsAccessChain:
    case SpvOpPtrAccessChain:
    case SpvOpInBoundsPtrAccessChain:
        check_indices(c, words);
        break;
    default:
        break;
    }
}

// Values. llc can write these faults into a module of its own too, and a driver may take it, so they can go unchecked.

static bool points_to(const type_check *c, uint32_t pointer, uint32_t type) {
    return type && llc_pointee_of(c->module, spirv_type_of(c->module, pointer)) == type;
}

static bool fits_callee(const type_check *c, const uint32_t *call) {
    enum { CALLEE = FIRST_OPERAND, FIRST_ARGUMENT };
    const uint32_t *signature = signature_of(c, spirv_find(c->module, call[CALLEE], SpvOpFunction, FUNCTION_WORDS));
    uint32_t count = spirv_word_count_of(call[0]) - FIRST_ARGUMENT;
    bool fits = signature && signature[RETURN_TYPE] == call[RESULT_TYPE] &&
                spirv_word_count_of(signature[0]) - FIRST_PARAMETER == count;
    for (uint32_t i = 0; fits && i < count; i++)
        fits = signature[FIRST_PARAMETER + i] == spirv_type_of(c->module, call[FIRST_ARGUMENT + i]);
    return fits;
}

static void check_values(const type_check *c, const uint32_t *words) {
    enum { RETURNED = 1 };
    enum { STORE_POINTER = 1, STORED };
    switch (spirv_opcode_of(words[0])) {
    case SpvOpReturnValue:
        require(c, c->signature && c->signature[RETURN_TYPE] == spirv_type_of(c->module, words[RETURNED]),
                "this value doesn't have the function's result type");
        break;
    case SpvOpFunctionCall:
        require(c, fits_callee(c, words), "this call doesn't have the types of the function that it calls");
        break;
    case SpvOpLoad:
        require(c, points_to(c, words[FIRST_OPERAND], words[RESULT_TYPE]), "this load's pointer is to another type");
        break;
    case SpvOpStore:
        require(c, points_to(c, words[STORE_POINTER], spirv_type_of(c->module, words[STORED])),
                "this store's pointer is to another type");
        break;
    default:
        break;
    }
}

void llc_check_types(llc_module *m) {
    spirv_check(m->module);
    if (m->module->diag->errors)
        llc_abandon_damaged(m);
    type_check c = {.owner = m, .module = m->module};
    vector_for_each (instruction, &m->module->instructions) {
        const uint32_t *words = spirv_words_at(m->module, instruction->start);
        if (!instruction->opcode)
            continue;
        c.position = instruction->position;
        check_declaration(&c, words);
        check_code(&c, words);
        if (m->is_checked)
            check_values(&c, words);
    }
}
