// What an external symbol, `&name`, stands for: a parameter, a result, a part of the open call, or a global.
#include "nvptx/lower/function.h"

#include "support/text/suggest.h"

bool nvptx_is_numbered(slice name, slice stem, uint32_t *number) {
    uint64_t value;
    if (!slice_has_prefix(name, stem) || !number_parse(slice_drop(name, stem.size), 10, &value) || value > UINT32_MAX)
        return false;
    *number = (uint32_t)value;
    return name.size == stem.size + 1 || name.data[stem.size] != '0';
}

// Takes the function's name from the start of `*name`. One without a name is "__unnamed_" and any number.
static bool take_function_name(const ir_global *function, slice *name) {
    slice own = function->is_unnamed ? SLICE("__unnamed_") : ir_symbol_name(function);
    if (!slice_has_prefix(*name, own))
        return false;
    *name = slice_drop(*name, own.size);
    while (function->is_unnamed && name->size && ascii_is_digit(name->data[0]))
        *name = slice_drop(*name, 1);
    return true;
}

int64_t nvptx_parameter_named(const ir_global *function, slice name) {
    uint32_t index;
    if (!take_function_name(function, &name))
        return -1;
    if (function->is_variadic && slice_is(name, "_vararg"))
        return function->parameter_count;
    return nvptx_is_numbered(name, SLICE("_param_"), &index) && index < function->parameter_count ? (int64_t)index : -1;
}

const mc_symbol *nvptx_new_symbol(const lower_function *f, slice name) {
    mc_symbol *symbol = arena_alloc(f->mir->arena, sizeof *symbol);
    symbol->name = name;
    return symbol;
}

mc_operand nvptx_numbered_name(const lower_function *f, slice stem, uint64_t number) {
    arena *a = f->mir->arena;
    char *text = memcpy(arena_alloc(a, stem.size + NUMBER_MAX_LENGTH), stem.data, stem.size);
    slice name = nvptx_local_name(f->job, slice_between(text, number_write_unsigned(text + stem.size, number)), a);
    return mc_expr_operand(mc_reference(a, nvptx_new_symbol(f, name), MC_VARIANT_NONE));
}

// A parameter's name follows its function's, which may have been changed.
static slice parameter_name(const lower_function *f, slice written) {
    const ir_global *function = f->mir->global;
    slice function_name = nvptx_name_of(f->job, function), rest = written;
    if (function_name.data == function->name.data)
        return written;
    take_function_name(function, &rest);
    return arena_concat(f->mir->arena, function_name, rest);
}

static COLD void report_unknown(const lower_function *f, const mir_operand *operand) {
    const ir_global *function = f->mir->global;
    slice name = operand->symbol->name, rest = name;
    if (take_function_name(function, &rest) && slice_starts(rest, "_param_")) {
        mir_error(f->mir, operand->position, "there is no '&%.*s': the IR gives this function %u parameter%s",
                  DIAG_ARG(name), function->parameter_count, function->parameter_count == 1 ? "" : "s");
        return;
    }
    suggestion near = {.wanted = name};
    suggest_offer(&near, SLICE("func_retval0"));
    for (uint32_t i = 0; i < function->parameter_count; i++)
        suggest_offer(&near, arena_printf(f->mir->arena, "%.*s_param_%u", DIAG_ARG(function->name), i));
    const char *hint = suggest_text(&near, "&");
    if (!*hint && function->parameter_count)
        hint = arena_printf(f->mir->arena, "; this function's parameters are '&%.*s_param_0' and so on",
                            DIAG_ARG(function->name))
                   .data;
    mir_error(f->mir, operand->position, "'&%.*s' is not a parameter, a result or a global%s", DIAG_ARG(name), hint);
}

// Gives whether the name is one of those that a call or a return uses.
static bool check_call_name(lower_function *f, const mir_operand *operand) {
    slice name = operand->symbol->name;
    uint32_t place;
    if (slice_is(name, "func_retval0")) {
        if (f->mir->global->result.type->kind == IR_TYPE_VOID)
            nvptx_refuse_at(f, operand->position,
                            "there is no '&func_retval0': the IR says that this function returns void");
        return true;
    }
    if (!nvptx_is_call_name(name, &place))
        return false;
    if (!f->mir->is_damaged && !nvptx_find_declared(f->state, place))
        nvptx_refuse_at(f, operand->position, "no DECLARE_PARAM has declared '&%.*s' since the last Callseq_Start",
                        DIAG_ARG(name));
    return true;
}

const mc_symbol *nvptx_find_external(lower_function *f, const mir_operand *operand) {
    slice name = operand->symbol->name;
    if (nvptx_parameter_named(f->mir->global, name) >= 0)
        return nvptx_new_symbol(f, nvptx_local_name(f->job, parameter_name(f, name), f->mir->arena));
    if (check_call_name(f, operand))
        return nvptx_new_symbol(f, nvptx_local_name(f->job, name, f->mir->arena));

    ir_global *global = ir_find_global(f->job->module->ir, name, false);
    if (global) // as llc names a runtime routine that it calls
        return lower_use_global(f, global, global->kind == IR_GLOBAL_FUNCTION);
    bool may_be_declared_elsewhere = !f->job->gate.is_checked || f->job->module->ir->assembly.count;
    if (may_be_declared_elsewhere && nvptx_is_identifier(name))
        return nvptx_new_symbol(f, name);
    report_unknown(f, operand);
    return NULL;
}
