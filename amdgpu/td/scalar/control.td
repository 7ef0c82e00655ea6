// Branches, waits, barriers, messages and the wave's state.

defvar Bare = Sopp<[]>;
defvar WithNumber = Sopp<[Number<SIMM16, SMALL_DECIMAL, [TAKES_NEG]>]>;
defvar WithHex = Sopp<[Number<SIMM16, HEX, [TAKES_NEG]>]>;
defvar Target = Operand<BRANCH, SIMM16, DECIMAL, 0, [TAKES_NEG]>;
defvar Branch = Sopp<[Target]>;
defvar FromScalar = Sop1Shape<[ScalarSource<SRC0, B32>]>;
class FromSgprs<int width> : Sop1Shape<[Sgprs<SRC0, width, [TAKES_STATUS]>]>;

// ---- Branches ----

def s_branch : Inst<On<gfx9 = 2, gfx11 = 32>, Branch, role = JUMPS>;
defvar Tested = [READS_SCC, READS_VCC, READS_EXEC];
foreach i = 0...5 in
  def "s_cbranch_" # ["scc0", "scc1", "vccz", "vccnz", "execz", "execnz"][i]
      : Inst<Plus<On<gfx9 = 4, gfx11 = 33>, i>, Branch, role = BRANCHES,
             traits = [Tested[!srl(i, 1)]]>;
foreach i = 0...3 in
  def "s_cbranch_cdbg" # ["sys", "user", "sys_or_user", "sys_and_user"][i]
      : Inst<Plus<On<gfx9 = 23, gfx11 = 39, gfx12 = _>, i>, Branch, role = BRANCHES>;

def s_getpc_b64 : Inst<On<gfx9 = 28, gfx10 = 31, gfx11 = 71>, Sop1Shape<[ScalarResult<B64>]>, traits = [READS_PC],
                       gfx1250 = "s_get_pc_i64">;
def s_setpc_b64 : Inst<On<gfx9 = 29, gfx10 = 32, gfx11 = 72>, FromSgprs<2>, role = JUMPS_TO_REGISTER,
                       gfx1250 = "s_set_pc_i64">;
def s_swappc_b64 : Inst<On<gfx9 = 30, gfx10 = 33, gfx11 = 73>, Unary64, role = CALLS, gfx1250 = "s_swap_pc_i64">;
def s_call_b64 : Inst<On<gfx9 = 21, gfx10 = 22, gfx11 = 20, gfx8 = _>, Sopk<[ScalarResult<B64>, Target]>, role = CALLS,
                      gfx1250 = "s_call_i64">;
def s_rfe_b64 : Inst<On<gfx9 = 31, gfx10 = 34, gfx11 = 74>, FromSgprs<2>, role = ENDS, gfx1250 = "s_rfe_i64">;
def s_rfe_restore_b64 : Inst<On<gfx9 = 43, gfx10 = _>, Sop2Shape<[ScalarSource<SRC0, B64>, ScalarSource<SRC1, B32>]>,
                             role = ENDS>;

def s_cbranch_i_fork : Inst<On<gfx9 = 16, gfx10 = _, gfx6 = 17>, Sopk<[Sgprs<SDST, 2>, Target]>, role = BRANCHES>;
def s_cbranch_g_fork : Inst<On<gfx9 = 41, gfx10 = _, gfx6 = 43>, Sop2Shape<!foreach(what, [SRC0, SRC1],
                                                              Value<what, B64, AnyScalar # [TAKES_INLINE]>)>>;
def s_cbranch_join : Inst<On<gfx9 = 46, gfx10 = _, gfx6 = 50>, FromSgprs<1>, role = TRAPS>;
foreach i = 0...1 in
  def "s_subvector_loop_" # ["begin", "end"][i]
      : Inst<Plus<On<gfx10 = 27, gfx11 = 22, gfx12 = _>, i>, Sopk<[ScalarResult<B32>, Target]>, role = BRANCHES,
             traits = [READS_EXEC, WRITES_EXEC], quirks = [IsBackwards]>;

def s_endpgm : Inst<On<gfx9 = 1, gfx11 = 48>, Sopp<[Number<SIMM16, DECIMAL, [TAKES_OFF]>]>, role = ENDS>;
def s_endpgm_saved : Inst<On<gfx9 = 27, gfx11 = 49, gfx6 = _>, Bare, role = ENDS>;
def s_endpgm_ordered_ps_done : Inst<On<gfx9 = 30, gfx11 = 50, gfx12 = _, gfx8 = _>, Bare, role = ENDS>;
def s_code_end : Inst<On<gfx10 = 31>, Bare, role = ENDS>;
def s_trap : Inst<On<gfx9 = 18, gfx11 = 16>, WithNumber, role = TRAPS>;

// ---- Waits ----

def s_nop : Inst<On<gfx9 = 0>, WithNumber, role = IDLES>;
def s_sleep : Inst<On<gfx9 = 14, gfx11 = 3>, WithNumber>;
def s_sleep_var : Inst<On<gfx12 = 88>, FromScalar>;
def s_wakeup : Inst<On<gfx9 = 3, gfx11 = 52, gfx6 = _>, Bare>;
def s_waitcnt : Inst<On<gfx9 = 12, gfx11 = 9, gfx1250 = _>, Sopp<[Number<SIMM16, WAIT_COUNTS, [TAKES_NEG]>]>,
                     role = WAITS_FOR_SEVERAL>;
def s_waitcnt_depctr : Inst<On<gfx10 = 35, gfx11 = 8>, Sopp<[Number<SIMM16, DEPENDENCY_COUNTS, [TAKES_NEG]>]>,
                            gfx12 = "s_wait_alu", role = WAITS_FOR_DEPENDENCIES>;
def s_delay_alu : Inst<On<gfx11 = 7>, Sopp<[Number<SIMM16, ALU_DELAY, [TAKES_NEG]>]>>;
def s_wait_idle : Inst<On<gfx10 = 34, gfx11 = 10>, Bare, role = WAITS_FOR_ALL>;
def s_wait_event : Inst<On<gfx11 = 11, gfx1250 = _>, WithHex>;

def CounterWait : Shape<!foreach(g, [GFX10, GFX11], Form<SopkEncoding<g>, SOPK,
    [Sgprs<SDST, 1, When<!eq(g, GFX11), [TAKES_ONLY_NULL]>.A>, Number<SIMM16, HEX, [TAKES_NEG]>]>)>;
defvar SingleWaits = [NO_ROLE, WAITS_FOR_LOADS, WAITS_FOR_EXPORTS, WAITS_FOR_LDS];
foreach i = 0...3 in
  def "s_waitcnt_" # ["vscnt", "vmcnt", "expcnt", "lgkmcnt"][i]
      : Inst<Plus<On<gfx10 = 23, gfx11 = 24, gfx12 = _>, i>, CounterWait,
             role = SingleWaits[i]>;

def s_wait_loadcnt : Inst<On<gfx12 = 64>, WithHex, role = WAITS_FOR_LOADS>;
def s_wait_storecnt : Inst<On<gfx12 = 65>, WithHex>;
def s_wait_samplecnt : Inst<On<gfx12 = 66, gfx1250 = _>, WithHex, role = WAITS_FOR_SAMPLES>;
def s_wait_bvhcnt : Inst<On<gfx12 = 67, gfx1250 = _>, WithHex, role = WAITS_FOR_RAYS>;
def s_wait_expcnt : Inst<On<gfx12 = 68, gfx1250 = _>, WithHex, role = WAITS_FOR_EXPORTS>;
def s_wait_dscnt : Inst<On<gfx12 = 70>, WithHex, role = WAITS_FOR_LDS>;
def s_wait_kmcnt : Inst<On<gfx12 = 71>, WithHex, role = WAITS_FOR_SCALARS>;
def s_wait_loadcnt_dscnt : Inst<On<gfx12 = 72>, WithHex, role = WAITS_FOR_LOADS_AND_LDS>;
def s_wait_storecnt_dscnt : Inst<On<gfx12 = 73>, WithHex, role = WAITS_FOR_STORES_AND_LDS>;

// ---- Barriers ----

defvar BarrierId = Value<SRC0, B32, [TAKES_SGPR, TAKES_ONLY_M0] # AnyConstant>;
def s_barrier : Inst<On<gfx9 = 10, gfx11 = 61, gfx12 = _>, Bare>;
def s_barrier_wait : Inst<On<gfx12 = 20>, WithNumber>;
def s_barrier_leave : Inst<On<gfx12 = 21>, Bare, traits = [WRITES_SCC]>;
def s_barrier_signal : Inst<On<gfx12 = 78>, Sop1Shape<[BarrierId]>>;
def s_barrier_signal_isfirst : Inst<On<gfx12 = 79>, Sop1Shape<[BarrierId]>, traits = [READS_SCC, WRITES_SCC]>;
let Joins = [SCALAR_LOAD_QUEUE] in
  def s_get_barrier_state : Inst<On<gfx12 = 80>, Sop1Shape<[ScalarResult<B32>, BarrierId]>>;
def s_barrier_init : Inst<On<gfx12 = 81>, Sop1Shape<[BarrierId]>, traits = [READS_M0]>;
def s_barrier_join : Inst<On<gfx12 = 82>, Sop1Shape<[BarrierId]>>;

// ---- Messages ----

defvar Message = Sopp<[Number<SIMM16, MESSAGE>]>;
def s_sendmsg : Inst<On<gfx9 = 16, gfx11 = 54>, Message, traits = [READS_EXEC, READS_M0]>;
def s_sendmsghalt : Inst<On<gfx9 = 17, gfx11 = 55>, Message, traits = [READS_EXEC, READS_M0]>;
let Joins = [SCALAR_LOAD_QUEUE] in {
  def s_sendmsg_rtn_b32 : Inst<On<gfx11 = 76>, Sop1Shape<[ScalarResult<B32>, Number<SRC0, MESSAGE>]>>;
  def s_sendmsg_rtn_b64 : Inst<On<gfx11 = 77>, Sop1Shape<[ScalarResult<B64>, Number<SRC0, MESSAGE>]>>;
}
def s_ttracedata : Inst<On<gfx9 = 22, gfx11 = 58>, Bare, traits = [READS_M0]>;
def s_ttracedata_imm : Inst<On<gfx10 = 40, gfx11 = 59>, WithHex>;
def s_incperflevel : Inst<On<gfx9 = 20, gfx11 = 56>, WithNumber>;
def s_decperflevel : Inst<On<gfx9 = 21, gfx11 = 57>, WithNumber>;

// ---- State ----

defvar HardwareRegister = Number<SIMM16, HWREG>;
def s_getreg_b32 : Inst<On<gfx9 = 17, gfx10 = 18, gfx11 = 17>, Sopk<[ScalarResult<B32>, HardwareRegister]>,
                        traits = [GETS_STATE]>;
let Traits = [SETS_STATE], Quirks = [IsBackwards] in {
  def s_setreg_b32 : Inst<On<gfx9 = 18, gfx10 = 19, gfx11 = 18>, Sopk<[HardwareRegister, Sgprs<SDST, 1>]>>;
  def s_setreg_imm32_b32 : Inst<On<gfx9 = 20, gfx10 = 21, gfx11 = 19>, Sopk<[HardwareRegister, Literal<B32>]>>;
}
def s_round_mode : Inst<On<gfx10 = 36, gfx11 = 17>, WithHex>;
def s_denorm_mode : Inst<On<gfx10 = 37, gfx11 = 18>, WithNumber>;
def s_setkill : Inst<On<gfx9 = 11, gfx11 = 1, gfx1250 = _>, WithNumber>;
def s_sethalt : Inst<On<gfx9 = 13, gfx11 = 2>, WithNumber, role = TRAPS>;
def s_setprio : Inst<On<gfx9 = 15, gfx11 = 53>, WithNumber>;
def s_setvskip : Inst<On<gfx9 = 16, gfx10 = _, gfx6 = 16>, Sopc<B32, B32>>;
def s_alloc_vgpr : Inst<On<gfx12 = 83>, FromScalar, traits = [WRITES_SCC]>;
def s_version : Inst<On<gfx10 = 1>, Sopk<[Number<SIMM16, HEX, [TAKES_NEG]>]>>;
def s_clause : Inst<On<gfx10 = 33, gfx11 = 5>, WithHex, role = OPENS_CLAUSE>;
def s_icache_inv : Inst<On<gfx9 = 19, gfx11 = 60>, Bare>;
def s_inst_prefetch : Inst<On<gfx10 = 32, gfx11 = 4, gfx12 = _>, WithHex, gfx11 = "s_set_inst_prefetch_distance">;

def s_set_gpr_idx_on : Inst<On<gfx9 = 17, gfx10 = _>, SopcShape<[ScalarSource<SRC0, B32>, Number<SRC1, INDEX_MODE>]>,
                            traits = [READS_M0, WRITES_M0, IS_RELATIVE]>;
def s_set_gpr_idx_idx : Inst<On<gfx9 = 50, gfx10 = _>, FromScalar, traits = [READS_M0, WRITES_M0]>;
def s_set_gpr_idx_mode : Inst<On<gfx9 = 29, gfx10 = _>, Sopp<[Number<SIMM16, INDEX_MODE>]>, traits = [WRITES_M0]>;
def s_set_gpr_idx_off : Inst<On<gfx9 = 28, gfx10 = _>, Bare>;
