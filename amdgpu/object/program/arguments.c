// A kernel's arguments in HSA's metadata: those of its signature, with what OpenCL says of them, and then the hidden
// ones that the runtime fills in.
#include "amdgpu/object/program/launch.h"

enum { HIDDEN_ALIGNMENT = 8, SEGMENT_ALIGNMENT = 4, HIDDEN_SIZE_4 = 56, HIDDEN_SIZE_5 = 256 };

typedef struct segment {
    const amdgpu_program *program;
    const amdgpu_launch *launch;
    arena *arena;
    metadata_node *list;
    uint64_t size, alignment; // so far
} segment;

static void set_unless_empty(segment *s, metadata_node *argument, const char *key, slice text) {
    if (text.size)
        metadata_set_string(s->arena, argument, key, text);
}

static metadata_node *add_argument(segment *s, uint64_t offset, uint64_t size, const char *kind) {
    metadata_node *argument = metadata_new(s->arena, METADATA_MAP);
    metadata_set_unsigned(s->arena, argument, ".offset", offset);
    metadata_set_unsigned(s->arena, argument, ".size", size);
    set_unless_empty(s, argument, ".value_kind", slice_of(kind));
    metadata_append(s->arena, s->list, argument);
    return argument;
}

// The signature

// What a node such as !kernel_arg_type says of one parameter.
static slice opencl_says(const segment *s, const char *attachment, uint32_t index) {
    return amdgpu_operand_at(ir_find_attachment(s->launch->routine->global, slice_of(attachment)), index).string;
}

// NULL for a plain value or pointer.
static const char *opaque_kind(slice base_type, slice qualifiers) {
    static const char images[] = "image1d_t image1d_array_t image1d_buffer_t image2d_t image2d_array_t "
                                 "image2d_array_depth_t image2d_array_msaa_t image2d_array_msaa_depth_t "
                                 "image2d_depth_t image2d_msaa_t image2d_msaa_depth_t image3d_t";
    if (slice_has_word(qualifiers, SLICE("pipe")))
        return "pipe";
    if (slice_starts(base_type, "image") && slice_has_word(slice_of(images), base_type))
        return "image";
    if (slice_is(base_type, "sampler_t"))
        return "sampler";
    return slice_is(base_type, "queue_t") ? "queue" : NULL;
}

static const char *plain_kind(const ir_type *type) {
    if (type->kind != IR_TYPE_POINTER)
        return "by_value";
    return type->address_space == AMDGPU_LDS_SPACE ? "dynamic_shared_pointer" : "global_buffer";
}

static slice actual_access(const ir_parameter *parameter) {
    if (parameter->type->kind != IR_TYPE_POINTER || !(parameter->flags & IR_PARAMETER_NO_ALIAS))
        return SLICE("");
    if (parameter->flags & (IR_PARAMETER_READ_ONLY | IR_PARAMETER_READ_NONE))
        return SLICE("read_only");
    return parameter->flags & IR_PARAMETER_WRITE_ONLY ? SLICE("write_only") : SLICE("");
}

static void describe_qualifiers(segment *s, metadata_node *argument, slice qualifiers, slice access) {
    static const char keys[][13] = {".is_const", ".is_pipe", ".is_restrict", ".is_volatile"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (slice_has_word(qualifiers, slice_drop(slice_of(keys[i]), SLICE(".is_").size)))
            metadata_set_boolean(s->arena, argument, keys[i], true);
    if (slice_is(access, "read_only") || slice_is(access, "write_only") || slice_is(access, "read_write"))
        set_unless_empty(s, argument, ".access", access);
}

// Makes room for a parameter, and gives the type that lies there.
static const ir_type *place_parameter(segment *s, const ir_parameter *parameter) {
    const amdgpu_program *p = s->program;
    ir_type *type = parameter->by_reference ? parameter->by_reference : parameter->type;
    const char *fault = ir_lay_out(type, &p->module->ir->layout, p->object->arena);
    if (fault)
        diag_fail(p->diag, parameter->where, "this type %s", fault);
    uint32_t alignment = parameter->by_reference && parameter->alignment ? parameter->alignment : type->alignment;
    s->alignment = MAX(s->alignment, alignment);
    s->size = number_align_up(s->size, alignment) + type->size;
    if (s->size > UINT32_MAX)
        diag_fail(p->diag, parameter->where, "with this parameter, the kernel's arguments are over 4 GiB");
    return type;
}

static void add_parameter(segment *s, const ir_parameter *parameter, uint32_t index) {
    static const char spaces[][9] = {"generic", "global", "region", "local", "constant", "private"};
    const ir_type *type = place_parameter(s, parameter);
    bool is_pointer = type->kind == IR_TYPE_POINTER, is_local = is_pointer && type->address_space == AMDGPU_LDS_SPACE;
    slice qualifiers = opencl_says(s, "kernel_arg_type_qual", index), name = opencl_says(s, "kernel_arg_name", index);
    const char *opaque = opaque_kind(opencl_says(s, "kernel_arg_base_type", index), qualifiers);

    metadata_node *argument = add_argument(s, s->size - type->size, type->size, opaque ? opaque : plain_kind(type));
    set_unless_empty(s, argument, ".name", name.data ? name : parameter->name);
    set_unless_empty(s, argument, ".type_name", opencl_says(s, "kernel_arg_type", index));
    set_unless_empty(s, argument, ".actual_access", actual_access(parameter));
    if (is_pointer && !opaque && type->address_space < COUNT_OF(spaces))
        set_unless_empty(s, argument, ".address_space", slice_of(spaces[type->address_space]));
    if (is_local)
        metadata_set_unsigned(s->arena, argument, ".pointee_align", MAX(parameter->alignment, 1));
    describe_qualifiers(s, argument, qualifiers, opencl_says(s, "kernel_arg_access_qual", index));
}

// Hidden arguments

typedef enum need { ALWAYS, UNLESS_DISOWNED, WITH_PRINTF, WITH_DYNAMIC_LDS, WITHOUT_APERTURES, WITH_QUEUE_PTR } need;

enum { ABSENT = UINT8_MAX };

typedef struct hidden {
    char kind[26];
    uint8_t size, offset_4, offset_5; // in code object version 4, and from version 5 on
    uint8_t need;
    char disowned_by[29];
} hidden;

// In the order of version 5. In version 4, the first that is needed takes a place that two share.
static const hidden hidden_arguments[] = {
    {"hidden_block_count_x", 4, ABSENT, 0, ALWAYS, ""},
    {"hidden_block_count_y", 4, ABSENT, 4, ALWAYS, ""},
    {"hidden_block_count_z", 4, ABSENT, 8, ALWAYS, ""},
    {"hidden_group_size_x", 2, ABSENT, 12, ALWAYS, ""},
    {"hidden_group_size_y", 2, ABSENT, 14, ALWAYS, ""},
    {"hidden_group_size_z", 2, ABSENT, 16, ALWAYS, ""},
    {"hidden_remainder_x", 2, ABSENT, 18, ALWAYS, ""},
    {"hidden_remainder_y", 2, ABSENT, 20, ALWAYS, ""},
    {"hidden_remainder_z", 2, ABSENT, 22, ALWAYS, ""},
    {"hidden_global_offset_x", 8, 0, 40, ALWAYS, ""},
    {"hidden_global_offset_y", 8, 8, 48, ALWAYS, ""},
    {"hidden_global_offset_z", 8, 16, 56, ALWAYS, ""},
    {"hidden_grid_dims", 2, ABSENT, 64, ALWAYS, ""},
    {"hidden_printf_buffer", 8, 24, 72, WITH_PRINTF, ""},
    {"hidden_hostcall_buffer", 8, 24, 80, UNLESS_DISOWNED, "amdgpu-no-hostcall-ptr"},
    {"hidden_multigrid_sync_arg", 8, 48, 88, UNLESS_DISOWNED, "amdgpu-no-multigrid-sync-arg"},
    {"hidden_heap_v1", 8, ABSENT, 96, UNLESS_DISOWNED, "amdgpu-no-heap-ptr"},
    {"hidden_default_queue", 8, 32, 104, UNLESS_DISOWNED, "amdgpu-no-default-queue"},
    {"hidden_completion_action", 8, 40, 112, UNLESS_DISOWNED, "amdgpu-no-completion-action"},
    {"hidden_dynamic_lds_size", 4, ABSENT, 120, WITH_DYNAMIC_LDS, ""},
    {"hidden_private_base", 4, ABSENT, 192, WITHOUT_APERTURES, ""},
    {"hidden_shared_base", 4, ABSENT, 196, WITHOUT_APERTURES, ""},
    {"hidden_queue_ptr", 8, ABSENT, 200, WITH_QUEUE_PTR, ""},
};

// LDS whose size the launch gives is reached through a parameter, through an external variable of no size, or in a
// callee, for which llc has made a variable named after the kernel.
static bool uses_dynamic_lds(const segment *s) {
    const ir_global *kernel = s->launch->routine->global;
    for (uint32_t i = 0; i < kernel->parameter_count; i++) {
        const ir_type *type = kernel->parameters[i].type;
        if (type->kind == IR_TYPE_POINTER && type->address_space == AMDGPU_LDS_SPACE)
            return true;
    }
    vector_for_each (use, &kernel->uses) {
        const ir_global *global = use->global;
        if (global->kind == IR_GLOBAL_VARIABLE && global->address_space == AMDGPU_LDS_SPACE &&
            global->linkage == IR_LINKAGE_EXTERNAL && !global->type->size)
            return true;
    }
    slice name = arena_printf(s->arena, "llvm.amdgcn.%.*s.dynlds", SLICE_ARG(kernel->name));
    return s->launch->info->dynamic_lds_alignment > 1 || ir_find_global(s->program->module->ir, name, false);
}

static bool is_needed(const segment *s, const hidden *h) {
    switch (h->need) {
    case UNLESS_DISOWNED:
        return !amdgpu_attribute(s->launch->routine, h->disowned_by);
    case WITH_PRINTF:
        return amdgpu_named_node(s->program->module, "llvm.printf.fmts");
    case WITH_DYNAMIC_LDS:
        return uses_dynamic_lds(s);
    case WITHOUT_APERTURES: // src_shared_base and src_private_base came with GFX9
        return !amdgpu_has(&s->launch->subtarget, AMDGPU_GCN5);
    case WITH_QUEUE_PTR:
        return s->launch->descriptor.values[AMDGPU_KD_QUEUE_PTR];
    default:
        return true;
    }
}

// Version 4 lists every place, used or not.
static void add_hidden_4(segment *s, uint32_t size) {
    for (uint32_t offset = 0; offset + HIDDEN_ALIGNMENT <= MIN(size, HIDDEN_SIZE_4); offset += HIDDEN_ALIGNMENT) {
        const hidden *h = hidden_arguments, *end = h + COUNT_OF(hidden_arguments);
        while (h < end && (h->offset_4 != offset || !is_needed(s, h)))
            h++;
        add_argument(s, s->size + offset, HIDDEN_ALIGNMENT, h < end ? h->kind : "hidden_none");
    }
}

static void add_hidden(segment *s) {
    const amdgpu_routine *routine = s->launch->routine;
    bool is_version_4 = s->program->platform->version < AMDGPU_CODE_OBJECT_5;
    uint32_t size = is_version_4 ? HIDDEN_SIZE_4 : HIDDEN_SIZE_5;
    amdgpu_read_attribute(s->program, routine, "amdgpu-implicitarg-num-bytes", &size, 1, 1);
    if (!size || amdgpu_attribute(routine, "amdgpu-no-implicitarg-ptr"))
        return;
    s->size = number_align_up(s->size, HIDDEN_ALIGNMENT);
    s->alignment = MAX(s->alignment, HIDDEN_ALIGNMENT);
    if (is_version_4)
        add_hidden_4(s, size);
    for (const hidden *h = hidden_arguments; !is_version_4 && h < hidden_arguments + COUNT_OF(hidden_arguments); h++)
        if (is_needed(s, h))
            add_argument(s, s->size + h->offset_5, h->size, h->kind);
    s->size += size;
}

uint64_t amdgpu_describe_arguments(const amdgpu_program *p, const amdgpu_launch *launch, metadata_node *kernel) {
    const ir_global *function = launch->routine->global;
    segment s = {p, launch, p->arena, metadata_new(p->arena, METADATA_ARRAY), 0, SEGMENT_ALIGNMENT};
    for (uint32_t i = 0; i < function->parameter_count; i++)
        if (!(function->parameters[i].flags & IR_PARAMETER_HIDDEN)) // one that is preloaded, and listed below
            add_parameter(&s, &function->parameters[i], i);
    add_hidden(&s);
    uint64_t size = number_align_up(s.size, SEGMENT_ALIGNMENT);
    metadata_set(p->arena, kernel, ".args", s.list);
    metadata_set_unsigned(p->arena, kernel, ".kernarg_segment_size", size);
    metadata_set_unsigned(p->arena, kernel, ".kernarg_segment_align", s.alignment);
    return size;
}
