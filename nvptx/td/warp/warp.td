// The warp instructions that LLVM leaves unnamed, other than the matrix ones; core/warp.td has those that it names.
// Our names are the mnemonic in capitals, less any `.sync.aligned`, and never change.

def WarpMemberMask : Bounded<"a 32-bit member mask", MinInt32, MaxUInt32>;

// From sm_70 on a warp's threads are scheduled apart, and PTX 6.4 took the forms without `.sync` away there.
class WithoutWarpSync<int sm>
    : Requirement<[Availability<!filter(gpu, AllGPUs, !and(!ge(gpu.Number, sm), !lt(gpu.Number, 70)))>,
                   From<70, 0, 63>]>;

include "nvptx/td/warp/shuffle.td"
include "nvptx/td/warp/vote.td"
include "nvptx/td/warp/redux.td"
include "nvptx/td/warp/setmaxnreg.td"
