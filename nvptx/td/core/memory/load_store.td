// Loads and stores. The opcode gives the registers' class and count, and modes give the rest.

def UsedBytesFormat : TargetFormat<"USED_BYTES">; // a line with a pragma, or nothing when all bits are set
def SinkFormat : TargetFormat<"SINK">;            // `_` for $noreg

//===-- Operands --===//

def UsedBytes : Constant<"a mask of the bytes used, or -1", MinInt32, MaxUInt32> {
  let Format = UsedBytesFormat;
}

def LoadsFloat : Choice<2, "float", "f">;

def LoadedKind : Enumeration<"the kind of value loaded", [Choice<0, "unsigned", "u">, Choice<1, "signed", "s">,
                                                          LoadsFloat, Choice<3, "untyped", "b">]>;

// An element in memory may be narrower than its register.
class ElementWidth<int register>
    : Enumeration<"a width in bits", !foreach(size, [8, 16, 32, 64, 128],
        NumberChoice<size, !if(!gt(size, register), [Never<"the width exceeds that of the b"#register#" register">],
                               []<Requirement>)>)>;

// A 256-bit store may leave elements out.
class ValueOrSink<int width> : Value<"a b"#width#" register, a constant or $noreg", width> {
  let TakesNoRegister = true;
  let Format = SinkFormat;
}

//===-- Rules --===//

defvar ScopedOrderings = [OrderRelaxed, OrderAcquire, OrderRelease, OrderMMIO];
defvar UnspokenScopes = [ScopeThread, ScopeImplied];

defvar QualifierRules = [
  Rule<[IsOneOf<"ordering", ScopedOrderings>, IsOneOf<"scope", UnspokenScopes>], Never<"this ordering needs a scope">>,
  Rule<[IsOneOf<"ordering", [OrderWeak, OrderVolatile]>, IsNoneOf<"scope", UnspokenScopes>],
       Never<"a weak or volatile access takes no scope">>,
  Rule<[IsNoneOf<"ordering", [OrderWeak]>, InPrivateSpace],
       Never<"an access to the const, local or param space takes no ordering">>,
  Rule<[AtAbsoluteAddress, IsNoneOf<"space", [SpaceLocal]>], OnlyLocalIsAbsolute>,
];

def IsMMIO : IsOneOf<"ordering", [OrderMMIO]>;

defvar ScalarMMIORules = [
  Rule<[IsMMIO, IsNoneOf<"scope", [ScopeSystem]>], Never<".mmio needs the sys scope">>,
  Rule<[IsMMIO, OutsideGlobalSpace], Never<".mmio needs the global or generic space">>,
];

def VectorHasNoMMIO : Rule<[IsMMIO], Never<".mmio takes no vector">>;
def LoadDoesNotRelease
    : Rule<[IsOneOf<"ordering", [OrderRelease, OrderAcquireRelease]>], Never<"a load cannot release">>;
def StoreDoesNotAcquire
    : Rule<[IsOneOf<"ordering", [OrderAcquire, OrderAcquireRelease]>], Never<"a store cannot acquire">>;
def ConstantsAreReadOnly : Rule<[IsOneOf<"space", [SpaceConstant]>], Never<"the const space is read-only">>;
def UsedBytesNeedPragma : Rule<[IsNot<"used", [-1, MaxUInt32]>], Since<50, 83>>;
def NarrowFloatsLoadUntyped
    : Rule<[IsOneOf<"kind", [LoadsFloat]>, Is<"width", [8, 16]>], Never<"a float load has 32 or 64 bits">>;

//===-- Shapes --===//

// The registers of one access.
class Elements<int count, int width> {
  int Count = count;
  int Width = width;
  bit MayHave256Bits = !eq(!mul(count, width), 256);
  Operand Register = !cast<Operand>("B"#width);
  string Vector = !if(!eq(count, 1), "", ".v"#count);
  string List = !if(!eq(count, 1), "$value0", Series<"value", count, Register>.Vector);
  dag Loaded = Series<"value", count, Register>.Outs;
  dag Stored = Series<"value", count, !if(MayHave256Bits, ValueOrSink<width>, Register)>.Ins;

  list<Rule> SizeRules = !if(MayHave256Bits, [Rule<[Is<"width", [width]>], Since<100, 88>>], []<Rule>);
  list<Rule> SpaceRules = !if(MayHave256Bits, [Rule<[Is<"width", [width]>, OutsideGlobalSpace],
                                                    Never<"a 256-bit access needs the global or generic space">>],
                              []<Rule>);
  list<Rule> AccessRules = !listconcat(QualifierRules, !if(!eq(count, 1), ScalarMMIORules, [VectorHasNoMMIO]),
                                       SizeRules, SpaceRules);
}

// ld.relaxed.gpu.global.v2.b32 {%r1, %r2}, [%rd1+8];
class Load<Elements elements>
    : Instruction<elements.Loaded,
                  (ins MemoryOrdering:$ordering, MemoryScope:$scope, StateSpace:$space, LoadedKind:$kind,
                       ElementWidth<elements.Width>:$width, UsedBytes:$used, Address:$address),
                  "${used}ld${ordering}${scope}${space}"#elements.Vector#".${kind}${width} \t"#elements.List
                      #", [$address];"> {
  let Role = TargetRole<"LOAD">;
  let Rules = !listconcat([LoadDoesNotRelease, NarrowFloatsLoadUntyped, UsedBytesNeedPragma], elements.AccessRules);
}

// st.shared.b32 [%r1], %r2;
class Store<Elements elements>
    : Instruction<(outs),
                  !con(elements.Stored, (ins MemoryOrdering:$ordering, MemoryScope:$scope, StateSpace:$space,
                                             ElementWidth<elements.Width>:$width, Address:$address)),
                  "st${ordering}${scope}${space}"#elements.Vector#".b${width} \t[$address], "#elements.List#";"> {
  let Role = TargetRole<"STORE">;
  let Rules = !listconcat([StoreDoesNotAcquire, ConstantsAreReadOnly], elements.AccessRules);
}

// ld.global.nc.b32 %r1, [%rd1];
class NonCoherentLoad<Elements elements>
    : Instruction<elements.Loaded,
                  (ins LoadedKind:$kind, ElementWidth<elements.Width>:$width, UsedBytes:$used, Address:$address),
                  "${used}ld.global.nc"#elements.Vector#".${kind}${width} \t"#elements.List#", [$address];",
                  [Since<32>]> {
  let Rules = !listconcat([NarrowFloatsLoadUntyped, UsedBytesNeedPragma, NoAbsoluteAddress], elements.SizeRules);
}

// ldu.global.b32 %r1, [%rd1];
class UniformLoad<Elements elements>
    : Instruction<elements.Loaded, (ins ElementWidth<elements.Width>:$width, Address:$address),
                  "ldu.global"#elements.Vector#".b${width} \t"#elements.List#", [$address];"> {
  let Rules = [NoAbsoluteAddress];
}

foreach width = [16, 32, 64] in {
  defvar scalar = Elements<1, width>;
  def LD_i#width : Load<scalar>;
  def ST_i#width : Store<scalar>;
  def LD_GLOBAL_NC_i#width : NonCoherentLoad<scalar>;
  def LDU_GLOBAL_i#width : UniformLoad<scalar>;

  foreach count = !if(!eq(width, 32), [2, 4, 8], [2, 4]) in {
    defvar vector = Elements<count, width>;
    def LDV_i#width#_v#count : Load<vector>;
    def STV_i#width#_v#count : Store<vector>;
    def LD_GLOBAL_NC_v#count#i#width : NonCoherentLoad<vector>;
    if !not(vector.MayHave256Bits) then
      def LDU_GLOBAL_v#count#i#width : UniformLoad<vector>;
  }
}

// st.bulk.shared::cta [%rd1], %rd2, 0;
def BulkStoreSize : Constant<"a size in bytes: a b64 register, or a multiple of 8 up to 16777216", 0, 16777216, 8> {
  let Widths = [64];
}

class BulkStore<string space>
    : Instruction<(outs), (ins Address:$address, BulkStoreSize:$size, Constant<"the value 0", 0, 0>:$value),
                  "st.bulk"#space#" \t[$address], $size, $value;", [Since<100, 86>]> {
  let Rules = [NoAbsoluteAddress];
}

def INT_NVVM_ST_BULK_GENERIC : BulkStore<"">;
def INT_NVVM_ST_BULK_SHARED_CTA : BulkStore<".shared::cta">;
def : Intrinsic<"INT_NVVM_ST_BULK_GENERIC", "st.bulk">;
let TakesRegisters = true in // ptxas 13.0 fails on a symbol here
  def : Intrinsic<"INT_NVVM_ST_BULK_SHARED_CTA", "st.bulk.shared.cta">;
