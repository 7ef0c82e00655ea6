// Comparison and selection.

// Integers and floats share one numbering: for integers, "unordered" means unsigned. The text ends in the first
// letter of the type.
def IntegerComparison : Enumeration<"an integer comparison", [
  Choice<0, "eq", "eq.b">,
  Choice<1, "ne", "ne.b">,
  Choice<2, "lt", "lt.s">,
  Choice<3, "le", "le.s">,
  Choice<4, "gt", "gt.s">,
  Choice<5, "ge", "ge.s">,
  Choice<8, "unsigned lt", "lt.u">,
  Choice<9, "unsigned le", "le.u">,
  Choice<10, "unsigned gt", "gt.u">,
  Choice<11, "unsigned ge", "ge.u">,
]>;

defvar FloatComparisons = ["eq", "ne", "lt", "le", "gt", "ge", "equ", "neu", "ltu", "leu", "gtu", "geu", "num", "nan"];

def FloatComparison : Enumeration<"a float comparison", !foreach(n, !range(FloatComparisons),
                                                                 Choice<n, FloatComparisons[n], FloatComparisons[n]>)>;

// setp.lt.s32 %p1, %r1, 16;
foreach type = BitTypes in {
  defm SETP_i#type.Width : ComputeForms<OrderedForms, "setp.${comparison}"#type.Width, TyPred, [type, type], [],
                                        (ins IntegerComparison:$comparison)>;
  defvar ops = ["EQ", "NE", "SLT", "SLE", "SGT", "SGE", "ULT", "ULE", "UGT", "UGE"];
  foreach n = !range(ops) in
    def : Operation<"SETP_i"#type.Width#"rr", ops[n], i1, type.IR,
                    (ins IntegerComparison.Fields[0].Choices[n].Value:$comparison)>;
}

// setp.ltu.ftz.f32 %p1, %r1, %r2;
multiclass FloatCompare<list<string> forms, string ftz, DataType type, list<Requirement> requires = [],
                        list<Rule> rules = []> {
  let Rules = rules in
    defm "" : ComputeForms<forms, "setp.${comparison}"#ftz#"."#type.Name, TyPred, [type, type], requires,
                           (ins FloatComparison:$comparison)>;
  defvar ops = ["OEQ", "ONE", "OLT", "OLE", "OGT", "OGE", "UEQ", "UNE", "ULT", "ULE", "UGT", "UGE", "ORD", "UNO"];
  foreach n = !range(ops) in
    def : Operation<NAME#"rr", "F"#ops[n], i1, type.IR, (ins n:$comparison)>;
}

// setp.lt.f16x2 %p1|%p2, %r1, %r2;
class PackedCompare<DataType type, Requirement requires>
    : Instruction<(outs B1:$low, B1:$high),
                  (ins type.Register:$a, type.Register:$b, FloatComparison:$comparison, FlushToZero:$ftz),
                  "setp.${comparison}${ftz}."#type.Name#" \t$low|$high, $a, $b;", [requires]>;

defm SETP_f64 : FloatCompare<OrderedForms, "", TyF64>;
defm SETP_f32 : FloatCompare<OrderedForms, "${ftz}", TyF32>;
defm SETP_f16 : FloatCompare<["rr"], "${ftz}", TyF16, [HasHalfArithmetic]>;
def SETP_f16x2rr : PackedCompare<TyF16x2, HasHalfArithmetic>;

defm SETP_bf16 : FloatCompare<["rr"], "${ftz}", TyBF16, [HasBFloatArithmetic], [BFloatDoesNotFlush]>;
let Rules = [BFloatDoesNotFlush] in
  def SETP_bf16x2rr : PackedCompare<TyBF16x2, HasBFloatArithmetic>;

// selp.b32 %r1, %r2, 0, %p1;
multiclass Select<DataType type> {
  defm "" : ComputeForms<["rr", "ri", "ir", "ii"], "selp."#type.Name, type, [type, type, TyPred]>;
}

foreach type = !listconcat(BitTypes, [TyF32, TyF64]) in
  defm SELP_#type.Name : Select<type>;

defm SELP_f16 : Select<TyB16>;
defm SELP_bf16 : Select<TyB16>;

class Selects<string opcode, ValueType type>
    : Operation<opcode#"rr", "SELECT", type, i1, arguments = (ins ?:$c, ?:$a, ?:$b)>;

foreach type = [TyB32, TyF32, TyB64, TyF64] in
  def : Selects<"SELP_"#type.Name, type.IR>;
foreach type = [i16, f16, bf16] in
  def : Selects<"SELP_b16", type>;
foreach type = [v2f16, v2bf16, v2i16, v4i8] in
  def : Selects<"SELP_b32", type>;
