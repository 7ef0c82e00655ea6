// The vocabulary of the description, as `mclower-tblgen --encodings` reads it. amdgpu/mc/tables.h has the tables that
// come of it.

include "amdgpu/td/names.td"
include "amdgpu/td/generations.td"
include "amdgpu/td/effects.td"
include "amdgpu/td/mir/quirks.td"

// ---- GPUs ----

// One with an option can be turned on and off by --features.
class Feature<string option = ""> : Enumerated {
  string Option = option;
}
def : Enumeration<"Feature", "amdgpu_feature", "FEATURE_COUNT">;

// It also derives from one of the families in gpus.td. Each field in lower case is a member of amdgpu_gpu.
class Gpu<string own, list<int> version, int elfMachine, list<Feature> more = [], string others = "",
          bit isGeneric = false> {
  string name = own;
  string other_names = others;
  int major = version[0];
  int minor = version[1];
  int stepping = version[2];
  int elf_machine = elfMachine;    // EF_AMDGPU_MACH_*
  int generic_version = isGeneric; // 0 unless it stands for a family, as gfx11-generic does

  list<Feature> OfFamily = [];
  list<Feature> Features = OfFamily # more;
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

// A field that a generation lacks, but that MIR has an operand for all the same. It must be 0.
class Absent<Field what> : Place<what, []>;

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
  list<Trait> Traits = format.Traits # traits;
}

// The forms of an instruction on all generations, in the order in which the assembler tries them, and what all
// instructions of that shape have.
class Shape<list<Form> forms> {
  list<Form> Forms = forms;
  list<Trait> Traits = [];
  list<Queue> Joins = [];
  list<Quirk> Quirks = [];
}

// ---- Instructions ----

class Alias<string name, int since = 0> {
  string Name = name;
  int Since = since;
}

// `numbers` has the opcode on each generation. Where a generation renames it, the earlier names stay as aliases.
// A feature in `needs` counts only on the generations in which some GPU has it.
class Inst<ByGeneration numbers, Shape shape, string gfx10 = "", string gfx11 = "", string gfx12 = "",
           string gfx1250 = "",
           list<Trait> traits = [], list<Feature> needs = [], list<Feature> lacks = [], list<Alias> aliases = [],
           string name = "", Role role = NO_ROLE, list<Quirk> quirks = [], string mir = "">
    : Conditional<needs, lacks> {
  list<string> Names = [!if(!empty(name), NAME, name), "", "", gfx10, gfx11, gfx12, gfx1250];
  list<Alias> Aliases = aliases;
  int Since = 0; // these two are for a `let` around many rows
  int Until = !size(Generations);
  list<int> Numbers = !foreach(g, Generations, !if(!and(!ge(g, Since), !le(g, Until)), numbers.N[g], _));
  list<Form> Forms = shape.Forms;

  list<Trait> Implicit = []; // more traits, for a `let` around many rows
  string HalfOf = "";        // the stem of MIR's opcode for both it and its twin for the other half of a register
  list<Trait> Traits = shape.Traits # Implicit # traits # !if(!empty(HalfOf), []<Trait>, [HAS_TWIN]);
  Role Plays = role;
  list<Unit> Runs = []; // one, or none to leave it to the format; and likewise:
  list<Queue> Joins = shape.Joins;
  int Passes = 0; // of a matrix multiplication, each of four cycles

  list<Quirk> Quirks = shape.Quirks # quirks;
  string Mir = mir;   // the stem of its opcodes in MIR, if that isn't its first mnemonic
}

// A name for a number. The first for a value is the one that is printed.
class Word<WordSet set, string text, int value, list<int> generations = Generations, list<Feature> needs = []>
    : Conditional<needs, []> {
  WordSet Set = set;
  string Text = text;
  int Value = value;
  list<int> On = generations;
}
