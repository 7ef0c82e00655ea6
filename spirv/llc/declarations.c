// Lifting types, constants and global variables out of a function. Copies are merged: a variable by its name, and
// anything else by its words and its decorations.
#include "spirv/llc/llc.h"

enum { STORAGE_CLASS_OPERAND = 2 };
enum { TARGET, DECORATION, DECORATION_PARAMETER }; // the operands of OpDecorate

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

static bool is_decoration(const llc_instruction *annotation, SpvDecoration decoration) {
    return annotation->opcode == SpvOpDecorate && annotation->operand_count > DECORATION &&
           annotation->operands[DECORATION].literal == decoration;
}

static slice name_in(const llc_instruction *annotation, arena *a) {
    if (annotation->opcode == SpvOpName)
        return llc_string_at(annotation, TARGET + 1, a);
    if (is_decoration(annotation, SpvDecorationLinkageAttributes))
        return llc_string_at(annotation, DECORATION_PARAMETER, a);
    return SLICE("");
}

slice llc_name_of(const llc_function *f, const llc_value *value) {
    slice first = SLICE("");
    for (const llc_instruction *annotation = value->annotations; annotation; annotation = annotation->next_annotation) {
        slice name = name_in(annotation, f->arena);
        if (name.size && ir_find_global(f->owner->ir->ir, name, false))
            return name;
        first = first.size ? first : name;
    }
    return first;
}

// Merging

static void put_decorations(spirv_module *module, const llc_value *value) {
    for (const llc_instruction *annotation = value->annotations; annotation; annotation = annotation->next_annotation) {
        if (annotation->entry->section != SPIRV_SECTION_ANNOTATIONS)
            continue;
        spirv_put(module, annotation->operand_count << SpvWordCountShift | annotation->opcode);
        for (uint32_t i = 1; i < annotation->operand_count; i++)
            spirv_put(module, annotation->operands[i].literal);
    }
}

// The variables that have no name and one description.
typedef struct lookalikes {
    const ir_global *function; // the last that had any
    uint32_t count;            // in that function
    bool are_several, are_shared;
} lookalikes;

static bool is_read_only(const llc_instruction *variable) {
    for (const llc_instruction *i = variable->result->annotations; i; i = i->next_annotation)
        if (is_decoration(i, SpvDecorationConstant))
            return true;
    return variable->operands[STORAGE_CLASS_OPERAND].literal == SpvStorageClassUniformConstant;
}

// They are matched in their order, which is good enough only within a function, or if they never change.
static void put_ordinal(const llc_function *f, const llc_instruction *variable, uint32_t start) {
    spirv_module *module = f->owner->module;
    slice description = arena_copy(module->arena, spirv_words_from(module, start));
    void **slot = map_slot(&f->owner->lookalikes, module->arena, description);
    if (!*slot)
        *slot = arena_new(module->arena, lookalikes);
    lookalikes *seen = *slot;
    bool is_in_same_function = seen->function == f->global;
    seen->are_several |= is_in_same_function;
    seen->are_shared |= seen->function && !is_in_same_function;
    seen->count = is_in_same_function ? seen->count + 1 : 1;
    seen->function = f->global;
    if (seen->are_several && seen->are_shared && !is_read_only(variable))
        spirv_fail(module, variable->position, LLC_NAMELESS_VARIABLE);
    spirv_put(module, seen->count);
}

// Writes what makes the declaration distinct after the module's words, and gives where that starts. The first word
// is 0 before a name, and otherwise tells where the operands end and the decorations begin.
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
        put_ordinal(f, declaration, start);
    return start;
}

static bool belongs_in_interface(const spirv_module *module, const llc_instruction *variable) {
    enum { FIRST_MINOR_WITH_EVERY_VARIABLE = 4 };
    uint32_t storage_class = variable->operands[STORAGE_CLASS_OPERAND].literal;
    return storage_class == SpvStorageClassInput || storage_class == SpvStorageClassOutput ||
           spirv_minor_version(module->version) >= FIRST_MINOR_WITH_EVERY_VARIABLE;
}

// All that the declaration refers to has been merged.
static void merge(llc_function *f, const llc_instruction *declaration) {
    llc_module *m = f->owner;
    arena *a = m->module->arena;
    bool is_variable = is_global_variable(declaration);
    slice name = is_variable ? llc_name_of(f, declaration->result) : SLICE("");
    uint32_t start = put_description(f, declaration, name);
    slice description = spirv_words_from(m->module, start);
    uint32_t *id = map_get(&m->declarations, description);
    bool is_new = !id;
    if (is_new) {
        id = arena_new(a, uint32_t);
        *id = llc_new_id(m);
        *map_slot(&m->declarations, a, arena_copy(a, description)) = id;
    }
    spirv_take_back(m->module, start);
    declaration->result->id = *id;
    declaration->result->is_shared = true;
    if (!is_new)
        return;
    llc_end_instruction(f, declaration, llc_put_instruction(f, declaration), SPIRV_SECTION_GLOBALS);
    if (is_variable && belongs_in_interface(m->module, declaration))
        vector_push(a, &m->interface, *id);
    m->nameless_variables += is_variable && !name.size && !is_read_only(declaration);
}

// Order

typedef struct lifting {
    llc_instruction *declaration;
    uint32_t next_operand;
} lifting;

// The declaration behind an operand, if that has yet to be lifted.
static llc_instruction *dependency_of(const llc_function *f, const llc_instruction *user, uint32_t index) {
    const llc_value *value = user->operands[index].value;
    if (!value || value->id || !value->definition || index + 1 == llc_result_index(user))
        return NULL;
    if (!value->is_being_lifted && llc_is_declaration(value->definition))
        return value->definition;
    spirv_error(f->owner->module, user->operands[index].position, "%s",
                value->is_being_lifted ? "this declaration depends on itself"
                                       : "a type, a constant or a global variable cannot use a value of the function");
    llc_abandon_damaged(f->owner);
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
        llc_instruction *needed = dependency_of(f, top->declaration, top->next_operand++);
        if (needed)
            vector_push(f->arena, &stack, (lifting){needed, 0});
    }
}
