// The vocabulary in which a target says which instruction does an operation or an intrinsic. A pattern stands beside
// its instruction. `mclower-tblgen` turns them into the tables of select/patterns.h.

// The type of a value in one register. A pointer is the integer that is as wide.
class ValueType<string enumerator> {
  string Enumerator = enumerator;
}

def AnyType : ValueType<"IR_NOT_SIMPLE">;

foreach name = ["i1", "i16", "i32", "i64", "f16", "bf16", "f32", "f64", "v2f16", "v2bf16", "v2i16", "v4i8"] in
  def name : ValueType<"IR_"#!toupper(name)>;

// A flag of the value, or something that the options or the function's attributes say.
class Fact<string enumerator> {
  string Enumerator = enumerator;
}

def MayContract : Fact<"IR_ALLOW_CONTRACTION">;
def MayApproximate : Fact<"IR_APPROXIMATE">;
def NoSignedWrap : Fact<"IR_NO_SIGNED_WRAP">;
def Flushes : Fact<"SELECT_FLUSHES">;

foreach name = ["APPROXIMATE_DIVISION", "DIVISION_WITHIN_2_ULP", "APPROXIMATE_SQRT", "APPROXIMATE_LOG2"] in
  def name : Fact<"SELECT_"#name>;

// A source that the selector works out.
class Computed<string enumerator, int value = 0, int otherwise = 0> {
  string Enumerator = enumerator;
  int Value = value;
  int Otherwise = otherwise;
}

// `value` if the operation is on floats of 32 bits and the function may take their subnormals for zero.
class IfFlushing<int value, int otherwise> : Computed<"SELECT_IF_FLUSHING", value, otherwise>;

// The output's version, or `otherwise` if that is open.
class OutputVersion<int otherwise> : Computed<"SELECT_VERSION", 0, otherwise>;

// An operand of this class has a value in every pattern that doesn't mention it.
class HasDefault<Computed value> {
  Computed Default = value;
}

// `arguments` has an item for each argument, once vectors that take several registers have been taken apart. One with a
// name becomes the source of that name; an integer without one must be the argument's value; any other is left out. If
// it is empty, the arguments are the sources that remain, in order. `fixed` gives sources by name as integers or
// as Computed. Patterns are tried in the order of their definitions.
class Pattern<string opcode, dag arguments, dag fixed> {
  Instruction Instruction = !cast<Instruction>(opcode);
  dag Arguments = arguments;
  dag Fixed = fixed;
  ValueType Result = AnyType;
  ValueType First = AnyType; // of the first argument
  int Space = -1;            // which that must point into, if it isn't -1
  list<Fact> Needs = [];
  bit HasEffects = false;
  bit TakesRegisters = false; // a constant or a symbol goes into one wherever the instruction allows that
  int Limit = 0;              // the result is below this, unless it is 0
  // For a test of a generic pointer: the address spaces in which the answer is known.
  list<int> TrueIn = [];
  list<int> FalseIn = [];
}

// `op` is an enumerator of ir/op.h without its prefix.
class Operation<string opcode, string op, ValueType result, ValueType first = result, dag fixed = (ins),
                dag arguments = (ins)> : Pattern<opcode, arguments, fixed> {
  string Op = op;
  let Result = result;
  let First = first;
}

// `name` has neither the target's prefix nor the types of an overload. It stays where it is, and may touch any memory.
class Intrinsic<string opcode, string name, dag arguments = (ins), dag fixed = (ins)>
    : Pattern<opcode, arguments, fixed> {
  string Name = name;
  let HasEffects = true;
}

// One whose result depends on its arguments alone.
class Pure<string opcode, string name, dag fixed = (ins), ValueType first = AnyType, dag arguments = (ins)>
    : Intrinsic<opcode, name, arguments, fixed> {
  let First = first;
  let HasEffects = false;
}
