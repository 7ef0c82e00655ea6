// What tells GPUs apart, for the rows of instructions and for the C code, which never compares generations.

// ---- Modes ----

def WAVE32 : Feature<"wavefrontsize32">;
def WAVE64 : Feature<"wavefrontsize64">;
def TRUE16 : Feature<"real-true16">; // 16-bit operands are written as halves: v1.l, v1.h
def CU_MODE : Feature<"cumode">;
def TG_SPLIT : Feature<"tgsplit">; // a work-group may be split among compute units
def TRAP_HANDLER : Feature<"trap-handler">;
def SUPPORTS_XNACK : Feature;
def SUPPORTS_SRAMECC : Feature;
def ONLY_WAVE32 : Feature;

// ---- Lines of descent. A GPU has those of all its ancestors. ----

foreach name = ["GCN2", "GCN3", "GCN5", "CDNA1", "CDNA2", "CDNA3", "CDNA4", "RDNA", "RDNA2", "RDNA3", "RDNA4"] in
  def name : Feature;

// ---- Instructions ----

def MAD_MIX : Feature;
def FMA_MIX : Feature;
def DEEP_LEARNING : Feature; // v_fmac_f32 and v_xnor_b32
def DOT_PRODUCTS : Feature;
def RAYS : Feature; // and image_msaa_load
def NO_GRAPHICS : Feature; // nor counters for it
def FP8 : Feature;
def XF32 : Feature;
def SCALAR_FLOAT : Feature;

// ---- Operands ----

def INVERSE_TWO_PI : Feature; // is an inline constant
def WIDE_LITERALS : Feature;  // of 64 bits
def READS_LDS_DIRECT : Feature;
def NULL_REGISTER : Feature;
def NULL_BEFORE_M0 : Feature;  // their codes have changed places
def REGISTER_HALVES : Feature; // TRUE16 can be turned on
def EVEN_TUPLES : Feature;     // of vector registers
def HIGH_VGPRS : Feature;      // s_set_vgpr_msb reaches past the first 256
def WIDE_DPP : Feature;        // on 64-bit operands
def DPP_SCALAR_SRC1 : Feature; // with DPP, the second source may be a scalar
def PLAIN_BOUND_CTRL : Feature;    // bound_ctrl:0 means that it is off
def DUAL_MOVES_APART : Feature;    // the second of two moves reads through the third port
def DUAL_SHARES_SOURCES : Feature; // both halves may read the same VGPR
def NARROW_SCALAR_PAIRS : Feature; // packed singles read only the first SGPR of a pair
def UNPACKED_D16 : Feature;        // each 16-bit channel takes a whole register
def NUMBERED_FORMATS : Feature;    // a buffer's format is one number, and not a layout and a type
def LONG_MESSAGES : Feature;       // a message has eight bits, and no operation or stream beside it

// ---- Running a kernel ----

def SPLIT_COUNTERS : Feature; // each has a wait of its own, in the place of s_waitcnt
def ARCHITECTED_FLAT_SCRATCH : Feature<"architected-flat-scratch">;
def ARCHITECTED_SGPRS : Feature<"architected-sgprs">; // work-group ids are in trap registers
def KERNARG_PRELOAD : Feature;
def MORE_USER_SGPRS : Feature; // 32 of them
def FIXED_SGPRS : Feature;     // a wave starts right only if it asks for 96
def PAIRED_UNITS : Feature;    // two compute units make a work-group processor
def MISTAKES_BRANCH : Feature; // one by 63 words may go astray
def NAMED_BARRIERS : Feature;
def COARSE_PIXEL_LDS : Feature; // a pixel shader's LDS comes in units twice as large
