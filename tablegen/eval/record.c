// Assembling a record from its classes, lets and body, and completing it.
#include "tablegen/eval/record.h"

#include "tablegen/print.h"

typedef struct waiting_check {
    const tg_statement *statement;
    tg_frame *frame;
} waiting_check;

// Until it is assembled, the record's fields are in `context->fields`.
typedef struct builder {
    tg_context *context;
    tg_record *record;
    const tg_value *name;
    VECTOR(waiting_check) checks; // asserts and dumps, which wait for the fields
} builder;

tg_frame *tg_new_frame(tg_context *c, uint32_t slot_count) {
    return arena_zeroed(&c->scratch, 1, sizeof(tg_frame) + slot_count * sizeof(tg_thunk));
}

tg_frame *tg_enter_template(tg_context *c, tg_frame *caller, const tg_reference *reference, const tg_value *name) {
    const tg_template *template = reference->template;
    tg_frame *frame = tg_new_frame(c, template->slot_count);
    frame->reference = reference;
    frame->caller = caller;
    frame->slots[TG_NAME_SLOT].value = name;
    for (uint32_t i = 0; i < template->parameters.count; i++) {
        const tg_parameter *parameter = &template->parameters.items[i];
        tg_expr *argument = reference->arguments[i];
        frame->slots[TG_FIRST_PARAMETER_SLOT + i] = (tg_thunk){
            .expr = argument ? argument : parameter->fallback,
            .frame = argument ? caller : frame,
            .type = parameter->type,
        };
    }
    return frame;
}

const tg_value *tg_anonymous_name(tg_context *c) {
    for (;;) {
        buffer *text = tg_begin_text(c);
        buffer_literal(text, "anonymous_");
        buffer_unsigned(text, c->anonymous_count++);
        tg_symbol *name = tg_intern(c, tg_keep_text(c));
        if (!name->record)
            return tg_string(c, name->text, false);
    }
}

// Nothing else sets a hint while a record is assembled, so a name whose hint misses is not among its fields.
static tg_field *find_assembled(const tg_context *c, const tg_symbol *name) {
    bool hits = name->field_hint < c->fields.count && c->fields.items[name->field_hint].name == name;
    return hits ? &c->fields.items[name->field_hint] : NULL;
}

static void assign(tg_context *c, tg_field *field, tg_frame *frame, tg_expr *value, tg_expr *bits) {
    tg_assignment *assignment = arena_alloc(&c->scratch, sizeof *assignment);
    *assignment = (tg_assignment){
        .thunk = {.expr = value, .frame = frame, .type = bits ? NULL : field->declaration->type},
        .bits = bits,
        .earlier = field->assignment,
    };
    field->assignment = assignment;
}

static bool is_numeric(const tg_type *type) {
    return type->kind == TG_TYPE_BIT || type->kind == TG_TYPE_BITS || type->kind == TG_TYPE_INT;
}

static bool are_compatible(const tg_type *a, const tg_type *b) {
    if (a->kind != b->kind)
        return is_numeric(a) && is_numeric(b);
    return a->width == b->width && (a->kind != TG_TYPE_LIST || are_compatible(a->element, b->element));
}

// A field that is declared again keeps its place and its first type.
static void declare(tg_context *c, tg_frame *frame, const tg_statement *statement) {
    const tg_declaration *declaration = statement->declaration;
    tg_field *field = find_assembled(c, declaration->name);
    if (!field) {
        declaration->name->field_hint = c->fields.count;
        vector_push(&c->arena, &c->fields, (tg_field){.name = declaration->name, .declaration = declaration});
        field = &vector_last(&c->fields);
    } else if (!are_compatible(field->declaration->type, declaration->type)) {
        tg_fail((tg_place){c, frame, statement->where}, "'%.*s' is already a field, of type '%s'",
                DIAG_ARG(statement->where), tg_show_type(c, field->declaration->type));
    }
    field->assignment = NULL;
    if (statement->value)
        assign(c, field, frame, statement->value, NULL);
}

static void let(builder *b, tg_frame *frame, const tg_statement *statement) {
    tg_context *c = b->context;
    tg_place at = {c, frame, statement->where};
    tg_field *field = find_assembled(c, statement->name);
    if (!field) {
        tg_record so_far = {.name = b->record->name, .fields = c->fields.items, .field_count = c->fields.count};
        field = tg_require_field(at, &so_far, statement->name);
    }
    if (statement->bits && field->declaration->type->kind != TG_TYPE_BITS)
        tg_fail(at, "'%.*s' has no bits to set: its type is '%s'", DIAG_ARG(statement->where),
                tg_show_type(c, field->declaration->type));
    assign(c, field, frame, statement->value, statement->bits);
}

static void assemble(builder *b, const tg_block *items, tg_frame *frame);

static void inherit(builder *b, tg_frame *frame) {
    const tg_template *class = frame->reference->template;
    assemble(b, &class->body, frame);
    vector_push(&b->context->arena, &b->record->classes, class->name);
}

static void assemble(builder *b, const tg_block *items, tg_frame *frame) {
    tg_context *c = b->context;
    frame->self = b->record;
    for (uint32_t i = 0; i < items->count; i++) {
        const tg_statement *item = items->items[i];
        if (item->kind == TG_DECLARE)
            declare(c, frame, item);
        else if (item->kind == TG_LET)
            let(b, frame, item);
        else if (item->kind == TG_INHERIT)
            inherit(b, tg_enter_template(c, frame, item->reference, b->name));
        else if (item->kind == TG_DEFVAR)
            frame->slots[item->slot] = (tg_thunk){.expr = item->value, .frame = frame};
        else
            vector_push(&c->scratch, &b->checks, (waiting_check){item, frame});
    }
}

// The record can be found by its name from here on, even by its own fields.
static builder begin_record(tg_place at, const tg_value *name, tg_origin origin) {
    tg_context *c = at.context;
    tg_record *record = arena_new(&c->arena, tg_record);
    builder b = {.context = c, .record = record, .name = name ? name : tg_anonymous_name(c)};
    record->name = b.name->text;
    record->value = (tg_value){.kind = TG_RECORD, .record = record};
    record->origin = origin;
    record->is_anonymous = !name;

    tg_symbol *symbol = tg_intern(c, record->name);
    if (symbol->record)
        tg_fail(at, "a record named '%.*s' already exists", DIAG_ARG(record->name));
    symbol->record = record;
    c->fields.count = 0;
    return b;
}

static void require_known(tg_context *c, const tg_record *record, const tg_field *field) {
    const tg_gap *gap = field->value->gap;
    if (!gap || field->declaration->may_be_unknown)
        return;
    const tg_thunk *source = &field->assignment->thunk;
    tg_fail((tg_place){c, source->frame, gap->where.data ? gap->where : source->expr->where},
            "the field '%.*s' of '%.*s' has no value: %s", DIAG_ARG(field->name->text), DIAG_ARG(record->name),
            gap->reason);
}

static void complete_record(builder *b) {
    tg_context *c = b->context;
    tg_record *record = b->record;
    record->field_count = c->fields.count;
    record->fields = arena_alloc(&c->arena, record->field_count * sizeof(tg_field));
    for (uint32_t i = 0; i < record->field_count; i++)
        record->fields[i] = c->fields.items[i];

    for (uint32_t i = 0; i < record->field_count; i++)
        tg_field_value(c, &record->fields[i]);
    vector_for_each (waiting, &b->checks)
        tg_run_check(c, waiting->frame, waiting->statement);
    // A class that serves as a function may well have fields that make no sense for some arguments.
    for (uint32_t i = 0; i < record->field_count && !record->is_instance; i++)
        require_known(c, record, &record->fields[i]);

    record->index = c->records.count;
    vector_push(&c->arena, &c->records, record);
}

void tg_define_record(tg_context *c, const tg_value *name, tg_origin origin, const tg_layer *layers) {
    builder b = begin_record((tg_place){c, layers->frame, origin.where}, name, origin);
    for (const tg_layer *layer = layers; layer; layer = layer->outer)
        assemble(&b, layer->items, layer->frame);
    complete_record(&b);
}

const tg_record *tg_instantiate(tg_place at, const tg_reference *reference) {
    tg_context *c = at.context;
    tg_frame *frame = tg_enter_template(c, at.frame, reference, NULL);
    const tg_record *earlier = map_get(&c->instances, tg_instance_key(c, frame));
    if (earlier)
        return earlier;

    void **instance = map_slot(&c->instances, &c->arena, tg_keep_text(c));
    builder b = begin_record(at, NULL, (tg_origin){.where = at.where});
    *instance = b.record;
    b.record->is_instance = true;
    frame->slots[TG_NAME_SLOT].value = b.name;
    inherit(&b, frame);
    complete_record(&b);
    return b.record;
}
