// Interpolation and export, which CDNA2 and its successors lack.

defvar Attribute = Number<ATTR, ATTRIBUTE>;
class AttributeAt<int channel, int number> : Place<ATTR, [Piece<channel, 2>, Piece<number, 6, 2>]>;

// ---- Until GFX10, interpolation reads the attribute itself ----

class VintrpEncoding<int g> : Encoding<g, 0xfc000000, [!if(IsRearranged<g>.B, 0xd4000000, 0xc8000000)],
                                       [At<OP, 16, 2>, VgprAt<VDST, 18>, VgprAt<SRC0, 0>, AttributeAt<8, 10>]>;

// The attribute takes the place of VOP3's first source, so the first that is written goes where the second would.
class LongVintrpEncoding<int g> : Encoding<g, 0xfc000000, [!if(!le(g, GFX9), 0xd0000000, 0xd4000000), 0], [
    At<OP, 16, 10>, VgprAt<VDST, 0>, AttributeAt<38, 32>, At<HIGH, 40>, At<SRC0, 41, 9>, At<SRC2, 50, 9>, At<CLAMP, 15>,
    At<OMOD, 59, 2>, Place<ABS, [Piece<9, 1>, Piece<10, 1, 2>]>, Place<NEG, [Piece<62, 1>, Piece<63, 1, 2>]>,
    Place<OP_SEL, [Piece<11, 1>, Piece<13, 2, 2>]>]>;

class Signed<Field what> : Vgprs<what, 1, [TAKES_NEG, TAKES_ABS]>;

defvar WithLongVintrp = [GFX8, GFX9, GFX10];

class Interpolate<Operand short, Operand long> : Shape<
    !foreach(g, Before11, Form<VintrpEncoding<g>, VINTRP, [VectorResult, short, Attribute], variant = E32,
                               traits = !if(!eq(g, GFX6), [HIDES_SUFFIX], []<Trait>)>)
    # !foreach(g, WithLongVintrp, Form<LongVintrpEncoding<g>, VINTRP, [VectorResult, long, Attribute], [Clamp, Omod],
                                       E64,
                                       base = !if(!le(g, GFX9), 624, 512)>)>;

class InterpolateHalf<bit adds, list<Modifier> modifiers> : Shape<!foreach(g, WithLongVintrp,
    Form<LongVintrpEncoding<g>, VINTRP,
         [VectorResult, Signed<SRC0>, Attribute] # OptionalOperands<adds, [Signed<SRC2>]>.O,
         [Flag<"high", HIGH>, Clamp] # modifiers, E64, traits = [HIDES_SUFFIX]>)>;

let Lacks = [CDNA2], Quirks = [HasNoSuffix] in {
  defvar fromVgpr = Interpolate<Vgprs<SRC0, 1>, Signed<SRC0>>;
  def v_interp_p1_f32 : Inst<On<gfx9 = 0, gfx11 = _>, fromVgpr>;
  let Quirks = [HasNoSuffix, TiesFirst] in
    def v_interp_p2_f32 : Inst<On<gfx9 = 1, gfx11 = _>, fromVgpr>;
  def v_interp_mov_f32 : Inst<On<gfx9 = 2, gfx11 = _>, Interpolate<Number<SRC0, PARAMETER>, Number<SRC0, PARAMETER>>>;
  def v_interp_p1ll_f16 : Inst<On<gfx9 = 628, gfx10 = 834, gfx11 = _>, InterpolateHalf<false, [Omod]>>;
  def v_interp_p1lv_f16 : Inst<On<gfx9 = 629, gfx10 = 835, gfx11 = _>, InterpolateHalf<true, [Omod]>>;
  def v_interp_p2_legacy_f16 : Inst<On<gfx9 = 630, gfx10 = _, gfx8 = _>, InterpolateHalf<true, []>,
                                    mir = "V_INTERP_P2_F16">;
  let Quirks = [HasNoSuffix, HasOpSel] in
    def v_interp_p2_f16
        : Inst<On<gfx9 = 631, gfx10 = _, gfx8 = _>,
               InterpolateHalf<true, [BitList<"op_sel", OP_SEL, 4, allowed = 0b1101>]>,
               mir = "V_INTERP_P2_F16_opsel">;
  def : Inst<On<gfx10 = 858, gfx11 = _, gfx8 = 630, gfx6 = _>, InterpolateHalf<true, []>, name = "v_interp_p2_f16">;
}

// ---- From GFX11 on, attributes are first loaded from LDS ----

class LdsDirEncoding<int g> : Encoding<g, 0xff000000, [0xce000000],
    [At<OP, 20, 2>, VgprAt<VDST, 0>, AttributeAt<8, 10>, At<WAIT_VDST, 16, 4>, At<WAIT_VSRC, 23>]>;

class Wait<string name, Field what, int most> : Modifier<name, what, DECIMAL, most, flags = [IS_ALWAYS_SHOWN]>;

class FromLds<list<Operand> attribute> : Shape<[
    Form<LdsDirEncoding<GFX11>, LDSDIR, [VectorResult] # attribute, [Wait<"wait_vdst", WAIT_VDST, 15>]>,
    Form<LdsDirEncoding<GFX12>, LDSDIR, [VectorResult] # attribute,
         [Wait<"wait_va_vdst", WAIT_VDST, 15>, Wait<"wait_vm_vsrc", WAIT_VSRC, 1>]>]>;

def lds_param_load : Inst<On<gfx11 = 0>, FromLds<[Attribute]>, gfx12 = "ds_param_load", quirks = [TakesNewName]>;
def lds_direct_load : Inst<On<gfx11 = 1>, FromLds<[]>, gfx12 = "ds_direct_load", quirks = [TakesNewName]>;

class VinterpEncoding<int g> : Encoding<g, 0xff800000, [0xcd000000, 0], [
    At<OP, 16, 7>, VgprAt<VDST, 0>, At<WAIT_EXP, 8, 3>, At<OP_SEL, 11, 4>, At<CLAMP, 15>, At<SRC0, 32, 9>,
    At<SRC1, 41, 9>, At<SRC2, 50, 9>, At<NEG, 61, 3>]>;

class Vinterp<Type result, list<Type> sources> : Shape<!foreach(g, [GFX11, GFX12], Form<VinterpEncoding<g>, VINTERP,
    [Vgprs<VDST, 1, [IS_WRITTEN] # Halves<g, result>.A>]
    # !foreach(i, [0, 1, 2], Vgprs<SourceFields[i], 1, [TAKES_NEG] # Halves<g, sources[i]>.A>),
    [Clamp] # OptionalModifiers<sources[0].IsHalf, [BitList<"op_sel", OP_SEL, 4>]>.M
    # [Wait<"wait_exp", WAIT_EXP, 7>]>)>;

def v_interp_p10_f32 : Inst<On<gfx11 = 0>, Vinterp<F32, [F32, F32, F32]>>;
def : Inst<On<gfx11 = 1>, Vinterp<F32, [F32, F32, F32]>, name = "v_interp_p2_f32">;
foreach i = 0...1 in {
  defvar ending = ["_f16_f32", "_rtz_f16_f32"][i];
  def "v_interp_p10" # ending : Inst<Plus<On<gfx11 = 2>, !add(i, i)>, Vinterp<F32, [F16, F32, F16]>>;
  def "v_interp_p2" # ending : Inst<Plus<On<gfx11 = 3>, !add(i, i)>, Vinterp<F16, [F16, F32, F32]>>;
}

// ---- Export ----

class ExportEncoding<int g> : Encoding<g, 0xfc000000, [!if(IsRearranged<g>.B, 0xc4000000, 0xf8000000), 0], [
    At<ENABLE, 0, 4>, At<TARGET, 4, 6>, At<DONE, 11>, VgprAt<SRC0, 32>, VgprAt<SRC1, 40>, VgprAt<SRC2, 48>,
    VgprAt<SRC3, 56>] # !if(!lt(g, GFX11), [At<COMPR, 10>, At<VM, 12>], [At<ROW_EN, 13>])>;

def exp : Inst<On<gfx9 = 0, gfx1250 = _>, Shape<!foreach(g, Generations, Form<ExportEncoding<g>, EXP,
    [Number<TARGET, EXPORT_TARGET>] # !foreach(what, [SRC0, SRC1, SRC2, SRC3], Vgprs<what, 1, [TAKES_OFF]>),
    [Flag<"done", DONE>] # !if(!lt(g, GFX11), [Flag<"compr", COMPR>, Flag<"vm", VM>], [Flag<"row_en", ROW_EN>])>)>,
    gfx12 = "export", lacks = [CDNA2]>;
