// Following the grammar through an instruction, for the readers, the checker and the printers alike.
#include "spirv/operands.h"

const spirv_slot spirv_raw_rest[] = {{SPIRV_KIND_RAW, SPIRV_OPTIONAL}, {SPIRV_KIND_END, SPIRV_ONE}};

static bool is_required(const spirv_slot *slot) {
    return slot->kind != SPIRV_KIND_END && (slot->quantity == SPIRV_ONE || slot->quantity == SPIRV_ENDS_PAIR);
}

const spirv_slot *spirv_missing(const spirv_signature *signature) {
    const spirv_slot *slot = signature->next;
    for (unsigned depth = signature->depth; depth && !is_required(slot);)
        slot = signature->waiting[--depth];
    return is_required(slot) ? slot : NULL;
}

static bool push_parameters(spirv_signature *signature, unsigned kind, uint32_t value) {
    const spirv_entry *entry = spirv_find_value(kind, value);
    if (!entry || signature->depth == SPIRV_DEEPEST_LISTS)
        return false;
    signature->waiting[signature->depth++] = signature->next;
    signature->next = &spirv_slots[entry->slots];
    return true;
}

// The parameters of the lowest bit come first, so they are pushed last.
static bool push_mask_parameters(spirv_signature *signature, unsigned kind, uint32_t mask) {
    for (uint32_t bit; mask; mask ^= bit) {
        bit = 1u << (31 - __builtin_clz(mask));
        if (!push_parameters(signature, kind, bit))
            return false;
    }
    return true;
}

// An instruction inside another has no result of its own, and its operands are all that is left.
static bool open_inner_instruction(spirv_signature *signature, unsigned kind, uint32_t value) {
    const spirv_entry *entry = spirv_find_value(kind, value);
    if (entry)
        spirv_expect_only(signature, &spirv_slots[entry->slots + spirv_result_index(entry)]);
    return entry;
}

void spirv_follow(spirv_signature *signature, unsigned kind, uint32_t value) {
    bool is_known = true;
    switch (spirv_kinds[kind].category) {
    case SPIRV_CATEGORY_VALUE:
        is_known = !spirv_kinds[kind].has_parameters || push_parameters(signature, kind, value);
        break;
    case SPIRV_CATEGORY_MASK:
        is_known = !spirv_kinds[kind].has_parameters || push_mask_parameters(signature, kind, value);
        break;
    case SPIRV_CATEGORY_OPCODE:
    case SPIRV_CATEGORY_SET:
        is_known = open_inner_instruction(signature, kind, value);
        break;
    default:
        break;
    }
    if (!is_known)
        spirv_expect_only(signature, spirv_raw_rest);
}

unsigned spirv_set_of(const spirv_module *module, uint32_t id) {
    const spirv_definition *import = spirv_definition_of(module, id);
    return import && import->set ? import->set : SPIRV_KIND_UNKNOWN_SET;
}

// Numbers

static bool is_defined_before(const spirv_module *module, uint32_t id, uint32_t start) {
    const spirv_definition *definition = spirv_definition_of(module, id);
    return definition && definition->start < start;
}

spirv_number_type spirv_number_type_of(const spirv_module *module, uint32_t start, unsigned kind) {
    enum { WIDTH = 2, SIGNEDNESS = 3, FLOAT_WORDS = 3, INTEGER_WORDS = 4 };
    if (kind == SPIRV_KIND_FLOAT)
        return (spirv_number_type){.bits = 32, .is_float = true};
    uint32_t type = spirv_words_at(module, start)[1];
    if (kind == SPIRV_KIND_CASE)
        type = is_defined_before(module, type, start) ? spirv_type_of(module, type) : 0;
    if (!is_defined_before(module, type, start))
        return (spirv_number_type){0};

    const uint32_t *words = spirv_find(module, type, SpvOpTypeInt, INTEGER_WORDS);
    if (words && words[WIDTH] <= 64)
        return (spirv_number_type){.bits = (uint8_t)words[WIDTH], .is_signed = words[SIGNEDNESS]};
    // A further word names an encoding other than IEEE 754's.
    words = spirv_find(module, type, SpvOpTypeFloat, FLOAT_WORDS);
    if (words && spirv_word_count_of(words[0]) == FLOAT_WORDS &&
        (words[WIDTH] == 16 || words[WIDTH] == 32 || words[WIDTH] == 64))
        return (spirv_number_type){.bits = (uint8_t)words[WIDTH], .is_float = true};
    return (spirv_number_type){0};
}

// Cursors

static void measure_string(spirv_operand *string, uint32_t available) {
    size_t length = spirv_string_length(string->words, available);
    string->count = (uint32_t)(length / sizeof(uint32_t) + 1);
    if (string->count <= available && string->words[string->count - 1] >> length % sizeof(uint32_t) * 8)
        string->kind = SPIRV_KIND_RAW; // its padding is not zero
}

static void measure_number(const spirv_cursor *cursor, spirv_operand *number, uint32_t available) {
    number->type = spirv_number_type_of(cursor->module, cursor->start, number->kind);
    number->count = number->type.bits > 32 ? 2 : 1;
    if (number->count > available)
        return;
    uint64_t bits = spirv_number_bits(number);
    if (!number->type.bits || bits != spirv_extend(bits, number->type))
        number->kind = SPIRV_KIND_RAW;
}

bool spirv_take_operand(spirv_cursor *cursor, spirv_operand *operand) {
    const spirv_slot *slot = spirv_expected(&cursor->signature);
    uint32_t available = (uint32_t)(cursor->end - cursor->next);
    if (!slot)
        return false;
    *operand = (spirv_operand){.kind = slot->kind, .words = cursor->next, .count = 1};
    if (slot->kind == SPIRV_KIND_STRING)
        measure_string(operand, available);
    else if (slot->kind == SPIRV_KIND_FLOAT || slot->kind == SPIRV_KIND_NUMBER || slot->kind == SPIRV_KIND_CASE)
        measure_number(cursor, operand, available);
    else if (slot->kind == SPIRV_KIND_EXTENDED)
        operand->kind = spirv_set_of(cursor->module, cursor->next[-1]);
    if (operand->count > available)
        return false;

    if (operand->kind == SPIRV_KIND_RAW) {
        operand->count = available;
        spirv_close_signature(&cursor->signature);
    } else {
        spirv_advance(&cursor->signature);
        spirv_follow(&cursor->signature, operand->kind, operand->words[0]);
    }
    cursor->next += operand->count;
    return true;
}
