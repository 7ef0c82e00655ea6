// LLVM's families and suffixes, and the stems that are not mnemonics.
#include "amdgpu/lower/plan/names.h"

#include "support/text/ascii.h"

enum { ROOM_TO_GROW = 8 };

static const struct {
    char prefix[10];
    uint8_t family;
} families[] = {
    {"V_", AMDGPU_VECTOR_FAMILY},     {"S_", AMDGPU_SCALAR_FAMILY},      {"DS_", AMDGPU_DS_FAMILY},
    {"LDS_", AMDGPU_DS_FAMILY},       {"GLOBAL_", AMDGPU_FLAT_FAMILY},   {"FLAT_", AMDGPU_FLAT_FAMILY},
    {"SCRATCH_", AMDGPU_FLAT_FAMILY}, {"BUFFER_", AMDGPU_BUFFER_FAMILY}, {"TBUFFER_", AMDGPU_BUFFER_FAMILY},
    {"IMAGE_", AMDGPU_IMAGE_FAMILY},  {"EXP", AMDGPU_EXPORT_FAMILY},
};

enum {
    S = 1 << AMDGPU_SCALAR_FAMILY,
    V = 1 << AMDGPU_VECTOR_FAMILY,
    DS = 1 << AMDGPU_DS_FAMILY,
    FLAT = 1 << AMDGPU_FLAT_FAMILY,
    BUFFER = 1 << AMDGPU_BUFFER_FAMILY,
    IMAGE = 1 << AMDGPU_IMAGE_FAMILY,
    EXP = 1 << AMDGPU_EXPORT_FAMILY,
};

typedef struct suffix {
    char text[16];
    uint8_t size, families;
    uint32_t says;
} suffix;

#define SUFFIX(text, families, says)                                                                                   \
    { text, sizeof(text) - 1, families, says }

static const suffix suffixes[] = {
    // Encodings
    SUFFIX("_e32", V, AMDGPU_SAYS_E32),
    SUFFIX("_e64", V, AMDGPU_SAYS_E64),
    SUFFIX("_dpp", V, AMDGPU_SAYS_DPP),
    SUFFIX("_dpp8", V, AMDGPU_SAYS_DPP8),
    SUFFIX("_sdwa", V, AMDGPU_SAYS_SDWA),
    SUFFIX("_t16", V | DS | FLAT, AMDGPU_SAYS_TRUE16),
    SUFFIX("_fake16", V, AMDGPU_SAYS_FAKE16),
    SUFFIX("_opsel", V, AMDGPU_SAYS_OP_SEL),
    SUFFIX("_OP_SEL", V, 0),
    SUFFIX("_nosdst", V, AMDGPU_SAYS_NO_SDST),
    SUFFIX("_gfx9", V | DS, AMDGPU_SAYS_GFX9),
    SUFFIX("_gfx10", V | IMAGE, AMDGPU_SAYS_GFX10),
    SUFFIX("_gfx11", V | IMAGE, AMDGPU_SAYS_GFX11),
    SUFFIX("_gfx12", V | IMAGE, AMDGPU_SAYS_GFX12),
    SUFFIX("_gfx90a", IMAGE, AMDGPU_SAYS_GFX90A),
    SUFFIX("_vi", IMAGE, AMDGPU_SAYS_GFX9),

    // Addresses and results
    SUFFIX("_RTN", S | FLAT | BUFFER, AMDGPU_SAYS_RETURN),
    SUFFIX("_NORTN", IMAGE, AMDGPU_SAYS_NO_RETURN),
    SUFFIX("_nortn", IMAGE, AMDGPU_SAYS_NO_RETURN),
    SUFFIX("_IMM", S, AMDGPU_SAYS_IMM),
    SUFFIX("_OPT", S, 0),
    SUFFIX("_SGPR", S, AMDGPU_SAYS_SGPR),
    SUFFIX("_M0", S, AMDGPU_SAYS_M0),
    SUFFIX("_SADDR", FLAT, AMDGPU_SAYS_SADDR),
    SUFFIX("_SVS", FLAT, AMDGPU_SAYS_SADDR | AMDGPU_SAYS_BOTH_ADDRESSES),
    SUFFIX("_ST", FLAT, AMDGPU_SAYS_NO_VADDR),
    SUFFIX("_OFFSET", BUFFER, AMDGPU_SAYS_NO_VADDR),
    SUFFIX("_OFFEN", BUFFER, AMDGPU_SAYS_OFFEN),
    SUFFIX("_IDXEN", BUFFER, AMDGPU_SAYS_IDXEN),
    SUFFIX("_BOTHEN", BUFFER, AMDGPU_SAYS_OFFEN | AMDGPU_SAYS_IDXEN),
    SUFFIX("_TFE", BUFFER, AMDGPU_SAYS_TFE),
    SUFFIX("_LDS", BUFFER, AMDGPU_SAYS_LDS),
    SUFFIX("_DONE", EXP, AMDGPU_SAYS_DONE),
    SUFFIX("_ROW", EXP, AMDGPU_SAYS_ROW),

    // What the register allocator was held to
    SUFFIX("_twoaddr", V, AMDGPU_SAYS_TIED),
    SUFFIX("_mac", V, AMDGPU_SAYS_TIED),
    SUFFIX("_TIED", V, AMDGPU_SAYS_TIED),
    SUFFIX("_threeaddr", V, 0),
    SUFFIX("_vgprcd", V, 0),
    SUFFIX("_agpr", DS | FLAT, 0),
    SUFFIX("_ec", S, 0),
    SUFFIX("_w32", V | FLAT, 0),
    SUFFIX("_w64", V | FLAT, 0),
    SUFFIX("_f4", V, 0),
    SUFFIX("_f6", V, 0),
    SUFFIX("_f8", V, 0),
    SUFFIX("_nsa", IMAGE, 0),
    SUFFIX("_sa", IMAGE, 0),
    SUFFIX("_a16", IMAGE, 0),

    // What other passes needed to know
    SUFFIX("_exact", BUFFER, 0),
    SUFFIX("_VBUFFER", BUFFER, 0),
    SUFFIX("_pseudo", S | V, 0),
    SUFFIX("_inreg", V, AMDGPU_SAYS_IN_REGISTERS),
    SUFFIX("_16bank", V, 0),
    SUFFIX("_indirect_read", V, 0),
    SUFFIX("_indirect_write", V, 0),
    SUFFIX("_return", S, 0),
    SUFFIX("_mode", S, 0),
    SUFFIX("_const", S, 0),
    SUFFIX("_soft", S, 0),
    SUFFIX("_sideeffects", S, 0),
};

// An image's name counts the dwords of its data and of its address, as in "_V4_V2".
static size_t count_suffix_size(slice name) {
    const slice mark = SLICE("_V");
    slice rest = name;
    while (rest.size && ascii_is_digit(slice_end(rest)[-1]))
        rest.size--;
    bool is_count = rest.size < name.size && rest.size > mark.size && slice_has_suffix(rest, mark);
    return is_count ? name.size - rest.size + mark.size : 0;
}

// These are only for names that start in one of the ways that they list.
static const struct {
    char text[16], starts[3][20];
} narrow_suffixes[] = {
    {"_w32", {"V_WMMA", "V_SWMMAC", "GLOBAL_LOAD_TR"}},
    {"_w64", {"V_WMMA", "V_SWMMAC", "GLOBAL_LOAD_TR"}},
    {"_f4", {"V_MFMA"}},
    {"_f6", {"V_MFMA"}},
    {"_f8", {"V_MFMA"}},
    {"_mac", {"V_MFMA"}},
    {"_vgprcd", {"V_MFMA"}},
    {"_twoaddr", {"V_WMMA", "V_SWMMAC"}},
    {"_threeaddr", {"V_WMMA"}},
    {"_TIED", {"V_WMMA"}},
    {"_nosdst", {"V_CMPX"}},
    {"_OP_SEL", {"V_CVT_F32_"}},
    {"_inreg", {"V_INTERP"}},
    {"_16bank", {"V_INTERP"}},
    {"_indirect_read", {"V_MOV_B32"}},
    {"_indirect_write", {"V_MOV_B32"}},
    {"_pseudo", {"S_GETPC_B64", "V_ADD_F64", "V_MUL_F64"}},
    {"_pseudo", {"V_LSHLREV_B64"}},
    {"_return", {"S_SETPC_B64"}},
    {"_mode", {"S_SETREG"}},
    {"_const", {"S_GETREG"}},
    {"_soft", {"S_WAIT"}},
    {"_sideeffects", {"S_MOV_B32"}},
    {"_ec", {"S_LOAD", "S_BUFFER_LOAD", "S_SCRATCH_LOAD"}},
};

// `name` still ends in the suffix.
static bool may_have(slice name, const amdgpu_name_parts *parts, const suffix *s) {
    enum { ENCODINGS = AMDGPU_SAYS_E32 | AMDGPU_SAYS_E64 | AMDGPU_SAYS_SDWA };
    if (s->says && (parts->says & s->says) == s->says && s->says != AMDGPU_SAYS_TIED)
        return false;
    bool is_narrow = s->says & ENCODINGS && parts->says & ENCODINGS;
    for (size_t i = 0; i < COUNT_OF(narrow_suffixes); i++) {
        if (strcmp(narrow_suffixes[i].text, s->text) != 0)
            continue;
        is_narrow = true;
        for (size_t k = 0; k < COUNT_OF(narrow_suffixes[i].starts) && *narrow_suffixes[i].starts[k]; k++)
            if (slice_has_prefix(name, slice_of(narrow_suffixes[i].starts[k])))
                return true;
    }
    return !is_narrow;
}

// Gives the size of the last suffix, or 0.
static size_t take_suffix(slice name, amdgpu_name_parts *parts) {
    for (const suffix *s = suffixes; s != suffixes + COUNT_OF(suffixes); s++)
        if (s->families >> parts->family & 1 && s->size < name.size && s->text[s->size - 1] == slice_end(name)[-1] &&
            !memcmp(slice_end(name) - s->size, s->text, s->size) && may_have(name, parts, s)) {
            parts->says |= s->says;
            return s->size;
        }
    return parts->family == AMDGPU_IMAGE_FAMILY ? count_suffix_size(name) : 0;
}

amdgpu_name_parts amdgpu_split_name(slice name) {
    amdgpu_name_parts parts = {0};
    for (size_t i = 0; i < COUNT_OF(families) && !parts.family; i++)
        if (slice_has_prefix(name, slice_of(families[i].prefix)))
            parts.family = (amdgpu_family)families[i].family;
    slice stem = name;
    for (size_t size; (size = take_suffix(stem, &parts));)
        stem.size -= size;
    parts.suffixes = slice_drop(name, stem.size);
    parts.stem_size = MIN(stem.size, AMDGPU_LONGEST_STEM - ROOM_TO_GROW);
    for (size_t i = 0; i < parts.stem_size; i++) {
        parts.stem[i] = ascii_lower(stem.data[i]);
        if (stem.data[i] >= 'a' && stem.data[i] <= 'z')
            parts.family = AMDGPU_NO_FAMILY;
    }
    return parts;
}

// Mnemonics

// A stem's mnemonics, to be tried in order before the stem itself. They are for names that have the suffixes
// in `with`, and none of those in `without`.
static const struct {
    char stem[32], mnemonic[32];
    uint32_t with, without;
} renames[] = {
    // GFX9 and GFX10 each renamed the integer additions.
    {"v_add_u32", "v_add_nc_u32", 0, 0},
    {"v_sub_u32", "v_sub_nc_u32", 0, 0},
    {"v_subrev_u32", "v_subrev_nc_u32", 0, 0},
    {"v_add_i32", "v_add_nc_i32", 0, 0},
    {"v_sub_i32", "v_sub_nc_i32", 0, 0},
    {"v_add_i16", "v_add_nc_i16", 0, 0},
    {"v_sub_i16", "v_sub_nc_i16", 0, 0},
    {"v_addc_u32", "v_addc_co_u32", 0, 0},
    {"v_addc_u32", "v_add_co_ci_u32", 0, 0},
    {"v_subb_u32", "v_subb_co_u32", 0, 0},
    {"v_subb_u32", "v_sub_co_ci_u32", 0, 0},
    {"v_subbrev_u32", "v_subbrev_co_u32", 0, 0},
    {"v_subbrev_u32", "v_subrev_co_ci_u32", 0, 0},
    {"v_dual_add_u32", "v_dual_add_nc_u32", 0, 0},

    // GFX9 gave these names to instructions that keep the other half of their result.
    {"v_mad_f16", "v_mad_legacy_f16", 0, AMDGPU_SAYS_GFX9},
    {"v_mad_i16", "v_mad_legacy_i16", 0, AMDGPU_SAYS_GFX9},
    {"v_mad_u16", "v_mad_legacy_u16", 0, AMDGPU_SAYS_GFX9},
    {"v_fma_f16", "v_fma_legacy_f16", 0, AMDGPU_SAYS_GFX9},
    {"v_div_fixup_f16", "v_div_fixup_legacy_f16", 0, AMDGPU_SAYS_GFX9},
    {"v_interp_p2_f16", "v_interp_p2_legacy_f16", 0, AMDGPU_SAYS_OP_SEL},

    // Other names that no assembler takes.
    {"v_dual_mul_legacy_f32", "v_dual_mul_dx9_zero_f32", 0, 0},
    {"v_dual_max_f32", "v_dual_max_num_f32", 0, 0},
    {"v_dual_min_f32", "v_dual_min_num_f32", 0, 0},
    {"v_dual_dot2c_f32_f16", "v_dual_dot2acc_f32_f16", 0, 0},
    {"v_dual_dot2c_f32_bf16", "v_dual_dot2acc_f32_bf16", 0, 0},
    {"flat_atomic_min_f64", "flat_atomic_fmin_x2", 0, 0},
    {"flat_atomic_max_f64", "flat_atomic_fmax_x2", 0, 0},
    {"global_atomic_min_f64", "global_atomic_fmin_x2", 0, 0},
    {"global_atomic_max_f64", "global_atomic_fmax_x2", 0, 0},
    {"buffer_atomic_min_f64", "buffer_atomic_fmin_x2", 0, 0},
    {"buffer_atomic_max_f64", "buffer_atomic_fmax_x2", 0, 0},
    {"v_mul_lo_i32", "v_mul_lo_u32", 0, 0},
    {"s_load_dwordx3", "s_load_b96", 0, 0},
    {"s_buffer_load_dwordx3", "s_buffer_load_b96", 0, 0},
    {"s_ttracedata", "s_ttracedata_imm", AMDGPU_SAYS_IMM, 0},
    {"image_msaa_load_x", "image_msaa_load", 0, 0},
};

static bool applies(size_t i, const amdgpu_name_parts *parts) {
    return parts->stem_size < sizeof renames[i].stem && !renames[i].stem[parts->stem_size] &&
           !memcmp(renames[i].stem, parts->stem, parts->stem_size) &&
           (parts->says & (renames[i].with | renames[i].without)) == renames[i].with;
}

const amdgpu_opcode *amdgpu_opcode_for(const amdgpu_subtarget *subtarget, const amdgpu_name_parts *parts,
                                       amdgpu_variant variant) {
    const amdgpu_opcode *opcode = NULL;
    for (size_t i = 0; i < COUNT_OF(renames) && !opcode; i++)
        if (applies(i, parts))
            opcode = amdgpu_find_opcode(subtarget, slice_of(renames[i].mnemonic), variant);
    return opcode ? opcode : amdgpu_find_opcode(subtarget, amdgpu_stem_of(parts), variant);
}

bool amdgpu_is_known_stem(const amdgpu_name_parts *parts) {
    for (size_t i = 0; i < COUNT_OF(renames); i++)
        if (applies(i, parts))
            return true;
    return amdgpu_find_name(amdgpu_stem_of(parts));
}

bool amdgpu_stem_is(const amdgpu_name_parts *parts, const char *pattern) {
    slice rest = amdgpu_stem_of(parts);
    size_t size = strcspn(pattern, "*");
    if (!slice_has_prefix(rest, (slice){pattern, size}))
        return false;
    rest = slice_drop(rest, size);
    while (pattern[size]) {
        pattern += size + 1;
        size = strcspn(pattern, "*");
        slice piece = {pattern, size};
        if (!pattern[size])
            return slice_has_suffix(rest, piece);
        const char *found = slice_find(rest, piece);
        if (!found)
            return false;
        rest = slice_between(found + size, slice_end(rest));
    }
    return !rest.size;
}
