// The rules that span instructions: call scopes, branch tables, and how a function ends.
#include "nvptx/lower/function.h"

#include "ir/text/text.h"
#include "mir/flow/cfg.h"

enum { CALL_CALLEE, CALL_RESULTS, CALL_ARGUMENTS, CALL_PROTOTYPE, MOST_ARGUMENTS = 0xFFFF, TABLE_END_NUMBER = 2 };

// What is missing from a damaged function has been reported already.
#define refuse(n, position, ...)                                                                                       \
    ((n)->base->mir->is_damaged ? (void)0 : nvptx_refuse_at((n)->base, position, __VA_ARGS__))

// Calls

bool nvptx_is_declared(nvptx_function *n, uint32_t argument) {
    return n->call.begin && id_table_get(&n->call.declared, argument) == n->call.begin;
}

static void begin_call(nvptx_function *n, const mir_instr *instr) {
    if (n->call.depth++ == 0)
        n->call.begin = instr;
    n->call.declared.dense_limit = MOST_ARGUMENTS;
}

static void end_call(nvptx_function *n, const mir_instr *instr) {
    if (n->call.depth == 0)
        refuse(n, instr->position, "no Callseq_Start comes before this");
    else if (--n->call.depth == 0)
        n->call = (nvptx_call_scope){.declared = n->call.declared};
}

static void declare_parameter(nvptx_function *n, const mir_instr *instr) {
    const mir_operand *operand = &instr->operands[0];
    slice name = operand->kind == MIR_OPERAND_EXTERNAL ? operand->symbol->name : SLICE("");
    uint32_t number = 0;
    bool is_result = slice_is(name, "retval0");
    if (!is_result && !nvptx_is_numbered(name, SLICE("param"), &number))
        refuse(n, operand->position,
               "a call's arguments are '&param0', '&param1' and so on, and its result is '&retval0'");
    else if (!n->call.begin)
        refuse(n, instr->position, "a call's parameters are declared between Callseq_Start and Callseq_End");
    else if (n->call.depth == 1 && (is_result ? n->call.has_result : nvptx_is_declared(n, number)))
        refuse(n, operand->position, "'&%.*s' is declared twice for one call", DIAG_ARG(name));
    else if (is_result)
        n->call.has_result = true;
    else
        *id_table_slot(&n->call.declared, n->base->mir->arena, number) = (void *)n->call.begin;
}

static const ir_global *callee_of(const lower_function *f, const mir_instr *call) {
    const mir_operand *callee = &call->operands[CALL_CALLEE];
    if (callee->kind != MIR_OPERAND_GLOBAL && callee->kind != MIR_OPERAND_EXTERNAL)
        return NULL;
    const ir_global *global = callee->symbol->global;
    if (!global)
        global = ir_find_global(f->job->module->ir, callee->symbol->name, false);
    return global ? nvptx_aliasee(global) : NULL;
}

static void check_callee(const nvptx_function *n, const mir_instr *call, const ir_global *callee) {
    const mir_operand *operands = call->operands;
    if (callee->kind != IR_GLOBAL_FUNCTION || callee->is_kernel || ir_is_reserved_name(callee->name)) {
        refuse(n, operands[CALL_CALLEE].position, "'@%.*s' is %s, and only a device function can be called",
               DIAG_ARG(callee->name),
               callee->kind != IR_GLOBAL_FUNCTION ? "a variable"
               : callee->is_kernel                ? "a kernel"
                                                  : "an intrinsic");
        return;
    }
    int64_t arguments = operands[CALL_ARGUMENTS].integer;
    bool returns = callee->result.type->kind != IR_TYPE_VOID;
    if (arguments < callee->parameter_count || arguments > callee->parameter_count + callee->is_variadic)
        refuse(n, operands[CALL_ARGUMENTS].position, "'@%.*s' takes %u argument%s, not %lld", DIAG_ARG(callee->name),
               callee->parameter_count, callee->parameter_count == 1 ? "" : "s", (long long)arguments);
    if (returns != (operands[CALL_RESULTS].integer != 0))
        refuse(n, operands[CALL_RESULTS].position, "'@%.*s' returns %s, so this must be %d", DIAG_ARG(callee->name),
               returns ? "a value" : "void", returns);
}

static void check_call(nvptx_function *n, const mir_instr *call) {
    const mir_operand *results = &call->operands[CALL_RESULTS], *arguments = &call->operands[CALL_ARGUMENTS];
    if (arguments->kind != MIR_OPERAND_INTEGER || (uint64_t)arguments->integer > MOST_ARGUMENTS) {
        mir_error(n->base->mir, arguments->position, "expected the number of arguments, at most %d", MOST_ARGUMENTS);
        diag_abandon(n->base->mir->diag);
    }
    if (results->integer && !n->call.has_result)
        refuse(n, results->position, "this call has a result, but no DECLARE_PARAM has declared '&retval0'");
    uint32_t declared = 0, number;
    while (declared < arguments->integer && nvptx_is_declared(n, declared))
        declared++;
    if (declared < arguments->integer)
        refuse(n, arguments->position, "this call passes '&param%u', which no DECLARE_PARAM has declared", declared);

    if (call->operand_count > CALL_PROTOTYPE) {
        const mir_operand *prototype = &call->operands[CALL_PROTOTYPE];
        if (!nvptx_is_numbered(n->call.prototype, SLICE("prototype_"), &number) || number != prototype->integer)
            refuse(n, prototype->position, "no CALL_PROTOTYPE has declared 'prototype_%lld' for this call",
                   (long long)prototype->integer);
    } else if (callee_of(n->base, call)) {
        check_callee(n, call, callee_of(n->base, call));
    }
}

// The text goes into the output, so it is held to the characters of a prototype and nothing more.
static bool is_prototype(slice label, slice rest) {
    if (!nvptx_is_identifier(label) || !slice_starts(slice_trim(rest), ".callprototype") || slice_end(rest)[-1] != ';')
        return false;
    for (size_t i = 0; i + 1 < rest.size; i++)
        if (!ascii_is(rest.data[i], ASCII_WORD) && (!rest.data[i] || !strchr(" \t.,()[]", rest.data[i])))
            return false;
    return true;
}

void nvptx_write_prototype(nvptx_function *n, const mir_instr *instr) {
    lower_function *f = n->base;
    const mir_operand *operand = &instr->operands[0];
    slice rest = operand->kind == MIR_OPERAND_EXTERNAL ? operand->symbol->name : SLICE("");
    slice label = slice_trim(slice_split(&rest, ':'));
    if (!is_prototype(label, rest)) {
        mir_error(f->mir, operand->position,
                  "expected a prototype, as in &\"prototype_0 : .callprototype (.param .b32 _) _ (.param .b64 _);\"");
        f->mir->is_damaged = true;
        return;
    }
    if (slice_find(rest, SLICE(".noreturn")))
        mir_require_since(&f->fragment->gate, f->mir->diag, SM(30), PTX(6, 4),
                          ir_token_at(f->job->module->ir, operand->position), "'.noreturn'");
    n->call.prototype = label;
    buffer_printf(f->writer.out, "\t%.*s :%.*s\n", SLICE_ARG(nvptx_local_name(f->job, label, f->mir->arena)),
                  SLICE_ARG(rest));
}

// Branch tables

static void follow_table(nvptx_function *n, const mir_instr *instr, unsigned role) {
    bool is_part = role == NVPTX_ROLE_TABLE_ITEM || role == NVPTX_ROLE_TABLE_END;
    if (is_part && !n->table)
        refuse(n, instr->position, "this comes right after a BRX_START or a BRX_ITEM");
    else if (role == NVPTX_ROLE_TABLE_END && instr->operands[TABLE_END_NUMBER].integer != n->table->operands[0].integer)
        refuse(n, instr->operands[TABLE_END_NUMBER].position, "this table's BRX_START has the number %lld",
               (long long)n->table->operands[0].integer);

    if (role != NVPTX_ROLE_TABLE_ITEM)
        n->table = role == NVPTX_ROLE_TABLE_BEGIN ? instr : NULL;
    unsigned next = instr->next ? mir_role_of(n->base->mir, instr->next) : MIR_ROLE_NONE;
    if (n->table && next != NVPTX_ROLE_TABLE_ITEM && next != NVPTX_ROLE_TABLE_END) {
        refuse(n, instr->position, "a BRX_ITEM or the BRX_END comes right after this");
        n->table = NULL;
    }
}

bool nvptx_follow_scopes(nvptx_function *n, const mir_instr *instr, unsigned role) {
    uint32_t errors = n->base->mir->diag->errors;
    switch (role) {
    case NVPTX_ROLE_CALL_BEGIN:
        begin_call(n, instr);
        break;
    case NVPTX_ROLE_CALL_END:
        end_call(n, instr);
        break;
    case NVPTX_ROLE_CALL_PARAMETER:
        declare_parameter(n, instr);
        break;
    case MIR_ROLE_CALL:
        check_call(n, instr);
        break;
    case NVPTX_ROLE_TABLE_BEGIN:
    case NVPTX_ROLE_TABLE_ITEM:
    case NVPTX_ROLE_TABLE_END:
        follow_table(n, instr, role);
        break;
    default:
        break;
    }
    return n->base->mir->diag->errors == errors;
}

// The end

static bool is_final_assembly(slice text) {
    return slice_find(text, SLICE("exit")) || slice_find(text, SLICE("trap")) || slice_find(text, SLICE("ret;"));
}

// Whether control stops somewhere in the block, though it has no return or branch at its end.
static bool stops_in(const lower_function *f, const mir_block *block) {
    mir_for_each_instr (instr, block) {
        unsigned role = mir_role_of(f->mir, instr);
        const ir_global *callee = role == MIR_ROLE_CALL ? callee_of(f, instr) : NULL;
        if (role == MIR_ROLE_TRAP || (callee && callee->attributes->is_noreturn) ||
            (role == NVPTX_ROLE_PROTOTYPE && slice_find(instr->operands[0].symbol->name, SLICE(".noreturn"))) ||
            (role == MIR_ROLE_INLINE_ASM && is_final_assembly(instr->operands[0].symbol->name)))
            return true;
    }
    return false;
}

// From PTX 8.3 on, llc prints nothing at all for `unreachable`.
static bool is_unreachable_in_ir(const mir_function *function, const mir_block *block) {
    ll_block_ends body = ll_read_block_ends(function->global, function->arena);
    const ll_block_end *source = ll_find_block_end(&body, block->ir_name);
    return body.has_unreachable && source && !source->returns;
}

void nvptx_check_end(const nvptx_function *n) {
    const mir_function *function = n->base->mir;
    if (function->is_damaged || !n->base->job->gate.is_checked)
        return;
    if (n->call.begin)
        mir_error(function, n->call.begin->position, "no Callseq_End comes after this");

    const mir_block *block = vector_last(&function->blocks);
    const mir_instr *last = mir_last_real_instr(function, block);
    if (last && mir_opcode_of(function, last)->flags & MIR_IS_BARRIER)
        return;
    bool is_entered = block->index == 0 || block->is_branch_target ||
                      mir_falls_through(function, function->blocks.items[block->index - 1]);
    if (is_entered && !stops_in(n->base, block) && !is_unreachable_in_ir(function, block))
        mir_error(function, last ? last->position : block->position,
                  "control runs off the end of '@%.*s' after this; end it with Return, a branch or a trap",
                  DIAG_ARG(function->global->name));
}
