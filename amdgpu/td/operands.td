// The types of values, and the kinds of operands and modifiers that all formats use.

// `reads` names a Reading. A half is 16 bits of a register.
class Type<string reads, int dwords = 1, bit isFloat = false, bit isHalf = false, bit isVgprOnly = false> : Meaning {
  let Enumerator = reads;
  int Dwords = dwords;
  bit IsFloat = isFloat;
  bit IsHalf = isHalf;
  bit IsVgprOnly = isVgprOnly;
}

def B16 : Type<"B16", isHalf = true>;
def B32 : Type<"B32">;
def B64 : Type<"B64", 2>;
def I64 : Type<"I64", 2>;
def F16 : Type<"F16", isFloat = true, isHalf = true>;
def BF16 : Type<"BF16", isFloat = true, isHalf = true>;
def F32 : Type<"F32", isFloat = true>;
def F64 : Type<"F64", 2, isFloat = true>;
def V2B16 : Type<"V2B16">;
def V2F16 : Type<"V2F16", isFloat = true>;
def V2BF16 : Type<"V2BF16", isFloat = true>;
def V2F32 : Type<"V2F32", 2, isFloat = true>;
class Tuple<int dwords> : Type<"B32", dwords, isVgprOnly = true>;

// The accepts that hold only on some condition.
class When<bit condition, list<Accept> accepts> {
  list<Accept> A = !if(condition, accepts, []);
}

defvar AnyScalar = [TAKES_SGPR, TAKES_STATUS];
defvar AnyConstant = [TAKES_INLINE, TAKES_LITERAL];

class Value<Field what, Type type, list<Accept> accepts> : Operand<VALUE, what, type, type.Dwords, accepts>;
class Sgprs<Field what, int width, list<Accept> more = []> : Operand<VALUE, what, B32, width, [TAKES_SGPR] # more>;
class Vgprs<Field what, int width, list<Accept> more = []> : Operand<VALUE, what, B32, width, [TAKES_VGPR] # more>;
class Literal<Type type> : Value<LITERAL, type, [TAKES_LITERAL]>;

class Number<Field what, Notation notation, list<Accept> accepts = []> : Operand<NUMBER, what, notation, 0, accepts>;

class Flag<string name, Field what, list<ModifierFlag> flags = []> : Modifier<name, what, FLAG, 1, flags = flags>;

class BitList<string name, Field what, int count, int initial = 0, list<ModifierFlag> flags = [], int allowed = 0xf>
    : Modifier<name, what, BIT_LIST, allowed, initial = initial, flags = flags, count = count>;

class OptionalModifiers<bit condition, list<Modifier> modifiers> {
  list<Modifier> M = !if(condition, modifiers, []);
}

class OptionalOperands<bit condition, list<Operand> operands> {
  list<Operand> O = !if(condition, operands, []);
}
