// MUBUF and MTBUF: access through a buffer's descriptor. MTBUF carries a format of its own.

class BufferPlaces<Dialect d, bit isTyped> {
  defvar shared = [At<OFFSET, 0, 12>, At<GLC, 14>, VgprAt<VADDR, 32>, DataAt<d, VDATA, 40, 55>,
                   At<SRSRC, 48, 5, shift = 2>, At<SOFFSET, 56, 8>] # !if(isTyped, [At<FORMAT, 19, 7>], []<Place>);
  defvar early = shared # [At<OFFEN, 12>, At<IDXEN, 13>] # !if(d.HasAgprs, []<Place>, [At<TFE, 55>]);
  list<Place> P = !cond(
      !eq(d.G, GFX6) : early # [At<ADDR64, 15>, At<SLC, 54>]
          # !if(isTyped, [At<OP, 16, 3>], [At<LDS, 16>, At<OP, 18, 7>]),
      !le(d.G, GFX9) : early # !if(isTyped, [At<OP, 15, 4>, At<SCC, 53>, At<SLC, 54>],
                                   [At<SCC, 15>, At<LDS, 16>, At<SLC, 17>, At<OP, 18, 7>]),
      !eq(d.G, GFX10) : early # [At<DLC, 15>, At<SLC, 54>]
                        # !if(isTyped, [Place<OP, [Piece<16, 3>, Piece<53, 1, 3>]>], [At<LDS, 16>, At<OP, 18, 8>]),
      !eq(d.G, GFX11) : shared # [At<SLC, 12>, At<DLC, 13>, At<TFE, 53>, At<OFFEN, 54>, At<IDXEN, 55>,
                                  !if(isTyped, At<OP, 15, 4>, At<OP, 18, 8>)],
      true : [At<SOFFSET, 0, 7>, At<OP, 14, 7>, At<TFE, 22>, VgprAt<VDATA, 32>, At<SRSRC, 41, 7>, At<SCOPE, 50, 2>,
              At<TH, 52, 3>, At<FORMAT, 55, 7>, At<OFFEN, 62>, At<IDXEN, 63>, VgprAt<VADDR, 64>, At<OFFSET, 72, 23>]
             # NonVolatileAt<d>.P);
}

// GFX12 has one encoding, in which the top bit of the opcode means typed.
class BufferEncoding<Dialect d, bit isTyped> : Encoding<d.G, !if(!ge(d.G, GFX12), 0xfc200000, 0xfc000000),
    !if(!ge(d.G, GFX12), [!if(isTyped, 0xc4200000, 0xc4000000), 0, 0], [!if(isTyped, 0xe8000000, 0xe0000000), 0]),
    BufferPlaces<d, isTyped>.P>;

class BufferOffset<int g> : Modifier<"offset", OFFSET, DECIMAL, !if(!ge(g, GFX12), 0x7fffff, 0xfff)>;
class BufferBase<int g> {
  list<Operand> O = [Resource<SRSRC, 4>,
                     !if(!ge(g, GFX12), Sgprs<SOFFSET, 1>, Value<SOFFSET, B32, AnyScalar # [TAKES_INLINE]>)];
}

// A format of 1 is the default, and is what GFX12 has there for an untyped access.
class BufferForm<Dialect d, bit isTyped, list<Operand> data, list<Modifier> more = [], Variant variant = PLAIN,
                 list<Feature> needs = []>
    : MemoryForm<d, BufferEncoding<d, isTyped>, !if(isTyped, MTBUF, MUBUF),
        data # [Vgprs<VADDR, BufferAddress, [TAKES_OFF]>] # BufferBase<d.G>.O,
        OptionalModifiers<isTyped, [Modifier<"format", FORMAT, BUFFER_FORMAT, 0x7f, initial = 1>]>.M
        # [Flag<"idxen", IDXEN>, Flag<"offen", OFFEN>] # OptionalModifiers<!eq(d.G, GFX6), [Flag<"addr64", ADDR64>]>.M
        # [BufferOffset<d.G>] # d.Cache # more, variant,
        !if(!ge(d.G, GFX12), [Preset<FORMAT, 1>], []<Preset>), needs>;

// With tfe, a load writes one more dword.
class BufferLoad<int dwords, bit isTyped = false, list<list<Feature>> lds = []>
    : Shape<!listflatten(!foreach(d, Dialects,
    [BufferForm<d, isTyped, [Data<d, VDATA, dwords, [IS_WRITTEN, GROWS_WITH_TFE]>],
                OptionalModifiers<!not(!or(isTyped, d.HasAgprs)), [Flag<"tfe", TFE>]>.M>]
    # !if(!ge(d.G, GFX11), []<Form>, !foreach(needs, lds, BufferForm<d, false, [], [ToLdsFlag], TO_LDS, needs>))))>;

class BufferStore<int dwords, bit isTyped = false>
    : Shape<!foreach(d, Dialects, BufferForm<d, isTyped, [Data<d, VDATA, dwords>]>)>;

class BufferAtomic<Atomic a> : Shape<!listflatten(!foreach(d, Dialects, [
    BufferForm<d, false, [Data<d, VDATA, a.DataDwords>]>,
    BufferForm<d, false, [Data<d, VDATA, a.DataDwords, [IS_WRITTEN]>], [], RETURNING, ReturnNeeds<d, a>.F>]))>;

foreach a = Loads in
  def : AccessInst<"buffer_", a, BufferLoad<a.Dwords, lds = a.Lds>, IS_LOAD>;
foreach a = Stores in
  def : AccessInst<"buffer_", a, BufferStore<a.Dwords>, IS_STORE>;
foreach a = Atomics # FloatAdditions<CDNA1, CDNA4>.All # [ClampedSubtraction] in
  def : AtomicInst<"buffer_", a, BufferAtomic<a>>;

// ---- Through a format ----

multiclass Formatted<string prefix, string old, string new, ByGeneration loads, int stores, int dwords, bit isTyped,
                     bit toLds = false, string mirSuffix = ""> {
  let Until = GFX12 in {
    let Mir = !if(!empty(mirSuffix), "", !toupper(prefix # "load_" # old) # mirSuffix) in
      def : AccessInst<prefix, Access<"load_" # old, Prefixed<"load_", new>.S, loads, dwords>,
                       BufferLoad<dwords, isTyped, !if(toLds, [[]<Feature>], []<list<Feature>>)>, IS_LOAD>;
    let Mir = !if(!empty(mirSuffix), "", !toupper(prefix # "store_" # old) # mirSuffix) in
      def : AccessInst<prefix, Access<"store_" # old, Prefixed<"store_", new>.S, Plus<loads, stores>, dwords>,
                       BufferStore<dwords, isTyped>, IS_STORE>;
  }
}

foreach i = 0...3 in
  foreach isTyped = [false, true] in {
    defvar prefix = !if(isTyped, "tbuffer_", "buffer_");
    defvar channels = !substr("xyzw", 0, !add(i, 1));
    defvar halves = Plus<On<gfx9 = 8, gfx10 = !if(isTyped, 8, 128), gfx11 = 8, gfx6 = _>, i>;
    defm : Formatted<prefix, "format_" # channels, "", On<gfx9 = i>, 4, !add(i, 1), isTyped, !not(!or(i, isTyped))>;
    let Lacks = [UNPACKED_D16] in
      defm : Formatted<prefix, "format_d16_" # channels, "d16_format_" # channels, halves, 4, !add(!srl(i, 1), 1),
                       isTyped>;
    let Needs = [UNPACKED_D16] in
      defm : Formatted<prefix, "format_d16_" # channels, "", Within<halves, GFX8, GFX8>, 4, !add(i, 1), isTyped,
                       mirSuffix = "_gfx80">;
  }
defm : Formatted<"buffer_", "format_d16_hi_x", "d16_hi_format_x", On<gfx9 = 38, gfx8 = _>, 1, 1, false>;

// ---- From LDS, and cache control ----

def buffer_store_lds_dword : Inst<On<gfx9 = 61, gfx10 = _>, Shape<!foreach(d, [OnGfx8, Gcn, OnCdna2],
    MemoryForm<d, BufferEncoding<d, false>, MUBUF, BufferBase<GFX9>.O, [BufferOffset<GFX9>, ToLdsFlag] # d.Cache>)>,
    traits = [IS_STORE, READS_M0]>;

class BufferCache<list<Dialect> dialects, list<Modifier> modifiers = []>
    : Shape<!foreach(d, dialects, MemoryForm<d, BufferEncoding<d, false>, MUBUF, [], modifiers>)>;

def buffer_wbinvl1 : Inst<On<gfx9 = 62, gfx10 = _, gfx6 = 113>, BufferCache<[OnGfx6, OnGfx8, Gcn, OnCdna2]>>;
def buffer_wbinvl1_vol : Inst<On<gfx9 = 63, gfx10 = _, gfx6 = 112>, BufferCache<[OnGfx6, OnGfx8, Gcn, OnCdna2]>,
                              needs = [GCN2]>;
def buffer_wbinvl1_sc : Inst<On<gfx6 = 112>, BufferCache<[OnGfx6]>, lacks = [GCN2]>;
def buffer_wbl2 : Inst<On<gfx9 = 40, gfx10 = _>, Shape<BufferCache<[OnCdna2]>.Forms
                                            # BufferCache<[OnCdna3], [Sc0, Sc1]>.Forms>, quirks = [HasPolicy]>;
def buffer_invl2 : Inst<On<gfx9 = 41, gfx10 = _>, BufferCache<[OnCdna2]>>;
def buffer_inv : Inst<On<gfx9 = 41, gfx10 = _>, BufferCache<[OnCdna3], [Sc0, Sc1]>, quirks = [HasPolicy]>;
def buffer_gl0_inv : Inst<On<gfx10 = 113, gfx11 = 43, gfx12 = _>, BufferCache<[OnGfx10, OnGfx11]>>;
def buffer_gl1_inv : Inst<On<gfx10 = 114, gfx11 = 44, gfx12 = _>, BufferCache<[OnGfx10, OnGfx11]>>;
