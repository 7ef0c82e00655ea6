// Every opcode, with random operands and modifiers, must come back the same from its words and from its text.
// So must any random words that decode.
#include "amdgpu/mc/internal.h"
#include "support/bytes.h"
#include "tests/amdgpu/mc/assembly.h"

enum { SEED = 20, MOST_TRIES = 4000, MUTANTS_PER_OPCODE = 2, FIRST_MSAA_DIMENSION = 6 };

typedef struct maker {
    amdgpu_subtarget subtarget;
    uint64_t seed;
    bool is_plain; // no modifier that can be left out, since llvm-mc refuses or drops a few rare ones
    mc_inst inst;
    mc_operand operands[AMDGPU_OPERAND_ROOM];
    amdgpu_encoded enc; // until the instruction is whole, the fields that decide the widths of its operands
} maker;

static bool one_in(maker *m, uint32_t count) {
    return random_below(&m->seed, count) == 0;
}

static bool is_adorned(maker *m) {
    return !m->is_plain && one_in(m, 3);
}

// Small values are the likeliest to be valid.
static int64_t random_up_to(maker *m, uint32_t most) {
    return random_below(&m->seed, (one_in(m, 2) ? MIN(most, 15) : most) + 1);
}

static bool put(maker *m, amdgpu_field field, int64_t value) {
    amdgpu_add_modifier(&m->inst, field, value);
    return amdgpu_put(&m->enc, field, value);
}

static bool put_modifiers(maker *m) {
    const amdgpu_form *form = amdgpu_form_of(m->enc.opcode);
    for (unsigned i = 0; i < form->modifier_count; i++) {
        const amdgpu_modifier *modifier = amdgpu_modifier_of(form, i);
        bool is_required = modifier->flags & AMDGPU_IS_REQUIRED || modifier->field == AMDGPU_DMASK;
        if (modifier->field == AMDGPU_OP_SEL || modifier->field == AMDGPU_COMPR || (!is_required && !is_adorned(m)))
            continue;
        int64_t value = modifier->notation == AMDGPU_FLAG ? 1 : random_up_to(m, (uint32_t)modifier->most);
        if (modifier->field == AMDGPU_DIM && m->is_plain && !amdgpu_is(m->enc.opcode, AMDGPU_NEEDS_MSAA))
            value %= FIRST_MSAA_DIMENSION;
        if (modifier->notation == AMDGPU_BIT_LIST) {
            int64_t listed = ((1 << MIN(modifier->count, 2)) - 1) & modifier->most;
            value = (value & listed) | (amdgpu_get(&m->enc, modifier->field) & ~listed);
        }
        if (!amdgpu_is_writable(&m->subtarget, &m->inst, modifier->notation, modifier->words, value) ||
            !put(m, modifier->field, value))
            return false;
    }
    if (form->variant == AMDGPU_RETURNING && m->is_plain)
        return put(m, m->subtarget.generation >= AMDGPU_GFX12 ? AMDGPU_TH : AMDGPU_GLC, 1);
    return true;
}

static mc_operand random_register(maker *m, const amdgpu_operand *operand, unsigned first, unsigned count) {
    unsigned dwords = amdgpu_expected_width(&m->subtarget, &m->enc, operand);
    if (operand->accepts & AMDGPU_TAKES_OFF && operand->width <= AMDGPU_MOST_DWORDS)
        dwords = one_in(m, 3) ? 0 : operand->width;
    unsigned number =
        first + random_below(&m->seed, count - dwords) / 4 * 4 + (dwords == 1 ? random_below(&m->seed, 4) : 0);
    bool has_halves = operand->accepts & AMDGPU_TAKES_HALF && amdgpu_has(&m->subtarget, AMDGPU_TRUE16);
    amdgpu_half half = !has_halves || first != AMDGPU_FIRST_VGPR ? AMDGPU_WHOLE
                       : one_in(m, 2)                            ? AMDGPU_LOW_HALF
                                                                 : AMDGPU_HIGH_HALF;
    return dwords ? amdgpu_register_operand((amdgpu_register){(uint16_t)number, (uint8_t)dwords, half})
                  : (mc_operand){.kind = MC_OPERAND_NONE};
}

static mc_operand random_value(maker *m, const amdgpu_operand *operand) {
    uint32_t accepts =
        operand->accepts & ~(m->is_plain && operand->accepts & AMDGPU_TAKES_VGPR ? AMDGPU_TAKES_AGPR : 0);
    unsigned only = accepts & AMDGPU_TAKES_ONLY_M0     ? AMDGPU_M0
                    : accepts & AMDGPU_TAKES_ONLY_NULL ? AMDGPU_NULL
                                                       : AMDGPU_VCC_LO;
    if (operand->kind == AMDGPU_VCC || only != AMDGPU_VCC_LO) {
        uint8_t dwords = (uint8_t)amdgpu_expected_width(&m->subtarget, &m->enc, operand);
        return amdgpu_register_operand((amdgpu_register){(uint16_t)only, dwords, AMDGPU_WHOLE});
    }
    if (operand->kind != AMDGPU_VALUE)
        return (mc_operand){MC_OPERAND_INTEGER,
                            .integer = random_up_to(m, amdgpu_place_of(&m->enc, operand->field)->mask / 2)};
    for (;;) {
        uint32_t choice = accepts & 1u << random_below(&m->seed, 5);
        if (choice == AMDGPU_TAKES_SGPR)
            return random_register(m, operand, AMDGPU_FIRST_SGPR, 96);
        if (choice == AMDGPU_TAKES_VGPR || choice == AMDGPU_TAKES_AGPR)
            return random_register(m, operand, choice == AMDGPU_TAKES_VGPR ? AMDGPU_FIRST_VGPR : AMDGPU_FIRST_AGPR,
                                   200);
        if (choice)
            return (mc_operand){MC_OPERAND_INTEGER,
                                .integer = choice == AMDGPU_TAKES_LITERAL ? 0x1234 : random_up_to(m, 80) - 16};
    }
}

static mc_operand random_addresses(maker *m) {
    amdgpu_register list[AMDGPU_MOST_ADDRESSES];
    amdgpu_encoded probe = m->enc;
    amdgpu_put(&probe, AMDGPU_NSA, one_in(m, 2));
    unsigned count = amdgpu_get_addresses(&m->subtarget, &probe, 0, list);
    for (unsigned i = 0; i < count; i++)
        list[i].number = (uint16_t)(AMDGPU_FIRST_VGPR + 2 * random_below(&m->seed, 100));
    for (unsigned i = 1; i < count; i++)
        amdgpu_append(&m->inst, amdgpu_register_operand(list[i]));
    return amdgpu_register_operand(list[0]);
}

// From the last, since a scalar address decides the width of the vector one.
static bool set_operands(maker *m, const amdgpu_opcode *opcode, mc_operand *values) {
    for (unsigned i = amdgpu_form_of(opcode)->operand_count; i-- > 0;) {
        const amdgpu_operand *operand = &amdgpu_operands_of(opcode)[i];
        if (operand->kind == AMDGPU_ADDRESSES) {
            values[i] = random_addresses(m);
            continue;
        }
        mc_operand value = random_value(m, operand);
        value.flags |=
            operand->kind == AMDGPU_VALUE && operand->accepts & AMDGPU_TAKES_NEG && is_adorned(m) ? AMDGPU_WITH_NEG : 0;
        value.flags |= operand->accepts & AMDGPU_TAKES_ABS && is_adorned(m) ? AMDGPU_WITH_ABS : 0;
        value.flags |= operand->accepts & AMDGPU_TAKES_SEXT && is_adorned(m) ? AMDGPU_WITH_SEXT : 0;
        values[i] = value;
        if ((operand->kind == AMDGPU_NUMBER &&
             !amdgpu_is_writable(&m->subtarget, &m->inst, operand->type, AMDGPU_NO_WORDS, value.integer)) ||
            (operand->field != AMDGPU_VDST_Y && amdgpu_set_operand(&m->subtarget, &m->enc, operand, &value)))
            return false;
    }
    return true;
}

static const amdgpu_opcode *move_beside(const amdgpu_opcode *half) {
    const amdgpu_opcode *move = amdgpu_opcodes;
    while (amdgpu_encoding_of(move) != amdgpu_encoding_of(half) ||
           amdgpu_is_first_half(move) == amdgpu_is_first_half(half) ||
           !slice_is(amdgpu_mnemonic(move), "v_dual_mov_b32"))
        move++;
    return move;
}

// Where no suffix tells two encodings apart and either would do, the text stands for only one of them.
static bool has_two_encodings(const maker *m, const amdgpu_encoded *enc) {
    if (amdgpu_form_of(enc->opcode)->variant == AMDGPU_E64 &&
        slice_starts(amdgpu_mnemonic(enc->opcode), "v_cvt_pk_f16_"))
        return amdgpu_form_of(enc->opcode)->format == AMDGPU_VOP1 &&
               amdgpu_get(enc, AMDGPU_SRC0) < AMDGPU_FIRST_VGPR + 128;
    if (!enc->partner || m->subtarget.generation != AMDGPU_GFX1250)
        return false;
    bool is_long = amdgpu_has_field(enc->opcode, AMDGPU_SRC2);
    return is_long ? (amdgpu_get(enc, AMDGPU_VDST) ^ amdgpu_get(enc, AMDGPU_VDST_Y)) & 1
                   : slice_is(amdgpu_mnemonic(enc->opcode), "v_dual_dot2acc_f32_bf16") && !enc->literal_words;
}

// A half of a dual instruction gets a move as its other half.
static void make_instance(maker *m, const amdgpu_opcode *opcode) {
    amdgpu_variant variant = amdgpu_form_of(opcode)->variant;
    const amdgpu_opcode *first = opcode, *second = NULL;
    if (variant == AMDGPU_DUAL_X)
        second = move_beside(opcode);
    if (variant == AMDGPU_DUAL_Y) {
        first = move_beside(opcode);
        second = opcode;
    }
    for (unsigned tries = 0; tries < MOST_TRIES; tries++) {
        m->inst.operands = m->operands;
        amdgpu_start(&m->inst, first);
        amdgpu_begin(&m->enc, first, second);
        mc_operand *second_half = m->operands + m->inst.operand_count;
        if (second)
            amdgpu_add_partner(&m->inst, second);
        if (put_modifiers(m) && set_operands(m, first, m->operands) &&
            (!second || set_operands(m, second, second_half)) &&
            !amdgpu_encode_inst(&m->subtarget, &m->inst, &m->enc) && !m->enc.objection &&
            !has_two_encodings(m, &m->enc))
            return;
    }
    fail_msg("no valid %.*s was found for %s", SLICE_ARG(amdgpu_mnemonic(opcode)), m->subtarget.gpu->name);
}

// Instructions as text, a line each, and as bytes.
typedef struct program {
    heap heap;
    buffer text, code, sizes;
} program;

static slice bytes_of(const amdgpu_encoded *enc, char bytes[4 * AMDGPU_MOST_WORDS]) {
    for (size_t i = 0; i < AMDGPU_MOST_WORDS; i++)
        bytes_store_32(bytes + 4 * i, enc->words[i]);
    return (slice){bytes, 4 * (size_t)enc->word_count};
}

static void add(program *p, const amdgpu_subtarget *subtarget, const mc_inst *inst, const amdgpu_encoded *enc) {
    char bytes[4 * AMDGPU_MOST_WORDS];
    amdgpu_print_instruction(subtarget, inst, SLICE(""), &p->text);
    buffer_char(&p->text, '\n');
    buffer_write(&p->code, bytes_of(enc, bytes));
    buffer_char(&p->sizes, (char)(4 * enc->word_count));
}

static void add_instance(program *p, maker *m, const amdgpu_opcode *opcode) {
    char bytes[4 * AMDGPU_MOST_WORDS];
    mc_operand room[AMDGPU_OPERAND_ROOM];
    mc_inst inst = {.operands = room};
    amdgpu_encoded decoded;
    make_instance(m, opcode);
    slice code = bytes_of(&m->enc, bytes);
    require(amdgpu_decode(&m->subtarget, code, amdgpu_hint(&m->subtarget, &m->enc), &inst, &decoded) &&
                decoded.word_count == m->enc.word_count && decoded.opcode->name == m->enc.opcode->name &&
                decoded.partner == m->enc.partner,
            "%.*s, %s, doesn't decode on %s", SLICE_ARG(amdgpu_mnemonic(opcode)), words_of(code),
            m->subtarget.gpu->name);
    assert_int_equal(amdgpu_instruction_size(&m->subtarget, (slice){bytes, sizeof bytes}), code.size);
    assert_false(amdgpu_decode(&m->subtarget, (slice){bytes, code.size - 4}, 0, &inst, &decoded) &&
                 decoded.word_count == m->enc.word_count);
    add(p, &m->subtarget, &m->inst, &m->enc);
}

static void add_mutant(program *p, maker *m) {
    char bytes[4 * AMDGPU_MOST_WORDS];
    mc_operand room[AMDGPU_OPERAND_ROOM];
    mc_inst inst = {.operands = room};
    amdgpu_encoded mutant = m->enc, decoded;
    for (unsigned flips = 1 + random_below(&m->seed, 3); flips > 0; flips--)
        mutant.words[random_below(&m->seed, mutant.word_count)] ^= 1u << random_below(&m->seed, 32);
    bytes_of(&mutant, bytes);
    if (amdgpu_decode(&m->subtarget, (slice){bytes, sizeof bytes}, 0, &inst, &decoded) && !decoded.objection &&
        !has_two_encodings(m, &decoded))
        add(p, &m->subtarget, &inst, &decoded);
}

static void compare(const program *p, slice code, const char *target) {
    slice lines = buffer_slice(&p->text);
    for (size_t i = 0, at = 0; i < p->sizes.size; at += (size_t)p->sizes.data[i++]) {
        slice line = slice_split(&lines, '\n'), wanted = {p->code.data + at, (size_t)p->sizes.data[i]};
        slice found = {code.data + at, MIN(wanted.size, code.size - at)};
        require(slice_equal(found, wanted), "for %s, '%.*s' gives %s, not %s", target, SLICE_ARG(line), words_of(found),
                words_of(wanted));
    }
    assert_int_equal(code.size, p->code.size);
}

static void check_with(slice (*assemble)(const char *target, const char *source), bool is_plain) {
    static program p = {.text.heap = &p.heap, .code.heap = &p.heap, .sizes.heap = &p.heap};
    bool *is_covered = test_keep(amdgpu_opcode_count);
    for (size_t t = 0; t < COUNT_OF(every_target); t++) {
        maker m = {.subtarget = subtarget_of(every_target[t]), .seed = SEED + t, .is_plain = is_plain};
        p.text.size = p.code.size = p.sizes.size = 0;
        for (uint32_t i = 1; i < amdgpu_opcode_count; i++) {
            const amdgpu_opcode *opcode = &amdgpu_opcodes[i];
            if (amdgpu_encoding_of(opcode)->generation != m.subtarget.generation ||
                !amdgpu_meets(&m.subtarget, opcode->properties))
                continue;
            is_covered[i] = true;
            add_instance(&p, &m, opcode);
            for (unsigned n = 0; !is_plain && n < MUTANTS_PER_OPCODE; n++)
                add_mutant(&p, &m);
        }
        *buffer_reserve(&p.text, 1) = '\0';
        compare(&p, assemble(every_target[t], p.text.data), every_target[t]);
    }
    for (uint32_t i = 1; i < amdgpu_opcode_count; i++)
        require(is_covered[i], "no target has this %.*s", SLICE_ARG(amdgpu_mnemonic(&amdgpu_opcodes[i])));
}

TEST(every_opcode_survives_encoding_decoding_printing_and_parsing) {
    check_with(code_of, false);
}

TEST(llvm_mc_gives_the_same_words) {
    check_with(llvm_code_of, true);
}

RUN_TESTS(cmocka_unit_test(every_opcode_survives_encoding_decoding_printing_and_parsing),
          cmocka_unit_test(llvm_mc_gives_the_same_words))
