// The orderings, scopes and state spaces that loads, stores and atomics share, and the fences.

// Conditions on a mode in terms of its choices.
class IsOneOf<string operand, list<Choice> choices> : Is<operand, !foreach(choice, choices, choice.Value)>;
class IsNoneOf<string operand, list<Choice> choices> : IsNot<operand, !foreach(choice, choices, choice.Value)>;

def HasMemoryModel : Since<70, 60>;
def HasScopedAtomics : Since<60, 50>;

def OrderWeak : Choice<0, "weak", "">;
def OrderRelaxed : Qualifier<2, "relaxed", [HasMemoryModel]>;
def OrderAcquire : Qualifier<4, "acquire", [HasMemoryModel]>;
def OrderRelease : Qualifier<5, "release", [HasMemoryModel]>;
def OrderAcquireRelease : Qualifier<6, "acq_rel", [HasMemoryModel]>;
def OrderVolatile : Qualifier<8, "volatile">;
def OrderMMIO : Qualifier<9, "mmio.relaxed", [Since<70, 82>]>;

def MemoryOrdering : Enumeration<"a memory ordering", [OrderWeak, OrderRelaxed, OrderAcquire, OrderRelease,
                                                       OrderAcquireRelease, OrderVolatile, OrderMMIO]>;

def ScopeThread : Choice<0, "thread", "">;
def ScopeBlock : Qualifier<1, "cta", [HasScopedAtomics]>;
def ScopeCluster : Qualifier<2, "cluster", [HasClusters]>;
def ScopeDevice : Qualifier<3, "gpu", [HasScopedAtomics]>;
def ScopeSystem : Qualifier<4, "sys", [HasScopedAtomics]>;
def ScopeImplied : Choice<5, "default", "">; // the device, for GPUs that cannot say so

def MemoryScope
    : Enumeration<"a memory scope", [ScopeThread, ScopeBlock, ScopeCluster, ScopeDevice, ScopeSystem, ScopeImplied]>;

def SpaceGeneric : Choice<0, "generic", "">;
def SpaceGlobal : Qualifier<1, "global">;
def SpaceShared : Qualifier<3, "shared">;
def SpaceConstant : Qualifier<4, "const">;
def SpaceLocal : Qualifier<5, "local">;
def SpaceSharedCluster : Qualifier<7, "shared::cluster", [HasClusters]>;
def SpaceParameter : Qualifier<101, "param">;

def StateSpace : Enumeration<"an address space", [SpaceGeneric, SpaceGlobal, SpaceShared, SpaceConstant, SpaceLocal,
                                                  SpaceSharedCluster, SpaceParameter]>;

// The spaces that no other thread can write.
def InPrivateSpace : IsOneOf<"space", [SpaceConstant, SpaceLocal, SpaceParameter]>;
def OutsideGlobalSpace : IsNoneOf<"space", [SpaceGeneric, SpaceGlobal]>;

// An address whose base is an integer.
def AtAbsoluteAddress : IsNot<"address", []>;
def OnlyLocalIsAbsolute : Never<"only the local space has absolute addresses; put the address in a register">;
def NoAbsoluteAddress : Rule<[AtAbsoluteAddress], OnlyLocalIsAbsolute>;

//===-- Fences --===//

// membar.gl;
foreach level = ["cta", "gl", "sys"] in {
  def INT_MEMBAR_#!toupper(level) : Bare<"membar."#level>;
  def : Intrinsic<"INT_MEMBAR_"#!toupper(level), "membar."#level>;
}

foreach scope = [ScopeBlock, ScopeCluster, ScopeDevice, ScopeSystem] in {
  // fence.acq_rel.gpu;
  defvar requires = !if(!eq(scope, ScopeCluster), HasClusters, HasMemoryModel);
  def atomic_thread_fence_seq_cst_#scope.Name : Bare<"fence.sc"#scope.Text, [requires]>;
  foreach ordering = [OrderAcquire, OrderRelease, OrderAcquireRelease] in
    def atomic_thread_fence_#ordering.Name#_#scope.Name : Bare<"fence"#ordering.Text#scope.Text, [requires]>;

  // fence.proxy.tensormap::generic.acquire.gpu [%rd1], 128;
  def INT_FENCE_PROXY_TENSORMAP_GENERIC_RELEASE_#!toupper(scope.Name)
      : Bare<"fence.proxy.tensormap::generic.release"#scope.Text, [Since<90, 83>]>;
  def INT_FENCE_PROXY_TENSORMAP_GENERIC_ACQUIRE_#!toupper(scope.Name)
      : Instruction<(outs), (ins Base:$map), "fence.proxy.tensormap::generic.acquire"#scope.Text#" \t[$map], 128;",
                    [Since<90, 83>]>;
  foreach side = ["release", "acquire"] in
    def : Intrinsic<"INT_FENCE_PROXY_TENSORMAP_GENERIC_"#!toupper(side#"_"#scope.Name),
                    "fence.proxy.tensormap_generic."#side#scope.Text,
                    !if(!eq(side, "acquire"), (ins ?:$map, 128), (ins))>;
}

def INT_FENCE_SC_CLUSTER : Bare<"fence.sc.cluster", [HasClusters]>;
def INT_FENCE_MBARRIER_INIT_RELEASE_CLUSTER : Bare<"fence.mbarrier_init.release.cluster", [Since<90, 80>]>;
def : Intrinsic<"INT_FENCE_SC_CLUSTER", "fence.sc.cluster">;
def : Intrinsic<"INT_FENCE_MBARRIER_INIT_RELEASE_CLUSTER", "fence.mbarrier_init.release.cluster">;

// fence.acquire.sync_restrict::shared::cluster.cluster;
multiclass RestrictedFence<string ordering, string space> {
  defvar rest = "."#ordering#".sync_restrict::shared::"#space#".cluster";
  defvar name = !toupper(ordering)#"_SYNC_RESTRICT_";
  def NAME#INT_FENCE_#name#!toupper(space)#_CLUSTER : Bare<"fence"#rest, [Since<90, 86>]>;
  def NAME#INT_NVVM_FENCE_PROXY_ASYNC_GENERIC_#name#SPACE_#!toupper(space)#_SCOPE_CLUSTER
      : Bare<"fence.proxy.async::generic"#rest, [Since<90, 86>]>;
  defvar words = ordering#".sync_restrict.space."#space#".scope.cluster";
  def : Intrinsic<"INT_FENCE_"#name#!toupper(space)#"_CLUSTER", "fence."#words>;
  def : Intrinsic<"INT_NVVM_FENCE_PROXY_ASYNC_GENERIC_"#name#"SPACE_"#!toupper(space)#"_SCOPE_CLUSTER",
                  "fence.proxy.async_generic."#words>;
}

defm "" : RestrictedFence<"acquire", "cluster">;
defm "" : RestrictedFence<"release", "cta">;
