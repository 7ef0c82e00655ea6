// Writing JSON, one record to a line, in the order of their definitions.
#include "tablegen/json.h"

#include "tablegen/print.h"

typedef struct writer {
    tg_context *context;
    buffer *out;
} writer;

static bool needs_escape(char c) {
    return (uint8_t)c < ' ' || c == '"' || c == '\\';
}

static void write_string(buffer *out, slice text) {
    buffer_char(out, '"');
    const char *run = text.data;
    for (const char *p = run; p < slice_end(text); p++) {
        if (!needs_escape(*p))
            continue;
        buffer_write(out, slice_between(run, p));
        run = p + 1;
        if (*p == '\n' || *p == '\t')
            buffer_string(out, *p == '\n' ? "\\n" : "\\t");
        else if (*p == '"' || *p == '\\')
            buffer_string(out, *p == '"' ? "\\\"" : "\\\\");
        else
            buffer_printf(out, "\\u%04x", *p);
    }
    buffer_write(out, slice_between(run, slice_end(text)));
    buffer_char(out, '"');
}

// A comma, unless an array or an object has just been opened.
static void separate(buffer *out) {
    char last = out->data[out->size - 1];
    if (last != '[' && last != '{')
        buffer_char(out, ',');
}

static void write_key(buffer *out, slice key) {
    separate(out);
    write_string(out, key);
    buffer_char(out, ':');
}

static void write_member(buffer *out, const char *key, slice text) {
    write_key(out, slice_of(key));
    write_string(out, text);
}

static void write_element(buffer *out, slice text) {
    separate(out);
    write_string(out, text);
}

static void write_gap(writer *w, const tg_gap *gap) {
    buffer_char(w->out, '{');
    if (gap->is_field && gap->bit != TG_WHOLE_FIELD) {
        buffer_printf(w->out, "\"kind\":\"varbit\",\"index\":%d", gap->bit);
        buffer_printf(w->out, ",\"printable\":\"%.*s{%d}\"", SLICE_ARG(gap->text), gap->bit);
    } else {
        write_member(w->out, "kind", gap->is_field ? SLICE("var") : SLICE("complex"));
        write_member(w->out, "printable", gap->text);
    }
    if (gap->is_field)
        write_member(w->out, "var", gap->text);
    buffer_char(w->out, '}');
}

static void write_value(writer *w, const tg_value *value);

static void write_dag(writer *w, const tg_value *dag) {
    buffer_literal(w->out, "{\"kind\":\"dag\",\"operator\":");
    write_value(w, dag->items[0]);
    if (dag->names[0]->kind == TG_STRING)
        write_member(w->out, "name", dag->names[0]->text);
    buffer_literal(w->out, ",\"args\":[");
    for (uint32_t i = 1; i < dag->count; i++) {
        separate(w->out);
        buffer_char(w->out, '[');
        write_value(w, dag->items[i]);
        buffer_char(w->out, ',');
        write_value(w, dag->names[i]);
        buffer_char(w->out, ']');
    }
    buffer_char(w->out, ']');
    buffer *printable = tg_begin_text(w->context);
    tg_print_value(printable, dag);
    write_member(w->out, "printable", buffer_slice(printable));
    buffer_char(w->out, '}');
}

static void write_array(writer *w, const tg_value *array, bool names_unset_bits) {
    buffer_char(w->out, '[');
    for (uint32_t i = 0; i < array->count; i++) {
        separate(w->out);
        if (names_unset_bits && array->items[i]->kind == TG_UNSET && array->items[i]->gap)
            write_gap(w, array->items[i]->gap);
        else
            write_value(w, array->items[i]);
    }
    buffer_char(w->out, ']');
}

static void write_value(writer *w, const tg_value *value) {
    switch ((tg_kind)value->kind) {
    case TG_UNSET:
        buffer_literal(w->out, "null");
        break;
    case TG_UNKNOWN:
        write_gap(w, value->gap);
        break;
    case TG_INT:
        buffer_signed(w->out, value->integer);
        break;
    case TG_STRING:
        write_string(w->out, value->text);
        break;
    case TG_BITS:
    case TG_LIST:
        write_array(w, value, false);
        break;
    case TG_DAG:
        write_dag(w, value);
        break;
    case TG_RECORD:
        buffer_literal(w->out, "{\"kind\":\"def\"");
        write_member(w->out, "def", value->record->name);
        write_member(w->out, "printable", value->record->name);
        buffer_char(w->out, '}');
        break;
    }
}

// "FILE:LINE", with no folder.
static void write_location(writer *w, slice where) {
    diag_source *source = diag_source_of(&w->context->diag, where.data);
    uint32_t line, column;
    diag_locate(source, where.data, &line, &column);

    const char *slash = strrchr(source->name, '/');
    buffer *location = tg_begin_text(w->context);
    buffer_string(location, slash ? slash + 1 : source->name);
    buffer_char(location, ':');
    buffer_unsigned(location, line);
    write_element(w->out, buffer_slice(location));
}

static void write_attributes(writer *w, const tg_record *record) {
    write_member(w->out, "!name", record->name);
    buffer_string(w->out, record->is_anonymous ? ",\"!anonymous\":true" : ",\"!anonymous\":false");
    buffer_literal(w->out, ",\"!locs\":[");
    for (const tg_origin *origin = &record->origin; origin; origin = origin->outer)
        write_location(w, origin->where);
    buffer_literal(w->out, "],\"!superclasses\":[");
    for (uint32_t i = 0; i < record->classes.count; i++)
        write_element(w->out, record->classes.items[i]->text);
    buffer_literal(w->out, "],\"!fields\":[");
    for (uint32_t i = 0; i < record->field_count; i++)
        if (record->fields[i].declaration->may_be_unknown)
            write_element(w->out, record->fields[i].name->text);
    buffer_char(w->out, ']');
}

static void write_record(writer *w, const tg_record *record) {
    buffer_literal(w->out, ",\n");
    write_string(w->out, record->name);
    buffer_literal(w->out, ":{");
    write_attributes(w, record);
    for (uint32_t i = 0; i < record->field_count; i++) {
        const tg_field *field = &record->fields[i];
        write_key(w->out, field->name->text);
        if (field->value->kind == TG_BITS)
            write_array(w, field->value, true);
        else
            write_value(w, field->value);
    }
    buffer_char(w->out, '}');
}

static void write_instances_of_classes(writer *w) {
    tg_context *c = w->context;
    map members = {0};
    for (uint32_t i = 0; i < c->classes.count; i++)
        *map_slot(&members, &c->scratch, c->classes.items[i]->text) = arena_new(&c->scratch, tg_records);
    vector_for_each (record, &c->records)
        vector_for_each (class, &(*record)->classes) {
            tg_records *records = map_get(&members, (*class)->text);
            vector_push(&c->scratch, records, *record);
        }

    buffer_literal(w->out, ",\n\"!instanceof\":{");
    for (const map_entry *class = map_first(&members); class; class = map_next(class)) {
        const tg_records *records = map_value(class);
        write_key(w->out, map_key(class));
        buffer_char(w->out, '[');
        vector_for_each (record, records)
            write_element(w->out, (*record)->name);
        buffer_char(w->out, ']');
    }
    buffer_char(w->out, '}');
}

void tg_write_json(tg_context *c, buffer *out) {
    writer w = {c, out};
    buffer_literal(out, "{\"!tablegen_json_version\":1");
    write_instances_of_classes(&w);
    vector_for_each (record, &c->records)
        write_record(&w, *record);
    buffer_literal(out, "}\n");
}
