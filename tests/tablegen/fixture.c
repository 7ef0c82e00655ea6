// A context for one run, and the views of what it made.
#include "tests/tablegen/fixture.h"

#include <stdio.h>

#include "tablegen/files.h"
#include "tablegen/interpret.h"
#include "tablegen/isa/isa.h"
#include "tablegen/json.h"
#include "tablegen/print.h"
#include "tablegen/tables/tables.h"

typedef struct fixture {
    tg_context context;
    buffer seen, tables;
} fixture;

static void keep_message(void *user, const diag_message *message) {
    buffer_printf(user, "%u:%u: %s\n", message->line, message->column, message->text);
}

static void write_names(const tg_context *c, buffer *out) {
    const char *separator = "";
    vector_for_each (record, &c->records) {
        if ((*record)->is_instance)
            continue;
        buffer_printf(out, "%s%.*s", separator, SLICE_ARG((*record)->name));
        separator = " ";
    }
}

static void interpret_and_view(fixture *f, const char *source, fixture_view view) {
    tg_context *c = &f->context;
    tg_interpret(c, tg_add_source(c, "test.td", slice_of(source)));
    if (view == VIEW_RESULT)
        tg_print_value(&f->seen, tg_find_symbol(c, SLICE("result"))->global);
    else if (view == VIEW_NAMES)
        write_names(c, &f->seen);
    else if (view == VIEW_JSON)
        tg_write_json(c, &f->seen);
    else if (view == VIEW_TABLES)
        tg_write_tables(c, "test", &f->tables, &f->tables);
    else if (view == VIEW_ENCODINGS)
        tg_write_isa(c, &f->tables, &f->tables);
}

static void run_until_error(fixture *f, const char *source, fixture_view view) {
    jmp_buf failure;
    f->context.heap.exhausted = f->context.diag.recover = &failure;
    if (!setjmp(failure))
        interpret_and_view(f, source, view);
    f->context.heap.exhausted = f->context.diag.recover = NULL;
}

fixture_outcome fixture_run(const char *source, fixture_view view) {
    fixture f;
    tg_context_init(&f.context);
    f.seen = f.tables = (buffer){.heap = &f.context.heap};
    f.context.diag.report = keep_message;
    f.context.diag.user = &f.seen;
    run_until_error(&f, source, view);

    fixture_outcome outcome;
    snprintf(outcome.text, sizeof outcome.text, "%.*s", SLICE_ARG(buffer_slice(&f.seen)));
    buffer_free(&f.seen);
    buffer_free(&f.tables);
    tg_context_free(&f.context);
    return outcome;
}
