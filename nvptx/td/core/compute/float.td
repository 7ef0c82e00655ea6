// The floating-point arithmetic of LLVM's own operators. Where a type can flush subnormals, a flag says whether.

def HasHalfArithmetic : Since<53, 42>;
def HasBFloat : Since<80, 70>; // and with it .NaN, .relu, and min and max of halves
def HasBFloatArithmetic : Since<90, 78>;
def HasPackedFloats : Since<100, 86>;

defvar FloatTypes = !listconcat([TyF32, TyF64], HalfTypes, BFloatTypes);

def BFloatDoesNotFlush : Rule<[IsNot<"ftz", [0]>], Never<"bf16 has no .ftz">>;

// add.rn.ftz.f32 %r1, %r2, 0f3F800000;
multiclass FloatArithmetic<string mnemonic> {
  defm f32 : UniformForms<CommutingForms, mnemonic#"${ftz}", TyF32>;
  defm f64 : UniformForms<CommutingForms, mnemonic, TyF64>;
  def f32x2rr : Uniform<mnemonic#"${ftz}", TyF32x2, 2, [HasPackedFloats]>;
  foreach type = HalfTypes in
    def type.Name#rr : Uniform<mnemonic#"${ftz}", type, 2, [HasHalfArithmetic]>;
  foreach type = BFloatTypes in
    def type.Name#rr : Uniform<mnemonic, type, 2, [HasBFloatArithmetic]>;
}

// Without .rn, ptxas may fuse a mul with an add.
foreach op = ["add", "sub", "mul"] in {
  defm F#!toupper(op) : FloatArithmetic<op>;
  defm F#!toupper(op)#_rn : FloatArithmetic<op#".rn">;
  foreach type = FloatTypes in {
    defvar name = "F"#!toupper(op);
    let Needs = [MayContract] in
      def : Operation<name#type.Name#"rr", name, type.IR>;
    def : Operation<name#"_rn"#type.Name#"rr", name, type.IR>;
  }
}

// fma.rn.ftz.f32 %r1, %r2, %r3, %r4;
defvar FusedForms = ["rrr", "rri", "rir", "rii", "iir"];

defm FMA_F32 : UniformForms<FusedForms, "fma.rn${ftz}", TyF32>;
defm FMA_F64 : UniformForms<FusedForms, "fma.rn", TyF64>;
def FMA_F32x2rrr : Uniform<"fma.rn${ftz}", TyF32x2, 3, [HasPackedFloats]>;

foreach type = HalfTypes in {
  def FMA_#!subst("X", "x", type.Upper)#rrr : Uniform<"fma.rn${ftz}", type, 3, [HasHalfArithmetic]>;
  def FMARELU_#type.Upper : Uniform<"fma.rn${ftz}.relu", type, 3, [HasBFloat]>;
}

foreach type = BFloatTypes in {
  def FMA_#!subst("X", "x", type.Upper)#rrr : Uniform<"fma.rn", type, 3, [HasBFloat]>;
  def FMARELU_#type.Upper : Uniform<"fma.rn.relu", type, 3, [HasBFloat]>;
}

foreach type = FloatTypes in
  def : Operation<"FMA_"#!subst("X", "x", type.Upper)#"rrr", "FMA", type.IR>;

// div.full.ftz.f32 %r1, %r2, %r3;
foreach form = CommutingForms in {
  def DIV_APPROX_F32_#form : Uniform<"div.approx${ftz}", TyF32, 2, [], form>;
  def FDIV32#form : Uniform<"div.full${ftz}", TyF32, 2, [], form>;
  def FDIV32#form#_prec : Uniform<"div.rn${ftz}", TyF32, 2, [], form>;
  def FDIV64#form : Uniform<"div.rn", TyF64, 2, [], form>;
}

foreach fact = [MayApproximate, APPROXIMATE_DIVISION] in
  let Needs = [fact] in
    def : Operation<"DIV_APPROX_F32_rr", "FDIV", f32>;
let Needs = [DIVISION_WITHIN_2_ULP] in
  def : Operation<"FDIV32rr", "FDIV", f32>;

foreach ftz = FtzWords in {
  def : Pure<"DIV_APPROX_F32_rr", "div.approx"#ftz#".f", Flushing<ftz>.Flag>;
  def : Pure<"FDIV32rr", "div.full"#ftz, Flushing<ftz>.Flag>;
}

// sqrt.rn.ftz.f32 %r1, %r2;
def FRCP32r_prec : Uniform<"rcp.rn${ftz}", TyF32, 1>;
def FRCP64r : Uniform<"rcp.rn", TyF64, 1>;
def FSQRTf32 : Uniform<"sqrt.rn${ftz}", TyF32, 1>;
def FSQRTf64 : Uniform<"sqrt.rn", TyF64, 1>;

def : Operation<"FDIV32rr_prec", "FDIV", f32>;
def : Operation<"FDIV64rr", "FDIV", f64>;
def : Operation<"FRCP64r", "RECIPROCAL", f64>;

// sin.approx.ftz.f32 %r1, %r2;
foreach op = ["sin", "cos", "ex2", "lg2", "rsqrt"] in
  def !toupper(op)#_APPROX_f32 : Uniform<op#".approx${ftz}", TyF32, 1>;

def RCP_APPROX_F32_r : Uniform<"rcp.approx${ftz}", TyF32, 1>;
def TANH_APPROX_f32 : Uniform<"tanh.approx", TyF32, 1, [Since<75, 70>]>;
def : Pure<"TANH_APPROX_f32", "tanh.approx", (ins), f32>; // only NVIDIA's LLVM has it, and libdevice uses it
def LG2_APPROX_f64 : Uniform<"lg2.approx", TyF64, 1, [Never<"PTX has lg2 for f32 only">]>;
def RSQRT_APPROX_f64 : Uniform<"rsqrt.approx${ftz}", TyF64, 1> {
  let Rules = [Rule<[IsNot<"ftz", [0]>], PTX<40>>];
}

foreach type = HalfTypes in
  def EX2_APPROX_#type.Name : Uniform<"ex2.approx", type, 1, [Since<75, 70>]>;
foreach type = BFloatTypes in
  def EX2_APPROX_#type.Name : Uniform<"ex2.approx.ftz", type, 1, [HasBFloatArithmetic]>;

foreach fact = [MayApproximate, APPROXIMATE_DIVISION] in
  let Needs = [fact] in
    def : Operation<"RCP_APPROX_F32_r", "RECIPROCAL", f32>;
def : Operation<"FRCP32r_prec", "RECIPROCAL", f32>;

let Needs = [MayApproximate] in {
  foreach op = ["SIN", "COS", "TANH"] in
    def : Operation<op#"_APPROX_f32", op, f32>;
  def : Operation<"RSQRT_APPROX_f32", "RECIPROCAL_SQRT", f32>;
}

foreach fact = [MayApproximate, APPROXIMATE_LOG2] in
  let Needs = [fact] in
    def : Operation<"LG2_APPROX_f32", "LOG2", f32>;
foreach type = !listconcat([TyF32], HalfTypes, BFloatTypes) in
  def : Operation<"EX2_APPROX_"#type.Name, "EXP2", type.IR>;

foreach ftz = FtzWords in {
  foreach op = ["sin", "cos", "ex2", "lg2", "rsqrt"] in
    def : Pure<!toupper(op)#"_APPROX_f32", op#".approx"#ftz#".f", Flushing<ftz>.Flag>;
  def : Pure<"RSQRT_APPROX_f64", "rsqrt.approx"#ftz#".d", Flushing<ftz>.Flag>;
  def : Pure<"EX2_APPROX_f32", "ex2.approx"#ftz, Flushing<ftz>.Flag, f32>;
  foreach type = !if(!empty(ftz), HalfTypes, BFloatTypes) in
    def : Pure<"EX2_APPROX_"#type.Name, "ex2.approx"#ftz, (ins), type.IR>;
}

def : Pure<"LG2_APPROX_f64", "lg2.approx.d">;
def : Pure<"EX2_APPROX_f16x2", "ex2.approx.f16x2">; // retired

// abs.ftz.f32 %r1, %r2;
def HasHalfAbs : Since<53, 65>;
def HasHalfNeg : Since<53, 60>;

multiclass FloatSign<string op, Requirement forHalves> {
  def f32 : Uniform<op#"${ftz}", TyF32, 1>;
  def f64 : Uniform<op, TyF64, 1>;
  foreach type = HalfTypes in
    def _H#type.Name : Uniform<op#"${ftz}", type, 1, [forHalves]>;
  foreach type = BFloatTypes in
    def _H#type.Name : Uniform<op, type, 1, [HasBFloat]>;
  foreach type = FloatTypes in
    def : Operation<NAME#!if(!isa<RegisterType>(type), "_H", "")#type.Name, NAME, type.IR>;
}

defm FABS : FloatSign<"abs", HasHalfAbs>;
defm FNEG : FloatSign<"neg", HasHalfNeg>;

def NEG_F16 : Uniform<"neg${ftz}", TyF16, 1, [HasHalfNeg]>;
def NEG_F16x2 : Uniform<"neg${ftz}", TyF16x2, 1, [HasHalfNeg]>;

let Rules = [BFloatDoesNotFlush] in {
  def NEG_BF16 : Uniform<"neg${ftz}", TyBF16, 1, [HasBFloat]>;
  def NEG_BF16x2 : Uniform<"neg${ftz}", TyBF16x2, 1, [HasBFloat]>;
}

foreach type = [TyF32, TyF64] in {
  // copysign.f32 %r1, %r2, %r3;
  def COPYSIGN_#type.Upper#RT : Uniform<"copysign", type, 2>;
  def : Operation<"COPYSIGN_"#type.Upper#"RT", "COPYSIGN", type.IR, arguments = (ins ?:$b, ?:$a)>;

  // testp.infinite.f32 %p1, %r1;
  def TESTINF_#type.Name#r : Compute<"testp.infinite."#type.Name, TyPred, [type]>;
}

// max.ftz.NaN.f32 %r1, %r2, %r3;
multiclass FloatExtreme<string op, string nan, list<Requirement> forSingles> {
  defm f32_ : UniformForms<CommutingForms, op#"${ftz}"#nan, TyF32, forSingles>;
  foreach type = HalfTypes in
    def type.Name#_rr : Uniform<op#"${ftz}"#nan, type, 2, [HasBFloat]>;
  foreach type = BFloatTypes in
    def type.Name#_rr : Uniform<op#nan, type, 2, [HasBFloat]>;
}

foreach op = ["min", "max"] in {
  defvar name = !toupper(op);
  defm name#_ : FloatExtreme<op, "", []>;
  defm name#_NAN_ : FloatExtreme<op, ".NaN", [HasBFloat]>;
  defm name#_f64_ : UniformForms<CommutingForms, op, TyF64>;

  foreach type = FloatTypes in
    def : Operation<name#"_"#type.Name#"_rr", name#"NUM", type.IR>;
  foreach type = !listremove(FloatTypes, [TyF64]) in
    def : Operation<name#"_NAN_"#type.Name#"_rr", name#"IMUM", type.IR>;
  def : Pure<name#"_f64_rr", "f"#op#".d">;
  foreach ftz = FtzWords in {
    def : Pure<name#"_f32_rr", "f"#op#ftz#".f", Flushing<ftz>.Flag>;
    def : Pure<name#"_NAN_f32_rr", "f"#op#ftz#".nan.f", Flushing<ftz>.Flag>;
  }

  // max.f32 %r1, %r2, %r3, %r4;
  defm F#name#"3f32" : UniformForms<["rrr", "rri", "rii"], op#"${ftz}", TyF32, [Since<100, 88>]>;
  defm F#name#NAN3f32 : UniformForms<["rrr", "rri", "rii"], op#"${ftz}.NaN", TyF32, [Since<100, 88>]>;
}
