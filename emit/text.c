// Writing one operand.
#include "emit/text.h"

void emit_operand(const emit_text *writer, const mc_operand *operand) {
    char *end = emit_plain(writer->target->tables, buffer_reserve(writer->out, EMIT_PLAIN_ROOM), operand);
    if (end)
        buffer_commit(writer->out, end);
    else
        writer->target->write_operand(writer, operand, MC_FORMAT_PLAIN);
}
