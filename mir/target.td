// The vocabulary in which a target describes its processors, registers and instructions.
// `mclower-tblgen` turns the records made from these classes into the tables of mir/tables.h and mc/tables.h.

//===-- Where things exist --===//

// A processor goes by its record's name. A version is that of the output format: for PTX, 78 stands for 7.8.
class Processor<int number, int lowestVersion> {
  int Number = number;
  int LowestVersion = lowestVersion;
}

defvar LastVersion = 255; // a version is kept in a byte

class Availability<list<Processor> processors, int lowestVersion = 0, int highestVersion = LastVersion> {
  list<Processor> Processors = processors;
  int LowestVersion = lowestVersion;
  int HighestVersion = highestVersion;
}

// Met where any one of its availabilities is. A list of requirements is met where all of them are.
class Requirement<list<Availability> anyOf> {
  list<Availability> AnyOf = anyOf;
  string Reason = "";
}

// Met nowhere. The reason is a clause that follows "... is not valid: " in an error.
class Never<string reason> : Requirement<[]> {
  let Reason = reason;
}

//===-- Operands --===//

defvar MinInt32 = -2147483648;
defvar MaxInt32 = 0x7FFFFFFF;
defvar MaxUInt32 = 0xFFFFFFFF;
defvar MinInt64 = 0x8000000000000000;
defvar MaxInt64 = 0x7FFFFFFFFFFFFFFF;

// How a value is written. Registers, symbols and blocks look the same in every format.
class Format<string enumerator> {
  string Enumerator = enumerator;
}

def PlainFormat : Format<"MC_FORMAT_PLAIN">; // signed decimal; a float as its exact bits

// One value of a mode's field, or with `Last` a run of them. The checker holds it to `Requires`; it prints as `Text`
// even where that fails.
class Choice<int value, string name, string text, list<Requirement> requires = []> {
  int Value = value; // as it stands in the operand, not shifted down
  int Last = value;
  string Name = name; // for people: in errors and in the list of opcodes
  string Text = text;
  list<Requirement> Requires = requires;
}

// The bits of a mode that `Mask` selects. A value that no choice covers is always an error.
class Field<string name, list<Choice> choices, int mask = -1> {
  string Name = name;
  list<Choice> Choices = choices;
  int Mask = mask;
}

// What may stand in one place of an instruction.
class Operand<string what> {
  string What = what;          // completes "expected ..." in an error
  list<int> Widths = [];       // the widths of the registers it takes
  bit TakesInteger = false;
  int Min = MinInt64;
  int Max = MaxInt64;
  int Step = 1;                // an integer is a multiple of this
  int FloatBits = 0;           // the width of the float constants it takes, if any
  bit TakesSymbol = false;     // a global, a parameter or a stack object
  bit TakesBlock = false;
  bit TakesNoRegister = false; // $noreg
  bit IsImageHandle = false;   // an integer here is an index into the function's imageHandles
  list<Field> Fields = [];
  Format Format = PlainFormat;
  list<Operand> Parts = [];    // if any, it stands for these operands in a row, and its format prints them all
}

// An integer that must be known at compile time.
class Constant<string what, int min = MinInt64, int max = MaxInt64, int step = 1> : Operand<what> {
  let TakesInteger = true;
  let Min = min;
  let Max = max;
  let Step = step;
}

class SymbolOnly<string what> : Operand<what> {
  let TakesSymbol = true;
}

// An immediate that selects words of the syntax. Bits outside all its fields must be zero.
class Mode<string what, list<Field> fields> : Operand<what> {
  let TakesInteger = true;
  let Fields = fields;
}

// A mode that is one field.
class Enumeration<string what, list<Choice> choices> : Mode<what, [Field<"", choices>]>;

def Block : Operand<"a block"> {
  let TakesBlock = true;
}

//===-- Registers --===//

// A class fits every operand that takes its width.
class RegisterClass<string name, int width, list<string> aliases = []> {
  string Name = name;
  int Width = width;
  list<string> Aliases = aliases;
}

class PhysicalRegister<string name, int width, string syntax> {
  string Name = name;
  int Width = width;
  string Syntax = syntax;
}

//===-- Instructions --===//

// Holds when the operand of that name is an integer and, masked, is one of the values.
class Is<string operand, list<int> values, int mask = -1> {
  string Operand = operand;
  list<int> Values = values;
  int Mask = mask;
  bit Negated = false;
}

// Holds when the operand is an integer and, masked, is none of the values.
class IsNot<string operand, list<int> values, int mask = -1> : Is<operand, values, mask> {
  let Negated = true;
}

// A requirement that applies only when all the conditions hold. It ties operands to each other.
class Rule<list<Is> when, Requirement requires> {
  list<Is> When = when;
  Requirement Requires = requires;
}

// What an instruction means to the code that analyses or rewrites functions. Most have no role.
class Role<string enumerator> {
  string Enumerator = enumerator;
}

def NoRole : Role<"MIR_ROLE_NONE">;

def outs;
def ins;

// The record's name is the opcode's name in MIR. In the syntax, `$x` or `${x}` prints the operand x, `${x:f}` the
// field f of a mode, and `$$` a dollar sign; everything else, braces included, prints as it stands. An operand that
// the syntax doesn't mention prints nothing. The writer adds a tab before and a newline after.
class Instruction<dag results, dag sources, string syntax, list<Requirement> requires = []> {
  dag Results = results;
  dag Sources = sources;
  string Syntax = syntax;
  list<Requirement> Requires = requires;
  list<Rule> Rules = [];
  list<string> Aliases = [];
  Role Role = NoRole;
  bit IsTerminator = false; // belongs to the run of branches that ends a block
  bit IsBarrier = false;    // control never reaches the next instruction
  bit IsVariadic = false;   // any operands may follow the listed ones
}

// One more name for an instruction.
class Alias<string name, Instruction instruction> {
  string Name = name;
  Instruction Instruction = instruction;
}
