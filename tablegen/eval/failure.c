// Errors, unknown values and the limits on evaluation.
#include "tablegen/eval/eval.h"
#include "tablegen/print.h"

enum { DEEPEST_EVALUATION = 4000, LONGEST_SEQUENCE = 1 << 24, NOTES_AT_EACH_END = 8 };

static void note_instantiation(diag *d, const tg_frame *frame) {
    const tg_template *template = frame->reference->template;
    const tg_thunk *name = &frame->slots[TG_NAME_SLOT];
    diag_note(d, frame->reference->where, "in %s '%.*s', instantiated here for '%.*s'",
              template->name->multiclass == template ? "multiclass" : "class", DIAG_ARG(template->name->text),
              DIAG_ARG(name->value->text));
}

static void note_chain(diag *d, const tg_frame *innermost) {
    uint32_t length = 0;
    for (const tg_frame *frame = innermost; frame && frame->reference; frame = frame->caller)
        length++;
    const tg_frame *frame = innermost;
    for (uint32_t i = 0; frame && i < length; i++, frame = frame->caller) {
        if (i < NOTES_AT_EACH_END || length - i <= NOTES_AT_EACH_END)
            note_instantiation(d, frame);
        else if (i == NOTES_AT_EACH_END)
            diag_note(d, DIAG_NOWHERE, "%u more instantiations are not shown", length - 2 * NOTES_AT_EACH_END);
    }
}

_Noreturn void tg_fail(tg_place at, const char *format, ...) {
    diag *d = &at.context->diag;
    va_list arguments;
    va_start(arguments, format);
    diag_report(d, DIAG_ERROR, at.where, format, arguments);
    va_end(arguments);
    note_chain(d, at.frame);
    diag_abandon(d);
}

_Noreturn void tg_fail_not(tg_place at, const tg_value *value, const char *what) {
    if (value->kind == TG_UNKNOWN)
        tg_fail(at, "expected %s, but this has no value: %s", what, value->gap->reason);
    tg_fail(at, "expected %s, but this is %s", what, tg_show_value(at.context, value));
}

const tg_value *tg_coerce(tg_place at, const tg_value *value, const tg_type *type) {
    const tg_value *converted = tg_convert(at.context, value, type);
    if (converted)
        return converted;
    slice what = arena_printf(&at.context->arena, "a value of type '%s'", tg_show_type(at.context, type));
    tg_fail_not(at, value, what.data);
}

const tg_value *tg_unknown(tg_place at, const char *reason) {
    return tg_missing(at.context, TG_UNKNOWN, (tg_gap){.text = at.where, .where = at.where, .reason = reason});
}

const tg_value *tg_unknown_from(tg_place at, const tg_value *operand) {
    if (!operand->gap)
        return tg_unknown(at, "an operand is unset");
    tg_gap gap = {.text = at.where, .where = operand->gap->where, .reason = operand->gap->reason};
    return tg_missing(at.context, TG_UNKNOWN, gap);
}

void tg_descend(tg_place at) {
    at.context->where = at.where;
    tg_charge(at.context, TG_ITEMS_IN_A_STEP);
    if (++at.context->depth > DEEPEST_EVALUATION)
        tg_fail(at, "evaluation goes more than %d levels deep; does a recursion never end?", DEEPEST_EVALUATION);
}

void tg_ascend(tg_context *c) {
    c->depth--;
}

uint32_t tg_check_length(tg_place at, uint64_t length) {
    if (length > LONGEST_SEQUENCE)
        tg_fail(at, "a list or a string can be at most %d long", LONGEST_SEQUENCE);
    return (uint32_t)length;
}
