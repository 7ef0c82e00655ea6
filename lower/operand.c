// Operands that are symbols, and those of inline assembly, for a target that writes text.
#include "lower/operand.h"

#include "lower/inline_asm.h"

const mc_symbol *lower_use_global(lower_function *f, ir_global *global, bool is_callee) {
    ir_uses *uses = &f->fragment->uses;
    if (!uses->count || vector_last(uses).global != global || vector_last(uses).is_call != is_callee)
        vector_push(f->summary_arena, uses, (ir_use){global, is_callee});
    return &f->job->symbols[global->index];
}

mc_operand lower_symbol_operand(lower_function *f, const mir_operand *operand, bool is_callee) {
    const mir_symbol *source = operand->symbol;
    if (UNLIKELY(source->global && ir_is_reserved_name(source->name) && !is_callee))
        mir_error(f->mir, operand->position, "'@%.*s' exists only for the compiler, and has no address",
                  DIAG_ARG(source->name));
    const mc_symbol *symbol =
        source->global ? lower_use_global(f, source->global, is_callee) : f->job->target->find_external(f, operand);
    if (!symbol)
        return (mc_operand){.kind = MC_OPERAND_NONE};
    arena *a = f->mir->arena;
    return (mc_operand){.kind = MC_OPERAND_EXPR,
                        .expr = mc_add(a, mc_reference(a, symbol, MC_VARIANT_NONE), source->offset)};
}

static void write_operand(void *user, const mir_operand *operand) {
    lower_function *f = user;
    mc_operand lowered = lower_operand(f, operand, false);
    emit_operand(&f->writer, &lowered);
}

static bool write_memory(void *user, const mir_asm_group *group) {
    lower_function *f = user;
    mc_operand parts[] = {lower_operand(f, &group->operands[0], false), {.kind = MC_OPERAND_INTEGER}};
    if (group->count > 1)
        parts[1] = lower_operand(f, &group->operands[1], false);
    buffer_char(f->writer.out, '[');
    emit_address(&f->writer, parts);
    buffer_char(f->writer.out, ']');
    return true;
}

static void write_unique_id(void *user, bool is_first) {
    lower_function *f = user;
    f->fragment->unique_id_count += is_first;
    lower_add_mark(f, LOWER_MARK_UNIQUE_ID, f->fragment->unique_id_count - 1);
}

void lower_inline_asm(lower_function *f, mir_instr *instr) {
    // The data layout leaves the prefix of private labels empty.
    lower_asm_writer writer = {f->writer.target->comment, "", write_operand, write_memory, write_unique_id};
    buffer_char(f->writer.out, '\t');
    lower_substitute(&writer, f, f->mir, instr, f->writer.out);
    buffer_char(f->writer.out, '\n');
}
