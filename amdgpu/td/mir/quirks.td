// The ways in which an instruction's opcodes in MIR depart from what its forms suggest. A row or a shape lists its own.

class Quirk : Enumerated;

// ---- Names ----

def HasNoSuffix : Quirk;     // its first form has no _e32 or _e64
def HasLongSuffix : Quirk;   // it has _e64, although it is VOP3P
def TakesNewName : Quirk;    // it goes by its latest mnemonic, not its first
def HasLateOpSel : Quirk;    // op_sel, with the sources' modifiers, is only in an opcode of its own, named _opsel
def NamesOnlyHalves : Quirk; // it has only _t16 and _fake16
def HasTiedTwin : Quirk;     // a WMMA that can keep the other halves of its result has opcodes named _TIED

// ---- Operands ----

def KeepsResult : Quirk;     // it writes only some bits of its result, which is read as vdst_in
def KeepsLoosely : Quirk;    // the same, but llc doesn't see to it that the two are one register
def ReadsAsSource : Quirk;   // it writes only some bits of its result, which is read as a third source
def HasNoResult : Quirk;     // the register that it names is not the one that it writes, and so is a source
def HidesAddend : Quirk;     // it adds to its result, which is not among the sources
def HasNoOldValue : Quirk;   // with DPP, the old value need not be the result's register
def SwapsCrosswise : Quirk;  // its two results come again as sources, in the other order
def IsBackwards : Quirk;     // its operands are in the reverse of assembly's order
def TiesFirst : Quirk;       // the result that it reads comes before the other sources
def TestsClass : Quirk;      // its second source is a mask, and mostly has no modifiers
def HasPlainFactors : Quirk; // its first two sources have no modifiers
def HasModifiers : Quirk;    // its sources have modifiers in each long or DPP form, whatever assembly takes
def HasOpSel : Quirk;        // it has op_sel, and if it is packed op_sel_hi, whatever assembly takes
def HasNoClamp : Quirk;
def CutsConstant : Quirk;    // llc may leave bits above the lowest 32 in its constant
def HasNoGds : Quirk;        // it never uses the global data share, or always does
def UpdatesAddress : Quirk;  // its address is a result too
def NamesPair : Quirk;       // its one register is named as a pair, which makes it even on CDNA2
def HasPolicy : Quirk;       // it has cpol, although it has no address
def HasNoScc : Quirk;        // before CDNA3, that bit of cpol must be clear
