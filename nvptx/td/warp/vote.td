// Votes without a member mask.

// vote.all.pred %p1, %p2;
foreach mode = ["all", "any", "uni"] in
  def VOTE_#!toupper(mode)#"_PRED"
      : Instruction<(outs B1:$d), (ins B1:$a), "vote."#mode#".pred \t$d, $a;", [WithoutWarpSync<20>]>;

// vote.ballot.b32 %r1, %p1;
def VOTE_BALLOT_B32 : Instruction<(outs B32:$d), (ins B1:$a), "vote.ballot.b32 \t$d, $a;", [WithoutWarpSync<20>]>;

foreach mode = ["all", "any", "uni"] in
  def : Intrinsic<"VOTE_"#!toupper(mode)#"_PRED", "vote."#mode>;
def : Intrinsic<"VOTE_BALLOT_B32", "vote.ballot">;
