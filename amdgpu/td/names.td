// The names that both the description and the C code use. Each Enumeration becomes one in the generated header
// amdgpu/mc/names.h, with AMDGPU_ before its members.

class Enumerated<string name = NAME> {
  string Enumerator = name;
}

// Its members are the records of that class, in the order of their definitions. `count` names one more, after the
// last. Flags are powers of two.
class Enumeration<string members, string type, string count = "", bit areFlags = false, int first = 0> {
  string Members = members;
  string Type = type;
  string Count = count;
  bit AreFlags = areFlags;
  int First = first;
}

// The records of a class as an array of that type, with "s" after its name, and a "_count". Each field in lower case
// is a member: a record stands for its enumerator, and a list for a set with a bit for each. Needs and Lacks become
// `properties`.
class Table<string members, string type> {
  string Members = members;
  string Type = type;
}

// ---- Fields ----

// The names are the ISA manuals', except that one name serves all formats: SSRC0 and VSRC1 are SRC0 and SRC1.
class Field : Enumerated;
def : Enumeration<"Field", "amdgpu_field", "FIELD_COUNT">;
foreach name = [
    "NO_FIELD", "OP",
    "LITERAL", // a constant that is always the extra word, as in v_fmaak_f32
    "VDST",    // also the scalar result of v_readlane_b32 and v_s_exp_f32
    "SDST",    // also a comparison's result, a carry out, and the register that SOPK reads
    "SRC0", "SRC1",
    "SRC2",         // also a carry in; EXP's sources are SRC0 to SRC3
    "SRC3", "SRC4", // the scales of a matrix multiplication; SRC3 is also a dual select's mask
    "SIMM16",

    // Bit N is for source N. In OP_SEL, bit 3 is for the result. VOP3P's neg_lo is NEG.
    "NEG", "NEG_HI", "ABS", "SEXT", "OP_SEL", "OP_SEL_HI",
    "CLAMP", "OMOD", "BITOP3",
    "BYTE_SEL", "SRC_BYTE_SEL", "INDEX_KEY", // these share the bits of OP_SEL

    "DST_SEL", "DST_UNUSED", "SRC0_SEL", "SRC1_SEL", "DPP_CTRL", "DPP8_LANES", "ROW_MASK", "BANK_MASK", "BOUND_CTRL",
    "FI", // 0 or 1, in DPP8 too
    "CBSZ", "ABID", "BLGP", // the first and the last are also the formats of WMMA's matrices
    "A_SCALE", "B_SCALE", "A_SCALE_FORMAT", "B_SCALE_FORMAT", "A_REUSE", "B_REUSE", "SCALE_SEL",
    "OP_Y", "VDST_Y", "SRC0_Y", "SRC1_Y", "SRC2_Y", "SRC3_Y", // the second half of VOPD

    "ATTR", // four times the attribute, plus the channel
    "HIGH", "WAIT_EXP", "WAIT_VDST", "WAIT_VSRC",

    "SDATA", "SBASE", "SOFFSET",
    "VADDR", // an image's further addresses are set through amdgpu_set_addresses
    "SADDR",
    "VDATA", // in buffer and image instructions also the result; DS's DATA0
    "VDATA1", "SRSRC", "SSAMP", "OFFSET", "OFFSET0", "OFFSET1", "GDS", "LDS", "OFFEN", "IDXEN", "ADDR64",
    "SVE", // scratch has a VADDR; setting that operand sets it
    "FORMAT",
    "GLC", "SLC", "DLC", "SCC", // on CDNA3, GLC is sc0, SLC is nt, and SCC is sc1
    "TH", "SCOPE", "NV", "SCALE_OFFSET",
    "TFE", "LWE", "DMASK", "DIM", "UNORM", "DA", "R128", "A16", "D16", "NSA",

    "TARGET",
    "ENABLE", // which of EXP's sources are not `off`; setting those operands sets it
    "DONE", "COMPR", "VM", "ROW_EN"] in
  def name : Field;

// What tells apart the opcodes of one mnemonic.
class Variant : Enumerated;
def : Enumeration<"Variant", "amdgpu_variant">;
foreach name = [
    "PLAIN", "E32",
    "E64", // also what exists only as VOP3 or VOP3P
    "SDWA", "DPP", "DPP8", "E64_DPP", "E64_DPP8", "DUAL_X", "DUAL_Y",
    "RETURNING",   // an atomic that gives the old value; in FLAT, GLOBAL and MUBUF
    "TO_LDS",      // a load with `lds`
    "SGPR_OFFSET", // SMEM; PLAIN has a constant offset
    "BOTH_OFFSETS",
    "LONG_OFFSET" // GFX7's, in a second word
    ] in
  def name : Variant;

// ---- Operands ----

class Kind : Enumerated;
def : Enumeration<"Kind", "amdgpu_operand_kind">;
def VALUE : Kind;     // a register or a constant, as far as its accepts allow
def VCC : Kind;       // written but not encoded
def NUMBER : Kind;    // in some notation; with TAKES_NEG it may be negative, and with TAKES_OFF it may be left out
def BRANCH : Kind;    // a signed count of words from the next instruction
def ADDRESSES : Kind; // an image's

// How an operand reads a constant.
class Reading<string name> : Enumerated<name>;
def : Enumeration<"Reading", "amdgpu_type">;
foreach name = [
    "B32", "F32", "B64",
    "I64", // its literal is extended by its sign, and that of B64 with zeros
    "F64", "B16", "F16", "BF16", "V2B16", "V2F16", "V2BF16", "V2F32",
    "F16_AS_BITS", // a half whose bits, written as an integer, stay a literal
    "V2F16_SPLAT", // an inline constant fills both halves
    "V2F16_LITERAL" // no constant is inline
    ] in
  def : Reading<name>;

// A width is a number of dwords, or one of these, which say where it comes from.
defvar MostDwords = 32;
class VariableWidth<string name> : Enumerated<name>;
def : Enumeration<"VariableWidth", "amdgpu_width", first = MostDwords>;
defvar Widths = [
    "MOST_DWORDS",
    "LANE_MASK", // one dword in wave32, two in wave64
    "BUFFER_ADDRESS", "GLOBAL_ADDRESS", "IMAGE_DATA",
    "MATRIX_A", // by the format in CBSZ
    "MATRIX_B"  // by the format in BLGP
];
foreach name = Widths in
  def : VariableWidth<name>;
class WidthNamed<string name> {
  int N = !add(MostDwords, !head(!filter(i, !range(Widths), !eq(Widths[i], name))));
}
defvar LaneMask = WidthNamed<"LANE_MASK">.N;
defvar BufferAddress = WidthNamed<"BUFFER_ADDRESS">.N;
defvar GlobalAddress = WidthNamed<"GLOBAL_ADDRESS">.N;
defvar ImageData = WidthNamed<"IMAGE_DATA">.N;
defvar MatrixA = WidthNamed<"MATRIX_A">.N;
defvar MatrixB = WidthNamed<"MATRIX_B">.N;

class Accept : Enumerated;
def : Enumeration<"Accept", "amdgpu_accept", areFlags = true>;
foreach name = [
    "TAKES_SGPR", "TAKES_VGPR", "TAKES_AGPR", "TAKES_INLINE", "TAKES_LITERAL", "TAKES_OFF",
    "TAKES_STATUS", // src_scc, src_shared_base and the like
    "TAKES_NEG", "TAKES_ABS", "TAKES_SEXT",
    "TAKES_HALF", // with true16, half of a VGPR
    "TAKES_NO_M0", "TAKES_NO_EXEC", "TAKES_NO_NULL",
    "TAKES_ONLY_M0", "TAKES_ONLY_NULL", // of all registers
    "TAKES_LDS_DIRECT", "IS_WRITTEN", "GROWS_WITH_TFE",
    "IS_EVEN_ON_CDNA2", // as tuples are, where a GPU has EVEN_TUPLES
    "IS_UNALIGNED",     // even there
    "IS_VCC_OR_MARKED"  // SDWA's mask: 0 stands for vcc, and any other register has one more bit
    ] in
  def name : Accept;

// ---- Numbers and modifiers ----

// What an operand's number means: a Type or a Notation.
class Meaning : Enumerated;

// How a number is written. The first ones are regular; each of the rest has code of its own.
class Notation : Meaning;
def : Enumeration<"Notation", "amdgpu_notation", "NOTATION_COUNT">;
foreach name = [
    "FLAG",          // glc
    "DECIMAL",       // offset:12
    "HEX",           // dmask:0xf
    "BIT_LIST",      // op_sel:[0,1]
    "WORD",          // dst_sel:BYTE_0
    "SMALL_DECIMAL", // in decimal if it could be an inline constant
    "TRUTH_TABLE",   // in decimal up to 10
    "OUTPUT_MODIFIER", "BOUND_CONTROL", "DPP_CONTROL", "DPP8_CONTROL", "SWIZZLE", "BUFFER_FORMAT", "TEMPORAL_HINT",
    "DIMENSION", "HWREG", "MESSAGE", "WAIT_COUNTS", "DEPENDENCY_COUNTS", "ALU_DELAY", "INDEX_MODE", "EXPORT_TARGET",
    "ATTRIBUTE", "PARAMETER"] in
  def name : Notation;

class ModifierFlag : Enumerated;
def : Enumeration<"ModifierFlag", "amdgpu_modifier_flag", areFlags = true>;
def IS_REQUIRED : ModifierFlag;
def IS_ALWAYS_SHOWN : ModifierFlag;
def IS_UNORDERED : ModifierFlag;     // it may come anywhere after another such
def ENDS_WITH_RESULT : ModifierFlag; // the last item of a list of bits is bit 3
def IS_FOR_TRUE16 : ModifierFlag;
def IS_EXACT : ModifierFlag; // a list of bits can't set any past its count

// The sets of names for numbers.
class WordSet : Enumerated;
def : Enumeration<"WordSet", "amdgpu_word_set", "WORD_SET_COUNT">;
foreach name = [
    "NO_WORDS", "SELECTIONS", "UNUSED_BITS", "SCOPES", "LOAD_HINTS", "STORE_HINTS", "ATOMIC_HINTS", "DIMENSIONS",
    "DATA_FORMATS", "NUMBER_FORMATS", "UNIFIED_FORMATS", "HARDWARE_REGISTERS", "MESSAGES", "GS_OPERATIONS",
    "SYSTEM_OPERATIONS", "DEPENDENCIES", "SKIPS", "INDEXED_OPERANDS", "EXPORT_TARGETS", "PARAMETERS", "DPP_CONTROLS",
    "REGISTERS", "MATRIX_FORMATS", "MATRIX_SCALES", "SCALE_FORMATS"] in
  def name : WordSet;
