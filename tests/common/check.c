// Strings for tests, and the assertions about them.
#include "tests/common/check.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

static const char *lacking_tool;

void test_lacks(const char *tool) {
    lacking_tool = tool;
}

int test_exit_status(int failures) {
    enum { SKIPPED = 77 };
    if (failures || !lacking_tool)
        return failures != 0;
    printf("%s was not found; scripts/test installs it\n", lacking_tool);
    return getenv("MCLOWER_REQUIRE_TOOLS") ? 1 : SKIPPED;
}

// A list from a global, so that a leak checker sees only the library's leaks.
static struct kept {
    struct kept *previous;
    max_align_t data[];
} * last_kept;

void *test_keep(size_t size) {
    struct kept *block = calloc(1, sizeof *block + size);
    if (!block)
        abort();
    block->previous = last_kept;
    last_kept = block;
    return block->data;
}

char *text_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = test_keep(size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

char *text_repeat(const char *part, size_t count) {
    char *text = test_keep(strlen(part) * count + 1), *out = text;
    while (count--)
        out = stpcpy(out, part);
    return text;
}

size_t text_count(const char *text, const char *part) {
    size_t count = 0;
    for (; (text = strstr(text, part)); text += strlen(part))
        count++;
    return count;
}

char *text_replace(const char *text, const char *part, const char *replacement) {
    char *result = test_keep(strlen(text) + text_count(text, part) * strlen(replacement) + 1), *out = result;
    for (const char *found; (found = strstr(text, part)); text = found + strlen(part))
        out = stpcpy(stpncpy(out, text, (size_t)(found - text)), replacement);
    stpcpy(out, text);
    return result;
}

char *text_squeeze(const char *text) {
    char *result = test_keep(strlen(text) + 1), *out = result;
    for (; *text; text++) {
        if (!isspace((unsigned char)*text))
            *out++ = *text;
        else if (out != result && text[1] && !isspace((unsigned char)text[1]))
            *out++ = ' ';
    }
    return result;
}

_Noreturn void test_fail_at(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    _fail(file, line);
    abort();
}

void test_check_part(const char *text, const char *part, bool is_wanted, const char *file, int line) {
    if ((strstr(text_squeeze(text), text_squeeze(part)) != NULL) != is_wanted)
        test_fail_at(file, line, "\"%s\" should %sbe in:\n%.4000s", part, is_wanted ? "" : "not ", text);
}

void test_check_same(const char *found, const char *wanted, const char *what, const char *file, int line) {
    size_t start = 0, number = 1;
    for (size_t i = 0; found[i] == wanted[i]; i++) {
        if (!found[i])
            return;
        if (found[i] == '\n') {
            start = i + 1;
            number++;
        }
    }
    test_fail_at(file, line, "%s differs at line %zu:\n  found:  %.*s\n  wanted: %.*s", what, number,
                 (int)strcspn(found + start, "\n"), found + start, (int)strcspn(wanted + start, "\n"), wanted + start);
}
