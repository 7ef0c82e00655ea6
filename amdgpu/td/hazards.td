// What software must keep apart, since the hardware doesn't. amdgpu/hazards/ follows the code with these rules.
//
// A rule is about a *first* and a *second* instruction, each of which is of one of some classes. The counts agree with
// what llc 22 inserts, and that is the only source where no section of the ISA manuals is named.

// amdgpu/hazards/classes.c derives an instruction's classes from its effects and its operands.
class HazardClass : Enumerated;
def : Enumeration<"HazardClass", "amdgpu_hazard_class">;
foreach name = [
    "SALU", "SMEM", "VMEM", "LDS", "EXPORT", "PARAMETER_LOAD",
    "VALU",                // but no matrix multiplication, and no v_nop
    "VECTOR_NOP",
    "SALU_WITH_OPERANDS",  // which is any but a SOPP
    "STORE",               // or an atomic, but not to an image
    "FULL_WAIT",           // an s_waitcnt for everything
    "SCALAR_WAIT",         // one for all scalar loads
    "VALU_READING_SCALAR", // or a literal
    "VALU_WRITING_SCALAR", "MASK_READER", "EXEC_WRITER", "DPP", "DIV_FMAS", "LANE_SELECTOR", "LANE_READER", "PERMUTE",
    "SETREG", "GETREG", "TRAP_RETURN",
    "M0_MESSAGE",          // s_sendmsg, s_ttracedata, or a use of GDS
    "M0_ADDRESS",          // any other that reads m0 without naming it
    "TRANSCENDENTAL",
    "PART_WRITER",         // of a register, by dst_sel or op_sel
    "DOT", "AGPR_READ", "AGPR_WRITE",
    "XDL",                 // an MFMA or SMFMAC on the matrix cores
    "SGEMM",               // from CDNA3 on, one of singles is not
    "SMALL_DGEMM", "LARGE_DGEMM", "WMMA",
    "RELATIVE"             // m0 chooses its registers
    ] in
  def "ANY_" # name : HazardClass;

defvar WaitStateSection = "Manually Inserted Wait States (NOPs)";
defvar MatrixSection = "Dependency Resolution: Required Independent Instructions";

// The counters in the operand of s_waitcnt_depctr, or s_wait_alu.
defvar SaSdst = 0x0001;
defvar VaVcc = 0x0002;
defvar VmVsrc = 0x001c;
defvar VaSdst = 0x0e00;
defvar VaVdst = 0xf000;

// What is added before the second instruction.
class Mending : Enumerated;
def : Enumeration<"Mending", "amdgpu_mending">;
def BY_IDLING : Mending;      // s_nop, or on RDNA v_nop, for as long as is missing
def BY_ANYTHING : Mending;    // one s_nop, if nothing else is added
def BY_WAITING : Mending;     // for the rule's counter
def BY_VECTOR_MOVE : Mending; // of the second's source to itself
def BY_SCALAR_MOVE : Mending; // to null

class HazardRule<list<HazardClass> one, list<HazardClass> other> {
  list<HazardClass> first = one;
  list<HazardClass> second = other;
  list<HazardClass> ended_by = []; // one of these between the two makes it safe
  int counter = 0;                 // and so does a wait until this is 0
  Mending mending = BY_IDLING;
  list<Feature> Needs = [];
  list<Feature> Lacks = [];
  string Section = "";
}

// ---- Distances ----

// How the two must be related. The second does this to the first's result, unless a comment says otherwise.
class Relation : Enumerated;
def : Enumeration<"Relation", "amdgpu_relation">;
foreach name = [
    "READS_VGPR", "USES_VGPR", "WRITES_VGPR", "READS_AS_FIRST", "READS_AS_FACTOR", "READS_AS_SUM", "READS_PART_AS_SUM",
    "READS_ALL_AS_SUM",  // of a first that has two passes
    "IS_OTHER_AND_USES", // or is of the same opcode, and reads it as a factor
    // From here on, the result is a scalar.
    "READS_SGPR", "READS_AS_LANE", "READS_AS_DESCRIPTOR",
    "READS_ZERO_FLAG", // vccz or execz, as data
    "FOLLOWS_VCC", "FOLLOWS_EXEC", "FOLLOWS_M0",
    "READS_AROUND_EXEC", // one result from just before the first, and one from just after
    // From here on, the first need have no result.
    "OVERWRITES_SUM", "OVERWRITES_FACTOR", "OVERWRITES_VGPR",
    "OVERWRITES_WIDE_DATA", // a store's, of over 64 bits
    "SPOILS_REPLAY",        // either overwrites a source of either
    "HAS_SAME_STATE", "FOLLOWS_TRAP_STATE"] in
  def name : Relation;

// At least `count` wait states must lie between the two. Each instruction is one, but on RDNA only a vector one.
class Distance<list<HazardClass> one, list<HazardClass> other, Relation how, int count> : HazardRule<one, other> {
  Relation relation = how;
  int wait_states = count;
  bit adds_passes = false;         // the first's
  bit adds_one_if_long = false;    // unless the first has two passes
  list<HazardClass> exempt = [];   // of the seconds
  int transcendentals = 0;         // that are also enough between the two
  bit is_for_xnack = false;        // it is about one run of the second's class, which a page fault replays
}
def : Table<"Distance", "amdgpu_distance_rule">;

class PassesAnd<list<HazardClass> one, list<HazardClass> other, Relation how, int more, bit isLonger = false>
    : Distance<one, other, how, more> {
  let adds_passes = true;
  let adds_one_if_long = isLonger;
}

defvar Valu = [ANY_VALU];
defvar Memories = [ANY_VMEM, ANY_LDS, ANY_EXPORT];
defvar Dgemm = [ANY_SMALL_DGEMM, ANY_LARGE_DGEMM];
defvar AnyMfma = [ANY_XDL, ANY_SGEMM] # Dgemm;
defvar NoMfma = Valu # Memories;

let Section = WaitStateSection in {
  let Lacks = [RDNA] in {
    def : Distance<Valu, [ANY_LANE_SELECTOR], READS_AS_LANE, 4>;
    def : Distance<Valu, [ANY_DIV_FMAS], FOLLOWS_VCC, 4>;
    def : Distance<Valu, Valu, READS_ZERO_FLAG, 5>;
    def : Distance<Valu, [ANY_DPP], READS_VGPR, 2>;
    def : Distance<Valu, [ANY_DPP], FOLLOWS_EXEC, 5>;
    def : Distance<[ANY_SETREG], [ANY_GETREG], HAS_SAME_STATE, 2>;
    def : Distance<[ANY_SETREG], [ANY_SETREG], HAS_SAME_STATE, 1>;
    let Needs = [GCN2] in
      def : Distance<[ANY_STORE], Valu # AnyMfma, OVERWRITES_WIDE_DATA, 1>;
    let Needs = [GCN3] in {
      def : Distance<Valu, [ANY_VMEM], READS_SGPR, 5>;
      def : Distance<[ANY_SALU], [ANY_M0_MESSAGE], FOLLOWS_M0, 1>;
      def : Distance<[ANY_SETREG], [ANY_SETREG], HAS_SAME_STATE, 2>;
      def : Distance<[ANY_SETREG], [ANY_TRAP_RETURN], FOLLOWS_TRAP_STATE, 1>;
    }
    let Needs = [GCN5] in
      def : Distance<[ANY_SALU], [ANY_M0_ADDRESS], FOLLOWS_M0, 1>;
  }

  let Lacks = [GCN2] in {
    def : Distance<Valu, [ANY_SMEM], READS_SGPR, 4>;
    def : Distance<[ANY_SALU], [ANY_SMEM], READS_AS_DESCRIPTOR, 4>;
  }

  // Forwarding
  let Needs = [CDNA3] in {
    def : Distance<[ANY_STORE], Valu # AnyMfma, OVERWRITES_WIDE_DATA, 2>;
    let exempt = [ANY_TRANSCENDENTAL] in
      def : Distance<[ANY_TRANSCENDENTAL], Valu, READS_VGPR, 1>;
    def : Distance<[ANY_PART_WRITER], Valu, READS_VGPR, 1>;
    def : Distance<Valu, Valu, READS_SGPR, 2>;
    def : Distance<Valu, [ANY_LANE_READER], READS_AS_FIRST, 1>;
    def : Distance<Valu, [ANY_LANE_READER, ANY_LANE_SELECTOR], FOLLOWS_EXEC, 4>;
  }
  let Needs = [CDNA4] in {
    def : Distance<Valu, [ANY_PERMUTE], USES_VGPR, 2>;
    def : Distance<Valu, [ANY_PERMUTE], FOLLOWS_EXEC, 4>;
  }
}

// A run has at most as many instructions in flight as a counter holds.
let Lacks = [RDNA], is_for_xnack = true, mending = BY_ANYTHING in
  foreach memory = [ANY_SMEM, ANY_VMEM] in
    def : Distance<[memory], [memory], SPOILS_REPLAY, 63>;

let Section = MatrixSection in {
  let Needs = [CDNA1] in
    def : Distance<Valu, AnyMfma, FOLLOWS_EXEC, 4>;

  // The first CDNA, whose sums are in AGPRs only
  let Needs = [CDNA1], Lacks = [CDNA2] in {
    def : Distance<Valu, AnyMfma, READS_AS_FACTOR, 2>;
    def : Distance<Valu, [ANY_AGPR_WRITE], READS_VGPR, 2>;
    def : Distance<Valu, [ANY_AGPR_WRITE], FOLLOWS_EXEC, 4>;
    def : Distance<[ANY_AGPR_WRITE], AnyMfma, READS_AS_SUM, 1>;
    def : Distance<[ANY_AGPR_WRITE], AnyMfma, READS_AS_FACTOR, 3>;
    def : Distance<[ANY_AGPR_WRITE], [ANY_AGPR_READ], READS_VGPR, 3>;
    def : Distance<[ANY_AGPR_READ], Memories, READS_VGPR, 2>;
    def : Distance<[ANY_XDL], [ANY_XDL], READS_PART_AS_SUM, 2>;
    def : Distance<[ANY_XDL], [ANY_XDL], READS_AS_FACTOR, 4>;
    def : PassesAnd<[ANY_XDL], [ANY_AGPR_READ], READS_VGPR, 2>;
    def : PassesAnd<[ANY_XDL], [ANY_AGPR_WRITE], WRITES_VGPR, -1>;
    def : PassesAnd<[ANY_XDL], [ANY_AGPR_WRITE], OVERWRITES_SUM, -3>;
  }

  let Needs = [CDNA2] in {
    def : Distance<Valu, AnyMfma, READS_VGPR, 2>;
    def : Distance<[ANY_DOT], NoMfma, IS_OTHER_AND_USES, 3>;

    def : PassesAnd<[ANY_XDL], [ANY_XDL], READS_PART_AS_SUM, 0>;
    def : PassesAnd<[ANY_XDL], Dgemm, READS_PART_AS_SUM, 1>;
    def : PassesAnd<[ANY_XDL], AnyMfma, READS_AS_FACTOR, 3>;
    def : PassesAnd<[ANY_XDL], NoMfma, USES_VGPR, 3>;
    def : PassesAnd<[ANY_XDL], NoMfma, OVERWRITES_SUM, -1>;

    def : Distance<[ANY_SMALL_DGEMM], [ANY_SMALL_DGEMM], READS_AS_SUM, 4>;
    def : Distance<[ANY_SMALL_DGEMM], Dgemm # [ANY_SGEMM], READS_PART_AS_SUM, 4>;
    def : Distance<[ANY_SMALL_DGEMM], AnyMfma, READS_AS_FACTOR, 6>;
    def : Distance<[ANY_SMALL_DGEMM], NoMfma, USES_VGPR, 6>;
    def : Distance<[ANY_SMALL_DGEMM], Memories, READS_VGPR, 9>;
    def : Distance<[ANY_LARGE_DGEMM], Dgemm # [ANY_SGEMM], READS_PART_AS_SUM, 9>;
    def : Distance<[ANY_LARGE_DGEMM], AnyMfma, READS_AS_FACTOR, 11>;
    def : Distance<[ANY_LARGE_DGEMM], NoMfma, USES_VGPR, 11>;
    def : Distance<[ANY_LARGE_DGEMM], Memories, READS_VGPR, 18>;
  }

  let Needs = [CDNA3] in {
    def : PassesAnd<[ANY_XDL], AnyMfma, READS_PART_AS_SUM, 1>;
    def : PassesAnd<[ANY_SGEMM], Dgemm # [ANY_SGEMM], READS_PART_AS_SUM, 0>;
    def : PassesAnd<[ANY_SGEMM], AnyMfma, READS_AS_FACTOR, 2>;
    def : PassesAnd<[ANY_SGEMM], NoMfma, USES_VGPR, 2>;
    def : Distance<[ANY_XDL, ANY_SGEMM], AnyMfma, READS_ALL_AS_SUM, 2>;
  }

  let Needs = [CDNA4] in {
    def : PassesAnd<[ANY_XDL], [ANY_XDL], READS_PART_AS_SUM, 2>;
    def : PassesAnd<[ANY_XDL], AnyMfma, READS_AS_FACTOR, 3, isLonger = true>;
    def : PassesAnd<[ANY_XDL], NoMfma, USES_VGPR, 3, isLonger = true>;
    def : Distance<[ANY_LARGE_DGEMM], Dgemm # [ANY_SGEMM], READS_PART_AS_SUM, 17>;
    def : Distance<[ANY_LARGE_DGEMM], AnyMfma, READS_AS_FACTOR, 19>;
    def : Distance<[ANY_LARGE_DGEMM], Valu, READS_VGPR, 19>;
  }
}

// RDNA

defvar Vectors = [ANY_VALU, ANY_WMMA];

// No number of v_nops is enough here.
let ended_by = Vectors, mending = BY_VECTOR_MOVE in {
  let Needs = [RDNA], Lacks = [RDNA2] in
    def : Distance<Valu, [ANY_PERMUTE], FOLLOWS_EXEC, 255>;
  let Needs = [RDNA3] in
    def : Distance<Valu, [ANY_PERMUTE], FOLLOWS_EXEC, 255>;
}

let Needs = [RDNA3] in
  def : PassesAnd<[ANY_WMMA], [ANY_WMMA], READS_AS_FACTOR, 1>;

// An access to memory waits for all vector results by itself.
let ended_by = Memories, counter = VaVdst, mending = BY_WAITING in {
  let Needs = [RDNA3], Lacks = [SCALAR_FLOAT], transcendentals = 2, ended_by = Memories # [ANY_PARAMETER_LOAD] in
    def : Distance<[ANY_TRANSCENDENTAL], Vectors, READS_VGPR, 6>;
  let Needs = [RDNA3, WAVE64], Lacks = [RDNA4] in
    def : Distance<[ANY_SALU], Vectors, READS_AROUND_EXEC, 8>;
  // The load's own wait_vdst mends this too.
  let Needs = [RDNA3] in
    def : Distance<Vectors, [ANY_PARAMETER_LOAD], OVERWRITES_VGPR, 15>;
}

// On gfx1250, other vector instructions run beside a WMMA or a transcendental.
let Needs = [HIGH_VGPRS] in {
  def : PassesAnd<[ANY_WMMA], Valu, USES_VGPR, 0>;
  def : PassesAnd<[ANY_WMMA], Valu, OVERWRITES_FACTOR, 0>;
  let exempt = [ANY_TRANSCENDENTAL] in {
    def : Distance<[ANY_TRANSCENDENTAL], Vectors, READS_VGPR, 1>;
    def : Distance<[ANY_TRANSCENDENTAL], Vectors, OVERWRITES_FACTOR, 1>;
  }
}

// ---- Dependencies, which no distance ends ----

// Which of an instruction's registers a rule is about.
class Touch : Enumerated;
def : Enumeration<"Touch", "amdgpu_touch">;
foreach name = ["NO_TOUCH", "SGPRS_READ", "SGPRS_WRITTEN", // with vcc, but without m0 and exec
                "PAIRS_READ",                              // those, and the other of each aligned pair
                "MASK_READ", "VCC_WRITTEN", "OTHER_SGPRS_WRITTEN", "EXEC_READ",
                "SCALARS_READ", "SCALARS_WRITTEN",         // all, with exec where it is read or v_cmpx writes it
                "VGPRS_USED", "VGPRS_WRITTEN"] in
  def name : Touch;

// The second may not touch a register that the first has. With a *primer*, that holds only for registers which such an
// instruction has touched before the first.
class Dependency<list<HazardClass> one, Touch oneTouch, list<HazardClass> other, Touch otherTouch, int waitsFor = 0>
    : HazardRule<one, other> {
  Touch first_touch = oneTouch;
  Touch second_touch = otherTouch;
  list<HazardClass> primer = [];
  Touch primer_touch = NO_TOUCH;
  list<HazardClass> unprimed_by = [];
  bit is_ended_by_scalar_read = false; // by an SALU: of vcc if the first writes that, or else of another
  let counter = waitsFor;
  let mending = BY_WAITING;
}
def : Table<"Dependency", "amdgpu_dependency_rule">;

defvar AnyValu = Vectors # [ANY_VECTOR_NOP];

let Needs = [RDNA], Lacks = [RDNA2] in {
  let ended_by = AnyValu # [ANY_FULL_WAIT] in
    def : Dependency<[ANY_VMEM, ANY_LDS], SCALARS_READ, [ANY_SALU, ANY_SMEM], SCALARS_WRITTEN, VmVsrc>;
  let ended_by = [ANY_SALU_WITH_OPERANDS, ANY_SCALAR_WAIT], mending = BY_SCALAR_MOVE in
    def : Dependency<[ANY_SMEM], SGPRS_READ, Valu, SGPRS_WRITTEN>;
  let ended_by = [ANY_VALU_WRITING_SCALAR] in
    def : Dependency<[ANY_SALU] # Memories, EXEC_READ, Valu, SCALARS_WRITTEN, SaSdst>;
}

// GFX12's load has a wait_vm_vsrc of its own for this.
let Needs = [RDNA3], ended_by = AnyValu # [ANY_EXPORT, ANY_FULL_WAIT] in
  def : Dependency<[ANY_VMEM, ANY_LDS], VGPRS_USED, [ANY_PARAMETER_LOAD], VGPRS_WRITTEN, VmVsrc>;

let Needs = [RDNA3, WAVE64], Lacks = [RDNA4],
    primer = [ANY_MASK_READER], primer_touch = MASK_READ, unprimed_by = [ANY_VALU_READING_SCALAR] in {
  def : Dependency<[ANY_SALU], SGPRS_WRITTEN, [ANY_SALU] # Vectors, SGPRS_READ, SaSdst>;
  def : Dependency<Valu, OTHER_SGPRS_WRITTEN, [ANY_SALU] # Vectors, SGPRS_READ, VaSdst>;
  def : Dependency<Valu, VCC_WRITTEN, [ANY_SALU] # Vectors, SGPRS_READ, VaVcc>;
}

let Needs = [RDNA4], Lacks = [HIGH_VGPRS], primer = Vectors, primer_touch = PAIRS_READ,
    ended_by = [ANY_SMEM, ANY_VMEM] in {
  def : Dependency<[ANY_SALU], SGPRS_WRITTEN, [ANY_SALU] # Vectors, SGPRS_READ, SaSdst>;
  let is_ended_by_scalar_read = true in {
    def : Dependency<Valu, OTHER_SGPRS_WRITTEN, Vectors, SGPRS_READ, VaSdst>;
    def : Dependency<Valu, VCC_WRITTEN, Vectors, SGPRS_READ, VaVcc>;
  }
}
