// The parts of a module that come from the IR: the memory model, the entry points' interfaces and execution modes, the
// source language, and annotations.
#include "spirv/llc/llc.h"

enum {
    DIMENSIONS = 3,
    DEFAULT_OPENCL_VERSION = 100000,
};

// Metadata

static const ir_node *named_node(const llc_module *m, const char *name) {
    return map_get(&m->ir->ir->named_nodes, slice_of(name));
}

static const ir_node *as_tuple(const llc_module *m, const ir_node *node, const char *name) {
    if (!ir_node_is(node, IR_NODE_TUPLE))
        diag_fail(m->module->diag, node ? node->where : DIAG_NOWHERE, "!%s needs a list such as !{i32 1} here", name);
    return node;
}

// The first node of a named list; NULL if there is none.
static const ir_node *first_of(const llc_module *m, const char *name) {
    const ir_node *list = named_node(m, name);
    return list && list->operands.count ? as_tuple(m, list->operands.items[0].node, name) : NULL;
}

static bool is_word(const ir_constant *constant) {
    if (!constant || constant->type->kind != IR_TYPE_INTEGER || constant->type->bits > 64)
        return false;
    return constant->kind == IR_CONSTANT_ZERO || (constant->kind == IR_CONSTANT_NUMBER && constant->word <= UINT32_MAX);
}

static uint32_t integer_at(const llc_module *m, const ir_node *tuple, uint32_t index) {
    const ir_constant *number = index < tuple->operands.count ? tuple->operands.items[index].constant : NULL;
    if (!is_word(number))
        diag_fail(m->module->diag, tuple->where, "operand %u of this node must be an integer of up to 32 bits", index);
    return number->kind == IR_CONSTANT_ZERO ? 0 : (uint32_t)number->word;
}

static uint32_t integer_or(const llc_module *m, const ir_node *tuple, uint32_t index, uint32_t otherwise) {
    return index < tuple->operands.count ? integer_at(m, tuple, index) : otherwise;
}

// The global behind any casts; NULL if there is none.
static const ir_global *global_in(const ir_constant *constant) {
    while (constant && (constant->kind == IR_CONSTANT_CAST || constant->kind == IR_CONSTANT_ADDRESS_SPACE_CAST ||
                        constant->kind == IR_CONSTANT_ELEMENT_POINTER))
        constant = constant->operands;
    return constant && constant->kind == IR_CONSTANT_GLOBAL ? constant->global : NULL;
}

// 0 if the module has no such function.
static uint32_t id_of_function(const llc_module *m, const ir_global *global) {
    const llc_symbol *symbol =
        global ? map_get(global->is_unnamed ? &m->unnamed_symbols : &m->named_symbols, global->name) : NULL;
    return symbol ? symbol->value.id : 0;
}

// The memory model

void llc_write_memory_model(llc_module *m) {
    const ir_node *given = first_of(m, "spirv.MemoryModel");
    if (given)
        LLC_ADD(m, llc_position(m, given->where.data), SpvOpMemoryModel, integer_at(m, given, 0),
                integer_at(m, given, 1));
    else if (m->is_shader)
        LLC_ADD(m, 0, SpvOpMemoryModel, SpvAddressingModelLogical, SpvMemoryModelGLSL450);
    else
        LLC_ADD(m, 0, SpvOpMemoryModel,
                slice_starts(m->triple, "spirv32") ? SpvAddressingModelPhysical32 : SpvAddressingModelPhysical64,
                SpvMemoryModelOpenCL);
}

// Execution modes

// Each node of the list is a function, a mode, and the mode's literals.
static void write_listed_modes(llc_module *m, const ir_node *list) {
    vector_for_each (item, &list->operands) {
        const ir_node *node = as_tuple(m, item->node, "spirv.ExecutionMode");
        uint32_t id = node->operands.count ? id_of_function(m, global_in(node->operands.items[0].constant)) : 0;
        if (!id)
            diag_fail(m->module->diag, node->where, "an execution mode starts with a function that has machine code");
        uint32_t start = spirv_begin(m->module, SpvOpExecutionMode);
        spirv_put(m->module, id);
        for (uint32_t i = 1; i < MAX(node->operands.count, 2); i++)
            spirv_put(m->module, integer_at(m, node, i));
        spirv_end(m->module, start, llc_position(m, node->where.data), SPIRV_SECTION_EXECUTION_MODES);

        spirv_cursor cursor;
        spirv_open_cursor(&cursor, m->module, &vector_last(&m->module->instructions));
        for (spirv_operand operand; spirv_next_operand(&cursor, &operand);)
            if (operand.kind == SPIRV_KIND_ID && operand.words != spirv_words_at(m->module, start + 1))
                diag_fail(m->module->diag, node->where, "this execution mode takes ids, which metadata cannot give");
    }
}

static const ir_node *attachment(const llc_module *m, const llc_entry_point *entry, const char *name) {
    const ir_node *node = ir_find_attachment(entry->function, slice_of(name));
    return node ? as_tuple(m, node, name) : NULL;
}

static void write_size(llc_module *m, const llc_entry_point *entry, const char *name, SpvExecutionMode mode) {
    const ir_node *size = attachment(m, entry, name);
    if (size)
        LLC_ADD(m, llc_position(m, size->where.data), SpvOpExecutionMode, entry->id, mode, integer_at(m, size, 0),
                integer_or(m, size, 1, 1), integer_or(m, size, 2, 1));
}

// The low half names the element, from 0 for i8 to 6 for double, and the high half has a vector's length.
static uint32_t encode_vector_hint(const llc_module *m, const ir_node *hint) {
    static const struct {
        ir_type_kind kind;
        uint32_t bits;
    } elements[] = {{IR_TYPE_INTEGER, 8}, {IR_TYPE_INTEGER, 16}, {IR_TYPE_INTEGER, 32}, {IR_TYPE_INTEGER, 64},
                    {IR_TYPE_FLOAT, 16},  {IR_TYPE_FLOAT, 32},   {IR_TYPE_FLOAT, 64}};
    const ir_constant *example = hint->operands.count ? hint->operands.items[0].constant : NULL;
    for (uint32_t code = 0; example && code < COUNT_OF(elements); code++) {
        uint64_t length = example->type->kind == IR_TYPE_VECTOR ? example->type->count : 0;
        const ir_type *element = length ? example->type->element : example->type;
        if (element->kind == elements[code].kind && element->bits == elements[code].bits && length <= UINT16_MAX)
            return (uint32_t)length << 16 | code;
    }
    diag_fail(m->module->diag, hint->where, "!vec_type_hint needs a value of one of OpenCL's scalar or vector types");
}

static void write_thread_counts(llc_module *m, const llc_entry_point *entry, const ir_attribute *threads) {
    uint64_t size[DIMENSIONS];
    slice rest = threads->value;
    for (unsigned i = 0; i < DIMENSIONS; i++)
        if (!number_parse(slice_trim(slice_split(&rest, ',')), 10, &size[i]) || size[i] > UINT32_MAX ||
            (i == DIMENSIONS - 1 && rest.size))
            diag_fail(m->module->diag, threads->where, "\"hlsl.numthreads\" needs three numbers, as in \"8,8,1\"");
    LLC_ADD(m, entry->position, SpvOpExecutionMode, entry->id, SpvExecutionModeLocalSize, (uint32_t)size[0],
            (uint32_t)size[1], (uint32_t)size[2]);
}

static void write_shader_modes(llc_module *m, const llc_entry_point *entry) {
    enum { MAXIMALLY_RECONVERGES = 6023 }; // newer than some grammars
    const ir_attributes *attributes = entry->function->attributes;
    const ir_attribute *threads = ir_find_attribute(attributes, SLICE("hlsl.numthreads"));
    if (threads)
        write_thread_counts(m, entry, threads);
    if (entry->model == SpvExecutionModelFragment)
        LLC_ADD(m, entry->position, SpvOpExecutionMode, entry->id, SpvExecutionModeOriginUpperLeft);
    const ir_attribute *reconverges = ir_find_attribute(attributes, SLICE("enable-maximal-reconvergence"));
    if (reconverges && slice_is(reconverges->value, "true") && llc_may_use(m, "SPV_KHR_maximal_reconvergence"))
        LLC_ADD(m, entry->position, SpvOpExecutionMode, entry->id, MAXIMALLY_RECONVERGES);
}

static void write_kernel_modes(llc_module *m, const llc_entry_point *entry) {
    write_size(m, entry, "reqd_work_group_size", SpvExecutionModeLocalSize);
    write_size(m, entry, "work_group_size_hint", SpvExecutionModeLocalSizeHint);
    if (llc_may_use(m, "SPV_INTEL_kernel_attributes"))
        write_size(m, entry, "max_work_group_size", SpvExecutionModeMaxWorkgroupSizeINTEL);
    const ir_node *node = attachment(m, entry, "intel_reqd_sub_group_size");
    if (node)
        LLC_ADD(m, entry->position, SpvOpExecutionMode, entry->id, SpvExecutionModeSubgroupSize,
                integer_at(m, node, 0));
    node = attachment(m, entry, "vec_type_hint");
    if (node)
        LLC_ADD(m, entry->position, SpvOpExecutionMode, entry->id, SpvExecutionModeVecTypeHint,
                encode_vector_hint(m, node));
    if (!m->is_shader && !named_node(m, "spirv.ExecutionMode") && !named_node(m, "opencl.enable.FP_CONTRACT"))
        LLC_ADD(m, entry->position, SpvOpExecutionMode, entry->id, SpvExecutionModeContractionOff);
}

// Entry points

// As llc does, this lists variables whether the entry point uses them or not.
static void write_entry_point(llc_module *m, const llc_entry_point *entry) {
    spirv_module *module = m->module;
    uint32_t start = spirv_begin(module, SpvOpEntryPoint);
    spirv_put(module, entry->model);
    spirv_put(module, entry->id);
    spirv_put_string(module, entry->name);
    vector_for_each (variable, &m->interface)
        spirv_put(module, *variable);
    spirv_end(module, start, entry->position, SPIRV_SECTION_ENTRY_POINTS);
}

void llc_write_entry_points(llc_module *m) {
    const ir_node *listed = named_node(m, "spirv.ExecutionMode");
    if (listed)
        write_listed_modes(m, listed);
    vector_for_each (entry, &m->entry_points) {
        write_entry_point(m, entry);
        write_shader_modes(m, entry);
        write_kernel_modes(m, entry);
    }
}

// Sources and annotations

static void write_source_extensions(llc_module *m, const ir_node *list) {
    map written = {0};
    vector_for_each (item, &list->operands) {
        vector_for_each (name, &as_tuple(m, item->node, "opencl.used.extensions")->operands) {
            void **slot = map_slot(&written, m->module->arena, name->string);
            if (!*slot && name->string.size)
                llc_add_string(m, llc_position(m, item->node->where.data), SpvOpSourceExtension, NULL, 0, name->string);
            *slot = m;
        }
    }
}

// OpenCL 1.2 is 102000.
static uint32_t encode_opencl_version(const llc_module *m, const ir_node *version) {
    uint64_t major = MAX(integer_at(m, version, 0), 1), minor = integer_or(m, version, 1, 0);
    uint64_t encoded = (major * 100 + minor) * 1000 + integer_or(m, version, 2, 0);
    if (encoded > UINT32_MAX)
        diag_fail(m->module->diag, version->where, "this is not a version of OpenCL");
    return (uint32_t)encoded;
}

static void write_source(llc_module *m) {
    const ir_node *extensions = named_node(m, "opencl.used.extensions"), *version = first_of(m, "opencl.ocl.version");
    if (extensions)
        write_source_extensions(m, extensions);
    if (version)
        LLC_ADD(m, 0, SpvOpSource, SpvSourceLanguageOpenCL_C, encode_opencl_version(m, version));
    else if (m->is_shader)
        LLC_ADD(m, 0, SpvOpSource, SpvSourceLanguageUnknown, 0);
    else
        LLC_ADD(m, 0, SpvOpSource, SpvSourceLanguageOpenCL_CPP, DEFAULT_OPENCL_VERSION);
}

// An annotation starts with what it is about and its text.
static void write_annotation(llc_module *m, const ir_constant *annotation) {
    uint32_t position = llc_position(m, annotation->where);
    bool has_fields = annotation->kind == IR_CONSTANT_AGGREGATE && annotation->operand_count >= 2;
    const ir_global *target = has_fields ? global_in(&annotation->operands[0]) : NULL;
    const ir_global *text = has_fields ? global_in(&annotation->operands[1]) : NULL;
    if (!target || target->kind != IR_GLOBAL_FUNCTION || !text || !text->initialiser)
        spirv_fail(m->module, position, "an annotation must name a function and a string");
    slice bytes = SLICE("");
    if (text->initialiser->kind == IR_CONSTANT_BYTES)
        bytes = (slice){(const char *)text->initialiser->bytes, text->initialiser->type->count};
    uint32_t operands[] = {id_of_function(m, target), SpvDecorationUserSemantic};
    if (operands[0])
        llc_add_string(m, position, SpvOpDecorate, operands, COUNT_OF(operands), slice_split(&bytes, '\0'));
}

void llc_write_source_and_annotations(llc_module *m) {
    write_source(m);
    const ir_global *list = ir_find_global(m->ir->ir, SLICE("llvm.global.annotations"), false);
    if (list && list->initialiser && list->initialiser->kind == IR_CONSTANT_AGGREGATE)
        for (uint32_t i = 0; i < list->initialiser->operand_count; i++)
            write_annotation(m, &list->initialiser->operands[i]);
}
