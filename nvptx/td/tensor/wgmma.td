// Ordering for warpgroup matrix products. LLVM has no opcode for the products themselves: they are inline assembly.

def WgmmaPendingGroups : Constant<"a number of groups", 0, MaxInt64>;

// wgmma.wait_group.sync.aligned 1;
class WgmmaOrdering<dag sources, string syntax> : Instruction<(outs), sources, syntax, [Only<[sm_90a], 80>]>;

def WGMMA_FENCE_SYNC_ALIGNED : WgmmaOrdering<(ins), "wgmma.fence.sync.aligned;">;
def WGMMA_COMMIT_GROUP_SYNC_ALIGNED : WgmmaOrdering<(ins), "wgmma.commit_group.sync.aligned;">;
def WGMMA_WAIT_GROUP_SYNC_ALIGNED
    : WgmmaOrdering<(ins WgmmaPendingGroups:$groups), "wgmma.wait_group.sync.aligned \t$groups;">;

foreach op = ["fence", "commit_group", "wait_group"] in
  def : Intrinsic<"WGMMA_"#!toupper(op)#"_SYNC_ALIGNED", "wgmma."#op#".sync.aligned">;
