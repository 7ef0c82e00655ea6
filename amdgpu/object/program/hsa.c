// For HSA: each kernel's descriptor, and the metadata of code object versions 4 to 6.
#include "amdgpu/object/program/launch.h"

enum { DIMENSIONS = 3, VARIABLE_CLUSTER = 1024 };

static metadata_node *list_of(const amdgpu_program *p, const uint32_t *numbers, uint32_t count) {
    metadata_node *list = metadata_new(p->arena, METADATA_ARRAY);
    for (uint32_t i = 0; i < count; i++)
        metadata_append(p->arena, list, metadata_unsigned(p->arena, numbers[i]));
    return list;
}

// What the front end says of a kernel

// The first `count` operands of a tuple, which are integers.
static metadata_node *list_in(const amdgpu_program *p, const ir_node *node, uint32_t count) {
    metadata_node *list = metadata_new(p->arena, METADATA_ARRAY);
    for (uint32_t i = 0; i < count; i++) {
        uint64_t value;
        if (!amdgpu_integer_at(node, i, &value))
            diag_fail(p->diag, node->where, "this node must have %u integers", count);
        metadata_append(p->arena, list, metadata_unsigned(p->arena, value));
    }
    return list;
}

static void describe_language(const amdgpu_program *p, metadata_node *kernel) {
    const ir_node *version = amdgpu_operand_at(amdgpu_named_node(p->module, "opencl.ocl.version"), 0).node;
    if (!amdgpu_operand_at(version, 1).constant)
        return;
    metadata_set_string(p->arena, kernel, ".language", SLICE("OpenCL C"));
    metadata_set(p->arena, kernel, ".language_version", list_in(p, version, 2));
}

static slice opencl_scalar_name(arena *a, const ir_type *type, bool is_signed) {
    static const char integers[][6] = {"char", "short", "int", "long"};
    static const char floats[][8] = {
        [IEEE_HALF] = "half", [IEEE_BFLOAT] = "unknown", [IEEE_SINGLE] = "float", [IEEE_DOUBLE] = "double"};
    if (type->kind != IR_TYPE_INTEGER)
        return type->kind == IR_TYPE_FLOAT ? slice_of(floats[type->format]) : SLICE("unknown");
    for (size_t i = 0; i < COUNT_OF(integers); i++)
        if (type->bits == 8u << i)
            return arena_printf(a, "%s%s", is_signed ? "" : "u", integers[i]);
    return arena_printf(a, "%si%u", is_signed ? "" : "u", type->bits);
}

// The node has a value of the type, and then whether that is signed.
static slice hinted_type(const amdgpu_program *p, const ir_node *hint) {
    const ir_constant *example = amdgpu_operand_at(hint, 0).constant;
    uint64_t is_signed;
    if (!example || !amdgpu_integer_at(hint, 1, &is_signed))
        diag_fail(p->diag, hint->where, "a vec_type_hint is a value and an integer, as in !{<4 x i32> poison, i32 1}");
    const ir_type *type = example->type;
    if (type->kind != IR_TYPE_VECTOR)
        return opencl_scalar_name(p->arena, type, is_signed);
    slice element = opencl_scalar_name(p->arena, type->element, is_signed);
    return arena_printf(p->arena, "%.*s%llu", SLICE_ARG(element), (unsigned long long)type->count);
}

static void describe_attachments(const amdgpu_program *p, const ir_global *function, metadata_node *kernel) {
    const ir_node *node = ir_find_attachment(function, SLICE("reqd_work_group_size"));
    if (node)
        metadata_set(p->arena, kernel, ".reqd_workgroup_size", list_in(p, node, DIMENSIONS));
    node = ir_find_attachment(function, SLICE("work_group_size_hint"));
    if (node)
        metadata_set(p->arena, kernel, ".workgroup_size_hint", list_in(p, node, DIMENSIONS));
    node = ir_find_attachment(function, SLICE("vec_type_hint"));
    if (node)
        metadata_set_string(p->arena, kernel, ".vec_type_hint", hinted_type(p, node));

    const ir_constant *handle = amdgpu_operand_at(ir_find_attachment(function, SLICE("associated")), 0).constant;
    if (handle && handle->kind == IR_CONSTANT_GLOBAL &&
        slice_is(handle->global->section, ".amdgpu.kernel.runtime.handle"))
        metadata_set_string(p->arena, kernel, ".device_enqueue_symbol", ir_symbol_name(handle->global));
}

static void describe_grid(const amdgpu_program *p, const amdgpu_routine *routine, metadata_node *kernel) {
    static const char keys[DIMENSIONS][22] = {".max_num_workgroups_x", ".max_num_workgroups_y",
                                              ".max_num_workgroups_z"};
    uint32_t sizes[DIMENSIONS] = {0};
    amdgpu_read_attribute(p, routine, "amdgpu-max-num-workgroups", sizes, DIMENSIONS, DIMENSIONS);
    for (size_t i = 0; i < DIMENSIONS; i++)
        if (sizes[i] && sizes[i] != UINT32_MAX)
            metadata_set_unsigned(p->arena, kernel, keys[i], sizes[i]);

    if (p->platform->version >= AMDGPU_CODE_OBJECT_6 &&
        amdgpu_read_attribute(p, routine, "amdgpu-cluster-dims", sizes, DIMENSIONS, DIMENSIONS)) {
        bool is_same = sizes[0] == sizes[1] && sizes[1] == sizes[2];
        if (!is_same || (sizes[0] && sizes[0] != VARIABLE_CLUSTER))
            metadata_set(p->arena, kernel, ".cluster_dims", list_of(p, sizes, DIMENSIONS));
    }
    const ir_attribute *uniform = amdgpu_attribute(routine, "uniform-work-group-size");
    if (p->platform->version >= AMDGPU_CODE_OBJECT_5 && uniform && slice_is(uniform->value, "true"))
        metadata_set_unsigned(p->arena, kernel, ".uniform_work_group_size", 1);
}

// What its code needs

static void describe_resources(const amdgpu_program *p, const amdgpu_launch *launch, metadata_node *kernel) {
    const amdgpu_usage *usage = &launch->routine->resources.usage;
    metadata_set_unsigned(p->arena, kernel, ".group_segment_fixed_size", launch->info->lds_size);
    metadata_set_unsigned(p->arena, kernel, ".private_segment_fixed_size", usage->stack_size);
    metadata_set_unsigned(p->arena, kernel, ".max_flat_workgroup_size", launch->workgroup_size.most);
    metadata_set_unsigned(p->arena, kernel, ".wavefront_size", amdgpu_wave_size(&launch->subtarget));
    metadata_set_unsigned(p->arena, kernel, ".sgpr_count", launch->sgprs);
    metadata_set_unsigned(p->arena, kernel, ".vgpr_count", launch->vgprs);
    if (amdgpu_has(&launch->subtarget, AMDGPU_CDNA1))
        metadata_set_unsigned(p->arena, kernel, ".agpr_count", usage->agprs);
    // MIR says whether registers were spilled, but not how many.
    if (!launch->info->has_spilled_sgprs)
        metadata_set_unsigned(p->arena, kernel, ".sgpr_spill_count", 0);
    if (!launch->info->has_spilled_vgprs)
        metadata_set_unsigned(p->arena, kernel, ".vgpr_spill_count", 0);
    if (p->platform->version < AMDGPU_CODE_OBJECT_5)
        return;
    metadata_set_boolean(p->arena, kernel, ".uses_dynamic_stack", launch->has_dynamic_stack);
    if (amdgpu_has(&launch->subtarget, AMDGPU_PAIRED_UNITS))
        metadata_set_unsigned(p->arena, kernel, ".workgroup_processor_mode",
                              (uint64_t)launch->descriptor.values[AMDGPU_KD_WGP_MODE]);
}

static void add_descriptor(const amdgpu_program *p, const amdgpu_launch *launch) {
    mc_object *object = p->object;
    const amdgpu_routine *routine = launch->routine;
    mc_section *section = mc_section_named(object, SLICE(".rodata"), MC_SECTION_BYTES, MC_SECTION_ALLOC);
    mc_symbol *symbol = amdgpu_descriptor_symbol(object, routine->symbol);
    if (symbol->definition != MC_UNDEFINED || section->type != MC_SECTION_BYTES)
        diag_fail(p->diag, routine->global->where, "this kernel's descriptor needs the name '%.*s' in .rodata",
                  DIAG_ARG(symbol->name));
    mc_align(object, section, AMDGPU_DESCRIPTOR_SIZE);
    mc_define_label(symbol, section, section->size);
    mc_append(object, section, (slice){launch->bytes, sizeof launch->bytes});
    amdgpu_point_descriptor(object, symbol, routine->symbol, routine->global->where);
}

static metadata_node *describe_kernel(const amdgpu_program *p, amdgpu_launch *launch) {
    const amdgpu_routine *routine = launch->routine;
    metadata_node *kernel = metadata_new(p->arena, METADATA_MAP);
    slice name = amdgpu_name_of(routine);
    metadata_set_string(p->arena, kernel, ".name", name);
    metadata_set_string(p->arena, kernel, ".symbol", arena_concat(p->arena, name, SLICE(".kd")));
    if (amdgpu_attribute(routine, "device-init"))
        metadata_set_string(p->arena, kernel, ".kind", SLICE("init"));
    else if (amdgpu_attribute(routine, "device-fini"))
        metadata_set_string(p->arena, kernel, ".kind", SLICE("fini"));
    describe_language(p, kernel);
    describe_attachments(p, routine->global, kernel);
    describe_grid(p, routine, kernel);
    describe_resources(p, launch, kernel);
    uint64_t size = amdgpu_describe_arguments(p, launch, kernel);
    amdgpu_add_launch_figures(p, launch, kernel);
    launch->descriptor.values[AMDGPU_KD_KERNARG_SIZE] = (int64_t)size;
    if (amdgpu_encode_launch(p, launch))
        add_descriptor(p, launch);
    return kernel;
}

// A kernel's tree is twenty times its MessagePack, so only one is kept at a time, in the arena of `passing`.
static metadata_node *pack_kernel(const amdgpu_program *passing, amdgpu_launch *launch, buffer *scratch) {
    arena *lasting = passing->object->arena;
    scratch->size = 0;
    metadata_pack(scratch, describe_kernel(passing, launch), passing->arena);
    arena_reset(passing->arena);
    metadata_node *kernel = metadata_new(lasting, METADATA_PACKED);
    kernel->text = arena_copy(lasting, buffer_slice(scratch));
    return kernel;
}

static void describe_printf(const amdgpu_program *p, metadata_node *root) {
    const ir_node *formats = amdgpu_named_node(p->module, "llvm.printf.fmts");
    if (!formats)
        return;
    metadata_node *list = metadata_new(p->arena, METADATA_ARRAY);
    vector_for_each (format, &formats->operands) {
        slice text = amdgpu_operand_at(format->node, 0).string;
        if (text.data)
            metadata_append(p->arena, list, metadata_string(p->arena, text));
    }
    metadata_set(p->arena, root, "amdhsa.printf", list);
}

void amdgpu_describe_to_hsa(const amdgpu_program *p, amdgpu_launch *launches, uint32_t count) {
    metadata_node *root = metadata_new(p->arena, METADATA_MAP), *kernels = metadata_new(p->arena, METADATA_ARRAY);
    buffer *scratch = pool_buffer(p->job->pool);
    amdgpu_program passing = *p;
    passing.arena = pool_arena(p->job->pool);
    for (uint32_t i = 0; i < count; i++) {
        const ir_global *function = launches[i].routine->global;
        if (launches[i].stage == AMDGPU_STAGE_KERNEL)
            metadata_append(p->arena, kernels, pack_kernel(&passing, &launches[i], scratch));
        else if (launches[i].stage < AMDGPU_STAGE_KERNEL)
            diag_error(p->diag, function->where, "amdhsa can't start an %.*s shader; use the triple amdgcn-amd-amdpal",
                       DIAG_ARG(function->convention));
    }
    const uint32_t version[] = {1, p->platform->version >= AMDGPU_CODE_OBJECT_5 ? 2 : 1};
    metadata_set(p->arena, root, "amdhsa.kernels", kernels);
    describe_printf(p, root);
    metadata_set_string(p->arena, root, "amdhsa.target", amdgpu_target_id(p->platform, p->arena));
    metadata_set(p->arena, root, "amdhsa.version", list_of(p, version, COUNT_OF(version)));
    amdgpu_add_metadata(p->object, p->platform, root, scratch);
}
