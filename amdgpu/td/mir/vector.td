// The operands of vector ALU instructions in MIR. Nearly all have this order, and differ in which parts they have:
//   results, [old], ([modifiers] source)..., [tied source], clamp, omod, selections, DPP's or SDWA's controls

// How 16-bit values are held: in whole registers as before GFX11, in whole ones on a GPU that could name halves, in
// halves, or in whole ones with op_sel to pick the half.
class Flavour<string suffix, bit namesHalves = false> {
  string Suffix = suffix;
  bit NamesHalves = namesHalves;
}
def Whole : Flavour<"">;
def Fake16 : Flavour<"_fake16">;
def True16 : Flavour<"_t16", namesHalves = true>;
def WithOpSel : Flavour<"_opsel", namesHalves = true>;

// Which of the optional parts an opcode has.
class Parts<Form form, Habits h, Flavour flavour> {
  defvar isPacked = !or(!eq(form.Family, WMMA), !and(!eq(form.Family, VOP3P), !not(!empty(form.Modifiers)),
                                                    !not(Find<form, A_SCALE>.IsModifier)));
  defvar isSdwa = !eq(form.Version, SDWA);
  defvar isShort = !eq(form.Version, E32);
  defvar isShortDpp = !or(!eq(form.Version, DPP), !eq(form.Version, DPP8));
  defvar isLong = !not(!or(isShort, isSdwa, isShortDpp));
  defvar isEarly = !and(Has<h, HasLateOpSel>.B, !eq(flavour, Whole), isLong);
  defvar alwaysSelects = !not(!empty(!filter(m, Find<form, OP_SEL>.Modifiers,
                                             !not(Holds<m.Flags, [IS_FOR_TRUE16]>.B))));
  defvar takesSigns = AnyAccepting<form, [TAKES_NEG, TAKES_ABS, TAKES_SEXT]>.B;

  // An integer WMMA has modifiers only for the signs of its two matrices.
  defvar hasOnlySigns = !and(!eq(form.Family, WMMA), !not(Find<form, NEG_HI>.IsModifier));

  bit WritesOnlyExec = !and(!eq(form.Family, VOPC), !empty(!filter(o, form.Operands, !eq(o.What, SDST))));
  bit OpSel = !and(isLong, !not(isEarly), !not(hasOnlySigns), !or(Has<h, HasOpSel>.B, !if(isPacked, alwaysSelects,
      !or(flavour.NamesHalves, !and(!or(!eq(form.Family, VOP3), !eq(form.Family, VINTERP)), alwaysSelects)))));
  bit OpSelHi = !and(isPacked, OpSel);
  bit NegLo = !and(isPacked, Find<form, NEG>.IsModifier);
  bit NegHi = !and(isPacked, Find<form, NEG_HI>.IsModifier);
  bit Clamp = !if(isSdwa, !not(!or(WritesOnlyExec, !empty(form.Operands))),
                   !and(Find<form, CLAMP>.IsModifier, !not(!and(isEarly, Has<h, HasNoClamp>.B))));
  bit TiedSource = !or(Has<h, ReadsAsSource>.B,
                       !and(h.Accumulates, !not(Has<h, HidesAddend>.B), !not(Find<form, SRC2>.IsOperand)));

  defvar hasModifiers = !and(!not(isShort), !not(isEarly),
      !or(isSdwa, isPacked, OpSel, Has<h, HasModifiers>.B, !eq(flavour, True16), takesSigns));
  defvar hasPlainMask = !and(Has<h, TestsClass>.B, !eq(flavour, Whole), !not(WritesOnlyExec), !not(isSdwa));
  defvar hasPlainFactors = !and(Has<h, HasPlainFactors>.B, !eq(form.Version, E64));
  list<bit> Modifiers = [!and(hasModifiers, !not(hasPlainFactors)),
                         !and(hasModifiers, !not(hasPlainFactors), !not(hasPlainMask)),
                         !and(hasModifiers, !not(hasOnlySigns))];
}

// ---- Sources ----

// The bits of a source's modifiers.
defvar NegAndAbs = 0b00011;
defvar Sext = 0b10000;

// The field says which selections the modifiers carry: none, OP_SEL, or OP_SEL_HI as well.
class SourceModifiers<int source, bit opSel, bit opSelHi, int keptBits = 0>
    : Step<STEP_MODIFIERS, "src" # source # "_modifiers", !cond(opSelHi : OP_SEL_HI, opSel : OP_SEL, true : NO_FIELD),
           source, keptBits>;

class AttributeOf<Form form> : Steps<!listflatten(!foreach(at, Find<form, ATTR>.At,
    [Step<STEP_ATTRIBUTE, "attr", ATTR, at>, Step<STEP_CHANNEL, "attrchan", ATTR, at, 3>]))>;

// In SDWA a float has neg and abs, and an integer has sext.
class SourceAt<Form form, int at, int source, Parts parts, int keptBits = 0> : Steps<
    If<!and(parts.Modifiers[source], !eq(form.Operands[at].Sort, VALUE), !ne(form.Operands[at].Width, LaneMask)),
       [SourceModifiers<source, parts.OpSel, parts.OpSelHi,
                        !if(!ne(form.Version, SDWA), 0,
                            !if(Accepting<form.Operands[at], [TAKES_NEG]>.B, NegAndAbs, Sext))>]>.S
    # [OperandAt<form, at, "src" # source, keptBits = keptBits>]>;

// With the constant of v_fmamk_f32 and the like, in the order of the syntax.
class VectorSources<Form form, Parts parts, int keptBits = 0> : Steps<!listflatten(!foreach(at, !range(form.Operands),
    If<!eq(form.Operands[at].What, LITERAL), [OperandAt<form, at, "imm">]>.S
    # If<!eq(form.Operands[at].What, ATTR), AttributeOf<form>.S>.S
    # !listflatten(!foreach(source, !filter(i, [0, 1, 2], !and(!eq(form.Operands[at].What, SourceFields[i]),
                                                               !ne(form.Operands[at].Sort, VCC))),
                            SourceAt<form, at, source, parts, keptBits>.S))))>;

// ---- What follows the sources ----

// The encoder takes op_sel, op_sel_hi, neg_lo and neg_hi from the sources' modifiers.
class Selections<Form form, Parts parts> : Steps<
    NumberIn<form, BITOP3, "bitop3">.S # NumberIn<form, BYTE_SEL, "byte_sel">.S
    # NumberIn<form, SRC_BYTE_SEL, "byte_sel">.S # NumberIn<form, SCALE_SEL, "scale_sel">.S
    # !listflatten(!foreach(what, [A_SCALE, B_SCALE, A_SCALE_FORMAT, B_SCALE_FORMAT],
                            NumberIn<form, what, !tolower(what.Enumerator)>.S))
    # FlagIn<form, A_REUSE, "matrix_a_reuse">.S # FlagIn<form, B_REUSE, "matrix_b_reuse">.S
    # If<parts.OpSel, [Unused<"op_sel">]>.S # If<parts.OpSelHi, [Unused<"op_sel_hi">]>.S
    # If<parts.NegLo, [Unused<"neg_lo">]>.S # If<parts.NegHi, [Unused<"neg_hi">]>.S
    # NumberIn<form, WAIT_EXP, "waitexp">.S>;

class Controls<Form form> : Steps<!cond(
    !eq(form.Version, SDWA) : NumberIn<form, DST_SEL, "dst_sel">.S # NumberIn<form, DST_UNUSED, "dst_unused">.S
                              # NumberIn<form, SRC0_SEL, "src0_sel">.S # NumberIn<form, SRC1_SEL, "src1_sel">.S,
    Find<form, DPP_CTRL>.IsModifier : [NumberStep<DPP_CTRL, "dpp_ctrl">, NumberStep<ROW_MASK, "row_mask">,
                                       NumberStep<BANK_MASK, "bank_mask">, FlagStep<BOUND_CTRL, "bound_ctrl">],
    Find<form, DPP8_LANES>.IsModifier : [NumberStep<DPP8_LANES, "dpp8">, Step<STEP_DPP8_MODE, "fi", FI>],
    true : FlagIn<form, FI, "fi">.S # FlagIn<form, BOUND_CTRL, "bound_ctrl">.S)>;

// What DPP leaves in the lanes that it doesn't write is an operand, unless the result is read anyway.
class OldValue<Form form, Habits h, Parts parts> : Steps<!cond(
    !not(!and(Find<form, VDST>.IsOperand, !or(Find<form, DPP_CTRL>.IsModifier, Find<form, DPP8_LANES>.IsModifier))) :
        []<Step>,
    !not(!or(parts.TiedSource, Has<h, KeepsResult>.B, Has<h, HasNoOldValue>.B)) : [Tied<"old">],
    true : If<!ne(form.Version, DPP), [Unused<"old", ARegister>]>.S)>;

class UsualSources<Form form, Habits h, Parts parts> : Steps<[]> {
  defvar kept = If<Has<h, KeepsResult>.B, [Tied<"vdst_in">]>.S
      # If<Has<h, KeepsLoosely>.B, [Unused<"vdst_in", ARegister>]>.S;
  defvar outputs = FlagIn<form, HIGH, "high">.S # If<parts.Clamp, [FlagStep<CLAMP, "clamp">]>.S
      # NumberIn<form, OMOD, "omod">.S;
  let S = OldValue<form, h, parts>.S # If<!and(Has<h, TiesFirst>.B, !eq(form.Version, E32)), [Tied<"src0_in">]>.S
      # VectorSources<form, parts, !if(Has<h, CutsConstant>.B, 0xffffffff, 0)>.S
      # If<!and(parts.TiedSource, parts.Modifiers[2], !ne(form.Version, DPP), !ne(form.Version, SDWA)),
           [SourceModifiers<2, parts.OpSel, parts.OpSelHi>]>.S
      # If<parts.TiedSource, [Tied<"src2">]>.S
      # OperandIn<form, SRC3, "scale_src0">.S # OperandIn<form, SRC4, "scale_src1">.S
      # NumberIn<form, CBSZ, "matrix_a_fmt">.S # NumberIn<form, BLGP, "matrix_b_fmt">.S
      # outputs # kept
      # Selections<form, parts>.S # Controls<form>.S;
}

// ---- Names ----

class FormSuffix<Form form> {
  string S = !cond(
      !eq(form.Version, SDWA) : "_sdwa",
      !eq(form.Version, DPP) : !if(!eq(form.Family, VOPC), "_e32_dpp", "_dpp"),
      !eq(form.Version, E64_DPP) : !if(!eq(form.Family, VOP3P), "_dpp", "_e64_dpp"),
      !eq(form.Version, E32) : "_e32",
      !eq(form.Version, E64) : "_e64",
      true : "");
}

class VectorPseudo<Form form, Habits h, Flavour flavour> : Pseudo<[], [], []> {
  defvar parts = Parts<form, h, flavour>;
  defvar head = !if(!eq(form.Family, VINTERP), "_inreg", "") # flavour.Suffix;
  defvar tail = FormSuffix<form>.S;
  defvar isBare = !or(!and(Has<h, HasNoSuffix>.B, !or(!eq(form.Version, E32), Holds<form.Traits, [HIDES_SUFFIX]>.B)),
                      !and(!eq(form.Family, VOP3P), !eq(form.Version, E64), !not(Has<h, HasLongSuffix>.B)));
  defvar swaps = !size(!filter(o, form.Operands, !and(!eq(o.What, SRC0), Accepting<o, [IS_WRITTEN]>.B)));
  let Suffixes = [head # !if(parts.WritesOnlyExec, "_nosdst", "") # !if(isBare, "", tail)];
  let Aliases = !if(isBare, [head # tail], []<string>);
  defvar written = !if(NamesVcc<form>.B, [OperandAt<form, 0, "sdst">],
                       OperandIn<form, VDST, "vdst">.S # OperandIn<form, SDST, "sdst">.S);
  defvar isCrosswise = Has<h, SwapsCrosswise>.B;
  defvar isSource = !and(Has<h, HasNoResult>.B, !empty(form.Modifiers));
  let Results = If<!not(isSource), written>.S # If<!ne(swaps, 0), OperandIn<form, SRC0, "vdst1">.S>.S;
  let Sources = !if(swaps, [Tied<"src0", isCrosswise>, Tied<"src1", !not(isCrosswise)>] # Controls<form>.S,
                    If<isSource, written>.S # UsualSources<form, h, parts>.S);
}

// llc makes DPP8 only of a move, which opcodes.td names.
class VectorPseudos<Form form, Habits h> : Pseudos<[]> {
  defvar hasHalves = AnyAccepting<form, [TAKES_HALF]>.B;
  defvar hasWhole = !not(!or(Has<h, NamesOnlyHalves>.B, !and(hasHalves, !eq(form.Version, E64_DPP))));
  defvar flavours = !if(hasWhole, [Whole], []<Flavour>) # !if(hasHalves, [Fake16, True16], []<Flavour>)
      # !if(!and(Has<h, HasLateOpSel>.B, !not(hasHalves), Find<form, OP_SEL>.IsModifier), [WithOpSel], []<Flavour>);
  let All = !if(Find<form, DPP8_LANES>.IsModifier, []<Pseudo>,
                !foreach(flavour, flavours, VectorPseudo<form, h, flavour>));
}

// With true16, one opcode stands for whichever of v_fma_mixlo_f16 and v_fma_mixhi_f16 writes the half that it names.
class MixedHalfPseudos<Form form, Habits h, Action half> : Pseudos<[]> {
  defvar whole = VectorPseudo<form, Habits<h.Traits, [HasNoOldValue]>, Whole>;
  let All = !if(Find<form, DPP8_LANES>.IsModifier, []<Pseudo>,
                [Pseudo<["_t16" # whole.Suffixes[0]], OperandIn<form, VDST, "vdst", half>.S, whole.Sources>]);
}

// ---- Matrices ----

// The name says what the register allocator was held to: _mac ties the addend to the result, and _vgprcd keeps both in
// VGPRs. Where cbsz and blgp give the matrices' formats, it also says those.
class MfmaPseudos<Form form, Habits h> : Pseudos<[]> {
  defvar hasFormats = !eq(form.Operands[1].Width, MatrixA);
  defvar formats = !if(hasFormats, ["_f4", "_f6", "_f8"], [""]);
  defvar banks = ["_e64", "_vgprcd_e64"];
  defvar sources = !listflatten(!foreach(i, [0, 1, 2], OperandIn<form, SourceFields[i], "src" # i>.S))
      # [NumberStep<CBSZ, "cbsz">] # If<!not(hasFormats), [NumberStep<ABID, "abid">]>.S
      # !if(h.Accumulates, [Tied<"vdst_in">], [NumberStep<BLGP, "blgp">])
      # If<Find<form, SRC3>.IsOperand, OperandIn<form, SRC3, "scale_src0">.S # OperandIn<form, SRC4, "scale_src1">.S
                                       # !foreach(i, [0, 1], SourceModifiers<i, true, true>)>.S;
  defvar ties = !if(!gt(form.Operands[0].Width, 4), ["", "_mac"], [""]);
  let All = [Pseudo<!if(h.Accumulates, ["_e64"], Product<[formats, formats, ties, banks]>.Suffixes),
                    OperandIn<form, VDST, "vdst">.S, sources, aliases = ["_e64"]>];
}

// With _twoaddr the addend was tied to the result. A sparse one has the accumulator before the indices, which assembly
// has as the third source.
class WmmaPseudos<Form form, Habits h> : Pseudos<[]> {
  defvar parts = Parts<form, h, Whole>;
  defvar wave = !if(Holds<form.Needs, [WAVE64]>.B, "_w64", "_w32");
  defvar formats = !if(Find<form, CBSZ>.IsModifier, ["_f4", "_f6", "_f8"], [""]);
  defvar ties = ["_twoaddr"] # !if(h.Accumulates, []<string>, ["_threeaddr"]);
  defvar sparse = SourceAt<form, 1, 0, parts>.S # SourceAt<form, 2, 1, parts>.S
      # [Tied<"srcTiedDef">, OperandAt<form, 3, "src2">] # NumberIn<form, INDEX_KEY, "index_key">.S
      # FlagIn<form, CLAMP, "clamp">.S # Selections<form, parts>.S;
  let All = [Pseudo<!if(!eq(form.Encodes.Generation, GFX11),
                        Product<[ties # !if(Has<h, HasTiedTwin>.B, ["_TIED_twoaddr"], []<string>), [wave]]>.Suffixes,
                        Product<[formats, formats, [wave], ties]>.Suffixes),
                    OperandIn<form, VDST, "vdst">.S, !if(h.Accumulates, sparse, UsualSources<form, h, parts>.S)>];
}

// ---- Two at once ----

// The sources of one half, which has `shift` operands of the other before it.
class DualSources<Form form, Habits h, int half, int shift> : Steps<[]> {
  defvar letter = ["X", "Y"][half];
  let S = !listflatten(!foreach(at, !range(1, !size(form.Operands)),
          If<Accepting<form.Operands[at], [TAKES_NEG]>.B,
             [Step<STEP_MODIFIERS, "src" # !sub(at, 1) # letter # "_modifiers",
                   index = !add(!sub(at, 1), !mul(4, half))>]>.S
          # [OperandAt<form, at, !if(!eq(form.Operands[at].What, LITERAL), "imm", "src" # !sub(at, 1) # letter),
                       shift = shift>]))
      # If<h.Accumulates, [Tied<"src2" # letter, half>]>.S # NumberIn<form, BITOP3, "bitop3">.S;
}

class DualPseudo<Form x, Habits xHabits, Form y, Habits yHabits> : Pseudo<
    [!if(!eq(!size(x.Encodes.Fixed), 3), "_e96_", "_") # !tolower(GenerationNames[x.Encodes.Generation])],
    [OperandAt<x, 0, "vdstX">, OperandAt<y, 0, "vdstY", shift = !size(x.Operands)>],
    DualSources<x, xHabits, 0, 0>.S # DualSources<y, yHabits, 1, !size(x.Operands)>.S>;
