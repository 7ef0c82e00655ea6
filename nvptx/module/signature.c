// The heads of functions and kernels: linkage, result and parameters, as the PTX calling convention lays them out.
#include "nvptx/module/module.h"

enum {
    SMALL_PARAMETER_SPACE = 4352, // a kernel's, before PTX 8.1 and sm_70
    LARGE_PARAMETER_SPACE = 32764,
};

typedef struct signature {
    const lower_job *job;
    buffer *out;
    mir_gate *gate;
    diag *diag;
    const ir_global *function;
    uint64_t size; // of the parameters so far
} signature;

// As nvptx_refuse.
#define refuse(s, where, ...) ((s)->gate->is_checked ? diag_error((s)->diag, where, __VA_ARGS__) : (void)0)

static void write_kernel_pointer(const signature *s, const ir_parameter *parameter) {
    const char *space = nvptx_space_name(parameter->type->address_space);
    buffer_string(s->out, parameter->type->bits == 64 ? ".u64 .ptr " : ".u32 .ptr ");
    if (space) {
        buffer_string(s->out, space);
        buffer_char(s->out, ' ');
    }
    buffer_literal(s->out, ".align ");
    buffer_unsigned(s->out, MAX(parameter->alignment, 1));
}

// A kernel's scalars keep their kind of type; a device function's are plain bits.
static void write_scalar(const signature *s, const ir_parameter *parameter, uint64_t bits) {
    if (bits == 128)
        mir_require_since(s->gate, s->diag, SM(70), PTX(8, 3), parameter->where, "a parameter of more than 64 bits");
    buffer_string(s->out, !s->function->is_kernel ? ".b" : parameter->type->kind == IR_TYPE_FLOAT ? ".f" : ".u");
    buffer_unsigned(s->out, bits);
}

static void write_array(const signature *s, const ir_parameter *parameter, const ir_type *type, uint32_t alignment) {
    if (!s->function->is_kernel && alignment > NVPTX_LARGEST_PARAMETER_ALIGNMENT)
        refuse(s, parameter->where,
               "a device function's parameter is aligned to at most %d bytes, not %u; pass a pointer instead",
               NVPTX_LARGEST_PARAMETER_ALIGNMENT, alignment);
    if (s->function->is_kernel && !type->size) // a byte for it would move the others from where the host puts them
        refuse(s, parameter->where, "a kernel can't have a parameter of no bytes; leave it out");
    buffer_literal(s->out, ".align ");
    buffer_unsigned(s->out, alignment);
    buffer_literal(s->out, " .b8 ");
}

static bool is_named_as_handle(const signature *s, const ir_parameter *parameter) {
    uint32_t place = nvptx_global_of(s->job, s->function)->place;
    const nvptx_summary *summary = place ? s->job->fragments[place - 1].target_summary : NULL;
    return summary && summary->is_handle && summary->is_handle[parameter - s->function->parameters];
}

// Writes what comes before the name, and gives the slot.
static nvptx_slot write_type(signature *s, const ir_parameter *parameter, nvptx_image image) {
    const ir_type *type = parameter->by_value ? parameter->by_value : parameter->type;
    bool is_kernel = s->function->is_kernel;
    nvptx_slot slot = nvptx_slot_of(s->job, s->function, parameter);
    buffer_literal(s->out, ".param ");
    if (!type->is_laid_out) {
        diag_error(s->diag, parameter->where, "PTX can't pass a value of this type, which has no size");
    } else if (image && is_kernel) {
        buffer_string(s->out, is_named_as_handle(s, parameter) ? "" : ".u64 .ptr ");
        buffer_string(s->out, nvptx_image_type(image));
        slot = (nvptx_slot){.size = sizeof(uint64_t), .alignment = sizeof(uint64_t)};
    } else if (slot.is_array) {
        write_array(s, parameter, type, slot.alignment);
    } else if (type->kind == IR_TYPE_POINTER && is_kernel) {
        write_kernel_pointer(s, parameter);
    } else {
        write_scalar(s, parameter, 8 * slot.size);
    }
    if (!slot.is_array)
        buffer_char(s->out, ' ');
    s->size = MIN(number_align_up(s->size, slot.alignment) + slot.size, IR_LARGEST_OBJECT);
    return slot;
}

static void write_size(buffer *out, nvptx_slot slot) {
    if (slot.is_array) {
        buffer_char(out, '[');
        buffer_unsigned(out, slot.size);
        buffer_char(out, ']');
    }
}

static void write_result(signature *s) {
    const ir_parameter *result = &s->function->result;
    if (result->type->kind == IR_TYPE_VOID)
        return;
    if (s->function->is_kernel) {
        refuse(s, result->where, "a kernel returns void");
        return;
    }
    buffer_char(s->out, '(');
    nvptx_slot slot = write_type(s, result, NVPTX_NOT_AN_IMAGE);
    nvptx_write_local_name(s->job, s->out, SLICE("func_retval"), 0);
    write_size(s->out, slot);
    buffer_literal(s->out, ") ");
}

static void write_parameters(signature *s) {
    const ir_global *function = s->function;
    const uint8_t *images = nvptx_global_of(s->job, function)->parameter_images;
    buffer_char(s->out, '(');
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        buffer_write(s->out, i ? SLICE(",\n\t") : SLICE("\n\t"));
        nvptx_slot slot = write_type(s, &function->parameters[i], images ? images[i] : NVPTX_NOT_AN_IMAGE);
        nvptx_write_parameter_name(s->job, s->out, function, i);
        write_size(s->out, slot);
    }
    if (function->is_variadic) {
        if (function->is_kernel)
            refuse(s, function->where, "a kernel can't be variadic");
        buffer_printf(s->out, "%s\n\t.param .align 8 .b8 ", function->parameter_count ? "," : "");
        nvptx_write_parameter_name(s->job, s->out, function, function->parameter_count);
        buffer_literal(s->out, "[]");
        mir_require_since(s->gate, s->diag, SM(30), PTX(6, 0), function->where, "a variadic function");
    }
    buffer_string(s->out, function->parameter_count || function->is_variadic ? "\n)\n" : ")\n");
}

static void check_parameter_space(const signature *s) {
    if (s->size > LARGE_PARAMETER_SPACE)
        refuse(s, s->function->where, "a kernel's parameters take at most %d bytes, and these take %llu",
               LARGE_PARAMETER_SPACE, (unsigned long long)s->size);
    else if (s->size > SMALL_PARAMETER_SPACE)
        mir_require_since(s->gate, s->diag, SM(70), PTX(8, 1), s->function->where,
                          "a kernel with more than 4352 bytes of parameters");
}

static const char *linkage_of(const lower_job *job, const ir_global *function) {
    if (nvptx_module_of(job)->is_opencl || ir_is_local(function))
        return "";
    if (function->linkage != IR_LINKAGE_EXTERNAL && function->linkage != IR_LINKAGE_EXTERN_WEAK)
        return ".weak ";
    return function->is_defined ? ".visible " : ".extern ";
}

static bool can_say_noreturn(const lower_job *job, const ir_global *function) {
    return function->attributes->is_noreturn && function->result.type->kind == IR_TYPE_VOID &&
           nvptx_module_of(job)->version >= PTX(6, 4) && mir_gate_processor(&job->gate)->number >= SM(30);
}

static void write_head(signature *s, slice name) {
    buffer_string(s->out, linkage_of(s->job, s->function));
    buffer_write(s->out, s->function->is_kernel ? SLICE(".entry ") : SLICE(".func "));
    write_result(s);
    buffer_write(s->out, name);
    write_parameters(s);
}

void nvptx_write_signature(lower_job *job, const ir_global *function, slice name, bool is_definition) {
    signature s = {job, job->frame, &job->gate, job->module->diag, function, 0};
    lower_note_origin(job, function->where);
    write_head(&s, name);
    if (function->is_kernel && is_definition) {
        check_parameter_space(&s);
        nvptx_write_bounds(job, function);
    } else if (!function->is_kernel && can_say_noreturn(job, function)) {
        buffer_literal(s.out, ".noreturn\n");
    }
}

// A kernel's bounds and `.noreturn` depend on the module's version, and the slots of llc's local functions on whether
// any function takes their addresses.
bool nvptx_has_early_signature(const lower_job *job, const ir_global *function) {
    return !function->is_kernel && !function->attributes->is_noreturn && !job->options.wants_origins &&
           (nvptx_module_of(job)->is_selected || !ir_is_local(function));
}

void nvptx_write_early_signature(const lower_function *f) {
    const ir_global *function = f->mir->global;
    write_head(&(signature){f->job, f->writer.out, f->gate, f->mir->diag, function, 0},
               nvptx_name_of(f->job, function));
}
