// The operands that many instruction families share.

// nvptx/tables.h has an enumerator for each.
class TargetRole<string name> : Role<"NVPTX_ROLE_"#name>;
class TargetFormat<string name> : Format<"NVPTX_FORMAT_"#name>;

def AddressFormat : TargetFormat<"ADDRESS">; // base+offset, or the base alone when the offset is 0
def Hex32Format : TargetFormat<"HEX_32">;    // 0x3340U

// A value of one width. llc puts constants where the opcode's name says register and registers where it says
// immediate, and PTX takes both, so B32 and I32 differ only in what they tell the reader. A result is a register.
class Value<string what, int width> : Operand<what> {
  let Widths = [width];
  let TakesInteger = true;
  let Min = !if(!ge(width, 64), MinInt64, !sub(0, !shl(1, !sub(width, 1))));
  let Max = !if(!ge(width, 64), MaxInt64, !sub(!shl(1, width), 1));
  let FloatBits = !if(!eq(width, 1), 0, width);
}

foreach width = [1, 16, 32, 64] in {
  def B#width : Value<"a b"#width#" register", width>;
  def I#width : Value<"a "#width#"-bit integer", width>;
}

// The .s and .u types take no float constant.
class IntegerOnly<string what, int width> : Value<what, width> {
  let FloatBits = 0;
}

// A place where ptxas takes no constant.
class RegisterOnly<int width> : Operand<"a b"#width#" register"> {
  let Widths = [width];
}

def B128 : RegisterOnly<128>;

// A 32-bit value that ptxas holds to a range when it is a constant.
class Bounded<string what, int min, int max, int step = 1> : Constant<what, min, max, step> {
  let Widths = [32];
}

class Float<int width> : Operand<"a "#width#"-bit float constant"> {
  let Widths = [width];
  let FloatBits = width;
}

def F16 : Float<16>; // half or bfloat
def F32 : Float<32>;
def F64 : Float<64>;

def Base : Operand<"an address: a register, a symbol or an integer"> {
  let Widths = [32, 64];
  let TakesInteger = true;
  let TakesSymbol = true;
}

def Offset : Constant<"a 32-bit offset", MinInt32, MaxInt32>;

// Two operands in MIR. The syntax supplies the brackets: "[$address]".
def Address : Operand<"an address"> {
  let Parts = [Base, Offset];
  let Format = AddressFormat;
}

// The _I and _R forms of an opcode both take every kind of handle.
class AnyImageHandle : Operand<"an image handle: a symbol, an index into imageHandles or a b64 register"> {
  let Widths = [64];
  let TakesInteger = true;
  let TakesSymbol = true;
  let IsImageHandle = true;
}

def ImageHandle : AnyImageHandle;

// A mode's value that PTX spells with a dot before its name.
class Qualifier<int value, string name, list<Requirement> requires = []> : Choice<value, name, "."#name, requires>;

// A mode's value that prints as itself.
class NumberChoice<int value, list<Requirement> requires = []> : Choice<value, ""#value, ""#value, requires>;

// `count` operands named NAME0, NAME1, ..., and the syntax that lists them.
class Series<string name, int count, Operand kind> {
  list<string> Names = !foreach(i, !range(count), name#i);
  dag Ins = !dag(ins, !listsplat(kind, count), Names);
  dag Outs = !dag(outs, !listsplat(kind, count), Names);
  string List = !interleave(!foreach(n, Names, "$"#n), ", ");
  string Vector = "{"#List#"}";
}
