// VOPD: two instructions issued as one, in wave32.

// The lowest bit of the second result is not stored: it is the opposite of the first one's.
class DualEncoding<int g> : Encoding<g, 0xfc000000, [0xc8000000, 0], [
    At<OP, 22, 4>, VgprAt<VDST, 56>, At<SRC0, 0, 9>, VgprAt<SRC1, 9>,
    At<OP_Y, 17, 5>, Place<VDST_Y, [Piece<49, 7, 1>], implied = 0x100>, At<SRC0_Y, 32, 9>, VgprAt<SRC1_Y, 41>]>;

// VOPD3 has room for neg and for a third source, which may be a mask or a truth table; but none for a literal.
class LongDualEncoding<int g> : Encoding<g, 0xff000000, [0xcf000000, 0, 0], [
    At<OP, 18, 6>, VgprAt<VDST, 64>, At<SRC0, 0, 9>, VgprAt<SRC1, 48>, VgprAt<SRC2, 56>, At<SRC3, 56, 8>,
    At<OP_Y, 12, 6>, VgprAt<VDST_Y, 88>, At<SRC0_Y, 32, 9>, VgprAt<SRC1_Y, 72>, VgprAt<SRC2_Y, 80>, At<SRC3_Y, 80, 8>,
    At<BITOP3, 80, 8>, Place<NEG, [Piece<41, 3>, Piece<44, 3, 4>]>]>;

// The sources after the first are a letter each: v for a VGPR, w for a second one, k for a constant, and m for a mask,
// which in the short encoding is vcc and isn't written.
class DualSource<bit isY, Type type, string letter, list<Accept> signs> {
  Operand O = !cond(!eq(letter, "k") : Literal<type>,
                    !eq(letter, "v") : Vgprs<!if(isY, SRC1_Y, SRC1), type.Dwords, signs>,
                    !eq(letter, "w") : Vgprs<!if(isY, SRC2_Y, SRC2), type.Dwords, signs>,
                    true : Sgprs<!if(isY, SRC3_Y, SRC3), 1, [TAKES_NO_EXEC]>);
}

class Spelled<list<string> rest, string letter> {
  bit B = !not(!empty(!filter(one, rest, !eq(one, letter))));
}

class DualForm<int g, bit isLong, bit isY, Type type, list<string> rest, list<Modifier> modifiers,
               list<Accept> signs = When<!and(isLong, type.IsFloat), [TAKES_NEG]>.A>
    : Form<!if(isLong, LongDualEncoding<g>, DualEncoding<g>), VOPD,
           [Vgprs<!if(isY, VDST_Y, VDST), type.Dwords, [IS_WRITTEN]>,
            Value<!if(isY, SRC0_Y, SRC0), type, AnyRegisterOrInline # signs # When<!not(isLong), [TAKES_LITERAL]>.A>]
           # !foreach(letter, !filter(one, rest, !or(isLong, !ne(one, "m"))), DualSource<isY, type, letter, signs>.O),
           modifiers, !if(isY, DUAL_Y, DUAL_X), needs = [WAVE32],
           traits = !if(!and(!not(isLong), Spelled<rest, "m">.B), [READS_VCC], []<Trait>)>;

// The short encoding's first half has room only for the numbers below 16. Doubles can only come first.
class DualShape<int number, Type type, list<string> rest, bit isOnlySecond, list<Modifier> modifiers> : Shape<[]> {
  defvar isShort = !and(!eq(type.Dwords, 1), !not(Spelled<rest, "w">.B), !empty(modifiers));
  defvar halves = !cond(isOnlySecond : [true], !gt(type.Dwords, 1) : [false], true : [false, true]);
  let Forms = !listflatten(!foreach(g, !if(isShort, Since11, []<int>),
          !foreach(isY, !if(!lt(number, 16), halves, [true]), DualForm<g, false, isY, type, rest, modifiers>)))
      # !foreach(isY, !if(Spelled<rest, "k">.B, []<bit>, halves), DualForm<GFX1250, true, isY, type, rest, modifiers>);
}

// `mir` is the whole of its part of a pair's opcode.
class Dual<int number, string mir, Type type = F32, list<string> rest = ["v"], list<Trait> traits = [],
           int since = GFX11, int until = GFX1250, bit isOnlySecond = false, list<Modifier> modifiers = []>
    : Inst<Within<On<gfx11 = number>, since, until>, DualShape<number, type, rest, isOnlySecond, modifiers>,
           traits = traits, mir = mir>;

def v_dual_fmac_f32 : Dual<0, "FMAC_F32_e32", traits = [ACCUMULATES]>;
def v_dual_fmaak_f32 : Dual<1, "FMAAK_F32", rest = ["v", "k"]>;
def v_dual_fmamk_f32 : Dual<2, "FMAMK_F32", rest = ["k", "v"]>;
def v_dual_mul_f32 : Dual<3, "MUL_F32_e32">;
def v_dual_add_f32 : Dual<4, "ADD_F32_e32">;
def v_dual_sub_f32 : Dual<5, "SUB_F32_e32">;
def v_dual_subrev_f32 : Dual<6, "SUBREV_F32_e32">;
def v_dual_mul_dx9_zero_f32 : Dual<7, "MUL_LEGACY_F32_e32">;
def v_dual_mov_b32 : Dual<8, "MOV_B32_e32", B32, rest = []>;
def v_dual_cndmask_b32 : Dual<9, "CNDMASK_B32_e32", rest = ["v", "m"]>;
def v_dual_max_f32 : Dual<10, "MAX_F32_e32", until = GFX11>;
def v_dual_min_f32 : Dual<11, "MIN_F32_e32", until = GFX11>;
def v_dual_max_num_f32 : Dual<10, "MAX_F32_e32", since = GFX12>;
def v_dual_min_num_f32 : Dual<11, "MIN_F32_e32", since = GFX12>;
def v_dual_dot2acc_f32_f16 : Dual<12, "DOT2C_F32_F16_e32", V2F16, traits = [ACCUMULATES]>;
def v_dual_dot2acc_f32_bf16 : Dual<13, "DOT2C_F32_BF16_e32", V2BF16, traits = [ACCUMULATES]> {
  // llvm-mc tries the long encoding first for this one.
  defvar usual = DualShape<13, V2BF16, ["v"], false, []>.Forms;
  let Forms = !foreach(i, !range(!sub(!size(usual), 1), -1, -1), usual[i]);
}
def v_dual_add_nc_u32 : Dual<16, "ADD_U32_e32", B32>;
def v_dual_lshlrev_b32 : Dual<17, "LSHLREV_B32_e32", B32>;
def v_dual_and_b32 : Dual<18, "AND_B32_e32", B32, until = GFX12>;

let Since = GFX1250 in {
  def v_dual_bitop2_b32 : Dual<18, "BITOP2_B32_e64", B32, isOnlySecond = true, modifiers = TruthTable>;
  def v_dual_fma_f32 : Dual<19, "FMA_F32_e64", rest = ["v", "w"]>;
  def v_dual_sub_nc_u32 : Dual<20, "SUB_U32_e32", B32>;
  def v_dual_lshrrev_b32 : Dual<21, "LSHRREV_B32_e32", B32>;
  def v_dual_ashrrev_i32 : Dual<22, "ASHRREV_I32_e32", B32>;
  def v_dual_max_i32 : Dual<23, "MAX_I32_e32", B32, isOnlySecond = true>;
  def v_dual_min_i32 : Dual<24, "MIN_I32_e32", B32, isOnlySecond = true>;
  def v_dual_fma_f64 : Dual<32, "FMA_F64_e64", F64, ["v", "w"]>;
  def v_dual_add_f64 : Dual<33, "ADD_F64_pseudo_e32", F64>;
  def v_dual_mul_f64 : Dual<34, "MUL_F64_pseudo_e32", F64>;
  def v_dual_max_num_f64 : Dual<35, "MAX_NUM_F64_e32", F64>;
  def v_dual_min_num_f64 : Dual<36, "MIN_NUM_F64_e32", F64>;
}
