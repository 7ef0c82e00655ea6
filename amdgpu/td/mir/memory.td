// The operands of vector memory instructions in MIR: DS, FLAT, buffers, images and exports.
//
// With true16, one opcode stands for a narrow load or store and for its twin for the high half of a register. Such an
// opcode's data has the action STEP_LOW_HALF or STEP_HIGH_HALF, which `data` gives here.

// A load of half a register keeps the other half, so it reads its result.
class KeptHalf<Habits h, Action data, string name>
    : If<!and(Has<h, KeepsResult>.B, !eq(data, STEP_OPERAND)), [Tied<name>]>;

class PolicyOf<Form form, Habits h> : Policy<!cond(
    !and(Has<h, HasNoScc>.B, !eq(form.Encodes.Generation, GFX9), !not(Holds<form.Needs, [CDNA3]>.B)) : SCC,
    !and(h.IsAtomic, !eq(form.Family, MUBUF), !eq(form.Encodes.Generation, GFX10)) : DLC,
    true : NO_FIELD)>;

// Where a result and data must be in one bank, an opcode with _agpr has them in AGPRs.
class BankSuffixes<Form form> {
  list<string> Suffixes = !if(!gt(!size(!filter(o, form.Operands, Accepting<o, [TAKES_AGPR]>.B)), 1),
                              ["", "_agpr"], [""]);
}

// ---- DS ----

// With _gfx9 it doesn't read m0.
class DsPseudos<Form form, Habits h, Action data = STEP_OPERAND> : Pseudos<[]> {
  defvar address = OperandIn<form, VADDR, "addr">.S;
  defvar offsets = NumberIn<form, OFFSET0, "offset0">.S # NumberIn<form, OFFSET1, "offset1">.S
      # If<Find<form, OFFSET>.IsModifier, [NumberStep<OFFSET, "offset", keptBits = 0xffff>]>.S;
  let All = [Pseudo<!if(!eq(data, STEP_OPERAND), BankSuffixes<form>.Suffixes # ["_gfx9"], ["_t16"]),
      OperandIn<form, VDST, "vdst", data>.S # If<Has<h, UpdatesAddress>.B, address>.S,
      !if(Has<h, UpdatesAddress>.B, [Tied<"addr_in", 1>], address)
      # OperandIn<form, VDATA, "data0", !if(Has<h, NamesPair>.B, STEP_FIRST_DWORD, data)>.S
          # OperandIn<form, VDATA1, "data1">.S
      # offsets # If<!not(Has<h, HasNoGds>.B), [FlagStep<GDS, "gds">]>.S # KeptHalf<h, data, "vdst_in">.S>];
}

class DirectLoadPseudos<Form form> : Pseudos<[Pseudo<[""], OperandIn<form, VDST, "vdst">.S,
    AttributeOf<form>.S # [NumberStep<WAIT_VDST, "waitvdst">] # NumberIn<form, WAIT_VSRC, "waitvsrc">.S>]>;

// ---- FLAT, GLOBAL and SCRATCH ----

// An address that the opcode lacks is `off`. Only a load of GLOBAL has the scalar address first.
class FlatPseudo<Form form, Habits h, Action data, string suffix, bit hasVector, bit hasScalar> : Pseudo<[], [], []> {
  defvar vector = If<hasVector, OperandIn<form, VADDR, "vaddr">.S>.S;
  defvar scalar = If<hasScalar, OperandIn<form, SADDR, "saddr">.S>.S;
  defvar stored = OperandIn<form, VDATA, "vdata", data>.S;
  defvar wave = !foreach(feature, !filter(f, form.Needs, !or(!eq(f, WAVE32), !eq(f, WAVE64))),
                         !if(!eq(feature, WAVE32), "_w32", "_w64"));
  let Suffixes = !cond(
      !eq(form.Version, RETURNING) : Product<[[suffix # "_RTN"], BankSuffixes<form>.Suffixes]>.Suffixes,
      !ne(data, STEP_OPERAND) : [!if(!and(!eq(form.Family, FLAT), h.IsLoad), "_t16" # suffix, suffix # "_t16")],
      true : [!interleave(wave, "") # suffix]);
  defvar result = OperandIn<form, VDST, "vdst", data>.S;
  let Results = If<!not(Has<h, HasNoResult>.B), result>.S;
  let Sources = If<Has<h, HasNoResult>.B, result>.S
      # !cond(!eq(form.Family, SCRATCH) : stored # vector # scalar, !empty(stored) : scalar # vector,
                      true : vector # stored # scalar)
      # NumberIn<form, OFFSET, "offset">.S # [PolicyOf<form, h>] # KeptHalf<h, data, "vdst_in">.S;
}

class FlatPseudos<Form form, Habits h, Action data = STEP_OPERAND> : Pseudos<[]> {
  defvar plain = FlatPseudo<form, h, data, "", true, false>;
  defvar needsScalar = !not(AnyAccepting<form, [TAKES_OFF]>.B);
  let All = !cond(
      !not(Find<form, SADDR>.IsOperand) : [plain],
      needsScalar : [FlatPseudo<form, h, data, !if(Find<form, VADDR>.IsOperand, "_SADDR", ""), true, true>],
      !ne(form.Family, SCRATCH) : [plain, FlatPseudo<form, h, data, "_SADDR", true, true>],
      true : [plain, FlatPseudo<form, h, data, "_SADDR", false, true>, FlatPseudo<form, h, data, "_SVS", true, true>,
              FlatPseudo<form, h, data, "_ST", false, false>]);
}

// ---- Buffers ----

class Addressing<string suffix, list<Field> flags> {
  string Suffix = suffix;
  list<Field> Flags = flags;
}
defvar Addressings = [Addressing<"_OFFSET", []>, Addressing<"_OFFEN", [OFFEN]>, Addressing<"_IDXEN", [IDXEN]>,
                      Addressing<"_BOTHEN", [OFFEN, IDXEN]>];
defvar FullAddress = Addressing<"_ADDR64", [ADDR64]>;

// _VBUFFER is for GFX12's encoding, and _exact keeps the instruction out of whole-quad mode.
class BufferPseudo<Form form, Habits h, Addressing mode, bit hasTfe> : Pseudo<[], [], []> {
  defvar returns = !eq(form.Version, RETURNING);
  defvar data = OperandIn<form, VDATA, "vdata">.S;
  defvar hasResult = !or(returns, h.IsLoad);
  let Suffixes = Product<[[!cond(hasTfe : "_TFE", !eq(form.Version, TO_LDS) : "_LDS", true : "")],
                          !if(!ge(form.Encodes.Generation, GFX12), ["", "_VBUFFER"], [""]),
                          [!if(Find<form, VADDR>.IsOperand, mode.Suffix, "")],
                          !cond(returns : ["_RTN"],
                                !or(h.IsAtomic, !not(Find<form, VADDR>.IsOperand), !eq(mode, FullAddress)) : [""],
                                true : ["", "_exact"])]>.Suffixes;
  let Results = If<hasResult, data>.S;
  let Sources = If<!not(hasResult), data>.S # If<returns, [Tied<"vdata_in">]>.S
      # If<!not(!empty(mode.Flags)), OperandIn<form, VADDR, "vaddr">.S>.S
      # OperandIn<form, SRSRC, "srsrc">.S # OperandIn<form, SOFFSET, "soffset">.S # [NumberStep<OFFSET, "offset">]
      # NumberIn<form, FORMAT, "format">.S # [PolicyOf<form, h>] # If<!not(h.IsAtomic), [Unused<"swz">]>.S
      # KeptHalf<h, STEP_OPERAND, "vdata_in">.S;
  let Settled = !foreach(flag, mode.Flags # !if(hasTfe, [TFE], []<Field>), Settled<flag>);
}

class BufferPseudos<Form form, Habits h> : Pseudos<!if(!not(Find<form, SRSRC>.IsOperand),
    [Pseudo<[""], [], If<Has<h, HasPolicy>.B, [Policy<>]>.S>],
    !listflatten(!foreach(mode, !cond(Find<form, ADDR64>.IsModifier : Addressings # [FullAddress],
                                      Find<form, VADDR>.IsOperand : Addressings, true : [Addressings[0]]),
        !foreach(hasTfe, !if(Find<form, TFE>.IsModifier, [false, true], [false]),
                 BufferPseudo<form, h, mode, hasTfe>))))>;

// ---- Images ----

// An image's opcode is for one encoding, which its name ends with.
class ImageSuffix<Form form, Habits h> {
  defvar g = form.Encodes.Generation;
  string S = !cond(!ge(g, GFX10) : "_" # !tolower(GenerationNames[g]), !not(!empty(form.Needs)) : "_gfx90a",
                   h.IsAtomic : !if(!eq(g, GFX6), "_si", "_vi"), true : "");
}

class ImageFields<Form form> : Steps<[]> {
  defvar g = form.Encodes.Generation;
  let S = [NumberStep<DMASK, "dmask">] # NumberIn<form, DIM, "dim">.S # FlagIn<form, UNORM, "unorm">.S # [Policy<>]
      # FlagIn<form, R128, "r128">.S # FlagIn<form, A16, !if(!ge(g, GFX10), "a16", "r128")>.S
      # FlagIn<form, TFE, "tfe">.S # FlagIn<form, LWE, "lwe">.S # FlagIn<form, DA, "da">.S # FlagIn<form, D16, "d16">.S;
}

// An address in that many registers or tuples, and the descriptors.
class ImageAddress<Form form, int count> : Steps<OperandIn<form, VADDR, "vaddr">.S
    # !foreach(i, !range(1, count), Step<STEP_ADDRESS, "vaddr" # i, takes = ARegister>)
    # OperandIn<form, SRSRC, "srsrc">.S # OperandIn<form, SSAMP, "ssamp">.S>;

// The most registers or tuples that an encoding can list, of which the last takes all the rest from GFX11 on.
class MostListed<Form form> {
  defvar g = form.Encodes.Generation;
  int N = !cond(!lt(g, GFX10) : 1, !eq(g, GFX10) : 13, !and(!ge(g, GFX12), Find<form, LWE>.IsModifier) : 4, true : 5);
}

// The name counts the dwords of the data and of the address, as in _V4_V2; _nsa says that the address is a list.
class ImagePseudosOf<Form form, Habits h, int dwords, bit isList> : Pseudos<[]> {
  defvar isAlwaysList = !ge(form.Encodes.Generation, GFX12);
  defvar ending = "_V" # dwords # !if(!and(isList, !not(isAlwaysList)), "_nsa", "") # ImageSuffix<form, h>.S;
  defvar all = !range(!add(1, Has<h, IS_GATHER>.B), 6);
  defvar atomic = !if(Has<h, HAS_PAIRED_DATA>.B, [2, 3, 4, 5], [1, 2, 3]);
  defvar sizes = !foreach(n, !cond(!or(Has<h, NEEDS_MSAA>.B, !not(Has<h, IS_GATHER>.B)) : !if(h.IsAtomic, atomic, all),
                                   true : [2, 4, 5]),
                          "_V" # n # ending);
  defvar most = MostListed<form>.N;
  defvar rest = ImageAddress<form, !cond(!not(isList) : 1, !lt(dwords, most) : dwords, true : most)>.S
      # ImageFields<form>.S;
  defvar data = OperandIn<form, VDATA, "vdata">.S;
  let All = !cond(
      h.IsAtomic : [Pseudo<sizes, data, [Tied<"vdata_in">] # rest>,
                    Pseudo<!foreach(size, sizes, "_NORTN" # size), [], data # rest>],
      h.IsStore : [Pseudo<sizes, [], data # rest>],
      Accepting<form.Operands[0], [TAKES_OFF]>.B : [Pseudo<sizes, data, rest>, Pseudo<["_nortn" # ending], [], rest>],
      true : [Pseudo<sizes, data, rest>]);
}

// A tuple may be rounded up to four registers, or to eight.
class ImagePseudos<Form form, Habits h> : Pseudos<[]> {
  defvar g = form.Encodes.Generation;
  defvar extras = !add(Has<h, HAS_OFFSET>.B, Has<h, HAS_BIAS>.B, Has<h, HAS_COMPARE>.B);
  defvar fewest = !add(extras, 1, Has<h, HAS_GRADIENTS>.B);
  defvar most = !add(extras, !mul(!if(Has<h, HAS_G16>.B, 4, 6), Has<h, HAS_GRADIENTS>.B),
                     !if(Find<form, SSAMP>.IsOperand, !add(3, Has<h, HAS_LOD>.B), 4));
  defvar exact = !range(fewest, !add(most, 1));
  defvar rounded = !filter(n, [4, 8], !and(!lt(most, n), !gt(most, !srl(n, 1))));
  let All = !listflatten(
      !foreach(n, !if(!ge(g, GFX12), []<int>, exact # rounded), ImagePseudosOf<form, h, n, false>.All)
      # !foreach(n, !filter(n, exact, !or(!ge(g, GFX12), !and(!ge(g, GFX10), !gt(n, 1)))),
                 ImagePseudosOf<form, h, n, true>.All));
}

// On GFX10 a list has each dword of the ray, and later each of its vectors. One with an instance mask also writes the
// ray's origin and direction, in place.
class RayPseudo<Form form, Habits h, bit isA16, string layout> : Pseudo<[], [], []> {
  defvar updatesRay = !not(Find<form, A16>.IsModifier);
  defvar count = !cond(!eq(layout, "_sa") : 1, !ge(form.Encodes.Generation, GFX11) : !if(isA16, 4, 5),
                       true : !add(!if(isA16, 8, 11), Has<h, HAS_WIDE_NODE>.B));
  let Suffixes = [!if(isA16, "_a16", "") # layout # ImageSuffix<form, h>.S];
  let Results = OperandIn<form, VDATA, "vdata">.S
      # If<updatesRay, [Unused<"ray_origin", ARegister>, Unused<"ray_dir", ARegister>]>.S;
  let Sources = ImageAddress<form, count>.S # FlagIn<form, A16, "a16">.S;
}

class RayPseudos<Form form, Habits h> : Pseudos<!listflatten(
    !foreach(isA16, !if(Find<form, A16>.IsModifier, [false, true], [false]),
             !foreach(layout, !if(!ge(form.Encodes.Generation, GFX12), [""], ["_sa", "_nsa"]),
                      RayPseudo<form, h, isA16, layout>)))>;

// ---- Tensors ----

class TensorPseudos<Form form> : Pseudos<[Pseudo<[!if(!eq(!size(form.Operands), 2), "_D2", "")], [],
    !foreach(at, !range(form.Operands), OperandAt<form, at, "vaddr" # at>) # [FlagStep<R128, "r128">, Policy<>]>]>;

// ---- Exports ----

// From GFX11 on the valid mask is always in use, and llc's choice is not encoded.
class ExportPseudo<Form form, bit isRow, bit isDone> : Pseudo<[!if(isRow, "_ROW", "") # !if(isDone, "_DONE", "")], [],
    OperandIn<form, TARGET, "tgt">.S # !foreach(i, [0, 1, 2, 3], OperandAt<form, !add(i, 1), "src" # i>)
    # [!if(Find<form, VM>.IsModifier, FlagStep<VM, "vm">, Unused<"vm">), FlagStep<COMPR, "compr">,
       NumberStep<ENABLE, "en">],
    If<isRow, [Settled<ROW_EN>]>.S # If<isDone, [Settled<DONE>]>.S>;

class ExportPseudos<Form form> : Pseudos<!listflatten(
    !foreach(isRow, !if(Find<form, ROW_EN>.IsModifier, [false, true], [false]),
             !foreach(isDone, [false, true], ExportPseudo<form, isRow, isDone>)))>;
