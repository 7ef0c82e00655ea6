// Scalar arithmetic, logic and comparisons.

// NAME_b32, and NAME_b64 at the next number.
multiclass Widths<ByGeneration numbers, Shape narrow, Shape wide, string gfx11 = ""> {
  def _b32 : Inst<numbers, narrow, gfx11 = !if(!empty(gfx11), "", gfx11 # "_b32")>;
  def _b64 : Inst<Plus<numbers, 1>, wide, gfx11 = !if(!empty(gfx11), "", gfx11 # "_b64")>;
}

defvar Unary32 = Sop1<B32, B32>;
defvar Unary64 = Sop1<B64, B64>;
defvar Count64 = Sop1<B32, B64>;
defvar Binary32 = Sop2<B32, B32, B32>;
defvar Binary64 = Sop2<B64, B64, B64>;
defvar Shift64 = Sop2<B64, B64, B32>;
defvar SignedShift64 = Sop2<I64, I64, B32>;

multiclass Unary<ByGeneration numbers> : Widths<numbers, Unary32, Unary64>;
multiclass Binary<ByGeneration numbers, string gfx11 = ""> : Widths<numbers, Binary32, Binary64, gfx11>;

// ---- Moves ----

defvar WithConstant = Sopk<[ScalarResult<B32>, Number<SIMM16, HEX, [TAKES_NEG]>]>;
defm s_mov : Unary<On<gfx9 = 0, gfx10 = 3, gfx11 = 0>>;
def s_movk_i32 : Inst<On<gfx9 = 0>, WithConstant>;

let Implicit = [READS_SCC] in {
  defm s_cmov : Unary<On<gfx9 = 2, gfx10 = 5, gfx11 = 2>>;
  def s_cmovk_i32 : Inst<On<gfx9 = 1, gfx10 = 2>, WithConstant>;
  defm s_cselect : Binary<On<gfx9 = 10, gfx11 = 48>>;
}

class FromRegister<Type type> : Sop1Shape<[ScalarResult<type>, Sgprs<SRC0, type.Dwords, [TAKES_STATUS]>]>;
let Implicit = [READS_M0, IS_RELATIVE] in {
  defm s_movrels : Widths<On<gfx9 = 42, gfx10 = 46, gfx11 = 64>, FromRegister<B32>, FromRegister<B64>>;
  let Quirks = [HasNoResult] in
    defm s_movreld : Unary<On<gfx9 = 44, gfx10 = 48, gfx11 = 66>>;
  def s_movrelsd_2_b32 : Inst<On<gfx10 = 73, gfx11 = 68>, Unary32>;
}

// ---- Integers ----

let Implicit = [WRITES_SCC] in {
  def s_add_u32 : Inst<On<gfx9 = 0>, Binary32, gfx12 = "s_add_co_u32">;
  def s_sub_u32 : Inst<On<gfx9 = 1>, Binary32, gfx12 = "s_sub_co_u32">;
  def s_add_i32 : Inst<On<gfx9 = 2>, Binary32, gfx12 = "s_add_co_i32">;
  def s_sub_i32 : Inst<On<gfx9 = 3>, Binary32, gfx12 = "s_sub_co_i32">;
  def s_addc_u32 : Inst<On<gfx9 = 4>, Binary32, gfx12 = "s_add_co_ci_u32", traits = [READS_SCC]>;
  def s_subb_u32 : Inst<On<gfx9 = 5>, Binary32, gfx12 = "s_sub_co_ci_u32", traits = [READS_SCC]>;
  def s_addk_i32 : Inst<On<gfx9 = 14, gfx10 = 15>, WithConstant, gfx12 = "s_addk_co_i32", traits = [ACCUMULATES],
                        quirks = [TiesFirst]>;
  def s_abs_i32 : Inst<On<gfx9 = 48, gfx10 = 52, gfx11 = 21>, Unary32>;
  def s_absdiff_i32 : Inst<On<gfx9 = 42, gfx10 = 44, gfx11 = 6>, Binary32>;
  foreach i = 0...3 in {
    def "s_" # ["min_i32", "min_u32", "max_i32", "max_u32"][i] : Inst<Plus<On<gfx9 = 6, gfx11 = 18>, i>, Binary32>;
    def "s_lshl" # !add(i, 1) # "_add_u32" : Inst<Plus<On<gfx9 = 46, gfx11 = 14, gfx8 = _>, i>, Binary32>;
  }
}

def s_add_nc_u64 : Inst<On<gfx12 = 83>, Binary64, aliases = [Alias<"s_add_u64">], mir = "S_ADD_U64">;
def s_sub_nc_u64 : Inst<On<gfx12 = 84>, Binary64, aliases = [Alias<"s_sub_u64">], mir = "S_SUB_U64">;
def s_mulk_i32 : Inst<On<gfx9 = 15, gfx10 = 16>, WithConstant, traits = [ACCUMULATES], quirks = [TiesFirst]>;
def s_mul_i32 : Inst<On<gfx9 = 36, gfx10 = 38, gfx11 = 44>, Binary32>;
def s_mul_hi_u32 : Inst<On<gfx9 = 44, gfx10 = 53, gfx11 = 45, gfx8 = _>, Binary32>;
def s_mul_hi_i32 : Inst<On<gfx9 = 45, gfx10 = 54, gfx11 = 46, gfx8 = _>, Binary32>;
def s_mul_u64 : Inst<On<gfx12 = 85>, Binary64>;
def s_sext_i32_i8 : Inst<On<gfx9 = 22, gfx10 = 25, gfx11 = 14>, Unary32>;
def s_sext_i32_i16 : Inst<On<gfx9 = 23, gfx10 = 26, gfx11 = 15>, Unary32>;

// ---- Bits ----

defvar FieldShapes = [Binary32, Binary32, Shift64, SignedShift64];

let Implicit = [WRITES_SCC] in {
  defm s_not : Unary<On<gfx9 = 4, gfx10 = 7, gfx11 = 30>>;
  defm s_wqm : Unary<On<gfx9 = 6, gfx10 = 9, gfx11 = 28>>;
  defm s_quadmask : Unary<On<gfx9 = 40, gfx10 = 44, gfx11 = 26>>;
  defm s_bcnt0_i32 : Widths<On<gfx9 = 10, gfx10 = 13, gfx11 = 22>, Unary32, Count64>;
  defm s_bcnt1_i32 : Widths<On<gfx9 = 12, gfx10 = 15, gfx11 = 24>, Unary32, Count64>;
  defm s_and : Binary<On<gfx9 = 12, gfx10 = 14, gfx11 = 22>>;
  defm s_or : Binary<On<gfx9 = 14, gfx10 = 16, gfx11 = 24>>;
  defm s_xor : Binary<On<gfx9 = 16, gfx10 = 18, gfx11 = 26>>;
  defm s_andn2 : Binary<On<gfx9 = 18, gfx10 = 20, gfx11 = 34>, gfx11 = "s_and_not1">;
  defm s_orn2 : Binary<On<gfx9 = 20, gfx10 = 22, gfx11 = 36>, gfx11 = "s_or_not1">;
  defm s_nand : Binary<On<gfx9 = 22, gfx10 = 24, gfx11 = 28>>;
  defm s_nor : Binary<On<gfx9 = 24, gfx10 = 26, gfx11 = 30>>;
  defm s_xnor : Binary<On<gfx9 = 26, gfx10 = 28, gfx11 = 32>>;
  defm s_lshl : Widths<On<gfx9 = 28, gfx10 = 30, gfx11 = 8>, Binary32, Shift64>;
  defm s_lshr : Widths<On<gfx9 = 30, gfx10 = 32, gfx11 = 10>, Binary32, Shift64>;
  def s_ashr_i32 : Inst<On<gfx9 = 32, gfx10 = 34, gfx11 = 12>, Binary32>;
  def s_ashr_i64 : Inst<On<gfx9 = 33, gfx10 = 35, gfx11 = 13>, SignedShift64>;
  foreach i = 0...3 in
    def "s_bfe_" # ["u32", "i32", "u64", "i64"][i]
        : Inst<Plus<On<gfx9 = 37, gfx10 = 39, gfx11 = 38>, i>, FieldShapes[i]>;
}

defm s_brev : Unary<On<gfx9 = 8, gfx10 = 11, gfx11 = 4>>;
defm s_ff0_i32 : Widths<On<gfx9 = 14, gfx10 = 17, gfx11 = _>, Unary32, Count64>;
defm s_ff1_i32 : Widths<On<gfx9 = 16, gfx10 = 19, gfx11 = 8>, Unary32, Count64, gfx11 = "s_ctz_i32">;
def s_flbit_i32_b32 : Inst<On<gfx9 = 18, gfx10 = 21, gfx11 = 10>, Unary32, gfx11 = "s_clz_i32_u32">;
def s_flbit_i32_b64 : Inst<On<gfx9 = 19, gfx10 = 22, gfx11 = 11>, Count64, gfx11 = "s_clz_i32_u64">;
def s_flbit_i32 : Inst<On<gfx9 = 20, gfx10 = 23, gfx11 = 12>, Unary32, gfx11 = "s_cls_i32">;
def s_flbit_i32_i64 : Inst<On<gfx9 = 21, gfx10 = 24, gfx11 = 13>, Sop1<B32, I64>, gfx11 = "s_cls_i32_i64">;
let Traits = [ACCUMULATES] in {
  defm s_bitset0 : Widths<On<gfx9 = 24, gfx10 = 27, gfx11 = 16>, Unary32, Sop1<B64, B32>>;
  defm s_bitset1 : Widths<On<gfx9 = 26, gfx10 = 29, gfx11 = 18>, Unary32, Sop1<B64, B32>>;
}
def s_bitreplicate_b64_b32 : Inst<On<gfx9 = 55, gfx10 = 59, gfx11 = 20, gfx8 = _>, Sop1<B64, B32>>;
defm s_bfm : Widths<On<gfx9 = 34, gfx10 = 36, gfx11 = 42>, Binary32, Sop2<B64, B32, B32>>;
foreach i = 0...2 in
  def "s_pack_" # ["ll", "lh", "hh"][i] # "_b32_b16" : Inst<Plus<On<gfx9 = 50, gfx8 = _>, i>, Binary32>;
def s_pack_hl_b32_b16 : Inst<On<gfx11 = 53>, Binary32>;

// ---- The execution mask ----

// GFX10 added the 32-bit ones after the others; since GFX11 each comes just before its wide twin.
multiclass Exec<ByGeneration wide, int narrowOnGfx10, string gfx11 = ""> {
  def _b64 : Inst<wide, Unary64, gfx11 = !if(!empty(gfx11), "", gfx11 # "_b64")>;
  def _b32 : Inst<On<gfx10 = narrowOnGfx10, gfx11 = !sub(wide.N[GFX11], 1)>, Unary32,
                  gfx11 = !if(!empty(gfx11), "", gfx11 # "_b32")>;
}

let Implicit = [READS_EXEC, WRITES_EXEC, WRITES_SCC] in {
  defm s_and_saveexec : Exec<On<gfx9 = 32, gfx10 = 36, gfx11 = 33>, 60>;
  defm s_or_saveexec : Exec<On<gfx9 = 33, gfx10 = 37, gfx11 = 35>, 61>;
  defm s_xor_saveexec : Exec<On<gfx9 = 34, gfx10 = 38, gfx11 = 37>, 62>;
  defm s_andn2_saveexec : Exec<On<gfx9 = 35, gfx10 = 39, gfx11 = 49>, 63, "s_and_not1_saveexec">;
  defm s_orn2_saveexec : Exec<On<gfx9 = 36, gfx10 = 40, gfx11 = 51>, 64, "s_or_not1_saveexec">;
  defm s_nand_saveexec : Exec<On<gfx9 = 37, gfx10 = 41, gfx11 = 39>, 65>;
  defm s_nor_saveexec : Exec<On<gfx9 = 38, gfx10 = 42, gfx11 = 41>, 66>;
  defm s_xnor_saveexec : Exec<On<gfx9 = 39, gfx10 = 43>, 67>;
  defm s_andn1_saveexec : Exec<On<gfx9 = 51, gfx10 = 55, gfx11 = 45, gfx8 = _>, 68, "s_and_not0_saveexec">;
  defm s_orn1_saveexec : Exec<On<gfx9 = 52, gfx10 = 56, gfx11 = 47, gfx8 = _>, 69, "s_or_not0_saveexec">;
  defm s_andn1_wrexec : Exec<On<gfx9 = 53, gfx10 = 57, gfx11 = 53, gfx8 = _>, 70, "s_and_not0_wrexec">;
  defm s_andn2_wrexec : Exec<On<gfx9 = 54, gfx10 = 58, gfx11 = 55, gfx8 = _>, 71, "s_and_not1_wrexec">;
}

// ---- Comparisons ----

foreach i = 0...5 in
  foreach isUnsigned = [false, true] in {
    defvar what = ["eq", "lg", "gt", "ge", "lt", "le"][i] # !if(isUnsigned, "_u32", "_i32");
    defvar step = !add(i, !if(isUnsigned, 6, 0));
    def "s_cmp_" # what : Inst<Plus<On<gfx9 = 0>, step>, Sopc<B32, B32>>;
    def "s_cmpk_" # what : Inst<Plus<On<gfx9 = 2, gfx10 = 3, gfx12 = _>, step>,
                                Sopk<[Sgprs<SDST, 1>, Number<SIMM16, HEX, When<!not(isUnsigned), [TAKES_NEG]>.A>]>,
                                traits = [WRITES_SCC]>;
  }
foreach i = 0...1 in {
  def "s_bitcmp" # i # "_b32" : Inst<Plus<On<gfx9 = 12>, i>, Sopc<B32, B32>>;
  def "s_bitcmp" # i # "_b64" : Inst<Plus<On<gfx9 = 14>, i>, Sopc<B64, B32>>;
  def "s_cmp_" # ["eq", "lg"][i] # "_u64" : Inst<Plus<On<gfx9 = 18, gfx11 = 16, gfx6 = _>, i>, Sopc<B64, B64>>;
}

// ---- Floats ----

defvar FloatConditions = ["f", "lt", "eq", "le", "gt", "lg", "ge", "o", "u", "nge", "nlg", "ngt", "nle", "neq", "nlt",
                          "tru"];

def ScalarHalf : Type<"F16_AS_BITS">;

class ScalarFloat<int number, Shape shape, string gfx12 = "", list<Trait> traits = []>
    : Inst<On<gfx11 = number>, shape, gfx12 = gfx12, traits = traits, needs = [SCALAR_FLOAT]>;

multiclass ScalarFloats<string name, Type type, int rounding, int arithmetic, int multiplyAdd, int extremes,
                        int comparisons> {
  defvar binary = Sop2<type, type, type>;
  defvar unary = !if(type.IsHalf, ScalarHalf, type);
  foreach i = 0...3 in
    def "s_" # ["ceil", "floor", "trunc", "rndne"][i] # NAME : ScalarFloat<!add(rounding, i), Sop1<type, unary>>;
  def "s_add" # NAME : ScalarFloat<arithmetic, binary>;
  def "s_sub" # NAME : ScalarFloat<!add(arithmetic, 1), binary>;
  def "s_min" # NAME : ScalarFloat<!add(arithmetic, 2), binary, "s_min_num_" # name>;
  def "s_max" # NAME : ScalarFloat<!add(arithmetic, 3), binary, "s_max_num_" # name>;
  def "s_mul" # NAME : ScalarFloat<!add(arithmetic, 4), binary>;
  def "s_fmac" # NAME : ScalarFloat<multiplyAdd, binary, traits = [ACCUMULATES]>;
  def "s_minimum" # NAME : Inst<On<gfx12 = extremes>, binary>;
  def "s_maximum" # NAME : Inst<On<gfx12 = !add(extremes, 1)>, binary>;
  foreach i = 1...14 in
    def !strconcat("s_cmp_", FloatConditions[i], NAME) : ScalarFloat<!add(comparisons, i), Sopc<unary, unary>>;
}

defm _f32 : ScalarFloats<"f32", F32, rounding = 96, arithmetic = 64, multiplyAdd = 71, extremes = 79, comparisons = 64>;
defm _f16 : ScalarFloats<"f16", F16, rounding = 107, arithmetic = 73, multiplyAdd = 78, extremes = 81,
                         comparisons = 80>;

def s_fmaak_f32 : ScalarFloat<69, Sop2Shape<[ScalarResult<F32>, ScalarSource<SRC0, F32>, ScalarSource<SRC1, F32>,
                                             Literal<F32>]>>;
def s_fmamk_f32 : ScalarFloat<70, Sop2Shape<[ScalarResult<F32>, ScalarSource<SRC0, F32>, Literal<F32>,
                                             ScalarSource<SRC1, F32>]>>;
def s_cvt_pk_rtz_f16_f32 : ScalarFloat<72, Sop2<V2F16, F32, F32>>;

foreach i = 0...6 in
  def "s_cvt_" # ["f32_i32", "f32_u32", "i32_f32", "u32_f32", "f16_f32", "f32_f16", "hi_f32_f16"][i]
      : ScalarFloat<!add(100, i), Sop1<B32, !if(!eq(i, 5), ScalarHalf, B32)>>;
