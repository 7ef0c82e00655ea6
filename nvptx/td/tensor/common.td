// What the families of this folder share.

//===-- Names --===//

// The name of an opcode that LLVM leaves unnamed: its mnemonic in capitals, less the `.sync.aligned` that is always
// there. People type these names, so they never change.
class NameOfMnemonic<string mnemonic> {
  string Text = !toupper(!subst(".", "_", !subst("::", "_", !subst(".sync.aligned", "", mnemonic))));
}

// What one variant of a family adds to the name, the mnemonic, the printed operands and the operands in MIR.
class OptionalPart<string suffix, string modifier, string text = "", dag sources = (ins),
                   list<Requirement> requires = []> {
  string Suffix = suffix;
  string Modifier = modifier;
  string Text = text;
  dag Ins = sources;
  list<Requirement> Requires = requires;
  int IsGiven = !if(!empty(suffix), 0, 1); // as an intrinsic's flag says it
}

def PartOmitted : OptionalPart<"", "">;

//===-- Operands --===//

class IntegerValue<string what, int width> : IntegerOnly<what#": a b"#width#" register or an integer", width>;

// A 16-bit register, or a constant in a range.
class Bounded16<string what, int min, int max, int step = 1> : Constant<what, min, max, step> {
  let Widths = [16];
}

// An address without an offset. Pointers to shared memory may be short.
def PointerRegister : Operand<"an address in a b32 or b64 register"> {
  let Widths = [32, 64];
}

def PointerBase : Operand<"an address: a register or a symbol"> {
  let Widths = [32, 64];
  let TakesSymbol = true;
}

// ptxas takes absolute addresses only in the local space, which none of these instructions reach.
def PointerAddress : Operand<"an address"> {
  let Parts = [PointerBase, Offset];
  let Format = AddressFormat;
}

// ptxas takes no integer constant as the only element of a vector.
def SoleVectorElement : Float<32> {
  let What = "a b32 register";
}

// `count` values between braces.
class B32Vector<string name, int count> : Series<name, count, !if(!eq(count, 1), SoleVectorElement, B32)>;

def PendingGroups : Constant<"a number of groups", MinInt32, MaxUInt32>;

//===-- Bulk copies --===//

def BulkCachePolicy : IntegerValue<"a cache policy", 64>;
def MulticastMask : IntegerValue<"a mask of blocks", 16>;

// Most opcodes keep the policy and mask operands in the variants that don't print them.
defvar BulkCacheHints = [PartOmitted,
                         OptionalPart<"_CH", ".L2::cache_hint", ", $policy", (ins BulkCachePolicy:$policy)>];
defvar BulkMulticasts = [PartOmitted, OptionalPart<"_MC", ".multicast::cluster", ", $blocks">];
