// The generator's command line and files.
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>

#include "spirv/generator/generator.h"

#define PROGRAM "mclower-spirv-tables"

_Noreturn void generator_fail(const generator *g, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s: error: ", g->path);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

static slice read_file(generator *g, const char *path) {
    g->path = path;
    FILE *file = fopen(path, "rb");
    long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char *text = arena_alloc(g->arena, (size_t)MAX(size, 0));
    if (size < 0 || fseek(file, 0, SEEK_SET) != 0 || fread(text, 1, (size_t)size, file) != (size_t)size)
        generator_fail(g, "cannot read it: %s", strerror(errno));
    fclose(file);
    return (slice){text, (size_t)size};
}

static void write_file(generator *g, const char *path) {
    g->path = path;
    FILE *file = fopen(path, "w");
    if (file)
        generator_write(g, file);
    if (!file || ferror(file) || fclose(file) != 0)
        generator_fail(g, "cannot write it: %s", strerror(errno));
}

static void generate(arena *memory, int argc, char **argv) {
    generator g = {.arena = memory};
    generator_read_core(&g, read_file(&g, argv[2]));
    for (int i = 3; i < argc; i++) {
        slice path = slice_of(argv[i]), import_name = slice_split(&path, '=');
        generator_read_set(&g, import_name, read_file(&g, path.data));
    }
    write_file(&g, argv[1]);
}

int main(int argc, char **argv) {
    static jmp_buf exhausted;
    static heap system_heap = {.exhausted = &exhausted};
    static arena memory = {.heap = &system_heap};
    if (argc < 3) {
        fputs("usage: " PROGRAM " OUTPUT.c CORE.json [IMPORT_NAME=SET.json]...\n", stderr);
        return 2;
    }
    if (setjmp(exhausted)) {
        fputs(PROGRAM ": error: out of memory\n", stderr);
        return EXIT_FAILURE;
    }
    generate(&memory, argc, argv);
    arena_free(&memory);
    return EXIT_SUCCESS;
}
