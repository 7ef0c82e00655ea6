// The NVPTX target.

include "mir/target.td"

include "nvptx/td/processors.td"
include "nvptx/td/registers.td"
include "nvptx/td/operands.td"
