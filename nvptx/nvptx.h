// The NVPTX target.
#ifndef NVPTX_NVPTX_H
#define NVPTX_NVPTX_H

#include "lower/lower.h"
#include "nvptx/tables.h"

// For mir_require_since.
#define SM(number) (number)
#define PTX(major, minor) ((major)*10 + (minor))

#define NVPTX_DEFAULT_TRIPLE "nvptx64-nvidia-cuda"

extern const driver nvptx_driver;
extern const lower_target nvptx_target;
extern const mir_target nvptx_mir_target;

void nvptx_list_opcodes(driver_job *job, driver_opcode_visitor *visit, void *user);

// The format in which an opcode prints one of its operands; MC_FORMAT_END if it doesn't.
unsigned nvptx_format_of(unsigned opcode, uint32_t operand);

#endif
