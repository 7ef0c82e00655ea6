// Lifting types, constants and global variables out of a function. Copies are merged: a variable by its name, and
// anything else by its words and its decorations.
#include "spirv/llc/llc.h"

enum { STORAGE_CLASS_OPERAND = 2 };

static bool is_global_variable(const llc_instruction *instruction) {
    return instruction->opcode == SpvOpVariable && instruction->operand_count > STORAGE_CLASS_OPERAND &&
           instruction->operands[STORAGE_CLASS_OPERAND].literal != SpvStorageClassFunction;
}

bool llc_is_declaration(const llc_instruction *instruction) {
    switch (instruction->opcode) {
    case SpvOpUndef:
    case SpvOpAsmTargetINTEL:
    case SpvOpAsmINTEL:
    case SpvOpAliasDomainDeclINTEL:
    case SpvOpAliasScopeDeclINTEL:
    case SpvOpAliasScopeListDeclINTEL:
        return true;
    default:
        return is_global_variable(instruction) || !instruction->entry ||
               (instruction->result && instruction->entry->section != SPIRV_SECTION_ANY);
    }
}

// Names

slice llc_string_at(const llc_instruction *instruction, uint32_t first, arena *a) {
    uint32_t count = instruction->operand_count - MIN(first, instruction->operand_count);
    uint32_t *words = arena_array(a, uint32_t, count);
    for (uint32_t i = 0; i < count; i++)
        words[i] = instruction->operands[first + i].literal;
    return spirv_copy_string(words, count, a);
}

static slice name_in(const llc_instruction *annotation, arena *a) {
    if (annotation->opcode == SpvOpName)
        return llc_string_at(annotation, 1, a);
    bool is_linkage = annotation->opcode == SpvOpDecorate && annotation->operand_count > 1 &&
                      annotation->operands[1].literal == SpvDecorationLinkageAttributes;
    return is_linkage ? llc_string_at(annotation, 2, a) : SLICE("");
}

slice llc_name_of(const llc_function *f, const llc_value *value) {
    slice first = SLICE("");
    for (const llc_instruction *annotation = value->annotations; annotation; annotation = annotation->next_annotation) {
        slice name = name_in(annotation, f->arena);
        if (name.size && mir_find_global(f->owner->ir, name, false))
            return name;
        first = first.size ? first : name;
    }
    return first;
}

// Merging

static slice words_from(const spirv_module *module, uint32_t start) {
    return slice_drop(buffer_slice(module->words), start * sizeof(uint32_t));
}

static void put_decorations(spirv_module *module, const llc_value *value) {
    for (const llc_instruction *annotation = value->annotations; annotation; annotation = annotation->next_annotation) {
        if (annotation->entry->section != SPIRV_SECTION_ANNOTATIONS)
            continue;
        spirv_put(module, annotation->operand_count << SpvWordCountShift | annotation->opcode);
        for (uint32_t i = 1; i < annotation->operand_count; i++)
            spirv_put(module, annotation->operands[i].literal);
    }
}

// Variables with no name that look alike are matched in their order.
static void put_ordinal(llc_function *f, uint32_t start) {
    void **slot = map_slot(&f->nameless_variables, f->arena, arena_copy(f->arena, words_from(f->owner->module, start)));
    if (!*slot)
        *slot = arena_new(f->arena, uint32_t);
    spirv_put(f->owner->module, ++*(uint32_t *)*slot);
}

// Writes what makes the declaration distinct after the module's words, and gives where that starts.
static uint32_t put_description(llc_function *f, const llc_instruction *declaration, slice name) {
    spirv_module *module = f->owner->module;
    uint32_t start = spirv_begin(module, name.size ? 0 : declaration->operand_count);
    if (name.size) {
        spirv_put_string(module, name);
        return start;
    }
    llc_put_instruction(f, declaration);
    put_decorations(module, declaration->result);
    if (is_global_variable(declaration))
        put_ordinal(f, start);
    return start;
}

// All that the declaration refers to has been merged.
static void merge(llc_function *f, const llc_instruction *declaration) {
    llc_module *m = f->owner;
    arena *a = m->module->arena;
    bool is_variable = is_global_variable(declaration);
    slice name = is_variable ? llc_name_of(f, declaration->result) : SLICE("");
    uint32_t start = put_description(f, declaration, name);
    uint32_t *id = map_get(&m->declarations, words_from(m->module, start));
    bool is_new = !id;
    if (is_new) {
        id = *map_slot(&m->declarations, a, arena_copy(a, words_from(m->module, start))) = arena_new(a, uint32_t);
        *id = llc_new_id(m);
    }
    m->module->words->size = start * sizeof(uint32_t);
    declaration->result->id = *id;
    declaration->result->is_shared = true;
    if (!is_new)
        return;
    llc_end_instruction(f, declaration, llc_put_instruction(f, declaration), SPIRV_SECTION_GLOBALS);
    if (is_variable) {
        vector_push(a, &m->variables, (llc_variable){*id, declaration->operands[STORAGE_CLASS_OPERAND].literal});
        m->nameless_variables += !name.size;
    }
}

// Order

typedef struct lifting {
    llc_instruction *declaration;
    uint32_t next_operand;
} lifting;

// The declaration behind an operand, if that has yet to be lifted.
static llc_instruction *dependency_of(const llc_function *f, const llc_instruction *user, const llc_operand *operand) {
    const llc_value *value = operand->value;
    if (!value || value->id || operand == &user->operands[user->entry ? spirv_result_index(user->entry) - 1 : 0] ||
        !value->definition)
        return NULL;
    if (value->is_being_lifted)
        spirv_fail(f->owner->module, operand->position, "this declaration depends on itself");
    if (!llc_is_declaration(value->definition))
        spirv_fail(f->owner->module, operand->position,
                   "a type, a constant or a global variable cannot refer to a value of the function");
    return value->definition;
}

void llc_lift(llc_function *f, llc_instruction *declaration) {
    if (declaration->result->id)
        return;
    VECTOR(lifting) stack = {0};
    vector_push(f->arena, &stack, (lifting){declaration, 0});
    while (stack.count) {
        lifting *top = &vector_last(&stack);
        top->declaration->result->is_being_lifted = true;
        if (top->next_operand == top->declaration->operand_count) {
            merge(f, vector_pop(&stack).declaration);
            continue;
        }
        llc_instruction *needed = dependency_of(f, top->declaration, &top->declaration->operands[top->next_operand++]);
        if (needed)
            vector_push(f->arena, &stack, (lifting){needed, 0});
    }
}
