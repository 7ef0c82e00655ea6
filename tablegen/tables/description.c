// Reading the records of a description, and reporting its mistakes.
#include <inttypes.h>
#include <stdio.h>

#include "tablegen/print.h"
#include "tablegen/tables/generator.h"

enum { LONGEST_COMPLAINT = 800 };

_Noreturn void tg_reject(tg_generator *g, const tg_record *record, const char *format, ...) {
    char complaint[LONGEST_COMPLAINT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(complaint, sizeof complaint, format, arguments);
    va_end(arguments);

    diag *d = &g->context->diag;
    if (record->is_anonymous)
        diag_error(d, record->origin.where, "%s", complaint);
    else
        diag_error(d, record->origin.where, "in '%.*s': %s", DIAG_ARG(record->name), complaint);
    for (const tg_origin *defm = record->origin.outer; defm; defm = defm->outer)
        diag_note(d, defm->where, "in multiclass '%.*s', instantiated here", DIAG_ARG(defm->where));
    diag_abandon(d);
}

tg_records tg_records_of(tg_generator *g, const char *class) {
    const tg_symbol *name = tg_find_symbol(g->context, slice_of(class));
    tg_records records = {0};
    vector_for_each (record, &g->context->records) {
        if (tg_is_a(*record, name)) {
            g->memos[(*record)->index].index = records.count;
            vector_push(g->arena, &records, *record);
        }
    }
    return records;
}

bool tg_has_class(const tg_generator *g, const tg_value *value, const char *class) {
    return value->kind == TG_RECORD && tg_is_a(value->record, tg_find_symbol(g->context, slice_of(class)));
}

static const tg_field *find_field(const tg_generator *g, const tg_record *record, const char *field) {
    const tg_symbol *name = tg_find_symbol(g->context, slice_of(field));
    return name ? tg_find_field(record, name) : NULL;
}

bool tg_has_field(const tg_generator *g, const tg_record *record, const char *field) {
    return find_field(g, record, field);
}

static _Noreturn void reject_value(tg_generator *g, const tg_record *record, const char *field, const tg_value *value) {
    tg_reject(g, record, "%s can't be %s", field, tg_show_value(g->context, value));
}

const tg_value *tg_get(tg_generator *g, const tg_record *record, const char *field, tg_kind kind) {
    const tg_field *found = find_field(g, record, field);
    if (!found)
        tg_reject(g, record, "there is no field %s; is mir/target.td included?", field);
    if (found->value->kind != kind)
        reject_value(g, record, field, found->value);
    return found->value;
}

const tg_value *tg_get_list(tg_generator *g, const tg_record *record, const char *field, tg_kind item_kind) {
    const tg_value *list = tg_get(g, record, field, TG_LIST);
    for (uint32_t i = 0; i < list->count; i++)
        if (list->items[i]->kind != item_kind)
            reject_value(g, record, field, list);
    return list;
}

int64_t tg_get_int(tg_generator *g, const tg_record *record, const char *field) {
    return tg_get(g, record, field, TG_INT)->integer;
}

slice tg_get_string(tg_generator *g, const tg_record *record, const char *field) {
    return tg_get(g, record, field, TG_STRING)->text;
}

slice tg_get_enumerator(tg_generator *g, const tg_record *record, const char *field) {
    return tg_get_string(g, tg_get(g, record, field, TG_RECORD)->record, "Enumerator");
}

uint32_t tg_get_bounded(tg_generator *g, const tg_record *record, const char *field, uint32_t most) {
    int64_t integer = tg_get_int(g, record, field);
    if (integer < 0 || integer > most)
        tg_reject(g, record, "%s is %" PRId64 ", but must be from 0 to %u", field, integer, most);
    return (uint32_t)integer;
}

uint32_t tg_fit(tg_generator *g, const tg_record *record, size_t number, uint32_t most, const char *what) {
    if (number > most)
        tg_reject(g, record, "there are too many %s: the tables have room for %u, and this needs %zu", what, most,
                  number);
    return (uint32_t)number;
}
