// Making and editing functions.
#include "mir/function.h"

#include "support/number.h"
#include "support/table/sort.h"

mir_function *mir_create_function(const mir_module *module, ir_global *global, arena *a, diag *d) {
    mir_function *function = arena_alloc(a, sizeof *function);
    *function = (mir_function){.module = module,
                               .tables = module->target->tables,
                               .global = global,
                               .subprogram = global->subprogram,
                               .arena = a,
                               .diag = d,
                               .stack_alignment = 1};
    return function;
}

mir_block *mir_create_block(mir_function *function, uint32_t number, uint32_t position) {
    mir_block *block = arena_alloc(function->arena, sizeof *block);
    *block = (mir_block){.number = number, .position = position};
    return block;
}

void mir_place_block(mir_function *function, mir_block *block) {
    block->is_placed = true;
    block->index = function->blocks.count;
    vector_push(function->arena, &function->blocks, block);
}

void mir_error(const mir_function *function, uint32_t position, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    ir_report(function->global, function->diag, position, format, arguments);
    va_end(arguments);
}

static bool starts_before(const void *a, const void *b) {
    return ((const mir_stack_object *)a)->offset < ((const mir_stack_object *)b)->offset;
}

// Gives the room before the first of them.
static uint64_t check_placed_objects(const mir_function *function) {
    VECTOR(mir_stack_object) placed = {0};
    vector_for_each (object, &function->stack_objects)
        if (!object->lacks_offset && object->size)
            vector_push(function->arena, &placed, *object);
    sort_vector(function->arena, &placed, starts_before);
    uint64_t end = 0;
    vector_for_each (object, &placed) {
        uint64_t offset = (uint64_t)object->offset;
        if (offset > function->stack_size || object->size > function->stack_size - offset)
            mir_error(function, object->position,
                      "this stack object doesn't lie inside the frame, whose stackSize is %llu",
                      (unsigned long long)function->stack_size);
        else if (offset < end)
            mir_error(function, object->position, "this stack object overlaps another, which ends at offset %llu",
                      (unsigned long long)end);
        else if (offset % object->alignment)
            mir_error(function, object->position, "this stack object's offset is not a multiple of its alignment");
        else
            end = offset + object->size;
    }
    return placed.count ? (uint64_t)placed.items->offset : function->stack_size;
}

void mir_lay_out_stack(mir_function *function) {
    uint64_t given = function->stack_size, size = given;
    uint64_t first_gap = given ? check_placed_objects(function) : 0;
    vector_for_each (object, &function->stack_objects) {
        function->stack_alignment = MAX(function->stack_alignment, object->alignment);
        if (given && !object->lacks_offset)
            continue;
        if (given && object->size <= first_gap) {
            first_gap = object->size ? 0 : first_gap;
            continue;
        }
        size = number_align_up(size, object->alignment);
        object->offset = (int64_t)size;
        size = MIN(size + object->size, IR_LARGEST_OBJECT);
    }
    if (size != given)
        function->stack_size = number_align_up(size, function->stack_alignment);
}
