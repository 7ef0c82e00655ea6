// Scalar arithmetic, logic and comparisons.

// NAME_b32, and NAME_b64 at the next number.
multiclass Widths<list<int> numbers, Shape narrow, Shape wide, string gfx11 = ""> {
  def _b32 : Inst<numbers, narrow, gfx11 = !if(!empty(gfx11), "", gfx11 # "_b32")>;
  def _b64 : Inst<Plus<numbers, 1>.N, wide, gfx11 = !if(!empty(gfx11), "", gfx11 # "_b64")>;
}

defvar Unary32 = Sop1<B32, B32>;
defvar Unary64 = Sop1<B64, B64>;
defvar Count64 = Sop1<B32, B64>;
defvar Binary32 = Sop2<B32, B32, B32>;
defvar Binary64 = Sop2<B64, B64, B64>;
defvar Shift64 = Sop2<B64, B64, B32>;

multiclass Unary<list<int> numbers> : Widths<numbers, Unary32, Unary64>;
multiclass Binary<list<int> numbers, string gfx11 = ""> : Widths<numbers, Binary32, Binary64, gfx11>;

// ---- Moves ----

defm s_mov : Unary<[0, 3, 0, 0]>;
defm s_cmov : Unary<[2, 5, 2, 2]>;
defm s_cselect : Binary<[10, 10, 48, 48]>;

class FromRegister<Type type> : Sop1Shape<[ScalarResult<type>, Sgprs<SRC0, type.Dwords, [TAKES_STATUS]>]>;
defm s_movrels : Widths<[42, 46, 64, 64], FromRegister<B32>, FromRegister<B64>>;
defm s_movreld : Unary<[44, 48, 66, 66]>;
def s_movrelsd_2_b32 : Inst<[_, 73, 68, 68], Unary32>;

defvar WithConstant = Sopk<[ScalarResult<B32>, Number<SIMM16, HEX, [TAKES_NEG]>]>;
def s_movk_i32 : Inst<[0, 0, 0, 0], WithConstant>;
def s_cmovk_i32 : Inst<[1, 2, 2, 2], WithConstant>;

// ---- Integers ----

def s_add_u32 : Inst<[0, 0, 0, 0], Binary32, gfx12 = "s_add_co_u32">;
def s_sub_u32 : Inst<[1, 1, 1, 1], Binary32, gfx12 = "s_sub_co_u32">;
def s_add_i32 : Inst<[2, 2, 2, 2], Binary32, gfx12 = "s_add_co_i32">;
def s_sub_i32 : Inst<[3, 3, 3, 3], Binary32, gfx12 = "s_sub_co_i32">;
def s_addc_u32 : Inst<[4, 4, 4, 4], Binary32, gfx12 = "s_add_co_ci_u32">;
def s_subb_u32 : Inst<[5, 5, 5, 5], Binary32, gfx12 = "s_sub_co_ci_u32">;
def s_add_nc_u64 : Inst<[_, _, _, 83], Binary64, aliases = [Alias<"s_add_u64">]>;
def s_sub_nc_u64 : Inst<[_, _, _, 84], Binary64, aliases = [Alias<"s_sub_u64">]>;
def s_addk_i32 : Inst<[14, 15, 15, 15], WithConstant, gfx12 = "s_addk_co_i32", traits = [ACCUMULATES]>;
def s_mulk_i32 : Inst<[15, 16, 16, 16], WithConstant, traits = [ACCUMULATES]>;
def s_mul_i32 : Inst<[36, 38, 44, 44], Binary32>;
def s_mul_hi_u32 : Inst<[44, 53, 45, 45], Binary32>;
def s_mul_hi_i32 : Inst<[45, 54, 46, 46], Binary32>;
def s_mul_u64 : Inst<[_, _, _, 85], Binary64>;
def s_abs_i32 : Inst<[48, 52, 21, 21], Unary32>;
def s_absdiff_i32 : Inst<[42, 44, 6, 6], Binary32>;
def s_sext_i32_i8 : Inst<[22, 25, 14, 14], Unary32>;
def s_sext_i32_i16 : Inst<[23, 26, 15, 15], Unary32>;

foreach i = 0...3 in {
  def "s_" # ["min_i32", "min_u32", "max_i32", "max_u32"][i] : Inst<Plus<[6, 6, 18, 18], i>.N, Binary32>;
  def "s_lshl" # !add(i, 1) # "_add_u32" : Inst<Plus<[46, 46, 14, 14], i>.N, Binary32>;
}

// ---- Bits ----

defm s_not : Unary<[4, 7, 30, 30]>;
defm s_wqm : Unary<[6, 9, 28, 28]>;
defm s_brev : Unary<[8, 11, 4, 4]>;
defm s_quadmask : Unary<[40, 44, 26, 26]>;
defm s_bcnt0_i32 : Widths<[10, 13, 22, 22], Unary32, Count64>;
defm s_bcnt1_i32 : Widths<[12, 15, 24, 24], Unary32, Count64>;
defm s_ff0_i32 : Widths<[14, 17, _, _], Unary32, Count64>;
defm s_ff1_i32 : Widths<[16, 19, 8, 8], Unary32, Count64, gfx11 = "s_ctz_i32">;
def s_flbit_i32_b32 : Inst<[18, 21, 10, 10], Unary32, gfx11 = "s_clz_i32_u32">;
def s_flbit_i32_b64 : Inst<[19, 22, 11, 11], Count64, gfx11 = "s_clz_i32_u64">;
def s_flbit_i32 : Inst<[20, 23, 12, 12], Unary32, gfx11 = "s_cls_i32">;
def s_flbit_i32_i64 : Inst<[21, 24, 13, 13], Count64, gfx11 = "s_cls_i32_i64">;
let Traits = [ACCUMULATES] in {
  defm s_bitset0 : Widths<[24, 27, 16, 16], Unary32, Sop1<B64, B32>>;
  defm s_bitset1 : Widths<[26, 29, 18, 18], Unary32, Sop1<B64, B32>>;
}
def s_bitreplicate_b64_b32 : Inst<[55, 59, 20, 20], Sop1<B64, B32>>;

defm s_and : Binary<[12, 14, 22, 22]>;
defm s_or : Binary<[14, 16, 24, 24]>;
defm s_xor : Binary<[16, 18, 26, 26]>;
defm s_andn2 : Binary<[18, 20, 34, 34], gfx11 = "s_and_not1">;
defm s_orn2 : Binary<[20, 22, 36, 36], gfx11 = "s_or_not1">;
defm s_nand : Binary<[22, 24, 28, 28]>;
defm s_nor : Binary<[24, 26, 30, 30]>;
defm s_xnor : Binary<[26, 28, 32, 32]>;
defm s_lshl : Widths<[28, 30, 8, 8], Binary32, Shift64>;
defm s_lshr : Widths<[30, 32, 10, 10], Binary32, Shift64>;
def s_ashr_i32 : Inst<[32, 34, 12, 12], Binary32>;
def s_ashr_i64 : Inst<[33, 35, 13, 13], Shift64>;
defm s_bfm : Widths<[34, 36, 42, 42], Binary32, Sop2<B64, B32, B32>>;

foreach i = 0...3 in
  def "s_bfe_" # ["u32", "i32", "u64", "i64"][i] : Inst<Plus<[37, 39, 38, 38], i>.N, !if(!lt(i, 2), Binary32, Shift64)>;
foreach i = 0...2 in
  def "s_pack_" # ["ll", "lh", "hh"][i] # "_b32_b16" : Inst<Plus<[50, 50, 50, 50], i>.N, Binary32>;
def s_pack_hl_b32_b16 : Inst<[_, _, 53, 53], Binary32>;

// ---- The execution mask ----

// GFX10 added the 32-bit ones after the others; since GFX11 each comes just before its wide twin.
multiclass Exec<list<int> wide, int narrowOnGfx10, string gfx11 = ""> {
  def _b64 : Inst<wide, Unary64, gfx11 = !if(!empty(gfx11), "", gfx11 # "_b64")>;
  def _b32 : Inst<[_, narrowOnGfx10, !sub(wide[GFX11], 1), !sub(wide[GFX12], 1)], Unary32,
                  gfx11 = !if(!empty(gfx11), "", gfx11 # "_b32")>;
}

defm s_and_saveexec : Exec<[32, 36, 33, 33], 60>;
defm s_or_saveexec : Exec<[33, 37, 35, 35], 61>;
defm s_xor_saveexec : Exec<[34, 38, 37, 37], 62>;
defm s_andn2_saveexec : Exec<[35, 39, 49, 49], 63, "s_and_not1_saveexec">;
defm s_orn2_saveexec : Exec<[36, 40, 51, 51], 64, "s_or_not1_saveexec">;
defm s_nand_saveexec : Exec<[37, 41, 39, 39], 65>;
defm s_nor_saveexec : Exec<[38, 42, 41, 41], 66>;
defm s_xnor_saveexec : Exec<[39, 43, 43, 43], 67>;
defm s_andn1_saveexec : Exec<[51, 55, 45, 45], 68, "s_and_not0_saveexec">;
defm s_orn1_saveexec : Exec<[52, 56, 47, 47], 69, "s_or_not0_saveexec">;
defm s_andn1_wrexec : Exec<[53, 57, 53, 53], 70, "s_and_not0_wrexec">;
defm s_andn2_wrexec : Exec<[54, 58, 55, 55], 71, "s_and_not1_wrexec">;

// ---- Comparisons ----

foreach i = 0...5 in
  foreach isUnsigned = [false, true] in {
    defvar what = ["eq", "lg", "gt", "ge", "lt", "le"][i] # !if(isUnsigned, "_u32", "_i32");
    defvar step = !add(i, !if(isUnsigned, 6, 0));
    def "s_cmp_" # what : Inst<Plus<[0, 0, 0, 0], step>.N, Sopc<B32, B32>>;
    def "s_cmpk_" # what : Inst<Plus<[2, 3, 3, _], step>.N,
                                Sopk<[Sgprs<SDST, 1>, Number<SIMM16, HEX, When<!not(isUnsigned), [TAKES_NEG]>.A>]>>;
  }
foreach i = 0...1 in {
  def "s_bitcmp" # i # "_b32" : Inst<Plus<[12, 12, 12, 12], i>.N, Sopc<B32, B32>>;
  def "s_bitcmp" # i # "_b64" : Inst<Plus<[14, 14, 14, 14], i>.N, Sopc<B64, B32>>;
  def "s_cmp_" # ["eq", "lg"][i] # "_u64" : Inst<Plus<[18, 18, 16, 16], i>.N, Sopc<B64, B64>>;
}

// ---- Floats ----

defvar FloatConditions = ["f", "lt", "eq", "le", "gt", "lg", "ge", "o", "u", "nge", "nlg", "ngt", "nle", "neq", "nlt",
                          "tru"];

def ScalarHalf : Type<"F16_AS_BITS">;

class ScalarFloat<int number, Shape shape, string gfx12 = "", list<Trait> traits = []>
    : Inst<[_, _, number, number], shape, gfx12 = gfx12, traits = traits, needs = [SCALAR_FLOAT]>;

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
  def "s_minimum" # NAME : Inst<[_, _, _, extremes], binary>;
  def "s_maximum" # NAME : Inst<[_, _, _, !add(extremes, 1)], binary>;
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
