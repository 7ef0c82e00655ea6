// --list-cpus, --list-opcodes and --list-bundle.
#include "cli/cli.h"

#include <ctype.h>
#include <fnmatch.h>

enum { PATTERN_SIZE = 256 };

static void print_cpu(void *user, const mcl_cpu_info *cpu) {
    (void)user;
    fprintf(cli_out, "%-16s %s\n", cpu->name, cpu->description);
}

void cli_list_cpus(mcl_context *context) {
    mcl_list_cpus(context, print_cpu, NULL);
}

typedef struct search {
    char pattern[PATTERN_SIZE];
    size_t found;
} search;

static bool matches(const search *s, const char *text) {
    return fnmatch(s->pattern, text, FNM_CASEFOLD) == 0;
}

static bool matches_any_word(const search *s, const char *words) {
    char word[PATTERN_SIZE];
    for (int length; sscanf(words, "%255s%n", word, &length) == 1; words += length)
        if (matches(s, word))
            return true;
    return false;
}

static void print_opcode(void *user, const mcl_opcode_info *opcode) {
    search *s = user;
    if (!matches(s, opcode->name) && !matches(s, opcode->syntax) && !matches_any_word(s, opcode->aliases))
        return;
    fprintf(cli_out, "%s%s\n", s->found++ ? "\n" : "", opcode->name);
    if (*opcode->aliases)
        fprintf(cli_out, "  also:   %s\n", opcode->aliases);
    fprintf(cli_out, "  target: %s\n", opcode->target);
    fprintf(cli_out, "  syntax: %s\n  needs:  %s\n", *opcode->syntax ? opcode->syntax : "(none of its own)",
            opcode->needs);
    for (const char *line = opcode->operands; *line; line += strcspn(line, "\n") + 1)
        fprintf(cli_out, "  %.*s\n", (int)strcspn(line, "\n"), line);
}

// A pattern without wildcards matches anywhere.
int cli_list_opcodes(mcl_context *context, const char *pattern) {
    search s = {0};
    pattern = pattern ? pattern : "*";
    const char *margin = strpbrk(pattern, "*?[") ? "" : "*";
    if (snprintf(s.pattern, sizeof s.pattern, "%s%s%s", margin, pattern, margin) >= PATTERN_SIZE) {
        cli_error("the pattern is too long");
        return EXIT_BAD_USAGE;
    }
    mcl_status status = mcl_list_opcodes(context, print_opcode, &s);
    if (status != MCL_OK)
        return status == MCL_BAD_USAGE ? EXIT_BAD_USAGE : EXIT_BAD_INPUT;
    if (!s.found)
        cli_error("no opcode's name or syntax matches '%s'", pattern);
    return s.found ? EXIT_DONE : EXIT_BAD_INPUT;
}

// An ID comes from the file, and must not drive a terminal.
static void print_entry(void *user, const mcl_bundle_entry *entry) {
    (void)user;
    fprintf(cli_out, "%4u %10zu  ", entry->number, entry->size);
    for (const char *p = entry->id; *p; p++)
        fputc(isprint((unsigned char)*p) ? *p : '?', cli_out);
    fputc('\n', cli_out);
}

int cli_list_bundle(mcl_context *context, const char *path) {
    host_file file = {0};
    bool is_listed = cli_check_read(path, host_read(path, HOST_MAPPED_INPUT, &file)) &&
                     mcl_list_bundle(context, &(mcl_file){path, file.data, file.size}, print_entry, NULL) == MCL_OK &&
                     cli_check_read(path, host_check(&file));
    host_close(&file);
    return is_listed ? EXIT_DONE : EXIT_BAD_INPUT;
}
