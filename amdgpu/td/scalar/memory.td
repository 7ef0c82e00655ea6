// Scalar loads, stores, atomics and cache control.

defvar SbaseAt = At<SBASE, 0, 6, shift = 1>;

// GFX6 counts offsets in dwords. A register's code or 255, for a second word, may take the place of one.
class SmrdEncoding<int mask, list<int> words, Place offset> : Encoding<GFX6, !or(0xf8000000, mask), words,
    [At<OP, 22, 5>, At<SDATA, 15, 7>, At<SBASE, 9, 6, shift = 1>, offset]>;

// GFX8 has a bit for a constant offset, and GFX9 one for a register beside it. A register alone takes the constant's
// place.
class Smem8Encoding<int g, int offsetBits, list<Place> offsets>
    : Encoding<g, 0xfc024000, [!or(0xc0000000, offsetBits), 0],
               [At<OP, 18, 8>, At<GLC, 16>, SbaseAt, At<SDATA, 6, 7>] # offsets>;

// On GFX12, a number in the place of the data has only five bits.
class SmemEncoding<int g, bit hasData = true> : Encoding<g, 0xfc000000, [0xf4000000, 0],
    [SbaseAt, At<SDATA, 6, !if(!or(hasData, !lt(g, GFX12)), 7, 5)>, At<SOFFSET, 57, 7>] # !cond(
    !eq(g, GFX10) : [At<OP, 18, 8>, At<DLC, 14>, At<GLC, 16>, SignedAt<OFFSET, 32, 21>],
    !eq(g, GFX11) : [At<OP, 18, 8>, At<DLC, 13>, At<GLC, 14>, SignedAt<OFFSET, 32, 21>],
    true : [At<OP, 13, 6>, At<SCOPE, 21, 2>, At<TH, 23, 2>, SignedAt<OFFSET, 32, 24>])
    # !if(!ge(g, GFX1250), [At<NV, 20>, At<SCALE_OFFSET, 56>], []<Place>)>;

class SmemEncodingFor<int g, Variant variant, bit hasData = true> {
  Encoding E = !cond(
      !ge(g, GFX10) : SmemEncoding<g, hasData>,
      !eq(g, GFX6) : !cond(
          !eq(variant, PLAIN) : SmrdEncoding<0x100, [0xc0000100], At<OFFSET, 0, 8>>,
          !eq(variant, SGPR_OFFSET) : SmrdEncoding<0x100, [0xc0000000], At<SOFFSET, 0, 8>>,
          true : SmrdEncoding<0x1ff, [0xc00000ff, 0], Place<OFFSET, [Piece<32, 16>, Piece<48, 16, 16>]>>),
      !eq(variant, PLAIN) : Smem8Encoding<g, 0x20000,
                                          [!if(!eq(g, GFX8), At<OFFSET, 32, 20>, SignedAt<OFFSET, 32, 21>)]>,
      !eq(variant, SGPR_OFFSET) : Smem8Encoding<g, 0, [At<SOFFSET, 32, 7>]>,
      true : Smem8Encoding<g, 0x24000, [SignedAt<OFFSET, 32, 21>, At<SOFFSET, 57, 7>]>);
}

// What a field holds for no register. GFX11 exchanged the numbers of null and m0.
class NoSgpr<int g> {
  int Code = !cond(!le(g, GFX9) : 0x7f, !eq(g, GFX10) : 125, true : 124);
}

defvar Glc = Flag<"glc", GLC, [IS_UNORDERED]>;
defvar Slc = Flag<"slc", SLC, [IS_UNORDERED]>;
defvar Dlc = Flag<"dlc", DLC, [IS_UNORDERED]>;
defvar Scope = Modifier<"scope", SCOPE, WORD, 3, flags = [IS_UNORDERED], words = SCOPES>;
class TemporalHint<int most> : Modifier<"th", TH, TEMPORAL_HINT, most, flags = [IS_UNORDERED]>;

defvar NonVolatile = Flag<"nv", NV, [IS_UNORDERED]>;
defvar ScaleOffset = Flag<"scale_offset", SCALE_OFFSET, [IS_UNORDERED]>; // by the size of the data

// An offset into a buffer can't be negative.
class SmemForms<int g, list<Operand> data, bit isBuffer, bit isCached> {
  defvar base = data # [Sgprs<SBASE, !if(isBuffer, 4, 2), When<isBuffer, [TAKES_NO_NULL]>.A>];
  defvar most = !if(!ge(g, GFX12), 0x7fffff, 0xfffff);
  defvar policy = !cond(!eq(g, GFX6) : []<Modifier>, !le(g, GFX9) : [Glc], !le(g, GFX11) : [Glc, Dlc],
                        !eq(g, GFX12) : [TemporalHint<3>, Scope],
                        true : [ScaleOffset, TemporalHint<3>, Scope, NonVolatile]);
  defvar cache = OptionalModifiers<isCached, policy>.M;
  defvar offset = Number<OFFSET, HEX, When<!and(!not(isBuffer), !ge(g, GFX9)), [TAKES_NEG]>.A # [TAKES_OFF]>;
  list<Form> Forms = [
    Form<SmemEncodingFor<g, PLAIN, isCached>.E, SMEM, base # [offset], cache,
         presets = !if(!le(g, GFX9), []<Preset>, [Preset<SOFFSET, NoSgpr<g>.Code>])>,
    Form<SmemEncodingFor<g, SGPR_OFFSET, isCached>.E, SMEM, base # [Sgprs<SOFFSET, 1>], cache, SGPR_OFFSET>] # !cond(
    !eq(g, GFX6) : [Form<SmemEncodingFor<g, LONG_OFFSET>.E, SMEM, base # [offset], [], LONG_OFFSET, needs = [GCN2]>],
    !eq(g, GFX8) : []<Form>,
    true : [Form<SmemEncodingFor<g, BOTH_OFFSETS, isCached>.E, SMEM, base # [Sgprs<SOFFSET, 1>],
                 [Modifier<"offset", OFFSET, HEX, most, !if(isBuffer, 0, !sub(-1, most)), flags = [IS_ALWAYS_SHOWN]>]
                 # cache, BOTH_OFFSETS>]);
}

class Smem<list<Operand> data, bit isBuffer = false, bit isCached = true>
    : Shape<!listflatten(!foreach(g, Generations, SmemForms<g, data, isBuffer, isCached>.Forms))>;

// With no address.
class SmemAlone<list<Operand> operands>
    : Shape<!foreach(g, Generations, Form<SmemEncodingFor<g, SGPR_OFFSET>.E, SMEM, operands>)>;

class ScalarData<int dwords, bit isWritten>
    : Sgprs<SDATA, dwords, [TAKES_NO_M0, TAKES_NO_EXEC] # When<isWritten, [IS_WRITTEN]>.A>;

class ScalarLoad<ByGeneration numbers, int dwords, bit isBuffer = false, string gfx11 = "">
    : Inst<numbers, Smem<[ScalarData<dwords, true>], isBuffer>, gfx11 = gfx11, traits = [IS_LOAD]>;

// Scalar stores came with GFX8, most of their kin with GFX9, and all went with RDNA2.
class WithStores<int number, int since = GFX9> : Within<On<gfx9 = number>, since, GFX10>;
class ScalarUpdate<int number, int dwords, bit isBuffer, Trait trait = IS_STORE, int since = GFX9>
    : Inst<WithStores<number, since>, Smem<[ScalarData<dwords, false>], isBuffer>, traits = [trait], lacks = [RDNA2]>;

foreach i = 0...4 in {
  defvar dwords = !shl(1, i);
  defvar size = "dword" # !if(i, "x" # dwords, "");
  defvar bits_ = "b" # !mul(32, dwords);
  def "s_load_" # size : ScalarLoad<On<gfx9 = i>, dwords, gfx11 = "s_load_" # bits_>;
  def "s_buffer_load_" # size : ScalarLoad<Plus<On<gfx9 = 8, gfx12 = 16>, i>, dwords, true, "s_buffer_load_" # bits_>;
  if !le(dwords, 4) then {
    let Lacks = [RDNA2] in
      def "s_scratch_load_" # size : ScalarLoad<WithStores<!add(5, i)>, dwords>;
    def "s_store_" # size : ScalarUpdate<!add(16, i), dwords, false, since = GFX8>;
    def "s_scratch_store_" # size : ScalarUpdate<!add(21, i), dwords, false>;
    def "s_buffer_store_" # size : ScalarUpdate<!add(24, i), dwords, true, since = GFX8>;
  }
}

foreach isBuffer = [false, true] in {
  defvar load = !if(isBuffer, "s_buffer_load_", "s_load_");
  defvar first = !if(isBuffer, 16, 0);
  def load # "b96" : ScalarLoad<On<gfx12 = !add(first, 5)>, 3, isBuffer> {
    let Mir = !toupper(load) # "DWORDX3";
  }
  foreach i = 0...3 in
    def load # ["i8", "u8", "i16", "u16"][i] : ScalarLoad<On<gfx12 = !add(first, 8, i)>, 1, isBuffer>;
}

defvar IntegerAtomics = ["swap", "cmpswap", "add", "sub", "smin", "umin", "smax", "umax", "and", "or", "xor", "inc",
                         "dec"];
foreach i = !range(IntegerAtomics) in
  foreach isBuffer = [false, true] in {
    defvar name = !if(isBuffer, "s_buffer_atomic_", "s_atomic_") # !cast<string>(IntegerAtomics[i]);
    defvar number = !add(!if(isBuffer, 64, 128), i);
    defvar dwords = !if(!eq(IntegerAtomics[i], "cmpswap"), 2, 1);
    def name : ScalarUpdate<number, dwords, isBuffer, IS_ATOMIC>;
    def name # "_x2" : ScalarUpdate<!add(number, 32), !mul(dwords, 2), isBuffer, IS_ATOMIC>;
  }

def s_dcache_inv : Inst<On<gfx9 = 32, gfx11 = 33, gfx6 = 31>, SmemAlone<[]>>;
def s_dcache_inv_vol : Inst<On<gfx9 = 34, gfx10 = _, gfx6 = 29>, SmemAlone<[]>, needs = [GCN2]>;
def s_dcache_wb_vol : Inst<On<gfx9 = 35, gfx10 = _>, SmemAlone<[]>>;
def s_gl1_inv : Inst<On<gfx10 = 31, gfx11 = 32, gfx12 = _>, SmemAlone<[]>>;
def s_memtime : Inst<On<gfx9 = 36, gfx11 = _, gfx6 = 30>, SmemAlone<[ScalarData<2, true>]>>;
def s_memrealtime : Inst<On<gfx9 = 37, gfx11 = _, gfx6 = _>, SmemAlone<[ScalarData<2, true>]>>;
let Lacks = [RDNA2] in {
  def s_dcache_wb : Inst<WithStores<33, GFX8>, SmemAlone<[]>>;
  def s_dcache_discard : Inst<WithStores<40>, Smem<[], isCached = false>>;
  def s_dcache_discard_x2 : Inst<WithStores<41>, Smem<[], isCached = false>>;
  def s_get_waveid_in_workgroup : Inst<WithStores<42, GFX10>, SmemAlone<[ScalarData<1, true>]>>;
}

defvar SmallData = Number<SDATA, SMALL_DECIMAL>;
def s_atc_probe : Inst<On<gfx9 = 38, gfx11 = 34, gfx6 = _>, Smem<[SmallData], false, isCached = false>>;
def s_atc_probe_buffer : Inst<On<gfx9 = 39, gfx11 = 35, gfx6 = _>, Smem<[SmallData], true, isCached = false>>;

class Prefetch<int number, list<Operand> base, bit isBuffer = false>
    : Inst<On<gfx12 = number>, Shape<!foreach(g, Since12,
    Form<SmemEncoding<g, hasData = false>, SMEM,
         base # [Number<OFFSET, HEX, When<!not(isBuffer), [TAKES_NEG]>.A>, Sgprs<SOFFSET, 1>, SmallData]>)>>;
def s_prefetch_inst : Prefetch<36, [Sgprs<SBASE, 2>]>;
def s_prefetch_inst_pc_rel : Prefetch<37, []>;
def s_prefetch_data : Prefetch<38, [Sgprs<SBASE, 2>]>;
def s_buffer_prefetch_data : Prefetch<39, [Sgprs<SBASE, 4, [TAKES_NO_NULL]>], isBuffer = true>;
def s_prefetch_data_pc_rel : Prefetch<40, []>;
