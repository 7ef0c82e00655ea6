// Nearly all values are like v12, s[4:7], vcc, 42 or -0x3f, with a comma or the end of the line after them. Those are
// read here in one go. Anything else, and anything wrong, is left to registers.c and value.c. This saves 10% of
// the instructions executed for ROCm's ocml.
#ifndef AMDGPU_MC_SYNTAX_PLAIN_H
#define AMDGPU_MC_SYNTAX_PLAIN_H

#include "amdgpu/mc/syntax/text.h"

// Each of these gives the end of what it has read, or NULL.

// Up to three digits, with no leading zero.
static ALWAYS_INLINE const char *amdgpu_scan_index(const char *p, unsigned *index) {
    if (!ascii_is_digit(*p))
        return NULL;
    for (*index = (unsigned)(*p++ - '0'); ascii_is_digit(*p) && *index > 0 && *index < 100; p++)
        *index = *index * 10 + (unsigned)(*p - '0');
    return p;
}

// "12" or "[4:7]", among `count` registers that are numbered from `base`.
static ALWAYS_INLINE const char *amdgpu_scan_range(const char *p, unsigned base, unsigned count, amdgpu_register *reg) {
    unsigned first, last;
    if (*p != '[') {
        p = amdgpu_scan_index(p, &first);
        if (!p || first >= count)
            return NULL;
        *reg = (amdgpu_register){(uint16_t)(base + first), 1, AMDGPU_WHOLE};
        return p;
    }
    p = amdgpu_scan_index(p + 1, &first);
    p = p && *p == ':' ? amdgpu_scan_index(p + 1, &last) : NULL;
    if (!p || *p != ']' || last >= count || last - first >= AMDGPU_MOST_DWORDS)
        return NULL;
    *reg = (amdgpu_register){(uint16_t)(base + first), (uint8_t)(last - first + 1), AMDGPU_WHOLE};
    return p + 1;
}

// "vcc" or "vcc_lo", if `name` is "vcc".
static ALWAYS_INLINE const char *amdgpu_scan_mask(const char *p, const char *name, unsigned number,
                                                  amdgpu_register *reg) {
    p = amdgpu_past_prefix(p, name);
    const char *low_half = p ? amdgpu_past_prefix(p, "_lo") : NULL;
    *reg = (amdgpu_register){(uint16_t)number, low_half ? 1 : 2, AMDGPU_WHOLE};
    return low_half ? low_half : p;
}

static ALWAYS_INLINE const char *amdgpu_scan_plain_register(const char *p, amdgpu_register *reg) {
    if (*p == 'v' && p[1] != 'c')
        p = amdgpu_scan_range(p + 1, AMDGPU_FIRST_VGPR, AMDGPU_VGPR_COUNT, reg);
    else if (*p == 's')
        p = amdgpu_scan_range(p + 1, AMDGPU_FIRST_SGPR, AMDGPU_SGPRS_ON_ANY_GPU, reg);
    else if (*p == 'v')
        p = amdgpu_scan_mask(p, "vcc", AMDGPU_VCC_LO, reg);
    else if (*p == 'e')
        p = amdgpu_scan_mask(p, "exec", AMDGPU_EXEC_LO, reg);
    else if (*p == 'a')
        p = amdgpu_scan_range(p + 1, AMDGPU_FIRST_AGPR, AMDGPU_VGPR_COUNT, reg);
    else
        return NULL;
    return p && (*p == ',' || *p == '\n' || *p == ' ') ? p : NULL;
}

// No blank may follow, since an operator might come after it.
static ALWAYS_INLINE const char *amdgpu_scan_plain_integer(const char *p, int64_t *integer) {
    bool is_negative = *p == '-';
    if (!ascii_is_digit(p[is_negative]))
        return NULL;
    p = mc_scan_plain_integer(p + is_negative, integer);
    *integer = is_negative ? (int64_t)(0 - (uint64_t)*integer) : *integer;
    return p && (*p == ',' || *p == '\n') ? p : NULL;
}

#endif
