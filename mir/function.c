// Making and editing functions.
#include "mir/function.h"

#include "support/number.h"

mir_function *mir_create_function(const mir_module *module, ir_global *global, arena *a, diag *d) {
    mir_function *function = arena_alloc(a, sizeof *function);
    *function = (mir_function){.module = module,
                               .tables = module->target->tables,
                               .global = global,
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
    diag_report(function->diag, DIAG_ERROR, ir_token_at(function->module->ir, position), format, arguments);
    va_end(arguments);
}

void mir_lay_out_stack(mir_function *function) {
    uint64_t size = 0;
    vector_for_each (object, &function->stack_objects) {
        size = number_align_up(size, object->alignment);
        object->offset = (int64_t)size;
        size = MIN(size + object->size, IR_LARGEST_OBJECT);
        function->stack_alignment = MAX(function->stack_alignment, object->alignment);
    }
    function->stack_size = number_align_up(size, function->stack_alignment);
}
