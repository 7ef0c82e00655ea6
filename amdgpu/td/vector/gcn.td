// The vector instructions that only GFX6 to GFX8 have, or that they name or encode in their own way.

// ---- Carries. MIR knows them by the names that GFX9 gave them. ----

foreach i = 0...2 in {
  defvar verb = "v_" # ["add", "sub", "subrev"][i];
  defvar later = verb # "_co_u32";
  let Implicit = !if(!eq(i, 2), [IS_REVERSED], []<Trait>) in {
    def : Inst<On<gfx6 = !add(37, i)>, Vop2<Carrying<false>>, name = verb # "_i32", aliases = [Alias<later>],
               mir = !toupper(later)>;
    def : Inst<On<gfx8 = !add(25, i)>, Vop2<Carrying<false>>, name = verb # "_u32", mir = !toupper(later)>;
    def "v_" # ["addc", "subb", "subbrev"][i] # "_u32" : Inst<Plus<On<gfx8 = 28, gfx6 = 40>, i>, Vop2<Carrying<true>>>;
  }
}

// ---- On GFX8, these keep the other half of their result. GFX9 calls them legacy. ----

defvar LegacyShort3 = Vop3<Uniform<B16, 3, clamp = true>>;
def : Inst<On<gfx8 = 490>, LegacyHalf3, name = "v_mad_f16">;
def : Inst<On<gfx8 = 491>, LegacyShort3, name = "v_mad_u16">;
def : Inst<On<gfx8 = 492>, LegacyShort3, name = "v_mad_i16">;
def : Inst<On<gfx8 = 494>, LegacyHalf3, name = "v_fma_f16">;
def : Inst<On<gfx8 = 495>, LegacyHalf3, name = "v_div_fixup_f16">;

// ---- GFX6 alone ----

def v_log_clamp_f32 : Inst<On<gfx6 = 38>, Float1<F32>>;
def v_rcp_clamp_f32 : Inst<On<gfx6 = 40>, Float1<F32>>;
def v_rcp_legacy_f32 : Inst<On<gfx6 = 41>, Float1<F32>>;
def v_rsq_clamp_f32 : Inst<On<gfx6 = 44>, Float1<F32>>;
def v_rsq_legacy_f32 : Inst<On<gfx6 = 45>, Float1<F32>>;
def v_rcp_clamp_f64 : Inst<On<gfx6 = 48>, Float1<F64>>;
def v_rsq_clamp_f64 : Inst<On<gfx6 = 50>, Float1<F64>>;
def v_min_legacy_f32 : Inst<On<gfx6 = 13>, Float2<F32>>;
def v_max_legacy_f32 : Inst<On<gfx6 = 14>, Float2<F32>>;

def v_lshr_b32 : Inst<On<gfx6 = 21>, Int2>;
def v_ashr_i32 : Inst<On<gfx6 = 23>, Int2>;
def v_lshl_b32 : Inst<On<gfx6 = 25>, Int2>;
def v_lshl_b64 : Inst<On<gfx6 = 353>, Vop3<Profile<B64, [B64, B32]>>>;
def v_lshr_b64 : Inst<On<gfx6 = 354>, Vop3<Profile<B64, [B64, B32]>>>;
def v_ashr_i64 : Inst<On<gfx6 = 355>, Vop3<Profile<I64, [I64, B32]>>>;

// These compare as v_cmp and v_cmpx do, but any NaN raises an exception.
foreach i = 0...15 in
  foreach isWide = [false, true] in
    foreach toExec = [false, true] in {
      defvar type = !if(isWide, F64, F32);
      def : Inst<On<gfx6 = !add(64, !mul(32, isWide), !mul(16, toExec), i)>, Comparing<toExec, type, type, true>,
                 name = !strconcat(!if(toExec, "v_cmpsx_", "v_cmps_"), FloatConditions[i], !if(isWide, "_f64", "_f32")),
                 traits = !if(toExec, [WRITES_EXEC], []<Trait>)>;
    }

// ---- GFX6 has a short encoding for these too ----

defvar ShortPackSingles = Vop2<Profile<B32, [F32, F32]>>;
def : Inst<On<gfx6 = 30>, Int2, name = "v_bfm_b32">;
def : Inst<On<gfx6 = 34>, Int2, name = "v_bcnt_u32_b32">;
def : Inst<On<gfx6 = 35>, Int2, name = "v_mbcnt_lo_u32_b32">;
def : Inst<On<gfx6 = 36>, Int2, name = "v_mbcnt_hi_u32_b32">;
def : Inst<On<gfx6 = 43>, Vop2<Profile<F32, [F32, B32]>>, name = "v_ldexp_f32">;
def : Inst<On<gfx6 = 44>, Vop2<Profile<B32, [F32, B32]>>, name = "v_cvt_pkaccum_u8_f32">;
def : Inst<On<gfx6 = 45>, ShortPackSingles, name = "v_cvt_pknorm_i16_f32">;
def : Inst<On<gfx6 = 46>, ShortPackSingles, name = "v_cvt_pknorm_u16_f32">;
def : Inst<On<gfx6 = 48>, Int2, name = "v_cvt_pk_u16_u32">;
def : Inst<On<gfx6 = 49>, Int2, name = "v_cvt_pk_i16_i32">;

// The lane is a scalar in the field that otherwise holds a VGPR.
class WithLane<list<Operand> operands> : Shape<[Form<
    Encoding<GFX6, 0x80000000, [0], [At<OP, 25, 6>, VgprAt<VDST, 17>, At<SRC1, 9, 8>, At<SRC0, 0, 9>]>, VOP2,
    operands # [Lane], variant = E32, traits = [HIDES_SUFFIX]>]> {
  let Traits = [SELECTS_LANE];
  let Quirks = [HasNoSuffix];
}
def : Inst<On<gfx6 = 1>, WithLane<ScalarFromLane>, name = "v_readlane_b32", traits = [READS_LANE]>;
def : Inst<On<gfx6 = 2>, WithLane<[VectorResult, Value<SRC0, B32, AnyScalar # AnyConstant # [TAKES_LDS_DIRECT]>]>,
           name = "v_writelane_b32", traits = [ACCUMULATES]>;
