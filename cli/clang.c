// clang's and llvm-mc's command lines for assembling and linking AMDGPU code, and response files, as words of our own.
#include "cli/cli.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>

// With nothing for it, the word asks for what happens anyway.
static const struct {
    char word[24], ours[32];
} renames[] = {
    {"-c", "--emit=obj"},
    {"-S", "--emit=asm"},
    {"-shared", "--emit=hsaco"},
    {"-mwavefrontsize64", "--features=+wavefrontsize64"},
    {"-mno-wavefrontsize64", ""},
    {"-mcumode", "--features=+cumode"},
    {"-mno-cumode", "--features=-cumode"},
    {"-mxnack", "--features=+xnack"},
    {"-mno-xnack", "--features=-xnack"},
    {"-msram-ecc", "--features=+sramecc"},
    {"-mno-sram-ecc", "--features=-sramecc"},
    {"-g", "--source-lines=true"},
    {"-gline-tables-only", "--source-lines=true"},
    {"-gdwarf-4", "--source-lines=true"},
    {"-gdwarf-5", "--source-lines=true"},
    {"-g0", "--source-lines=false"},
    {"--build-id", "--build-id=sha1"},
    {"-Xlinker", ""}, // the linker's and the assembler's options are among our own
    {"-Xassembler", ""},
    {"-assemble", ""},
    {"--assemble", ""},
    {"-nogpulib", ""},
    {"-nostdlib", ""},
};

static __attribute__((format(printf, 2, 3))) bool add(cli_words *words, const char *format, ...) {
    char **items = reallocarray(words->items, (size_t)words->count + 2, sizeof *items);
    if (!items)
        return cli_error("out of memory");
    words->items = items;
    va_list arguments;
    va_start(arguments, format);
    bool has_room = vasprintf(&items[words->count], format, arguments) >= 0;
    va_end(arguments);
    items[words->count += has_room] = NULL;
    return has_room || cli_error("out of memory");
}

// Blanks part the words, but for those in quotes or after a backslash.
static bool add_words_in(cli_words *words, const char *path) {
    host_file file = {0};
    bool is_fine = cli_check_read(path, host_read(path, HOST_INPUT, &file));
    char *word = is_fine ? malloc(file.size + 1) : NULL, quote = 0;
    is_fine = is_fine && (word || cli_error("out of memory"));
    size_t start = file.size >= 3 && memcmp(file.data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    for (size_t i = start, size = 0; word && is_fine && i <= file.size; i++) {
        char c = i < file.size ? file.data[i] : ' ';
        if (i == file.size || (!quote && isspace((unsigned char)c))) {
            is_fine = !size || add(words, "%.*s", (int)size, word);
            size = 0;
        } else if (quote ? c == quote : c == '"' || c == '\'') {
            quote = quote ? 0 : c;
        } else {
            word[size++] = c == '\\' && i + 1 < file.size ? file.data[++i] : c;
        }
    }
    free(word);
    host_close(&file);
    return is_fine && (!quote || cli_error("%s: a quote is not closed", path));
}

// As in "gfx942:sramecc+:xnack-".
static bool add_target_id(cli_words *words, const char *id) {
    size_t size = strcspn(id, ":");
    bool is_fine = add(words, "--cpu=%.*s", (int)size, id);
    while (is_fine && id[size]) {
        id += size + 1;
        size = strcspn(id, ":");
        is_fine = size && strchr("+-", id[size - 1]) ? add(words, "--features=%c%.*s", id[size - 1], (int)size - 1, id)
                                                     : cli_error("'%.*s' must end in + or -", (int)size, id);
    }
    return is_fine;
}

// As in "-Wa,-defsym,N=4".
static bool add_list(cli_words *words, const char *list) {
    size_t size = strcspn(list, ",");
    while (add(words, "%.*s", (int)size, list)) {
        if (!list[size])
            return true;
        list += size + 1;
        size = strcspn(list, ",");
    }
    return false;
}

static const char *after(const char *word, const char *start) {
    return strncmp(word, start, strlen(start)) == 0 ? word + strlen(start) : NULL;
}

// Moves `*at` past the words that it takes. A target with a dash in it is a triple, which only clang gives that way.
static bool translate(cli_words *words, char ***at) {
    const char *word = *(*at)++, *next = **at, *value;
    for (size_t i = 0; i < sizeof renames / sizeof *renames; i++)
        if (strcmp(word, renames[i].word) == 0)
            return !*renames[i].ours || add(words, "%s", renames[i].ours);
    value = strcmp(word, "-target") == 0 ? next : after(word, "--target=");
    if (value && strchr(value, '-')) {
        *at += value == next;
        words->links = after(value, "amdgcn");
        return add(words, "--triple=%s", value);
    }
    if (strcmp(word, "-x") == 0 && next && ++*at)
        return strcmp(next, "assembler") == 0 ? add(words, "--input-kind=asm")
                                              : cli_error("-x takes only 'assembler', not '%s'", next);
    if (((value = after(word, "-mcpu=")) || (value = after(word, "--cpu="))) && strchr(value, ':'))
        return add_target_id(words, value);
    if ((value = after(word, "-mcode-object-version=")))
        return add(words, "--code-object-version=%s", value);
    bool takes_next = next && (strcmp(word, "-o") == 0 || strcmp(word, "-MF") == 0 || strcmp(word, "-I") == 0);
    return add(words, "%s", word) && (!takes_next || add(words, "%s", *(*at)++));
}

bool cli_translate_words(char **given, cli_words *words) {
    cli_words whole = {0}, split = {0};
    bool is_fine = true;
    for (; *given && is_fine; given++)
        is_fine = **given == '@' ? add_words_in(&whole, *given + 1) : add(&whole, "%s", *given);
    for (char **at = whole.items; is_fine && at && *at; at++)
        is_fine =
            after(*at, "-Wa,") || after(*at, "-Wl,") ? add_list(&split, strchr(*at, ',') + 1) : add(&split, "%s", *at);
    for (char **at = split.items; is_fine && at && *at;)
        is_fine = translate(words, &at);
    cli_free_words(&whole);
    cli_free_words(&split);
    return is_fine;
}

void cli_free_words(cli_words *words) {
    for (char **word = words->items; word && *word; word++)
        free(*word);
    free(words->items);
}
