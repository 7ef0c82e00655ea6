// MIMG: images, which CDNA3 lacks. An instruction's traits say what its address holds.

defvar ImageDialects = [OnGfx6, OnGfx8, Gcn, OnCdna2, OnGfx10, OnGfx11, OnGfx12];

class ImagePlaces<Dialect d, bit samples> {
  defvar shared = [At<DMASK, 8, 4>, VgprAt<VADDR, 32>, DataAt<d, VDATA, 40, 16>, At<SRSRC, 48, 5, shift = 2>];
  defvar early = shared # [Place<OP, [Piece<18, 7>, Piece<0, 1, 7>]>, At<UNORM, 12>, At<GLC, 13>, At<LWE, 17>,
                           At<SLC, 25>, At<SSAMP, 53, 5, shift = 2>, !if(!eq(d.G, GFX6), Absent<D16>, At<D16, 63>)]
                 # !if(d.HasAgprs, []<Place>, [At<TFE, 16>]);
  list<Place> P = !cond(
      !lt(d.G, GFX9) : early # [At<DA, 14>, At<R128, 15>],
      !eq(d.G, GFX9) : early # [At<SCC, 7>, At<DA, 14>, At<A16, 15>],
      !eq(d.G, GFX10) : early # [At<NSA, 1, 2>, At<DIM, 3, 3>, At<DLC, 7>, At<R128, 15>, At<A16, 62>],
      !eq(d.G, GFX11) : shared # [At<NSA, 0>, At<DIM, 2, 3>, At<UNORM, 7>, At<SLC, 12>, At<DLC, 13>, At<GLC, 14>,
                                  At<R128, 15>, At<A16, 16>, At<D16, 17>, At<OP, 18, 8>, At<TFE, 53>, At<LWE, 54>,
                                  At<SSAMP, 58, 5, shift = 2>],
      true : [At<DIM, 0, 3>, At<R128, 4>, At<D16, 5>, At<A16, 6>, At<OP, 14, 8>, At<DMASK, 22, 4>, VgprAt<VDATA, 32>,
              At<SRSRC, 41, 7>, At<SCOPE, 50, 2>, At<TH, 52, 3>, VgprAt<VADDR, 64>]
             # !if(samples, [At<TFE, 3>, At<UNORM, 13>, At<LWE, 40>, At<SSAMP, 55, 7>], [At<TFE, 55>]));
}

// GFX12 has one encoding for the instructions that go through the sampler, and one for the rest.
class ImageEncoding<Dialect d, bit samples> : Encoding<d.G, 0xfc000000,
    !if(!ge(d.G, GFX12), [!if(samples, 0xe4000000, 0xd0000000), 0, 0], [0xf0000000, 0]), ImagePlaces<d, samples>.P>;

defvar Addresses = Operand<ADDRESSES, VADDR, B32, 0, [TAKES_VGPR]>;
defvar A16Flag = Flag<"a16", A16>;

class ImageModifiers<Dialect d, bit samples, bit takesD16> {
  defvar isPlain = !and(!ge(d.G, GFX12), !not(samples));
  list<Modifier> M = [Modifier<"dmask", DMASK, HEX, 0xf>]
      # OptionalModifiers<!ge(d.G, GFX10), [Modifier<"dim", DIM, DIMENSION, 7, flags = [IS_REQUIRED]>]>.M
      # OptionalModifiers<!not(isPlain), [Flag<"unorm", UNORM>]>.M # d.Cache
      # OptionalModifiers<!ne(d.G, GFX9), [Flag<"r128", R128>]>.M # OptionalModifiers<!ge(d.G, GFX9), [A16Flag]>.M
      # OptionalModifiers<!not(d.HasAgprs), [Flag<"tfe", TFE>]>.M
      # OptionalModifiers<!not(isPlain), [Flag<"lwe", LWE>]>.M
      # OptionalModifiers<!le(d.G, GFX9), [Flag<"da", DA>]>.M # OptionalModifiers<takesD16, [Flag<"d16", D16>]>.M;
}

class Image<bit isWritten, bit takesD16 = true, bit hasSampler = false, bit samples = hasSampler,
            bit mayDiscard = false>
    : Shape<!foreach(d, ImageDialects, MemoryForm<d, ImageEncoding<d, !and(samples, !ge(d.G, GFX12))>, MIMG,
        [Data<d, VDATA, ImageData,
              When<isWritten, [IS_WRITTEN]>.A # When<!and(mayDiscard, !ge(d.G, GFX10)), [TAKES_OFF]>.A>,
         Addresses, Resource<SRSRC, 8>]
        # OptionalOperands<hasSampler, [Resource<SSAMP, 4>]>.O, ImageModifiers<d, samples, takesD16>.M>)> {
  let Joins = !if(hasSampler, [SAMPLE_QUEUE], []<Queue>);
}

// ---- Loads, stores and atomics ----

class ImageAccess<ByGeneration numbers, Trait direction, bit isPacked = false, bit hasMip = false>
    : Inst<numbers, Image<!eq(direction, IS_LOAD), !not(isPacked)>,
           traits = [direction, HAS_COORDINATES] # !if(hasMip, [HAS_LOD], []<Trait>)>;

def image_load : ImageAccess<On<gfx9 = 0>, IS_LOAD>;
def image_load_mip : ImageAccess<On<gfx9 = 1>, IS_LOAD, hasMip = true>;
def image_load_pck : ImageAccess<On<gfx9 = 2>, IS_LOAD, isPacked = true>;
def image_load_pck_sgn : ImageAccess<On<gfx9 = 3>, IS_LOAD, isPacked = true>;
def image_load_mip_pck : ImageAccess<On<gfx9 = 4>, IS_LOAD, isPacked = true, hasMip = true>;
def image_load_mip_pck_sgn : ImageAccess<On<gfx9 = 5>, IS_LOAD, isPacked = true, hasMip = true>;
def image_store : ImageAccess<On<gfx9 = 8, gfx11 = 6>, IS_STORE>;
def image_store_mip : ImageAccess<On<gfx9 = 9, gfx11 = 7>, IS_STORE, hasMip = true>;
def image_store_pck : ImageAccess<On<gfx9 = 10, gfx11 = 8>, IS_STORE, isPacked = true>;
def image_store_mip_pck : ImageAccess<On<gfx9 = 11, gfx11 = 9>, IS_STORE, isPacked = true, hasMip = true>;
def image_get_resinfo : Inst<On<gfx9 = 14, gfx11 = 23>, Image<true, false>, traits = [IS_LOAD, HAS_LOD]>;

// From GFX11 on it gives one channel of four samples.
let Joins = [SAMPLE_QUEUE] in {
  def image_msaa_load : Inst<On<gfx10 = 128, gfx11 = _>, Image<true>, traits = [IS_LOAD, HAS_COORDINATES, NEEDS_MSAA],
                             mir = "IMAGE_MSAA_LOAD_X", needs = [RAYS]>;
  def : Inst<On<gfx11 = 24>, Image<true, samples = true>, name = "image_msaa_load",
             traits = [IS_LOAD, HAS_COORDINATES, NEEDS_MSAA, IS_GATHER]>;
}

class ImageAtomic<ByGeneration numbers, string gfx12 = "", bit compares = false, list<Alias> aliases = []>
    : Inst<numbers, Image<true, false>, gfx12 = Prefixed<"image_atomic_", gfx12>.S, aliases = aliases,
           traits = [IS_ATOMIC, HAS_COORDINATES] # !if(compares, [HAS_PAIRED_DATA], []<Trait>)>;

defvar AtomicsOnGfx12 = ["", "", "add_uint", "sub_uint", "min_int", "min_uint", "max_int", "max_uint", "", "", "",
                         "inc_uint", "dec_uint"];
foreach i = !range(IntegerAtomics) in
  def "image_atomic_" # !cast<string>(IntegerAtomics[i]) : ImageAtomic<
      Plus<On<gfx9 = 16, gfx10 = !if(!lt(i, 4), 15, 16), gfx11 = 10>, i>, AtomicsOnGfx12[i], compares = !eq(i, 1)>;
def image_atomic_fcmpswap : ImageAtomic<On<gfx10 = 29, gfx11 = _, gfx6 = 29>, compares = true>;
def image_atomic_fmin : ImageAtomic<On<gfx10 = 30, gfx11 = _, gfx12 = 132, gfx6 = 30>, "min_flt",
                                    aliases = [Alias<"image_atomic_min_num_flt", GFX12>]>;
def image_atomic_fmax : ImageAtomic<On<gfx10 = 31, gfx11 = _, gfx12 = 133, gfx6 = 31>, "max_flt",
                                    aliases = [Alias<"image_atomic_max_num_flt", GFX12>]>;
def image_atomic_rsub : ImageAtomic<On<gfx6 = 19>>;
def image_atomic_add_flt : ImageAtomic<On<gfx12 = 131>>;
def image_atomic_pk_add_f16 : ImageAtomic<On<gfx12 = 134>>;
def image_atomic_pk_add_bf16 : ImageAtomic<On<gfx12 = 135>>;

// ---- Sampling ----

// How the level of detail is found, and its place in a group of eight numbers until GFX10.
class Level<string name, int place, list<Trait> traits> {
  string Name = name;
  int Place = place;
  list<Trait> Traits = traits;
}

def Implicit : Level<"", 0, []>;
def Clamped : Level<"_cl", 1, [HAS_LOD]>;
def Derived : Level<"_d", 2, [HAS_GRADIENTS]>;
def DerivedClamped : Level<"_d_cl", 3, [HAS_GRADIENTS, HAS_LOD]>;
def Explicit : Level<"_l", 4, [HAS_LOD]>;
def Biased : Level<"_b", 5, [HAS_BIAS]>;
def BiasedClamped : Level<"_b_cl", 6, [HAS_BIAS, HAS_LOD]>;
def LevelZero : Level<"_lz", 7, []>;
def Coarse : Level<"_cd", 0, [HAS_GRADIENTS]>;
def CoarseClamped : Level<"_cd_cl", 1, [HAS_GRADIENTS, HAS_LOD]>;

// Four instructions: plain, with a comparison, with an offset, and with both. Until GFX10 they are `stride` apart from
// `first`; `since11` has their numbers from then on. CDNA2 has only image_sample itself.
multiclass Sampling<string verb, Level level, int first, int stride, list<int> since11, list<Trait> traits = [],
                    bit isG16 = false> {
  foreach i = 0...3 in {
    defvar name = "image_" # verb # !if(!and(i, 1), "_c", "") # level.Name # !if(!and(i, 2), "_o", "")
        # !if(isG16, "_g16", "");
    defvar early = !add(first, level.Place, !mul(i, stride));
    def : Inst<On<gfx9 = !if(isG16, _, early), gfx10 = !add(early, !if(isG16, 128, 0)), gfx11 = since11[i]>,
               Image<true, hasSampler = true, mayDiscard = !eq(verb, "sample")>, name = name,
               lacks = !if(!eq(name, "image_sample"), []<Feature>, [CDNA2]),
               traits = traits # level.Traits # [IS_LOAD, HAS_COORDINATES] # !if(!and(i, 1), [HAS_COMPARE], []<Trait>)
                        # !if(!and(i, 2), [HAS_OFFSET], []<Trait>) # !if(isG16, [HAS_G16], []<Trait>)>;
  }
}

multiclass Sample<Level level, list<int> since11, bit isG16 = false>
    : Sampling<"sample", level, 32, 8, since11, isG16 = isG16>;
multiclass Gather<Level level, list<int> since11> : Sampling<"gather4", level, 64, 8, since11, [IS_GATHER]>;

defm : Sample<Implicit, [27, 32, 37, 42]>;
defm : Sample<Derived, [28, 33, 38, 43]>;
defm : Sample<Explicit, [29, 34, 39, 44]>;
defm : Sample<Biased, [30, 35, 40, 45]>;
defm : Sample<LevelZero, [31, 36, 41, 46]>;
defm : Sample<Clamped, [64, 67, 70, 73]>;
defm : Sample<DerivedClamped, [65, 68, 71, 74]>;
defm : Sample<BiasedClamped, [66, 69, 72, 75]>;
defm : Sample<Derived, [57, 58, 59, 60], isG16 = true>;
defm : Sample<DerivedClamped, [95, 84, 85, 86], isG16 = true>;
foreach level = [Coarse, CoarseClamped] in
  foreach isG16 = [false, true] in
    defm : Sampling<"sample", level, 104, 2, [_, _, _, _], isG16 = isG16>;

defm : Gather<Implicit, [47, 51, 53, _]>;
defm : Gather<Explicit, [48, 99, _, _]>;
defm : Gather<Biased, [49, 100, _, _]>;
defm : Gather<LevelZero, [50, 52, 54, 55]>;
defm : Gather<Clamped, [96, 98, _, _]>;
defm : Gather<BiasedClamped, [97, 101, _, _]>;

let Lacks = [CDNA2] in {
  def image_gather4h
      : Inst<On<gfx9 = 66, gfx10 = 97, gfx11 = 144, gfx8 = _>, Image<true, hasSampler = true>,
             traits = [IS_LOAD, HAS_COORDINATES, IS_GATHER]>;
  def image_get_lod
      : Inst<On<gfx9 = 96, gfx11 = 56>, Image<true, false, hasSampler = true>, traits = [IS_LOAD, HAS_COORDINATES]>;
}

// ---- Rays ----

class Ray<int dwords, bit takesA16> : Shape<!foreach(d, [OnGfx10, OnGfx11, OnGfx12],
    MemoryForm<d, ImageEncoding<d, false>, MIMG, [Vgprs<VDATA, dwords, [IS_WRITTEN]>, Addresses, Resource<SRSRC, 4>],
               OptionalModifiers<takesA16, [A16Flag]>.M,
               presets = [Preset<DMASK, 0xf>, Preset<R128, 1>]
               # !if(!ge(d.G, GFX12), []<Preset>, [Preset<UNORM, 1>])>)> {
  let Joins = [RAY_QUEUE];
}

// GFX12 also knows them without "image_".
class Intersect<string name, ByGeneration numbers, Shape shape, list<Trait> traits>
    : Inst<numbers, shape, name = "image_" # name, traits = [IS_RAY] # traits, aliases = [Alias<name, GFX12>],
           needs = [RAYS]>;

def : Intersect<"bvh_intersect_ray", On<gfx10 = 230, gfx11 = 25>, Ray<4, true>, []>;
def : Intersect<"bvh64_intersect_ray", On<gfx10 = 231, gfx11 = 26>, Ray<4, true>, [HAS_WIDE_NODE]>;
def : Intersect<"bvh_dual_intersect_ray", On<gfx12 = 128>, Ray<10, false>,
                [HAS_WIDE_NODE, HAS_INSTANCE_MASK, HAS_TWO_NODES]>;
def : Intersect<"bvh8_intersect_ray", On<gfx12 = 129>, Ray<10, false>, [HAS_WIDE_NODE, HAS_INSTANCE_MASK]>;
