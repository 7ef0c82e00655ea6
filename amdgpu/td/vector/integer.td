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
  defvar order = !if(!eq(i, 2), [IS_REVERSED], []<Trait>);
  def : Inst<[_, !add(37, i), _, _], ClampedInt2, name = verb # "_u32", gfx10 = verb # "_nc_u32",
             traits = order # [NEEDS_OWN_NAME]>;
  let Traits = order in {
    def verb # "_u32" : Inst<Plus<[52, _, 37, 37], i>.N, ClampedInt2, gfx11 = verb # "_nc_u32">;
    def verb # "_u16" : Inst<[!add(38, i), _, _, _], Vop2<Uniform<B16, 2, clamp = true>>>;
    def verb # "_co_u32" : Inst<[!add(25, i), _, _, _], Vop2<Carrying<false>>>;
    def : Inst<[_, !if(!lt(i, 2), !add(783, i), 793), !add(768, i), !add(768, i)], Vop3<Carrying<false>>,
               name = verb # "_co_u32">;
    def "v_" # ["addc", "subb", "subbrev"][i] # "_co_u32" : Inst<[!add(28, i), _, _, _], Vop2<Carrying<true>>>;
    def verb # "_co_ci_u32" : Inst<Plus<[_, 40, 32, 32], i>.N, Vop2<Carrying<true>>>;
  }
}

foreach i = 0...1 in {
  defvar verb = ["v_add", "v_sub"][i];
  defvar signed = Vop3<Uniform<B32, 2, clamp = true>>;
  def verb # "_i32" : Inst<[!add(668, i), _, !sub(806, i), !sub(806, i)], signed, gfx11 = verb # "_nc_i32">;
  def : Inst<[_, !if(i, 886, 895), _, _], signed, name = verb # "_i32", gfx10 = verb # "_nc_i32",
             traits = [NEEDS_OWN_NAME]>;
  def verb # "_i16" : Inst<[!add(670, i), _, _, _], SelectingShort2>;
  def verb # "_nc_i16" : Inst<Plus<[_, 781, 781, 781], i>.N, SelectingShort2>;
  def verb # "_nc_u16" : Inst<Plus<[_, 771, 771, 771], i>.N, SelectingShort2>;
}

def v_add3_u32 : Inst<[511, 877, 597, 597], Int3, aliases = [Alias<"v_add3_nc_u32", GFX11>]>;
def v_xad_u32 : Inst<[499, 837, 581, 581], Int3, aliases = [Alias<"v_xor_add_u32", GFX11>]>;
def v_lshl_add_u32 : Inst<[509, 838, 582, 582], Int3>;
def v_add_lshl_u32 : Inst<[510, 839, 583, 583], Int3>;
def v_lshl_add_u64 : Inst<[520, _, _, _], Vop3<Profile<B64, [B64, B32, B64]>>, needs = [CDNA3]>;

// ---- 16-bit instructions that had a short encoding on GFX9, and take op_sel on GFX10 alone ----

multiclass OnceShort<list<int> numbers, list<Trait> traits = []> {
  def "" : Inst<[numbers[GFX9], _, _, _], Short2, traits = traits>;
  def _gfx10 : Inst<[_, numbers[GFX10], _, _], SelectingShort2, name = NAME, traits = traits>;
  def _gfx11 : Inst<[_, _, numbers[GFX11], numbers[GFX12]], LongShort2, name = NAME, traits = traits>;
}

defm v_mul_lo_u16 : OnceShort<[41, 773, 773, 773]>;
defm v_lshlrev_b16 : OnceShort<[42, 788, 824, 824], [IS_REVERSED]>;
defm v_lshrrev_b16 : OnceShort<[43, 775, 825, 825], [IS_REVERSED]>;
defm v_ashrrev_i16 : OnceShort<[44, 776, 826, 826], [IS_REVERSED]>;
foreach i = 0...3 in
  defm "v_" # ["max_u16", "max_i16", "min_u16", "min_i16"][i] : OnceShort<Plus<[47, 777, 777, 777], i>.N>;

// ---- Multiplication ----

def v_mul_i32_i24 : Inst<[6, 9, 9, 9], ClampedInt2>;
def v_mul_hi_i32_i24 : Inst<[7, 10, 10, 10], Int2>;
def v_mul_u32_u24 : Inst<[8, 11, 11, 11], ClampedInt2>;
def v_mul_hi_u32_u24 : Inst<[9, 12, 12, 12], Int2>;

defvar FullMultiply = Vop3<Uniform<B32, 2, dpp = false>>;
def v_mul_lo_u32 : Inst<[_, 361, 812, 812], FullMultiply>;
def : Inst<[645, _, _, _], FullMultiply, name = "v_mul_lo_u32", aliases = [Alias<"v_mul_lo_i32">]>;
def v_mul_hi_u32 : Inst<[646, 362, 813, 813], FullMultiply>;
def v_mul_hi_i32 : Inst<[647, 364, 814, 814], FullMultiply>;

defvar WideningShort = Vop3<Profile<B32, [B16, B16, B32], clamp = true, opSel = Always>>;
defvar WideningInt = Vop3<Profile<B64, [B32, B32, B64], ToVectorAndCarry, clamp = true>>;
def v_mad_i32_i24 : Inst<[450, 322, 522, 522], ClampedInt3>;
def v_mad_u32_u24 : Inst<[451, 323, 523, 523], ClampedInt3>;
def v_mad_u16 : Inst<[516, 832, 577, 577], Short3>;
def v_mad_i16 : Inst<[517, 862, 595, 595], Short3>;
def v_mad_legacy_u16 : Inst<[491, _, _, _], Vop3<Uniform<B16, 3, clamp = true>>>;
def v_mad_legacy_i16 : Inst<[492, _, _, _], Vop3<Uniform<B16, 3, clamp = true>>>;
def v_mad_u32_u16 : Inst<[497, 883, 601, 601], WideningShort>;
def v_mad_i32_i16 : Inst<[498, 885, 602, 602], WideningShort>;
def v_mad_u64_u32 : Inst<[488, 374, 766, 766], WideningInt, gfx12 = "v_mad_co_u64_u32">;
def v_mad_i64_i32 : Inst<[489, 375, 767, 767], WideningInt, gfx12 = "v_mad_co_i64_i32">;

// ---- The least and the greatest ----

foreach i = 0...3 in {
  def "v_" # ["min_i32", "max_i32", "min_u32", "max_u32"][i] : Inst<Plus<[12, 17, 17, 17], i>.N, Int2>;
  def "v_" # ["maxmin_u32", "minmax_u32", "maxmin_i32", "minmax_i32"][i] : Inst<Plus<[_, _, 610, 610], i>.N, Int3>;
}
foreach i = 0...2 in
  foreach isUnsigned = [false, true] in {
    defvar name = "v_" # ["min3", "max3", "med3"][i] # !if(isUnsigned, "_u", "_i");
    defvar step = !add(!mul(3, i), isUnsigned);
    def name # "32" : Inst<Plus<[465, 338, 538, 538], step>.N, Int3>;
    def name # "16" : Inst<Plus<[501, 850, 586, 586], step>.N, Short3>;
  }

// ---- Bits ----

def v_not_b32 : Inst<[43, 55, 55, 55], Int1>;
def v_not_b16 : Inst<[_, _, 105, 105], Vop1<Uniform<B16, 1>>>;
def v_bfrev_b32 : Inst<[44, 56, 56, 56], Int1>;
def v_ffbh_u32 : Inst<[45, 57, 57, 57], Int1, gfx11 = "v_clz_i32_u32">;
def v_ffbl_b32 : Inst<[46, 58, 58, 58], Int1, gfx11 = "v_ctz_i32_b32">;
def v_ffbh_i32 : Inst<[47, 59, 59, 59], Int1, gfx11 = "v_cls_i32">;
def v_screen_partition_4se_b32 : Inst<[55, _, _, _], Int1>;
def v_prng_b32 : Inst<[88, _, _, _], Int1, needs = [CDNA4]>;

foreach i = 0...2 in {
  defvar verb = "v_" # ["and", "or", "xor"][i];
  def verb # "_b32" : Inst<Plus<[19, 27, 27, 27], i>.N, Int2>;
  def verb # "_b16" : Inst<Plus<[_, _, 866, 866], i>.N, LongShort2>;
}
def v_xnor_b32 : Inst<[61, 30, 30, 30], Int2, needs = [DEEP_LEARNING]>;
def v_lshl_or_b32 : Inst<[512, 879, 598, 598], Int3>;
def v_and_or_b32 : Inst<[513, 881, 599, 599], Int3>;
def v_or3_b32 : Inst<[514, 882, 600, 600], Int3>;
def v_xor3_b32 : Inst<[_, 376, 576, 576], Int3>;

defvar TruthTable = [Modifier<"bitop3", BITOP3, TRUTH_TABLE, 0xff>];
def v_bitop3_b16 : Inst<[563, _, _, _], Vop3<Profile<B16, [B16, B16, B16], opSel = Always, special = TruthTable>>,
                        needs = [CDNA4]>;
def v_bitop3_b32 : Inst<[564, _, _, _], Vop3<Profile<B32, [B32, B32, B32], special = TruthTable>>, needs = [CDNA4]>;

let Traits = [IS_REVERSED] in {
  def v_lshrrev_b32 : Inst<[16, 22, 25, 25], Int2>;
  def v_ashrrev_i32 : Inst<[17, 24, 26, 26], Int2>;
  def v_lshlrev_b32 : Inst<[18, 26, 24, 24], Int2>;
}
defvar WideShift = Profile<B64, [B32, B64]>;
let Traits = [IS_REVERSED, NARROW_BUS] in {
  def v_lshlrev_b64 : Inst<[655, 767, 828, _], Vop3<WideShift>>;
  def : Inst<[_, _, _, 31], Vop2<WideShift>, name = "v_lshlrev_b64">;
  def v_lshrrev_b64 : Inst<[656, 768, 829, 829], Vop3<WideShift>>;
  def v_ashrrev_i64 : Inst<[657, 769, 830, 830], Vop3<WideShift>>;
}

def v_bfe_u32 : Inst<[456, 328, 528, 528], Int3>;
def v_bfe_i32 : Inst<[457, 329, 529, 529], Int3>;
def v_bfi_b32 : Inst<[458, 330, 530, 530], Int3>;
def v_bfm_b32 : Inst<[659, 867, 797, 797], LongInt2>;
def v_bcnt_u32_b32 : Inst<[651, 868, 798, 798], LongInt2>;
def v_mbcnt_lo_u32_b32 : Inst<[652, 869, 799, 799], LongInt2>;
def v_mbcnt_hi_u32_b32 : Inst<[653, 870, 800, 800], LongInt2>;
def v_perm_b32 : Inst<[493, 836, 580, 580], Int3>;

// From GFX11 on, the amount is 16 bits.
class Align<Type amount> : Vop3<Profile<B32, [B32, B32, amount], clamp = true, opSel = Always>>;
foreach i = 0...1 in {
  defvar name = ["v_alignbit_b32", "v_alignbyte_b32"][i];
  def name : Inst<Plus<[462, 334, _, _], i>.N, Align<B32>>;
  def : Inst<Plus<[_, _, 534, 534], i>.N, Align<B16>, name = name>;
}

// ---- Bytes ----

def v_lerp_u8 : Inst<[461, 333, 533, 533], Int3>;
foreach i = 0...3 in
  def "v_sad_" # ["u8", "hi_u8", "u16", "u32"][i] : Inst<Plus<[473, 346, 546, 546], i>.N, ClampedInt3>;
def v_msad_u8 : Inst<[484, 369, 569, 569], ClampedInt3>;

class QuadSad<Type sums> : Vop3<Profile<sums, [B64, B32, sums], clamp = true>>;
def v_qsad_pk_u16_u8 : Inst<[485, 370, 570, 570], QuadSad<B64>>;
def v_mqsad_pk_u16_u8 : Inst<[486, 371, 571, 571], QuadSad<B64>>;
def v_mqsad_u32_u8 : Inst<[487, 373, 573, 573], QuadSad<Tuple<4>>>;
