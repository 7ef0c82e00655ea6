// def, defm, foreach and if. A def is completed as soon as it is reached, so what a defm adds to its records is handed
// down to them, and a loop can reuse its slots.
#include "tablegen/eval/execute.h"

#include "tablegen/eval/record.h"

// The running frame, and what the defms around it mean for its records.
typedef struct activation {
    tg_context *context;
    tg_frame *frame;
    const tg_layer *additions;
    const tg_origin *origin;
} activation;

static void execute_block(const activation *a, const tg_block *block);

static tg_place place_of(const activation *a, const tg_expr *expr) {
    return (tg_place){a->context, a->frame, expr->where};
}

// NULL if there is none.
static const tg_value *evaluate_name(const activation *a, const tg_statement *definition) {
    if (!definition->value)
        return NULL;
    const tg_value *value = tg_evaluate(a->context, a->frame, definition->value);
    const tg_value *name = tg_to_string(a->context, value);
    if (!name)
        tg_fail_not(place_of(a, definition->value), value, "a name");
    return name;
}

static void execute_def(const activation *a, const tg_statement *def) {
    tg_layer layers = {&def->body, a->frame, a->additions};
    tg_define_record(a->context, evaluate_name(a, def), (tg_origin){def->where, a->origin}, &layers);
}

static const tg_value *name_for_unnamed_defm(const activation *a) {
    tg_context *c = a->context;
    const tg_value *unique = tg_anonymous_name(c);
    if (!a->frame->reference)
        return unique;
    return tg_string(c, arena_concat(&c->arena, a->frame->slots[TG_NAME_SLOT].value->text, unique->text), false);
}

static void execute_defm(const activation *a, const tg_statement *defm) {
    tg_context *c = a->context;
    const tg_value *name = defm->value ? evaluate_name(a, defm) : name_for_unnamed_defm(a);
    tg_layer additions = {&defm->additions, a->frame, a->additions};
    for (uint32_t i = 0; i < defm->body.count; i++) {
        const tg_reference *reference = defm->body.items[i]->reference;
        tg_origin *origin = arena_new(&c->arena, tg_origin);
        *origin = (tg_origin){reference->where, a->origin};
        activation inner = {c, tg_enter_template(c, a->frame, reference, name), &additions, origin};
        execute_block(&inner, &reference->template->body);
    }
}

// One integer is a range too.
static void execute_foreach(const activation *a, const tg_statement *loop) {
    const tg_value *values = tg_evaluate(a->context, a->frame, loop->value);
    if (values->kind != TG_LIST && values->kind != TG_INT)
        tg_fail_not(place_of(a, loop->value), values, "a list or a range");
    bool is_list = values->kind == TG_LIST;
    for (uint32_t i = 0; i < (is_list ? values->count : 1); i++) {
        tg_charge(a->context, TG_ITEMS_IN_A_STEP);
        a->frame->slots[loop->slot].value = is_list ? values->items[i] : values;
        execute_block(a, &loop->body);
    }
}

static void execute_if(const activation *a, const tg_statement *choice) {
    bool holds = tg_evaluate_condition(a->context, a->frame, choice->value);
    execute_block(a, holds ? &choice->body : &choice->otherwise);
}

static void execute(const activation *a, const tg_statement *statement) {
    tg_descend((tg_place){a->context, a->frame, statement->where});
    if (statement->kind == TG_DEF)
        execute_def(a, statement);
    else if (statement->kind == TG_DEFM)
        execute_defm(a, statement);
    else if (statement->kind == TG_FOREACH)
        execute_foreach(a, statement);
    else if (statement->kind == TG_IF)
        execute_if(a, statement);
    else if (statement->kind == TG_DEFVAR)
        a->frame->slots[statement->slot] = (tg_thunk){.expr = statement->value, .frame = a->frame};
    else
        tg_run_check(a->context, a->frame, statement);
    tg_ascend(a->context);
}

static void execute_block(const activation *a, const tg_block *block) {
    for (uint32_t i = 0; i < block->count; i++)
        execute(a, block->items[i]);
}

void tg_execute_top_level(tg_context *c, const tg_statement *statement, uint32_t slot_count) {
    execute(&(activation){.context = c, .frame = tg_new_frame(c, slot_count)}, statement);
    arena_reset(&c->scratch);
}
