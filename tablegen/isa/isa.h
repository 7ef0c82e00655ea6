// Turns a description in the vocabulary of amdgpu/td/model.td into the tables of amdgpu/mc/tables.h.
#ifndef TABLEGEN_ISA_ISA_H
#define TABLEGEN_ISA_ISA_H

#include "tablegen/context.h"

void tg_write_isa(tg_context *c, buffer *source, buffer *header);

#endif
