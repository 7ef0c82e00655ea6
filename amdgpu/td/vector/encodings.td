// The encodings of the vector ALU. DPP and SDWA add a word, which holds the first source; a code takes its old place.

defvar SdwaCode = 0xf9;
defvar DppCode = 0xfa;
defvar Dpp8Code = 0xe8; // with two more bits for FI

class Dpp16Places<int at> {
  list<Place> P = [VgprAt<SRC0, at>, At<DPP_CTRL, !add(at, 8), 9>, At<FI, !add(at, 18)>, At<BOUND_CTRL, !add(at, 19)>,
                   At<BANK_MASK, !add(at, 24), 4>, At<ROW_MASK, !add(at, 28), 4>];
}

// The code is 0xe9, or 0xea with FI.
class Dpp8Places<int at, int codeAt> {
  list<Place> P = [VgprAt<SRC0, at>, At<DPP8_LANES, !add(at, 8), 24>,
                   Place<FI, [Piece<codeAt, 1, isInverted = true>, Piece<!add(codeAt, 1), 1>]>];
}

// One bit for each of the two sources.
class PerSource<Field what, int first, int second> : Place<what, [Piece<first, 1>, Piece<second, 1, 1>]>;

// A set bit makes the source a scalar, which GFX8 doesn't allow.
class SdwaSourceAt<int g, Field what, int position, int scalarBit> {
  Place P = !if(!eq(g, GFX8), VgprAt<what, position>,
                Place<what, [Piece<position, 8>, Piece<scalarBit, 1, 8, isInverted = true>]>);
}

class SdwaPlaces<int g, Format format> {
  list<Place> P = [SdwaSourceAt<g, SRC0, 32, 55>.P, At<SRC0_SEL, 48, 3>, At<SRC1_SEL, 56, 3>, PerSource<SEXT, 51, 59>,
                   PerSource<NEG, 52, 60>, PerSource<ABS, 53, 61>]
      # !if(!eq(format, VOP1), []<Place>, [SdwaSourceAt<g, SRC1, 9, 63>.P])
      # !if(!eq(format, VOPC), [!if(!eq(g, GFX8), At<CLAMP, 45>, At<SDST, 40, 8>)],
            [At<DST_SEL, 40, 3>, At<DST_UNUSED, 43, 2>, At<CLAMP, 45>,
             !if(!eq(g, GFX8), Absent<OMOD>, At<OMOD, 46, 2>)]);
}

class ShortWords<int prefix, Variant variant> {
  list<int> W = !cond(!eq(variant, E32) : [prefix], !eq(variant, SDWA) : [!or(prefix, SdwaCode), 0],
                      !eq(variant, DPP) : [!or(prefix, DppCode), 0], true : [!or(prefix, Dpp8Code), 0]);
}

// VOP1, VOP2 and VOPC, as E32, SDWA, DPP or DPP8.
class ShortEncoding<int g, Format format, Variant variant> : Encoding<g,
    !or(!if(!eq(format, VOP2), 0x80000000, 0xfe000000),
        !cond(!eq(variant, E32) : 0, !eq(variant, DPP8) : 0x1fc, true : 0x1ff)),
    ShortWords<!cond(!eq(format, VOP1) : 0x7e000000, !eq(format, VOP2) : 0, true : 0x7c000000), variant>.W,
    !cond(!eq(format, VOP1) : [At<OP, 9, 8>, VgprAt<VDST, 17>], !eq(format, VOP2) : [At<OP, 25, 6>, VgprAt<VDST, 17>],
          true : [At<OP, 17, 8>])
    # !if(!or(!eq(format, VOP1), !eq(variant, SDWA)), []<Place>, [VgprAt<SRC1, 9>])
    # !cond(!eq(variant, E32) : [At<SRC0, 0, 9>],
            !eq(variant, SDWA) : SdwaPlaces<g, format>.P,
            !eq(variant, DPP) : Dpp16Places<32>.P
            # [PerSource<NEG, 52, 54>, PerSource<SEXT, 52, 54>, PerSource<ABS, 53, 55>],
            true : Dpp8Places<32, 0>.P)>;

// What VOP3 and VOP3P share, as E64, E64_DPP or E64_DPP8.
class LongEncoding<int g, int mask, int prefix, Variant variant, list<Place> places> : Encoding<g, mask,
    !cond(!eq(variant, E64) : [prefix, 0], !eq(variant, E64_DPP) : [prefix, DppCode, 0], true : [prefix, Dpp8Code, 0]),
    places # [VgprAt<VDST, 0>, At<SRC1, 41, 9>, At<SRC2, 50, 9>, At<NEG, 61, 3>]
    # !cond(!eq(variant, E64) : [At<SRC0, 32, 9>], !eq(variant, E64_DPP) : Dpp16Places<64>.P,
            true : Dpp8Places<64, 32>.P)>;

class Vop3EncodingWith<int g, Variant variant, list<Place> places>
    : LongEncoding<g, 0xfc000000, !if(!le(g, GFX9), 0xd0000000, 0xd4000000), variant,
                   [!if(!eq(g, GFX6), At<OP, 17, 9>, At<OP, 16, 10>), At<OMOD, 59, 2>] # places>;

// Where the numbers of VOP1 start in VOP3.
class Vop1Base<int g> {
  int N = !if(IsRearranged<g>.B, 0x140, 0x180);
}

// A few instructions use the bits of the modifiers for other things.
class Vop3Encoding<int g, Variant variant = E64> : Vop3EncodingWith<g, variant,
    [At<SDST, 0, 8>, At<ABS, 8, 3>, At<SEXT, 61, 3>, At<CLAMP, !if(!eq(g, GFX6), 11, 15)>]
    # !if(!lt(g, GFX9), []<Place>,
          [At<OP_SEL, 11, 4>, At<SCALE_SEL, 11, 4>, At<BYTE_SEL, 13, 2>,
           Place<SRC_BYTE_SEL, [Piece<12, 1>, Piece<11, 1, 1>]>,
           Place<BITOP3, [Piece<61, 3>, Piece<8, 3, 3>, Piece<59, 2, 6>]>]
          # !if(!eq(variant, E64), [At<FI, 11>, At<BOUND_CTRL, 12>], []<Place>))>;

// GFX6 clamps only floats.
def UnclampedEncoding
    : Vop3EncodingWith<GFX6, E64, [At<SDST, 0, 8>, At<ABS, 8, 3>, At<SEXT, 61, 3>, Absent<CLAMP>]>;

// With a scalar result beside the vector one.
class Vop3bEncoding<int g, Variant variant = E64>
    : Vop3EncodingWith<g, variant, [At<SDST, 8, 7>, !if(!eq(g, GFX6), Absent<CLAMP>, At<CLAMP, 15>)]>;

class Vop3pEncoding<int g, Variant variant = E64>
    : LongEncoding<g, !if(!ge(g, GFX1250), 0xff000000, 0xff800000), !if(!eq(g, GFX9), 0xd3800000, 0xcc000000), variant,
                   [At<OP, 16, !if(!ge(g, GFX1250), 8, 7)>, At<CLAMP, 15>, At<NEG_HI, 8, 3>, At<ABS, 8, 3>,
                    At<OP_SEL, 11, 3>, At<INDEX_KEY, 11, 2>, Place<OP_SEL_HI, [Piece<59, 2>, Piece<14, 1, 2>]>]>;
