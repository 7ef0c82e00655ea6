// The first look at a file: its IR module, and which document holds which function.
#include "ir/text/text.h"
#include "mir/read/reader.h"

typedef struct indexer {
    mir_module *module;
    bool has_ir;
    uint32_t next_global;
    uint32_t next_unnamed; // where to look among the globals for the next function without a name
} indexer;

// Where a document starts as llc's do; otherwise `data` is NULL.
static slice usual_name(slice text) {
    if (!slice_starts(text, "\nname: "))
        return (slice){0};
    const char *start = ascii_skip(text.data + strlen("\nname: "), ASCII_BLANK), *end = ascii_skip(start, ASCII_WORD);
    return end != start && *end == '\n' ? slice_between(start, end) : (slice){0};
}

static slice read_name(yaml_reader *y, slice *where) {
    slice first_line = {y->p, 1}, key;
    yaml_collection keys = yaml_open_mapping(y, YAML_ROOT);
    while (yaml_next_key(y, &keys, &key)) {
        if (slice_is(key, "name"))
            return yaml_scalar(y, &keys, where);
        yaml_skip(y, &keys);
    }
    diag_fail(y->diag, first_line, "this function has no 'name:'");
}

// Without an IR module, each function is `void name()`, as it is for llc.
static ir_global *invent_function(mir_module *module, slice name, slice where) {
    if (!name.size)
        diag_fail(module->diag, where, "a function needs a name where there is no IR module");
    ir_global *function = ir_mention_global(module->ir, name, false, where);
    ir_define_global(module->ir, function, IR_GLOBAL_FUNCTION, where);
    function->is_defined = true;
    function->result.type = arena_new(module->arena, ir_type);
    return function;
}

// llc prints an empty name for functions like @0, and prints them in order.
static ir_global *next_unnamed_function(indexer *x, slice where) {
    while (x->next_unnamed < x->module->ir->globals.count) {
        ir_global *global = x->module->ir->globals.items[x->next_unnamed++];
        if (global->is_unnamed && global->kind == IR_GLOBAL_FUNCTION && global->is_defined)
            return global;
    }
    diag_fail(x->module->diag, where, "the IR module has no more functions without names");
}

// llc prints functions in the IR's order, so the next global is nearly always the one.
static ir_global *named_global(indexer *x, slice name) {
    ir_global *next =
        x->next_global < x->module->ir->globals.count ? x->module->ir->globals.items[x->next_global] : NULL;
    ir_global *global =
        next && !next->is_unnamed && slice_equal(next->name, name) ? next : ir_find_global(x->module->ir, name, false);
    x->next_global = global ? global->index + 1 : 0;
    return global;
}

static ir_global *find_function(indexer *x, slice name, slice where) {
    mir_module *module = x->module;
    if (!x->has_ir)
        return invent_function(module, name, where);
    ir_global *function = name.size ? named_global(x, name) : next_unnamed_function(x, where);
    if (!function)
        ir_fail_unknown_global(module->ir, module->diag, name, where);
    if (function->kind != IR_GLOBAL_FUNCTION)
        diag_fail(module->diag, where, "'@%.*s' is not a function", DIAG_ARG(name));
    if (!function->is_defined)
        diag_fail(module->diag, where, "the IR module only declares '@%.*s'; define it, if only with a stub for a body",
                  DIAG_ARG(name));
    if (function->has_machine_code)
        diag_fail(module->diag, where, "the machine code of '@%.*s' is given twice", DIAG_ARG(name));
    return function;
}

static void add_definition(indexer *x, yaml_document document, slice name, slice where) {
    ir_global *function = find_function(x, name, where);
    function->has_machine_code = true;
    vector_push(x->module->arena, &x->module->definitions, (mir_definition){.global = function, .document = document});
}

static void index_document(indexer *x, yaml_document document) {
    mir_module *module = x->module;
    slice name = usual_name(document.text), where;
    if (name.data) {
        add_definition(x, document, name, name);
        return;
    }
    yaml_reader y = yaml_open_document(document, module->diag, module->arena);
    yaml_kind kind = yaml_peek(&y, YAML_ROOT);
    if (kind == YAML_LITERAL) {
        if (x->has_ir || module->definitions.count)
            diag_fail(module->diag, (slice){y.p, 1}, "a file has one IR module, before its functions");
        x->has_ir = true;
        module->ir->ir_text = yaml_literal(&y, YAML_ROOT);
        yaml_close_document(&y);
        ll_read_module(module->ir);
    } else if (kind == YAML_MAPPING) {
        name = read_name(&y, &where);
        add_definition(x, document, name, where);
    } else if (kind != YAML_NULL) {
        diag_fail(module->diag, (slice){y.p, 1},
                  "this is not MIR: expected '--- |' and an IR module, or a function's 'name:'");
    }
}

// For allocated code, llc compiles along the call graph, and so never gets to a local function that nothing uses.
static void check_complete(const mir_module *module) {
    vector_for_each (entry, &module->ir->globals) {
        const ir_global *global = *entry;
        if (global->kind == IR_GLOBAL_FUNCTION && global->is_defined && !global->has_machine_code &&
            global->linkage != IR_LINKAGE_AVAILABLE_EXTERNALLY && !(module->target->allocated && ir_is_local(global)))
            diag_fail(module->diag, global->where, "the file has no machine code for '@%.*s'; %s",
                      DIAG_ARG(global->name),
                      module->definitions.count ? "add it, or change 'define' to 'declare'"
                                                : "if it is from too early a pass, make it with: " MIR_HOW_TO_MAKE);
    }
}

void mir_read_index(mir_module *module) {
    slice stream = module->ir->text;
    if (stream.size > MIR_LARGEST_INPUT)
        diag_fail(module->diag, (slice){stream.data, 0}, "the input is larger than 4 GiB");
    read_refuse_other_formats(stream, module->diag);

    indexer x = {.module = module};
    for (yaml_document document; yaml_next_document(&stream, &document);)
        index_document(&x, document);
    if (!x.has_ir && !module->definitions.count)
        diag_fail(module->diag, (slice){module->ir->text.data, 0},
                  "the file is empty: it has no IR module and no function");
    check_complete(module);
}
