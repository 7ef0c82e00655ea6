// The vector searches, at every size and place. This is built twice: for this processor, and with SCAN_PORTABLE.
#include <stdlib.h>

#include "support/text/scan.h"
#include "tests/common/check.h"

enum { LARGEST_SIZE = 3 * SCAN_FAR_STEP + 20 };

SCAN_DEFINE(scan_colon_at_line_end, (c == ':') & (next == '\n'))
SCAN_DEFINE_FAR(scan_far_colon_at_line_end, (c == ':') & (next == '\n'), SCAN_EVERY_MATCH)
SCAN_DEFINE_FAR(scan_above_colon, SCAN_IS_ABOVE(c, ':'), SCAN_EVERY_MATCH)

static bool ends_line(const char *match, const char *end) {
    return match + 1 == end || match[1] == '\n';
}

SCAN_DEFINE_FAR(scan_wanted_colon, c == ':', ends_line)

static void check_place(char *text, const char *end, char *place) {
    *place = '\n';
    assert_ptr_equal(scan_newline(text, end), place);
    assert_ptr_equal(scan_back_to_line(text, end), place + 1);
    assert_ptr_equal(scan_back_to_line(text, place), text);
    if (place > text) {
        assert_ptr_equal(scan_wanted_colon(text, end), place - 1);
        assert_ptr_equal(scan_wanted_colon_narrow(text, end), place - 1);
        assert_ptr_equal(scan_colon_at_line_end(text, end), place - 1);
        assert_ptr_equal(scan_far_colon_at_line_end(text, end), place - 1);
    }
    *place = ';';
    assert_ptr_equal(scan_above_colon(text, end), place);
    *place = '\x80';
    assert_ptr_equal(scan_above_colon(text, end), end);
    *place = ':';
}

// Each block has its exact size, so that a sanitizer sees a read past the end.
TEST(searches_see_every_byte_and_no_more) {
    for (size_t size = 1; size <= LARGEST_SIZE; size++) {
        char *text = malloc(size), *end = text + size;
        require(text, "there is no memory");
        memset(text, ':', size);
        assert_ptr_equal(scan_newline(text, end), end);
        assert_ptr_equal(scan_colon_at_line_end(text, end), end - 1);
        assert_ptr_equal(scan_far_colon_at_line_end(text, end), end - 1);
        for (char *place = text; place < end; place++)
            check_place(text, end, place);
        free(text);
    }
}

TEST(a_comparison_sees_every_byte) {
    char same[SCAN_FAR_STEP] = "", other[SCAN_FAR_STEP] = "";
    for (size_t size = 0; size < sizeof same; size++) {
        for (size_t place = 0; place <= size; place++) {
            other[place] = 1;
            assert_int_equal(scan_equal(same, other, size), place == size);
            other[place] = 0;
        }
    }
}

TEST(a_mask_keeps_just_the_first_bytes) {
    for (size_t size = 0; size < 2 * SCAN_WIDTH; size++) {
        uint32_t first = scan_bits(scan_keep_first(size, 0) != 0), second = scan_bits(scan_keep_first(size, 1) != 0);
        assert_int_equal(first | second << SCAN_WIDTH, (1u << size) - 1);
    }
}

SCAN_DEFINE(scan_digit, SCAN_IS_WITHIN(c, '0', '9'))

TEST(a_range_has_just_its_bytes) {
    char text[2 * SCAN_WIDTH];
    for (int byte = 0; byte <= UINT8_MAX; byte++) {
        memset(text, byte, sizeof text);
        bool is_digit = byte >= '0' && byte <= '9';
        assert_int_equal(scan_digit(text, text + sizeof text) == text, is_digit);
        assert_int_equal(scan_digit(text, text + 1) == text, is_digit);
    }
}

TEST(a_count_goes_past_what_a_lane_holds) {
    static char text[3 * SCAN_WIDTH * UINT8_MAX];
    memset(text, '\n', sizeof text);
    text[SCAN_WIDTH] = 'x';
    for (size_t size = 0; size < sizeof text; size += 37)
        assert_int_equal(scan_count(text, text + size, '\n'), size - (size > SCAN_WIDTH));
}

RUN_TESTS(cmocka_unit_test(a_range_has_just_its_bytes), cmocka_unit_test(a_count_goes_past_what_a_lane_holds),
          cmocka_unit_test(a_mask_keeps_just_the_first_bytes), cmocka_unit_test(searches_see_every_byte_and_no_more),
          cmocka_unit_test(a_comparison_sees_every_byte))
