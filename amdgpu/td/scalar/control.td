// Branches, waits, barriers, messages and the wave's state.

defvar Bare = Sopp<[]>;
defvar WithNumber = Sopp<[Number<SIMM16, SMALL_DECIMAL, [TAKES_NEG]>]>;
defvar WithHex = Sopp<[Number<SIMM16, HEX, [TAKES_NEG]>]>;
defvar Target = Operand<BRANCH, SIMM16, DECIMAL, 0, [TAKES_NEG]>;
defvar Branch = Sopp<[Target]>;
defvar FromScalar = Sop1Shape<[ScalarSource<SRC0, B32>]>;
class FromSgprs<int width> : Sop1Shape<[Sgprs<SRC0, width, [TAKES_STATUS]>]>;

// ---- Branches ----

def s_branch : Inst<[2, 2, 32, 32], Branch>;
foreach i = 0...5 in
  def "s_cbranch_" # ["scc0", "scc1", "vccz", "vccnz", "execz", "execnz"][i] : Inst<Plus<[4, 4, 33, 33], i>.N, Branch>;
foreach i = 0...3 in
  def "s_cbranch_cdbg" # ["sys", "user", "sys_or_user", "sys_and_user"][i] : Inst<Plus<[23, 23, 39, _], i>.N, Branch>;

def s_getpc_b64 : Inst<[28, 31, 71, 71], Sop1Shape<[ScalarResult<B64>]>>;
def s_setpc_b64 : Inst<[29, 32, 72, 72], FromSgprs<2>>;
def s_swappc_b64 : Inst<[30, 33, 73, 73], Unary64>;
def s_call_b64 : Inst<[21, 22, 20, 20], Sopk<[ScalarResult<B64>, Target]>>;
def s_rfe_b64 : Inst<[31, 34, 74, 74], FromSgprs<2>>;
def s_rfe_restore_b64 : Inst<[43, _, _, _], Sop2Shape<[ScalarSource<SRC0, B64>, ScalarSource<SRC1, B32>]>>;

def s_cbranch_i_fork : Inst<[16, _, _, _], Sopk<[Sgprs<SDST, 2>, Target]>>;
def s_cbranch_g_fork : Inst<[41, _, _, _], Sop2Shape<!foreach(what, [SRC0, SRC1],
                                                              Value<what, B64, AnyScalar # [TAKES_INLINE]>)>>;
def s_cbranch_join : Inst<[46, _, _, _], FromSgprs<1>>;
def s_subvector_loop_begin : Inst<[_, 27, 22, _], Sopk<[ScalarResult<B32>, Target]>>;
def s_subvector_loop_end : Inst<[_, 28, 23, _], Sopk<[ScalarResult<B32>, Target]>>;

def s_endpgm : Inst<[1, 1, 48, 48], Sopp<[Number<SIMM16, DECIMAL, [TAKES_OFF]>]>>;
def s_endpgm_saved : Inst<[27, 27, 49, 49], Bare>;
def s_endpgm_ordered_ps_done : Inst<[30, 30, 50, _], Bare>;
def s_code_end : Inst<[_, 31, 31, 31], Bare>;
def s_trap : Inst<[18, 18, 16, 16], WithNumber>;

// ---- Waits ----

def s_nop : Inst<[0, 0, 0, 0], WithNumber>;
def s_sleep : Inst<[14, 14, 3, 3], WithNumber>;
def s_sleep_var : Inst<[_, _, _, 88], FromScalar>;
def s_wakeup : Inst<[3, 3, 52, 52], Bare>;
def s_waitcnt : Inst<[12, 12, 9, 9], Sopp<[Number<SIMM16, WAIT_COUNTS, [TAKES_NEG]>]>>;
def s_waitcnt_depctr : Inst<[_, 35, 8, 8], Sopp<[Number<SIMM16, DEPENDENCY_COUNTS, [TAKES_NEG]>]>,
                            gfx12 = "s_wait_alu">;
def s_delay_alu : Inst<[_, _, 7, 7], Sopp<[Number<SIMM16, ALU_DELAY, [TAKES_NEG]>]>>;
def s_wait_idle : Inst<[_, 34, 10, 10], Bare>;
def s_wait_event : Inst<[_, _, 11, 11], WithHex>;

def CounterWait : Shape<!foreach(g, [GFX10, GFX11], Form<SopkEncoding<g>, SOPK,
    [Sgprs<SDST, 1, When<!eq(g, GFX11), [TAKES_ONLY_NULL]>.A>, Number<SIMM16, HEX, [TAKES_NEG]>]>)>;
foreach i = 0...3 in
  def "s_waitcnt_" # ["vscnt", "vmcnt", "expcnt", "lgkmcnt"][i] : Inst<Plus<[_, 23, 24, _], i>.N, CounterWait>;

defvar Counters = ["loadcnt", "storecnt", "samplecnt", "bvhcnt", "expcnt", "", "dscnt", "kmcnt", "loadcnt_dscnt",
                   "storecnt_dscnt"];
foreach i = !range(Counters) in
  if !not(!empty(Counters[i])) then
    def "s_wait_" # !cast<string>(Counters[i]) : Inst<[_, _, _, !add(64, i)], WithHex>;

// ---- Barriers ----

defvar BarrierId = Value<SRC0, B32, [TAKES_SGPR, TAKES_ONLY_M0] # AnyConstant>;
def s_barrier : Inst<[10, 10, 61, _], Bare>;
def s_barrier_wait : Inst<[_, _, _, 20], WithNumber>;
def s_barrier_leave : Inst<[_, _, _, 21], Bare>;
def s_barrier_signal : Inst<[_, _, _, 78], Sop1Shape<[BarrierId]>>;
def s_barrier_signal_isfirst : Inst<[_, _, _, 79], Sop1Shape<[BarrierId]>>;
def s_get_barrier_state : Inst<[_, _, _, 80], Sop1Shape<[ScalarResult<B32>, BarrierId]>>;
def s_barrier_init : Inst<[_, _, _, 81], Sop1Shape<[BarrierId]>>;
def s_barrier_join : Inst<[_, _, _, 82], Sop1Shape<[BarrierId]>>;

// ---- Messages ----

defvar Message = Sopp<[Number<SIMM16, MESSAGE>]>;
def s_sendmsg : Inst<[16, 16, 54, 54], Message>;
def s_sendmsghalt : Inst<[17, 17, 55, 55], Message>;
def s_sendmsg_rtn_b32 : Inst<[_, _, 76, 76], Sop1Shape<[ScalarResult<B32>, Number<SRC0, MESSAGE>]>>;
def s_sendmsg_rtn_b64 : Inst<[_, _, 77, 77], Sop1Shape<[ScalarResult<B64>, Number<SRC0, MESSAGE>]>>;
def s_ttracedata : Inst<[22, 22, 58, 58], Bare>;
def s_ttracedata_imm : Inst<[_, 40, 59, 59], WithHex>;
def s_incperflevel : Inst<[20, 20, 56, 56], WithNumber>;
def s_decperflevel : Inst<[21, 21, 57, 57], WithNumber>;

// ---- State ----

defvar HardwareRegister = Number<SIMM16, HWREG>;
def s_getreg_b32 : Inst<[17, 18, 17, 17], Sopk<[ScalarResult<B32>, HardwareRegister]>>;
def s_setreg_b32 : Inst<[18, 19, 18, 18], Sopk<[HardwareRegister, Sgprs<SDST, 1>]>>;
def s_setreg_imm32_b32 : Inst<[20, 21, 19, 19], Sopk<[HardwareRegister, Literal<B32>]>>;
def s_round_mode : Inst<[_, 36, 17, 17], WithHex>;
def s_denorm_mode : Inst<[_, 37, 18, 18], WithNumber>;
def s_setkill : Inst<[11, 11, 1, 1], WithNumber>;
def s_sethalt : Inst<[13, 13, 2, 2], WithNumber>;
def s_setprio : Inst<[15, 15, 53, 53], WithNumber>;
def s_setvskip : Inst<[16, _, _, _], Sopc<B32, B32>>;
def s_alloc_vgpr : Inst<[_, _, _, 83], FromScalar>;
def s_version : Inst<[_, 1, 1, 1], Sopk<[Number<SIMM16, HEX, [TAKES_NEG]>]>>;
def s_clause : Inst<[_, 33, 5, 5], WithHex>;
def s_icache_inv : Inst<[19, 19, 60, 60], Bare>;
def s_inst_prefetch : Inst<[_, 32, 4, _], WithHex, gfx11 = "s_set_inst_prefetch_distance">;

def s_set_gpr_idx_on : Inst<[17, _, _, _], SopcShape<[ScalarSource<SRC0, B32>, Number<SRC1, INDEX_MODE>]>>;
def s_set_gpr_idx_idx : Inst<[50, _, _, _], FromScalar>;
def s_set_gpr_idx_mode : Inst<[29, _, _, _], Sopp<[Number<SIMM16, INDEX_MODE>]>>;
def s_set_gpr_idx_off : Inst<[28, _, _, _], Bare>;
