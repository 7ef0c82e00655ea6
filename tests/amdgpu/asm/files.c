// Making and describing ELF files.
#include "tests/amdgpu/asm/files.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "amdgpu/asm/object.h"
#include "emit/elf/elf.h"
#include "tests/common/system.h"

enum { MOST_LINES = 200, LARGEST_FILE = 1 << 20 };

int serve_file(void *user, const char *name, const char *includer, mcl_file *file) {
    static const struct {
        const char *name, *text;
    } files[] = {
        {"words.inc", ".macro pair a\n.byte \\a, \\a\n.endm\n.byte 7"},
        {"nested.inc", ".byte 6\n.include \"words.inc\"\n"},
        {"wrong.inc", "\n.byte 300\n"},
        {"self.inc", ".include \"self.inc\"\n"},
        {"bytes.bin", "ABCDEF"},
    };
    (void)user, (void)includer;
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (strcmp(name, files[i].name) == 0) {
            *file = (mcl_file){NULL, files[i].text, strlen(files[i].text)};
            return 1;
        }
    }
    return 0;
}

static slice kept(const void *bytes, size_t size) {
    return (slice){memcpy(test_keep(size + 1), bytes, size), size};
}

made make_with(mcl_context *context, slice input, mcl_format format) {
    mcl_set_include_handler(context, serve_file, NULL);
    char *exact = malloc(MAX(input.size, 1)); // so that a sanitizer sees any read past the end
    require(exact, "there is no memory for the input");
    mcl_output output;
    mcl_status status = mcl_lower(context, "in.s", memcpy(exact, input.data, input.size), input.size, format, &output);
    free(exact);
    return (made){status, kept(output.data, output.size), text_format("%s", mcl_log(context))};
}

made make(slice input, const char *options, mcl_format format) {
    mcl_context *context = context_with(options);
    made result = make_with(context, input, format);
    mcl_destroy_context(context);
    return result;
}

static slice quietly_made(const char *source, mcl_format format) {
    made result = make(slice_of(source), GFX900, format);
    require(result.status == MCL_OK && !*result.log, "%.2000s\ngives:\n%s", source, result.log);
    return result.bytes;
}

slice object_of(const char *source) {
    return quietly_made(source, MCL_OBJECT);
}

slice code_object_of(const char *source) {
    return quietly_made(source, MCL_CODE_OBJECT);
}

static slice made_by_tool(const char *command, const char *output, const char *source) {
    enum { NOT_FOUND = 127 };
    shell_result result = shell_run(command);
    if (result.status == NOT_FOUND)
        skip_without("LLVM 22");
    require(result.status == 0, "%s\n%s says:\n%s", source, command, result.err);
    FILE *file = fopen(scratch_path(output), "rb");
    require(file, "%s wrote nothing", command);
    static char bytes[LARGEST_FILE];
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    return kept(bytes, size);
}

slice llvm_object_of(const char *source) {
    file_write(scratch_path("peer.s"), text_format("%s\n", source));
    return made_by_tool("llvm-mc-22 -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj peer.s -o peer.o", "peer.o",
                        source);
}

slice lld_code_object_of(const char *source) {
    llvm_object_of(source);
    return made_by_tool("ld.lld-22 -shared peer.o -o peer.hsaco", "peer.hsaco", source);
}

const mc_object *read_object(slice file) {
    static heap memory;
    static arena a = {.heap = &memory};
    static mc_object object;
    static diag d;
    static jmp_buf failed;
    arena_reset(&a);
    d = (diag){.recover = memory.exhausted = &failed};
    if (setjmp(failed))
        test_fail_at(__FILE__, __LINE__, "the file can't be read");
    elf_read(&object, &a, &d, &amdgpu_object_target, file, "file");
    return &object;
}

const char *hex_of(slice bytes) {
    char *text = test_keep(2 * bytes.size + 1);
    for (size_t i = 0; i < bytes.size; i++)
        snprintf(text + 2 * i, sizeof "ff", "%02x", (uint8_t)bytes.data[i]);
    return text;
}

static const char *section_line(const mc_section *section) {
    static const char letters[] = "wax?MS?o?GT";
    char flags[sizeof letters] = "";
    for (size_t bit = 0, count = 0; letters[bit]; bit++)
        if (section->flags >> bit & 1)
            flags[count++] = letters[bit];
    const char *contents = section->type == MC_SECTION_ZEROS ? text_format("%" PRIu64 " zeros", section->size)
                                                             : hex_of((slice){section->data, section->size});
    const char *group =
        section->group ? text_format(" in %.*s%s", SLICE_ARG(section->group->name), section->is_comdat ? ",comdat" : "")
                       : "";
    const char *partner = section->linked_to ? text_format(" with %.*s", SLICE_ARG(section->linked_to->name)) : "";
    return text_format("section %.*s %s/%u %s%s%s", SLICE_ARG(section->name), flags, section->alignment, contents,
                       group, partner);
}

static const char *symbol_line(const mc_symbol *symbol) {
    static const char *const bindings[] = {"local", "global", "weak", [MC_UNIQUE] = "unique"};
    static const char *const types[] = {"", " object", " function"};
    static const char *const visibilities[] = {"", " internal", " hidden", " protected"};
    static const char *const places[] = {"undefined", "", "absolute", "", "common", "lds"};
    slice place = symbol->definition == MC_LABEL ? symbol->section->name : slice_of(places[symbol->definition]);
    return text_format("symbol %.*s %s%s%s %.*s+%" PRId64 " %" PRIu64, SLICE_ARG(symbol->name),
                       bindings[symbol->binding], symbol->type < COUNT_OF(types) ? types[symbol->type] : " other",
                       visibilities[symbol->visibility], SLICE_ARG(place), (int64_t)symbol->value, symbol->size);
}

static const char *relocation_line(const mc_section *section, const mc_relocation *relocation) {
    const mc_symbol *symbol = relocation->symbol;
    bool is_local = symbol && !mc_is_global(symbol);
    slice name = !symbol ? SLICE("") : is_local ? symbol->section->name : symbol->name;
    return text_format("relocation %.*s+%u %s %.*s%+" PRId64, SLICE_ARG(section->name), relocation->offset,
                       amdgpu_relocation_name(relocation->type), SLICE_ARG(name),
                       relocation->addend + (is_local ? (int64_t)symbol->value : 0));
}

static int compare_lines(const void *first, const void *second) {
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

static void add_line(const char **lines, size_t *count, const char *line) {
    require(*count < MOST_LINES, "the file has too much to describe");
    lines[(*count)++] = line;
}

const char *describe(slice file) {
    const mc_object *object = read_object(file);
    const char *lines[MOST_LINES], *text = "";
    size_t count = 0;
    vector_for_each (section, &object->sections) {
        if ((*section)->size)
            add_line(lines, &count, section_line(*section));
        vector_for_each (relocation, &(*section)->relocations)
            add_line(lines, &count, relocation_line(*section, relocation));
    }
    vector_for_each (symbol, &object->symbols)
        if (!(*symbol)->is_temporary)
            add_line(lines, &count, symbol_line(*symbol));
    qsort((void *)lines, count, sizeof *lines, compare_lines);
    for (size_t i = 0; i < count; i++)
        text = text_format("%s%s\n", text, lines[i]);
    return text;
}
