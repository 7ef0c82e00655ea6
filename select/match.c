// Finding the pattern for an operation or an intrinsic.
#include "select/select.h"

bool select_meets(const selector *s, unsigned requirement) {
    mir_versions versions = mir_versions_of(s->tables, s->gate->processor, requirement);
    return MAX(versions.lowest, s->gate->range.lowest) <= MIN(versions.highest, s->gate->range.highest);
}

bool select_has_version(const selector *s, unsigned processor_number, unsigned version) {
    return mir_gate_processor(s->gate)->number >= processor_number && s->gate->range.highest >= version;
}

const select_pattern *select_find_name(const selector *s, slice name) {
    const select_patterns *tables = s->target->patterns;
    int start = mir_find_name(s->tables, &tables->by_name, name);
    return start == MIR_NOT_FOUND ? NULL : &tables->patterns[start];
}

static bool takes(const selector *s, const select_pattern *pattern, ir_value *const *arguments, uint32_t count) {
    if (pattern->argument_count != count ||
        (pattern->first && pattern->first != select_container(arguments[0]->type)) ||
        (pattern->space != SELECT_ANY_SPACE && pattern->space != arguments[0]->type->address_space))
        return false;
    const select_step *step = &s->target->patterns->steps[pattern->first_step];
    for (const select_step *end = step + pattern->step_count; step != end && step->kind == SELECT_TEST; step++)
        if (!ir_is_number(arguments[step->argument], (uint64_t)step->value))
            return false;
    return true;
}

const select_pattern *select_choose(const selector *s, const select_pattern *first, const ir_type *result,
                                    ir_value *const *arguments, uint32_t count) {
    const select_pattern *lacking = NULL;
    for (const select_pattern *pattern = first; pattern; pattern = pattern->is_last ? NULL : pattern + 1) {
        if ((pattern->result && pattern->result != select_container(result)) || !takes(s, pattern, arguments, count))
            continue;
        if (select_has_opcode(s, pattern->opcode))
            return pattern;
        lacking = lacking ? lacking : pattern;
    }
    return lacking;
}

ir_value *select_keep_matched(ir_builder *b, ir_value *draft, const select_pattern *pattern) {
    draft->op = IR_MATCHED;
    draft->pattern = pattern;
    draft->flags = pattern->has_effects ? IR_HAS_EFFECTS : 0;
    return ir_keep(b, draft);
}

bool select_drop_overload(slice *name) {
    size_t dot = name->size;
    while (dot && name->data[dot - 1] != '.')
        dot--;
    slice last = slice_drop(*name, dot);
    bool is_struct = slice_starts(last, "s_") || slice_starts(last, "sl_");
    last = slice_drop(last, slice_starts(last, "bf"));
    if (!dot || !(is_struct || (last.size > 1 && ascii_is_digit(last.data[1]) && strchr("afipv", last.data[0]))))
        return false;
    name->size = dot - 1;
    return true;
}
