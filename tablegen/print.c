// Printing values. Strings are printed without escapes, as other TableGen tools print them.
#include "tablegen/print.h"

enum { LONGEST_SHOWN_VALUE = 120 };

static void print_type(buffer *out, const tg_type *type) {
    static const char *const simple_names[] = {
        [TG_TYPE_BIT] = "bit", [TG_TYPE_INT] = "int", [TG_TYPE_STRING] = "string", [TG_TYPE_DAG] = "dag"};
    if (type->kind == TG_TYPE_BITS) {
        buffer_printf(out, "bits<%u>", type->width);
    } else if (type->kind == TG_TYPE_LIST) {
        buffer_literal(out, "list<");
        print_type(out, type->element);
        buffer_char(out, '>');
    } else if (type->kind == TG_TYPE_CLASS) {
        buffer_write(out, type->class->text);
    } else {
        buffer_string(out, simple_names[type->kind]);
    }
}

static void print_bits(buffer *out, const tg_value *bits) {
    buffer_literal(out, "{ ");
    for (uint32_t i = bits->count; i-- > 0;) {
        tg_print_value(out, bits->items[i]);
        if (i > 0)
            buffer_literal(out, ", ");
    }
    buffer_literal(out, " }");
}

static void print_list(buffer *out, const tg_value *list) {
    buffer_char(out, '[');
    for (uint32_t i = 0; i < list->count; i++) {
        if (i > 0)
            buffer_literal(out, ", ");
        tg_print_value(out, list->items[i]);
    }
    buffer_char(out, ']');
}

static void print_dag(buffer *out, const tg_value *dag) {
    buffer_char(out, '(');
    for (uint32_t i = 0; i < dag->count; i++) {
        if (i > 0)
            buffer_string(out, i == 1 ? " " : ", ");
        tg_print_value(out, dag->items[i]);
        if (dag->names[i]->kind == TG_STRING) {
            buffer_literal(out, ":$");
            buffer_write(out, dag->names[i]->text);
        }
    }
    buffer_char(out, ')');
}

void tg_print_value(buffer *out, const tg_value *value) {
    switch ((tg_kind)value->kind) {
    case TG_UNSET:
        buffer_char(out, '?');
        break;
    case TG_UNKNOWN:
        buffer_write(out, value->gap->text);
        break;
    case TG_INT:
        buffer_signed(out, value->integer);
        break;
    case TG_STRING:
        buffer_string(out, value->is_code ? "[{" : "\"");
        buffer_write(out, value->text);
        buffer_string(out, value->is_code ? "}]" : "\"");
        break;
    case TG_BITS:
        print_bits(out, value);
        break;
    case TG_LIST:
        print_list(out, value);
        break;
    case TG_DAG:
        print_dag(out, value);
        break;
    case TG_RECORD:
        buffer_write(out, value->record->name);
        break;
    }
}

static void print_fields(buffer *out, const tg_record *record, bool with_keyword) {
    for (uint32_t i = 0; i < record->field_count; i++) {
        const tg_field *field = &record->fields[i];
        if (!field->value || field->declaration->may_be_unknown != with_keyword)
            continue;
        buffer_string(out, with_keyword ? "  field " : "  ");
        if (field->value->is_code)
            buffer_literal(out, "code");
        else
            print_type(out, field->declaration->type);
        buffer_printf(out, " %.*s = ", SLICE_ARG(field->name->text));
        tg_print_value(out, field->value);
        buffer_literal(out, ";\n");
    }
}

static void print_record(buffer *out, const tg_record *record) {
    buffer_write(out, record->name);
    buffer_string(out, record->classes.count ? " {\t//" : " {");
    for (uint32_t i = 0; i < record->classes.count; i++)
        buffer_printf(out, " %.*s", SLICE_ARG(record->classes.items[i]->text));
    buffer_char(out, '\n');
    print_fields(out, record, true);
    print_fields(out, record, false);
    buffer_literal(out, "}\n");
}

void tg_print_in_full(buffer *out, const tg_value *value) {
    if (value->kind == TG_RECORD)
        print_record(out, value->record);
    else
        tg_print_value(out, value);
}

const char *tg_show_type(tg_context *c, const tg_type *type) {
    print_type(tg_begin_text(c), type);
    return tg_keep_text(c).data;
}

const char *tg_show_value(tg_context *c, const tg_value *value) {
    buffer *out = tg_begin_text(c);
    tg_print_value(out, value);
    if (out->size > LONGEST_SHOWN_VALUE) {
        out->size = LONGEST_SHOWN_VALUE;
        buffer_literal(out, "...");
    }
    return tg_keep_text(c).data;
}
