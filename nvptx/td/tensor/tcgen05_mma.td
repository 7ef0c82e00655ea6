// Matrix products that accumulate in tensor memory.
//
// A name is the mnemonic, then where A is (_SMEM: shared memory, by a descriptor; _TMEM: tensor memory), then a word
// for each optional operand: _DISABLE_LANES, _SCALE_D, _ZERO_COLUMNS. ASHIFT always comes before COLLECTOR.

def Tcgen05InstructionDescriptor : IntegerValue<"an instruction descriptor", 32>;
def Tcgen05InputScale : Constant<"a scale for D, from 0 to 15", 0, 15>;
def Tcgen05ZeroColumns : IntegerValue<"a zero-column mask descriptor", 64>;

// In the plainest forms llc folds a constant into the descriptor of B, as it does for an address: `%rd1+8`.
def Tcgen05DescriptorSum : Operand<"a matrix descriptor and an offset"> {
  let Parts = [SharedMatrixDescriptor, Offset];
  let Format = AddressFormat;
}

def Tcgen05SharedA : OptionalPart<"_SMEM", "", "$a", (ins SharedMatrixDescriptor:$a)>;
def Tcgen05TensorA : OptionalPart<"_TMEM", "", "[$a]", (ins TensorMemoryPointer:$a)>;
def Tcgen05Sparse : OptionalPart<"", ".sp", ", [$metadata]", (ins TensorMemoryPointer:$metadata)>;

defvar Tcgen05PlacesOfA = [Tcgen05SharedA, Tcgen05TensorA];
defvar Tcgen05Sparsities = [PartOmitted, Tcgen05Sparse];
defvar Tcgen05CollectorUses = ["discard", "lastuse", "fill", "use"];

// An intrinsic takes the kind, and a use of the collector, by its number.
class Tcgen05Kind<int number, string name, Requirement requires, bit scalesD = false> {
  int Number = number;
  string Text = ".kind::"#name;
  Requirement Requires = requires;
  bit ScalesD = scalesD;
}

defvar Tcgen05UnscaledKinds = [Tcgen05Kind<0, "f16", OnTensorMemoryGPUs, true>,
                               Tcgen05Kind<1, "tf32", OnTensorMemoryGPUs, true>,
                               Tcgen05Kind<2, "f8f6f4", OnTensorMemoryGPUs>,
                               Tcgen05Kind<3, "i8", Only<[sm_100a, sm_101a, sm_110a], 86>>];

// `more` follows the common operands in MIR. In PTX, `middle` comes before the flag that adds D in, and `last` after.
class Tcgen05Mma<string mnemonic, OptionalPart a, Operand b, OptionalPart sparse, dag more, string middle, string last,
                 list<Requirement> requires>
    : Tcgen05<(outs),
              !con((ins TensorMemoryPointer:$d), a.Ins,
                   (ins b:$b, Tcgen05InstructionDescriptor:$descriptor, B1:$accumulate), sparse.Ins, more),
              mnemonic#" \t[$d], "#a.Text#", $b"#sparse.Text#", $descriptor"#middle#", $accumulate"#last#";",
              requires>;

// What the intrinsics' names and arguments start with.
class Tcgen05Call<OptionalPart a, OptionalPart sparse, string use> {
  string Name = sparse.Modifier#!if(!eq(a, Tcgen05SharedA), ".shared", ".tensor");
  dag Arguments = !con((ins ?:$d, ?:$a, ?:$b, ?:$descriptor, ?:$accumulate), sparse.Ins);
  int Use = !head(!filter(n, !range(Tcgen05CollectorUses), !eq(Tcgen05CollectorUses[n], use)));
}

//===-- Without block scaling --===//

def Tcgen05ScaleD : OptionalPart<"_SCALE_D", "", ", $scale", (ins Tcgen05InputScale:$scale), [OnSm100Family]>;

def Tcgen05ShiftOfKeptA : Never<"'.ashift' cannot be combined with '.collector::a::fill' or '.collector::a::use'">;

// tcgen05.mma.cta_group::1.kind::f16.collector::a::discard [%r1], %rd1, %rd2, %r2, {%r3, %r4, %r5, %r6}, %p1, 2;
multiclass Tcgen05UnscaledMmas<OptionalPart sparse, int group, Tcgen05Kind kind, string use, OptionalPart a,
                               string shift> {
  defvar head = "tcgen05.mma"#sparse.Modifier#".cta_group::"#group#kind.Text;
  defvar collector = ".collector::a::"#use;
  defvar name = NameOfMnemonic<head#shift#collector>.Text#a.Suffix;
  defvar shiftsKeptA = !and(!ne(shift, ""), !or(!eq(use, "fill"), !eq(use, "use")));
  defvar lanes = B32Vector<"lanes", !mul(4, group)>;

  foreach scale = !if(kind.ScalesD, [PartOmitted, Tcgen05ScaleD], [PartOmitted]) in {
    defvar requires = !if(shiftsKeptA, [Tcgen05ShiftOfKeptA], !listconcat([kind.Requires], scale.Requires));
    // llc prints `.ashift` on either side of the collector.
    def name#scale.Suffix
        : Tcgen05Mma<head#collector#shift, a, Tcgen05DescriptorSum, sparse, scale.Ins, "", scale.Text, requires>;
    def name#"_DISABLE_LANES"#scale.Suffix
        : Tcgen05Mma<head#shift#collector, a, SharedMatrixDescriptor, sparse, !con(scale.Ins, lanes.Ins),
                     ", "#lanes.Vector, scale.Text, requires>;

    defvar call = Tcgen05Call<a, sparse, use>;
    defvar intrinsic = "tcgen05.mma"#call.Name#!if(scale.IsGiven, ".scale_d", "");
    def : Intrinsic<name#scale.Suffix, intrinsic#shift,
                    !con(call.Arguments, scale.Ins, (ins kind.Number, group, call.Use))>;
    let TakesRegisters = true in // ptxas refuses a mask that is all constants
      def : Intrinsic<name#"_DISABLE_LANES"#scale.Suffix, intrinsic#".disable_output_lane.cg"#group#shift,
                      !con(call.Arguments, scale.Ins, lanes.Ins, (ins kind.Number, call.Use))>;
  }
}

foreach sparse = Tcgen05Sparsities in
  foreach group = Tcgen05CtaGroups in
    foreach kind = Tcgen05UnscaledKinds in
      foreach use = Tcgen05CollectorUses in {
        defm "" : Tcgen05UnscaledMmas<sparse, group, kind, use, Tcgen05SharedA, "">;
        defm "" : Tcgen05UnscaledMmas<sparse, group, kind, use, Tcgen05TensorA, "">;
        defm "" : Tcgen05UnscaledMmas<sparse, group, kind, use, Tcgen05TensorA, ".ashift">;
      }

//===-- Block-scaled --===//

// tcgen05.mma.cta_group::1.kind::mxf4.block_scale.collector::a::use [%r1], [%r2], %rd1, %r3, [%r4], [%r5], %p1;
multiclass Tcgen05BlockScaledMmas<string kind, list<string> blocks, list<Processor> sparseGPUs> {
  foreach sparse = Tcgen05Sparsities in
    foreach group = Tcgen05CtaGroups in
      foreach block = blocks in
        foreach use = Tcgen05CollectorUses in
          foreach a = Tcgen05PlacesOfA in {
            defvar mnemonic = "tcgen05.mma"#sparse.Modifier#".cta_group::"#group#".kind::"#kind#".block_scale"#block
                              #".collector::a::"#use;
            def NameOfMnemonic<mnemonic>.Text#a.Suffix
                : Tcgen05Mma<mnemonic, a, SharedMatrixDescriptor, sparse,
                             (ins TensorMemoryPointer:$scaleA, TensorMemoryPointer:$scaleB),
                             ", [$scaleA], [$scaleB]", "",
                             [Only<!if(!eq(sparse, Tcgen05Sparse), sparseGPUs, TensorMemoryGPUs), 88>]>;
            defvar call = Tcgen05Call<a, sparse, use>;
            def : Intrinsic<NameOfMnemonic<mnemonic>.Text#a.Suffix,
                            "tcgen05.mma"#call.Name#"."#kind#".block_scale"#block,
                            !con(call.Arguments, (ins ?:$scaleA, ?:$scaleB, group, call.Use))>;
          }
}

defvar Tcgen05SparseFloat4GPUs = [sm_100a, sm_101a, sm_103a, sm_110a];

defm "" : Tcgen05BlockScaledMmas<"mxf8f6f4", ["", ".block32"], TensorMemoryGPUs>;
defm "" : Tcgen05BlockScaledMmas<"mxf4", ["", ".block32"], Tcgen05SparseFloat4GPUs>;
defm "" : Tcgen05BlockScaledMmas<"mxf4nvf4", [".block16", ".block32"], Tcgen05SparseFloat4GPUs>;

//===-- Weight-stationary --===//

// tcgen05.mma.ws.cta_group::1.kind::i8.collector::b2::fill [%r1], %rd1, %rd2, %r2, %p1, %rd3;
foreach sparse = Tcgen05Sparsities in
  foreach kind = Tcgen05UnscaledKinds in
    foreach buffer = 0...3 in
      foreach use = Tcgen05CollectorUses in
        foreach a = Tcgen05PlacesOfA in
          foreach zeros = [PartOmitted,
                           OptionalPart<"_ZERO_COLUMNS", "", ", $zeros", (ins Tcgen05ZeroColumns:$zeros)>] in {
            defvar mnemonic = "tcgen05.mma.ws"#sparse.Modifier#".cta_group::1"#kind.Text
                              #".collector::b"#buffer#"::"#use;
            def NameOfMnemonic<mnemonic>.Text#a.Suffix#zeros.Suffix
                : Tcgen05Mma<mnemonic, a, SharedMatrixDescriptor, sparse, zeros.Ins, "", zeros.Text, [kind.Requires]>;
            defvar call = Tcgen05Call<a, sparse, use>;
            def : Intrinsic<NameOfMnemonic<mnemonic>.Text#a.Suffix#zeros.Suffix,
                            "tcgen05.mma.ws"#call.Name#!if(zeros.IsGiven, ".zero_col_mask", ""),
                            !con(call.Arguments, zeros.Ins, (ins kind.Number, buffer, call.Use))>;
          }
