// Warp-level matrix products whose fragments have an opaque layout, and the loads and stores of those fragments.

// `.aligned` came with PTX 6.3 and has been required since.
def WmmaUnaligned : Choice<0, "before PTX 6.3", "", [UpToPTX<62>]> {
  let Last = 62;
}

def WmmaAligned : Qualifier<63, "aligned", [PTX<63>]> {
  let Last = MaxInt32;
}

def WmmaVersion : Enumeration<"a PTX version, such as 80", [WmmaUnaligned, WmmaAligned]>,
                  HasDefault<OutputVersion<63>>;

class WmmaShape<int m, int n, int k, Requirement requires> : MatrixShape<m, n, k> {
  Requirement Requires = requires;
}

defvar WmmaK16Shapes = [WmmaShape<16, 16, 16, Since<70, 60>>,
                        WmmaShape<32, 8, 16, Since<70, 61>>,
                        WmmaShape<8, 32, 16, Since<70, 61>>];
def WmmaTf32Shape : WmmaShape<16, 16, 8, Since<80, 70>>;
def WmmaF64Shape : WmmaShape<8, 8, 4, Since<80, 70>>;
def WmmaNibbleShape : WmmaShape<8, 8, 32, Since<75, 63>>;
def WmmaBitShape : WmmaShape<8, 8, 128, Since<75, 63>>;

// Matrix "a", "b", "c" or "d" of a product.
class WmmaFragment<WmmaShape shape, string matrix, string type> {
  defvar elements = !cond(!eq(matrix, "a") : shape.ElementsOfA, !eq(matrix, "b") : shape.ElementsOfB,
                          true : shape.ElementsOfC);
  defvar width = MatrixElement<type>.Bits;
  // Threads hold copies of an f16 factor: it takes eight registers whatever its shape.
  defvar isHalfFactor = !and(!eq(type, "f16"), !or(!eq(matrix, "a"), !eq(matrix, "b")));
  // A factor of sub-byte elements is one register, and there ptxas does take an integer constant.
  Series Registers = !cond(isHalfFactor : Series<matrix, 8, B32>,
                           !lt(width, 8) : Series<matrix, 1, B32>,
                           true : MatrixFragment<matrix, elements, width>.Registers);
}

// `operation` stands before `.sync` and `qualifiers` after it.
multiclass Wmma<string operation, string qualifiers, string suffix, dag results, dag sources, string text,
                list<Requirement> requires> {
  def NameOfMnemonic<operation#qualifiers>.Text#suffix
      : Instruction<results, !con(sources, (ins WmmaVersion:$version)),
                    operation#".sync${version}"#qualifiers#text#";", requires>;
}

//===-- Loads and stores --===//

def WmmaStride : IntegerValue<"a stride", 32>;

defvar WmmaStrides = [PartOmitted, OptionalPart<"_STRIDE", "", ", $stride", (ins WmmaStride:$stride)>];
defvar WmmaLayouts = [".row", ".col"];

// wmma.load.a.sync.aligned.row.m16n16k16.shared.bf16 {%r1, %r2, %r3, %r4}, [%rd1], %r5;
// wmma.store.d.sync.aligned.row.m8n8k4.global.f64 [%rd1], {%rd2, %rd3};
multiclass WmmaTransfers<WmmaShape shape, string matrix, string type, list<Requirement> requires,
                         list<string> layouts = WmmaLayouts> {
  defvar fragment = WmmaFragment<shape, matrix, type>.Registers;
  foreach layout = layouts in
    foreach space = ["", ".global", ".shared"] in
      foreach stride = WmmaStrides in {
        defvar qualifiers = layout#shape.Text#space#"."#type;
        defvar all = !listconcat([shape.Requires], requires);
        if !eq(matrix, "d") then
          defm "" : Wmma<"wmma.store.d", qualifiers, stride.Suffix, (outs),
                         !con((ins PointerAddress:$address), fragment.Ins, stride.Ins),
                         " \t[$address], "#fragment.Vector#stride.Text, all>;
        else
          defm "" : Wmma<"wmma.load."#matrix, qualifiers, stride.Suffix, fragment.Outs,
                         !con((ins PointerAddress:$address), stride.Ins),
                         " \t"#fragment.Vector#", [$address]"#stride.Text, all>;
        defvar operation = !if(!eq(matrix, "d"), ".store.", ".load.")#matrix;
        let Space = !cond(!empty(space) : SpaceGeneric, !eq(space, ".global") : SpaceGlobal, true : SpaceShared).Value,
            TakesRegisters = true in
          def : Intrinsic<NameOfMnemonic<"wmma"#operation#qualifiers>.Text#stride.Suffix,
                          "wmma"#shape.Text#operation#layout#Modifiers<stride.Suffix>.InIntrinsic#"."#type>;
      }
}

multiclass WmmaFactors<WmmaShape shape, string type, list<Requirement> requires = []> {
  // Elements narrower than a byte must be contiguous along k.
  defvar narrow = !lt(MatrixElement<type>.Bits, 8);
  defm "" : WmmaTransfers<shape, "a", type, requires, !if(narrow, [".row"], WmmaLayouts)>;
  defm "" : WmmaTransfers<shape, "b", type, requires, !if(narrow, [".col"], WmmaLayouts)>;
}

multiclass WmmaAccumulators<WmmaShape shape, string type, list<Requirement> requires = []> {
  foreach matrix = ["c", "d"] in
    defm "" : WmmaTransfers<shape, matrix, type, requires>;
}

foreach shape = WmmaK16Shapes in {
  defm "" : WmmaFactors<shape, "f16">;
  defm "" : WmmaFactors<shape, "bf16", [Since<80, 70>]>;
  defm "" : WmmaFactors<shape, "s8", [Since<72, 63>]>;
  defm "" : WmmaFactors<shape, "u8", [Since<72, 63>]>;
  defm "" : WmmaAccumulators<shape, "f16">;
  defm "" : WmmaAccumulators<shape, "f32">;
  defm "" : WmmaAccumulators<shape, "s32", [Since<72, 63>]>;
}

defm "" : WmmaFactors<WmmaTf32Shape, "tf32">;
defm "" : WmmaAccumulators<WmmaTf32Shape, "f32">;

defm "" : WmmaFactors<WmmaF64Shape, "f64">;
defm "" : WmmaAccumulators<WmmaF64Shape, "f64">;

defm "" : WmmaFactors<WmmaNibbleShape, "s4">;
defm "" : WmmaFactors<WmmaNibbleShape, "u4">;
defm "" : WmmaAccumulators<WmmaNibbleShape, "s32">;

defm "" : WmmaFactors<WmmaBitShape, "b1">;
defm "" : WmmaAccumulators<WmmaBitShape, "s32">;

//===-- Products --===//

// wmma.mma.sync.aligned.row.col.m8n8k32.s32.s4.s4.s32.satfinite {%r1, %r2}, {%r3}, {%r4}, {%r5, %r6};
multiclass WmmaProducts<WmmaShape shape, string d, string factors, string c, list<Requirement> requires = [],
                        string saturation = "", string rounding = "", string operation = ""> {
  defvar product = MatrixProduct<WmmaFragment<shape, "d", d>.Registers, WmmaFragment<shape, "a", factors>.Registers,
                                 WmmaFragment<shape, "b", factors>.Registers, WmmaFragment<shape, "c", c>.Registers>;
  // f16 factors came first, and go without saying.
  defvar types = !interleave(!if(!eq(factors, "f16"), [d, c], [d, factors, factors, c]), ".");
  foreach layouts = !if(!lt(MatrixElement<factors>.Bits, 8), [".row.col"],
                        [".row.row", ".row.col", ".col.row", ".col.col"]) in {
    defvar qualifiers = layouts#shape.Text#rounding#"."#types#saturation;
    defm "" : Wmma<"wmma.mma"#operation, qualifiers, "", product.Outs, product.Ins, "\n\t\t"#product.Text,
                   !listconcat([shape.Requires], requires)>;
    let TakesRegisters = true in
      def : Intrinsic<NameOfMnemonic<"wmma.mma"#operation#qualifiers>.Text,
                    "wmma"#shape.Text#".mma"#operation#layouts#rounding#"."#!if(!eq(factors, "f16"), types, factors)
                        #saturation>;
  }
}

foreach shape = WmmaK16Shapes in {
  foreach d = ["f16", "f32"] in
    foreach c = ["f16", "f32"] in {
      defm "" : WmmaProducts<shape, d, "f16", c>;
      defm "" : WmmaProducts<shape, d, "f16", c, [UpToPTX<64>], ".satfinite">;
    }
  defm "" : WmmaProducts<shape, "f32", "bf16", "f32", [Since<80, 70>]>;
  foreach type = ["s8", "u8"] in
    foreach saturation = ["", ".satfinite"] in
      defm "" : WmmaProducts<shape, "s32", type, "s32", [Since<72, 63>], saturation>;
}

defm "" : WmmaProducts<WmmaTf32Shape, "f32", "tf32", "f32">;

foreach mode = ["", ".rn", ".rz", ".rm", ".rp"] in
  defm "" : WmmaProducts<WmmaF64Shape, "f64", "f64", "f64", rounding = mode>;

foreach type = ["s4", "u4"] in
  foreach saturation = ["", ".satfinite"] in
      defm "" : WmmaProducts<WmmaNibbleShape, "s32", type, "s32", [], saturation>;

defm "" : WmmaProducts<WmmaBitShape, "s32", "b1", "s32", operation = ".xor.popc">;
defm "" : WmmaProducts<WmmaBitShape, "s32", "b1", "s32", [Since<80, 71>], operation = ".and.popc">;
