// The steps from llc's MIR to a module, and what the functions share.
#include "mir/read/read.h"
#include "spirv/llc/llc.h"

enum {
    DEFAULT_MINOR_VERSION = 4,
    AMD_MINOR_VERSION = 6,
    AMD_GENERATOR = UINT16_MAX, // by which AMD's runtime knows its flavour of SPIR-V
    OPENCL_SET = 0,
};

enum { FUNCTION_SPACE = 0, CONSTANT_SPACE = 2 };

// mir/ reads the IR and finds the functions, which takes no tables.
static const mir_target index_only = {.name = "SPIR-V"};

static const char set_names[LLC_SET_COUNT][40] = {"OpenCL.std", "GLSL.std.450", "SPV_AMD_shader_trinary_minmax",
                                                  "NonSemantic.Shader.DebugInfo.100"};

uint32_t llc_new_id(llc_module *m) {
    return m->module->bound++;
}

llc_symbol *llc_symbol_named(llc_module *m, slice name, bool is_unnamed) {
    arena *a = m->module->arena;
    map *symbols = is_unnamed ? &m->unnamed_symbols : &m->named_symbols;
    llc_symbol *symbol = map_get(symbols, name);
    if (!symbol) {
        symbol = *map_slot(symbols, a, arena_copy(a, name)) = arena_new(a, llc_symbol);
        symbol->value.id = llc_new_id(m);
    }
    return symbol;
}

llc_value *llc_set(llc_module *m, const llc_operand *number) {
    if (number->value || number->literal >= LLC_SET_COUNT)
        spirv_fail(m->module, number->position,
                   "expected llc's number for a set of extended instructions, from 0 to %d", LLC_SET_COUNT - 1);
    llc_value *set = &m->sets[number->literal];
    if (!set->id) {
        set->id = llc_new_id(m);
        llc_add_string(m, number->position, SpvOpExtInstImport, &set->id, 1, slice_of(set_names[number->literal]));
    }
    return set;
}

static uint32_t begin(llc_module *m, SpvOp opcode, const uint32_t *operands, size_t count) {
    uint32_t start = spirv_begin(m->module, opcode);
    for (size_t i = 0; i < count; i++)
        spirv_put(m->module, operands[i]);
    return start;
}

void llc_add(llc_module *m, uint32_t position, SpvOp opcode, const uint32_t *operands, size_t count) {
    spirv_end(m->module, begin(m, opcode, operands, count), position, SPIRV_SECTION_FUNCTIONS);
}

void llc_add_string(llc_module *m, uint32_t position, SpvOp opcode, const uint32_t *operands, size_t count,
                    slice text) {
    uint32_t start = begin(m, opcode, operands, count);
    spirv_put_string(m->module, text);
    spirv_end(m->module, start, position, SPIRV_SECTION_FUNCTIONS);
}

// The target

static bool is_for_amd(const llc_module *m) {
    return slice_find(m->triple, SLICE("-amd"));
}

bool llc_may_use(const llc_module *m, const char *extension) {
    bool may = is_for_amd(m);
    for (slice rest = m->features; rest.size;) {
        slice feature = slice_split(&rest, ',');
        if (feature.size && slice_equal(slice_drop(feature, 1), slice_of(extension)))
            may = feature.data[0] == '+';
    }
    return may;
}

// The architecture is "spirv", "spirv32" or "spirv64", and may end in a version, as in "spirv64v1.2" and "spirv1.6".
static void read_triple(llc_module *m, slice where) {
    slice rest = m->triple, architecture = slice_split(&rest, '-');
    if (!slice_starts(architecture, "spirv"))
        diag_fail(m->module->diag, where, "'%.*s' is not a triple of SPIR-V", DIAG_ARG(m->triple));
    const char *version = slice_find(architecture, SLICE("1."));
    m->module->version = spirv_version(1, is_for_amd(m) ? AMD_MINOR_VERSION : DEFAULT_MINOR_VERSION);
    if (version && !spirv_parse_version(slice_between(version, slice_end(architecture)), &m->module->version))
        diag_fail(m->module->diag, where, "'%.*s' names no version of SPIR-V", DIAG_ARG(architecture));
    m->module->generator = is_for_amd(m) ? AMD_GENERATOR : 0;
}

// The triple says, or else the entry points do.
static void find_environment(llc_module *m) {
    m->is_shader = slice_find(m->triple, SLICE("-vulkan"));
    m->is_kernel = slice_find(m->triple, SLICE("-opencl")) || is_for_amd(m);
    if (m->is_shader || m->is_kernel)
        return;
    vector_for_each (function, &m->ir->definitions) {
        m->is_shader |= ir_find_attribute(function->global->attributes, SLICE("hlsl.shader")) != NULL;
        m->is_kernel |= slice_is(function->global->convention, "spir_kernel");
    }
    m->is_kernel &= !m->is_shader;
}

// Steps

static bool is_nameless_and_writable(const ir_global *global) {
    if (global->kind != IR_GLOBAL_VARIABLE || !global->is_unnamed || !ir_is_local(global))
        return false;
    return !global->is_constant && global->address_space != FUNCTION_SPACE && global->address_space != CONSTANT_SPACE;
}

// Variables with no name that look alike, and are used by different functions, would have been taken for one.
static void check_nameless_variables(const llc_module *m) {
    bool *is_counted = arena_array(m->module->arena, bool, m->ir->ir->globals.count);
    uint32_t count = 0;
    vector_for_each (function, &m->ir->definitions) {
        vector_for_each (use, &function->global->uses) {
            const ir_global *used = use->global;
            if (!is_nameless_and_writable(used) || is_counted[used->index])
                continue;
            is_counted[used->index] = true;
            if (++count > m->nameless_variables)
                diag_fail(m->module->diag, used->where, LLC_NAMELESS_VARIABLE);
        }
    }
}

static void check_callees(const llc_module *m, const map *symbols) {
    for (const map_entry *entry = map_first(symbols); entry; entry = map_next(entry)) {
        const llc_symbol *symbol = map_value(entry);
        if (!spirv_definition_of(m->module, symbol->value.id))
            diag_fail(m->module->diag, symbol->mention, "'%.*s' is called, but no OpFunction declares it",
                      DIAG_ARG(symbol->mention));
    }
}

void spirv_read_llc_mir(spirv_module *module, const driver_options *options, arena *scratch) {
    mir_module *ir = mir_create_module(&index_only, module->arena, module->diag);
    ir->ir->text = module->text;
    mir_read_index(ir);

    llc_module m = {.module = module, .ir = ir, .features = options->features, .is_checked = options->is_checked};
    m.triple = options->triple.size ? options->triple : ir->ir->triple.size ? ir->ir->triple : SLICE("spirv64");
    read_triple(&m, options->triple.size ? DIAG_NOWHERE : ir->ir->triple_where);
    find_environment(&m);
    module->bound = 1;
    llc_write_memory_model(&m);
    if (!m.is_shader)
        llc_set(&m, &(llc_operand){.literal = OPENCL_SET});

    vector_for_each (definition, &ir->definitions) {
        arena_reset(scratch);
        llc_function f = {.owner = &m, .arena = scratch, .global = definition->global};
        llc_read_function(&f, definition->document);
        llc_settle_types(&f);
        llc_write_function(&f);
    }
    check_callees(&m, &m.named_symbols);
    check_callees(&m, &m.unnamed_symbols);
    check_nameless_variables(&m);

    llc_write_entry_points(&m);
    llc_write_source_and_annotations(&m);
    llc_check_types(&m);
    llc_write_requirements(&m);
}
