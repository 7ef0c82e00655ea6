// The floating-point arithmetic of the NVVM intrinsics, whose opcodes spell out every modifier.

// "_ftz_sat" in an opcode's name is ".ftz.sat" in PTX.
class Modifiers<string words> {
  string Text = !subst("_", ".", words);
  string InIntrinsic = !subst(".sat.ftz", ".ftz.sat", !tolower(Text));
}

defvar FloatRoundings = ["_rn", "_rz", "_rm", "_rp"];

// add.rz.sat.ftz.f32 %r1, %r2, %r3;
multiclass RoundedArithmetic<string op, int sources, list<string> singleModifiers> {
  foreach rounding = FloatRoundings in {
    def !toupper(rounding)#_D : Uniform<op#Modifiers<rounding>.Text, TyF64, sources>;
    def : Pure<NAME#!toupper(rounding)#"_D", op#Modifiers<rounding>.Text#".d">;
    foreach words = singleModifiers in {
      def !toupper(rounding#words)#_F : Uniform<op#Modifiers<rounding#words>.Text, TyF32, sources>;
      def : Pure<NAME#!toupper(rounding#words)#"_F", op#Modifiers<rounding#words>.InIntrinsic#".f">;
    }
  }
}

defm INT_NVVM_ADD : RoundedArithmetic<"add", 2, ["", "_ftz", "_sat", "_sat_ftz"]>;
defm INT_NVVM_MUL : RoundedArithmetic<"mul", 2, ["", "_ftz"]>;
defm INT_NVVM_DIV : RoundedArithmetic<"div", 2, ["", "_ftz"]>;
defm INT_NVVM_RCP : RoundedArithmetic<"rcp", 1, ["", "_ftz"]>;
defm INT_NVVM_SQRT : RoundedArithmetic<"sqrt", 1, ["", "_ftz"]>;

foreach rounding = FloatRoundings in {
  defvar round = Modifiers<rounding>.Text;

  // sub.rz.sat.ftz.f32 %r1, %r2, %r3;
  def INT_NVVM_SUB#rounding#_D : Uniform<"sub"#round, TyF64, 2>;
  def INT_NVVM_SUB#rounding#_ftz_sat_F : Uniform<"sub"#round#".sat.ftz", TyF32, 2>;
  foreach words = ["", "_ftz", "_sat"] in
    def INT_NVVM_SUB#rounding#words#_F : Uniform<"sub"#round#Modifiers<words>.Text, TyF32, 2>;

  // fma.rz.ftz.sat.f32 %r1, %r2, %r3, %r4;
  def INT_NVVM_FMA#rounding#_f64 : Uniform<"fma"#round, TyF64, 3>;
  def : Pure<"INT_NVVM_FMA"#rounding#"_f64", "fma"#round#".d">;
  foreach words = ["", "_ftz", "_sat", "_ftz_sat"] in {
    def INT_NVVM_FMA#rounding#words#_f32 : Uniform<"fma"#round#Modifiers<words>.Text, TyF32, 3>;
    def : Pure<"INT_NVVM_FMA"#rounding#words#"_f32", "fma"#round#Modifiers<words>.Text#".f">;
  }

  // fma.rn.sat.f32.f16 %r1, %rs1, %rs2, %r2;
  foreach sat = ["", "_sat"] in
    foreach narrow = [TyF16, TyBF16] in {
      defvar words = rounding#sat#"_f32_"#narrow.Name;
      defvar text = Modifiers<words>.Text;
      def INT_NVVM_MIXED_ADD#words : Compute<"add"#text, TyF32, [narrow, TyF32], "rr", [Since<100, 86>]>;
      def INT_NVVM_MIXED_SUB#words : Compute<"sub"#text, TyF32, [narrow, TyF32], "rr", [Since<100, 86>]>;
      def INT_NVVM_MIXED_FMA#words : Compute<"fma"#text, TyF32, [narrow, narrow, TyF32], "rrr", [Since<100, 86>]>;
    }
}

// fma.rn.ftz.relu.f16x2 %r1, %r2, %r3, %r4;
multiclass NarrowFusedMultiplyAdd<list<string> modifiers, list<DataType> types, Requirement requires> {
  foreach words = modifiers in
    foreach type = types in {
      def words#_#type.Name : Uniform<"fma.rn"#Modifiers<words>.Text, type, 3, [requires]>;
      def : Pure<NAME#words#"_"#type.Name, "fma.rn"#Modifiers<words>.Text#"."#type.Name>;
    }
}

defm INT_NVVM_FMA_rn : NarrowFusedMultiplyAdd<["", "_ftz", "_sat", "_ftz_sat"], HalfTypes, HasHalfArithmetic>;
defm INT_NVVM_FMA_rn : NarrowFusedMultiplyAdd<["_relu", "_ftz_relu"], HalfTypes, HasBFloat>;
defm INT_NVVM_FMA_rn : NarrowFusedMultiplyAdd<["", "_relu"], BFloatTypes, HasBFloat>;
defm INT_NVVM_FMA_rn : NarrowFusedMultiplyAdd<["_ftz", "_sat", "_ftz_sat", "_ftz_relu"], [TyBF16],
                                              Never<"bf16 has neither .ftz nor .sat">>;

// rcp.approx.ftz.f32 %r1, %r2;
def INT_NVVM_RCP_APPROX_FTZ_F : Uniform<"rcp.approx.ftz", TyF32, 1>;
def INT_NVVM_RCP_APPROX_FTZ_D : Uniform<"rcp.approx.ftz", TyF64, 1>;
def INT_NVVM_SQRT_APPROX_F : Uniform<"sqrt.approx", TyF32, 1>;
def INT_NVVM_SQRT_APPROX_FTZ_F : Uniform<"sqrt.approx.ftz", TyF32, 1>;

foreach words = ["RCP_APPROX_FTZ_F", "RCP_APPROX_FTZ_D", "SQRT_APPROX_F", "SQRT_APPROX_FTZ_F"] in
  def : Pure<"INT_NVVM_"#words, Modifiers<words>.InIntrinsic>;

foreach fact = [MayApproximate, APPROXIMATE_SQRT] in {
  let Needs = [fact, Flushes] in
    def : Operation<"INT_NVVM_SQRT_APPROX_FTZ_F", "SQRT", f32>;
  let Needs = [fact] in
    def : Operation<"INT_NVVM_SQRT_APPROX_F", "SQRT", f32>;
}
def : Operation<"FSQRTf32", "SQRT", f32>;
def : Operation<"FSQRTf64", "SQRT", f64>;

// abs.ftz.f16 %rs1, %rs2;
def ABS_F64 : Uniform<"abs", TyF64, 1>;
def : Pure<"ABS_F64", "fabs", (ins), f64>;
def : Pure<"ABS_F64", "fabs.d">; // retired, as are the others that have their types in their names

foreach ftz = ["", "_ftz"] in {
  def ABS_F32#!toupper(ftz) : Uniform<"abs"#Modifiers<ftz>.Text, TyF32, 1>;
  foreach type = HalfTypes in
    def ABS_#type.Upper#!toupper(ftz) : Uniform<"abs"#Modifiers<ftz>.Text, type, 1, [HasHalfAbs]>;
  foreach type = !listconcat([TyF32], HalfTypes) in
    def : Pure<"ABS_"#type.Upper#!toupper(ftz), "fabs"#Modifiers<ftz>.Text, (ins), type.IR>;
  def : Pure<"ABS_F32"#!toupper(ftz), "fabs"#Modifiers<ftz>.Text#".f">;
}

foreach type = BFloatTypes in {
  def ABS_#type.Upper : Uniform<"abs", type, 1, [HasBFloat]>;
  def INT_NVVM_NEG_#type.Upper : Uniform<"neg", type, 1, [HasBFloat]>;
  def : Pure<"ABS_"#type.Upper, "fabs", (ins), type.IR>;
  def : Pure<"ABS_"#type.Upper, "abs."#type.Name>;
  def : Pure<"INT_NVVM_NEG_"#type.Upper, "neg."#type.Name>;
}

// min.ftz.NaN.xorsign.abs.f16 %rs1, %rs2, %rs3;
def HasXorSign : Since<86, 72>;

multiclass NarrowExtreme<string op, string words, Requirement requires> {
  foreach type = !listconcat(HalfTypes, BFloatTypes) in
    def words#_#type.Name : Uniform<op#Modifiers<words>.Text, type, 2, [requires]>;
  foreach type = HalfTypes in
    def _ftz#words#_#type.Name : Uniform<op#".ftz"#Modifiers<words>.Text, type, 2, [requires]>;
  foreach ftz = ["", "_ftz"] in
    foreach type = !if(!empty(ftz), !listconcat(HalfTypes, BFloatTypes), HalfTypes) in
      def : Pure<NAME#ftz#words#"_"#type.Name, "f"#op#Modifiers<ftz#words>.InIntrinsic#"."#type.Name>;
}

foreach op = ["min", "max"] in
  foreach nan = ["", "_NaN"] in {
    // LLVM spells the narrow maximum FMAN.
    defvar narrow = !if(!eq(op, "min"), "INT_NVVM_FMIN", "INT_NVVM_FMAN");
    defm narrow : NarrowExtreme<op, nan, HasBFloat>;
    defm narrow : NarrowExtreme<op, nan#"_xorsign_abs", HasXorSign>;

    foreach words = [nan#"_xorsign_abs", "_ftz"#nan#"_xorsign_abs"] in {
      def INT_NVVM_F#!toupper(op#words)#_F : Uniform<op#Modifiers<words>.Text, TyF32, 2, [HasXorSign]>;
      def : Pure<"INT_NVVM_F"#!toupper(op#words)#"_F", "f"#op#Modifiers<words>.InIntrinsic#".f">;
    }
  }
