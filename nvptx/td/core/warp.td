// What the threads of a warp do together. A member mask says which of them take part.

def HasMemberMasks : Since<30, 60>;

// activemask.b32 %r1;
def ACTIVEMASK : Instruction<(outs B32:$d), (ins), "activemask.b32 \t$d;", [Since<30, 62>]>;

foreach form = ["r", "i"] in {
  defvar source = TypedSources<[TyU32], form>.Ins;

  // bar.warp.sync -1;
  def INT_BAR_WARP_SYNC_#!toupper(form) : Instruction<(outs), source, "bar.warp.sync \t$a;", [HasMemberMasks]>;

  // elect.sync %r1|%p1, -1;
  def INT_ELECT_SYNC_#!toupper(form)
      : Instruction<(outs B32:$lane, B1:$elected), source, "elect.sync \t$lane|$elected, $a;", [Since<90, 80>]>;

  // nanosleep.u32 100;
  def INT_NVVM_NANOSLEEP_#!toupper(form) : Instruction<(outs), source, "nanosleep.u32 \t$a;", [Since<70, 62>]>;

  // vote.sync.ballot.b32 %r1, %p1, -1;
  foreach vote = ["all", "any", "uni", "ballot"] in {
    defvar result = !if(!eq(vote, "ballot"), TyB32, TyPred);
    def VOTE_SYNC_#!toupper(vote)#form
        : Compute<"vote.sync."#vote#"."#result.Name, result, [TyPred, TyU32], "r"#form, [HasMemberMasks]>;
  }
}

// match.all.sync.b64 %r1|%p1, %rd1, -1;
foreach type = [TyB32, TyB64] in
  foreach form = ["rr", "ri", "ir", "ii"] in {
    def MATCH_ANY_SYNC_#type.Width#form
        : Compute<"match.any.sync."#type.Name, TyB32, [type, TyU32], form, [Since<70, 60>]>;
    def MATCH_ALLP_SYNC_#type.Width#form
        : Instruction<(outs B32:$d, B1:$same), TypedSources<[type, TyU32], form>.Ins,
                      "match.all.sync."#type.Name#" \t$d|$same, $a, $b;", [Since<70, 60>]>;
  }

def : Intrinsic<"ACTIVEMASK", "activemask">;
def : Intrinsic<"INT_BAR_WARP_SYNC_R", "bar.warp.sync">;
def : Intrinsic<"INT_ELECT_SYNC_R", "elect.sync">;
def : Intrinsic<"INT_NVVM_NANOSLEEP_R", "nanosleep">;

// An intrinsic has the member mask first.
defvar MaskFirst = (ins ?:$b, ?:$a);

foreach vote = ["all", "any", "uni", "ballot"] in
  def : Intrinsic<"VOTE_SYNC_"#!toupper(vote)#"r", "vote."#vote#".sync", MaskFirst>;

foreach width = [32, 64] in {
  def : Intrinsic<"MATCH_ANY_SYNC_"#width#"rr", "match.any.sync.i"#width, MaskFirst>;
  def : Intrinsic<"MATCH_ALLP_SYNC_"#width#"rr", "match.all.sync.i"#width#"p", MaskFirst>;
}
