// The opcodes that LLVM gives every target. A target includes this first: mir/target.h counts on their order.

def AnyRegister : Operand<"a register"> {
  let Widths = [1, 16, 32, 64, 128];
}

def AssemblyText : SymbolOnly<"the text of the assembly, as &\"...\"">;
def StackObject : SymbolOnly<"a stack object">;

// None has a syntax: each is rewritten, expanded or dropped by its role.
class Generic<string role, dag results, dag sources, bit variadic = false> : Instruction<results, sources, ""> {
  let Role = Role<"MIR_ROLE_"#role>;
  let IsVariadic = variadic;
}

def PHI : Generic<"PHI", (outs AnyRegister:$d), (ins), true>; // then a register and a block for each predecessor
def COPY : Generic<"COPY", (outs AnyRegister:$d), (ins AnyRegister:$a)>;
def IMPLICIT_DEF : Generic<"IMPLICIT_DEF", (outs AnyRegister:$d), (ins)>;

// Then groups of operands, each led by a word of flags.
def INLINEASM : Generic<"INLINE_ASM", (outs), (ins AssemblyText:$text, Constant<"its flags", 0, 0xFFFF>:$flags), true>;

foreach name = ["DBG_VALUE", "DBG_VALUE_LIST", "DBG_INSTR_REF", "DBG_PHI", "DBG_LABEL"] in
  def "" # name : Generic<"DEBUG", (outs), (ins), true>;

foreach name = ["LIFETIME_START", "LIFETIME_END"] in
  def "" # name : Generic<"MARKER", (outs), (ins StackObject:$object)>;

foreach name = ["MEMBARRIER", "FAKE_USE", "PSEUDO_PROBE", "JUMP_TABLE_DEBUG_INFO"] in
  def "" # name : Generic<"MARKER", (outs), (ins), true>;

// These only inform the optimiser: the result is the source.
foreach name = ["KILL", "ARITH_FENCE"] in
  def "" # name : Generic<"COPY", (outs AnyRegister:$d), (ins AnyRegister:$a)>;
