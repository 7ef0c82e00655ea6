// Conversions. Every cvt takes the same mode, and its rules say which values suit its pair of types.

//===-- The mode --===//

defvar RoundingNames = ["none", "rni", "rzi", "rmi", "rpi", "rn", "rz", "rm", "rp", "rna", "rs"];
defvar RoundingMask = 0x0F;
defvar ConvertFTZBit = 0x10;
defvar ConvertSatBit = 0x20;
defvar ConvertReluBit = 0x40;

class ConvertRounding<int value, string name> : Choice<value, name, !if(!eq(name, "none"), "", "."#name)>;
class ConvertFlag<string name, int mask> : Field<name, [Choice<0, "off", "">, Qualifier<mask, name>], mask>;

def ConvertMode : Mode<"a cvt mode", [
  Field<"rounding", !foreach(n, !range(RoundingNames), ConvertRounding<n, RoundingNames[n]>), RoundingMask>,
  ConvertFlag<"ftz", ConvertFTZBit>,
  ConvertFlag<"sat", ConvertSatBit>,
  ConvertFlag<"relu", ConvertReluBit>,
]>;

class RoundingNamed<string name> {
  int Value = !head(!filter(n, !range(RoundingNames), !eq(RoundingNames[n], name)));
}

class RoundsOtherThan<list<string> names>
    : IsNot<"mode", !foreach(name, names, RoundingNamed<name>.Value), RoundingMask>;

class RoundsOnly<list<string> names, string reason> : Rule<[RoundsOtherThan<names>], Never<reason>>;

def DoesNotRound : RoundsOnly<["none"], "this conversion takes no rounding mode">;
def RoundsToInteger : RoundsOnly<["rni", "rzi", "rmi", "rpi"], "this conversion needs .rni, .rzi, .rmi or .rpi">;
def MayRoundToInteger
    : RoundsOnly<["none", "rni", "rzi", "rmi", "rpi"], "this conversion rounds only with .rni, .rzi, .rmi or .rpi">;
def RoundsToFloat : RoundsOnly<["rn", "rz", "rm", "rp"], "this conversion needs .rn, .rz, .rm or .rp">;
def MayRoundToFloat
    : RoundsOnly<["none", "rn", "rz", "rm", "rp"], "this conversion rounds only with .rn, .rz, .rm or .rp">;
def RoundsToNearest : RoundsOnly<["rn"], "this conversion needs .rn">;
def RoundsToNearestOrZero : RoundsOnly<["rn", "rz"], "this conversion needs .rn or .rz">;
def RoundsToZeroOrUp : RoundsOnly<["rz", "rp"], "this conversion needs .rz or .rp">;
def RoundsStochastically : RoundsOnly<["rs"], "this conversion needs .rs">;

def ConvertFlushes : IsNot<"mode", [0], ConvertFTZBit>;
def ConvertSaturates : IsNot<"mode", [0], ConvertSatBit>;
def ConvertRectifies : IsNot<"mode", [0], ConvertReluBit>;

def FlushNeedsSingle : Rule<[ConvertFlushes], Never<".ftz needs an f32 source or result">>;
def CannotOverflow : Rule<[ConvertSaturates], Never<"the result holds every source value, so .sat is not allowed">>;
def BFloatDoesNotSaturate : Rule<[ConvertSaturates], Never<"bf16 has no .sat">>;
def FlushesBFloat : Rule<[ConvertFlushes], HasBFloatArithmetic>;
def DoesNotRectify : Rule<[ConvertRectifies], Never<".relu needs an f32 source and an f16 or bf16 result">>;

defvar RectifyRules = [
  Rule<[ConvertRectifies], HasBFloat>,
  Rule<[ConvertRectifies, RoundsOtherThan<["rn", "rz"]>], Never<".relu needs .rn or .rz">>,
  Rule<[ConvertRectifies, IsNot<"mode", [0], !or(ConvertFTZBit, ConvertSatBit)>],
       Never<".relu goes with neither .ftz nor .sat">>,
];

//===-- Between the scalar types --===//

// cvt.rzi.ftz.sat.s32.f32 %r1, %r2;
class Convert<DataType to, DataType from, list<Rule> rules, list<Requirement> requires = []>
    : Compute<"cvt${mode:rounding}${mode:ftz}"#!if(!or(!eq(from, TyF32), !eq(from, TyBF16)), "${mode:relu}", "")
                  #"${mode:sat}."#to.Name#"."#from.Name,
              to, [from], "r", requires, (ins ConvertMode:$mode)> {
  let Rules = !listconcat(rules, !if(!or(!eq(to, TyF32), !eq(from, TyF32)), []<Rule>, [FlushNeedsSingle]),
                          !if(!or(!eq(to, TyBF16), !eq(from, TyBF16)), [BFloatDoesNotSaturate], []<Rule>));
}

defvar ConvertibleIntegers = [TyS8, TyU8, TyS16, TyU16, TyS32, TyU32, TyS64, TyU64];

foreach to = ConvertibleIntegers in
  foreach from = ConvertibleIntegers in {
    defvar fits = !if(!eq(to.IsSigned, from.IsSigned), !ge(to.Bits, from.Bits),
                      !and(to.IsSigned, !gt(to.Bits, from.Bits)));
    def CVT_#to.Name#_#from.Name : Convert<to, from, !if(fits, [DoesNotRound, CannotOverflow], [DoesNotRound])>;
  }

foreach integer = ConvertibleIntegers in {
  foreach float = [TyF16, TyF32, TyF64] in
    def CVT_#float.Name#_#integer.Name : Convert<float, integer, [RoundsToFloat]>;
  def CVT_#integer.Name#_f16 : Convert<integer, TyF16, [RoundsToInteger]>;
  def CVT_#integer.Name#_f32 : Convert<integer, TyF32, [RoundsToInteger, DoesNotRectify]>;
  def CVT_#integer.Name#_f64 : Convert<integer, TyF64, [RoundsToInteger]>;

  defvar requires = !if(!eq(integer.Bits, 8), [Never<"PTX has no conversion between bf16 and bytes">],
                        [HasBFloatArithmetic]);
  def CVT_bf16_#integer.Name : Convert<TyBF16, integer, [RoundsToFloat], requires>;
  def CVT_#integer.Name#_bf16 : Convert<integer, TyBF16, [RoundsToInteger, DoesNotRectify], requires>;
}

def CVT_f16_f16 : Convert<TyF16, TyF16, [MayRoundToInteger]>;
def CVT_f16_f32 : Convert<TyF16, TyF32, !listconcat([RoundsToFloat], RectifyRules)>;
def CVT_f16_f64 : Convert<TyF16, TyF64, [RoundsToFloat]>;
def CVT_f32_f16 : Convert<TyF32, TyF16, [DoesNotRound]>;
def CVT_f32_f32 : Convert<TyF32, TyF32, [MayRoundToInteger, DoesNotRectify]>;
def CVT_f32_f64 : Convert<TyF32, TyF64, [RoundsToFloat]>;
def CVT_f64_f16 : Convert<TyF64, TyF16, [DoesNotRound]>;
def CVT_f64_f32 : Convert<TyF64, TyF32, [DoesNotRound, DoesNotRectify]>;
def CVT_f64_f64 : Convert<TyF64, TyF64, [MayRoundToInteger]>;

def CVT_bf16_bf16 : Convert<TyBF16, TyBF16, [MayRoundToInteger, DoesNotRectify], [HasBFloatArithmetic]>;
def CVT_bf16_f16 : Convert<TyBF16, TyF16, [MayRoundToFloat], [HasBFloatArithmetic]>;
def CVT_bf16_f32 : Convert<TyBF16, TyF32, !listconcat([RoundsToFloat], RectifyRules), [HasBFloat]>;
def CVT_bf16_f64 : Convert<TyBF16, TyF64, [RoundsToFloat], [HasBFloatArithmetic]>;
def CVT_f16_bf16 : Convert<TyF16, TyBF16, [MayRoundToFloat, DoesNotRectify], [HasBFloatArithmetic]>;
def CVT_f32_bf16 : Convert<TyF32, TyBF16, [MayRoundToFloat, DoesNotRectify, FlushesBFloat], [Since<80, 71>]>;
def CVT_f64_bf16 : Convert<TyF64, TyBF16, [MayRoundToFloat, DoesNotRectify], [HasBFloatArithmetic]>;

// cvt.s32.s8 %r1, %r2;
foreach to = SignedTypes in
  foreach from = !filter(type, [TyS8, TyS16, TyS32], !lt(type.Bits, to.Bits)) in
    def CVT_INREG_#to.Name#_#from.Name : Compute<"cvt."#to.Name#"."#from.Name, to, [to]>;

//===-- Patterns for those --===//

class InMode<string rounding, int flags = 0> {
  int Value = !or(RoundingNamed<rounding>.Value, flags);
  dag Exactly = (ins Value:$mode);
  dag MayFlush = (ins IfFlushing<!or(Value, ConvertFTZBit), Value>:$mode);
}

class Converts<string op, DataType to, DataType from, dag mode>
    : Operation<"CVT_"#to.Name#"_"#from.Name, op, to.IR, from.IR, mode>;

defvar ScalarFloats = [TyF16, TyBF16, TyF32, TyF64];

foreach integer = !listconcat(SignedTypes, UnsignedTypes) in {
  foreach other = !if(integer.IsSigned, SignedTypes, UnsignedTypes) in
    if !lt(integer.Width, other.Width) then
      def : Converts<!if(integer.IsSigned, "SEXT", "ZEXT"), other, integer, InMode<"none">.Exactly>;
    else if !and(!gt(integer.Width, other.Width), !not(integer.IsSigned)) then
      def : Converts<"TRUNC", other, integer, InMode<"none">.Exactly>;
  foreach float = ScalarFloats in {
    def : Converts<integer.Sign#"ITOFP", float, integer, InMode<"rn">.Exactly>;
    def : Converts<"FPTO"#integer.Sign#"I", integer, float, InMode<"rzi">.MayFlush>;
  }
}

// These clamp, and make 0 of a NaN.
foreach integer = [TyS32, TyU32] in
  def : Converts<"FPTO"#integer.Sign#"I_SAT", integer, TyF32, InMode<"rzi">.MayFlush>;

defvar RoundingOps = ["RINT", "FTRUNC", "FLOOR", "CEIL"];
defvar RoundingIntrinsics = ["round", "trunc", "floor", "ceil"];

foreach float = ScalarFloats in {
  foreach n = 0...3 in
    def : Converts<RoundingOps[n], float, float, InMode<RoundingNames[!add(n, 1)]>.MayFlush>;
  foreach wider = !filter(type, ScalarFloats, !gt(type.Width, float.Width)) in {
    def : Converts<"FPTRUNC", float, wider, !if(!eq(float, TyF32), InMode<"rn">.MayFlush, InMode<"rn">.Exactly)>;
    def : Converts<"FPEXT", wider, float, !if(!eq(float, TyF32), InMode<"none">.MayFlush, InMode<"none">.Exactly)>;
  }
}

// `name` is followed by .ftz where either side is f32, and then by `end`.
multiclass ConvertIntrinsics<string name, string end, DataType to, DataType from, string rounding, int flags = 0> {
  foreach ftz = !if(!or(!eq(to, TyF32), !eq(from, TyF32)), FtzWords, [""]) in
    def : Pure<"CVT_"#to.Name#"_"#from.Name, name#ftz#end,
               InMode<rounding, !or(flags, !if(!empty(ftz), 0, ConvertFTZBit))>.Exactly>;
}

foreach float = [TyF32, TyF64] in {
  foreach n = 0...3 in
    defm : ConvertIntrinsics<RoundingIntrinsics[n], "."#float.Letter, float, float, RoundingNames[!add(n, 1)]>;
  defm : ConvertIntrinsics<"saturate", "."#float.Letter, float, float, "none", ConvertSatBit>;
}

foreach rounding = ["rn", "rz", "rm", "rp"] in {
  defm : ConvertIntrinsics<"d2f."#rounding, "", TyF32, TyF64, rounding>;
  foreach integer = [TyS32, TyU32, TyS64, TyU64] in
    foreach float = [TyF32, TyF64] in {
      defm : ConvertIntrinsics<float.Letter#"2"#integer.Word#"."#rounding, "", integer, float, rounding#"i">;
      def : Pure<"CVT_"#float.Name#"_"#integer.Name, integer.Word#"2"#float.Letter#"."#rounding,
                 InMode<rounding>.Exactly>;
    }
}

defm : ConvertIntrinsics<"f2h.rn", "", TyF16, TyF32, "rn">;
def : Pure<"CVT_f16_bf16", "bf2h.rn", InMode<"rn">.Exactly>;
def : Pure<"CVT_f32_f16", "h2f", InMode<"none">.Exactly>; // retired

//===-- To and from the narrow and packed floats --===//

// The intrinsics of `opcode`: `name`, a rounding mode, .relu or not, and `end`.
multiclass NarrowIntrinsics<string opcode, string name, list<string> roundings, string end = ""> {
  foreach rounding = roundings in {
    def : Pure<opcode, name#"."#rounding#end, InMode<rounding>.Exactly>;
    def : Pure<opcode, name#"."#rounding#".relu"#end, InMode<rounding, ConvertReluBit>.Exactly>;
  }
}

def HasSatFinite : Since<80, 81>;
def HasFloat8 : Requirement<[From<90, 78>, From<89, 81>]>;
defvar HasMicroscaling = OnBlackwellSpecific;
def HasStochasticRounding : Only<[sm_100a, sm_103a], 87>;

// Bits that ptxas takes only in a register.
def TyPacked16 : RegisterType<"b16", 16>;
def TyPacked32 : RegisterType<"b32", 32>;

// `rest` is the mnemonic after the rounding mode.
class NarrowConvert<string rest, DataType to, list<DataType> sources, Rule rounding, Requirement requires>
    : Compute<"cvt${mode:rounding}"#rest, to, sources, "", [requires], (ins ConvertMode:$mode)> {
  let Rules = [rounding];
}

// cvt.rn.relu.satfinite.f16.f32 %rs1, %r1;
def CVT_f16_f32_sf
    : NarrowConvert<"${mode:relu}.satfinite.f16.f32", TyF16, [TyF32], RoundsToNearestOrZero, Since<70, 81>> {
  let Rules = [RoundsToNearestOrZero, Rule<[ConvertRectifies], HasBFloat>];
}
def CVT_bf16_f32_sf
    : NarrowConvert<"${mode:relu}.satfinite.bf16.f32", TyBF16, [TyF32], RoundsToNearestOrZero, HasSatFinite>;

foreach to = ["f16", "bf16"] in {
  defm : NarrowIntrinsics<"CVT_"#to#"_f32", "f2"#to, ["rn", "rz"]>;
  defm : NarrowIntrinsics<"CVT_"#to#"_f32_sf", "f2"#to, ["rn", "rz"], ".satfinite">;
}

// cvt.rn.relu.f16x2.f32 %r1, %r2, %r3;
foreach to = [TyF16x2, TyBF16x2] in {
  defvar plain = "${mode:relu}."#to.Name#".f32";
  defvar finite = "${mode:relu}.satfinite."#to.Name#".f32";
  def CVT_#to.Name#_f32 : NarrowConvert<plain, to, [TyF32, TyF32], RoundsToNearestOrZero, HasBFloat>;
  def CVT_#to.Name#_f32_sf : NarrowConvert<finite, to, [TyF32, TyF32], RoundsToNearestOrZero, HasSatFinite>;

  // The last source is the random bits.
  defvar sources = [TyF32, TyF32, TyPacked32];
  def CVT_#to.Name#_f32_rs : NarrowConvert<plain, to, sources, RoundsStochastically, HasStochasticRounding>;
  def CVT_#to.Name#_f32_rs_sf : NarrowConvert<finite, to, sources, RoundsStochastically, HasStochasticRounding>;

  defvar name = "CVT_"#to.Name#"_f32";
  defm : NarrowIntrinsics<name, "ff2"#to.Name, ["rn", "rz"]>;
  defm : NarrowIntrinsics<name#"_sf", "ff2"#to.Name, ["rn", "rz"], ".satfinite">;
  defm : NarrowIntrinsics<name#"_rs", "ff2"#to.Name, ["rs"]>;
  defm : NarrowIntrinsics<name#"_rs_sf", "ff2"#to.Name, ["rs"], ".satfinite">;
  def : Operation<name, "ROUND_PAIR", to.IR, f32, InMode<"rn">.Exactly, (ins ?:$b, ?:$a)>;
}

// cvt.rn.satfinite.relu.e4m3x2.f32 %rs1, %r1, %r2;
class PackFloats<string pair, DataType from, int count, Requirement requires>
    : NarrowConvert<".satfinite${mode:relu}."#pair#"."#from.Name, TyPacked16, !listsplat(from, count), RoundsToNearest,
                    requires>;

// cvt.rn.relu.f16x2.e4m3x2 %r1, %rs1;
class UnpackFloats<string pair, Requirement requires>
    : NarrowConvert<"${mode:relu}.f16x2."#pair, TyF16x2, [TyPacked16], RoundsToNearest, requires>;

foreach pair = ["e4m3x2", "e5m2x2"] in {
  def CVT_#pair#_f32 : PackFloats<pair, TyF32, 2, HasFloat8>;
  def CVT_#pair#_f16x2 : PackFloats<pair, TyF16x2, 1, HasFloat8>;
  def CVT_f16x2_#pair : UnpackFloats<pair, HasFloat8>;
  defm : NarrowIntrinsics<"CVT_"#pair#"_f32", "ff.to."#pair, ["rn"]>;
  defm : NarrowIntrinsics<"CVT_"#pair#"_f16x2", "f16x2.to."#pair, ["rn"]>;
  defm : NarrowIntrinsics<"CVT_f16x2_"#pair, pair#".to.f16x2", ["rn"]>;
}

foreach pair = ["e2m3x2", "e3m2x2"] in {
  def CVT_#pair#_f32_sf : PackFloats<pair, TyF32, 2, HasMicroscaling>;
  def CVT_f16x2_#pair : UnpackFloats<pair, HasMicroscaling>;
}

// Two 4-bit floats need a .b8 register, which MIR has no class for.
def CVT_e2m1x2_f32_sf : PackFloats<"e2m1x2", TyF32, 2, HasMicroscaling> {
  let Syntax = "{\n\t.reg .b8 \t%e2m1x2_out;\n"
             # "\tcvt${mode:rounding}.satfinite${mode:relu}.e2m1x2.f32 \t%e2m1x2_out, $a, $b;\n"
             # "\tcvt.u16.u8 \t$d, %e2m1x2_out;\n\t}";
}

def CVT_f16x2_e2m1x2 : UnpackFloats<"e2m1x2", HasMicroscaling> {
  let Syntax = "{\n\t.reg .b8 \t%e2m1x2_in;\n"
             # "\tcvt.u8.u16 \t%e2m1x2_in, $a;\n"
             # "\tcvt${mode:rounding}${mode:relu}.f16x2.e2m1x2 \t$d, %e2m1x2_in;\n\t}";
}

foreach pair = ["e2m3x2", "e3m2x2", "e2m1x2"] in {
  defm : NarrowIntrinsics<"CVT_"#pair#"_f32_sf", "ff.to."#pair, ["rn"], ".satfinite">;
  defm : NarrowIntrinsics<"CVT_f16x2_"#pair, pair#".to.f16x2", ["rn"]>;
}

// cvt.rs.relu.satfinite.e4m3x4.f32 %r1, {%r2, %r3, %r4, %r5}, %r6;
foreach quad = ["e4m3x4", "e5m2x4", "e2m3x4", "e3m2x4", "e2m1x4"] in {
  defvar to = !if(!eq(quad, "e2m1x4"), TyPacked16, TyPacked32);
  defvar values = Series<"a", 4, TyF32.Register>;
  let Rules = [RoundsStochastically] in
    def CVT_#quad#_f32x4_rs_sf
        : Instruction<(outs to.Register:$d), !con(values.Ins, (ins RegisterOnly<32>:$random, ConvertMode:$mode)),
                      "cvt${mode:rounding}${mode:relu}.satfinite."#quad#".f32 \t$d, "#values.Vector#", $random;",
                      [HasStochasticRounding]>;
  defm : NarrowIntrinsics<"CVT_"#quad#"_f32x4_rs_sf", "f32x4.to."#quad, ["rs"], ".satfinite">;
}

// cvt.rp.satfinite.ue8m0x2.f32 %rs1, %r1, %r2;
foreach finite = ["", "_sf"] in {
  defvar to = !if(!empty(finite), "", ".satfinite")#".ue8m0x2";
  def CVT_ue8m0x2_f32#finite : NarrowConvert<to#".f32", TyPacked16, [TyF32, TyF32], RoundsToZeroOrUp, HasMicroscaling>;
  def CVT_ue8m0x2_bf16x2#finite
      : NarrowConvert<to#".bf16x2", TyPacked16, [TyBF16x2], RoundsToZeroOrUp, HasMicroscaling>;
  foreach rounding = ["rz", "rp"] in {
    defvar end = ".to.ue8m0x2."#rounding#!if(!empty(finite), "", ".satfinite");
    def : Pure<"CVT_ue8m0x2_f32"#finite, "ff"#end, InMode<rounding>.Exactly>;
    def : Pure<"CVT_ue8m0x2_bf16x2"#finite, "bf16x2"#end, InMode<rounding>.Exactly>;
  }
}

def CVT_bf16x2_ue8m0x2 : Compute<"cvt.rn.bf16x2.ue8m0x2", TyBF16x2, [TyPacked16], "r", [HasMicroscaling]>;
def : Pure<"CVT_bf16x2_ue8m0x2", "ue8m0x2.to.bf16x2">;

// cvt.rna.tf32.f32 %r1, %r2;
class ConvertToTF32<string modifiers, Requirement requires>
    : Compute<"cvt"#modifiers#".tf32.f32", TyB32, [TyF32], "r", [requires]>;

def CVT_to_tf32_rna : ConvertToTF32<".rna", HasBFloat>;
def CVT_to_tf32_rna_satf : ConvertToTF32<".rna.satfinite", HasSatFinite>;

foreach words = ["_rn", "_rz", "_rn_relu", "_rz_relu"] in {
  def CVT_to_tf32#words : ConvertToTF32<Modifiers<words>.Text, Since<90, 78>>;
  def CVT_to_tf32#words#_satf : ConvertToTF32<Modifiers<words>.Text#".satfinite", Since<100, 86>>;
}

foreach words = ["_rna", "_rn", "_rz", "_rn_relu", "_rz_relu"] in {
  def : Pure<"CVT_to_tf32"#words, "f2tf32"#Modifiers<words>.Text>;
  def : Pure<"CVT_to_tf32"#words#"_satf", "f2tf32"#Modifiers<words>.Text#".satfinite">;
}
