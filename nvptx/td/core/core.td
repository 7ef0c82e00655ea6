// The instructions of ordinary kernels: arithmetic, memory, synchronisation and images.

include "nvptx/td/core/types.td"

include "nvptx/td/core/integer.td"
include "nvptx/td/core/bits.td"
include "nvptx/td/core/float.td"
include "nvptx/td/core/float_intrinsics.td"
include "nvptx/td/core/compare.td"
include "nvptx/td/core/convert.td"
include "nvptx/td/core/move.td"
include "nvptx/td/core/special_registers.td"

include "nvptx/td/core/memory_model.td"
include "nvptx/td/core/load_store.td"
include "nvptx/td/core/atomic.td"
include "nvptx/td/core/address.td"
include "nvptx/td/core/cache.td"

include "nvptx/td/core/barrier.td"
include "nvptx/td/core/warp.td"

include "nvptx/td/core/image.td"
