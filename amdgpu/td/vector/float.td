// Vector arithmetic on floats.

class Float1<Type type> : Vop1<Uniform<type, 1>>;
class Float2<Type type> : Vop2<Uniform<type, 2>>;
class Float3<Type type> : Vop3<Uniform<type, 3, opSel = !if(type.IsHalf, Always, Never)>>;
class LongFloat2<Type type> : Vop3<Uniform<type, 2, opSel = !if(type.IsHalf, Always, Never)>>;

// ---- One source ----

// NAME_f16, NAME_f32 and NAME_f64.
multiclass UnaryFloats<ByGeneration f16, ByGeneration f32, ByGeneration f64 = On<>, list<Feature> wideNeeds = [],
                       Shape wide = Float1<F64>> {
  def _f16 : Inst<f16, Float1<F16>>;
  def _f32 : Inst<f32, Float1<F32>>;
  def _f64 : Inst<f64, wide, needs = wideNeeds>;
}

defm v_floor : UnaryFloats<On<gfx9 = 68, gfx10 = 91>, On<gfx9 = 31, gfx10 = 36>, On<gfx9 = 26>, [GCN2]>;
defm v_ceil : UnaryFloats<On<gfx9 = 69, gfx10 = 92>, On<gfx9 = 29, gfx10 = 34>, On<gfx9 = 24>, [GCN2]>;
defm v_trunc : UnaryFloats<On<gfx9 = 70, gfx10 = 93>, On<gfx9 = 28, gfx10 = 33>, On<gfx9 = 23>, [GCN2]>;
defm v_rndne : UnaryFloats<On<gfx9 = 71, gfx10 = 94>, On<gfx9 = 30, gfx10 = 35>, On<gfx9 = 25>, [GCN2]>;
defm v_fract : UnaryFloats<On<gfx9 = 72, gfx10 = 95>, On<gfx9 = 27, gfx10 = 32>, On<gfx9 = 50, gfx10 = 62>>;
defm v_frexp_mant : UnaryFloats<On<gfx9 = 66, gfx10 = 89>, On<gfx9 = 52, gfx10 = 64>, On<gfx9 = 49, gfx10 = 61>>;
defvar SlowDouble = Vop1<Profile<F64, [F64], lastWithDpp = GFX9>>;
let Runs = [TRANSCENDENTAL_UNIT] in {
  defm v_rcp : UnaryFloats<On<gfx9 = 61, gfx10 = 84>, On<gfx9 = 34, gfx10 = 42>, On<gfx9 = 37, gfx10 = 47>, 
                           wide = SlowDouble>;
  defm v_sqrt : UnaryFloats<On<gfx9 = 62, gfx10 = 85>, On<gfx9 = 39, gfx10 = 51>, On<gfx9 = 40, gfx10 = 52>, 
                           wide = SlowDouble>;
  defm v_rsq : UnaryFloats<On<gfx9 = 63, gfx10 = 86>, On<gfx9 = 36, gfx10 = 46>, On<gfx9 = 38, gfx10 = 49>, 
                           wide = SlowDouble>;
  defm v_log : UnaryFloats<On<gfx9 = 64, gfx10 = 87>, On<gfx9 = 33, gfx10 = 39>>;
  defm v_exp : UnaryFloats<On<gfx9 = 65, gfx10 = 88>, On<gfx9 = 32, gfx10 = 37>>;
  defm v_sin : UnaryFloats<On<gfx9 = 73, gfx10 = 96>, On<gfx9 = 41, gfx10 = 53>>;
  defm v_cos : UnaryFloats<On<gfx9 = 74, gfx10 = 97>, On<gfx9 = 42, gfx10 = 54>>;

  def v_rcp_iflag_f32 : Inst<On<gfx9 = 35, gfx10 = 43>, Float1<F32>>;
  def v_exp_legacy_f32 : Inst<On<gfx9 = 75, gfx10 = _, gfx6 = 70>, Float1<F32>, needs = [GCN2]>;
  def v_log_legacy_f32 : Inst<On<gfx9 = 76, gfx10 = _, gfx6 = 69>, Float1<F32>, needs = [GCN2]>;
}
def v_frexp_exp_i16_f16 : Inst<On<gfx9 = 67, gfx10 = 90>, Vop1<Profile<B16, [F16], omod = true>>>;
def v_frexp_exp_i32_f32 : Inst<On<gfx9 = 51, gfx10 = 63>, Vop1<Profile<B32, [F32]>>>;
def v_frexp_exp_i32_f64 : Inst<On<gfx9 = 48, gfx10 = 60>, Vop1<Profile<B32, [F64], omod = true>>>;

// The vector unit's functions, on a scalar.
class OnScalar<Type type> : Shape<!foreach(g, Since12, OnlyLongForm<g,
    [Sgprs<VDST, 1, [IS_WRITTEN, TAKES_NO_EXEC]>, Value<SRC0, type, AnyScalar # AnyConstant # [TAKES_NEG, TAKES_ABS]>],
    [Clamp, Omod]>)>;
foreach i = 0...4 in {
  defvar name = "v_s_" # ["exp", "log", "rcp", "rsq", "sqrt"][i];
  let Runs = [TRANSCENDENTAL_UNIT] in {
    def name # "_f32" : Inst<On<gfx12 = !add(640, i, i)>, OnScalar<F32>>;
    def name # "_f16" : Inst<On<gfx12 = !add(641, i, i)>, OnScalar<F16>>;
  }
}

// ---- Two sources ----

def v_add_f32 : Inst<On<gfx9 = 1, gfx10 = 3>, Float2<F32>>;
def v_sub_f32 : Inst<On<gfx9 = 2, gfx10 = 4>, Float2<F32>>;
def v_subrev_f32 : Inst<On<gfx9 = 3, gfx10 = 5>, Float2<F32>, traits = [IS_REVERSED]>;
def v_mul_f32 : Inst<On<gfx9 = 5, gfx10 = 8>, Float2<F32>>;
def v_min_f32 : Inst<On<gfx9 = 10, gfx10 = 15, gfx12 = 21>, Float2<F32>, gfx12 = "v_min_num_f32">;
def v_max_f32 : Inst<On<gfx9 = 11, gfx10 = 16, gfx12 = 22>, Float2<F32>, gfx12 = "v_max_num_f32">;
def v_mul_legacy_f32 : Inst<On<gfx9 = 4, gfx10 = 7>, Float2<F32>, gfx11 = "v_mul_dx9_zero_f32", lacks = [CDNA2]>;
def : Inst<On<gfx9 = 673, gfx10 = _, gfx8 = _>, LongFloat2<F32>, name = "v_mul_legacy_f32", needs = [CDNA2]>;

def v_add_f16 : Inst<On<gfx9 = 31, gfx10 = 50>, Float2<F16>>;
def v_sub_f16 : Inst<On<gfx9 = 32, gfx10 = 51>, Float2<F16>>;
def v_subrev_f16 : Inst<On<gfx9 = 33, gfx10 = 52>, Float2<F16>, traits = [IS_REVERSED]>;
def v_mul_f16 : Inst<On<gfx9 = 34, gfx10 = 53>, Float2<F16>>;
def v_max_f16 : Inst<On<gfx9 = 45, gfx10 = 57, gfx12 = 49>, Float2<F16>, gfx12 = "v_max_num_f16">;
def v_min_f16 : Inst<On<gfx9 = 46, gfx10 = 58, gfx12 = 48>, Float2<F16>, gfx12 = "v_min_num_f16">;

// GFX12 gave these a short encoding.
multiclass Double2<ByGeneration numbers, string renamed = ""> {
  def "" : Inst<Within<numbers, 0, GFX11>, LongFloat2<F64>>;
  def _short : Inst<Within<numbers, GFX12>, Float2<F64>, name = NAME, gfx12 = renamed,
                    mir = !toupper(!if(!empty(renamed), NAME, renamed)) # !if(!empty(renamed), "_pseudo", "")>;
}
defm v_add_f64 : Double2<On<gfx9 = 640, gfx10 = 356, gfx11 = 807, gfx12 = 2>>;
defm v_mul_f64 : Double2<On<gfx9 = 641, gfx10 = 357, gfx11 = 808, gfx12 = 6>>;
defm v_min_f64 : Double2<On<gfx9 = 642, gfx10 = 358, gfx11 = 809, gfx12 = 13>, "v_min_num_f64">;
defm v_max_f64 : Double2<On<gfx9 = 643, gfx10 = 359, gfx11 = 810, gfx12 = 14>, "v_max_num_f64">;

// The exponent of v_ldexp_f16 reads constants as a half does, but takes no neg or abs.
def HalfExponent : Type<"F16", isHalf = true>;
def v_ldexp_f16 : Inst<On<gfx9 = 51, gfx10 = 59>, Vop2<Profile<F16, [F16, HalfExponent]>>>;
def v_ldexp_f32 : Inst<On<gfx9 = 648, gfx10 = 866, gfx11 = 796, gfx6 = _>, Vop3<Profile<F32, [F32, B32]>>>;
def v_ldexp_f64 : Inst<On<gfx9 = 644, gfx10 = 360, gfx11 = 811>, Vop3<Profile<F64, [F64, B32]>>>;
def v_trig_preop_f64 : Inst<On<gfx9 = 658, gfx10 = 372, gfx11 = 815>, Vop3<Profile<F64, [F64, B32]>>>;

// ---- Multiply and add ----

class Accumulating<Type type, bit dpp = true>
    : Profile<type, [type, type], accumulates = true, dpp = dpp, selections = 4>;

// NAMEmk_TYPE multiplies by a constant, and NAMEak_TYPE, at the next number, adds one.
multiclass WithConstants<string suffix, Type type, ByGeneration numbers, list<Feature> needs = [],
                         list<Feature> lacks = []> {
  foreach adds = [false, true] in
    def NAME # !if(adds, "ak_", "mk_") # suffix : Inst<Plus<numbers, adds>, Shape<!foreach(g, Generations,
        Form<ShortEncoding<g, VOP2, E32>, VOP2,
             [Value<VDST, type, [TAKES_VGPR, IS_WRITTEN] # Halves<g, type>.A>, VectorSource<g, E32, 0, type, false>]
             # !if(adds, [VectorSource<g, E32, 1, type, false>, Literal<type>],
                   [Literal<type>, VectorSource<g, E32, 1, type, false>]),
             variant = E32, traits = [HIDES_SUFFIX]>)>, needs = needs, lacks = lacks, quirks = [HasNoSuffix]>;
}

defm v_mad : WithConstants<"f16", F16, On<gfx9 = 36, gfx10 = _>>;
defm v_mad : WithConstants<"f32", F32, On<gfx9 = 23, gfx10 = 32, gfx11 = _>, lacks = [CDNA3, RDNA2]>;
defm v_fma : WithConstants<"f16", F16, On<gfx10 = 55>>;
defm v_fma : WithConstants<"f32", F32, On<gfx9 = 23, gfx10 = 44, gfx8 = _>, needs = [CDNA3]>;

def v_mac_f16 : Inst<On<gfx9 = 35, gfx10 = _>, Vop2<Accumulating<F16>>>;
def v_mac_f32 : Inst<On<gfx9 = 22, gfx10 = 31, gfx11 = _>, Vop2<Accumulating<F32>>, lacks = [CDNA3, RDNA2]>;
def v_mac_legacy_f32 : Inst<On<gfx10 = 6, gfx11 = _, gfx6 = 6>, Vop2<Accumulating<F32, dpp = false>>, lacks = [RDNA2]>;
def v_fmac_f16 : Inst<On<gfx10 = 54>, Vop2<Accumulating<F16>>>;
def v_fmac_f32 : Inst<On<gfx9 = 59, gfx10 = 43, gfx8 = _>, Vop2<Accumulating<F32>>, needs = [DEEP_LEARNING]>;
def v_fmac_f64 : Inst<On<gfx9 = 4, gfx10 = _, gfx1250 = 23, gfx8 = _>, Vop2<Accumulating<F64>>, needs = [CDNA2]>;
def v_fmac_legacy_f32
    : Inst<On<gfx10 = 6, gfx12 = _>, Vop2<Accumulating<F32, dpp = false>>, gfx11 = "v_fmac_dx9_zero_f32",
           needs = [RDNA2]>;

defvar LegacyHalf3 = Vop3<Uniform<F16, 3>>;
defvar Single3WithoutDpp = Vop3<Uniform<F32, 3, dpp = false>>;

def v_mad_f16 : Inst<On<gfx9 = 515, gfx10 = _>, Float3<F16>, mir = "V_MAD_F16_gfx9">;
def v_mad_legacy_f16 : Inst<On<gfx9 = 490, gfx10 = _, gfx8 = _>, LegacyHalf3, mir = "V_MAD_F16">;
def v_mad_f32 : Inst<On<gfx9 = 449, gfx10 = 321, gfx11 = _>, Float3<F32>, lacks = [CDNA3, RDNA2]>;
def v_mad_legacy_f32 : Inst<On<gfx9 = 448, gfx10 = 320, gfx11 = _>, Float3<F32>, lacks = [CDNA3, RDNA2]>;
def v_fma_f16 : Inst<On<gfx9 = 518, gfx10 = 843, gfx11 = 584>, Float3<F16>, mir = "V_FMA_F16_gfx9">;
def v_fma_legacy_f16 : Inst<On<gfx9 = 494, gfx10 = _, gfx8 = _>, LegacyHalf3, mir = "V_FMA_F16">;
def v_fma_f32 : Inst<On<gfx9 = 459, gfx10 = 331, gfx11 = 531>, Float3<F32>>;
def v_fma_legacy_f32 : Inst<On<gfx10 = 320, gfx11 = 521>, Single3WithoutDpp, gfx11 = "v_fma_dx9_zero_f32",
                            needs = [RDNA2]>;
def v_fma_f64 : Inst<On<gfx9 = 460, gfx10 = 332, gfx11 = 532>, Float3<F64>>;
def v_mullit_f32 : Inst<On<gfx10 = 336, gfx11 = 536, gfx6 = 336>, Float3<F32>>;

// ---- Division ----

class DivideScale<Type type> : Vop3<Profile<type, [type, type, type], ToVectorAndCarry, dpp = false>>;

def v_div_scale_f32 : Inst<On<gfx9 = 480, gfx10 = 365, gfx11 = 764>, DivideScale<F32>>;
def v_div_scale_f64 : Inst<On<gfx9 = 481, gfx10 = 366, gfx11 = 765>, DivideScale<F64>>;
def v_div_fmas_f32 : Inst<On<gfx9 = 482, gfx10 = 367, gfx11 = 567>, Single3WithoutDpp, traits = [READS_VCC]>;
def v_div_fmas_f64 : Inst<On<gfx9 = 483, gfx10 = 368, gfx11 = 568>, Float3<F64>, traits = [READS_VCC]>;
def v_div_fixup_f16 : Inst<On<gfx9 = 519, gfx10 = 863, gfx11 = 596>, Float3<F16>, mir = "V_DIV_FIXUP_F16_gfx9">;
def v_div_fixup_legacy_f16 : Inst<On<gfx9 = 495, gfx10 = _, gfx8 = _>, LegacyHalf3, mir = "V_DIV_FIXUP_F16">;
def v_div_fixup_f32 : Inst<On<gfx9 = 478, gfx10 = 351, gfx11 = 551>, Single3WithoutDpp>;
def v_div_fixup_f64 : Inst<On<gfx9 = 479, gfx10 = 352, gfx11 = 552>, Float3<F64>>;

// ---- The least and the greatest ----

// These pass over a NaN, which GFX12 says in their names.
multiclass OfNumbers<ByGeneration f32, ByGeneration f16> {
  def _f32 : Inst<f32, Float3<F32>, gfx12 = NAME # "_num_f32">;
  def _f16 : Inst<f16, Float3<F16>, gfx12 = NAME # "_num_f16">;
}
defm v_min3 : OfNumbers<On<gfx9 = 464, gfx10 = 337, gfx11 = 537, gfx12 = 553>,
                        On<gfx9 = 500, gfx10 = 849, gfx11 = 585, gfx12 = 555>>;
defm v_max3 : OfNumbers<On<gfx9 = 467, gfx10 = 340, gfx11 = 540, gfx12 = 554>,
                        On<gfx9 = 503, gfx10 = 852, gfx11 = 588, gfx12 = 556>>;
defm v_med3 : OfNumbers<On<gfx9 = 470, gfx10 = 343, gfx11 = 543, gfx12 = 561>,
                        On<gfx9 = 506, gfx10 = 855, gfx11 = 591, gfx12 = 562>>;
defm v_maxmin : OfNumbers<On<gfx11 = 606, gfx12 = 617>, On<gfx11 = 608, gfx12 = 619>>;
defm v_minmax : OfNumbers<On<gfx11 = 607, gfx12 = 616>, On<gfx11 = 609, gfx12 = 618>>;

foreach i = 0...1 in {
  defvar name = ["v_minimum", "v_maximum"][i];
  defvar mixed = name # ["maximum", "minimum"][i];
  def name # "_f16" : Inst<On<gfx12 = !add(871, i)>, LongFloat2<F16>>;
  def name # "_f32" : Inst<On<gfx12 = !add(869, i)>, LongFloat2<F32>>;
  def name # "_f64" : Inst<On<gfx12 = !add(833, i)>, LongFloat2<F64>>;
  def name # "3_f16" : Inst<On<gfx12 = !add(559, i)>, Float3<F16>>;
  def name # "3_f32" : Inst<Plus<On<gfx9 = 680, gfx10 = _, gfx12 = 557, gfx8 = _>, i>, Float3<F32>, needs = [CDNA4]>;
  def mixed # "_f16" : Inst<On<gfx12 = !add(622, i)>, Float3<F16>>;
  def mixed # "_f32" : Inst<On<gfx12 = !add(620, i)>, Float3<F32>>;
}

foreach i = 0...3 in
  def "v_cube" # ["id", "sc", "tc", "ma"][i] # "_f32"
      : Inst<Plus<On<gfx9 = 452, gfx10 = 324, gfx11 = 524>, i>, Float3<F32>>;
