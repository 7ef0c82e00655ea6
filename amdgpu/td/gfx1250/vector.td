// The vector arithmetic and conversions that came with gfx1250.

// ---- Floats ----

class Unclamped<Type result, Type source, Selects opSel = WithTrue16>
    : Vop1<Profile<result, [source], clamp = false, omod = false, opSel = opSel>>;

let Runs = [TRANSCENDENTAL_UNIT] in {
  def v_tanh_f32 : New<30, Float1<F32>>;
  def v_tanh_f16 : New<31, Float1<F16>>;
  def v_tanh_bf16 : New<74, Unclamped<BF16, BF16>>;
  foreach i = 0...6 in
    def "v_" # ["rcp", "sqrt", "rsq", "log", "exp", "sin", "cos"][i] # "_bf16"
        : New<!add(121, i), Unclamped<BF16, BF16>>;
}

defm v_fma : WithConstants<"f64", F64, On<gfx1250 = 35>>;

// ---- Integers ----

def v_add_nc_u64 : New<40, Vop2<Uniform<B64, 2, clamp = true>>, mir = "V_ADD_U64">;
def v_sub_nc_u64 : New<41, Vop2<Uniform<B64, 2, clamp = true>>, mir = "V_SUB_U64">;
def v_mul_u64 : New<42, Vop2<Uniform<B64, 2, dpp = false>>>;
def v_mad_u32 : New<565, Vop3<Uniform<B32, 3, dpp = false>>>;
def v_mad_nc_u64_u32 : New<762, Vop3<Profile<B64, [B32, B32, B64], clamp = true>>>;
def v_mad_nc_i64_i32 : New<763, Vop3<Profile<I64, [B32, B32, I64], clamp = true>>>;

foreach i = 0...3 in {
  def "v_add_" # ["max_i32", "max_u32", "min_i32", "min_u32"][i] : New<!add(606, i), ClampedInt3>;
  def "v_" # ["min_u64", "max_u64", "min_i64", "max_i64"][i]
      : New<!add(792, i), Vop3<Uniform<!if(!lt(i, 2), B64, I64), 2>>>;
}

def : Inst<On<gfx1250 = 563>, Vop3<Profile<B16, [B16, B16, B16], opSel = Always, special = TruthTable>>,
           name = "v_bitop3_b16", mir = "V_BITOP3_B16_gfx1250">;
def v_perm_pk16_b4_u4 : New<575, Vop3<Profile<B64, [B32, B32, B64]>>>;
def v_perm_pk16_b6_u4 : New<578, Vop3<Profile<Tuple<3>, [B32, B64, B64]>>>;
def v_perm_pk16_b8_u4 : New<579, Vop3<Profile<Tuple<4>, [B64, B64, B64]>>>;
def v_sat_pk4_i4_i8 : New<115, Vop1<Profile<B16, [B32]>>>;
def v_sat_pk4_u4_u8 : New<116, Vop1<Profile<B16, [B32]>>>;

// ---- Between lanes ----

class Shuffle<list<Field> selectors> : Shape<[OnlyLongForm<GFX1250,
    [VectorResult, Vgprs<SRC0, 1>] # !foreach(what, selectors, UniformSource<GFX1250, what>)>]> {
  let Traits = [PERMUTES_LANES];
}
foreach i = 0...3 in
  def "v_permlane_" # ["bcast", "up", "down", "xor"][i] # "_b32" : New<!add(624, i), Shuffle<[SRC1, SRC2]>>;
def v_permlane_idx_gen_b32 : New<788, Shuffle<[SRC1]>>;

// ---- Pairs ----

def v_pk_fma_bf16 : New<17, Pairwise<V2BF16, 3>>;
def v_pk_add_bf16 : New<35, Pairwise<V2BF16, 2>>;
def v_pk_mul_bf16 : New<42, Pairwise<V2BF16, 2>>;
def v_pk_min_num_bf16 : New<43, Pairwise<V2BF16, 2>>;
def v_pk_max_num_bf16 : New<44, Pairwise<V2BF16, 2>>;
def v_pk_min3_num_f16 : New<56, Pairwise<V2F16, 3>>;
def v_pk_max3_num_f16 : New<57, Pairwise<V2F16, 3>>;
defvar ThreePairs = Vop3p<V2B16, [V2B16, V2B16, V2B16], SelectionLists<3>.M # [Clamp]>;
foreach i = 0...1 in {
  defvar type = ["_i16", "_u16"][i];
  def "v_pk_add_max" # type : New<!add(20, i), ThreePairs>;
  def "v_pk_add_min" # type : New<!add(45, i), ThreePairs>;
  def "v_pk_max3" # type : New<!add(47, i), ThreePairs>;
  def "v_pk_min3" # type : New<!add(49, i), ThreePairs>;
}

foreach i = 0...2 in
  let HalfOf = !if(i, "V_FMA_MIX_BF16", "") in
    def "v_fma_" # ["mix_f32_bf16", "mixlo_bf16", "mixhi_bf16"][i]
        : New<!add(61, i), Mixed<BF16>, !if(!eq(i, 2), [IN_HIGH_HALF], []<Trait>),
              [HasNoOldValue] # !if(i, [KeepsResult], []<Quirk>)>;

// ---- Conversions ----

def : Inst<On<gfx1250 = 114>, Unclamped<F32, BF16, Always>, name = "v_cvt_f32_bf16", mir = "V_CVT_F32_BF16_gfx1250",
           quirks = [HasOpSel, NamesOnlyHalves]>;
def v_cvt_sr_pk_bf16_f32 : New<878, Vop3<Profile<V2BF16, [F32, F32, B32]>>>;
def v_cvt_sr_pk_f16_f32 : New<880, Vop3<Profile<V2F16, [F32, F32, B32]>>>;

// byte_sel comes after op_sel, whose bits for the source it takes.
defvar FromByte = Vop1<Profile<F16, [B32], clamp = false, omod = false, opSel = Always,
                               lastModifiers = [ByteSelection<SRC_BYTE_SEL>], selectable = 0b1000>>;
defvar ToByte = Vop3<Profile<B32, [F16, B32], clamp = false, opSel = Always,
                             lastModifiers = [ByteSelection<BYTE_SEL>], selectable = 0b0011>>;
def LiteralPair : Type<"V2F16_LITERAL", isFloat = true>;
defvar FromBytes = Shape<Vop1<Profile<V2F16, [Fp8Pair], clamp = false, omod = false, opSel = Always,
                                      hidesSuffix = true>>.Forms>;

foreach i = 0...1 in {
  defvar small = ["fp8", "bf8"][i];
  def "v_cvt_pk_f16_" # small : New<!add(117, i), FromBytes, quirks = [HasOpSel, HasModifiers]>;
  def "v_cvt_f16_" # small : New<!add(119, i), FromByte, quirks = [HasOpSel, HasModifiers]>;
  def "v_cvt_pk_" # small # "_f16"
      : New<!add(882, i), Selecting<B16, [LiteralPair]>, mir = "V_CVT_PK_" # !toupper(small) # "_F16_gfx1250">;
  def "v_cvt_sr_" # small # "_f16" : New<!add(884, i), ToByte, quirks = [KeepsResult]>;
}

// With clamp, these work on a format with five bits of exponent and three of fraction.
def : Inst<On<gfx1250 = 108>, Vop1<Profile<B32, [B32], clamp = true, special = [ByteSelection<SRC_BYTE_SEL>]>>,
           name = "v_cvt_f32_fp8", mir = "V_CVT_F32_FP8_gfx1250">;
def : Inst<On<gfx1250 = 873>, Vop3<Profile<B16, [F32, F32], omod = false, opSel = Always>>, name = "v_cvt_pk_fp8_f32",
           mir = "V_CVT_PK_FP8_F32_gfx1250", quirks = [KeepsResult]>;
def : Inst<On<gfx1250 = 875>, Vop3<Profile<B32, [F32, B32], special = [ByteSelection<BYTE_SEL>]>>,
           name = "v_cvt_sr_fp8_f32", mir = "V_CVT_SR_FP8_F32_gfx1250", quirks = [KeepsResult]>;

// Between `count` small floats, and as many of each wide type. The lists have the numbers for f16, bf16 and f32.
multiclass Scaled<string small, int smallBits, int count, list<int> widening, list<int> narrowing,
                  list<int> stochastic> {
  defvar packed = !srl(!mul(smallBits, count), 5);
  foreach i = 0...2 in {
    defvar wide = ["f16", "bf16", "f32"][i];
    defvar dwords = !if(!eq(i, 2), count, !srl(count, 1));
    def "v_cvt_scale_pk" # count # "_" # wide # "_" # small : New<widening[i],
        Vop3<Profile<Tuple<dwords>, [Tuple<packed>, B32], special = [Modifier<"scale_sel", SCALE_SEL, DECIMAL, 15>]>>>;
    def "v_cvt_scalef32_pk" # count # "_" # small # "_" # wide : New<narrowing[i], Blockwise<packed, [Tuple<dwords>]>>;
    def "v_cvt_scalef32_sr_pk" # count # "_" # small # "_" # wide
        : New<stochastic[i], Blockwise<packed, [Tuple<dwords>, B32]>>;
  }
}
defm "" : Scaled<"fp4", 4, 8, [671, 672, 673], [691, 696, 688], [697, 700, 663]>;
defm "" : Scaled<"fp8", 8, 8, [680, 681, 682], [708, 692, 707], [703, 704, 664]>;
defm "" : Scaled<"bf8", 8, 8, [683, 684, 685], [710, 693, 709], [705, 706, 665]>;
defm "" : Scaled<"fp6", 6, 16, [711, 712, 713], [719, 721, 717], [725, 727, 723]>;
defm "" : Scaled<"bf6", 6, 16, [714, 715, 716], [720, 722, 718], [726, 728, 724]>;
