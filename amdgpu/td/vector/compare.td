// Vector comparisons. Each v_cmp has a v_cmpx, which also writes exec.

class Comparing<bit toExec, Type first, Type second, bit clamp>
    : Vopc<Profile<B32, [first, second], !if(toExec, ToExec, ToMask), clamp = clamp>>;

// How far v_cmpx is from v_cmp.
defvar ToCmpx = On<gfx9 = 16, gfx11 = 128>;

multiclass Compare<string what, Type first, Type second, bit clamp, ByGeneration numbers, string gfx11 = "",
                   ByGeneration distance = ToCmpx> {
  foreach toExec = [false, true] in {
    defvar prefix = !if(toExec, "v_cmpx_", "v_cmp_");
    def : Inst<!if(toExec, ByGeneration<!foreach(g, Generations, Plus<numbers, distance.N[g]>.N[g])>, numbers),
               Comparing<toExec, first, second, clamp>, name = prefix # what,
               gfx11 = !if(!empty(gfx11), "", prefix # gfx11), traits = !if(toExec, [WRITES_EXEC], []<Trait>)>;
  }
}

// A condition's number is the first one's plus its place. Those that are never and always true were dropped in time.
class ConditionNumbers<ByGeneration first, int i, bit isConstant, int constantsUntil>
    : ByGeneration<!foreach(g, Generations, !if(!and(isConstant, !gt(g, constantsUntil)), _, !add(first.N[g], i)))>;

// GFX10 keeps the second eight conditions for halves apart from the first.
multiclass FloatCompares<string suffix, Type type, ByGeneration first,
                         int secondEightOnGfx10 = !add(first.N[GFX10], 8)> {
  foreach i = 0...15 in {
    defvar start = ByGeneration<!foreach(g, Generations,
        !if(!and(!eq(g, GFX10), !ge(i, 8)), !sub(secondEightOnGfx10, 8), first.N[g]))>;
    defm : Compare<FloatConditions[i] # suffix, type, type, true,
                   ConditionNumbers<start, i, !or(!eq(i, 0), !eq(i, 15)), GFX11>, !if(!eq(i, 15), "t" # suffix, "")>;
  }
}

defm : FloatCompares<"_f16", F16, On<gfx9 = 32, gfx10 = 200, gfx11 = 0>, secondEightOnGfx10 = 232>;
defm : FloatCompares<"_f32", F32, On<gfx9 = 64, gfx10 = 0, gfx11 = 16>>;
defm : FloatCompares<"_f64", F64, On<gfx9 = 96, gfx10 = 32>>;

defvar IntegerConditions = ["f", "lt", "eq", "le", "gt", "ne", "ge", "t"];

multiclass IntegerCompares<string suffix, Type type, ByGeneration first> {
  foreach i = 0...7 in
    defm : Compare<IntegerConditions[i] # suffix, type, type, false,
                   ConditionNumbers<first, i, !or(!eq(i, 0), !eq(i, 7)), !if(type.IsHalf, GFX9, GFX11)>>;
}

defm : IntegerCompares<"_i16", B16, On<gfx9 = 160, gfx10 = 136, gfx11 = 48>>;
defm : IntegerCompares<"_u16", B16, On<gfx9 = 168, gfx11 = 56>>;
defm : IntegerCompares<"_i32", B32, On<gfx9 = 192, gfx10 = 128, gfx11 = 64>>;
defm : IntegerCompares<"_u32", B32, On<gfx9 = 200, gfx10 = 192, gfx11 = 72>>;
defm : IntegerCompares<"_i64", I64, On<gfx9 = 224, gfx10 = 160, gfx11 = 80>>;
defm : IntegerCompares<"_u64", B64, On<gfx9 = 232, gfx10 = 224, gfx11 = 88>>;

// From GFX11 on, a half's mask of classes is a half too.
defvar NextOnGfx9 = On<gfx9 = 1, gfx10 = 16, gfx11 = 128>;
let Quirks = [TestsClass] in {
  defm : Compare<"class_f32", F32, B32, false, On<gfx9 = 16, gfx10 = 136, gfx11 = 126>, distance = NextOnGfx9>;
  defm : Compare<"class_f64", F64, B32, false, On<gfx9 = 18, gfx10 = 168, gfx11 = 127>, distance = NextOnGfx9>;
  defm : Compare<"class_f16", F16, B32, false, On<gfx9 = 20, gfx10 = 143, gfx11 = _>, distance = NextOnGfx9>;
  defm : Compare<"class_f16", F16, F16, false, On<gfx11 = 125>>;
}
