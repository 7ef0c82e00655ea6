// Scalar loads, stores, atomics and cache control.

defvar SbaseAt = At<SBASE, 0, 6, shift = 1>;

// GFX9 has a bit for a constant offset and one for a register beside it. A register alone takes the constant's place.
class Smem9Encoding<int offsetBits, list<Place> offsets>
    : Encoding<GFX9, 0xfc024000, [!or(0xc0000000, offsetBits), 0],
               [At<OP, 18, 8>, At<GLC, 16>, SbaseAt, At<SDATA, 6, 7>] # offsets>;

// On GFX12, a number in the place of the data has only five bits.
class SmemEncoding<int g, bit hasData = true> : Encoding<g, 0xfc000000, [0xf4000000, 0],
    [SbaseAt, At<SDATA, 6, !if(!or(hasData, !lt(g, GFX12)), 7, 5)>, At<SOFFSET, 57, 7>] # !cond(
    !eq(g, GFX10) : [At<OP, 18, 8>, At<DLC, 14>, At<GLC, 16>, SignedAt<OFFSET, 32, 21>],
    !eq(g, GFX11) : [At<OP, 18, 8>, At<DLC, 13>, At<GLC, 14>, SignedAt<OFFSET, 32, 21>],
    true : [At<OP, 13, 6>, At<SCOPE, 21, 2>, At<TH, 23, 2>, SignedAt<OFFSET, 32, 24>])>;

class SmemEncodingFor<int g, Variant variant, bit hasData = true> {
  Encoding E = !cond(
      !ne(g, GFX9) : SmemEncoding<g, hasData>,
      !eq(variant, PLAIN) : Smem9Encoding<0x20000, [SignedAt<OFFSET, 32, 21>]>,
      !eq(variant, SGPR_OFFSET) : Smem9Encoding<0, [At<SOFFSET, 32, 7>]>,
      true : Smem9Encoding<0x24000, [SignedAt<OFFSET, 32, 21>, At<SOFFSET, 57, 7>]>);
}

// What a field holds for no register. GFX11 exchanged the numbers of null and m0.
class NoSgpr<int g> {
  int Code = !cond(!eq(g, GFX9) : 0x7f, !eq(g, GFX10) : 125, true : 124);
}

defvar Glc = Flag<"glc", GLC, [IS_UNORDERED]>;
defvar Slc = Flag<"slc", SLC, [IS_UNORDERED]>;
defvar Dlc = Flag<"dlc", DLC, [IS_UNORDERED]>;
defvar Scope = Modifier<"scope", SCOPE, WORD, 3, flags = [IS_UNORDERED], words = SCOPES>;
class TemporalHint<int most> : Modifier<"th", TH, TEMPORAL_HINT, most, flags = [IS_UNORDERED]>;

// An offset into a buffer can't be negative.
class SmemForms<int g, list<Operand> data, bit isBuffer, bit isCached> {
  defvar base = data # [Sgprs<SBASE, !if(isBuffer, 4, 2), When<isBuffer, [TAKES_NO_NULL]>.A>];
  defvar most = !if(!ge(g, GFX12), 0x7fffff, 0xfffff);
  defvar policy = !cond(!eq(g, GFX9) : [Glc], !ge(g, GFX12) : [TemporalHint<3>, Scope], true : [Glc, Dlc]);
  defvar cache = OptionalModifiers<isCached, policy>.M;
  list<Form> Forms = [
    Form<SmemEncodingFor<g, PLAIN, isCached>.E, SMEM,
         base # [Number<OFFSET, HEX, When<!not(isBuffer), [TAKES_NEG]>.A # [TAKES_OFF]>],
         cache, presets = !if(!eq(g, GFX9), []<Preset>, [Preset<SOFFSET, NoSgpr<g>.Code>])>,
    Form<SmemEncodingFor<g, SGPR_OFFSET, isCached>.E, SMEM, base # [Sgprs<SOFFSET, 1>], cache, SGPR_OFFSET>,
    Form<SmemEncodingFor<g, BOTH_OFFSETS, isCached>.E, SMEM, base # [Sgprs<SOFFSET, 1>],
         [Modifier<"offset", OFFSET, HEX, most, !if(isBuffer, 0, !sub(-1, most)), flags = [IS_ALWAYS_SHOWN]>] # cache,
         BOTH_OFFSETS>];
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
class ScalarUpdate<int number, int dwords, bit isBuffer, Trait trait = IS_STORE>
    : Inst<On<gfx9 = number, gfx10 = _>, Smem<[ScalarData<dwords, false>], isBuffer>, traits = [trait]>;

foreach i = 0...4 in {
  defvar dwords = !shl(1, i);
  defvar size = "dword" # !if(i, "x" # dwords, "");
  defvar bits_ = "b" # !mul(32, dwords);
  def "s_load_" # size : ScalarLoad<On<gfx9 = i>, dwords, gfx11 = "s_load_" # bits_>;
  def "s_buffer_load_" # size : ScalarLoad<Plus<On<gfx9 = 8, gfx12 = 16>, i>, dwords, true, "s_buffer_load_" # bits_>;
  if !le(dwords, 4) then {
    def "s_scratch_load_" # size : ScalarLoad<On<gfx9 = !add(5, i), gfx10 = _>, dwords>;
    def "s_store_" # size : ScalarUpdate<!add(16, i), dwords, false>;
    def "s_scratch_store_" # size : ScalarUpdate<!add(21, i), dwords, false>;
    def "s_buffer_store_" # size : ScalarUpdate<!add(24, i), dwords, true>;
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

def s_dcache_inv : Inst<On<gfx9 = 32, gfx11 = 33>, SmemAlone<[]>>;
def s_dcache_wb : Inst<On<gfx9 = 33, gfx10 = _>, SmemAlone<[]>>;
def s_dcache_inv_vol : Inst<On<gfx9 = 34, gfx10 = _>, SmemAlone<[]>>;
def s_dcache_wb_vol : Inst<On<gfx9 = 35, gfx10 = _>, SmemAlone<[]>>;
def s_gl1_inv : Inst<On<gfx10 = 31, gfx11 = 32, gfx12 = _>, SmemAlone<[]>>;
def s_dcache_discard : Inst<On<gfx9 = 40, gfx10 = _>, Smem<[], isCached = false>>;
def s_dcache_discard_x2 : Inst<On<gfx9 = 41, gfx10 = _>, Smem<[], isCached = false>>;
def s_memtime : Inst<On<gfx9 = 36, gfx11 = _>, SmemAlone<[ScalarData<2, true>]>>;
def s_memrealtime : Inst<On<gfx9 = 37, gfx11 = _>, SmemAlone<[ScalarData<2, true>]>>;

defvar SmallData = Number<SDATA, SMALL_DECIMAL>;
def s_atc_probe : Inst<On<gfx9 = 38, gfx11 = 34>, Smem<[SmallData], false, isCached = false>>;
def s_atc_probe_buffer : Inst<On<gfx9 = 39, gfx11 = 35>, Smem<[SmallData], true, isCached = false>>;

class Prefetch<int number, list<Operand> base, bit isBuffer = false> : Inst<On<gfx12 = number>, Shape<[
    Form<SmemEncoding<GFX12, hasData = false>, SMEM,
         base # [Number<OFFSET, HEX, When<!not(isBuffer), [TAKES_NEG]>.A>, Sgprs<SOFFSET, 1>, SmallData]>]>>;
def s_prefetch_inst : Prefetch<36, [Sgprs<SBASE, 2>]>;
def s_prefetch_inst_pc_rel : Prefetch<37, []>;
def s_prefetch_data : Prefetch<38, [Sgprs<SBASE, 2>]>;
def s_buffer_prefetch_data : Prefetch<39, [Sgprs<SBASE, 4, [TAKES_NO_NULL]>], isBuffer = true>;
def s_prefetch_data_pc_rel : Prefetch<40, []>;
