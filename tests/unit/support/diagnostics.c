// How a message is rendered: its place, the line, the caret, and the limit on their number.
#include "tests/unit/workbench.h"

static slice place_of(const char *text, const char *part) {
    return (slice){strstr(text, part), strlen(part)};
}

static const char *error_at(const char *text, const char *part) {
    workbench *w = workbench_for(text);
    diag_error(&w->diag, place_of(text, part), "bad");
    return w->messages;
}

TEST(the_caret_is_under_the_place) {
    assert_string_equal(error_at("one\ntwo words\nthree\n", "words"), "in:2:5: error: bad\ntwo words\n    ^~~~~\n");
    assert_string_equal(error_at("a\r\n\tb c\r\n", "c"), "in:2:4: error: bad\n\tb c\n\t  ^\n");
    assert_string_equal(error_at("no newline", "newline"), "in:1:4: error: bad\nno newline\n   ^~~~~~~\n");
    assert_string_equal(error_at("ab\ncd\n", "b\ncd"), "in:1:2: error: bad\nab\n ^\n");
}

TEST(the_column_counts_bytes_and_the_caret_characters) {
    assert_string_equal(error_at("é été\n", "été"), "in:1:4: error: bad\né été\n  ^~~\n");
}

TEST(control_characters_never_reach_the_terminal) {
    workbench *w = workbench_for("\x1B[2J x\n");
    diag_warning(&w->diag, w->source.text, "%s", "a\nb\x7F");
    assert_string_equal(w->messages, "in:1:1: warning: a?b?\n?[2J x\n^~~~~~\n");
    assert_int_equal(w->diag.errors, 0);
}

TEST(a_long_line_is_cut_around_the_place) {
    const char *shown = error_at(text_format("%s!%s\n", text_repeat("a", 5000), text_repeat("b", 5000)), "!");
    assert_string_equal(shown, text_format("in:1:5001: error: bad\n...%s!%s...\n%s^\n", text_repeat("a", 80),
                                           text_repeat("b", 79), text_repeat(" ", 83)));
}

TEST(places_may_come_in_any_order) {
    const char *text = "a\nb\n\n c\n";
    workbench *w = workbench_for(text);
    diag_note(&w->diag, place_of(text, "c"), "1");
    diag_note(&w->diag, place_of(text, "b"), "2");
    diag_note(&w->diag, DIAG_NOWHERE, "3");
    diag_note(&w->diag, slice_of(text_format("%s", text)), "4");
    assert_string_equal(w->messages, "in:4:2: note: 1\n c\n ^\nin:2:1: note: 2\nb\n^\nnote: 3\nnote: 4\n");
}

TEST(errors_past_the_limit_are_only_counted) {
    workbench *w = workbench_for("");
    w->diag.error_limit = 2;
    for (int i = 0; i < 5; i++)
        diag_error(&w->diag, DIAG_NOWHERE, "%d", i);
    assert_string_equal(w->messages, "error: 0\nerror: 1\nnote: there are more errors, which are not shown\n");
    assert_int_equal(w->diag.errors, 5);
}

RUN_TESTS(cmocka_unit_test(the_caret_is_under_the_place),
          cmocka_unit_test(the_column_counts_bytes_and_the_caret_characters),
          cmocka_unit_test(control_characters_never_reach_the_terminal),
          cmocka_unit_test(a_long_line_is_cut_around_the_place), cmocka_unit_test(places_may_come_in_any_order),
          cmocka_unit_test(errors_past_the_limit_are_only_counted))
