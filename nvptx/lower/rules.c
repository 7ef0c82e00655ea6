// Rules for an instruction that depend on the module or on other instructions, so that no description can state them.
#include "nvptx/lower/function.h"

// A load or a store.
typedef struct access {
    const mir_instr *instr;
    const mir_operand *base, *space;
    bool is_store;
} access;

static access access_in(const mir_instr *instr, unsigned role) {
    const mir_operand *base = &instr->operands[instr->operand_count - 2];
    bool is_store = role == NVPTX_ROLE_STORE;
    return (access){instr, base, &base[is_store ? NVPTX_STORE_SPACE : NVPTX_LOAD_SPACE], is_store};
}

static const char *space_text(int64_t space) {
    const char *name = space == NVPTX_SPACE_PARAMETER ? ".param" : nvptx_space_name((uint32_t)space);
    return name ? name : space == NVPTX_SPACE_SHARED_CLUSTER ? ".shared::cluster" : "generic";
}

void nvptx_check_address_width(const lower_function *f, const mir_instr *instr, unsigned role) {
    access a = access_in(instr, role);
    if (a.base->kind != MIR_OPERAND_VIRTUAL || a.space->integer > NVPTX_SPACE_GLOBAL)
        return;
    unsigned class_index = mir_class_of(f->mir, a.base);
    if (class_index != MIR_NO_CLASS &&
        f->mir->tables->classes[class_index].width < nvptx_module_of(f->job)->pointer_bits)
        nvptx_refuse_at(f, a.base->position, "a %s address has 64 bits in this module, so it takes a b64 register",
                        space_text(a.space->integer));
}

// Accesses by name

static bool check_space(const lower_function *f, const access *a, int64_t home) {
    int64_t space = a->space->integer;
    bool is_reached = space == home || (space == NVPTX_SPACE_SHARED_CLUSTER && home == NVPTX_SPACE_SHARED) ||
                      (space == NVPTX_SPACE_GENERIC && home != NVPTX_SPACE_CONSTANT && home != NVPTX_SPACE_PARAMETER);
    if (!is_reached)
        mir_error(f->mir, a->space->position, "'%.*s' is in the %s space (%lld), which a %s access can't name",
                  DIAG_ARG(a->base->symbol->name), space_text(home), (long long)home, space_text(space));
    return is_reached;
}

// A load that starts inside the parameter may run on to the parameter's alignment, as when llc reads three floats
// with one instruction for four.
static void check_extent(const lower_function *f, const access *a, nvptx_slot slot) {
    if (a->base[1].kind != MIR_OPERAND_INTEGER || slot.size == NVPTX_ANY_SIZE)
        return;
    uint64_t count =
        a->is_store ? (uint64_t)(a->base + NVPTX_STORE_ORDERING - a->instr->operands) : a->instr->result_count;
    uint64_t size = count * (uint64_t)a->base[a->is_store ? NVPTX_STORE_WIDTH : NVPTX_LOAD_WIDTH].integer / 8;
    uint64_t offset = (uint64_t)a->base[1].integer + (uint64_t)a->base->symbol->offset;
    uint64_t limit = a->is_store ? slot.size : number_align_up(slot.size, slot.alignment);
    if (offset >= slot.size || offset + size > limit)
        mir_error(f->mir, a->base[1].position,
                  "this %s %llu bytes at offset %lld of the parameter '&%.*s', which has %llu",
                  a->is_store ? "writes" : "reads", (unsigned long long)size, (long long)offset,
                  DIAG_ARG(a->base->symbol->name), (unsigned long long)slot.size);
}

static void check_call_access(const lower_function *f, const access *a, nvptx_declared *declared) {
    bool is_result = declared->place == NVPTX_RESULT_PLACE;
    if (is_result && !a->is_store && !declared->is_after_call && !f->mir->is_damaged)
        mir_error(f->mir, a->base->position, "'&retval0' is read before the call that gives it a value");
    else
        check_extent(f, a, declared->slot);
    if (!is_result && a->is_store && declared->is_after_call)
        declared->late_store = a->base;
}

// Names that stand for nothing are left for nvptx_find_external to report.
static void check_parameter_access(nvptx_function *n, const access *a) {
    const lower_function *f = n->base;
    const ir_global *function = f->mir->global;
    slice name = a->base->symbol->name;
    int64_t index = nvptx_parameter_named(function, name);
    uint32_t place;
    nvptx_declared *declared = index < 0 && nvptx_is_call_name(name, &place) ? nvptx_find_declared(n, place) : NULL;
    bool is_own_result = function->result.type->kind != IR_TYPE_VOID && slice_is(name, "func_retval0");
    if ((index < 0 && !declared && !is_own_result) || !check_space(f, a, NVPTX_SPACE_PARAMETER))
        return;
    if (declared)
        check_call_access(f, a, declared);
    else if (a->is_store != is_own_result)
        mir_error(f->mir, a->base->position,
                  a->is_store ? "a function can't write to its own parameter" : "a function can't read its own result");
    else
        check_extent(f, a, nvptx_slot_at(f->job, function, (uint32_t)(index + 1)));
}

// Any instruction's symbols

static slice mnemonic_of(const mir_instr *instr) {
    const mc_syntax *syntax = &nvptx_mc_tables.syntaxes[instr->opcode];
    return slice_trim((slice){nvptx_mc_tables.text + syntax->head_offset, syntax->head_size});
}

// Such a syntax starts as in "{ .reg .b128 amt, dst;".
static void check_not_hidden(const lower_function *f, const mir_instr *instr, const mir_operand *symbol) {
    slice head = mnemonic_of(instr);
    if (!slice_starts(head, "{"))
        return;
    for (slice words = slice_split(&head, ';'); words.size;) {
        slice word = slice_split(&words, ' ');
        if (slice_equal(slice_trim(slice_split(&word, ',')), symbol->symbol->name))
            mir_error(f->mir, symbol->position,
                      "the PTX for '%s' has a register of its own named '%.*s', which hides this; rename it, or "
                      "put its address in a register first",
                      mir_opcode_name(f->mir->tables, instr->opcode), DIAG_ARG(symbol->symbol->name));
    }
}

// Where the PTX of an instruction has spaces of its own, as atom.shared and cvta.global do, a variable that it names
// must be in one of them.
static void check_fixed_space(const lower_function *f, const mir_instr *instr, const mir_operand *symbol) {
    slice mnemonic = mnemonic_of(instr);
    uint32_t home = nvptx_space_of(symbol->symbol->global), spaces = 0;
    for (uint32_t space = NVPTX_SPACE_GLOBAL; space <= NVPTX_SPACE_LOCAL; space++)
        if (nvptx_space_name(space) && slice_find(mnemonic, slice_of(nvptx_space_name(space))))
            spaces |= 1u << space;
    if (spaces && nvptx_space_name(home) && !(spaces >> home & 1))
        mir_error(f->mir, symbol->position, "'%.*s' is in the %s space, which '%s' doesn't work on",
                  DIAG_ARG(symbol->symbol->name), space_text(home), mir_opcode_name(f->mir->tables, instr->opcode));
}

void nvptx_check_symbol(nvptx_function *n, const mir_instr *instr, const mir_operand *symbol) {
    const lower_function *f = n->base;
    const ir_global *global = symbol->symbol->global;
    unsigned role = mir_role_of(f->mir, instr);
    uint32_t place;
    if (!f->job->gate.is_checked || role == NVPTX_ROLE_CALL_PARAMETER)
        return;
    if ((role == NVPTX_ROLE_LOAD || role == NVPTX_ROLE_STORE) && symbol == access_in(instr, role).base) {
        access a = access_in(instr, role);
        if (!global)
            check_parameter_access(n, &a);
        else if (global->kind == IR_GLOBAL_VARIABLE)
            check_space(f, &a, nvptx_space_of(global));
        else
            mir_error(f->mir, symbol->position, "'@%.*s' is not a variable", DIAG_ARG(global->name));
        return;
    }
    check_not_hidden(f, instr, symbol);
    if (global && global->kind == IR_GLOBAL_VARIABLE)
        check_fixed_space(f, instr, symbol);
    else if (!global && nvptx_is_call_name(symbol->symbol->name, &place) && nvptx_find_declared(n, place))
        mir_error(f->mir, symbol->position, "a call's parameter has no address; only a load or a store can name it");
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
