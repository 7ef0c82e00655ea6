// Inline assembly. Its operands are filled in here, and the text waits in the fragment for the last phase, since macros
// and labels last from one piece to the next.
#include "lower/inline_asm.h"

#include "amdgpu/lower/function/function.h"
#include "amdgpu/mc/syntax.h"

enum { LEAST_INLINE_INTEGER = -16, MOST_INLINE_INTEGER = 64 };

static void write_hole(buffer *out, uint32_t index) {
    char *hole = buffer_reserve(out, 1 + sizeof index);
    *hole = '\0';
    bytes_store_32(hole + 1, index);
    buffer_commit(out, hole + 1 + sizeof index);
}

static void write_register(const amdgpu_function *f, amdgpu_register reg) {
    if (reg.number == AMDGPU_MIR_SCC || reg.number == AMDGPU_MIR_MODE) {
        buffer_string(f->text, reg.number == AMDGPU_MIR_SCC ? "scc" : "mode");
    } else if (reg.number >= AMDGPU_MIR_FLAT_SCRATCH) {
        buffer_string(f->text, reg.number < AMDGPU_MIR_XNACK_MASK ? "flat_scratch" : "xnack_mask");
        if (reg.dwords == 1)
            buffer_string(f->text, reg.number % 2 ? "_hi" : "_lo");
    } else {
        amdgpu_print_register(f->subtarget, reg, f->text);
    }
}

static void write_integer(buffer *out, int64_t value) {
    if (value >= LEAST_INLINE_INTEGER && value <= MOST_INLINE_INTEGER) {
        buffer_signed(out, value);
    } else {
        buffer_literal(out, "0x");
        buffer_hex(out, (uint64_t)value, 1, NUMBER_LOWER);
    }
}

static void write_symbol(const amdgpu_function *f, const mir_symbol *symbol) {
    if (symbol->global)
        write_hole(f->text, symbol->global->index);
    else
        buffer_write(f->text, symbol->name);
    if (symbol->offset)
        buffer_printf(f->text, "%+lld", (long long)symbol->offset);
}

// A NUL in a name would be taken for a hole.
static bool is_symbol_with_name(const mir_operand *operand) {
    if (operand->kind == MIR_OPERAND_EXTERNAL)
        return !memchr(operand->symbol->name.data, '\0', operand->symbol->name.size);
    return operand->kind == MIR_OPERAND_GLOBAL;
}

static void write_operand(void *user, const mir_operand *operand) {
    amdgpu_function *f = user;
    if (operand->kind == MIR_OPERAND_PHYSICAL)
        write_register(f, amdgpu_unpack_register(operand->reg));
    else if (operand->kind == MIR_OPERAND_INTEGER || operand->kind == MIR_OPERAND_FLOAT)
        write_integer(f->text, operand->integer);
    else if (operand->kind == MIR_OPERAND_BLOCK)
        buffer_write(f->text, amdgpu_label_of(f, operand->block)->name);
    else if (is_symbol_with_name(operand))
        write_symbol(f, operand->symbol);
    else
        mir_error(f->mir, operand->position, "assembly has no way to write this operand");
}

static bool write_memory(void *user, const mir_asm_group *group) {
    (void)user, (void)group;
    return false;
}

static void write_unique_id(void *user, bool is_first) {
    (void)is_first;
    write_hole(((amdgpu_function *)user)->text, AMDGPU_UNIQUE_ID);
}

void amdgpu_lower_inline_asm(amdgpu_function *f, mir_instr *instr) {
    static const lower_asm_writer writer = {";", ".L", write_operand, write_memory, write_unique_id};
    f->text->size = 0;
    if (!lower_substitute(&writer, f, f->mir, instr, f->text) || !f->text->size)
        return;
    amdgpu_mark mark = {amdgpu_offset_in(f), AMDGPU_MARK_ASSEMBLY,
                        .text = arena_copy(f->summary_arena, buffer_slice(f->text)),
                        .position = instr->operands[MIR_ASM_TEXT].position};
    vector_push(f->summary_arena, &f->fragment->marks, mark);
}
