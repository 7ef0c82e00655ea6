// Operands that are symbols.
#include "lower/operand.h"

const mc_symbol *lower_use_global(lower_function *f, mir_global *global, bool is_callee) {
    mir_uses *uses = &f->fragment->uses;
    if (!uses->count || vector_last(uses).global != global || vector_last(uses).is_call != is_callee)
        vector_push(f->summary_arena, uses, (mir_use){global, is_callee});
    return &f->job->symbols[global->index];
}

mc_operand lower_symbol_operand(lower_function *f, const mir_operand *operand, bool is_callee) {
    const mir_symbol *source = operand->symbol;
    if (UNLIKELY(source->global && mir_is_reserved_name(source->name) && !is_callee))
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
