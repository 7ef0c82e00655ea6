// Addresses: converting between state spaces, asking which one, reaching other blocks of a cluster, and the stack.

// cvta takes a variable for its address; cvta.to and the others do not.
class AddressOrSymbol<int width> : IntegerOnly<"a b"#width#" register or a variable", width> {
  let TakesSymbol = true;
}

// cvta.to.global.u64 %rd1, %rd2;
multiclass ConvertAddress<string name, string space, DataType type, list<Requirement> requires = []> {
  def _#name : Instruction<(outs type.Register:$d), (ins AddressOrSymbol<type.Width>:$a),
                           "cvta."#space#"."#type.Name#" \t$d, $a;", requires>;
  def _to_#name : Uniform<"cvta.to."#space, type, 1, requires>;
}

foreach space = ["global", "shared", "const", "local", "param"] in {
  defvar requires = !if(!eq(space, "param"), [Since<70, 77>], []<Requirement>);
  let Role = !if(!eq(space, "local"), TargetRole<"LOCAL_CAST">, NoRole) in {
    defm cvta : ConvertAddress<space, space, TyU32, requires>;
    defm cvta : ConvertAddress<space#"_64", space, TyU64, requires>;
  }
}

defm cvta : ConvertAddress<"shared_cluster_64", "shared::cluster", TyU64, [HasClusters]>;

def HasStackInstructions : Since<52, 73>;
def StackAlignment : Constant<"an alignment from 1 to 8388608", 1, 8388608>;
def AlignsToPowerOfTwo : Rule<[IsNot<"alignment", !foreach(n, !range(24), !shl(1, n))>],
                              Never<"the alignment must be a power of two">>;

// The windows of these spaces don't overlap. A cluster's has the block's own shared memory in it.
defvar DisjointSpaces = [SpaceGlobal, SpaceShared, SpaceConstant, SpaceLocal];

class TestsSpace<int inside> {
  list<int> TrueIn = [inside];
  list<int> FalseIn = !listremove(!foreach(space, DisjointSpaces, space.Value), [inside]);
}

foreach type = [TyU32, TyU64] in {
  // isspacep.shared %p1, %rd1;
  foreach space = DisjointSpaces in {
    defvar name = !substr(space.Text, 1);
    def isspace_#name#_#type.Width : Compute<"isspacep."#name, TyPred, [type]>;
    def : Pure<"isspace_"#name#"_"#type.Width, "isspacep."#name, (ins), type.IR>, TestsSpace<space.Value>;
  }
  def isspace_shared_cluster_#type.Width : Compute<"isspacep.shared::cluster", TyPred, [type], "r", [HasClusters]>;
  def : Pure<"isspace_shared_cluster_"#type.Width, "isspacep.shared.cluster", (ins), type.IR>,
        TestsSpace<SpaceShared.Value>;

  // mapa.shared::cluster.u64 %rd1, %rd2, %r1;
  foreach space = ["", ".shared::cluster"] in {
    defvar name = !if(!empty(space), "_", "_shared_cluster_")#type.Width;
    def mapa#name : Compute<"mapa"#space#"."#type.Name, type, [type, TyU32], "rr", [HasClusters]>;
    def mapa#name#i : Compute<"mapa"#space#"."#type.Name, type, [type, TyU32], "ri", [HasClusters]>;
    def getctarank#name : Compute<"getctarank"#space#"."#type.Name, TyU32, [type], "r", [HasClusters]>;
    foreach op = ["mapa", "getctarank"] in
      def : Pure<op#name, op#!subst("::", ".", space), (ins), type.IR>;
  }

  // alloca.u64 %rd1, %rd2, 16;
  let Rules = [AlignsToPowerOfTwo] in
    def DYNAMIC_STACKALLOC#type.Width
        : Instruction<(outs type.Register:$d), (ins type.Register:$size, StackAlignment:$alignment),
                      "alloca."#type.Name#" \t$d, $size, $alignment;", [HasStackInstructions]>;

  // stacksave.u64 %rd1;
  def STACKSAVE_#type.Width
      : Instruction<(outs type.Register:$d), (ins), "stacksave."#type.Name#" \t$d;", [HasStackInstructions]>;
  def STACKRESTORE_#type.Width : Instruction<(outs), (ins RegisterOnly<type.Width>:$a),
                                             "stackrestore."#type.Name#" \t$a;", [HasStackInstructions]>;
}
