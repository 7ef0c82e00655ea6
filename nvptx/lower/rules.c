// Rules of ptxas that depend on the module or on other instructions, so that no description can state them.
#include "nvptx/lower/function.h"

static const char *space_text(int64_t space) {
    const char *name = space == NVPTX_SPACE_PARAMETER ? ".param" : nvptx_space_name((uint32_t)space);
    return name ? name : space == NVPTX_SPACE_SHARED_CLUSTER ? ".shared::cluster" : "generic";
}

static bool reaches(int64_t access, int64_t home) {
    if (access == NVPTX_SPACE_GENERIC)
        return home == NVPTX_SPACE_GLOBAL || home == NVPTX_SPACE_SHARED || home == NVPTX_SPACE_LOCAL;
    return access == home || (access == NVPTX_SPACE_SHARED_CLUSTER && home == NVPTX_SPACE_SHARED);
}

static void check_symbol_access(const lower_function *f, const mir_operand *base, const mir_operand *space,
                                bool is_store) {
    const mir_symbol *symbol = base->symbol;
    const ir_global *global = symbol->global;
    if (global && global->kind != IR_GLOBAL_VARIABLE) {
        nvptx_refuse_at(f, base->position, "'@%.*s' is not a variable", DIAG_ARG(symbol->name));
        return;
    }
    if (!global && space->integer == NVPTX_SPACE_PARAMETER && !is_store)
        return;
    bool is_input = !global && nvptx_parameter_named(f->mir->global, symbol->name) >= 0;
    int64_t home = global ? global->address_space : NVPTX_SPACE_PARAMETER;
    if ((global || is_input) && !reaches(space->integer, home))
        nvptx_refuse_at(f, space->position, "'%.*s' is in the %s space (%lld), which a %s access can't name",
                        DIAG_ARG(symbol->name), space_text(home), (long long)home, space_text(space->integer));
    else if (is_input && is_store)
        nvptx_refuse_at(f, base->position, "a function can't write to its own parameter");
}

void nvptx_check_access(const lower_function *f, const mir_instr *instr, bool is_store) {
    const mir_operand *base = &instr->operands[instr->operand_count - 2];
    const mir_operand *space = &base[is_store ? NVPTX_STORE_SPACE : NVPTX_LOAD_SPACE];
    if (base->kind == MIR_OPERAND_GLOBAL || base->kind == MIR_OPERAND_EXTERNAL) {
        check_symbol_access(f, base, space, is_store);
    } else if (base->kind == MIR_OPERAND_VIRTUAL && space->integer <= NVPTX_SPACE_GLOBAL) {
        unsigned class_index = mir_class_of(f->mir, base);
        if (class_index != MIR_NO_CLASS &&
            f->mir->tables->classes[class_index].width < nvptx_module_of(f->job)->pointer_bits)
            nvptx_refuse_at(f, base->position, "a %s address has 64 bits in this module, so it takes a b64 register",
                            space_text(space->integer));
    }
}

// Such a syntax starts as in "{ .reg .b128 amt, dst;".
void nvptx_check_not_hidden(const lower_function *f, const mir_instr *instr, const mir_operand *symbol) {
    const mc_syntax *syntax = &nvptx_mc_tables.syntaxes[instr->opcode];
    slice head = slice_trim((slice){nvptx_mc_tables.text + syntax->head_offset, syntax->head_size});
    if (!slice_starts(head, "{"))
        return;
    for (slice words = slice_split(&head, ';'); words.size;) {
        slice word = slice_split(&words, ' ');
        if (slice_equal(slice_trim(slice_split(&word, ',')), symbol->symbol->name))
            nvptx_refuse_at(f, symbol->position,
                            "the PTX for '%s' has a register of its own named '%.*s', which hides this; rename it, or "
                            "put its address in a register first",
                            mir_opcode_name(f->mir->tables, instr->opcode), DIAG_ARG(symbol->symbol->name));
    }
}

void nvptx_check_block_group(nvptx_function *n, const mir_instr *instr) {
    const mir_function *function = n->base->mir;
    if (!n->block_group)
        n->block_group = instr;
    if (mir_role_of(function, instr) == mir_role_of(function, n->block_group) || !n->base->job->gate.is_checked)
        return;
    mir_error(function, instr->position, "all the tcgen05 instructions of a function must have the same .cta_group");
    diag_note(function->diag, ir_token_at(function->module->ir, n->block_group->position), "this one has the other");
}
