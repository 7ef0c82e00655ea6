// The NVPTX target.
#ifndef NVPTX_NVPTX_H
#define NVPTX_NVPTX_H

#include "lower/lower.h"
#include "nvptx/tables.h"

extern const lower_target nvptx_target;

// The format in which an opcode prints one of its operands; MC_FORMAT_END if it doesn't.
unsigned nvptx_format_of(unsigned opcode, uint32_t operand);

#endif
