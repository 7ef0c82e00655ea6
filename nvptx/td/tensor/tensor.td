// The tensor cores and what feeds them: matrix instructions, asynchronous copies and their barriers.

include "nvptx/td/tensor/common.td"

include "nvptx/td/tensor/fragments.td"
include "nvptx/td/tensor/wmma.td"
include "nvptx/td/tensor/mma.td"
include "nvptx/td/tensor/ldmatrix.td"
include "nvptx/td/tensor/wgmma.td"
include "nvptx/td/tensor/tcgen05.td"
include "nvptx/td/tensor/tcgen05_mma.td"

include "nvptx/td/tensor/async_copy.td"
include "nvptx/td/tensor/tma.td"
include "nvptx/td/tensor/tensormap.td"
include "nvptx/td/tensor/mbarrier.td"
include "nvptx/td/tensor/cluster_launch.td"
