// Moves: within a lane, between lanes, and to and from AGPRs.

class NothingForm<int g, Variant variant, bit hidesSuffix = true>
    : Form<!if(!eq(variant, E64), Vop3Encoding<g>, ShortEncoding<g, VOP1, variant>), VOP1, [],
           DppModifiers<g, variant>.M, variant, base = !if(!ne(variant, E64), 0, Vop1Base<g>.N),
           traits = !if(hidesSuffix, [HIDES_SUFFIX], []<Trait>)>;
class Nothing<list<Variant> before11 = []> : Shape<!listflatten(!foreach(g, Generations,
    [NothingForm<g, E32>, NothingForm<g, E64, hidesSuffix = false>]
    # !if(!and(!ge(g, GFX8), !lt(g, GFX11)), !foreach(variant, before11, NothingForm<g, variant, !ne(variant, SDWA)>),
          []<Form>)))>;

def v_nop : Inst<On<gfx9 = 0>, Shape<Nothing<[SDWA, DPP]>.Forms # [NothingForm<GFX10, DPP8>]>>;
def v_clrexcp : Inst<On<gfx9 = 53, gfx10 = 65, gfx11 = _>, Nothing<>>;
def v_pipeflush : Inst<On<gfx10 = 27>, Nothing<>>;
def v_illegal : Inst<On<gfx10 = 0>, OnlyShort<VOP2, []>, quirks = [HasNoSuffix]>;

def v_mov_b32 : Inst<On<gfx9 = 1>, Int1, quirks = [CutsConstant]>;
def v_mov_b64 : Inst<On<gfx9 = 56, gfx10 = _, gfx1250 = 29, gfx8 = _>, Vop1<Uniform<B64, 1>>, needs = [CDNA3]>;
def v_mov_b16 : Inst<On<gfx11 = 28>, Vop1<Uniform<B16, 1>>, needs = [TRUE16]>;

// The sources take neg and abs, since they may be floats.
def v_cndmask_b32 : Inst<On<gfx9 = 0, gfx10 = 1, gfx6 = 0>,
                         Vop2<Profile<B32, [F32, F32], maskIn = true, clamp = false>>>;
def SignedB16 : Type<"B16", isFloat = true, isHalf = true>;
def v_cndmask_b16 : Inst<On<gfx11 = 605>,
                         Vop3<Profile<B16, [SignedB16, SignedB16], maskIn = true, clamp = false, opSel = Never>>>;

let Traits = [READS_M0, IS_RELATIVE] in {
  def v_movreld_b32 : Inst<On<gfx10 = 66, gfx6 = 66>, Int1, quirks = [HasNoResult]>;
  defvar fromVgpr = Vop1<Profile<B32, [Tuple<1>]>>;
  def v_movrels_b32 : Inst<On<gfx10 = 67, gfx6 = 67>, fromVgpr>;
  def v_movrelsd_b32 : Inst<On<gfx10 = 68, gfx6 = 68>, fromVgpr, quirks = [HasNoResult]>;
  foreach i = 0...2 in // without SDWA and DPP
    def : Inst<On<gfx8 = !add(54, i), gfx6 = _>, Vop1<Profile<B32, [!if(i, Tuple<1>, B32)], sdwa = false, dpp = false>>,
               name = "v_movrel" # ["d", "s", "sd"][i] # "_b32", quirks = !if(!eq(i, 1), []<Quirk>, [HasNoResult])>;
  def v_movrelsd_2_b32 : Inst<On<gfx10 = 72>, fromVgpr, quirks = [HasNoResult]>;
}

class Swap<list<Accept> more = []>
    : OnlyShort<VOP1, [Vgprs<VDST, 1, [IS_WRITTEN] # more>, Vgprs<SRC0, 1, [IS_WRITTEN] # more>]> {
  let Quirks = [HasNoSuffix, SwapsCrosswise];
}
def v_swap_b32 : Inst<On<gfx9 = 81, gfx10 = 101, gfx8 = _>, Swap<>>;
def v_swap_b16 : Inst<On<gfx11 = 102>, Swap<[TAKES_HALF]>, needs = [TRUE16]>;
def v_swaprel_b32 : Inst<On<gfx10 = 104>, Swap<>, traits = [READS_M0, IS_RELATIVE]>;

// ---- Between lanes ----

defvar ScalarFromLane = [Sgprs<VDST, 1, [IS_WRITTEN, TAKES_STATUS]>, Vgprs<SRC0, 1, [TAKES_LDS_DIRECT]>];
defvar Lane = Value<SRC1, B32, AnyScalar # [TAKES_INLINE]>;
class UniformSource<int g, Field what> : Value<what, B32, AnyScalar # [TAKES_INLINE] # LiteralSince10<g>.A>;

def v_readfirstlane_b32 : Inst<On<gfx9 = 2>, OnlyShort<VOP1, ScalarFromLane>, traits = [READS_LANE],
                               quirks = [HasNoSuffix]>;
def v_readlane_b32
    : Inst<On<gfx9 = 649, gfx10 = 864, gfx6 = _>,
           Shape<!foreach(g, Generations, OnlyLongForm<g, ScalarFromLane # [Lane]>)>,
           traits = [SELECTS_LANE, READS_LANE], quirks = [HasNoSuffix]>;
def v_writelane_b32 : Inst<On<gfx9 = 650, gfx10 = 865, gfx6 = _>,
                           Shape<!foreach(g, Generations,
                                          OnlyLongForm<g, [VectorResult, UniformSource<g, SRC0>, Lane]>)>,
                           traits = [SELECTS_LANE, ACCUMULATES], quirks = [HasNoSuffix]>;

// op_sel holds fi and bound_ctrl.
class Permute<list<Operand> selectors> : Shape<!foreach(g, Since10,
    OnlyLongForm<g, [VectorResult, Vgprs<SRC0, 1>] # selectors,
                 [BitList<"op_sel", OP_SEL, 2, flags = [IS_EXACT], allowed = 0b11>]>)> {
  let Traits = [PERMUTES_LANES];
  let Quirks = [KeepsResult];
}

foreach i = 0...1 in {
  defvar name = ["v_permlane16", "v_permlanex16"][i];
  def name # "_b32"
      : Inst<Plus<On<gfx10 = 887, gfx11 = 603>, i>, Permute<[UniformSource<GFX10, SRC1>, UniformSource<GFX10, SRC2>]>>;
  def name # "_var_b32" : Inst<On<gfx12 = !add(783, i)>, Permute<[Vgprs<SRC1, 1>]>>;
}
def v_permlane64_b32 : Inst<On<gfx11 = 103>, OnlyShort<VOP1, [VectorResult, Vgprs<SRC0, 1>]>,
                            traits = [PERMUTES_LANES], quirks = [HasNoSuffix]>;

defvar BothWritten = [VectorResult, Vgprs<SRC0, 1, [IS_WRITTEN]>];
def SwapRows : Shape<!listflatten(!foreach(g, Since9, [
    Form<ShortEncoding<g, VOP1, E32>, VOP1, BothWritten, variant = E32>,
    Form<Vop3Encoding<g>, VOP1, BothWritten, [BoundControl, FetchInactive], E64, base = Vop1Base<g>.N>]))> {
  let Traits = [PERMUTES_LANES];
}
def v_permlane16_swap_b32 : Inst<On<gfx9 = 89, gfx10 = _, gfx1250 = 73>, SwapRows, needs = [CDNA4]>;
def v_permlane32_swap_b32 : Cdna4<90, SwapRows>;

// ---- AGPRs ----

class Agpr<Field what, list<Accept> more = []> : Value<what, B32, [TAKES_AGPR] # more>;
class AgprMove<list<Operand> operands, list<Feature> needs = [], list<Feature> lacks = []>
    : Form<Vop3pEncoding<GFX9>, VOP3P, operands, variant = E64, presets = [Preset<OP_SEL_HI, 0b111>],
           traits = [HIDES_SUFFIX], needs = needs, lacks = lacks>;

def v_accvgpr_read_b32 : Inst<On<gfx9 = 88, gfx10 = _>, Shape<[AgprMove<[VectorResult, Agpr<SRC0>]>]>, needs = [CDNA1],
                              aliases = [Alias<"v_accvgpr_read">], traits = [MOVES_FROM_AGPR],
                              quirks = [HasLongSuffix]>;
def v_accvgpr_write_b32 : Inst<On<gfx9 = 89, gfx10 = _>, Shape<[
    AgprMove<[Agpr<VDST, [IS_WRITTEN]>, Value<SRC0, B32, [TAKES_VGPR, TAKES_INLINE]>], lacks = [CDNA2]>,
    AgprMove<[Agpr<VDST, [IS_WRITTEN]>, Value<SRC0, B32, AnyRegisterOrInline>], needs = [CDNA2]>]>,
    needs = [CDNA1], aliases = [Alias<"v_accvgpr_write">], traits = [MOVES_TO_AGPR], quirks = [HasLongSuffix]>;
def v_accvgpr_mov_b32
    : Inst<On<gfx9 = 82, gfx10 = _, gfx8 = _>, OnlyShort<VOP1, [Agpr<VDST, [IS_WRITTEN]>, Agpr<SRC0>]>, needs = [CDNA2],
           quirks = [HasNoSuffix]>;
