// The GPUs. Each family says how it differs from the one that it descends from.
include "amdgpu/td/features.td"

// ---- GCN ----

defvar AnyGcn = [WAVE64, READS_LDS_DIRECT];
defvar SinceGcn3 = [GCN2, GCN3, INVERSE_TWO_PI];
defvar SinceGcn5 = SinceGcn3 # [GCN5];
defvar Vega20 = [SUPPORTS_SRAMECC, FMA_MIX, DEEP_LEARNING, DOT_PRODUCTS];

class Gcn1Family {
  list<Feature> OfFamily = AnyGcn;
  string family = "GCN 1";
  int generation = GFX6;

  int sgprs = 104;           // that have numbers
  int first_ttmp = 112;      // its code
  int constant_bus = 1;      // how many scalars a vector instruction can read
  int longest_nop = 8;       // in wait states
  int listed_addresses = 1;  // the most registers or tuples in an image's address
  int vmcnt_bits = 0x000f;   // in the operand of s_waitcnt
  int expcnt_bits = 0x0070;
  int lgkmcnt_bits = 0x0f00;

  int waves = 10;      // on a SIMD
  int sgpr_file = 512; // of a SIMD; 0 if each wave has its own
  int sgpr_granule = 8;
  int vgpr_file = 256; // of a SIMD, for each lane in wave64
  int vgpr_granule = 4;
  int vgprs = 256;     // that a wave can have, with the AGPRs if they share a file
  int lds = 0x8000;    // bytes that a work-group can have
  int lds_granule = 256;
  int scratch_granule = 1024;  // bytes for a wave
  int scratch_size_bits = 13;  // of the count of those granules
  int instruction_line = 64;   // bytes, in the cache
}

class Gcn2Family : Gcn1Family {
  let family = "GCN 2";
  let OfFamily = AnyGcn # [GCN2];
  let lds = 0x10000;
  let lds_granule = 512;
}

class Gcn3Family : Gcn2Family {
  let family = "GCN 3";
  let generation = GFX8;
  let OfFamily = AnyGcn # SinceGcn3;
  let sgprs = 102;
  let longest_nop = 16;
  let sgpr_file = 800;
  let sgpr_granule = 16;
}

class Gcn5Family : Gcn3Family {
  let family = "GCN 5";
  let generation = GFX9;
  let OfFamily = AnyGcn # SinceGcn5 # [SUPPORTS_XNACK];
  let first_ttmp = 108;
  let vmcnt_bits = 0xc00f;
}

def : Gpu<"gfx600", [6, 0, 0], 0x20, others = "tahiti">, Gcn1Family;
def : Gpu<"gfx601", [6, 0, 1], 0x21, others = "pitcairn verde">, Gcn1Family;
def : Gpu<"gfx602", [6, 0, 2], 0x3a, others = "hainan oland">, Gcn1Family;
def : Gpu<"gfx700", [7, 0, 0], 0x22, others = "kaveri">, Gcn2Family;
def : Gpu<"gfx701", [7, 0, 1], 0x23, others = "hawaii">, Gcn2Family;
def : Gpu<"gfx702", [7, 0, 2], 0x24>, Gcn2Family;
def : Gpu<"gfx703", [7, 0, 3], 0x25, others = "kabini mullins">, Gcn2Family;
def : Gpu<"gfx704", [7, 0, 4], 0x26, others = "bonaire">, Gcn2Family;
def : Gpu<"gfx705", [7, 0, 5], 0x3b>, Gcn2Family;
def : Gpu<"gfx801", [8, 0, 1], 0x28, [UNPACKED_D16, SUPPORTS_XNACK], "carrizo">, Gcn3Family;
def : Gpu<"gfx802", [8, 0, 2], 0x29, [UNPACKED_D16, FIXED_SGPRS], "iceland tonga">, Gcn3Family;
def : Gpu<"gfx803", [8, 0, 3], 0x2a, [UNPACKED_D16], "fiji polaris10 polaris11">, Gcn3Family;
def : Gpu<"gfx805", [8, 0, 5], 0x3c, [UNPACKED_D16, FIXED_SGPRS], "tongapro">, Gcn3Family;
def : Gpu<"gfx810", [8, 1, 0], 0x2b, [SUPPORTS_XNACK], "stoney">, Gcn3Family;
def : Gpu<"gfx900", [9, 0, 0], 0x2c, [MAD_MIX]>, Gcn5Family;
def : Gpu<"gfx902", [9, 0, 2], 0x2d, [MAD_MIX]>, Gcn5Family;
def : Gpu<"gfx904", [9, 0, 4], 0x2e, [FMA_MIX]>, Gcn5Family;
def : Gpu<"gfx906", [9, 0, 6], 0x2f, Vega20>, Gcn5Family;
def : Gpu<"gfx909", [9, 0, 9], 0x31, [MAD_MIX]>, Gcn5Family;
def : Gpu<"gfx90c", [9, 0, 12], 0x32, [MAD_MIX]>, Gcn5Family;

// ---- CDNA ----

defvar Cdna = SinceGcn5 # Vega20 # [WAVE64, SUPPORTS_XNACK, CDNA1];
defvar SinceCdna2 = Cdna # [CDNA2, EVEN_TUPLES, WIDE_DPP, KERNARG_PRELOAD];
defvar SinceCdna3 = SinceCdna2 # [CDNA3, ARCHITECTED_FLAT_SCRATCH];

class Cdna1Family : Gcn5Family {
  let family = "CDNA 1";
  let OfFamily = Cdna # [READS_LDS_DIRECT];
}

class Cdna2Family : Cdna1Family {
  let family = "CDNA 2";
  let OfFamily = SinceCdna2;
  let waves = 8;
  let vgpr_file = 512;
  let vgpr_granule = 8;
  let vgprs = 512;
}

class Cdna3Family : Cdna2Family {
  let family = "CDNA 3";
  let OfFamily = SinceCdna3;
}

class Cdna4Family : Cdna3Family {
  let family = "CDNA 4";
  let OfFamily = SinceCdna3 # [CDNA4, FP8];
  let lds = 0x28000;
  let lds_granule = 1280;
}

def : Gpu<"gfx908", [9, 0, 8], 0x30>, Cdna1Family;
def : Gpu<"gfx90a", [9, 0, 10], 0x3f>, Cdna2Family;
def : Gpu<"gfx942", [9, 4, 2], 0x4c, [FP8, XF32]>, Cdna3Family;
def : Gpu<"gfx950", [9, 5, 0], 0x4f>, Cdna4Family;

// ---- RDNA ----

defvar AnyRdna = SinceGcn5 # [RDNA, WAVE32, NULL_REGISTER, NUMBERED_FORMATS];
defvar SinceRdna3 = AnyRdna # [RDNA2, RDNA3, NULL_BEFORE_M0, REGISTER_HALVES, PLAIN_BOUND_CTRL, LONG_MESSAGES,
                               ARCHITECTED_FLAT_SCRATCH, COARSE_PIXEL_LDS];
defvar SinceRdna4 = SinceRdna3 # [RDNA4, SCALAR_FLOAT, DPP_SCALAR_SRC1, DUAL_MOVES_APART, SPLIT_COUNTERS,
                                  ARCHITECTED_SGPRS];

class Rdna1Family : Gcn5Family {
  let family = "RDNA 1";
  let generation = GFX10;
  let OfFamily = AnyRdna # [PAIRED_UNITS, READS_LDS_DIRECT, SUPPORTS_XNACK, MISTAKES_BRANCH];
  let sgprs = 106;
  let constant_bus = 2;
  let listed_addresses = 13;
  let lgkmcnt_bits = 0x3f00;
  let waves = 20;
  let sgpr_file = 0;
  let vgpr_file = 512;
}

class Rdna2Family : Rdna1Family {
  let family = "RDNA 2";
  let OfFamily = AnyRdna # [PAIRED_UNITS, READS_LDS_DIRECT, RDNA2, DOT_PRODUCTS, RAYS];
  let waves = 16;
  let vgpr_granule = 8;
}

class Rdna3Family : Rdna2Family {
  let family = "RDNA 3";
  let generation = GFX11;
  let OfFamily = SinceRdna3 # [PAIRED_UNITS, TRUE16];
  let listed_addresses = 5;
  let vmcnt_bits = 0xfc00;
  let expcnt_bits = 0x0007;
  let lgkmcnt_bits = 0x03f0;
  let scratch_granule = 256;
  let scratch_size_bits = 15;
  let instruction_line = 128;
}

class Rdna35Family : Rdna3Family {
  let OfFamily = SinceRdna3 # [PAIRED_UNITS, TRUE16, SCALAR_FLOAT, DPP_SCALAR_SRC1];
}

class Rdna4Family : Rdna3Family {
  let family = "RDNA 4";
  let generation = GFX12;
  let OfFamily = SinceRdna4 # [PAIRED_UNITS];
  let scratch_size_bits = 18;
}

class MoreVgprs {
  int vgpr_file = 768;
  int vgpr_granule = 12;
}

class Gfx125Family : Rdna4Family {
  let family = "GFX12.5";
  let generation = GFX1250;
  let OfFamily = SinceRdna4 # [ONLY_WAVE32, NO_GRAPHICS, SUPPORTS_XNACK, SUPPORTS_SRAMECC, WIDE_LITERALS, EVEN_TUPLES,
                               HIGH_VGPRS,
                               NARROW_SCALAR_PAIRS, DUAL_SHARES_SOURCES, KERNARG_PRELOAD, MORE_USER_SGPRS,
                               NAMED_BARRIERS];
  let vgprs = 1024;
  let lds = 0x50000;
  let lds_granule = 2048;
}

def : Gpu<"gfx1010", [10, 1, 0], 0x33>, Rdna1Family;
def : Gpu<"gfx1011", [10, 1, 1], 0x34, [DOT_PRODUCTS]>, Rdna1Family;
def : Gpu<"gfx1012", [10, 1, 2], 0x35, [DOT_PRODUCTS]>, Rdna1Family;
def : Gpu<"gfx1013", [10, 1, 3], 0x42, [RAYS]>, Rdna1Family;
def : Gpu<"gfx1030", [10, 3, 0], 0x36>, Rdna2Family;
def : Gpu<"gfx1031", [10, 3, 1], 0x37>, Rdna2Family;
def : Gpu<"gfx1032", [10, 3, 2], 0x38>, Rdna2Family;
def : Gpu<"gfx1033", [10, 3, 3], 0x39>, Rdna2Family;
def : Gpu<"gfx1034", [10, 3, 4], 0x3e>, Rdna2Family;
def : Gpu<"gfx1035", [10, 3, 5], 0x3d>, Rdna2Family;
def : Gpu<"gfx1036", [10, 3, 6], 0x45>, Rdna2Family;
def : Gpu<"gfx1100", [11, 0, 0], 0x41>, Rdna3Family, MoreVgprs;
def : Gpu<"gfx1101", [11, 0, 1], 0x46>, Rdna3Family, MoreVgprs;
def : Gpu<"gfx1102", [11, 0, 2], 0x47>, Rdna3Family;
def : Gpu<"gfx1103", [11, 0, 3], 0x44>, Rdna3Family;
def : Gpu<"gfx1150", [11, 5, 0], 0x43>, Rdna35Family;
def : Gpu<"gfx1151", [11, 5, 1], 0x4a>, Rdna35Family, MoreVgprs;
def : Gpu<"gfx1152", [11, 5, 2], 0x55>, Rdna35Family;
def : Gpu<"gfx1153", [11, 5, 3], 0x58>, Rdna35Family;
def : Gpu<"gfx1200", [12, 0, 0], 0x48>, Rdna4Family, MoreVgprs;
def : Gpu<"gfx1201", [12, 0, 1], 0x4e>, Rdna4Family, MoreVgprs;
def : Gpu<"gfx1250", [12, 5, 0], 0x49>, Gfx125Family;
def : Gpu<"gfx1251", [12, 5, 1], 0x5a, [WIDE_DPP]>, Gfx125Family;

// ---- Code for one of these runs on each GPU of its family ----

def : Gpu<"gfx9-generic", [9, 0, 0], 0x51, isGeneric = true>, Gcn5Family;
def : Gpu<"gfx9-4-generic", [9, 4, 0], 0x5f, isGeneric = true>, Cdna3Family;
def : Gpu<"gfx10-1-generic", [10, 1, 0], 0x52, isGeneric = true>, Rdna1Family;
def : Gpu<"gfx10-3-generic", [10, 3, 0], 0x53, isGeneric = true>, Rdna2Family;
def : Gpu<"gfx11-generic", [11, 0, 3], 0x54, isGeneric = true>, Rdna3Family;
def : Gpu<"gfx12-generic", [12, 0, 0], 0x59, isGeneric = true>, Rdna4Family;
