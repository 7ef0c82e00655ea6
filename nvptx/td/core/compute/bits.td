// Logic, shifts and bit manipulation.

// and.b32 %r1, %r2, 255;
foreach type = !listconcat([TyPred], BitTypes) in {
  foreach op = ["and", "or", "xor"] in {
    defm !toupper(op)#_#type.Name : UniformForms<CommutingForms, op, type>;
    foreach value = !if(!eq(type, TyB32), [i32, v2i16, v4i8], [type.IR]) in
      def : Operation<!toupper(op)#"_"#type.Name#"rr", !toupper(op), value>;
  }
  def NOT_#type.Name : Uniform<"not", type, 1>;
}

// shl.b64 %rd1, %rd2, %r1;
multiclass Shift<string op, DataType type> {
  defm _ : ComputeForms<["rr", "ri", "ii"], op#"."#type.Name, type, [type, TyU32]>;
}

// PTX always clamps the amount, so the CLAMP opcodes differ only in what LLVM may assume.
foreach clamp = ["", "_CLAMP"] in {
  foreach type = BitTypes in
    defm SHL#clamp#type.Width : Shift<"shl", type>;
  foreach type = UnsignedTypes in
    defm SRL#clamp#type.Width : Shift<"shr", type>;
}

foreach type = SignedTypes in
  defm SRA#type.Width : Shift<"shr", type>;

foreach type = BitTypes in {
  def : Operation<"SHL"#type.Width#"_rr", "SHL", type.IR>;
  def : Operation<"SRL"#type.Width#"_rr", "LSHR", type.IR>;
  def : Operation<"SRA"#type.Width#"_rr", "ASHR", type.IR>;
}

foreach overflow = ["clamp", "wrap"] in {
  // shf.l.wrap.b32 %r1, %r2, %r3, 7;
  foreach direction = ["l", "r"] in
    foreach amount = ["r", "i"] in
      def SHF_#!toupper(direction#"_"#overflow)#_#amount
          : Compute<"shf."#direction#"."#overflow#".b32", TyB32, [TyB32, TyB32, TyU32], "rr"#amount, [Since<32>]>;

  // bmsk.clamp.b32 %r1, %r2, 8;
  defm BMSK_#overflow : ComputeForms<OrderedForms, "bmsk."#overflow#".b32", TyB32, [TyU32, TyU32], [Since<70, 76>]>;

  // szext.wrap.s32 %r1, %r2, 8;
  defm SZEXT_s_#overflow : UniformForms<OrderedForms, "szext."#overflow, TyS32, [Since<70, 76>]>;
  defm SZEXT_u_#overflow : UniformForms<OrderedForms, "szext."#overflow, TyU32, [Since<70, 76>]>;

  def : Pure<"BMSK_"#overflow#"rr", "bmsk."#overflow>;
  def : Pure<"SZEXT_s_"#overflow#"rr", "sext."#overflow>;
  def : Pure<"SZEXT_u_"#overflow#"rr", "zext."#overflow>;
}

// LLVM has the high half first, and PTX the low one.
foreach direction = ["L", "R"] in {
  defvar halves = (ins ?:$b, ?:$a, ?:$c);
  def : Operation<"SHF_"#direction#"_WRAP_r", "FSH"#direction, i32, arguments = halves>;
  def : Pure<"SHF_"#direction#"_CLAMP_r", "fsh"#!tolower(direction)#".clamp", (ins), i32, halves>;
}

def TyBitCount : DataType<"u32", 32, Bounded<"a bit position or length from 0 to 255", 0, 255>>;

foreach type = [TyS32, TyU32, TyS64, TyU64] in {
  // bfe.u32 %r1, %r2, 8, 4;
  defm BFE_#type.Upper : ComputeForms<["rrr", "rri", "rii"], "bfe."#type.Name, type, [type, TyBitCount, TyBitCount]>;

  // bfind.shiftamt.u64 %r1, %rd1;
  def BFIND_#type.Name : Compute<"bfind."#type.Name, TyU32, [type]>;
  def BFIND_SHIFTAMT_#type.Name : Compute<"bfind.shiftamt."#type.Name, TyU32, [type]>;
  def : Pure<"BFIND_"#type.Name, "flo."#!tolower(type.Sign), (ins), type.IR, (ins ?:$a, 0)>;
  def : Pure<"BFIND_SHIFTAMT_"#type.Name, "flo."#!tolower(type.Sign), (ins), type.IR, (ins ?:$a, 1)>;
}

foreach type = [TyB32, TyB64] in {
  // bfi.b32 %r1, %r2, %r3, 8, 4;
  defm BFI_#type.Upper : ComputeForms<["rrrr", "rrri", "rrii", "irrr", "irri", "irii"], "bfi."#type.Name, type,
                                      [type, type, TyBitCount, TyBitCount]>;

  // popc.b64 %r1, %rd1;
  def POPCr#type.Width : Compute<"popc."#type.Name, TyU32, [type]>;
  def CLZr#type.Width : Compute<"clz."#type.Name, TyU32, [type]>;
  def BREV_#type.Name : Uniform<"brev", type, 1>;

  def : Operation<"POPCr"#type.Width, "CTPOP", i32, type.IR>;
  def : Operation<"CLZr"#type.Width, "CTLZ", i32, type.IR>;
  def : Operation<"BREV_"#type.Name, "BITREVERSE", type.IR>;

  // These are retired.
  def : Pure<"POPCr"#type.Width, "popc."#type.Letter>;
  def : Pure<"CLZr"#type.Width, "clz."#type.Letter>;
  def : Pure<"BREV_"#type.Name, "brev"#type.Width>;
}

// fns.b32 %r1, %r2, 0, 1;
defm INT_FNS_ : UniformForms<["rrr", "rri", "rir", "rii", "irr", "iri", "iir", "iii"], "fns", TyB32, [Since<30, 60>]>;
def : Pure<"INT_FNS_rrr", "fns">;

// prmt.b32 %r1, %r2, %r3, 0x3340U;
def PermuteMode : Enumeration<"a prmt mode", [
  Choice<0, "generic", "">,
  Qualifier<1, "f4e">,
  Qualifier<2, "b4e">,
  Qualifier<3, "rc8">,
  Qualifier<4, "ecl">,
  Qualifier<5, "ecr">,
  Qualifier<6, "rc16">,
]>;

def PermuteSelector : IntegerOnly<"a byte selector", 32> {
  let Format = Hex32Format;
}

def TyPermuteSelector : DataType<"b32", 32, B32, PermuteSelector>;

defm PRMT_B32 : ComputeForms<["rrr", "rri", "rir", "rii", "irr", "iri", "iir"], "prmt.b32${mode}", TyB32,
                             [TyB32, TyB32, TyPermuteSelector], [], (ins PermuteMode:$mode)>;

// The modes from rc8 on read one word only.
foreach mode = PermuteMode.Fields[0].Choices in
  def : Pure<"PRMT_B32rrr", "prmt"#mode.Text,
             !con((ins mode.Value:$mode), !if(!ge(mode.Value, 3), (ins 0:$b), (ins)))>;

def : Operation<"PRMT_B32rri", "BSWAP", i32, fixed = (ins 0:$b, 0x0123:$c, 0:$mode)>;
