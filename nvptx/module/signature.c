// The heads of functions and kernels: linkage, result and parameters, as the PTX calling convention lays them out.
#include "nvptx/module/module.h"

enum {
    LARGEST_PARAMETER_ALIGNMENT = 128,
    VECTOR_ALIGNMENT = 16,        // lets the widest loads and stores move a parameter
    SMALL_PARAMETER_SPACE = 4352, // a kernel's, before PTX 8.1 and sm_70
    LARGE_PARAMETER_SPACE = 32764,
};

typedef struct signature {
    lower_job *job;
    buffer *out;
    const ir_global *function;
    uint64_t size; // of the parameters so far
} signature;

static bool is_passed_as_bytes(const ir_type *type) {
    return ir_type_has_elements(type) || type->bits >= 128 || type->kind == IR_TYPE_WIDE_FLOAT ||
           (type->kind == IR_TYPE_FLOAT && type->bits == 16);
}

// Where every caller is known to be in this module, llc gives aggregates more alignment than their types ask for.
static uint32_t alignment_as_bytes(const signature *s, const ir_parameter *parameter, const ir_type *type) {
    if (parameter->stack_alignment && (s->function->is_kernel || !parameter->by_value))
        return parameter->stack_alignment;
    uint32_t alignment = MIN(type->alignment, LARGEST_PARAMETER_ALIGNMENT);
    if (ir_is_local(s->function) && !nvptx_global_of(s->job, s->function)->is_address_taken)
        alignment = MAX(alignment, VECTOR_ALIGNMENT);
    return MAX(alignment, parameter->alignment);
}

static void count(signature *s, uint64_t size, uint32_t alignment) {
    s->size = MIN(number_align_up(s->size, alignment) + size, IR_LARGEST_OBJECT);
}

static void write_kernel_pointer(signature *s, const ir_parameter *parameter) {
    const ir_type *type = parameter->type;
    const char *space = nvptx_space_name(type->address_space);
    buffer_string(s->out, type->bits == 64 ? ".u64 .ptr " : ".u32 .ptr ");
    if (space) {
        buffer_string(s->out, space);
        buffer_char(s->out, ' ');
    }
    buffer_literal(s->out, ".align ");
    buffer_unsigned(s->out, MAX(parameter->alignment, 1));
    count(s, type->size, type->alignment);
}

// A kernel's scalars keep their type, widened to one that PTX has; a device function's are at least 32 plain bits.
static void write_scalar(signature *s, const ir_parameter *parameter, unsigned bits) {
    bool is_kernel = s->function->is_kernel;
    bits = (unsigned)number_power_of_two_above(MAX(bits, is_kernel ? 8 : 32));
    if (bits == 128)
        mir_require_since(&s->job->gate, s->job->module->diag, SM(70), PTX(8, 3), parameter->where,
                          "a parameter of more than 64 bits");
    buffer_string(s->out, !is_kernel ? ".b" : parameter->type->kind == IR_TYPE_FLOAT ? ".f" : ".u");
    buffer_unsigned(s->out, bits);
    count(s, bits / 8, bits / 8);
}

static bool is_named_as_handle(const signature *s, const ir_parameter *parameter) {
    uint32_t place = nvptx_global_of(s->job, s->function)->place;
    const bool *is_handle = place ? s->job->fragments[place - 1].target_summary : NULL;
    return is_handle && is_handle[parameter - s->function->parameters];
}

// Writes what comes before the name. Gives the type whose size follows the name in brackets, if there is one.
static const ir_type *write_type(signature *s, const ir_parameter *parameter, nvptx_image image) {
    const ir_type *type = parameter->by_value ? parameter->by_value : parameter->type;
    bool is_kernel = s->function->is_kernel;
    buffer_literal(s->out, ".param ");
    if (!type->is_laid_out) {
        diag_error(s->job->module->diag, parameter->where, "PTX can't pass a value of this type, which has no size");
    } else if (image && is_kernel) {
        buffer_string(s->out, is_named_as_handle(s, parameter) ? "" : ".u64 .ptr ");
        buffer_string(s->out, nvptx_image_type(image));
        count(s, sizeof(uint64_t), sizeof(uint64_t));
    } else if (parameter->by_value || is_passed_as_bytes(type) || (is_kernel && type->bits > 64)) {
        uint32_t alignment = alignment_as_bytes(s, parameter, type);
        buffer_literal(s->out, ".align ");
        buffer_unsigned(s->out, alignment);
        buffer_literal(s->out, " .b8 ");
        count(s, type->size, alignment);
        return type;
    } else if (type->kind == IR_TYPE_POINTER && is_kernel) {
        write_kernel_pointer(s, parameter);
    } else {
        // A pointer is returned at the generic width, whatever its space.
        bool is_returned_pointer = type->kind == IR_TYPE_POINTER && parameter == &s->function->result;
        write_scalar(s, parameter, is_returned_pointer ? nvptx_module_of(s->job)->pointer_bits : type->bits);
    }
    buffer_char(s->out, ' ');
    return NULL;
}

static void write_size(buffer *out, const ir_type *type) {
    if (type) {
        buffer_char(out, '[');
        buffer_unsigned(out, type->size);
        buffer_char(out, ']');
    }
}

static void write_result(signature *s) {
    const ir_parameter *result = &s->function->result;
    if (result->type->kind == IR_TYPE_VOID)
        return;
    if (s->function->is_kernel) {
        nvptx_refuse(s->job, result->where, "a kernel returns void");
        return;
    }
    buffer_char(s->out, '(');
    const ir_type *bytes = write_type(s, result, NVPTX_NOT_AN_IMAGE);
    if (bytes && !bytes->size)
        nvptx_refuse(s->job, result->where, "PTX can't return a value of no bytes; make the function void");
    nvptx_write_local_name(s->job, s->out, SLICE("func_retval"), 0);
    write_size(s->out, bytes);
    buffer_literal(s->out, ") ");
}

static void write_parameters(signature *s) {
    const ir_global *function = s->function;
    const uint8_t *images = nvptx_global_of(s->job, function)->parameter_images;
    buffer_char(s->out, '(');
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        buffer_write(s->out, i ? SLICE(",\n\t") : SLICE("\n\t"));
        const ir_type *bytes = write_type(s, &function->parameters[i], images ? images[i] : NVPTX_NOT_AN_IMAGE);
        nvptx_write_parameter_name(s->job, s->out, function, i);
        write_size(s->out, bytes);
    }
    if (function->is_variadic) {
        buffer_printf(s->out, "%s\n\t.param .align 8 .b8 ", function->parameter_count ? "," : "");
        nvptx_write_parameter_name(s->job, s->out, function, function->parameter_count);
        buffer_literal(s->out, "[]");
        mir_require_since(&s->job->gate, s->job->module->diag, SM(30), PTX(6, 0), function->where,
                          "a variadic function");
    }
    buffer_string(s->out, function->parameter_count || function->is_variadic ? "\n)\n" : ")\n");
}

static void check_parameter_space(const signature *s) {
    if (s->size > LARGE_PARAMETER_SPACE)
        nvptx_refuse(s->job, s->function->where, "a kernel's parameters take at most %d bytes, and these take %llu",
                     LARGE_PARAMETER_SPACE, (unsigned long long)s->size);
    else if (s->size > SMALL_PARAMETER_SPACE)
        mir_require_since(&s->job->gate, s->job->module->diag, SM(70), PTX(8, 1), s->function->where,
                          "a kernel with more than 4352 bytes of parameters");
}

static const char *linkage_of(const lower_job *job, const ir_global *function) {
    if (nvptx_module_of(job)->is_opencl || ir_is_local(function))
        return "";
    if (function->linkage != IR_LINKAGE_EXTERNAL)
        return ".weak ";
    return function->is_defined ? ".visible " : ".extern ";
}

static bool can_say_noreturn(const lower_job *job, const ir_global *function) {
    return function->attributes->is_noreturn && function->result.type->kind == IR_TYPE_VOID &&
           nvptx_module_of(job)->version >= PTX(6, 4) && mir_gate_processor(&job->gate)->number >= SM(30);
}

void nvptx_write_signature(lower_job *job, const ir_global *function, slice name, bool is_definition) {
    signature s = {job, job->frame, function, 0};
    lower_note_origin(job, function->where);
    buffer_string(s.out, linkage_of(job, function));
    buffer_write(s.out, function->is_kernel ? SLICE(".entry ") : SLICE(".func "));
    write_result(&s);
    buffer_write(s.out, name);
    write_parameters(&s);
    if (function->is_kernel && is_definition) {
        check_parameter_space(&s);
        nvptx_write_bounds(job, function);
    } else if (!function->is_kernel && can_say_noreturn(job, function)) {
        buffer_literal(s.out, ".noreturn\n");
    }
}
