// PTX's data types, and the shape that most computing instructions share.

//===-- Operands --===//

// The .f types take no integer.
class FloatRegister<int width> : Float<width> {
  let What = "a b"#width#" register";
}

// The flag is an i1, and MIR prints its true as -1.
def FlushToZero : Enumeration<"the ftz flag", [Choice<0, "off", "">, Qualifier<1, "ftz">, Qualifier<-1, "ftz">]>,
                  HasDefault<IfFlushing<1, 0>>;

// For the patterns of intrinsics whose names say whether they flush.
class Flushing<string word> {
  dag Flag = (ins !if(!empty(word), 0, 1):$ftz);
}

defvar FtzWords = ["", ".ftz"];

//===-- Types --===//

// `Register` and `Immediate` are what an operand of this type takes where the opcode's name says r and i.
class DataType<string name, int width, Operand register, Operand immediate = register> {
  string Name = name;
  string Upper = !toupper(name);
  int Width = width;
  Operand Register = register;
  Operand Immediate = immediate;
  ValueType IR = !cond(!eq(name, "f16x2") : v2f16, !eq(name, "bf16x2") : v2bf16, !eq(!substr(name, 1), "16x2") : v2i16,
                       !eq(name, "bf16") : bf16, !eq(name, "f32x2") : AnyType,
                       true : !cast<ValueType>(!if(!eq(!substr(name, 0, 1), "f"), "f", "i")#width));
  // As the name of an intrinsic has it.
  string Letter = !cond(!eq(name, "f32") : "f", !eq(name, "f64") : "d", !eq(width, 16) : "s", !eq(width, 32) : "i",
                        true : "ll");
}

class BitType<int width> : DataType<"b"#width, width, !cast<Operand>("B"#width), !cast<Operand>("I"#width)>;

class IntegerType<string sign, int size, int width = size>
    : DataType<sign#size, width, IntegerOnly<"a b"#width#" register", width>,
               IntegerOnly<"a "#width#"-bit integer", width>> {
  bit IsSigned = !eq(sign, "s");
  int Bits = size;
  string Word = !if(IsSigned, "", "u")#Letter;
  string Sign = !toupper(sign);
}

// PTX has no constants of the half-precision and packed types.
class RegisterType<string name, int width> : DataType<name, width, RegisterOnly<width>>;

def TyPred : DataType<"pred", 1, B1, I1>;

foreach width = [16, 32, 64] in {
  def TyB#width : BitType<width>;
  def TyS#width : IntegerType<"s", width>;
  def TyU#width : IntegerType<"u", width>;
}

// A byte lives in a 16-bit register.
def TyS8 : IntegerType<"s", 8, 16>;
def TyU8 : IntegerType<"u", 8, 16>;

def TyS16x2 : RegisterType<"s16x2", 32>;
def TyU16x2 : RegisterType<"u16x2", 32>;

def TyF16 : RegisterType<"f16", 16>;
def TyF16x2 : RegisterType<"f16x2", 32>;
def TyBF16 : RegisterType<"bf16", 16>;
def TyBF16x2 : RegisterType<"bf16x2", 32>;
def TyF32 : DataType<"f32", 32, FloatRegister<32>, F32>;
def TyF32x2 : RegisterType<"f32x2", 64>;
def TyF64 : DataType<"f64", 64, FloatRegister<64>, F64>;

defvar BitTypes = [TyB16, TyB32, TyB64]<DataType>;
defvar SignedTypes = [TyS16, TyS32, TyS64];
defvar UnsignedTypes = [TyU16, TyU32, TyU64];
defvar HalfTypes = [TyF16, TyF16x2];
defvar BFloatTypes = [TyBF16, TyBF16x2];

//===-- Shapes --===//

// Sources named a, b, c and e, since d is the result. The form has an r or an i for each, as in the opcode's name;
// an empty form stands for all r.
class TypedSources<list<DataType> types, string form = ""> {
  list<string> Names = !foreach(n, !range(types), !substr("abce", n, 1));
  list<Operand> Kinds = !foreach(n, !range(types),
                                 !if(!eq(!substr(form#"rrrr", n, 1), "i"), types[n].Immediate, types[n].Register));
  dag Ins = !dag(ins, Kinds, Names);
  string List = !interleave(!foreach(name, Names, "$"#name), ", ");
}

// mnemonic d, a, b, ...;
// In MIR the sources are followed by `modes`, and then by an ftz flag if the mnemonic mentions ${ftz}.
class Compute<string mnemonic, DataType result, list<DataType> sources, string form = "",
              list<Requirement> requires = [], dag modes = (ins)>
    : Instruction<(outs result.Register:$d),
                  !con(TypedSources<sources, form>.Ins, modes,
                       !if(!ge(!find(mnemonic, "${ftz}"), 0), (ins FlushToZero:$ftz), (ins))),
                  mnemonic#" \t$d, "#TypedSources<sources, form>.List#";", requires>;

// One opcode for each form, named after it: ADD32rr and ADD32ri.
multiclass ComputeForms<list<string> forms, string mnemonic, DataType result, list<DataType> sources,
                        list<Requirement> requires = [], dag modes = (ins)> {
  foreach form = forms in
    def NAME#form : Compute<mnemonic, result, sources, form, requires, modes>;
}

// The result and all `count` sources have one type, which ends the mnemonic.
class Uniform<string mnemonic, DataType type, int count, list<Requirement> requires = [], string form = "">
    : Compute<mnemonic#"."#type.Name, type, !listsplat(type, count), form, requires>;

multiclass UniformForms<list<string> forms, string mnemonic, DataType type, list<Requirement> requires = []> {
  foreach form = forms in
    def NAME#form : Uniform<mnemonic, type, !size(form), requires, form>;
}

// An instruction with no operands.
class Bare<string mnemonic, list<Requirement> requires = []> : Instruction<(outs), (ins), mnemonic#";", requires>;

//===-- Requirements that many families share --===//

def HasClusters : Since<90, 78>;
