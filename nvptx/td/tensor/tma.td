// The tensor memory accelerator: bulk copies of a box out of a tensor that a tensor map describes.

def Im2colOffset : IntegerValue<"an im2col offset", 16>;

// How a box is addressed: by `coordinates` and, when an image is unfolded into columns, by `offsets` as well.
class TmaBox<string name, string mode, int rank, int coordinates = rank, int offsets = 0> {
  defvar position = Series<"x", coordinates, B32>;
  defvar unfolding = Series<"offset", offsets, Im2colOffset>;
  string Name = name;
  string RankName = "_"#rank#"D";
  string Rank = "."#rank#"d";
  string Mode = mode;
  dag Ins = !con((ins PointerRegister:$map), position.Ins, unfolding.Ins);
  string Text = "[$map, "#position.Vector#"]";
  string Offsets = !if(!eq(offsets, 0), "", ", "#unfolding.Vector);
  string InIntrinsic = Modifiers<name>.InIntrinsic#Rank;
}

defvar TmaRanks = [1, 2, 3, 4, 5];
defvar TmaImageRanks = [3, 4, 5];

defvar TmaTiles = !foreach(rank, TmaRanks, TmaBox<"_TILE", ".tile", rank>);
defvar TmaImages = !foreach(rank, TmaImageRanks, TmaBox<"_IM2COL", ".im2col", rank, rank, !sub(rank, 2)>);
defvar TmaStoredImages = !foreach(rank, TmaImageRanks, TmaBox<"_IM2COL", ".im2col_no_offs", rank>);
defvar TmaWideImages = !foreach(rank, TmaImageRanks, TmaBox<"_IM2COL_W", ".im2col::w", rank, rank, 2>);
defvar TmaWide128Images = !foreach(rank, TmaImageRanks, TmaBox<"_IM2COL_W_128", ".im2col::w::128", rank, rank, 2>);

// One column and four rows.
def TmaGather : TmaBox<"_TILE_GATHER4", ".tile::gather4", 2, 5>;
def TmaScatter : TmaBox<"_TILE_SCATTER4", ".tile::scatter4", 2, 5>;

//===-- Loads --===//

def TmaCtaGroup : Enumeration<"a CTA group", [Choice<0, "none", "">,
                                              Qualifier<1, "cta_group::1", [OnTensorMemoryGPUs]>,
                                              Qualifier<2, "cta_group::2", [OnTensorMemoryGPUs]>]>;

class TmaLoad<TmaBox box, string space, dag more, string modifiers, string text, Requirement requires>
    : Instruction<(outs), !con((ins PointerAddress:$destination, PointerAddress:$mbarrier), box.Ins, more),
                  "cp.async.bulk.tensor"#box.Rank#space#".global"#box.Mode#".mbarrier::complete_tx::bytes"#modifiers
                      #" \t[$destination], "#box.Text#", [$mbarrier]"#box.Offsets#text#";",
                  [requires]>;

// cp.async.bulk.tensor.1d.shared::cluster.global.tile.mbarrier::complete_tx::bytes [%rd1], [%rd2, {%r1}], [%rd3];
multiclass TmaClusterLoads<TmaBox box, Requirement requires, string variant = ""> {
  foreach multicast = BulkMulticasts in
    foreach hint = BulkCacheHints in {
      def box.Name#variant#box.RankName#multicast.Suffix#hint.Suffix
          : TmaLoad<box, ".shared::cluster", (ins MulticastMask:$blocks, BulkCachePolicy:$policy, TmaCtaGroup:$group),
                    multicast.Modifier#hint.Modifier#"${group}", multicast.Text#hint.Text, requires>;
      defvar name = NAME#box.Name#box.RankName#multicast.Suffix#hint.Suffix;
      defvar arguments = !con((ins ?:$destination, ?:$mbarrier), box.Ins,
                              (ins ?:$blocks, ?:$policy, multicast.IsGiven, hint.IsGiven));
      if !empty(variant) then {
        def : Intrinsic<name, "cp.async.bulk.tensor.g2s"#box.InIntrinsic, !con(arguments, (ins ?:$group))>;
        def : Intrinsic<name, "cp.async.bulk.tensor.g2s"#box.InIntrinsic, arguments, (ins 0:$group)>; // before LLVM 21
      }
    }
}

// llc picks _CG0 when there is no CTA group, but both print the operand.
foreach box = !listconcat(TmaTiles, TmaImages) in
  foreach variant = ["", "_CG0"] in
    defm TMA_G2S : TmaClusterLoads<box, Since<90, 80>, variant>;

foreach box = !listconcat(TmaWideImages, TmaWide128Images, [TmaGather]) in
  defm TMA_G2S : TmaClusterLoads<box, OnTensorMemoryGPUs>;

// cp.async.bulk.tensor.1d.shared::cta.global.tile.mbarrier::complete_tx::bytes [%rd1], [%rd2, {%r1}], [%rd3];
multiclass TmaBlockLoads<list<TmaBox> boxes, Requirement requires> {
  foreach box = boxes in
    foreach hint = BulkCacheHints in {
      def box.Name#box.RankName#hint.Suffix
          : TmaLoad<box, ".shared::cta", (ins BulkCachePolicy:$policy), hint.Modifier, hint.Text, requires>;
      def : Intrinsic<NAME#box.Name#box.RankName#hint.Suffix, "cp.async.bulk.tensor.g2s.cta"#box.InIntrinsic,
                      !con((ins ?:$destination, ?:$mbarrier), box.Ins, (ins ?:$policy, hint.IsGiven))>;
    }
}

defm TMA_G2S_CTA : TmaBlockLoads<!listconcat(TmaTiles, TmaImages), Since<90, 86>>;
defm TMA_G2S_CTA : TmaBlockLoads<!listconcat(TmaWideImages, [TmaGather]), Since<100, 86>>;
defm TMA_G2S_CTA : TmaBlockLoads<TmaWide128Images, OnTensorMemoryGPUs>;

// cp.async.bulk.prefetch.tensor.3d.L2.global.im2col [%rd1, {%r1, %r2, %r3}], {%rs1};
multiclass TmaPrefetches<list<TmaBox> boxes, Requirement requires> {
  foreach box = boxes in
    foreach hint = BulkCacheHints in {
      def box.Name#box.RankName#hint.Suffix
          : Instruction<(outs), !con(box.Ins, (ins BulkCachePolicy:$policy)),
                        "cp.async.bulk.prefetch.tensor"#box.Rank#".L2.global"#box.Mode#hint.Modifier
                            #" \t"#box.Text#box.Offsets#hint.Text#";",
                        [requires]>;
      def : Intrinsic<NAME#box.Name#box.RankName#hint.Suffix, "cp.async.bulk.tensor.prefetch"#box.InIntrinsic,
                      !con(box.Ins, (ins ?:$policy, hint.IsGiven))>;
    }
}

defm TMA_TENSOR_PF : TmaPrefetches<!listconcat(TmaTiles, TmaImages), Since<90, 80>>;
defm TMA_TENSOR_PF : TmaPrefetches<!listconcat(TmaWideImages, TmaWide128Images, [TmaGather]), OnTensorMemoryGPUs>;

//===-- Stores and reductions --===//

// cp.async.bulk.tensor.2d.global.shared::cta.tile.bulk_group [%rd1, {%r1, %r2}], [%rd2];
multiclass TmaStores<list<TmaBox> boxes, Requirement requires> {
  foreach box = boxes in
    foreach hint = BulkCacheHints in {
      def box.Name#box.RankName#hint.Suffix
          : Instruction<(outs), !con((ins PointerAddress:$source), box.Ins, (ins BulkCachePolicy:$policy)),
                        "cp.async.bulk.tensor"#box.Rank#".global.shared::cta"#box.Mode#".bulk_group"#hint.Modifier
                            #" \t"#box.Text#", [$source]"#hint.Text#";",
                        [requires]>;
      def : Intrinsic<NAME#box.Name#box.RankName#hint.Suffix, "cp.async.bulk.tensor.s2g"#box.InIntrinsic,
                      !con((ins ?:$source), box.Ins, (ins ?:$policy, hint.IsGiven))>;
    }
}

defm TMA_TENSOR_S2G : TmaStores<!listconcat(TmaTiles, TmaStoredImages), Since<90, 80>>;
defm TMA_S2G : TmaStores<[TmaScatter], OnTensorMemoryGPUs>;

def TmaReduction : Enumeration<"a reduction", [Qualifier<0, "add">, Qualifier<1, "min">, Qualifier<2, "max">,
                                               Qualifier<3, "inc">, Qualifier<4, "dec">, Qualifier<5, "and">,
                                               Qualifier<6, "or">, Qualifier<7, "xor">]>;

// cp.reduce.async.bulk.tensor.1d.global.shared::cta.add.tile.bulk_group [%rd1, {%r1}], [%rd2];
foreach box = !listconcat(TmaTiles, TmaStoredImages) in
  foreach pointer = ["", "_SHARED32"] in
    foreach hint = BulkCacheHints in
      def CP_ASYNC_BULK_TENSOR_RED#box.RankName#pointer#box.Name#hint.Suffix
          : Instruction<(outs), !con((ins PointerBase:$source), box.Ins, hint.Ins, (ins TmaReduction:$reduction)),
                        "cp.reduce.async.bulk.tensor"#box.Rank#".global.shared::cta${reduction}"#box.Mode
                            #".bulk_group"#hint.Modifier#" \t"#box.Text#", [$source]"#hint.Text#";",
                        [Since<90, 80>]>;

foreach box = !listconcat(TmaTiles, TmaStoredImages) in
  foreach hint = BulkCacheHints in
    foreach reduction = TmaReduction.Fields[0].Choices in
      def : Intrinsic<"CP_ASYNC_BULK_TENSOR_RED"#box.RankName#box.Name#hint.Suffix,
                      "cp.async.bulk.tensor.reduce"#reduction.Text#box.InIntrinsic,
                      !con((ins ?:$source), box.Ins, !if(hint.IsGiven, hint.Ins, (ins ?)), (ins hint.IsGiven)),
                      (ins reduction.Value:$reduction)>;
