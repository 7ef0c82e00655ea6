// What kind of input this is, and which target's. Contents count for more than a name, since llc calls both PTX and MIR
// ".s". What is not recognised goes to the MIR reader, which tells people what their file is.
#include "api/context.h"

#include "ir/read.h"
#include "support/text/ascii.h"

#include <assert.h>

static driver_input kind_by_name(slice name) {
    static const struct {
        char suffix[8];
        driver_input kind;
    } kinds[] = {
        {".mir", DRIVER_INPUT_MIR},      {".ll", DRIVER_INPUT_IR},      {".bc", DRIVER_INPUT_IR},
        {".cubin", DRIVER_INPUT_MIR},    {".s", DRIVER_INPUT_ASSEMBLY}, {".S", DRIVER_INPUT_ASSEMBLY},
        {".asm", DRIVER_INPUT_ASSEMBLY}, {".o", DRIVER_INPUT_ELF},      {".co", DRIVER_INPUT_ELF},
        {".hsaco", DRIVER_INPUT_ELF},    {".hipfb", DRIVER_INPUT_ELF},  {".spv", DRIVER_INPUT_SPIRV},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (slice_has_suffix(name, slice_of(kinds[i].suffix)))
            return kinds[i].kind;
    return DRIVER_INPUT_COUNT;
}

// Takes the next line that is neither blank nor a comment in any of the languages. It is empty at the end.
static slice next_statement(slice *text) {
    while (text->size) {
        slice line = slice_trim(slice_split(text, '\n'));
        if (line.size && !strchr("#;/*", line.data[0]))
            return line;
    }
    return SLICE("");
}

// A directive, a label, an assignment, or a mnemonic such as s_nop.
static bool starts_assembly(slice line) {
    size_t size = 0;
    while (size < line.size && (ascii_is(line.data[size], ASCII_WORD) || line.data[size] == '.'))
        size++;
    slice word = {line.data, size}, rest = slice_trim(slice_drop(line, size));
    if (!size || slice_starts(word, "__") || slice_is(word, "source_filename") || slice_starts(word, ".."))
        return false;
    return word.data[0] == '.' || slice_is(rest, ":") || slice_starts(rest, "=") ||
           (memchr(word.data, '_', word.size) && !slice_starts(rest, "<"));
}

static bool starts_ptx(slice line) {
    return slice_is(slice_split(&line, ' '), ".version") && line.size && ascii_is_digit(line.data[0]);
}

static driver_input kind_of(slice name, slice input) {
    driver_input named = kind_by_name(name);
    if (ir_is_bitcode(input))
        return DRIVER_INPUT_IR;
    if (driver_kind_of_binary(input) != DRIVER_INPUT_COUNT)
        return named == DRIVER_INPUT_MIR || named == DRIVER_INPUT_IR ? DRIVER_INPUT_MIR : driver_kind_of_binary(input);

    slice text = driver_without_byte_order_mark(input), rest = text;
    slice line = next_statement(&rest);
    if (slice_starts(line, "---") || starts_ptx(line))
        return DRIVER_INPUT_MIR;
    if (ir_starts_text(line) && named != DRIVER_INPUT_MIR)
        return DRIVER_INPUT_IR;
    if (named != DRIVER_INPUT_COUNT)
        return named;
    bool is_assembly = starts_assembly(line) && !slice_starts(text, "name: ") && !slice_find(text, SLICE("\nname: "));
    return is_assembly ? DRIVER_INPUT_ASSEMBLY : DRIVER_INPUT_MIR;
}

static slice triple_in(slice mir) {
    for (const char *found; (found = slice_find(mir, SLICE("target triple")));) {
        slice before = slice_between(mir.data, found);
        mir = slice_between(found + 1, slice_end(mir));
        while (before.size && ascii_is_space(slice_end(before)[-1]) && slice_end(before)[-1] != '\n')
            before.size--;
        if (before.size && slice_end(before)[-1] != '\n')
            continue; // in a comment or a string
        slice line = slice_split(&mir, '\n');
        slice_split(&line, '"');
        return slice_split(&line, '"');
    }
    return SLICE("");
}

// Where nothing tells, these two give the first target, which will say what is wrong.

static const driver *driver_of_kind(driver_input kind) {
    for (const driver *const *each = api_drivers; *each; each++)
        if ((*each)->formats[kind])
            return *each;
    return api_drivers[0];
}

static const driver *driver_of_text(slice text) {
    if (ir_is_bitcode(text))
        return driver_of_kind(DRIVER_INPUT_IR);
    slice triple = triple_in(text);
    for (const driver *const *each = api_drivers; *each; each++)
        if (triple.size ? (*each)->has_triple(triple) : (*each)->recognises_mir && (*each)->recognises_mir(text))
            return *each;
    return api_drivers[0];
}

const driver *api_recognise(mcl_context *context, slice name, slice *input, driver_input *kind) {
    bool is_given = context->settings.input != DRIVER_INPUT_COUNT;
    *kind = is_given ? context->settings.input : kind_of(name, *input);
    const driver *chosen = api_driver_of_options(context);
    if (api_is_text(*kind, *input))
        *input = driver_prepare_text(*input, &context->arena);
    if (!chosen)
        chosen = *kind == DRIVER_INPUT_MIR || *kind == DRIVER_INPUT_IR ? driver_of_text(*input) : driver_of_kind(*kind);
    assert(chosen); // a build has at least one target
    if (!chosen->formats[*kind] && !is_given && (*kind == DRIVER_INPUT_IR || kind_by_name(name) != *kind)) {
        *kind = DRIVER_INPUT_MIR;
        *input = driver_prepare_text(*input, &context->arena);
    }
    return chosen;
}
