// Moves: within a lane, between lanes, and to and from AGPRs.

class NothingForm<int g, Variant variant, bit hidesSuffix = true>
    : Form<!if(!eq(variant, E64), Vop3Encoding<g>, ShortEncoding<g, VOP1, variant>), VOP1, [],
           DppModifiers<g, variant>.M, variant, base = !if(!ne(variant, E64), 0, !if(!eq(g, GFX9), 0x140, 0x180)),
           traits = !if(hidesSuffix, [HIDES_SUFFIX], []<Trait>)>;
class Nothing<list<Variant> before11 = []> : Shape<!listflatten(!foreach(g, Generations,
    [NothingForm<g, E32>, NothingForm<g, E64, hidesSuffix = false>]
    # !if(!lt(g, GFX11), !foreach(variant, before11, NothingForm<g, variant, !ne(variant, SDWA)>), []<Form>)))>;

def v_nop : Inst<[0, 0, 0, 0], Shape<Nothing<[SDWA, DPP]>.Forms # [NothingForm<GFX10, DPP8>]>>;
def v_clrexcp : Inst<[53, 65, _, _], Nothing<>>;
def v_pipeflush : Inst<[_, 27, 27, 27], Nothing<>>;
def v_illegal : Inst<[_, 0, 0, 0], OnlyShort<VOP2, []>>;

def v_mov_b32 : Inst<[1, 1, 1, 1], Int1>;
def v_mov_b64 : Inst<[56, _, _, _], Vop1<Uniform<B64, 1>>, needs = [CDNA3]>;
def v_mov_b16 : Inst<[_, _, 28, 28], Vop1<Uniform<B16, 1>>, needs = [TRUE16]>;

// The sources take neg and abs, since they may be floats.
def v_cndmask_b32 : Inst<[0, 1, 1, 1], Vop2<Profile<B32, [F32, F32], maskIn = true, clamp = false>>>;
def SignedB16 : Type<"B16", isFloat = true, isHalf = true>;
def v_cndmask_b16 : Inst<[_, _, 605, 605],
                         Vop3<Profile<B16, [SignedB16, SignedB16], maskIn = true, clamp = false, opSel = Never>>>;

let Traits = [READS_M0] in {
  def v_movreld_b32 : Inst<[_, 66, 66, 66], Int1>;
  defvar fromVgpr = Vop1<Profile<B32, [Tuple<1>]>>;
  def v_movrels_b32 : Inst<[_, 67, 67, 67], fromVgpr>;
  def v_movrelsd_b32 : Inst<[_, 68, 68, 68], fromVgpr>;
  def v_movrelsd_2_b32 : Inst<[_, 72, 72, 72], fromVgpr>;
}

class Swap<list<Accept> more = []>
    : OnlyShort<VOP1, [Vgprs<VDST, 1, [IS_WRITTEN] # more>, Vgprs<SRC0, 1, [IS_WRITTEN] # more>]>;
def v_swap_b32 : Inst<[81, 101, 101, 101], Swap<>>;
def v_swap_b16 : Inst<[_, _, 102, 102], Swap<[TAKES_HALF]>, needs = [TRUE16]>;
def v_swaprel_b32 : Inst<[_, 104, 104, 104], Swap<>, traits = [READS_M0]>;

// ---- Between lanes ----

defvar ScalarFromLane = [Sgprs<VDST, 1, [IS_WRITTEN, TAKES_STATUS]>, Vgprs<SRC0, 1, [TAKES_LDS_DIRECT]>];
defvar Lane = Value<SRC1, B32, AnyScalar # [TAKES_INLINE]>;
class UniformSource<int g, Field what> : Value<what, B32, AnyScalar # [TAKES_INLINE] # LiteralSince10<g>.A>;

def v_readfirstlane_b32 : Inst<[2, 2, 2, 2], OnlyShort<VOP1, ScalarFromLane>>;
def v_readlane_b32
    : Inst<[649, 864, 864, 864], Shape<!foreach(g, Generations, OnlyLongForm<g, ScalarFromLane # [Lane]>)>>;
def v_writelane_b32 : Inst<[650, 865, 865, 865],
                           Shape<!foreach(g, Generations,
                                          OnlyLongForm<g, [VectorResult, UniformSource<g, SRC0>, Lane]>)>,
                           traits = [SELECTS_LANE, ACCUMULATES]>;

// op_sel holds fi and bound_ctrl.
class Permute<list<Operand> selectors> : Shape<!foreach(g, Since10,
    OnlyLongForm<g, [VectorResult, Vgprs<SRC0, 1>] # selectors,
                 [BitList<"op_sel", OP_SEL, 2, flags = [IS_EXACT], allowed = 0b11>]>)>;

foreach i = 0...1 in {
  defvar name = ["v_permlane16", "v_permlanex16"][i];
  def name # "_b32"
      : Inst<Plus<[_, 887, 603, 603], i>.N, Permute<[UniformSource<GFX10, SRC1>, UniformSource<GFX10, SRC2>]>>;
  def name # "_var_b32" : Inst<[_, _, _, !add(783, i)], Permute<[Vgprs<SRC1, 1>]>>;
}
def v_permlane64_b32 : Inst<[_, _, 103, 103], OnlyShort<VOP1, [VectorResult, Vgprs<SRC0, 1>]>>;

defvar BothWritten = [VectorResult, Vgprs<SRC0, 1, [IS_WRITTEN]>];
def SwapRows : Shape<[
    Form<ShortEncoding<GFX9, VOP1, E32>, VOP1, BothWritten, variant = E32>,
    Form<Vop3Encoding<GFX9>, VOP1, BothWritten, [BoundControl, FetchInactive], E64, base = 0x140>]>;
def v_permlane16_swap_b32 : Cdna4<89, SwapRows>;
def v_permlane32_swap_b32 : Cdna4<90, SwapRows>;

// ---- AGPRs ----

class Agpr<Field what, list<Accept> more = []> : Value<what, B32, [TAKES_AGPR] # more>;
class AgprMove<list<Operand> operands, list<Feature> needs = [], list<Feature> lacks = []>
    : Form<Vop3pEncoding<GFX9>, VOP3P, operands, variant = E64, presets = [Preset<OP_SEL_HI, 0b111>],
           traits = [HIDES_SUFFIX], needs = needs, lacks = lacks>;

def v_accvgpr_read_b32 : Inst<[88, _, _, _], Shape<[AgprMove<[VectorResult, Agpr<SRC0>]>]>, needs = [CDNA1],
                              aliases = [Alias<"v_accvgpr_read">]>;
def v_accvgpr_write_b32 : Inst<[89, _, _, _], Shape<[
    AgprMove<[Agpr<VDST, [IS_WRITTEN]>, Value<SRC0, B32, [TAKES_VGPR, TAKES_INLINE]>], lacks = [CDNA2]>,
    AgprMove<[Agpr<VDST, [IS_WRITTEN]>, Value<SRC0, B32, AnyRegisterOrInline>], needs = [CDNA2]>]>,
    needs = [CDNA1], aliases = [Alias<"v_accvgpr_write">]>;
def v_accvgpr_mov_b32 : Inst<[82, _, _, _], OnlyShort<VOP1, [Agpr<VDST, [IS_WRITTEN]>, Agpr<SRC0>]>, needs = [CDNA2]>;
