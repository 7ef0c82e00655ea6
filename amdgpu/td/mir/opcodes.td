// MIR's opcodes: those that LLVM gives every target, those of each instruction, and the few with names of their own.
include "amdgpu/td/mir/model.td"
include "amdgpu/td/mir/scalar.td"
include "amdgpu/td/mir/vector.td"
include "amdgpu/td/mir/memory.td"

// ---- Opcodes that are no instruction's. mir/target.h counts on the order of the first four. ----

def PHI : Generic<"AMDGPU_ROLE_TOO_EARLY">;
def COPY : Generic<"AMDGPU_ROLE_TOO_EARLY">;
def IMPLICIT_DEF : Generic<"MIR_ROLE_IMPLICIT_DEF">;
foreach name = ["INLINEASM", "INLINEASM_BR"] in
  def name : Generic<"MIR_ROLE_INLINE_ASM", [Unused<"text", ASymbol>, Unused<"flags">]>;

// A bundle's header, and the end of a shader that runs on into its epilogue.
foreach name = ["BUNDLE", "SI_RETURN_TO_EPILOG"] in
  def name : Generic<"AMDGPU_ROLE_NO_CODE">;

foreach name = ["DBG_VALUE", "DBG_VALUE_LIST", "DBG_INSTR_REF", "DBG_PHI", "DBG_LABEL"] in
  def name : Generic<"MIR_ROLE_DEBUG">;

foreach name = ["KILL", "FAKE_USE", "MEMBARRIER", "ARITH_FENCE", "PSEUDO_PROBE", "LIFETIME_START", "LIFETIME_END",
                "WAVE_BARRIER", "SCHED_BARRIER", "SCHED_GROUP_BARRIER", "IGLP_OPT", "SI_MASKED_UNREACHABLE"] in
  def name : Generic<"MIR_ROLE_MARKER">;

// ---- Each instruction's ----

class HabitsOf<Inst inst, Form form> {
  Habits H = Habits<inst.Traits # form.Traits, inst.Quirks>;
}

class PseudosOf<Form form, Habits h> : Pseudos<!cond(
    Holds<[form.Family], [SOP1, SOP2, SOPK, SOPC, SOPP]>.B : ScalarAluPseudos<form, h>.All,
    !eq(form.Family, SMEM) : ScalarMemoryPseudos<form, h>.All,
    !eq(form.Family, MFMA) : MfmaPseudos<form, h>.All,
    !eq(form.Family, WMMA) : WmmaPseudos<form, h>.All,
    !eq(form.Family, VOPD) : []<Pseudo>,
    !eq(form.Family, DS) : DsPseudos<form, h>.All,
    !eq(form.Family, LDSDIR) : DirectLoadPseudos<form>.All,
    Holds<[form.Family], [FLAT, GLOBAL, SCRATCH]>.B : FlatPseudos<form, h>.All,
    Holds<[form.Family], [MUBUF, MTBUF]>.B : BufferPseudos<form, h>.All,
    Has<h, IS_RAY>.B : RayPseudos<form, h>.All,
    !eq(form.Family, MIMG) : ImagePseudos<form, h>.All,
    !eq(form.Family, TENSOR) : TensorPseudos<form>.All,
    !eq(form.Family, EXP) : ExportPseudos<form>.All,
    true : VectorPseudos<form, h>.All)>;

// The forms on the generations that have the instruction.
class FormsOf<Inst inst> {
  list<Form> F = !filter(form, inst.Forms, !ne(inst.Numbers[form.Encodes.Generation], _));
}

// The stem is the first mnemonic in capitals, unless the row says otherwise. The other mnemonics give aliases.
class Stems<Inst inst, int g> {
  list<string> All = !foreach(name, !filter(name, inst.Names[!range(!add(g, 1))], !not(!empty(name))), !toupper(name));
  string Own = !cond(!not(!empty(inst.Mir)) : inst.Mir,
                     Holds<inst.Quirks, [TakesNewName]>.B : All[!sub(!size(All), 1)], true : All[0]);
}

multiclass Lowerings<Inst inst, Form form> {
  defvar h = HabitsOf<inst, form>.H;
  defvar stems = Stems<inst, form.Encodes.Generation>;
  if !and(!eq(form.Version, TO_LDS), !ne(form.Family, MUBUF)) then // it has the name that CDNA3 gave it
    def : Lowering<inst, form, !subst("_LOAD_", "_LOAD_LDS_", stems.Own), PseudosOf<form, h>.All>;
  else
    def : Lowering<inst, form, stems.Own, PseudosOf<form, h>.All, stems.All>;
  if !and(!not(!empty(inst.HalfOf)), !ne(form.Family, MUBUF), !ge(form.Encodes.Generation, GFX11)) then {
    defvar half = !if(Holds<inst.Traits, [IN_HIGH_HALF]>.B, STEP_HIGH_HALF, STEP_LOW_HALF);
    def : Lowering<inst, form, inst.HalfOf, !cond(!eq(form.Family, DS) : DsPseudos<form, h, half>.All,
                                                  !eq(form.Family, VOP3P) : MixedHalfPseudos<form, h, half>.All,
                                                  true : FlatPseudos<form, h, half>.All)>;
  }
}

foreach inst = !instances<Inst>() in
  foreach form = FormsOf<inst>.F in
    defm : Lowerings<inst, form>;

// V_DUAL_MUL_F32_e32_X_ADD_F32_e32_gfx11 is v_dual_mul_f32 with v_dual_add_f32.
foreach x = !instances<Dual>() in
  foreach first = !filter(form, FormsOf<x>.F, !eq(form.Version, DUAL_X)) in
    foreach y = !instances<Dual>() in
      foreach second = !filter(form, FormsOf<y>.F, !and(!eq(form.Version, DUAL_Y), !eq(form.Encodes, first.Encodes))) in
        def : Lowering<x, first, "V_DUAL_" # x.Mir # "_X_" # y.Mir,
                       [DualPseudo<first, HabitsOf<x, first>.H, second, HabitsOf<y, second>.H>],
                       partner = [y], partnerForm = [second]>;

// ---- Names of their own ----

// One more opcode for the instruction's first form on each generation, with `more` operands after the usual ones.
multiclass Also<Inst inst, string stem, list<Step> more = []> {
  foreach form = !filter(form, FormsOf<inst>.F, Holds<[form.Version], [PLAIN, E32]>.B) in {
    defvar usual = PseudosOf<form, HabitsOf<inst, form>.H>.All[0];
    def : Lowering<inst, form, stem, [Pseudo<[""], usual.Results, usual.Sources # more>]>;
  }
}

defvar Callee = Step<STEP_CALLEE, "callee", takes = ASymbol>;
defm : Also<s_swappc_b64, "SI_CALL", [Callee]>;
foreach convention = ["", "_GFX", "_CHAIN"] in
  defm : Also<s_setpc_b64, "SI_TCRETURN" # convention, [Callee, Unused<"fpdiff">]>;

// These suffixes tell llc's passes something.
defm : Also<s_setpc_b64, "S_SETPC_B64_return">;
defm : Also<s_getpc_b64, "S_GETPC_B64_pseudo">;
defm : Also<s_mov_b32, "S_MOV_B32_sideeffects">;
defm : Also<s_getreg_b32, "S_GETREG_B32_const">;
defm : Also<v_interp_p1_f32, "V_INTERP_P1_F32_16bank">;
foreach inst = [s_setreg_b32, s_setreg_imm32_b32] in
  defm : Also<inst, Stems<inst, 0>.Own # "_mode">;
foreach inst = [s_waitcnt, s_waitcnt_vscnt, s_wait_loadcnt, s_wait_storecnt, s_wait_samplecnt, s_wait_bvhcnt,
                s_wait_dscnt, s_wait_kmcnt] in
  defm : Also<inst, Stems<inst, 0>.Own # "_soft">;
defm : Also<v_mov_b32, "V_MOV_B32_indirect_read">;

// All of an instruction's opcodes once more, under another stem.
multiclass Again<Inst inst, string stem, list<int> generations> {
  foreach form = !filter(form, FormsOf<inst>.F, !size(!filter(g, generations, !eq(g, form.Encodes.Generation)))) in
    def : Lowering<inst, form, stem, PseudosOf<form, HabitsOf<inst, form>.H>.All>;
}
defm : Again<v_mad_u64_u32, "V_MAD_U64_U32_gfx11", [GFX11]>;
defm : Again<v_mad_i64_i32, "V_MAD_I64_I32_gfx11", [GFX11]>;
defm : Again<v_mul_lo_u32, "V_MUL_LO_I32", Since10>;
defm : Again<v_mul_lo_u32_gfx9, "V_MUL_LO_I32", [GFX8, GFX9]>;

// The forms that pick a byte have opcodes of their own.
foreach inst = [v_cvt_f32_fp8_gfx12, v_cvt_f32_bf8_gfx12] in
  foreach form = !filter(form, FormsOf<inst>.F, Holds<[form.Version], [E32, DPP]>.B) in
    def : Lowering<inst, form, !toupper(inst.Names[0]), PseudosOf<form, HabitsOf<inst, form>.H>.All>;

// The register that this one names is not the one that it writes, so it is no result.
foreach form = !filter(form, FormsOf<v_mov_b32>.F, !eq(form.Version, E32)) in
  def : Lowering<v_mov_b32, form, "V_MOV_B32_indirect_write",
                 [Pseudo<[""], [], [OperandAt<form, 0, "vdst">, OperandAt<form, 1, "src0">]>]>;

foreach form = !filter(form, FormsOf<v_mov_b32>.F, !eq(form.Version, DPP8)) in {
  defvar usual = VectorPseudo<form, HabitsOf<v_mov_b32, form>.H, Whole>;
  defvar g = form.Encodes.Generation;
  def : Lowering<v_mov_b32, form, "V_MOV_B32_dpp8_" # !tolower(GenerationNames[!if(!gt(g, GFX12), GFX12, g)]),
                 [Pseudo<[""], usual.Results, usual.Sources>]>;
}
