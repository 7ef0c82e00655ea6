// What "nvvm.*" attributes and !nvvm.annotations say about globals, and the kernel directives that come of it.
// LLVM has moved most annotations to attributes; files written by hand may still have the older form.
#include "nvptx/module/module.h"

#include "support/text/suggest.h"

enum { FIRST_GPU_WITH_CLUSTERS = SM(90), PARAMETER_INDEX_SHIFT = 16 };

static const struct {
    char attribute[24];
    char directive[24];
    uint8_t dimensions;
} bound_names[NVPTX_BOUND_KINDS] = {
    [NVPTX_REQUIRED_THREADS] = {"nvvm.reqntid", ".reqntid", 3},
    [NVPTX_MAX_THREADS] = {"nvvm.maxntid", ".maxntid", 3},
    [NVPTX_MIN_BLOCKS] = {"nvvm.minctasm", ".minnctapersm", 1},
    [NVPTX_MAX_REGISTERS] = {"nvvm.maxnreg", ".maxnreg", 1},
    [NVPTX_CLUSTER_SHAPE] = {"nvvm.cluster_dim", ".reqnctapercluster", 3},
    [NVPTX_MAX_CLUSTER_RANK] = {"nvvm.maxclusterrank", ".maxclusterrank", 1},
};

static nvptx_bound *bound_of(lower_job *job, const ir_global *function, unsigned kind) {
    nvptx_global *facts = nvptx_global_of(job, function);
    if (!facts->bounds)
        facts->bounds = arena_array(job->module->arena, nvptx_bound, NVPTX_BOUND_KINDS);
    return &facts->bounds[kind];
}

static void read_bound_attribute(lower_job *job, const ir_global *kernel, unsigned kind,
                                 const ir_attribute *attribute) {
    nvptx_bound *bound = bound_of(job, kernel, kind);
    *bound = (nvptx_bound){.where = attribute->where};
    for (slice list = attribute->value; list.size;) {
        slice digits = slice_trim(slice_split(&list, ','));
        bool is_hex = slice_starts(digits, "0x");
        uint64_t value;
        if (!number_parse(slice_drop(digits, is_hex ? 2 : 0), is_hex ? 16 : 10, &value) || value > UINT32_MAX ||
            bound->count == bound_names[kind].dimensions)
            diag_fail(job->module->diag, attribute->where, "\"%s\" takes %s", bound_names[kind].attribute,
                      bound_names[kind].dimensions == 1 ? "one number"
                                                        : "up to three numbers, with commas between them");
        bound->values[bound->count++] = (uint32_t)value;
    }
}

// "maxnreg", "maxntidy", "cluster_dim_z"
static void read_bound_annotation(lower_job *job, const ir_global *function, slice key, const ir_constant *number,
                                  uint32_t value) {
    if (slice_is(key, "cluster_max_blocks"))
        key = SLICE("maxclusterrank");
    for (unsigned kind = 0; kind < NVPTX_BOUND_KINDS; kind++) {
        slice stem = slice_of(bound_names[kind].attribute + strlen("nvvm."));
        if (!slice_has_prefix(key, stem))
            continue;
        unsigned dimension = key.size > stem.size ? (unsigned)(slice_end(key)[-1] - 'x') : 0;
        if (dimension >= bound_names[kind].dimensions)
            continue;
        nvptx_bound *bound = bound_of(job, function, kind);
        while (bound->count <= dimension)
            bound->values[bound->count++] = 1;
        bound->values[dimension] = value;
        bound->where = (slice){number->where, 1};
    }
}

static nvptx_image image_in(slice key) {
    if (slice_is(key, "texture") || slice_is(key, "rdoimage"))
        return NVPTX_TEXTURE;
    if (slice_is(key, "surface") || slice_is(key, "wroimage") || slice_is(key, "rdwrimage"))
        return NVPTX_SURFACE;
    return slice_is(key, "sampler") ? NVPTX_SAMPLER : NVPTX_NOT_AN_IMAGE;
}

static void annotate_function(lower_job *job, ir_global *function, slice key, const ir_constant *number,
                              uint32_t value) {
    nvptx_global *facts = nvptx_global_of(job, function);
    uint32_t place = value >> PARAMETER_INDEX_SHIFT,
             alignment = (uint32_t)number_low_bits(value, PARAMETER_INDEX_SHIFT);
    if (image_in(key) && value < function->parameter_count) {
        if (!facts->parameter_images)
            facts->parameter_images = arena_array(job->module->arena, uint8_t, function->parameter_count);
        facts->parameter_images[value] = (uint8_t)image_in(key);
    } else if (slice_is(key, "kernel")) {
        function->is_kernel |= value != 0;
    } else if (slice_is(key, "align") && place <= function->parameter_count && number_is_power_of_two(alignment)) {
        (place ? &function->parameters[place - 1] : &function->result)->stack_alignment = alignment;
    } else {
        read_bound_annotation(job, function, key, number, value);
    }
}

// The list counts parameters from 1.
static void mark_grid_constants(ir_global *kernel, const ir_node *list) {
    vector_for_each (operand, &list->operands) {
        const ir_constant *number = operand->constant;
        uint64_t place = number && number->kind == IR_CONSTANT_NUMBER ? *ir_constant_words(number) : 0;
        if (place && place <= kernel->parameter_count)
            kernel->parameters[place - 1].flags |= IR_PARAMETER_GRID_CONSTANT;
    }
}

// !{ptr @global, !"key", i32 value, !"key", i32 value, ...}
static void read_annotation(lower_job *job, const ir_node *tuple) {
    const ir_node_operand *operands = tuple->operands.items;
    const ir_constant *subject = tuple->operands.count ? operands[0].constant : NULL;
    while (subject && subject->kind == IR_CONSTANT_CAST)
        subject = subject->operands;
    if (!subject || subject->kind != IR_CONSTANT_GLOBAL)
        return; // what is left when a pass deletes or replaces a global

    for (uint32_t i = 1; i + 1 < tuple->operands.count; i += 2) {
        const ir_constant *number = operands[i + 1].constant;
        slice key = operands[i].string;
        if (slice_is(key, "grid_constant") && ir_node_is(operands[i + 1].node, IR_NODE_TUPLE))
            mark_grid_constants(subject->global, operands[i + 1].node);
        if (!number || number->kind != IR_CONSTANT_NUMBER)
            continue;
        nvptx_global *facts = nvptx_global_of(job, subject->global);
        if (subject->global->kind == IR_GLOBAL_FUNCTION)
            annotate_function(job, subject->global, key, number, (uint32_t)*ir_constant_words(number));
        else if (image_in(key))
            facts->image = image_in(key);
        else
            facts->is_managed |= slice_is(key, "managed");
    }
}

// A misspelt attribute would leave a kernel without the bound that its author relies on.
static void check_attribute_name(const lower_job *job, const ir_attribute *attribute) {
    static const char others[][32] = {"nvvm.blocksareclusters", "nvvm.grid_constant", "nvvm.kernel",
                                      "nvvm.annotations_transplanted"};
    if (!slice_starts(attribute->key, "nvvm."))
        return;
    suggestion near = {.wanted = attribute->key};
    for (size_t i = 0; i < NVPTX_BOUND_KINDS + COUNT_OF(others); i++) {
        slice name = slice_of(i < NVPTX_BOUND_KINDS ? bound_names[i].attribute : others[i - NVPTX_BOUND_KINDS]);
        if (slice_equal(name, attribute->key))
            return;
        suggest_offer(&near, name);
    }
    diag_warning(job->module->diag, attribute->where, "the attribute '%.*s' is unknown, and has no effect%s",
                 DIAG_ARG(attribute->key), suggest_text(&near, ""));
}

// The header names the GPU, so what a kernel's directives need is settled first.
static void require_clusters(lower_job *job, const ir_global *kernel) {
    const nvptx_bound *bounds = nvptx_global_of(job, kernel)->bounds;
    const ir_attribute *as_blocks = ir_find_attribute(kernel->attributes, SLICE("nvvm.blocksareclusters"));
    if (as_blocks)
        mir_require_since(&job->gate, job->module->diag, FIRST_GPU_WITH_CLUSTERS, PTX(9, 0), as_blocks->where,
                          "\"nvvm.blocksareclusters\"");
    else if (bounds && bounds[NVPTX_CLUSTER_SHAPE].count)
        mir_require_since(&job->gate, job->module->diag, FIRST_GPU_WITH_CLUSTERS, PTX(7, 8),
                          bounds[NVPTX_CLUSTER_SHAPE].where, "a kernel's cluster shape");
}

void nvptx_read_annotations(lower_job *job) {
    const ir_node *annotations = map_get(&job->module->ir->named_nodes, SLICE("nvvm.annotations"));
    if (annotations)
        vector_for_each (operand, &annotations->operands)
            if (ir_node_is(operand->node, IR_NODE_TUPLE))
                read_annotation(job, operand->node);

    vector_for_each (entry, &job->module->definitions) {
        const ir_global *function = entry->global;
        bool has_bounds = function->is_kernel && function->attributes->strings.count;
        for (unsigned kind = 0; kind < NVPTX_BOUND_KINDS && has_bounds; kind++) {
            const ir_attribute *attribute =
                ir_find_attribute(function->attributes, slice_of(bound_names[kind].attribute));
            if (attribute)
                read_bound_attribute(job, function, kind, attribute);
        }
        if (function->is_kernel)
            require_clusters(job, function);
    }
    vector_for_each (set, &job->module->ir->attribute_sets)
        vector_for_each (attribute, &(*set)->strings)
            check_attribute_name(job, attribute);
}

static void write_bound(buffer *out, const nvptx_bound *bounds, unsigned kind) {
    for (uint32_t i = 0; i < bounds[kind].count; i++) {
        buffer_string(out, i ? "," : bound_names[kind].directive);
        buffer_char(out, ' ');
        buffer_unsigned(out, bounds[kind].values[i]);
    }
    buffer_string(out, bounds[kind].count ? "\n" : "");
}

static void refuse_both(const lower_job *job, const nvptx_bound *bounds, unsigned first, unsigned second) {
    if (bounds[first].count && bounds[first].values[0] && bounds[second].count)
        nvptx_refuse(job, bounds[second].where, "a kernel can't have both \"%s\" and \"%s\"",
                     bound_names[first].attribute, bound_names[second].attribute);
}

static void write_cluster_bounds(lower_job *job, const ir_global *kernel, const nvptx_bound *bounds) {
    buffer *out = job->frame;
    const nvptx_bound *shape = &bounds[NVPTX_CLUSTER_SHAPE];
    const ir_attribute *as_blocks = ir_find_attribute(kernel->attributes, SLICE("nvvm.blocksareclusters"));
    if (shape->count && !as_blocks)
        buffer_literal(out, ".explicitcluster\n");
    if (shape->values[0]) // zeros leave the shape to the launch
        write_bound(out, bounds, NVPTX_CLUSTER_SHAPE);
    if (as_blocks) {
        if (!shape->count || !bounds[NVPTX_REQUIRED_THREADS].count)
            nvptx_refuse(job, as_blocks->where,
                         "\"nvvm.blocksareclusters\" needs \"nvvm.reqntid\" and \"nvvm.cluster_dim\"");
        buffer_literal(out, ".blocksareclusters\n");
    }
    write_bound(out, bounds, NVPTX_MAX_CLUSTER_RANK);
    refuse_both(job, bounds, NVPTX_CLUSTER_SHAPE, NVPTX_MAX_CLUSTER_RANK);
}

// A cluster shape of all zeros is the one exception.
static void check_zeros(const lower_job *job, const nvptx_bound *bound, unsigned kind) {
    uint32_t zeros = 0;
    for (uint32_t i = 0; i < bound->count; i++)
        zeros += bound->values[i] == 0;
    if (zeros && (kind != NVPTX_CLUSTER_SHAPE || zeros < bound->count))
        nvptx_refuse(job, bound->where, "\"%s\" can't be 0; for no bound, leave it out", bound_names[kind].attribute);
}

void nvptx_write_bounds(lower_job *job, const ir_global *kernel) {
    static const nvptx_bound none[NVPTX_BOUND_KINDS];
    const nvptx_bound *bounds = nvptx_global_of(job, kernel)->bounds ? nvptx_global_of(job, kernel)->bounds : none;
    for (unsigned kind = 0; kind < NVPTX_CLUSTER_SHAPE; kind++)
        write_bound(job->frame, bounds, kind);
    refuse_both(job, bounds, NVPTX_REQUIRED_THREADS, NVPTX_MAX_THREADS);

    for (unsigned kind = 0; kind < NVPTX_BOUND_KINDS; kind++)
        check_zeros(job, &bounds[kind], kind);

    // Where there are no clusters, a limit on their size is met as it is.
    if (mir_gate_processor(&job->gate)->number >= FIRST_GPU_WITH_CLUSTERS)
        write_cluster_bounds(job, kernel, bounds);
}
