// The names that stand for numbers in operands and modifiers.

// Names for the values from `first` up; an empty one is a gap.
multiclass Words<WordSet set, string prefix, int first, list<string> names, list<int> generations = Generations,
                 list<Feature> needs = []> {
  foreach i = !range(names) in
    if !not(!empty(names[i])) then
      def : Word<set, prefix # names[i], !add(first, i), generations, needs>;
}

// ---- Registers that have names of their own. A value is the code, with the width in dwords in its second byte. ----

multiclass Pair<string name, int code_, list<int> generations = Generations, list<Feature> needs = []> {
  def : Word<REGISTERS, name, !or(0x200, code_), generations, needs>;
  defm : Words<REGISTERS, name, !or(0x100, code_), ["_lo", "_hi"], generations, needs>;
}

defm : Pair<"vcc", 106>;
defm : Pair<"exec", 126>;
def : Word<REGISTERS, "m0", 0x17c>;
def : Word<REGISTERS, "null", 125>;
defm : Pair<"flat_scratch", 102, [GFX8, GFX9]>;
defm : Pair<"flat_scratch", 104, [GFX6], [GCN2]>;
defm : Pair<"xnack_mask", 104, [GFX8, GFX9], [SUPPORTS_XNACK]>;
defm : Pair<"tba", 108, Before9>;
defm : Pair<"tma", 110, Before9>;
defm : Words<REGISTERS, "src_flat_scratch_base_", 230, ["lo", "hi"], [GFX1250]>;
foreach prefix = ["src_", ""] in {
  defm : Words<REGISTERS, prefix, 235, ["shared_base", "shared_limit", "private_base", "private_limit"], Since9>;
  def : Word<REGISTERS, prefix # "pops_exiting_wave_id", 239, [GFX9, GFX10]>;
  defm : Words<REGISTERS, prefix, 251, ["vccz", "execz"], Before11>;
  defm : Words<REGISTERS, prefix, 253, ["scc", "lds_direct"]>;
}

// ---- SDWA and DPP ----

defm : Words<SELECTIONS, "", 0, ["BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "WORD_0", "WORD_1", "DWORD"]>;
defm : Words<UNUSED_BITS, "UNUSED_", 0, ["PAD", "SEXT", "PRESERVE"]>;

// Each control with each of its arguments, as it is written.
foreach n = 1...15 in {
  def : Word<DPP_CONTROLS, "row_shl:" # n, !add(0x100, n)>;
  def : Word<DPP_CONTROLS, "row_shr:" # n, !add(0x110, n)>;
  def : Word<DPP_CONTROLS, "row_ror:" # n, !add(0x120, n)>;
}
foreach n = 0...15 in {
  def : Word<DPP_CONTROLS, "row_newbcast:" # n, !add(0x150, n), [GFX9], [CDNA2]>;
  def : Word<DPP_CONTROLS, "row_share:" # n, !add(0x150, n), Since10>;
  def : Word<DPP_CONTROLS, "row_xmask:" # n, !add(0x160, n), Since10>;
}
foreach i = 0...3 in
  def : Word<DPP_CONTROLS, "wave_" # ["shl", "rol", "shr", "ror"][i] # ":1", !add(0x130, !mul(4, i)), Before10>;
defm : Words<DPP_CONTROLS, "row_", 0x140, ["mirror", "half_mirror"]>;
defm : Words<DPP_CONTROLS, "row_bcast:", 0x142, ["15", "31"], Before10>;

// ---- Memory ----

defm : Words<SCOPES, "SCOPE_", 0, ["CU", "SE", "DEV", "SYS"]>;
defm : Words<LOAD_HINTS, "TH_LOAD_", 0, ["RT", "NT", "HT", "LU", "NT_RT", "RT_NT", "NT_HT"]>;
defm : Words<STORE_HINTS, "TH_STORE_", 0, ["RT", "NT", "HT", "WB", "NT_RT", "RT_NT", "NT_HT", "NT_WB"]>;
defm : Words<ATOMIC_HINTS, "TH_ATOMIC_", 0, ["RT", "RETURN", "NT", "NT_RETURN", "CASCADE_RT", "", "CASCADE_NT"]>;
def : Word<ATOMIC_HINTS, "TH_ATOMIC_RT_RETURN", 1>;
foreach set = [LOAD_HINTS, STORE_HINTS, ATOMIC_HINTS] in
  def : Word<set, "TH_DEFAULT", 0>;

defm : Words<DIMENSIONS, "SQ_RSRC_IMG_", 0,
             ["1D", "2D", "3D", "CUBE", "1D_ARRAY", "2D_ARRAY", "2D_MSAA", "2D_MSAA_ARRAY"]>;

defvar Layouts = ["8", "16", "8_8", "32", "16_16", "10_11_11", "11_11_10", "10_10_10_2", "2_10_10_10", "8_8_8_8",
                  "32_32", "16_16_16_16", "32_32_32", "32_32_32_32"];
defvar Fixed = ["UNORM", "SNORM", "USCALED", "SSCALED", "UINT", "SINT"];
defm : Words<DATA_FORMATS, "BUF_DATA_FORMAT_", 0, ["INVALID"] # Layouts # ["RESERVED_15"]>;
def : Word<NUMBER_FORMATS, "BUF_NUM_FORMAT_SNORM_OGL", 6, [GFX6]>;
defm : Words<NUMBER_FORMATS, "BUF_NUM_FORMAT_", 0, Fixed # ["RESERVED_6", "FLOAT"]>;

// From GFX10 on, one number counts through the pairs of those that the hardware has.
class NumberFormatsOf<string layout, bit isGfx10> {
  defvar isByteOr2 = !or(!eq(!substr(layout, 0, 1), "8"), !ne(!find(layout # "_", "10_2_"), -1),
                         !eq(layout, "2_10_10_10"));
  list<string> Formats = !cond(
      !eq(!substr(layout, 0, 2), "32") : ["UINT", "SINT", "FLOAT"],
      !and(!not(isGfx10), !ne(!find(layout, "11"), -1)) : ["FLOAT"],
      !and(!not(isGfx10), !eq(layout, "10_10_10_2")) : ["UNORM", "SNORM", "UINT", "SINT"],
      isByteOr2 : Fixed,
      true : Fixed # ["FLOAT"]);
}
foreach isGfx10 = [true, false] in
  defm : Words<UNIFIED_FORMATS, "BUF_FMT_", 0,
               ["INVALID"] # !listflatten(!foreach(layout, Layouts,
                   !foreach(format, NumberFormatsOf<layout, isGfx10>.Formats, layout # "_" # format))),
               !if(isGfx10, [GFX10], Since11)>;

// ---- hwreg(...) ----

multiclass Registers<int first, list<string> names, list<int> generations, list<Feature> needs = []>
    : Words<HARDWARE_REGISTERS, "HW_REG_", first, names, generations, needs>;

defm : Registers<1, ["WAVE_MODE", "WAVE_STATUS", "", "WAVE_STATE_PRIV", "WAVE_GPR_ALLOC", "WAVE_LDS_ALLOC"], Since12>;
defm : Registers<10, ["PERF_SNAPSHOT_DATA", "PERF_SNAPSHOT_PC_LO", "PERF_SNAPSHOT_PC_HI", "", "", "PERF_SNAPSHOT_DATA1",
                      "PERF_SNAPSHOT_DATA2", "WAVE_EXCP_FLAG_PRIV", "WAVE_EXCP_FLAG_USER", "WAVE_TRAP_CTRL",
                      "WAVE_SCRATCH_BASE_LO", "WAVE_SCRATCH_BASE_HI", "", "WAVE_HW_ID1", "WAVE_HW_ID2", "",
                      "WAVE_SCHED_MODE", "", "", "SHADER_CYCLES_LO", "SHADER_CYCLES_HI", "WAVE_DVGPR_ALLOC_LO",
                      "WAVE_DVGPR_ALLOC_HI"], Since12>;
defm : Registers<4, ["STATE_PRIV"], Since12>;
defm : Registers<17, ["EXCP_FLAG_PRIV", "EXCP_FLAG_USER", "TRAP_CTRL", "SCRATCH_BASE_LO", "SCRATCH_BASE_HI"], Since12>;
defm : Registers<31, ["DVGPR_ALLOC_LO", "DVGPR_ALLOC_HI"], Since12>;
defm : Registers<1, ["MODE", "STATUS", "", "", "GPR_ALLOC", "LDS_ALLOC", "IB_STS"], Generations>;
defm : Registers<3, ["TRAPSTS"], Before12>;
defm : Registers<4, ["HW_ID"], Before10>;
defm : Registers<15, ["SH_MEM_BASES"], [GFX9, GFX10, GFX11]>;
defm : Registers<16, ["TBA_LO", "TBA_HI", "TMA_LO", "TMA_HI"], [GFX9, GFX10]>;
defm : Registers<18, ["PERF_SNAPSHOT_PC_LO", "PERF_SNAPSHOT_PC_HI"], [GFX11]>;
defm : Registers<20, ["XCC_ID", "SQ_PERF_SNAPSHOT_DATA", "SQ_PERF_SNAPSHOT_DATA1", "SQ_PERF_SNAPSHOT_PC_LO",
                      "SQ_PERF_SNAPSHOT_PC_HI"], [GFX9], [CDNA3]>;
defm : Registers<20, ["FLAT_SCR_LO", "FLAT_SCR_HI"], [GFX10, GFX11]>;
defm : Registers<23, ["HW_ID1", "HW_ID2"], Since10>;
defm : Registers<23, ["HW_ID", "", "POPS_PACKER"], [GFX10]>;
defm : Registers<27, ["PERF_SNAPSHOT_DATA"], [GFX11]>;
defm : Registers<29, ["SHADER_CYCLES"], [GFX10, GFX11], [RDNA2]>;
defm : Registers<22, ["XNACK_MASK"], [GFX10], [SUPPORTS_XNACK]>;
defm : Registers<28, ["IB_STS2", "", "", "", "", "XNACK_STATE_PRIV", "XNACK_MASK"], [GFX1250]>;

// ---- sendmsg(...) ----

def : Word<MESSAGES, "MSG_INTERRUPT", 1>;
defm : Words<MESSAGES, "MSG_", 2, ["GS", "GS_DONE"], Before11>;
def : Word<MESSAGES, "MSG_SAVEWAVE", 4, [GFX8, GFX9, GFX10]>;
defm : Words<MESSAGES, "MSG_", 7, ["ORDERED_PS_DONE", "EARLY_PRIM_DEALLOC", "", "GET_DOORBELL"], [GFX9, GFX10]>;
defm : Words<MESSAGES, "MSG_", 2, ["HS_TESSFACTOR", "DEALLOC_VGPRS"], Since11>;
defm : Words<MESSAGES, "MSG_", 5, ["STALL_WAVE_GEN", "HALT_WAVES"], [GFX9, GFX10, GFX11]>;
def : Word<MESSAGES, "MSG_GS_ALLOC_REQ", 9, Since9>;
def : Word<MESSAGES, "MSG_GET_DDID", 11, [GFX10]>;
def : Word<MESSAGES, "MSG_SYSMSG", 15>;
def : Word<MESSAGES, "MSG_SAVEWAVE_HAS_TDM", 10, [GFX1250]>;
defm : Words<MESSAGES, "MSG_RTN_", 128, ["GET_DOORBELL", "GET_DDID", "GET_TMA", "GET_REALTIME", "SAVE_WAVE", "GET_TBA",
                                         "GET_TBA_TO_PC"], Since11>;
def : Word<MESSAGES, "MSG_RTN_GET_SE_AID_ID", 135, Since12>;
def : Word<MESSAGES, "MSG_RTN_GET_CLUSTER_BARRIER_STATE", 136, [GFX1250]>;
defm : Words<GS_OPERATIONS, "GS_OP_", 0, ["NOP", "CUT", "EMIT", "EMIT_CUT"]>;
defm : Words<SYSTEM_OPERATIONS, "SYSMSG_OP_", 1, ["ECC_ERR_INTERRUPT", "REG_RD", "", "TTRACE_PC"]>;
def : Word<SYSTEM_OPERATIONS, "SYSMSG_OP_HOST_TRAP_ACK", 3, Before9>;

// ---- Other control instructions ----

defm : Words<DEPENDENCIES, "", 0, ["NO_DEP", "VALU_DEP_1", "VALU_DEP_2", "VALU_DEP_3", "VALU_DEP_4", "TRANS32_DEP_1",
                                   "TRANS32_DEP_2", "TRANS32_DEP_3", "FMA_ACCUM_CYCLE_1", "SALU_CYCLE_1",
                                   "SALU_CYCLE_2", "SALU_CYCLE_3"]>;
defm : Words<SKIPS, "", 0, ["SAME", "NEXT", "SKIP_1", "SKIP_2", "SKIP_3", "SKIP_4"]>;
defm : Words<INDEXED_OPERANDS, "", 0, ["SRC0", "SRC1", "SRC2", "DST"]>;

// ---- Matrices ----

defm : Words<MATRIX_FORMATS, "MATRIX_FMT_", 0, ["FP8", "BF8", "FP6", "BF6", "FP4"]>;
defm : Words<MATRIX_SCALES, "MATRIX_SCALE_", 0, ["ROW0", "ROW1"]>;
defm : Words<SCALE_FORMATS, "MATRIX_SCALE_FMT_", 0, ["E8", "E5M3", "E4M3"]>;

// ---- Graphics ----

defm : Words<EXPORT_TARGETS, "mrt", 0, ["0", "1", "2", "3", "4", "5", "6", "7", "z"]>;
def : Word<EXPORT_TARGETS, "null", 9, Before11>;
defm : Words<EXPORT_TARGETS, "pos", 12, ["0", "1", "2", "3"]>;
defm : Words<EXPORT_TARGETS, "", 16, ["pos4", "", "", "", "prim"], Since10>;
defm : Words<EXPORT_TARGETS, "dual_src_blend", 21, ["0", "1"], Since11>;
foreach n = 0...31 in
  def : Word<EXPORT_TARGETS, "param" # n, !add(32, n), Before11>;
defm : Words<PARAMETERS, "", 0, ["p10", "p20", "p0"]>;
