// The instruction sets as tables, which mclower-tblgen generates from td/. They link by index.
//
// An *opcode* is one mnemonic in one encoding on one generation. Its *form* lists operands, which are written by
// position, and modifiers, which are written by name. Each of those lives in a *field*, which the *encoding* places.
#ifndef AMDGPU_MC_TABLES_H
#define AMDGPU_MC_TABLES_H

#include "amdgpu/mc/gpu.h"

// The names are the ISA manuals', except that one name serves all formats: SSRC0 and VSRC1 are SRC0 and SRC1.
typedef enum amdgpu_field {
    AMDGPU_NO_FIELD,
    AMDGPU_OP,
    AMDGPU_LITERAL, // a constant that is always the extra word, as in v_fmaak_f32

    AMDGPU_VDST, // also the scalar result of v_readlane_b32 and v_s_exp_f32
    AMDGPU_SDST, // also a comparison's result, a carry out, and the register that SOPK reads
    AMDGPU_SRC0,
    AMDGPU_SRC1,
    AMDGPU_SRC2, // also a carry in; EXP's sources are SRC0 to SRC3
    AMDGPU_SRC3, // SRC3 and SRC4 are the scales of an MFMA
    AMDGPU_SRC4,
    AMDGPU_SIMM16,

    // Bit N is for source N. In OP_SEL, bit 3 is for the result. VOP3P's neg_lo is NEG.
    AMDGPU_NEG,
    AMDGPU_NEG_HI,
    AMDGPU_ABS,
    AMDGPU_SEXT,
    AMDGPU_OP_SEL,
    AMDGPU_OP_SEL_HI,
    AMDGPU_CLAMP,
    AMDGPU_OMOD,
    AMDGPU_BYTE_SEL, // of the result. These three share the bits of OP_SEL.
    AMDGPU_SRC_BYTE_SEL,
    AMDGPU_INDEX_KEY,
    AMDGPU_BITOP3,

    AMDGPU_DST_SEL,
    AMDGPU_DST_UNUSED,
    AMDGPU_SRC0_SEL,
    AMDGPU_SRC1_SEL,
    AMDGPU_DPP_CTRL,
    AMDGPU_DPP8_LANES,
    AMDGPU_ROW_MASK,
    AMDGPU_BANK_MASK,
    AMDGPU_BOUND_CTRL,
    AMDGPU_FI, // 0 or 1, in DPP8 too

    AMDGPU_CBSZ,
    AMDGPU_ABID,
    AMDGPU_BLGP,

    AMDGPU_OP_Y, // the second half of VOPD
    AMDGPU_VDST_Y,
    AMDGPU_SRC0_Y,
    AMDGPU_SRC1_Y,

    AMDGPU_ATTR, // four times the attribute, plus the channel
    AMDGPU_HIGH,
    AMDGPU_WAIT_EXP,
    AMDGPU_WAIT_VDST,
    AMDGPU_WAIT_VSRC,

    AMDGPU_SDATA,
    AMDGPU_SBASE,
    AMDGPU_SOFFSET,
    AMDGPU_VADDR, // an image's further addresses are set through amdgpu_set_addresses
    AMDGPU_SADDR,
    AMDGPU_VDATA, // in buffer and image instructions also the result; DS's DATA0
    AMDGPU_VDATA1,
    AMDGPU_SRSRC,
    AMDGPU_SSAMP,
    AMDGPU_OFFSET,
    AMDGPU_OFFSET0,
    AMDGPU_OFFSET1,
    AMDGPU_GDS,
    AMDGPU_LDS,
    AMDGPU_OFFEN,
    AMDGPU_IDXEN,
    AMDGPU_SVE, // scratch has a VADDR; setting that operand sets it
    AMDGPU_FORMAT,
    AMDGPU_GLC, // sc0 on CDNA3
    AMDGPU_SLC, // nt on CDNA3
    AMDGPU_DLC,
    AMDGPU_SCC, // sc1 on CDNA3
    AMDGPU_TH,
    AMDGPU_SCOPE,
    AMDGPU_TFE,
    AMDGPU_LWE,
    AMDGPU_DMASK,
    AMDGPU_DIM,
    AMDGPU_UNORM,
    AMDGPU_DA,
    AMDGPU_R128,
    AMDGPU_A16,
    AMDGPU_D16,
    AMDGPU_NSA,

    AMDGPU_TARGET,
    AMDGPU_ENABLE, // which of EXP's sources are not `off`; setting those operands sets it
    AMDGPU_DONE,
    AMDGPU_COMPR,
    AMDGPU_VM,
    AMDGPU_ROW_EN,

    AMDGPU_FIELD_COUNT,
} amdgpu_field;

typedef enum amdgpu_format {
    AMDGPU_SOP1,
    AMDGPU_SOP2,
    AMDGPU_SOPK,
    AMDGPU_SOPC,
    AMDGPU_SOPP,
    AMDGPU_SMEM,
    AMDGPU_VOP1, // these three stay so in their VOP3, DPP and SDWA encodings
    AMDGPU_VOP2,
    AMDGPU_VOPC,
    AMDGPU_VOP3,
    AMDGPU_VOP3P,
    AMDGPU_MFMA,
    AMDGPU_WMMA,
    AMDGPU_VOPD,
    AMDGPU_VINTRP,
    AMDGPU_VINTERP,
    AMDGPU_LDSDIR,
    AMDGPU_DS,
    AMDGPU_FLAT,
    AMDGPU_GLOBAL,
    AMDGPU_SCRATCH,
    AMDGPU_MUBUF,
    AMDGPU_MTBUF,
    AMDGPU_MIMG,
    AMDGPU_EXP,
} amdgpu_format;

// What tells apart the opcodes of one mnemonic.
typedef enum amdgpu_variant {
    AMDGPU_PLAIN,
    AMDGPU_E32,
    AMDGPU_E64, // also what exists only as VOP3 or VOP3P
    AMDGPU_SDWA,
    AMDGPU_DPP,
    AMDGPU_DPP8,
    AMDGPU_E64_DPP,
    AMDGPU_E64_DPP8,
    AMDGPU_DUAL_X,
    AMDGPU_DUAL_Y,
    AMDGPU_RETURNING,   // an atomic that gives the old value; in FLAT, GLOBAL and MUBUF
    AMDGPU_TO_LDS,      // a load with `lds`
    AMDGPU_SGPR_OFFSET, // SMEM; PLAIN has a constant offset
    AMDGPU_BOTH_OFFSETS,
} amdgpu_variant;

typedef enum amdgpu_operand_kind {
    AMDGPU_VALUE,     // a register or a constant, as far as `accepts` allows
    AMDGPU_VCC,       // written but not encoded
    AMDGPU_NUMBER,    // in some notation; it takes AMDGPU_TAKES_NEG to be negative, and AMDGPU_TAKES_OFF to be left out
    AMDGPU_BRANCH,    // a signed count of words from the next instruction
    AMDGPU_ADDRESSES, // an image's
} amdgpu_operand_kind;

// How an operand reads a constant.
typedef enum amdgpu_type {
    AMDGPU_B32,
    AMDGPU_F32,
    AMDGPU_B64,
    AMDGPU_I64, // its literal is extended by its sign, and that of AMDGPU_B64 with zeros
    AMDGPU_F64,
    AMDGPU_B16,
    AMDGPU_F16,
    AMDGPU_BF16,
    AMDGPU_V2B16,
    AMDGPU_V2F16,
    AMDGPU_V2BF16,
    AMDGPU_V2F32,
    AMDGPU_F16_AS_BITS, // a half whose bits, written as an integer, stay a literal
    AMDGPU_V2F16_SPLAT, // an inline constant fills both halves
} amdgpu_type;

// Where an operand's width comes from, if it is not fixed. These follow the greatest fixed width.
typedef enum amdgpu_width {
    AMDGPU_MOST_DWORDS = 32,
    AMDGPU_LANE_MASK, // one dword in wave32, two in wave64
    AMDGPU_BUFFER_ADDRESS,
    AMDGPU_GLOBAL_ADDRESS,
    AMDGPU_IMAGE_DATA,
    AMDGPU_MATRIX_A, // by the format in cbsz
    AMDGPU_MATRIX_B, // by the format in blgp
} amdgpu_width;

enum {
    AMDGPU_TAKES_SGPR = 1 << 0,
    AMDGPU_TAKES_VGPR = 1 << 1,
    AMDGPU_TAKES_AGPR = 1 << 2,
    AMDGPU_TAKES_INLINE = 1 << 3,
    AMDGPU_TAKES_LITERAL = 1 << 4,
    AMDGPU_TAKES_OFF = 1 << 5,
    AMDGPU_TAKES_STATUS = 1 << 6, // src_scc, src_shared_base and the like
    AMDGPU_TAKES_NEG = 1 << 7,
    AMDGPU_TAKES_ABS = 1 << 8,
    AMDGPU_TAKES_SEXT = 1 << 9,
    AMDGPU_TAKES_HALF = 1 << 10, // with true16, half of a VGPR
    AMDGPU_TAKES_NO_M0 = 1 << 11,
    AMDGPU_TAKES_NO_EXEC = 1 << 12,
    AMDGPU_TAKES_NO_NULL = 1 << 13,
    AMDGPU_TAKES_ONLY_M0 = 1 << 14, // of all registers
    AMDGPU_TAKES_ONLY_NULL = 1 << 15,
    AMDGPU_TAKES_LDS_DIRECT = 1 << 16,
    AMDGPU_IS_WRITTEN = 1 << 17,
    AMDGPU_GROWS_WITH_TFE = 1 << 18,
    AMDGPU_IS_EVEN_ON_CDNA2 = 1 << 19, // as tuples are
    AMDGPU_IS_UNALIGNED = 1 << 20,     // even there
    AMDGPU_IS_VCC_OR_MARKED = 1 << 21, // SDWA's mask: 0 stands for vcc, and any other register has one more bit
};

typedef struct amdgpu_operand {
    uint8_t kind, field;
    uint8_t type;  // an amdgpu_type, or for a number its amdgpu_notation
    uint8_t width; // in dwords, or an amdgpu_width
    uint32_t accepts;
    uint8_t place; // of its field, in amdgpu_places
    uint8_t index; // in its instruction; those of VOPD's second half start at AMDGPU_MOST_OPERANDS / 2
} amdgpu_operand;

// How a number is written. The first ones are regular; each of the rest has code of its own.
typedef enum amdgpu_notation {
    AMDGPU_FLAG,          // glc
    AMDGPU_DECIMAL,       // offset:12
    AMDGPU_HEX,           // dmask:0xf
    AMDGPU_BIT_LIST,      // op_sel:[0,1]
    AMDGPU_WORD,          // dst_sel:BYTE_0
    AMDGPU_SMALL_DECIMAL, // in decimal if it could be an inline constant
    AMDGPU_TRUTH_TABLE,   // in decimal up to 10
    AMDGPU_OUTPUT_MODIFIER,
    AMDGPU_BOUND_CONTROL,
    AMDGPU_DPP_CONTROL,
    AMDGPU_DPP8_CONTROL,
    AMDGPU_SWIZZLE,
    AMDGPU_BUFFER_FORMAT,
    AMDGPU_TEMPORAL_HINT,
    AMDGPU_DIMENSION,
    AMDGPU_HWREG,
    AMDGPU_MESSAGE,
    AMDGPU_WAIT_COUNTS,
    AMDGPU_DEPENDENCY_COUNTS,
    AMDGPU_ALU_DELAY,
    AMDGPU_INDEX_MODE,
    AMDGPU_EXPORT_TARGET,
    AMDGPU_ATTRIBUTE,
    AMDGPU_PARAMETER,
    AMDGPU_NOTATION_COUNT,
} amdgpu_notation;

enum {
    AMDGPU_IS_REQUIRED = 1 << 0,
    AMDGPU_IS_ALWAYS_SHOWN = 1 << 1,
    AMDGPU_IS_UNORDERED = 1 << 2,     // may come anywhere after another such
    AMDGPU_ENDS_WITH_RESULT = 1 << 3, // the last item of a list of bits is bit 3
    AMDGPU_IS_FOR_TRUE16 = 1 << 4,
    AMDGPU_IS_EXACT = 1 << 5, // a list of bits can't set any past its count
};

typedef struct amdgpu_modifier {
    char name[14];
    uint8_t name_size;
    uint8_t field, notation, flags;
    uint8_t count; // of a list's bits
    uint8_t words; // the amdgpu_word_set that names its values
    int32_t least, most, initial;
} amdgpu_modifier;

// Some bits of a field's value: rotated left, they are those of `mask` in one word.
typedef struct amdgpu_piece {
    uint32_t mask;
    uint32_t inverted; // the mask again if they are stored as their opposites, or else 0
    uint8_t word, rotation;
} amdgpu_piece;

// The generator holds the description to these.
enum { AMDGPU_MOST_PIECES = 3, AMDGPU_MOST_FIXED_WORDS = 4, AMDGPU_MOST_OPERANDS = 8, AMDGPU_MOST_MODIFIERS = 16 };

// A field's value is its pieces and its implied bits: one that holds only VGPRs doesn't store bit 8.
typedef struct amdgpu_place {
    amdgpu_piece pieces[AMDGPU_MOST_PIECES + 1]; // one with no mask ends them
    uint32_t mask;                               // of the bits that are stored
    uint32_t implied;
    int64_t sign; // its bit, if it has one
} amdgpu_place;

typedef struct amdgpu_encoding {
    uint8_t generation, word_count;
    uint32_t mask, match;               // of the first word
    uint8_t places[AMDGPU_FIELD_COUNT]; // 0 for a field that it lacks
} amdgpu_encoding;

typedef struct amdgpu_form {
    uint32_t words[AMDGPU_MOST_FIXED_WORDS]; // with no opcode and no operands, and each modifier as it is if left out
    uint16_t first_operand, first_modifier;
    uint16_t required; // a bit for each modifier that can't be left out
    uint8_t operand_count, modifier_count;
    uint8_t encoding, format, variant;
    uint8_t word_count, number_place; // as in the encoding, which most instructions then never look at
} amdgpu_form;

// What the checker and the lowering need to know about an opcode, beyond its operands.
typedef enum amdgpu_trait {
    AMDGPU_HIDES_SUFFIX, // it is printed without _e32, _e64 or _dpp
    AMDGPU_ACCUMULATES,  // it reads its result, as v_fmac_f32 does
    AMDGPU_READS_VCC,
    AMDGPU_READS_M0,
    AMDGPU_NARROW_BUS,  // it reads at most one scalar on any generation
    AMDGPU_IS_REVERSED, // v_subrev_f32 and the like
    AMDGPU_IS_LOAD,
    AMDGPU_IS_STORE,
    AMDGPU_IS_ATOMIC,
    AMDGPU_IS_GATHER, // it gives four values, whatever dmask says
    AMDGPU_NEEDS_MSAA,
    AMDGPU_HAS_COORDINATES,
    AMDGPU_HAS_LOD, // a level, a mip or a clamp follows the coordinates
    AMDGPU_HAS_OFFSET,
    AMDGPU_HAS_BIAS,
    AMDGPU_HAS_COMPARE,
    AMDGPU_HAS_GRADIENTS,
    AMDGPU_HAS_G16,
    AMDGPU_IS_RAY,
    AMDGPU_HAS_WIDE_NODE,
    AMDGPU_HAS_INSTANCE_MASK,
    AMDGPU_HAS_TWO_NODES,
    AMDGPU_HAS_PAIRED_DATA, // an image's compare-and-swap
    AMDGPU_SELECTS_LANE,    // m0 as its second source is not on the constant bus
    AMDGPU_NEEDS_OWN_NAME,  // MIR may use its earlier names, but assembly may not
    AMDGPU_MAY_LEAVE,       // the wave may end here, or go on at an address that the instruction doesn't show
    AMDGPU_ALWAYS_BRANCHES,
} amdgpu_trait;

typedef struct amdgpu_properties {
    uint32_t needs, lacks; // features
    uint32_t traits;
} amdgpu_properties;

typedef struct amdgpu_opcode {
    uint16_t name; // in amdgpu_names
    uint16_t number;
    uint16_t form;
    uint16_t properties;
} amdgpu_opcode;

// A mnemonic without a suffix, or an alias of one.
typedef struct amdgpu_name {
    uint32_t text : 24, size : 8;                 // in amdgpu_text
    uint16_t candidates[AMDGPU_GENERATION_COUNT]; // where its list starts in amdgpu_candidates
} amdgpu_name;

// The sets of names for numbers.
typedef enum amdgpu_word_set {
    AMDGPU_NO_WORDS,
    AMDGPU_SELECTIONS,
    AMDGPU_UNUSED_BITS,
    AMDGPU_SCOPES,
    AMDGPU_LOAD_HINTS,
    AMDGPU_STORE_HINTS,
    AMDGPU_ATOMIC_HINTS,
    AMDGPU_DIMENSIONS,
    AMDGPU_DATA_FORMATS,
    AMDGPU_NUMBER_FORMATS,
    AMDGPU_UNIFIED_FORMATS,
    AMDGPU_HARDWARE_REGISTERS,
    AMDGPU_MESSAGES,
    AMDGPU_GS_OPERATIONS,
    AMDGPU_SYSTEM_OPERATIONS,
    AMDGPU_DEPENDENCIES,
    AMDGPU_SKIPS,
    AMDGPU_INDEXED_OPERANDS,
    AMDGPU_EXPORT_TARGETS,
    AMDGPU_PARAMETERS,
    AMDGPU_DPP_CONTROLS,
    AMDGPU_WORD_SET_COUNT,
} amdgpu_word_set;

typedef struct amdgpu_word {
    uint32_t text : 24, size : 8;
    uint16_t value;
    uint16_t properties;
    uint8_t generations; // a bit for each
} amdgpu_word;

typedef struct amdgpu_word_range {
    uint16_t first, end;
} amdgpu_word_range;

typedef char amdgpu_feature_name[32]; // in --features; empty if it can't be set

// Entry 0 of the places, the names and the opcodes stands for none.
extern const char amdgpu_text[];
extern const amdgpu_place amdgpu_places[];
extern const amdgpu_encoding amdgpu_encodings[];
extern const amdgpu_operand amdgpu_operands[];
extern const amdgpu_modifier amdgpu_modifiers[];
extern const uint8_t amdgpu_modifier_lists[];
extern const amdgpu_form amdgpu_forms[];
extern const amdgpu_properties amdgpu_property_sets[];
extern const amdgpu_opcode amdgpu_opcodes[]; // in order of encoding and number
extern const amdgpu_name amdgpu_names[];
extern const uint16_t amdgpu_candidates[]; // lists of opcodes, each ending in 0, in the order to try them
extern const uint16_t amdgpu_name_slots[]; // a hash table with linear probing
extern const amdgpu_word amdgpu_words[];
extern const amdgpu_word_range amdgpu_word_ranges[AMDGPU_WORD_SET_COUNT];
extern const amdgpu_feature_name amdgpu_feature_names[AMDGPU_FEATURE_COUNT];
extern const uint32_t amdgpu_encoding_count, amdgpu_opcode_count, amdgpu_name_count, amdgpu_name_mask;

#endif
