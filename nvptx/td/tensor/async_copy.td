// Asynchronous copies of contiguous bytes, and the fences between the proxies through which memory is reached.

//===-- A few bytes a thread --===//

class AsyncCopy<dag sources, string syntax> : Instruction<(outs), sources, syntax, [Since<80, 70>]>;

// cp.async.ca.shared.global [%rd1], [%rd2], 16, %r1;
multiclass SmallAsyncCopies<string cache, int size> {
  defvar syntax = "cp.async."#cache#".shared.global \t[$destination], [$source], "#size;
  defvar addresses = (ins PointerAddress:$destination, PointerAddress:$source);
  def _#size : AsyncCopy<addresses, syntax#";">;

  // These read only `filled` bytes, given in a register or as an immediate, and write zeros for the rest.
  foreach suffix = ["_s", "_si"] in
    def _#size#suffix : AsyncCopy<!con(addresses, (ins Bounded<"a source size from 0 to "#size, 0, size>:$filled)),
                                  syntax#", $filled;">;

  defvar intrinsic = "cp.async."#cache#".shared.global."#size;
  def : Intrinsic<NAME#"_"#size, intrinsic>;
  def : Intrinsic<NAME#"_"#size#"_s", intrinsic#".s">;
}

foreach size = [4, 8, 16] in
  defm CP_ASYNC_CA_SHARED_GLOBAL : SmallAsyncCopies<"ca", size>;
defm CP_ASYNC_CG_SHARED_GLOBAL : SmallAsyncCopies<"cg", 16>;

// cp.async.wait_group 1;
def CP_ASYNC_COMMIT_GROUP : AsyncCopy<(ins), "cp.async.commit_group;">;
def CP_ASYNC_WAIT_GROUP : AsyncCopy<(ins PendingGroups:$groups), "cp.async.wait_group \t$groups;">;
def CP_ASYNC_WAIT_ALL : AsyncCopy<(ins), "cp.async.wait_all;">;

// cp.async.mbarrier.arrive.noinc.shared.b64 [%rd1];
foreach noinc = [PartOmitted, OptionalPart<"_NOINC", ".noinc">] in
  foreach space = [PartOmitted, OptionalPart<"_SHARED", ".shared">] in {
    def CP_ASYNC_MBARRIER_ARRIVE#noinc.Suffix#space.Suffix
        : AsyncCopy<(ins PointerAddress:$mbarrier),
                    "cp.async.mbarrier.arrive"#noinc.Modifier#space.Modifier#".b64 \t[$mbarrier];">;
    def : Intrinsic<"CP_ASYNC_MBARRIER_ARRIVE"#noinc.Suffix#space.Suffix,
                    "cp.async.mbarrier.arrive"#noinc.Modifier#space.Modifier>;
  }

//===-- In bulk --===//

def BulkCopySize : Bounded<"a size: a multiple of 16, below 1048576", 0, 1048560, 16>;
def BulkByteMask : IntegerValue<"a mask of bytes", 16>;

class BulkCopy<dag sources, string syntax, list<Requirement> requires = []>
    : Instruction<(outs), sources, "cp.async.bulk"#syntax#";", !listconcat([Since<90, 80>], requires)>;

// A copy into shared memory, which reports to an mbarrier.
class BulkCopyIn<string spaces, dag more, string modifiers, string text, list<Requirement> requires = []>
    : BulkCopy<!con((ins PointerAddress:$destination, PointerAddress:$mbarrier, PointerAddress:$source,
                         BulkCopySize:$size), more),
               spaces#".mbarrier::complete_tx::bytes"#modifiers
                   #" \t[$destination], [$source], $size, [$mbarrier]"#text,
               requires>;

// cp.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes [%rd1], [%rd2], %r1, [%rd3];
def CP_ASYNC_BULK_CTA_TO_CLUSTER : BulkCopyIn<".shared::cluster.shared::cta", (ins), "", "">;
def : Intrinsic<"CP_ASYNC_BULK_CTA_TO_CLUSTER", "cp.async.bulk.shared.cta.to.cluster">;

foreach hint = BulkCacheHints in {
  // cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster ..., %r1, [%rd3], %rs1;
  foreach multicast = BulkMulticasts in
    def CP_ASYNC_BULK_G2S#hint.Suffix#multicast.Suffix
        : BulkCopyIn<".shared::cluster.global", (ins MulticastMask:$blocks, BulkCachePolicy:$policy),
                     multicast.Modifier#hint.Modifier, multicast.Text#hint.Text>;

  // cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes [%rd1], [%rd2], %r1, [%rd3];
  def CP_ASYNC_BULK_G2S_CTA#hint.Suffix
      : BulkCopyIn<".shared::cta.global", (ins BulkCachePolicy:$policy), hint.Modifier, hint.Text, [PTX<86>]>;

  // cp.async.bulk.global.shared::cta.bulk_group.L2::cache_hint.cp_mask [%rd1], [%rd2], %r1, %rd3, %rs1;
  foreach bytes = [PartOmitted,
                   OptionalPart<"_BM", ".cp_mask", ", $bytes", (ins BulkByteMask:$bytes), [Since<100, 86>]>] in
    def CP_ASYNC_BULK_S2G#hint.Suffix#bytes.Suffix
        : BulkCopy<!con((ins PointerAddress:$destination, PointerAddress:$source, BulkCopySize:$size,
                             BulkCachePolicy:$policy), bytes.Ins),
                   ".global.shared::cta.bulk_group"#hint.Modifier#bytes.Modifier
                       #" \t[$destination], [$source], $size"#hint.Text#bytes.Text,
                   bytes.Requires>;

  // cp.async.bulk.prefetch.L2.global [%rd1], %r1;
  def CP_ASYNC_BULK_PREFETCH#hint.Suffix
      : BulkCopy<(ins PointerAddress:$source, BulkCopySize:$size, BulkCachePolicy:$policy),
                 ".prefetch.L2.global"#hint.Modifier#" \t[$source], $size"#hint.Text>;

  defvar incoming = (ins ?:$destination, ?:$mbarrier, ?:$source, ?:$size);
  defvar policy = (ins ?:$policy, hint.IsGiven);
  defvar outgoing = !con((ins ?:$destination, ?:$source, ?:$size), policy);
  foreach multicast = BulkMulticasts in
    def : Intrinsic<"CP_ASYNC_BULK_G2S"#hint.Suffix#multicast.Suffix, "cp.async.bulk.global.to.shared.cluster",
                    !con(incoming, (ins ?:$blocks, ?:$policy, multicast.IsGiven, hint.IsGiven))>;
  def : Intrinsic<"CP_ASYNC_BULK_G2S_CTA"#hint.Suffix, "cp.async.bulk.global.to.shared.cta", !con(incoming, policy)>;
  def : Intrinsic<"CP_ASYNC_BULK_S2G"#hint.Suffix, "cp.async.bulk.shared.cta.to.global", outgoing>;
  def : Intrinsic<"CP_ASYNC_BULK_S2G"#hint.Suffix#"_BM", "cp.async.bulk.shared.cta.to.global.bytemask",
                  !con(outgoing, (ins ?:$bytes))>;
  def : Intrinsic<"CP_ASYNC_BULK_PREFETCH"#hint.Suffix, "cp.async.bulk.prefetch.L2",
                  !con((ins ?:$source, ?:$size), policy)>;
}

// cp.async.bulk.wait_group.read 0;
def CP_ASYNC_BULK_COMMIT_GROUP : BulkCopy<(ins), ".commit_group">;
def CP_ASYNC_BULK_WAIT_GROUP : BulkCopy<(ins PendingGroups:$groups), ".wait_group \t$groups">;
def CP_ASYNC_BULK_WAIT_GROUP_READ : BulkCopy<(ins PendingGroups:$groups), ".wait_group.read \t$groups">;

foreach words = ["COMMIT_GROUP", "WAIT_GROUP", "WAIT_ALL", "BULK_COMMIT_GROUP", "BULK_WAIT_GROUP",
                 "BULK_WAIT_GROUP_READ"] in
  def : Intrinsic<"CP_ASYNC_"#words, "cp.async."#Modifiers<words>.InIntrinsic>;

//===-- Proxy fences --===//

// fence.proxy.async.shared::cta;
def FENCE_PROXY_ALIAS : Instruction<(outs), (ins), "fence.proxy.alias;", [Since<70, 75>]>;
def : Intrinsic<"FENCE_PROXY_ALIAS", "fence.proxy.alias">;

foreach space = ["", ".global", ".shared::cta", ".shared::cluster"] in {
  def NameOfMnemonic<"fence.proxy.async"#space>.Text
      : Instruction<(outs), (ins), "fence.proxy.async"#space#";", [Since<90, 80>]>;
  def : Intrinsic<NameOfMnemonic<"fence.proxy.async"#space>.Text, "fence.proxy.async"#!subst("::", "_", space)>;
}
