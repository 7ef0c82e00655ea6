// The frame: one local array, the depot, whose address is in $vrframelocal and, as a generic one, in $vrframe.
#include "nvptx/lower/function.h"

enum {
    GENERIC_REGISTERS = 1 << NVPTX_VRFrame32 | 1 << NVPTX_VRFrame64,
    LOCAL_REGISTERS = 1 << NVPTX_VRFrameLocal32 | 1 << NVPTX_VRFrameLocal64,
};

typedef struct frame {
    lower_function *f;
    bool is_wide;
} frame;

static mir_operand frame_register(const frame *fr, bool is_local, uint8_t flags) {
    uint32_t generic = fr->is_wide ? NVPTX_VRFrame64 : NVPTX_VRFrame32;
    uint32_t local = fr->is_wide ? NVPTX_VRFrameLocal64 : NVPTX_VRFrameLocal32;
    return (mir_operand){.kind = MIR_OPERAND_PHYSICAL, .flags = flags, .reg = is_local ? local : generic};
}

// An object is reached through the generic address, unless a load or a store says that its space is the local one.
static void place_stack_operand(const frame *fr, const mir_instr *instr, mir_operand *object) {
    mir_function *function = fr->f->mir;
    unsigned role = mir_role_of(function, instr);
    uint32_t index = (uint32_t)(object - instr->operands), position = object->position;
    bool has_offset =
        index + 1 < instr->operand_count && object[1].kind == MIR_OPERAND_INTEGER &&
        (role == NVPTX_ROLE_OFFSET_ADDRESS || nvptx_format_of(instr->opcode, index) == NVPTX_FORMAT_ADDRESS);
    int64_t space = NVPTX_SPACE_GENERIC, offset;
    if (has_offset && (role == NVPTX_ROLE_LOAD || role == NVPTX_ROLE_STORE))
        space = object[role == NVPTX_ROLE_LOAD ? NVPTX_LOAD_SPACE : NVPTX_STORE_SPACE].integer;

    if (!has_offset)
        mir_error(function, position, "a stack object can't stand here; take its address with LEA_ADDRi%s",
                  fr->is_wide ? "64" : "");
    else if (space != NVPTX_SPACE_GENERIC && space != NVPTX_SPACE_LOCAL)
        mir_error(function, position,
                  "a stack object is in the local space, which is reached as 0 (generic) or 5 (local)");
    else if (__builtin_add_overflow(object[1].integer, function->stack_objects.items[object->stack_object].offset,
                                    &offset) ||
             offset != (int32_t)offset)
        mir_error(function, position, "this object's offset in the frame doesn't fit in 32 bits");
    else
        object[1].integer = offset;
    *object = frame_register(fr, space == NVPTX_SPACE_LOCAL, 0);
    object->position = position;
    function->physical_reads |= (uint64_t)1 << object->reg;
}

static void place_stack_operands(const frame *fr) {
    mir_for_each_block (block, fr->f->mir)
        mir_for_each_instr (instr, block)
            for (uint32_t i = 0; i < instr->operand_count; i++)
                if (instr->operands[i].kind == MIR_OPERAND_STACK && !mir_is_meta(fr->f->mir, instr))
                    place_stack_operand(fr, instr, &instr->operands[i]);
}

static mir_instr *insert_at_entry(const frame *fr, mir_instr *previous, unsigned opcode, mir_operand result,
                                  mir_operand source) {
    mir_function *function = fr->f->mir;
    mir_block *entry = function->blocks.items[0];
    mir_instr *instr = mir_create_instr(function, opcode, 2);
    instr->position = function->position;
    instr->operands[0] = result;
    instr->operands[1] = source;
    mir_insert_after(entry, previous, instr);
    if (entry->before_first_branch == previous)
        entry->before_first_branch = instr;
    return instr;
}

// Sets whichever frame register is used but never set. Setting the local one again does no harm.
static void insert_prologue(const frame *fr, bool has_depot_address) {
    bool needs_generic =
        fr->f->mir->physical_reads & GENERIC_REGISTERS && !(fr->f->mir->physical_writes & GENERIC_REGISTERS);
    if (has_depot_address && !needs_generic)
        return;
    mir_instr *depot = insert_at_entry(fr, NULL, fr->is_wide ? NVPTX_MOV_DEPOT_ADDR_64 : NVPTX_MOV_DEPOT_ADDR,
                                       frame_register(fr, true, MIR_OPERAND_IS_DEF), mir_integer(fr->f->number));
    if (needs_generic)
        insert_at_entry(fr, depot, fr->is_wide ? NVPTX_cvta_local_64 : NVPTX_cvta_local,
                        frame_register(fr, false, MIR_OPERAND_IS_DEF), frame_register(fr, true, 0));
}

static COLD uint32_t first_frame_use(const mir_function *function) {
    mir_for_each_block (block, function)
        mir_for_each_instr (instr, block)
            for (const mir_operand *operand = instr->operands; operand != instr->operands + instr->operand_count;
                 operand++)
                if (operand->kind == MIR_OPERAND_PHYSICAL && operand->reg <= NVPTX_VRFrameLocal64)
                    return operand->position;
    return function->position;
}

void nvptx_lower_frame(lower_function *f) {
    mir_function *function = f->mir;
    bool has_depot_address = mir_has_role(function, NVPTX_ROLE_DEPOT);
    bool has_stack_operands = mir_has_operand_kind(function, MIR_OPERAND_STACK);
    bool has_frame_registers =
        (function->physical_reads | function->physical_writes) & (GENERIC_REGISTERS | LOCAL_REGISTERS);
    if (!has_depot_address && !has_stack_operands && !has_frame_registers)
        return;
    mir_lay_out_stack(function);
    frame fr = {f, nvptx_module_of(f->job)->pointer_bits == 64};
    if (has_stack_operands)
        place_stack_operands(&fr);
    if (!function->stack_size && !function->stack_objects.count)
        nvptx_refuse_at(f, first_frame_use(function),
                        "the function uses its frame, but has no 'stack:' objects and no 'stackSize:'");
    else if (!function->stack_size)
        function->stack_size = function->stack_alignment; // objects of no size still have an address
    insert_prologue(&fr, has_depot_address);
}
