// Integers and floats to and from text and bits, with the C library as the oracle.
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/ieee.h"
#include "support/number.h"
#include "tests/unit/workbench.h"

static void check_sixteen_hex(uint64_t value) {
    static const char beside_the_digits[] = "/:@G`g";
    char found[NUMBER_MAX_LENGTH + 1], wanted[32];
    uint64_t parsed = 0;
    number_write_sixteen_hex(found, value);
    snprintf(wanted, sizeof wanted, "%016" PRIX64, value);
    assert_memory_equal(found, wanted, 16);
    assert_true(number_parse_sixteen_hex(wanted, &parsed) && parsed == value);
    snprintf(wanted, sizeof wanted, "%016" PRIx64, value);
    assert_true(number_parse_sixteen_hex(wanted, &parsed) && parsed == value);
    wanted[value % 16] = beside_the_digits[value / 16 % strlen(beside_the_digits)];
    assert_false(number_parse_sixteen_hex(wanted, &parsed));
}

static void check_integer(uint64_t value) {
    char found[NUMBER_MAX_LENGTH + 1], wanted[32];
    uint64_t parsed = 0;
    *number_write_signed(found, (int64_t)value) = '\0';
    snprintf(wanted, sizeof wanted, "%" PRId64, (int64_t)value);
    assert_string_equal(found, wanted);

    *number_write_unsigned(found, value) = '\0';
    snprintf(wanted, sizeof wanted, "%" PRIu64, value);
    assert_string_equal(found, wanted);
    assert_true(number_parse(slice_of(wanted), 10, &parsed) && parsed == value);

    *number_write_hex(found, value, 4, NUMBER_UPPER) = '\0';
    snprintf(wanted, sizeof wanted, "%04" PRIX64, value);
    assert_string_equal(found, wanted);
    assert_true(number_parse(slice_of(wanted), 16, &parsed) && parsed == value);
    check_sixteen_hex(value);
}

TEST(integers_print_and_parse_as_in_c) {
    for (uint64_t value = 0; value < 11000; value++)
        check_integer(value);
    uint64_t power = 1, seed = 1;
    for (int digits = 0; digits < NUMBER_MAX_LENGTH; digits++, power *= 10) {
        check_integer(power - 1);
        check_integer(power);
        check_integer(0 - power);
    }
    check_integer((uint64_t)INT64_MIN);
    for (int i = 0; i < 10000; i++)
        check_integer(random_next(&seed) >> i % 64);
}

TEST(what_is_not_an_integer_is_refused) {
    static const char *const texts[] = {"", "-1", "+1", "1 ", "1a", "18446744073709551616", "99999999999999999999"};
    uint64_t value;
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        require(!number_parse(slice_of(texts[i]), 10, &value), "'%s' was accepted", texts[i]);
    assert_false(number_parse(SLICE("2"), 2, &value));
    assert_false(number_parse(SLICE("10000000000000000"), 16, &value));
}

TEST(bit_arithmetic) {
    assert_int_equal(number_sign_extend(0x1FF, 8), -1);
    assert_int_equal(number_sign_extend(0x17F, 8), 127);
    assert_int_equal(number_sign_extend(1, 1), -1);
    assert_int_equal(number_sign_extend((uint64_t)INT64_MIN, 64), INT64_MIN);
    assert_int_equal(number_low_bits(UINT64_MAX, 0), 0);
    assert_int_equal(number_low_bits(UINT64_MAX, 64), UINT64_MAX);
    assert_int_equal(number_align_up(17, 16), 32);
    assert_int_equal(number_align_up(16, 16), 16);
    assert_int_equal(number_power_of_two_above(0), 1);
    assert_int_equal(number_power_of_two_above(64), 64);
    assert_int_equal(number_power_of_two_above(65), 128);
    assert_false(number_is_power_of_two(0) || number_is_power_of_two(6));
}

static uint64_t bits_of(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static void check_decimal(const char *text) {
    uint64_t bits = 0;
    require(ieee_parse_decimal(slice_of(text), &bits) && bits == bits_of(strtod(text, NULL)), "'%s' gives %" PRIX64,
            text, bits);
}

TEST(decimals_round_as_strtod_does) {
    static const char *const hard[] = {
        "-0.0",     "+1.", "9007199254740993", "1e23", "1e400", "1E-400", "2.2250738585072011e-308", "4.9e-324",
        "2.4e-324", "0.1", "1e9999999999"};
    for (size_t i = 0; i < COUNT_OF(hard); i++)
        check_decimal(hard[i]);
    uint64_t seed = 2;
    for (int i = 0; i < 20000; i++) {
        uint64_t digits = random_next(&seed) >> i % 64;
        int exponent = i % 2 ? (int)random_below(&seed, 50) - 25 : (int)random_below(&seed, 660) - 330;
        check_decimal(text_format("%" PRIu64 ".%ue%+d", digits, (unsigned)i % 1000, exponent));
    }
}

TEST(the_scientific_form_is_read_as_strtod_does_or_left_alone) {
    uint64_t seed = 4, bits;
    for (int i = 0; i < 20000; i++) {
        int exponent = (int)random_below(&seed, 61) - 30;
        const char *text = text_format("%s%u.%06ue%+03d, 12345", i % 2 ? "-" : "", random_below(&seed, 10),
                                       random_below(&seed, 1000000), exponent);
        char *wanted_end;
        uint64_t wanted = bits_of(strtod(text, &wanted_end));
        const char *end = ieee_parse_printed(text, IEEE_DOUBLE, &bits);
        require(end ? end == wanted_end && bits == wanted : abs(exponent) > 16, "'%s' is read wrongly", text);
    }
    static const char *const others[] = {"1.5e+00",      "10.00000e+00",  "1.000000e,00", "1.000000e+0",
                                         "1,000000e+00", "+1.000000e+00", "1.00000:e+00", "1.000000f+00"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        require(!ieee_parse_printed(text_format("%-18s", others[i]), IEEE_DOUBLE, &bits), "'%s' was accepted",
                others[i]);
}

TEST(what_is_not_a_decimal_is_refused) {
    static const char *const texts[] = {"", "-", ".", "e5", "1e", "1e+", "1.2.3", "1,5", "nan", "0x10"};
    uint64_t bits;
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        require(!ieee_parse_decimal(slice_of(texts[i]), &bits), "'%s' was accepted", texts[i]);
}

TEST(every_finite_half_narrows_to_itself) {
    enum { FRACTION_BITS = 10, HIDDEN_BIT = 1 << FRACTION_BITS, INFINITE = 0x7C00, SIGN = 0x8000, SMALLEST = -24 };
    for (unsigned half = 0; half < INFINITE; half++) {
        int exponent = (int)(half >> FRACTION_BITS);
        double value =
            exponent ? ldexp(HIDDEN_BIT + half % HIDDEN_BIT, exponent - 1 + SMALLEST) : ldexp(half, SMALLEST);
        uint64_t bits = 0;
        assert_true(ieee_narrow(bits_of(-value), IEEE_HALF, &bits));
        assert_int_equal(bits, half | SIGN);
        assert_false(ieee_narrow(bits_of(value) + 1, IEEE_HALF, &bits));
    }
    assert_false(ieee_narrow(bits_of(65536), IEEE_HALF, &(uint64_t){0}));
    assert_false(ieee_narrow(bits_of(0x1p-25), IEEE_HALF, &(uint64_t){0}));
}

// The top halves of singles are the bfloats, and take in subnormals, infinities and signalling NaNs.
TEST(singles_and_bfloats_survive_widening) {
    uint64_t seed = 3, bits = 0;
    for (uint32_t top = 0; top <= UINT16_MAX; top++) {
        uint32_t low = random_below(&seed, UINT16_MAX) + 1, single = top << 16 | low;
        assert_true(ieee_narrow(ieee_widen_single(top << 16), IEEE_BFLOAT, &bits) && bits == top);
        assert_true(ieee_narrow(ieee_widen_single(single), IEEE_SINGLE, &bits) && bits == single);
        assert_false(ieee_narrow(ieee_widen_single(single), IEEE_BFLOAT, &bits));
    }
    assert_int_equal(ieee_widen_single(0x3FC00000), bits_of(1.5));
}

// The doubles are from below the least single to above the greatest, and half of them lie between two singles.
TEST(singles_round_as_the_processor_does) {
    enum { FRACTION_BITS = 52, DROPPED_BITS = 29, FIRST_EXPONENT = 860, EXPONENTS = 300 };
    uint64_t seed = 4, bits = 0;
    for (int i = 0; i < 100000; i++) {
        uint64_t fraction = number_low_bits(random_next(&seed), FRACTION_BITS);
        if (i % 2)
            fraction = fraction >> (DROPPED_BITS - 1) << (DROPPED_BITS - 1);
        uint64_t wide = (uint64_t)(FIRST_EXPONENT + random_below(&seed, EXPONENTS)) << FRACTION_BITS | fraction;
        double value;
        memcpy(&value, &wide, sizeof value);
        float single = (float)-value;
        assert_int_equal(ieee_round(bits_of(-value), IEEE_SINGLE, &bits), isnormal(single) || single == -value);
        assert_int_equal(ieee_widen_single((uint32_t)bits), bits_of(single));
    }
}

TEST(halves_round_to_the_ends_of_their_range) {
    uint64_t bits = 0;
    assert_true(ieee_round(bits_of(65519.9), IEEE_HALF, &bits) && bits == 0x7BFF);
    assert_true(!ieee_round(bits_of(65520), IEEE_HALF, &bits) && bits == 0x7C00);
    assert_true(ieee_round(bits_of(0x1.ffcp-15), IEEE_HALF, &bits) && bits == 0x0400);
    assert_true(!ieee_round(bits_of(0x1.ffbp-15), IEEE_HALF, &bits) && bits == 0x03FF);
    assert_true(!ieee_round(1, IEEE_HALF, &bits) && bits == 0);
    assert_true(ieee_round(bits_of(INFINITY) + 1, IEEE_HALF, &bits) && bits == 0x7E00);
}

RUN_TESTS(cmocka_unit_test(integers_print_and_parse_as_in_c), cmocka_unit_test(what_is_not_an_integer_is_refused),
          cmocka_unit_test(bit_arithmetic), cmocka_unit_test(decimals_round_as_strtod_does),
          cmocka_unit_test(the_scientific_form_is_read_as_strtod_does_or_left_alone),
          cmocka_unit_test(what_is_not_a_decimal_is_refused), cmocka_unit_test(every_finite_half_narrows_to_itself),
          cmocka_unit_test(singles_and_bfloats_survive_widening), cmocka_unit_test(singles_round_as_the_processor_does),
          cmocka_unit_test(halves_round_to_the_ends_of_their_range))
