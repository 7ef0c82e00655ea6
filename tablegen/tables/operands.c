// Operand types, and the fields and choices of modes. The MIR layer gets what checks a mode, and the MC layer what
// prints it.
#include "tablegen/tables/generator.h"

// The members that a mir_choice and an mc_choice have in common.
static const char *choice_values(tg_generator *g, const tg_record *choice) {
    const char *value = tg_c_int(g, tg_get_int(g, choice, "Value"));
    return arena_printf(g->arena, ".value = %s, .last = %s", value, tg_c_int(g, tg_get_int(g, choice, "Last"))).data;
}

static void add_checked_choice(tg_generator *g, tg_rows *rows, const tg_record *choice) {
    const char *name = tg_c_string(g, &g->strings, tg_get_string(g, choice, "Name"));
    uint32_t requirement = tg_requirement_of_record(g, choice);
    tg_add_row(g, rows, "{%s, .name = %s, .requirement = %u}", choice_values(g, choice), name, requirement);
}

static void add_printed_choice(tg_generator *g, tg_rows *rows, const tg_record *choice) {
    const char *text = tg_c_string(g, &g->text, tg_get_string(g, choice, "Text"));
    tg_add_row(g, rows, "{%s, .text = %s}", choice_values(g, choice), text);
}

// Puts the field's choices in `table`, and gives the members that a mir_field and an mc_field have in common.
static const char *field_members(tg_generator *g, const tg_record *field, tg_table_id table) {
    const tg_value *choices = tg_get_list(g, field, "Choices", TG_RECORD);
    tg_rows rows = {0};
    for (uint32_t i = 0; i < choices->count; i++)
        (table == TG_CHOICES ? add_checked_choice : add_printed_choice)(g, &rows, choices->items[i]->record);
    uint32_t first = tg_fit(g, field, tg_share_rows(g, &g->tables[table], rows), UINT16_MAX, "choices");
    uint32_t count = tg_fit(g, field, rows.count, UINT16_MAX, "choices in a field");
    const char *mask = tg_c_int(g, tg_get_int(g, field, "Mask"));
    return arena_printf(g->arena, ".mask = %s, .first_choice = %u, .choice_count = %u", mask, first, count).data;
}

uint32_t tg_printed_field(tg_generator *g, const tg_record *field) {
    tg_memo *memo = &g->memos[field->index];
    if (!memo->has_row) {
        tg_rows row = {0};
        tg_add_row(g, &row, "{%s}", field_members(g, field, TG_MC_CHOICES));
        memo->row = tg_fit(g, field, tg_share_rows(g, &g->tables[TG_MC_FIELDS], row), UINT16_MAX, "fields");
        memo->has_row = true;
    }
    return memo->row;
}

static tg_rows checked_fields(tg_generator *g, const tg_record *operand) {
    const tg_value *fields = tg_get_list(g, operand, "Fields", TG_RECORD);
    tg_rows rows = {0};
    for (uint32_t i = 0; i < fields->count; i++) {
        const tg_record *field = fields->items[i]->record;
        const char *name = tg_c_string(g, &g->strings, tg_get_string(g, field, "Name"));
        tg_add_row(g, &rows, "{%s, .name = %s}", field_members(g, field, TG_CHOICES), name);
    }
    return rows;
}

static uint32_t fitting_classes(tg_generator *g, const tg_value *widths) {
    uint32_t classes = 0;
    for (uint32_t n = 0; n < g->classes.count; n++)
        for (uint32_t i = 0; i < widths->count; i++)
            if (widths->items[i]->integer == tg_get_int(g, g->classes.items[n], "Width"))
                classes |= 1U << n;
    return classes;
}

static const char *operand_flags(tg_generator *g, const tg_record *operand) {
    const char *flags = tg_c_flag(g, "0", tg_get_list(g, operand, "Widths", TG_INT)->count, "MIR_TAKES_REGISTER");
    flags = tg_c_flag(g, flags, tg_get_int(g, operand, "TakesInteger"), "MIR_TAKES_INTEGER");
    flags = tg_c_flag(g, flags, tg_get_int(g, operand, "FloatBits"), "MIR_TAKES_FLOAT");
    flags = tg_c_flag(g, flags, tg_get_int(g, operand, "TakesSymbol"), "MIR_TAKES_SYMBOL");
    flags = tg_c_flag(g, flags, tg_get_int(g, operand, "TakesBlock"), "MIR_TAKES_BLOCK");
    flags = tg_c_flag(g, flags, tg_get_int(g, operand, "TakesNoRegister"), "MIR_TAKES_NO_REGISTER");
    return tg_c_flag(g, flags, tg_get_int(g, operand, "IsImageHandle"), "MIR_IS_IMAGE_HANDLE");
}

static uint32_t add_operand_type(tg_generator *g, const tg_part *part) {
    const tg_record *operand = part->type;
    const char *what = tg_c_string(g, &g->strings, tg_get_string(g, operand, "What"));
    uint32_t step = tg_get_bounded(g, operand, "Step", UINT32_MAX);
    if (step == 0)
        tg_reject(g, operand, "Step can't be 0");
    tg_rows fields = checked_fields(g, operand);
    uint32_t first_field = tg_fit(g, operand, tg_share_rows(g, &g->tables[TG_FIELDS], fields), UINT16_MAX, "fields");

    tg_small_set valid = tg_valid_small_integers(g, operand);
    tg_rows row = {0};
    tg_add_row(g, &row,
               "{.plain_integers = {%#llx, %#llx}, .min = %s, .max = %s, .what = %s, .step = %u, .classes = %#x, "
               ".first_field = %u, .field_count = %u, .float_bits = %u, .flags = %s}",
               (unsigned long long)(valid.words[0] & ~part->triggers.words[0]),
               (unsigned long long)(valid.words[1] & ~part->triggers.words[1]),
               tg_c_int(g, tg_get_int(g, operand, "Min")), tg_c_int(g, tg_get_int(g, operand, "Max")), what, step,
               fitting_classes(g, tg_get_list(g, operand, "Widths", TG_INT)), first_field,
               tg_fit(g, operand, fields.count, UINT8_MAX, "fields in a mode"),
               tg_get_bounded(g, operand, "FloatBits", UINT8_MAX),
               tg_c_flag(g, operand_flags(g, operand), part->is_watched, "MIR_IS_WATCHED"));
    return tg_fit(g, operand, tg_share_rows(g, &g->tables[TG_OPERAND_TYPES], row), UINT16_MAX, "different operands");
}

slice tg_operand_type(tg_generator *g, const tg_part *part) {
    tg_memo *memo = &g->memos[part->type->index];
    if (memo->operand_type.data && !part->is_watched)
        return memo->operand_type;
    slice row = arena_printf(g->arena, "%u", add_operand_type(g, part));
    if (!part->is_watched) // a watched part's type also depends on its instruction's rules
        memo->operand_type = row;
    return row;
}
