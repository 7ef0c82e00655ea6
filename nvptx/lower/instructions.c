// Writing a block's instructions, by running the syntax templates that the table generator compiled. Registers, modes
// and numbers go straight from MIR to text; any other operand is lowered to MC when its turn comes.
#include <limits.h>

#include "nvptx/lower/function.h"
#include "support/table/hash.h"

static size_t room_for(const mc_syntax *syntax) {
    return syntax->text_size + (size_t)syntax->step_count * NVPTX_OPERAND_ROOM;
}

static void write_through_mc(lower_function *f, const mir_instr *instr, const mc_step *step) {
    const mir_operand *operand = &instr->operands[step->operand];
    bool is_callee = mir_role_of(f->mir, instr) == MIR_ROLE_CALL;
    if (operand->kind == MIR_OPERAND_GLOBAL || operand->kind == MIR_OPERAND_EXTERNAL)
        nvptx_check_not_hidden(f, instr, operand);
    mc_operand parts[2] = {lower_operand(f, operand, is_callee)};
    if (step->format == NVPTX_FORMAT_ADDRESS)
        parts[1] = lower_operand(f, operand + 1, is_callee);
    nvptx_write_operand(&f->writer, parts, step->format);
}

// For an operand that may need any amount of room.
static NOINLINE char *write_long_operand(lower_function *f, char *out, const mir_instr *instr, const mc_step *step) {
    const mir_operand *operand = &instr->operands[step->operand];
    bool is_parameter = step->format == NVPTX_FORMAT_ADDRESS && operand->kind == MIR_OPERAND_EXTERNAL &&
                        !operand->symbol->offset && operand[1].kind == MIR_OPERAND_INTEGER;
    buffer_commit(f->writer.out, out);
    const mc_symbol *symbol = is_parameter ? nvptx_find_external(f, operand) : NULL;
    if (symbol)
        buffer_write(f->writer.out, symbol->name);
    else if (!is_parameter)
        write_through_mc(f, instr, step);
    out = buffer_reserve(f->writer.out, room_for(&nvptx_mc_tables.syntaxes[instr->opcode]));
    return is_parameter ? nvptx_offset_text(out, operand[1].integer) : out;
}

static ALWAYS_INLINE char *write_step(lower_function *f, char *out, const mir_instr *instr, const mc_step *step,
                                      const char *text, const emit_name *names) {
    const mir_operand *operand = &instr->operands[step->operand];
    unsigned format = step->format, kind = operand->kind;
    if (format == MC_FORMAT_PLAIN) {
        if (kind == MIR_OPERAND_INTEGER)
            return number_write_signed(out, operand->integer);
        if (kind == MIR_OPERAND_FLOAT)
            return nvptx_float_text(out, operand->format, operand->bits);
        if (kind == MIR_OPERAND_BLOCK)
            return nvptx_label_text(out, f->number, operand->block->number);
    } else if (format == MC_FORMAT_FIELD) {
        mc_text choice = emit_choice(&nvptx_mc_tables, step->field, operand->integer);
        return emit_copy(out, text + choice.offset, choice.size);
    } else if (format == NVPTX_FORMAT_ADDRESS) {
        if (kind == MIR_OPERAND_VIRTUAL && operand[1].kind == MIR_OPERAND_INTEGER)
            return nvptx_offset_text(emit_copy_name(out, &names[operand->reg]), operand[1].integer);
    } else if (format == NVPTX_FORMAT_USED_BYTES && kind == MIR_OPERAND_INTEGER &&
               (uint32_t)operand->integer == UINT32_MAX) {
        return out;
    }
    return write_long_operand(f, out, instr, step);
}

// Loads and stores

enum { HEAD_BITS = 5, NO_KEY = 0 };

// What a load or a store writes before its first register. A module has few of these, so each worker keeps them.
typedef struct nvptx_access_head {
    uint64_t key;
    const mc_step *rest;
    size_t size;
    char text[2 * MC_TEXT_PADDING];
} nvptx_access_head;

_Static_assert(sizeof(uint16_t) + -NVPTX_LOAD_ORDERING <= sizeof(uint64_t),
               "a key holds an opcode and all of a load's modes");

// The opcode, and a byte for each mode. A load's mask of used bytes is no mode, so it may be anything.
static ALWAYS_INLINE uint64_t key_of(const mir_instr *instr, int first_mode) {
    const mir_operand *address = &instr->operands[instr->operand_count - 2];
    uint64_t key = instr->opcode, all = 0;
    for (int i = first_mode; i < 0; i++) {
        uint64_t byte = address[i].bits + 1;
        key = key << CHAR_BIT | byte;
        all |= byte;
    }
    return all <= UINT8_MAX && address[-1].kind == MIR_OPERAND_INTEGER ? key : NO_KEY;
}

static NOINLINE void remember_head(lower_function *f, nvptx_access_head *head, const mir_instr *instr, uint64_t key) {
    const mc_syntax *syntax = &nvptx_mc_tables.syntaxes[instr->opcode];
    const mc_step *step = &nvptx_mc_tables.steps[syntax->first_step];
    const char *text = nvptx_mc_tables.text;
    buffer *b = f->writer.out;
    size_t start = b->size;
    char *out = emit_copy(buffer_reserve(b, room_for(syntax)), text + syntax->head_offset, syntax->head_size);
    for (; step->format == MC_FORMAT_FIELD || step->format == NVPTX_FORMAT_USED_BYTES; step++)
        out = emit_copy(write_step(f, out, instr, step, text, NULL), text + step->text_offset, step->text_size);
    head->size = (size_t)(out - b->data) - start;
    head->key = head->size <= sizeof head->text ? key : NO_KEY;
    head->rest = step;
    memcpy(head->text, b->data + start, sizeof head->text);
    buffer_commit(b, out);
}

// Writes all before the first register, and gives the step after that.
static ALWAYS_INLINE const mc_step *write_access_head(lower_function *f, const mir_instr *instr, int first_mode) {
    if (UNLIKELY(!*f->worker_state))
        *f->worker_state = arena_array(f->summary_arena, nvptx_access_head, 1 << HEAD_BITS);
    uint64_t key = key_of(instr, first_mode);
    nvptx_access_head *head = (nvptx_access_head *)*f->worker_state + hash_to_bits(key, HEAD_BITS);
    if (key != NO_KEY && head->key == key) {
        memcpy(buffer_reserve(f->writer.out, sizeof head->text), head->text, sizeof head->text);
        f->writer.out->size += head->size;
    } else {
        remember_head(f, head, instr, key);
    }
    return head->rest;
}

// No rule is about an access through a 64-bit register.
static ALWAYS_INLINE void check_access(const lower_function *f, const mir_instr *instr, bool is_store) {
    const mir_operand *base = &instr->operands[instr->operand_count - 2];
    if (base->kind != MIR_OPERAND_VIRTUAL || f->mir->registers.items[base->reg].class_index != NVPTX_ClassB64)
        nvptx_check_access(f, instr, is_store);
}

// Other roles

// Makes a copy the move of its width, and gives whether it does anything.
static bool choose_move(const lower_function *f, mir_instr *copy) {
    static const uint16_t moves[NVPTX_CLASS_COUNT] = {
        [NVPTX_ClassB1] = NVPTX_MOV_B1_r,    [NVPTX_ClassB16] = NVPTX_MOV_B16_r, [NVPTX_ClassB32] = NVPTX_MOV_B32_r,
        [NVPTX_ClassB64] = NVPTX_MOV_B64_r,  [NVPTX_ClassF32] = NVPTX_MOV_B32_r, [NVPTX_ClassF64] = NVPTX_MOV_B64_r,
        [NVPTX_ClassB128] = NVPTX_MOV_B128_r};
    const mir_operand *result = &copy->operands[0], *source = &copy->operands[1];
    unsigned class_index = mir_class_of(f->mir, result);
    if (class_index == MIR_NO_CLASS || (result->kind == source->kind && result->reg == source->reg))
        return false;
    copy->opcode = moves[class_index];
    return true;
}

// Gives whether the instruction is still to be written by its syntax.
static NOINLINE bool write_by_role(nvptx_function *n, mir_instr *instr, unsigned role) {
    switch (role) {
    case MIR_ROLE_COPY:
        return choose_move(n->base, instr);
    case MIR_ROLE_INLINE_ASM:
        lower_inline_asm(n->base, instr);
        return false;
    case NVPTX_ROLE_PROTOTYPE:
        nvptx_write_prototype(n, instr);
        return false;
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

// Writes what a role calls for. Gives the next step of the instruction's syntax, or NULL if it has been dealt with.
static NOINLINE const mc_step *start_by_role(nvptx_function *n, mir_instr *instr, unsigned role) {
    lower_function *f = n->base;
    if (role == NVPTX_ROLE_LOAD) {
        check_access(f, instr, false);
        return write_access_head(f, instr, NVPTX_LOAD_ORDERING);
    }
    if (role == NVPTX_ROLE_STORE) {
        check_access(f, instr, true);
        return write_access_head(f, instr, NVPTX_STORE_ORDERING);
    }
    if (!write_by_role(n, instr, role))
        return NULL;
    const mc_syntax *syntax = &nvptx_mc_tables.syntaxes[instr->opcode];
    buffer_write(f->writer.out, (slice){nvptx_mc_tables.text + syntax->head_offset, syntax->head_size});
    return &nvptx_mc_tables.steps[syntax->first_step];
}

// The instruction has the operands that its opcode describes, and each mode has a value that a choice covers.
static ALWAYS_INLINE char *write_steps(const nvptx_function *n, char *out, const mir_instr *instr, const mc_step *step,
                                       const char *text, const emit_name *names) {
    if (LIKELY(step->format != MC_FORMAT_END)) {
        for (;; step++) {
            const mir_operand *operand = &instr->operands[step->operand];
            if (LIKELY(step->format == MC_FORMAT_PLAIN && operand->kind == MIR_OPERAND_VIRTUAL))
                out = emit_copy_name(out, &names[operand->reg]);
            else
                out = write_step(n->base, out, instr, step, text, names);
            if (step[1].format == MC_FORMAT_END)
                break;
            out = emit_copy(out, text + step->text_offset, step->text_size);
        }
        step++;
    }
    return emit_copy(out, text + step->text_offset, step->text_size);
}

void nvptx_write_instructions(nvptx_function *n, const mir_block *block) {
    const lower_function *f = n->base;
    const char *text = nvptx_mc_tables.text;
    const mc_syntax *syntaxes = nvptx_mc_tables.syntaxes;
    const mc_step *steps = nvptx_mc_tables.steps;
    const mir_opcode *opcodes = nvptx_mir_tables.opcodes;
    const emit_name *names = n->register_names;
    buffer *b = f->writer.out;
    bool has_preambles = f->mir->is_damaged || f->job->options.wants_origins || n->lines.is_on;
    mir_for_each_instr (instr, block) {
        if (UNLIKELY(has_preambles) && !write_preamble(n, block, instr))
            continue;
        const mc_syntax *syntax = &syntaxes[instr->opcode];
        const mc_step *step = &steps[syntax->first_step];
        unsigned role = opcodes[instr->opcode].role;
        char *out;
        if (LIKELY(role == MIR_ROLE_NONE))
            out = emit_copy(buffer_reserve(b, room_for(syntax)), text + syntax->head_offset, syntax->head_size);
        else if ((step = start_by_role(n, instr, role)))
            out = buffer_reserve(b, room_for(&syntaxes[instr->opcode]));
        else
            continue;
        buffer_commit(b, write_steps(n, out, instr, step, text, names));
    }
}
