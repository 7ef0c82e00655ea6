// The GPUs, and the features that tell them apart within a generation.

def WAVE32 : Feature<"wavefrontsize32">;
def WAVE64 : Feature<"wavefrontsize64">;
def TRUE16 : Feature<"real-true16">; // 16-bit operands are written as halves: v1.l, v1.h
def CU_MODE : Feature<"cumode">;
def TG_SPLIT : Feature<"tgsplit">; // a work-group may be split among compute units
def SUPPORTS_XNACK : Feature;
def SUPPORTS_SRAMECC : Feature;
def ARCHITECTED_FLAT_SCRATCH : Feature<"architected-flat-scratch">;
def ARCHITECTED_SGPRS : Feature<"architected-sgprs">; // work-group ids are in trap registers
def TRAP_HANDLER : Feature<"trap-handler">;
def KERNARG_PRELOAD : Feature;
def MORE_VGPRS : Feature; // half as many again

// Each includes the ones before it.
def CDNA1 : Feature;
def CDNA2 : Feature;
def CDNA3 : Feature;
def CDNA4 : Feature;

def MAD_MIX : Feature;
def FMA_MIX : Feature;
def DEEP_LEARNING : Feature; // dot products
def FP8 : Feature;
def XF32 : Feature;
def SCALAR_FLOAT : Feature;
def DPP_SCALAR_SRC1 : Feature; // with DPP, the second source may be a scalar

defvar Gcn5 = [WAVE64, SUPPORTS_XNACK];
defvar Vega20 = Gcn5 # [SUPPORTS_SRAMECC, FMA_MIX, DEEP_LEARNING];
defvar Cdna2 = Vega20 # [CDNA1, CDNA2, KERNARG_PRELOAD];
defvar Cdna3 = Cdna2 # [CDNA3, ARCHITECTED_FLAT_SCRATCH];
defvar Rdna2 = [WAVE32];
defvar Rdna3 = [WAVE32, TRUE16, ARCHITECTED_FLAT_SCRATCH];
defvar Rdna35 = Rdna3 # [SCALAR_FLOAT, DPP_SCALAR_SRC1];
defvar Rdna4 = [WAVE32, ARCHITECTED_FLAT_SCRATCH, ARCHITECTED_SGPRS, SCALAR_FLOAT, DPP_SCALAR_SRC1];

def : Gpu<"gfx900", [9, 0, 0], 0x2c, Gcn5 # [MAD_MIX]>;
def : Gpu<"gfx902", [9, 0, 2], 0x2d, Gcn5 # [MAD_MIX]>;
def : Gpu<"gfx904", [9, 0, 4], 0x2e, Gcn5 # [FMA_MIX]>;
def : Gpu<"gfx906", [9, 0, 6], 0x2f, Vega20>;
def : Gpu<"gfx908", [9, 0, 8], 0x30, Vega20 # [CDNA1]>;
def : Gpu<"gfx909", [9, 0, 9], 0x31, Gcn5 # [MAD_MIX]>;
def : Gpu<"gfx90a", [9, 0, 10], 0x3f, Cdna2>;
def : Gpu<"gfx90c", [9, 0, 12], 0x32, Gcn5 # [MAD_MIX]>;
def : Gpu<"gfx942", [9, 4, 2], 0x4c, Cdna3 # [FP8, XF32]>;
def : Gpu<"gfx950", [9, 5, 0], 0x4f, Cdna3 # [FP8, CDNA4]>;

def : Gpu<"gfx1030", [10, 3, 0], 0x36, Rdna2>;
def : Gpu<"gfx1031", [10, 3, 1], 0x37, Rdna2>;
def : Gpu<"gfx1032", [10, 3, 2], 0x38, Rdna2>;
def : Gpu<"gfx1033", [10, 3, 3], 0x39, Rdna2>;
def : Gpu<"gfx1034", [10, 3, 4], 0x3e, Rdna2>;
def : Gpu<"gfx1035", [10, 3, 5], 0x3d, Rdna2>;
def : Gpu<"gfx1036", [10, 3, 6], 0x45, Rdna2>;

def : Gpu<"gfx1100", [11, 0, 0], 0x41, Rdna3 # [MORE_VGPRS]>;
def : Gpu<"gfx1101", [11, 0, 1], 0x46, Rdna3 # [MORE_VGPRS]>;
def : Gpu<"gfx1102", [11, 0, 2], 0x47, Rdna3>;
def : Gpu<"gfx1103", [11, 0, 3], 0x44, Rdna3>;
def : Gpu<"gfx1150", [11, 5, 0], 0x43, Rdna35>;
def : Gpu<"gfx1151", [11, 5, 1], 0x4a, Rdna35 # [MORE_VGPRS]>;
def : Gpu<"gfx1152", [11, 5, 2], 0x55, Rdna35>;
def : Gpu<"gfx1153", [11, 5, 3], 0x58, Rdna35>;

def : Gpu<"gfx1200", [12, 0, 0], 0x48, Rdna4 # [MORE_VGPRS]>;
def : Gpu<"gfx1201", [12, 0, 1], 0x4e, Rdna4 # [MORE_VGPRS]>;

// Code for one of these runs on each GPU of its family.
def : Gpu<"gfx9-generic", [9, 0, 0], 0x51, Gcn5, isGeneric = true>;
def : Gpu<"gfx9-4-generic", [9, 4, 0], 0x5f, Cdna3, isGeneric = true>;
def : Gpu<"gfx10-3-generic", [10, 3, 0], 0x53, Rdna2, isGeneric = true>;
def : Gpu<"gfx11-generic", [11, 0, 3], 0x54, Rdna3, isGeneric = true>;
def : Gpu<"gfx12-generic", [12, 0, 0], 0x59, Rdna4, isGeneric = true>;
