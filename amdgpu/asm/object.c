// AMDGPU's fixups and relocations. "Relocation Records" in LLVM's AMDGPU user guide has the numbers and formulas.
#include "amdgpu/asm/object.h"

#include <inttypes.h>

#include "amdgpu/mc/inst.h"
#include "mc/asm/parser.h"

enum {
    EM_AMDGPU = 224,
    SHN_AMDGPU_LDS = 0xFF00,
    ELFOSABI_AMDGPU_HSA = 64,
    HALF_BITS = 32,
};

#define S_NOP_0 UINT32_C(0xBF800000)

static const mc_relocation_rule rules[] = {
    [R_AMDGPU_NONE] = {.name = "R_AMDGPU_NONE", .is_truncated = true},
    [R_AMDGPU_ABS32_LO] = {"R_AMDGPU_ABS32_LO", 4, MC_FROM_ZERO, .is_truncated = true},
    [R_AMDGPU_ABS32_HI] = {"R_AMDGPU_ABS32_HI", 4, MC_FROM_ZERO, .shift = HALF_BITS},
    [R_AMDGPU_ABS64] = {"R_AMDGPU_ABS64", 8, .base = MC_FROM_ZERO},
    [R_AMDGPU_REL32] = {"R_AMDGPU_REL32", 4, .base = MC_FROM_PLACE},
    [R_AMDGPU_REL64] = {"R_AMDGPU_REL64", 8, .base = MC_FROM_PLACE},
    [R_AMDGPU_ABS32] = {"R_AMDGPU_ABS32", 4, .base = MC_FROM_ZERO},
    [R_AMDGPU_GOTPCREL] = {"R_AMDGPU_GOTPCREL", 4, .base = MC_FROM_PLACE_TO_GOT},
    [R_AMDGPU_GOTPCREL32_LO] = {"R_AMDGPU_GOTPCREL32_LO", 4, MC_FROM_PLACE_TO_GOT, .is_truncated = true},
    [R_AMDGPU_GOTPCREL32_HI] = {"R_AMDGPU_GOTPCREL32_HI", 4, MC_FROM_PLACE_TO_GOT, .shift = HALF_BITS},
    [R_AMDGPU_REL32_LO] = {"R_AMDGPU_REL32_LO", 4, MC_FROM_PLACE, .is_truncated = true},
    [R_AMDGPU_REL32_HI] = {"R_AMDGPU_REL32_HI", 4, MC_FROM_PLACE, .shift = HALF_BITS},
    [R_AMDGPU_RELATIVE64] = {"R_AMDGPU_RELATIVE64", 8, .base = MC_FROM_ZERO},
    [R_AMDGPU_REL16] = {"R_AMDGPU_REL16", 2, MC_FROM_PLACE, .shift = 2, .bias = -AMDGPU_WORD_SIZE, .is_branch = true},
};

static const struct {
    char text[16];
    uint8_t relocation;
} specifiers[] = {
    [AMDGPU_AT_GOTPCREL] = {"@gotpcrel", R_AMDGPU_GOTPCREL},
    [AMDGPU_AT_GOTPCREL32_LO] = {"@gotpcrel32@lo", R_AMDGPU_GOTPCREL32_LO},
    [AMDGPU_AT_GOTPCREL32_HI] = {"@gotpcrel32@hi", R_AMDGPU_GOTPCREL32_HI},
    [AMDGPU_AT_REL32_LO] = {"@rel32@lo", R_AMDGPU_REL32_LO},
    [AMDGPU_AT_REL32_HI] = {"@rel32@hi", R_AMDGPU_REL32_HI},
    [AMDGPU_AT_REL64] = {"@rel64", R_AMDGPU_REL64},
    [AMDGPU_AT_GOTPCREL64] = {"@gotpcrel", R_AMDGPU_GOTPCREL},
    [AMDGPU_AT_ABS32_LO] = {"@abs32@lo", R_AMDGPU_ABS32_LO},
    [AMDGPU_AT_ABS32_HI] = {"@abs32@hi", R_AMDGPU_ABS32_HI},
    [AMDGPU_AT_ABS64] = {"@abs64", R_AMDGPU_ABS64},
};

unsigned amdgpu_find_specifier(slice text) {
    char lower[sizeof specifiers->text];
    if (!mc_lower_name(text, lower, sizeof lower))
        return MC_VARIANT_NONE;
    for (unsigned i = MC_VARIANT_FIRST_OF_TARGET; i < COUNT_OF(specifiers); i++)
        if (memcmp(lower, specifiers[i].text, sizeof lower) == 0)
            return i;
    return MC_VARIANT_NONE;
}

const char *amdgpu_relocation_specifier(uint32_t type) {
    for (unsigned i = MC_VARIANT_FIRST_OF_TARGET; i < COUNT_OF(specifiers); i++)
        if (specifiers[i].relocation == type && type != R_AMDGPU_ABS64)
            return specifiers[i].text;
    return "";
}

const char *amdgpu_relocation_name(uint32_t type) {
    const mc_relocation_rule *rule = mc_find_rule(&amdgpu_object_target, type);
    return rule ? rule->name : NULL;
}

static bool has_addends_in_place(const mc_object *object) {
    return object->os_abi != ELFOSABI_AMDGPU_HSA;
}

static bool has_relative_symbol(const mc_expr *expr) {
    if (expr->kind == MC_EXPR_SYMBOL)
        return expr->variant < AMDGPU_AT_ABS32_LO;
    if (expr->kind == MC_EXPR_BINARY)
        return expr->op != MC_MINUS && (has_relative_symbol(expr->base) || has_relative_symbol(expr->right));
    return (expr->kind == MC_EXPR_ADD || expr->kind == MC_EXPR_UNARY) && has_relative_symbol(expr->base);
}

static bool is_relative(const mc_fixup *fixup) {
    return fixup->kind == AMDGPU_OBJECT_BRANCH || has_relative_symbol(fixup->expr);
}

static unsigned size_of(const mc_fixup *fixup) {
    if (fixup->kind < MC_FIXUP_FIRST_OF_TARGET)
        return 1u << (fixup->kind - MC_FIXUP_DATA_1);
    return (unsigned)sizeof(int16_t) << (fixup->kind - AMDGPU_OBJECT_BRANCH);
}

static void apply_branch(mc_object *object, const mc_fixup *fixup, int64_t distance, char *bytes) {
    int64_t words = distance / AMDGPU_WORD_SIZE - 1;
    if (distance % AMDGPU_WORD_SIZE)
        diag_error(object->diag, fixup->where, "the target of this branch is not at a multiple of 4 bytes from it");
    else if (words < INT16_MIN || words > INT16_MAX)
        diag_error(object->diag, fixup->where,
                   "the target is %" PRId64 " words away, and a branch reaches only from %d to %d; use s_setpc_b64",
                   words, INT16_MIN, INT16_MAX);
    mc_store(bytes, (uint64_t)words, sizeof(int16_t));
}

static void apply_fixup(mc_object *object, const mc_fixup *fixup, int64_t value, bool is_distance, char *bytes) {
    if (fixup->kind == AMDGPU_OBJECT_BRANCH && is_distance) {
        apply_branch(object, fixup, value, bytes);
        return;
    }
    unsigned size = size_of(fixup);
    if (!mc_fits(value, size))
        diag_error(object->diag, fixup->where, "the value, %" PRId64 ", doesn't fit in %u bits", value, 8 * size);
    mc_store(bytes, (uint64_t)value, size);
}

static bool apply_variant(unsigned variant, int64_t *value) {
    if (variant == AMDGPU_AT_ABS32_LO || variant == AMDGPU_AT_ABS32_HI)
        *value = (uint32_t)((uint64_t)*value >> rules[specifiers[variant].relocation].shift);
    return variant >= AMDGPU_AT_ABS32_LO;
}

static uint32_t plain_relocation(const mc_fixup *fixup, slice symbol, bool is_relative_to_place) {
    // Mesa's loader fills in these two halves of the scratch buffer's descriptor.
    if (slice_is(symbol, "SCRATCH_RSRC_DWORD0") || slice_is(symbol, "SCRATCH_RSRC_DWORD1"))
        return R_AMDGPU_ABS32_LO;
    if (size_of(fixup) == sizeof(uint64_t))
        return is_relative_to_place ? R_AMDGPU_REL64 : R_AMDGPU_ABS64;
    return is_relative_to_place ? R_AMDGPU_REL32 : R_AMDGPU_ABS32;
}

static uint32_t relocation_type(const mc_fixup *fixup, const mc_value *value, bool is_relative_to_place) {
    if (fixup->kind == AMDGPU_OBJECT_BRANCH)
        return value->variant ? R_AMDGPU_NONE : R_AMDGPU_REL16;
    uint32_t type = value->variant ? specifiers[value->variant].relocation
                                   : plain_relocation(fixup, value->symbol->name, is_relative_to_place);
    return rules[type].size <= size_of(fixup) ? type : R_AMDGPU_NONE;
}

const mc_object_target amdgpu_object_target = {
    .machine = EM_AMDGPU,
    .common_section = SHN_AMDGPU_LDS,
    .nop = S_NOP_0,
    .rules = rules,
    .rule_count = COUNT_OF(rules),
    .pointer_relocation = R_AMDGPU_ABS64,
    .rebase_relocation = R_AMDGPU_RELATIVE64,
    .has_addends_in_place = has_addends_in_place,
    .is_relative = is_relative,
    .apply_fixup = apply_fixup,
    .apply_variant = apply_variant,
    .relocation_type = relocation_type,
};
