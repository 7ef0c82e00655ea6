// Warp-level matrix products whose fragments have a documented layout: dense, sparse and block-scaled.

// The types of D, A, B and C. `width` is the room that an element of A or B takes.
class MmaTypes<string d, string a, string b = a, string c = d, int width = MatrixElement<a>.Bits> {
  string Text = "."#!interleave([d, a, b, c], ".");
  int BitsOfD = MatrixElement<d>.Bits;
  int BitsOfFactors = width;
  int BitsOfC = MatrixElement<c>.Bits;
  // An intrinsic's name has only the types that tell its operands apart.
  string InIntrinsic = !cond(!eq(a, "f16") : "."#d#"."#c, !eq(!substr(a, 0, 1), "e") : Text, !eq(a, b) : "."#a,
                             true : "."#a#"."#b);
}

// A sparse A keeps one element in `thinning`. A warp computes `products` independent products.
class MmaOperands<MatrixShape shape, MmaTypes types, int thinning = 1, int products = 1> : MatrixProduct<
    MatrixFragment<"d", !mul(shape.ElementsOfC, products), types.BitsOfD>.Registers,
    MatrixFragment<"a", !div(!mul(shape.ElementsOfA, products), thinning), types.BitsOfFactors>.Registers,
    MatrixFragment<"b", !mul(shape.ElementsOfB, products), types.BitsOfFactors>.Registers,
    MatrixFragment<"c", !mul(shape.ElementsOfC, products), types.BitsOfC>.Registers>;

multiclass Mma<string mnemonic, string intrinsic, MmaOperands product, list<Requirement> requires, dag more = (ins),
               string text = ""> {
  def NameOfMnemonic<mnemonic>.Text
      : Instruction<product.Outs, !con(product.Ins, more, (ins UnusedPtxVersion:$version)),
                    mnemonic#"\n\t\t"#product.Text#text#";", requires>;
  let TakesRegisters = true in
    def : Intrinsic<NameOfMnemonic<mnemonic>.Text, "mma"#!subst("::", ".", !subst("_", ".", intrinsic))>;
}

class M8N8<int k> : MatrixShape<8, 8, k>;
class M16N8<int k> : MatrixShape<16, 8, k>;

defvar MmaFloat8Types = ["e4m3", "e5m2"];
defvar MmaNarrowFloatTypes = ["e4m3", "e5m2", "e3m2", "e2m3", "e2m1"];

class BothFloat8<string a, string b> {
  bit Holds = !and(!or(!eq(a, "e4m3"), !eq(a, "e5m2")), !or(!eq(b, "e4m3"), !eq(b, "e5m2")));
}

//===-- Dense --===//

// mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16 {%r1, %r2}, {%r3, %r4}, {%r5}, {%r6, %r7};
multiclass DenseMma<MatrixShape shape, MmaTypes types, Requirement requires, string before = "", string after = ""> {
  defm "" : Mma<"mma.sync.aligned"#shape.Text#".row.col"#before#types.Text#after,
                after#shape.Text#".row.col"#before#types.InIntrinsic, MmaOperands<shape, types>, [requires]>;
}

// Volta's shape: each group of eight threads computes a product of its own, in any layout.
foreach layouts = [".row.row", ".row.col", ".col.row", ".col.col"] in
  foreach types = [MmaTypes<"f16", "f16">, MmaTypes<"f32", "f16", c = "f16">, MmaTypes<"f32", "f16">] in
    defm "" : Mma<"mma.sync.aligned.m8n8k4"#layouts#types.Text, ".m8n8k4"#layouts#types.InIntrinsic,
                  MmaOperands<M8N8<4>, types, products = 4>, [Since<70, 64>]>;

foreach d = ["f16", "f32"] in {
  defm "" : DenseMma<M16N8<8>, MmaTypes<d, "f16">, Since<75, 65>>;
  defm "" : DenseMma<M16N8<16>, MmaTypes<d, "f16">, Since<80, 70>>;
}

foreach k = [8, 16] in
  defm "" : DenseMma<M16N8<k>, MmaTypes<"f32", "bf16">, Since<80, 70>>;

foreach k = [4, 8] in
  defm "" : DenseMma<M16N8<k>, MmaTypes<"f32", "tf32">, Since<80, 70>>;

defm "" : DenseMma<M8N8<4>, MmaTypes<"f64", "f64">, Since<80, 70>>;
foreach k = [4, 8, 16] in
  defm "" : DenseMma<M16N8<k>, MmaTypes<"f64", "f64">, Since<90, 78>>;

foreach a = MmaFloat8Types in
  foreach b = MmaFloat8Types in {
    defm "" : DenseMma<M16N8<16>, MmaTypes<"f16", a, b>, Since<89, 87>>;
    defm "" : DenseMma<M16N8<16>, MmaTypes<"f32", a, b>, Since<89, 87>>;
    defm "" : DenseMma<M16N8<32>, MmaTypes<"f16", a, b>, Since<89, 87>>;
    defm "" : DenseMma<M16N8<32>, MmaTypes<"f32", a, b>, Since<89, 84>>;
  }

// The ISA gives .kind::f8f6f4 to the sm_120 family alone, but with 8-bit factors ptxas takes it more widely.
foreach a = MmaNarrowFloatTypes in
  foreach b = MmaNarrowFloatTypes in {
    defvar wide = BothFloat8<a, b>.Holds;
    defm "" : DenseMma<M16N8<32>, MmaTypes<"f16", a, b>, !if(wide, Only<BlackwellSpecificGPUs, 87>, OnSm120Family),
                       ".kind::f8f6f4">;
    defm "" : DenseMma<M16N8<32>, MmaTypes<"f32", a, b>, !if(wide, OnBlackwellSpecific, OnSm120Family),
                       ".kind::f8f6f4">;
  }

// The shortest k of an integer type fills 128 bits.
foreach width = [4, 8] in
  foreach a = ["s", "u"] in
    foreach b = ["s", "u"] in
      foreach saturation = ["", ".satfinite"] in {
        defvar types = MmaTypes<"s32", a#width, b#width>;
        defvar k = !div(128, width);
        defm "" : DenseMma<M8N8<k>, types, Since<75, 65>, saturation>;
        defm "" : DenseMma<M16N8<k>, types, Since<80, 70>, saturation>;
        defm "" : DenseMma<M16N8<!mul(k, 2)>, types, Since<80, 70>, saturation>;
      }

multiclass BitMma<MatrixShape shape, int sm> {
  defm "" : DenseMma<shape, MmaTypes<"s32", "b1">, Since<sm, 70>, after = ".xor.popc">;
  defm "" : DenseMma<shape, MmaTypes<"s32", "b1">, Since<80, 71>, after = ".and.popc">;
}

defm "" : BitMma<M8N8<128>, 75>;
defm "" : BitMma<M16N8<128>, 80>;
defm "" : BitMma<M16N8<256>, 80>;

//===-- Sparse --===//

// The selector says which threads of each four hold the metadata.
class MmaSparsity<int selectors> {
  dag Ins = (ins SoleVectorElement:$metadata,
                 Constant<"a sparsity selector from 0 to "#!sub(selectors, 1), 0, !sub(selectors, 1)>:$selector);
  string Text = ", $metadata, $selector";
}

// mma.sp::ordered_metadata.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 {%r1, %r2}, {...}, {...}, {...}, %r9, 0;
multiclass SparseMma<string sparse, int k, MmaTypes types, int selectors, list<Requirement> requires, string before> {
  defm "" : Mma<"mma"#sparse#".sync.aligned"#M16N8<k>.Text#".row.col"#before#types.Text,
                sparse#M16N8<k>.Text#".row.col"#before#types.InIntrinsic,
                MmaOperands<M16N8<k>, types, thinning = 2>, requires,
                MmaSparsity<selectors>.Ins, MmaSparsity<selectors>.Text>;
}

multiclass SparseMmas<int k, MmaTypes types, int selectors, Requirement requires = Since<80, 71>, string before = ""> {
  defm "" : SparseMma<".sp", k, types, selectors, [requires], before>;
  defm "" : SparseMma<".sp::ordered_metadata", k, types, selectors, [requires, PTX<85>], before>;
}

defm "" : SparseMmas<16, MmaTypes<"f16", "f16">, 4>;
defm "" : SparseMmas<32, MmaTypes<"f16", "f16">, 2>;
defm "" : SparseMmas<16, MmaTypes<"f32", "f16">, 4>;
defm "" : SparseMmas<32, MmaTypes<"f32", "f16">, 4>; // the ISA allows two selectors, and ptxas four
defm "" : SparseMmas<16, MmaTypes<"f32", "bf16">, 4>;
defm "" : SparseMmas<32, MmaTypes<"f32", "bf16">, 2>;
defm "" : SparseMmas<8, MmaTypes<"f32", "tf32">, 4>;
defm "" : SparseMmas<16, MmaTypes<"f32", "tf32">, 2>;

foreach a = MmaFloat8Types in
  foreach b = MmaFloat8Types in
    defm "" : SparseMmas<64, MmaTypes<"f32", a, b>, 1, Since<89, 84>>;

foreach a = MmaNarrowFloatTypes in
  foreach b = MmaNarrowFloatTypes in
    foreach d = ["f16", "f32"] in {
      defvar wide = !and(BothFloat8<a, b>.Holds, !eq(d, "f32"));
      defm "" : SparseMma<".sp::ordered_metadata", 64, MmaTypes<d, a, b>, 1,
                          [!if(wide, OnBlackwellSpecific, OnSm120Family)], ".kind::f8f6f4">;
    }

foreach width = [4, 8] in
  foreach a = ["s", "u"] in
    foreach b = ["s", "u"] in
      foreach saturation = ["", ".satfinite"] in {
        defvar types = MmaTypes<"s32", a#width, b#width>;
        defm "" : SparseMmas<!div(256, width), types, 2, before = saturation>;
        defm "" : SparseMmas<!div(512, width), types, 1, before = saturation>;
      }

//===-- Block-scaled --===//

// Each factor's scales are `bytes` bytes of a register; two selectors say from which byte, and in which threads.
class MmaScales<int bytes> {
  defvar byte = Bounded16<"a byte selector: "#!cond(!eq(bytes, 1) : "0 to 3", !eq(bytes, 2) : "0 or 2", true : "0"),
                          0, !sub(4, bytes), bytes>;
  dag Ins = (ins SoleVectorElement:$scaleA, byte:$byteA, Bounded16<"a thread selector: 0 or 1", 0, 1>:$threadA,
                 SoleVectorElement:$scaleB, byte:$byteB, Bounded16<"a thread selector: 0 to 3", 0, 3>:$threadB);
  string Text = ", $scaleA, {$byteA, $threadA}, $scaleB, {$byteB, $threadB}";
}

// mma.sync.aligned.m16n8k64.row.col.kind::mxf4.block_scale.f32.e2m1.e2m1.f32.ue8m0 ..., %r1, {0, 0}, %r2, {0, 0};
multiclass BlockScaledMmas<string kind, string vector, int bytes, MmaTypes types, string scaleType,
                           Requirement sparseRequires> {
  defvar qualifiers = ".row.col.kind::"#kind#".block_scale"#vector#types.Text#"."#scaleType;
  defvar scales = MmaScales<bytes>;
  defvar dense = M16N8<!div(256, types.BitsOfFactors)>;
  defvar sparse = M16N8<!div(512, types.BitsOfFactors)>;
  defvar words = ".row.col."#kind#!subst("_vec", "", !tolower(vector))#types.Text#"."#scaleType;
  defm "" : Mma<"mma.sync.aligned"#dense.Text#qualifiers, ".block_scale"#dense.Text#words, MmaOperands<dense, types>,
                [OnSm120Family], scales.Ins, scales.Text>;
  defm "" : Mma<"mma.sp::ordered_metadata.sync.aligned"#sparse.Text#qualifiers,
                ".sp::ordered_metadata.block_scale"#sparse.Text#words,
                MmaOperands<sparse, types, thinning = 2>, [sparseRequires],
                !con(MmaSparsity<1>.Ins, scales.Ins), MmaSparsity<1>.Text#scales.Text>;
}

foreach a = MmaNarrowFloatTypes in
  foreach b = MmaNarrowFloatTypes in
    foreach vector = ["", ".scale_vec::1X"] in
      defm "" : BlockScaledMmas<"mxf8f6f4", vector, 1, MmaTypes<"f32", a, b>, "ue8m0", OnSm120Family>;

// These kinds pack two elements into a byte.
multiclass PackedFloat4Mmas<string kind, string vector, int bytes, string scaleType> {
  defm "" : BlockScaledMmas<kind, vector, bytes, MmaTypes<"f32", "e2m1", width = 4>, scaleType,
                            Only<[sm_120a, sm_121a], 87>>;
}

defm "" : PackedFloat4Mmas<"mxf4", "", 2, "ue8m0">;
defm "" : PackedFloat4Mmas<"mxf4", ".scale_vec::2X", 2, "ue8m0">;
defm "" : PackedFloat4Mmas<"mxf4nvf4", ".scale_vec::2X", 2, "ue8m0">;
defm "" : PackedFloat4Mmas<"mxf4nvf4", ".scale_vec::4X", 4, "ue4m3">;
