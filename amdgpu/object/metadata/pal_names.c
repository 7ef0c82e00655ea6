// The names of the registers in PAL's metadata, as AMD's register references have them.
#include "amdgpu/object/metadata/pal.h"

// In a name, '*' stands for a shader stage and '#' for an index.
typedef struct family {
    uint16_t number; // of the first; with '*', from the start of the stage's block
    uint8_t count, stride, first_index;
    char name[38];
} family;

#define ONE(number, name)                                                                                              \
    { number, 1, 1, 0, name }

// Each stage has a block of registers, laid out alike.
enum { FIRST_STAGE = 0x2C00, STAGE_SIZE = 0x40 };
static const char stages[][3] = {"PS", "VS", "GS", "ES", "HS", "LS"};

// The first that fits is taken, so a stage's own registers come before the common ones.
static const family families[] = {
    ONE(0x2C06, "SPI_SHADER_PGM_CHKSUM_PS"),
    {0x2C32, 4, 1, 0, "SPI_SHADER_USER_ACCUM_PS_#"},
    ONE(0x2C45, "SPI_SHADER_PGM_CHKSUM_VS"),
    ONE(0x2C46, "SPI_SHADER_PGM_RSRC3_VS"),
    ONE(0x2C47, ""),
    {0x2C72, 4, 1, 0, "SPI_SHADER_USER_ACCUM_VS_#"},
    ONE(0x2C80, "SPI_SHADER_PGM_CHKSUM_GS"),
    ONE(0x2C81, "SPI_SHADER_PGM_RSRC4_GS"),
    ONE(0x2C88, "SPI_SHADER_PGM_LO_GS"),
    {0x2CB2, 4, 1, 0, "SPI_SHADER_USER_ACCUM_ESGS_#"},
    ONE(0x2D00, "SPI_SHADER_PGM_CHKSUM_HS"),
    {0x2D32, 4, 1, 0, "SPI_SHADER_USER_ACCUM_LSHS_#"},
    {0x2D5C, 16, 1, 0, ""}, // LS has only 16 words of user data
    ONE(0x07, "SPI_SHADER_PGM_RSRC3_*"),
    {0x0A, 2, 1, 1, "SPI_SHADER_PGM_RSRC#_*"},
    {0x0C, 32, 1, 0, "SPI_SHADER_USER_DATA_*_#"},

    ONE(0x2E00, "COMPUTE_DISPATCH_INITIATOR"),
    ONE(0x2E07, "COMPUTE_NUM_THREAD_X"),
    ONE(0x2E08, "COMPUTE_NUM_THREAD_Y"),
    ONE(0x2E09, "COMPUTE_NUM_THREAD_Z"),
    {0x2E12, 2, 1, 1, "COMPUTE_PGM_RSRC#"},
    ONE(0x2E18, "COMPUTE_TMPRING_SIZE"),
    {0x2E24, 4, 1, 0, "COMPUTE_USER_ACCUM_#"},
    ONE(0x2E28, "COMPUTE_PGM_RSRC3"),
    ONE(0x2E2A, "COMPUTE_SHADER_CHKSUM"),
    {0x2E40, 32, 1, 0, "COMPUTE_USER_DATA_#"},

    ONE(0xA08F, "CB_SHADER_MASK"),
    {0xA191, 32, 1, 0, "SPI_PS_INPUT_CNTL_#"},
    ONE(0xA1B1, "SPI_VS_OUT_CONFIG"),
    ONE(0xA1B3, "SPI_PS_INPUT_ENA"),
    ONE(0xA1B4, "SPI_PS_INPUT_ADDR"),
    ONE(0xA1B5, "SPI_INTERP_CONTROL_0"),
    ONE(0xA1B6, "SPI_PS_IN_CONTROL"),
    ONE(0xA1B8, "SPI_BARYC_CNTL"),
    ONE(0xA1BA, "SPI_TMPRING_SIZE"),
    ONE(0xA1C2, "SPI_SHADER_IDX_FORMAT"),
    ONE(0xA1C3, "SPI_SHADER_POS_FORMAT"),
    ONE(0xA1C4, "SPI_SHADER_Z_FORMAT"),
    ONE(0xA1C5, "SPI_SHADER_COL_FORMAT"),
    ONE(0xA1FF, "GE_MAX_OUTPUT_PER_SUBGROUP"),
    ONE(0xA203, "DB_SHADER_CONTROL"),
    ONE(0xA204, "PA_CL_CLIP_CNTL"),
    ONE(0xA206, "PA_CL_VTE_CNTL"),
    ONE(0xA207, "PA_CL_VS_OUT_CNTL"),
    ONE(0xA210, "PA_STEREO_CNTL"),
    ONE(0xA286, "VGT_HOS_MAX_TESS_LEVEL"),
    ONE(0xA287, "VGT_HOS_MIN_TESS_LEVEL"),
    ONE(0xA290, "VGT_GS_MODE"),
    ONE(0xA291, "VGT_GS_ONCHIP_CNTL"),
    ONE(0xA293, "PA_SC_MODE_CNTL_1"),
    ONE(0xA297, "VGT_GS_PER_VS"),
    {0xA298, 3, 1, 1, "VGT_GSVS_RING_OFFSET_#"},
    ONE(0xA29B, "VGT_GS_OUT_PRIM_TYPE"),
    ONE(0xA2A1, "VGT_PRIMITIVEID_EN"),
    ONE(0xA2A5, "VGT_GS_MAX_PRIMS_PER_SUBGROUP"),
    ONE(0xA2AA, "IA_MULTI_VGT_PARAM"),
    ONE(0xA2AB, "VGT_ESGS_RING_ITEMSIZE"),
    ONE(0xA2AC, "VGT_GSVS_RING_ITEMSIZE"),
    ONE(0xA2AD, "VGT_REUSE_OFF"),
    {0xA2B5, 4, 4, 0, "VGT_STRMOUT_VTX_STRIDE_#"},
    ONE(0xA2CE, "VGT_GS_MAX_VERT_OUT"),
    ONE(0xA2D3, "GE_NGG_SUBGRP_CNTL"),
    ONE(0xA2D5, "VGT_SHADER_STAGES_EN"),
    ONE(0xA2D6, "VGT_LS_HS_CONFIG"),
    ONE(0xA2D7, "VGT_GS_VERT_ITEMSIZE"),
    {0xA2D8, 3, 1, 1, "VGT_GS_VERT_ITEMSIZE_#"},
    ONE(0xA2DB, "VGT_TF_PARAM"),
    ONE(0xA2E4, "VGT_GS_INSTANCE_CNT"),
    ONE(0xA2E5, "VGT_STRMOUT_CONFIG"),
    ONE(0xA2E6, "VGT_STRMOUT_BUFFER_CONFIG"),
    ONE(0xA2F8, "PA_SC_AA_CONFIG"),
    ONE(0xA2F9, "PA_SU_VTX_CNTL"),
    ONE(0xA310, "PA_SC_SHADER_CONTROL"),
    ONE(0xA313, "PA_SC_CONSERVATIVE_RASTERIZATION_CNTL"),
    ONE(0xA316, "VGT_VERTEX_REUSE_BLOCK_CNTL"),
    ONE(0xC258, "IA_MULTI_VGT_PARAM_PIPED"),
    ONE(0xC25F, "GE_STEREO_CNTL"),
    ONE(0xC262, "GE_USER_VGPR_EN"),
};

static slice spell(const family *f, const char *stage, uint64_t index, arena *a) {
    char *name = arena_alloc(a, sizeof f->name + NUMBER_MAX_LENGTH), *end = name;
    for (const char *p = f->name; *p; p++) {
        if (*p == '#') {
            end = number_write_unsigned(end, f->first_index + index);
        } else if (*p == '*') {
            *end++ = stage[0];
            *end++ = stage[1];
        } else {
            *end++ = *p;
        }
    }
    return slice_between(name, end);
}

slice amdgpu_pal_register_name(uint64_t number, arena *a) {
    uint64_t stage = (number - FIRST_STAGE) / STAGE_SIZE;
    for (const family *f = families; f < families + COUNT_OF(families); f++) {
        bool is_of_stage = f->number < STAGE_SIZE;
        if (is_of_stage && stage >= COUNT_OF(stages))
            continue;
        uint64_t distance = (is_of_stage ? number % STAGE_SIZE : number) - f->number;
        if (distance % f->stride == 0 && distance / f->stride < f->count)
            return spell(f, is_of_stage ? stages[stage] : "??", distance / f->stride, a);
    }
    return (slice){0};
}
