// What the vector memory formats share: their dialects, and the loads, stores and atomics that flat, global, scratch
// and buffer instructions all have, under the same numbers.

// CDNA2 added AGPRs as data and a cache bit, and CDNA3 renamed the cache bits.
class Dialect<int g, list<Modifier> cache, list<Feature> needs = [], list<Feature> lacks = []>
    : Conditional<needs, lacks> {
  int G = g;
  list<Modifier> Cache = cache;
  bit HasAgprs = !not(!empty(needs));
}

class CacheBit<string name, Field what> : Flag<name, what, [IS_UNORDERED]>;
defvar Sc0 = CacheBit<"sc0", GLC>;
defvar Sc1 = CacheBit<"sc1", SCC>;

def OnGfx6 : Dialect<GFX6, [Glc, Slc]>;
def OnGfx8 : Dialect<GFX8, [Glc, Slc]>;
def Gcn : Dialect<GFX9, [Glc, Slc], lacks = [CDNA2]>;
def OnCdna2 : Dialect<GFX9, [Glc, Slc, CacheBit<"scc", SCC>], needs = [CDNA2], lacks = [CDNA3]>;
def OnCdna3 : Dialect<GFX9, [Sc0, CacheBit<"nt", SLC>, Sc1], needs = [CDNA3]>;
def OnGfx10 : Dialect<GFX10, [Glc, Slc, Dlc]>;
def OnGfx11 : Dialect<GFX11, [Glc, Slc, Dlc]>;
def OnGfx12 : Dialect<GFX12, [TemporalHint<7>, Scope]>;
def OnGfx1250 : Dialect<GFX1250, [TemporalHint<7>, Scope, NonVolatile]>;
defvar Dialects = [OnGfx6, OnGfx8, Gcn, OnCdna2, OnCdna3, OnGfx10, OnGfx11, OnGfx12, OnGfx1250];

class MemoryForm<Dialect d, Encoding encoding, Format format, list<Operand> operands, list<Modifier> modifiers,
                 Variant variant = PLAIN, list<Preset> presets = [], list<Feature> needs = []>
    : Form<encoding, format, operands, modifiers, variant, presets, needs = d.Needs # needs, lacks = d.Lacks,
           traits = !if(!eq(variant, TO_LDS), [READS_M0], []<Trait>)>;

class NonVolatileAt<Dialect d> {
  list<Place> P = !if(!ge(d.G, GFX1250), [At<NV, 7>], []<Place>);
}

class DataAt<Dialect d, Field what, int position, int acc> : VgprAt<what, position, !if(d.HasAgprs, acc, -1)>;
class Data<Dialect d, Field what, int width, list<Accept> more = []>
    : Vgprs<what, width, When<d.HasAgprs, [TAKES_AGPR]>.A # more>;

// A descriptor of a buffer, an image or a sampler.
class Resource<Field what, int dwords> : Sgprs<what, dwords, [TAKES_NO_NULL]>;

defvar ToLdsFlag = Flag<"lds", LDS, [IS_REQUIRED]>;

// ---- The common operations ----

// `name` and the later ones follow "flat_", "buffer_" and so on. `lds` holds a feature, or nothing, if a load of that
// kind can write to LDS.
class Access<string name, string gfx11, ByGeneration numbers, int dwords, list<list<Feature>> lds = []> {
  string Name = name;
  string Gfx11 = gfx11;
  ByGeneration Numbers = numbers;
  int Dwords = dwords;
  list<list<Feature>> Lds = lds;
  string HalfOf = "";
  bit IsHigh = false;
}

class HalfAccess<string name, string gfx11, ByGeneration numbers, string low, bit isHigh>
    : Access<name, gfx11, numbers, 1> {
  let HalfOf = low;
  let IsHigh = isHigh;
}

// An access to the low half of a register, and its twin for the high half.
class BothHalves<string name, string gfx11, ByGeneration low, string highName, string highGfx11, ByGeneration high> {
  list<Access> Both = [HalfAccess<name, gfx11, low, name, false>,
                       HalfAccess<highName, highGfx11, Within<high, GFX9>, name, true>];
}
class HalfLoads<string name, string type, ByGeneration low, ByGeneration high>
    : BothHalves<"load_" # name # "_d16", "load_d16_" # type, Within<low, GFX9>, "load_" # name # "_d16_hi",
                 "load_d16_hi_" # type, high>;
class HalfStores<string name, string type, ByGeneration low, ByGeneration high>
    : BothHalves<"store_" # name, "store_" # type, low, "store_" # name # "_d16_hi", "store_d16_hi_" # type, high>;

defvar Loads = [
  Access<"load_ubyte", "load_u8", On<gfx9 = 16, gfx10 = 8, gfx11 = 16>, 1, [[]]>,
  Access<"load_sbyte", "load_i8", On<gfx9 = 17, gfx10 = 9, gfx11 = 17>, 1, [[]]>,
  Access<"load_ushort", "load_u16", On<gfx9 = 18, gfx10 = 10, gfx11 = 18>, 1, [[]]>,
  Access<"load_sshort", "load_i16", On<gfx9 = 19, gfx10 = 11, gfx11 = 19>, 1, [[]]>,
  Access<"load_dword", "load_b32", On<gfx9 = 20, gfx10 = 12, gfx11 = 20>, 1, [[]]>,
  Access<"load_dwordx2", "load_b64", On<gfx9 = 21, gfx10 = 13, gfx11 = 21>, 2>,
  Access<"load_dwordx3", "load_b96", On<gfx9 = 22, gfx10 = 15, gfx11 = 22>, 3, [[CDNA4]]>,
  Access<"load_dwordx4", "load_b128", On<gfx9 = 23, gfx10 = 14, gfx11 = 23>, 4, [[CDNA4]]>]
  # HalfLoads<"ubyte", "u8", On<gfx9 = 32, gfx11 = 30>, On<gfx9 = 33>>.Both
  # HalfLoads<"sbyte", "i8", On<gfx9 = 34, gfx11 = 31>, On<gfx9 = 35, gfx11 = 34>>.Both
  # HalfLoads<"short", "b16", On<gfx9 = 36, gfx11 = 32>, On<gfx9 = 37, gfx11 = 35>>.Both;

defvar Stores = [
  Access<"store_dword", "store_b32", On<gfx9 = 28, gfx11 = 26>, 1>,
  Access<"store_dwordx2", "store_b64", On<gfx9 = 29, gfx11 = 27>, 2>,
  Access<"store_dwordx3", "store_b96", On<gfx9 = 30, gfx10 = 31, gfx11 = 28>, 3>,
  Access<"store_dwordx4", "store_b128", On<gfx9 = 31, gfx10 = 30, gfx11 = 29>, 4>]
  # HalfStores<"byte", "b8", On<gfx9 = 24>, On<gfx9 = 25, gfx11 = 36>>.Both
  # HalfStores<"short", "b16", On<gfx9 = 26, gfx11 = 25>, On<gfx9 = 27, gfx11 = 37>>.Both;

// A compare-and-swap takes two values, and gives one.
class Atomic<string name, ByGeneration numbers, int dwords, string gfx11 = "", string gfx12 = "",
             list<Feature> needs = [], string mir = "">
    : Access<"atomic_" # name, !if(!empty(gfx11), "", "atomic_" # gfx11), numbers, dwords> {
  string Gfx12 = !if(!empty(gfx12), "", "atomic_" # gfx12);
  string Mir = !if(!empty(mir), "", "atomic_" # mir);
  list<Feature> Needs = needs;
  int DataDwords = !if(!eq(!find(name, "cmpswap"), -1), dwords, !mul(2, dwords));
}

defvar TypedAtomics = ["swap_b", "cmpswap_b", "add_u", "sub_u", "min_i", "min_u", "max_i", "max_u", "and_b", "or_b",
                       "xor_b", "inc_u", "dec_u"];

// From GFX10 on there is a gap after the subtraction, but in the wide ones of GFX11.
class IntegerAtomicPair<int i> {
  defvar gapped = !if(!lt(i, 4), i, !add(i, 1));
  list<Atomic> Both = [
    Atomic<IntegerAtomics[i], On<gfx9 = !add(64, i), gfx10 = !add(48, gapped), gfx11 = !add(51, gapped)>, 1,
           TypedAtomics[i] # "32">,
    Atomic<IntegerAtomics[i] # "_x2", On<gfx9 = !add(96, i), gfx10 = !add(80, gapped), gfx11 = !add(65, i)>, 2,
           TypedAtomics[i] # "64">];
}

defvar Atomics = !listflatten(!foreach(i, !range(IntegerAtomics), IntegerAtomicPair<i>.Both)) # [
  Atomic<"cond_sub_u32", On<gfx12 = 80>, 1>,
  Atomic<"fcmpswap", On<gfx10 = 62, gfx11 = 80, gfx12 = _, gfx6 = 62>, 1, "cmpswap_f32">,
  Atomic<"fmin", On<gfx10 = 63, gfx11 = 81, gfx6 = 63>, 1, "min_f32", "min_num_f32">,
  Atomic<"fmax", On<gfx10 = 64, gfx11 = 82, gfx6 = 64>, 1, "max_f32", "max_num_f32">,
  Atomic<"fcmpswap_x2", On<gfx10 = 94, gfx11 = _, gfx6 = 94>, 2>,
  Atomic<"fmin_x2", On<gfx10 = 95, gfx11 = _, gfx6 = 95>, 2, mir = "min_f64">,
  Atomic<"fmax_x2", On<gfx10 = 96, gfx11 = _, gfx6 = 96>, 2, mir = "max_f64">,
  Atomic<"add_f64", On<gfx9 = 79, gfx10 = _, gfx1250 = 85, gfx8 = _>, 2, needs = [CDNA2]>,
  Atomic<"min_f64", On<gfx9 = 80, gfx10 = _, gfx1250 = 91, gfx8 = _>, 2, gfx12 = "min_num_f64", needs = [CDNA2]>,
  Atomic<"max_f64", On<gfx9 = 81, gfx10 = _, gfx1250 = 92, gfx8 = _>, 2, gfx12 = "max_num_f64", needs = [CDNA2]>];

// These came to the formats at different times.
defvar ClampedSubtraction = Atomic<"csub", On<gfx10 = 52, gfx11 = 55>, 1, "csub_u32", "sub_clamp_u32", [RDNA2]>;
class FloatAdditions<Feature since, Feature bfloatSince> {
  list<Atomic> All = [Atomic<"add_f32", On<gfx9 = 77, gfx10 = _, gfx11 = 86, gfx8 = _>, 1, needs = [since]>,
                      Atomic<"pk_add_f16", On<gfx9 = 78, gfx10 = _, gfx12 = 89, gfx8 = _>, 1, needs = [since]>,
                      Atomic<"pk_add_bf16", On<gfx9 = 82, gfx10 = _, gfx12 = 90, gfx8 = _>, 1, needs = [bfloatSince]>];
}

class Prefixed<string prefix, string name> {
  string S = !if(!empty(name), "", prefix # name);
}

// A load of half a register keeps the other half.
class AccessInst<string prefix, Access a, Shape shape, Trait trait>
    : Inst<a.Numbers, shape, name = prefix # a.Name, gfx11 = Prefixed<prefix, a.Gfx11>.S,
           traits = [trait] # !if(a.IsHigh, [IN_HIGH_HALF], []<Trait>),
           quirks = !if(!and(!eq(trait, IS_LOAD), !not(!empty(a.HalfOf))), [KeepsResult], []<Quirk>)> {
  let HalfOf = !toupper(Prefixed<prefix, a.HalfOf>.S);
}

class AtomicInst<string prefix, Atomic a, Shape shape>
    : Inst<a.Numbers, shape, name = prefix # a.Name, gfx11 = Prefixed<prefix, a.Gfx11>.S,
           gfx12 = Prefixed<prefix, a.Gfx12>.S, traits = [IS_ATOMIC], needs = a.Needs,
           mir = !toupper(Prefixed<prefix, a.Mir>.S), quirks = !if(!empty(a.Needs), []<Quirk>, [HasNoScc])>;

// The first CDNA's float additions give nothing back.
class ReturnNeeds<Dialect d, Atomic a> {
  list<Feature> F = !if(!and(!eq(d, Gcn), !not(!empty(a.Needs))), [CDNA2], []);
}
