// Branches, calls, the frame, and the instructions that exist for the sake of the compiler's own passes.

//===-- Branches --===//

def TableNumber : Constant<"the number of a table of branch targets", 0, MaxUInt32>;
def HasIndexedBranch : Since<30, 60>;

let IsTerminator = true in {
  def CBranch : Instruction<(outs), (ins RegisterOnly<1>:$p, Block:$target), "@$p bra \t$target;">;
  def CBranchOther : Instruction<(outs), (ins RegisterOnly<1>:$p, Block:$target), "@!$p bra \t$target;">; // our own

  // $L_brx_0: .branchtargets $L__BB0_3, $L__BB0_4; brx.idx %r6, $L_brx_0;
  let Role = TargetRole<"TABLE_BEGIN"> in
    def BRX_START : Instruction<(outs), (ins TableNumber:$table), "$$L_brx_$table: .branchtargets", [HasIndexedBranch]>;
  let Role = TargetRole<"TABLE_ITEM"> in
    def BRX_ITEM : Instruction<(outs), (ins Block:$target), "\t$target,">;

  let IsBarrier = true in {
    let Role = TargetRole<"TABLE_END"> in
      def BRX_END : Instruction<(outs), (ins Block:$target, B32:$index, TableNumber:$table),
                                "\t$target;\n\tbrx.idx \t$index, $$L_brx_$table;">;
    def GOTO : Instruction<(outs), (ins Block:$target), "bra.uni \t$target;">;
    def Return : Instruction<(outs), (ins), "ret;">;
  }
}

let Role = Role<"MIR_ROLE_TRAP"> in {
  def EXIT : Instruction<(outs), (ins), "exit;">;
  def trapinst : Instruction<(outs), (ins), "trap;">;
  // Before PTX 8.3, ptxas doesn't know that a trap is an end.
  def trapexitinst : Instruction<(outs), (ins), "trap; exit;">;
}

def debugtrapinst : Instruction<(outs), (ins), "brkpt;">;
def : Intrinsic<"EXIT", "exit">;

//===-- Calls --===//

def AnyInteger : Constant<"an integer">;
def CallParameter : SymbolOnly<"a name such as &param0 or &retval0">;

def ResultCount : Constant<"the number of results", 0, 1> {
  let Format = TargetFormat<"CALL_RESULT">; // " (retval0),"
}

def ArgumentCount : Constant<"the number of arguments", 0, 0xFFFF> {
  let Format = TargetFormat<"CALL_ARGUMENTS">; // "param0, param1"
}

def PrototypeNumber : Constant<"the number of a prototype", 0, MaxUInt32>;

def ParameterWidth : Enumeration<"a width in bits", [NumberChoice<8>, NumberChoice<16>, NumberChoice<32>,
                                                     NumberChoice<64>, NumberChoice<128, [Has128BitRegisters]>]>;
def ParameterAlignment : Enumeration<"an alignment", !foreach(n, !range(32), NumberChoice<!shl(1, n)>)>;
def ParameterSize : Constant<"a size in bytes", 0, MaxUInt32>;

// A call is a scope that declares and fills its own parameters.
let Role = TargetRole<"CALL_BEGIN"> in
  def Callseq_Start : Instruction<(outs), (ins AnyInteger:$number, AnyInteger:$unused), "{ // callseq $number">;
let Role = TargetRole<"CALL_END"> in
  def Callseq_End : Instruction<(outs), (ins AnyInteger:$number, AnyInteger:$unused), "} // callseq $number">;

let Role = TargetRole<"CALL_PARAMETER"> in {
  def DECLARE_PARAM_scalar
      : Instruction<(outs), (ins CallParameter:$name, ParameterWidth:$width), ".param .b$width \t$name;">;
  def DECLARE_PARAM_array
      : Instruction<(outs), (ins CallParameter:$name, ParameterAlignment:$alignment, ParameterSize:$size),
                    ".param .align $alignment .b8 \t$name[$size];">;
}

// prototype_1 : .callprototype (.param .b32 _) _ (.param .b64 _);
let Role = TargetRole<"PROTOTYPE"> in
  def CALL_PROTOTYPE : Instruction<(outs), (ins SymbolOnly<"a prototype, as &\"...\"">:$text), "$text">;

def FunctionPointer : Operand<"a register that holds a function's address"> {
  let Widths = [32, 64];
  let TakesInteger = true;
  let TakesSymbol = true;
}

// call.uni (retval0), f, (param0, param1);  _conv marks a convergent callee, and prints nothing.
let Role = Role<"MIR_ROLE_CALL"> in
  foreach suffix = ["", "_conv"] in {
    def CALL_UNI#suffix
        : Instruction<(outs), (ins SymbolOnly<"a function">:$callee, ResultCount:$results, ArgumentCount:$arguments),
                      "call.uni$results $callee, ($arguments);">;
    def CALL#suffix
        : Instruction<(outs),
                      (ins FunctionPointer:$callee, ResultCount:$results, ArgumentCount:$arguments,
                           PrototypeNumber:$prototype),
                      "call$results $callee, ($arguments), $prototype;">;
  }

//===-- Addresses --===//

def DepotNumber : Constant<"the function's number", 0, MaxUInt32>; // lowered to this function's own depot

class Addressable<int width> : Operand<"a symbol or a b"#width#" register"> {
  let Widths = [width];
  let TakesInteger = true;
  let TakesSymbol = true;
}

foreach width = [32, 64] in {
  defvar result = (outs !cast<Operand>("B"#width):$d);
  defvar source = (ins Addressable<width>:$a);
  defvar wide = !eq(width, 64);

  def MOV_B#width#_sym : Instruction<result, source, "mov.b"#width#" \t$d, $a;">;

  // The local address of a device function's by-value parameter.
  let Role = TargetRole<"PARAMETER_ADDRESS"> in
    def MOV#width#_PARAM : Instruction<result, source, "mov.b"#width#" \t$d, $a;">;

  let Role = TargetRole<"DEPOT"> in
    def MOV_DEPOT_ADDR#!if(wide, "_64", "")
        : Instruction<result, (ins DepotNumber:$depot), "mov.b"#width#" \t$d, $depot;">;

  let Role = TargetRole<"OFFSET_ADDRESS"> in
    def LEA_ADDRi#!if(wide, "64", "")
        : Instruction<result, !con(source, (ins Offset:$offset)), "add.u"#width#" \t$d, $a, $offset;">;

  def nvvm_move_ptr#width : Instruction<result, source, "mov.u"#width#" \t$d, $a;">;
  def : Pure<"nvvm_move_ptr"#width, "move.ptr", (ins), !cast<ValueType>("i"#width)>;

  // The message is an address, which the comment doesn't show.
  foreach level = ["error", "warn"] in {
    def INT_NVVM_COMPILER_#!toupper(level)#_#width : Instruction<(outs), source, "// llvm.nvvm.compiler."#level#"()">;
    let First = !cast<ValueType>("i"#width) in
      def : Intrinsic<"INT_NVVM_COMPILER_"#!toupper(level)#"_"#width, "compiler."#level>;
  }
}

let Role = TargetRole<"IMAGE_HANDLE"> in
  def texsurf_handles
      : Instruction<(outs B64:$d), (ins SymbolOnly<"a texture, surface or sampler">:$image), "mov.u64 \t$d, $image;">;

//===-- Moves that the optimiser must not remove --===//

class OpaqueMove<string type, Operand value> : Instruction<(outs value:$d), (ins value:$a), "mov."#type#" \t$d, $a;">;

def MOV_SPECIAL : OpaqueMove<"b32", B32>;
def nvvm_move_float : OpaqueMove<"f32", B32>;
def nvvm_move_double : OpaqueMove<"f64", B64>;

foreach width = [16, 32, 64] in
  def nvvm_move_i#width : OpaqueMove<"b"#width, !cast<Operand>("B"#width)>;

foreach type = ["float", "double", "i16", "i32", "i64"] in
  def : Pure<"nvvm_move_"#type, "move."#type>;

// A call's result, held until the call's scope has closed.
let Role = TargetRole<"PROXY"> in
  foreach width = [1, 16, 32, 64] in
    def ProxyRegB#width : OpaqueMove<!if(!eq(width, 1), "pred", "b"#width), !cast<Operand>("B"#width)>;
