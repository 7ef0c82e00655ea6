// What an opcode does beside reading and writing its operands. Most of it follows from the format; a row gives the
// rest.

class Trait : Enumerated;
def : Enumeration<"Trait", "amdgpu_trait">;
foreach name = [
    // Registers that it doesn't name. A vcc that assembly spells out is an operand.
    "READS_SCC", "WRITES_SCC", "READS_VCC", "READS_EXEC", "WRITES_EXEC", "READS_M0", "WRITES_M0", "READS_PC",
    "ACCUMULATES", // it reads its result, as v_fmac_f32 does
    "IS_RELATIVE", // m0 moves the registers that it names, or those of later instructions

    // Memory
    "IS_LOAD", "IS_STORE", "IS_ATOMIC",
    "IS_GATHER", // it gives four values, whatever dmask says

    // What an image's address holds
    "NEEDS_MSAA", "HAS_COORDINATES",
    "HAS_LOD", // a level, a mip or a clamp follows the coordinates
    "HAS_OFFSET", "HAS_BIAS", "HAS_COMPARE", "HAS_GRADIENTS", "HAS_G16",
    "IS_RAY", "HAS_WIDE_NODE", "HAS_INSTANCE_MASK", "HAS_TWO_NODES",
    "HAS_PAIRED_DATA", // an image's compare-and-swap

    // What the rules on wait states tell apart
    "SETS_STATE", "GETS_STATE", // a hardware register
    "SELECTS_LANE",             // by its second source, which as m0 is not on the constant bus
    "READS_LANE", "PERMUTES_LANES", "IS_DOT", "MOVES_FROM_AGPR", "MOVES_TO_AGPR",
    "IN_HIGH_HALF",      // its result or its data is the high half of a register
    "HAS_TWIN",          // for the other half, and MIR may have one opcode for the two
    "PICKS_RESULT_BYTE", // with the third bit of op_sel

    // Syntax and checks
    "HIDES_SUFFIX",   // it is printed without _e32, _e64 or _dpp
    "NEEDS_OWN_NAME", // MIR may use its earlier names, but assembly may not
    "NARROW_BUS",     // it reads at most one scalar on any generation
    "IS_REVERSED"     // v_subrev_f32 and the like
    ] in
  def name : Trait;

// What it does to the flow of control, or waits for. `flags` and `mir` are what the shared layers are told.
class Role<string flags = "0", string mir = "MIR_ROLE_NONE"> : Enumerated {
  string MirFlags = flags;
  string MirRole = mir;
}
def : Enumeration<"Role", "amdgpu_role">;
defvar Leaves = "MIR_IS_TERMINATOR | MIR_IS_BARRIER";
def NO_ROLE : Role;
def IDLES : Role;
def OPENS_CLAUSE : Role;
def CHOOSES_VGPRS : Role; // which 256 of them later instructions name
def BRANCHES : Role<"MIR_IS_TERMINATOR">;
def JUMPS : Role<Leaves>;
def CALLS : Role<mir = "MIR_ROLE_CALL">;
def TRAPS : Role<mir = "MIR_ROLE_TRAP">; // the wave may stop here
def JUMPS_TO_REGISTER : Role<Leaves>;
def ENDS : Role<Leaves>;
def WAITS_FOR_DEPENDENCIES : Role;
def WAITS_FOR_ALL : Role;
def WAITS_FOR_SEVERAL : Role; // s_waitcnt
def WAITS_FOR_LOADS_AND_LDS : Role;
def WAITS_FOR_STORES_AND_LDS : Role;
foreach counter = ["LOADS", "SAMPLES", "RAYS", "LDS", "SCALARS", "EXPORTS"] in // in the order of amdgpu_counter
  def "WAITS_FOR_" # counter : Role;

// What runs it. From CDNA3 on, the matrix cores don't multiply singles; they never multiply doubles.
class Unit : Enumerated;
def : Enumeration<"Unit", "amdgpu_unit">;
foreach name = ["SCALAR", "SCALAR_MEMORY", "VECTOR", "TRANSCENDENTAL", "MATRIX", "SINGLE_MATRIX", "DOUBLE_MATRIX",
                "LDS", "VECTOR_MEMORY", "EXPORT"] in
  def name # "_UNIT" : Unit;

// Where it stays, raising a wait counter, until it has finished. The operations of a queue finish in their order,
// except in the first three.
class Queue : Enumerated;
def : Enumeration<"Queue", "amdgpu_queue", "QUEUE_COUNT">;
def NO_QUEUE : Queue;
foreach name = ["SCALAR_LOAD", "FLAT_LOAD", "FLAT_LDS", "LOAD", "SAMPLE", "RAY", "LDS", "GDS", "PARAMETER_LOAD",
                "COLOUR_EXPORT", "POSITION_EXPORT", "PARAMETER_EXPORT",
                "STORE_DATA", "GDS_DATA"] in // these two until they have read their registers
  def name # "_QUEUE" : Queue;

// A family of encodings, and the effects that its instructions have unless they say otherwise.
class Format<Unit unit, Queue queue = NO_QUEUE, list<Trait> traits = [READS_EXEC]> : Enumerated {
  Unit Runs = unit;
  Queue Joins = queue;
  list<Trait> Traits = traits;
}
def : Enumeration<"Format", "amdgpu_format">;
foreach name = ["SOP1", "SOP2", "SOPK", "SOPC", "SOPP"] in
  def name : Format<SCALAR_UNIT, traits = !if(!eq(name, "SOPC"), [WRITES_SCC], []<Trait>)>;
def SMEM : Format<SCALAR_MEMORY_UNIT, SCALAR_LOAD_QUEUE, []>;
foreach name = ["VOP1", "VOP2", "VOPC", "VOP3", "VOP3P"] in // the first three stay so as VOP3, DPP and SDWA
  def name : Format<VECTOR_UNIT>;
def MFMA : Format<MATRIX_UNIT>;
def WMMA : Format<MATRIX_UNIT>;
def VOPD : Format<VECTOR_UNIT>;
def VINTRP : Format<VECTOR_UNIT, traits = [READS_EXEC, READS_M0]>;
def VINTERP : Format<VECTOR_UNIT>;
def LDSDIR : Format<LDS_UNIT, PARAMETER_LOAD_QUEUE, [READS_EXEC, READS_M0]>;
def DS : Format<LDS_UNIT, LDS_QUEUE>;
foreach name = ["FLAT", "GLOBAL", "SCRATCH", "MUBUF", "MTBUF", "MIMG"] in
  def name : Format<VECTOR_MEMORY_UNIT, LOAD_QUEUE>;
def TENSOR : Format<VECTOR_MEMORY_UNIT>;
def EXP : Format<EXPORT_UNIT, COLOUR_EXPORT_QUEUE>;
