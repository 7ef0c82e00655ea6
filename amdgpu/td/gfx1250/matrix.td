// The matrix multiplications that came with gfx1250. Sizes are in dwords a lane.

class WmmaPlaces<int at> {
  list<Place> P = [At<OP, !add(at, 16), 8>, VgprAt<VDST, at>, At<SRC0, !add(at, 32), 9>, At<SRC1, !add(at, 41), 9>,
                   At<SRC2, !add(at, 50), 9>, At<NEG, !add(at, 61), 3>, At<NEG_HI, !add(at, 8), 3>];
}

// The formats of the two matrices take the bits of op_sel and op_sel_hi.
class FormatPlaces<int at> {
  list<Place> P = [At<CBSZ, !add(at, 11), 3>, Place<BLGP, [Piece<!add(at, 59), 2>, Piece<!add(at, 14), 1, 2>]>];
}

defvar ReuseAt = [At<A_REUSE, 13>, At<B_REUSE, 14>];
defvar ScalingAt = ReuseAt # [At<A_SCALE, 11>, At<B_SCALE, 59>, At<A_SCALE_FORMAT, 61, 2>, At<B_SCALE_FORMAT, 8, 2>];

// The bits of op_sel_hi that mean nothing else are ones.
def ReusingEncoding : Encoding<GFX1250, 0xff000000, [0xcc000000, 0x18000000],
                               WmmaPlaces<0>.P # ReuseAt # [At<INDEX_KEY, 11>, At<CLAMP, 15>]>;
def FormattedEncoding : Encoding<GFX1250, 0xff000000, [0xcc000000, 0], WmmaPlaces<0>.P # FormatPlaces<0>.P>;

class Named<string name, Field what, WordSet words, int most> : Modifier<name, what, WORD, most, words = words>;
defvar Reuse = [Flag<"matrix_a_reuse", A_REUSE>, Flag<"matrix_b_reuse", B_REUSE>];
defvar Formats = [Named<"matrix_a_fmt", CBSZ, MATRIX_FORMATS, 4>, Named<"matrix_b_fmt", BLGP, MATRIX_FORMATS, 4>];
defvar Scaling = [Named<"matrix_a_scale", A_SCALE, MATRIX_SCALES, 1>,
                  Named<"matrix_b_scale", B_SCALE, MATRIX_SCALES, 1>,
                  Named<"matrix_a_scale_fmt", A_SCALE_FORMAT, SCALE_FORMATS, 2>,
                  Named<"matrix_b_scale_fmt", B_SCALE_FORMAT, SCALE_FORMATS, 2>] # Reuse;
defvar AddendSigns = NegationLists<3, 0b100>.M;

class Multiplying<Encoding encoding, int result, int first, int second, list<Operand> rest, list<Modifier> modifiers,
                  list<Preset> presets = [], list<Trait> traits = []>
    : Shape<[Form<encoding, WMMA, [Vgprs<VDST, result, [IS_WRITTEN]>, Vgprs<SRC0, first>, Vgprs<SRC1, second>] # rest,
                  modifiers, E64, presets, traits = [HIDES_SUFFIX] # traits>]>;

class AddendOf<Type element, int dwords> : Operand<VALUE, SRC2, element, dwords, [TAKES_VGPR, TAKES_INLINE]>;

class DenseWmma<int result, int factors, Type element, list<Modifier> signs, int addend = result>
    : Multiplying<ReusingEncoding, result, factors, factors, [AddendOf<element, addend>], Reuse # signs>;

class SparseWmma<int result, int indices, list<Modifier> signs>
    : Multiplying<ReusingEncoding, result, 8, 16, [Vgprs<SRC2, indices>],
                  [Modifier<"index_key", INDEX_KEY, DECIMAL, 1>] # Reuse # signs, traits = [ACCUMULATES]>;

// ---- 32, 16 and 8 bits ----

def v_wmma_f32_16x16x4_f32 : New<93, DenseWmma<8, 2, F32, NegationLists<3>.M>>;
let Passes = 4 in {
  def v_wmma_f32_16x16x32_f16 : New<96, DenseWmma<8, 8, F32, NegationLists<3>.M>>;
  def v_wmma_f16_16x16x32_f16 : New<97, DenseWmma<4, 8, V2F16, NegationLists<3>.M>>;
  def v_wmma_f32_16x16x32_bf16 : New<98, DenseWmma<8, 8, F32, NegationLists<3>.M>>;
  def v_wmma_bf16_16x16x32_bf16 : New<99, DenseWmma<4, 8, V2BF16, NegationLists<3>.M>>;
  def v_wmma_bf16f32_16x16x32_bf16 : New<100, DenseWmma<4, 8, F32, NegationLists<3>.M, addend = 8>>;
  def v_swmmac_i32_16x16x128_iu8 : New<123, SparseWmma<8, 2, Signs>>;
}
let Passes = 8 in
  def v_wmma_i32_16x16x64_iu8 : New<114, DenseWmma<8, 8, B32, Signs>>;

let Passes = 2 in
  foreach i = 0...4 in
    def "v_swmmac_" # ["f32_16x16x64_f16", "f32_16x16x64_bf16", "f16_16x16x64_f16", "bf16_16x16x64_bf16",
                       "bf16f32_16x16x64_bf16"][i]
        : New<!add(101, i), SparseWmma<!if(!or(!eq(i, 2), !eq(i, 3)), 4, 8), 1, NegationLists<3, 0b011>.M>>;

let Quirks = [HasPlainFactors], Passes = 4 in {
  foreach i = 0...7 in {
    defvar isSingle = !lt(i, 4);
    defvar to = !if(isSingle, "f32", "f16");
    defvar from = ["fp8_fp8", "fp8_bf8", "bf8_fp8", "bf8_bf8"][!and(i, 3)];
    defvar sums = !if(isSingle, 8, 4);
    defvar element = !if(isSingle, F32, V2F16);
    def "v_wmma_" # to # "_16x16x64_" # from : New<!add(106, i), DenseWmma<sums, 8, element, AddendSigns>>;
    def "v_wmma_" # to # "_16x16x128_" # from : New<!add(128, i), DenseWmma<sums, 16, element, AddendSigns>>;
    let Passes = 2 in
      def "v_swmmac_" # to # "_16x16x128_" # from : New<!add(115, i), SparseWmma<sums, 2, []>>;
  }
}

// ---- 8, 6 and 4 bits, with or without scales ----

// An instruction that loads the scales, and then the multiplication.
class ScaledEncoding<int loader> : Encoding<GFX1250, 0xffff0000,
                                            [!or(0xcc000000, !shl(loader, 16)), 0x04000000, 0xcc000000, 0],
    WmmaPlaces<64>.P # FormatPlaces<64>.P # ScalingAt # [At<SRC3, 32, 9>, At<SRC4, 41, 9>]>;

class Scales<list<Field> fields, Type type> {
  list<Operand> O = !foreach(what, fields, Value<what, type, AnyRegisterOrInline>);
}

// These come first, since the decoder tries later encodings before earlier ones.
class LoadingScales<Type type> : Shape<[Form<
    Encoding<GFX1250, 0xff000000, [0xcc000000, 0x04000000], [At<OP, 16, 8>, At<SRC0, 32, 9>, At<SRC1, 41, 9>]
             # ScalingAt>,
    VOP3P, Scales<[SRC0, SRC1], type>.O, Scaling, E64, traits = [HIDES_SUFFIX]>]>;
def v_wmma_ld_scale_paired_b32 : New<53, LoadingScales<B32>>;
def v_wmma_ld_scale16_paired_b64 : New<58, LoadingScales<B64>>;

multiclass Tiny<Encoding encoding, list<Operand> scales = [], list<Modifier> scaling = []> {
  let Quirks = [HasPlainFactors] in {
    let Passes = 8 in // or half as many, if both formats have under eight bits
      def _f32_16x16x128_f8f6f4 : New<51, Multiplying<encoding, 8, MatrixA, MatrixB, [AddendOf<F32, 8>] # scales,
                                                      Formats # scaling # AddendSigns>>;
    let Passes = 4 in
      def _f32_32x16x128_f4 : New<136, Multiplying<encoding, 16, 16, 8, [AddendOf<F32, 16>] # scales,
                                                   scaling # AddendSigns, [Preset<BLGP, 0b111>]>>;
  }
}
defm v_wmma : Tiny<FormattedEncoding>;
defm v_wmma_scale : Tiny<ScaledEncoding<53>, Scales<[SRC3, SRC4], B32>.O, Scaling>;
defm v_wmma_scale16 : Tiny<ScaledEncoding<58>, Scales<[SRC3, SRC4], B64>.O, Scaling>;
