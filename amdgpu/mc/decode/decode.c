// Words to an instruction. A candidate opcode is right if the operands in its fields encode to the same
// words, so whatever is decoded also assembles.
#include "amdgpu/mc/internal.h"
#include "support/bytes.h"

// A hint has the width of an image's address in its low byte, then a bit for 16-bit operands that are written whole
// under true16, one for an image with `off` as its result, one for a signed literal that is written as unsigned, and
// then the variant, where an earlier one has the same words.
enum { HINT_WIDTH = 0xff, HINT_WHOLES = 0x100, HINT_NO_RESULT = 0x200, HINT_UNSIGNED = 0x400, HINT_VARIANT_SHIFT = 11 };

static bool has_earlier_twin(const amdgpu_subtarget *subtarget, const amdgpu_encoded *enc) {
    amdgpu_variant variant = amdgpu_form_of(enc->opcode)->variant;
    if ((variant != AMDGPU_SGPR_OFFSET && variant != AMDGPU_BOTH_OFFSETS) ||
        !amdgpu_has(subtarget, AMDGPU_NULL_REGISTER))
        return false;
    const amdgpu_operand *soffset = amdgpu_find_operand(enc->opcode, AMDGPU_SOFFSET);
    return amdgpu_unpack_register(amdgpu_get_operand(subtarget, enc, soffset).reg).number == AMDGPU_NULL ||
           (variant == AMDGPU_BOTH_OFFSETS && amdgpu_get(enc, AMDGPU_OFFSET) == 0);
}

uint32_t amdgpu_hint(const amdgpu_subtarget *subtarget, const amdgpu_encoded *enc) {
    if (enc->address_count)
        return amdgpu_unusual_address_width(enc) | (enc->has_no_result ? HINT_NO_RESULT : 0);
    if (enc->has_unsigned_literal)
        return HINT_UNSIGNED;
    if (enc->spelling == AMDGPU_WITH_WHOLES && amdgpu_has(subtarget, AMDGPU_TRUE16))
        return HINT_WHOLES;
    return has_earlier_twin(subtarget, enc) ? (uint32_t)amdgpu_form_of(enc->opcode)->variant << HINT_VARIANT_SHIFT : 0;
}

// The first opcode that is not before this encoding and number.
static const amdgpu_opcode *first_opcode(unsigned encoding, unsigned number) {
    uint32_t low = 1, high = amdgpu_opcode_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        unsigned found = amdgpu_form_of(&amdgpu_opcodes[middle])->encoding;
        if (found < encoding || (found == encoding && amdgpu_opcodes[middle].number < number))
            low = middle + 1;
        else
            high = middle;
    }
    return &amdgpu_opcodes[low];
}

static bool is_candidate(const amdgpu_opcode *opcode, unsigned encoding, unsigned number) {
    return opcode < amdgpu_opcodes + amdgpu_opcode_count && amdgpu_form_of(opcode)->encoding == encoding &&
           opcode->number == number;
}

typedef struct decoder {
    const amdgpu_subtarget *subtarget;
    uint32_t hint;
    size_t word_count;  // that the input has
    amdgpu_encoded raw; // those words, with the opcode that is being tried
    mc_inst *inst;
    amdgpu_encoded *again;
} decoder;

static mc_operand read_addresses(decoder *d) {
    amdgpu_register list[AMDGPU_MOST_ADDRESSES];
    unsigned count = amdgpu_get_addresses(d->subtarget, &d->raw, d->hint & HINT_WIDTH, list);
    for (unsigned i = 1; i < count; i++)
        amdgpu_append(d->inst, amdgpu_register_operand(list[i]));
    return amdgpu_register_operand(list[0]);
}

static bool read_operands(decoder *d, const amdgpu_opcode *half, mc_operand *value) {
    const amdgpu_operand *operand = amdgpu_operands_of(half), *end = operand + amdgpu_form_of(half)->operand_count;
    for (; operand < end; operand++, value++) {
        *value =
            operand->kind == AMDGPU_ADDRESSES ? read_addresses(d) : amdgpu_get_operand(d->subtarget, &d->raw, operand);
        if (operand->kind == AMDGPU_NUMBER &&
            !amdgpu_is_writable(d->subtarget, d->inst, operand->type, AMDGPU_NO_WORDS, value->integer))
            return false;
    }
    return true;
}

// Only what the list shows is taken from the words.
static int64_t read_bit_list(const decoder *d, const amdgpu_modifier *modifier) {
    int64_t listed = amdgpu_listed_bits(modifier) & modifier->most;
    if (modifier->field == AMDGPU_OP_SEL && amdgpu_is(d->raw.opcode, AMDGPU_ACCUMULATES))
        listed &= ~AMDGPU_ADDEND_MASK;
    return (amdgpu_get(&d->raw, modifier->field) & listed) | (modifier->initial & ~listed);
}

// From the last, since the name of a temporal hint depends on the scope that follows it.
static bool read_modifiers(decoder *d) {
    const amdgpu_form *form = amdgpu_form_of(amdgpu_last_half_of(d->inst));
    for (unsigned i = form->modifier_count; i-- > 0;) {
        const amdgpu_modifier *modifier = amdgpu_modifier_of(form, i);
        if (modifier->flags & AMDGPU_IS_FOR_TRUE16 && !amdgpu_shows_halves(d->subtarget, d->inst))
            continue;
        bool is_list = modifier->notation == AMDGPU_BIT_LIST;
        int64_t value = is_list ? read_bit_list(d, modifier) : amdgpu_get(&d->raw, modifier->field);
        if (value != modifier->initial)
            amdgpu_add_modifier(d->inst, modifier->field, value);
        if (!is_list &&
            (value < modifier->least || value > modifier->most || amdgpu_denies_required_flag(modifier, value) ||
             !amdgpu_is_writable(d->subtarget, d->inst, modifier->notation, modifier->words, value)))
            return false;
    }
    return true;
}

static mc_operand compressed_source(const amdgpu_encoded *raw, unsigned pair) {
    amdgpu_register reg = {(uint16_t)amdgpu_get(raw, AMDGPU_SRC0 + pair), 1, AMDGPU_WHOLE};
    return amdgpu_get(raw, AMDGPU_ENABLE) >> 2 * pair & 1 ? amdgpu_register_operand(reg)
                                                          : (mc_operand){.kind = MC_OPERAND_NONE};
}

static bool try_opcode(decoder *d) {
    const amdgpu_encoded *raw = &d->raw;
    mc_inst *inst = d->inst;
    amdgpu_start(inst, raw->opcode);
    mc_operand *second_half = inst->operands + inst->operand_count;
    if (raw->partner)
        amdgpu_add_partner(inst, raw->partner);
    if (!read_operands(d, raw->opcode, inst->operands) ||
        (raw->partner && !read_operands(d, raw->partner, second_half)) || !read_modifiers(d))
        return false;
    if (amdgpu_get(raw, AMDGPU_COMPR))
        amdgpu_compress_export(inst, compressed_source(raw, 0), compressed_source(raw, 1));
    if (amdgpu_encode_inst(d->subtarget, inst, d->again) || d->again->word_count > d->word_count)
        return false;
    return memcmp(d->again->words, raw->words, d->again->word_count * sizeof *raw->words) == 0;
}

static const amdgpu_opcode *find_partner(const amdgpu_encoded *raw, unsigned encoding) {
    unsigned number = (unsigned)amdgpu_get(raw, AMDGPU_OP_Y);
    for (const amdgpu_opcode *each = first_opcode(encoding, number); is_candidate(each, encoding, number); each++)
        if (amdgpu_form_of(each)->variant == AMDGPU_DUAL_Y)
            return each;
    return NULL;
}

static unsigned number_in(const amdgpu_encoded *raw, const amdgpu_encoding *encoding) {
    return amdgpu_extract(raw->words, &amdgpu_places[encoding->places[AMDGPU_OP]]);
}

static bool decode_as(decoder *d, unsigned encoding) {
    amdgpu_encoded *raw = &d->raw;
    unsigned number = number_in(raw, &amdgpu_encodings[encoding]), wanted = d->hint >> HINT_VARIANT_SHIFT;
    const uint32_t *after = &raw->words[amdgpu_encodings[encoding].word_count];
    raw->literal = after[0] | (after == raw->words + 1 ? (uint64_t)after[1] << 32 : 0);
    for (raw->opcode = first_opcode(encoding, number); is_candidate(raw->opcode, encoding, number); raw->opcode++) {
        amdgpu_variant variant = amdgpu_form_of(raw->opcode)->variant;
        raw->partner = variant == AMDGPU_DUAL_X ? find_partner(raw, encoding) : NULL;
        bool is_wanted = wanted ? variant == wanted : variant != AMDGPU_DUAL_Y;
        if (is_wanted && amdgpu_meets(d->subtarget, raw->opcode->properties) && try_opcode(d))
            return true;
    }
    return false;
}

static size_t load_words(slice bytes, amdgpu_encoded *raw) {
    size_t count = MIN(bytes.size / AMDGPU_WORD_SIZE, AMDGPU_MOST_WORDS);
    for (size_t i = 0; i < count; i++)
        raw->words[i] = bytes_load_32(bytes.data + AMDGPU_WORD_SIZE * i);
    return count;
}

static bool starts_like(const amdgpu_encoded *raw, const amdgpu_encoding *encoding) {
    return (raw->words[0] & encoding->mask) == encoding->match;
}

bool amdgpu_decode(const amdgpu_subtarget *subtarget, slice bytes, uint32_t hint, mc_inst *inst, amdgpu_encoded *enc) {
    decoder d = {subtarget, hint, .inst = inst, .again = enc};
    d.raw.spelling = hint & HINT_WHOLES ? AMDGPU_WITH_WHOLES : 0;
    d.raw.has_no_result = hint & HINT_NO_RESULT;
    d.raw.has_unsigned_literal = hint & HINT_UNSIGNED;
    d.word_count = load_words(bytes, &d.raw);
    inst->where = NULL;
    // The longest first, since the scaled MFMA starts with what could be an instruction of its own.
    const uint16_t *firsts = &amdgpu_first_encodings[subtarget->generation];
    for (unsigned i = firsts[1]; i-- > firsts[0];)
        if (starts_like(&d.raw, &amdgpu_encodings[i]) && decode_as(&d, i))
            return true;
    return false;
}

// ---- The size of what doesn't decode ----

// Encodings nest: SOP1 takes opcodes of SOP2, and DPP a source of VOP2. The one that fixes the most bits is meant.
static const amdgpu_encoding *closest_encoding(const amdgpu_subtarget *subtarget, const amdgpu_encoded *raw) {
    enum { FORMAT_SHIFT = 24 };
    const amdgpu_encoding *closest = NULL;
    const uint16_t *firsts = &amdgpu_first_encodings[subtarget->generation];
    for (const amdgpu_encoding *each = &amdgpu_encodings[firsts[0]]; each < &amdgpu_encodings[firsts[1]]; each++) {
        // The longest encodings are two instructions of one format, of which the first may also stand alone.
        bool lacks_second =
            each->word_count == AMDGPU_MOST_FIXED_WORDS && (raw->words[0] ^ raw->words[2]) >> FORMAT_SHIFT;
        if (!starts_like(raw, each) || lacks_second)
            continue;
        int gain = closest ? __builtin_popcount(each->mask) - __builtin_popcount(closest->mask) : 1;
        if (gain > 0 || (gain == 0 && each->word_count < closest->word_count))
            closest = each;
    }
    return closest;
}

// The words of a constant that the opcode always has.
static unsigned constant_words(const amdgpu_encoded *raw, const amdgpu_encoding *encoding) {
    unsigned index = (unsigned)(encoding - amdgpu_encodings), number = number_in(raw, encoding);
    const amdgpu_opcode *opcode = first_opcode(index, number);
    if (!is_candidate(opcode, index, number))
        return 0;
    const amdgpu_opcode *partner = NULL;
    if (encoding->places[AMDGPU_OP_Y])
        partner = find_partner(&(amdgpu_encoded){opcode, .words = {raw->words[0], raw->words[1]}}, index);
    const amdgpu_operand *constant = amdgpu_find_operand(opcode, AMDGPU_LITERAL);
    return constant ? constant->width : partner && amdgpu_find_operand(partner, AMDGPU_LITERAL);
}

// The words that a source's code calls for: the literal, or DPP's word after a long encoding.
static unsigned source_words(const amdgpu_subtarget *subtarget, const amdgpu_encoded *raw,
                             const amdgpu_encoding *encoding) {
    static const uint8_t sources[] = {AMDGPU_SRC0, AMDGPU_SRC1, AMDGPU_SRC2, AMDGPU_SRC0_Y};
    enum { DPP8 = 0xe9, DPP8_WITH_FI = 0xea, DPP = 0xfa };
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        const amdgpu_place *place = &amdgpu_places[encoding->places[sources[i]]];
        uint32_t code = amdgpu_extract(raw->words, place) | place->implied;
        bool is_dpp = code == DPP8 || code == DPP8_WITH_FI || code == DPP;
        if (code == AMDGPU_CODE_LITERAL || (is_dpp && sources[i] == AMDGPU_SRC0 && encoding->places[AMDGPU_NEG]))
            return 1;
        if (code == AMDGPU_CODE_WIDE_LITERAL && encoding->word_count == 1 &&
            amdgpu_has(subtarget, AMDGPU_WIDE_LITERALS))
            return 2;
    }
    return 0;
}

size_t amdgpu_instruction_size(const amdgpu_subtarget *subtarget, slice bytes) {
    amdgpu_encoded raw = {0};
    load_words(bytes, &raw);
    const amdgpu_encoding *encoding = closest_encoding(subtarget, &raw);
    size_t words = 1;
    if (encoding)
        words = encoding->word_count + amdgpu_extract(raw.words, &amdgpu_places[encoding->places[AMDGPU_NSA]]) +
                MAX(constant_words(&raw, encoding), source_words(subtarget, &raw, encoding));
    return MIN(words, MAX(bytes.size / AMDGPU_WORD_SIZE, 1)) * AMDGPU_WORD_SIZE;
}
