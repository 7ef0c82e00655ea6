// The vocabulary of the description, as `mclower-tblgen --encodings` reads it. amdgpu/mc/tables.h has the tables that
// come of it.

include "amdgpu/td/generations.td"

// ---- Names that C knows too ----

class Enumerated {
  string Enumerator = NAME; // after AMDGPU_
}

class Field : Enumerated;
foreach name = [
    "NO_FIELD", "OP", "LITERAL", "VDST", "SDST", "SRC0", "SRC1", "SRC2", "SRC3", "SRC4", "SIMM16", "NEG", "NEG_HI",
    "ABS", "SEXT", "OP_SEL", "OP_SEL_HI", "CLAMP", "OMOD", "BYTE_SEL", "SRC_BYTE_SEL", "INDEX_KEY", "BITOP3", "DST_SEL",
    "DST_UNUSED", "SRC0_SEL", "SRC1_SEL", "DPP_CTRL", "DPP8_LANES", "ROW_MASK", "BANK_MASK", "BOUND_CTRL", "FI", "CBSZ",
    "ABID", "BLGP", "OP_Y", "VDST_Y", "SRC0_Y", "SRC1_Y", "ATTR", "HIGH", "WAIT_EXP", "WAIT_VDST", "WAIT_VSRC", "SDATA",
    "SBASE", "SOFFSET", "VADDR", "SADDR", "VDATA", "VDATA1", "SRSRC", "SSAMP", "OFFSET", "OFFSET0", "OFFSET1", "GDS",
    "LDS", "OFFEN", "IDXEN", "SVE", "FORMAT", "GLC", "SLC", "DLC", "SCC", "TH", "SCOPE", "TFE", "LWE", "DMASK", "DIM",
    "UNORM", "DA", "R128", "A16", "D16", "NSA", "TARGET", "ENABLE", "DONE", "COMPR", "VM", "ROW_EN"] in
  def name : Field;

class Format : Enumerated;
foreach name = [
    "SOP1", "SOP2", "SOPK", "SOPC", "SOPP", "SMEM", "VOP1", "VOP2", "VOPC", "VOP3", "VOP3P", "MFMA", "WMMA", "VOPD",
    "VINTRP", "VINTERP", "LDSDIR", "DS", "FLAT", "GLOBAL", "SCRATCH", "MUBUF", "MTBUF", "MIMG", "EXP"] in
  def name : Format;

class Variant : Enumerated;
foreach name = [
    "PLAIN", "E32", "E64", "SDWA", "DPP", "DPP8", "E64_DPP", "E64_DPP8", "DUAL_X", "DUAL_Y", "RETURNING", "TO_LDS",
    "SGPR_OFFSET", "BOTH_OFFSETS"] in
  def name : Variant;

class Kind : Enumerated;
foreach name = ["VALUE", "VCC", "NUMBER", "BRANCH", "ADDRESSES"] in
  def name : Kind;

class Accept : Enumerated;
foreach name = [
    "TAKES_SGPR", "TAKES_VGPR", "TAKES_AGPR", "TAKES_INLINE", "TAKES_LITERAL", "TAKES_OFF", "TAKES_STATUS", "TAKES_NEG",
    "TAKES_ABS", "TAKES_SEXT", "TAKES_HALF", "TAKES_NO_M0", "TAKES_NO_EXEC", "TAKES_NO_NULL", "TAKES_ONLY_M0",
    "TAKES_ONLY_NULL", "TAKES_LDS_DIRECT", "IS_WRITTEN", "GROWS_WITH_TFE", "IS_EVEN_ON_CDNA2", "IS_UNALIGNED",
    "IS_VCC_OR_MARKED"] in
  def name : Accept;

// What an operand's number means: a Type or a Notation.
class Meaning : Enumerated;

class Notation : Meaning;
foreach name = [
    "FLAG", "DECIMAL", "HEX", "BIT_LIST", "WORD", "SMALL_DECIMAL", "TRUTH_TABLE", "OUTPUT_MODIFIER", "BOUND_CONTROL",
    "DPP_CONTROL", "DPP8_CONTROL", "SWIZZLE", "BUFFER_FORMAT", "TEMPORAL_HINT", "DIMENSION", "HWREG", "MESSAGE",
    "WAIT_COUNTS", "DEPENDENCY_COUNTS", "ALU_DELAY", "INDEX_MODE", "EXPORT_TARGET", "ATTRIBUTE", "PARAMETER"] in
  def name : Notation;

class ModifierFlag : Enumerated;
foreach name = ["IS_REQUIRED", "IS_ALWAYS_SHOWN", "IS_UNORDERED", "ENDS_WITH_RESULT", "IS_FOR_TRUE16", "IS_EXACT"] in
  def name : ModifierFlag;

class Trait : Enumerated;
foreach name = [
    "HIDES_SUFFIX", "ACCUMULATES", "READS_VCC", "READS_M0", "NARROW_BUS", "IS_REVERSED", "IS_LOAD",
    "IS_STORE", "IS_ATOMIC", "IS_GATHER", "NEEDS_MSAA", "HAS_COORDINATES", "HAS_LOD", "HAS_OFFSET", "HAS_BIAS",
    "HAS_COMPARE", "HAS_GRADIENTS", "HAS_G16", "IS_RAY", "HAS_WIDE_NODE", "HAS_INSTANCE_MASK", "HAS_TWO_NODES",
    "HAS_PAIRED_DATA", "SELECTS_LANE", "NEEDS_OWN_NAME", "MAY_LEAVE", "ALWAYS_BRANCHES"] in
  def name : Trait;

class WordSet : Enumerated;
foreach name = [
    "NO_WORDS", "SELECTIONS", "UNUSED_BITS", "SCOPES", "LOAD_HINTS", "STORE_HINTS", "ATOMIC_HINTS", "DIMENSIONS",
    "DATA_FORMATS", "NUMBER_FORMATS", "UNIFIED_FORMATS", "HARDWARE_REGISTERS", "MESSAGES", "GS_OPERATIONS",
    "SYSTEM_OPERATIONS", "DEPENDENCIES", "SKIPS", "INDEXED_OPERANDS", "EXPORT_TARGETS", "PARAMETERS", "DPP_CONTROLS"] in
  def name : WordSet;

// ---- GPUs ----

// One with an option can be turned on and off by --features.
class Feature<string option = ""> : Enumerated {
  string Option = option;
}

class Gpu<string name, list<int> version, int elfMachine, list<Feature> features, bit isGeneric = false> {
  string Name = name;
  int Generation = !sub(version[0], 9);
  list<int> Version = version;
  int ElfMachine = elfMachine;
  list<Feature> Features = features;
  int GenericVersion = isGeneric;
}

// ---- Encodings ----

// `width` bits of a value, from bit `shift` up, go at `position` in the instruction, within one word.
class Piece<int position, int width, int shift = 0, bit isInverted = false> {
  int Position = position;
  int Width = width;
  int Shift = shift;
  bit IsInverted = isInverted;
}

// `implied` has the bits that are set in every value, and so are not stored.
class Place<Field what, list<Piece> pieces, int implied = 0, bit isSigned = false> {
  Field What = what;
  list<Piece> Pieces = pieces;
  int Implied = implied;
  bit IsSigned = isSigned;
}

class At<Field what, int position, int width = 1, int shift = 0> : Place<what, [Piece<position, width, shift>]>;
class SignedAt<Field what, int position, int width> : Place<what, [Piece<position, width>], isSigned = true>;

// A field that holds only vector registers. The bit at `acc`, if there is one, selects an AGPR.
class VgprAt<Field what, int position, int acc = -1>
    : Place<what, [Piece<position, 8>] # !if(!lt(acc, 0), []<Piece>, [Piece<acc, 1, 9>]), implied = 0x100>;

// `fixed` gives each word with all fields 0. `mask` has the bits of the first one that identify the encoding.
class Encoding<int generation, int mask, list<int> fixed, list<Place> places> {
  int Generation = generation;
  int Mask = mask;
  list<int> Fixed = fixed;
  list<Place> Places = places;
}

// ---- Forms ----

// A width is a number of dwords, or one of these, in the order of amdgpu_width.
defvar LaneMask = 33;
defvar BufferAddress = 34;
defvar GlobalAddress = 35;
defvar ImageData = 36;
defvar MatrixA = 37;
defvar MatrixB = 38;

class Operand<Kind kind, Field what, Meaning meaning, int width, list<Accept> accepts> {
  Kind Sort = kind;
  Field What = what;
  Meaning Means = meaning;
  int Width = width;
  list<Accept> Accepts = accepts;
}

// `initial` is its value when it is left out. For a list of `count` bits, `most` has those that may be set.
class Modifier<string name, Field what, Notation notation, int most, int least = 0, int initial = 0,
               list<ModifierFlag> flags = [], int count = 0, WordSet words = NO_WORDS> {
  string Name = name;
  Field What = what;
  Notation Means = notation;
  int Most = most;
  int Least = least;
  int Initial = initial;
  list<ModifierFlag> Flags = flags;
  int Count = count;
  WordSet Words = words;
}

// A field with one value.
class Preset<Field what, int value> {
  Field What = what;
  int Value = value;
}

class Conditional<list<Feature> needs, list<Feature> lacks> {
  list<Feature> Needs = needs;
  list<Feature> Lacks = lacks;
}

// `base` is added to the instruction's number, as for VOP2 in the VOP3 encoding.
class Form<Encoding encoding, Format format, list<Operand> operands, list<Modifier> modifiers = [],
           Variant variant = PLAIN, list<Preset> presets = [], int base = 0, list<Trait> traits = [],
           list<Feature> needs = [], list<Feature> lacks = []> : Conditional<needs, lacks> {
  Encoding Encodes = encoding;
  Format Family = format;
  Variant Version = variant;
  list<Operand> Operands = operands;
  list<Modifier> Modifiers = modifiers;
  list<Preset> Presets = presets;
  int Base = base;
  list<Trait> Traits = traits;
}

// The forms of an instruction on all generations, in the order in which the assembler tries them.
class Shape<list<Form> forms> {
  list<Form> Forms = forms;
}

// ---- Instructions ----

class Alias<string name, int since = GFX9> {
  string Name = name;
  int Since = since;
}

// `numbers` has the opcode on each generation. Where a generation renames it, the earlier names stay as aliases.
// A feature in `needs` counts only on the generations in which some GPU has it.
class Inst<ByGeneration numbers, Shape shape, string gfx10 = "", string gfx11 = "", string gfx12 = "",
           list<Trait> traits = [], list<Feature> needs = [], list<Feature> lacks = [], list<Alias> aliases = [],
           string name = ""> : Conditional<needs, lacks> {
  list<string> Names = [!if(!empty(name), NAME, name), gfx10, gfx11, gfx12];
  list<int> Numbers = numbers.N;
  list<Form> Forms = shape.Forms;
  list<Trait> Traits = traits;
  list<Alias> Aliases = aliases;
}

// A name for a number. The first for a value is the one that is printed.
class Word<WordSet set, string text, int value, list<int> generations = Generations, list<Feature> needs = []>
    : Conditional<needs, []> {
  WordSet Set = set;
  string Text = text;
  int Value = value;
  list<int> On = generations;
}
