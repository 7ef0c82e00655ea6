// The handles of textures, surfaces and samplers. PTX wants the symbol itself in the instruction where there is one.
#include "nvptx/lower/function.h"

#include "mir/flow/ssa.h"

typedef struct tracer {
    lower_function *f;
    mir_value *values;
    const uint32_t *origins; // NULL outside SSA form
} tracer;

// OpenCL's driver binds an image parameter by name; under CUDA it is a value like any other.
static const mir_operand *image_parameter_loaded_by(const lower_function *f, const mir_instr *load) {
    const ir_global *function = f->mir->global;
    const uint8_t *images = nvptx_global_of(f->job, function)->parameter_images;
    const mir_operand *address = &load->operands[load->operand_count - 2], *offset = address + 1;
    if (!nvptx_module_of(f->job)->is_opencl || !images || !function->is_kernel ||
        address->kind != MIR_OPERAND_EXTERNAL || offset->kind != MIR_OPERAND_INTEGER || offset->integer)
        return NULL;
    int64_t index = nvptx_parameter_named(function, address->symbol->name);
    return index >= 0 && index < function->parameter_count && images[index] ? address : NULL;
}

static const mir_operand *symbol_behind(const tracer *t, uint32_t reg) {
    const mir_instr *source = t->values[t->origins[reg]].definition;
    unsigned role = source ? mir_role_of(t->f->mir, source) : MIR_ROLE_NONE;
    if (role == NVPTX_ROLE_IMAGE_HANDLE)
        return source->operands[1].kind == MIR_OPERAND_VIRTUAL ? NULL : &source->operands[1];
    return role == NVPTX_ROLE_LOAD && source->result_count == 1 ? image_parameter_loaded_by(t->f, source) : NULL;
}

// Takes away one use of a register, and with its last use the instructions that led to it.
static void release(const tracer *t, uint32_t reg) {
    while (--t->values[reg].use_count == 0) {
        mir_instr *definition = t->values[reg].definition;
        bool is_origin = t->origins[reg] == reg;
        reg = definition->operands[1].reg;
        mir_discard(definition);
        if (is_origin)
            break;
    }
}

static void trace(const tracer *t, mir_operand *handle) {
    const mir_operand *symbol = symbol_behind(t, handle->reg);
    if (symbol) {
        uint32_t reg = handle->reg;
        *handle = *symbol;
        release(t, reg);
    }
}

static void look_up(const lower_function *f, mir_operand *handle) {
    const mir_function *function = f->mir;
    if (handle->integer >= 0 && handle->integer < function->image_handles.count)
        *handle = function->image_handles.items[handle->integer];
    else
        mir_error(function, handle->position,
                  "an integer here is an index into the function's 'machineFunctionInfo: { imageHandles: [ ... ] }', "
                  "which has %u entries",
                  function->image_handles.count);
}

static bool is_handle(const mir_function *function, const mir_opcode *opcode, uint32_t index) {
    return index < opcode->operand_count &&
           mir_operand_type_of(function->tables, opcode, index)->flags & MIR_IS_IMAGE_HANDLE;
}

static bool has_two_handles(const mir_function *function, const mir_instr *instr) {
    return is_handle(function, mir_opcode_of(function, instr), instr->result_count + 1);
}

// A parameter that an instruction names as a handle is declared as the image itself, not as a pointer to one.
static void note_parameter(const lower_function *f, const mir_operand *handle) {
    const ir_global *function = f->mir->global;
    const uint8_t *images = nvptx_global_of(f->job, function)->parameter_images;
    int64_t index = nvptx_parameter_named(function, handle->symbol->name);
    if (index < 0 || index == function->parameter_count)
        return;
    if (!function->is_kernel || !images || !images[index])
        nvptx_refuse_at(
            f, handle->position,
            "'%.*s' is not an image or a sampler parameter of a kernel; !nvvm.annotations must say that it is one",
            DIAG_ARG(handle->symbol->name));
    nvptx_summary *summary = nvptx_summary_of(f);
    if (!summary->is_handle)
        summary->is_handle = arena_array(f->summary_arena, bool, function->parameter_count);
    summary->is_handle[index] = true;
}

static void check_handle(const lower_function *f, const mir_instr *instr, uint32_t index) {
    const mir_operand *handle = &instr->operands[index];
    if (handle->kind == MIR_OPERAND_EXTERNAL)
        note_parameter(f, handle);
    if (handle->kind == MIR_OPERAND_VIRTUAL && has_two_handles(f->mir, instr))
        mir_require_since(f->gate, f->mir->diag, SM(30), PTX(4, 3), ir_token_at(f->job->module->ir, handle->position),
                          "a handle in a register beside a sampler");
    if (handle->kind == MIR_OPERAND_GLOBAL && !nvptx_global_of(f->job, handle->symbol->global)->image)
        nvptx_refuse_at(f, handle->position,
                        "'@%.*s' is not a texture, surface or sampler; !nvvm.annotations must say that it is one",
                        DIAG_ARG(handle->symbol->name));

    unsigned format = nvptx_format_of(instr->opcode, index);
    bool needs_independent_mode =
        format == NVPTX_FORMAT_INDEPENDENT_SAMPLER ||
        (format == NVPTX_FORMAT_INDEPENDENT_SAMPLER_FROM_SM_90 && mir_gate_processor(&f->job->gate)->number >= SM(90));
    if (needs_independent_mode && !nvptx_module_of(f->job)->is_opencl)
        nvptx_refuse_at(f, handle->position,
                        "'%s' takes a separate sampler only in the independent texture mode (use "
                        "--triple=nvptx64-nvidia-nvcl, or the opcode's UNIFIED form)",
                        mir_opcode_name(f->mir->tables, instr->opcode));
}

void nvptx_resolve_image_handles(lower_function *f) {
    mir_function *function = f->mir;
    tracer t = {.f = f};
    if (function->is_ssa) {
        t.values = mir_find_values(function);
        t.origins = mir_find_origins(function, t.values, 1u << MIR_ROLE_COPY | 1u << NVPTX_ROLE_PROXY);
    }
    mir_for_each_block (block, function) {
        mir_for_each_instr (instr, block) {
            const mir_opcode *opcode = mir_opcode_of(function, instr);
            for (uint32_t i = opcode->result_count; i < opcode->operand_count; i++) {
                mir_operand *handle = &instr->operands[i];
                if (!is_handle(function, opcode, i))
                    continue;
                if (handle->kind == MIR_OPERAND_INTEGER)
                    look_up(f, handle);
                else if (mir_is_virtual_use(handle) && t.origins)
                    trace(&t, handle);
                check_handle(f, instr, i);
            }
        }
    }
}
