// The operators that make and search strings.
#include <regex.h>

#include "tablegen/operators/operators.h"
#include "tablegen/print.h"

// The C library compiles a pattern by recursion.
enum { LONGEST_PATTERN = 2000, COST_OF_A_PATTERN = 100 * TG_ITEMS_IN_A_STEP };

static const tg_value *string_of_text(const tg_call *call) {
    tg_check_length(call->at, call->context->text.size);
    return tg_string(call->context, tg_keep_text(call->context), false);
}

const tg_value *tg_join_strings(tg_place at, const tg_value *const *strings, uint32_t count, slice separator) {
    buffer *text = tg_begin_text(at.context);
    bool is_code = false;
    for (uint32_t i = 0; i < count; i++) {
        if (i > 0)
            buffer_write(text, separator);
        buffer_write(text, strings[i]->text);
        tg_check_length(at, text->size);
        is_code |= strings[i]->is_code;
    }
    return tg_string(at.context, tg_keep_text(at.context), is_code);
}

static const tg_value *concatenate(const tg_call *call) {
    return tg_join_strings(call->at, call->values, call->count, SLICE(""));
}

static const tg_value *interleave(const tg_call *call) {
    const tg_value *list = call->values[0];
    const tg_value **strings = arena_alloc(&call->context->scratch, list->count * sizeof *strings);
    for (uint32_t i = 0; i < list->count; i++) {
        const tg_value *item = list->items[i];
        if (tg_is_missing(item))
            return tg_unknown_from(call->at, item);
        strings[i] = item->kind == TG_RECORD ? NULL : tg_to_string(call->context, item);
        if (!strings[i])
            tg_fail_not(tg_operand_place(call, 0), list, "a list of strings or integers");
    }
    return tg_join_strings(call->at, strings, list->count, call->values[1]->text);
}

// The first operand, from the position in operand `index` on.
static slice text_from(const tg_call *call, uint32_t index) {
    slice text = call->values[0]->text;
    uint64_t start = index < call->count ? (uint64_t)call->values[index]->integer : 0;
    if (start > text.size)
        tg_fail_not(tg_operand_place(call, index), call->values[index], "a position in the string");
    return slice_drop(text, start);
}

static const tg_value *substring(const tg_call *call) {
    slice text = text_from(call, 1);
    if (call->count > 2) {
        if (call->values[2]->integer < 0)
            tg_fail_not(tg_operand_place(call, 2), call->values[2], "a length that is not negative");
        text.size = MIN(text.size, (uint64_t)call->values[2]->integer);
    }
    return tg_string(call->context, text, call->values[0]->is_code);
}

static const tg_value *find(const tg_call *call) {
    const char *found = slice_find(text_from(call, 2), call->values[1]->text);
    return tg_int(call->context, found ? found - call->values[0]->text.data : -1);
}

static const tg_value *substitute(const tg_call *call) {
    const tg_value *target = call->values[0], *replacement = call->values[1], *subject = call->values[2];
    if (target->kind != TG_STRING || subject->kind != TG_STRING)
        return tg_are_equal(target, subject) ? replacement : subject;
    if (replacement->kind != TG_STRING)
        tg_fail_not(tg_operand_place(call, 1), replacement, "a string");
    if (target->text.size == 0)
        tg_fail_not(tg_operand_place(call, 0), target, "some text to replace");

    buffer *text = tg_begin_text(call->context);
    slice rest = subject->text;
    for (const char *found; (found = slice_find(rest, target->text));) {
        buffer_write(text, slice_between(rest.data, found));
        buffer_write(text, replacement->text);
        tg_check_length(call->at, text->size);
        rest = slice_between(found + target->text.size, slice_end(rest));
    }
    buffer_write(text, rest);
    return string_of_text(call);
}

enum { TO_LOWER, TO_UPPER };

static const tg_value *change_case(const tg_call *call) {
    slice original = call->values[0]->text;
    char first_letter = call->expr->op->variant == TO_UPPER ? 'A' : 'a';
    buffer *text = tg_begin_text(call->context);
    for (const char *p = original.data; p < slice_end(original); p++)
        buffer_char(text, ascii_is(*p, ASCII_LETTER) ? (char)(ascii_lower(*p) - 'a' + first_letter) : *p);
    return string_of_text(call);
}

bool tg_matches(const tg_call *call, uint32_t index, slice text) {
    arena *scratch = &call->context->scratch;
    const char *subject = arena_copy(scratch, text).data;
    if (call->values[index]->text.size > LONGEST_PATTERN)
        tg_fail(tg_operand_place(call, index), "a regular expression can be at most %d long", LONGEST_PATTERN);
    tg_charge(call->context, COST_OF_A_PATTERN + call->values[index]->text.size * text.size);
    regex_t pattern;
    if (regcomp(&pattern, arena_copy(scratch, call->values[index]->text).data, REG_EXTENDED | REG_NOSUB) != 0)
        tg_fail_not(tg_operand_place(call, index), call->values[index], "a regular expression");
    bool matches = regexec(&pattern, subject, 0, NULL, 0) == 0;
    regfree(&pattern);
    return matches;
}

static const tg_value *match(const tg_call *call) {
    return tg_bit(tg_matches(call, 1, call->values[0]->text));
}

static const tg_value *represent(const tg_call *call) {
    tg_print_in_full(tg_begin_text(call->context), call->values[0]);
    return string_of_text(call);
}

const tg_operator tg_string_operators[] = {
    {"strconcat", concatenate, 2, TG_ANY_NUMBER, .takes = {TG_STRING}},
    {"interleave", interleave, 2, 2, .takes = {TG_LIST, TG_STRING}},
    {"substr", substring, 2, 3, .takes = {TG_STRING, TG_INT}},
    {"find", find, 2, 3, .takes = {TG_STRING, TG_STRING, TG_INT}},
    {"subst", substitute, 3, 3, .takes = {TG_STRING | TG_RECORD, TG_STRING | TG_RECORD, TG_ANY_KNOWN}},
    {"tolower", change_case, 1, 1, .takes = {TG_STRING}, .variant = TO_LOWER},
    {"toupper", change_case, 1, 1, .takes = {TG_STRING}, .variant = TO_UPPER},
    {"match", match, 2, 2, .takes = {TG_STRING}},
    {"repr", represent, 1, 1, .takes = {TG_ANY_KNOWN}},
    {0},
};
