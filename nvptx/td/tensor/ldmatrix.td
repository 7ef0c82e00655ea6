// Moving the fragments of mma between shared memory and registers.

// ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16 {%r1, %r2}, [%rd1];
multiclass LoadMatrices<string shape, list<int> counts, int registersEach, string transpose, string type,
                        Requirement requires> {
  foreach count = counts in
    foreach space = ["", ".shared"] in {
      defvar mnemonic = "ldmatrix.sync.aligned"#shape#".x"#count#transpose#space#type;
      defvar d = B32Vector<"d", !mul(count, registersEach)>;
      def NameOfMnemonic<mnemonic>.Text
          : Instruction<d.Outs, (ins PointerAddress:$address, UnusedPtxVersion:$version),
                        mnemonic#" \t"#d.Vector#", [$address];", [requires]>;
      let Space = !if(!empty(space), SpaceGeneric, SpaceShared).Value in
        def : Intrinsic<NameOfMnemonic<mnemonic>.Text, !subst(".shared", "", mnemonic)>;
    }
}

foreach transpose = ["", ".trans"] in
  defm "" : LoadMatrices<".m8n8", [1, 2, 4], 1, transpose, ".b16", Since<75, 65>>;

defm "" : LoadMatrices<".m16n16", [1, 2], 2, ".trans", ".b8", OnBlackwellSpecific>;

// These widen packed 6-bit or 4-bit elements to a byte each.
foreach type = [".b8x16.b6x16_p32", ".b8x16.b4x16_p64"] in {
  defm "" : LoadMatrices<".m8n16", [1, 2, 4], 1, "", type, OnBlackwellSpecific>;
  defm "" : LoadMatrices<".m16n16", [1, 2], 2, ".trans", type, OnBlackwellSpecific>;
}

// stmatrix.sync.aligned.m8n8.x2.shared.b16 [%rd1], {%r1, %r2};
multiclass StoreMatrices<string shape, string transpose, string type, Requirement requires> {
  foreach count = [1, 2, 4] in
    foreach space = ["", ".shared"] in {
      defvar mnemonic = "stmatrix.sync.aligned"#shape#".x"#count#transpose#space#type;
      defvar a = B32Vector<"a", count>;
      def NameOfMnemonic<mnemonic>.Text
          : Instruction<(outs), !con((ins PointerAddress:$address), a.Ins, (ins UnusedPtxVersion:$version)),
                        mnemonic#" \t[$address], "#a.Vector#";", [requires]>;
      let Space = !if(!empty(space), SpaceGeneric, SpaceShared).Value, TakesRegisters = true in
        def : Intrinsic<NameOfMnemonic<mnemonic>.Text, !subst(".shared", "", mnemonic)>;
    }
}

foreach transpose = ["", ".trans"] in
  defm "" : StoreMatrices<".m8n8", transpose, ".b16", Since<90, 78>>;

defm "" : StoreMatrices<".m16n8", ".trans", ".b8", OnBlackwellSpecific>;
