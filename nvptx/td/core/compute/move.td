// Moves, and packing values into wider registers.

// mov.b32 %r1, 0f3F800000;
foreach type = !listconcat([TyPred], BitTypes) in
  defm MOV_B#type.Width#_ : UniformForms<["r", "i"], "mov", type>;

foreach type = [TyF16, TyBF16, TyF32, TyF64] in
  def MOV_#type.Upper#_i : Uniform<"mov", !cast<DataType>("TyB"#type.Width), 1, [], "i">;

def MOV_B128_r : Instruction<(outs B128:$d), (ins B128:$a), "mov.b128 \t$d, $a;", [Has128BitRegisters]>;

// mov.b64 %rd1, {%r1, %r2};
multiclass Packing<int count, int width, list<Requirement> requires = []> {
  defvar total = !mul(count, width);
  defvar whole = !cast<Operand>("B"#total);
  defvar parts = Series<"part", count, !cast<Operand>("B"#width)>;
  def V#count#I#width#toI#total#NAME
      : Instruction<(outs whole:$d), parts.Ins, "mov.b"#total#" \t$d, "#parts.Vector#";", requires>;
  def I#total#toV#count#I#width#NAME
      : Instruction<parts.Outs, (ins whole:$a), "mov.b"#total#" \t"#parts.Vector#", $a;", requires>;
}

defm "" : Packing<2, 16>;
defm "" : Packing<4, 16>;
defm "" : Packing<2, 32>;
defm "" : Packing<2, 64, [Has128BitRegisters]>;

// mov.b64 {_, %r1}, %rd1;
multiclass TakeHalf<DataType whole, DataType half, string pair> {
  defvar move = "mov."#whole.Name#" \t";
  def _Sink : Instruction<(outs half.Register:$d), (ins whole.Register:$a), move#pair#", $a;">;
  def "" : Instruction<(outs half.Register:$d), (ins whole.Register:$a),
                       "{ .reg ."#half.Name#" tmp; "#move#!subst("_", "tmp", pair)#", $a; }">;
}

defm I32toI16L : TakeHalf<TyB32, TyB16, "{$d, _}">;
defm I32toI16H : TakeHalf<TyB32, TyB16, "{_, $d}">;
defm I64toI32L : TakeHalf<TyB64, TyB32, "{$d, _}">;
defm I64toI32H : TakeHalf<TyB64, TyB32, "{_, $d}">;

foreach pair = [v2f16, v2bf16, v2i16] in
  def : Operation<"I32toV2I16", "UNPACK", AnyType, pair>;
foreach half = [f16, bf16, i16] in
  def : Operation<"V2I16toI32", "PACK", AnyType, half>;
def : Operation<"V2I32toI64", "PACK", i64, i32>;

def : Pure<"V2I32toI64", "lohi.i2d">;
def : Pure<"I64toI32L", "d2i.lo">;
def : Pure<"I64toI32H", "d2i.hi">;
