// A function's body as text: its depot, its registers, and its blocks of instructions.
#include "nvptx/function/function.h"

#include "mir/cfg.h"
#include "nvptx/opcodes.h"

enum { CLASS_COUNT = NVPTX_ClassB128 + 1 };

static void write_depot(const lower_function *f) {
    buffer *out = f->writer.out;
    if (!f->mir->stack_size)
        return;
    buffer_literal(out, "\t.local .align ");
    buffer_unsigned(out, f->mir->stack_alignment);
    buffer_literal(out, " .b8 \t");
    nvptx_write_local_name(f->job, out, SLICE("__local_depot"), f->number);
    buffer_char(out, '[');
    buffer_unsigned(out, f->mir->stack_size);
    buffer_string(out, nvptx_module_of(f->job)->pointer_bits == 64 ? "];\n\t.reg .b64 \t%SP;\n\t.reg .b64 \t%SPL;\n"
                                                                   : "];\n\t.reg .b32 \t%SP;\n\t.reg .b32 \t%SPL;\n");
}

static COLD uint32_t first_mention_in(const mir_function *function, unsigned class_index) {
    const mir_register *reg = function->registers.items;
    while (reg->class_index != class_index || !reg->mentions)
        reg++;
    return reg->position;
}

// Numbers run from 1 in each class, over the registers that the body mentions. A damaged function has some of no class.
static void number_registers(lower_function *f, uint32_t counts[static MIR_NO_CLASS + 1]) {
    const mir_function *function = f->mir;
    const mir_register *registers = function->registers.items;
    mc_register *encoded = arena_alloc(function->arena, function->registers.count * sizeof *encoded);
    for (uint32_t i = 0, count = function->registers.count; i < count; i++) {
        unsigned class_index = registers[i].class_index;
        counts[class_index] += registers[i].mentions != 0;
        encoded[i] = class_index == MIR_NO_CLASS ? 0 : mc_virtual_register(class_index, counts[class_index]);
    }
    f->registers = encoded;

    for (unsigned i = 0; i < CLASS_COUNT; i++)
        if (counts[i] > MC_LAST_REGISTER_NUMBER)
            diag_fail(function->diag, mir_token_at(function->module, function->position),
                      "a function has at most %d registers of one class", MC_LAST_REGISTER_NUMBER);
    if (counts[NVPTX_ClassB128])
        mir_require_since(&f->fragment->gate, function->diag, 70, 83,
                          mir_token_at(function->module, first_mention_in(function, NVPTX_ClassB128)),
                          "a b128 register");
}

static void write_registers(lower_function *f) {
    uint32_t counts[MIR_NO_CLASS + 1] = {0};
    number_registers(f, counts);
    buffer *out = f->writer.out;
    for (unsigned i = 0; i < CLASS_COUNT; i++) {
        if (!counts[i])
            continue;
        buffer_literal(out, "\t.reg ");
        buffer_write(out, emit_table_text(&nvptx_mc_tables, nvptx_mc_tables.classes[i].type));
        buffer_literal(out, " \t");
        buffer_write(out, emit_table_text(&nvptx_mc_tables, nvptx_mc_tables.classes[i].prefix));
        buffer_char(out, '<');
        buffer_unsigned(out, counts[i] + 1);
        buffer_literal(out, ">;\n");
    }
}

static void write_copy(lower_function *f, const mir_instr *copy) {
    static const uint16_t moves[CLASS_COUNT] = {
        [NVPTX_ClassB1] = NVPTX_MOV_B1_r,    [NVPTX_ClassB16] = NVPTX_MOV_B16_r, [NVPTX_ClassB32] = NVPTX_MOV_B32_r,
        [NVPTX_ClassB64] = NVPTX_MOV_B64_r,  [NVPTX_ClassF32] = NVPTX_MOV_B32_r, [NVPTX_ClassF64] = NVPTX_MOV_B64_r,
        [NVPTX_ClassB128] = NVPTX_MOV_B128_r};
    unsigned class_index = mir_class_of(f->mir, &copy->operands[0]);
    mc_inst move = lower_instr(f, copy, false);
    if (class_index == MIR_NO_CLASS || move.operands[0].reg == move.operands[1].reg)
        return;
    move.opcode = moves[class_index];
    emit_instruction(&f->writer, &move);
}

// Gives whether the instruction is still to be written by its syntax.
static NOINLINE bool write_by_role(nvptx_function *n, mir_instr *instr, unsigned role) {
    switch (role) {
    case MIR_ROLE_COPY:
        write_copy(n->base, instr);
        return false;
    case MIR_ROLE_INLINE_ASM:
        lower_inline_asm(n->base, instr);
        return false;
    case NVPTX_ROLE_PROTOTYPE:
        nvptx_write_prototype(n, instr);
        return false;
    case NVPTX_ROLE_LOAD:
    case NVPTX_ROLE_STORE:
        nvptx_check_access(n->base, instr, role == NVPTX_ROLE_STORE);
        return true;
    case NVPTX_ROLE_ONE_BLOCK:
    case NVPTX_ROLE_BLOCK_PAIR:
        nvptx_check_block_group(n, instr);
        return true;
    case MIR_ROLE_PHI: // in a damaged function
    case MIR_ROLE_IMPLICIT_DEF:
    case MIR_ROLE_DEBUG:
    case MIR_ROLE_MARKER:
        return false;
    default:
        return nvptx_follow_scopes(n, instr, role);
    }
}

// What comes before an instruction. Gives whether the instruction itself is to be written.
static NOINLINE bool write_preamble(nvptx_function *n, const mir_block *block, const mir_instr *instr) {
    if (instr->is_invalid)
        return false;
    if (n->base->job->options.wants_origins)
        lower_add_mark(n->base, LOWER_MARK_ORIGIN, instr->position);
    if (n->lines.is_on && !n->table) // a .loc can't stand inside the list of a branch table
        nvptx_write_line(n, block, instr);
    return true;
}

static void write_block(nvptx_function *n, const mir_block *block) {
    lower_function *f = n->base;
    if (block->is_branch_target) {
        emit_operand(&f->writer, &(mc_operand){.kind = MC_OPERAND_LABEL, .label = block->number});
        buffer_literal(f->writer.out, ":\n");
    }
    if (block->must_not_be_unrolled)
        buffer_literal(f->writer.out, "\t.pragma \"nounroll\";\n");

    const mir_opcode *opcodes = f->mir->tables->opcodes;
    bool has_preambles = f->mir->is_damaged || f->job->options.wants_origins || n->lines.is_on;
    mir_for_each_instr (instr, block) {
        if (UNLIKELY(has_preambles) && !write_preamble(n, block, instr))
            continue;
        unsigned role = opcodes[instr->opcode].role;
        if (role == MIR_ROLE_NONE || write_by_role(n, instr, role)) {
            mc_inst inst = lower_instr(f, instr, role == MIR_ROLE_CALL);
            emit_instruction(&f->writer, &inst);
        }
    }
}

// llc also labels a block that is listed as a successor of any but the block before it, though no branch names it.
static void label_listed_successors(const mir_function *function) {
    mir_for_each_block (block, function)
        vector_for_each (successor, &block->listed)
            (*successor)->is_branch_target |= (*successor)->index != block->index + 1;
}

void nvptx_lower(lower_function *f) {
    nvptx_function n = {.base = f};
    f->writer.context = &n;
    if (!f->mir->is_damaged)
        mir_find_rolled_loops(f->mir);
    label_listed_successors(f->mir);

    buffer_literal(f->writer.out, "{\n");
    write_depot(f);
    write_registers(f);
    nvptx_begin_lines(&n);
    lower_add_mark(f, LOWER_MARK_LOCALS, 0);
    buffer_char(f->writer.out, '\n');
    mir_for_each_block (block, f->mir)
        write_block(&n, block);
    buffer_literal(f->writer.out, "}\n");
    nvptx_check_end(&n);
    f->writer.context = NULL;
}
