// A form as table rows: its encoding, its operands and modifiers, and the words that it starts from.
#include "tablegen/isa/writer.h"

// As in amdgpu/mc/tables.h.
enum { MOST_PIECES = 3, MOST_FIXED_WORDS = 4, MOST_OPERANDS = 8, MOST_MODIFIERS = 16, LONGEST_MODIFIER = 21 };

enum { WORD_BITS = 32 };

typedef struct piece {
    uint32_t position, width, shift;
    bool is_inverted;
} piece;

static piece read_piece(tg_isa *isa, const tg_record *record) {
    tg_generator *g = &isa->g;
    piece p = {tg_get_bounded(g, record, "Position", MOST_FIXED_WORDS * WORD_BITS - 1),
               tg_get_bounded(g, record, "Width", WORD_BITS - 1), tg_get_bounded(g, record, "Shift", WORD_BITS - 1),
               tg_get_int(g, record, "IsInverted")};
    if (p.position % WORD_BITS + p.width > WORD_BITS || p.shift + p.width > WORD_BITS)
        tg_reject(g, record, "a piece must lie within one word");
    return p;
}

static uint32_t low_mask(piece p) {
    return (1u << p.width) - 1;
}

static uint32_t stored_bits(tg_isa *isa, const tg_record *place) {
    uint32_t mask = 0;
    tg_for_each_record (record, isa, place, "Pieces") {
        piece p = read_piece(isa, record);
        mask |= low_mask(p) << p.shift;
    }
    return mask;
}

static uint32_t share_one(tg_isa *isa, tg_table *table, slice text) {
    tg_rows row = {0};
    vector_push(isa->g.arena, &row, text);
    return tg_share_rows(&isa->g, table, row);
}

static uint32_t share_place(tg_isa *isa, const tg_record *place) {
    tg_generator *g = &isa->g;
    tg_memo *memo = &g->memos[place->index];
    if (memo->has_row)
        return memo->row;
    tg_fit(g, place, tg_get_list(g, place, "Pieces", TG_RECORD)->count, MOST_PIECES, "pieces");
    const char *pieces = "";
    uint32_t stored = stored_bits(isa, place);
    tg_for_each_record (record, isa, place, "Pieces") {
        piece p = read_piece(isa, record);
        uint32_t mask = low_mask(p) << p.position % WORD_BITS, rotation = (p.position - p.shift) % WORD_BITS;
        pieces = arena_printf(g->arena, "%s{%#x, %#x, %u, %u}, ", pieces, mask, p.is_inverted ? mask : 0,
                              p.position / WORD_BITS, rotation)
                     .data;
    }
    uint32_t implied = tg_get_bounded(g, place, "Implied", UINT16_MAX);
    uint32_t sign = tg_get_int(g, place, "IsSigned") ? stored / 2 + 1 : 0;
    slice row = arena_printf(g->arena, "{{%s}, %#x, %#x, %#x}", *pieces ? pieces : "{0}", stored, implied, sign);
    memo->has_row = true;
    return memo->row = tg_fit(g, place, share_one(isa, &isa->places, row), UINT8_MAX, "places");
}

static const tg_value *fixed_words(tg_isa *isa, const tg_record *encoding) {
    const tg_value *fixed = tg_get_list(&isa->g, encoding, "Fixed", TG_INT);
    if (fixed->count == 0 || fixed->count > MOST_FIXED_WORDS)
        tg_reject(&isa->g, encoding, "an encoding has from 1 to %d words", MOST_FIXED_WORDS);
    return fixed;
}

static uint32_t share_encoding(tg_isa *isa, const tg_record *encoding) {
    tg_generator *g = &isa->g;
    tg_memo *memo = &g->memos[encoding->index];
    if (memo->has_row)
        return memo->row;
    const char *places = "";
    tg_for_each_record (place, isa, encoding, "Places")
        places =
            arena_printf(g->arena, "%s[%s] = %u, ", places, tg_isa_name(isa, place, "What"), share_place(isa, place))
                .data;
    const tg_value *fixed = fixed_words(isa, encoding);
    uint32_t mask = tg_get_bounded(g, encoding, "Mask", UINT32_MAX);
    slice row = arena_printf(g->arena, "{%u, %u, %#x, %#x, {%s}}",
                             tg_get_bounded(g, encoding, "Generation", isa->generation_count - 1), fixed->count, mask,
                             (uint32_t)fixed->items[0]->integer & mask, places);
    memo->has_row = true;
    return memo->row = tg_fit(g, encoding, share_one(isa, &isa->encodings, row), UINT16_MAX, "encodings");
}

static const tg_record *find_place(tg_isa *isa, const tg_record *encoding, slice field) {
    tg_for_each_record (place, isa, encoding, "Places")
        if (slice_equal(tg_get(&isa->g, place, "What", TG_RECORD)->record->name, field))
            return place;
    return NULL;
}

// The place of the field that `user` names, which the form's encoding must have.
static const tg_record *place_for(tg_isa *isa, const tg_record *form, slice field) {
    const tg_record *place = find_place(isa, tg_get(&isa->g, form, "Encodes", TG_RECORD)->record, field);
    if (!place)
        tg_reject(&isa->g, form, "the encoding has no field %.*s", DIAG_ARG(field));
    return place;
}

static slice field_of(tg_isa *isa, const tg_record *user) {
    return tg_get(&isa->g, user, "What", TG_RECORD)->record->name;
}

static void put(tg_isa *isa, const tg_record *form, const tg_record *user, const char *value_field, uint32_t *words) {
    uint32_t value = tg_get_bounded(&isa->g, user, value_field, UINT32_MAX);
    tg_for_each_record (record, isa, place_for(isa, form, field_of(isa, user)), "Pieces") {
        piece p = read_piece(isa, record);
        uint32_t *word = &words[p.position / WORD_BITS], at = p.position % WORD_BITS;
        *word = (*word & ~(low_mask(p) << at)) | ((p.is_inverted ? ~value : value) >> p.shift & low_mask(p)) << at;
    }
}

static const char *initial_words(tg_isa *isa, const tg_record *form, const tg_record *encoding) {
    uint32_t words[MOST_FIXED_WORDS] = {0};
    const tg_value *fixed = fixed_words(isa, encoding);
    for (uint32_t i = 0; i < fixed->count; i++)
        words[i] = (uint32_t)fixed->items[i]->integer;
    tg_for_each_record (preset, isa, form, "Presets")
        put(isa, form, preset, "Value", words);
    tg_for_each_record (modifier, isa, form, "Modifiers")
        put(isa, form, modifier, "Initial", words);
    return arena_printf(isa->g.arena, "{%#x, %#x, %#x, %#x}", words[0], words[1], words[2], words[3]).data;
}

static bool is_second_half(tg_isa *isa, const tg_record *form) {
    return strcmp(tg_isa_name(isa, form, "Version"), "AMDGPU_DUAL_Y") == 0;
}

// NULL for an encoding with only one opcode.
static const tg_record *place_of_number(tg_isa *isa, const tg_record *form, const tg_record *encoding) {
    return find_place(isa, encoding, is_second_half(isa, form) ? SLICE("OP_Y") : SLICE("OP"));
}

static tg_rows operand_rows(tg_isa *isa, const tg_record *form) {
    tg_generator *g = &isa->g;
    tg_rows rows = {0};
    uint32_t first_index = is_second_half(isa, form) ? MOST_OPERANDS / 2 : 0;
    tg_for_each_record (operand, isa, form, "Operands") {
        slice field = field_of(isa, operand);
        const char *kind = tg_isa_name(isa, operand, "Sort");
        bool is_encoded = !slice_is(field, "LITERAL") && strcmp(kind, "AMDGPU_VCC") != 0;
        uint32_t place = is_encoded ? share_place(isa, place_for(isa, form, field)) : 0;
        uint32_t index = first_index + rows.count;
        tg_fit(g, form, index + 1, MOST_OPERANDS, "operands");
        tg_add_row(g, &rows, "{%s, %s, %s, %u, %s, %u, %u}", kind, tg_isa_name(isa, operand, "What"),
                   tg_isa_name(isa, operand, "Means"), tg_get_bounded(g, operand, "Width", UINT8_MAX),
                   tg_isa_flags(isa, operand, "Accepts"), place, index);
    }
    return rows;
}

static uint32_t share_modifier(tg_isa *isa, const tg_record *modifier) {
    tg_generator *g = &isa->g;
    tg_memo *memo = &g->memos[modifier->index];
    if (memo->has_row)
        return memo->row;
    slice name = tg_get_string(g, modifier, "Name");
    slice row = arena_printf(g->arena, "{\"%.*s\", %u, %s, %s, %s, %u, %s, %d, %d, %d}", SLICE_ARG(name),
                             tg_fit(g, modifier, name.size, LONGEST_MODIFIER, "characters in a name"),
                             tg_isa_name(isa, modifier, "What"), tg_isa_name(isa, modifier, "Means"),
                             tg_isa_flags(isa, modifier, "Flags"), tg_get_bounded(g, modifier, "Count", UINT8_MAX),
                             tg_isa_name(isa, modifier, "Words"), (int)tg_get_int(g, modifier, "Least"),
                             (int)tg_get_int(g, modifier, "Most"), (int)tg_get_int(g, modifier, "Initial"));
    memo->has_row = true;
    return memo->row = tg_fit(g, modifier, share_one(isa, &isa->modifiers, row), UINT8_MAX, "modifiers");
}

static bool is_required(tg_isa *isa, const tg_record *modifier) {
    tg_for_each_record (flag, isa, modifier, "Flags")
        if (slice_is(flag->name, "IS_REQUIRED"))
            return true;
    return false;
}

// `*required` gets a bit for each that is.
static tg_rows modifier_rows(tg_isa *isa, const tg_record *form, uint32_t *required) {
    tg_rows rows = {0};
    tg_for_each_record (modifier, isa, form, "Modifiers") {
        tg_fit(&isa->g, form, rows.count + 1, MOST_MODIFIERS, "modifiers");
        *required |= (uint32_t)is_required(isa, modifier) << rows.count;
        tg_add_row(&isa->g, &rows, "%u", share_modifier(isa, modifier));
    }
    return rows;
}

static uint32_t share_form(tg_isa *isa, const tg_record *form, const tg_record *encoding) {
    tg_generator *g = &isa->g;
    uint32_t required = 0, encoding_row = share_encoding(isa, encoding);
    tg_rows operands = operand_rows(isa, form), modifiers = modifier_rows(isa, form, &required);
    uint32_t first_operand = tg_fit(g, form, tg_share_rows(g, &isa->operands, operands), UINT16_MAX, "operands");
    uint32_t first_modifier =
        tg_fit(g, form, tg_share_rows(g, &isa->modifier_lists, modifiers), UINT16_MAX, "modifiers");
    const tg_record *number = place_of_number(isa, form, encoding);
    slice row = arena_printf(
        g->arena, "{%s, %u, %u, %#x, %u, %u, %u, %s, %s, %u, %u}", initial_words(isa, form, encoding), first_operand,
        first_modifier, required, encoding_row, operands.count, modifiers.count, tg_isa_name(isa, form, "Family"),
        tg_isa_name(isa, form, "Version"), fixed_words(isa, encoding)->count, number ? share_place(isa, number) : 0);
    return tg_fit(g, form, share_one(isa, &isa->form_table, row), UINT16_MAX, "forms");
}

const tg_form *tg_isa_form(tg_isa *isa, const tg_record *form) {
    tg_generator *g = &isa->g;
    if (isa->forms[form->index])
        return isa->forms[form->index];
    const tg_record *encoding = tg_get(g, form, "Encodes", TG_RECORD)->record;
    const tg_record *number = place_of_number(isa, form, encoding);
    tg_form *known = isa->forms[form->index] = arena_new(g->arena, tg_form);
    known->row = share_form(isa, form, encoding);
    known->encoding_row = share_encoding(isa, encoding);
    known->generation = (uint32_t)tg_get_int(g, encoding, "Generation");
    known->base = tg_get_bounded(g, form, "Base", UINT16_MAX);
    known->last_number = number ? stored_bits(isa, number) : 0;
    known->properties = tg_isa_properties(isa, form);
    return known;
}
