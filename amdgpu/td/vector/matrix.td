// Matrix multiplication: CDNA's MFMA and RDNA's WMMA, each also for a sparse first matrix. Sizes are in dwords a lane.

// ---- MFMA ----

// The first two sources each have a bit for an AGPR; the result and the addend share one.
class MfmaPlaces<int at, bit isSparse> {
  list<Place> P = [
    At<OP, !add(at, 16), 7>, VgprAt<VDST, at, acc = !add(at, 15)>, At<CBSZ, !add(at, 8), 3>, At<BLGP, !add(at, 61), 3>,
    Place<SRC0, [Piece<!add(at, 32), 9>, Piece<!add(at, 59), 1, 9>]>,
    Place<SRC1, [Piece<!add(at, 41), 9>, Piece<!add(at, 60), 1, 9>]>,
    Place<SRC2, [Piece<!add(at, 50), 9>] # !if(isSparse, []<Piece>, [Piece<!add(at, 15), 1, 9>])>];
}

class MfmaEncoding<bit isSparse = false>
    : Encoding<GFX9, 0xff800000, [0xd3800000, 0], MfmaPlaces<0, isSparse>.P # [At<ABID, 11, 4>]>;

// v_mfma_ld_scale_b32 and the multiplication, as one instruction.
// The third bits of op_sel and op_sel_hi select nothing, but kernels that AMD ships have them set.
defvar ScalesAt = [At<OP_SEL, 11, 3>, Place<OP_SEL_HI, [Piece<59, 2>, Piece<14, 1, 2>]>, At<SRC3, 32, 9>,
                   At<SRC4, 41, 9>];
def ScaledMfmaEncoding : Encoding<GFX9, 0xffff0000, [0xd3ac0000, 0, 0xd3800800, 0], ScalesAt # MfmaPlaces<64, false>.P>;

defvar Cbsz = Modifier<"cbsz", CBSZ, DECIMAL, 7>;
defvar Abid = Modifier<"abid", ABID, DECIMAL, 15>;
defvar Blgp = Modifier<"blgp", BLGP, DECIMAL, 7>;
defvar EitherBank = [TAKES_VGPR, TAKES_AGPR];

class MfmaOperands<int sums, Type element, int first, int second, list<Accept> bank, list<Accept> addend> {
  list<Operand> O = [Operand<VALUE, VDST, B32, sums, bank # [IS_WRITTEN]>, Operand<VALUE, SRC0, B32, first, EitherBank>,
                     Operand<VALUE, SRC1, B32, second, EitherBank>, Operand<VALUE, SRC2, element, sums, bank # addend>];
}

class MfmaForm<Encoding encoding, list<Operand> operands, list<Modifier> modifiers, list<Feature> needs = [],
               list<Feature> lacks = []>
    : Form<encoding, MFMA, operands, modifiers, E64, traits = [HIDES_SUFFIX], needs = needs, lacks = lacks>;

// The first CDNA keeps its sums in AGPRs only. For doubles, CDNA3 uses the bits of blgp to negate the sources.
class Mfma<int sums, int factors, Type element = F32> : Shape<[
    MfmaForm<MfmaEncoding<>, MfmaOperands<sums, element, factors, factors, [TAKES_AGPR], []>.O, [Cbsz, Abid, Blgp],
             lacks = [CDNA2]>,
    MfmaForm<MfmaEncoding<>, MfmaOperands<sums, element, factors, factors, EitherBank, [TAKES_INLINE]>.O,
             [Cbsz, Abid, Blgp], needs = [CDNA2], lacks = [CDNA3]>,
    MfmaForm<MfmaEncoding<>, MfmaOperands<sums, element, factors, factors, EitherBank, [TAKES_INLINE]>.O,
             [Cbsz, Abid, !if(!eq(element, F64), BitList<"neg", BLGP, 3>, Blgp)], needs = [CDNA3]>]>;

// It takes a pass for each two rows.
class PassesFor<string size> {
  int N = !cond(!eq(!substr(size, 0, 1), "4") : 2, !eq(!substr(size, 0, 2), "16") : 8, true : 16);
}

// CDNA3 put the number of blocks and an underscore in the names, and renumbered a few. Its matrix cores take half the
// passes for one block.
multiclass Renamed<string size, string blocks, string type, int number, Shape shape, Feature since = CDNA1,
                   string oldType = type, int renumbered = number> {
  defvar old = NAME # size # oldType;
  defvar early = !if(!eq(type, "f64"), DOUBLE_MATRIX_UNIT, MATRIX_UNIT);
  defvar late = !if(!eq(type, "f32"), SINGLE_MATRIX_UNIT, early);
  let Runs = [early], Passes = PassesFor<size>.N in
    def : Inst<On<gfx9 = number, gfx10 = _>, shape, name = old, needs = [since], lacks = [CDNA3]>;
  let Runs = [late], Passes = !srl(PassesFor<size>.N, !and(!eq(late, MATRIX_UNIT), !empty(blocks))) in
    def : Inst<On<gfx9 = renumbered, gfx10 = _>, shape, name = NAME # size # blocks # "_" # type, needs = [CDNA3],
               aliases = [Alias<old>] # !if(!eq(type, oldType), []<Alias>, [Alias<NAME # size # type>]),
               mir = !toupper(old)>;
}

// Three shapes of several blocks, and two of one: their sizes, blocks, sums, and places in a family's numbers.
defvar Squares = ["32x32x", "16x16x", "4x4x", "32x32x", "16x16x"];
defvar Blocks = ["_2b", "_4b", "_16b", "", ""];
defvar Depths = [1, 1, 1, 2, 4];
defvar Sums = [32, 16, 4, 16, 4];
defvar Places = [0, 1, 2, 4, 5];

foreach i = 0...4 in {
  defvar deep = Squares[i] # !mul(4, Depths[i]);
  defm v_mfma_f32_
      : Renamed<Squares[i] # !cast<string>(Depths[i]), Blocks[i], "f32", !add(64, Places[i]), Mfma<Sums[i], 1>>;
  defm v_mfma_f32_ : Renamed<deep, Blocks[i], "f16", !add(72, Places[i]), Mfma<Sums[i], 2>>;
  defm v_mfma_f32_ : Renamed<deep, Blocks[i], "bf16", !add(99, i), Mfma<Sums[i], 2>, CDNA2, "bf16_1k", !add(93, i)>;
  let Passes = PassesFor<deep>.N, Needs = [CDNA1], Lacks = [CDNA3] in {
    def "v_mfma_f32_" # !cast<string>(Squares[i]) # !mul(2, Depths[i]) # "bf16"
        : Inst<On<gfx9 = !add(!if(!lt(i, 2), 104, 105), i), gfx10 = _>, Mfma<Sums[i], 1>>;
    if !ge(i, 3) then
      def "v_mfma_i32_" # deep # "i8" : Inst<On<gfx9 = !add(80, Places[i]), gfx10 = _>, Mfma<Sums[i], 1, B32>>;
  }
  if !lt(i, 3) then
    defm v_mfma_i32_ : Renamed<deep, Blocks[i], "i8", !add(80, i), Mfma<Sums[i], 1, B32>>;
}
defm v_mfma_f64_ : Renamed<"16x16x4", "", "f64", 110, Mfma<8, 2, F64>, CDNA2>;
defm v_mfma_f64_ : Renamed<"4x4x4", "_4b", "f64", 111, Mfma<2, 2, F64>, CDNA2>;

// The 16 by 16 instruction of some depth, and the 32 by 32 one of half that depth. Those of CDNA3 may also be written
// with no underscore after the size.
multiclass BothSquares<int depth, string type, list<int> numbers, Shape small, Shape large, list<Feature> needs,
                       bit isJoinedInMir = false> {
  foreach i = 0...1 in {
    defvar size = NAME # ["16x16x", "32x32x"][i] # !srl(depth, i);
    defvar joined = size # !subst("_", "", type);
    let Passes = !shl(4, i) in
      def : Inst<On<gfx9 = numbers[i], gfx10 = _>, !if(i, large, small), name = size # "_" # type, needs = needs,
                 aliases = [Alias<joined>], mir = !if(isJoinedInMir, !toupper(joined), "")>;
  }
}

multiclass Dense<int depth, string type, list<int> numbers, int factors, list<Feature> needs, Type element = F32>
    : BothSquares<depth, type, numbers, Mfma<4, factors, element>, Mfma<16, factors, element>, needs,
                  isJoinedInMir = !and(!eq(factors, 2), !eq(!find(type, "_"), -1))>;

class Smfmac<int sums, int first> : Shape<[MfmaForm<MfmaEncoding<isSparse = true>,
    MfmaOperands<sums, B32, first, !mul(2, first), EitherBank, []>.O[0...2] # [Vgprs<SRC2, 1>], [Cbsz, Abid]>]>;

multiclass Sparse<int depth, string type, list<int> numbers, int first, list<Feature> needs>
    : BothSquares<depth, type, numbers, Smfmac<4, first>, Smfmac<16, first>, needs>;

defm v_mfma_f32_ : Dense<8, "xf32", [62, 63], 2, [XF32]>;
defm v_mfma_i32_ : Dense<32, "i8", [87, 86], 2, [CDNA3], B32>;
defm v_mfma_f32_ : Dense<32, "f16", [84, 85], 4, [CDNA4]>;
defm v_mfma_f32_ : Dense<32, "bf16", [53, 55], 4, [CDNA4]>;
defm v_mfma_i32_ : Dense<64, "i8", [54, 56], 4, [CDNA4], B32>;

let Traits = [ACCUMULATES] in {
  defm v_smfmac_f32_ : Sparse<32, "f16", [98, 100], 2, [CDNA3]>;
  defm v_smfmac_f32_ : Sparse<32, "bf16", [102, 104], 2, [CDNA3]>;
  defm v_smfmac_i32_ : Sparse<64, "i8", [106, 108], 2, [CDNA3]>;
  defm v_smfmac_f32_ : Sparse<64, "f16", [90, 91], 4, [CDNA4]>;
  defm v_smfmac_f32_ : Sparse<64, "bf16", [57, 70], 4, [CDNA4]>;
  defm v_smfmac_i32_ : Sparse<128, "i8", [58, 71], 4, [CDNA4]>;
}

foreach i = 0...3 in {
  defvar types = ["bf8_bf8", "bf8_fp8", "fp8_bf8", "fp8_fp8"][i];
  defvar small = [59, 60, 61, 67];
  defvar large = [75, 78, 79, 83];
  defm v_mfma_f32_ : Dense<32, types, [!add(112, i), !add(116, i)], 2, [FP8]>;
  let Traits = [ACCUMULATES] in {
    defm v_smfmac_f32_ : Sparse<64, types, [!add(120, i), !add(124, i)], 2, [FP8]>;
    defm v_smfmac_f32_ : Sparse<128, types, [small[i], large[i]], 4, [CDNA4]>;
  }
}

// cbsz and blgp give the formats of the two matrices, and so their sizes.
defvar ScaleSelections = [BitList<"op_sel", OP_SEL, 3>, BitList<"op_sel_hi", OP_SEL_HI, 3, flags = [IS_ALWAYS_SHOWN]>];

foreach i = 0...1 in {
  defvar size = ["16x16x128", "32x32x64"][i];
  defvar operands = MfmaOperands<!if(i, 16, 4), F32, MatrixA, MatrixB, EitherBank, [TAKES_INLINE]>.O;
  let Passes = !shl(8, i) in { // or half as many, if both formats have under eight bits
    def "v_mfma_f32_" # size # "_f8f6f4"
        : Cdna4<!add(45, i), Shape<[MfmaForm<MfmaEncoding<>, operands, [Cbsz, Blgp]>]>>;
    def "v_mfma_scale_f32_" # size # "_f8f6f4" : Cdna4<!add(45, i),
        Shape<[MfmaForm<ScaledMfmaEncoding, operands # [Vgprs<SRC3, 1>, Vgprs<SRC4, 1>],
                        ScaleSelections # [Cbsz, Blgp]>]>>;
  }
}

def v_mfma_ld_scale_b32 : Cdna4<44, Shape<[
    Form<Vop3pEncoding<GFX9>, VOP3P, !foreach(what, [SRC0, SRC1], Value<what, B32, AnyRegisterOrInline>),
         SelectionLists<2>.M, E64, traits = [HIDES_SUFFIX]>]>>;

// ---- WMMA ----

// Sizes are for wave32. Wave64 halves the sums, and from GFX12 on the factors too, down to one dword.
class WmmaForm<int g, bit isWave64, int sums, Type element, list<int> factors, list<Modifier> modifiers, bit isSparse>
    : Form<Vop3pEncoding<g>, WMMA,
           [Vgprs<VDST, !srl(sums, isWave64), [IS_WRITTEN]>]
           # !foreach(i, [0, 1], Vgprs<SourceFields[i],
                                       !srl(factors[i], !and(isWave64, !ge(g, GFX12), !gt(factors[i], 1)))>)
           # [!if(isSparse, Vgprs<SRC2, 1>,
                  Operand<VALUE, SRC2, element, !srl(sums, isWave64), [TAKES_VGPR, TAKES_INLINE]>)],
           modifiers, E64, presets = [Preset<OP_SEL_HI, 0b111>],
           traits = [HIDES_SUFFIX] # !if(isSparse, [ACCUMULATES], []<Trait>), needs = [!if(isWave64, WAVE64, WAVE32)]>;

class Wmma<int g, int sums, Type element, int factors, list<Modifier> modifiers>
    : Shape<!foreach(isWave64, [false, true],
                     WmmaForm<g, isWave64, sums, element, [factors, factors], modifiers, false>)
            # !if(!eq(g, GFX12), [WmmaForm<GFX1250, false, sums, element, [factors, factors], modifiers, false>],
                  []<Form>)>;

// index_key picks the part of the last source that holds the indices; there are `keys` parts in wave32.
class SwmmacForm<int g, bit isWave64, int sums, int first, int keys, list<Modifier> modifiers>
    : WmmaForm<g, isWave64, sums, B32, [first, !mul(2, first)],
               OptionalModifiers<!or(isWave64, !gt(keys, 1)), [Modifier<"index_key", INDEX_KEY, DECIMAL,
                   !sub(!shl(keys, !and(isWave64, !gt(first, 1))), 1)>]>.M # modifiers, true>;

class Swmmac<int sums, int first, int keys, list<Modifier> modifiers>
    : Shape<!foreach(g, Since12, SwmmacForm<g, false, sums, first, keys, modifiers>)
            # [SwmmacForm<GFX12, true, sums, first, keys, modifiers>]>;

// For integers, neg_lo says which matrices are signed.
defvar Signs = [BitList<"neg_lo", NEG, 3, allowed = 0b011>, Clamp];

foreach i = 0...3 in {
  defvar from = ["f16", "bf16", "f16", "bf16"][i];
  defvar isSingle = !lt(i, 2);
  defvar to = !if(isSingle, "f32", from);
  defvar element = !cond(isSingle : F32, !eq(i, 2) : V2F16, true : V2B16);
  defvar sums = !if(isSingle, 8, 4);
  defvar name = "v_wmma_" # to # "_16x16x16_" # from;
  def name : Inst<On<gfx11 = !add(64, i), gfx12 = _>,
                  Wmma<GFX11, 8, element, 8,
                       OptionalModifiers<!not(isSingle), SelectionLists<3>.M>.M # NegationLists<3>.M>,
                  quirks = !if(isSingle, []<Quirk>, [HasTiedTwin])>;
  def : Inst<On<gfx12 = !add(64, i)>, Wmma<GFX12, sums, element, 4, NegationLists<3>.M>, name = name>;
  def "v_swmmac_" # to # "_16x16x32_" # from
      : Inst<On<gfx12 = !add(80, i)>, Swmmac<sums, 4, 2, NegationLists<3, 0b011>.M>>;

  defvar bytes = ["fp8_fp8", "fp8_bf8", "bf8_fp8", "bf8_bf8"][i];
  let Quirks = [HasPlainFactors] in {
    def "v_wmma_f32_16x16x16_" # bytes
        : Inst<On<gfx12 = !add(70, i)>, Wmma<GFX12, 8, F32, 2, NegationLists<3, 0b100>.M>>;
    def "v_swmmac_f32_16x16x32_" # bytes : Inst<On<gfx12 = !add(87, i)>, Swmmac<8, 2, 2, []>>;
  }
}

foreach i = 0...1 in {
  defvar name = "v_wmma_i32_16x16x16_" # ["iu8", "iu4"][i];
  def name : Inst<On<gfx11 = !add(68, i), gfx12 = _>, Wmma<GFX11, 8, B32, !srl(4, i), NegationLists<3>.M # [Clamp]>>;
  def : Inst<On<gfx12 = !add(68, i)>, Wmma<GFX12, 8, B32, !srl(2, i), Signs>, name = name>;
}
def v_wmma_i32_16x16x32_iu4 : Inst<On<gfx12 = 74>, Wmma<GFX12, 8, B32, 2, Signs>>;
def v_swmmac_i32_16x16x32_iu8 : Inst<On<gfx12 = 84>, Swmmac<8, 2, 2, Signs>>;
def v_swmmac_i32_16x16x32_iu4 : Inst<On<gfx12 = 85>, Swmmac<8, 1, 2, Signs>>;
def v_swmmac_i32_16x16x64_iu4 : Inst<On<gfx12 = 86>, Swmmac<8, 2, 1, Signs>>;
