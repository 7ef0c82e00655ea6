// A target that uses each part of the vocabulary once or twice.

include "mir/target.td"

def old : Processor<10, 1>;
def middle : Processor<20, 2>;
def new : Processor<30, 3>;

def Early : Requirement<[Availability<[old, middle], 1, 4>, Availability<[middle], 3, 8>]>;
def Late : Requirement<[Availability<[middle, new], 5>]>;

def Narrow : RegisterClass<"narrow", 16, ["short"]>;
def Wide : RegisterClass<"wide", 32> {
  string Prefix = "%w";
  string Type = ".wide";
}
def AlsoWide : RegisterClass<"float", 32>;

def SP : PhysicalRegister<"sp", 32, "%SP">;

class Word : Operand<"a word"> {
  let Widths = [32];
  let FloatBits = 32;
  let TakesSymbol = true;
}

def Word : Word;
def SameWord : Word;
def Offset : Constant<"an offset", -8, 8, 4>;

def Address : Operand<"an address"> {
  let Parts = [Word, Offset];
  let Format = Format<"TOY_FORMAT_ADDRESS">;
}

def Style : Mode<"a style", [
  Field<"round", [Choice<0, "near", "">, Choice<1, "up", ".up", [Late]>], 1>,
  Field<"level", [Choice<0, "low", ".lo">, Choice<2, "high", ".hi">], 2>,
]>;

def ADD : Instruction<(outs Word:$d), (ins Word:$a, Style:$s), "add$s $d, ${a}x;", [Early]> {
  let Aliases = ["PLUS"];
}

def SUB : Instruction<(outs SameWord:$d), (ins SameWord:$a, Style:$s), "subtract$s $d, ${a}x;", [Early, Late]>;

def LOAD : Instruction<(outs Word:$d), (ins Address:$at, Style:$s), "ld${s:level} {$d}, [$at] $$\"??/", [Late, Early]> {
  let Rules = [Rule<[Is<"s", [1, 3], 3>, IsNot<"at", [0]>], Never<"it is unwise">>];
}

def HALT : Instruction<(outs), (ins Block:$unused), "halt;"> {
  let Role = Role<"TOY_ROLE_HALT">;
  let IsTerminator = true;
  let IsBarrier = true;
}

def NOTHING : Instruction<(outs), (ins), ""> {
  let IsVariadic = true;
}

def : Alias<"STOP", HALT>;
