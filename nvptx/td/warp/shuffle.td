// Shuffles. A name ends in an r (register) or i (immediate) for the lane, the clamp and, with .sync, the member mask.
// LLVM numbers the integer and float forms apart; they are the same instruction and share a name here.

class ShuffleOperand<string letter, Operand kind> {
  string Letter = letter;
  Operand Kind = kind;
}

defvar ShuffleOperands = [ShuffleOperand<"r", B32>, ShuffleOperand<"i", I32>];

// The _PRED form also tells whether the source lane was in range.
multiclass Shuffle<string mnemonic, string letters, dag sources, string text, Requirement requires> {
  def _#letters : Instruction<(outs B32:$d), sources, mnemonic#" \t$d, "#text#";", [requires]>;
  def _PRED_#letters : Instruction<(outs B32:$d, B1:$p), sources, mnemonic#" \t$d|$p, "#text#";", [requires]>;
}

foreach mode = ["up", "down", "bfly", "idx"] in
  foreach lane = ShuffleOperands in
    foreach clamp = ShuffleOperands in {
      defvar sources = (ins B32:$a, lane.Kind:$lane, clamp.Kind:$clamp);

      // shfl.down.b32 %r1|%p1, %r2, 16, 31;
      defm SHFL_#!toupper(mode)#"_B32"
          : Shuffle<"shfl."#mode#".b32", lane.Letter#clamp.Letter, sources, "$a, $lane, $clamp", WithoutWarpSync<30>>;

      // shfl.sync.down.b32 %r1, %r2, 16, 31, -1;
      foreach mask = ShuffleOperands in
        defm SHFL_SYNC_#!toupper(mode)#"_B32"
            : Shuffle<"shfl.sync."#mode#".b32", lane.Letter#clamp.Letter#mask.Letter,
                      !con(sources, (ins WarpMemberMask:$mask)), "$a, $lane, $clamp, $mask", HasMemberMasks>;
    }

foreach mode = ["up", "down", "bfly", "idx"] in
  foreach type = ["i32", "f32", "i32p", "f32p"] in {
    defvar name = !toupper(mode)#"_B32"#!if(!eq(!size(type), 3), "", "_PRED");
    def : Intrinsic<"SHFL_"#name#"_rr", "shfl."#mode#"."#type>;
    def : Intrinsic<"SHFL_SYNC_"#name#"_rrr", "shfl.sync."#mode#"."#type, (ins ?:$mask, ?:$a, ?:$lane, ?:$clamp)>;
  }
