// An instruction as text.
#include "amdgpu/mc/syntax/text.h"

void amdgpu_print_mnemonic(const amdgpu_opcode *opcode, buffer *out) {
    buffer_write(out, amdgpu_mnemonic(opcode));
    if (!amdgpu_is(opcode, AMDGPU_HIDES_SUFFIX))
        buffer_string(out, amdgpu_suffix(amdgpu_form_of(opcode)->variant));
}

static void write_addresses(const amdgpu_writer *w) {
    amdgpu_register list[AMDGPU_MOST_ADDRESSES + 1];
    unsigned count = amdgpu_address_list(w->inst, list);
    for (unsigned i = 0; i < count; i++) {
        buffer_string(w->out, i ? ", " : count > 1 ? "[" : "");
        amdgpu_print_register(w->subtarget, list[i], w->out);
    }
    buffer_string(w->out, count > 1 ? "]" : "");
}

static void write_operand(const amdgpu_writer *w, const amdgpu_operand *operand, mc_operand value, slice expression) {
    // Each of the two registers of a compressed export is written twice.
    if (operand->kind == AMDGPU_VALUE && amdgpu_modifier_in(w->inst, AMDGPU_COMPR, 0))
        value = *amdgpu_operand_in(w->inst, AMDGPU_SRC0 + (operand->field - AMDGPU_SRC0) / 2);
    if (operand->kind == AMDGPU_ADDRESSES)
        write_addresses(w);
    else if (operand->kind == AMDGPU_BRANCH && expression.size)
        buffer_write(w->out, expression);
    else if (operand->kind == AMDGPU_BRANCH || operand->kind == AMDGPU_NUMBER)
        amdgpu_write_number(w, operand->type, value.integer);
    else
        amdgpu_write_value(w, operand, value, expression);
}

static void write_half(const amdgpu_writer *w, const amdgpu_opcode *opcode, const mc_operand *values,
                       slice expression) {
    const amdgpu_form *form = amdgpu_form_of(opcode);
    const amdgpu_operand *operands = amdgpu_operands_of(opcode);
    amdgpu_print_mnemonic(opcode, w->out);
    for (unsigned i = 0; i < form->operand_count; i++) {
        if (i == 0 && amdgpu_is_optional(&operands[i]) && values[i].integer == 0)
            continue;
        buffer_string(w->out, i == 0 || operands[i - 1].field == AMDGPU_TARGET ? " " : ", ");
        write_operand(w, &operands[i], values[i], expression);
    }
    for (unsigned i = 0; i < form->modifier_count; i++) {
        const amdgpu_modifier *modifier = amdgpu_modifier_of(form, i);
        if (!(modifier->flags & AMDGPU_IS_FOR_TRUE16) || amdgpu_shows_halves(w->subtarget, w->inst))
            amdgpu_write_modifier(w, modifier);
    }
}

void amdgpu_print_instruction(const amdgpu_subtarget *subtarget, const mc_inst *inst, slice expression, buffer *out) {
    amdgpu_writer w = {subtarget, inst, out};
    const amdgpu_opcode *opcode = amdgpu_opcode_of(inst), *partner = amdgpu_partner_of(inst);
    write_half(&w, opcode, inst->operands, expression);
    if (partner) {
        buffer_literal(out, " :: ");
        write_half(&w, partner, inst->operands + amdgpu_form_of(opcode)->operand_count, expression);
    }
}
