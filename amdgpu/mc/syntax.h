// One instruction as assembly text, in both directions.
#ifndef AMDGPU_MC_SYNTAX_H
#define AMDGPU_MC_SYNTAX_H

#include "amdgpu/mc/inst.h"
#include "support/memory/buffer.h"

struct mc_parser;

// Reads from after the mnemonic to the end of the statement. The caller gives `inst` its array of AMDGPU_OPERAND_ROOM
// operands. The form is the first that the encoder takes, so `*enc` comes with it. Errors go to mc_fail, and if
// `is_checked` so do the encoder's objections.
void amdgpu_parse_instruction(const amdgpu_subtarget *subtarget, struct mc_parser *parser, slice mnemonic,
                              bool is_checked, mc_inst *inst, amdgpu_encoded *enc);

// Writes an instruction that the encoder takes, with no indentation and no newline. `expression`, unless it is empty,
// stands for the literal or the branch's target.
void amdgpu_print_instruction(const amdgpu_subtarget *subtarget, const mc_inst *inst, slice expression, buffer *out);

// As in "v[4:7]" or "vcc_lo".
void amdgpu_print_register(const amdgpu_subtarget *subtarget, amdgpu_register reg, buffer *out);

// For a message or a list: what an operand may be, as in "two VGPRs or an inline constant".
void amdgpu_describe_operand(const amdgpu_subtarget *subtarget, const amdgpu_operand *operand, buffer *out);

// For --list-opcodes: the mnemonic with its suffix; and the operands and modifiers, as in "vdst, src0, src1 [clamp]".
void amdgpu_print_mnemonic(const amdgpu_opcode *opcode, buffer *out);
void amdgpu_describe_syntax(const amdgpu_opcode *opcode, buffer *out);

#endif
