// Barriers among the threads of a block or cluster, and between dependent grids.

def BarrierNumber : Bounded<"a barrier number from 0 to 15", 0, 15>;
def BarrierThreadCount : Bounded<"a thread count that is a multiple of 32", MinInt32, MaxUInt32, 32>;

// `bar` is for whole warps that arrive together; `barrier` lets their threads arrive apart.
class BarrierSpelling<string name, string counted, string mnemonic, list<Requirement> requires> {
  string Name = name;
  string CountedReduction = counted;
  string Mnemonic = mnemonic;
  list<Requirement> Requires = requires;
}

def AlignedBarrier : BarrierSpelling<"_ALIGNED", "_ALIGNED", "bar", []>;
def UnalignedBarrier : BarrierSpelling<"", "_COUNT", "barrier", [Since<30, 60>]>;

foreach spelling = [AlignedBarrier, UnalignedBarrier] in
  foreach number = ["r", "i"] in {
    defvar bar = spelling.Mnemonic;

    // bar.sync 0;
    def BARRIER_CTA_SYNC#spelling.Name#_ALL_#number
        : Instruction<(outs), (ins BarrierNumber:$barrier), bar#".sync \t$barrier;", spelling.Requires>;

    // bar.arrive 1, 64;
    foreach count = ["r", "i"] in {
      defvar sources = (ins BarrierNumber:$barrier, BarrierThreadCount:$count);
      def BARRIER_CTA_SYNC#spelling.Name#_#number#count
          : Instruction<(outs), sources, bar#".sync \t$barrier, $count;", spelling.Requires>;
      let Rules = [Rule<[Is<"count", [0]>], Never<"an arrival needs a thread count other than 0">>] in
        def BARRIER_CTA_ARRIVE#spelling.Name#_#number#count
            : Instruction<(outs), sources, bar#".arrive \t$barrier, $count;", spelling.Requires>;
    }

    // bar.red.popc.u32 %r1, 0, %p1;
    foreach op = ["and", "or", "popc"] in {
      defvar result = !if(!eq(op, "popc"), TyU32, TyPred);
      defvar start = bar#".red."#op#"."#result.Name#" \t$d, $barrier, ";
      def BARRIER_CTA_RED_#!toupper(op)#spelling.Name#_ALL_#number#p
          : Instruction<(outs result.Register:$d), (ins BarrierNumber:$barrier, B1:$vote), start#"$vote;",
                        spelling.Requires>;
      foreach count = ["r", "i"] in
        def BARRIER_CTA_RED_#!toupper(op)#spelling.CountedReduction#_#number#count#p
            : Instruction<(outs result.Register:$d), (ins BarrierNumber:$barrier, BarrierThreadCount:$count, B1:$vote),
                          start#"$count, $vote;", spelling.Requires>;
    }
  }

foreach spelling = [AlignedBarrier, UnalignedBarrier] in {
  defvar aligned = Modifiers<spelling.Name>.InIntrinsic;
  def : Intrinsic<"BARRIER_CTA_SYNC"#spelling.Name#"_ALL_r", "barrier.cta.sync"#aligned#".all">;
  foreach op = ["sync", "arrive"] in
    def : Intrinsic<"BARRIER_CTA_"#!toupper(op)#spelling.Name#"_rr", "barrier.cta."#op#aligned#".count">;
  foreach op = ["and", "or", "popc"] in {
    defvar name = "BARRIER_CTA_RED_"#!toupper(op);
    def : Intrinsic<name#spelling.Name#"_ALL_rp", "barrier.cta.red."#op#aligned#".all">;
    def : Intrinsic<name#spelling.CountedReduction#"_rrp", "barrier.cta.red."#op#aligned#".count">;
  }
}

// These are retired.
def : Intrinsic<"BARRIER_CTA_SYNC_ALIGNED_ALL_i", "barrier0", (ins), (ins 0:$barrier)>;
foreach name = ["barrier.n", "bar.sync"] in
  def : Intrinsic<"BARRIER_CTA_SYNC_ALIGNED_ALL_r", name>;
def : Intrinsic<"BARRIER_CTA_SYNC_ALIGNED_rr", "barrier">;
def : Intrinsic<"BARRIER_CTA_SYNC_ALL_r", "barrier.sync">;
def : Intrinsic<"BARRIER_CTA_SYNC_rr", "barrier.sync.cnt">;

// barrier.cluster.arrive.aligned;
foreach aligned = ["", "_aligned"] in {
  foreach words = ["_arrive"#aligned, "_wait"#aligned] in
    def barrier_cluster#words : Bare<"barrier.cluster"#Modifiers<words>.Text, [HasClusters]>;
  def barrier_cluster_arrive_relaxed#aligned
      : Bare<"barrier.cluster.arrive.relaxed"#Modifiers<aligned>.Text, [Since<90, 80>]>;
  foreach words = ["_arrive", "_wait", "_arrive_relaxed"] in
    def : Intrinsic<"barrier_cluster"#words#aligned, "barrier.cluster"#Modifiers<words#aligned>.Text>;
}

// griddepcontrol.wait;
foreach action = ["launch_dependents", "wait"] in {
  def GRIDDEPCONTROL_#!toupper(action) : Bare<"griddepcontrol."#action, [Since<90, 78>]>;
  def : Intrinsic<"GRIDDEPCONTROL_"#!toupper(action), "griddepcontrol."#Modifiers<action>.Text>;
}
