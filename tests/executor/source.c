// The PTX text as a stream of tokens, and errors that quote it. Each ".word" is a token of its own.
#include "program.h"
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

typedef struct {
    const char *text;
    int line;
} Token;
static char *text;
static Token *tokens;
static int token_count, position;

static bool continues_word(const char *start, const char *at) {
    if (isalnum((unsigned char)*at) || *at == '_' || *at == '$')
        return true;
    if (*start == '.')
        return *at == ':' && (at[1] == ':' || at[-1] == ':');
    if (!isdigit((unsigned char)*start))
        return false;
    bool decimal = !isalpha((unsigned char)start[1]) || tolower(start[1]) == 'e';
    return *at == '.' || (decimal && tolower(at[-1]) == 'e' && (*at == '+' || *at == '-'));
}

static const char *token_end(const char *start) {
    const char *at = start + 1;
    if (!strncmp(start, "//", 2))
        return start + strcspn(start, "\n");
    if (!strncmp(start, "/*", 2))
        return (at = strstr(start + 2, "*/")) ? at + 2 : start + strlen(start);
    if (*start == '"')
        return at += strcspn(at, "\"\n"), at + (*at == '"');
    if (isalnum((unsigned char)*start) || strchr("_$%.", *start))
        while (continues_word(start, at))
            at++;
    return at;
}

void source_read(const char *path) {
    FILE *file = fopen(path, "rb");
    size_t capacity = 0;
    if (!file || getdelim(&text, &capacity, '\0', file) < 0)
        fail_at(0, "cannot read %s", path);
    fclose(file);
    tokens = calloc(strlen(text) + 1, sizeof *tokens);
    int line = 1;
    for (const char *at = text; *at;) {
        const char *end = token_end(at);
        bool is_comment = *at == '/' && end - at > 1;
        if (!isspace((unsigned char)*at) && !is_comment)
            tokens[token_count++] = (Token){strndup(at, end - at), line};
        while (at < end)
            line += *at++ == '\n';
    }
}

void fail_at(int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    if (line) {
        const char *at = text;
        for (int n = 1; n < line; n++)
            at = strchr(at, '\n') + 1;
        at += strspn(at, " \t");
        fprintf(stderr, "\nPTX line %d: %.*s", line, (int)strcspn(at, "\n"), at);
    }
    fputc('\n', stderr);
    exit(1);
}

int current_line(void) {
    return tokens[position].line;
}

const char *peek(int ahead) {
    return position + ahead < token_count ? tokens[position + ahead].text : "";
}

const char *take(void) {
    if (position == token_count)
        fail_at(0, "the PTX ends too early");
    return tokens[position++].text;
}

bool accept(const char *wanted) {
    return !strcmp(peek(0), wanted) && take();
}

void expect(const char *wanted) {
    if (!accept(wanted))
        fail_at(current_line(), "the executor expected '%s', not '%s'", wanted, peek(0));
}

void skip_line(void) {
    for (int line = tokens[position - 1].line; current_line() == line;)
        take();
}

void skip_past(const char *wanted) {
    while (!accept(wanted))
        take();
}
