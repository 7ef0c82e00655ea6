// Slices, their hash, and suggestions for misspelt names.
#include <stdlib.h>

#include "support/table/hash.h"
#include "support/text/suggest.h"
#include "tests/unit/workbench.h"

TEST(finding_and_ordering) {
    slice text = SLICE("aabab");
    assert_ptr_equal(slice_find(text, SLICE("ab")), text.data + 1);
    assert_ptr_equal(slice_find(text, SLICE("bab")), text.data + 2);
    assert_ptr_equal(slice_find(text, SLICE("")), text.data);
    assert_null(slice_find((slice){text.data, 4}, SLICE("bab")));
    assert_true(slice_compare(SLICE("ab"), SLICE("abc")) < 0);
    assert_true(slice_compare(SLICE("\xFF"), SLICE("abc")) > 0);
    assert_int_equal(slice_compare((slice){0}, SLICE("")), 0);
    assert_true(slice_starts(text, "aab") && !slice_is(text, "aab"));
}

TEST(splitting_and_trimming) {
    static const char *const parts[] = {"a", "", " b"};
    slice list = SLICE("a,, b");
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        slice part = slice_split(&list, ',');
        assert_slice(part, parts[i]);
    }
    assert_int_equal(list.size, 0);
    assert_slice(slice_trim(SLICE(" \t a b\r\n")), "a b");
    assert_int_equal(slice_trim(SLICE(" \n")).size, 0);
}

// Each block has its exact size, so that a sanitizer sees a read past the end.
TEST(the_hash_sees_every_byte_and_no_more) {
    for (size_t size = 1; size < 70; size++) {
        char *text = malloc(size);
        require(text, "there is no memory");
        uint32_t plain_hash = hash_slice((slice){memset(text, ':', size), size});
        for (size_t place = 0; place < size; place++) {
            text[place] = '\n';
            assert_int_not_equal(hash_slice((slice){text, size}), plain_hash);
            text[place] = ':';
        }
        free(text);
    }
}

static const char *nearest_to(const char *wanted) {
    static const char *const names[] = {"ADD32rr", "ADD32ri", "add64rr", "Return", "x"};
    suggestion near = {.wanted = slice_of(wanted)};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        suggest_offer(&near, slice_of(names[i]));
    return text_format("%s", suggest_text(&near, "@"));
}

TEST(suggestions_are_near_or_absent) {
    assert_string_equal(nearest_to("Retrun"), "; did you mean '@Return'?");
    assert_string_equal(nearest_to("ADD32rri"), "; did you mean '@ADD32rr'?");
    assert_string_equal(nearest_to("ADD64RR"), "; did you mean '@add64rr'?");
    assert_string_equal(nearest_to("Branch"), "");
    assert_string_equal(nearest_to("y"), "");
    assert_string_equal(nearest_to(text_repeat("Return", SUGGEST_LONGEST_NAME)), "");
}

RUN_TESTS(cmocka_unit_test(finding_and_ordering), cmocka_unit_test(splitting_and_trimming),
          cmocka_unit_test(the_hash_sees_every_byte_and_no_more), cmocka_unit_test(suggestions_are_near_or_absent))
