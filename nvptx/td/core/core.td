// The instructions of ordinary kernels: arithmetic, memory, synchronisation and images.

include "nvptx/td/core/types.td"

include "nvptx/td/core/compute/integer.td"
include "nvptx/td/core/compute/bits.td"
include "nvptx/td/core/compute/float.td"
include "nvptx/td/core/compute/float_intrinsics.td"
include "nvptx/td/core/compute/compare.td"
include "nvptx/td/core/compute/convert.td"
include "nvptx/td/core/compute/move.td"
include "nvptx/td/core/special_registers.td"

include "nvptx/td/core/memory/model.td"
include "nvptx/td/core/memory/load_store.td"
include "nvptx/td/core/memory/atomic.td"
include "nvptx/td/core/memory/address.td"
include "nvptx/td/core/memory/cache.td"

include "nvptx/td/core/barrier.td"
include "nvptx/td/core/warp.td"

include "nvptx/td/core/image.td"
