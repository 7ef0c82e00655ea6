// Runs every case on the first GPU, or with --ptxas only assembles each for several. With no GPU the cases are skipped,
// unless MCLOWER_REQUIRE_GPU is set.
#include "tests/gpu/gpu.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MOST_CASES = 64, COMMAND_SIZE = 128, EXIT_USAGE = 2, EXIT_SKIPPED = 77 };

static const gpu_case *const topics[] = {gpu_arithmetic_cases, gpu_reduction_cases, gpu_call_cases,
                                         gpu_phi_cases,        gpu_atomic_cases,    gpu_image_cases};

// The oldest that CUDA 13 has, a data centre's, and a recent desktop's.
static const int assembled_capabilities[] = {75, 90, 120};

static int device_capability; // 0 if there is no GPU
static size_t topic_count = COUNT_OF(topics);

// Gives ptxas's wait status.
static int run_ptxas(const char *ptx, int capability) {
    char cubin[] = "/tmp/mclower-cubin-XXXXXX", command[COMMAND_SIZE];
    assert_int_equal(close(mkstemp(cubin)), 0);
    snprintf(command, sizeof command, "ptxas --warning-as-error -arch sm_%d -o %s /dev/stdin", capability, cubin);
    FILE *ptxas = popen(command, "w");
    assert_non_null(ptxas);
    fputs(ptx, ptxas);
    int status = pclose(ptxas);
    remove(cubin);
    if (status != 0)
        fprintf(stderr, "'%s' failed on:\n%s", command, ptx);
    return status;
}

static void assemble(void **state) {
    for (size_t i = 0; i < COUNT_OF(assembled_capabilities); i++) {
        char *ptx = gpu_lower(*state, assembled_capabilities[i]);
        int status = run_ptxas(ptx, assembled_capabilities[i]);
        free(ptx);
        assert_int_equal(status, 0);
    }
}

static void run(void **state) {
    const gpu_case *test = *state;
    if (!device_capability)
        skip();
    char *ptx = gpu_lower(test, device_capability);
    gpu_load(ptx, test->kernel);
    free(ptx);
    test->check();
}

static int unload(void **state) {
    (void)state;
    gpu_unload();
    return 0;
}

static int run_cases(const char *group, CMUnitTestFunction function) {
    struct CMUnitTest tests[MOST_CASES];
    size_t count = 0;
    for (size_t i = 0; i < topic_count; i++)
        for (const gpu_case *test = topics[i]; test->kernel; test++) {
            assert_true(count < MOST_CASES);
            tests[count++] = (struct CMUnitTest){test->kernel, function, NULL, unload, (void *)test};
        }
    return _cmocka_run_group_tests(group, tests, count, NULL, NULL) ? EXIT_FAILURE : EXIT_SUCCESS;
}

static int run_on_device(void) {
    CUresult opened = cuda_open_device(&device_capability);
    if (opened == CUDA_SUCCESS) {
        printf("Running on sm_%d\n", device_capability);
        return run_cases("on the GPU", run);
    }
    printf("No GPU: %s\n", cuda_error_name(opened));
    if (getenv("MCLOWER_REQUIRE_GPU"))
        return EXIT_FAILURE;
    device_capability = 0;
    run_cases("on the GPU", run);
    return EXIT_SKIPPED;
}

int main(int argc, char **argv) {
    topic_count -= argc == 2 && strcmp(argv[1], "--no-images") == 0; // which come last, and the executor lacks
    if (argc == 1 || topic_count < COUNT_OF(topics))
        return run_on_device();
    if (argc != 2 || strcmp(argv[1], "--ptxas") != 0) {
        fputs("Usage: test_gpu [--ptxas | --no-images], in the checkout's root\n", stderr);
        return EXIT_USAGE;
    }
    signal(SIGPIPE, SIG_IGN); // a ptxas that is missing is a failed test, not the end of the program
    return run_cases("through ptxas", assemble);
}
