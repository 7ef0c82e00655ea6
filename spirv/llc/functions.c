// Sorting one of llc's functions into the module. The first OpFunction in it is its own; each later one, with the
// parameters after it, declares a function that it calls.
#include "spirv/llc/llc.h"

uint32_t llc_put_instruction(const llc_function *f, const llc_instruction *instruction) {
    spirv_module *module = f->owner->module;
    uint32_t start = spirv_begin(module, instruction->opcode);
    for (uint32_t i = 0; i < instruction->operand_count; i++) {
        const llc_operand *operand = &instruction->operands[i];
        if (operand->value && !operand->value->id && operand->value != instruction->result)
            spirv_fail(module, operand->position, "this is never defined");
        spirv_put(module, operand->value ? operand->value->id : operand->literal);
    }
    return start;
}

// Registers and integers are held against the grammar here, since as words nothing tells them apart.
void llc_end_instruction(const llc_function *f, const llc_instruction *instruction, uint32_t start,
                         spirv_section section) {
    spirv_module *module = f->owner->module;
    spirv_end(module, start, instruction->position, section);
    spirv_cursor cursor;
    spirv_open_cursor(&cursor, module, &vector_last(&module->instructions));
    const llc_operand *given = instruction->operands;
    for (spirv_operand operand; spirv_next_operand(&cursor, &operand) && operand.kind != SPIRV_KIND_RAW;)
        for (const llc_operand *end = given + operand.count; given != end; given++)
            if (spirv_kind_is_id(operand.kind) != (given->value != NULL))
                spirv_fail(module, given->position, "expected %s", given->value ? "an integer" : "a register");
}

static void write_instruction(const llc_function *f, const llc_instruction *instruction) {
    llc_end_instruction(f, instruction, llc_put_instruction(f, instruction), SPIRV_SECTION_FUNCTIONS);
}

// Names and decorations

static bool is_annotation(const llc_instruction *instruction) {
    return instruction->entry && !instruction->result && instruction->operand_count && instruction->operands[0].value &&
           (instruction->entry->section == SPIRV_SECTION_NAMES ||
            instruction->entry->section == SPIRV_SECTION_ANNOTATIONS);
}

// Only a register gets a list: a function's symbol outlives this function's instructions.
static void attach_annotations(const llc_function *f) {
    vector_for_each (each, &f->instructions) {
        llc_value *target = is_annotation(*each) ? (*each)->operands[0].value : NULL;
        if (!target || !target->definition)
            continue;
        if (target->annotations)
            target->last_annotation->next_annotation = *each;
        else
            target->annotations = *each;
        target->last_annotation = *each;
    }
}

// Each function that uses a declaration repeats its annotations. Those of a value that is gone go with it.
static void write_annotation(llc_function *f, const llc_instruction *annotation) {
    llc_module *m = f->owner;
    if (!annotation->operands[0].value->id)
        return;
    uint32_t start = llc_put_instruction(f, annotation);
    slice words = spirv_words_from(m->module, start);
    bool is_shared = annotation->operands[0].value->is_shared;
    map *written = is_shared ? &m->annotations : &f->annotations;
    arena *a = is_shared ? m->module->arena : f->arena;
    if (map_get(written, words)) {
        spirv_take_back(m->module, start);
    } else {
        *map_slot(written, a, arena_copy(a, words)) = m;
        llc_end_instruction(f, annotation, start, SPIRV_SECTION_ANNOTATIONS);
    }
}

static uint32_t fast_math_mode(unsigned flags) {
    return (flags & LLC_NO_NANS ? SpvFPFastMathModeNotNaNMask : 0) |
           (flags & LLC_NO_INFINITIES ? SpvFPFastMathModeNotInfMask : 0) |
           (flags & LLC_NO_SIGNED_ZEROS ? SpvFPFastMathModeNSZMask : 0) |
           (flags & LLC_RECIPROCAL ? SpvFPFastMathModeAllowRecipMask : 0) |
           (flags & LLC_REASSOCIATE ? SpvFPFastMathModeFastMask : 0);
}

static void write_wrap_flags(llc_module *m, const llc_instruction *instruction, unsigned allowed) {
    unsigned flags = instruction->flags & allowed;
    if (!flags || !llc_may_use(m, "SPV_KHR_no_integer_wrap_decoration"))
        return;
    if (flags & LLC_NO_SIGNED_WRAP)
        LLC_ADD(m, instruction->position, SpvOpDecorate, instruction->result->id, SpvDecorationNoSignedWrap);
    if (flags & LLC_NO_UNSIGNED_WRAP)
        LLC_ADD(m, instruction->position, SpvOpDecorate, instruction->result->id, SpvDecorationNoUnsignedWrap);
}

// Flags become decorations on the instructions where llc makes them so.
static void write_flags(llc_module *m, const llc_instruction *instruction) {
    switch (instruction->opcode) {
    case SpvOpIAdd:
    case SpvOpISub:
    case SpvOpIMul:
        write_wrap_flags(m, instruction, LLC_NO_SIGNED_WRAP | LLC_NO_UNSIGNED_WRAP);
        break;
    case SpvOpShiftLeftLogical:
    case SpvOpSNegate:
        write_wrap_flags(m, instruction, LLC_NO_SIGNED_WRAP);
        break;
    case SpvOpFAdd:
    case SpvOpFSub:
    case SpvOpFMul:
    case SpvOpFDiv:
    case SpvOpFRem:
    case SpvOpFMod:
        if (m->is_kernel && fast_math_mode(instruction->flags))
            LLC_ADD(m, instruction->position, SpvOpDecorate, instruction->result->id, SpvDecorationFPFastMathMode,
                    fast_math_mode(instruction->flags));
        break;
    default:
        break;
    }
}

// Headers

// An OpFunction and its parameters.
typedef VECTOR(llc_instruction *) header;

static void write_declaration(const llc_function *f, const header *h) {
    llc_module *m = f->owner;
    const llc_instruction *function = h->items[0];
    slice name = llc_name_of(f, function->result);
    if (!name.size)
        spirv_fail(m->module, function->position, "nothing names the function that this declares");
    llc_symbol *symbol = llc_symbol_named(m, name, false);
    bool is_new = !symbol->is_declared;
    if (is_new) {
        symbol->is_declared = true;
        symbol->first_parameter = m->module->bound;
        symbol->parameter_count = h->count - 1;
        m->module->bound += symbol->parameter_count;
    } else if (symbol->parameter_count != h->count - 1) {
        spirv_fail(m->module, function->position, "'%.*s' was declared before with another number of parameters",
                   DIAG_ARG(name));
    }
    for (uint32_t i = 0; i < h->count; i++) {
        h->items[i]->result->id = i ? symbol->first_parameter + i - 1 : symbol->value.id;
        h->items[i]->result->is_shared = true;
        if (is_new)
            write_instruction(f, h->items[i]);
    }
    if (is_new)
        llc_add(m, function->position, SpvOpFunctionEnd, NULL, 0);
}

// Writes the declarations, and gives the function's own header.
static header gather_headers(const llc_function *f) {
    header own = {0}, other = {0};
    vector_for_each (each, &f->instructions) {
        llc_instruction *instruction = *each;
        if (instruction->opcode == SpvOpFunction && other.count) {
            write_declaration(f, &other);
            other.count = 0;
        }
        if (instruction->opcode == SpvOpFunctionParameter && !own.count)
            spirv_fail(f->owner->module, instruction->position, "this parameter comes before any OpFunction");
        if (instruction->opcode == SpvOpFunction)
            vector_push(f->arena, own.count ? &other : &own, instruction);
        else if (instruction->opcode == SpvOpFunctionParameter)
            vector_push(f->arena, other.count ? &other : &own, instruction);
    }
    if (other.count)
        write_declaration(f, &other);
    if (!own.count)
        spirv_fail(f->owner->module, f->instructions.items[0]->position, "this function has no OpFunction");
    return own;
}

// Bodies

static void note_entry_point(const llc_function *f, const llc_instruction *instruction, uint32_t id) {
    enum { MODEL, FUNCTION, NAME };
    llc_module *m = f->owner;
    const llc_operand *operands = instruction->operands;
    if (instruction->operand_count <= NAME || operands[MODEL].value || !operands[FUNCTION].value ||
        operands[FUNCTION].value->id != id)
        spirv_fail(m->module, instruction->position, "expected an execution model, this function, and a name");
    llc_entry_point entry = {f->global, id, operands[MODEL].literal, instruction->position,
                             llc_string_at(instruction, NAME, m->module->arena)};
    vector_push(m->module->arena, &m->entry_points, entry);
}

static bool is_empty_block(const llc_function *f, llc_instruction *const *at) {
    return (*at)->opcode == SpvOpLabel && (at == &vector_last(&f->instructions) || at[1]->opcode == SpvOpLabel);
}

static bool stays_in_body(const llc_function *f, llc_instruction *const *at) {
    bool is_header = (*at)->opcode == SpvOpFunction || (*at)->opcode == SpvOpFunctionParameter;
    return !is_header && !llc_is_declaration(*at) && !is_empty_block(f, at);
}

static void write_body(llc_function *f, uint32_t id) {
    vector_for_each (each, &f->instructions) {
        const llc_instruction *instruction = *each;
        if (is_annotation(instruction)) {
            write_annotation(f, instruction);
        } else if (instruction->opcode == SpvOpEntryPoint) {
            note_entry_point(f, instruction, id);
        } else if (instruction->opcode == SpvOpCapability && instruction->operand_count) {
            vector_push(f->owner->module->arena, &f->owner->capabilities, instruction->operands[0].literal);
        } else if (stays_in_body(f, each)) {
            write_instruction(f, instruction);
            write_flags(f->owner, instruction);
            if (instruction->block_name.size)
                llc_add_string(f->owner, instruction->position, SpvOpName, &instruction->result->id, 1,
                               instruction->block_name);
        }
    }
}

void llc_write_function(llc_function *f) {
    llc_module *m = f->owner;
    attach_annotations(f);
    vector_for_each (each, &f->instructions)
        if (llc_is_declaration(*each))
            llc_lift(f, *each);
    header own = gather_headers(f);
    uint32_t id = llc_symbol_named(m, f->global->name, f->global->is_unnamed)->value.id;
    own.items[0]->result->id = id;
    vector_for_each (each, &f->instructions)
        if ((*each)->result && !(*each)->result->id && !is_empty_block(f, each))
            (*each)->result->id = llc_new_id(m);

    vector_for_each (each, &own)
        write_instruction(f, *each);
    write_body(f, id);
    llc_add(m, own.items[0]->position, SpvOpFunctionEnd, NULL, 0);
}
