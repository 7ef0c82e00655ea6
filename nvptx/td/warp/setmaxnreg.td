// Trading registers between the warpgroups of a block.

def RegistersPerThread : Constant<"a register count: a multiple of 8 from 24 to 256", 24, 256, 8>;

// setmaxnreg.inc.sync.aligned.u32 232;
foreach action = ["inc", "dec"] in {
  def SETMAXNREG_#!toupper(action)#"_U32"
      : Instruction<(outs), (ins RegistersPerThread:$count), "setmaxnreg."#action#".sync.aligned.u32 \t$count;",
                    [Only<SpecificGPUs, 80>]>;
  def : Intrinsic<"SETMAXNREG_"#!toupper(action)#"_U32", "setmaxnreg."#action#".sync.aligned.u32">;
}
