// The PTX calling convention: how much room in the .param space each parameter and result takes. It is llc's and
// nvcc's, so that our functions link with theirs.
#include "nvptx/module/module.h"

#include <stdio.h>

enum {
    VECTOR_ALIGNMENT = 16, // lets the widest loads and stores move a parameter
    VARIADIC_ALIGNMENT = 8,
    SLOT_TEXT_SIZE = 64,
};

static bool is_passed_as_bytes(const ir_type *type, bool is_kernel) {
    return ir_type_has_elements(type) || type->bits >= 128 || (is_kernel && type->bits > 64) ||
           type->kind == IR_TYPE_WIDE_FLOAT || (type->kind == IR_TYPE_FLOAT && type->bits == 16);
}

bool nvptx_has_known_callers(const lower_job *job, const ir_global *function) {
    return function && !nvptx_module_of(job)->is_selected && ir_is_local(function) &&
           !nvptx_global_of(job, function)->is_address_taken;
}

nvptx_slot nvptx_slot_of(const lower_job *job, const ir_global *function, const ir_parameter *parameter) {
    const ir_type *type = parameter->by_value ? parameter->by_value : parameter->type;
    bool is_kernel = function && function->is_kernel;
    if (!parameter->by_value && !is_passed_as_bytes(type, is_kernel)) {
        // A kernel's scalars are widened to a type that PTX has; a device function's have at least 32 bits.
        uint32_t size = (uint32_t)number_power_of_two_above(MAX(type->bits, is_kernel ? 8 : 32)) / 8;
        return (nvptx_slot){.size = size, .alignment = size};
    }
    uint32_t alignment = MAX(MIN(type->alignment, NVPTX_LARGEST_PARAMETER_ALIGNMENT), parameter->alignment);
    if (parameter->stack_alignment && (is_kernel || !parameter->by_value))
        alignment = parameter->stack_alignment;
    else if (nvptx_has_known_callers(job, function))
        alignment = MAX(alignment, VECTOR_ALIGNMENT);
    return (nvptx_slot){MAX(type->size, 1), MAX(alignment, 1), .is_array = true}; // PTX has no array of no bytes
}

nvptx_slot nvptx_slot_at(const lower_job *job, const ir_global *function, uint32_t place) {
    if (place > function->parameter_count)
        return (nvptx_slot){NVPTX_ANY_SIZE, VARIADIC_ALIGNMENT, .is_array = true};
    return nvptx_slot_of(job, function,
                         place == NVPTX_RESULT_PLACE ? &function->result : &function->parameters[place - 1]);
}

static const char *describe(nvptx_slot slot, char text[static SLOT_TEXT_SIZE]) {
    if (!slot.is_array)
        snprintf(text, SLOT_TEXT_SIZE, "a scalar of %llu bits", 8 * (unsigned long long)slot.size);
    else if (slot.size == NVPTX_ANY_SIZE)
        snprintf(text, SLOT_TEXT_SIZE, "an array aligned to %u", slot.alignment);
    else
        snprintf(text, SLOT_TEXT_SIZE, "an array of %llu bytes aligned to %u", (unsigned long long)slot.size,
                 slot.alignment);
    return text;
}

void nvptx_report_misfit(diag *d, slice where, nvptx_slot given, nvptx_slot wanted, slice callee) {
    char given_text[SLOT_TEXT_SIZE], wanted_text[SLOT_TEXT_SIZE];
    diag_error(d, where, "this parameter is declared as %s, but for '%.*s' it must be %s", describe(given, given_text),
               DIAG_ARG(callee), describe(wanted, wanted_text));
}

void nvptx_check_passed(const lower_job *job, diag *d, const nvptx_passed *passed) {
    nvptx_slot wanted = nvptx_slot_at(job, passed->callee, passed->place);
    if (!nvptx_slot_fits(passed->slot, wanted))
        nvptx_report_misfit(d, ir_token_at(job->module->ir, passed->position), passed->slot, wanted,
                            passed->callee->name);
}
