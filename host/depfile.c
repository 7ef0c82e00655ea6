// Depfiles: a rule in make's syntax, which ninja reads too.
#include "host/host.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define SPECIAL " #:*?[" // a backslash before one of these makes it part of a name

// make has no escape for a line's end, or for what starts a recipe or an assignment. It also reads "~/a" as a home
// folder, "a(b)" as a member of an archive and "a&:" as a group of targets. Whether it keeps a backslash depends on
// what else the name holds.
static bool can_be_spelled(const char *name) {
    char last = name[strlen(name) - 1];
    return !strpbrk(name, "\n\r\t;=|") && name[0] != '~' && !(last == ')' && strchr(name, '(')) &&
           !strchr("& \\", last) && !(strchr(name, '\\') && strpbrk(name, SPECIAL "%"));
}

// Only in a target does '%' make a pattern.
static void write_name(FILE *out, const char *name, bool is_target) {
    for (; *name; name++) {
        if (*name == '$')
            fputc('$', out);
        else if (strchr(SPECIAL, *name) || (is_target && *name == '%'))
            fputc('\\', out);
        fputc(*name, out);
    }
}

static void write_rule(FILE *out, host_rule rule) {
    write_name(out, rule.target, true);
    fputc(':', out);
    for (size_t i = 0; i < rule.source_count; i++) {
        fputs(i ? " \\\n  " : " ", out);
        write_name(out, rule.sources[i], false);
    }
    fputc('\n', out);
    for (size_t i = rule.first_optional; i < rule.source_count; i++) {
        write_name(out, rule.sources[i], true);
        fputs(":\n", out);
    }
}

const char *host_stage_depfile(host_outputs *outputs, const char *path, host_rule rule, const char **refused) {
    for (size_t i = 0; i <= rule.source_count; i++) {
        *refused = i < rule.source_count ? rule.sources[i] : rule.target;
        if (**refused && !can_be_spelled(*refused))
            return "a depfile has no way to spell this name; rename the file, or give it by another path";
    }
    *refused = path;
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return strerror(errno);
    write_rule(out, rule);
    const char *failure = fclose(out) == 0 ? host_stage(outputs, path, text, size) : strerror(errno);
    free(text);
    return failure;
}
