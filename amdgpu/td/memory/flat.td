// FLAT, and its two segments GLOBAL and SCRATCH, whose addresses may have a scalar part.

class Segment<Format format> {
  int Number = !cond(!eq(format, FLAT) : 0, !eq(format, SCRATCH) : 1, true : 2);
}

defvar FlatOffsetBits = On<gfx9 = 13, gfx10 = 12, gfx11 = 13, gfx12 = 24, gfx8 = 1, gfx6 = 1>; // with the sign

class FlatPlaces<Dialect d> {
  defvar registers = [At<OP, 18, 7>, SignedAt<OFFSET, 0, FlatOffsetBits.N[d.G]>, VgprAt<VADDR, 32>,
                      DataAt<d, VDATA, 40, 55>, At<SADDR, 48, 7>, DataAt<d, VDST, 56, 55>];
  list<Place> P = !cond(
      !lt(d.G, GFX9) : [At<OP, 18, 7>, Absent<OFFSET>, VgprAt<VADDR, 32>, VgprAt<VDATA, 40>, VgprAt<VDST, 56>,
                        At<GLC, 16>, At<SLC, 17>],
      !eq(d.G, GFX9) : registers # [At<!if(!eq(d, OnCdna3), SVE, LDS), 13>, At<GLC, 16>, At<SLC, 17>, At<SCC, 25>],
      !eq(d.G, GFX10) : registers # [At<DLC, 12>, At<LDS, 13>, At<GLC, 16>, At<SLC, 17>],
      !eq(d.G, GFX11) : registers # [At<DLC, 13>, At<GLC, 14>, At<SLC, 15>, At<SVE, 55>],
      true : [At<SADDR, 0, 7>, At<OP, 14, 8>, VgprAt<VDST, 32>, At<SVE, 49>, At<SCOPE, 50, 2>, At<TH, 52, 3>,
              VgprAt<VDATA, 55>, VgprAt<VADDR, 64>, SignedAt<OFFSET, 72, 24>]
             # NonVolatileAt<d>.P # !if(!ge(d.G, GFX1250), [At<SCALE_OFFSET, 48>], []<Place>));
}

defvar SegmentAt = On<gfx9 = 14, gfx11 = 16, gfx12 = 24>;

class FlatEncoding<Dialect d, Format format> : Encoding<d.G, !or(0xfc000000, !shl(3, SegmentAt.N[d.G])),
    [!or(!if(!ge(d.G, GFX12), 0xec000000, 0xdc000000), !shl(Segment<format>.Number, SegmentAt.N[d.G])), 0]
    # !if(!ge(d.G, GFX12), [0], []<int>), FlatPlaces<d>.P>;

// Until GFX12 a flat offset can't be negative.
class FlatOffset<int g, Format format>
    : Modifier<"offset", OFFSET, DECIMAL, !sub(!shl(1, !sub(FlatOffsetBits.N[g], 1)), 1),
    !if(!and(!eq(format, FLAT), !lt(g, GFX12)), 0, !shl(-1, !sub(FlatOffsetBits.N[g], 1)))>;

// The operands are the result, the vector address, the data and the scalar address, as far as there are any. From
// gfx1250 on a flat address too may have a scalar part, in a form of its own.
class FlatForm<Dialect d, Format format, int result, int data, Variant variant = PLAIN, bit hasAddress = true,
               list<Modifier> more = [], list<Feature> needs = [], bit hasScalar = !ne(format, FLAT),
               list<Accept> resultAccepts = [IS_WRITTEN]>
    : MemoryForm<d, FlatEncoding<d, format>, format,
        OptionalOperands<!gt(result, 0), [Data<d, VDST, result, resultAccepts>]>.O
        # OptionalOperands<hasAddress, [!cond(!eq(format, FLAT) : Vgprs<VADDR, !if(hasScalar, 1, 2)>,
                                              !eq(format, GLOBAL) : Vgprs<VADDR, GlobalAddress>,
                                              true : Vgprs<VADDR, 1, [TAKES_OFF]>)]>.O
        # OptionalOperands<!gt(data, 0), [Data<d, VDATA, data>]>.O
        # OptionalOperands<hasScalar, [!if(!eq(format, SCRATCH), Sgprs<SADDR, 1, [TAKES_OFF, TAKES_NO_NULL]>,
              Sgprs<SADDR, 2, When<!eq(format, GLOBAL), [TAKES_OFF]>.A # [TAKES_NO_NULL, TAKES_NO_EXEC]>)]>.O,
        [FlatOffset<d.G, format>] # OptionalModifiers<!ge(d.G, GFX1250), [ScaleOffset]>.M # d.Cache # more, variant,
        !if(!and(!not(hasScalar), !ge(d.G, GFX10)), [Preset<SADDR, NoSgpr<d.G>.Code>], []<Preset>),
        needs # !if(!eq(d.G, GFX6), [GCN2], []<Feature>)>;

// GLOBAL and SCRATCH came with GFX9.
class FlatDialects<Format format> {
  list<Dialect> D = !filter(d, Dialects, !or(!eq(format, FLAT), !ge(d.G, GFX9)));
}

class WithScalar<Format format, int result, int data, Variant variant = PLAIN> {
  list<Form> F = !if(!eq(format, FLAT), [FlatForm<OnGfx1250, FLAT, result, data, variant, hasScalar = true>], []<Form>);
}

class Flat<Format format, int result, int data, bit hasAddress = true>
    : Shape<!foreach(d, FlatDialects<format>.D, FlatForm<d, format, result, data, hasAddress = hasAddress>)
            # WithScalar<format, result, data>.F>;

// CDNA3 has opcodes of its own for loading to LDS, and GFX11 can't.
class FlatLoad<Format format, int dwords, bit toLds> : Shape<Flat<format, dwords, 0>.Forms
    # !if(toLds, !foreach(d, [Gcn, OnCdna2, OnGfx10], FlatForm<d, format, 0, 0, TO_LDS, more = [ToLdsFlag]>),
          []<Form>)>;

class FlatAtomic<Format format, Atomic a> : Shape<!listflatten(!foreach(d, FlatDialects<format>.D, [
    FlatForm<d, format, 0, a.DataDwords>,
    FlatForm<d, format, a.Dwords, a.DataDwords, RETURNING, needs = ReturnNeeds<d, a>.F>]))
    # WithScalar<format, 0, a.DataDwords>.F # WithScalar<format, a.Dwords, a.DataDwords, RETURNING>.F>;

multiclass FlatFamily<string prefix, Format format, list<Atomic> atomics> {
  foreach a = Loads in
    def : AccessInst<prefix, a, FlatLoad<format, a.Dwords, !and(!ne(format, FLAT), !eq(a.Dwords, 1), !size(a.Lds))>,
                     IS_LOAD>;
  foreach a = Stores in
    def : AccessInst<prefix, a, Flat<format, 0, a.Dwords>, IS_STORE>;
  foreach a = atomics in
    def : AtomicInst<prefix, a, FlatAtomic<format, a>>;
}

defm : FlatFamily<"flat_", FLAT, Atomics # FloatAdditions<CDNA3, CDNA3>.All
                                 # [Atomic<"csub_u32", On<gfx12 = 55>, 1, gfx12 = "sub_clamp_u32">]>;
defm : FlatFamily<"global_", GLOBAL, Atomics # FloatAdditions<CDNA1, CDNA3>.All
                                     # [ClampedSubtraction,
                                        Atomic<"ordered_add_b64", On<gfx12 = 115, gfx1250 = _>, 2>]>;
defm : FlatFamily<"scratch_", SCRATCH, []>;

foreach format = [GLOBAL, SCRATCH] in {
  defvar prefix = !tolower(format.Enumerator) # "_";
  foreach i = 0...4 in
    def prefix # "load_lds_" # ["ubyte", "sbyte", "ushort", "sshort", "dword"][i]
        : Inst<On<gfx9 = !add(38, i), gfx10 = _>, Flat<format, 0, 0>, needs = [CDNA3], traits = [IS_LOAD, READS_M0]>;
  def prefix # "load_block" : Inst<On<gfx12 = 83>, Flat<format, 32, 0>, traits = [IS_LOAD, READS_M0]>;
  def prefix # "store_block" : Inst<On<gfx12 = 84>, Flat<format, 0, 32>, traits = [IS_STORE, READS_M0]>;
}
let Traits = [IS_LOAD, READS_M0] in {
  def global_load_lds_dwordx4 : Cdna4<125, Flat<GLOBAL, 0, 0>>;
  def global_load_lds_dwordx3 : Cdna4<126, Flat<GLOBAL, 0, 0>>;
}

def global_load_dword_addtid : Inst<On<gfx10 = 22, gfx11 = 40>, Flat<GLOBAL, 1, 0, hasAddress = false>,
                                    gfx11 = "global_load_addtid_b32", needs = [RDNA2], traits = [IS_LOAD]>;
def global_store_dword_addtid : Inst<On<gfx10 = 23, gfx11 = 41>, Flat<GLOBAL, 0, 1, hasAddress = false>,
                                     gfx11 = "global_store_addtid_b32", needs = [RDNA2], traits = [IS_STORE]>;

// A transposing load shares its matrix out among the lanes.
class Transposing<int dwords> : Shape<[FlatForm<OnGfx12, GLOBAL, dwords, 0, needs = [WAVE32]>,
                                       FlatForm<OnGfx12, GLOBAL, !srl(dwords, 1), 0, needs = [WAVE64]>]>;
def global_load_tr_b128 : Inst<On<gfx12 = 87>, Transposing<4>, traits = [IS_LOAD]>;
def global_load_tr_b64 : Inst<On<gfx12 = 88>, Transposing<2>, traits = [IS_LOAD]>;

def CacheControl : Shape<!foreach(d, [OnGfx12, OnGfx1250],
    MemoryForm<d, FlatEncoding<d, GLOBAL>, GLOBAL, [], d.Cache, presets = [Preset<SADDR, NoSgpr<GFX12>.Code>]>)>;
def global_inv : Inst<On<gfx12 = 43>, CacheControl>;
def global_wb : Inst<On<gfx12 = 44>, CacheControl>;
def global_wbinv : Inst<On<gfx12 = 79>, CacheControl>;
