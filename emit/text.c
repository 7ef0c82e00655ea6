// The template interpreter. It writes through a bare pointer, and copies text in whole blocks, past its end:
// the tables are padded for that, and room is reserved for it.
#include "emit/text.h"

#include <assert.h>

static inline char *copy_text(char *out, const char *text, size_t size) {
    memcpy(out, text, MC_TEXT_PADDING);
    for (size_t done = MC_TEXT_PADDING; UNLIKELY(done < size); done += MC_TEXT_PADDING)
        memcpy(out + done, text + done, MC_TEXT_PADDING);
    return out + size;
}

static inline mc_text choice_text(const mc_tables *tables, const mc_field *field, int64_t mode) {
    const mc_choice *choice = &tables->choices[field->first_choice];
    while ((mode & field->mask) < choice->value || (mode & field->mask) > choice->last)
        choice++;
    assert(choice < &tables->choices[field->first_choice + field->choice_count]);
    return choice->text;
}

void emit_instruction(const emit_text *writer, const mc_inst *inst) {
    const mc_tables *tables = writer->target->tables;
    const mc_syntax *syntax = &tables->syntaxes[inst->opcode];
    const char *text = tables->text;
    const mc_operand *operands = inst->operands;
    buffer *b = writer->out;
    size_t room = syntax->text_size + (size_t)syntax->step_count * EMIT_PLAIN_ROOM;
    char *out = copy_text(buffer_reserve(b, room), text + syntax->head_offset, syntax->head_size);

    const mc_step *step = &tables->steps[syntax->first_step];
    for (; step->format != MC_FORMAT_END; step++) {
        const mc_operand *operand = &operands[step->operand];
        char *end = step->format == MC_FORMAT_PLAIN ? emit_plain(tables, out, operand) : NULL;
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
    char *end = emit_plain(writer->target->tables, buffer_reserve(writer->out, EMIT_PLAIN_ROOM), operand);
    if (end)
        buffer_commit(writer->out, end);
    else
        writer->target->write_operand(writer, operand, MC_FORMAT_PLAIN);
}
