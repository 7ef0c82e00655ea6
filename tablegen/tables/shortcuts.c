// The checker's shortcut: for each operand, the small integers that are valid everywhere and set off no rule.
#include "tablegen/tables/generator.h"

enum { FIRST_SMALL = -1, SMALL_COUNT = 128 };

static void add(tg_small_set *set, int64_t value) {
    set->words[(value - FIRST_SMALL) / 64] |= (uint64_t)1 << (value - FIRST_SMALL) % 64;
}

static bool has_free_choice(tg_generator *g, const tg_record *field, int64_t mode) {
    const tg_value *choices = tg_get_list(g, field, "Choices", TG_RECORD);
    int64_t value = mode & tg_get_int(g, field, "Mask");
    for (uint32_t i = 0; i < choices->count; i++) {
        const tg_record *choice = choices->items[i]->record;
        if (value >= tg_get_int(g, choice, "Value") && value <= tg_get_int(g, choice, "Last"))
            return tg_get_list(g, choice, "Requires", TG_RECORD)->count == 0;
    }
    return false;
}

static bool is_valid_everywhere(tg_generator *g, const tg_record *operand, int64_t value) {
    const tg_value *fields = tg_get_list(g, operand, "Fields", TG_RECORD);
    if (fields->count == 0)
        return value >= tg_get_int(g, operand, "Min") && value <= tg_get_int(g, operand, "Max") &&
               value % tg_get_int(g, operand, "Step") == 0;
    int64_t unclaimed = value;
    for (uint32_t i = 0; i < fields->count; i++) {
        if (!has_free_choice(g, fields->items[i]->record, value))
            return false;
        unclaimed &= ~tg_get_int(g, fields->items[i]->record, "Mask");
    }
    return unclaimed == 0;
}

tg_small_set tg_valid_small_integers(tg_generator *g, const tg_record *operand) {
    tg_memo *memo = &g->memos[operand->index];
    if (!memo->has_valid_integers && tg_get_int(g, operand, "TakesInteger"))
        for (int64_t value = FIRST_SMALL; value < FIRST_SMALL + SMALL_COUNT; value++)
            if (is_valid_everywhere(g, operand, value))
                add(&memo->valid_integers, value);
    memo->has_valid_integers = true;
    return memo->valid_integers;
}

static bool contains(const tg_value *integers, int64_t value) {
    for (uint32_t i = 0; i < integers->count; i++)
        if (integers->items[i]->integer == value)
            return true;
    return false;
}

static void add_matches(tg_generator *g, tg_small_set *set, const tg_record *condition) {
    const tg_value *values = tg_get_list(g, condition, "Values", TG_INT);
    int64_t mask = tg_get_int(g, condition, "Mask");
    bool is_negated = tg_get_int(g, condition, "Negated");
    for (int64_t value = FIRST_SMALL; value < FIRST_SMALL + SMALL_COUNT; value++)
        if (contains(values, value & mask) != is_negated)
            add(set, value);
}

static bool holds_for_zero(tg_generator *g, const tg_record *condition) {
    return contains(tg_get_list(g, condition, "Values", TG_INT), 0) != tg_get_int(g, condition, "Negated");
}

// A rule applies only if all its conditions hold, so watching one is enough. It had better be one that is rarely
// true, and most modes are 0.
static const tg_record *watched_condition(tg_generator *g, const tg_record *rule) {
    const tg_value *when = tg_get_list(g, rule, "When", TG_RECORD);
    if (when->count == 0)
        tg_reject(g, rule, "a rule needs a condition; without one, put its requirement in Requires");
    for (uint32_t i = 0; i < when->count; i++)
        if (!holds_for_zero(g, when->items[i]->record))
            return when->items[i]->record;
    return when->items[0]->record;
}

void tg_watch_rules(tg_generator *g, tg_instruction *instruction) {
    const tg_value *rules = tg_get_list(g, instruction->record, "Rules", TG_RECORD);
    for (uint32_t i = 0; i < rules->count; i++) {
        const tg_record *condition = watched_condition(g, rules->items[i]->record);
        uint32_t place = tg_find_operand(g, instruction, tg_get_string(g, condition, "Operand"), "a rule")->place;
        instruction->parts.items[place].is_watched = true;
        add_matches(g, &instruction->parts.items[place].triggers, condition);
    }
}
