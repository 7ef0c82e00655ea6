// From the types of a vector ALU instruction to its forms: E32, E64, and SDWA and DPP where a generation has them.

// What an instruction writes: a vector, a vector and a carry, a lane mask, or the execution mask.
class Writes;
foreach name = ["ToVector", "ToVectorAndCarry", "ToMask", "ToExec"] in
  def name : Writes;

// Whether op_sel may be written: only where true16 implies it, always, or never.
class Selects;
foreach name = ["WithTrue16", "Always", "Never"] in
  def name : Selects;

class Among<list<Type> types> {
  bit HasFloat = !not(!empty(!filter(type, types, type.IsFloat)));
  bit HasHalf = !not(!empty(!filter(type, types, type.IsHalf)));
  bit HasWide = !not(!empty(!filter(type, types, !gt(type.Dwords, 1))));
}

// A float source takes neg and abs. `maskIn` adds a lane mask after the sources. `special` modifiers go in the long
// forms, before the others, and `lastModifiers` after them;
// `selections` overrides how many bits op_sel lists.
class Profile<Type result, list<Type> sources, Writes writes = ToVector, bit maskIn = false,
              bit clamp = Among<[result] # sources>.HasFloat,
              bit omod = result.IsFloat, Selects opSel = WithTrue16, int selections = !add(!size(sources), 1),
              bit sdwa = true, bit dpp = true, bit accumulates = false, list<Modifier> special = [],
              list<Modifier> lastModifiers = [], bit hidesSuffix = false, int selectable = 0xf,
              int lastWithDpp = !size(Generations)> {
  Type Result = result;
  list<Type> Sources = sources;
  Writes Output = writes;
  bit MaskIn = maskIn;
  bit HasClamp = clamp;
  bit HasOmod = omod;
  Selects OpSel = opSel;
  int Selections = selections;
  int Selectable = selectable; // the bits of op_sel that no other modifier has taken
  list<Modifier> Special = special;
  list<Modifier> Last = lastModifiers;
  bit HidesSuffix = hidesSuffix; // but for DPP
  bit IsWide = Among<[result] # sources>.HasWide;
  bit HasHalves = Among<[result] # sources>.HasHalf;
  bit HasSdwa = !and(sdwa, !not(IsWide));
  bit Accumulates = accumulates;
  int LastWithDpp = !if(dpp, lastWithDpp, _);
  bit IsComparison = !or(!eq(writes, ToMask), !eq(writes, ToExec));
  list<Trait> Traits = !if(accumulates, [ACCUMULATES], []);

  // All that GFX6 does with 16-bit values is to convert them from and to singles.
  defvar convertsSingle = !and(!eq(!size(sources), 1), !or(!eq(result, F32), !eq(sources[0], F32)));
  list<int> On = !range(!if(!and(HasHalves, !not(convertsSingle)), GFX8, GFX6), !size(Generations));
}

class Uniform<Type type, int count, bit clamp = type.IsFloat, Selects opSel = WithTrue16, bit dpp = true>
    : Profile<type, !listsplat(type, count), clamp = clamp, opSel = opSel, dpp = dpp>;

defvar SourceFields = [SRC0, SRC1, SRC2];

class Halves<int g, Type type> : When<!and(type.IsHalf, !ge(g, GFX11)), [TAKES_HALF]>;
class LiteralSince10<int g> : When<!ge(g, GFX10), [TAKES_LITERAL]>;
defvar AnyRegisterOrInline = AnyScalar # [TAKES_VGPR, TAKES_INLINE];

class VectorSource<int g, Variant variant, int i, Type type, bit hasScalarSrc1> : Value<SourceFields[i], type,
    !cond(type.IsVgprOnly : [TAKES_VGPR],
          !eq(variant, E32) : !if(i, [TAKES_VGPR], AnyRegisterOrInline # [TAKES_LITERAL, TAKES_LDS_DIRECT]),
          !and(!eq(g, GFX6), type.IsHalf) : AnyScalar # [TAKES_VGPR],
          !eq(variant, E64) : AnyRegisterOrInline # LiteralSince10<g>.A # When<!not(i), [TAKES_LDS_DIRECT]>.A,
          !eq(variant, SDWA) : !if(!eq(g, GFX8), [TAKES_VGPR], AnyRegisterOrInline),
          !or(!eq(variant, DPP), !eq(variant, DPP8), !eq(i, 0)) : [TAKES_VGPR],
          !eq(i, 1) : !if(hasScalarSrc1, AnyRegisterOrInline, [TAKES_VGPR]),
          true : AnyRegisterOrInline)
    # !cond(!or(!eq(variant, E32), !eq(variant, DPP8)) : []<Accept>,
            type.IsFloat : [TAKES_NEG, TAKES_ABS],
            true : When<!eq(variant, SDWA), [TAKES_SEXT]>.A)
    # Halves<g, type>.A>;

class Vcc<Field what, list<Accept> accepts = []> : Operand<VCC, what, B32, LaneMask, accepts>;
defvar MaskOut = Sgprs<SDST, LaneMask, [IS_WRITTEN]>;
defvar WideMaskOut = Sgprs<SDST, LaneMask, [IS_WRITTEN, TAKES_STATUS]>; // in a field of eight bits
defvar SdwaMaskOut = Sgprs<SDST, LaneMask, [IS_WRITTEN, IS_VCC_OR_MARKED]>;
defvar MaskIn = Sgprs<SRC2, LaneMask, [TAKES_STATUS, TAKES_NO_EXEC]>;

class VectorOperands<int g, Variant variant, bit isLong, Profile p, bit hasScalarSrc1 = false> {
  defvar vector = Value<VDST, p.Result, [TAKES_VGPR, IS_WRITTEN] # Halves<g, p.Result>.A>;
  defvar vcc = Vcc<SDST, [IS_WRITTEN]>;
  list<Operand> O = !cond(
      !eq(p.Output, ToVector) : [vector],
      !eq(p.Output, ToVectorAndCarry) : [vector, !if(isLong, MaskOut, vcc)],
      !and(!eq(p.Output, ToExec), !ge(g, GFX10)) : []<Operand>,
      true : [!cond(isLong : WideMaskOut, !and(!eq(variant, SDWA), !ge(g, GFX9)) : SdwaMaskOut, true : vcc)])
    # !foreach(i, !range(p.Sources), VectorSource<g, variant, i, p.Sources[i], hasScalarSrc1>)
    # OptionalOperands<p.MaskIn, [!if(isLong, MaskIn, Vcc<SRC2>)]>.O;
}

defvar Clamp = Flag<"clamp", CLAMP>;
defvar Omod = Modifier<"mul", OMOD, OUTPUT_MODIFIER, 3>;

class Selection<string name, Field what> : Modifier<name, what, WORD, 6, initial = 6, flags = [IS_ALWAYS_SHOWN],
                                                    words = SELECTIONS>;
defvar ResultSelection = [Selection<"dst_sel", DST_SEL>,
    Modifier<"dst_unused", DST_UNUSED, WORD, 2, initial = 2, flags = [IS_ALWAYS_SHOWN], words = UNUSED_BITS>];
defvar SourceSelections = [Selection<"src0_sel", SRC0_SEL>, Selection<"src1_sel", SRC1_SEL>];

class LaneMaskModifier<string name, Field what>
    : Modifier<name, what, HEX, 0xf, initial = 0xf, flags = [IS_ALWAYS_SHOWN]>;
defvar FetchInactive = Modifier<"fi", FI, DECIMAL, 1>;
defvar BoundControl = Modifier<"bound_ctrl", BOUND_CTRL, BOUND_CONTROL, 1>;

class DppModifiers<int g, Variant variant> {
  list<Modifier> M = !cond(
      !or(!eq(variant, DPP), !eq(variant, E64_DPP)) :
          [Modifier<"quad_perm", DPP_CTRL, DPP_CONTROL, 0x1ff, flags = [IS_REQUIRED]>,
           LaneMaskModifier<"row_mask", ROW_MASK>, LaneMaskModifier<"bank_mask", BANK_MASK>, BoundControl]
          # OptionalModifiers<!ge(g, GFX10), [FetchInactive]>.M,
      !or(!eq(variant, DPP8), !eq(variant, E64_DPP8)) :
          [Modifier<"dpp8", DPP8_LANES, DPP8_CONTROL, 0xffffff, flags = [IS_REQUIRED]>, FetchInactive],
      true : []<Modifier>);
}

class ShortModifiers<int g, Variant variant, Profile p> {
  list<Modifier> M = !if(!ne(variant, SDWA), DppModifiers<g, variant>.M,
      !if(p.IsComparison, OptionalModifiers<!eq(g, GFX8), [Clamp]>.M,
          [Clamp] # OptionalModifiers<p.Result.IsFloat, [Omod]>.M # ResultSelection)
      # !foreach(i, !range(p.Sources), SourceSelections[i]));
}

class ShortForm<int g, Format format, Variant variant, Profile p, list<Feature> needs = [],
                bit hidesSuffix = !if(!eq(variant, E32), p.HidesSuffix,
                                      !and(p.IsComparison, !or(!ne(variant, SDWA), !eq(g, GFX8))))>
    : Form<ShortEncoding<g, format, variant>, format, VectorOperands<g, variant, false, p>.O,
           ShortModifiers<g, variant, p>.M, variant, needs = needs,
           traits = p.Traits # !if(p.MaskIn, [READS_VCC], []<Trait>)
                    # !if(hidesSuffix, [HIDES_SUFFIX], []<Trait>)>;

class LongModifiers<int g, Variant variant, Profile p> {
  defvar hasNoResult = !or(!eq(p.Output, ToExec), !and(p.IsComparison, !ne(variant, E64)));
  defvar count = !if(hasNoResult, !size(p.Sources), p.Selections);
  defvar flags = !if(!gt(count, !size(p.Sources)), [ENDS_WITH_RESULT], []<ModifierFlag>);
  list<Modifier> M = p.Special
      # !cond(!eq(p.OpSel, Always) : [BitList<"op_sel", OP_SEL, count, flags = flags, allowed = p.Selectable>],
              !and(!eq(p.OpSel, WithTrue16), p.HasHalves, !ge(g, GFX11)) :
                  [BitList<"op_sel", OP_SEL, count, flags = flags # [IS_FOR_TRUE16],
                           allowed = !if(p.IsComparison, 0b11, 0xf)>],
              true : []<Modifier>)
      # OptionalModifiers<p.HasClamp, [Clamp]>.M # OptionalModifiers<p.HasOmod, [Omod]>.M # p.Last;
}

// From GFX10 on, v_cmpx writes only exec, and names it in the result's field.
class LongForm<int g, Format format, Variant variant, Profile p, bit hasScalarSrc1 = false>
    : Form<!cond(!eq(p.Output, ToVectorAndCarry) : Vop3bEncoding<g, variant>,
                 !and(!eq(g, GFX6), !not(p.Result.IsFloat)) : UnclampedEncoding,
                 true : Vop3Encoding<g, variant>), format,
           VectorOperands<g, variant, true, p, hasScalarSrc1>.O,
           LongModifiers<g, variant, p>.M # DppModifiers<g, variant>.M,
           variant,
           presets = !if(!and(!eq(p.Output, ToExec), !ge(g, GFX10)), [Preset<SDST, 126>], []<Preset>),
           base = !cond(!eq(format, VOP1) : Vop1Base<g>.N, !eq(format, VOP2) : 0x100, true : 0),
           traits = p.Traits # !if(!and(!or(!eq(format, VOP3), p.HidesSuffix), !eq(variant, E64)), [HIDES_SUFFIX],
                                   []<Trait>),
           needs = !if(hasScalarSrc1, [DPP_SCALAR_SRC1], []<Feature>),
           lacks = !if(!or(hasScalarSrc1, !eq(variant, E64)), []<Feature>, [DPP_SCALAR_SRC1])>;

// A few GPUs have DPP for 64-bit operands too. Comparisons have it from GFX11 on.
class ShortDppForms<int g, Format format, Profile p> {
  defvar isWide = !if(!le(g, GFX9), Among<p.Sources>.HasWide, p.IsWide);
  list<Form> F = !cond(
      !or(!eq(g, GFX6), !gt(g, p.LastWithDpp), !and(p.IsComparison, !or(!lt(g, GFX11), isWide))) : []<Form>,
      isWide : [ShortForm<g, format, DPP, p, [WIDE_DPP]>],
      !le(g, GFX9) : [ShortForm<g, format, DPP, p>],
      true : [ShortForm<g, format, DPP, p>, ShortForm<g, format, DPP8, p>]);
}

class LongDppForms<int g, Format format, Profile p> {
  list<Form> F = !if(!or(!lt(g, GFX11), !gt(g, p.LastWithDpp), p.IsWide), []<Form>,
      !listflatten(!foreach(hasScalarSrc1, !if(!ge(g, GFX12), [true], [false, true]),
          [LongForm<g, format, E64_DPP, p, hasScalarSrc1>, LongForm<g, format, E64_DPP8, p, hasScalarSrc1>])));
}

class EveryForm<Format format, Profile p> : Shape<!listflatten(!foreach(g, p.On,
    [ShortForm<g, format, E32, p>, LongForm<g, format, E64, p>]
    # !if(!and(p.HasSdwa, !ge(g, GFX8), !le(g, !if(p.Accumulates, GFX8, GFX10))),
          [ShortForm<g, format, SDWA, p>], []<Form>)
    # ShortDppForms<g, format, p>.F # LongDppForms<g, format, p>.F))>;

class Vop1<Profile p> : EveryForm<VOP1, p>;
class Vop2<Profile p> : EveryForm<VOP2, p>;
class Vopc<Profile p> : EveryForm<VOPC, p>;
class Vop3<Profile p>
    : Shape<!listflatten(!foreach(g, !if(!eq(p.OpSel, Always), Since9, p.On), [LongForm<g, VOP3, E64, p>]
                                  # LongDppForms<g, VOP3, p>.F))>;

// With no long form.
class Vop2Short<Profile p> : Shape<!listflatten(!foreach(g, Generations,
    [ShortForm<g, VOP2, E32, p, hidesSuffix = true>] # ShortDppForms<g, VOP2, p>.F))>;

// For instructions that fit no profile: one form, with these operands.
class OnlyShort<Format format, list<Operand> operands, list<Trait> traits = [HIDES_SUFFIX]>
    : Shape<!foreach(g, Generations,
                     Form<ShortEncoding<g, format, E32>, format, operands, variant = E32, traits = traits>)>;
class OnlyLongForm<int g, list<Operand> operands, list<Modifier> modifiers = []>
    : Form<Vop3Encoding<g>, VOP3, operands, modifiers, E64, traits = [HIDES_SUFFIX]>;

defvar VectorResult = Vgprs<VDST, 1, [IS_WRITTEN]>;
