// Vector arithmetic on floats.

class Float1<Type type> : Vop1<Uniform<type, 1>>;
class Float2<Type type> : Vop2<Uniform<type, 2>>;
class Float3<Type type> : Vop3<Uniform<type, 3, opSel = !if(type.IsHalf, Always, Never)>>;
class LongFloat2<Type type> : Vop3<Uniform<type, 2, opSel = !if(type.IsHalf, Always, Never)>>;

// ---- One source ----

// NAME_f16, NAME_f32 and NAME_f64.
multiclass UnaryFloats<list<int> f16, list<int> f32, list<int> f64 = [_, _, _, _]> {
  def _f16 : Inst<f16, Float1<F16>>;
  def _f32 : Inst<f32, Float1<F32>>;
  def _f64 : Inst<f64, Float1<F64>>;
}

defm v_floor : UnaryFloats<[68, 91, 91, 91], [31, 36, 36, 36], [26, 26, 26, 26]>;
defm v_ceil : UnaryFloats<[69, 92, 92, 92], [29, 34, 34, 34], [24, 24, 24, 24]>;
defm v_trunc : UnaryFloats<[70, 93, 93, 93], [28, 33, 33, 33], [23, 23, 23, 23]>;
defm v_rndne : UnaryFloats<[71, 94, 94, 94], [30, 35, 35, 35], [25, 25, 25, 25]>;
defm v_fract : UnaryFloats<[72, 95, 95, 95], [27, 32, 32, 32], [50, 62, 62, 62]>;
defm v_frexp_mant : UnaryFloats<[66, 89, 89, 89], [52, 64, 64, 64], [49, 61, 61, 61]>;
defm v_rcp : UnaryFloats<[61, 84, 84, 84], [34, 42, 42, 42], [37, 47, 47, 47]>;
defm v_sqrt : UnaryFloats<[62, 85, 85, 85], [39, 51, 51, 51], [40, 52, 52, 52]>;
defm v_rsq : UnaryFloats<[63, 86, 86, 86], [36, 46, 46, 46], [38, 49, 49, 49]>;
defm v_log : UnaryFloats<[64, 87, 87, 87], [33, 39, 39, 39]>;
defm v_exp : UnaryFloats<[65, 88, 88, 88], [32, 37, 37, 37]>;
defm v_sin : UnaryFloats<[73, 96, 96, 96], [41, 53, 53, 53]>;
defm v_cos : UnaryFloats<[74, 97, 97, 97], [42, 54, 54, 54]>;

def v_rcp_iflag_f32 : Inst<[35, 43, 43, 43], Float1<F32>>;
def v_exp_legacy_f32 : Inst<[75, _, _, _], Float1<F32>>;
def v_log_legacy_f32 : Inst<[76, _, _, _], Float1<F32>>;
def v_frexp_exp_i16_f16 : Inst<[67, 90, 90, 90], Vop1<Profile<B16, [F16], omod = true>>>;
def v_frexp_exp_i32_f32 : Inst<[51, 63, 63, 63], Vop1<Profile<B32, [F32]>>>;
def v_frexp_exp_i32_f64 : Inst<[48, 60, 60, 60], Vop1<Profile<B32, [F64], omod = true>>>;

// The vector unit's functions, on a scalar.
class OnScalar<Type type> : Shape<[OnlyLongForm<GFX12,
    [Sgprs<VDST, 1, [IS_WRITTEN, TAKES_NO_EXEC]>, Value<SRC0, type, AnyScalar # AnyConstant # [TAKES_NEG, TAKES_ABS]>],
    [Clamp, Omod]>]>;
foreach i = 0...4 in {
  defvar name = "v_s_" # ["exp", "log", "rcp", "rsq", "sqrt"][i];
  def name # "_f32" : Inst<[_, _, _, !add(640, i, i)], OnScalar<F32>>;
  def name # "_f16" : Inst<[_, _, _, !add(641, i, i)], OnScalar<F16>>;
}

// ---- Two sources ----

def v_add_f32 : Inst<[1, 3, 3, 3], Float2<F32>>;
def v_sub_f32 : Inst<[2, 4, 4, 4], Float2<F32>>;
def v_subrev_f32 : Inst<[3, 5, 5, 5], Float2<F32>, traits = [IS_REVERSED]>;
def v_mul_f32 : Inst<[5, 8, 8, 8], Float2<F32>>;
def v_min_f32 : Inst<[10, 15, 15, 21], Float2<F32>, gfx12 = "v_min_num_f32">;
def v_max_f32 : Inst<[11, 16, 16, 22], Float2<F32>, gfx12 = "v_max_num_f32">;
def v_mul_legacy_f32 : Inst<[4, 7, 7, 7], Float2<F32>, gfx11 = "v_mul_dx9_zero_f32", lacks = [CDNA2]>;
def : Inst<[673, _, _, _], LongFloat2<F32>, name = "v_mul_legacy_f32", needs = [CDNA2]>;

def v_add_f16 : Inst<[31, 50, 50, 50], Float2<F16>>;
def v_sub_f16 : Inst<[32, 51, 51, 51], Float2<F16>>;
def v_subrev_f16 : Inst<[33, 52, 52, 52], Float2<F16>, traits = [IS_REVERSED]>;
def v_mul_f16 : Inst<[34, 53, 53, 53], Float2<F16>>;
def v_max_f16 : Inst<[45, 57, 57, 49], Float2<F16>, gfx12 = "v_max_num_f16">;
def v_min_f16 : Inst<[46, 58, 58, 48], Float2<F16>, gfx12 = "v_min_num_f16">;

// GFX12 gave these a short encoding.
multiclass Double2<list<int> before12, int gfx12, string renamed = ""> {
  def "" : Inst<before12 # [_], LongFloat2<F64>>;
  def _short : Inst<[_, _, _, gfx12], Float2<F64>, name = NAME, gfx12 = renamed>;
}
defm v_add_f64 : Double2<[640, 356, 807], 2>;
defm v_mul_f64 : Double2<[641, 357, 808], 6>;
defm v_min_f64 : Double2<[642, 358, 809], 13, "v_min_num_f64">;
defm v_max_f64 : Double2<[643, 359, 810], 14, "v_max_num_f64">;

// The exponent of v_ldexp_f16 reads constants as a half does, but takes no neg or abs.
def HalfExponent : Type<"F16", isHalf = true>;
def v_ldexp_f16 : Inst<[51, 59, 59, 59], Vop2<Profile<F16, [F16, HalfExponent]>>>;
def v_ldexp_f32 : Inst<[648, 866, 796, 796], Vop3<Profile<F32, [F32, B32]>>>;
def v_ldexp_f64 : Inst<[644, 360, 811, 811], Vop3<Profile<F64, [F64, B32]>>>;
def v_trig_preop_f64 : Inst<[658, 372, 815, 815], Vop3<Profile<F64, [F64, B32]>>>;

// ---- Multiply and add ----

class Accumulating<Type type, bit dpp = true>
    : Profile<type, [type, type], accumulates = true, dpp = dpp, selections = 4>;

// NAMEmk_TYPE multiplies by a constant, and NAMEak_TYPE, at the next number, adds one.
multiclass WithConstants<string suffix, Type type, list<int> numbers, list<Feature> needs = [],
                         list<Feature> lacks = []> {
  foreach adds = [false, true] in
    def NAME # !if(adds, "ak_", "mk_") # suffix : Inst<Plus<numbers, adds>.N, Shape<!foreach(g, Generations,
        Form<ShortEncoding<g, VOP2, E32>, VOP2,
             [Value<VDST, type, [TAKES_VGPR, IS_WRITTEN] # Halves<g, type>.A>, VectorSource<g, E32, 0, type, false>]
             # !if(adds, [VectorSource<g, E32, 1, type, false>, Literal<type>],
                   [Literal<type>, VectorSource<g, E32, 1, type, false>]),
             variant = E32, traits = [HIDES_SUFFIX]>)>, needs = needs, lacks = lacks>;
}

defm v_mad : WithConstants<"f16", F16, [36, _, _, _]>;
defm v_mad : WithConstants<"f32", F32, [23, _, _, _], lacks = [CDNA3]>;
defm v_fma : WithConstants<"f16", F16, [_, 55, 55, 55]>;
defm v_fma : WithConstants<"f32", F32, [23, 44, 44, 44], needs = [CDNA3]>;

def v_mac_f16 : Inst<[35, _, _, _], Vop2<Accumulating<F16>>>;
def v_mac_f32 : Inst<[22, _, _, _], Vop2<Accumulating<F32>>, lacks = [CDNA3]>;
def v_fmac_f16 : Inst<[_, 54, 54, 54], Vop2<Accumulating<F16>>>;
def v_fmac_f32 : Inst<[59, 43, 43, 43], Vop2<Accumulating<F32>>, needs = [DEEP_LEARNING]>;
def v_fmac_f64 : Inst<[4, _, _, _], Vop2<Accumulating<F64>>, needs = [CDNA2]>;
def v_fmac_legacy_f32 : Inst<[_, 6, 6, _], Vop2<Accumulating<F32, dpp = false>>, gfx11 = "v_fmac_dx9_zero_f32">;

defvar LegacyHalf3 = Vop3<Uniform<F16, 3>>;
defvar Single3WithoutDpp = Vop3<Uniform<F32, 3, dpp = false>>;

def v_mad_f16 : Inst<[515, _, _, _], Float3<F16>>;
def v_mad_legacy_f16 : Inst<[490, _, _, _], LegacyHalf3>;
def v_mad_f32 : Inst<[449, _, _, _], Float3<F32>, lacks = [CDNA3]>;
def v_mad_legacy_f32 : Inst<[448, _, _, _], Float3<F32>, lacks = [CDNA3]>;
def v_fma_f16 : Inst<[518, 843, 584, 584], Float3<F16>>;
def v_fma_legacy_f16 : Inst<[494, _, _, _], LegacyHalf3>;
def v_fma_f32 : Inst<[459, 331, 531, 531], Float3<F32>>;
def v_fma_legacy_f32 : Inst<[_, 320, 521, 521], Single3WithoutDpp, gfx11 = "v_fma_dx9_zero_f32">;
def v_fma_f64 : Inst<[460, 332, 532, 532], Float3<F64>>;
def v_mullit_f32 : Inst<[_, 336, 536, 536], Float3<F32>>;

// ---- Division ----

class DivideScale<Type type> : Vop3<Profile<type, [type, type, type], ToVectorAndCarry, dpp = false>>;

def v_div_scale_f32 : Inst<[480, 365, 764, 764], DivideScale<F32>>;
def v_div_scale_f64 : Inst<[481, 366, 765, 765], DivideScale<F64>>;
def v_div_fmas_f32 : Inst<[482, 367, 567, 567], Single3WithoutDpp, traits = [READS_VCC]>;
def v_div_fmas_f64 : Inst<[483, 368, 568, 568], Float3<F64>, traits = [READS_VCC]>;
def v_div_fixup_f16 : Inst<[519, 863, 596, 596], Float3<F16>>;
def v_div_fixup_legacy_f16 : Inst<[495, _, _, _], LegacyHalf3>;
def v_div_fixup_f32 : Inst<[478, 351, 551, 551], Single3WithoutDpp>;
def v_div_fixup_f64 : Inst<[479, 352, 552, 552], Float3<F64>>;

// ---- The least and the greatest ----

// These pass over a NaN, which GFX12 says in their names.
multiclass OfNumbers<list<int> f32, list<int> f16> {
  def _f32 : Inst<f32, Float3<F32>, gfx12 = NAME # "_num_f32">;
  def _f16 : Inst<f16, Float3<F16>, gfx12 = NAME # "_num_f16">;
}
defm v_min3 : OfNumbers<[464, 337, 537, 553], [500, 849, 585, 555]>;
defm v_max3 : OfNumbers<[467, 340, 540, 554], [503, 852, 588, 556]>;
defm v_med3 : OfNumbers<[470, 343, 543, 561], [506, 855, 591, 562]>;
defm v_maxmin : OfNumbers<[_, _, 606, 617], [_, _, 608, 619]>;
defm v_minmax : OfNumbers<[_, _, 607, 616], [_, _, 609, 618]>;

foreach i = 0...1 in {
  defvar name = ["v_minimum", "v_maximum"][i];
  defvar mixed = name # ["maximum", "minimum"][i];
  def name # "_f16" : Inst<[_, _, _, !add(871, i)], LongFloat2<F16>>;
  def name # "_f32" : Inst<[_, _, _, !add(869, i)], LongFloat2<F32>>;
  def name # "_f64" : Inst<[_, _, _, !add(833, i)], LongFloat2<F64>>;
  def name # "3_f16" : Inst<[_, _, _, !add(559, i)], Float3<F16>>;
  def name # "3_f32" : Inst<Plus<[680, _, _, 557], i>.N, Float3<F32>, needs = [CDNA4]>;
  def mixed # "_f16" : Inst<[_, _, _, !add(622, i)], Float3<F16>>;
  def mixed # "_f32" : Inst<[_, _, _, !add(620, i)], Float3<F32>>;
}

foreach i = 0...3 in
  def "v_cube" # ["id", "sc", "tc", "ma"][i] # "_f32" : Inst<Plus<[452, 324, 524, 524], i>.N, Float3<F32>>;
