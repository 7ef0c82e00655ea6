// The declaration of one variable, with its initialiser.
#include "nvptx/module/module.h"

#include "lower/data.h"

enum { CONSTANT_BANK_SIZE = 64 << 10 };

// An OpenCL sampler's constant, as NVIDIA's front end packs it.
enum { SAMPLER_ADDRESS_MASK = 7, SAMPLER_IS_NORMALISED = 1 << 3, SAMPLER_FILTER_SHIFT = 4, SAMPLER_FILTER_MASK = 3 };

const char *nvptx_space_name(uint32_t space) {
    static const char names[][8] = {[NVPTX_SPACE_GLOBAL] = ".global",
                                    [NVPTX_SPACE_SHARED] = ".shared",
                                    [NVPTX_SPACE_CONSTANT] = ".const",
                                    [NVPTX_SPACE_LOCAL] = ".local"};
    return space < COUNT_OF(names) && names[space][0] ? names[space] : NULL;
}

const char *nvptx_image_type(nvptx_image image) {
    return image == NVPTX_TEXTURE ? ".texref" : image == NVPTX_SURFACE ? ".surfref" : ".samplerref";
}

bool nvptx_is_printed(const lower_job *job, const ir_global *variable) {
    const nvptx_global *facts = nvptx_global_of(job, variable);
    if (variable->kind != IR_GLOBAL_VARIABLE || variable->is_compiler_data || ir_is_reserved_name(variable->name) ||
        slice_starts(variable->name, "nvvm."))
        return false;
    return variable->linkage != IR_LINKAGE_PRIVATE || facts->is_used || facts->image;
}

// clang declares these as weak references to empty objects, which nothing defines, and unoptimised code passes their
// addresses around.
static bool is_cuda_builtin(const ir_global *variable) {
    return variable->type->size == 1 && slice_has_word(SLICE("threadIdx blockIdx blockDim gridDim"), variable->name);
}

static const char *linkage_of(const lower_job *job, const ir_global *variable) {
    switch (variable->linkage) {
    case IR_LINKAGE_EXTERNAL:
        return variable->is_defined ? ".visible " : ".extern ";
    case IR_LINKAGE_COMMON:
        return variable->address_space == NVPTX_SPACE_GLOBAL && nvptx_module_of(job)->version >= PTX(5, 0) ? ".common "
                                                                                                           : ".weak ";
    case IR_LINKAGE_WEAK:
    case IR_LINKAGE_AVAILABLE_EXTERNALLY:
        return ".weak ";
    case IR_LINKAGE_EXTERN_WEAK: // PTX has no weak reference, so the linker must find a definition
        return is_cuda_builtin(variable) ? "" : ".extern ";
    default:
        return nvptx_global_of(job, variable)->is_declared_ahead ? ".visible " : "";
    }
}

// Images

static void write_sampler_state(lower_job *job, const ir_global *variable) {
    static const char address_modes[][16] = {"wrap", "clamp_to_border", "clamp_to_edge", "wrap", "mirror"};
    buffer *out = job->frame;
    uint64_t state = *ir_constant_words(variable->initialiser);
    uint64_t address = state & SAMPLER_ADDRESS_MASK, filter = state >> SAMPLER_FILTER_SHIFT & SAMPLER_FILTER_MASK;
    if (address >= COUNT_OF(address_modes) || filter == 2)
        diag_fail(job->module->diag, (slice){variable->initialiser->where, 1}, "PTX has no sampler with this %s",
                  filter == 2 ? "filter, which is anisotropic" : "addressing mode");
    buffer_literal(out, " = {");
    for (int dimension = 0; dimension < 3; dimension++)
        buffer_printf(out, " addr_mode_%d = %s,", dimension, address_modes[address]);
    buffer_printf(out, " filter_mode = %s%s }", filter == 1 ? "linear" : "nearest",
                  state & SAMPLER_IS_NORMALISED ? "" : ", force_unnormalized_coords = 1");
}

static void write_image(lower_job *job, const ir_global *variable, nvptx_image image) {
    buffer_printf(job->frame, ".global %s %.*s", nvptx_image_type(image), SLICE_ARG(nvptx_name_of(job, variable)));
    if (image != NVPTX_SAMPLER)
        return;
    if (!nvptx_module_of(job)->is_opencl)
        nvptx_refuse(job, variable->where,
                     "a sampler needs the independent texture mode (use --triple=nvptx64-nvidia-nvcl)");
    if (variable->initialiser && variable->initialiser->kind == IR_CONSTANT_NUMBER)
        write_sampler_state(job, variable);
}

// Initialisers

static void check_address(const lower_job *job, const ir_global *variable, const mc_expr *expr) {
    mc_value value = mc_evaluate(expr);
    if (!value.symbol)
        return;
    const ir_global *target = job->module->ir->globals.items[value.symbol - job->symbols];
    const char *fault = NULL;
    if (ir_is_reserved_name(target->name))
        diag_fail(job->module->diag, variable->where, "'@%.*s' exists only for the compiler, and has no address",
                  DIAG_ARG(target->name));
    if (target->kind != IR_GLOBAL_VARIABLE)
        fault = value.addend ? "with an offset, which PTX doesn't allow for a function" : NULL;
    else if (!nvptx_global_of(job, target)->image && nvptx_space_of(target) != NVPTX_SPACE_GLOBAL &&
             target->address_space != NVPTX_SPACE_CONSTANT)
        fault = "though only variables in the global and constant spaces have addresses at load time";
    if (fault)
        nvptx_refuse(job, variable->where, "the initialiser of '@%.*s' holds the address of '@%.*s', %s",
                     DIAG_ARG(variable->name), DIAG_ARG(target->name), fault);
}

static uint64_t load_bytes(const lower_data *data, uint64_t offset, unsigned count) {
    uint64_t value = 0;
    for (unsigned i = 0; i < count && offset + i < data->bytes.count; i++)
        value |= (uint64_t)data->bytes.items[offset + i] << 8 * i;
    return value;
}

// Elements are `unit` bytes wide. An address that is wider than one is spread over several, as 0xFF00(address).
static void write_elements(buffer *out, const lower_data *data, uint64_t size, unsigned unit) {
    const lower_fixup *fixup = data->fixups.items;
    uint32_t fixups_left = data->fixups.count;
    buffer_literal(out, " = {");
    for (uint64_t offset = 0; offset < size; offset += unit) {
        buffer_write(out, offset ? SLICE(", ") : SLICE(""));
        if (!fixups_left || offset < fixup->offset) {
            buffer_unsigned(out, load_bytes(data, offset, unit));
            continue;
        }
        if (unit == 1)
            buffer_printf(out, "0xFF%.*s(", (int)(2 * (offset - fixup->offset)), "00000000000000");
        nvptx_write_expr(out, fixup->expr);
        buffer_string(out, unit == 1 ? ")" : "");
        if (offset + unit == fixup->offset + fixup->size) {
            fixup++;
            fixups_left--;
        }
    }
    buffer_char(out, '}');
}

// Whole pointers if every address fills one, and otherwise bytes.
static unsigned unit_for(lower_job *job, const ir_global *variable, const lower_data *data) {
    unsigned word = nvptx_module_of(job)->pointer_bits / 8;
    bool fills_words = data->fixups.count && variable->type->store_size % word == 0;
    vector_for_each (fixup, &data->fixups) {
        check_address(job, variable, fixup->expr);
        fills_words &= fixup->offset % word == 0 && fixup->size == word;
    }
    if (data->fixups.count && !fills_words)
        mir_require_since(&job->gate, job->module->diag, SM(20), PTX(7, 1), variable->where,
                          "an initialiser with an unaligned or narrowed address");
    return fills_words ? word : 1;
}

static void write_array(lower_job *job, const ir_global *variable, const lower_data *data, bool has_initialiser) {
    buffer *out = job->frame;
    uint64_t size = variable->type->store_size;
    unsigned unit = unit_for(job, variable, data);
    buffer_printf(out, " .%c%u %.*s", data->fixups.count ? 'u' : 'b', 8 * unit,
                  SLICE_ARG(nvptx_name_of(job, variable)));
    if (size)
        buffer_printf(out, "[%llu]", (unsigned long long)(size / unit));
    else if (!variable->is_defined)
        buffer_literal(out, "[]");
    if (has_initialiser && size)
        write_elements(out, data, data->fixups.count ? size : data->bytes.count, unit);
}

static void write_scalar(lower_job *job, const ir_global *variable, const mc_expr *value) {
    buffer *out = job->frame;
    const ir_type *type = variable->type;
    unsigned bits = (unsigned)number_power_of_two_above(MAX(type->bits, 8));
    bool is_plain_bits =
        type->kind == IR_TYPE_FLOAT ? bits == 16 : type->kind == IR_TYPE_POINTER && !variable->is_defined;
    char kind = is_plain_bits ? 'b' : type->kind == IR_TYPE_FLOAT ? 'f' : 'u';
    buffer_printf(out, " .%c%u %.*s", kind, bits, SLICE_ARG(nvptx_name_of(job, variable)));
    if (!value)
        return;
    buffer_literal(out, " = ");
    check_address(job, variable, value);
    uint64_t number = (uint64_t)mc_evaluate(value).addend;
    if (type->kind == IR_TYPE_FLOAT)
        nvptx_write_float(out, type->format, number);
    else if (variable->initialiser->kind != IR_CONSTANT_NUMBER)
        nvptx_write_expr(out, value);
    else // a type that had to be widened is extended with zeros
        buffer_signed(out, number_sign_extend(number, bits));
}

static bool has_initialiser(const lower_job *job, const ir_global *variable) {
    const ir_constant *c = variable->initialiser;
    if (!c || c->kind == IR_CONSTANT_ZERO || c->kind == IR_CONSTANT_UNDEFINED)
        return false;
    bool is_zero = c->kind == IR_CONSTANT_NUMBER;
    for (uint32_t i = 0; is_zero && i < (c->type->bits + 63) / 64; i++)
        is_zero = ir_constant_words(c)[i] == 0;
    if (!is_zero && nvptx_space_of(variable) != NVPTX_SPACE_GLOBAL && variable->address_space != NVPTX_SPACE_CONSTANT)
        diag_fail(job->module->diag, (slice){c->where, 1},
                  "'@%.*s' can't have an initial value: only the global and constant spaces are loaded",
                  DIAG_ARG(variable->name));
    return !is_zero;
}

static void write_typed_part(lower_job *job, const ir_global *variable) {
    const ir_type *type = variable->type;
    arena *a = nvptx_module_of(job)->variable_arena;
    arena_reset(a);
    bool is_initialised = has_initialiser(job, variable);
    lower_addresses addresses = {.module = job->module, .symbols = job->symbols};
    if (type->bits && type->bits <= 64) {
        lower_scalar value = is_initialised ? lower_initial_value(&addresses, variable, a) : (lower_scalar){0};
        // Only a whole address, in an integer of 32 or 64 bits, can be a scalar's value.
        bool is_address = value.expr && mc_evaluate(value.expr).symbol;
        if (!is_address || (type->kind != IR_TYPE_FLOAT && value.bits == type->bits && value.bits % 32 == 0)) {
            write_scalar(job, variable, value.expr);
            return;
        }
    }
    lower_data data = is_initialised ? lower_initial_data(&addresses, variable, a) : (lower_data){0};
    write_array(job, variable, &data, is_initialised);
}

static uint32_t alignment_of(const ir_global *variable) {
    return variable->alignment ? variable->alignment : MAX(variable->type->preferred_alignment, 1);
}

static void count_constant(lower_job *job, const ir_global *variable) {
    uint64_t *size = &nvptx_module_of(job)->constant_size;
    if (*size > CONSTANT_BANK_SIZE)
        return;
    *size = number_align_up(*size, alignment_of(variable)) + variable->type->store_size;
    if (*size > CONSTANT_BANK_SIZE)
        nvptx_refuse(
            job, variable->where,
            "the constant space holds %d bytes, and with this variable the module needs %llu; move it to addrspace(1)",
            CONSTANT_BANK_SIZE, (unsigned long long)*size);
}

static void write_data(lower_job *job, const ir_global *variable) {
    buffer *out = job->frame;
    const char *space = nvptx_space_name(nvptx_space_of(variable));
    if (!space)
        diag_fail(job->module->diag, variable->where,
                  "PTX has no variables in address space %u; use addrspace(1) for global "
                  "memory, 3 for shared or 4 for constant",
                  variable->address_space);
    if (variable->address_space == NVPTX_SPACE_LOCAL)
        nvptx_refuse(job, variable->where, "a variable outside a function can't be in the local space");
    buffer_string(out, space);
    if (nvptx_global_of(job, variable)->is_managed) {
        if (nvptx_space_of(variable) != NVPTX_SPACE_GLOBAL)
            nvptx_refuse(job, variable->where, "only a variable in the global space can be managed");
        mir_require_since(&job->gate, job->module->diag, SM(30), PTX(4, 0), variable->where, "a managed variable");
        buffer_literal(out, " .attribute(.managed)");
    }
    buffer_literal(out, " .align ");
    buffer_unsigned(out, alignment_of(variable));
    write_typed_part(job, variable);
}

void nvptx_write_variable(lower_job *job, const ir_global *variable) {
    nvptx_image image = nvptx_global_of(job, variable)->image;
    lower_note_origin(job, variable->where);
    buffer_string(job->frame, linkage_of(job, variable));
    if (image)
        write_image(job, variable, image);
    else
        write_data(job, variable);
    buffer_literal(job->frame, ";\n");
    if (variable->address_space == NVPTX_SPACE_CONSTANT && variable->is_defined)
        count_constant(job, variable);
}

// The type must be the definition's, which depends on the initialiser; so that is written too, and then cut off.
void nvptx_declare_variable(lower_job *job, const ir_global *variable) {
    buffer *out = job->frame;
    size_t start = out->size;
    lower_note_origin(job, variable->where);
    buffer_literal(out, ".extern ");
    write_data(job, variable);
    const char *initialiser = slice_find(slice_drop(buffer_slice(out), start), SLICE(" = "));
    if (initialiser)
        out->size = (size_t)(initialiser - out->data);
    buffer_literal(out, ";\n");
}
