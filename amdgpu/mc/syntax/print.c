// An instruction as text.
#include "amdgpu/mc/syntax/text.h"

void amdgpu_print_mnemonic(const amdgpu_opcode *opcode, buffer *out) {
    buffer_write(out, amdgpu_mnemonic(opcode));
    if (!amdgpu_is(opcode, AMDGPU_HIDES_SUFFIX))
        buffer_string(out, amdgpu_suffix(amdgpu_form_of(opcode)->variant));
}

static void write_addresses(const amdgpu_writer *w) {
    amdgpu_register list[AMDGPU_MOST_ADDRESSES];
    unsigned count =
        amdgpu_get_addresses(w->subtarget, w->inst, amdgpu_unusual_address_width(w->subtarget, w->inst), list);
    for (unsigned i = 0; i < count; i++) {
        buffer_string(w->out, i ? ", " : count > 1 ? "[" : "");
        amdgpu_print_register(w->subtarget, list[i], w->out);
    }
    buffer_string(w->out, count > 1 ? "]" : "");
}

// Each of the two registers of a compressed export is written twice.
static void write_compressed(const amdgpu_writer *w, const amdgpu_operand *operand) {
    unsigned i = operand->field - AMDGPU_SRC0;
    if (amdgpu_get(w->inst, AMDGPU_ENABLE) >> i & 1)
        amdgpu_print_register(w->subtarget,
                              (amdgpu_register){(uint16_t)amdgpu_get(w->inst, AMDGPU_SRC0 + i / 2), 1, AMDGPU_WHOLE},
                              w->out);
    else
        buffer_literal(w->out, "off");
}

static void write_operand(const amdgpu_writer *w, const amdgpu_operand *operand, slice expression) {
    if (operand->kind == AMDGPU_ADDRESSES)
        write_addresses(w);
    else if (operand->kind == AMDGPU_BRANCH && expression.size)
        buffer_write(w->out, expression);
    else if (operand->kind == AMDGPU_BRANCH || operand->kind == AMDGPU_NUMBER)
        amdgpu_write_number(w, operand->type, amdgpu_get_operand(w->subtarget, w->inst, operand).bits);
    else if (amdgpu_get(w->inst, AMDGPU_COMPR))
        write_compressed(w, operand);
    else
        amdgpu_write_value(w, operand, expression);
}

static void write_half(const amdgpu_writer *w, const amdgpu_opcode *opcode, slice expression) {
    const amdgpu_form *form = amdgpu_form_of(opcode);
    const amdgpu_operand *operands = amdgpu_operands_of(opcode);
    amdgpu_print_mnemonic(opcode, w->out);
    for (unsigned i = 0; i < form->operand_count; i++) {
        if (i == 0 && amdgpu_is_optional(&operands[i]) && amdgpu_get(w->inst, operands[i].field) == 0)
            continue;
        buffer_string(w->out, i == 0 || operands[i - 1].field == AMDGPU_TARGET ? " " : ", ");
        write_operand(w, &operands[i], expression);
    }
    for (unsigned i = 0; i < form->modifier_count; i++) {
        const amdgpu_modifier *modifier = amdgpu_modifier_of(form, i);
        if (!(modifier->flags & AMDGPU_IS_FOR_TRUE16) || amdgpu_shows_halves(w->subtarget, w->inst))
            amdgpu_write_modifier(w, modifier);
    }
}

void amdgpu_print_instruction(const amdgpu_subtarget *subtarget, const amdgpu_inst *inst, slice expression,
                              buffer *out) {
    amdgpu_writer w = {subtarget, inst, out};
    write_half(&w, inst->opcode, expression);
    if (inst->partner) {
        buffer_literal(out, " :: ");
        write_half(&w, inst->partner, expression);
    }
}
