// The list of targets, and options by name.
#include "api/context.h"

#include "nvptx/nvptx.h"
#include "support/suggest.h"

static const lower_target *const targets[] = {&nvptx_target};

const lower_target *api_target(const mcl_context *context) {
    return context->target ? context->target : targets[0];
}

const lower_target *api_target_for_triple(slice triple) {
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        if (targets[i]->pointer_bits(triple))
            return targets[i];
    return NULL;
}

// Each setter takes a value whose `data` is NULL for the default, and leaves the option as it was after an error.

static void set_target(mcl_context *context, slice value) {
    const lower_target *found = NULL;
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        if (slice_equal(value, slice_of(targets[i]->name)))
            found = targets[i];
    if (value.data && !found)
        diag_error(&context->diag, DIAG_NOWHERE, "there is no target '%.*s'; this version has 'nvptx'",
                   DIAG_ARG(value));
    else
        context->target = found;
}

static void set_triple(mcl_context *context, slice value) {
    if (value.size && (value.size > sizeof context->triple || !api_target_for_triple(value))) {
        diag_error(&context->diag, DIAG_NOWHERE, "no target has the triple '%.*s'; try '%s'", DIAG_ARG(value),
                   api_target(context)->default_triple);
        return;
    }
    if (value.size)
        memcpy(context->triple, value.data, value.size);
    context->options.triple = (slice){context->triple, value.size};
}

static void set_cpu(mcl_context *context, slice value) {
    const mir_target *target = api_target(context)->mir;
    int processor = mir_find_processor(target->tables, value);
    if (processor != MIR_NOT_FOUND || !value.size) {
        context->options.processor = processor;
        return;
    }
    suggestion near = {.wanted = value};
    for (uint32_t i = 0; i < target->tables->processor_count; i++)
        suggest_offer(&near, mir_text(target->tables, target->tables->processors[i].name));
    diag_error(&context->diag, DIAG_NOWHERE, "%s has no CPU '%.*s'%s (--list-cpus lists them)", target->name,
               DIAG_ARG(value), suggest_text(&near, ""));
}

static void set_features(mcl_context *context, slice value) {
    slice unknown = {0};
    unsigned version = lower_version_in(api_target(context), value, &unknown);
    if (unknown.size)
        diag_error(&context->diag, DIAG_NOWHERE,
                   "'%.*s' is not a %s version that we know; one is written as in '+%s78'", DIAG_ARG(unknown),
                   api_target(context)->mir->version_name, api_target(context)->mir->version_feature);
    else
        context->options.version = version;
}

static bool is_truth_value(mcl_context *context, slice value) {
    if (value.data && !slice_is(value, "true") && !slice_is(value, "false"))
        diag_error(&context->diag, DIAG_NOWHERE, "expected 'true' or 'false', not '%.*s'", DIAG_ARG(value));
    return !context->diag.errors;
}

static void set_unchecked(mcl_context *context, slice value) {
    if (is_truth_value(context, value))
        context->options.is_checked = !slice_is(value, "true");
}

static void set_line_map(mcl_context *context, slice value) {
    if (is_truth_value(context, value))
        context->options.wants_origins = slice_is(value, "true");
}

// It is a limit, and all work is done on the caller's thread.
static void set_threads(mcl_context *context, slice value) {
    uint64_t count;
    if (value.data && (!number_parse(value, 10, &count) || count == 0))
        diag_error(&context->diag, DIAG_NOWHERE, "the number of threads is 1 or more, not '%.*s'", DIAG_ARG(value));
}

static const struct {
    char name[16];
    void (*set)(mcl_context *context, slice value);
} options[] = {
    {"target", set_target},       {"triple", set_triple},     {"cpu", set_cpu},         {"features", set_features},
    {"unchecked", set_unchecked}, {"line-map", set_line_map}, {"threads", set_threads},
};

mcl_status mcl_set_option(mcl_context *context, const char *name, const char *value) {
    context->log_size = context->diag.errors = 0;
    suggestion near = {.wanted = slice_of(name ? name : "")};
    size_t i = 0;
    for (; i < COUNT_OF(options) && !slice_equal(near.wanted, slice_of(options[i].name)); i++)
        suggest_offer(&near, slice_of(options[i].name));
    if (i < COUNT_OF(options))
        options[i].set(context, value ? slice_of(value) : (slice){NULL, 0});
    else
        diag_error(&context->diag, DIAG_NOWHERE, "there is no option '%.*s'%s", DIAG_ARG(near.wanted),
                   suggest_text(&near, ""));
    mcl_status status = context->diag.errors ? MCL_BAD_USAGE : MCL_OK;
    context->diag.errors = 0; // a module that is being built is none the worse
    return status;
}

mcl_status api_check_options(mcl_context *context, mcl_format format) {
    const lower_options *chosen = &context->options;
    if (format != MCL_ASSEMBLY && format != MCL_MIR) {
        diag_error(&context->diag, DIAG_NOWHERE, "there is no output format %d", (int)format);
        return MCL_BAD_USAGE;
    }
    if (chosen->processor == MIR_NOT_FOUND)
        return MCL_OK;
    return lower_check_version(api_target(context), (unsigned)chosen->processor, chosen->version, DIAG_NOWHERE,
                               &context->diag)
               ? MCL_OK
               : MCL_BAD_USAGE;
}
