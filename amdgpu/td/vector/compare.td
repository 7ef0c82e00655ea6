// Vector comparisons. Each v_cmp has a v_cmpx, which also writes exec.

class Comparing<bit toExec, Type first, Type second, bit clamp>
    : Vopc<Profile<B32, [first, second], !if(toExec, ToExec, ToMask), clamp = clamp>>;

// How far v_cmpx is from v_cmp.
defvar ToCmpx = [16, 16, 128, 128];

multiclass Compare<string what, Type first, Type second, bit clamp, list<int> numbers, string gfx11 = "",
                   list<int> distance = ToCmpx> {
  foreach toExec = [false, true] in {
    defvar prefix = !if(toExec, "v_cmpx_", "v_cmp_");
    def : Inst<!foreach(g, Generations, !if(!eq(numbers[g], _), _, !add(numbers[g], !if(toExec, distance[g], 0)))),
               Comparing<toExec, first, second, clamp>, name = prefix # what,
               gfx11 = !if(!empty(gfx11), "", prefix # gfx11)>;
  }
}

// A condition's number is the first one's plus its place. Those that are never and always true were dropped in time.
class ConditionNumbers<list<int> first, int i, bit isConstant, int constantsUntil> {
  list<int> N = !foreach(g, Generations, !if(!and(isConstant, !gt(g, constantsUntil)), _, !add(first[g], i)));
}

// GFX10 keeps the second eight conditions for halves apart from the first.
multiclass FloatCompares<string suffix, Type type, list<int> first, int secondEightOnGfx10 = !add(first[GFX10], 8)> {
  foreach i = 0...15 in {
    defvar start = [first[GFX9], !if(!lt(i, 8), first[GFX10], !sub(secondEightOnGfx10, 8)), first[GFX11], first[GFX12]];
    defm : Compare<FloatConditions[i] # suffix, type, type, true,
                   ConditionNumbers<start, i, !or(!eq(i, 0), !eq(i, 15)), GFX11>.N, !if(!eq(i, 15), "t" # suffix, "")>;
  }
}

defm : FloatCompares<"_f16", F16, [32, 200, 0, 0], secondEightOnGfx10 = 232>;
defm : FloatCompares<"_f32", F32, [64, 0, 16, 16]>;
defm : FloatCompares<"_f64", F64, [96, 32, 32, 32]>;

defvar IntegerConditions = ["f", "lt", "eq", "le", "gt", "ne", "ge", "t"];

multiclass IntegerCompares<string suffix, Type type, list<int> first> {
  foreach i = 0...7 in
    defm : Compare<IntegerConditions[i] # suffix, type, type, false,
                   ConditionNumbers<first, i, !or(!eq(i, 0), !eq(i, 7)), !if(type.IsHalf, GFX9, GFX11)>.N>;
}

defm : IntegerCompares<"_i16", B16, [160, 136, 48, 48]>;
defm : IntegerCompares<"_u16", B16, [168, 168, 56, 56]>;
defm : IntegerCompares<"_i32", B32, [192, 128, 64, 64]>;
defm : IntegerCompares<"_u32", B32, [200, 192, 72, 72]>;
defm : IntegerCompares<"_i64", B64, [224, 160, 80, 80]>;
defm : IntegerCompares<"_u64", B64, [232, 224, 88, 88]>;

// From GFX11 on, a half's mask of classes is a half too.
defvar NextOnGfx9 = [1, 16, 128, 128];
defm : Compare<"class_f32", F32, B32, false, [16, 136, 126, 126], distance = NextOnGfx9>;
defm : Compare<"class_f64", F64, B32, false, [18, 168, 127, 127], distance = NextOnGfx9>;
defm : Compare<"class_f16", F16, B32, false, [20, 143, _, _], distance = NextOnGfx9>;
defm : Compare<"class_f16", F16, F16, false, [_, _, 125, 125]>;
