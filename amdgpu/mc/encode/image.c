// Images: the sizes of their data and addresses, and addresses whose registers are not in sequence (NSA).
#include "amdgpu/mc/internal.h"

enum { FIRST_MSAA_DIMENSION = 6, MOST_COORDINATES = 3, MOST_GRADIENTS = 6, MOST_RAY_PARTS = 5 };
enum { LONGEST_EXACT_TUPLE = 12, LONGEST_TUPLE = 16 };

// By the DIM field.
static const struct {
    uint8_t coordinates, gradients;
} dimensions[] = {{1, 2}, {2, 4}, {3, 6}, {3, 4}, {2, 2}, {3, 4}, {3, 4}, {4, 4}};

static bool has_dimension(const amdgpu_encoded *enc) {
    return amdgpu_has_field(enc->opcode, AMDGPU_DIM);
}

// GFX12's encodings have a place for each item of a list, and no way to say that an address is one tuple.
static bool is_always_listed(const amdgpu_encoded *enc) {
    return has_dimension(enc) && !amdgpu_has_field(enc->opcode, AMDGPU_NSA);
}

unsigned amdgpu_image_data_width(const amdgpu_subtarget *subtarget, const amdgpu_encoded *enc) {
    if (enc->has_no_result)
        return 0;
    unsigned values = (unsigned)__builtin_popcount((unsigned)amdgpu_get(enc, AMDGPU_DMASK));
    values = amdgpu_is(enc->opcode, AMDGPU_IS_GATHER) ? 4 : MAX(values, 1);
    bool is_packed = amdgpu_get(enc, AMDGPU_D16) && !amdgpu_has(subtarget, AMDGPU_UNPACKED_D16);
    return (is_packed ? (values + 1) / 2 : values) + (unsigned)amdgpu_get(enc, AMDGPU_TFE);
}

// The node, the extent, the origin, and then the direction and its inverse or else the offsets.
static unsigned ray_parts(const amdgpu_encoded *enc, uint8_t widths[MOST_RAY_PARTS]) {
    const amdgpu_opcode *opcode = enc->opcode;
    bool has_mask = amdgpu_is(opcode, AMDGPU_HAS_INSTANCE_MASK);
    widths[0] = 1 + amdgpu_is(opcode, AMDGPU_HAS_WIDE_NODE);
    widths[1] = 1 + has_mask;
    widths[2] = widths[3] = 3;
    widths[4] = has_mask ? 1 + amdgpu_is(opcode, AMDGPU_HAS_TWO_NODES) : 3;
    return amdgpu_get(enc, AMDGPU_A16) ? MOST_RAY_PARTS - 1 : MOST_RAY_PARTS;
}

static unsigned extra_dwords(const amdgpu_opcode *opcode) {
    return amdgpu_is(opcode, AMDGPU_HAS_OFFSET) + amdgpu_is(opcode, AMDGPU_HAS_BIAS) +
           amdgpu_is(opcode, AMDGPU_HAS_COMPARE);
}

static unsigned dwords_for(const amdgpu_opcode *opcode, unsigned coordinates, unsigned gradients, bool is_a16) {
    unsigned values = (amdgpu_is(opcode, AMDGPU_HAS_COORDINATES) ? coordinates : 0) + amdgpu_is(opcode, AMDGPU_HAS_LOD);
    // 16-bit gradients are packed for each of the two directions on its own.
    if (amdgpu_is(opcode, AMDGPU_HAS_G16))
        gradients = (gradients / 2 + 1) / 2 * 2;
    return extra_dwords(opcode) + (is_a16 ? (values + 1) / 2 : values) +
           (amdgpu_is(opcode, AMDGPU_HAS_GRADIENTS) ? gradients : 0);
}

// Where the instruction doesn't record the dimension, this is the least that an address can have.
static unsigned address_dwords(const amdgpu_encoded *enc) {
    if (amdgpu_is(enc->opcode, AMDGPU_IS_RAY)) {
        uint8_t widths[MOST_RAY_PARTS];
        unsigned dwords = 0;
        for (unsigned i = ray_parts(enc, widths); i-- > 0;)
            dwords += widths[i];
        return dwords;
    }
    if (!has_dimension(enc))
        return extra_dwords(enc->opcode) + 1 + amdgpu_is(enc->opcode, AMDGPU_HAS_GRADIENTS);
    int64_t dim = amdgpu_get(enc, AMDGPU_DIM);
    return dwords_for(enc->opcode, dimensions[dim].coordinates, dimensions[dim].gradients, amdgpu_get(enc, AMDGPU_A16));
}

// How many registers or tuples a list has room for.
static unsigned most_listed(const amdgpu_subtarget *subtarget, const amdgpu_encoded *enc) {
    bool has_sampler_instead = is_always_listed(enc) && amdgpu_has_field(enc->opcode, AMDGPU_SSAMP);
    return subtarget->gpu->listed_addresses - has_sampler_instead;
}

// The widths that a list must have. From GFX11 on, its last item takes all that is left.
static unsigned listed_widths(const amdgpu_subtarget *subtarget, const amdgpu_encoded *enc,
                              uint8_t widths[AMDGPU_MOST_ADDRESSES]) {
    if (amdgpu_is(enc->opcode, AMDGPU_IS_RAY) && subtarget->gpu->listed_addresses == MOST_RAY_PARTS)
        return ray_parts(enc, widths);
    unsigned dwords = address_dwords(enc), count = MIN(dwords, most_listed(subtarget, enc));
    memset(widths, 1, count);
    widths[count - 1] = (uint8_t)(dwords - count + 1);
    return count;
}

// Where the number of a later item goes, in bytes. They follow the second word, but for GFX12's fifth.
static unsigned byte_of_item(const amdgpu_encoded *enc, unsigned item) {
    const unsigned third_word = 2 * AMDGPU_WORD_SIZE;
    if (is_always_listed(enc))
        return item < AMDGPU_WORD_SIZE ? third_word + item : third_word - 1;
    return third_word + item - 1;
}

const char *amdgpu_set_addresses(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc, const amdgpu_register *list,
                                 unsigned count) {
    if (count == 0 || count > MIN(most_listed(subtarget, enc), AMDGPU_MOST_ADDRESSES))
        return !has_dimension(enc) ? "on this GPU an address must be one tuple"
                                   : "the address lists too many registers";
    for (unsigned i = 0; i < count; i++) {
        const char *fault = amdgpu_use_address(subtarget, enc, list[i]);
        if (fault)
            return fault;
        enc->address_widths[i] = list[i].dwords;
        unsigned byte = byte_of_item(enc, i);
        if (i > 0)
            enc->words[byte / 4] |= (uint32_t)(list[i].number - AMDGPU_FIRST_VGPR) << byte % 4 * 8;
    }
    amdgpu_put(enc, AMDGPU_VADDR, list[0].number);
    enc->address_count = (uint8_t)count;
    if (!is_always_listed(enc)) {
        unsigned more_words = (count - 1 + AMDGPU_WORD_SIZE - 1) / AMDGPU_WORD_SIZE;
        amdgpu_put(enc, AMDGPU_NSA, more_words);
        enc->word_count = (uint8_t)(amdgpu_encoding_of(enc->opcode)->word_count + more_words);
    }
    return NULL;
}

static unsigned tuple_for(unsigned dwords) {
    return dwords > LONGEST_EXACT_TUPLE ? LONGEST_TUPLE : dwords;
}

unsigned amdgpu_get_addresses(const amdgpu_subtarget *subtarget, const amdgpu_encoded *enc, unsigned width,
                              amdgpu_register list[AMDGPU_MOST_ADDRESSES]) {
    uint8_t widths[AMDGPU_MOST_ADDRESSES] = {(uint8_t)tuple_for(address_dwords(enc))};
    unsigned count = 1;
    if (is_always_listed(enc) || amdgpu_get(enc, AMDGPU_NSA))
        count = listed_widths(subtarget, enc, widths);
    else if (width)
        widths[0] = (uint8_t)width;
    list[0] = (amdgpu_register){(uint16_t)amdgpu_get(enc, AMDGPU_VADDR), widths[0], AMDGPU_WHOLE};
    for (unsigned i = 1; i < MIN(count, AMDGPU_MOST_ADDRESSES); i++) {
        unsigned byte = byte_of_item(enc, i), number = enc->words[byte / 4] >> byte % 4 * 8 & UINT8_MAX;
        list[i] = (amdgpu_register){(uint16_t)(AMDGPU_FIRST_VGPR + number), widths[i], AMDGPU_WHOLE};
    }
    return count;
}

unsigned amdgpu_unusual_address_width(const amdgpu_encoded *enc) {
    bool is_implied = enc->address_count != 1 || enc->address_widths[0] == tuple_for(address_dwords(enc));
    return is_implied ? 0 : enc->address_widths[0];
}

// Older code rounds five to seven dwords up to eight.
static bool is_good_tuple(const amdgpu_encoded *enc, unsigned given) {
    unsigned least = address_dwords(enc), most = least;
    if (!has_dimension(enc))
        most = MAX(dwords_for(enc->opcode, MOST_COORDINATES, MOST_GRADIENTS, false), 4);
    return (given >= least && given <= most) || given == tuple_for(most) || (given == 8 && most > 4 && least < 8);
}

static bool is_good_list(const amdgpu_subtarget *subtarget, const amdgpu_encoded *enc) {
    uint8_t widths[AMDGPU_MOST_ADDRESSES];
    unsigned count = listed_widths(subtarget, enc, widths);
    return enc->address_count == count && memcmp(widths, enc->address_widths, count) == 0;
}

static const char *check_address(const amdgpu_subtarget *subtarget, const amdgpu_encoded *enc) {
    bool is_tuple = enc->address_count == 1 && !is_always_listed(enc);
    if (is_tuple ? is_good_tuple(enc, enc->address_widths[0]) : is_good_list(subtarget, enc))
        return NULL;
    return !has_dimension(enc) ? "the address has the wrong size for this instruction"
                               : "the address has the wrong size for this instruction, dim and a16";
}

static const char *check_dmask(const amdgpu_subtarget *subtarget, const amdgpu_encoded *enc) {
    unsigned dmask = (unsigned)amdgpu_get(enc, AMDGPU_DMASK);
    if (amdgpu_is(enc->opcode, AMDGPU_IS_GATHER) && __builtin_popcount(dmask) != 1)
        return "dmask must choose just one channel to gather";
    if (amdgpu_is(enc->opcode, AMDGPU_IS_GATHER) && !amdgpu_is(enc->opcode, AMDGPU_NEEDS_MSAA) &&
        amdgpu_get(enc, AMDGPU_D16) && amdgpu_get(enc, AMDGPU_TFE) && !amdgpu_has(subtarget, AMDGPU_UNPACKED_D16))
        return "a gather can't have both tfe and d16";
    if (!amdgpu_is(enc->opcode, AMDGPU_IS_ATOMIC))
        return NULL;
    unsigned values = 1 + amdgpu_is(enc->opcode, AMDGPU_HAS_PAIRED_DATA),
             dwords = amdgpu_image_data_width(subtarget, enc);
    if ((dmask != 0x1 && dmask != 0x3 && dmask != 0xf) || dwords < values || dwords > 2 * values + 1)
        return values == 1 ? "an atomic needs dmask:0x1 or dmask:0x3"
                           : "a compare-and-swap needs dmask:0x3 or dmask:0xf";
    return NULL;
}

const char *amdgpu_check_image(const amdgpu_subtarget *subtarget, amdgpu_encoded *enc) {
    const char *fault = check_dmask(subtarget, enc);
    enc->culprit = AMDGPU_DMASK;
    if (fault)
        return fault;
    enc->culprit = AMDGPU_DIM;
    if (amdgpu_is(enc->opcode, AMDGPU_NEEDS_MSAA) && amdgpu_get(enc, AMDGPU_DIM) < FIRST_MSAA_DIMENSION)
        return "dim must be one of the MSAA kinds";
    enc->culprit = AMDGPU_VADDR;
    return check_address(subtarget, enc);
}
