// Integer arithmetic.

// An operation that commutes needs no form with the immediate first.
defvar CommutingForms = ["rr", "ri"];
defvar OrderedForms = ["rr", "ri", "ir"];

// add.s32 %r1, %r2, 4;
foreach type = SignedTypes in {
  defm ADD#type.Width : UniformForms<CommutingForms, "add", type>;
  defm SUB#type.Width : UniformForms<OrderedForms, "sub", type>;
  defm MULT#type.Width : UniformForms<CommutingForms, "mul.lo", type>;
  defm MAD_LO_#type.Upper : UniformForms<["rrr", "rri", "rir", "rii"], "mad.lo", type>;
  def ABS_#type.Upper : Uniform<"abs", type, 1>;
  def NEG_#type.Upper : Uniform<"neg", type, 1>;

  def : Operation<"ADD"#type.Width#"rr", "ADD", type.IR>;
  def : Operation<"ADD"#type.Width#"rr", "PTRADD", type.IR>;
  def : Operation<"SUB"#type.Width#"rr", "SUB", type.IR>;
  def : Operation<"MULT"#type.Width#"rr", "MUL", type.IR>;
  let Needs = [NoSignedWrap] in // abs is not defined for the lowest value
    def : Operation<"ABS_"#type.Upper, "ABS", type.IR>;
}

// div.u32 %r1, %r2, %r3;
foreach type = !listconcat(SignedTypes, UnsignedTypes) in {
  defvar sign = !if(type.IsSigned, "S", "U");
  defm sign#DIV#type.Width : UniformForms<OrderedForms, "div", type>;
  defm sign#REM#type.Width : UniformForms<OrderedForms, "rem", type>;
  defm sign#MIN#type.Width : UniformForms<CommutingForms, "min", type>;
  defm sign#MAX#type.Width : UniformForms<CommutingForms, "max", type>;
  defm MUL_HI_#type.Upper : UniformForms<CommutingForms, "mul.hi", type>;

  foreach op = ["DIV", "REM", "MIN", "MAX"] in
    def : Operation<sign#op#type.Width#"rr", sign#op, type.IR>;
  def : Operation<"MUL_HI_"#type.Upper#"rr", sign#"MULH", type.IR>;
  def : Pure<"MUL_HI_"#type.Upper#"rr", "mulhi."#type.Word>;
  foreach op = ["min", "max"] in // retired
    def : Pure<sign#!toupper(op)#type.Width#"rr", op#"."#type.Word>;
}

// addc.cc.s32 %r1, %r2, %r3;
foreach type = [TyS32, TyS64] in {
  defvar requires = !if(!eq(type.Width, 64), [PTX<43>], []<Requirement>);
  defm ADDCCi#type.Width : UniformForms<CommutingForms, "add.cc", type, requires>;
  defm ADDCCCi#type.Width : UniformForms<CommutingForms, "addc.cc", type, requires>;
  defm SUBCCi#type.Width : UniformForms<OrderedForms, "sub.cc", type, requires>;
  defm SUBCCCi#type.Width : UniformForms<OrderedForms, "subc.cc", type, requires>;
}

// mad.wide.s32 %rd1, %r1, %r2, %rd2;
foreach type = [TyS16, TyU16, TyS32, TyU32] in {
  defvar wide = !cast<DataType>("TyS"#!mul(type.Width, 2));
  defm MUL_WIDE#type.Name#_ : ComputeForms<CommutingForms, "mul.wide."#type.Name, wide, [type, type]>;
  defm MAD_WIDE_#type.Upper
      : ComputeForms<["rrr", "rri", "rir", "rii"], "mad.wide."#type.Name, wide, [type, type, wide]>;
  def : Operation<"MUL_WIDE"#type.Name#"_rr", type.Sign#"MUL_WIDE", wide.IR, type.IR>;
}

// max.relu.s16x2 %r1, %r2, %r3;
def HasPackedIntegers : Since<90, 80>;

def ADD16x2 : Uniform<"add", TyS16x2, 2, [HasPackedIntegers]>;
def : Operation<"ADD16x2", "ADD", v2i16>;

foreach op = ["min", "max"] in {
  def S#!toupper(op)#"16x2" : Uniform<op, TyS16x2, 2, [HasPackedIntegers]>;
  def U#!toupper(op)#"16x2" : Uniform<op, TyU16x2, 2, [HasPackedIntegers]>;
  def !toupper(op)#_RELU_S16x2 : Uniform<op#".relu", TyS16x2, 2, [HasPackedIntegers]>;
  def !toupper(op)#_RELU_S32 : Uniform<op#".relu", TyS32, 2, [HasPackedIntegers]>;
  foreach sign = ["S", "U"] in
    def : Operation<sign#!toupper(op)#"16x2", sign#!toupper(op), v2i16>;
}

// mul24.lo.s32 %r1, %r2, %r3;
def INT_NVVM_MUL24_I : Uniform<"mul24.lo", TyS32, 2>;
def INT_NVVM_MUL24_UI : Uniform<"mul24.lo", TyU32, 2>;
def : Pure<"INT_NVVM_MUL24_I", "mul24.i">;
def : Pure<"INT_NVVM_MUL24_UI", "mul24.ui">;

// sad.u32 %r1, %r2, %r3, %r4;
foreach type = !listconcat(SignedTypes, UnsignedTypes) in {
  defvar size = !cond(!eq(type.Width, 16) : "S", !eq(type.Width, 32) : "I", true : "LL");
  def INT_NVVM_SAD_#!if(type.IsSigned, "", "U")#size : Uniform<"sad", type, 3>;
  def : Pure<"INT_NVVM_SAD_"#!toupper(type.Word), "sad."#type.Word>;
}

// dp4a.s32.u32 %r1, %r2, %r3, %r4;
foreach a = ["s", "u"] in
  foreach b = ["s", "u"] in {
    defvar types = "."#a#"32."#b#"32";
    def DOT4_#a#b : Compute<"dp4a"#types, TyS32, [TyS32, TyS32, TyS32], "rrr", [Since<61, 50>]>;
    def : Pure<"DOT4_"#a#b, "idp4a."#a#"."#b>;
    foreach half = ["lo", "hi"] in {
      def DOT2_#half#_#a#b : Compute<"dp2a."#half#types, TyS32, [TyS32, TyS32, TyS32], "rrr", [Since<61, 50>]>;
      def : Pure<"DOT2_"#half#"_"#a#b, "idp2a."#a#"."#b, arguments = (ins ?:$a, ?:$b, !eq(half, "hi"), ?:$c)>;
    }
  }
