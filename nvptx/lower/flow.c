// The rules that span instructions: branch tables, and how a function ends. Those of calls are in calls.c.
#include "nvptx/lower/function.h"

#include "ir/text/text.h"
#include "mir/flow/cfg.h"

enum { TABLE_END_NUMBER = 2 };

// Branch tables

static void follow_table(nvptx_function *n, const mir_instr *instr, unsigned role) {
    bool is_part = role == NVPTX_ROLE_TABLE_ITEM || role == NVPTX_ROLE_TABLE_END;
    if (is_part && !n->table)
        nvptx_refuse_unless_damaged(n, instr->position, "this comes right after a BRX_START or a BRX_ITEM");
    else if (role == NVPTX_ROLE_TABLE_END && instr->operands[TABLE_END_NUMBER].integer != n->table->operands[0].integer)
        nvptx_refuse_unless_damaged(n, instr->operands[TABLE_END_NUMBER].position,
                                    "this table's BRX_START has the number %lld",
                                    (long long)n->table->operands[0].integer);

    if (role != NVPTX_ROLE_TABLE_ITEM)
        n->table = role == NVPTX_ROLE_TABLE_BEGIN ? instr : NULL;
    unsigned next = instr->next ? mir_role_of(n->base->mir, instr->next) : MIR_ROLE_NONE;
    if (n->table && next != NVPTX_ROLE_TABLE_ITEM && next != NVPTX_ROLE_TABLE_END) {
        nvptx_refuse_unless_damaged(n, instr->position, "a BRX_ITEM or the BRX_END comes right after this");
        n->table = NULL;
    }
}

bool nvptx_follow_scopes(nvptx_function *n, mir_instr *instr, unsigned role) {
    uint32_t errors = n->base->mir->diag->errors;
    switch (role) {
    case NVPTX_ROLE_CALL_BEGIN:
        nvptx_begin_call(n, instr);
        break;
    case NVPTX_ROLE_CALL_END:
        nvptx_end_call(n, instr);
        break;
    case NVPTX_ROLE_CALL_PARAMETER:
        nvptx_declare_parameter(n, instr);
        break;
    case MIR_ROLE_CALL:
        nvptx_check_call(n, instr);
        break;
    case NVPTX_ROLE_TABLE_BEGIN:
    case NVPTX_ROLE_TABLE_ITEM:
    case NVPTX_ROLE_TABLE_END:
        follow_table(n, instr, role);
        break;
    case NVPTX_ROLE_ONE_BLOCK:
    case NVPTX_ROLE_BLOCK_PAIR:
        nvptx_check_block_group(n, instr);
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
        const ir_global *callee = role == MIR_ROLE_CALL ? nvptx_callee_of(f, instr) : NULL;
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
