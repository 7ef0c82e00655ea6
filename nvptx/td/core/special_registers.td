// Reading the special registers, and signalling the performance monitor.

// mov.u32 %r1, %tid.x;
class ReadSpecial<string register, list<Requirement> requires = [], DataType type = TyU32>
    : Instruction<(outs type.Register:$d), (ins), "mov."#type.Name#" \t$d, "#register#";", requires>;

// One that changes while a thread runs is read where the code says.
class ReadsSpecial<string opcode, string name, bit changes = false> : Intrinsic<opcode, "read.ptx.sreg."#name> {
  let HasEffects = changes;
  let Limit = !cond(!eq(name, "laneid") : 32, !eq(!find(name, "tid."), 0) : 1024, !eq(!find(name, "ntid."), 0) : 1025,
                    true : 0);
}

multiclass ReadSpecials<list<string> names, list<Requirement> requires = [], bit changes = false> {
  foreach name = names in {
    def !toupper(name) : ReadSpecial<"%"#name, requires>;
    def : ReadsSpecial<NAME#!toupper(name), !if(!ge(!find(name, "smem"), 0), name, Modifiers<name>.Text), changes>;
  }
}

multiclass ReadSpecialVectors<list<string> names, list<Requirement> requires = []> {
  foreach name = names in
    foreach axis = ["x", "y", "z", "w"] in {
      def !toupper(name)#_#axis : ReadSpecial<"%"#name#"."#axis, requires>;
      def : ReadsSpecial<NAME#!toupper(name)#"_"#axis, Modifiers<name>.Text#"."#axis>;
    }
}

defm INT_PTX_SREG_ : ReadSpecialVectors<["tid", "ntid", "ctaid", "nctaid"]>;
defm INT_PTX_SREG_ : ReadSpecialVectors<["clusterid", "nclusterid", "cluster_ctaid", "cluster_nctaid"], [HasClusters]>;
defm INT_PTX_SREG_ : ReadSpecials<["cluster_ctarank", "cluster_nctarank"], [HasClusters]>;
defm INT_PTX_SREG_ : ReadSpecials<["lanemask_eq", "lanemask_le", "lanemask_lt", "lanemask_ge", "lanemask_gt"]>;
defm INT_PTX_SREG_ : ReadSpecials<["pm0", "pm1", "pm2", "pm3"], changes = true>;
defm INT_PTX_SREG_ : ReadSpecials<["total_smem_size", "dynamic_smem_size"], [PTX<41>]>;
defm INT_PTX_SREG_ : ReadSpecials<["aggr_smem_size"], [Since<90, 81>]>;
defm SREG_ : ReadSpecials<["laneid"]>;
defm SREG_ : ReadSpecials<["warpid", "nwarpid", "smid", "nsmid", "gridid", "clock"], changes = true>;
defm SREG_ : ReadSpecials<["globaltimer_lo"], [Since<30>], true>;

def SREG_CLOCK64 : ReadSpecial<"%clock64", [], TyU64>;
def SREG_GLOBALTIMER : ReadSpecial<"%globaltimer", [Since<30>], TyU64>;
def INT_PTX_SREG_WARPSIZE : ReadSpecial<"WARP_SZ">;
def is_explicit_cluster : ReadSpecial<"%is_explicit_cluster", [HasClusters], TyPred>;

def : ReadsSpecial<"SREG_CLOCK64", "clock64", true>;
def : ReadsSpecial<"SREG_GLOBALTIMER", "globaltimer", true>;
def : ReadsSpecial<"INT_PTX_SREG_WARPSIZE", "warpsize">;
def : Pure<"is_explicit_cluster", "is_explicit_cluster">;

// pmevent.mask 255;
def INT_PM_EVENT_MASK
    : Instruction<(outs), (ins Constant<"an event mask from 0 to 65535", 0, 0xFFFF>:$mask), "pmevent.mask \t$mask;">;
def : Intrinsic<"INT_PM_EVENT_MASK", "pm.event.mask">;
