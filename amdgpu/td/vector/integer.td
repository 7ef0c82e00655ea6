// Vector arithmetic and logic on integers.

defvar Int1 = Vop1<Uniform<B32, 1>>;
defvar Int2 = Vop2<Uniform<B32, 2>>;
defvar ClampedInt2 = Vop2<Uniform<B32, 2, clamp = true>>;
defvar LongInt2 = Vop3<Uniform<B32, 2>>;
defvar Int3 = Vop3<Uniform<B32, 3>>;
defvar ClampedInt3 = Vop3<Uniform<B32, 3, clamp = true>>;
defvar Short2 = Vop2<Uniform<B16, 2>>;
defvar LongShort2 = Vop3<Uniform<B16, 2>>;
defvar SelectingShort2 = Vop3<Uniform<B16, 2, clamp = true, opSel = Always>>;
defvar Short3 = Vop3<Uniform<B16, 3, clamp = true, opSel = Always>>;

// ---- Addition ----

class Carrying<bit takesCarry> : Profile<B32, [B32, B32], ToVectorAndCarry, maskIn = takesCarry, clamp = true>;

foreach i = 0...2 in {
  defvar verb = "v_" # ["add", "sub", "subrev"][i];
  defvar carrying = "V_" # ["ADDC", "SUBB", "SUBBREV"][i] # "_U32";
  defvar order = !if(!eq(i, 2), [IS_REVERSED], []<Trait>);
  def : Inst<On<gfx10 = !add(37, i), gfx11 = _>, ClampedInt2, name = verb # "_u32", gfx10 = verb # "_nc_u32",
             traits = order # [NEEDS_OWN_NAME]>;
  let Traits = order in {
    def verb # "_u32" : Inst<Plus<On<gfx9 = 52, gfx10 = _, gfx11 = 37, gfx8 = _>, i>, ClampedInt2, gfx11 = verb
                             # "_nc_u32">;
    def verb # "_u16" : Inst<On<gfx9 = !add(38, i), gfx10 = _>, Vop2<Uniform<B16, 2, clamp = true>>>;
    def verb # "_co_u32" : Inst<On<gfx9 = !add(25, i), gfx10 = _, gfx8 = _>, Vop2<Carrying<false>>>;
    def : Inst<On<gfx10 = !if(!lt(i, 2), !add(783, i), 793), gfx11 = !add(768, i)>, Vop3<Carrying<false>>,
               name = verb # "_co_u32">;
    def "v_" # ["addc", "subb", "subbrev"][i] # "_co_u32"
        : Inst<On<gfx9 = !add(28, i), gfx10 = _, gfx8 = _>, Vop2<Carrying<true>>, mir = carrying>;
    def verb # "_co_ci_u32" : Inst<Plus<On<gfx10 = 40, gfx11 = 32>, i>, Vop2<Carrying<true>>, mir = carrying>;
  }
}

foreach i = 0...1 in {
  defvar verb = ["v_add", "v_sub"][i];
  defvar signed = Vop3<Uniform<B32, 2, clamp = true>>;
  def verb # "_i32" : Inst<On<gfx9 = !add(668, i), gfx10 = _, gfx11 = !sub(806, i), gfx8 = _>, signed, gfx11 = verb
                           # "_nc_i32">;
  def : Inst<On<gfx10 = !if(i, 886, 895), gfx11 = _>, signed, name = verb # "_i32", gfx10 = verb # "_nc_i32",
             traits = [NEEDS_OWN_NAME]>;
  def verb # "_i16" : Inst<On<gfx9 = !add(670, i), gfx10 = _>, SelectingShort2>;
  def verb # "_nc_i16" : Inst<Plus<On<gfx10 = 781>, i>, SelectingShort2, mir = !toupper(verb) # "_I16">;
  def verb # "_nc_u16" : Inst<Plus<On<gfx10 = 771>, i>, SelectingShort2>;
}

def v_add3_u32 : Inst<On<gfx9 = 511, gfx10 = 877, gfx11 = 597, gfx8 = _>, Int3,
                      aliases = [Alias<"v_add3_nc_u32", GFX11>]>;
def v_xad_u32 : Inst<On<gfx9 = 499, gfx10 = 837, gfx11 = 581, gfx8 = _>, Int3,
                     aliases = [Alias<"v_xor_add_u32", GFX11>]>;
def v_lshl_add_u32 : Inst<On<gfx9 = 509, gfx10 = 838, gfx11 = 582, gfx8 = _>, Int3>;
def v_add_lshl_u32 : Inst<On<gfx9 = 510, gfx10 = 839, gfx11 = 583, gfx8 = _>, Int3>;
def v_lshl_add_u64 : Inst<On<gfx9 = 520, gfx10 = _, gfx1250 = 594, gfx8 = _>, Vop3<Profile<B64, [B64, B32, B64]>>,
                          needs = [CDNA3]>;

// ---- 16-bit instructions that had a short encoding on GFX9, and take op_sel on GFX10 alone ----

multiclass OnceShort<ByGeneration numbers, list<Trait> traits = []> {
  def "" : Inst<Within<numbers, 0, GFX9>, Short2, traits = traits>;
  def _gfx10 : Inst<Within<numbers, GFX10, GFX10>, SelectingShort2, name = NAME, traits = traits,
                    quirks = [HasLateOpSel, HasNoClamp]>;
  def _gfx11 : Inst<Within<numbers, GFX11>, LongShort2, name = NAME, traits = traits>;
}

defm v_mul_lo_u16 : OnceShort<On<gfx9 = 41, gfx10 = 773>>;
defm v_lshlrev_b16 : OnceShort<On<gfx9 = 42, gfx10 = 788, gfx11 = 824>, [IS_REVERSED]>;
defm v_lshrrev_b16 : OnceShort<On<gfx9 = 43, gfx10 = 775, gfx11 = 825>, [IS_REVERSED]>;
defm v_ashrrev_i16 : OnceShort<On<gfx9 = 44, gfx10 = 776, gfx11 = 826>, [IS_REVERSED]>;
foreach i = 0...3 in
  defm "v_" # ["max_u16", "max_i16", "min_u16", "min_i16"][i] : OnceShort<Plus<On<gfx9 = 47, gfx10 = 777>, i>>;

// ---- Multiplication ----

def v_mul_i32_i24 : Inst<On<gfx9 = 6, gfx10 = 9>, ClampedInt2>;
def v_mul_hi_i32_i24 : Inst<On<gfx9 = 7, gfx10 = 10>, Int2>;
def v_mul_u32_u24 : Inst<On<gfx9 = 8, gfx10 = 11>, ClampedInt2>;
def v_mul_hi_u32_u24 : Inst<On<gfx9 = 9, gfx10 = 12>, Int2>;

defvar FullMultiply = Vop3<Uniform<B32, 2, dpp = false>>;
def v_mul_lo_u32 : Inst<On<gfx10 = 361, gfx11 = 812, gfx6 = 361>, FullMultiply>;
def v_mul_lo_u32_gfx9
    : Inst<On<gfx9 = 645, gfx10 = _>, FullMultiply, name = "v_mul_lo_u32", aliases = [Alias<"v_mul_lo_i32">]>;
def v_mul_lo_i32 : Inst<On<gfx10 = 363, gfx11 = _, gfx6 = 363>, FullMultiply, lacks = [RDNA2]>;
def v_mul_hi_u32 : Inst<On<gfx9 = 646, gfx10 = 362, gfx11 = 813>, FullMultiply>;
def v_mul_hi_i32 : Inst<On<gfx9 = 647, gfx10 = 364, gfx11 = 814>, FullMultiply>;

defvar WideningShort = Vop3<Profile<B32, [B16, B16, B32], clamp = true, opSel = Always>>;
class Widening<Type sum> : Vop3<Profile<sum, [B32, B32, sum], ToVectorAndCarry, clamp = true>>;
def v_mad_i32_i24 : Inst<On<gfx9 = 450, gfx10 = 322, gfx11 = 522>, ClampedInt3>;
def v_mad_u32_u24 : Inst<On<gfx9 = 451, gfx10 = 323, gfx11 = 523>, ClampedInt3>;
def v_mad_u16 : Inst<On<gfx9 = 516, gfx10 = 832, gfx11 = 577>, Short3, mir = "V_MAD_U16_gfx9">;
def v_mad_i16 : Inst<On<gfx9 = 517, gfx10 = 862, gfx11 = 595>, Short3, mir = "V_MAD_I16_gfx9">;
def v_mad_legacy_u16 : Inst<On<gfx9 = 491, gfx10 = _, gfx8 = _>, Vop3<Uniform<B16, 3, clamp = true>>,
                            mir = "V_MAD_U16">;
def v_mad_legacy_i16 : Inst<On<gfx9 = 492, gfx10 = _, gfx8 = _>, Vop3<Uniform<B16, 3, clamp = true>>,
                            mir = "V_MAD_I16">;
def v_mad_u32_u16 : Inst<On<gfx9 = 497, gfx10 = 883, gfx11 = 601>, WideningShort>;
def v_mad_i32_i16 : Inst<On<gfx9 = 498, gfx10 = 885, gfx11 = 602>, WideningShort>;
def v_mad_u64_u32 : Inst<On<gfx9 = 488, gfx10 = 374, gfx11 = 766>, Widening<B64>, gfx12 = "v_mad_co_u64_u32",
                         needs = [GCN2]>;
def v_mad_i64_i32 : Inst<On<gfx9 = 489, gfx10 = 375, gfx11 = 767>, Widening<I64>, gfx12 = "v_mad_co_i64_i32",
                         needs = [GCN2]>;

// ---- The least and the greatest ----

foreach i = 0...3 in {
  def "v_" # ["min_i32", "max_i32", "min_u32", "max_u32"][i] : Inst<Plus<On<gfx9 = 12, gfx10 = 17>, i>, Int2>;
  def "v_" # ["maxmin_u32", "minmax_u32", "maxmin_i32", "minmax_i32"][i] : Inst<Plus<On<gfx11 = 610>, i>, Int3>;
}
foreach i = 0...2 in
  foreach isUnsigned = [false, true] in {
    defvar name = "v_" # ["min3", "max3", "med3"][i] # !if(isUnsigned, "_u", "_i");
    defvar step = !add(!mul(3, i), isUnsigned);
    def name # "32" : Inst<Plus<On<gfx9 = 465, gfx10 = 338, gfx11 = 538>, step>, Int3>;
    def name # "16" : Inst<Plus<On<gfx9 = 501, gfx10 = 850, gfx11 = 586>, step>, Short3>;
  }

// ---- Bits ----

def v_not_b32 : Inst<On<gfx9 = 43, gfx10 = 55>, Int1>;
def v_not_b16 : Inst<On<gfx11 = 105>, Vop1<Uniform<B16, 1>>>;
def v_bfrev_b32 : Inst<On<gfx9 = 44, gfx10 = 56>, Int1>;
def v_ffbh_u32 : Inst<On<gfx9 = 45, gfx10 = 57>, Int1, gfx11 = "v_clz_i32_u32">;
def v_ffbl_b32 : Inst<On<gfx9 = 46, gfx10 = 58>, Int1, gfx11 = "v_ctz_i32_b32">;
def v_ffbh_i32 : Inst<On<gfx9 = 47, gfx10 = 59>, Int1, gfx11 = "v_cls_i32">;
def v_screen_partition_4se_b32 : Inst<On<gfx9 = 55, gfx10 = _, gfx8 = _>, Int1>;
def v_prng_b32 : Inst<On<gfx9 = 88, gfx10 = _, gfx1250 = 75, gfx8 = _>, Int1, needs = [CDNA4]>;

foreach i = 0...2 in {
  defvar verb = "v_" # ["and", "or", "xor"][i];
  def verb # "_b32" : Inst<Plus<On<gfx9 = 19, gfx10 = 27>, i>, Int2>;
  def verb # "_b16" : Inst<Plus<On<gfx11 = 866>, i>, LongShort2>;
}
def v_xnor_b32 : Inst<On<gfx9 = 61, gfx10 = 30, gfx8 = _>, Int2, needs = [DEEP_LEARNING]>;
def v_lshl_or_b32 : Inst<On<gfx9 = 512, gfx10 = 879, gfx11 = 598, gfx8 = _>, Int3>;
def v_and_or_b32 : Inst<On<gfx9 = 513, gfx10 = 881, gfx11 = 599, gfx8 = _>, Int3>;
def v_or3_b32 : Inst<On<gfx9 = 514, gfx10 = 882, gfx11 = 600, gfx8 = _>, Int3>;
def v_xor3_b32 : Inst<On<gfx10 = 376, gfx11 = 576>, Int3>;

defvar TruthTable = [Modifier<"bitop3", BITOP3, TRUTH_TABLE, 0xff>];
def v_bitop3_b16
    : Inst<On<gfx9 = 563, gfx10 = _>, Vop3<Profile<B16, [B16, B16, B16], opSel = Always, special = TruthTable>>,
                        needs = [CDNA4]>;
def v_bitop3_b32
    : Inst<On<gfx9 = 564, gfx10 = _, gfx1250 = 564, gfx8 = _>,
           Vop3<Profile<B32, [B32, B32, B32], special = TruthTable>>, needs = [CDNA4]>;

let Traits = [IS_REVERSED] in {
  def v_lshrrev_b32 : Inst<On<gfx9 = 16, gfx10 = 22, gfx11 = 25>, Int2>;
  def v_ashrrev_i32 : Inst<On<gfx9 = 17, gfx10 = 24, gfx11 = 26>, Int2>;
  def v_lshlrev_b32 : Inst<On<gfx9 = 18, gfx10 = 26, gfx11 = 24>, Int2>;
}
defvar WideShift = Profile<B64, [B32, B64]>;
let Traits = [IS_REVERSED, NARROW_BUS] in {
  def v_lshlrev_b64 : Inst<On<gfx9 = 655, gfx10 = 767, gfx11 = 828, gfx12 = _, gfx6 = _>, Vop3<WideShift>>;
  def : Inst<On<gfx12 = 31>, Vop2<WideShift>, name = "v_lshlrev_b64", mir = "V_LSHLREV_B64_pseudo">;
}
foreach i = 0...1 in {
  defvar name = ["v_lshrrev_b64", "v_ashrrev_i64"][i];
  defvar shape = Vop3<!if(i, Profile<I64, [B32, I64]>, WideShift)>;
  def name : Inst<Plus<On<gfx9 = 656, gfx10 = 768, gfx11 = 829, gfx1250 = _, gfx6 = _>, i>, shape,
                  traits = [IS_REVERSED, NARROW_BUS]>;
  def : Inst<Plus<On<gfx1250 = 829>, i>, shape, name = name, traits = [IS_REVERSED]>;
}

def v_bfe_u32 : Inst<On<gfx9 = 456, gfx10 = 328, gfx11 = 528>, Int3>;
def v_bfe_i32 : Inst<On<gfx9 = 457, gfx10 = 329, gfx11 = 529>, Int3>;
def v_bfi_b32 : Inst<On<gfx9 = 458, gfx10 = 330, gfx11 = 530>, Int3>;
def v_bfm_b32 : Inst<On<gfx9 = 659, gfx10 = 867, gfx11 = 797, gfx6 = _>, LongInt2>;
def v_bcnt_u32_b32 : Inst<On<gfx9 = 651, gfx10 = 868, gfx11 = 798, gfx6 = _>, LongInt2>;
def v_mbcnt_lo_u32_b32 : Inst<On<gfx9 = 652, gfx10 = 869, gfx11 = 799, gfx6 = _>, LongInt2>;
def v_mbcnt_hi_u32_b32 : Inst<On<gfx9 = 653, gfx10 = 870, gfx11 = 800, gfx6 = _>, LongInt2>;
def v_perm_b32 : Inst<On<gfx9 = 493, gfx10 = 836, gfx11 = 580, gfx6 = _>, Int3>;

// From GFX11 on, the amount is 16 bits.
class Align<Type amount> : Vop3<Profile<B32, [B32, B32, amount], clamp = true, opSel = Always>> {
  let Quirks = [HasLateOpSel, HasNoClamp];
}
foreach i = 0...1 in {
  defvar name = ["v_alignbit_b32", "v_alignbyte_b32"][i];
  def name : Inst<Plus<On<gfx9 = 462, gfx10 = 334, gfx11 = _>, i>, Align<B32>>;
  def : Inst<Plus<On<gfx8 = 462, gfx6 = 334>, i>, Int3, name = name>;
  def : Inst<Plus<On<gfx11 = 534>, i>, Align<B16>, name = name>;
}

// ---- Bytes ----

def v_lerp_u8 : Inst<On<gfx9 = 461, gfx10 = 333, gfx11 = 533>, Int3>;
foreach i = 0...3 in
  def "v_sad_" # ["u8", "hi_u8", "u16", "u32"][i]
      : Inst<Plus<On<gfx9 = 473, gfx10 = 346, gfx11 = 546>, i>, ClampedInt3>;
def v_msad_u8 : Inst<On<gfx9 = 484, gfx10 = 369, gfx11 = 569>, ClampedInt3>;

class QuadSad<Type sums> : Vop3<Profile<sums, [B64, B32, sums], clamp = true>>;
def v_qsad_pk_u16_u8 : Inst<On<gfx9 = 485, gfx10 = 370, gfx11 = 570>, QuadSad<B64>, needs = [GCN2]>;
def v_mqsad_pk_u16_u8 : Inst<On<gfx9 = 486, gfx10 = 371, gfx11 = 571>, QuadSad<B64>>;
def v_mqsad_u32_u8 : Inst<On<gfx9 = 487, gfx10 = 373, gfx11 = 573>, QuadSad<Tuple<4>>, needs = [GCN2]>;
