// The NVPTX target.

include "mir/target.td"
include "mir/generic.td"
include "select/patterns.td"

include "nvptx/td/processors.td"
include "nvptx/td/registers.td"
include "nvptx/td/operands.td"

include "nvptx/td/control.td"
include "nvptx/td/core/core.td"
include "nvptx/td/warp/warp.td"
include "nvptx/td/tensor/tensor.td"
include "nvptx/td/llvm_numbers.td"
