// VOP3P: pairs of values in a register, mixed precision, and dot products.

class SelectionLists<int count, int highs = 0b111> {
  list<Modifier> M = [BitList<"op_sel", OP_SEL, count>, BitList<"op_sel_hi", OP_SEL_HI, count, highs>];
}
class NegationLists<int count, int lows = 0xf, int highs = lows> {
  list<Modifier> M = [BitList<"neg_lo", NEG, count, allowed = lows>, BitList<"neg_hi", NEG_HI, count, allowed = highs>];
}

// Packed sources are negated by the lists, and not one by one.
class PackedSource<int g, Variant variant, int i, Type type, bit takesSigns, bit hasScalarSrc1>
    : VectorSource<g, variant, i,
    Type<type.Enumerator, type.Dwords, isFloat = takesSigns, isVgprOnly = !and(!ne(variant, E64), type.IsVgprOnly)>,
    hasScalarSrc1>;

// The bits of op_sel_hi that no modifier sets are ones.
class PackedForm<int g, Variant variant, Type result, list<Type> sources, list<Modifier> modifiers, bit takesSigns,
                 bit hasScalarSrc1 = false>
    : Form<Vop3pEncoding<g, variant>, VOP3P,
           [Vgprs<VDST, result.Dwords, [IS_WRITTEN]>]
           # !foreach(i, !range(sources), PackedSource<g, variant, i, sources[i], takesSigns, hasScalarSrc1>),
           modifiers # DppModifiers<g, variant>.M, variant, presets = [Preset<OP_SEL_HI, 0b111>],
           traits = !if(!eq(variant, E64), [HIDES_SUFFIX], []<Trait>),
           needs = !if(hasScalarSrc1, [DPP_SCALAR_SRC1], []<Feature>)>;

// `dpp` says whether the second source may be a scalar in each pair of DPP forms.
class Vop3p<Type result, list<Type> sources, list<Modifier> modifiers, list<bit> dpp = [], bit takesSigns = false>
    : Shape<!listflatten(!foreach(g, Since9, [PackedForm<g, E64, result, sources, modifiers, takesSigns>]
        # !listflatten(!foreach(hasScalarSrc1, !if(!ge(g, GFX11), dpp, []<bit>), !foreach(variant, [E64_DPP, E64_DPP8],
                                PackedForm<g, variant, result, sources, modifiers, takesSigns, hasScalarSrc1>)))))>;

class Pairwise<Type type, int count>
    : Vop3p<type, !listsplat(type, count), SelectionLists<count>.M # NegationLists<count>.M # [Clamp]>;

// ---- Pairs ----

defvar PackedIntegers = ["mad_i16", "mul_lo_u16", "add_i16", "sub_i16", "lshlrev_b16", "lshrrev_b16", "ashrrev_i16",
                         "max_i16", "min_i16", "mad_u16", "add_u16", "sub_u16", "max_u16", "min_u16"];
foreach i = !range(PackedIntegers) in {
  defvar name = PackedIntegers[i];
  def "v_pk_" # name : Inst<On<gfx9 = i>, Pairwise<V2B16, !if(!eq(!substr(name, 0, 3), "mad"), 3, 2)>,
                            traits = !if(!ne(!find(name, "rev"), -1), [IS_REVERSED], []<Trait>)>;
}

def v_pk_fma_f16 : Inst<On<gfx9 = 14>, Pairwise<V2F16, 3>>;
def v_pk_add_f16 : Inst<On<gfx9 = 15>, Pairwise<V2F16, 2>>;
def v_pk_mul_f16 : Inst<On<gfx9 = 16>, Pairwise<V2F16, 2>>;
def v_pk_min_f16 : Inst<On<gfx9 = 17, gfx12 = 27>, Pairwise<V2F16, 2>, gfx12 = "v_pk_min_num_f16">;
def v_pk_max_f16 : Inst<On<gfx9 = 18, gfx12 = 28>, Pairwise<V2F16, 2>, gfx12 = "v_pk_max_num_f16">;
def v_pk_minimum_f16 : Inst<On<gfx12 = 29>, Pairwise<V2F16, 2>>;
def v_pk_maximum_f16 : Inst<On<gfx12 = 30>, Pairwise<V2F16, 2>>;
def v_pk_minimum3_f16 : Inst<On<gfx9 = 27, gfx10 = _, gfx1250 = 54>, Pairwise<V2F16, 3>, needs = [CDNA4]>;
def v_pk_maximum3_f16 : Inst<On<gfx9 = 28, gfx10 = _, gfx1250 = 55>, Pairwise<V2F16, 3>, needs = [CDNA4]>;

let Needs = [CDNA2] in {
  def v_pk_fma_f32 : Inst<On<gfx9 = 48, gfx10 = _, gfx1250 = 31>, Pairwise<V2F32, 3>>;
  def v_pk_mul_f32 : Inst<On<gfx9 = 49, gfx10 = _, gfx1250 = 40>, Pairwise<V2F32, 2>>;
  def v_pk_add_f32 : Inst<On<gfx9 = 50, gfx10 = _, gfx1250 = 41>, Pairwise<V2F32, 2>>;
  def v_pk_mov_b32 : Inst<On<gfx9 = 51, gfx10 = _>, Pairwise<V2F32, 2>>;
}

// ---- Mixed precision: op_sel_hi says which sources are halves ----

class Mixed<Type half>
    : Vop3p<F32, [half, half, half], SelectionLists<3, highs = 0>.M # [Clamp], dpp = [false], takesSigns = true>;
foreach i = 0...2 in {
  defvar ending = ["mix_f32", "mixlo_f16", "mixhi_f16"][i];
  let Implicit = !if(!eq(i, 2), [IN_HIGH_HALF], []<Trait>),
      Quirks = [HasNoOldValue] # !if(i, [KeepsResult], []<Quirk>) in {
    def "v_mad_" # ending : Inst<On<gfx9 = !add(32, i), gfx10 = _>, Mixed<F16>, needs = [MAD_MIX]>;
    let HalfOf = !if(i, "V_FMA_MIX_F16", "") in
      def "v_fma_" # ending : Inst<Plus<On<gfx9 = 32>, i>, Mixed<F16>, needs = [FMA_MIX]>;
  }
}

// ---- Dot products ----

class Dot<Type factors, Type sum, list<Modifier> selections, bit dpp = false>
    : Vop3p<sum, [factors, factors, sum],
            selections # NegationLists<3>.M # [Clamp],
            !if(dpp, [true, false], []<bit>)> {
  let Traits = [IS_DOT];
  let Quirks = !if(!empty(selections), []<Quirk>, [HasOpSel]);
}

// From CDNA3 on, op_sel must be zeros.
defvar NoSelection = [BitList<"op_sel", OP_SEL, 3, allowed = 0>];
multiclass DotOfPairs<ByGeneration numbers, Type factors, Type sum> {
  def "" : Inst<numbers, Dot<factors, sum, SelectionLists<3>.M, dpp = true>, needs = [DOT_PRODUCTS], lacks = [CDNA3]>;
  def _cdna3 : Inst<Within<numbers, GFX9, GFX9>, Dot<factors, sum, NoSelection>, name = NAME, needs = [CDNA3]>;
}
defm v_dot2_f32_f16 : DotOfPairs<On<gfx9 = 35, gfx10 = 19, gfx1250 = _>, V2F16, F32>;
defm v_dot2_i32_i16 : DotOfPairs<On<gfx9 = 38, gfx10 = 20, gfx11 = _>, V2B16, B32>;
defm v_dot2_u32_u16 : DotOfPairs<On<gfx9 = 39, gfx10 = 21, gfx11 = _>, V2B16, B32>;
def v_dot2_f32_bf16 : Inst<On<gfx11 = 26, gfx1250 = _>, Dot<V2BF16, F32, SelectionLists<3>.M, dpp = true>>;
def : Inst<On<gfx9 = 26, gfx10 = _>, Dot<V2BF16, F32, NoSelection>, name = "v_dot2_f32_bf16", needs = [CDNA4]>;

let Needs = [DOT_PRODUCTS] in {
  defvar integers = Dot<B32, B32, []>;
  def v_dot4_i32_i8 : Inst<On<gfx9 = 40, gfx10 = 22>, integers, gfx11 = "v_dot4_i32_iu8">;
  def v_dot4_u32_u8 : Inst<On<gfx9 = 41, gfx10 = 23>, integers>;
  def v_dot8_i32_i4 : Inst<On<gfx9 = 42, gfx10 = 24>, integers, gfx11 = "v_dot8_i32_iu4">;
  def v_dot8_u32_u4 : Inst<On<gfx9 = 43, gfx10 = 25>, integers>;
}

// With DPP, the addend can only be a VGPR.
def Addend : Type<"F32", isVgprOnly = true>;
foreach i = 0...3 in
  def "v_dot4_f32_" # ["fp8_bf8", "bf8_fp8", "fp8_fp8", "bf8_bf8"][i]
      : Inst<On<gfx12 = !add(36, i), gfx1250 = _>,
             Vop3p<F32, [B32, B32, Addend], NegationLists<3, 0b100>.M, dpp = [false]>,
             traits = [IS_DOT], quirks = [HasPlainFactors]>;

// Only the sum and the result are halves that op_sel can pick.
class DotToHalf<Type factors, Type sum> : Vop3<Profile<sum, [factors, factors, sum], clamp = false, omod = false,
    opSel = Never, special = [BitList<"op_sel", OP_SEL, 4, flags = [ENDS_WITH_RESULT], allowed = 0b1100>]>>;
def v_dot2_f16_f16 : Inst<On<gfx11 = 614, gfx1250 = _>, DotToHalf<V2F16, F16>>;
def v_dot2_bf16_bf16 : Inst<On<gfx11 = 615, gfx1250 = _>, DotToHalf<V2BF16, BF16>>;

// ---- In VOP2, adding to the result. Only CDNA has their long forms. ----

class AddingTo<Type sum, Type factors, bit dpp = true>
    : Profile<sum, [factors, factors], clamp = true, accumulates = true, dpp = dpp>;

let Traits = [IS_DOT] in {
  def v_dot2c_f32_f16 : Inst<On<gfx9 = 55, gfx10 = _, gfx8 = _>, Vop2<AddingTo<F32, V2F16>>, needs = [CDNA1]>;
  def v_dot2c_f32_bf16 : Cdna4<22, Vop2<AddingTo<F32, V2BF16>>>;
  def : Inst<On<gfx10 = 2, gfx12 = _>, Vop2Short<AddingTo<F32, V2F16>>, name = "v_dot2c_f32_f16",
             gfx11 = "v_dot2acc_f32_f16", needs = [DOT_PRODUCTS]>;
  let Quirks = [HasModifiers] in {
    def v_dot2c_i32_i16 : Inst<On<gfx9 = 56, gfx10 = _, gfx8 = _>, Vop2<AddingTo<B32, V2B16>>, needs = [CDNA1]>;
    def v_dot4c_i32_i8 : Inst<On<gfx9 = 57, gfx10 = _, gfx8 = _>, Vop2<AddingTo<B32, B32>>, needs = [CDNA1]>;
    def v_dot8c_i32_i4 : Inst<On<gfx9 = 58, gfx10 = _, gfx8 = _>, Vop2<AddingTo<B32, B32>>, needs = [CDNA1]>;
    def : Inst<On<gfx10 = 13, gfx11 = _>, Vop2Short<AddingTo<B32, B32>>, name = "v_dot4c_i32_i8",
               needs = [DOT_PRODUCTS]>;
  }
}

let Quirks = [HidesAddend, HasOpSel] in {
  def v_pk_fmac_f16 : Inst<On<gfx9 = 60, gfx10 = _, gfx8 = _>, Vop2<Uniform<V2F16, 2>>, needs = [CDNA1]>;
  def : Inst<On<gfx10 = 60, gfx11 = _>, Vop2Short<AddingTo<V2F16, V2F16>>, name = "v_pk_fmac_f16">;
  def : Inst<On<gfx11 = 60>, Vop2Short<AddingTo<V2F16, Type<"V2F16_SPLAT">, dpp = false>>, name = "v_pk_fmac_f16">;
}
