// cmocka, assertions about text, and strings that need no freeing because they last as long as the program.
#ifndef TESTS_COMMON_CHECK_H
#define TESTS_COMMON_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "support/compiler.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

// RUN_TESTS(cmocka_unit_test(a), ...) is a test program's main.
#define RUN_TESTS(...)                                                                                                 \
    int main(void) {                                                                                                   \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                                               \
        return test_exit_status(cmocka_run_group_tests(tests, NULL, NULL));                                            \
    }

// Notes that a check was left out for want of a tool. Unless a test fails, ctest then shows the whole program as
// skipped; with MCLOWER_REQUIRE_TOOLS set, as failed.
void test_lacks(const char *tool);
#define skip_without(tool) (test_lacks(tool), skip())
int test_exit_status(int failures);

// Zeroed memory. Like all below, it is for one thread at a time.
__attribute__((returns_nonnull)) void *test_keep(size_t size);

char *text_format(const char *format, ...) PRINTF_LIKE(1, 2);
char *text_repeat(const char *part, size_t count);
char *text_replace(const char *text, const char *part, const char *replacement);
size_t text_count(const char *text, const char *part);

// With each run of blanks and newlines made one space, and none at the ends.
char *text_squeeze(const char *text);

_Noreturn void test_fail_at(const char *file, int line, const char *format, ...) PRINTF_LIKE(3, 4);
void test_check_part(const char *text, const char *part, bool is_wanted, const char *file, int line);
void test_check_same(const char *found, const char *wanted, const char *what, const char *file, int line);

#define require(condition, ...) ((condition) ? (void)0 : test_fail_at(__FILE__, __LINE__, __VA_ARGS__))

// These two compare squeezed text.
#define assert_contains(text, part) test_check_part(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) test_check_part(text, part, false, __FILE__, __LINE__)

// Byte for byte. A failure shows the first line that differs.
#define assert_same_text(found, wanted, what) test_check_same(found, wanted, what, __FILE__, __LINE__)

// SplitMix64, so that a seed means the same everywhere.
static inline uint64_t random_next(uint64_t *seed) {
    uint64_t z = *seed += 0x9E3779B97F4A7C15;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return z ^ z >> 31;
}

static inline uint32_t random_below(uint64_t *seed, uint32_t limit) {
    return (uint32_t)((random_next(seed) >> 32) * limit >> 32);
}

#endif
