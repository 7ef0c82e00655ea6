// Conversions, and packing of converted values.

class Convert<Type result, Type source> : Vop1<Profile<result, [source], omod = true>>;

def v_cvt_i32_f64 : Inst<On<gfx9 = 3>, Convert<B32, F64>>;
def v_cvt_f64_i32 : Inst<On<gfx9 = 4>, Convert<F64, B32>>;
def v_cvt_f32_i32 : Inst<On<gfx9 = 5>, Convert<F32, B32>>;
def v_cvt_f32_u32 : Inst<On<gfx9 = 6>, Convert<F32, B32>>;
def v_cvt_u32_f32 : Inst<On<gfx9 = 7>, Convert<B32, F32>>;
def v_cvt_i32_f32 : Inst<On<gfx9 = 8>, Convert<B32, F32>>;
def v_cvt_f16_f32 : Inst<On<gfx9 = 10>, Convert<F16, F32>>;
def v_cvt_f32_f16 : Inst<On<gfx9 = 11>, Convert<F32, F16>>;
def v_cvt_rpi_i32_f32 : Inst<On<gfx9 = 12>, Vop1<Profile<B32, [F32]>>, gfx11 = "v_cvt_nearest_i32_f32">;
def v_cvt_flr_i32_f32 : Inst<On<gfx9 = 13>, Vop1<Profile<B32, [F32]>>, gfx11 = "v_cvt_floor_i32_f32">;
def v_cvt_off_f32_i4 : Inst<On<gfx9 = 14>, Convert<F32, B32>>;
def v_cvt_f32_f64 : Inst<On<gfx9 = 15>, Convert<F32, F64>>;
def v_cvt_f64_f32 : Inst<On<gfx9 = 16>, Convert<F64, F32>>;
foreach i = 0...3 in
  def "v_cvt_f32_ubyte" # i : Inst<Plus<On<gfx9 = 17>, i>, Convert<F32, B32>>;
def v_cvt_u32_f64 : Inst<On<gfx9 = 21>, Convert<B32, F64>>;
def v_cvt_f64_u32 : Inst<On<gfx9 = 22>, Convert<F64, B32>>;
def v_cvt_f16_u16 : Inst<On<gfx9 = 57, gfx10 = 80>, Convert<F16, B16>>;
def v_cvt_f16_i16 : Inst<On<gfx9 = 58, gfx10 = 81>, Convert<F16, B16>>;
def v_cvt_u16_f16 : Inst<On<gfx9 = 59, gfx10 = 82>, Convert<B16, F16>>;
def v_cvt_i16_f16 : Inst<On<gfx9 = 60, gfx10 = 83>, Convert<B16, F16>>;
def v_cvt_norm_i16_f16 : Inst<On<gfx9 = 77, gfx10 = 99, gfx8 = _>, Convert<B16, F16>>;
def v_cvt_norm_u16_f16 : Inst<On<gfx9 = 78, gfx10 = 100, gfx8 = _>, Convert<B16, F16>>;
def v_cvt_i32_i16 : Inst<On<gfx11 = 106>, Vop1<Profile<B32, [B16]>>>;
def v_cvt_u32_u16 : Inst<On<gfx11 = 107>, Vop1<Profile<B32, [B16]>>>;
def v_cvt_f32_bf16 : Inst<On<gfx9 = 91, gfx10 = _, gfx8 = _>, Convert<F32, BF16>, needs = [CDNA4]>;

// ---- Two values into one register ----

defvar PackSingles = Vop3<Profile<B32, [F32, F32]>>;
defvar PackHalves = Vop3<Profile<B32, [F16, F16], opSel = Always>>;
defvar SinglesToHalves = Profile<V2F16, [F32, F32]>;

def v_sat_pk_u8_i16 : Inst<On<gfx9 = 79, gfx10 = 98, gfx8 = _>, Vop1<Profile<B16, [B32]>>>;
def v_pack_b32_f16 : Inst<On<gfx9 = 672, gfx10 = 785>, PackHalves>;
def v_cvt_pkrtz_f16_f32 : Inst<On<gfx10 = 47, gfx6 = 47>, Vop2<SinglesToHalves>, gfx11 = "v_cvt_pk_rtz_f16_f32">;
def : Inst<On<gfx9 = 662, gfx10 = _>, Vop3<SinglesToHalves>, name = "v_cvt_pkrtz_f16_f32">;
def v_cvt_pk_f16_f32 : Inst<On<gfx9 = 615, gfx10 = _, gfx1250 = 879, gfx8 = _>, Vop3<SinglesToHalves>, needs = [CDNA4]>;
def v_cvt_pk_bf16_f32 : Inst<On<gfx9 = 616, gfx10 = _, gfx1250 = 877, gfx8 = _>, Vop3<SinglesToHalves>,
                             needs = [CDNA4]>;
def v_cvt_pk_u16_u32 : Inst<On<gfx9 = 663, gfx10 = 874, gfx11 = 803, gfx6 = _>, LongInt2>;
def v_cvt_pk_i16_i32 : Inst<On<gfx9 = 664, gfx10 = 875, gfx11 = 804, gfx6 = _>, LongInt2>;
def v_cvt_pk_u8_f32 : Inst<On<gfx9 = 477, gfx10 = 350, gfx11 = 550>, Vop3<Profile<B32, [F32, B32, B32]>>>;
def v_cvt_pkaccum_u8_f32 : Inst<On<gfx9 = 496, gfx10 = _>, Vop3<Profile<B32, [F32, B32]>>>;

foreach i = 0...1 in {
  defvar to = ["i", "u"][i];
  def "v_cvt_pknorm_" # to # "16_f32" : Inst<Plus<On<gfx9 = 660, gfx10 = 872, gfx11 = 801, gfx6 = _>, i>, PackSingles,
                                             gfx11 = "v_cvt_pk_norm_" # to # "16_f32">;
  def "v_cvt_pknorm_" # to # "16_f16" : Inst<Plus<On<gfx9 = 665, gfx10 = 786>, i>, PackHalves,
                                             gfx11 = "v_cvt_pk_norm_" # to # "16_f16">;
  def "v_cvt_pk_" # to # "16_f32" : Inst<Plus<On<gfx11 = 774>, i>, PackSingles>;
  def "v_ashr_pk_" # to # "8_i32"
      : Inst<Plus<On<gfx9 = 613, gfx10 = _, gfx1250 = 656>, i>, Vop3<Uniform<B32, 3, opSel = Always>>, needs = [CDNA4]>;
}

// ---- 8-bit floats ----

// op_sel picks the part of a register that is read or written.
class Selecting<Type result, list<Type> sources, list<Quirk> quirks = [], int selections = !add(!size(sources), 1)>
    : Vop3<Profile<result, sources, clamp = false, omod = false, opSel = Always, selections = selections>> {
  let Traits = [PICKS_RESULT_BYTE];
  let Quirks = quirks;
}
class Inserting<Type result, list<Type> sources> : Selecting<result, sources, [KeepsResult]>;

// On CDNA3 it is SDWA that picks the byte or the word, and the result stays whole.
class FromFp8OnCdna<Type result> : Shape<
    !foreach(variant, [E32, DPP], ShortForm<GFX9, VOP1, variant, Profile<result, [B32]>>)
    # [LongForm<GFX9, VOP1, E64, Profile<result, [B32]>>,
       Form<ShortEncoding<GFX9, VOP1, SDWA>, VOP1,
            [Value<VDST, result, [TAKES_VGPR, IS_WRITTEN]>, Value<SRC0, B32, AnyRegisterOrInline>],
            [Clamp, Omod, SourceSelections[0]], SDWA, presets = [Preset<DST_SEL, 6>]>]>;

class ByteSelection<Field what> : Modifier<"byte_sel", what, DECIMAL, 3>;
def Fp8Pair : Type<"F16", isHalf = true>;

foreach i = 0...1 in {
  defvar small = ["fp8", "bf8"][i];
  let Needs = [FP8] in {
    def "v_cvt_f32_" # small : Inst<On<gfx9 = !add(84, i), gfx10 = _>, FromFp8OnCdna<F32>>;
    def "v_cvt_pk_f32_" # small : Inst<On<gfx9 = !add(86, i), gfx10 = _>, FromFp8OnCdna<V2F32>>;
    def "v_cvt_pk_" # small # "_f32"
        : Inst<Plus<On<gfx9 = 674, gfx10 = _, gfx12 = 873, gfx1250 = !if(i, 873, _)>, i>, Inserting<B16, [F32, F32]>>;
    def "v_cvt_sr_" # small # "_f32"
        : Inst<On<gfx9 = !add(676, i), gfx10 = _>, Selecting<B32, [F32, B32], [ReadsAsSource], 4>>;
  }
  def "v_cvt_f32_" # small # "_gfx12"
      : Inst<On<gfx12 = !add(108, i), gfx1250 = !if(i, 109, _)>,
             Vop1<Profile<B32, [B32], special = [ByteSelection<SRC_BYTE_SEL>]>>,
             name = "v_cvt_f32_" # small, mir = "V_CVT_F32_" # !toupper(small) # "_OP_SEL">;
  def : Inst<On<gfx12 = !add(110, i)>, Vop1<Profile<B64, [Fp8Pair], opSel = Always, dpp = false>>,
             name = "v_cvt_pk_f32_" # small,
             quirks = [HasOpSel, NamesOnlyHalves]>;
  def : Inst<On<gfx12 = !add(875, i), gfx1250 = !if(i, 876, _)>,
             Vop3<Profile<B32, [F32, B32], clamp = false, special = [ByteSelection<BYTE_SEL>]>>,
             name = "v_cvt_sr_" # small # "_f32", mir = "V_CVT_SR_" # !toupper(small) # "_F32_gfx12",
             quirks = [KeepsResult]>;
}

// ---- CDNA4's conversions with a scale, and with stochastic rounding (sr) ----

class Cdna4<int number, Shape shape> : Inst<On<gfx9 = number, gfx10 = _, gfx8 = _>, shape, needs = [CDNA4]>;
def VectorPair : Type<"V2F32", 2, isFloat = true, isVgprOnly = true>;
class Unpacking<Type result> : Selecting<result, [B32, F32]>;
class Blockwise<int dwords, list<Type> sources> : Vop3<Profile<Tuple<dwords>, sources # [B32]>>;

def v_cvt_sr_f16_f32 : Cdna4<678, Inserting<B32, [F32, B32]>>;
def v_cvt_sr_bf16_f32 : Cdna4<679, Inserting<B32, [F32, B32]>>;

def "v_cvt_scalef32_pk_fp4_f32" : Cdna4<573, Inserting<B32, [F32, F32, F32]>>;
def "v_cvt_scalef32_sr_pk_fp4_f32" : Cdna4<574, Selecting<B32, [VectorPair, B32, F32], [KeepsLoosely]>>;
def "v_cvt_scalef32_pk_f32_fp4" : Cdna4<575, Unpacking<V2F32>>;

foreach i = 0...1 in {
  defvar eight = ["fp8", "bf8"][i];
  defvar six = ["fp6", "bf6"][i];
  def "v_cvt_scalef32_pk_" # eight # "_f32" : Cdna4<!add(565, i), Inserting<B32, [F32, F32, F32]>>;
  def "v_cvt_scalef32_sr_" # eight # "_f32" : Cdna4<!add(567, i), Inserting<B32, [F32, B32, F32]>>;
  def "v_cvt_scalef32_pk_f32_" # eight : Cdna4<!add(569, i), Unpacking<V2F32>>;
  def "v_cvt_scalef32_f32_" # eight : Cdna4<!add(571, i), Unpacking<F32>>;
  def "v_cvt_scalef32_pk_f16_" # eight : Cdna4<!add(584, i), Unpacking<V2F16>>;
  def "v_cvt_scalef32_f16_" # eight : Cdna4<!add(586, i), Inserting<F16, [B32, F32]>>;
  def "v_cvt_scalef32_pk_bf16_" # eight : Cdna4<!add(617, i), Unpacking<V2BF16>>;
  def "v_cvt_scalef32_2xpk16_" # six # "_f32" : Cdna4<!add(594, i), Blockwise<6, [Tuple<16>, Tuple<16>]>>;
  def "v_cvt_scalef32_sr_pk32_" # six # "_f32" : Cdna4<!add(596, i), Blockwise<6, [Tuple<32>, B32]>>;
  def "v_cvt_scalef32_pk32_f32_" # six : Cdna4<!add(598, i), Blockwise<32, [Tuple<6>]>>;

  foreach j = 0...1 in {
    defvar half = ["f16", "bf16"][j];
    defvar pair = [V2F16, V2BF16][j];
    def "v_cvt_scalef32_pk_" # eight # "_" # half : Cdna4<!add(576, !mul(4, j), i), Inserting<B32, [pair, F32]>>;
    def "v_cvt_scalef32_sr_" # eight # "_" # half
        : Cdna4<!add(578, !mul(4, j), i), Inserting<B32, [!if(j, BF16, F16), B32, F32]>>;
    def "v_cvt_scalef32_pk32_" # six # "_" # half : Cdna4<!add(600, i, i, j), Blockwise<6, [Tuple<16>]>>;
    def "v_cvt_scalef32_sr_pk32_" # six # "_" # half : Cdna4<!add(604, i, i, j), Blockwise<6, [Tuple<16>, B32]>>;
    def "v_cvt_scalef32_pk32_" # half # "_" # six : Cdna4<!add(608, i, i, j), Blockwise<16, [Tuple<6>]>>;
  }
}

foreach j = 0...1 in {
  defvar half = ["f16", "bf16"][j];
  defvar pair = [V2F16, V2BF16][j];
  def "v_cvt_scalef32_pk_fp4_" # half : Cdna4<!add(588, j), Selecting<B32, [pair, F32], [ReadsAsSource], 4>>;
  def "v_cvt_scalef32_sr_pk_fp4_" # half : Cdna4<!add(590, j), Selecting<B32, [pair, B32, F32], [KeepsLoosely]>>;
  def "v_cvt_scalef32_pk_" # half # "_fp4" : Cdna4<!add(592, j), Unpacking<pair>>;
}
