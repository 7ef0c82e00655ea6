// The template interpreter. It writes through a bare pointer, and copies text in whole blocks, past its end:
// the tables are padded for that, and room is reserved for it.
#include "emit/text.h"

#include <assert.h>

enum { OPERAND_ROOM = MC_TEXT_PADDING + NUMBER_MAX_LENGTH }; // for a register or an integer

static inline char *copy_text(char *out, const char *text, size_t size) {
    memcpy(out, text, MC_TEXT_PADDING);
    for (size_t done = MC_TEXT_PADDING; UNLIKELY(done < size); done += MC_TEXT_PADDING)
        memcpy(out + done, text + done, MC_TEXT_PADDING);
    return out + size;
}

static inline char *write_register(const mc_tables *tables, char *out, mc_register reg) {
    uint32_t class_number = reg >> MC_CLASS_SHIFT, number = reg & MC_LAST_REGISTER_NUMBER;
    mc_text name = class_number ? tables->classes[class_number - 1].prefix : tables->registers[number];
    assert(name.size <= MC_TEXT_PADDING);
    out = (char *)memcpy(out, tables->text + name.offset, MC_TEXT_PADDING) + name.size;
    return class_number ? number_write_unsigned(out, number) : out;
}

static inline mc_text choice_text(const mc_tables *tables, const mc_field *field, int64_t mode) {
    const mc_choice *choice = &tables->choices[field->first_choice];
    while ((mode & field->mask) < choice->value || (mode & field->mask) > choice->last)
        choice++;
    assert(choice < &tables->choices[field->first_choice + field->choice_count]);
    return choice->text;
}

// Registers and integers in the plain format. Gives NULL for what the target must write.
static ALWAYS_INLINE char *write_plain(const mc_tables *tables, char *out, const mc_operand *operand) {
    if (operand->kind == MC_OPERAND_REGISTER)
        return write_register(tables, out, (mc_register)operand->reg);
    return operand->kind == MC_OPERAND_INTEGER ? number_write_signed(out, operand->integer) : NULL;
}

void emit_instruction(const emit_text *writer, const mc_inst *inst) {
    const mc_tables *tables = writer->target->tables;
    const mc_syntax *syntax = &tables->syntaxes[inst->opcode];
    const char *text = tables->text;
    const mc_operand *operands = inst->operands;
    buffer *b = writer->out;
    size_t room = syntax->text_size + (size_t)syntax->step_count * OPERAND_ROOM + MC_TEXT_PADDING;
    char *out = copy_text(buffer_reserve(b, room), text + syntax->head_offset, syntax->head_size);

    const mc_step *step = &tables->steps[syntax->first_step];
    for (; step->format != MC_FORMAT_END; step++) {
        const mc_operand *operand = &operands[step->operand];
        char *end = step->format == MC_FORMAT_PLAIN ? write_plain(tables, out, operand) : NULL;
        if (!end && step->format == MC_FORMAT_FIELD) {
            mc_text choice = choice_text(tables, &tables->fields[step->field], operand->integer);
            end = copy_text(out, text + choice.offset, choice.size);
        } else if (!end) {
            buffer_commit(b, out);
            writer->target->write_operand(writer, operand, step->format);
            end = buffer_reserve(b, room);
        }
        out = copy_text(end, text + step->text_offset, step->text_size);
    }
    buffer_commit(b, copy_text(out, text + step->text_offset, step->text_size));
}

void emit_operand(const emit_text *writer, const mc_operand *operand) {
    char *end = write_plain(writer->target->tables, buffer_reserve(writer->out, OPERAND_ROOM), operand);
    if (end)
        buffer_commit(writer->out, end);
    else
        writer->target->write_operand(writer, operand, MC_FORMAT_PLAIN);
}
