// assert and dump, which may stand both in a record and outside one.
#include "tablegen/eval/record.h"
#include "tablegen/print.h"

static slice evaluate_message(tg_context *c, tg_frame *frame, const tg_statement *check) {
    const tg_value *message = tg_evaluate(c, frame, check->message);
    if (message->kind == TG_STRING)
        return message->text;
    tg_print_in_full(tg_begin_text(c), message);
    return tg_keep_text(c);
}

// A note holds one line.
static void dump(tg_context *c, slice where, slice lines) {
    do {
        slice line = slice_split(&lines, '\n');
        diag_note(&c->diag, where, "%.*s", SLICE_ARG(line));
        where = DIAG_NOWHERE;
    } while (lines.size > 0);
}

void tg_run_check(tg_context *c, tg_frame *frame, const tg_statement *check) {
    if (check->kind == TG_DUMP) {
        dump(c, check->where, evaluate_message(c, frame, check));
    } else if (!tg_evaluate_condition(c, frame, check->value)) {
        slice message = evaluate_message(c, frame, check);
        tg_fail((tg_place){c, frame, check->value->where}, "assertion failed: %.*s", SLICE_ARG(message));
    }
}
