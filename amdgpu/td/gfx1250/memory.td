// The accesses to memory that came with gfx1250.

// ---- Loads that transpose ----

class Transposed<int dwords> {
  list<Accept> A = [IS_WRITTEN] # When<!eq(dwords, 3), [IS_UNALIGNED]>.A;
}

multiclass Transpose<string size, int dwords, int ofLds, int ofGlobal, string early = ""> {
  def "ds_load_" # size : New<ofLds, Shape<[MemoryForm<OnGfx1250, DsEncoding<OnGfx1250>, DS,
      [Vgprs<VDST, dwords, Transposed<dwords>.A>, Vgprs<VADDR, 1>], OneOffset>]>, [IS_LOAD]> {
    let Aliases = !if(!empty(early), []<Alias>, [Alias<!subst("global", "ds", early)>]);
  }
  def "global_load_" # size : Inst<On<gfx1250 = ofGlobal>,
      Shape<[FlatForm<OnGfx1250, GLOBAL, dwords, 0, needs = !if(!empty(early), []<Feature>, [WAVE32]),
                      resultAccepts = Transposed<dwords>.A>]>,
      traits = [IS_LOAD], aliases = !if(!empty(early), []<Alias>, [Alias<early>]), mir = !toupper(early)>;
}
defm "" : Transpose<"tr4_b64", 2, 250, 115>;
defm "" : Transpose<"tr6_b96", 3, 251, 116>;
defm "" : Transpose<"tr16_b128", 4, 252, 87, "global_load_tr_b128">;
defm "" : Transpose<"tr8_b64", 2, 253, 88, "global_load_tr_b64">;

// ---- Barriers in LDS ----

def ds_atomic_async_barrier_arrive_b64 : New<86, Ds<0, []>>;
def ds_atomic_barrier_arrive_rtn_b64 : New<117, Ds<2, [2]>>;

// ---- Prefetches, and loads that watch their address or that serve a cluster ----

def flat_prefetch_b8 : New<93, Flat<FLAT, 0, 0>>;
def global_prefetch_b8 : New<93, Flat<GLOBAL, 0, 0>>;

foreach i = 0...2 in {
  defvar dwords = !shl(1, i);
  defvar size = "_b" # !mul(32, dwords);
  def "flat_load_monitor" # size : New<!add(112, i), Flat<FLAT, dwords, 0>, [IS_LOAD]>;
  def "global_load_monitor" # size : New<!add(112, i), Flat<GLOBAL, dwords, 0>, [IS_LOAD]>;
  def "cluster_load" # size : New<!add(103, i), Flat<GLOBAL, dwords, 0>, [IS_LOAD, READS_M0]>;
}

// ---- Between global memory and LDS. These have a counter of their own, which no register waits on. ----

// The address in LDS takes the place of the result, or of the data.
defvar ToLds = Shape<[FlatForm<OnGfx1250, GLOBAL, 1, 0, resultAccepts = []>]>;
let Joins = [NO_QUEUE] in
  foreach i = 0...3 in {
    defvar size = ["_b8", "_b32", "_b64", "_b128"][i];
    def "global_load_async_to_lds" # size : New<!add(95, i), ToLds, [IS_LOAD], [HasNoResult]>;
    def "global_store_async_from_lds" # size : New<!add(99, i), Flat<GLOBAL, 0, 1>, [IS_STORE]>;
    def "cluster_load_async_to_lds" # size : New<!add(106, i), ToLds, [IS_LOAD, READS_M0], [HasNoResult]>;
  }

// A tensor's descriptor is two groups of SGPRs, or four if it has more than two dimensions.
def TensorEncoding : Encoding<GFX1250, 0xfc000000, [0xd0400001, 0x7c000000, 0],
    [At<OP, 14, 8>, At<NV, 7>, At<SCOPE, 50, 2>, At<TH, 52, 3>, Absent<R128>,
     At<SRC0, 64, 8>, At<SRC1, 72, 8>, At<SRC2, 80, 8>, At<SRC3, 88, 8>]>;

defvar TwoGroups = [Resource<SRC0, 4>, Resource<SRC1, 8>];
defvar Moving = Shape<[
    Form<TensorEncoding, TENSOR, TwoGroups, OnGfx1250.Cache,
         presets = !foreach(what, [SRC2, SRC3], Preset<what, NoSgpr<GFX1250>.Code>)>,
    Form<TensorEncoding, TENSOR, TwoGroups # [Sgprs<SRC2, 4>, Sgprs<SRC3, 4>], OnGfx1250.Cache>]>;
def tensor_load_to_lds : New<196, Moving, [IS_LOAD]>;
def tensor_store_from_lds : New<197, Moving, [IS_STORE]>;

let Joins = [NO_QUEUE] in {
  def tensor_save : New<110, Shape<[MemoryForm<OnGfx1250, FlatEncoding<OnGfx1250, GLOBAL>, GLOBAL, [Resource<SADDR, 2>],
                                             [FlatOffset<GFX1250, GLOBAL>] # OnGfx1250.Cache>]>, [IS_STORE]>;
  def tensor_stop : New<111, CacheControl, [IS_STORE]>;
}
