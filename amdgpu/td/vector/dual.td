// VOPD: two instructions issued as one, in wave32.

// The lowest bit of the second result is not stored: it is the opposite of the first one's.
class DualEncoding<int g> : Encoding<g, 0xfc000000, [0xc8000000, 0], [
    At<OP, 22, 4>, VgprAt<VDST, 56>, At<SRC0, 0, 9>, VgprAt<SRC1, 9>,
    At<OP_Y, 17, 5>, Place<VDST_Y, [Piece<49, 7, 1>], implied = 0x100>, At<SRC0_Y, 32, 9>, VgprAt<SRC1_Y, 41>]>;

// The sources after the first are a letter each: v for a VGPR, k for a constant.
class DualForm<int g, bit isY, Type type, list<string> rest> : Form<DualEncoding<g>, VOPD,
    [Vgprs<!if(isY, VDST_Y, VDST), 1, [IS_WRITTEN]>,
     Value<!if(isY, SRC0_Y, SRC0), type, AnyRegisterOrInline # [TAKES_LITERAL]>]
    # !foreach(letter, rest, !if(!eq(letter, "k"), Literal<type>, Vgprs<!if(isY, SRC1_Y, SRC1), 1>)),
    variant = !if(isY, DUAL_Y, DUAL_X), needs = [WAVE32]>;

// The first half has room only for the numbers below 16.
class Dual<int number, Type type = F32, list<string> rest = ["v"], list<Trait> traits = [],
           ByGeneration numbers = On<gfx11 = number>, string mir = "">
    : Inst<numbers,
           Shape<!listflatten(!foreach(g, Since11,
               !foreach(isY, !if(!lt(number, 16), [false, true], [true]), DualForm<g, isY, type, rest>)))>,
           traits = traits, mir = !if(!empty(mir), "", "V_DUAL_" # mir)>;

def v_dual_fmac_f32 : Dual<0, traits = [ACCUMULATES]>;
def v_dual_fmaak_f32 : Dual<1, rest = ["v", "k"]>;
def v_dual_fmamk_f32 : Dual<2, rest = ["k", "v"]>;
def v_dual_mul_f32 : Dual<3>;
def v_dual_add_f32 : Dual<4>;
def v_dual_sub_f32 : Dual<5>;
def v_dual_subrev_f32 : Dual<6>;
def v_dual_mul_dx9_zero_f32 : Dual<7, mir = "MUL_LEGACY_F32">;
def v_dual_mov_b32 : Dual<8, B32, rest = []>;
def v_dual_cndmask_b32 : Dual<9, B32, traits = [READS_VCC]>;
def v_dual_max_f32 : Dual<10, numbers = On<gfx11 = 10, gfx12 = _>>;
def v_dual_min_f32 : Dual<11, numbers = On<gfx11 = 11, gfx12 = _>>;
def v_dual_max_num_f32 : Dual<10, numbers = On<gfx12 = 10>, mir = "MAX_F32">;
def v_dual_min_num_f32 : Dual<11, numbers = On<gfx12 = 11>, mir = "MIN_F32">;
def v_dual_dot2acc_f32_f16 : Dual<12, V2F16, traits = [ACCUMULATES], mir = "DOT2C_F32_F16">;
def v_dual_dot2acc_f32_bf16 : Dual<13, V2BF16, traits = [ACCUMULATES], mir = "DOT2C_F32_BF16">;
def v_dual_add_nc_u32 : Dual<16, B32, mir = "ADD_U32">;
def v_dual_lshlrev_b32 : Dual<17, B32>;
def v_dual_and_b32 : Dual<18, B32>;
