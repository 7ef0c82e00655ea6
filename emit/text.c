// The template interpreter. It writes through a bare pointer, and copies text in whole blocks, past its end:
// the tables are padded for that, and the output always has slack.
#include "emit/text.h"

#include <assert.h>

// Room for a number, for a register's name, and for the overshoot of a copy.
enum { SLACK = NUMBER_MAX_LENGTH + 4 * MC_TEXT_PADDING };

// Gives `out` or its new place, with room for `size` bytes and the slack.
static inline char *make_room(buffer *b, char *out, size_t size) {
    buffer_commit(b, out);
    return buffer_reserve(b, size + SLACK);
}

static inline char *copy_text(char *out, const char *text, size_t size) {
    size_t done = 0;
    do {
        memcpy(out + done, text + done, MC_TEXT_PADDING);
        done += MC_TEXT_PADDING;
    } while (done < size);
    return out + size;
}

static inline char *write_register(const mc_tables *tables, char *out, mc_register reg) {
    uint32_t class_number = reg >> MC_CLASS_SHIFT, number = reg & MC_LAST_REGISTER_NUMBER;
    mc_text name = class_number ? tables->classes[class_number - 1].prefix : tables->registers[number];
    assert(name.size <= 2 * MC_TEXT_PADDING);
    out = copy_text(out, tables->text + name.offset, name.size);
    return class_number ? number_write_unsigned(out, number) : out;
}

static inline mc_text choice_text(const mc_tables *tables, const mc_field *field, int64_t mode) {
    const mc_choice *choice = &tables->choices[field->first_choice];
    while ((mode & field->mask) < choice->value || (mode & field->mask) > choice->last)
        choice++;
    assert(choice < &tables->choices[field->first_choice + field->choice_count]);
    return choice->text;
}

static inline char *write_operand(const emit_text *writer, char *out, const mc_operand *operand, unsigned format) {
    if (format == MC_FORMAT_PLAIN && operand->kind == MC_OPERAND_REGISTER)
        return write_register(writer->target->tables, out, operand->reg);
    if (format == MC_FORMAT_PLAIN && operand->kind == MC_OPERAND_INTEGER)
        return number_write_signed(out, operand->integer);
    buffer_commit(writer->out, out);
    writer->target->write_operand(writer, operand, format);
    return writer->out->data + writer->out->size;
}

void emit_instruction(const emit_text *writer, const mc_inst *inst) {
    const mc_tables *tables = writer->target->tables;
    const mc_syntax *syntax = &tables->syntaxes[inst->opcode];
    buffer *b = writer->out;
    char *out =
        copy_text(buffer_reserve(b, syntax->head_size + SLACK), tables->text + syntax->head_offset, syntax->head_size);

    for (const mc_step *step = &tables->steps[syntax->first_step];; step++) {
        if (step->format == MC_FORMAT_FIELD) {
            mc_text text = choice_text(tables, &tables->fields[step->field], inst->operands[step->operand].integer);
            out = copy_text(make_room(b, out, text.size), tables->text + text.offset, text.size);
        } else if (step->format != MC_FORMAT_END) {
            out = write_operand(writer, out, &inst->operands[step->operand], step->format);
        }
        out = copy_text(make_room(b, out, step->text_size), tables->text + step->text_offset, step->text_size);
        if (step->format == MC_FORMAT_END)
            break;
    }
    buffer_commit(b, out);
}

void emit_operand(const emit_text *writer, const mc_operand *operand) {
    buffer_commit(writer->out, write_operand(writer, buffer_reserve(writer->out, SLACK), operand, MC_FORMAT_PLAIN));
}
