// What fuzz targets share. A target aborts where a promise of the library is broken.
#ifndef TESTS_FUZZ_COMMON_FUZZ_H
#define TESTS_FUZZ_COMMON_FUZZ_H

#include <mclower.h>
#include <stdbool.h>

// Each target defines this, and gives 0.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

_Noreturn void fuzz_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

#define fuzz_require(condition, ...) ((condition) ? (void)0 : fuzz_fail(__VA_ARGS__))

// The C library's, but it refuses a block that is larger than a fuzzer's memory limit allows.
mcl_allocator fuzz_allocate;

// A new context. `options` is a list of names and values that ends in NULL.
mcl_context *fuzz_context(const char *const *options);

#define FUZZ_CONTEXT(...) fuzz_context((const char *const[]){__VA_ARGS__, NULL})

// As mcl_lower. It checks that a failure comes with an error and no output, and a success without an error.
mcl_status fuzz_lower(mcl_context *context, const void *data, size_t size, mcl_format format, mcl_output *output);

// Lowers MIR with both contexts, the second by way of printed MIR, and checks that both give the same output.
void fuzz_lower_both_ways(mcl_context *direct, mcl_context *other, const void *data, size_t size, mcl_format format);

#endif
