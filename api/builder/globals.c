// Variables, images and functions, and their attributes.
#include "api/builder/builder.h"

enum { MOST_PARAMETERS = 0xFFFF };

ir_global *builder_global(mcl_builder *b, mcl_value value) {
    if (value.kind != MCL_VALUE_GLOBAL || value.owner != b->owner ||
        (uint64_t)value.bits >= b->module->ir->globals.count)
        builder_fail(b, "expected a global of this module");
    return b->module->ir->globals.items[value.bits];
}

ir_global *builder_function(mcl_builder *b, mcl_value value) {
    ir_global *global = builder_global(b, value);
    if (global->kind != IR_GLOBAL_FUNCTION)
        builder_fail(b, "'%.*s' is not a function", DIAG_ARG(global->name));
    return global;
}

static mcl_value value_of(const mcl_builder *b, const ir_global *global) {
    return (mcl_value){MCL_VALUE_GLOBAL, b->owner, global->index};
}

static ir_global *add_global(mcl_builder *b, const char *name, ir_global_kind kind) {
    mir_module *module = b->module;
    if (!name || !*name || ir_is_reserved_name(slice_of(name)) || slice_starts(slice_of(name), "nvvm."))
        builder_fail(b, "a global needs a name, which doesn't start with 'llvm.' or 'nvvm.'");
    ir_global *global = ir_mention_global(module->ir, slice_of(name), false, DIAG_NOWHERE);
    ir_define_global(module->ir, global, kind, DIAG_NOWHERE);
    vector_push(module->arena, &b->signatures, (builder_signature){0});
    return global;
}

static ir_global *add_variable(mcl_builder *b, const char *name, mcl_space space, ir_type *type,
                               ir_constant_kind contents, const void *bytes) {
    ir_global *variable = add_global(b, name, IR_GLOBAL_VARIABLE);
    ir_constant *initialiser = arena_new(b->module->arena, ir_constant);
    *initialiser = (ir_constant){.kind = contents, .type = type};
    if (bytes)
        initialiser->bytes = (const uint8_t *)arena_copy(b->module->arena, (slice){bytes, type->count}).data;
    variable->type = type;
    variable->address_space = space;
    variable->initialiser = initialiser;
    variable->is_defined = true;
    return variable;
}

static NOINLINE ir_global *add_data(mcl_builder *b, const char *name, mcl_space space, uint64_t size,
                                    const void *initial) {
    if (size > IR_LARGEST_OBJECT || (initial && size > SIZE_MAX / 4))
        builder_fail(b, "a variable of %llu bytes is too large", (unsigned long long)size);
    if (space == MCL_SPACE_GLOBAL || space == MCL_SPACE_CONST)
        return add_variable(b, name, space, builder_byte_array(b, size), initial ? IR_CONSTANT_BYTES : IR_CONSTANT_ZERO,
                            initial);
    if (space == MCL_SPACE_SHARED && !b->has_virtual_registers)
        builder_fail(b, "allocated code addresses LDS by offset; give its size as 'ldsSize' to mcl_describe_function");
    if (space != MCL_SPACE_SHARED || initial)
        builder_fail(
            b, "a variable is in the global or the constant space, or without an initial value in the shared one");
    ir_global *variable = add_variable(b, name, space, builder_byte_array(b, size), IR_CONSTANT_UNDEFINED, NULL);
    variable->is_defined = size > 0;
    variable->linkage = size ? IR_LINKAGE_INTERNAL : IR_LINKAGE_EXTERNAL;
    variable->initialiser = size ? variable->initialiser : NULL;
    return variable;
}

mcl_value mcl_variable(mcl_builder *builder, const char *name, mcl_space space, uint64_t size, uint32_t alignment,
                       const void *initial) {
    BUILDER_ENTER(builder, mcl_none());
    builder_check_alignment(builder, alignment);
    ir_global *variable = add_data(builder, name, space, size, initial);
    variable->alignment = alignment;
    return value_of(builder, variable);
}

mcl_value mcl_image(mcl_builder *builder, const char *name, mcl_image_kind kind) {
    static const char keys[][8] = {[MCL_TEXTURE] = "texture", [MCL_SURFACE] = "surface", [MCL_SAMPLER] = "sampler"};
    BUILDER_ENTER(builder, mcl_none());
    if (!builder->has_virtual_registers)
        builder_fail(builder, "only NVPTX has image references");
    if ((unsigned)kind >= COUNT_OF(keys))
        builder_fail(builder, "expected MCL_TEXTURE, MCL_SURFACE or MCL_SAMPLER");
    ir_global *image = add_variable(builder, name, MCL_SPACE_GLOBAL, builder_parameter(builder, MCL_U64).type,
                                    IR_CONSTANT_UNDEFINED, NULL);
    builder_annotate(builder, image, slice_of(keys[kind]));
    return value_of(builder, image);
}

static ir_global *add_function(mcl_builder *b, const char *name, mcl_type result, const mcl_type *parameters,
                               size_t count) {
    arena *a = b->module->arena;
    if (count > MOST_PARAMETERS || (count && !parameters) || builder_is_bytes(result))
        builder_fail(b, "a function has a list of at most %d parameters, and a scalar result or none", MOST_PARAMETERS);
    ir_global *function = add_global(b, name, IR_GLOBAL_FUNCTION);
    function->result =
        result == MCL_VOID ? (ir_parameter){.type = arena_new(a, ir_type)} : builder_parameter(b, result);
    function->parameters = arena_alloc(a, count * sizeof *function->parameters);
    function->parameter_count = (uint32_t)count;
    mcl_type *types = arena_alloc(a, count * sizeof *types);
    for (size_t i = 0; i < count; i++)
        function->parameters[i] = builder_parameter(b, types[i] = parameters[i]);
    b->signatures.items[function->index] = (builder_signature){result, types, NULL};
    return function;
}

mcl_value mcl_function(mcl_builder *builder, const char *name, mcl_type result, const mcl_type *parameters,
                       size_t count) {
    BUILDER_ENTER(builder, mcl_none());
    return value_of(builder, add_function(builder, name, result, parameters, count));
}

mcl_value mcl_kernel(mcl_builder *builder, const char *name, const mcl_type *parameters, size_t count) {
    BUILDER_ENTER(builder, mcl_none());
    builder_end_body(builder);
    ir_global *kernel = add_function(builder, name, MCL_VOID, parameters, count);
    kernel->is_kernel = true;
    if (!builder->has_virtual_registers)
        builder_make_allocated_kernel(builder, kernel);
    builder_begin_body(builder, kernel);
    return value_of(builder, kernel);
}

static void set_attribute(mcl_builder *b, ir_global *function, slice key, slice value) {
    arena *a = b->module->arena;
    ir_attributes **attributes = &b->signatures.items[function->index].attributes;
    if (!*attributes) {
        function->attributes = *attributes = arena_new(a, ir_attributes);
        vector_push(a, &b->module->ir->attribute_sets, *attributes);
    }
    ir_attribute attribute = {arena_copy(a, key), arena_copy(a, value), DIAG_NOWHERE};
    const ir_attribute *earlier = ir_find_attribute(*attributes, key);
    if (earlier)
        (*attributes)->strings.items[earlier - (*attributes)->strings.items] = attribute;
    else
        vector_push(a, &(*attributes)->strings, attribute);
}

void mcl_set_attribute(mcl_builder *builder, mcl_value function, const char *key, const char *value) {
    BUILDER_ENTER(builder, BUILDER_NOTHING);
    if (!key || !value)
        builder_fail(builder, "an attribute has a key and a value");
    set_attribute(builder, builder_function(builder, function), slice_of(key), slice_of(value));
}
