// Tensor memory, where the fifth generation of tensor cores keeps its operands: allocation, transfers and ordering.

// A function's instructions must agree on whether one block or a pair of them shares the tensor memory.
class Tcgen05<dag results, dag sources, string syntax, list<Requirement> requires = [OnTensorMemoryGPUs]>
    : Instruction<results, sources, syntax, requires> {
  let Role = !cond(!ge(!find(syntax, ".cta_group::1"), 0) : TargetRole<"ONE_BLOCK">,
                   !ge(!find(syntax, ".cta_group::2"), 0) : TargetRole<"BLOCK_PAIR">,
                   true : NoRole);
}

def TensorMemoryPointer : RegisterOnly<32> {
  let What = "a tensor-memory address in a b32 register";
}

def TensorMemoryAddress : Operand<"a tensor-memory address"> {
  let Parts = [TensorMemoryPointer, Offset];
  let Format = AddressFormat;
}

def SharedMatrixDescriptor : IntegerValue<"a matrix descriptor", 64>;

// One block works alone, or two as a pair.
defvar Tcgen05CtaGroups = [1, 2];

//===-- Allocation --===//

def ColumnsToAllocate : Bounded<"a number of columns: a power of 2 from 32 to 512", 32, 512, 32>;
def ColumnsToFree : Bounded<"a number of columns: a multiple of 32", MinInt32, 0xFFFFFFE0, 32>;
def TensorMemoryToFree : IntegerValue<"a tensor-memory address", 32>;

foreach group = Tcgen05CtaGroups in {
  defvar qualifiers = ".cta_group::"#group#".sync.aligned";

  // tcgen05.alloc.cta_group::1.sync.aligned.shared::cta.b32 [%rd1], %r1;
  foreach space = [PartOmitted, OptionalPart<"_S64", ".shared::cta">] in
    def TCGEN05_ALLOC#space.Suffix#"_CG"#group
        : Tcgen05<(outs), (ins PointerAddress:$result, ColumnsToAllocate:$columns),
                  "tcgen05.alloc"#qualifiers#space.Modifier#".b32 \t[$result], $columns;"> {
      let Rules = [Rule<[IsNot<"columns", [32, 64, 128, 256, 512]>],
                        Never<"the number of columns must be a power of 2">>];
    }

  // tcgen05.dealloc.cta_group::1.sync.aligned.b32 %r1, %r2;
  def TCGEN05_DEALLOC_CG#group : Tcgen05<(outs), (ins TensorMemoryToFree:$address, ColumnsToFree:$columns),
                                         "tcgen05.dealloc"#qualifiers#".b32 \t$address, $columns;">;

  // tcgen05.relinquish_alloc_permit.cta_group::1.sync.aligned;
  def TCGEN05_RELINQ_CG#group : Tcgen05<(outs), (ins), "tcgen05.relinquish_alloc_permit"#qualifiers#";">;

  def : Intrinsic<"TCGEN05_ALLOC_CG"#group, "tcgen05.alloc.cg"#group>;
  def : Intrinsic<"TCGEN05_ALLOC_S64_CG"#group, "tcgen05.alloc.shared.cg"#group>;
  def : Intrinsic<"TCGEN05_DEALLOC_CG"#group, "tcgen05.dealloc.cg"#group>;
  def : Intrinsic<"TCGEN05_RELINQ_CG"#group, "tcgen05.relinq.alloc.permit.cg"#group>;
}

//===-- To and from registers --===//

def HalfSplitOffset : Constant<"an offset between the halves">;

defvar MostRegistersPerTransfer = 128;

// tcgen05.ld.sync.aligned.16x64b.x2.pack::16b.b32 {%r1, %r2}, [%r3];
// tcgen05.st.sync.aligned.16x32bx2.x2.b32 [%r1], 16, {%r2, %r3};
multiclass TensorMemoryTransfers<string shape, int registersEach, OptionalPart split = PartOmitted> {
  foreach count = [1, 2, 4, 8, 16, 32, 64, 128] in
    if !le(!mul(count, registersEach), MostRegistersPerTransfer) then {
      defvar values = B32Vector<"r", !mul(count, registersEach)>;
      defvar place = !con((ins TensorMemoryPointer:$address), split.Ins);
      defvar qualifiers = ".sync.aligned."#shape#".x"#count;

      foreach pack = [PartOmitted, OptionalPart<"_PACK", ".pack::16b">] in
        def _LD_#shape#"_x"#count#pack.Suffix
            : Tcgen05<values.Outs, place,
                      "tcgen05.ld"#qualifiers#pack.Modifier#".b32 \t"#values.Vector#", [$address]"#split.Text#";">;

      foreach unpack = [PartOmitted, OptionalPart<"_UNPACK", ".unpack::16b">] in
        def _ST_#shape#"_x"#count#unpack.Suffix
            : Tcgen05<(outs), !con(place, values.Ins),
                      "tcgen05.st"#qualifiers#unpack.Modifier#".b32 \t[$address]"#split.Text#", "#values.Vector#";">;

      defvar name = shape#"_x"#count;
      foreach flag = [0, 1] in {
        def : Intrinsic<NAME#"_LD_"#name#!if(flag, "_PACK", ""),
                        "tcgen05.ld."#shape#".x"#count, !con(place, (ins flag))>;
        let TakesRegisters = true in
          def : Intrinsic<NAME#"_ST_"#name#!if(flag, "_UNPACK", ""), "tcgen05.st."#shape#".x"#count,
                        !con(place, values.Ins, (ins flag))>;
      }
    }
}

defm TCGEN05 : TensorMemoryTransfers<"32x32b", 1>;
defm TCGEN05 : TensorMemoryTransfers<"16x64b", 1>;
defm TCGEN05 : TensorMemoryTransfers<"16x128b", 2>;
defm TCGEN05 : TensorMemoryTransfers<"16x256b", 4>;
defm TCGEN05 : TensorMemoryTransfers<"16x32bx2", 1, OptionalPart<"", "", ", $split", (ins HalfSplitOffset:$split)>>;

//===-- From shared memory, and within tensor memory --===//

foreach group = Tcgen05CtaGroups in {
  // tcgen05.cp.cta_group::1.32x128b.warpx4.b8x16.b6x16_p32 [%r1], %rd1;
  foreach shape = [OptionalPart<"128x256b", ".128x256b">,
                   OptionalPart<"4x256b", ".4x256b">,
                   OptionalPart<"128x128b", ".128x128b">,
                   OptionalPart<"64x128_1", ".64x128b.warpx2::02_13">,
                   OptionalPart<"64x128_2", ".64x128b.warpx2::01_23">,
                   OptionalPart<"32x128", ".32x128b.warpx4">] in
    foreach widen = [PartOmitted,
                     OptionalPart<"b6x16_p32", ".b8x16.b6x16_p32">,
                     OptionalPart<"b4x16_p64", ".b8x16.b4x16_p64">] in {
      def TCGEN05_CP_#shape.Suffix#widen.Suffix#"_cg"#group
          : Tcgen05<(outs), (ins TensorMemoryAddress:$address, SharedMatrixDescriptor:$source),
                    "tcgen05.cp.cta_group::"#group#shape.Modifier#widen.Modifier#" \t[$address], $source;">;
      def : Intrinsic<"TCGEN05_CP_"#shape.Suffix#widen.Suffix#"_cg"#group,
                      "tcgen05.cp"#!subst("::", "_", !subst(".warp", "_warp", shape.Modifier))
                          #!subst(".b8x16", "", widen.Modifier)#".cg"#group>;
    }

  // tcgen05.shift.cta_group::1.down [%r1];
  def TCGEN05_SHIFT_CG#group
      : Tcgen05<(outs), (ins TensorMemoryAddress:$address),
                "tcgen05.shift.cta_group::"#group#".down \t[$address];",
                [Only<[sm_100a, sm_101a, sm_103a, sm_110a], 86>]>;
  def : Intrinsic<"TCGEN05_SHIFT_CG"#group, "tcgen05.shift.down.cg"#group>;
}

//===-- Ordering --===//

// tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::cluster.multicast::cluster.b64 [%rd1], %rs1;
// _S64 marks a pointer to shared memory, but llc prints the same for a generic one.
foreach group = Tcgen05CtaGroups in
  foreach space = ["", "_S64"] in
    foreach multicast = [PartOmitted,
                         OptionalPart<"_MC", ".multicast::cluster", ", $blocks", (ins RegisterOnly<16>:$blocks)>] in {
      def TCGEN05_COMMIT#space#"_CG"#group#multicast.Suffix
          : Tcgen05<(outs), !con((ins PointerAddress:$mbarrier), multicast.Ins),
                    "tcgen05.commit.cta_group::"#group#".mbarrier::arrive::one.shared::cluster"#multicast.Modifier
                        #".b64 \t[$mbarrier]"#multicast.Text#";">;
      def : Intrinsic<"TCGEN05_COMMIT"#space#"_CG"#group#multicast.Suffix,
                      "tcgen05.commit"#Modifiers<multicast.Suffix>.InIntrinsic#!if(!empty(space), "", ".shared")
                      #".cg"#group>;
    }

// tcgen05.fence::before_thread_sync;
foreach when = ["before", "after"] in
  def tcgen05_fence_#when#"_thread_sync" : Tcgen05<(outs), (ins), "tcgen05.fence::"#when#"_thread_sync;">;

// tcgen05.wait::ld.sync.aligned;
foreach transfer = ["ld", "st"] in
  def tcgen05_wait_#transfer : Tcgen05<(outs), (ins), "tcgen05.wait::"#transfer#".sync.aligned;">;

foreach words = ["fence_before_thread_sync", "fence_after_thread_sync", "wait_ld", "wait_st"] in
    def : Intrinsic<"tcgen05_"#words, "tcgen05."#Modifiers<words>.Text>;
