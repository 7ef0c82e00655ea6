// Atomic read-modify-write operations.

def HasWideAtomics : Since<32>; // 64-bit logic, minimum and maximum
def HasDoubleAtomics : Since<60, 50>;
def HasShortAtomics : Since<70, 63>;

// atom.global.add.u32 %r1, [%rd1], 1;
multiclass AtomicForms<string mnemonic, DataType type, list<Requirement> requires> {
  foreach form = !if(!isa<RegisterType>(type), ["r"], ["r", "i"]) in
    def NAME#form : Instruction<(outs type.Register:$d), !con((ins Address:$address), TypedSources<[type], form>.Ins),
                                mnemonic#"."#type.Name#" \t$d, [$address], $a;", requires> {
      let Rules = [NoAbsoluteAddress];
    }
}

multiclass AtomicInEachSpace<string op, DataType type, list<Requirement> requires = []> {
  defm _GEN : AtomicForms<"atom."#op, type, requires>;
  defm _G : AtomicForms<"atom.global."#op, type, requires>;
  defm _S : AtomicForms<"atom.shared."#op, type, requires>;
  defm _S_C : AtomicForms<"atom.shared::cluster."#op, type, !listconcat(requires, [HasClusters])>;
}

foreach width = [32, 64] in {
  defvar untyped = !cast<DataType>("TyB"#width);
  defvar signed = !cast<DataType>("TyS"#width);
  defvar unsigned = !cast<DataType>("TyU"#width);
  defvar requires = !if(!eq(width, 64), [HasWideAtomics], []<Requirement>);

  defm INT_PTX_ATOM_ADD_#width : AtomicInEachSpace<"add", unsigned>;
  defm INT_PTX_ATOM_SWAP_#width : AtomicInEachSpace<"exch", untyped>;
  foreach op = ["and", "or", "xor"] in
    defm INT_PTX_ATOM_#!toupper(op)#_#width : AtomicInEachSpace<op, untyped, requires>;
  foreach op = ["min", "max"] in {
    defm INT_PTX_ATOMIC_#!toupper(op)#_#width : AtomicInEachSpace<op, signed, requires>;
    defm INT_PTX_ATOMIC_U#!toupper(op)#_#width : AtomicInEachSpace<op, unsigned, requires>;
  }
}

defm INT_PTX_ATOM_INC_32 : AtomicInEachSpace<"inc", TyU32>;
defm INT_PTX_ATOM_DEC_32 : AtomicInEachSpace<"dec", TyU32>;
defm INT_PTX_ATOM_ADD_F16 : AtomicInEachSpace<"add.noftz", TyF16, [HasShortAtomics]>;
defm INT_PTX_ATOM_ADD_BF16 : AtomicInEachSpace<"add.noftz", TyBF16, [HasBFloatArithmetic]>;
defm INT_PTX_ATOM_ADD_F32 : AtomicInEachSpace<"add", TyF32>;
defm INT_PTX_ATOM_ADD_F64 : AtomicInEachSpace<"add", TyF64, [HasDoubleAtomics]>;

// atom.cta.add.u32 %r1, [%rd1], 1;
multiclass AtomicInEachScope<string op, list<DataType> types, Requirement requires = HasScopedAtomics> {
  foreach type = types in
    foreach scope = ["cta", "sys"] in {
      defvar name = !toupper(op)#"_"#type.Name#"_"#scope#"gen";
      defm name : AtomicForms<"atom."#scope#"."#op, type, [requires]>;
      let Result = type.IR in
        def : Intrinsic<NAME#name#"r", "atomic."#op#!if(!eq(!find(type.Name, "f"), -1), ".gen.i.", ".gen.f.")#scope>;
    }
}

defm INT_PTX_SATOM_ : AtomicInEachScope<"add", [TyS32, TyU32, TyU64, TyF32, TyF64]>;
defm INT_PTX_SATOM_ : AtomicInEachScope<"add", [TyF16, TyBF16], Never<"a 16-bit atomic add needs .noftz">>;

foreach op = ["and", "or", "xor", "exch"] in
  defm INT_PTX_SATOM_ : AtomicInEachScope<op, [TyB32, TyB64]>;
foreach op = ["min", "max"] in
  defm INT_PTX_SATOM_ : AtomicInEachScope<op, [TyS32, TyU32, TyS64, TyU64]>;
foreach op = ["inc", "dec"] in
  defm INT_PTX_SATOM_ : AtomicInEachScope<op, [TyU32]>;

//===-- Atomics whose ordering, scope and space are modes --===//

defvar QualifiedAtom = "atom${ordering}${scope}${space}";

class QualifiedAtomic<dag results, dag values, string syntax, list<Requirement> requires>
    : Instruction<results, !con((ins Address:$address), values,
                                (ins MemoryOrdering:$ordering, MemoryScope:$scope, StateSpace:$space)),
                  syntax, requires> {
  list<Rule> AtomicRules = [
    Rule<[IsOneOf<"ordering", [OrderVolatile, OrderMMIO]>], Never<"an atomic is neither volatile nor mmio">>,
    Rule<[InPrivateSpace], Never<"an atomic needs the global, shared or generic space">>,
    NoAbsoluteAddress,
  ];
  let Rules = AtomicRules;
}

// atom.relaxed.gpu.global.add.u32 %r1, [%rd1], 1;
// These are our own: LLVM 22 has no opcode that gives an update its ordering.
// Their patterns have the names of intrinsics that only the selector makes.
multiclass Updates<string op, string update, list<DataType> types, list<Requirement> requires = []> {
  foreach type = types in {
    defvar name = "ATOM_"#!toupper(!subst(".noftz", "", op))#"_"#type.Upper;
    def NAME#name : QualifiedAtomic<(outs type.Register:$d), TypedSources<[type]>.Ins,
                                    !strconcat(QualifiedAtom, ".", op, ".", type.Name, " \t$d, [$address], $a;"),
                                    requires>;
    def : Intrinsic<name, "atomicrmw."#update, (ins ?:$a, ?:$address, ?:$ordering, ?:$scope, ?:$space)> {
      let First = type.IR;
    }
  }
}

defm "" : Updates<"exch", "xchg", [TyB32, TyB64]>;
defm "" : Updates<"add", "add", [TyU32, TyU64]>;
defm "" : Updates<"add", "fadd", [TyF32]>;
defm "" : Updates<"add", "fadd", [TyF64], [HasDoubleAtomics]>;
defm "" : Updates<"add.noftz", "fadd", [TyF16], [HasShortAtomics]>;
defm "" : Updates<"add.noftz", "fadd", [TyF16x2], [Since<60, 62>]>;
defm "" : Updates<"add.noftz", "fadd", BFloatTypes, [HasBFloatArithmetic]>;
defm "" : Updates<"inc", "uinc_wrap", [TyU32]>;
defm "" : Updates<"dec", "udec_wrap", [TyU32]>;

foreach width = [32, 64] in {
  defvar requires = !if(!eq(width, 64), [HasWideAtomics], []<Requirement>);
  foreach op = ["and", "or", "xor"] in
    defm "" : Updates<op, op, [!cast<DataType>("TyB"#width)], requires>;
  foreach op = ["min", "max"] in {
    defm "" : Updates<op, op, [!cast<DataType>("TyS"#width)], requires>;
    defm "" : Updates<op, "u"#op, [!cast<DataType>("TyU"#width)], requires>;
  }
}

// atom.acquire.sys.global.cas.b32 %r1, [%rd1], %r2, %r3;
foreach type = BitTypes in
  foreach form = ["rr", "ri", "ir", "ii"] in
    def INT_PTX_ATOM_CAS_#type.Width#_#form
        : QualifiedAtomic<(outs type.Register:$d), TypedSources<[type, type], form>.Ins,
                          !strconcat(QualifiedAtom, ".cas.", type.Name, " \t$d, [$address], $a, $b;"),
                          !if(!eq(type.Width, 16), [HasShortAtomics], []<Requirement>)>;

defvar AtomicModes = (ins ?:$ordering, ?:$scope, ?:$space);

foreach type = BitTypes in {
  defvar opcode = "INT_PTX_ATOM_CAS_"#type.Width#"_rr";
  let Result = type.IR in {
    def : Intrinsic<opcode, "cmpxchg", !con((ins ?:$a, ?:$b, ?:$address), AtomicModes)>;
    foreach scope = [ScopeBlock, ScopeSystem] in
      def : Intrinsic<opcode, "atomic.cas.gen.i"#scope.Text, fixed = (ins 0:$ordering, scope.Value:$scope, 0:$space)>;
  }
}

// atom.exch.b128 dst, [%rd1], amt;
// MIR holds each 128-bit value as two halves, which a block packs into registers of the given names.
class Atomic128<string op, list<string> values>
    : QualifiedAtomic<(outs B64:$dst0, B64:$dst1),
                      !foldl((ins), values, all, value, !con(all, Series<value, 2, B64>.Ins)),
                      "{\n\t.reg .b128 "#!interleave(values, ", ")#", dst;\n\t"
                          #!interleave(!foreach(value, values,
                                                "mov.b128 "#value#", "#Series<value, 2, B64>.Vector#";\n\t"), "")
                          #!strconcat(QualifiedAtom, ".", op, ".b128 dst, [$address], ")#!interleave(values, ", ")
                          #";\n\tmov.b128 {$dst0, $dst1}, dst;\n\t}",
                      [Since<90, 83>]> {
  let Rules = !listconcat(AtomicRules, [Rule<[IsOneOf<"scope", [ScopeSystem]>], PTX<84>>]);
}

def ATOM_CAS_B128 : Atomic128<"cas", ["cmp", "swap"]>;
def ATOM_EXCH_B128 : Atomic128<"exch", ["amt"]>;
def : Intrinsic<"ATOM_CAS_B128", "cmpxchg",
                !con((ins ?:$cmp0, ?:$cmp1, ?:$swap0, ?:$swap1, ?:$address), AtomicModes)>;
def : Intrinsic<"ATOM_EXCH_B128", "atomicrmw.xchg", !con((ins ?:$amt0, ?:$amt1, ?:$address), AtomicModes)>;
