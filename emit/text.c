// Writing one operand, and counting through registers' names.
#include "emit/text.h"

void emit_operand(const emit_text *writer, const mc_operand *operand) {
    char *end = emit_plain(writer->target->tables, buffer_reserve(writer->out, EMIT_PLAIN_ROOM), operand);
    if (end)
        buffer_commit(writer->out, end);
    else
        writer->target->write_operand(writer, operand, MC_FORMAT_PLAIN);
}

void emit_restart_counter(const mc_tables *tables, emit_counter *counter, mc_register reg) {
    char text[EMIT_PLAIN_ROOM];
    size_t size = (size_t)(emit_register(tables, text, reg) - text);
    bool fits = size <= sizeof(emit_name);
    counter->name = fits ? number_low_bits(bytes_load_64(text), 8 * (unsigned)size) : 0;
    counter->one = fits ? (emit_name)1 << 8 * (size - 1) : 0;
    counter->carry_at = (reg & MC_LAST_REGISTER_NUMBER) / 10 * 10 + 10;
}
