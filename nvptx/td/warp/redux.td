// Reductions across a warp.

def ReduxInteger : Bounded<"a b32 register or a 32-bit integer", MinInt32, MaxUInt32>;

multiclass WarpReduction<string operation, Operand value, Requirement requires, string intrinsic> {
  def _#!toupper(!subst(".", "_", operation))
      : Instruction<(outs B32:$d), (ins value:$a, WarpMemberMask:$mask), "redux.sync."#operation#" \t$d, $a, $mask;",
                    [requires]>;
  def : Intrinsic<NAME#"_"#!toupper(!subst(".", "_", operation)), "redux.sync."#intrinsic>;
}

// redux.sync.add.s32 %r1, %r2, %r3;
foreach operation = ["add.s32", "min.s32", "max.s32", "min.u32", "max.u32", "and.b32", "or.b32", "xor.b32"] in
  defm REDUX_SYNC : WarpReduction<operation, ReduxInteger, Since<80, 70>,
                                  !if(!ge(!find(operation, ".u"), 0), "u", "")
                                  #!substr(operation, 0, !find(operation, "."))>;

// redux.sync.min.abs.NaN.f32 %r1, %r2, %r3;
foreach operation = ["min", "max"] in
  foreach abs = ["", ".abs"] in
    foreach nan = ["", ".NaN"] in
      defm REDUX_SYNC : WarpReduction<operation#abs#nan#".f32", F32, OnSm100Family, "f"#operation#abs#nan>;
