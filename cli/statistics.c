// --stats: each kernel's figures, kept until all inputs are done, and then printed as a table or as JSON.
#include "cli/cli.h"

#include <inttypes.h>
#include <stdlib.h>

// One block: the figures follow it, and the name follows them. The figures' names are the library's constants.
typedef struct cli_kernel {
    struct cli_kernel *next;
    const char *name, *target;
    size_t input, figure_count; // the input counts from the first of its list
    mcl_figure figures[];
} cli_kernel;

static void keep_kernel(void *user, const mcl_kernel_info *info) {
    cli_kernels *kernels = user;
    size_t figures_size = info->figure_count * sizeof *info->figures, name_size = strlen(info->name) + 1;
    cli_kernel *kernel = calloc(1, sizeof *kernel + figures_size + name_size);
    if (!kernel) {
        kernels->is_incomplete = true;
        return;
    }
    kernel->input = info->input;
    kernel->figure_count = info->figure_count;
    memcpy(kernel->figures, info->figures, figures_size);
    kernel->name = memcpy((char *)kernel->figures + figures_size, info->name, name_size);
    if (kernels->last)
        kernels->last->next = kernel;
    else
        kernels->first = kernel;
    kernels->last = kernel;
}

bool cli_gather_kernels(const mcl_context *context, cli_kernels *kernels) {
    mcl_list_kernels(context, keep_kernel, kernels);
    for (cli_kernel *kernel = kernels->first; kernel; kernel = kernel->next)
        kernel->target = mcl_last_target(context);
    return !kernels->is_incomplete || cli_error("out of memory");
}

// The table

static bool is_control(char c) {
    return (unsigned char)c < ' ' || c == '\x7F';
}

static void print_name(FILE *out, const char *name) {
    for (; *name; name++)
        fputc(is_control(*name) ? '?' : *name, out);
}

// Names come last, since mangled ones can be longer than a screen is wide.
static void print_heading(FILE *out, const cli_kernel *kernel) {
    for (size_t i = 0; i < kernel->figure_count; i++)
        fprintf(out, "%s  ", kernel->figures[i].name);
    fputs("kernel\n", out);
}

// Each target has figures of its own, and so a heading.
static void print_table(FILE *out, const cli_options *options, const cli_kernels *lists) {
    const char *target = NULL;
    for (size_t i = 0; i < options->input_count; i++) {
        for (const cli_kernel *kernel = lists[i].first; kernel; kernel = kernel->next) {
            if (!target || strcmp(target, kernel->target) != 0) {
                fputs(target ? "\n" : "", out);
                print_heading(out, kernel);
                target = kernel->target;
            }
            for (size_t f = 0; f < kernel->figure_count; f++)
                fprintf(out, "%*" PRIu64 "  ", (int)strlen(kernel->figures[f].name), kernel->figures[f].value);
            if (options->input_count > 1)
                fprintf(out, "%s: ", options->inputs[i + kernel->input]);
            print_name(out, kernel->name);
            fputc('\n', out);
        }
    }
    if (!target)
        fputs("no kernels\n", out);
}

// JSON

// The length of the well-formed UTF-8 character that starts with a byte above 127, or 0. The bounds on the second
// byte are those of the Unicode standard's table 3-7.
static size_t utf8_length(const unsigned char *text) {
    size_t length = text[0] >= 0xF0 ? 4 : text[0] >= 0xE0 ? 3 : 2;
    unsigned lowest = text[0] == 0xE0 ? 0xA0 : text[0] == 0xF0 ? 0x90 : 0x80;
    unsigned highest = text[0] == 0xED ? 0x9F : text[0] == 0xF4 ? 0x8F : 0xBF;
    if (text[0] < 0xC2 || text[0] > 0xF4 || text[1] < lowest || text[1] > highest)
        return 0;
    for (size_t i = 2; i < length; i++)
        if ((text[i] & 0xC0) != 0x80)
            return 0;
    return length;
}

// A byte that is not UTF-8 is taken for Latin-1.
static void print_string(FILE *out, const char *string) {
    fputc('"', out);
    for (const unsigned char *p = (const unsigned char *)string; *p;) {
        size_t length = *p >= 0x80 ? utf8_length(p) : !is_control((char)*p);
        if (*p == '"' || *p == '\\')
            fputc('\\', out);
        if (length)
            fwrite(p, 1, length, out);
        else
            fprintf(out, "\\u%04x", *p);
        p += length ? length : 1;
    }
    fputc('"', out);
}

static void print_json(FILE *out, const cli_options *options, const cli_kernels *lists) {
    const char *separator = "\n";
    fputc('[', out);
    for (size_t i = 0; i < options->input_count; i++) {
        for (const cli_kernel *kernel = lists[i].first; kernel; kernel = kernel->next) {
            fprintf(out, "%s  {\"input\": ", separator);
            print_string(out, options->inputs[i + kernel->input]);
            fprintf(out, ", \"target\": \"%s\", \"kernel\": ", kernel->target);
            print_string(out, kernel->name);
            for (size_t f = 0; f < kernel->figure_count; f++)
                fprintf(out, ", \"%s\": %" PRIu64, kernel->figures[f].name, kernel->figures[f].value);
            fputc('}', out);
            separator = ",\n";
        }
    }
    fputs("\n]\n", out);
}

void cli_print_kernels(const cli_options *options, cli_kernels *lists) {
    FILE *out = options->output && strcmp(options->output, "-") == 0 ? cli_err : cli_out;
    if (options->statistics == CLI_JSON)
        print_json(out, options, lists);
    else
        print_table(out, options, lists);
    for (size_t i = 0; i < options->input_count; i++) {
        for (cli_kernel *kernel = lists[i].first, *next; kernel; kernel = next) {
            next = kernel->next;
            free(kernel);
        }
    }
}
