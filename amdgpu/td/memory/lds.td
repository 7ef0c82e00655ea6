// DS: the local and global data shares.

class DsEncoding<Dialect d> : Encoding<d.G, 0xfc000000, [0xd8000000, 0],
    !if(!eq(d.G, GFX9), [At<GDS, 16>, At<OP, 17, 8>], [At<GDS, 17>, At<OP, 18, 8>])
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
                           !or(!eq(gds, NeverUsesGds), d.HasAgprs, !eq(d.G, GFX12)) : []<Modifier>,
                           true : [Flag<"gds", GDS>]);
}

// The dwords of the result, if any, and of each piece of data.
class Ds<int result, list<int> data, list<Modifier> offsets = OneOffset, bit hasAddress = true, GdsUse gds = MayUseGds>
    : Shape<!foreach(d, Dialects, MemoryForm<d, DsEncoding<d>, DS,
        OptionalOperands<!gt(result, 0), [Data<d, VDST, result, [IS_WRITTEN]>]>.O
        # OptionalOperands<hasAddress, [Vgprs<VADDR, 1>]>.O
        # !foreach(i, !range(data), Data<d, !if(i, VDATA1, VDATA), data[i]>),
        offsets # GdsModifiers<d, gds>.M>)>;

class Same<int number> {
  list<int> N = [number, number, number, number];
}

// ---- Atomics ----

// The opcode that returns is 32 further on, and the 64-bit ones 64.
multiclass DsAtomic<string verb, string type, list<int> numbers, int count = 1, string gfx12Verb = ""> {
  foreach dwords = [1, 2] in
    foreach returns = [false, true] in {
      defvar ending = !if(returns, "_rtn_", "_") # type # !mul(32, dwords);
      def : Inst<Plus<numbers, !add(!mul(32, returns), !mul(64, !sub(dwords, 1)))>.N,
                 Ds<!mul(returns, dwords), !listsplat(dwords, count)>, name = "ds_" # verb # ending,
                 gfx12 = !if(!empty(gfx12Verb), "", "ds_" # gfx12Verb # ending)>;
    }
}

// These take both values from memory.
multiclass FromMemory<string verb, string type, int number> {
  def : Inst<[!add(128, number), _, _, _], Ds<0, []>, name = "ds_" # verb # "_src2_" # type # "32", lacks = [CDNA2]>;
  def : Inst<[!add(192, number), _, _, _], Ds<0, []>, name = "ds_" # verb # "_src2_" # type # "64", lacks = [CDNA2]>;
}

foreach i = 0...11 in {
  defvar verb = ["add", "sub", "rsub", "inc", "dec", "min", "max", "min", "max", "and", "or", "xor"][i];
  defvar type = !cond(!ge(i, 9) : "b", !or(!eq(i, 5), !eq(i, 6)) : "i", true : "u");
  defm : DsAtomic<verb, type, Same<i>.N>;
  defm : FromMemory<verb, type, i>;
}
foreach i = 0...1 in {
  defvar verb = ["min", "max"][i];
  defm : DsAtomic<verb, "f", Same<!add(18, i)>.N, gfx12Verb = verb # "_num">;
  defm : FromMemory<verb, "f", !add(18, i)>;
}
defm : FromMemory<"write", "b", 13>;
defm : DsAtomic<"mskor", "b", Same<12>.N, 2>;

// GFX11 exchanged the two values, so the old name is no alias.
defm : DsAtomic<"cmpst", "b", [16, 16, _, _], 2>;
defm : DsAtomic<"cmpst", "f", [17, 17, _, _], 2>;
defm : DsAtomic<"cmpstore", "b", [_, _, 16, 16], 2>;
defm : DsAtomic<"cmpstore", "f", [_, _, 17, _], 2>;

multiclass DsPair<string type, list<int> plain, list<int> returning, int dwords = 1, list<Feature> needs = []> {
  def "_" # type : Inst<plain, Ds<0, [dwords]>, needs = needs>;
  def "_rtn_" # type : Inst<returning, Ds<dwords, [dwords]>, needs = needs>;
}
defm ds_add : DsPair<"f32", Same<21>.N, [53, 85, 121, 121]>;
defm ds_add : DsPair<"f64", [92, _, _, _], [124, _, _, _], 2, [CDNA2]>;
defm ds_pk_add : DsPair<"f16", [23, _, _, 154], [183, _, _, 170], needs = [CDNA3]>;
defm ds_pk_add : DsPair<"bf16", [24, _, _, 155], [184, _, _, 171], needs = [CDNA3]>;
defm ds_cond_sub : DsPair<"u32", [_, _, _, 152], [_, _, _, 168]>;
defm ds_sub_clamp : DsPair<"u32", [_, _, _, 153], [_, _, _, 169]>;

def ds_add_src2_f32 : Inst<[149, _, _, _], Ds<0, []>, lacks = [CDNA2]>;
def ds_wrap_rtn_b32 : Inst<[52, 52, 52, _], Ds<1, [1, 1]>>;
def ds_condxchg32_rtn_b64 : Inst<Same<126>.N, Ds<2, [2]>>;

// ---- Loads, stores and exchanges ----

class DsRead<string what, list<int> numbers, Shape shape, string gfx11 = what>
    : Inst<numbers, shape, name = "ds_read" # what, gfx11 = "ds_load" # gfx11>;
class DsWrite<string what, list<int> numbers, Shape shape, string gfx11 = what>
    : Inst<numbers, shape, name = "ds_write" # what, gfx11 = "ds_store" # gfx11>;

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
    def : DsRead<old # type, Same<!add(54, step)>.N, Ds<all, [], offsets>, new # type>;
    def : DsWrite<old # type, Same<!add(13, step)>.N, Ds<0, data, offsets>, new # type>;
    def : Inst<Same<!add(45, step)>.N, Ds<all, data, offsets>, name = "ds_wrxchg" # old # "_rtn" # type,
               gfx11 = "ds_storexchg" # new # "_rtn" # type>;
  }

defvar SmallLoads = ["_i8", "_u8", "_i16", "_u16"];
defvar HalfLoads = ["_u8_d16", "_u8_d16_hi", "_i8_d16", "_i8_d16_hi", "_u16_d16", "_u16_d16_hi"];
foreach i = !range(SmallLoads) in
  def : DsRead<SmallLoads[i], Same<!add(57, i)>.N, Ds<1, []>>;
foreach i = !range(HalfLoads) in
  def : DsRead<HalfLoads[i], Plus<[86, 162, 162, 162], i>.N, Ds<1, []>>;
foreach i = 0...1 in {
  defvar narrow = ["_b8", "_b16"][i];
  defvar wide = ["_b96", "_b128"][i];
  def : DsWrite<narrow, Same<!add(30, i)>.N, Ds<0, [1]>>;
  def : DsWrite<narrow # "_d16_hi", Plus<[84, 160, 160, 160], i>.N, Ds<0, [1]>>;
  def : DsWrite<wide, Same<!add(222, i)>.N, Ds<0, [!add(3, i)]>>;
  def : DsRead<wide, Same<!add(254, i)>.N, Ds<!add(3, i), []>>;
}
def : DsWrite<"_addtid_b32", [29, 176, 176, 176], Ds<0, [1], hasAddress = false>>;
def : DsRead<"_addtid_b32", [182, 177, 177, 177], Ds<1, [], hasAddress = false>>;

def ds_read_b64_tr_b4 : Cdna4<224, Ds<2, []>>;
def ds_read_b64_tr_b8 : Cdna4<226, Ds<2, []>>;
def ds_read_b64_tr_b16 : Cdna4<227, Ds<2, []>>;
def ds_read_b96_tr_b6 : Cdna4<225, Shape<[MemoryForm<OnCdna3, DsEncoding<OnCdna3>, DS,
    [Data<OnCdna3, VDST, 3, [IS_WRITTEN, IS_UNALIGNED]>, Vgprs<VADDR, 1>], OneOffset>]>>;

// ---- Between lanes ----

defvar DsPermute = Ds<1, [1], gds = NeverUsesGds>;
def ds_swizzle_b32 : Inst<[61, 53, 53, 53], Ds<1, [], [Modifier<"offset", OFFSET, SWIZZLE, 0xffff>]>>;
def ds_permute_b32 : Inst<[62, 178, 178, 178], DsPermute>;
def ds_bpermute_b32 : Inst<[63, 179, 179, 179], DsPermute>;
def ds_bpermute_fi_b32 : Inst<[_, _, _, 205], DsPermute>;

// ---- Counters and synchronisation ----

def ds_nop : Inst<Same<20>.N, Ds<0, [], [], hasAddress = false, gds = NeverUsesGds>>;
def ds_consume : Inst<[189, 61, 61, 61], Ds<1, [], hasAddress = false>>;
def ds_append : Inst<[190, 62, 62, 62], Ds<1, [], hasAddress = false>>;
def ds_ordered_count : Inst<[191, 63, 63, _], Ds<1, [], gds = MustUseGds>, lacks = [CDNA2]>;
def ds_add_gs_reg_rtn : Inst<[_, _, 122, _], Ds<2, [1], hasAddress = false, gds = MustUseGds>>;
def ds_sub_gs_reg_rtn : Inst<[_, _, 123, _], Ds<2, [1], hasAddress = false, gds = MustUseGds>>;

// The value of these goes in the address's field.
class GwsEncoding<Dialect d> : Encoding<d.G, 0xfc000000, [0xd8000000, 0],
                                        DsEncoding<d>.Places[0...2] # [DataAt<d, VDATA, 32, 25>]>;
class Gws<bit hasValue> : Shape<!foreach(d, Dialects, MemoryForm<d, GwsEncoding<d>, DS,
    OptionalOperands<hasValue, [Data<d, VDATA, 1, [IS_EVEN_ON_CDNA2]>]>.O, OneOffset # GdsModifiers<d, MustUseGds>.M>)>;

foreach i = 0...5 in
  def "ds_gws_" # ["sema_release_all", "init", "sema_v", "sema_br", "sema_p", "barrier"][i]
      : Inst<Plus<[152, 24, 24, _], i>.N, Gws<!and(i, 1)>>;

// ---- The stack for ray tracing ----

def ds_bvh_stack_rtn_b32 : Inst<[_, _, 173, 224], Ds<1, [1, 4], gds = NeverUsesGds>,
                                gfx12 = "ds_bvh_stack_push4_pop1_rtn_b32">;
def ds_bvh_stack_push8_pop1_rtn_b32 : Inst<[_, _, _, 225], Ds<1, [1, 8], gds = NeverUsesGds>>;
def ds_bvh_stack_push8_pop2_rtn_b64 : Inst<[_, _, _, 226], Ds<2, [1, 8], gds = NeverUsesGds>>;
