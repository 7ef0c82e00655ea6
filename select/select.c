// The order of the passes.
#include "select/select.h"

#include "ir/passes/passes.h"
#include "ir/read.h"
#include "select/emit.h"

// LLVM 23 says it with `denormal_fpenv(preservesign, float: ieee)`, where a mode for float overrides the first.
static bool flushes(const ir_attributes *attributes, bool by_default) {
    const ir_attribute *environment = ir_find_attribute_word(attributes, SLICE("denormal_fpenv"));
    if (environment) {
        const char *own = slice_find(environment->value, SLICE("float:"));
        slice mode = own ? slice_between(own + strlen("float:"), slice_end(environment->value))
                         : slice_drop(environment->value, 1);
        return slice_starts(slice_trim(mode), "preservesign");
    }
    const ir_attribute *mode = ir_find_attribute(attributes, SLICE("denormal-fp-math-f32"));
    const ir_attribute *retired = mode ? NULL : ir_find_attribute(attributes, SLICE("nvptx-f32ftz"));
    if (retired)
        return slice_is(retired->value, "true");
    mode = mode || by_default ? mode : ir_find_attribute(attributes, SLICE("denormal-fp-math"));
    return mode ? slice_starts(mode->value, "preserve-sign") : by_default;
}

static uint32_t facts_of(const driver_selection *options, const ir_global *function) {
    return (flushes(function->attributes, options->flushes) ? SELECT_FLUSHES : 0) |
           (options->division == DRIVER_APPROXIMATE_DIVISION ? SELECT_APPROXIMATE_DIVISION : 0) |
           (options->division == DRIVER_DIVISION_WITHIN_2_ULP ? SELECT_DIVISION_WITHIN_2_ULP : 0) |
           (options->approximates_sqrt ? SELECT_APPROXIMATE_SQRT : 0) |
           (options->approximates_log2 ? SELECT_APPROXIMATE_LOG2 : 0);
}

mir_function *select_function(selector *s, const mir_module *module, const mir_definition *definition, arena *a,
                              diag *d) {
    ir_global *global = definition->global;
    bool is_optimising = !s->options->only_selects;
    s->tables = module->target->tables;
    const ir_oracle oracle = {s->target->answer, s};
    ir_function *function = s->builder.function =
        definition->body ? definition->body : ir_read_function(global, 0, &oracle, a, d);
    s->facts = facts_of(s->options, global);
    if (ir_has_op(function, IR_CALL))
        ir_inline_calls(function, is_optimising);
    s->target->begin(s);
    select_split(s);

    if ((is_optimising || definition->body) && ir_has_op(function, IR_ALLOCA))
        ir_promote_allocas(function);
    if (is_optimising)
        select_infer_spaces(s);
    select_expand_copies(s);
    if (is_optimising) {
        select_combine(s);
        s->has_counted_uses = ir_has_op(function, IR_LOAD);
        if (s->has_counted_uses)
            ir_remove_dead_code(function);
        select_join_accesses(s);
    }
    select_legalise(s);
    ir_remove_dead_code(function);
    return select_emit(s, module, definition);
}
