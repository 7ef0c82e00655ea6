// Modifiers and numeric operands: the regular notations, and the way to the irregular ones.
#include "amdgpu/mc/syntax/text.h"
#include "support/text/suggest.h"

enum { MOST_LISTED_BITS = 4, DPP8_LANES = 8, DPP8_LANE_BITS = 3, LAST_DECIMAL_TRUTH_TABLE = 10 };
enum { NO_SCALING, TIMES_TWO, TIMES_FOUR, HALVED };

static const char output_modifiers[][6] = {[TIMES_TWO] = "mul:2", [TIMES_FOUR] = "mul:4", [HALVED] = "div:2"};

// ---- Pieces ----

bool amdgpu_accept_opening(mc_parser *parser, const char *name, char opener) {
    mc_skip_blanks(parser);
    const char *start = parser->p;
    if (amdgpu_accept_name(parser, name) && mc_accept(parser, opener))
        return true;
    parser->p = start;
    return false;
}

bool amdgpu_accept_word(const amdgpu_reader *r, amdgpu_word_set set, int64_t *value) {
    slice name = amdgpu_peek_name(r->parser);
    const amdgpu_word *word = amdgpu_find_word(r->subtarget, set, name);
    if (!word)
        return false;
    if (!amdgpu_has_word(r->subtarget, word))
        mc_fail(r->parser, name, "%s has no %.*s", r->subtarget->gpu->name, SLICE_ARG(name));
    r->parser->p = slice_end(name);
    *value = word->value;
    return true;
}

int64_t amdgpu_read_word(const amdgpu_reader *r, amdgpu_word_set set, const char *what) {
    int64_t value;
    if (amdgpu_accept_word(r, set, &value))
        return value;
    suggestion near = {.wanted = amdgpu_peek_name(r->parser)};
    slice example = {0};
    for (unsigned i = amdgpu_word_ranges[set].end; i-- > amdgpu_word_ranges[set].first;) {
        if (amdgpu_has_word(r->subtarget, &amdgpu_words[i])) {
            example = amdgpu_word_text(&amdgpu_words[i]);
            suggest_offer(&near, example);
        }
    }
    mc_fail(r->parser, mc_here(r->parser), "expected %s, such as %.*s%s", what, SLICE_ARG(example),
            suggest_text(&near, ""));
}

int64_t amdgpu_read_word_or_number(const amdgpu_reader *r, amdgpu_word_set set, const char *what, int64_t most) {
    int64_t value;
    if (amdgpu_accept_word(r, set, &value))
        return value;
    slice name = amdgpu_peek_name(r->parser);
    bool is_expression = !name.size || mc_find_symbol(r->parser->object, name) || *slice_end(name) == '(';
    return is_expression || set == AMDGPU_NO_WORDS ? mc_parse_in_range(r->parser, what, 0, most)
                                                   : amdgpu_read_word(r, set, what);
}

void amdgpu_write_hex(buffer *out, int64_t value) {
    buffer_string(out, value < 0 ? "-0x" : "0x");
    buffer_hex(out, value < 0 ? -(uint64_t)value : (uint64_t)value, 1, NUMBER_LOWER);
}

// ---- Lists of bits ----

static unsigned bit_of_item(const amdgpu_modifier *modifier, unsigned item) {
    return modifier->flags & AMDGPU_ENDS_WITH_RESULT && item + 1 == modifier->count ? AMDGPU_RESULT_BIT : item;
}

// The bits of OP_SEL that stand for operands which are written as that half.
static int64_t bits_of_halves(const mc_inst *inst, amdgpu_half half) {
    const amdgpu_operand *operands = amdgpu_operands_of(amdgpu_opcode_of(inst));
    int64_t bits = 0;
    for (unsigned i = 0; i < amdgpu_form_of(amdgpu_opcode_of(inst))->operand_count; i++)
        if (inst->operands[i].kind == MC_OPERAND_REGISTER && amdgpu_unpack_register(inst->operands[i].reg).half == half)
            bits |= 1 << amdgpu_source_bit(&operands[i]);
    return bits;
}

// Items that are left out are 0, and those past the operands mean nothing.
static int64_t read_bit_list(const amdgpu_reader *r, const amdgpu_modifier *modifier, slice name) {
    mc_parser *parser = r->parser;
    int64_t given = 0;
    mc_expect(parser, '[');
    for (unsigned item = 0; item == 0 || (item < MOST_LISTED_BITS && mc_accept(parser, ',')); item++) {
        int64_t bit = mc_parse_in_range(r->parser, "an item", 0, 1);
        if (item < modifier->count || modifier->flags & AMDGPU_IS_EXACT)
            given |= bit << bit_of_item(modifier, item);
    }
    mc_expect(parser, ']');
    if (given & ~modifier->most)
        mc_fail(parser, amdgpu_since(parser, name.data), "this instruction's %s doesn't apply to that operand",
                modifier->name);
    if (modifier->field == AMDGPU_OP_SEL && given &&
        (given & bits_of_halves(r->inst, AMDGPU_LOW_HALF) || ~given & bits_of_halves(r->inst, AMDGPU_HIGH_HALF)))
        mc_fail(parser, amdgpu_since(parser, name.data), "op_sel disagrees with the operands' .l and .h");
    if (modifier->field == AMDGPU_OP_SEL && amdgpu_is(amdgpu_opcode_of(r->inst), AMDGPU_ACCUMULATES))
        given &= ~AMDGPU_ADDEND_MASK;
    return (modifier->initial & ~amdgpu_listed_bits(modifier)) | given;
}

static void write_bit_list(const amdgpu_writer *w, const amdgpu_modifier *modifier, int64_t value) {
    buffer *out = w->out;
    if (modifier->field == AMDGPU_OP_SEL && amdgpu_is(amdgpu_opcode_of(w->inst), AMDGPU_ACCUMULATES) &&
        value >> AMDGPU_RESULT_BIT)
        value |= AMDGPU_ADDEND_MASK;
    for (unsigned item = 0; item < modifier->count; item++) {
        buffer_char(out, item ? ',' : '[');
        buffer_char(out, value >> bit_of_item(modifier, item) & 1 ? '1' : '0');
    }
    buffer_char(out, ']');
}

// ---- Modifiers ----

bool amdgpu_is_named(const amdgpu_modifier *modifier, slice name) {
    slice own = {modifier->name, modifier->name_size};
    switch (modifier->notation) {
    case AMDGPU_FLAG:
        return slice_equal(name, own) || (slice_starts(name, "no") && slice_equal(slice_drop(name, 2), own));
    case AMDGPU_OUTPUT_MODIFIER:
        return slice_is(name, "mul") || slice_is(name, "div");
    case AMDGPU_DPP_CONTROL:
        return amdgpu_is_dpp_control(name);
    default:
        return slice_equal(name, own);
    }
}

static int64_t read_output_modifier(const amdgpu_reader *r, slice name) {
    int64_t factor = mc_parse_absolute(r->parser);
    bool divides = slice_is(name, "div");
    if (factor != 1 && factor != 2 && (factor != 4 || divides))
        mc_fail(r->parser, amdgpu_since(r->parser, name.data), "a result can be scaled by mul:2, mul:4 or div:2");
    if (factor == 2)
        return divides ? HALVED : TIMES_TWO;
    return factor == 4 ? TIMES_FOUR : NO_SCALING;
}

int64_t amdgpu_read_modifier(const amdgpu_reader *r, const amdgpu_modifier *modifier, slice name) {
    if (modifier->notation == AMDGPU_FLAG)
        return name.size == modifier->name_size;
    if (modifier->notation == AMDGPU_DPP_CONTROL)
        return amdgpu_read_dpp_control(r, name);
    mc_expect(r->parser, ':');
    switch (modifier->notation) {
    case AMDGPU_BIT_LIST:
        return read_bit_list(r, modifier, name);
    case AMDGPU_WORD:
        return amdgpu_read_word_or_number(r, modifier->words, modifier->name, modifier->most);
    case AMDGPU_OUTPUT_MODIFIER:
        return read_output_modifier(r, name);
    case AMDGPU_BOUND_CONTROL: // until GFX11, bound_ctrl:0 too means that it is on
        return mc_parse_in_range(r->parser, modifier->name, 0, 1) || !amdgpu_has(r->subtarget, AMDGPU_PLAIN_BOUND_CTRL);
    case AMDGPU_DPP8_CONTROL:
        return amdgpu_read_lanes(r, DPP8_LANES, DPP8_LANE_BITS);
    case AMDGPU_SWIZZLE:
        return amdgpu_read_swizzle(r);
    case AMDGPU_BUFFER_FORMAT:
        return amdgpu_read_format(r);
    case AMDGPU_TEMPORAL_HINT:
        return amdgpu_read_hint(r);
    case AMDGPU_DIMENSION:
        return amdgpu_read_dimension(r);
    default:
        if (!r->is_checked && (modifier->field == AMDGPU_ROW_MASK || modifier->field == AMDGPU_BANK_MASK))
            return mc_parse_absolute(r->parser) & modifier->most; // as llvm-mc cuts them
        return mc_parse_in_range(r->parser, modifier->name, modifier->least, modifier->most);
    }
}

static void write_argument(const amdgpu_writer *w, const amdgpu_modifier *modifier, int64_t value) {
    switch (modifier->notation) {
    case AMDGPU_BIT_LIST:
        write_bit_list(w, modifier, value);
        break;
    case AMDGPU_WORD:
        buffer_write(w->out, amdgpu_word_for(w->subtarget, modifier->words, value));
        break;
    case AMDGPU_DPP8_CONTROL:
        amdgpu_write_lanes(w->out, value, DPP8_LANES, DPP8_LANE_BITS);
        break;
    case AMDGPU_SWIZZLE:
        amdgpu_write_swizzle(w, value);
        break;
    case AMDGPU_BUFFER_FORMAT:
        amdgpu_write_format(w, value);
        break;
    case AMDGPU_TEMPORAL_HINT:
        buffer_write(w->out, amdgpu_hint_name(w->subtarget, w->inst, value));
        break;
    case AMDGPU_DIMENSION:
        buffer_write(w->out, amdgpu_word_for(w->subtarget, AMDGPU_DIMENSIONS, value));
        break;
    default:
        amdgpu_write_number(w, modifier->notation, value);
    }
}

static bool is_as_initially(const amdgpu_modifier *modifier, int64_t value) {
    int64_t shown = modifier->notation == AMDGPU_BIT_LIST ? amdgpu_listed_bits(modifier) : -1;
    return !((value ^ modifier->initial) & shown);
}

void amdgpu_write_modifier(const amdgpu_writer *w, const amdgpu_modifier *modifier) {
    int64_t value = amdgpu_modifier_in(w->inst, modifier->field, modifier->initial);
    if (modifier->field == AMDGPU_OP_SEL)
        value |= bits_of_halves(w->inst, AMDGPU_HIGH_HALF);
    if (is_as_initially(modifier, value) && !(modifier->flags & (AMDGPU_IS_REQUIRED | AMDGPU_IS_ALWAYS_SHOWN)))
        return;
    buffer_char(w->out, ' ');
    if (modifier->notation == AMDGPU_OUTPUT_MODIFIER) {
        buffer_string(w->out, output_modifiers[value]);
    } else if (modifier->notation == AMDGPU_DPP_CONTROL) {
        amdgpu_write_dpp_control(w, value);
    } else {
        buffer_write(w->out, (slice){modifier->name, modifier->name_size});
        if (modifier->notation != AMDGPU_FLAG) {
            buffer_char(w->out, ':');
            write_argument(w, modifier, value);
        }
    }
}

// ---- Operands ----

int64_t amdgpu_read_number(const amdgpu_reader *r, amdgpu_notation notation) {
    switch (notation) {
    case AMDGPU_HWREG:
        return amdgpu_read_hwreg(r);
    case AMDGPU_MESSAGE:
        return amdgpu_read_message(r);
    case AMDGPU_WAIT_COUNTS:
    case AMDGPU_DEPENDENCY_COUNTS:
        return amdgpu_read_counters(r, notation);
    case AMDGPU_ALU_DELAY:
        return amdgpu_read_delay(r);
    case AMDGPU_INDEX_MODE:
        return amdgpu_read_index_mode(r);
    case AMDGPU_EXPORT_TARGET:
        return amdgpu_read_word(r, AMDGPU_EXPORT_TARGETS, "a target");
    case AMDGPU_PARAMETER:
        return amdgpu_read_word(r, AMDGPU_PARAMETERS, "a parameter");
    case AMDGPU_ATTRIBUTE:
        return amdgpu_read_channel(r);
    default:
        return mc_parse_absolute(r->parser);
    }
}

void amdgpu_write_number(const amdgpu_writer *w, amdgpu_notation notation, int64_t value) {
    switch (notation) {
    case AMDGPU_HWREG:
        amdgpu_write_hwreg(w, value);
        break;
    case AMDGPU_MESSAGE:
        amdgpu_write_message(w, value);
        break;
    case AMDGPU_WAIT_COUNTS:
    case AMDGPU_DEPENDENCY_COUNTS:
        amdgpu_write_counters(w, notation, value);
        break;
    case AMDGPU_ALU_DELAY:
        amdgpu_write_delay(w, value);
        break;
    case AMDGPU_INDEX_MODE:
        amdgpu_write_index_mode(w, value);
        break;
    case AMDGPU_EXPORT_TARGET:
        buffer_write(w->out, amdgpu_word_for(w->subtarget, AMDGPU_EXPORT_TARGETS, value));
        break;
    case AMDGPU_PARAMETER:
        buffer_write(w->out, amdgpu_word_for(w->subtarget, AMDGPU_PARAMETERS, value));
        break;
    case AMDGPU_ATTRIBUTE:
        amdgpu_write_channel(w->out, value);
        break;
    default:
        if (notation == AMDGPU_HEX || (notation == AMDGPU_SMALL_DECIMAL && value > AMDGPU_GREATEST_INLINE) ||
            (notation == AMDGPU_TRUTH_TABLE && value > LAST_DECIMAL_TRUTH_TABLE))
            amdgpu_write_hex(w->out, value);
        else
            buffer_signed(w->out, value);
    }
}

bool amdgpu_is_writable(const amdgpu_subtarget *subtarget, const mc_inst *inst, amdgpu_notation notation,
                        amdgpu_word_set words, int64_t value) {
    switch (notation) {
    case AMDGPU_WORD:
        return amdgpu_word_for(subtarget, words, value).size;
    case AMDGPU_DPP_CONTROL:
        return value <= AMDGPU_LAST_QUAD_PERM || amdgpu_word_for(subtarget, AMDGPU_DPP_CONTROLS, value).size;
    case AMDGPU_TEMPORAL_HINT:
        return value == 0 || amdgpu_hint_name(subtarget, inst, value).size;
    case AMDGPU_INDEX_MODE:
        return value <= AMDGPU_LAST_INDEX_MODE;
    case AMDGPU_EXPORT_TARGET:
        return amdgpu_word_for(subtarget, AMDGPU_EXPORT_TARGETS, value).size;
    case AMDGPU_PARAMETER:
        return amdgpu_word_for(subtarget, AMDGPU_PARAMETERS, value).size;
    case AMDGPU_ATTRIBUTE:
        return value / AMDGPU_CHANNELS <= AMDGPU_LAST_ATTRIBUTE;
    default:
        return true;
    }
}
