// Handing the options to a context.
#include "cli/cli.h"

#include <errno.h>
#include <stdlib.h>

// In any base that assembly has. A value above the signed range stands for the same 64 bits.
static bool parse_value(const char *text, int64_t *value) {
    bool is_negative = text[0] == '-';
    const char *digits = text + is_negative;
    bool is_binary = digits[0] == '0' && (digits[1] == 'b' || digits[1] == 'B');
    digits += is_binary ? strlen("0b") : 0;
    char *end;
    errno = 0;
    uint64_t magnitude = strtoull(digits, &end, is_binary ? 2 : 0);
    *value = (int64_t)(is_negative ? -magnitude : magnitude);
    return digits[0] >= '0' && digits[0] <= '9' && !*end && !errno && (!is_negative || *value <= 0);
}

static bool define_symbol(mcl_context *context, const char *definition) {
    const char *equals = strchr(definition, '=');
    int64_t value;
    if (!equals || !parse_value(equals + 1, &value))
        return cli_error("--defsym takes NAME=VALUE, where the value is an integer of 64 bits, not '%s'", definition);
    char *name = strndup(definition, (size_t)(equals - definition));
    bool is_defined = name ? mcl_define_symbol(context, name, value) == MCL_OK : cli_error("out of memory");
    free(name);
    return is_defined;
}

static bool apply(mcl_context *context, cli_setting setting) {
    if (!setting.name)
        return define_symbol(context, setting.value);
    return mcl_set_option(context, setting.name, setting.value) == MCL_OK;
}

static bool set_if(bool is_wanted, mcl_context *context, const char *name, const char *value) {
    return !is_wanted || mcl_set_option(context, name, value) == MCL_OK;
}

static bool set_options(mcl_context *context, const cli_options *options, unsigned threads) {
    mcl_set_diagnostic_handler(context, cli_print_diagnostic, NULL);
    for (size_t i = 0; i < options->setting_count; i++)
        if (!apply(context, options->settings[i]))
            return false;
    char count[sizeof "4294967295"];
    snprintf(count, sizeof count, "%u", threads);
    return set_if(options->features != NULL, context, "features", options->features) &&
           set_if(options->reflections != NULL, context, "reflect", options->reflections) &&
           set_if(options->ignores_warnings, context, "warnings", "ignore") &&
           set_if(options->fails_on_warnings, context, "warnings", "error") &&
           set_if(threads > 1, context, "threads", count) &&
           set_if(options->verify || options->wants_cubin, context, "line-map", "true") &&
           set_if(options->statistics != CLI_NO_STATISTICS, context, "statistics", "true");
}

int cli_configure(mcl_context *context, const cli_options *options, unsigned threads) {
    if (!set_options(context, options, threads))
        return EXIT_BAD_USAGE;
    for (const cli_library *each = options->libraries; each < options->libraries + options->library_count; each++)
        if (mcl_add_library(context, &(mcl_file){each->path, each->file.data, each->file.size}) != MCL_OK ||
            !cli_check_read(each->path, host_check(&each->file)))
            return EXIT_BAD_INPUT;
    return EXIT_DONE;
}
