// The rules of a call. Its scope, from Callseq_Start to Callseq_End, declares the arguments and the result, fills the
// arguments, calls, and reads the result. Scopes nest, as when an argument needs a library call.
#include "nvptx/lower/function.h"

enum { MOST_ARGUMENTS = 0xFFFF };
enum { DECLARED_NAME, DECLARED_WIDTH, DECLARED_ALIGNMENT = 1, DECLARED_SIZE };

nvptx_declared *nvptx_find_declared(const nvptx_function *n, uint32_t place) {
    return id_table_get(&n->call.declared, place);
}

bool nvptx_is_call_name(slice name, uint32_t *place) {
    *place = NVPTX_RESULT_PLACE;
    return slice_is(name, "retval0") || (nvptx_is_numbered(name, SLICE("param"), place) && (*place)++ != UINT32_MAX);
}

void nvptx_begin_call(nvptx_function *n, const mir_instr *instr) {
    if (n->call.depth++ == 0)
        n->call.begin = instr;
    n->call.declared.dense_limit = MOST_ARGUMENTS;
}

void nvptx_end_call(nvptx_function *n, const mir_instr *instr) {
    nvptx_call_scope *call = &n->call;
    if (call->depth == 0) {
        nvptx_refuse_unless_damaged(n, instr->position, "no Callseq_Start comes before this");
        return;
    }
    for (; call->newest && call->newest->depth == call->depth; call->newest = call->newest->older) {
        const nvptx_declared *declared = call->newest;
        if (declared->late_store)
            nvptx_refuse_unless_damaged(n, declared->late_store->position,
                                        "'&param%u' is written after its call, which so never gets the value",
                                        declared->place - 1);
        *id_table_slot(&call->declared, n->base->mir->arena, declared->place) = declared->hidden;
    }
    if (--call->depth == 0)
        *call = (nvptx_call_scope){.declared = call->declared};
}

// llc declares a value of no bytes as an array of none, which ptxas refuses; in a signature too it gets one.
static nvptx_slot declared_slot(mir_instr *instr) {
    mir_operand *operands = instr->operands;
    if (instr->operand_count <= DECLARED_SIZE) {
        uint32_t size = (uint32_t)operands[DECLARED_WIDTH].integer / 8;
        return (nvptx_slot){.size = size, .alignment = size};
    }
    if (operands[DECLARED_SIZE].kind == MIR_OPERAND_INTEGER && operands[DECLARED_SIZE].integer == 0)
        operands[DECLARED_SIZE].integer = 1;
    return (nvptx_slot){(uint64_t)operands[DECLARED_SIZE].integer, (uint32_t)operands[DECLARED_ALIGNMENT].integer,
                        .is_array = true};
}

void nvptx_declare_parameter(nvptx_function *n, mir_instr *instr) {
    const mir_operand *operand = &instr->operands[DECLARED_NAME];
    slice name = operand->kind == MIR_OPERAND_EXTERNAL ? operand->symbol->name : SLICE("");
    nvptx_call_scope *call = &n->call;
    uint32_t place;
    if (!nvptx_is_call_name(name, &place)) {
        nvptx_refuse_unless_damaged(
            n, operand->position,
            "a call's arguments are '&param0', '&param1' and so on, and its result is '&retval0'");
        return;
    }
    if (!call->begin) {
        nvptx_refuse_unless_damaged(n, instr->position,
                                    "a call's parameters are declared between Callseq_Start and Callseq_End");
        return;
    }
    void **entry = id_table_slot(&call->declared, n->base->mir->arena, place);
    nvptx_declared *hidden = *entry, *declared = arena_alloc(n->base->mir->arena, sizeof *declared);
    *declared =
        (nvptx_declared){declared_slot(instr), operand->position, place, call->depth, hidden, .older = call->newest};
    *entry = call->newest = declared;
    if (hidden && hidden->depth == call->depth)
        nvptx_refuse_unless_damaged(n, operand->position, "'&%.*s' is declared twice for one call", DIAG_ARG(name));
    else if (declared->slot.alignment > NVPTX_LARGEST_PARAMETER_ALIGNMENT)
        nvptx_refuse_unless_damaged(n, instr->operands[DECLARED_ALIGNMENT].position,
                                    "a call's parameter is aligned to at most %d bytes",
                                    NVPTX_LARGEST_PARAMETER_ALIGNMENT);
}

const ir_global *nvptx_callee_of(const lower_function *f, const mir_instr *call) {
    const mir_operand *callee = &call->operands[NVPTX_CALLEE];
    if (callee->kind != MIR_OPERAND_GLOBAL && callee->kind != MIR_OPERAND_EXTERNAL)
        return NULL;
    const ir_global *global = callee->symbol->global;
    if (!global)
        global = ir_find_global(f->job->module->ir, callee->symbol->name, false);
    return global ? nvptx_aliasee(global) : NULL;
}

// `who` is the callee, for a message. Gives whether both counts are right.
static bool check_counts(const nvptx_function *n, const mir_instr *call, const char *who, slice name, bool returns,
                         uint32_t count, bool is_variadic) {
    const mir_operand *results = &call->operands[NVPTX_RESULT_COUNT], *passed = &call->operands[NVPTX_ARGUMENT_COUNT];
    bool passes_all = passed->integer >= count && passed->integer <= count + is_variadic;
    if (!passes_all)
        mir_error(n->base->mir, passed->position, "'%s%.*s' takes %u argument%s, not %lld", who, DIAG_ARG(name), count,
                  count == 1 ? "" : "s", (long long)passed->integer);
    if (returns != (results->integer != 0))
        mir_error(n->base->mir, results->position, "'%s%.*s' returns %s, so this must be %d", who, DIAG_ARG(name),
                  returns ? "a value" : "void", returns);
    return passes_all && returns == (results->integer != 0);
}

static void check_direct_call(const nvptx_function *n, const mir_instr *call, const ir_global *callee) {
    lower_function *f = n->base;
    if (callee->kind != IR_GLOBAL_FUNCTION || callee->is_kernel || ir_is_reserved_name(callee->name)) {
        mir_error(f->mir, call->operands[NVPTX_CALLEE].position,
                  "'@%.*s' is %s, and only a device function can be called", DIAG_ARG(callee->name),
                  callee->kind != IR_GLOBAL_FUNCTION ? "a variable"
                  : callee->is_kernel                ? "a kernel"
                                                     : "an intrinsic");
        return;
    }
    bool returns = callee->result.type->kind != IR_TYPE_VOID;
    if (!check_counts(n, call, "@", callee->name, returns, callee->parameter_count, callee->is_variadic))
        return;
    for (uint32_t place = !returns; place <= call->operands[NVPTX_ARGUMENT_COUNT].integer; place++) {
        const nvptx_declared *declared = nvptx_find_declared(n, place);
        nvptx_passed passed = {callee, place, declared->position, declared->slot};
        if (passed.slot.is_array && nvptx_has_known_callers(f->job, callee))
            vector_push(f->summary_arena, &nvptx_summary_of(f)->passed, passed);
        else
            nvptx_check_passed(f->job, f->mir->diag, &passed);
    }
}

static void check_indirect_call(const nvptx_function *n, const mir_instr *call) {
    const mir_function *function = n->base->mir;
    const nvptx_prototype *prototype = &n->call.prototype;
    const mir_operand *named = &call->operands[NVPTX_PROTOTYPE_NUMBER];
    uint32_t number;
    if (!nvptx_is_numbered(prototype->label, SLICE("prototype_"), &number) || number != named->integer) {
        mir_error(function, named->position, "no CALL_PROTOTYPE has declared 'prototype_%lld' for this call",
                  (long long)named->integer);
        return;
    }
    bool returns = prototype->slots.items[NVPTX_RESULT_PLACE].size;
    bool is_variadic = vector_last(&prototype->slots).size == NVPTX_ANY_SIZE;
    if (!check_counts(n, call, "", prototype->label, returns, prototype->slots.count - 1 - is_variadic, is_variadic))
        return;
    for (uint32_t place = !returns; place <= call->operands[NVPTX_ARGUMENT_COUNT].integer; place++) {
        const nvptx_declared *declared = nvptx_find_declared(n, place);
        if (!nvptx_slot_fits(declared->slot, prototype->slots.items[place]))
            nvptx_report_misfit(function->diag, ir_token_at(function->module->ir, declared->position), declared->slot,
                                prototype->slots.items[place], prototype->label);
    }
}

// Marks what the call passes and returns as used. False if something is not declared.
static bool take_declared(const nvptx_function *n, const mir_instr *call) {
    const mir_operand *results = &call->operands[NVPTX_RESULT_COUNT], *passed = &call->operands[NVPTX_ARGUMENT_COUNT];
    for (uint32_t place = !results->integer; place <= passed->integer; place++) {
        nvptx_declared *declared = nvptx_find_declared(n, place);
        if (declared) {
            declared->is_after_call = true;
            declared->late_store = NULL;
            continue;
        }
        if (place == NVPTX_RESULT_PLACE)
            mir_error(n->base->mir, results->position,
                      "this call has a result, but no DECLARE_PARAM has declared '&retval0'");
        else
            mir_error(n->base->mir, passed->position,
                      "this call passes '&param%u', which no DECLARE_PARAM has declared", place - 1);
        return false;
    }
    return true;
}

void nvptx_check_call(nvptx_function *n, const mir_instr *call) {
    const lower_function *f = n->base;
    const mir_operand *passed = &call->operands[NVPTX_ARGUMENT_COUNT];
    if (passed->kind != MIR_OPERAND_INTEGER || (uint64_t)passed->integer > MOST_ARGUMENTS) {
        mir_error(f->mir, passed->position, "expected the number of arguments, at most %d", MOST_ARGUMENTS);
        diag_abandon(f->mir->diag);
    }
    if (f->mir->is_damaged || !f->job->gate.is_checked || !take_declared(n, call))
        return;
    const ir_global *callee = nvptx_callee_of(f, call);
    if (call->operand_count > NVPTX_PROTOTYPE_NUMBER)
        check_indirect_call(n, call);
    else if (callee)
        check_direct_call(n, call, callee);
}
