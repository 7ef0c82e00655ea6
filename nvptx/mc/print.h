// How PTX spells the operands of an mc_inst. Nothing here knows of MIR or of the module.
#ifndef NVPTX_MC_PRINT_H
#define NVPTX_MC_PRINT_H

#include "emit/text.h"

extern const mc_target nvptx_mc_target;

void nvptx_write_expr(buffer *out, const mc_expr *expr);
void nvptx_write_float(buffer *out, ieee_format format, uint64_t bits);
void nvptx_write_label(const emit_text *writer, uint32_t block);

#endif
