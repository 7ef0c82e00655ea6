// The printer reserves room once for an instruction and writes through a bare pointer. It copies text in whole blocks,
// past the text's end: the tables are padded for that, and the reserved room covers it.
#include "emit/text.h"

#include <assert.h>

// The most that a register, an integer, or an address made of both can take, with the overshoot of a copy.
enum { OPERAND_ROOM = MC_TEXT_PADDING + 2 * NUMBER_MAX_LENGTH };

static ALWAYS_INLINE char *copy_text(char *out, const char *text, size_t size) {
    memcpy(out, text, MC_TEXT_PADDING);
    for (size_t done = MC_TEXT_PADDING; UNLIKELY(done < size); done += MC_TEXT_PADDING)
        memcpy(out + done, text + done, MC_TEXT_PADDING);
    return out + size;
}

// A virtual register is its class's prefix and its number; a physical one has a name. Neither text is over a block.
static ALWAYS_INLINE char *write_register(const mc_tables *tables, char *out, mc_register reg) {
    if (UNLIKELY(!mc_is_virtual(reg)))
        return copy_text(out, tables->text + tables->registers[reg].offset, tables->registers[reg].size);
    mc_text prefix = tables->classes[mc_class_of(reg)].prefix;
    memcpy(out, tables->text + prefix.offset, MC_TEXT_PADDING);
    return number_write_unsigned(out + prefix.size, mc_number_of(reg));
}

static ALWAYS_INLINE char *write_choice(const mc_tables *tables, char *out, const mc_field *field, int64_t mode) {
    const mc_choice *choice = &tables->choices[field->first_choice];
    while ((mode & field->mask) > choice->last || (mode & field->mask) < choice->value)
        choice++;
    assert(choice < &tables->choices[field->first_choice + field->choice_count]);
    return copy_text(out, tables->text + choice->text.offset, choice->text.size);
}

static ALWAYS_INLINE char *write_offset(char *out, int64_t offset) {
    *out = '+';
    return offset ? number_write_signed(out + 1, offset) : out;
}

void emit_operand(const emit_text *writer, const mc_operand *operand) {
    buffer *out = writer->out;
    if (operand->kind == MC_OPERAND_REGISTER)
        buffer_commit(out, write_register(writer->target->tables, buffer_reserve(out, OPERAND_ROOM), operand->reg));
    else if (operand->kind == MC_OPERAND_INTEGER)
        buffer_signed(out, operand->integer);
    else
        writer->target->write_operand(writer, operand);
}

void emit_address(const emit_text *writer, const mc_operand parts[static 2]) {
    emit_operand(writer, &parts[0]);
    if (parts[1].kind == MC_OPERAND_INTEGER) {
        buffer_commit(writer->out, write_offset(buffer_reserve(writer->out, OPERAND_ROOM), parts[1].integer));
    } else {
        buffer_char(writer->out, '+');
        emit_operand(writer, &parts[1]);
    }
}

static size_t room_for(const mc_syntax *syntax) {
    return syntax->text_size + (size_t)syntax->step_count * OPERAND_ROOM;
}

// For an operand of any length, such as a symbol. It goes through the buffer, and room is then reserved afresh.
static NOINLINE char *write_long_operand(const emit_text *writer, char *out, const mc_inst *inst, const mc_step *step) {
    const mc_target *target = writer->target;
    buffer_commit(writer->out, out);
    if (step->format == MC_FORMAT_PLAIN)
        target->write_operand(writer, &inst->operands[step->operand]);
    else if (step->format == target->memory_format)
        emit_address(writer, &inst->operands[step->operand]);
    else
        target->write_format(writer, inst, step);
    return buffer_reserve(writer->out, room_for(&target->tables->syntaxes[inst->opcode]));
}

void emit_inst(const emit_text *writer, const mc_inst *inst) {
    const mc_tables *tables = writer->target->tables;
    const mc_syntax *syntax = &tables->syntaxes[inst->opcode];
    const mc_operand *operands = inst->operands;
    const char *text = tables->text;
    char *out = buffer_reserve(writer->out, room_for(syntax));
    out = copy_text(out, text + syntax->head_offset, syntax->head_size);

    const mc_step *step = &tables->steps[syntax->first_step];
    for (; step->format != MC_FORMAT_END; step++) {
        const mc_operand *operand = &operands[step->operand];
        if (LIKELY(step->format == MC_FORMAT_PLAIN && operand->kind == MC_OPERAND_REGISTER))
            out = write_register(tables, out, operand->reg);
        else if (step->format == MC_FORMAT_PLAIN && operand->kind == MC_OPERAND_INTEGER)
            out = number_write_signed(out, operand->integer);
        else if (step->format == MC_FORMAT_FIELD)
            out = write_choice(tables, out, &tables->fields[step->field], operand->integer);
        else if (step->format == writer->target->memory_format && operand[0].kind == MC_OPERAND_REGISTER &&
                 operand[1].kind == MC_OPERAND_INTEGER)
            out = write_offset(write_register(tables, out, operand[0].reg), operand[1].integer);
        else
            out = write_long_operand(writer, out, inst, step);
        out = copy_text(out, text + step->text_offset, step->text_size);
    }
    buffer_commit(writer->out, copy_text(out, text + step->text_offset, step->text_size));
}
