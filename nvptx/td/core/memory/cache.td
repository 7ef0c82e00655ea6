// Hints to the caches.

def HasEvictionPriorities : Since<80, 74>;

// prefetch.global.L2 [%rd1];
class Prefetch<string mnemonic, list<Requirement> requires = []>
    : Instruction<(outs), (ins Address:$address), mnemonic#" \t[$address];", requires> {
  let Rules = [NoAbsoluteAddress];
}

foreach level = ["L1", "L2"] in {
  def PREFETCH_#level : Prefetch<"prefetch."#level>;
  def PREFETCH_GLOBAL_#level : Prefetch<"prefetch.global."#level>;
  def PREFETCH_LOCAL_#level : Prefetch<"prefetch.local."#level> {
    let Rules = [];
  }
}

def PREFETCHU_L1 : Prefetch<"prefetchu.L1">;

foreach priority = ["evict_last", "evict_normal"] in
  def PREFETCH_GLOBAL_L2_#!toupper(priority) : Prefetch<"prefetch.global.L2::"#priority, [HasEvictionPriorities]>;

foreach space = [SpaceGeneric, SpaceConstant, SpaceParameter] in {
  def PREFETCH_#!toupper(space.Name)#_TENSORMAP : Prefetch<"prefetch"#space.Text#".tensormap", [Since<90, 80>]>;
  let Space = space.Value in
    def : Intrinsic<"PREFETCH_"#!toupper(space.Name)#"_TENSORMAP", "prefetch.tensormap">;
}

// discard.global.L2 [%rd1], 128;
class CacheLineHint<string mnemonic>
    : Instruction<(outs), (ins Address:$address, Constant<"the size 128", 128, 128>:$size),
                  mnemonic#" \t[$address], $size;", [HasEvictionPriorities]> {
  let Rules = [NoAbsoluteAddress];
}

def DISCARD_L2 : CacheLineHint<"discard.L2">;
def DISCARD_GLOBAL_L2 : CacheLineHint<"discard.global.L2">;
def APPLYPRIORITY_L2_EVICT_NORMAL : CacheLineHint<"applypriority.L2::evict_normal">;
def APPLYPRIORITY_GLOBAL_L2_EVICT_NORMAL : CacheLineHint<"applypriority.global.L2::evict_normal">;

foreach words = ["PREFETCH_L1", "PREFETCH_L2", "PREFETCH_GLOBAL_L1", "PREFETCH_GLOBAL_L2", "PREFETCH_LOCAL_L1",
                 "PREFETCH_LOCAL_L2", "PREFETCHU_L1", "PREFETCH_GLOBAL_L2_EVICT_LAST",
                 "PREFETCH_GLOBAL_L2_EVICT_NORMAL", "DISCARD_L2", "DISCARD_GLOBAL_L2", "APPLYPRIORITY_L2_EVICT_NORMAL",
                 "APPLYPRIORITY_GLOBAL_L2_EVICT_NORMAL"] in
  def : Intrinsic<words, !subst(".l1", ".L1", !subst(".l2", ".L2", Modifiers<words>.InIntrinsic))>;
