// Prints an instruction of MIR with made-up operands for each AMDGPU opcode, once for each of its lowerings:
//   GPU:FEATURES | a number for its list of steps | the instruction
// Its registers are all different, and its numbers random, so that two operands in the wrong order show.
#include <stdio.h>
#include <stdlib.h>

#include "amdgpu/lower/lower.h"
#include "amdgpu/lower/tables.h"
#include "amdgpu/mc/internal.h"
#include "tests/amdgpu/mc/targets.h"
#include "tests/common/check.h"

enum { MOST_STEPS = 32, WITH_NEG = 1, WITH_SEXT = 16, WITH_OP_SEL_HI = 8, DPP8_WITHOUT_FI = 0xE9, DIMENSIONS = 8 };

typedef struct maker {
    amdgpu_subtarget subtarget;
    uint64_t *seed;
    const char *name;
    const mir_opcode *pseudo;
    const amdgpu_step *steps;
    amdgpu_encoded enc;        // the fields that decide the widths of operands
    unsigned vectors, scalars; // the registers that are taken
    unsigned address_count, addresses_taken;
    amdgpu_register addresses[AMDGPU_MOST_ADDRESSES];
    const char *operands[MOST_STEPS];
} maker;

static bool says(const maker *m, const char *part) {
    return strstr(m->name, part);
}

// The number after the last "_V" in the name, or after the one before it.
static unsigned dwords_in_name(const maker *m, bool is_last) {
    const char *found[2] = {NULL, NULL};
    for (const char *p = m->name; (p = strstr(p, "_V")); p++) {
        found[0] = found[1];
        found[1] = p;
    }
    return found[is_last] ? (unsigned)strtoul(found[is_last] + strlen("_V"), NULL, 10) : 0;
}

static unsigned count_steps(const maker *m, amdgpu_action action, amdgpu_field field) {
    unsigned count = 0;
    for (const amdgpu_step *step = m->steps; step->action != AMDGPU_STEP_END; step++)
        count += step->action == action && step->field == field;
    return count;
}

// Looks for a dimension that gives the address its size. False if there is none.
static bool shape_address(maker *m) {
    unsigned wanted = dwords_in_name(m, true), count = 1 + count_steps(m, AMDGPU_STEP_ADDRESS, AMDGPU_NO_FIELD);
    amdgpu_put(&m->enc, AMDGPU_NSA, count > 1);
    for (unsigned i = 0; i < 2 * DIMENSIONS; i++) {
        amdgpu_put(&m->enc, AMDGPU_DIM, DIMENSIONS - 1 - i % DIMENSIONS);
        amdgpu_put(&m->enc, AMDGPU_A16, wanted ? i / DIMENSIONS : says(m, "_a16"));
        bool has_dimension = amdgpu_field_mask(m->enc.opcode, AMDGPU_DIM);
        m->address_count = amdgpu_get_addresses(&m->subtarget, &m->enc, has_dimension ? 0 : wanted, m->addresses);
        unsigned dwords = 0;
        for (unsigned k = 0; k < m->address_count; k++)
            dwords += m->addresses[k].dwords;
        if (m->address_count == count && (!wanted || dwords == wanted))
            return true;
    }
    return false;
}

static bool shape_data(maker *m) {
    unsigned wanted = dwords_in_name(m, false);
    if (amdgpu_is(m->enc.opcode, AMDGPU_IS_RAY))
        return true;
    for (unsigned i = 0; i < 16; i++) {
        unsigned channels = amdgpu_is(m->enc.opcode, AMDGPU_IS_GATHER) ? 1 : 1 + i % 4;
        amdgpu_put(&m->enc, AMDGPU_DMASK, (1 << channels) - 1);
        amdgpu_put(&m->enc, AMDGPU_TFE, i / 4 % 2);
        amdgpu_put(&m->enc, AMDGPU_D16, i / 8 && amdgpu_find_modifier(m->enc.opcode, AMDGPU_D16));
        if (!wanted || amdgpu_image_data_width(&m->subtarget, &m->enc) == wanted)
            return true;
    }
    return false;
}

// What the opcode's name settles. False if no instruction has the sizes that it names.
static bool shape(maker *m) {
    for (const amdgpu_step *step = m->steps; step->action != AMDGPU_STEP_END; step++)
        if (step->action == AMDGPU_STEP_PRESET)
            amdgpu_put(&m->enc, step->field, step->value);
    if (!count_steps(m, AMDGPU_STEP_OPERAND, AMDGPU_SADDR) && amdgpu_find_operand(m->enc.opcode, AMDGPU_SADDR))
        amdgpu_set_operand(&m->subtarget, &m->enc, amdgpu_find_operand(m->enc.opcode, AMDGPU_SADDR), &(mc_operand){0});
    const char *formats = strstr(m->name, "F8F6F4_f");
    for (unsigned i = 0; formats && i < 2; i++)
        amdgpu_put(&m->enc, i ? AMDGPU_BLGP : AMDGPU_CBSZ, '8' - formats[strlen("F8F6F4_f") + strlen("8_f") * i]);
    return amdgpu_form_of(m->enc.opcode)->format != AMDGPU_MIMG || (shape_address(m) && shape_data(m));
}

static const char *spell(amdgpu_register reg) {
    static heap memory;
    static buffer text = {.heap = &memory};
    text.size = 0;
    amdgpu_mir_target.allocated->print_register(&text, amdgpu_pack_register(reg));
    return text_format("$%.*s", (int)text.size, text.data);
}

static const char *new_register(maker *m, unsigned first, unsigned dwords, amdgpu_half half) {
    unsigned *taken = first == AMDGPU_FIRST_SGPR ? &m->scalars : &m->vectors;
    unsigned number = (unsigned)number_align_up(*taken, dwords > 2 ? 4 : dwords);
    *taken = number + dwords;
    return spell((amdgpu_register){(uint16_t)(first + number), (uint8_t)dwords, half});
}

static const char *made_up_value(maker *m, const amdgpu_step *step) {
    unsigned own = amdgpu_form_of(m->enc.opcode)->operand_count;
    const amdgpu_operand *operand = step->index < own ? &amdgpu_operands_of(m->enc.opcode)[step->index]
                                                      : &amdgpu_operands_of(m->enc.partner)[step->index - own];
    uint32_t accepts = operand->accepts;
    if (operand->kind == AMDGPU_ADDRESSES)
        return new_register(m, AMDGPU_FIRST_VGPR, m->addresses[m->addresses_taken++].dwords, AMDGPU_WHOLE);
    if (operand->kind == AMDGPU_VCC)
        return "$vcc";
    if (operand->kind != AMDGPU_VALUE && amdgpu_form_of(m->enc.opcode)->variant == AMDGPU_LONG_OFFSET)
        return "4096";
    if (operand->kind != AMDGPU_VALUE)
        return operand->kind == AMDGPU_BRANCH ? "%bb.1" : operand->field == AMDGPU_OFFSET ? "16" : "1";
    if (accepts & (AMDGPU_TAKES_ONLY_M0 | AMDGPU_TAKES_ONLY_NULL) || operand->field == AMDGPU_LITERAL)
        return accepts & AMDGPU_TAKES_ONLY_NULL ? "$sgpr_null" : accepts & AMDGPU_TAKES_ONLY_M0 ? "3" : "1234";
    unsigned dwords = amdgpu_expected_width(&m->subtarget, &m->enc, operand);
    dwords = step->action == AMDGPU_STEP_FIRST_DWORD && amdgpu_has(&m->subtarget, AMDGPU_CDNA2) ? 2 : MAX(dwords, 1);
    if (!(accepts & (AMDGPU_TAKES_VGPR | AMDGPU_TAKES_AGPR)))
        return new_register(m, AMDGPU_FIRST_SGPR, dwords, AMDGPU_WHOLE);
    bool is_sum = says(m, "V_MFMA") && !says(m, "_vgprcd") && step->field != AMDGPU_SRC0 && step->field != AMDGPU_SRC1;
    bool is_agpr = accepts & AMDGPU_TAKES_AGPR && (!(accepts & AMDGPU_TAKES_VGPR) || is_sum || says(m, "_agpr"));
    if (step->field == AMDGPU_SRC2 &&
        (says(m, "_mac") || (says(m, "V_WMMA") && says(m, "_twoaddr") && !says(m, "BF16F32"))))
        return m->operands[0];
    amdgpu_half half = step->action == AMDGPU_STEP_HIGH_HALF ? AMDGPU_HIGH_HALF : AMDGPU_LOW_HALF;
    bool is_half = says(m, "_t16") && (accepts & AMDGPU_TAKES_HALF || step->action != AMDGPU_STEP_OPERAND);
    if (m->enc.partner && step->index >= own) // in another bank than the first half's
        m->vectors = (unsigned)number_align_up(m->vectors, 4) + 1;
    else if (m->enc.partner)
        m->vectors = (unsigned)number_align_up(m->vectors, 4);
    return new_register(m, is_agpr ? AMDGPU_FIRST_AGPR : AMDGPU_FIRST_VGPR, dwords, is_half ? half : AMDGPU_WHOLE);
}

static int64_t made_up_field(maker *m, amdgpu_field field) {
    static const uint8_t settled[] = {AMDGPU_DIM, AMDGPU_A16, AMDGPU_DMASK, AMDGPU_TFE,
                                      AMDGPU_LWE, AMDGPU_D16, AMDGPU_COMPR};
    const amdgpu_modifier *modifier = amdgpu_find_modifier(m->enc.opcode, field);
    if (!modifier || !amdgpu_field_mask(m->enc.opcode, field) || memchr(settled, (int)field, sizeof settled) ||
        says(m, "F8F6F4"))
        return field == AMDGPU_ENABLE ? 15 : amdgpu_get(&m->enc, field);
    if (field == AMDGPU_DPP_CTRL)
        return amdgpu_has(&m->subtarget, AMDGPU_WIDE_DPP) ? 0x151 : 0x1b;
    return field == AMDGPU_DST_UNUSED ? 1 : random_below(m->seed, (uint32_t)MIN(modifier->most, 100) + 1);
}

static int64_t made_up_modifiers(maker *m, const amdgpu_step *step) {
    const amdgpu_operand *source = amdgpu_find_operand(m->enc.opcode, AMDGPU_SRC0 + step->index);
    uint32_t accepts = source && random_below(m->seed, 2) ? source->accepts : 0;
    return (accepts & AMDGPU_TAKES_NEG ? WITH_NEG : 0) | (accepts & AMDGPU_TAKES_SEXT ? WITH_SEXT : 0) |
           (step->field == AMDGPU_OP_SEL_HI ? WITH_OP_SEL_HI : 0);
}

// The lowest bit makes an atomic return.
static int64_t made_up_policy(const maker *m) {
    const amdgpu_opcode *opcode = m->enc.opcode;
    if (amdgpu_is(opcode, AMDGPU_IS_ATOMIC))
        return m->pseudo->result_count > 0;
    return amdgpu_find_modifier(opcode, AMDGPU_GLC) || amdgpu_find_modifier(opcode, AMDGPU_TH);
}

static const char *made_up_operand(maker *m, unsigned index) {
    const amdgpu_step *step = &m->steps[index];
    const mir_operand_type *type = mir_operand_type_of(&amdgpu_mir_tables, m->pseudo, index);
    switch (step->action) {
    case AMDGPU_STEP_ADDRESS:
        return new_register(m, AMDGPU_FIRST_VGPR, m->addresses[m->addresses_taken++].dwords, AMDGPU_WHOLE);
    case AMDGPU_STEP_MODIFIERS:
        return text_format("%d", (int)made_up_modifiers(m, step));
    case AMDGPU_STEP_FIELD:
    case AMDGPU_STEP_FLAG:
        return text_format("%d", (int)made_up_field(m, step->field));
    case AMDGPU_STEP_POLICY:
        return text_format("%d", (int)made_up_policy(m));
    case AMDGPU_STEP_ATTRIBUTE:
    case AMDGPU_STEP_CHANNEL:
        return step->action == AMDGPU_STEP_CHANNEL ? "2" : "5";
    case AMDGPU_STEP_DPP8_MODE:
        return text_format("%d", DPP8_WITHOUT_FI);
    case AMDGPU_STEP_CALLEE:
    case AMDGPU_STEP_UNUSED:
        return !type->classes ? "0" : m->operands[type->tie ? type->tie - 1 : 0];
    default:
        return made_up_value(m, step);
    }
}

// llc refuses an instruction that lacks one of its implicit registers, and so checks the description's.
static const char *implicit_operands(const maker *m) {
    static const struct {
        uint8_t trait;
        char text[24];
    } implicits[] = {{AMDGPU_READS_SCC, "implicit $scc"},       {AMDGPU_WRITES_SCC, "implicit-def $scc"},
                     {AMDGPU_READS_VCC, "implicit $vcc"},       {AMDGPU_READS_M0, "implicit $m0"},
                     {AMDGPU_WRITES_M0, "implicit-def $m0"},    {AMDGPU_READS_EXEC, "implicit $exec"},
                     {AMDGPU_WRITES_EXEC, "implicit-def $exec"}};
    // MIR has m0 for what the opcode's name or an older generation makes read it.
    const char *text = "implicit $mode, implicit-def $mode, implicit $flat_scr";
    if (says(m, "DS_") || says(m, "_inreg") || says(m, "_ROW") || says(m, "_indirect") ||
        count_steps(m, AMDGPU_STEP_M0, AMDGPU_NO_FIELD))
        text = text_format("%s, implicit $m0", text);
    if (count_steps(m, AMDGPU_STEP_VCC, AMDGPU_NO_FIELD) || (says(m, "V_CMP") && says(m, "_sdwa")))
        text = text_format("%s, implicit-def $vcc", text);
    if (says(m, "ASYNC") || says(m, "TENSOR"))
        text = text_format(
            "%s, implicit $asynccnt, implicit-def $asynccnt, implicit $tensorcnt, implicit-def $tensorcnt", text);
    for (size_t i = 0; i < COUNT_OF(implicits); i++)
        if (amdgpu_is(m->enc.opcode, implicits[i].trait) ||
            (m->enc.partner && amdgpu_is(m->enc.partner, implicits[i].trait)))
            text = text_format("%s, %s", text, implicits[i].text);
    return text;
}

static void print_instruction(maker *m, const char *target) {
    printf("%s | %td | ", target, m->steps - amdgpu_steps);
    for (unsigned i = 0; i <= m->pseudo->operand_count; i++) {
        if (i == m->pseudo->result_count)
            printf("%s%s ", i ? " = " : "", m->name);
        m->operands[i] = i < m->pseudo->operand_count ? made_up_operand(m, i) : implicit_operands(m);
        printf("%s%s", i && i != m->pseudo->result_count ? ", " : "", m->operands[i]);
    }
    const char *access = says(m, "ATOMIC") ? "load store" : says(m, "STORE") ? "store" : "load";
    if (says(m, "IMAGE_") && !says(m, "_GET_"))
        printf(" :: (%s (s32))", access);
    printf("\n");
}

static bool takes_halves(const amdgpu_opcode *opcode) {
    uint32_t accepts = 0;
    for (unsigned i = 0; i < amdgpu_form_of(opcode)->operand_count; i++)
        accepts |= amdgpu_operands_of(opcode)[i].accepts;
    return accepts & AMDGPU_TAKES_HALF;
}

// The first target that has the opcode, and that holds 16-bit values as the pseudo does. Where halves could be named,
// llc wants the pseudo to say whether they are.
static const char *target_for(const char *name, unsigned opcode, amdgpu_subtarget *subtarget) {
    for (size_t i = 0; i < COUNT_OF(every_target); i++) {
        *subtarget = subtarget_of(every_target[i]);
        bool is_true16 = amdgpu_has(subtarget, AMDGPU_TRUE16);
        if (amdgpu_has_opcode(subtarget, opcode) && !strstr(name, is_true16 ? "_fake16" : "_t16"))
            return takes_halves(&amdgpu_opcodes[opcode]) && !strstr(name, "_fake16") && !strstr(name, "_t16")
                       ? NULL
                       : every_target[i];
    }
    return NULL;
}

int main(void) {
    uint64_t seed = 1;
    for (unsigned i = 0; i < amdgpu_mir_tables.opcode_count; i++) {
        amdgpu_lowering_range range = amdgpu_lowering_ranges[i];
        const char *name = text_format("%s", mir_opcode_name(&amdgpu_mir_tables, i));
        for (const amdgpu_lowering *each = &amdgpu_lowerings[range.first];
             each < &amdgpu_lowerings[range.first + range.count]; each++) {
            maker m = {
                .seed = &seed, name, &amdgpu_mir_tables.opcodes[i], &amdgpu_steps[each->first_step], .scalars = 4};
            const char *target = target_for(name, each->opcode, &m.subtarget);
            const amdgpu_opcode *opcode = &amdgpu_opcodes[each->opcode];
            amdgpu_begin(&m.enc, opcode, amdgpu_is_first_half(opcode) ? &amdgpu_opcodes[(++each)->opcode] : NULL);
            if (target && shape(&m))
                print_instruction(&m, target);
        }
    }
    return 0;
}
