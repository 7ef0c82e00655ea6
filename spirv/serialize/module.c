// Reading the structure of our MIR: a YAML document for the header and the sections, and then one for each function.
#include "spirv/serialize/serialize.h"
#include "support/text/scan.h"
#include "support/text/suggest.h"
#include "support/text/yaml.h"

const char spirv_section_keys[SPIRV_SECTION_DECLARATIONS][16] = {
    [SPIRV_SECTION_CAPABILITIES] = "capabilities", [SPIRV_SECTION_EXTENSIONS] = "extensions",
    [SPIRV_SECTION_IMPORTS] = "imports",           [SPIRV_SECTION_MEMORY_MODEL] = "memoryModel",
    [SPIRV_SECTION_ENTRY_POINTS] = "entryPoints",  [SPIRV_SECTION_EXECUTION_MODES] = "executionModes",
    [SPIRV_SECTION_SOURCES] = "sources",           [SPIRV_SECTION_NAMES] = "names",
    [SPIRV_SECTION_PROCESSES] = "processes",       [SPIRV_SECTION_ANNOTATIONS] = "annotations",
    [SPIRV_SECTION_GLOBALS] = "globals",
};

// The first document's keys are numbered with the sections first.
enum { VERSION = SPIRV_SECTION_DECLARATIONS, GENERATOR, BOUND, SCHEMA, BYTE_ORDER_KEY, KEY_COUNT };
static const char header_keys[KEY_COUNT - VERSION][16] = {"spirv", "generator", "bound", "schema", "byteOrder"};

bool spirv_is_own_mir(slice text) {
    yaml_document first;
    if (!yaml_next_document(&text, &first))
        return false;
    for (slice rest = first.text; rest.size;) {
        slice key = slice_trim(slice_split(&rest, '\n'));
        if (slice_starts(key, "|") || memchr(key.data, '\r', key.size))
            return false; // an IR module, or bare carriage returns, which mir/ explains
        if (slice_starts(key, "spirv") && *ascii_skip(key.data + sizeof "spirv" - 1, ASCII_BLANK) == ':')
            return true;
    }
    return false;
}

static void read_lines(spirv_reader *reader, slice lines, spirv_section section) {
    diag *d = reader->module->diag;
    jmp_buf next_line, *outer = d->recover;
    const char *end = slice_end(lines);
    reader->p = lines.data;
    d->recover = &next_line;
    if (setjmp(next_line))
        reader->p = scan_newline(reader->p, end) + 1;
    while (reader->p < end && !diag_is_full(d)) {
        spirv_read_instruction(reader, section);
        reader->p = scan_newline(reader->p, end) + 1;
    }
    d->recover = outer;
}

// The header

static unsigned find_key(diag *d, slice key) {
    suggestion near = {.wanted = key};
    for (unsigned i = 0; i < KEY_COUNT; i++) {
        slice name = slice_of(i < VERSION ? spirv_section_keys[i] : header_keys[i - VERSION]);
        if (slice_equal(key, name))
            return i;
        suggest_offer(&near, name);
    }
    diag_fail(d, key, "unknown key '%.*s'%s", DIAG_ARG(key),
              slice_is(key, "body") ? "; put '---' before each function" : suggest_text(&near, ""));
}

static uint32_t read_header_word(diag *d, slice value, slice where) {
    uint64_t number;
    if (!spirv_parse_unsigned(value, &number) || number > UINT32_MAX)
        diag_fail(d, where, "expected an unsigned integer of 32 bits");
    return (uint32_t)number;
}

static void read_setting(spirv_module *module, unsigned key, slice value, slice where) {
    if (key == VERSION) {
        if (!spirv_parse_version(value, &module->version))
            diag_fail(module->diag, where, "expected a version of SPIR-V 1, such as 1.5");
    } else if (key == BYTE_ORDER_KEY) {
        module->is_big_endian = slice_is(value, "big");
        if (!module->is_big_endian && !slice_is(value, "little"))
            diag_fail(module->diag, where, "expected 'little' or 'big'");
    } else if (key == GENERATOR) {
        module->generator = read_header_word(module->diag, value, where);
    } else if (key == BOUND) {
        module->bound = read_header_word(module->diag, value, where);
    } else {
        module->schema = read_header_word(module->diag, value, where);
    }
}

// The sections are read in the specification's order, whatever their order in the file.
static void read_module_document(spirv_reader *reader, yaml_reader *y) {
    slice sections[VERSION] = {0};
    bool is_given[KEY_COUNT] = {0};
    yaml_collection keys = yaml_open_mapping(y, YAML_ROOT);
    for (slice name; yaml_next_key(y, &keys, &name);) {
        unsigned key = find_key(y->diag, name);
        if (is_given[key])
            diag_fail(y->diag, name, "the key '%.*s' is given twice", DIAG_ARG(name));
        is_given[key] = true;
        if (key < VERSION) {
            sections[key] = yaml_literal(y, &keys);
        } else {
            slice where, value = yaml_scalar(y, &keys, &where);
            read_setting(reader->module, key, value, where);
        }
    }
    if (!is_given[VERSION])
        diag_fail(y->diag, (slice){keys.start, 0}, "the first document has no 'spirv:' key with the version");
    for (unsigned section = 0; section < VERSION; section++)
        if (sections[section].size)
            read_lines(reader, sections[section], section);
}

static void read_function_document(spirv_reader *reader, yaml_reader *y) {
    yaml_collection keys = yaml_open_mapping(y, YAML_ROOT);
    bool has_body = false;
    for (slice key; yaml_next_key(y, &keys, &key); has_body = true) {
        if (!slice_is(key, "body") || has_body)
            diag_fail(y->diag, key, "a function's document has one key, 'body'");
        read_lines(reader, yaml_literal(y, &keys), SPIRV_SECTION_FUNCTIONS);
    }
}

void spirv_read_mir(spirv_module *module) {
    spirv_reader *reader = arena_new(module->arena, spirv_reader);
    reader->module = module;
    slice stream = module->text;
    bool is_first = true;
    for (yaml_document document; yaml_next_document(&stream, &document); is_first = false) {
        yaml_reader y = yaml_open_document(document, module->diag, module->arena);
        if (is_first)
            read_module_document(reader, &y);
        else
            read_function_document(reader, &y);
        yaml_close_document(&y);
    }
    if (!module->diag->errors)
        spirv_check_mentions(reader);
    if (module->diag->errors)
        diag_abandon(module->diag);
}
