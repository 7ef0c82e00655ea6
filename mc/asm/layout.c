// Values that decide a size but depend on later lines, and whether the guesses at them have held.
#include "mc/asm/state.h"

int64_t mc_look_ahead(mc_assembler *as, slice where, mc_number number, int64_t first_guess) {
    mc_object *object = as->parser.object;
    if (!number.expr || mc_resolve_absolute(object, number.expr, &number.value))
        return number.value;
    if (!as->may_look_ahead)
        mc_fail(&as->parser, where, "this must be a number, but %s", mc_explain_unresolved(object, number.expr).data);
    mc_layout *layout = as->layout;
    mc_charge(as, where, 2 * sizeof(mc_guess));
    if (layout->used == layout->guesses.count)
        vector_push(as->job->arena, &layout->guesses, (mc_guess){.value = first_guess});
    mc_guess *guess = &layout->guesses.items[layout->used++];
    guess->expr = number.expr;
    guess->where = mc_place(&as->parser, where);
    guess->caller = mc_keep_caller(&as->parser);
    return guess->value;
}

// Gives the guess the value that this pass has found. True if it has none, which is an error, or had that one already.
static bool renew(mc_object *object, mc_guess *guess) {
    int64_t guessed = guess->value;
    if (mc_resolve_absolute(object, guess->expr, &guess->value))
        return guess->value == guessed;
    mc_report_unresolved(object, guess->expr, guess->where, "this");
    mc_note_callers(object, guess->caller);
    return true;
}

bool mc_needs_another_pass(mc_assembler *assembler) {
    mc_object *object = assembler->parser.object;
    mc_layout *layout = assembler->layout;
    const mc_guess *wrong = NULL;
    object->is_complete = layout->used;
    for (uint32_t i = 0; i < layout->used && !object->diag->errors; i++)
        if (!renew(object, &layout->guesses.items[i]))
            wrong = &layout->guesses.items[i];
    object->is_complete = false;
    layout->used = 0;
    if (wrong && ++layout->pass == MC_MOST_PASSES) {
        diag_error(object->diag, wrong->where,
                   "this depends on the size that it decides, and hasn't settled in %d passes", MC_MOST_PASSES);
        mc_note_callers(object, wrong->caller);
    }
    return wrong && !object->diag->errors;
}
