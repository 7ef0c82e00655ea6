// The notations for moving values between lanes: DPP's controls, and the patterns of ds_swizzle_b32.
#include <inttypes.h>
#include <stdio.h>

#include "amdgpu/mc/syntax/text.h"

enum { QUAD = 4, QUAD_LANE_BITS = 2 };

static int64_t read_lane_list(const amdgpu_reader *r, unsigned count, unsigned bits) {
    int64_t value = 0;
    for (unsigned i = 0; i < count; i++) {
        if (i)
            mc_expect(r->parser, ',');
        value |= mc_parse_in_range(r->parser, "a lane", 0, (1 << bits) - 1) << i * bits;
    }
    return value;
}

static void write_lane_list(buffer *out, int64_t value, unsigned count, unsigned bits) {
    for (unsigned i = 0; i < count; i++) {
        buffer_string(out, i ? "," : "");
        buffer_unsigned(out, number_low_bits((uint64_t)value >> i * bits, bits));
    }
}

int64_t amdgpu_read_lanes(const amdgpu_reader *r, unsigned count, unsigned bits) {
    mc_expect(r->parser, '[');
    int64_t value = read_lane_list(r, count, bits);
    mc_expect(r->parser, ']');
    return value;
}

void amdgpu_write_lanes(buffer *out, int64_t value, unsigned count, unsigned bits) {
    buffer_char(out, '[');
    write_lane_list(out, value, count, bits);
    buffer_char(out, ']');
}

// ---- DPP ----

bool amdgpu_is_dpp_control(slice name) {
    return slice_is(name, "quad_perm") || slice_starts(name, "wave_") ||
           (slice_starts(name, "row_") && !slice_is(name, "row_mask"));
}

int64_t amdgpu_read_dpp_control(const amdgpu_reader *r, slice name) {
    mc_parser *parser = r->parser;
    if (slice_is(name, "quad_perm")) {
        mc_expect(parser, ':');
        return amdgpu_read_lanes(r, QUAD, QUAD_LANE_BITS);
    }
    char text[64];
    slice control = name;
    if (mc_accept(parser, ':')) {
        int64_t argument = mc_parse_absolute(parser);
        snprintf(text, sizeof text, "%.*s:%" PRId64, (int)MIN(name.size, 32), name.data, argument);
        control = slice_of(text);
    }
    const amdgpu_word *word = amdgpu_find_word(r->subtarget, AMDGPU_DPP_CONTROLS, control);
    if (!word || !amdgpu_has_word(r->subtarget, word))
        mc_fail(parser, amdgpu_since(parser, name.data), "%s has no DPP control '%.*s'", r->subtarget->gpu->name,
                DIAG_ARG(control));
    return word->value;
}

void amdgpu_write_dpp_control(const amdgpu_writer *w, int64_t value) {
    if (value > AMDGPU_LAST_QUAD_PERM) {
        buffer_write(w->out, amdgpu_word_for(w->subtarget, AMDGPU_DPP_CONTROLS, value));
        return;
    }
    buffer_literal(w->out, "quad_perm:");
    amdgpu_write_lanes(w->out, value, QUAD, QUAD_LANE_BITS);
}

// ---- swizzle(...) ----

// Without the top bit, a lane reads from ((lane & and) | or) ^ xor, each of five bits.
enum {
    SWIZZLE_QUAD = 0x8000,
    SWIZZLE_ROTATE = 0xc000,
    SWIZZLE_FFT = 0xe000,
    LANE_BITS = 5,
    LAST_LANE = 0x1f,
    OR_SHIFT = 5,
    XOR_SHIFT = 10,
};

static int64_t by_masks(int64_t and_mask, int64_t or_mask, int64_t xor_mask) {
    return and_mask | or_mask << OR_SHIFT | xor_mask << XOR_SHIFT;
}

static int64_t read_argument(const amdgpu_reader *r, const char *what, int64_t most) {
    mc_expect(r->parser, ',');
    return mc_parse_in_range(r->parser, what, 0, most);
}

static int64_t read_group_size(const amdgpu_reader *r, int64_t least, int64_t most) {
    mc_expect(r->parser, ',');
    const char *start = r->parser->p;
    int64_t size = mc_parse_in_range(r->parser, "the size of a group", least, most);
    if (!number_is_power_of_two((uint64_t)size))
        mc_fail(r->parser, amdgpu_since(r->parser, start), "the size of a group must be a power of two");
    return size;
}

// A character for each bit of the lane's number: 0, 1, p to preserve it, or i to invert it.
static int64_t read_bit_pattern(const amdgpu_reader *r) {
    mc_expect(r->parser, ',');
    const char *start = r->parser->p;
    slice pattern = mc_parse_string(r->parser);
    int64_t value = 0;
    bool is_valid = pattern.size == LANE_BITS;
    for (size_t i = 0; is_valid && i < LANE_BITS; i++) {
        char c = pattern.data[i];
        is_valid = c == '0' || c == '1' || c == 'p' || c == 'i';
        value = value << 1 | by_masks(c == 'p' || c == 'i', c == '1', c == 'i');
    }
    if (!is_valid)
        mc_fail(r->parser, amdgpu_since(r->parser, start), "a pattern is five of the characters 0, 1, p and i");
    return value;
}

static int64_t read_pattern(const amdgpu_reader *r, slice mode) {
    if (slice_is(mode, "QUAD_PERM")) {
        mc_expect(r->parser, ',');
        return SWIZZLE_QUAD | read_lane_list(r, QUAD, QUAD_LANE_BITS);
    }
    if (slice_is(mode, "BITMASK_PERM"))
        return read_bit_pattern(r);
    if (slice_is(mode, "BROADCAST")) {
        int64_t size = read_group_size(r, 2, 32);
        return by_masks(LAST_LANE + 1 - size, read_argument(r, "the lane", size - 1), 0);
    }
    if (slice_is(mode, "SWAP"))
        return by_masks(LAST_LANE, 0, read_group_size(r, 1, 16));
    if (slice_is(mode, "REVERSE"))
        return by_masks(LAST_LANE, 0, read_group_size(r, 2, 32) - 1);
    if ((slice_is(mode, "FFT") || slice_is(mode, "ROTATE")) && !amdgpu_has(r->subtarget, AMDGPU_GCN5))
        mc_fail(r->parser, mode, "%s has no such pattern", r->subtarget->gpu->name);
    if (slice_is(mode, "FFT"))
        return SWIZZLE_FFT | read_argument(r, "the mask", LAST_LANE);
    if (!slice_is(mode, "ROTATE"))
        mc_fail(r->parser, mode.size ? mode : mc_here(r->parser),
                "expected QUAD_PERM, BITMASK_PERM, BROADCAST, SWAP, REVERSE, FFT or ROTATE");
    int64_t direction = read_argument(r, "the direction", 1);
    return SWIZZLE_ROTATE | by_masks(0, read_argument(r, "the number of lanes", LAST_LANE), direction);
}

int64_t amdgpu_read_swizzle(const amdgpu_reader *r) {
    if (!amdgpu_accept_opening(r->parser, "swizzle", '('))
        return mc_parse_in_range(r->parser, "offset", 0, UINT16_MAX);
    int64_t value = read_pattern(r, mc_accept_name(r->parser));
    mc_expect(r->parser, ')');
    return value;
}

// False if no pattern has just those masks.
static bool write_masks(buffer *out, int and_mask, int or_mask, int xor_mask) {
    int group = LAST_LANE + 1 - and_mask;
    bool only_inverts = and_mask == LAST_LANE && or_mask == 0 && xor_mask;
    if (only_inverts && number_is_power_of_two((uint64_t)xor_mask)) {
        buffer_printf(out, "swizzle(SWAP,%d)", xor_mask);
    } else if (only_inverts && number_is_power_of_two((uint64_t)xor_mask + 1)) {
        buffer_printf(out, "swizzle(REVERSE,%d)", xor_mask + 1);
    } else if (group > 1 && number_is_power_of_two((uint64_t)group) && or_mask < group && xor_mask == 0) {
        buffer_printf(out, "swizzle(BROADCAST,%d,%d)", group, or_mask);
    } else if (and_mask & or_mask || xor_mask & ~and_mask) {
        return false;
    } else {
        buffer_literal(out, "swizzle(BITMASK_PERM,\"");
        for (int bit = 1 << (LANE_BITS - 1); bit; bit >>= 1)
            buffer_char(out, xor_mask & bit ? 'i' : and_mask & bit ? 'p' : or_mask & bit ? '1' : '0');
        buffer_literal(out, "\")");
    }
    return true;
}

void amdgpu_write_swizzle(const amdgpu_writer *w, int64_t value) {
    buffer *out = w->out;
    int low = (int)value & LAST_LANE, middle = (int)value >> OR_SHIFT & LAST_LANE,
        high = (int)value >> XOR_SHIFT & LAST_LANE;
    bool has_rotations = amdgpu_has(w->subtarget, AMDGPU_GCN5);
    if (has_rotations && value == (SWIZZLE_FFT | low)) {
        buffer_printf(out, "swizzle(FFT,%d)", low);
    } else if (has_rotations && value == (SWIZZLE_ROTATE | by_masks(0, middle, high & 1))) {
        buffer_printf(out, "swizzle(ROTATE,%d,%d)", high & 1, middle);
    } else if ((value & ~AMDGPU_LAST_QUAD_PERM) == SWIZZLE_QUAD) {
        buffer_literal(out, "swizzle(QUAD_PERM,");
        write_lane_list(out, value, QUAD, QUAD_LANE_BITS);
        buffer_char(out, ')');
    } else if (value & SWIZZLE_QUAD || !write_masks(out, low, middle, high)) {
        buffer_signed(out, value);
    }
}
