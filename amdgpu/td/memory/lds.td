// DS: the local and global data shares.

class DsEncoding<Dialect d> : Encoding<d.G, 0xfc000000, [0xd8000000, 0],
    !if(IsRearranged<d.G>.B, [At<GDS, 16>, At<OP, 17, 8>], [At<GDS, 17>, At<OP, 18, 8>])
    # [At<OFFSET, 0, 16>, At<OFFSET0, 0, 8>, At<OFFSET1, 8, 8>, VgprAt<VADDR, 32>, DataAt<d, VDATA, 40, 25>,
       DataAt<d, VDATA1, 48, 25>, DataAt<d, VDST, 56, 25>]>;

defvar OneOffset = [Modifier<"offset", OFFSET, DECIMAL, 0xffff>];
defvar TwoOffsets = [Modifier<"offset0", OFFSET0, DECIMAL, 0xff>, Modifier<"offset1", OFFSET1, DECIMAL, 0xff>];

// Whether the instruction may work on the global share, where a GPU has one.
class GdsUse;
foreach name = ["MayUseGds", "MustUseGds", "NeverUsesGds"] in
  def name : GdsUse;

class GdsModifiers<Dialect d, GdsUse gds> {
  list<Modifier> M = !cond(!eq(gds, MustUseGds) : [Flag<"gds", GDS, [IS_REQUIRED]>],
                           !or(!eq(gds, NeverUsesGds), d.HasAgprs, !ge(d.G, GFX12)) : []<Modifier>,
                           true : [Flag<"gds", GDS>]);
}

// The dwords of the result, if any, and of each piece of data.
class Ds<int result, list<int> data, list<Modifier> offsets = OneOffset, bit hasAddress = true, GdsUse gds = MayUseGds>
    : Shape<!foreach(d, Dialects, MemoryForm<d, DsEncoding<d>, DS,
        OptionalOperands<!gt(result, 0), [Data<d, VDST, result, [IS_WRITTEN]>]>.O
        # OptionalOperands<hasAddress, [Vgprs<VADDR, 1>]>.O
        # !foreach(i, !range(data), Data<d, !if(i, VDATA1, VDATA), data[i]>),
        offsets # GdsModifiers<d, gds>.M>)> {
  let Quirks = !if(!eq(gds, MayUseGds), []<Quirk>, [HasNoGds]);
}

// ---- Atomics ----

// The opcode that returns is 32 further on, and the 64-bit ones 64.
multiclass DsAtomic<string verb, string type, ByGeneration numbers, int count = 1, string gfx12Verb = ""> {
  foreach dwords = [1, 2] in
    foreach returns = [false, true] in {
      defvar ending = !if(returns, "_rtn_", "_") # type # !mul(32, dwords);
      def : Inst<Plus<numbers, !add(!mul(32, returns), !mul(64, !sub(dwords, 1)))>,
                 Ds<!mul(returns, dwords), !listsplat(dwords, count)>, name = "ds_" # verb # ending,
                 gfx12 = !if(!empty(gfx12Verb), "", "ds_" # gfx12Verb # ending)>;
    }
}

// These take both values from memory.
multiclass FromMemory<string verb, string type, int number> {
  def : Inst<On<gfx9 = !add(128, number), gfx11 = _>, Ds<0, []>, name = "ds_" # verb # "_src2_" # type # "32",
             lacks = [CDNA2, RDNA2]>;
  def : Inst<On<gfx9 = !add(192, number), gfx11 = _>, Ds<0, []>, name = "ds_" # verb # "_src2_" # type # "64",
             lacks = [CDNA2, RDNA2]>;
}

foreach i = 0...11 in {
  defvar verb = ["add", "sub", "rsub", "inc", "dec", "min", "max", "min", "max", "and", "or", "xor"][i];
  defvar type = !cond(!ge(i, 9) : "b", !or(!eq(i, 5), !eq(i, 6)) : "i", true : "u");
  defm : DsAtomic<verb, type, On<gfx9 = i>>;
  defm : FromMemory<verb, type, i>;
}
foreach i = 0...1 in {
  defvar verb = ["min", "max"][i];
  defm : DsAtomic<verb, "f", On<gfx9 = !add(18, i)>, gfx12Verb = verb # "_num">;
  defm : FromMemory<verb, "f", !add(18, i)>;
}
defm : FromMemory<"write", "b", 13>;
defm : DsAtomic<"mskor", "b", On<gfx9 = 12>, 2>;

// GFX11 exchanged the two values, so the old name is no alias.
defm : DsAtomic<"cmpst", "b", On<gfx9 = 16, gfx11 = _>, 2>;
defm : DsAtomic<"cmpst", "f", On<gfx9 = 17, gfx11 = _>, 2>;
defm : DsAtomic<"cmpstore", "b", On<gfx11 = 16>, 2>;
defm : DsAtomic<"cmpstore", "f", On<gfx11 = 17, gfx12 = _>, 2>;

multiclass DsPair<string type, ByGeneration plain, ByGeneration returning, int dwords = 1, list<Feature> needs = []> {
  def "_" # type : Inst<plain, Ds<0, [dwords]>, needs = needs>;
  def "_rtn_" # type : Inst<returning, Ds<dwords, [dwords]>, needs = needs>;
}
defm ds_add : DsPair<"f32", On<gfx9 = 21, gfx6 = _>, On<gfx9 = 53, gfx10 = 85, gfx11 = 121, gfx6 = _>>;
let Since = GFX9 in {
  defm ds_add : DsPair<"f64", On<gfx9 = 92, gfx10 = _, gfx1250 = 84>, On<gfx9 = 124, gfx10 = _, gfx1250 = 116>, 2,
                       [CDNA2]>;
  defm ds_pk_add
      : DsPair<"f16", On<gfx9 = 23, gfx10 = _, gfx12 = 154>, On<gfx9 = 183, gfx10 = _, gfx12 = 170>, needs = [CDNA3]>;
  defm ds_pk_add
      : DsPair<"bf16", On<gfx9 = 24, gfx10 = _, gfx12 = 155>, On<gfx9 = 184, gfx10 = _, gfx12 = 171>, needs = [CDNA3]>;
}
defm ds_cond_sub : DsPair<"u32", On<gfx12 = 152>, On<gfx12 = 168>>;
defm ds_sub_clamp : DsPair<"u32", On<gfx12 = 153>, On<gfx12 = 169>>;

def ds_add_src2_f32 : Inst<On<gfx9 = 149, gfx11 = _, gfx6 = _>, Ds<0, []>, lacks = [CDNA2, RDNA2]>;
def ds_wrap_rtn_b32 : Inst<On<gfx9 = 52, gfx12 = _>, Ds<1, [1, 1]>, needs = [GCN2]>;
def ds_condxchg32_rtn_b64 : Inst<On<gfx9 = 126>, Ds<2, [2]>, needs = [GCN2]>;

// ---- Loads, stores and exchanges ----

class DsRead<string what, ByGeneration numbers, Shape shape, string gfx11 = what>
    : Inst<numbers, shape, name = "ds_read" # what, gfx11 = "ds_load" # gfx11, traits = [IS_LOAD]>;
class DsWrite<string what, ByGeneration numbers, Shape shape, string gfx11 = what>
    : Inst<numbers, shape, name = "ds_write" # what, gfx11 = "ds_store" # gfx11, traits = [IS_STORE]>;

// At one address, at two, and at two with a stride of 64.
foreach dwords = [1, 2] in
  foreach i = 0...2 in {
    defvar old = ["", "2", "2st64"][i];
    defvar new = ["", "_2addr", "_2addr_stride64"][i];
    defvar type = "_b" # !mul(32, dwords);
    defvar step = !add(i, !mul(64, !sub(dwords, 1)));
    defvar data = !if(i, [dwords, dwords], [dwords]);
    defvar all = !mul(dwords, !size(data));
    defvar offsets = !if(i, TwoOffsets, OneOffset);
    def : DsRead<old # type, On<gfx9 = !add(54, step)>, Ds<all, [], offsets>, new # type>;
    def : DsWrite<old # type, On<gfx9 = !add(13, step)>, Ds<0, data, offsets>, new # type>;
    def : Inst<On<gfx9 = !add(45, step)>, Ds<all, data, offsets>, name = "ds_wrxchg" # old # "_rtn" # type,
               gfx11 = "ds_storexchg" # new # "_rtn" # type>;
  }

foreach i = 0...3 in
  def : DsRead<"_" # ["i8", "u8", "i16", "u16"][i], On<gfx9 = !add(57, i)>, Ds<1, []>>;

// To and from each half of a register.
foreach isHigh = [false, true] in
  let Implicit = !if(isHigh, [IN_HIGH_HALF], []<Trait>) in {
    foreach i = 0...2 in {
      defvar type = ["_u8", "_i8", "_u16"][i];
      let HalfOf = "DS_READ" # !toupper(type), Quirks = [KeepsResult] in
        def : DsRead<type # !if(isHigh, "_d16_hi", "_d16"),
                     Plus<On<gfx9 = 86, gfx10 = 162, gfx8 = _>, !add(i, i, isHigh)>,
                     Ds<1, []>>;
    }
    foreach i = 0...1 in {
      defvar type = ["_b8", "_b16"][i];
      let HalfOf = "DS_WRITE" # !toupper(type) in
        def : DsWrite<type # !if(isHigh, "_d16_hi", ""),
                      Plus<!if(isHigh, On<gfx9 = 84, gfx10 = 160, gfx8 = _>, On<gfx9 = 30>), i>,
                      Ds<0, [1]>>;
    }
  }

foreach i = 0...1 in {
  defvar wide = ["_b96", "_b128"][i];
  let Needs = [GCN2] in {
    def : DsWrite<wide, On<gfx9 = !add(222, i)>, Ds<0, [!add(3, i)]>>;
    def : DsRead<wide, On<gfx9 = !add(254, i)>, Ds<!add(3, i), []>>;
  }
}
let Implicit = [READS_M0], Since = GFX9 in {
  def : DsWrite<"_addtid_b32", On<gfx9 = 29, gfx10 = 176>, Ds<0, [1], hasAddress = false>>;
  def : DsRead<"_addtid_b32", On<gfx9 = 182, gfx10 = 177>, Ds<1, [], hasAddress = false>>;
}

def ds_read_b64_tr_b4 : Cdna4<224, Ds<2, []>>;
def ds_read_b64_tr_b8 : Cdna4<226, Ds<2, []>>;
def ds_read_b64_tr_b16 : Cdna4<227, Ds<2, []>>;
def ds_read_b96_tr_b6 : Cdna4<225, Shape<[MemoryForm<OnCdna3, DsEncoding<OnCdna3>, DS,
    [Data<OnCdna3, VDST, 3, [IS_WRITTEN, IS_UNALIGNED]>, Vgprs<VADDR, 1>], OneOffset>]>>;

// ---- Between lanes ----

defvar DsPermute = Ds<1, [1], gds = NeverUsesGds>;
def ds_swizzle_b32 : Inst<On<gfx9 = 61, gfx10 = 53>, Ds<1, [], [Modifier<"offset", OFFSET, SWIZZLE, 0xffff>]>>;
def ds_permute_b32 : Inst<On<gfx9 = 62, gfx10 = 178, gfx6 = _>, DsPermute>;
def ds_bpermute_b32 : Inst<On<gfx9 = 63, gfx10 = 179, gfx6 = _>, DsPermute>;
def ds_bpermute_fi_b32 : Inst<On<gfx12 = 205>, DsPermute>;

// ---- Counters and synchronisation ----

def ds_nop : Inst<On<gfx9 = 20>, Ds<0, [], [], hasAddress = false, gds = NeverUsesGds>, needs = [GCN2]>;
def ds_consume : Inst<On<gfx9 = 189, gfx10 = 61>, Ds<1, [], hasAddress = false>>;
def ds_append : Inst<On<gfx9 = 190, gfx10 = 62>, Ds<1, [], hasAddress = false>>;
def ds_ordered_count : Inst<On<gfx9 = 191, gfx10 = 63, gfx12 = _>, Ds<1, [], gds = MustUseGds>, lacks = [CDNA2]>;
def ds_add_gs_reg_rtn : Inst<On<gfx11 = 122, gfx12 = _>, Ds<2, [1], hasAddress = false, gds = MustUseGds>>;
def ds_sub_gs_reg_rtn : Inst<On<gfx11 = 123, gfx12 = _>, Ds<2, [1], hasAddress = false, gds = MustUseGds>>;

// The value of these goes in the address's field.
class GwsEncoding<Dialect d> : Encoding<d.G, 0xfc000000, [0xd8000000, 0],
                                        DsEncoding<d>.Places[0...2] # [DataAt<d, VDATA, 32, 25>]>;
class Gws<bit hasValue> : Shape<!foreach(d, Dialects, MemoryForm<d, GwsEncoding<d>, DS,
    OptionalOperands<hasValue, [Data<d, VDATA, 1, [IS_EVEN_ON_CDNA2]>]>.O, OneOffset
        # GdsModifiers<d, MustUseGds>.M>)> {
  let Quirks = [HasNoGds, NamesPair];
}

foreach i = 0...5 in
  def "ds_gws_" # ["sema_release_all", "init", "sema_v", "sema_br", "sema_p", "barrier"][i]
      : Inst<Plus<On<gfx9 = 152, gfx10 = 24, gfx12 = _>, i>, Gws<!and(i, 1)>, needs = !if(i, []<Feature>, [GCN2])>;

// ---- The stack for ray tracing ----

let Quirks = [HasNoGds, UpdatesAddress], Until = GFX12 in {
  def ds_bvh_stack_rtn_b32 : Inst<On<gfx11 = 173, gfx12 = 224>, Ds<1, [1, 4], gds = NeverUsesGds>,
                                  gfx12 = "ds_bvh_stack_push4_pop1_rtn_b32">;
  def ds_bvh_stack_push8_pop1_rtn_b32 : Inst<On<gfx12 = 225>, Ds<1, [1, 8], gds = NeverUsesGds>>;
  def ds_bvh_stack_push8_pop2_rtn_b64 : Inst<On<gfx12 = 226>, Ds<2, [1, 8], gds = NeverUsesGds>>;
}
